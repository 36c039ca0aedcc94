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
