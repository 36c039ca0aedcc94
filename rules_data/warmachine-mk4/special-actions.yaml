# Abilities that a player uses with /action.
clauses:
  - id: repair
    summary: As a ★Action, it heals X on a Construct of the Faction within 1".
    reading: The players see that a Magic Ability's user may cast. With no rating, X is D3+1.
    basis: checked
    rule:
      rating: D3+1
      ability:
        timing: special action
        target: friend
        range: 1
        target_if: [{any: [has Construct, has Repairable]}, of the Faction, damaged]
        do: {heal: X}
  - id: repairable
    summary: Repair works on it, although it is no Construct.
    basis: checked
    rule: {effects: []}
  - id: heal
    summary: As a ★Action, it heals X on a living model of the Faction within 1".
    reading: The players see that a Magic Ability's user may cast. With no rating, X is D3.
    basis: checked
    rule:
      rating: D3
      ability:
        timing: special action
        target: friend
        range: 1
        target_if: [has Living, of the Faction, damaged]
        do: {heal: X}
  - id: medicate
    summary: As a ★Action, it heals X on a friendly living warbeast within 1".
    reading: With no rating, X is D3.
    basis: checked
    rule:
      rating: D3
      ability:
        timing: special action
        target: friend
        range: 1
        target_if: [has Warbeast, has Living, damaged]
        do: {heal: X}
  - id: enrage
    summary: As a ★Action, it gives a friendly warbeast within 3" +2 to melee damage for the turn.
    basis: checked
    rule:
      ability:
        timing: special action
        target: friend
        range: 3
        target_if: has Warbeast
        do: {effects: {if: melee, modify: damage, by: 2}, until: turn}
  - id: condition
    summary: As a ★Action, it adds or removes a fury on a friendly warbeast within 6".
    basis: checked
    rule:
      ability:
        timing: special action
        target: friend
        range: 6
        target_if: has Warbeast
        do:
          choose: [{label: Remove a fury, do: {lose: 1}}, {label: Add a fury, do: {gain: 1}}]
  - id: empower
    summary: As a ★Action, it ends Disruption on a Faction warjack within 6", and gives it a focus.
    basis: checked
    rule:
      ability:
        timing: special action
        counts_as_spell: yes
        target: friend
        range: 6
        target_if: [has Warjack, of the Faction]
        do: [{end: Disrupted}, {gain: 1}]
  - id: guidance
    summary: >-
      As a ★Action, it gives a friend within 6" Eyeless Sight and magical weapons for the turn.
    basis: checked
    rule:
      ability:
        timing: special action
        counts_as_spell: yes
        target: friend
        range: 6
        do:
          effects: [{grant: Eyeless Sight}, {if: not power attack, trait: magical}]
          until: turn
  - id: sigil-of-power
    title: Sigil of Power
    summary: As a ★Action, it gives a friendly model or unit within 6" magical weapons for the turn.
    basis: checked
    rule:
      ability:
        timing: special action
        counts_as_spell: yes
        target: friend
        whole_unit: yes
        range: 6
        do: {effects: {if: not power attack, trait: magical}, until: turn}
  - id: stones-wrath
    title: Stones' Wrath
    summary: As a ★Action, it gives a Faction Construct within 6" +2 to melee damage for the turn.
    basis: checked
    rule:
      ability:
        timing: special action
        counts_as_spell: yes
        target: friend
        range: 6
        target_if: [has Construct, of the Faction]
        do: {effects: {if: melee, modify: damage, by: 2}, until: turn}
  - id: invocation-of-darkest-night
    title: Invocation of Darkest Night
    summary: As a ★Action, it makes living enemies within 8" of it do 2 less damage for a round.
    basis: checked
    rule:
      ability:
        timing: special action
        counts_as_spell: yes
        do:
          effects: {aura: 8, who: enemies, only: has Living, effects: {modify: damage, by: -2}}
          until: round
  - id: ancillary-attack
    title: Ancillary Attack
    summary: >-
      As a ★Action, it has a Cohort of the Faction within 3" make a basic attack at once. No Cohort
      is its target twice in a turn.
    reading: The players see that a Magic Ability's user may cast.
    basis: checked
    rule:
      ability:
        timing: special action
        target: friend
        range: 3
        target_if: [has Cohort, of the Faction, not has Ancillary Attack Made]
        do: [{effects: {grant: Ancillary Attack Made}, until: turn}, {attack: melee or ranged}]
  - id: ancillary-attack-made
    title: Ancillary Attack Made
    summary: It has been the target of Ancillary Attack in this turn.
    basis: checked
    needs: ancillary-attack
    rule: {effects: []}
  - id: booster-shot
    title: Booster Shot
    summary: >-
      As a ★Action, it deals 1 damage to a warbeast of the Faction within 1". The rolls of that
      beast's next basic attack in this turn are boosted.
    reading: "Left to the players: the die for its blast damage."
    basis: checked
    rule:
      ability:
        timing: special action
        target: friend
        range: 1
        target_if: [has Warbeast, of the Faction]
        do:
          - {damage: 1}
          - effects:
              - {if: basic attack, trait: [boosted_attack, boosted_damage]}
              - {when: attack, if: basic attack, do: {end: Booster Shot, whom: self}}
            until: turn
  - id: combat-drugs
    title: Combat Drugs
    summary: As a ★Action, it makes one of its Cohorts within 5" Aggressive for the turn.
    reading: "Left to the players: that the Cohort is of its own battlegroup."
    basis: checked
    rule:
      ability:
        timing: special action
        target: friend
        range: 5
        target_if: has Cohort
        do: {effects: {grant: Aggressive}, until: turn}
  - id: vitalizer
    summary: As a ★Action, it gives a focus to a friendly monstrosity within 6".
    basis: checked
    rule:
      ability:
        timing: special action
        target: friend
        range: 6
        target_if: is one of Monstrosity
        do: {gain: 1}
  - id: overdrive
    summary: >-
      As a ★Action, it gives +2 SPD for the turn to a warjack of the Faction within 3", unless its
      base is more than large.
    basis: checked
    rule:
      ability:
        timing: special action
        target: friend
        range: 3
        target_if: [has Warjack, of the Faction, not base over 50]
        do: {effects: {modify: spd, by: 2}, until: turn}
  - id: spyglass
    summary: As a ★Action, it takes Stealth for a round from an enemy that it can see.
    basis: checked
    rule:
      ability:
        timing: special action
        target: enemy
        do: {effects: {cancel: Stealth}, until: round}
  - id: deploy-countermeasures
    title: Deploy Countermeasures
    summary: As a ★Action, it gives charge attacks on it and its controller -2 to hit for a round.
    basis: checked
    rule:
      ability:
        timing: special action
        do:
          - {effects: {if: charge attack, modify: attack_against, by: -2}, until: round}
          - {aim: its controller}
          - {effects: {if: charge attack, modify: attack_against, by: -2}, until: round}
  - id: craft-talisman
    title: Craft Talisman
    summary: >-
      As a ★Action, it gives +2 RNG for the turn to the spells of its Leader within 5", unless they
      are channelled.
    reading: "Left to the players: that a spell which is channelled at a friend gains nothing."
    basis: checked
    rule:
      ability:
        timing: special action
        target: friend
        range: 5
        target_if: has Leader
        do:
          effects: [{modify: spell_range, by: 2}, {if: channelled, modify: range, by: -2}]
          until: turn
  - id: regeneration
    summary: Once in its activation, it may be forced to heal X.
    reading: The players see that it doesn't run afterwards. With no rating, X is D3.
    basis: checked
    rule:
      rating: D3
      ability: {limit: once per activation, focus: 1, user_if: damaged, do: {heal: X}}
  - id: extended-fire
    title: Extended Fire
    summary: Once in a game, it gives its unit's guns Snipe for the activation.
    basis: checked
    rule:
      ability:
        limit: once per game
        whole_unit: yes
        do: {effects: {if: ranged, grant: Snipe}, until: activation}
  - id: jump
    summary: Between its advance and its Combat Action, it may be placed within 5".
    basis: checked
    rule:
      ability: {timing: after advancing, limit: once per activation, do: {place: 5}}
  - id: bounding-leap
    title: Bounding Leap
    summary: Between its advance and its Combat Action, a focus lets it be placed within 5".
    basis: checked
    rule:
      ability: {timing: after advancing, limit: once per activation, focus: 1, do: {place: 5}}
