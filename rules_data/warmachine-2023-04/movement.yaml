clauses:
  - id: units-activate-as-one
    ref: [WM23-1, WM23-4]
    kind: restated
    summary: >-
      A unit takes one activation, with one kind of Normal Movement for all, and then a Combat Action
      for each trooper.

  - id: forfeited-movement
    ref: [WM23-2, WM23-3]
    kind: restated
    summary: >-
      A model that gives up its Normal Movement may still advance by a special rule, such as
      Reposition. A trooper that gives it up is still placed with its unit.
    reading: >-
      Standing up counts. Such a trooper keeps its Combat Action, and can't be the one that moves.

  - id: simultaneous-unit-movement
    ref: [WM23-5]
    kind: reminder
    shown_at: unit_move
    shown_once: true
    summary: The troopers are placed all at once. Nothing triggers until all are down.

  - id: engaged-models-stay-slow
    ref: [WM23-6, WM23-7, WM23-8]
    title: No rushing out of melee
    kind: restated
    summary: A model that is engaged as its Normal Movement begins can't run, charge or slam.
    reading: >-
      In a unit only the trooper that moves is tested. An Incorporeal enemy counts, and Unstoppable
      is no exception. A trample and a frenzy are allowed.

  - id: disengaging
    ref: [WM23-9]
    summary: >-
      A model that begins its Normal Movement engaged, and advances out of any enemy's melee range
      in it, loses its Combat Action.
    reading: >-
      That includes a range which it only passes through, and one that it comes back to. For the
      milder reading, set disengage_scope to starting-engagers.
    set: {disengage_scope: any-enemy}

  - id: leaving-the-incorporeal
    ref: [WM23-10]
    title: Leaving the Incorporeal
    summary: Leaving an Incorporeal enemy's melee range costs no Combat Action.
    effects: {if: has Incorporeal, trait: lets_go}
