clauses:
  - id: charge-initiative
    ref: [W85-17-a, W85-51-f]
    title: Chargers strike sooner
    summary: A unit and its mounts have +1 Initiative in the turn in which it charged.
    reading: >-
      The sentence has no subject. Pages 83 and 92 show that it is the charger. The charging Orcs on
      page 51 are an example of this, and get no second bonus.
    effects: {if: charged, modify: initiative, by: 1}

  - id: long-range
    ref: [W85-18-a]
    summary: Beyond half the weapon's range, a shot is -1 to hit, unless it is made during a charge.
    reading: The sentence has no subject, and is taken to be about Stand and Shoot.
    effects: {if: [not standing and shooting, long range], modify: hit, by: -1}

  - id: quick-reactions
    ref: [W85-74-b]
    kind: restated
    title: Quick to Fire when charged
    summary: A Quick to Fire weapon may Stand and Shoot however near the charger is.

  - id: shooting-on-the-charge
    ref: [W85-18-c, W85-74-c, W85-74-d, W85-74-e, W85-74-f]
    summary: >-
      A unit with Quick to Fire weapons may shoot at its charge's target, unless that flees. The
      shots are like Stand and Shoot, and fly at the same time as any from the target. After a failed
      charge they must be in range once the unit has moved.
    reading: >-
      They are rolled with the target's Stand and Shoot, if there is one, and otherwise after the
      charge roll. “No shots” in the charge's `with` holds them back.
    effects: {if: has Quick to Fire, trait: shoots_on_the_charge}

  - id: fast-cavalry-shoot-on-the-charge
    ref: [W85-69-c]
    title: Fast Cavalry shoot on the charge
    needs: shooting-on-the-charge
    summary: They may shoot as they charge, except with Slow to Fire or Move or Fire weapons.
    effects: {if: has Fast Cavalry, trait: shoots_on_the_charge}

  - id: skirmishers-shoot-on-the-charge
    ref: [W85-78-b]
    title: Skirmishers shoot on the charge
    needs: shooting-on-the-charge
    summary: They may shoot as they charge, except with Slow to Fire or Move or Fire weapons.
    effects: {if: has Skirmishers, trait: shoots_on_the_charge}

  - id: blocked-alignment
    ref: [W85-19-a, W85-19-b]
    title: A charger that can't line up
    kind: reminder
    shown_at: contact
    shown_once: true
    summary: >-
      A charger that can't line up slides sideways, centre to centre. Failing that, its target moves
      to meet it.
    reading: The last sentence is garbled. It is not taken to mean that the charge fails.

  - id: charging-a-terror
    ref: [W85-79-f, W85-79-g]
    title: Charging a Terror
    needs: terror
    summary: A unit must pass a Leadership test to charge one that causes Terror, or its charge fails.
    reading: >-
      Those who are Immune to Psychology, or cause Fear or Terror, don't test. A unit that fails
      still makes the move of a failed charge, and its target doesn't react.
    effects: {if: has Terror, trait: daunting}
