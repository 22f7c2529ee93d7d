"""Making profiles and switching between them."""
