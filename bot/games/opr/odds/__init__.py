"""The odds of One Page Rules."""
