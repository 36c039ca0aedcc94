id: club
extends: opr-house
clauses:
  - {id: five-rounds, set: {rounds: 5}}
  - {id: snowshoes, rule: {effects: {grant: Strider}}}
