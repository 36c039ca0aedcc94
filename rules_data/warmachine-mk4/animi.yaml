# The animi of real warbeasts. A warlock casts them too, and is then the caster.
clauses:
  - id: repulsion
    summary: Every enemy within 2" of the caster is pushed 3" straight back.
    reading: "Left to the players: the order of the pushes."
    basis: checked
    spell: {cost: 2, target: self, do: [{within: 2, who: enemies}, {push: 3}]}
  - id: spirit-blade
    title: Spirit Blade
    summary: It rids a friendly model or unit of the Faction of the enemy's upkeep spells and animi.
    basis: checked
    spell: {cost: 2, target: friendly unit, rng: 6, target_if: of the Faction, do: {dispel: enemy}}

  - id: rush
    summary: A friendly warbeast of the Faction has +2 SPD and Pathfinder for the turn.
    basis: checked
    spell:
      cost: 2
      target: friendly model
      rng: 6
      only: Warbeast
      target_if: of the Faction
      lasts: turn
      effects: [{modify: spd, by: 2}, {grant: Pathfinder}]
  - id: lurker
    summary: The caster has Pathfinder and Bushwhack for the turn.
    basis: checked
    spell: {cost: 1, target: self, lasts: turn, effects: {grant: [Pathfinder, Bushwhack]}}
  - id: lightning-strike
    title: Lightning Strike
    summary: The caster has Sprint for the turn.
    basis: checked
    spell: {cost: 1, target: self, lasts: turn, effects: {grant: Sprint}}
  - id: fate-walker
    title: Fate Walker
    summary: The caster has Reposition, of 5", for this activation.
    basis: checked
    spell: {cost: 2, target: self, lasts: activation, effects: {grant: Reposition (5)}}
  - id: irresistible-force
    title: Irresistible Force
    summary: The caster has Bulldoze for the turn.
    basis: checked
    spell: {cost: 1, target: self, lasts: turn, effects: {grant: Bulldoze}}

  - id: far-strike
    title: Far Strike
    summary: The caster's guns have Snipe for the turn.
    basis: checked
    spell: {cost: 1, target: self, lasts: turn, effects: {if: ranged, grant: Snipe}}
  - id: prescience
    summary: A friend of the Faction has Future Sight for the turn.
    basis: checked
    spell:
      cost: 1
      target: friendly model
      rng: 6
      target_if: of the Faction
      lasts: turn
      effects: {grant: Future Sight}
  - id: acidic-touch
    title: Acidic Touch
    summary: For a round, the caster resists corrosion, and what its melee weapons hit corrodes.
    basis: checked
    spell:
      cost: 1
      target: self
      lasts: round
      effects:
        - {grant: "Resistance: Corrosion"}
        - {if: [melee, not power attack], grant: "Continuous Effect: Corrosion"}

  - id: counterblast
    summary: >-
      Once, within a round, the caster may strike or shoot at an enemy that ends an advance or is
      placed within 5" of it.
    reading: >-
      It is offered after an enemy's move, or else before its first attack: decline if it has stayed
      put. Left to the players: an enemy that a rule moves there.
    basis: checked
    spell:
      cost: 1
      target: self
      lasts: round
      effects:
        when: model moved
        who: enemies
        within: 5
        do: {attack: melee or ranged, back: yes, whom: self, then: {end: Counterblast}}
  - id: ornery
    summary: The caster has Retaliatory Strike for a round.
    basis: checked
    spell: {cost: 1, target: self, lasts: round, effects: {grant: Retaliatory Strike}}
  - id: spiny-growth
    title: Spiny Growth
    summary: >-
      For a round, the caster has +2 ARM. If it survives a melee hit from a model that is no
      warrior, that model takes D3 damage.
    basis: checked
    spell:
      cost: 1
      target: self
      lasts: round
      effects:
        - {modify: arm, by: 2}
        - {when: attacked, if: [melee, hit, not enemy has Warrior], do: {damage: D3}}
  - id: indomitable
    summary: The caster has Unyielding for a round.
    basis: checked
    spell: {cost: 1, target: self, lasts: round, effects: {grant: Unyielding}}
  - id: safeguard
    summary: >-
      For a round, the caster is never knocked down or stationary, and takes no collateral damage. A
      slam moves it 3" less.
    reading: "Left to the players: the shorter slam, and undoing collateral damage with /adjust."
    basis: checked
    spell: {cost: 1, target: self, lasts: round, effects: {immune: [Knocked Down, Stationary]}}
  - id: scuttler
    summary: The caster digs in, until it moves, is placed or is engaged.
    basis: checked
    spell: {cost: 1, target: self, do: {give: Dug In}}
  - id: force-aura
    title: Force Aura
    summary: >-
      For a round, friends of the Faction have +2 DEF and +2 ARM against shots while they are within
      3" of the caster.
    basis: checked
    spell:
      cost: 2
      target: self
      lasts: round
      effects:
        aura: 3
        only: of the Faction
        effects: [{if: ranged, modify: def, by: 2}, {if: ranged, modify: arm, by: 2}]
  - id: sand-storm
    title: Sand Storm
    summary: For a round, a shot at a friend within 5" of the caster has -3 RNG.
    basis: checked
    spell:
      cost: 2
      target: self
      lasts: round
      effects: {aura: 5, effects: {if: ranged, modify: range_against, by: -3}}
