"""Wizards, the winds, casting and dispelling, and what spells do."""
