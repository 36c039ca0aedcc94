# Army books' rules that a unit uses with /action, before it attacks.
clauses:
  - id: courage-buff
    title: Courage Buff
    summary: Make a friend's next morale test easier.
    rule:
      alike: [Great Banner]
      ability:
        target: friend
        range: 12
        does:
          give: buff
          effects: {modify: morale, by: 1}

  - id: defense-buff
    title: Defense Buff
    summary: Make a friend's next roll to block easier.
    rule:
      ability:
        target: friend
        range: 12
        does:
          give: buff
          effects: {modify: block, by: 1}

  - id: speed-buff
    title: Speed Buff
    summary: Lengthen a friend's next move.
    rule:
      ability:
        target: friend
        range: 12
        does:
          give: buff
          effects:
            - {if: advance, modify: move, by: 2}
            - {if: not advance, modify: move, by: 4}

  - id: great-musician
    title: Great Musician
    summary: Lengthen a friend's next move a little.
    rule:
      ability:
        target: friend
        range: 12
        does:
          give: buff
          effects: {modify: move, by: 1}

  - id: casting-debuff
    title: Casting Debuff
    summary: Make an enemy caster's next spell harder.
    rule:
      ability:
        range: 18
        target_if: has Caster
        does:
          give: debuff
          effects: {modify: cast, by: -1}

  - id: defense-debuff
    title: Defense Debuff
    summary: Make an enemy's next roll to block harder.
    rule:
      ability:
        range: 18
        does:
          give: debuff
          effects: {modify: block, by: -1}

  - id: morale-debuff
    title: Morale Debuff
    summary: Make an enemy's next morale test harder.
    rule:
      ability:
        range: 18
        does:
          give: debuff
          effects: {modify: morale, by: -1}

  - id: precision-debuff
    title: Precision Debuff
    summary: Make an enemy's next roll to hit harder.
    rule:
      ability:
        range: 18
        does:
          give: debuff
          effects: {modify: hit, by: -1}

  - id: piercing-shooting-debuff
    title: Piercing Shooting Debuff
    summary: Take AP from an enemy's next shots.
    rule:
      ability:
        range: 18
        does:
          give: debuff
          effects: {if: shooting, modify: ap, by: -1}

  - id: speed-debuff
    title: Speed Debuff
    summary: Shorten an enemy's next move.
    rule:
      ability:
        range: 18
        does:
          give: debuff
          effects:
            - {if: advance, modify: move, by: -2}
            - {if: not advance, modify: move, by: -4}

  - id: difficult-terrain-debuff
    title: Difficult Terrain Debuff
    summary: An enemy's next move is through difficult terrain.
    rule:
      ability:
        range: 18
        does:
          give: debuff
          effects: {trait: in_difficult}

  - id: unwieldy-debuff
    title: Unwieldy Debuff
    summary: An enemy strikes last in its next charge.
    rule:
      ability:
        range: 18
        does:
          give: debuff
          effects: {trait: strikes_last}

  - id: dangerous-terrain-debuff
    title: Dangerous Terrain Debuff
    summary: An enemy tests for dangerous terrain at once.
    rule:
      ability:
        range: 18
        does: {test: dangerous}

  - id: fatigue-debuff
    title: Fatigue Debuff
    summary: An enemy tests morale, and is fatigued if it fails.
    reading: Failure doesn't also leave it Shaken.
    rule:
      ability:
        range: 18
        does: {test: fatigue}

  - id: impact-mark
    title: Impact Mark
    summary: The next charge at an enemy has one more Impact die for each model.
    rule:
      ability:
        range: 18
        does: {give: debuff, rules: Impact(1), to_attackers: true}

  - id: breath-attack
    title: Breath Attack
    summary: On all but the lowest roll, an enemy close by and in sight takes a blast.
    reading: The unit has one use in an activation, however many models have the rule.
    rule:
      ability:
        range: 6
        does: {deal: hits, on_roll: 2, ap: 1, with: Blast(3)}

  - id: crossing-attack
    title: Crossing Attack
    summary: Roll X dice for hits on an enemy that the model passes through.
    reading: Use it with /action, on a unit that the model has moved through.
    rule:
      ability:
        does: {deal: hits, amount: X, on_faces: 6}

  - id: crossing-barrage
    title: Crossing Barrage
    summary: Roll X dice for bursts of hits on an enemy that the model passes through.
    reading: Use it with /action, on a unit that the model has moved through.
    rule:
      ability:
        does: {deal: hits, amount: X, on_faces: [4, 5, 6], times: 3, ap: 1}

  - id: crossing-strike
    title: Crossing Strike
    summary: Like Crossing Barrage, but once in a game.
    reading: Use it with /action, on a unit that the model has moved through.
    rule:
      ability:
        once_per_game: true
        does: {deal: hits, amount: X, on_faces: [4, 5, 6], times: 3, ap: 1}
