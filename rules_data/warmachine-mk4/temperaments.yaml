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
        - when: attack
          if: [melee, basic attack, in its Combat Action, destroyed an enemy, holds 1 Rage token]
          optional: yes
          limit: once per activation
          do: [{count: Rage token, by: -1, whom: self}, {extra_attack: melee, whom: self}]
