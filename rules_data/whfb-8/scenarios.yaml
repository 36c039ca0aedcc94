# How a battle is set up, and the six scenarios in the order of the roll that picks one.
clauses:
  - id: scenario
    ref: [8E-SCEN-1, 8E-SCEN-2]
    title: Setting up
    explains: scenario
    summary: >-
      Unless the scenario says otherwise, take turns to place a unit. War machines go down together,
      and characters together and last. Whoever finishes first has +1 in the roll for the first turn.
    reading: The winner of a roll-off places the first unit, and the winner of another goes first.
    set: {first_turn_bonus: 1, deployment_zone: over 12" from the centre line}
    effects: {if: has War Machine, trait: deploys_together}

  - id: battleline
    switch: scenario
    kind: reminder
    shown_at: deployment
    summary: A pitched battle, which victory points decide.

  - id: dawn-attack
    ref: [8E-SCEN-3]
    title: Dawn Attack
    switch: scenario
    summary: >-
      One whole army deploys and then the other, with a die to say where each unit goes. The first to
      deploy goes first, unless the opponent rolls a 6.
    reading: >-
      An army's dice are rolled together, just before it deploys. Characters go with the units that
      they have joined, and Scouts don't roll.
    set:
      seize_roll: 6
      zone_table:
        - {up_to: 1, place: within 18" of its left edge}
        - {up_to: 2, place: within 18" of its right edge}
        - {up_to: 5, place: in the centre}
        - {up_to: 6, place: anywhere in its zone}

  - id: battle-for-the-pass
    ref: [8E-SCEN-4]
    title: Battle for the Pass
    switch: scenario
    kind: reminder
    shown_at: deployment
    summary: Play along the table, from its short edges. The long edges are impassable.

  - id: blood-and-glory
    ref: [8E-SCEN-5]
    title: Blood and Glory
    switch: scenario
    summary: >-
      An army's Fortitude is its standards, and 2 for its General. It loses once that is no more than
      its points in thousands, rounded up. If neither does, victory points decide.
    reading: If both armies break in one order, it is a draw.
    set:
      deployment_zone: over 9" from the centre line and from the short edges
      points_per_fortitude: 1000
      general_fortitude: 2

  - id: meeting-engagement
    ref: [8E-SCEN-6]
    title: Meeting Engagement
    switch: scenario
    summary: >-
      One whole army deploys and then the other, but each unit that rolls a 1 starts in reserve. The
      first to deploy goes first, unless the opponent rolls a 6.
    reading: >-
      Reserves come on from their own long edge, in whichever turn their player likes. Characters go
      with the units that they have joined.
    set:
      deployment_zone: over 6" from a line between two opposite corners
      seize_roll: 6
      late_roll: 1

  - id: watchtower
    ref: [8E-SCEN-7]
    switch: scenario
    summary: >-
      The winner of a roll-off may garrison a central building with up to 20 Core infantry, who stay
      for game turn 1. The opponent picks a side, deploys first and goes first. From turn 4 the game
      ends once a die and the turn's number make 10. The garrison wins, or else the nearest unit.
    reading: The tower has three storeys. Characters count towards the 20.
    set:
      tower: {name: Watchtower, storeys: 3}
      tower_garrison: 20
      tower_garrison_type: Infantry
      ending_total: 10
      game_turns: 9
