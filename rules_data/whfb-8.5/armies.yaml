# Unit sizes, Main units and allied contingents. /army check reports on these.
clauses:
  - id: most-infantry-models
    ref: [W85-81-a]
    title: Size of infantry units
    summary: A unit of infantry has at most 50 models.
    effects: {if: has Infantry, fix: most_models, to: 50}

  - id: most-monstrous-infantry-models
    ref: [W85-82-a]
    title: Size of monstrous infantry units
    summary: A unit of monstrous infantry has at most 18 models.
    effects: {if: has Monstrous Infantry, fix: most_models, to: 18}

  - id: most-monstrous-cavalry-models
    ref: [W85-84-c]
    title: Size of monstrous cavalry units
    summary: A unit of monstrous cavalry has at most 12 models.
    effects: {if: has Monstrous Cavalry, fix: most_models, to: 12}

  - id: most-war-beast-models
    ref: [W85-85-b]
    title: Size of war beast units
    summary: A unit of war beasts has at most 40 models.
    effects: {if: has War Beast, fix: most_models, to: 40}

  - id: most-monstrous-beast-models
    ref: [W85-86-a]
    title: Size of monstrous beast units
    summary: A unit of monstrous beasts has at most 12 models.
    effects: {if: has Monstrous Beast, fix: most_models, to: 12}

  - id: most-chariot-models
    ref: [W85-87-a]
    title: Size of chariot units
    summary: A unit of chariots has at most 10 models.
    effects: {if: has Chariot, fix: most_models, to: 10}

  - id: main-unit
    ref: [W85-136-a]
    title: Main units
    summary: >-
      An army needs a Core unit that its army book marks as Main. Say which with /army edit.
    set: {needs_main_unit: true}

  - id: main-unit-size
    ref: [W85-136-b]
    title: Size of Main units
    summary: >-
      Between them, the Main units have at least 20 infantry, 10 cavalry or 6 monstrous infantry.
    reading: Models of different troop types don't add together.
    set: {main_unit_models: {Infantry: 20, Cavalry: 10, Monstrous Infantry: 6}}

  - id: main-units-in-big-games
    ref: [W85-136-c]
    title: Main units in big games
    summary: In a game of more than 3,000 points, the Main units need twice as many models.
    set: {main_units_double_over: 3000}

  - id: unit-cap
    ref: [W85-136-d]
    title: Dearest unit
    summary: No unit costs more than a fifth of the game's points.
    reading: Characters are exempt, and don't add to the cost of a unit that they join.
    set: {unit_cap: 20}

  - id: alliance-table
    ref: [W85-139-a, W85-140-a, W85-140-b]
    kind: restated
    summary: A table says whether two armies are trusted, suspicious or desperate allies.
    reading: >-
      The table is missing from the original, so the 8th edition's alignments stand. A server that
      has it can set alliance_table.

  - id: contingent
    ref: [W85-143-a, W85-143-b, W85-143-c]
    title: Allied contingent
    summary: >-
      An army may spend up to a quarter of its points on allies. The army and the contingent each
      keep to the percentages on their own share of the points.
    set: {contingent_allowance: 25}

  - id: contingent-hero
    ref: [W85-143-d, W85-143-h, W85-143-i]
    title: A contingent's Hero
    needs: [contingent]
    summary: >-
      One Hero leads the contingent, as its own general. It has no other character, and no Battle
      Standard.
    set: {contingent_has_one_hero: true}

  - id: trusted-contingent
    ref: [W85-143-e]
    title: A trusted contingent's Hero
    kind: restated
    summary: If the allies are trusted, the main army may use the Leadership of their Hero.
    reading: Trust goes both ways, so the contingent may use the General's too.

  - id: contingent-main-unit
    ref: [W85-143-f]
    title: A contingent's Main unit
    needs: [contingent]
    summary: The contingent needs a Main unit of its own.
    reading: That unit may be of any size.
    set: {contingent_needs_main_unit: true}

  - id: contingent-choices
    ref: [W85-143-g]
    title: A contingent's units
    needs: [contingent]
    summary: The contingent has any number of Core units, up to two Special and one Rare.
    set: {contingent_special_units: 2, contingent_rare_units: 1}

  - id: contingent-size
    ref: [W85-143-j]
    title: Size of a contingent
    needs: [contingent]
    summary: The contingent is no larger than the main army.
    reading: Size is counted in units, without characters.
    set: {contingent_size_by: units}
