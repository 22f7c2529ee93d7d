"""The Evaluate page, which tests the filter on the user's own labelled mail."""
