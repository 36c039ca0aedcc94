"""One Page Rules: Grimdark Future and Age of Fantasy."""
