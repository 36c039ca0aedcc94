# Abilities of models and weapons that change an attack, or that follow one.
clauses:
  - id: volume-fire
    title: Volume Fire
    summary: It has +1 to hit and to damage against a medium base, and +2 against a larger one.
    reading: A base that no list gave counts as its type's usual one. Correct it with /adjust.
    basis: checked
    rule:
      effects:
        - {if: enemy base over 30, modify: attack, by: 1}
        - {if: enemy base over 30, modify: damage, by: 1}
        - {if: enemy base over 40, modify: attack, by: 1}
        - {if: enemy base over 40, modify: damage, by: 1}
  - id: brutal-charge
    title: Brutal Charge
    summary: Its charge attack does 2 more damage.
    basis: checked
    rule:
      effects: {if: charge attack, modify: damage, by: 2}
  - id: ghost-shot
    title: Ghost Shot
    summary: It needs no line of sight, and neither concealment nor cover helps against it.
    reading: "Left to the players: ignoring line of sight."
    basis: checked
    rule:
      effects: {trait: [ignores_concealment, ignores_cover]}
  - id: poison
    summary: Its damage rolls against the living have another die.
    basis: checked
    rule:
      effects: {if: enemy has Living, modify: damage_dice, by: 1}

  - id: combo-strike
    title: Combo Strike
    summary: As a ★Attack, one attack with it does 4 more damage.
    basis: checked
    rule:
      ability:
        timing: special attack
        user_if: [not weapon crippled, not mind crippled]
        do: {effects: {modify: damage, by: 4}, until: attack}
  - id: armor-piercing
    title: Armor-Piercing
    summary: Its damage rolls count half of the base ARM of each model that it hits.
    reading: Where a card makes this a ★Attack, name it Armor-Piercing Attack.
    basis: checked
    rule:
      effects:
        - {when: direct hit, do: {effects: {halve: arm}, until: attack}}
        - {when: blast, do: {effects: {halve: arm}, until: attack}}
  - id: armor-piercing-attack
    title: Armor-Piercing Attack
    summary: As a ★Attack, one attack with it is Armor-Piercing.
    basis: checked
    rule:
      ability:
        timing: special attack
        user_if: [not weapon crippled, not mind crippled]
        do: {effects: {grant: Armor-Piercing}, until: attack}
  - id: powerful-attack
    title: Powerful Attack
    summary: One focus, or forcing, boosts both rolls of an attack with it.
    reading: The players add the die to its blast damage.
    basis: checked
    rule:
      ability:
        timing: attack
        user_if: not frenzy
        focus: 1
        do: {effects: {trait: [boosted_attack, boosted_damage]}, until: attack}

  - id: grievous-wounds
    title: Grievous Wounds
    summary: For a round, a model that it hits directly has no Tough and can't heal.
    basis: checked
    rule:
      effects:
        when: direct hit
        do:
          effects:
            - {cancel: Tough}
            - {grant: Past Healing}
            - {if: has Past Healing, trait: cannot_heal}
          until: round
  - id: past-healing
    title: Past Healing
    summary: Marks a model that can't heal, for rules such as Stay Death and Take Up.
    basis: checked
    rule: {effects: []}
  - id: paralysis
    summary: >-
      For a round, a living model that it hits has a base DEF of 5, and can't run, charge, slam or
      trample.
    basis: checked
    rule:
      effects:
        - when: direct hit
          if: target has Living
          do: {effects: [{fix: def, to: 5}, {trait: cannot_rush}], until: round}
        - when: blast
          if: target has Living
          do: {effects: [{fix: def, to: 5}, {trait: cannot_rush}], until: round}
  - id: freeze
    summary: A model that it hits is stationary for a round, unless it resists cold.
    basis: checked
    rule:
      effects:
        - when: direct hit
          if: "not target has Resistance: Cold"
          do: {give: Stationary, until: round}
        - when: blast
          if: "not target has Resistance: Cold"
          do: {give: Stationary, until: round}
  - id: silencer
    summary: A model that it hits casts no spells for a round.
    basis: checked
    rule:
      effects:
        - {when: direct hit, do: {effects: {trait: cannot_cast}, until: round}}
        - {when: blast, do: {effects: {trait: cannot_cast}, until: round}}
  - id: inflict-pain
    title: Inflict Pain
    summary: It may add or remove a fury on a warbeast that it hits.
    reading: The players apply it to a model that only its blast hits.
    basis: checked
    rule:
      effects:
        when: direct hit
        if: target has Warbeast
        do:
          choose:
            - {label: Add a fury, do: {gain: 1}}
            - {label: Remove a fury, do: {lose: 1}}
            - {label: Neither, do: {remind: its fury stays as it is}}
  - id: critical-armor-piercing
    title: Critical Armor-Piercing
    summary: On a critical hit, it halves its target's base ARM.
    basis: checked
    rule:
      effects: {when: critical hit, do: {effects: {halve: arm}, until: attack}}

  - id: beat-back
    title: Beat Back
    summary: >-
      After a basic attack of its Combat Action hits an enemy, it may push that enemy 1" back, and
      then follow it for 1".
    basis: checked
    rule:
      effects:
        when: attack
        if: [hit, hostile attack, basic attack, in its own turn, in its Combat Action]
        optional: yes
        do: [{push: 1}, {advance: 1, toward: yes, whom: self}]
  - id: drag
    summary: After a basic attack hits an enemy whose base is no larger, it may pull that enemy in.
    reading: If that brings them into melee, attack with /fight or say so with /adjust.
    basis: checked
    rule:
      effects:
        when: attack
        if: [hit, hostile attack, basic attack, not smaller than the enemy]
        optional: yes
        do: {pull: until it stops}
  - id: skewer
    summary: After damaging an enemy whose base is no larger, it may pull that enemy in.
    reading: If that brings them into melee, attack with /fight or say so with /adjust.
    basis: checked
    rule:
      effects:
        when: damage
        if: [hostile attack, not smaller than the enemy]
        optional: yes
        do: {pull: until it stops}
  - id: side-step
    title: Side Step
    summary: It may advance 2" after each melee hit on an enemy, unless the attack was additional.
    reading: A power attack doesn't count.
    basis: checked
    rule:
      effects:
        when: attack
        if:
          - melee
          - hit
          - hostile attack
          - in its Combat Action
          - not additional attack
          - not power attack
        do: {advance: 2, whom: self}

  - id: cleave
    summary: Once in its Combat Action, a kill with a basic melee attack gives it another.
    reading: Its order's other attacks come first.
    basis: checked
    rule:
      effects:
        when: kill
        if: [melee, basic attack, in its own turn, in its Combat Action]
        limit: once per activation
        do: {extra_attack: melee}
  - id: berserk
    summary: >-
      After each melee attack of its Combat Action that kills, it must attack another model in its
      melee range, friend or foe.
    reading: >-
      Its order's other attacks come first. The players see that it is made, and allow it if its
      target is a friend or a friend's fall has caused it.
    basis: checked
    rule:
      effects:
        when: attack
        if: [melee, destroyed an enemy, in its own turn, in its Combat Action]
        do:
          - {extra_attack: melee, whom: self}
          - {remind: "it must attack another model in its melee range, even a friend", whom: self}
  - id: rapid-strike
    title: Rapid Strike
    summary: It has another melee attack in each Combat Action.
    basis: checked
    rule:
      effects: {when: activation start, if: in its own turn, do: {extra_attack: melee}}
  - id: overtake
    summary: After a basic melee attack of its Combat Action kills an enemy, it may advance 1".
    basis: checked
    rule:
      effects:
        when: attack
        if: [melee, basic attack, destroyed an enemy, in its own turn, in its Combat Action]
        do: {advance: 1, whom: self}
  - id: swift-hunter
    title: Swift Hunter
    summary: After a basic shot that kills any enemies, it may advance 2".
    basis: checked
    rule:
      effects:
        when: attack
        if: [ranged, basic attack, destroyed an enemy]
        do: {advance: 2, whom: self}
  - id: void-walk
    title: Void Walk
    summary: >-
      Once in its Combat Action, after destroying a living or undead enemy, it may be placed within
      8".
    basis: checked
    rule:
      effects:
        when: kill
        if: [in its own turn, in its Combat Action, {any: [target has Living, target has Undead]}]
        optional: yes
        limit: once per activation
        do: {place: 8}
  - id: sprint
    summary: If it has felled an enemy in melee, it may make a full advance as its activation ends.
    reading: "To take that advance before the next unit's order, give /next with: end activation."
    basis: checked
    rule:
      effects:
        when: box
        if: [melee, hostile attack, in its own turn, in its activation]
        do:
          whom: self
          effects: {when: activation end, do: {advance: spd}}
          until: activation
  - id: snacking
    summary: It may remove from play a living model that it boxes in melee, and then heals D3.
    basis: checked
    rule:
      effects:
        when: box
        if: [melee, target has Living]
        optional: yes
        do: [{remove: from play}, {if: damaged, heal: D3, whom: self}]
  - id: life-drinker
    title: Life Drinker
    summary: Its bearer heals D3 when it boxes a living enemy.
    basis: checked
    rule:
      effects:
        when: box
        if: [damaged, hostile attack, target has Living]
        do: {heal: D3, whom: self}
