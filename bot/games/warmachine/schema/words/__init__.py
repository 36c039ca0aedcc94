"""The closed lists of words, and the settings, of each part of the game."""
