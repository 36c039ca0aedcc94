# Names from lists of versions 3.0 to 3.4, as 3.4.1 played them.
# A rule that kept its name plays as it does in 3.5.
clauses:
  - id: lance
    ref: [OPR-old-1]
    summary: The older name of Thrust.
    rule:
      effects: {grant: Thrust}

  - id: poison
    ref: [OPR-old-2]
    summary: The older name of Bane.
    rule:
      effects: {grant: Bane}

  - id: sniper
    ref: [OPR-old-3]
    summary: When shooting, it has Reliable and Takedown.
    rule:
      effects:
        - {if: shooting, grant: Reliable}
        - {if: shooting, grant: Takedown}

  - id: lock-on
    ref: [OPR-old-8]
    title: Lock-On
    summary: Neither cover nor penalties to hit or to range apply to the weapon.
    rule:
      effects:
        - {trait: ignores_cover}
        - {trait: ignores_penalties}

  - id: entrenched
    ref: [OPR-old-9]
    summary: >-
      It is much harder to hit from long range, unless it has moved since its latest activation
      began.
    rule:
      effects: {if: [shooting, over 9, not moved], modify: enemy_hit, by: -2}
