clauses:
  - {id: turn, explains: turn, set: {game_turns: 6}}
  - {id: scenario, title: Battleline, explains: scenario, set: {first_turn_bonus: 1}}
  - {id: moving, explains: moving}
  - {id: rallying, explains: rallying, set: {musician_rally_bonus: 1, shattered_percent: 25}}
  - {id: characters, explains: characters}
  - id: skirmishers
    rule:
      effects:
        - {trait: [no_ranks, free_reforms, shoots_on_the_march]}
        - {if: shooting, modify: enemy_hit, by: -1}
  - id: fast-cavalry
    title: Fast Cavalry
    rule:
      effects: [{grant: Vanguard}, {trait: [free_reforms, shoots_on_the_march, feigns_flight]}]
  - {id: vanguard, rule: {effects: {fix: vanguard, to: 12}}}
  - {id: fly, rule: {effects: [{fix: flight, to: 10}, {grant: Swiftstride}]}}
  - {id: random-movement, title: Random Movement, rule: {rating: 2D6, effects: {fix: random_move, to: X}}}
  - {id: stupidity, rule: {effects: [{trait: stupid}, {grant: Immune to Psychology}]}}
