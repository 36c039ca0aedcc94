# Abilities that protect a model, or that answer an attack on it.
clauses:
  - id: steady
    summary: Nothing knocks it down.
    basis: checked
    rule:
      effects: {immune: Knocked Down}
  - id: set-defense
    title: Set Defense
    summary: Charge attacks and slams are 2 harder to land on it.
    basis: checked
    rule:
      effects: {if: {any: [charge attack, slam]}, modify: attack_against, by: -2}
  - id: shield-wall
    title: Shield Wall
    summary: While it touches another model of its unit, it has +2 ARM and is never knocked down.
    reading: A Chain Weapon ignores that ARM.
    basis: checked
    rule:
      effects:
        - {if: [not enemy has Chain Weapon, in base contact with its unit], modify: arm, by: 2}
        - {if: in base contact with its unit, immune: Knocked Down}
  - id: defensive-line
    title: Defensive Line
    summary: While it touches another model of its unit, it has +2 DEF and is never knocked down.
    basis: checked
    rule:
      effects:
        - {if: in base contact with its unit, modify: def, by: 2}
        - {if: in base contact with its unit, immune: Knocked Down}
  - id: carapace
    summary: Its ARM is 4 higher against shots.
    basis: checked
    rule:
      effects: {if: ranged, modify: arm, by: 4}
  - id: unyielding
    summary: Its ARM is 2 higher against melee attacks.
    basis: checked
    rule:
      effects: {if: melee, modify: arm, by: 2}
  - id: blade-shield
    title: Blade Shield
    summary: Its DEF is 2 higher against shots.
    basis: checked
    rule:
      effects: {if: ranged, modify: def, by: 2}
  - id: dodge
    summary: After an enemy misses it, it may advance 2".
    basis: checked
    rule:
      effects: {when: attacked, if: [hostile attack, not hit], do: {advance: 2, whom: self}}
  - id: poltergeist
    summary: After an enemy misses it, it may push that enemy D3" back.
    basis: checked
    rule:
      effects: {when: attacked, if: [hostile attack, not hit], optional: yes, do: {push: D3}}
  - id: hyper-aggressive
    title: Hyper-Aggressive
    summary: After an enemy's attack damages it, it may make a full advance straight at that enemy.
    reading: If that brings it into melee, say so with /adjust.
    basis: checked
    rule:
      effects: {when: damaged, if: hostile attack, do: {advance: spd, toward: yes}}
  - id: pain-maddened
    title: Pain Maddened
    summary: Once an enemy's attack has damaged it, it has +2 SPD for a round.
    basis: checked
    rule:
      effects:
        when: damaged
        if: hostile attack
        do: {effects: {modify: spd, by: 2}, until: round}
  - id: thrall-bomb
    title: Thrall Bomb
    summary: Disabled, it blasts every model within 2" at POW 8, and is removed from play.
    basis: checked
    rule:
      effects:
        when: disabled
        do: [{within: 2}, {pow: 8, types: blast}, {remove: from play, whom: self}]
  - id: stay-death
    title: Stay Death
    summary: >-
      For a fury, it saves a disabled friend within 10" that is a living warrior of its Faction and
      no Leader.
    reading: It is offered once Tough has failed, and not for a model that is Past Healing.
    basis: checked
    rule:
      effects:
        when: model disabled
        who: friends
        within: 10
        if:
          - with focus or fury
          - target has Living
          - target has Warrior
          - target of the Faction
          - not target has Leader
          - not target has Past Healing
        optional: yes
        do: [{lose: 1, whom: self}, {heal: 1}]
  - id: rapid-healing
    title: Rapid Healing
    summary: It heals D3 after each enemy attack that damages it and leaves it in play.
    basis: checked
    rule:
      effects: {when: damaged, if: hostile attack, do: {heal: D3}}

  - id: sturdy
    summary: Nothing pushes it.
    basis: checked
    rule:
      effects: {trait: cannot_be_pushed}
  - id: sacred-ward
    title: Sacred Ward
    summary: No enemy may aim a spell at it.
    basis: checked
    rule:
      effects: {if: [arcane, hostile attack], trait: cannot_be_attacked}
  - id: polarity-field
    title: Polarity Field
    summary: No Construct may charge it or slam it.
    basis: checked
    rule:
      effects: {if: enemy has Construct, trait: [cannot_be_charged, cannot_be_slammed]}

  - id: concealed
    summary: It has concealment wherever it stands, which is +2 DEF against shots and spells.
    basis: checked
    rule:
      effects: {if: not melee, fix: concealment, to: 2}
  - id: prowl
    summary: It has Stealth whenever it has concealment.
    reading: If it has both cover and concealment, and is beyond 5", answer Concealment.
    basis: checked
    rule:
      effects:
        - {if: {any: [has Concealed, in concealment]}, grant: Stealth}
        - {if: [has Amphibious, in water], grant: Stealth}
  - id: ashen-veil
    title: Ashen Veil
    summary: It has concealment. Living enemies within 2" have -2 to hit, unless they resist fire.
    basis: checked
    rule:
      effects:
        - {grant: Concealed}
        - aura: 2
          who: enemies
          only: [has Living, "not has Resistance: Fire"]
          effects: {modify: attack, by: -2}
  - id: dig-in
    title: Dig In
    summary: As a ★Action, it becomes Dug In.
    reading: To have it begin the game so, give it Dug In with /adjust.
    basis: checked
    rule:
      ability: {timing: special action, user_if: not engaged, do: {give: Dug In}}
  - id: dug-in
    title: Dug In
    summary: >-
      It has cover, resists blasts and blocks no sight. Any move or placement ends that, and so does
      an enemy that engages it.
    reading: The players see to line of sight.
    basis: checked
    rule:
      is_condition: true
      effects:
        - {if: [not melee, not engaged], fix: cover, to: 4}
        - {if: not engaged, grant: "Resistance: Blast"}
        - {when: moved, do: {end: Dug In}}
        - {when: attacked, if: engaged, do: {end: Dug In, whom: self}}
        - {when: maintenance, if: engaged, do: {end: Dug In}}
  - id: snow-wreathed
    title: Snow-Wreathed
    summary: It is always concealed.
    basis: checked
    rule:
      effects: {grant: Concealed}
  - id: acidic-mist
    title: Acidic Mist
    summary: >-
      It has concealment. Living enemies within 2" have -2 to hit, unless they resist corrosion.
    basis: checked
    rule:
      effects:
        - {grant: Concealed}
        - aura: 2
          who: enemies
          only: [has Living, "not has Resistance: Corrosion"]
          effects: {modify: attack, by: -2}
  - id: exhaust-fumes
    title: Exhaust Fumes
    summary: For a round after its Normal Movement advances it, it conceals other friends within 3".
    reading: You are asked as its activation ends. Use it if the model advanced, ran or charged.
    basis: checked
    rule:
      effects:
        when: activation end
        if: [in its own turn, not aimed]
        optional: yes
        do: {effects: {aura: 3, who: other friends, effects: {grant: Concealed}}, until: round}
  - id: feign-death
    title: Feign Death
    summary: No shot or spell may target it as long as it is knocked down.
    basis: checked
    rule:
      effects: {if: [has Knocked Down, not melee], trait: cannot_be_attacked}

  - id: immovable-object
    title: Immovable Object
    summary: Nothing knocks it down or places it, and no push, slam or throw moves it.
    basis: checked
    rule:
      effects: [{immune: Knocked Down}, {trait: [immovable, cannot_be_placed]}]
  - id: inviolable-bastion
    title: Inviolable Bastion
    summary: No push, slam or throw moves it, and the opponent never takes it over.
    basis: checked
    rule:
      effects: [{trait: immovable}, {immune: Taken Over}]
  - id: inscrutable
    summary: The opponent never takes it over.
    basis: checked
    rule:
      effects: {immune: Taken Over}
  - id: girded
    summary: It resists blasts, as do the friends that touch it.
    basis: checked
    rule:
      effects:
        - {grant: "Resistance: Blast"}
        - {aura: 0, who: other friends, effects: {grant: "Resistance: Blast"}}
  - id: impervious-flesh
    title: Impervious Flesh
    summary: Every damage roll against it has a die fewer.
    basis: checked
    rule:
      effects: {modify: damage_dice_against, by: -1}
  - id: ancient-shroud
    title: Ancient Shroud
    summary: No damage roll deals it more than 1 damage.
    basis: checked
    rule:
      effects: {fix: most_damage, to: 1}
  - id: unbowed
    summary: It has +3 ARM within 10" of its Leader, if that is an Eldritch of its Faction.
    reading: >-
      At each direct hit, pick the Leader if it is such a one and that near. Left to the players:
      the ARM against blasts, and against damage that no attack does.
    basis: checked
    rule:
      effects:
        when: hit
        do:
          - {pick: model, who: other friends, within: 10, only: has Leader}
          - {effects: {modify: arm, by: 3}, until: attack, whom: self}
