"""What players' army books add to a pack: spells, and the measure of how much is applied."""
