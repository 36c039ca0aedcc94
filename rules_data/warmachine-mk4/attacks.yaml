clauses:
  - id: boosts
    ref: [MK4-DICE-2, MK4-DICE-3]
    explains: boosts
    summary: A boost adds a die to one roll, once. Other additional dice stack with it.

  - id: combat-action
    ref: [MK4-ATK-1]
    title: Combat Action
    explains: combat_action
    summary: >-
      A model attacks once with each melee weapon, or fires each ranged weapon up to its ROF. Bought
      attacks follow.

  - id: free-attacks
    summary: A model pays for no boost of an attack that a rule lets it make outside its activation.
    basis: checked
    effects: {if: [free attack, not in its activation], trait: cannot_buy_boosts}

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

  - id: line-of-sight
    ref: [MK4-LOS-1, MK4-LOS-2, MK4-LOS-3, MK4-LOS-4]
    kind: reminder
    shown_at: targeting
    shown_once: true
    summary: >-
      A target must be in sight. Terrain blocks by its height, and so does another unit's standing
      base that is as large as the target's. Clouds block lines across them, and forests all but 3".

  - id: spray-line
    kind: reminder
    shown_at: spray
    shown_once: true
    summary: Lay the spray's full length from the attacker through the centre of its target.

  - id: concealment
    ref: [MK4-TER-2]
    summary: A target in a forest or a cloud, or behind a hedge, is harder to hit from afar.
    effects: {if: [not melee, in concealment], fix: concealment, to: 2}

  - id: cover
    ref: [MK4-MOD-1]
    summary: A target in rubble or behind a wall is much harder to hit. Concealment adds nothing.
    effects: {if: [not melee, in cover], fix: cover, to: 4}

  - id: trench
    summary: A model in a trench has cover, and resists blast damage.
    effects:
      - {if: [not melee, in a trench], fix: cover, to: 4}
      - {if: [blast damage, not base over 50, in a trench], trait: resists}

  - id: elevation
    ref: [MK4-TER-5]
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
