# Rules of weapons that slam, throw, push, place or knock down what they hit.
clauses:
  - id: pitch
    summary: As a ★Attack, it throws a model whose base is no larger D6" straight back.
    basis: checked
    rule:
      ability:
        timing: special attack
        user_if: [not weapon crippled, not mind crippled, not smaller than the enemy]
        do: {effects: {fix: throws, to: D6}, until: attack}
  - id: critical-pitch
    title: Critical Pitch
    summary: On a critical hit, it may throw a model whose base is no larger D6" straight back.
    basis: checked
    rule:
      effects:
        when: critical hit
        if: not smaller than the enemy
        optional: yes
        do:
          whom: self
          effects: {if: [critical, not smaller than the enemy], fix: throws, to: D6}
          until: attack
  - id: combo-smite
    title: Combo Smite
    summary: As a ★Attack, it slams its target D6" straight back, or half that if it is larger.
    basis: checked
    rule:
      ability:
        timing: special attack
        user_if: [not weapon crippled, not mind crippled]
        do: {effects: {fix: slams, to: D6}, until: attack}
  - id: critical-smite
    title: Critical Smite
    summary: On a critical hit, it may slam its target D6" straight back, or half if it is larger.
    basis: checked
    rule:
      effects:
        when: critical hit
        if: not target is one of Building
        optional: yes
        do: {whom: self, effects: {if: critical, fix: slams, to: D6}, until: attack}
  - id: momentum
    summary: >-
      It slams a small or medium base that it hits directly D3" straight back, and knocks down a
      large one that it hits.
    reading: >-
      The distance is shown halved for a base that is larger than the attacker's. Left to the
      players: moving that model the whole D3".
    basis: checked
    rule:
      effects:
        - {if: not enemy base over 40, fix: slams, to: D3}
        - when: direct hit
          if: [target base over 40, not target base over 50]
          do: {give: Knocked Down}
        - when: blast
          if: [target base over 40, not target base over 50]
          do: {give: Knocked Down}
  - id: quake
    summary: If it hits directly, every model that it or its blast hits is knocked down.
    basis: checked
    rule:
      effects:
        - {when: direct hit, do: {give: Knocked Down}}
        - {when: blast, if: hit, do: {give: Knocked Down}}
  - id: thunderbolt
    summary: It pushes an enemy that it hits D3" straight back. A critical hit then knocks it down.
    basis: checked
    rule:
      effects:
        - {when: direct hit, if: hostile attack, do: {push: D3}}
        - {when: blast, if: hostile attack, do: {push: D3}}
        - {when: critical hit, if: hostile attack, do: {give: Knocked Down}}
  - id: lure
    summary: Any enemy but a Leader that it hits directly may be placed within 1" of its spot.
    reading: The attacker's player places it.
    basis: checked
    rule:
      effects: {when: direct hit, if: [hostile attack, not target has Leader], do: {place: 1}}
