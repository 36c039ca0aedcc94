clauses:
  - id: boosts
    ref: [MK4-DICE-2]
    explains: boosts
    summary: A boost adds a die to one roll, once. Other additional dice stack with it.

  - id: combat-action
    ref: [MK4-ATK-1]
    title: Combat Action
    explains: combat_action
    summary: >-
      A model attacks once with each melee weapon, or fires each ranged weapon up to its ROF. Bought
      attacks follow.

  - id: attack-rolls
    ref: [MK4-ATK-2, MK4-ATK-3, MK4-ATK-4, MK4-ATK-5]
    explains: attack_rolls
    summary: >-
      Two dice and MAT, RAT or AAT must reach DEF. All 1s miss, and all 6s hit. A hit with two dice
      alike is a critical.

  - id: engagement
    ref: [MK4-ATK-6, MK4-ATK-7]
    explains: engagement
    summary: A model in an enemy's melee range is engaged, and may shoot only at those that engage it.

  - id: area-attacks
    ref: [MK4-AOE-1, MK4-AOE-2, MK4-AOE-3]
    title: AOE attacks
    explains: area_attacks
    summary: >-
      On a hit, the nearest models within the AOE take blast damage, up to that number. On a miss in
      range the target alone does.

  - id: concealment
    summary: It is harder to hit from afar.
    effects: {if: [not melee, in concealment], fix: concealment, to: 2}

  - id: cover
    ref: [MK4-MOD-1]
    summary: It is much harder to hit from afar. Cover and concealment never add up.
    effects: {if: [not melee, in cover], fix: cover, to: 4}

  - id: elevation
    summary: A target that stands higher is harder to hit from afar.
    effects: {if: [not melee, higher], fix: elevation, to: 2}

  - id: target-in-melee
    ref: [MK4-MOD-2]
    summary: A target that is in melee is harder to hit from afar.
    effects: {if: [not melee, in melee], fix: melee_shelter, to: 4}

  - id: large-bases
    ref: [MK4-MOD-3]
    summary: Extra-large and huge bases gain nothing from terrain, height or melee.
    effects: {if: base over 50, trait: unsheltered}

  - id: obstacle
    ref: [MK4-MOD-4]
    title: Behind an obstacle
    summary: A target that an obstacle partly hides is harder to hit in melee.
    effects: {if: [melee, behind an obstacle], modify: def, by: 2}

  - id: sprays
    ref: [MK4-AOE-4]
    summary: A spray rolls against each model on its line, and ignores cover, concealment and Stealth.
    effects: {if: spray, trait: [ignores_cover, ignores_concealment, sees_hidden]}

  - id: weapon-master
    title: Weapon Master
    summary: Its damage rolls have another die.
    rule:
      effects: {modify: damage_dice, by: 1}

  - id: shield
    summary: It adds to ARM, unless its location is crippled.
    rule:
      effects: {if: [not weapon crippled, not controller lost], modify: shield, by: 2}

  - id: stealth
    ref: [MK4-ADV-6]
    summary: Ranged and arcane attacks from afar miss it.
    rule:
      effects: {if: [not melee, beyond 5], trait: hidden}
