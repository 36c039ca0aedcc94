# Rules of weapons that do something to a model that they hit, damage or fell, or to their bearer.
clauses:
  - id: blood-shadow
    title: Blood Shadow
    summary: After it boxes a living or undead model, its bearer may be Incorporeal for a round.
    reading: A later attack makes it solid again, unless that attack boxes such a model too.
    basis: checked
    rule:
      # It waits for the attack's end, or else that very attack would make it solid.
      effects:
        - when: box
          if: {any: [target has Living, target has Undead]}
          do: [{count: Blood drawn, whom: self}, {end: Blood Shadow, whom: self}]
        - when: attack
          if: holds 1 Blood drawn
          optional: yes
          do:
            - {end: Corporeal, whom: self}
            - {effects: {grant: Incorporeal}, until: round, whom: self}
        - {when: attack, if: holds 1 Blood drawn, do: {count: Blood drawn, by: -1, whom: self}}
  - id: blood-drawn
    title: Blood drawn
    summary: Marks a model whose attack in hand has earned it Blood Shadow.
    needs: blood-shadow
    basis: checked
    counter: {cap: 1, quiet: yes}

  - id: alchemical-mask
    title: Alchemical Mask
    summary: No gas affects it, and no cloud hinders its sight or its attacks.
    reading: "Left to the players: clouds. When only a cloud conceals its target, answer “open”."
    basis: checked
    rule: {effects: []}
  - id: psychoactive-gas
    title: Psychoactive Gas
    summary: A living warbeast that it hits directly gains 1 fury, unless no gas affects it.
    basis: checked
    rule:
      effects:
        when: direct hit
        if: [target has Warbeast, target has Living, not target has Alchemical Mask]
        do: {gain: 1}
  - id: choking-ash
    title: Choking Ash
    summary: >-
      If it hits directly, the living warriors that it or its blast hits can't run or charge for a
      round, unless no gas affects them.
    basis: checked
    rule:
      effects:
        - when: direct hit
          if: [target has Living, target has Warrior, not target has Alchemical Mask]
          do: {effects: {trait: cannot_rush}, until: round}
        - when: blast
          if: [hit, target has Living, target has Warrior, not target has Alchemical Mask]
          do: {effects: {trait: cannot_rush}, until: round}

  - id: incendiary
    summary: Its damage is fire damage, and every model that it or its blast hits catches fire.
    basis: checked
    rule:
      effects:
        - {trait: fire}
        - {when: direct hit, do: {give: Fire}}
        - {when: blast, do: {give: Fire}}
  - id: acid-wash
    title: Acid Wash
    summary: Its damage is corrosion damage, and every model that it or its blast hits corrodes.
    basis: checked
    rule:
      effects:
        - {trait: corrosion}
        - {when: direct hit, do: {give: Corrosion}}
        - {when: blast, do: {give: Corrosion}}
  - id: burning-flames
    title: Burning Flames
    summary: A model that it hits directly catches fire, and so does every model within 2" of that.
    reading: The model that is hit counts as within 2" of itself.
    basis: checked
    rule:
      effects: {when: direct hit, do: [{give: Fire}, {within: 2, of_target: yes}, {give: Fire}]}
  - id: admonisher
    summary: >-
      When it hits an enemy directly, the D3 other enemies that are nearest to that one, within 4",
      each take a POW 10 magical damage roll.
    reading: Those rolls are no attacks and can't be boosted. They come before the attack's own.
    basis: checked
    rule:
      effects:
        when: direct hit
        if: hostile attack
        do: [{within: 4, of_target: yes, who: enemies, nearest: D3}, {pow: 10, types: magical}]
  - id: burster
    summary: >-
      A living or undead model that it boxes is removed from play, once the 3 enemies nearest to it
      within 3" have each taken a POW 10 corrosion damage roll.
    basis: checked
    rule:
      effects:
        when: box
        if: {any: [target has Living, target has Undead]}
        do:
          - {within: 3, of_target: yes, who: enemies, nearest: 3}
          - {pow: 10, types: corrosion}
          - {aim: the other party}
          - {remove: from play}
  - id: death-burst
    title: Death Burst
    summary: >-
      As a ★Attack, it strikes at POW 16. Then all but its target within 2" of its bearer take a
      POW 8 blast damage roll, and its bearer is removed from play.
    reading: POW 16 is played as 8 more than the weapon's own, which is 8 on the one card with it.
    basis: checked
    rule:
      ability:
        timing: special attack
        do:
          effects:
            - {modify: damage, by: 8}
            - when: attack
              do:
                - {effects: {grant: Death Burst's Target}, until: attack}
                - {within: 2, only: not has Death Burst's Target}
                - {pow: 8, types: blast}
                - {remove: from play, whom: self}
          until: activation
  - id: death-bursts-target
    title: Death Burst's Target
    summary: Marks the model that a Death Burst has attacked, which its blast spares.
    needs: death-burst
    basis: checked
    rule: {effects: []}
  - id: distillation
    summary: When it destroys a living enemy, its bearer's controller heals D3+3.
    basis: checked
    rule:
      effects:
        when: kill
        if: target has Living
        do: [{aim: its controller}, {if: target damaged, heal: D3+3}]
  - id: consume
    summary: Its direct hit removes from play any model on a small base but a Leader.
    reading: Only the text of Critical Consume was seen.
    basis: recalled
    rule:
      effects:
        when: direct hit
        if: [not target base over 30, not target has Leader]
        do: {remove: from play}

  - id: dispel
    summary: The upkeep spells and animi on a model or unit that it hits end at once.
    basis: checked
    rule:
      effects: [{when: direct hit, do: {dispel: all}}, {when: blast, do: {dispel: all}}]
  - id: witch-mark
    title: Witch Mark
    summary: For the rest of the activation, its bearer's spells can't miss an enemy that it hits.
    reading: >-
      Left to the players: those spells need no sight of that enemy, and reach it at any distance.
      If you are asked how far it is, give the nearest answer.
    basis: checked
    rule:
      effects:
        when: direct hit
        if: [hostile attack, in its activation]
        do: {effects: {if: arcane, trait: exposed}, until: activation}
  - id: brain-damage
    title: Brain Damage
    summary: A model that it damages casts no spells for a round.
    basis: checked
    rule:
      effects: {when: damage, do: {effects: {trait: cannot_cast}, until: round}}
  - id: anesthesia
    summary: A living model that it damages is stationary for a round.
    basis: checked
    rule:
      effects: {when: damage, if: target has Living, do: {give: Stationary, until: round}}
  - id: slow
    summary: A living model that it hits directly has a base DEF of 5 for a round.
    reading: Only the text of Critical Slow was seen.
    basis: recalled
    rule:
      effects:
        when: direct hit
        if: target has Living
        do: {effects: {fix: def, to: 5}, until: round}
  - id: shadow-bind
    title: Shadow Bind
    summary: For a round, a model that it hits has -3 DEF and can't advance. That can be shaken off.
    basis: checked
    rule:
      effects:
        - when: direct hit
          do: {effects: [{modify: def, by: -3}, {trait: [cannot_advance, shakeable]}], until: round}
        - when: blast
          do: {effects: [{modify: def, by: -3}, {trait: [cannot_advance, shakeable]}], until: round}
  - id: suppressing-fire
    title: Suppressing Fire
    summary: In its activation, a warrior that it hits has -2 RAT for a round, as has its unit.
    reading: "Left to the players: the same for a hit with another of its bearer's weapons."
    basis: checked
    rule:
      effects:
        when: direct hit
        if: [in its activation, target has Warrior]
        do: [{aim: their units}, {effects: {modify: rat, by: -2}, until: round}]
  - id: man-catcher
    title: Man Catcher
    summary: >-
      For a round, a warrior that it hits has -2 DEF and can't advance while it is in the melee
      range of this weapon's bearer.
    reading: >-
      Both of these stop while it is out of that melee range. If two models have each made a catch,
      the players see that neither holds the other's.
    basis: checked
    rule:
      effects:
        when: direct hit
        if: target has Warrior
        do:
          - {effects: {grant: Caught}, until: round}
          - whom: self
            effects:
              aura: melee range
              who: anyone
              only: has Caught
              effects: [{modify: def, by: -2}, {trait: cannot_advance}]
            until: round
  - id: caught
    summary: Marks a warrior that a weapon with Man Catcher has hit.
    needs: man-catcher
    basis: checked
    rule: {effects: []}
  - id: huntsmans-lure
    title: Huntsman's Lure
    summary: For the turn, warbeasts of its Faction have +2 SPD to charge a model that it hits.
    basis: checked
    rule:
      also_called: Huntsmans Lure
      effects:
        when: direct hit
        if: hostile attack
        do:
          effects:
            - {grant: Huntsman's Quarry}
            - aura: anywhere
              who: enemies
              only: [has Warbeast, of the Faction]
              effects: {if: [charging, enemy has Huntsman's Quarry], modify: spd, by: 2}
          until: turn
  - id: huntsmans-quarry
    title: Huntsman's Quarry
    summary: Marks a model that an attack with Huntsman's Lure has hit.
    needs: huntsmans-lure
    basis: checked
    rule: {effects: []}
