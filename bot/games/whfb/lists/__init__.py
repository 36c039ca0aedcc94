"""From a list to an army: building it, changing it and checking it."""
