"""Spells, animi, feats and command cards, and the other uses of focus and fury."""
