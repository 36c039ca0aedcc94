# Weapon rules from army books.
clauses:
  - id: crack
    summary: A natural 6 to hit has more AP.
    rule:
      effects: {natural: 6, gives: ap, by: 2}

  - id: pierce
    summary: A natural 6 to hit is one more wound, unless it is blocked.
    rule:
      effects: {natural: 6, gives: unblocked_wound}

  - id: scratch
    summary: The weapon has more AP against Tough targets, short of the toughest.
    rule:
      effects: {if: target tough 3 to 9, modify: ap, by: 2}

  - id: tear
    summary: The weapon has far more AP against Tough targets, short of the toughest.
    rule:
      effects: {if: target tough 3 to 9, modify: ap, by: 4}

  - id: impale
    summary: The weapon is deadlier against Tough targets, short of the toughest.
    rule:
      effects: {if: target tough 3 to 9, modify: deadly, by: 3}

  - id: sever
    summary: The weapon has more AP against good armour.
    rule:
      effects: {if: target defense 2 to 4, modify: ap, by: 1}

  - id: reap
    summary: The weapon has more AP against the best armour.
    rule:
      effects: {if: target defense 2 to 3, modify: ap, by: 2}

  - id: thrash
    summary: Hits on poorly armoured targets multiply.
    rule:
      effects: {if: target defense 5 to 6, modify: blast, by: 3}

  - id: ignores-cover
    title: Ignores Cover
    summary: The target gets no cover.
    rule:
      effects: {trait: ignores_cover}

  - id: ignores-regeneration
    title: Ignores Regeneration
    summary: The weapon's wounds can't be regenerated.
    rule:
      effects: {cancel: Regeneration, of: target}

  - id: hazardous
    summary: The weapon has high AP, but each natural 1 to hit wounds its own unit.
    rule:
      effects:
        - {modify: ap, by: 4}
        - {natural: 1, gives: own_wound}

  - id: unwieldy
    summary: When it charges, the unit strikes after its target.
    reading: It counts only if every model has it. Impact still comes first.
    rule:
      effects: {trait: strikes_last}

  - id: bash
    summary: Like Thrash, and the target gets no cover.
    rule:
      effects:
        - {if: target defense 5 to 6, modify: blast, by: 3}
        - {trait: ignores_cover}

  - id: decimate
    summary: Like Reap, and the target gets no cover.
    rule:
      effects:
        - {if: target defense 2 to 3, modify: ap, by: 2}
        - {trait: ignores_cover}

  - id: demolish
    summary: Like Scratch, and the target gets no cover.
    rule:
      effects:
        - {if: target tough 3 to 9, modify: ap, by: 2}
        - {trait: ignores_cover}

  - id: fracture
    summary: Like Crack, and the target gets no cover.
    rule:
      effects:
        - {natural: 6, gives: ap, by: 2}
        - {trait: ignores_cover}

  - id: fragment
    summary: Like Sever, and the target gets no cover.
    rule:
      effects:
        - {if: target defense 2 to 4, modify: ap, by: 1}
        - {trait: ignores_cover}

  - id: perforate
    summary: Like Pierce, and the target gets no cover.
    rule:
      effects:
        - {natural: 6, gives: unblocked_wound}
        - {trait: ignores_cover}

  - id: pulverize
    summary: Like Destructive, and the target gets no cover.
    rule:
      effects:
        - {natural: 6, gives: ap, by: 4}
        - {trait: ignores_cover}

  - id: skewer
    summary: Like Impale, and the target gets no cover.
    rule:
      effects:
        - {if: target tough 3 to 9, modify: deadly, by: 3}
        - {trait: ignores_cover}

  - id: slam
    summary: Like Shred, and the target gets no cover.
    rule:
      effects:
        - {natural: 1, rolling: block, gives: wound}
        - {trait: ignores_cover}

  - id: slash
    summary: Like Surge, and the target gets no cover.
    rule:
      effects:
        - {natural: 6, gives: hit}
        - {trait: ignores_cover}

  - id: wreck
    summary: Like Lacerate, and the target gets no cover.
    rule:
      effects:
        - {natural: 6, rolling: block, gives: reroll}
        - {trait: ignores_cover}

  - id: break
    summary: Like Crack, and the wounds can't be regenerated.
    rule:
      effects:
        - {natural: 6, gives: ap, by: 2}
        - {cancel: Regeneration, of: target}

  - id: butcher
    summary: Like Surge, and the wounds can't be regenerated.
    rule:
      effects:
        - {natural: 6, gives: hit}
        - {cancel: Regeneration, of: target}

  - id: chop
    summary: Like Impale, and the wounds can't be regenerated.
    rule:
      effects:
        - {if: target tough 3 to 9, modify: deadly, by: 3}
        - {cancel: Regeneration, of: target}

  - id: disintegrate
    summary: Like Reap, and the wounds can't be regenerated.
    rule:
      effects:
        - {if: target defense 2 to 3, modify: ap, by: 2}
        - {cancel: Regeneration, of: target}

  - id: puncture
    summary: Like Tear, and the wounds can't be regenerated.
    rule:
      effects:
        - {if: target tough 3 to 9, modify: ap, by: 4}
        - {cancel: Regeneration, of: target}

  - id: purge
    summary: Like Sever, and the wounds can't be regenerated.
    rule:
      effects:
        - {if: target defense 2 to 4, modify: ap, by: 1}
        - {cancel: Regeneration, of: target}

  - id: quake
    summary: Like Shred, and the wounds can't be regenerated.
    rule:
      effects:
        - {natural: 1, rolling: block, gives: wound}
        - {cancel: Regeneration, of: target}

  - id: rupture
    summary: Like Pierce, and the wounds can't be regenerated.
    rule:
      effects:
        - {natural: 6, gives: unblocked_wound}
        - {cancel: Regeneration, of: target}

  - id: shatter
    summary: Like Scratch, and the wounds can't be regenerated.
    rule:
      effects:
        - {if: target tough 3 to 9, modify: ap, by: 2}
        - {cancel: Regeneration, of: target}

  - id: smash
    summary: Like Thrash, and the wounds can't be regenerated.
    rule:
      effects:
        - {if: target defense 5 to 6, modify: blast, by: 3}
        - {cancel: Regeneration, of: target}
