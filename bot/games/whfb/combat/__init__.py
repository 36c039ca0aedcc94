"""A round of close combat, from who touches whom to the last blow."""
