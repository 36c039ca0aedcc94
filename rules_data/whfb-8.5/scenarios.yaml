clauses:
  - id: watchtower
    ref: [W85-154-a, W85-154-b, W85-154-c]
    switch: scenario
    summary: >-
      The winner of a roll-off controls a central stone tower of three storeys, may garrison it with up
      to 20 Core infantry, and goes first. From turn 4 the game ends once a die and the turn's number
      make 10. Victory points decide, with 500 for holding the tower.
    reading: >-
      The tower is a castle's, T10 W15. The text seems to give its controller the first turn; for the
      other reading, set watchtower-first-turn to opponent. If it is empty or in ruins at the end, the
      nearest unit holds it.
    set:
      tower: {name: Watchtower, kind: Stone tower, storeys: 3}
      tower_garrison: 20
      tower_garrison_type: Infantry
      ending_total: 10
      game_turns: 9
      watchtower_first_turn: controller
      vp_tower: 500
