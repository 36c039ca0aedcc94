"""The odds of Warmachine."""
