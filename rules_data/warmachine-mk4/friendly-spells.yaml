# Spells from real cards that are cast on a friend, on the caster, or over its control range.
clauses:
  - id: vanish
    summary: Once in an activation, the caster is placed within 3".
    basis: checked
    spell: {cost: 1, target: self, limit: once per activation, do: {place: 3}}
  - id: telekinesis
    summary: A friend is placed within 2". It can't be placed so twice in a turn.
    basis: checked
    spell:
      cost: 2
      target: friendly model
      rng: 6
      target_if: not has Placed by Telekinesis
      do: [{place: 2}, {give: Placed by Telekinesis, until: turn}]
  - id: placed-by-telekinesis
    title: Placed by Telekinesis
    summary: Telekinesis can't place it again in this turn.
    basis: checked
    needs: telekinesis
    rule: {effects: []}
  - id: revive
    summary: >-
      A friendly trooper's unit gets a destroyed grunt back, with one box. It neither moves nor acts
      in this turn.
    reading: 'Left to the players: placing it within 2" of the target.'
    basis: checked
    spell: {cost: 2, target: friendly model, rng: 8, target_if: missing a grunt, do: {revive: 1}}
  - id: psycho-surgery
    title: Psycho Surgery
    summary: Once in an activation, each of the caster's battlegroup in control range heals D3+1.
    reading: Each model rolls for itself.
    basis: checked
    spell:
      cost: 2
      target: battlegroup in control
      limit: once per activation
      do: {if: target damaged, heal: D3+1}

  - id: ghost-walk
    title: Ghost Walk
    summary: A friendly model or unit of the Faction is Ghostly for the turn.
    basis: checked
    spell:
      cost: 2
      target: friendly unit
      rng: 6
      target_if: of the Faction
      lasts: turn
      effects: {grant: Ghostly}
  - id: deadeye
    summary: A friend of the Faction adds a die to its next ranged attack roll in this turn.
    reading: >-
      Its next shot uses it up, even one that needs no roll. Left to the players: taking the die
      from a spray's later rolls.
    basis: checked
    spell:
      cost: 1
      target: friendly model
      rng: 6
      target_if: of the Faction
      lasts: turn
      effects:
        - {if: ranged, modify: attack_dice, by: 1}
        - {if: ranged, when: attack, do: {end: Deadeye, whom: self}}
  - id: storm-rager
    title: Storm Rager
    summary: >-
      A friendly warrior of the Faction has +2 MAT, +2 ARM and +2 to melee damage. No combined
      attack can target it.
    basis: checked
    spell:
      cost: 2
      target: friendly model
      rng: 6
      only: Warrior
      target_if: of the Faction
      lasts: upkeep
      effects:
        - {modify: mat, by: 2}
        - {modify: arm, by: 2}
        - {if: melee, modify: damage, by: 2}
        - {if: combined, trait: cannot_be_attacked}
  - id: ignite
    summary: In melee, a friendly model or unit of the Faction has +2 to damage, and Critical Fire.
    basis: checked
    spell:
      cost: 2
      target: friendly unit
      rng: 6
      target_if: of the Faction
      lasts: upkeep
      effects: [{if: melee, modify: damage, by: 2}, {if: melee, grant: Critical Fire}]
  - id: silence-of-death
    title: Silence of Death
    summary: A friendly model or unit of the Faction has +2 to melee damage, and Take Down.
    basis: checked
    spell:
      cost: 2
      target: friendly unit
      rng: 6
      target_if: of the Faction
      lasts: upkeep
      effects: [{if: melee, modify: damage, by: 2}, {if: melee, grant: Take Down}]
  - id: hellwrought
    summary: One of the caster's Cohorts has +2 ARM and Retaliation.
    basis: checked
    spell:
      cost: 2
      target: friendly model
      rng: 6
      only: Cohort
      battlegroup_only: yes
      lasts: upkeep
      effects: [{modify: arm, by: 2}, {grant: Retaliation}]
  - id: rapport
    summary: >-
      One of the caster's Cohorts uses the caster's MAT and RAT where those are better. Control
      range is doubled for it.
    reading: >-
      The stats are compared as it is cast: if you are asked for a RAT that a card lacks, give 0.
      Left to the players: any later change in the caster's stats.
    basis: checked
    spell:
      cost: 2
      target: friendly model
      rng: 6
      only: Cohort
      battlegroup_only: yes
      lasts: upkeep
      do:
        - {count: Rapport MAT, reset: yes, by: 0}
        - {count: Rapport RAT, reset: yes, by: 0}
        - {count: Rapport MAT, by: mat + -target mat}
        - {count: Rapport RAT, by: rat + -target rat}
      effects:
        - {modify: mat, by: number of Rapport MAT}
        - {modify: rat, by: number of Rapport RAT}
        - {trait: doubles_control_range}
  - id: rapport-mat
    title: Rapport MAT
    summary: How much better the MAT of Rapport's caster is.
    basis: checked
    needs: rapport
    counter: {cap: 20, quiet: yes}
  - id: rapport-rat
    title: Rapport RAT
    summary: How much better the RAT of Rapport's caster is.
    basis: checked
    needs: rapport
    counter: {cap: 20, quiet: yes}
  - id: death-ward
    title: Death Ward
    summary: >-
      A friendly model or unit of the Faction has +2 ARM. If it is a warjack, its own player picks
      the column that takes damage.
    basis: checked
    spell:
      cost: 2
      target: friendly unit
      rng: 6
      target_if: of the Faction
      lasts: upkeep
      effects: [{modify: arm, by: 2}, {if: has Warjack, trait: picks_own_column}]
  - id: hollow
    summary: >-
      A friendly unit of the Faction has +2 ARM. In each turn, the first of it that an enemy attack
      disables is destroyed, and a Void Spirit takes its place.
    reading: "Left to the players: that exchange, which allows no Tough roll."
    basis: checked
    spell:
      cost: 2
      target: friendly unit
      rng: 6
      target_if: [of the Faction, unit has Trooper]
      lasts: upkeep
      effects:
        - {modify: arm, by: 2}
        - when: disabled
          if: hostile attack
          do: {remind: "Hollow swaps it for a Void Spirit, unless it has done so in this turn"}
  - id: grave-wind
    title: Grave Wind
    summary: A friend of the Faction has +2 DEF and Poltergeist.
    basis: checked
    spell:
      cost: 2
      target: friendly model
      rng: 6
      target_if: of the Faction
      lasts: upkeep
      effects: [{modify: def, by: 2}, {grant: Poltergeist}]
  - id: cloak-of-ash
    title: Cloak of Ash
    summary: A friendly model or unit of the Faction has Ashen Veil.
    basis: checked
    spell:
      cost: 2
      target: friendly unit
      rng: 6
      target_if: of the Faction
      lasts: upkeep
      effects: {grant: Ashen Veil}
  - id: scavengers-blessing
    title: Scavenger's Blessing
    summary: A friendly model or unit has Pathfinder and Prowl.
    basis: checked
    spell:
      cost: 2
      target: friendly unit
      rng: 6
      lasts: upkeep
      effects: {grant: [Pathfinder, Prowl]}
  - id: banishing-ward
    title: Banishing Ward
    summary: >-
      It rids a friendly model or unit of the enemy's upkeep spells and animi, and no enemy spell or
      animus can target them.
    reading: "Left to the players: an enemy spell that makes no attack roll."
    basis: checked
    spell:
      cost: 2
      target: friendly unit
      rng: 6
      lasts: upkeep
      do: {dispel: enemy}
      effects: {if: [arcane, hostile attack], trait: cannot_be_attacked}
  - id: vision
    summary: A friend of the Faction may be spared the damage roll of one direct hit, which ends it.
    basis: checked
    spell:
      cost: 2
      target: friendly model
      rng: 6
      target_if: of the Faction
      lasts: upkeep
      effects:
        when: hit
        optional: yes
        do:
          - {end: Vision, whom: self}
          - {effects: {trait: unharmed}, until: attack, whom: self}

  - id: dash
    summary: >-
      For the turn, the caster has +1 SPD. So have friendly warriors of the Faction that activate in
      its control range.
    reading: When you are asked who is in range, go by where they began their activation.
    basis: checked
    spell:
      cost: 2
      target: self
      lasts: turn
      effects:
        - {modify: spd, by: 1}
        - aura: control
          who: other friends
          only: [has Warrior, of the Faction, in its activation]
          effects: {modify: spd, by: 1}
  - id: deflection
    summary: >-
      For a round, friends of the Faction have +2 DEF against shots and spells while they are in the
      caster's control range.
    basis: checked
    spell:
      cost: 3
      target: self
      lasts: round
      effects:
        aura: control
        only: of the Faction
        effects: {if: {any: [ranged, arcane]}, modify: def, by: 2}
  - id: host-of-shadows
    title: Host of Shadows
    summary: For the turn, the caster's battlegroup is Ghostly while in its control range.
    basis: checked
    spell:
      cost: 2
      target: self
      lasts: turn
      effects: {aura: control, battlegroup_only: yes, effects: {grant: Ghostly}}
  - id: mage-sight
    title: Mage Sight
    summary: The caster's battlegroup has Eyeless Sight while in its control range.
    basis: checked
    spell:
      cost: 2
      target: self
      lasts: upkeep
      effects: {aura: control, battlegroup_only: yes, effects: {grant: Eyeless Sight}}
  - id: shadowmancer
    summary: >-
      For a round, the caster's battlegroup has Stealth and Dark Shroud while in its control range.
    reading: >-
      Dark Shroud goes to those that are named as it is cast, so name any that will come into range.
      A Cohort lacks it while it is marked as out of control range.
    basis: checked
    spell:
      cost: 3
      target: battlegroup in control
      lasts: round
      effects: {if: {any: [has Warcaster, has Warlock, in control range]}, grant: Dark Shroud}
      caster_effects: {aura: control, battlegroup_only: yes, effects: {grant: Stealth}}
  - id: lamentation
    summary: >-
      Enemies in the caster's control range pay twice a spell's COST. The enemy also pays double to
      upkeep a spell that is on any model there.
    basis: checked
    spell:
      cost: 3
      target: self
      lasts: upkeep
      effects:
        - aura: control
          who: enemies
          effects: [{trait: pays_double}, {if: in its own turn, fix: upkeep, to: 2}]
        - aura: control
          effects: {if: not in its own turn, fix: upkeep, to: 2}
  - id: arcane-might
    title: Arcane Might
    summary: >-
      In the caster's control range, the Faction's warriors may boost their melee rolls with its
      focus or fury as they activate. Leaders may not.
    reading: "Left to the players: the whole spell, if its caster is no Leader."
    basis: checked
    spell:
      cost: 2
      target: self
      lasts: upkeep
      effects:
        aura: control
        if: [has Leader, with focus or fury]
        only: [has Warrior, not has Leader, of the Faction, in its activation]
        effects: {if: melee, grant: Borrowed Might}
  - id: borrowed-might
    title: Borrowed Might
    summary: A focus or a fury from the caster of Arcane Might boosts one of its melee rolls.
    basis: checked
    needs: arcane-might
    rule:
      ability: {timing: [attack boost, damage boost], do: [{aim: its Leader}, {lose: 1}]}
  - id: warpath
    summary: >-
      When a friend of the Faction in control range destroys an enemy with a blow or a shot in its
      activation, one of the caster's Cohorts in control range may advance 3". None does so twice in
      a turn.
    reading: "Left to the players: picking no Cohort of another battlegroup."
    basis: checked
    spell:
      cost: 3
      target: self
      lasts: upkeep
      effects:
        aura: control
        only: [of the Faction, in its activation]
        effects:
          when: attack
          if: [destroyed an enemy, not arcane]
          do:
            - {pick: model, who: friends, only: [in control range, not has Moved by Warpath]}
            - {advance: 3}
            - {give: Moved by Warpath, until: turn}
  - id: moved-by-warpath
    title: Moved by Warpath
    summary: Warpath can't move it again in this turn.
    basis: checked
    needs: warpath
    rule: {effects: []}
  - id: synergy
    summary: >-
      In control range, each of the caster's battlegroup has +1 to hit and to damage in melee for
      every other that has hit an enemy in melee there in this turn, up to +3.
    reading: >-
      Hits are counted from its casting on, in its own side's turn. Left to the players: any in the
      opponent's turn.
    basis: checked
    spell:
      cost: 2
      target: self
      lasts: upkeep
      do: {count: Synergy hit, reset: yes, by: 0}
      effects:
        - {when: maintenance, do: {count: Synergy hit, reset: yes, by: 0}}
        - aura: control
          battlegroup_only: yes
          only: in its own turn
          effects:
            - when: attack
              if: [melee, hit, hostile attack, not has Counted for Synergy]
              do:
                - {count: Synergy hit, whom: self}
                - {give: Counted for Synergy, until: turn, whom: self}
            - {if: [melee, holds 1 Synergy hit], modify: attack, by: number of Synergy hit}
            - {if: [melee, holds 1 Synergy hit], modify: damage, by: number of Synergy hit}
            # Its own hit doesn't count, and nor does a fourth.
            - if:
                - melee
                - holds 1 Synergy hit
                - {any: [has Counted for Synergy, holds 4 Synergy hit]}
              modify: attack
              by: -1
            - if:
                - melee
                - holds 1 Synergy hit
                - {any: [has Counted for Synergy, holds 4 Synergy hit]}
              modify: damage
              by: -1
  - id: synergy-hit
    title: Synergy hit
    summary: How many of the battlegroup have hit in melee in this turn.
    basis: checked
    needs: synergy
    counter: {cap: 4, held_by: side, quiet: yes}
  - id: counted-for-synergy
    title: Counted for Synergy
    summary: It has added to Synergy in this turn, and adds no more.
    basis: checked
    needs: synergy
    rule: {effects: []}
