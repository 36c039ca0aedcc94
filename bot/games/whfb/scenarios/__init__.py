"""What the scenarios add to a pitched battle."""
