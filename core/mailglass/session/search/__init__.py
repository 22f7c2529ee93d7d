"""The search language, which docs/search.md describes."""
