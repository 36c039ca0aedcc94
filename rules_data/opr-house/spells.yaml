clauses:
  - id: generic-spells
    ref: [HR-spell-1]
    switch: option
    summary: Every caster knows six more spells, beside those of its faction.

  - id: spark
    ref: [HR-spell-2]
    needs: generic-spells
    summary: An enemy takes as much damage as the caster's level.
    reading: The text doesn't say whether damage is wounds, or hits that can be blocked.
    settings: {spark_damage: spell.does.0.deal}
    spell:
      cost: 1
      range: 18
      does: {deal: wounds, amount: caster_level}

  - id: infuse
    ref: [HR-spell-3]
    needs: generic-spells
    summary: Up to 3 Mana go to another friendly caster.
    reading: They come from what the caster has left after paying, and the cap still holds.
    spell:
      cost: 2
      target: friend
      range: 12
      target_if: has Caster
      does: {tokens: 3, from_user: true}

  - id: ignite
    ref: [HR-spell-4]
    needs: generic-spells
    summary: Each unit near a marker takes a hit with AP(3) and Blast.
    reading: The Blast is 3, and friends are hit too. For a carried marker, measure from its carrier.
    spell:
      cost: 3
      target: marker
      range: 12
      area: 3
      does: {deal: hits, amount: 1, ap: 3, with: Blast(3)}

  - id: dread
    ref: [HR-spell-5]
    needs: generic-spells
    summary: A damaged unit tests morale.
    reading: Damaged means missing any model or wound. A failure leaves it Shaken, and never routs it.
    spell:
      cost: 4
      target: any
      range: 12
      target_if: damaged
      does: {test: morale}

  - id: modify
    ref: [HR-spell-6]
    needs: [generic-spells, modifiers]
    summary: A unit of either side gains a +1 or a -1 modifier.
    reading: The caster picks which before the roll.
    spell:
      cost: 5
      target: any
      range: 12
      either:
        - {label: "+1 modifier", does: {modifier: 1}}
        - {label: "-1 modifier", does: {modifier: -1}}

  - id: vaporize
    ref: [HR-spell-7]
    needs: generic-spells
    summary: An enemy takes a hit for each wound that it has left, with the caster's level as AP.
    reading: The wounds of all its models count, a joined hero's too.
    spell:
      cost: 6
      range: 12
      does: {deal: hits, amount: wounds_left, ap: caster_level}
