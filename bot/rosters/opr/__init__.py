"""Lists for One Page Rules."""
