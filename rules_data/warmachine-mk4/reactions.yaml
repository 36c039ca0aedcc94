# Abilities with which a model strikes back, takes a hit for another, or answers a friend's fall.
clauses:
  - id: defensive-strike
    title: Defensive Strike
    summary: Once in a turn, it may strike an enemy that ends a move or is placed in its melee range.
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
