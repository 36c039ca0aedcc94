"""Buildings: their garrisons, attacks on them, and their collapse."""
