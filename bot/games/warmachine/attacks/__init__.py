"""Attacks: the facts, the plan, the boosts and the dice."""
