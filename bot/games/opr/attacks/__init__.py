"""An attack is declared on one card, planned as numbers, rolled, and then takes its casualties."""
