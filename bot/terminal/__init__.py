"""The same orders as in Discord, typed at a prompt or read from a script."""
