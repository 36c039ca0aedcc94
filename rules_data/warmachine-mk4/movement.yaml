clauses:
  - {id: activation, explains: activation}
  - {id: movement, explains: movement, set: {run_bonus: 5, charge_bonus: 3}}
  - {id: aiming, effects: {if: [ranged, aimed, not engaged], modify: attack, by: 2}}
  - {id: charge-attack, effects: {if: charge attack, trait: boosted_damage}}
