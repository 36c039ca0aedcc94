"""Scenarios: their elements, and the scoring at the end of a turn."""
