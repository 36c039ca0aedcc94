"""One procedure for each order."""
