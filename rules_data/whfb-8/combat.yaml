clauses:
  - {id: close-combat, explains: combat, set: {horde_ranks: 2}}
  - {id: challenges, explains: challenges}
  - {id: hand-weapon, title: Hand Weapon, rule: {is_a: weapon}}
  - {id: fear, rule: {effects: {trait: causes_fear}}}
  - {id: hatred, rule: {effects: {if: first round, trait: rerolls_misses}}}
  - {id: extra-attack, title: Extra Attack, rule: {effects: {modify: attacks, by: 1}}}
  - {id: impact-hits, title: Impact Hits, rule: {rating: 1, effects: {fix: impact_hits, to: X}}}
  - {id: stomp, rule: {effects: {if: enemy has Infantry, fix: stomps, to: 1}}}
  - {id: thunderstomp, rule: {effects: {if: enemy has Infantry, fix: stomps, to: D6}}}
