"""Lists before the game: how their cards fit together, the rules for choosing them, and edits."""
