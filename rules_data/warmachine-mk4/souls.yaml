# Who is living, and the rules that collect and spend soul and corpse tokens.
clauses:
  - id: living
    summary: A warrior, warbeast or battle engine is living, unless it is Undead or a Construct.
    reading: >-
      A model with no card counts as living until /adjust gives it one of those rules. A monstrosity
      counts as a Construct, so the players apply to it what concerns the living.
    basis: recalled
    effects:
      if:
        - {any: [has Warrior, has Warbeast, has Battle Engine]}
        - not has Undead
        - not has Construct
      grant: Living
    rule: {effects: []}
  - id: soul
    summary: A living model that falls leaves a soul token, unless it is Soulless.
    basis: recalled
    effects: {if: [{any: [has Living, has Soul Vessel]}, not has Soulless], grant: Soul}
    rule: {effects: []}
  - id: soul-vessel
    title: Soul Vessel
    summary: It leaves a soul token, although it is not living.
    basis: checked
    rule: {effects: []}
  - id: warded-soul
    title: Warded Soul
    summary: No enemy collects its soul.
    basis: checked
    rule: {effects: []}
  - id: soul-token
    title: Soul token
    summary: >-
      A destroyed model's soul goes to the nearest model that may collect it and has room. None
      comes of a friend that a friendly attack destroyed.
    basis: recalled
    counter: {cap: 20}
  - id: corpse-token
    title: Corpse token
    summary: A destroyed model's corpse goes to the nearest model that may collect it and has room.
    basis: recalled
    counter: {cap: 20}

  - id: soul-taker-body-count
    title: "Soul Taker: Body Count"
    summary: It collects the souls of enemies that its attacks destroy, and holds three.
    basis: checked
    rule:
      effects:
        when: model destroyed
        who: enemies
        if: [own attack, target has Soul, not target has Warded Soul]
        do: {collect: Soul token, up_to: 3}
  - id: soul-taker-soul-cage
    title: "Soul Taker: Soul Cage"
    summary: It collects the souls of enemies that fall within 2", and holds three.
    basis: checked
    rule:
      effects:
        when: model destroyed
        who: enemies
        within: 2
        if: [target has Soul, not target has Warded Soul]
        do: {collect: Soul token, up_to: 3}
  - id: soul-taker-collector
    title: "Soul Taker: Collector"
    summary: It collects the souls of enemies that fall within 10", and holds three.
    basis: checked
    rule:
      effects:
        when: model destroyed
        who: enemies
        within: 10
        if: [target has Soul, not target has Warded Soul]
        do: {collect: Soul token, up_to: 3}
  - id: soul-taker-requiem
    title: "Soul Taker: Requiem"
    summary: It collects the souls of friends that fall within 10", and holds three.
    reading: That a friendly attack yields no soul is recalled from the rulebook.
    basis: recalled
    rule:
      effects:
        when: model destroyed
        who: friends
        within: 10
        if: [not friendly attack, target has Soul]
        do: {collect: Soul token, up_to: 3}
  - id: soul-taker-cull-soul
    title: "Soul Taker: Cull Soul"
    summary: >-
      It collects the souls of enemies that fall within 2". In its Control Phase each becomes a
      focus, even above its ARC.
    basis: checked
    rule:
      effects:
        - when: model destroyed
          who: enemies
          within: 2
          if: [target has Soul, not target has Warded Soul]
          do: {collect: Soul token}
        - when: replenish
          if: holds 1 Soul token
          do:
            - {gain: number of Soul token, beyond_limit: yes}
            - {count: Soul token, reset: yes, by: 0}
  - id: soul-taker-reclaim
    title: "Soul Taker: Reclaim"
    summary: >-
      It collects the souls of friends that fall in its control range. In its Control Phase each
      becomes a focus or a fury, even above its ARC.
    reading: >-
      That a friendly attack yields no soul is recalled from the rulebook.
      Those points come after the Control Phase's form. To allocate them, use /adjust.
    basis: recalled
    rule:
      effects:
        - when: model destroyed
          who: friends
          within: control
          if: [not friendly attack, target has Soul]
          do: {collect: Soul token}
        - when: control
          if: holds 1 Soul token
          do:
            - {gain: number of Soul token, beyond_limit: yes}
            - {count: Soul token, reset: yes, by: 0}
  - id: soul-taker-exhumator
    title: "Soul Taker: Exhumator"
    summary: >-
      It collects the souls of enemies that fall in its control range, and holds five. As it
      activates it may turn each into a focus.
    basis: checked
    rule:
      effects:
        when: model destroyed
        who: enemies
        within: control
        if: [target has Soul, not target has Warded Soul]
        do: {collect: Soul token, up_to: 5}
      ability:
        timing: activation start
        cost: {Soul token: 1}
        do: {gain: 1, beyond_limit: yes}
  - id: annihilator
    summary: >-
      Its melee attacks on the living have another die to hit and to damage. A living model that
      falls within 3" of it leaves no soul.
    reading: For souls, a Soul Vessel counts as living, so it leaves none either.
    basis: checked
    rule:
      effects:
        - {if: [melee, enemy has Living], modify: attack_dice, by: 1}
        - {if: [melee, enemy has Living], modify: damage_dice, by: 1}
        - aura: 3
          who: anyone
          only: {any: [has Living, has Soul Vessel]}
          effects: {grant: Soulless}

  - id: strength-of-death
    title: Strength of Death
    summary: In its Combat Action, a soul token boosts one of its attack or damage rolls.
    basis: checked
    rule:
      ability:
        timing: [attack boost, damage boost]
        user_if: in its Combat Action
        cost: {Soul token: 1}
  - id: soul-powered
    title: Soul-Powered
    summary: A soul token buys it a melee attack.
    basis: checked
    rule:
      ability: {cost: {Soul token: 1}, do: {extra_attack: melee}}
  - id: spirit-driven
    title: Spirit-Driven
    summary: As it activates, a soul token gives it +2 SPD for that activation.
    basis: checked
    rule:
      ability:
        timing: activation start
        limit: once per activation
        cost: {Soul token: 1}
        do: {effects: {modify: spd, by: 2}, until: activation}
  - id: dark-blessing
    title: Dark Blessing
    summary: Once in its turn, a soul token gives it +3 DEF for a round.
    basis: checked
    rule:
      ability:
        limit: once per turn
        cost: {Soul token: 1}
        do: {effects: {modify: def, by: 3}, until: round}
  - id: grave-mist
    title: Grave Mist
    summary: A soul token gives its unit +2 DEF for a round.
    basis: checked
    rule:
      ability:
        cost: {Soul token: 1}
        whole_unit: yes
        do: {effects: {modify: def, by: 2}, until: round}
  - id: wraith-shot
    title: Wraith Shot
    summary: >-
      For a soul token, an attack with this weapon has both rolls boosted, and ignores sight,
      concealment and cover.
    reading: The players ignore line of sight, and add the die to its blast damage.
    basis: checked
    rule:
      ability:
        timing: attack
        cost: {Soul token: 1}
        do:
          effects: {trait: [boosted_attack, boosted_damage, ignores_concealment, ignores_cover]}
          until: attack
  - id: ghost-shield
    title: Ghost Shield
    summary: Each of its soul tokens adds 1 to its ARM.
    basis: checked
    rule:
      effects: {modify: arm, by: number of Soul token}

  - id: body-snatcher-heart-eater
    title: "Body Snatcher: Heart Eater"
    summary: >-
      It collects the corpses of living or undead enemies that it fells in melee, and holds three.
    basis: checked
    rule:
      effects:
        when: model destroyed
        who: enemies
        if: [own attack, melee, {any: [target has Living, target has Undead]}]
        do: {collect: Corpse token, up_to: 3}
  - id: crucible-of-death
    title: Crucible of Death
    summary: As it activates, it may turn each of its corpse tokens into a focus.
    basis: checked
    rule:
      ability: {timing: activation start, cost: {Corpse token: 1}, do: {gain: 1}}
  - id: doom-driver
    title: Doom Driver
    summary: Each of its bearer's corpse tokens adds 1 to this weapon's damage.
    basis: checked
    rule:
      effects: {modify: damage, by: number of Corpse token}
