clauses:
  - id: charge-initiative
    ref: [W85-17-a, W85-51-f]
    title: Chargers strike sooner
    summary: A unit and its mounts have +1 Initiative in the turn in which it charged.
    reading: >-
      The sentence has no subject. Pages 83 and 92 show that it is the charger. The charging Orcs on
      page 51 are an example of this, and get no second bonus.
    effects: {if: charged, modify: initiative, by: 1}

  - id: blocked-alignment
    ref: [W85-19-a, W85-19-b]
    title: A charger that can't line up
    kind: reminder
    shown_at: contact
    shown_once: true
    summary: >-
      A charger that can't line up slides sideways, centre to centre, to bring the most models into
      contact. If it can't slide either, its target moves to meet it.
    reading: The last sentence is garbled. It is not taken to mean that the charge fails.

  - id: charging-a-terror
    ref: [W85-79-f, W85-79-g]
    title: Charging a Terror
    needs: terror
    summary: A unit must pass a Leadership test to charge one that causes Terror, or its charge fails.
    reading: >-
      Those who are Immune to Psychology, or cause Fear or Terror, don't test. A unit that fails
      still makes the move of a failed charge, and its target doesn't react.
    effects: {if: has Terror, trait: daunting}
