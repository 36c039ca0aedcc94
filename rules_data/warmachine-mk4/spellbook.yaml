# These spells, animi, feats and command cards are our own inventions, for the sample armies.
clauses:
  - id: bolt
    spell: {cost: 2, target: enemy model, rng: 10, pow: 12}

  - id: cinder-burst
    title: Cinder Burst
    summary: It bursts among the enemy, and sets a model that it hits directly on fire.
    spell: {cost: 3, target: enemy model, rng: 8, pow: 13, aoe: 2, blast: 8, do: {give: Fire}}

  - id: grit-storm
    title: Grit Storm
    spell: {cost: 3, target: enemy model, rng: 8, pow: 11, spray: true}

  - id: leaden-limbs
    title: Leaden Limbs
    summary: An enemy model or unit has -2 SPD and -2 DEF.
    spell:
      cost: 2
      target: enemy unit
      rng: 8
      lasts: upkeep
      effects: [{modify: spd, by: -2}, {modify: def, by: -2}]

  - id: tempered-skin
    title: Tempered Skin
    summary: A friendly model or unit has +2 ARM.
    spell: {cost: 2, target: friendly unit, rng: 6, lasts: upkeep, effects: {modify: arm, by: 2}}

  - id: keen-edges
    title: Keen Edges
    summary: A friendly model or unit has +2 to its melee damage rolls.
    spell:
      cost: 2
      target: friendly unit
      rng: 6
      lasts: upkeep
      effects: {if: melee, modify: damage, by: 2}

  - id: following-wind
    title: Following Wind
    summary: The caster's battlegroup in its control range has +2 SPD for the turn.
    spell: {cost: 2, target: battlegroup in control, lasts: turn, effects: {modify: spd, by: 2}}

  - id: patch-up
    title: Patch Up
    summary: A friendly model heals D3.
    spell: {cost: 2, target: friendly model, rng: 6, do: {heal: D3}}

  - id: raised-hackles
    title: Raised Hackles
    summary: The caster has +2 DEF against melee attacks for a round.
    spell: {cost: 1, target: self, lasts: round, effects: {if: melee, modify: def, by: 2}}

  - id: red-maw
    title: Red Maw
    summary: A friendly model has +2 to its melee attack rolls for the turn.
    spell:
      cost: 2
      target: friendly model
      rng: 6
      lasts: turn
      effects: {if: melee, modify: attack, by: 2}

  - id: hour-of-iron
    title: Hour of Iron
    summary: Friends that are in control range as it is used have +3 ARM for a round.
    feat: {lasts: round, effects: {modify: arm, by: 3}}

  - id: the-long-howl
    title: The Long Howl
    summary: >-
      The battlegroup that is in control range as it is used has its melee attack rolls
      boosted for the turn.
    feat:
      target: battlegroup in control
      lasts: turn
      effects: {if: melee, trait: boosted_attack}

  - id: double-time
    title: Double Time
    summary: Warriors have +2 SPD for their activation.
    card:
      played: as it activates
      only: Warrior
      lasts: activation
      effects: {modify: spd, by: 2}

  - id: steady-hands
    title: Steady Hands
    summary: A model or unit has +1 to its attack rolls for its activation.
    card: {lasts: activation, effects: {modify: attack, by: 1}}

  - id: heads-down
    title: Heads Down
    summary: Warriors have +2 DEF against ranged attacks for a round.
    card: {only: Warrior, lasts: round, effects: {if: ranged, modify: def, by: 2}}

  - id: field-dressing
    title: Field Dressing
    summary: A model, or each model of a unit, heals 2 and stops burning and corroding.
    card: {played: in your turn, do: [{heal: 2}, {end: [Fire, Corrosion]}]}

  - id: spare-coal
    title: Spare Coal
    summary: A warjack or a Leader gains a focus or a fury.
    card: {played: as it activates, only: [Warjack, Leader], do: {gain: 1}}
