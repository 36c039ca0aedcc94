clauses:
  - {id: shooting, explains: shooting, set: {firing_ranks: 2, sheltering_models: 5, look_out_sir: 2, lone_look_out_sir: 4}}
  - {id: bow, rule: {missile: {range: 24, strength: 3}, effects: {trait: volley}}}
  - {id: javelin, rule: {missile: {range: 12}, effects: {grant: Quick to Fire}}}
  - {id: quick-to-fire, title: Quick to Fire, rule: {effects: {trait: quick_to_fire}}}
  - {id: poisoned-attacks, title: Poisoned Attacks, rule: {effects: {trait: poisoned}}}
  - {id: breath-weapon, title: Breath Weapon, rule: {rating: 4, effects: {fix: breath, to: X}}}
  - {id: large-target, title: Large Target, rule: {effects: [{trait: large_target}, {modify: command_range, by: 6}]}}
