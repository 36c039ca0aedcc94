"""The tracked values that `/adjust` can correct."""
