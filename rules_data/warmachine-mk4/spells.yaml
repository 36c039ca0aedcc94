clauses:
  - {id: spells, explains: spells}
