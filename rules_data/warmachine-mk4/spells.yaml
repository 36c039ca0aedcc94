clauses:
  - id: spells
    explains: spells
    set: {upkeep_cost: 1, cards_in_hand: 5, cards_a_turn: 2, cards_a_unit: 1}
