# The scenarios of Steamforged Games' tournament packet, from two fans' transcriptions of it.
clauses:
  - id: steamroller
    title: Steamroller
    kind: reminder
    shown_at: elements
    summary: >-
      Leaders, Cohorts and battle engines hold a 50 mm objective from within 3", and Leaders and
      whole units a 40 mm one. A flag marks a piece of terrain within 5" of it, which two models
      hold from inside. Any enemy as near contests, but for a Leader. From round 2, a Leader that
      ends its turn completely within 12" of its own edge gives away 2 points. A lead of 3 after the
      opponent's turn wins, and the game ends after round 7.
    reading: >-
      One transcription lets a lone Leader or solo hold a flag's terrain too, so agree on that.
      After an assassination the last turn is not scored. Every scenario's deployment depths, and
      the die of High Stakes, come only from a fans' paraphrase.
    basis: checked

  - id: trench-warfare
    title: Trench Warfare
    switch: scenario
    summary: >-
      Each objective scores 1, and the terrain of the opponent's flag 2. A model within 3" of the
      opponent's uncontested cache may give up its Combat Action to take it, for 2. Small and medium
      warriors within 3" of their own objectives are in a trench.
    reading: >-
      A cache is scored with the rest, as the turn ends. The attacker says when its target is in a
      trench. One transcription swaps the two players' sides of the map, so check yours.
    basis: recalled
    shown_at: deployment
    set:
      first_deployment: 6
      second_deployment: 11
      round_limit: 7
      win_margin: 3
      win_on_own_turn: no
      kill_box: 12
      elements:
        - name: 50 mm
          owner: first player
          held_by: [Leader, Cohort, Battle Engine]
          place: 12" from the right, 25" from the near edge
        - name: 40 mm
          owner: first player
          held_by: [Leader, Trooper]
          place: 22" from the right, 14" from the near edge
        - name: flag
          owner: first player
          points: 2
          owner_scores: no
          place: 6" from the left, 17" from the near edge
        - name: cache
          owner: first player
          points: 2
          owner_scores: no
          once: yes
          place: 20" from the right, 22" from the near edge
        - name: 50 mm
          owner: second player
          held_by: [Leader, Cohort, Battle Engine]
          place: 12" from the left, 21" from the far edge
        - name: 40 mm
          owner: second player
          held_by: [Leader, Trooper]
          place: 22" from the left, 12" from the far edge
        - name: flag
          owner: second player
          points: 2
          owner_scores: no
          place: 6" from the right, 15" from the far edge
        - name: cache
          owner: second player
          points: 2
          owner_scores: no
          once: yes
          place: 20" from the left, 18" from the far edge

  - id: two-fronts
    title: Two Fronts
    switch: scenario
    summary: >-
      Each objective and the flag's terrain score 1. Holding both 40 mm objectives adds 1, and so
      does holding both 50 mm ones.
    reading: One transcription swaps the two players' sides of the map, so check yours.
    basis: recalled
    shown_at: deployment
    set:
      first_deployment: 6
      second_deployment: 11
      round_limit: 7
      win_margin: 3
      win_on_own_turn: no
      kill_box: 12
      bonuses: [{holding: 2, of: 40 mm}, {holding: 2, of: 50 mm}]
      elements:
        - name: 50 mm
          owner: first player
          held_by: [Leader, Cohort, Battle Engine]
          place: 8" from the right, 19" from the near edge
        - name: 40 mm
          owner: first player
          held_by: [Leader, Trooper]
          place: 8" from the left, 20" from the near edge
        - name: 50 mm
          owner: second player
          held_by: [Leader, Cohort, Battle Engine]
          place: 12" from the right, 17" from the far edge
        - name: 40 mm
          owner: second player
          held_by: [Leader, Trooper]
          place: 12" from the left, 19" from the far edge
        - name: Flag
          place: 23" from the left, 24" from the far edge

  - id: wolves-at-our-heels
    title: Wolves at Our Heels
    switch: scenario
    summary: >-
      Each objective and each flag's terrain score 1. A side that holds its own 40 mm objective may
      put a token on it, and the opponent may then move it 3" toward that side's 50 mm one. A side
      that is alone in reaching three tokens scores 3. From round 3 the kill box grows by 2" a
      round.
    reading: >-
      No token is offered once either side has three.
    basis: recalled
    shown_at: deployment
    set:
      first_deployment: 6
      second_deployment: 11
      round_limit: 7
      win_margin: 3
      win_on_own_turn: no
      kill_box: 12
      kill_box_growth: 2
      race: {of: 40 mm, tokens: 3, points: 3}
      elements:
        - name: 50 mm
          owner: first player
          held_by: [Leader, Cohort, Battle Engine]
          place: 19" from the left, 24" from the near edge
        - name: 40 mm
          owner: first player
          held_by: [Leader, Trooper]
          place: 8" from the left, 20" from the near edge
        - name: flag
          owner: first player
          place: 12" from the right, 20" from the near edge
        - name: 50 mm
          owner: second player
          held_by: [Leader, Cohort, Battle Engine]
          place: 19" from the right, 20" from the far edge
        - name: 40 mm
          owner: second player
          held_by: [Leader, Trooper]
          place: 8" from the right, 15" from the far edge
        - name: flag
          owner: second player
          place: 12" from the left, 20" from the far edge

  - id: pressure-point
    title: Pressure Point
    switch: scenario
    summary: >-
      The terrain of each of four flags scores 1, and the objective in the middle 2.
    basis: recalled
    shown_at: deployment
    set:
      first_deployment: 6
      second_deployment: 11
      round_limit: 7
      win_margin: 3
      win_on_own_turn: no
      kill_box: 12
      elements:
        - name: Flag 1
          place: 6" from the left, 31" from the far edge
        - name: Flag 2
          place: 12" from the left, 20" from the far edge
        - name: Flag 3
          place: 12" from the right, 20" from the far edge
        - name: Flag 4
          place: 6" from the right, 31" from the far edge
        - name: 50 mm
          held_by: [Leader, Cohort, Battle Engine]
          points: 2
          place: 23" from the right, 22" from the near edge

  - id: high-stakes
    title: High Stakes
    switch: scenario
    summary: >-
      Each objective and each flag's terrain score 1. The flags and the 50 mm objective start with
      five tokens. Before scoring, whoever holds that objective takes D3 from one of them, or else a
      die picks one to lose a token. One that loses its last explodes at POW 14, and then scores 1
      more.
    reading: >-
      If the die picks one that has no token, nothing happens. The transcriptions swap the places of
      the first player's flag and 40 mm objective, so check those against your map.
    basis: recalled
    shown_at: deployment
    set:
      first_deployment: 6
      second_deployment: 11
      round_limit: 7
      win_margin: 3
      win_on_own_turn: no
      kill_box: 12
      countdown: {of: [flag, 50 mm], tokens: 5, pow: 14, within: 3, points: 1}
      elements:
        - name: flag
          owner: second player
          place: 8" from the left, 23" from the far edge
        - name: flag
          owner: first player
          place: 8" from the right, 20" from the near edge
        - name: 50 mm
          held_by: [Leader, Cohort, Battle Engine]
          place: 23" from the right, 22" from the far edge
        - name: 40 mm
          owner: first player
          held_by: [Leader, Trooper]
          place: 14" from the left, 18" from the near edge
        - name: 40 mm
          owner: second player
          held_by: [Leader, Trooper]
          place: 14" from the right, 17" from the far edge

  - id: fault-line
    title: Fault Line
    switch: scenario
    summary: >-
      Each of six objectives scores 1. Holding two of your own adds 1, and holding all three adds 1
      more.
    basis: recalled
    shown_at: deployment
    set:
      first_deployment: 6
      second_deployment: 11
      round_limit: 7
      win_margin: 3
      win_on_own_turn: no
      kill_box: 12
      bonuses: [{holding: 2, own: yes}, {holding: 3, own: yes}]
      elements:
        - name: left 40 mm
          owner: first player
          held_by: [Leader, Trooper]
          place: 8" from the left, 15" from the near edge
        - name: 50 mm
          owner: first player
          held_by: [Leader, Cohort, Battle Engine]
          place: 23" from the left, 20" from the near edge
        - name: right 40 mm
          owner: first player
          held_by: [Leader, Trooper]
          place: 8" from the right, 25" from the near edge
        - name: left 40 mm
          owner: second player
          held_by: [Leader, Trooper]
          place: 8" from the left, 25" from the far edge
        - name: 50 mm
          owner: second player
          held_by: [Leader, Cohort, Battle Engine]
          place: 23" from the right, 20" from the far edge
        - name: right 40 mm
          owner: second player
          held_by: [Leader, Trooper]
          place: 8" from the right, 15" from the far edge

  - id: payload
    title: Payload
    switch: scenario
    summary: >-
      Each objective and each flag's terrain score 1. A side that holds its own 50 mm objective may
      then move it toward the opponent's flag, by 3" and 1" for each other objective that it holds.
      On arrival it scores 3, and leaves the table. After moving it in your own turn, you may move a
      Cohort 5" straight toward it.
    reading: >-
      A lead of 3 wins here too, although one transcription leaves that out. A side moves only
      its own 50 mm objective, although the other could be read to allow either.
    basis: recalled
    shown_at: deployment
    set:
      first_deployment: 6
      second_deployment: 11
      round_limit: 7
      win_margin: 3
      win_on_own_turn: no
      kill_box: 12
      delivery: {of: 50 mm, move: 3, helped_by: [40 mm, 50 mm], points: 3}
      elements:
        - name: 50 mm
          owner: first player
          held_by: [Leader, Cohort, Battle Engine]
          place: 9" from the right, 16" from the near edge
        - name: 40 mm
          owner: first player
          held_by: [Leader, Trooper]
          place: 20" from the right, 20" from the near edge
        - name: flag
          owner: first player
          place: 16" from the left, 19" from the near edge
        - name: 50 mm
          owner: second player
          held_by: [Leader, Cohort, Battle Engine]
          place: 9" from the left, 16" from the far edge
        - name: 40 mm
          owner: second player
          held_by: [Leader, Trooper]
          place: 20" from the left, 20" from the far edge
        - name: flag
          owner: second player
          place: 16" from the right, 19" from the far edge
