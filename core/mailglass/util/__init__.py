"""Helpers that know nothing about mail."""
