clauses:
  - id: damage
    ref: [MK4-DMG-1, MK4-DMG-3]
    explains: damage
    summary: >-
      Damage is two dice and POW, less ARM. A model with every box marked is disabled, and then
      destroyed.
    set: {knockdown: Knocked Down}

  - id: grids
    ref: [MK4-GRID-1, MK4-GRID-2, MK4-GRID-5, MK4-SPIRAL-1]
    title: Grids and spirals
    explains: grids
    summary: >-
      A die picks the column or branch, and damage overflows into the next. A system or aspect is
      crippled while all its boxes are marked.

  - id: crippled-weapon
    ref: [MK4-GRID-3]
    summary: It attacks and damages with a die fewer, and makes no power attack.
    effects:
      - {if: weapon crippled, modify: attack_dice, by: -1}
      - {if: weapon crippled, modify: damage_dice, by: -1}
      - {if: [weapon crippled, power attack], trait: cannot_attack}

  - id: crippled-systems
    ref: [MK4-GRID-4]
    summary: >-
      With its movement crippled a warjack has a base DEF of 5, and can't run, charge, slam or
      trample. With its cortex crippled it has no focus.
    effects:
      - {if: movement crippled, fix: def, to: 5}
      - {if: movement crippled, trait: cannot_rush}
      - {if: cortex crippled, trait: powerless}

  - id: crippled-aspects
    ref: [MK4-SPIRAL-2]
    summary: >-
      A crippled Body costs a damage die. A crippled Mind costs an attack die and power attacks. With
      its Spirit crippled a warbeast can't be forced.
    effects:
      - {if: body crippled, modify: damage_dice, by: -1}
      - {if: mind crippled, modify: attack_dice, by: -1}
      - {if: [mind crippled, power attack], trait: cannot_attack}
      - {if: spirit crippled, trait: powerless}

  - id: tough
    ref: [MK4-DMG-4]
    summary: Unless it is knocked down, it may survive being disabled, with one box and knocked down.
    rule:
      effects: {if: not has Knocked Down, fix: tough, to: 5}

  - id: power-field
    ref: [MK4-FOCUS-4]
    title: Power Field
    summary: Once for each instance of damage, a focus takes some of it away.
    rule:
      effects: {fix: power_field, to: 5}

  - id: transferring-damage
    ref: [MK4-FURY-7]
    summary: >-
      For a fury, a warlock passes damage to one of its warbeasts that is in control range and below
      its FURY. What the beast has no boxes for comes back.
    effects: {if: has Warlock, trait: transfers}

  - id: reaving
    ref: [MK4-FURY-8]
    summary: >-
      A warlock may take the fury of its warbeast that falls in control range, up to its ARC, unless
      a friendly attack or a transfer felled it.
    effects: {if: has Warlock, trait: reaves}

  - id: knocked-down
    ref: [MK4-COND-1]
    title: Knocked Down
    summary: Its base DEF is 5, melee attacks hit it, and it can do nothing until it stands.
    rule:
      is_condition: true
      effects:
        - {fix: def, to: 5}
        - {if: melee, trait: exposed}
        - {trait: [helpless, never_in_melee, shakeable]}

  - id: stationary
    ref: [MK4-COND-3]
    summary: Like being knocked down, but it can't stand up out of it.
    rule:
      is_condition: true
      effects:
        - {fix: def, to: 5}
        - {if: melee, trait: exposed}
        - {trait: [helpless, never_in_melee, shakeable]}

  - id: fire
    summary: Unless it goes out, it makes a POW 12 fire damage roll in each Maintenance Phase.
    rule:
      is_condition: true
      effects: [{trait: continuous}, {when: maintenance, do: {pow: 12, types: fire}}]

  - id: corrosion
    summary: Unless it ends, it deals 1 damage in each Maintenance Phase.
    rule:
      is_condition: true
      effects: [{trait: continuous}, {when: maintenance, do: {damage: 1}}]

  - id: disrupted
    ref: [MK4-COND-5]
    summary: The warjack loses its focus, gains none, and can't channel.
    rule:
      is_condition: true
      effects: {trait: [powerless, cannot_channel]}

  - id: taken-over
    title: Taken Over
    summary: A marker for a model that the opponent controls for a while. Its owner gives its orders.
    rule:
      is_condition: true

  - id: resistance-blast
    ref: [MK4-DMG-2]
    title: "Resistance: Blast"
    summary: Blast damage rolls against it have a die fewer.
    rule:
      effects: {if: blast damage, trait: resists}

  - id: resistance-fire
    title: "Resistance: Fire"
    summary: Fire damage rolls against it have a die fewer, and it never burns.
    rule:
      effects: [{if: fire damage, trait: resists}, {immune: Fire}]

  - id: resistance-corrosion
    title: "Resistance: Corrosion"
    summary: Corrosion damage rolls against it have a die fewer, and it never corrodes.
    rule:
      effects: [{if: corrosion damage, trait: resists}, {immune: Corrosion}]

  - id: resistance-cold
    title: "Resistance: Cold"
    summary: Cold damage rolls against it have a die fewer.
    rule:
      effects: {if: cold damage, trait: resists}

  - id: resistance-electricity
    title: "Resistance: Electricity"
    summary: Electricity damage rolls against it have a die fewer.
    rule:
      effects: {if: electricity damage, trait: resists}
