"""Shooting, sight and cover."""
