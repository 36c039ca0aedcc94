# Animi of the warbeasts on current cards.
clauses:
  - id: bloodthirst-animus
    title: Bloodthirst
    summary: For the turn, the caster has +2 SPD when it charges the living or the undead.
    basis: checked
    spell: {cost: 1, target: self, lasts: turn, effects: {grant: Bloodthirst}}
  - id: elusive
    summary: The caster has Dodge for a round.
    basis: checked
    spell: {cost: 1, target: self, lasts: round, effects: {grant: Dodge}}
  - id: excessive-healing
    title: Excessive Healing
    summary: The caster has Rapid Healing for a round.
    basis: checked
    spell: {cost: 1, target: self, lasts: round, effects: {grant: Rapid Healing}}
  - id: feint
    summary: The caster has a Reposition of 3" for the turn.
    basis: checked
    spell: {cost: 1, target: self, lasts: turn, effects: {grant: Reposition (3)}}
  - id: flaming-fists
    title: Flaming Fists
    summary: >-
      For a round the caster resists fire and has +2 to melee damage, and its melee weapons set what
      they hit alight.
    basis: checked
    spell:
      cost: 1
      target: self
      lasts: round
      effects:
        - {grant: "Resistance: Fire"}
        - {if: melee, modify: damage, by: 2}
        - {if: [melee, not power attack], grant: "Continuous Effect: Fire"}
  - id: massacre
    summary: The caster has Overtake for the turn.
    basis: checked
    spell: {cost: 1, target: self, lasts: turn, effects: {grant: Overtake}}
  - id: recoil
    summary: The caster has Swift Hunter for the turn.
    basis: checked
    spell: {cost: 1, target: self, lasts: turn, effects: {grant: Swift Hunter}}
  - id: slaughterhouse
    summary: The caster's melee weapons have Grievous Wounds for the turn.
    basis: checked
    spell:
      cost: 1
      target: self
      lasts: turn
      effects: {if: [melee, not power attack], grant: Grievous Wounds}

  - id: lucky-shot
    title: Lucky Shot
    summary: A friend of the Faction may re-roll the next shot that it misses in this turn.
    basis: checked
    spell:
      cost: 1
      target: friendly model
      rng: 6
      target_if: of the Faction
      lasts: turn
      effects:
        - {grant: Lucky Shot Re-roll}
        - {when: attack, if: [ranged, not hit], do: {end: Lucky Shot, whom: self}}
  - id: lucky-shot-re-roll
    title: Lucky Shot Re-roll
    needs: lucky-shot
    summary: It may re-roll a shot that misses, which uses up Lucky Shot.
    basis: checked
    rule:
      ability: {timing: attack reroll, user_if: ranged, do: {end: Lucky Shot}}
  - id: primal
    summary: >-
      A friendly living warbeast of the Faction has +2 MAT and +2 to melee damage for a round. It
      frenzies in your next Control Phase, even if the animus has been ended.
    basis: checked
    spell:
      cost: 1
      target: friendly model
      rng: 6
      target_if: [has Warbeast, has Living, of the Faction]
      lasts: round
      effects: [{modify: mat, by: 2}, {if: melee, modify: damage, by: 2}]
      do: {give: Primal Frenzy}
  - id: primal-frenzy
    title: Primal Frenzy
    needs: primal
    summary: It frenzies in its next Control Phase, with no threshold check.
    basis: checked
    rule:
      is_condition: true
      effects:
        when: maintenance
        do: [{end: Primal Frenzy}, {effects: {trait: must_frenzy}, until: turn}]
  - id: rage
    summary: A friendly warbeast of the Faction has +2 to melee damage for the turn.
    basis: checked
    spell:
      cost: 2
      target: friendly model
      rng: 6
      target_if: [has Warbeast, of the Faction]
      lasts: turn
      effects: {if: melee, modify: damage, by: 2}
