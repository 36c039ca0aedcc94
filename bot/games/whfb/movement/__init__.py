"""Compulsory moves, and the remaining moves."""
