# Buildings: their capacity, their profiles, what harms them, and their collapse.
clauses:
  - id: garrisons-have-hard-cover
    ref: [W85-42-e]
    kind: restated
    summary: A garrison has hard cover.

  - id: building-capacity
    ref: [W85-127-a, W85-127-b]
    summary: >-
      Each storey holds ten infantry or war beasts, or three monstrous models or swarm bases. A larger
      unit can't enter.
    reading: Characters count towards it.
    effects:
      - {if: has Infantry, fix: per_storey, to: 10}
      - {if: has War Beast, fix: per_storey, to: 10}
      - {if: has Monstrous Infantry, fix: per_storey, to: 3}
      - {if: has Monstrous Beast, fix: per_storey, to: 3}
      - {if: has Swarm, fix: per_storey, to: 3}

  - id: garrison-set-aside
    ref: [W85-127-c]
    kind: reminder
    shown_at: garrison
    shown_once: true
    summary: Set the garrison aside in its formation, for working out what befalls it.

  - id: miscasts-indoors
    ref: [W85-128-a]
    summary: The template of a garrison's miscast is laid over its formation.
    set: {miscasts_hit_formation: true}

  - id: small-templates-on-a-garrison
    ref: [W85-128-b, W85-128-g]
    kind: restated
    summary: >-
      A small template, a cannonball or a stone gives a garrison D6 hits or tests. A stone has its
      higher Strength only if the hole is on the building.

  - id: large-templates-on-a-garrison
    ref: [W85-128-c, W85-128-i]
    summary: A large template gives a garrison 2D6 hits or tests.
    set: {garrison_hits_large: 2D6}

  - id: flames-on-a-garrison
    ref: [W85-131-c]
    summary: A fire thrower or a Breath Weapon gives a garrison 2D6 hits.
    set: {garrison_hits_flame: 2D6}

  - id: spells-spare-buildings
    ref: [W85-128-d]
    kind: restated
    summary: A spell doesn't harm a building, unless it says so or sets wood alight.

  - id: demolition
    ref: [W85-128-e, W85-128-h]
    summary: A cannonball, or the centre of a stone, hits the building as well as its garrison.
    reading: The original calls this the only way to harm one, and then adds monsters and fire.
    effects: {if: under demolition, cancel: Indestructible}

  - id: easy-to-hit
    ref: [W85-128-f]
    title: A building is easy to hit
    summary: A shot at a building has +1 to hit, and takes no penalties.
    reading: Ordinary missiles at the garrison still face hard cover.
    effects:
      - {if: has Building, trait: easy_mark}
      - {if: [has Building, shooting], modify: enemy_hit, by: 1}

  - id: assaults-go-on
    ref: [W85-128-j]
    summary: Assaulters stay engaged, and assault again in the garrison's turn.
    set: {assaults_go_on: true}

  - id: after-an-assault
    ref: [W85-130-a, W85-130-b, W85-130-c]
    summary: >-
      When a garrison flees, infantry and beasts may occupy, reform or pursue, and cavalry may reform or
      pursue. Anything else only holds and reforms.
    reading: It takes no test to let the garrison go.
    effects:
      - {if: has Infantry, trait: pursues_garrisons}
      - {if: has Monstrous Infantry, trait: pursues_garrisons}
      - {if: has War Beast, trait: pursues_garrisons}
      - {if: has Monstrous Beast, trait: pursues_garrisons}
      - {if: has Cavalry, trait: pursues_garrisons}
      - {if: has Monstrous Cavalry, trait: pursues_garrisons}

  - id: monsters-against-buildings
    ref: [W85-131-a, W85-106-f]
    needs: demolition
    summary: >-
      A monster that is a Large Target may spend its attacks on a building, and hits automatically. Its
      rider can't harm one.
    reading: It does so in Close Combat, before its round, and the whole model then strikes no blow.
    effects: {if: [has Monster, has Large Target, not mounted], trait: batters_buildings}

  - id: giant
    ref: [W85-131-b]
    summary: A Giant jumps up and down on a building, for 2D6 automatic hits at +1 Strength.
    reading: Its other special attacks are for the players to apply.
    rule:
      effects:
        - {fix: blows_on_buildings, to: 2D6}
        - {modify: strength_on_buildings, by: 1}

  - id: burning-timber
    ref: [W85-131-g]
    summary: Any Flaming hit can harm a wooden building, and its wounds are doubled.
    effects: {if: [has Flammable, enemy has Flaming Attacks], cancel: Indestructible}

  - id: fire-takes-hold
    ref: [W85-131-d]
    summary: A Flaming fire thrower or Breath Weapon takes D6 wounds from a wooden building at once.
    reading: These wounds are not doubled.
    set: {building_fire_wounds: D6}

  - id: shack
    ref: [W85-131-e]
    summary: A hut or a shed.
    building: {toughness: 5, wounds: 5, rules: Flammable}

  - id: wooden-building
    ref: [W85-131-e]
    summary: A house or a barn of timber.
    building: {toughness: 8, wounds: 8, rules: Flammable}

  - id: wooden-wall
    ref: [W85-131-e]
    summary: A section of a timber castle's wall.
    building: {toughness: 9, wounds: 11, rules: Flammable}

  - id: wooden-tower
    ref: [W85-131-e]
    summary: A timber castle's tower.
    building: {toughness: 9, wounds: 14, rules: Flammable}

  - id: stone-building
    ref: [W85-131-f]
    summary: A solid house of stone.
    building: {toughness: 10, wounds: 10}

  - id: stone-wall
    ref: [W85-131-f]
    summary: A section of a stone castle's wall.
    building: {toughness: 10, wounds: 12}

  - id: stone-tower
    ref: [W85-131-f]
    summary: A stone castle's tower.
    building: {toughness: 10, wounds: 15}

  - id: collapse
    ref: [W85-131-h, W85-131-k, W85-131-l, W85-131-m, W85-131-n]
    summary: >-
      A building with no Wounds left becomes ruins, which are dangerous terrain. Its garrison rolls a
      die. On 1-2 each model takes a Strength 5 hit, and on 3-4 each that fails an Initiative test. A 5
      is 2D6 hits at Strength 4, and a 6 is D6.
    reading: The survivors stand in the ruins, and only then test for Panic.
    set:
      collapse_table:
        - {up_to: 2, strength: 5}
        - {up_to: 4, strength: 5, dodged: true}
        - {up_to: 5, hits: 2D6, strength: 4}
        - {up_to: 6, hits: D6, strength: 4}

  - id: collapse-spreads
    ref: [W85-131-i, W85-131-j]
    summary: >-
      Within 6" of a collapse, buildings of the same group take D6 hits at Strength 9, and may fall in
      turn. Other features that can be damaged take D3 at Strength 6.
    reading: Obstacles have no profile in the original, so only features that were added can be hit.
    set:
      collapse_range: 6
      collapse_on_group: {hits: D6, strength: 9}
      collapse_on_features: {hits: D3, strength: 6}
