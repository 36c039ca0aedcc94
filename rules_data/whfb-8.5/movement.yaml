# Formations, moves, and who may join whom.
clauses:
  - id: narrowest-front
    ref: [W85-6-a]
    title: Three abreast
    summary: A unit is at least three models wide, unless it is Fast Cavalry or Skirmishers.
    effects: {if: [not has Fast Cavalry, not has Skirmishers], fix: narrowest_front, to: 3}

  - id: gap-on-the-charge
    ref: [W85-14-a, W85-14-b]
    kind: reminder
    title: No gap on the charge
    shown_at: [charge, contact]
    shown_once: true
    summary: Charges and random moves needn't keep 1" from other units. You may nudge them apart.

  - id: lightly-armoured
    ref: [W85-69-d]
    title: Fast Cavalry ride light
    summary: A model with armour better than 6+ is not Fast Cavalry.
    reading: Any bonus for being mounted is left out of that save.
    effects: {if: [has Fast Cavalry, armour over 1], cancel: Fast Cavalry}

  - id: random-gap
    ref: [W85-75-a]
    kind: reminder
    title: Where a random move ends
    shown_at: random_move
    shown_once: true
    summary: A random move may pass within 1" of units and impassable terrain, but not end there.
    reading: Reaching an enemy is still a charge.

  - id: lone-skirmishers
    ref: [W85-78-a, W85-97-a]
    title: Lone characters skirmish
    summary: An infantry character who is in no unit is a Skirmisher.
    effects: {if: [alone, has Infantry], grant: Skirmishers}

  - id: joining-the-unstable
    ref: [W85-79-d]
    kind: restated
    title: Joining Unstable units
    summary: Only an Unstable character can join an Unstable unit.
    reading: The translation has lost a “not”.

  - id: closed-to-characters
    ref: [W85-98-a, W85-98-d, W85-98-e]
    kind: restated
    title: Units that can't be joined
    summary: >-
      No character joins a monster, swarm or war machine, or a unit that fights or flees. One who is
      or rides a monster joins nothing.
    reading: The translation has lost a “not” in the last sentence.

  - id: joining-chariots
    ref: [W85-98-b]
    summary: A character in a chariot may join a unit of chariots, and no other.
    effects: {if: [has Chariot, enemy has Chariot], trait: may_join}

  - id: joining-flyers
    ref: [W85-98-c]
    summary: A flying character may join a flying unit of its own troop type.
    effects:
      if: [has Fly, enemy has Fly, same troop type, not has Monster, not has Swarm]
      trait: may_join

  - id: chariots-and-obstacles
    ref: [W85-119-a]
    summary: A chariot tests for dangerous terrain whenever it crosses an obstacle.
    effects: {if: [across an obstacle, has Chariot], trait: endangered}

  - id: chariots-and-forests
    ref: [W85-120-a]
    summary: A chariot tests for dangerous terrain whenever it moves through a forest.
    effects: {if: [in a forest, has Chariot], trait: endangered}
