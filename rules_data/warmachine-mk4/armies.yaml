# What makes an army legal. /army check reports on it, and never stops a game.
clauses:
  - id: army-lists
    ref: [MK4-STAT-1, MK4-STAT-2]
    title: Army lists
    explains: armies
    summary: >-
      A list is matched against the server's library by name. A stat that nothing gives is asked for
      when it is first needed.

  - id: army-points
    ref: [MK4-ARMY-1]
    title: Army points
    summary: An army may be a few points under the size of the game, and never over it.
    set: {game_sizes: [30, 50, 75, 100], points_under_allowed: 4}

  - id: army-leader
    ref: [MK4-ARMY-2]
    title: Leader and Faction
    summary: An army has one Leader, who is free. Its other cards are of its own army, or hired.
    set: {leaders: 1, one_army: true, hired_factions: [Mercenaries]}

  - id: army-battlegroups
    ref: [MK4-ARMY-3, MK4-MODEL-3]
    title: Battlegroups
    summary: >-
      Every Cohort has a controller, and the Leader has one that is not a lesser warbeast, which is
      one on a small base.
    set: {min_cohorts: 1}

  - id: army-huge-models
    ref: [MK4-ARMY-4]
    title: Huge models in small games
    summary: Small games have no battle engines, colossals or gargantuans.
    set: {no_huge_models_up_to: 50}

  - id: field-allowance
    ref: [MK4-ARMY-5]
    title: Field allowance
    summary: An army has no more copies of a card than its FA, and one of a character.
    set: {field_allowance: true}

  - id: army-attachments
    ref: [MK4-ARMY-6]
    title: Attachments
    summary: >-
      A unit has its card's size. It may add a command attachment, and swap some grunts for weapon
      attachments.
    set: {fixed_unit_sizes: true, command_attachments: 1, weapon_attachments: 3}

  - id: hardpoints
    ref: [MK4-ARMY-7]
    summary: A Cohort with hardpoints fills each with one option, and pays for them all.
    set: {hardpoints: true}
