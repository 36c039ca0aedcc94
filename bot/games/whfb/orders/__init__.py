"""One file for each order: what can be offered, what can be objected, and how it resolves."""
