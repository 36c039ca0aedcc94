clauses:
  - id: occupants-resist-blasts
    ref: [WM23-36]
    summary: "A model in a building has Resistance: Blast."
    effects: {if: inside, grant: "Resistance: Blast"}

  - id: occupants-and-sprays
    ref: [WM23-37, WM23-38]
    title: Walls against sprays
    summary: A spray can neither target nor hit a model in a building. One may still spray outward.
    effects:
      - {if: [inside, spray], trait: cannot_be_attacked}
      - {if: inside, trait: safe_from_sprays}

  - id: occupants-stand-firm
    ref: [WM23-39, WM23-40, WM23-41]
    summary: A model in a building is never knocked down, and no slam or push moves it.
    reading: Nor does a throw. Any damage that comes with these is still rolled.
    effects: [{if: inside, immune: Knocked Down}, {if: inside, trait: immovable}]

  - id: building-cover
    ref: [WM23-42]
    title: Cover in a building
    summary: A model in a building has cover from every side.
    effects: {if: [inside, not melee], fix: cover, to: 4}

  - id: occupants-stay-loyal
    ref: [WM23-43]
    summary: The opponent can't take control of a model in a building.
    effects: {if: inside, immune: Taken Over}

  - id: occupants-never-engage
    ref: [WM23-44, WM23-45]
    summary: A model in a building neither engages nor is engaged.
    effects: {if: inside, trait: never_in_melee}

  - id: no-melee-from-inside
    ref: [WM23-46]
    summary: A model in a building makes no melee attacks, and no power attacks.
    effects: {if: [inside, melee], trait: cannot_attack}

  - id: confined
    ref: [WM23-47, WM23-48]
    title: No room to act
    summary: A model in a building makes no ★Action and uses no feat. It may still shoot and cast.
    effects: {if: inside, trait: [no_special_actions, cannot_use_feat]}

  - id: no-melee-from-outside
    ref: [WM23-49]
    summary: A model in a building can't be the target of a melee attack.
    reading: So it can't be charged or slammed either.
    effects:
      - {if: [inside, melee], trait: cannot_be_attacked}
      - {if: inside, trait: [cannot_be_charged, cannot_be_slammed]}

  - id: measuring-from-the-foundation
    ref: [WM23-50, WM23-51]
    kind: reminder
    shown_at: entering
    summary: >-
      Measure every distance to or from those inside, control range too, from the nearest point of the
      building's foundation.
    reading: Sight is drawn from any point of the building, and its own walls never block it.

  - id: blasts-indoors
    ref: [WM23-52]
    summary: >-
      An AOE that hits an occupant directly blasts every other model on that floor, however small the
      AOE, and nobody else.
    reading: This holds for every building, although the change log names the tower.
    effects: {if: inside, trait: blasts_fill_floor}

  - id: no-attacks-indoors
    ref: [WM23-53]
    summary: No model attacks another in the same building, on any floor.
    effects: {if: inside, trait: spares_housemates}

  - id: confined-control-range
    ref: [WM23-54]
    summary: A model in a building has 6 less CTRL.
    effects: {if: inside, modify: ctrl, by: -6}
