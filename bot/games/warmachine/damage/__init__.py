"""From a damage roll to a model that leaves play."""
