clauses:
  - {id: turn, explains: turn, set: {round_limit: 7}}
  - {id: focus, explains: focus, set: {most_warjack_focus: 3}}
  - {id: fury, explains: fury}
  - {id: victory, explains: victory}
