clauses:
  - {id: charging, explains: charging, set: {longest_charge_roll: 12}}
  - {id: terror, rule: {effects: [{trait: causes_terror}, {grant: Fear}]}}
  - id: frenzy
    rule:
      effects:
        - {grant: [Extra Attack, Immune to Psychology]}
        - {trait: [must_charge, must_pursue, must_overrun, lost_when_beaten]}
