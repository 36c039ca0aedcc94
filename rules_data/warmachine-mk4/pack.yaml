id: warmachine-mk4
game: warmachine
title: Warmachine MKIV
credits: >-
  Warmachine and Steamroller are by Privateer Press and Steamforged Games. This pack is unofficial.
  It states the mechanics in our own words, from the beta rules, fans' digests and the cards in
  isorna/wardice-warmachine-data, not from the printed book.

clauses:
  - id: stats
    ref: [MK4-STAT-3, MK4-GEN-2, MK4-DICE-1]
    explains: stats
    summary: >-
      A stat is set, then doubled, then halved, then added to, and is never below 0. Effects of one
      name don't stack. A D3 is half a D6, and halves round up.

  - {id: warcaster, rule: {effects: {grant: [Leader, Warrior, Power Field]}}}
  - {id: warlock, rule: {effects: {grant: [Leader, Warrior]}}}
  - {id: warjack, rule: {effects: {grant: [Construct, Cohort]}}}
  - {id: warbeast, rule: {also_called: Beast, effects: {grant: Cohort}}}
  - {id: cohort, rule: {effects: []}}
  - {id: trooper, rule: {effects: {grant: Warrior}}}
  - {id: solo, rule: {effects: {grant: Warrior}}}
  - {id: battle-engine, title: Battle Engine, rule: {effects: []}}
  - {id: leader, rule: {effects: []}}
  - {id: warrior, ref: [MK4-MODEL-2], rule: {effects: []}}
  - {id: construct, rule: {effects: []}}
