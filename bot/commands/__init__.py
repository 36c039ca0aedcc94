"""Slash commands, buttons and embeds. The only code that imports discord."""
