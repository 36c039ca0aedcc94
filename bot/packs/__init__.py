"""Read, layer and compare YAML rule packs, against a schema that the caller hands in."""
