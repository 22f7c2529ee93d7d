"""Signing in through the browser, and keeping the tokens that this gives."""
