"""What a Warmachine pack may say. Its docstrings become the reference for pack authors."""
