clauses:
  - id: any-time
    ref: [MK4-TURN-5]
    title: Abilities used at any time
    explains: any_time
    summary: >-
      Spells, feats and healing come in a model's own activation, before or after a move or an
      attack. None comes after a run, but a warbeast may still be riled and a warlock may discard
      fury.

  - id: spells
    ref: [MK4-SPELL-1, MK4-SPELL-2, MK4-SPELL-3]
    explains: spells
    summary: >-
      A caster pays COST, as often as it can afford. An offensive spell is an arcane attack with
      magical damage. Any other needs no roll, but is wasted out of range. Casting an upkeep spell
      again ends the earlier casting, and a model or unit bears only the newest from each side.
    set: {upkeep_cost: 1}

  - id: arc-node
    ref: [MK4-SPELL-4]
    title: Arc Node
    summary: >-
      In control range, its controller may take a spell's range and line of sight from it, unless it
      is engaged or its arc node is crippled.
    rule:
      also_called: [Channeler, Channeller, Channeling]
      effects:
        - {trait: channels}
        - {if: engaged, trait: cannot_channel}
        - {if: arc node crippled, trait: cannot_channel}

  - id: magic-ability
    ref: [MK4-SPELL-5]
    title: Magic Ability
    summary: A model with no focus or fury casts one of its spells as a ★Action or a ★Attack.
    reading: Any such model with spells on its card has this rule.
    rule: {effects: []}
    effects:
      if: [not has Warcaster, not has Warlock, not has Warbeast]
      trait: casts_as_action

  - id: animi
    ref: [MK4-FURY-9]
    explains: animi
    summary: >-
      A warbeast may be forced to cast its animus once in its activation. A warlock casts those of
      its warbeasts in control range as spells. A model or unit bears only the newest friendly one.

  - id: healing
    ref: [MK4-FURY-3]
    title: Healing with focus or fury
    summary: >-
      A warcaster or a warlock heals itself a point for each focus or fury. A warlock may also heal
      its warbeasts in control range, but not constructs.
    effects: {if: has Construct, trait: no_fury_healing}

  - id: feats
    ref: [MK4-FEAT-1]
    explains: feats
    summary: Once in a game, a Leader may use its feat in its activation, for nothing.

  - id: command-cards
    ref: [MK4-CARD-1, MK4-CARD-2]
    title: Command cards
    explains: command_cards
    summary: >-
      An army has five different cards, and plays each once in a game: at most two in a turn, and
      one on any model or unit.
    set: {cards_in_hand: 5, cards_a_turn: 2, cards_a_unit: 1}
