"""Normal Movement."""
