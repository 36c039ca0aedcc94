"""What the games share. Pure and synchronous: no I/O, no clock and no global randomness."""
