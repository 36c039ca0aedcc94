"""Terrain that can be attacked and destroyed, and that models may occupy."""
