"""Exact odds: the rules are run on every way that their dice can fall."""
