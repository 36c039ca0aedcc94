"""What a One Page Rules pack may say. Its docstrings become the reference for pack authors."""
