clauses:
  # These stand in for a caster's own spells, if the army came without its book.
  - id: book-spell-1
    title: Book spell 1
    summary: A spell of cost 1 from your book. The bot rolls it and asks for any hits.
    spell:
      cost: 1
      stand_in: true
      tries: 2
      target: any
      targets: 3
      does: &by-hand
        - {deal: hits, amount: ask, ap: ask}
        - {remind: apply any other effect by hand or with /adjust.}

  - id: book-spell-2
    title: Book spell 2
    summary: A spell of cost 2 from your book. The bot rolls it and asks for any hits.
    spell: {cost: 2, stand_in: true, tries: 2, target: any, targets: 3, does: *by-hand}

  - id: book-spell-3
    title: Book spell 3
    summary: A spell of cost 3 from your book. The bot rolls it and asks for any hits.
    spell: {cost: 3, stand_in: true, tries: 2, target: any, targets: 3, does: *by-hand}

  # The sample armies' spells are this project's own inventions.
  - id: sea-mist
    title: Sea Mist
    summary: A friend has Stealth, the next time that it would apply.
    spell:
      known_by: Harbour Wardens
      cost: 1
      target: friend
      range: 12
      does: {give: buff, rules: Stealth}

  - id: riptide
    summary: An enemy takes four hits with AP(1).
    spell:
      known_by: Harbour Wardens
      cost: 2
      range: 12
      does: {deal: hits, amount: 4, ap: 1}

  - id: guiding-light
    title: Guiding Light
    summary: One or two friends have +1 to hit in their next attack.
    spell:
      known_by: Harbour Wardens
      cost: 3
      target: friend
      targets: 2
      range: 12
      does: {give: buff, effects: {modify: hit, by: 1}}

  - id: choking-ash
    title: Choking Ash
    summary: An enemy has -1 to hit in its next attack.
    spell:
      known_by: Ashen Brood
      cost: 1
      range: 18
      does: {give: debuff, effects: {modify: hit, by: -1}}

  - id: cinder-dart
    title: Cinder Dart
    summary: One enemy model takes two hits with AP(2).
    spell:
      known_by: Ashen Brood
      cost: 2
      range: 12
      does: {deal: hits, amount: 2, ap: 2, one_model: true}

  - id: eruption
    summary: An enemy takes two hits with Blast(3).
    spell:
      known_by: Ashen Brood
      cost: 3
      range: 12
      does: {deal: hits, amount: 2, with: Blast(3)}
