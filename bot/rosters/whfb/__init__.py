"""Lists for Warhammer."""
