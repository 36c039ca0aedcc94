clauses:
  - {id: combat-result, explains: combat_result, set: {most_rank_bonus: 3}}
  - {id: break-tests, explains: break_tests}
  - {id: pursuit, explains: pursuit}
  - {id: victory, explains: victory}
  - {id: stubborn, rule: {effects: {trait: stubborn}}}
  - {id: unbreakable, rule: {effects: [{trait: unbreakable}, {grant: Immune to Psychology}]}}
  - {id: unstable, rule: {effects: {trait: unstable}}}
