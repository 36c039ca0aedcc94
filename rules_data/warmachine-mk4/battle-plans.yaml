# Battle plans, and other sets of abilities of which a model uses one in each activation.
clauses:
  - id: battle-plan
    title: Battle Plan
    summary: It uses just one of its plans in each activation.
    basis: checked
    rule: {effects: []}
  - id: battle-plan-venator
    title: Battle Plan [Venator]
    summary: Its plans are Combat Coordination for a Venator, and Desperate Pace for a weapon crew.
    reading: "Left to the players: that the weapon crew is of the Faction."
    basis: checked
    rule:
      effects:
        grant:
          - Battle Plan
          - Combat Coordination [Venator]
          - Desperate Pace [Weapon Crew]
  - id: battle-plan-general
    title: Battle Plan [General]
    summary: Its plans are March, Precision Strike and Reveille.
    reading: "Left to the players: Precision Strike and Reveille, whose texts we lack."
    basis: checked
    rule:
      effects: {grant: [Battle Plan, March]}

  - id: combat-coordination
    title: Combat Coordination
    summary: >-
      A warrior of the Faction within 5" may re-roll one attack or damage roll as it activates in
      this turn.
    basis: checked
    rule:
      ability:
        one_of: Battle Plan
        target: friend
        range: 5
        target_if: [has Warrior, of the Faction]
        do: {effects: {grant: Coordinated Re-roll}, until: turn}
  - id: combat-coordination-for
    title: Combat Coordination [X]
    summary: >-
      A friendly warrior of that kind within 5" may re-roll one attack or damage roll as it
      activates in this turn.
    reading: We have read only the plain Combat Coordination, and take this to differ in its target.
    basis: recalled
    rule:
      ability:
        one_of: Battle Plan
        target: friend
        range: 5
        target_if: [has Warrior, is one of X]
        do: {effects: {grant: Coordinated Re-roll}, until: turn}
  - id: coordinated-re-roll
    title: Coordinated Re-roll
    summary: In its activation, it may use up Combat Coordination to make a roll again.
    reading: It is offered after a miss, and after a damage roll that doesn't disable its target.
    basis: checked
    needs: combat-coordination
    rule:
      ability:
        timing: [attack reroll, damage reroll]
        user_if: in its activation
        do: {end: Combat Coordination}
  - id: desperate-pace
    title: Desperate Pace [X]
    summary: A friendly unit of that kind within 5" has +2 SPD in this turn's Normal Movement.
    basis: checked
    rule:
      ability:
        one_of: Battle Plan
        target: friend
        whole_unit: yes
        range: 5
        target_if: [has Trooper, is one of X]
        do: {effects: {modify: advance, by: 2}, until: turn}
  - id: march
    summary: A warrior model or unit of the Faction within 5" has Pathfinder for the turn.
    basis: checked
    rule:
      ability:
        one_of: Battle Plan
        target: friend
        whole_unit: yes
        range: 5
        target_if: [has Warrior, of the Faction]
        do: {effects: {grant: Pathfinder}, until: turn}
  - id: sneak
    summary: A warrior model or unit of the Faction within 5" has Prowl for a round.
    basis: checked
    rule:
      ability:
        one_of: Battle Plan
        target: friend
        whole_unit: yes
        range: 5
        target_if: [has Warrior, of the Faction]
        do: {effects: {grant: Prowl}, until: round}
  - id: at-all-costs
    title: At All Costs
    summary: A warrior model or unit of the Faction within 5" has Shield Guard for a round.
    basis: checked
    rule:
      ability:
        one_of: Battle Plan
        target: friend
        whole_unit: yes
        range: 5
        target_if: [has Warrior, of the Faction]
        do: {effects: {grant: Shield Guard}, until: round}
  - id: press-the-advantage
    title: Press the Advantage
    summary: A warrior model or unit of the Faction within 5" has Swift Hunter for the turn.
    basis: checked
    rule:
      ability:
        one_of: Battle Plan
        target: friend
        whole_unit: yes
        range: 5
        target_if: [has Warrior, of the Faction]
        do: {effects: {grant: Swift Hunter}, until: turn}
  - id: fight-to-the-last
    title: Fight to the Last
    summary: A warrior model or unit of the Faction within 5" has Tough for a round.
    basis: checked
    rule:
      ability:
        one_of: Battle Plan
        target: friend
        whole_unit: yes
        range: 5
        target_if: [has Warrior, of the Faction]
        do: {effects: {grant: Tough}, until: round}
  - id: wings-of-death
    title: Wings of Death
    summary: A friendly Construct warrior within 5", with its unit, is Incorporeal for a round.
    basis: checked
    rule:
      ability:
        one_of: Battle Plan
        target: friend
        whole_unit: yes
        range: 5
        target_if: [has Warrior, has Construct]
        do: {effects: {grant: Incorporeal}, until: round}

  - id: agonies
    summary: It may be forced for just one of its agonies in each activation.
    basis: checked
    rule: {effects: []}
  - id: gnawing-pain
    title: Gnawing Pain
    summary: If it is forced for this, enemies within 8" of it do 2 less melee damage for a round.
    basis: checked
    rule:
      ability:
        one_of: Agonies
        focus: 1
        do:
          effects: {aura: 8, who: enemies, effects: {if: melee, modify: damage, by: -2}}
          until: round
  - id: maddening
    summary: If it is forced for this, each enemy warbeast within 6" of it gains a fury.
    basis: checked
    rule:
      ability:
        one_of: Agonies
        focus: 1
        do: [{within: 6, who: enemies, only: has Warbeast}, {gain: 1}]
  - id: spiritual-affliction
    title: Spiritual Affliction
    summary: If it is forced for this, living enemies within 8" of it cast no spells for a round.
    basis: checked
    rule:
      ability:
        one_of: Agonies
        focus: 1
        do:
          effects: {aura: 8, who: enemies, only: has Living, effects: {trait: cannot_cast}}
          until: round

  - id: hormone-manipulation
    title: Hormone Manipulation
    summary: As it activates in its controller's control range, it takes just one of its hormones.
    reading: Pick it with /action, before the model moves or attacks.
    basis: checked
    rule: {effects: []}
  - id: adrenal-surge
    title: Adrenal Surge
    summary: As it activates, it may take +2 to melee damage and Relentless Charge for a round.
    basis: checked
    rule:
      ability:
        timing: activation start
        one_of: Hormone Manipulation
        user_if: in control range
        do:
          effects: [{if: melee, modify: damage, by: 2}, {grant: Relentless Charge}]
          until: round
  - id: dopamine-boost
    title: Dopamine Boost
    summary: As it activates, it may take Overtake and Swift Hunter for a round.
    basis: checked
    rule:
      ability:
        timing: activation start
        one_of: Hormone Manipulation
        user_if: in control range
        do: {effects: {grant: [Overtake, Swift Hunter]}, until: round}
  - id: endorphin-dump
    title: Endorphin Dump
    summary: As it activates, it may take +2 to hit for a round.
    basis: checked
    rule:
      ability:
        timing: activation start
        one_of: Hormone Manipulation
        user_if: in control range
        do: {effects: {modify: attack, by: 2}, until: round}
