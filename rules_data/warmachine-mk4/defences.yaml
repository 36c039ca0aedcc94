# Abilities that protect a model, or that answer an attack on it.
clauses:
  - id: steady
    summary: Nothing knocks it down.
    rule:
      effects: {immune: Knocked Down}
  - id: set-defense
    title: Set Defense
    summary: Charge attacks and slams are 2 harder to land on it.
    reading: That is shown as 2 more DEF, which comes to the same.
    rule:
      effects: {if: {any: [charge attack, slam]}, modify: def, by: 2}
  - id: shield-wall
    title: Shield Wall
    summary: While it touches another model of its unit, it has +2 ARM and is never knocked down.
    rule:
      effects:
        - {if: in base contact with its unit, modify: arm, by: 2}
        - {if: in base contact with its unit, immune: Knocked Down}
  - id: defensive-line
    title: Defensive Line
    summary: While it touches another model of its unit, it has +2 DEF and is never knocked down.
    rule:
      effects:
        - {if: in base contact with its unit, modify: def, by: 2}
        - {if: in base contact with its unit, immune: Knocked Down}
  - id: carapace
    summary: Its ARM is 4 higher against shots.
    rule:
      effects: {if: ranged, modify: arm, by: 4}
  - id: unyielding
    summary: Its ARM is 2 higher in melee.
    rule:
      effects: {if: melee, modify: arm, by: 2}
  - id: blade-shield
    title: Blade Shield
    summary: Its DEF is 2 higher against shots.
    rule:
      effects: {if: ranged, modify: def, by: 2}
  - id: dodge
    summary: After an enemy misses it, it may advance 2".
    rule:
      effects: {when: attacked, if: [hostile attack, not hit], do: {advance: 2, whom: self}}
  - id: poltergeist
    summary: After an enemy misses it, it may push that enemy D3" back.
    rule:
      effects: {when: attacked, if: [hostile attack, not hit], optional: yes, do: {push: D3}}
  - id: hyper-aggressive
    title: Hyper-Aggressive
    summary: After an enemy's attack damages it, it may make a full advance straight at that enemy.
    reading: If that brings it into melee, say so with /adjust.
    rule:
      effects: {when: damaged, if: hostile attack, do: {advance: spd, toward: yes}}
  - id: pain-maddened
    title: Pain Maddened
    summary: Once an enemy's attack has damaged it, it has +2 SPD for a round.
    rule:
      effects:
        when: damaged
        if: hostile attack
        do: {effects: {modify: spd, by: 2}, until: round}
  - id: thrall-bomb
    title: Thrall Bomb
    summary: Disabled, it blasts every model within 2" at POW 8, and is removed from play.
    rule:
      effects:
        when: disabled
        do: [{within: 2}, {pow: 8, types: blast}, {remove: from play, whom: self}]
  - id: stay-death
    title: Stay Death
    summary: For a fury, it saves a disabled friend within 10" that is a living warrior and no Leader.
    reading: It is offered once Tough has failed. The players see that the friend is of its Faction.
    rule:
      effects:
        when: model disabled
        who: friends
        within: 10
        if: [with focus or fury, target has Living, target has Warrior, not target has Leader]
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
      It has cover, resists blasts and blocks no sight, until it moves, is placed or is engaged.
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
