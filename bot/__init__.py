"""Wargame Referee: a Discord bot that referees tabletop wargames."""
