# Abilities that work on other models: those nearby, a unit, or a battlegroup.
clauses:
  - id: dark-shroud
    title: Dark Shroud
    summary: Enemies within 2" of it have 2 less ARM.
    basis: checked
    rule:
      effects: {aura: 2, who: enemies, effects: {modify: arm, by: -2}}
  - id: breath-taker
    title: Breath Taker
    summary: Living enemies within 5" of it have 2 less DEF, and do 2 less damage in melee.
    basis: checked
    rule:
      effects:
        aura: 5
        who: enemies
        only: has Living
        effects: [{modify: def, by: -2}, {if: melee, modify: damage, by: -2}]
  - id: unhallowed
    summary: Undead friends of its Faction within 10" of it have +2 ARM against shots and spells.
    basis: checked
    rule:
      effects:
        aura: 10
        only: [has Undead, of the Faction]
        effects: {if: {any: [ranged, arcane]}, modify: arm, by: 2}
  - id: entropic-force
    title: Entropic Force
    summary: Enemies within 5" of it have no Tough, and can't heal.
    basis: checked
    rule:
      effects:
        aura: 5
        who: enemies
        effects:
          - {cancel: Tough}
          - {grant: Past Healing}
          - {if: has Past Healing, trait: cannot_heal}
  - id: paralyzing-gaze
    title: Paralyzing Gaze
    summary: Enemies within 5" that can see it have -2 DEF.
    reading: When you are asked who is in range, leave out any that can't see it.
    basis: checked
    rule:
      effects: {aura: 5, who: enemies, effects: {modify: def, by: -2}}
  - id: mage-static
    title: Mage Static
    summary: The spells of enemies within 10" of it have +1 COST and -3 RNG.
    basis: checked
    rule:
      effects:
        aura: 10
        who: enemies
        effects: [{modify: spell_cost, by: 1}, {modify: spell_range, by: -3}]
  - id: secured-perimeter
    title: Secured Perimeter
    summary: Friends of its Faction have +2 DEF within 6" of it.
    basis: checked
    rule:
      effects: {aura: 6, only: of the Faction, effects: {modify: def, by: 2}}
  - id: telemetry
    summary: Other friends of its Faction have +2 to hit with spells on enemies within 8" of it.
    reading: "Left to the players: the bonus that one model with this rule gives to another."
    basis: checked
    rule:
      effects:
        aura: 8
        who: enemies
        effects:
          if: [arcane, hostile attack, enemy of the Faction, not enemy has Telemetry]
          modify: attack_against
          by: 2
  - id: mark-target
    title: Mark Target
    summary: >-
      Other friends of its Faction have +2 to hit with shots at enemies that it sees within 5".
    reading: >-
      When you are asked who is in range, leave out any that it can't see. Left to the players: the
      bonus that one model with this rule gives to another.
    basis: checked
    rule:
      effects:
        aura: 5
        who: enemies
        effects:
          if: [ranged, hostile attack, enemy of the Faction, not enemy has Mark Target]
          modify: attack_against
          by: 2
  - id: curse
    title: Curse [X]
    summary: >-
      Once in its activation, it picks an enemy model or unit within 10". For the turn, friendly X
      models have +2 to hit that enemy.
    basis: checked
    rule:
      ability:
        limit: once per activation
        target: enemy
        whole_unit: yes
        range: 10
        do:
          effects: {if: [hostile attack, enemy is one of X], modify: attack_against, by: 2}
          until: turn
  - id: accumulator
    title: Accumulator [X]
    summary: It gains a focus if it starts its activation within 3" of a friendly X warrior.
    basis: checked
    rule:
      effects:
        when: activation start
        if: in its own turn
        do:
          - {pick: unit, who: other friends, within: 3, only: [has Warrior, is one of X]}
          - {gain: 1, whom: self}
  - id: divine-bulwark
    title: Divine Bulwark
    summary: In its Control Phase, each enemy model within 5" of it gives it a focus.
    basis: checked
    rule:
      effects:
        when: control
        do:
          choose:
            - {label: No enemy within 5", do: {remind: it gains no focus from Divine Bulwark}}
            - {label: One enemy, do: {gain: 1}}
            - {label: Two enemies, do: {gain: 2}}
            - {label: Three or more, do: {gain: 3}}

  - id: veteran-leader
    title: Veteran Leader [X]
    summary: Other friendly X models have +1 to hit within 10" of it.
    basis: checked
    rule:
      effects: {aura: 10, who: other friends, only: is one of X, effects: {modify: attack, by: 1}}
  - id: leadership-construct
    title: Leadership [Construct]
    summary: Nothing knocks down a friendly Construct within 10" of it.
    basis: checked
    rule:
      effects: {aura: 10, only: has Construct, effects: {immune: Knocked Down}}
  # Some cards have such a kind in their name alone. With a second word, names are searched too.
  - id: leadership-basilisks
    title: Leadership [Basilisks]
    summary: Another friendly Basilisk that ends its activation within 10" of it may lose a fury.
    basis: checked
    rule:
      effects:
        aura: 10
        who: other friends
        only: is one of Basilisk Warbeast
        effects: {when: activation end, if: with focus or fury, optional: yes, do: {lose: 1}}
  - id: leadership-titans
    title: Leadership [Titans]
    summary: >-
      A friendly Titan that ends its activation within 5" of it may lose a fury, unless it is a
      Bronzeback.
    basis: checked
    rule:
      effects:
        aura: 5
        who: other friends
        only: [is one of Titan Warbeast, not is one of Bronzeback]
        effects: {when: activation end, if: with focus or fury, optional: yes, do: {lose: 1}}
  - id: leadership-void-spirits
    title: Leadership [Void Spirits]
    summary: Friendly Void Spirits within 10" of it have Tough, Stealth and +1 to hit.
    basis: checked
    rule:
      effects:
        aura: 10
        only: is one of Void Spirit
        effects: [{grant: [Tough, Stealth]}, {modify: attack, by: 1}]
  - id: leadership-praetorian-ferox
    title: Leadership [Praetorian Ferox]
    summary: Friendly Praetorian Ferox within 10" of it have Dodge.
    basis: checked
    rule:
      effects: {aura: 10, only: is one of Praetorian Ferox, effects: {grant: Dodge}}
  - id: elite-cadre-small-based-praetorian
    title: Elite Cadre [Small-Based Praetorian]
    summary: Friendly Praetorians on small bases have Vengeance, wherever they stand.
    basis: checked
    rule:
      effects:
        aura: anywhere
        only: is one of small-based Praetorian Warrior
        effects: {grant: Vengeance}

  - id: granted
    title: "Granted: X"
    summary: While it is in play, its unit has X.
    basis: checked
    rule:
      effects: {aura: unit, effects: {grant: X}}
  - id: inspiration
    summary: It has +1 to hit.
    basis: checked
    rule:
      effects: {modify: attack, by: 1}
  - id: rise
    summary: If it is knocked down as its Maintenance Phase begins, it stands up for nothing.
    basis: checked
    rule:
      effects: {when: maintenance, if: has Knocked Down, do: {end: Knocked Down}}
  - id: combined-arms
    title: Combined Arms
    summary: It re-rolls a combined shot that misses.
    basis: checked
    rule:
      effects: {if: [ranged, combined], trait: rerolls_misses}

  - id: field-marshal
    title: Field Marshal [X]
    summary: The Cohorts of its battlegroup have X.
    basis: checked
    rule:
      effects: {aura: battlegroup, effects: {grant: X}}
  - id: field-marshal-spd
    title: Field Marshal [+2 SPD]
    summary: The Cohorts of its battlegroup have +2 SPD.
    basis: checked
    rule:
      effects: {aura: battlegroup, effects: {modify: spd, by: 2}}
  - id: field-marshal-blood-shadow
    title: Field Marshal [Blood Shadow]
    summary: The warjacks of its battlegroup have Blood Shadow on their melee weapons.
    basis: checked
    rule:
      effects:
        aura: battlegroup
        only: has Warjack
        effects: {if: [melee, own attack, not power attack], grant: Blood Shadow}
  - id: field-marshal-ambush
    title: Field Marshal [Ambush and Tunnel Ambush]
    summary: >-
      The medium-based Cohorts of its battlegroup have Ambush, and may come up at a friendly
      Trapdoor marker, which is then removed.
    reading: "Left to the players: the markers, and the base of a card that gives none."
    basis: checked
    rule:
      effects: {aura: battlegroup, only: is one of medium-based, effects: {grant: Ambush}}
  - id: brute-force
    title: Brute Force
    summary: >-
      In each turn, the first medium-based Cohort of its battlegroup to come out of ambush has Sneak
      Attack.
    reading: It is offered as each of them activates, until you use it for the one that came first.
    basis: checked
    rule:
      effects:
        - aura: battlegroup
          only: is one of medium-based
          effects:
            when: activation start
            if: [ambushed, not holds 1 Brute Force used]
            optional: yes
            do: [{count: Brute Force used}, {effects: {grant: Sneak Attack}, until: turn}]
        - {when: maintenance, do: {count: Brute Force used, reset: yes, by: 0}}
  - id: brute-force-used
    title: Brute Force used
    summary: It marks a side that has used Brute Force in this turn.
    basis: checked
    needs: brute-force
    counter: {cap: 1, held_by: side, quiet: yes}
  - id: ferocity
    summary: The Cohorts of its battlegroup have +2 SPD for a charge.
    basis: checked
    rule:
      effects: {aura: battlegroup, effects: {if: charging, modify: spd, by: 2}}
  - id: mental-domination
    title: Mental Domination [X]
    summary: The warbeasts of its battlegroup have X in its control range.
    basis: checked
    rule:
      effects: {aura: control, battlegroup_only: yes, only: has Warbeast, effects: {grant: X}}

  - id: bond-deneghra
    title: Bond [Deneghra]
    summary: In the battlegroup and the control range of Deneghra, it has Stealth.
    reading: It is in control range as was last said. Correct that with /adjust.
    basis: checked
    rule:
      effects:
        if: [controller is one of Deneghra, in control range, not has Taken Over]
        grant: Stealth
  - id: bond-makeda
    title: Bond [Makeda]
    summary: In the battlegroup and the control range of Makeda, it has Side Step.
    reading: It is in control range as was last said. Correct that with /adjust.
    basis: checked
    rule:
      effects:
        if: [controller is one of Makeda, in control range, not has Taken Over]
        grant: Side Step
  - id: bond-scaverous
    title: Bond [Scaverous]
    summary: In the battlegroup and the control range of Scaverous, it can channel his spells.
    reading: It is in control range as was last said. Correct that with /adjust.
    basis: checked
    rule:
      effects:
        if: [controller is one of Scaverous, in control range, not has Taken Over]
        grant: Channeler
  - id: bond-xekaar
    title: Bond [Xekaar]
    summary: In the battlegroup and the control range of Xekaar, its shots are boosted to hit.
    reading: It is in control range as was last said. Correct that with /adjust.
    basis: checked
    rule:
      effects:
        if: [controller is one of Xekaar, in control range, not has Taken Over, ranged]
        trait: boosted_attack
  - id: bond-xerxis
    title: Bond [Xerxis]
    summary: In the battlegroup and the control range of Xerxis, it has Retaliatory Strike.
    reading: It is in control range as was last said. Correct that with /adjust.
    basis: checked
    rule:
      effects:
        if: [controller is one of Xerxis, in control range, not has Taken Over]
        grant: Retaliatory Strike
