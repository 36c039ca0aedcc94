"""What a Warhammer pack may say. Its docstrings become the reference for pack authors."""
