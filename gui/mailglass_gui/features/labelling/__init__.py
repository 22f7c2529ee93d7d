"""Labelling messages, sender rules, and learning from sorted folders."""
