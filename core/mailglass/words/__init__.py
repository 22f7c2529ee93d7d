"""What the filter believes about each word, and what would follow if it believed otherwise."""
