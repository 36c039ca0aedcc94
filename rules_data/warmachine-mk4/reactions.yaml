# Abilities with which a model strikes back, takes a hit for another, or answers a friend's fall.
clauses:
  - id: defensive-strike
    title: Defensive Strike
    summary: Once in a turn, it may strike an enemy that moves or is placed into its melee range.
    reading: >-
      It is offered after an order to move, charge or place. After a move that a rule gives, such as
      Side Step, order the attack with “out of turn”.
    basis: checked
    rule:
      effects:
        when: model moved
        who: enemies
        within: melee range
        do: {attack: melee, back: yes, whom: self, limit: once per turn}
  - id: serpents-coil
    title: Serpent's Coil
    summary: Once in a game, in its activation, it gives its unit Defensive Strike for a round.
    basis: checked
    rule:
      ability:
        limit: once per game
        whole_unit: yes
        do: {effects: {grant: Defensive Strike}, until: round}
  - id: retaliatory-strike
    title: Retaliatory Strike
    summary: Once in the opponent's turn, it may strike back after an enemy has hit it in melee.
    basis: checked
    rule:
      effects:
        when: attacked
        if: [melee, hit, hostile attack, not in its own turn]
        do: {attack: melee, back: yes, whom: self, limit: once per turn}
  - id: retaliation
    summary: >-
      If an enemy's attack has damaged it since its last Maintenance Phase, in this one it may
      advance 3" and make a melee attack.
    basis: checked
    rule:
      effects:
        - {when: damaged, if: hostile attack, do: {count: Retaliation due}}
        - when: maintenance
          if: holds 1 Retaliation due
          do: [{count: Retaliation due, reset: yes, by: 0}, {advance: 3}, {attack: melee}]
  - id: retaliation-due
    title: Retaliation due
    summary: It marks a model that has Retaliation to come.
    basis: checked
    needs: retaliation
    counter: {cap: 1, quiet: yes}
  - id: vengeance
    summary: >-
      If an enemy's attack has damaged any of its unit since their last Maintenance Phase, in this
      one each may advance 3" and make a melee attack.
    basis: checked
    rule:
      effects:
        - {when: damaged, if: hostile attack, do: [{aim: its unit}, {count: Vengeance due}]}
        - {when: disabled, if: hostile attack, do: [{aim: its unit}, {count: Vengeance due}]}
        - when: maintenance
          if: [holds 1 Vengeance due, not holds 1 Vengeance taken]
          do:
            - {aim: its unit}
            - {count: Vengeance due, reset: yes, by: 0}
            - {count: Vengeance taken}
            # The first trooper acts for all, before the others' own Rise has come.
            - {if: target has Rise, end: Knocked Down}
            - {advance: 3}
            - {attack: melee}
        - when: control
          if: holds 1 Vengeance taken
          do: [{aim: its unit}, {count: Vengeance taken, reset: yes, by: 0}]
  - id: vengeance-due
    title: Vengeance due
    summary: It marks a unit that has Vengeance to come.
    basis: checked
    needs: vengeance
    counter: {cap: 1, quiet: yes}
  - id: vengeance-taken
    title: Vengeance taken
    summary: It keeps a unit that is hurt during its Vengeance from taking another in that phase.
    basis: checked
    needs: vengeance
    counter: {cap: 1, quiet: yes}
  - id: righteous-vengeance
    title: Righteous Vengeance
    summary: >-
      If an enemy's attack has felled a friendly warrior of its Faction within 5" since its last
      Maintenance Phase, in this one it may advance 3" and make an attack.
    reading: >-
      A friend counts once Tough has failed, so that one removed from play does too. If another
      rule then saves it, the players pass up the advance and the attack.
    basis: checked
    rule:
      effects:
        - when: model disabled
          who: friends
          within: 5
          if:
            - hostile attack
            - target has Warrior
            - target of the Faction
            - not holds 1 Righteous Vengeance due
          do: {count: Righteous Vengeance due, whom: self}
        - when: maintenance
          if: holds 1 Righteous Vengeance due
          do:
            - {count: Righteous Vengeance due, reset: yes, by: 0}
            - {advance: 3}
            - {attack: melee or ranged}
  - id: righteous-vengeance-due
    title: Righteous Vengeance due
    summary: It marks a model that has Righteous Vengeance to come.
    basis: checked
    needs: righteous-vengeance
    counter: {cap: 1}
  - id: battle-driven
    title: Battle-Driven
    summary: >-
      For a round after an enemy's attack damages one of them, its unit has +2 ARM, +2 to melee
      damage and Pathfinder.
    basis: checked
    rule:
      effects:
        - when: damaged
          if: hostile attack
          do:
            - {aim: its unit}
            - effects:
                - {modify: arm, by: 2}
                - {if: melee, modify: damage, by: 2}
                - {grant: Pathfinder}
              until: round
        - when: disabled
          if: hostile attack
          do:
            - {aim: its unit}
            - effects:
                - {modify: arm, by: 2}
                - {if: melee, modify: damage, by: 2}
                - {grant: Pathfinder}
              until: round
  - id: evasive
    summary: After an enemy's shot hits it, it may advance 2".
    reading: "Left to the players: that advance when only the blast of a shot hits it."
    basis: checked
    rule:
      effects: {when: attacked, if: [ranged, hit, hostile attack], do: {advance: 2, whom: self}}

  - id: shield-guard
    title: Shield Guard
    summary: >-
      Once in a round, it may take a shot's direct hit for a friend within 3". It can't against a
      spray, or while it is Incorporeal, knocked down or stationary.
    basis: checked
    rule:
      effects:
        guard: 3
        if: [ranged, not spray, not has Incorporeal, not has Knocked Down, not has Stationary]
        limit: once per round
  - id: sacrificial-pawn
    title: Sacrificial Pawn [X]
    summary: It may pass a shot's direct hit to a friendly X within 3" that is not Incorporeal.
    reading: Where its card asks for one of its own battlegroup, the players see to that.
    basis: checked
    rule:
      effects: {pawn: 3, if: ranged, only: [is one of X, not has Incorporeal]}
  - id: sucker
    title: Sucker!
    summary: >-
      It passes a shot's direct hit to a friendly warrior within 3" that is not Incorporeal.
    reading: If there is such a friend, its player must pick one.
    basis: checked
    rule:
      effects: {pawn: 3, if: ranged, only: [has Warrior, not has Incorporeal]}
  - id: sacrosanct-light
    title: Sacrosanct Light
    summary: It may pass an enemy's direct hit of any kind to a friendly Gallant within 3".
    reading: "Left to the players: the hit of a power attack."
    basis: checked
    rule:
      effects: {pawn: 3, only: is one of Gallant}
  - id: take-up
    title: Take Up
    summary: When it would be destroyed, a grunt of its unit within 1" may be destroyed instead.
    reading: >-
      Your pick is your word that it is such a grunt. The model stays with 1 box, even if it is Past
      Healing. Left to the players: more boxes if the grunt had more, and what the grunt's fall
      earns the enemy, such as a soul.
    basis: checked
    rule:
      effects:
        when: destroyed
        do:
          - {pick: model, who: other friends, within: unit}
          - {remove: as destroyed}
          - {if: has Past Healing, effects: {cancel: Past Healing}, until: attack, whom: self}
          - {heal: 1, whom: self}
          - {end: Take Up, whom: self}
  - id: dark-restoration
    title: Dark Restoration
    summary: When Goreshade is disabled within 5" of it, it is destroyed and he heals 1.
    basis: checked
    rule:
      effects:
        when: model disabled
        who: friends
        within: 5
        if: target is one of Goreshade
        do: [{remove: as destroyed, whom: self}, {heal: 1}]

  - id: acid-blast
    title: Acid Blast
    summary: Destroyed, it blasts every model within 2" with corrosion at POW 12, and they corrode.
    basis: checked
    rule:
      effects:
        when: destroyed
        do: [{within: 2}, {pow: 12, types: [corrosion, blast]}, {give: Corrosion}]
  - id: bacon
    summary: Destroyed, it heals D3 on each living warbeast within 1", of either side.
    basis: checked
    rule:
      effects:
        when: destroyed
        do: [{within: 1, only: [has Warbeast, has Living, damaged]}, {heal: D3}]
