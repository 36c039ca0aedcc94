"""What follows the blows: the combat result, Break tests, flight and pursuit."""
