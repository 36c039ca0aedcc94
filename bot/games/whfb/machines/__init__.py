"""War machines, and all else that fires with a template or along a line."""
