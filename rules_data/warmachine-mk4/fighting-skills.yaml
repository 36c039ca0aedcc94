# What a model is good at: how it closes in, where it strikes, and with whose help.
clauses:
  - id: future-sight
    title: Future Sight
    summary: It may pay for a boost after it has seen the attack or damage roll.
    reading: It is offered for an attack roll only if that has missed.
    basis: checked
    rule:
      effects: {trait: boosts_afterwards}
  - id: bulldoze
    summary: >-
      In its Normal Movement it may push back by 2" an enemy that it touches. No model is pushed so
      twice in a turn.
    reading: >-
      Use it with /action, and before the order if it runs or charges. Left to the players: that it
      touches the enemy in a Normal Movement that is no trample, and any shorter push.
    basis: checked
    rule:
      ability:
        target: enemy
        target_if: not has Bulldozed
        do: [{push: 2}, {effects: {grant: Bulldozed}, until: turn}]
  - id: bulldozed
    summary: Bulldoze has pushed it, and can't again in this turn.
    basis: checked
    needs: bulldoze
    rule: {effects: []}
  - id: relentless-charge
    title: Relentless Charge
    summary: It has Pathfinder for a charge move.
    basis: checked
    rule:
      effects: {if: charging, grant: Pathfinder}
  - id: take-down
    title: Take Down
    summary: Its melee attacks allow no Tough roll, and what they box is removed from play.
    basis: checked
    rule:
      effects:
        - {if: melee, trait: ignores_tough}
        - {when: box, if: melee, do: {remove: from play}}
  - id: bushwhack
    summary: It may take its Combat Action first, and then make a full advance.
    reading: "Left to the players: that it attacks no more after that advance."
    basis: checked
    rule:
      effects: {trait: advances_after_acting}
  - id: bloodthirst
    summary: It has +2 SPD for a charge at a living or undead model.
    basis: checked
    rule:
      effects:
        if: [charging, {any: [enemy has Living, enemy has Undead]}]
        modify: spd
        by: 2
  - id: sneak-attack
    title: Sneak Attack
    summary: In the turn of its ambush, it has +2 to hit and to damage against models within 5".
    basis: checked
    rule:
      effects:
        - {if: [ambushed, not beyond 5], modify: attack, by: 2}
        - {if: [ambushed, not beyond 5], modify: damage, by: 2}
