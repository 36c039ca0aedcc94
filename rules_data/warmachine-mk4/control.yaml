clauses:
  - id: set-up
    ref: [MK4-SETUP-1, MK4-SETUP-2, MK4-SETUP-3]
    title: Set-up
    explains: set_up
    summary: >-
      The winner of a roll-off picks who goes first. That player deploys first, in the shallower
      zone. Warcasters and warlocks start with their ARC in focus or fury.
    set: {first_deployment: 7, second_deployment: 10, advance_deployment: 3}

  - id: deploying-units
    kind: reminder
    summary: The table is 48" square. A unit's troopers deploy within 3" of each other.
    shown_at: deployment

  - id: measuring
    ref: [MK4-GEN-1, MK4-MODEL-1]
    kind: reminder
    summary: >-
      Measure at any time, edge to edge. For line of sight, bases of 30, 40, 50, 80 and 120 mm stand
      1.75", 2.25", 2.75", 3.25" and 5" tall.
    shown_at: deployment

  - id: advance-deployment
    ref: [MK4-ADV-1]
    title: Advance Deployment
    summary: It deploys after both armies, and a little beyond its zone.
    rule:
      effects: {trait: deploys_late}

  - id: ambush
    ref: [MK4-ADV-2]
    summary: >-
      It may wait off the table. After the first round it may arrive as a Control Phase ends, and
      gives up either its Normal Movement or its Combat Action.
    rule:
      effects: {trait: ambushes}

  - id: turn
    ref: [MK4-TURN-1, MK4-TURN-2, MK4-TURN-3, MK4-COND-4]
    explains: turn
    summary: >-
      A turn is Maintenance, Control, Activation and then scoring. In Maintenance warjacks lose their
      focus, Leaders drop to their ARC, and each continuous effect either ends on a low roll or
      strikes.
    set: {continuous_expiry: 2}

  - id: focus
    ref: [MK4-FOCUS-2, MK4-FOCUS-3, MK4-FOCUS-5]
    explains: focus
    summary: >-
      In the Control Phase a warcaster refills to its ARC, and may allocate focus to its warjacks in
      control range. A model's own focus or fury shakes off knockdown and the like.
    set: {most_warjack_focus: 3}

  - id: power-up
    ref: [MK4-FOCUS-1]
    title: Power Up
    summary: Each warjack in its warcaster's control range gains a focus in the Control Phase.
    effects: {if: has Warcaster, trait: powers_up}

  - id: fury
    ref: [MK4-FURY-1, MK4-FURY-4]
    explains: fury
    summary: >-
      A warbeast is forced, and gains fury up to its FURY. In the Control Phase its warlock leeches
      up to its ARC from warbeasts in control range, or from itself at a point of damage each.

  - id: spirit-bond
    ref: [MK4-FURY-2]
    title: Spirit Bond
    summary: After leeching, a warlock gains a fury for each medium or larger warbeast it has lost.
    effects: {if: has Warlock, trait: spirit_bond}

  - id: threshold
    ref: [MK4-FURY-5]
    summary: A warbeast with fury left rolls two dice and adds that fury. Over its THR, it frenzies.
    effects: {if: [has Warbeast, not has Construct], trait: frenzies}

  - id: frenzy
    ref: [MK4-FURY-6]
    summary: >-
      It shakes off all that it can, and charges the nearest model in sight, friend or foe. It makes
      one attack with its strongest weapon, with the attack roll boosted, and can't be forced. That
      was its activation, and it may then lose any of its fury.
    reading: It passes over a model that can't be charged, and takes the next nearest.
    effects: {if: frenzy, trait: [boosted_attack, cannot_buy_boosts]}

  - id: inert-or-wild
    ref: [MK4-FURY-10]
    title: Inert or wild
    summary: >-
      Without its controller a Cohort is as if stationary. It has no activation, focus or fury, and
      holds nothing.
    effects:
      - {if: controller lost, fix: def, to: 5}
      - {if: [controller lost, melee], trait: exposed}
      - if: controller lost
        trait: [helpless, never_in_melee, never_activates, powerless, cannot_score]

  - id: victory
    ref: [MK4-WIN-1, MK4-WIN-2, MK4-WIN-5]
    explains: victory
    summary: >-
      The side with the only Leader left wins at once. A scenario scores at the end of each turn from
      the second player's second. If the Leaders fall together or the rounds run out, most points
      wins, and then most army points placed to hold its elements.
    set: {first_scoring_turn: 4, leader_presence: 10, kill_box_points: 2}

  - id: three-zones
    ref: [MK4-WIN-4]
    title: Three Zones
    switch: scenario
    summary: >-
      Lay three zones along the middle of the table. A side that has a model in one, where the enemy
      has none but its Leader, scores 1. A lead of 5 wins, and the game ends after round 7.
    reading: The scenario is this project's own, in the manner of those of 2023.
    set:
      elements: [{name: West zone}, {name: Middle zone}, {name: East zone}]
      win_margin: 5
      round_limit: 7

  - id: supply-line
    ref: [MK4-WIN-3, MK4-WIN-6]
    title: Supply Line
    switch: scenario
    summary: >-
      Leaders, Cohorts and battle engines hold the 50 mm depot from within 3". Leaders and whole
      units hold the 40 mm caches. Any enemy as near contests, but for a Leader. A lead of 3 after
      the opponent's turn wins, and the game ends after round 7. From round 2, a Leader that ends its
      turn completely within 12" of its own edge gives away 2 points.
    reading: The scenario is this project's own, in the manner of those of 2025.
    set:
      elements:
        - {name: West cache, held_by: [Leader, Trooper]}
        - {name: Depot, held_by: [Leader, Warjack, Warbeast, Battle Engine]}
        - {name: East cache, held_by: [Leader, Trooper]}
      win_margin: 3
      win_on_own_turn: false
      round_limit: 7
      kill_box: 12
