"""Charges: their declaration, the reactions to them, and their rolls."""
