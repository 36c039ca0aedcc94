# Rules that return grunts to play, that move or guard souls, and that use other tokens.
clauses:
  - id: death-toll
    title: Death Toll [X]
    summary: >-
      A living enemy warrior that it boxes is removed from play, and a grunt returns to a friendly
      unit of that kind within 8". The grunt neither moves nor acts in that turn.
    reading: The grunt has one box. Place it within 2" of another model of its unit.
    basis: checked
    rule:
      effects:
        when: box
        if: [hostile attack, target has Living, target has Warrior]
        do:
          - {remove: from play}
          - {pick: unit, who: friends, within: 8, only: [missing a grunt, is one of X]}
          - {revive: 1}
  - id: void-bringer
    title: Void Bringer
    summary: Once in a game, it returns D3+1 of its unit's fallen, who may move but not act.
    reading: >-
      Place them completely within 3" of it. Left to the players: returning a trooper that is no
      grunt.
    basis: checked
    rule:
      ability: {limit: once per game, user_if: missing a grunt, do: {revive: D3+1, may_move: yes}}
  - id: vault-of-the-faithful
    title: Vault of the Faithful
    summary: >-
      In its Maintenance Phase, up to three soul tokens each return a small or medium grunt of the
      Faction, which neither moves nor acts in that turn.
    reading: Place each completely within 12" of it, and within 2" of another model of its unit.
    basis: checked
    rule:
      effects:
        when: maintenance
        if: holds 1 Soul token
        do:
          - pick: unit
            who: friends
            within: 12
            only: [missing a grunt, of the Faction, not base over 40]
          - {revive: 1}
          - {count: Soul token, by: -1, whom: self}
          - pick: unit
            if: holds 1 Soul token
            who: friends
            within: 12
            only: [missing a grunt, of the Faction, not base over 40]
          - {if: holds 1 Soul token, revive: 1}
          - {count: Soul token, by: -1, whom: self}
          - pick: unit
            if: holds 1 Soul token
            who: friends
            within: 12
            only: [missing a grunt, of the Faction, not base over 40]
          - {if: holds 1 Soul token, revive: 1}
          - {count: Soul token, by: -1, whom: self}
  - id: death-industry
    title: Death Industry
    summary: >-
      Once in its turn, up to three corpse tokens each return a small or medium undead grunt of the
      Faction, which neither moves nor acts in that turn.
    reading: Place each completely within 12" of it, and within 2" of another model of its unit.
    basis: checked
    rule:
      ability:
        limit: once per turn
        user_if: holds 1 Corpse token
        do:
          - pick: unit
            who: friends
            within: 12
            only: [missing a grunt, has Undead, of the Faction, not base over 40]
          - {revive: 1}
          - {count: Corpse token, by: -1, whom: self}
          - pick: unit
            if: holds 1 Corpse token
            who: friends
            within: 12
            only: [missing a grunt, has Undead, of the Faction, not base over 40]
          - {if: holds 1 Corpse token, revive: 1}
          - {count: Corpse token, by: -1, whom: self}
          - pick: unit
            if: holds 1 Corpse token
            who: friends
            within: 12
            only: [missing a grunt, has Undead, of the Faction, not base over 40]
          - {if: holds 1 Corpse token, revive: 1}
          - {count: Corpse token, by: -1, whom: self}

  - id: soul-mastery
    title: Soul Mastery
    summary: It may spend its soul tokens on Dark Whispers and Vengeful Spirits.
    basis: checked
    rule:
      effects: {grant: [Dark Whispers, Vengeful Spirits]}
  - id: dark-whispers
    title: Dark Whispers
    summary: A soul token pays for its next spell in this activation, of COST 3 or less.
    reading: "Left to the players: that the spell's COST is no higher."
    basis: checked
    rule:
      ability:
        cost: {Soul token: 1}
        do:
          - effects: [{fix: spell_cost, to: 0}, {when: cast, do: {end: Dark Whispers}}]
            until: activation
          - {remind: its next spell must have a COST of 3 or less}
  - id: vengeful-spirits
    title: Vengeful Spirits
    summary: A soul token gives up to 3 focus to one of its Cohorts within 10".
    reading: "Left to the players: that the Cohort is of its own battlegroup."
    basis: checked
    rule:
      ability:
        cost: {Soul token: 1}
        target: friend
        range: 10
        target_if: has Warjack
        do: {gain: 3}
  - id: soul-transfer
    title: Soul Transfer
    summary: As a ★Action, it hands any of its soul tokens to a Soul Taker of the Faction within 5".
    reading: "Left to the players: that the target has room for them."
    basis: checked
    rule:
      ability:
        timing: special action
        user_if: holds 1 Soul token
        target: friend
        range: 5
        target_if:
          - of the Faction
          - any:
              - "has Soul Taker: Body Count"
              - "has Soul Taker: Collector"
              - "has Soul Taker: Cull Soul"
              - "has Soul Taker: Exhumator"
              - "has Soul Taker: Reclaim"
              - "has Soul Taker: Requiem"
              - "has Soul Taker: Soul Cage"
        do:
          choose:
            - label: 3 souls
              if: holds 3 Soul token
              do: [{count: Soul token, by: -3, whom: self}, {count: Soul token, by: 3}]
            - label: 2 souls
              if: holds 2 Soul token
              do: [{count: Soul token, by: -2, whom: self}, {count: Soul token, by: 2}]
            - label: 1 soul
              do: [{count: Soul token, by: -1, whom: self}, {count: Soul token, by: 1}]
  - id: spirit-guide
    title: Spirit Guide
    summary: >-
      As a ★Action, it hands any of its soul tokens to a model of the Faction within 6" that has
      Soul Taker: Requiem, and room for them.
    basis: checked
    rule:
      ability:
        timing: special action
        user_if: holds 1 Soul token
        target: friend
        range: 6
        target_if: [of the Faction, "has Soul Taker: Requiem", not holds 3 Soul token]
        do:
          choose:
            - label: 3 souls
              if: [holds 3 Soul token, not target holds 1 Soul token]
              do: [{count: Soul token, by: -3, whom: self}, {count: Soul token, by: 3}]
            - label: 2 souls
              if: [holds 2 Soul token, not target holds 2 Soul token]
              do: [{count: Soul token, by: -2, whom: self}, {count: Soul token, by: 2}]
            - label: 1 soul
              do: [{count: Soul token, by: -1, whom: self}, {count: Soul token, by: 1}]
  - id: soul-weaver
    title: Soul Weaver
    summary: Once in its turn, it may take any soul tokens from one model of the Faction within 10".
    reading: "Left to the players: that it has room for them, and taking more than three."
    basis: checked
    rule:
      ability:
        limit: once per turn
        target: friend
        range: 10
        target_if: [of the Faction, holds 1 Soul token, not has Soul Weaver]
        do:
          choose:
            - label: 3 souls
              if: target holds 3 Soul token
              do: [{count: Soul token, by: -3}, {count: Soul token, by: 3, whom: self}]
            - label: 2 souls
              if: target holds 2 Soul token
              do: [{count: Soul token, by: -2}, {count: Soul token, by: 2, whom: self}]
            - label: 1 soul
              do: [{count: Soul token, by: -1}, {count: Soul token, by: 1, whom: self}]
  - id: soul-ward
    title: Soul Ward
    summary: No enemy collects the soul of a friend that falls within 6" of it.
    basis: checked
    rule:
      effects: {aura: 6, effects: {grant: Warded Soul}}
  - id: direct-spirits
    title: Direct Spirits
    summary: >-
      No enemy collects the soul of a friend that falls within 10" of it. If that was a warrior of
      the Faction, its player picks the Soul Taker that does.
    reading: "Left to the players: when asked who is nearest, name the one that is picked."
    basis: checked
    rule:
      effects: {aura: 10, effects: {grant: Warded Soul}}
  - id: lost-souls
    title: Lost Souls
    summary: If no living enemy with a soul is within 12" as it activates, it gains D3 soul tokens.
    basis: checked
    rule:
      effects:
        when: activation start
        do:
          choose:
            - {label: Living enemy within 12", do: {remind: it gains no lost souls}}
            - {label: None within 12", do: {count: Soul token, by: D3}}
  - id: gates-of-hell
    title: Gates of Hell
    summary: >-
      After this weapon destroys a living or undead enemy, a soul token lets it be placed within 4".
      That ends its activation.
    reading: "It makes no more attacks. Left to the players: that it casts no more spells."
    basis: checked
    rule:
      effects:
        when: kill
        if: [in its activation, holds 1 Soul token, {any: [target has Living, target has Undead]}]
        optional: yes
        limit: once per activation
        do: [{count: Soul token, by: -1}, {place: 4}, {forfeit: action}]

  - id: body-snatcher-grave-robber
    title: "Body Snatcher: Grave Robber"
    summary: >-
      It collects the corpses of living or undead enemies and of living friends that fall within 5",
      and holds five. None comes of a friendly attack on a friend.
    reading: The range is 5" whatever the card's rating.
    basis: checked
    rule:
      effects:
        - when: model destroyed
          who: enemies
          within: 5
          if: {any: [target has Living, target has Undead]}
          do: {collect: Corpse token, up_to: 5}
        - when: model destroyed
          who: friends
          within: 5
          if: [not friendly attack, target has Living]
          do: {collect: Corpse token, up_to: 5}
  - id: death-feast
    title: Death Feast
    summary: In its activation, each corpse token that it spends heals it D3.
    basis: checked
    rule:
      ability: {cost: {Corpse token: 1}, user_if: damaged, do: {heal: D3}}
  - id: carrion-hex
    title: Carrion Hex
    summary: A corpse token lets it cast its animus in this activation without being forced.
    reading: Use this with /action, and then /cast.
    basis: checked
    rule:
      ability:
        cost: {Corpse token: 1}
        do:
          effects: [{fix: spell_cost, to: 0}, {when: cast, do: {end: Carrion Hex}}]
          until: activation
  - id: butchers-curse
    title: Butcher's Curse
    summary: >-
      A corpse token lets it cast a spell of its Leader's that has a target, a COST of up to 3 and
      no upkeep.
    reading: >-
      Use this with /action, and then /cast. Left to the players: that its next spell is the
      Leader's, as the token pays for whichever comes next.
    basis: checked
    rule:
      ability:
        cost: {Corpse token: 1}
        do:
          effects:
            - {fix: borrowed_cost, to: 3}
            - {fix: spell_cost, to: 0}
            - {when: cast, do: {end: Butcher's Curse}}
          until: activation

  - id: spare-parts
    title: Spare Parts
    summary: >-
      It gains a scrap token for each warjack that falls within 5", and holds three. One adds 2 to a
      repair.
    reading: Use this with /action in place of Repair. It rolls a D6, as on the card that we know.
    basis: checked
    rule:
      effects:
        when: model destroyed
        within: 5
        if: [target has Warjack, not holds 3 Scrap token]
        do: {count: Scrap token, whom: self}
      ability:
        timing: special action
        cost: {Scrap token: 1}
        target: friend
        range: 1
        target_if: [{any: [has Construct, has Repairable]}, of the Faction, damaged]
        do: {heal: D6+2}
  - id: scrap-token
    title: Scrap token
    summary: What Spare Parts takes from a wreck.
    basis: checked
    needs: spare-parts
    counter: {cap: 3}

  - id: requiem-for-the-fallen
    title: Requiem for the Fallen
    summary: >-
      It gains a requiem token when an enemy's attack fells a friend within 5", or its Gallant
      anywhere, and holds three.
    reading: >-
      The card may also mean any friend within 5" of Gallant: if you read it so, use /adjust.
      The token comes once Tough has failed, so take it back if a rule then saves the friend.
    basis: checked
    rule:
      effects:
        - when: model disabled
          who: friends
          within: 5
          if: [hostile attack, not holds 3 Requiem token, not target is one of Gallant]
          do: {count: Requiem token, whom: self}
        - when: model disabled
          who: friends
          if: [hostile attack, target is one of Gallant]
          do: {count: Requiem token, whom: self}
  - id: requiem-token
    title: Requiem token
    summary: What Requiem for the Fallen gives.
    basis: checked
    needs: requiem-for-the-fallen
    counter: {cap: 3}
  - id: absolution
    summary: A requiem token heals 1 on a friend in its control range.
    reading: "Left to the players: the range."
    basis: checked
    needs: requiem-token
    rule:
      ability: {cost: {Requiem token: 1}, target: friend, target_if: damaged, do: {heal: 1}}
  - id: divine-illumination
    title: Divine Illumination
    summary: >-
      For a requiem token, its melee attack and damage rolls in this activation have another die,
      and discard the lowest.
    basis: checked
    needs: requiem-token
    rule:
      ability:
        cost: {Requiem token: 1}
        do:
          effects:
            - {if: melee, modify: attack_dice, by: 1}
            - {if: melee, modify: attack_discards, by: 1}
            - {if: melee, modify: damage_dice, by: 1}
            - {if: melee, modify: damage_discards, by: 1}
          until: activation
  - id: invocation
    summary: A requiem token pays for its next spell in this activation.
    basis: checked
    needs: requiem-token
    rule:
      ability:
        cost: {Requiem token: 1}
        do:
          effects: [{fix: spell_cost, to: 0}, {when: cast, do: {end: Invocation}}]
          until: activation

  - id: hunger-point
    title: Hunger point
    summary: What a battlegroup's controller gains from Feast and Bonded Essence.
    reading: We have read no limit on them, and no rule that spends them. Spend them with /adjust.
    basis: recalled
    counter: {cap: 20}
  - id: feast
    summary: >-
      Once in its turn, it may remove from play an enemy that it boxes in melee. Its controller then
      gains X hunger points.
    basis: checked
    needs: hunger-point
    rule:
      rating: 1
      effects:
        when: box
        if: [melee, hostile attack, in its activation]
        optional: yes
        limit: once per turn
        do: [{remove: from play}, {aim: its controller}, {count: Hunger point, by: X}]
  - id: bonded-essence
    title: Bonded Essence
    summary: The first enemy attack to damage it in each turn gives its controller a hunger point.
    basis: checked
    needs: hunger-point
    rule:
      effects:
        - when: damaged
          if: hostile attack
          limit: once per turn
          do: [{aim: its controller}, {count: Hunger point}]
        - when: disabled
          if: hostile attack
          limit: once per turn
          do: [{aim: its controller}, {count: Hunger point}]
