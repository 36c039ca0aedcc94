# Spells of the Leaders on current cards.
clauses:
  - id: aegis
    summary: Enemy spells have -5 RNG against a friendly model or unit.
    basis: checked
    spell:
      cost: 2
      target: friendly unit
      rng: 6
      lasts: upkeep
      effects: {if: [arcane, hostile attack], modify: range_against, by: -5}
  - id: carnivore
    summary: >-
      A friendly model or unit of the Faction has +2 to hit in melee. The living and undead that it
      destroys in melee are removed from play, and each heals the caster D3.
    reading: "Left to the players: what another rule, such as Overtake, gives for that kill."
    basis: checked
    spell:
      cost: 2
      target: friendly unit
      rng: 6
      target_if: of the Faction
      lasts: upkeep
      effects:
        - {if: melee, modify: attack, by: 2}
        - when: model destroyed
          if: [own attack, melee, {any: [target has Living, target has Undead]}]
          do: [{remove: from play}, {aim: the caster}, {if: target damaged, heal: D3}]
  - id: forced-evolution
    title: Forced Evolution
    summary: A friendly living warbeast of the Faction has +2 DEF and +2 to melee damage.
    basis: checked
    spell:
      cost: 2
      target: friendly model
      rng: 6
      target_if: [has Warbeast, has Living, of the Faction]
      lasts: upkeep
      effects: [{modify: def, by: 2}, {if: melee, modify: damage, by: 2}]
  - id: morrows-blessing
    title: Morrow's Blessing
    summary: A friendly model or unit has magical weapons.
    basis: checked
    spell:
      cost: 1
      target: friendly unit
      rng: 6
      lasts: upkeep
      effects: {if: not power attack, grant: "Damage Type: Magical"}
  - id: occultation
    summary: A friendly model or unit of the Faction has Stealth.
    basis: checked
    spell:
      cost: 2
      target: friendly unit
      rng: 6
      target_if: of the Faction
      lasts: upkeep
      effects: {grant: Stealth}
  - id: polarity-shield
    title: Polarity Shield
    summary: A friendly model or unit of the Faction has Polarity Field.
    basis: checked
    spell:
      cost: 2
      target: friendly unit
      rng: 6
      target_if: of the Faction
      lasts: upkeep
      effects: {grant: Polarity Field}

  - id: aggravator
    summary: Friendly warbeasts of the Faction have Hyper-Aggressive within its control range.
    basis: checked
    spell:
      cost: 3
      target: self
      lasts: upkeep
      effects:
        aura: control
        only: [has Warbeast, of the Faction]
        effects: {grant: Hyper-Aggressive}
  - id: crimson-ballet
    title: Crimson Ballet
    summary: Its battlegroup has Sprint within its control range.
    basis: checked
    spell:
      cost: 2
      target: self
      lasts: upkeep
      effects: {aura: control, battlegroup_only: yes, effects: {grant: Sprint}}
  - id: invocations-of-wrath
    title: Invocations of Wrath
    summary: >-
      For the turn, friends of the Faction within its control range add a die to each attack roll
      and drop the lowest.
    basis: checked
    spell:
      cost: 3
      target: self
      lasts: turn
      effects:
        aura: control
        only: of the Faction
        effects: [{modify: attack_dice, by: 1}, {modify: attack_discards, by: 1}]
  - id: killing-ground
    title: Killing Ground
    summary: >-
      For the turn, friends of the Faction that charge from within its control range have
      Pathfinder, and its warbeasts charge or slam enemies from there without being forced.
    basis: checked
    spell:
      cost: 3
      target: self
      lasts: turn
      effects:
        - {aura: control, only: of the Faction, effects: {if: charging, grant: Pathfinder}}
        - aura: control
          battlegroup_only: yes
          only: has Warbeast
          effects: [{if: charging, trait: rushes_free}, {if: slam, trait: free_power_attack}]
  - id: shadow-pack
    title: Shadow Pack
    summary: For a round, its battlegroup has Stealth within its control range.
    basis: checked
    spell:
      cost: 2
      target: self
      lasts: round
      effects: {aura: control, battlegroup_only: yes, effects: {grant: Stealth}}
  - id: soothing-song
    title: Soothing Song
    summary: >-
      Once in an activation, the Faction's living warbeasts in control range each shed 1 fury.
    reading: When you are asked who is in range, leave out any that is to keep its fury.
    basis: checked
    spell:
      cost: 1
      target: friends in control
      target_if: [has Warbeast, has Living, of the Faction, with focus or fury]
      limit: once per activation
      do: {lose: 1}

  - id: flashing-blade
    title: Flashing Blade
    summary: With one melee weapon, it attacks every enemy in reach and in sight, all at once.
    reading: Pick one of them as the target. When you are asked who else is near, name only enemies.
    basis: checked
    spell: {cost: 1, target: self, do: {attack: melee, effects: {trait: sweeps}}}
  - id: impending-doom
    title: Impending Doom
    summary: It pulls every enemy within 5" straight toward it, for 5".
    reading: Its player moves them in any order.
    basis: checked
    spell:
      cost: 2
      target: self
      do: [{within: 5, who: enemies}, {pull: until it stops, at_most: 5}]

  - id: crippling-grasp
    title: Crippling Grasp
    summary: An enemy model or unit has -2 SPD, DEF, ARM and melee damage.
    basis: checked
    spell:
      cost: 3
      target: enemy unit
      rng: 8
      lasts: upkeep
      effects:
        - {modify: spd, by: -2}
        - {modify: def, by: -2}
        - {modify: arm, by: -2}
        - {if: melee, modify: damage, by: -2}
  - id: gallows
    summary: It may pull an enemy that it hits D6" straight toward where the spell came from.
    reading: "Left to the players: if it is channelled, the pull is toward the arc node."
    basis: checked
    spell:
      cost: 3
      target: enemy model
      rng: 10
      pow: 13
      attack:
        when: attack
        if: [hit, hostile attack]
        optional: yes
        do: {pull: until it stops, at_most: D6}
  - id: obliteration
    summary: A critical hit knocks down its target and those in its blast.
    basis: checked
    spell:
      cost: 4
      target: enemy model
      rng: 10
      pow: 15
      aoe: 3
      blast: 8
      attack:
        - {when: critical hit, do: {give: Knocked Down}}
        - {when: blast, if: critical, do: {give: Knocked Down}}
  - id: tempest
    summary: A direct hit knocks down its target and those in its blast.
    basis: checked
    spell:
      cost: 4
      target: enemy model
      rng: 8
      pow: 12
      aoe: 3
      blast: 12
      attack:
        - {when: direct hit, do: {give: Knocked Down}}
        - {when: blast, if: hit, do: {give: Knocked Down}}
