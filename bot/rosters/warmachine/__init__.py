"""Warmachine lists and model cards: the app's export, the typed format and fans' JSON."""
