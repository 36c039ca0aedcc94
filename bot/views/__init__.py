"""Rulings, questions and summaries as cards, which both front ends draw."""
