# Spells from real cards that are cast at an enemy, and have to hit.
clauses:
  - id: force-strike
    title: Force Strike
    summary: Its critical hit knocks the target down.
    basis: checked
    spell: {cost: 2, target: enemy model, rng: 8, pow: 12, qualities: Critical Knockdown}
  - id: hellfire
    summary: It allows no Tough roll, and whatever it boxes is removed from play.
    basis: checked
    spell:
      cost: 3
      target: enemy model
      rng: 10
      pow: 14
      attack: [{trait: ignores_tough}, {when: box, do: {remove: from play}}]
  - id: disintegration
    summary: Its target has -2 ARM for a round. Whatever it boxes is removed from play.
    reading: The penalty comes with the hit, so it counts for the spell's own damage roll.
    basis: checked
    spell:
      cost: 3
      target: enemy model
      rng: 10
      pow: 13
      attack: {when: box, do: {remove: from play}}
      lasts: round
      effects: {modify: arm, by: -2}
  - id: bleed
    summary: Its caster heals D3 if it damages a living enemy.
    basis: checked
    spell:
      cost: 2
      target: enemy model
      rng: 8
      pow: 10
      attack:
        when: damage
        if: [damaged, hostile attack, target has Living]
        do: {heal: D3, whom: self}
  - id: excarnate
    summary: >-
      A living enemy warrior that it boxes is removed from play. A small-based undead unit of the
      Faction in control range may then gain a grunt, which does nothing in this turn.
    reading: >-
      The new grunt takes the place of a destroyed one, and has one box. Left to the players:
      placing it within 1" of its unit, any further boxes, and a grunt for a unit that has none
      destroyed.
    basis: checked
    spell:
      cost: 3
      target: enemy model
      rng: 10
      pow: 13
      attack:
        when: box
        if: [hostile attack, target has Living, target has Warrior]
        do:
          - {remove: from play}
          - pick: unit
            who: friends
            within: control
            only: [missing a grunt, has Undead, of the Faction, not base over 30]
          - {revive: 1}
  - id: first-blood
    title: First Blood
    summary: >-
      If it damages an enemy, one of the caster's battlegroup in control range may make a full
      advance toward that enemy. No model does so twice in a turn.
    reading: >-
      Left to the players: the direction of the advance, and picking no model of another
      battlegroup.
    basis: checked
    spell:
      cost: 2
      target: enemy model
      rng: 10
      pow: 10
      attack:
        when: damage
        if: hostile attack
        do:
          - pick: model
            who: friends
            within: control
            only:
              - {any: [has Warcaster, has Warlock, in control range]}
              - not has Moved by First Blood
          - {advance: target spd}
          - {give: Moved by First Blood, until: turn}
  - id: moved-by-first-blood
    title: Moved by First Blood
    summary: First Blood can't move it again in this turn.
    basis: checked
    needs: first-blood
    rule: {effects: []}

  - id: stranglehold
    summary: A model that it damages gives up its move or its action when it next activates.
    basis: checked
    spell:
      cost: 3
      target: enemy model
      rng: 10
      pow: 13
      attack:
        when: damage
        do:
          until: removed
          effects:
            when: activation start
            do:
              - choose:
                  - {label: Forfeit its movement, do: {forfeit: movement}}
                  - {label: Forfeit its action, do: {forfeit: action}}
              - {end: Stranglehold}
  - id: deadweight
    summary: >-
      If it destroys a living or undead enemy, pick another enemy within 2" of that one. It gives up
      its move or its action when it next activates.
    reading: 'Left to the players: seeing that the pick is within 2".'
    basis: checked
    spell:
      cost: 2
      target: enemy model
      rng: 8
      pow: 12
      attack:
        when: kill
        if: {any: [target has Living, target has Undead]}
        do:
          - {pick: model, who: enemies}
          - until: removed
            effects:
              when: activation start
              do:
                - choose:
                    - {label: Forfeit its movement, do: {forfeit: movement}}
                    - {label: Forfeit its action, do: {forfeit: action}}
                - {end: Deadweight}
  - id: sunder-spirit
    title: Sunder Spirit
    summary: If it damages an enemy warbeast, that beast can't cast its animus for a round.
    reading: >-
      The beast casts no other spell either. Left to the players: keeping its warlock
      from that animus.
    basis: checked
    spell:
      cost: 2
      target: enemy model
      rng: 10
      pow: 12
      attack:
        when: damage
        if: [hostile attack, target has Warbeast]
        do: {effects: {trait: cannot_cast}, until: round}

  - id: scourge
    summary: If it hits directly, it knocks down its target and all that its blast hits.
    basis: checked
    spell:
      cost: 4
      target: enemy model
      rng: 8
      aoe: 2
      pow: 13
      blast: 7
      do: {give: Knocked Down}
      attack: {when: blast, if: hit, do: {give: Knocked Down}}
  - id: hex-blast
    title: Hex Blast
    summary: A direct hit ends the enemy's upkeep spells and animi on that model or its unit.
    basis: checked
    spell: {cost: 3, target: enemy model, rng: 10, aoe: 2, pow: 13, blast: 8, do: {dispel: enemy}}
  - id: eruption
    summary: >-
      Its damage is fire. A hit leaves a cloud on the target for a round: a model that enters it or
      ends its activation there catches fire, unless it resists fire.
    reading: "Left to the players: the cloud. Use /adjust for a model that it sets on fire."
    basis: checked
    spell:
      cost: 3
      target: enemy model
      rng: 8
      aoe: 2
      pow: 14
      blast: 8
      qualities: "Damage Type: Fire"
  - id: annihilation
    summary: >-
      Whatever it destroys is removed from play and leaves no corpse. The caster takes the soul of
      each living enemy among them, ahead of any other collector.
    reading: "Left to the players: any limit that the caster's card sets on its souls."
    basis: checked
    spell:
      cost: 4
      target: enemy model
      rng: 10
      aoe: 2
      pow: 10
      blast: 10
      attack:
        - when: model destroyed
          if:
            - own attack
            - hostile attack
            - target has Living
            - target has Soul
            - not target has Warded Soul
          do: [{collect: Soul token, first: yes}, {remove: from play}]
        - when: model destroyed
          if:
            - own attack
            - any:
                - friendly attack
                - not target has Living
                - not target has Soul
                - target has Warded Soul
          do: {remove: from play}

  - id: parasite
    summary: An enemy model or unit has -3 ARM, and the caster has +1 ARM.
    basis: checked
    spell:
      cost: 3
      target: enemy unit
      rng: 8
      lasts: upkeep
      effects: {modify: arm, by: -3}
      caster_effects: {modify: arm, by: 1}
  - id: mortality
    summary: For a round, an enemy model or unit has -2 DEF, -2 ARM and no Tough, and can't heal.
    basis: checked
    spell:
      cost: 3
      target: enemy unit
      rng: 10
      lasts: round
      effects:
        - {modify: def, by: -2}
        - {modify: arm, by: -2}
        - {cancel: Tough}
        - {grant: Past Healing}
        - {if: has Past Healing, trait: cannot_heal}
  - id: black-spot
    title: Black Spot
    summary: >-
      Enemy warriors have -2 DEF. A friend of the Faction that destroys any of them with a basic
      attack of its Combat Action may attack once more, and that attack earns no other.
    reading: The further attack is a basic one.
    basis: checked
    spell:
      cost: 3
      target: enemy unit
      rng: 8
      only: Warrior
      lasts: upkeep
      effects:
        - {modify: def, by: -2}
        - when: destroyed
          if: [hostile attack, basic attack, in its Combat Action, enemy of the Faction]
          do: [{aim: the other party}, {give: Black Spot Attack, until: activation}]
  - id: black-spot-attack
    title: Black Spot Attack
    summary: Once the attack in hand is over, it may make one more.
    basis: checked
    needs: black-spot
    rule:
      effects:
        when: attack
        do: [{end: Black Spot Attack, whom: self}, {attack: melee or ranged, whom: self}]
  - id: pursuit
    summary: >-
      When an enemy model or unit advances in its activation, one of the caster's battlegroup in
      control range may make a full advance.
    reading: >-
      It is offered after that enemy's /move, or else before its first attack. Left to the players:
      picking nobody if it has not advanced, and no model of another battlegroup.
    basis: checked
    spell:
      cost: 2
      target: enemy unit
      rng: 10
      lasts: upkeep
      effects: {grant: Pursued}
      caster_effects:
        when: model moved
        who: enemies
        if: [target has Pursued, target in its activation]
        do:
          - pick: model
            who: friends
            within: control
            only: {any: [has Warcaster, has Warlock, in control range]}
          - {advance: target spd}
  - id: pursued
    summary: Pursuit is on it, so its advance lets an enemy move.
    basis: checked
    needs: pursuit
    rule: {effects: []}
