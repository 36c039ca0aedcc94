# What drives a model: its rage, its frenzies, and the harm that it takes to go further.
clauses:
  - id: rage-token
    title: Rage token
    summary: A model gains and spends these by the rules of its card, and holds up to 3.
    basis: checked
    counter: {cap: 3}
  - id: boundless-rage
    title: Boundless Rage
    summary: >-
      It gains a rage token, up to 3, when an enemy's attack damages it or its basic attack kills an
      enemy. Each gives +1 to hit and to damage in melee, and one may be spent to Cleave.
    reading: "Left to the players: spending a token on Painmonger, with /adjust."
    basis: checked
    rule:
      effects:
        - {when: damaged, if: hostile attack, do: {collect: Rage token, up_to: 3}}
        - {when: kill, if: basic attack, do: {collect: Rage token, up_to: 3}}
        - {if: melee, modify: attack, by: number of Rage token}
        - {if: melee, modify: damage, by: number of Rage token}
        - {grant: Rage for a Cleave}
  - id: rage-for-a-cleave
    title: Rage for a Cleave
    summary: >-
      Once in its Combat Action, after a kill with a basic melee attack, a rage token buys it
      another melee attack.
    basis: checked
    needs: boundless-rage
    rule:
      effects:
        when: attack
        if: [melee, basic attack, in its Combat Action, destroyed an enemy, holds 1 Rage token]
        optional: yes
        limit: once per activation
        do: [{count: Rage token, by: -1, whom: self}, {extra_attack: melee, whom: self}]
  - id: killing-spree
    title: Killing Spree
    summary: >-
      After each melee attack of its Combat Action that kills an enemy, it may advance 1" and has
      another melee attack.
    reading: Its order's other attacks come first.
    basis: checked
    rule:
      effects:
        when: attack
        if: [melee, destroyed an enemy, in its own turn, in its Combat Action]
        do: [{advance: 1, whom: self}, {extra_attack: melee, whom: self}]
  - id: pain-response
    title: Pain Response
    summary: While it has damage marked, its charges and power attacks need no forcing.
    basis: checked
    rule:
      effects:
        - {if: [damaged, charging], trait: rushes_free}
        - {if: damaged, trait: free_power_attack}

  - id: adrenalize
    summary: It may have Berserk and Overtake for its activation, and takes D3 damage as that ends.
    basis: checked
    rule:
      ability:
        limit: once per activation
        do:
          effects: [{grant: [Berserk, Overtake]}, {when: activation end, do: {damage: D3}}]
          until: activation
  - id: full-boar
    title: Full Boar
    summary: As it activates it may take +2 SPD, and then takes D3 damage as that activation ends.
    basis: checked
    rule:
      ability:
        timing: activation start
        limit: once per activation
        do:
          effects: [{modify: spd, by: 2}, {when: activation end, do: {damage: D3}}]
          until: activation
  - id: turn-up-the-heat
    title: Turn Up the Heat
    summary: As it activates it may take +2 SPD, and then takes D3 damage as that activation ends.
    basis: checked
    rule:
      ability:
        timing: activation start
        limit: once per activation
        do:
          effects: [{modify: spd, by: 2}, {when: activation end, do: {damage: D3}}]
          until: activation
  - id: rabid
    summary: In its activation, it may pay for either boost in melee with 1 box of its own Body.
    reading: >-
      The damage is marked before the roll, where the card has it after. Left to the players:
      picking a branch whose next box is Body.
    basis: checked
    rule:
      ability:
        timing: [attack boost, damage boost]
        user_if: [melee, in its own turn, in its activation]
        do: [{effects: {trait: picks_own_column}, until: attack}, {damage: 1}, {end: Rabid}]

  - id: bullheaded
    summary: In a frenzy it slams the model that it would charge, if it can.
    basis: checked
    rule:
      effects: {trait: slams_in_frenzy}
  - id: destructive-torpor
    title: Destructive Torpor
    summary: A frenzy in the Control Phase doesn't cost it its activation.
    basis: checked
    rule:
      effects: {trait: activates_after_frenzy}
  - id: home-back
    title: Home Back
    summary: After a frenzy, it may make a full advance toward its controller.
    reading: "Left to the players: that advance after a frenzy in which it reached nobody."
    basis: checked
    rule:
      effects:
        when: attack
        if: frenzy
        do:
          - {advance: spd, whom: self}
          - {remind: that advance must take it toward its controller, whom: self}
