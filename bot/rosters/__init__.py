"""Army-list readers, one file for each format. Each game builds its units from their result."""
