# The ★Actions and ★Attacks of Magic Ability, and the rules that help a caster.
clauses:
  - id: enliven
    summary: >-
      As a ★Action, it lets a Cohort of the Faction within 3" make a full advance after the next
      enemy attack that damages it within a round.
    basis: checked
    rule:
      ability:
        timing: special action
        counts_as_spell: yes
        target: friend
        range: 3
        target_if: [has Cohort, of the Faction]
        do:
          effects: {when: damaged, if: hostile attack, do: [{advance: spd}, {end: Enliven}]}
          until: round
  - id: sorcerous-unbinding
    title: Sorcerous Unbinding
    summary: As a ★Action, it ends the enemy's upkeep spells on its Eldritch Leader within 6".
    reading: An enemy's animus on the Leader ends too, which the card doesn't say.
    basis: checked
    rule:
      ability:
        timing: special action
        counts_as_spell: yes
        target: friend
        range: 6
        target_if: [has Leader, is one of Eldritch]
        do: {dispel: enemy}
  - id: black-waters
    title: Black Waters
    summary: >-
      As a ★Action, it floods the open ground within 3" of it for a round. Any model there resists
      fire.
    reading: "Left to the players: naming the shallow water in a move or an attack."
    basis: checked
    rule:
      ability:
        timing: special action
        counts_as_spell: yes
        do:
          - effects: {aura: 3, who: anyone, effects: {grant: "Resistance: Fire"}}
            until: round
          - {remind: open ground within 3" of it is shallow water}
  - id: harmonious-exaltation
    title: Harmonious Exaltation
    summary: As a ★Action, it takes 1 from the COST of a spell that its Leader within 5" casts.
    reading: That is the Leader's next spell in this turn.
    basis: checked
    rule:
      ability:
        timing: special action
        counts_as_spell: yes
        target: friend
        range: 5
        target_if: has Leader
        do:
          effects: [{modify: spell_cost, by: -1}, {when: cast, do: {end: Harmonious Exaltation}}]
          until: turn
  - id: death-ride
    title: Death Ride
    summary: >-
      As a ★Action, it adds 1" to this turn's Normal Movement of the Faction's undead that set out
      within 5" of it.
    basis: checked
    rule:
      ability:
        timing: special action
        counts_as_spell: yes
        do:
          effects: {aura: 5, only: [has Undead, of the Faction], effects: {modify: advance, by: 1}}
          until: turn
  - id: puppet-master
    title: Puppet Master
    summary: >-
      As a ★Action, it gives a friendly model or unit within 6" one re-roll of an attack or damage
      roll, to use within a round.
    basis: checked
    rule:
      ability:
        timing: special action
        counts_as_spell: yes
        target: friend
        whole_unit: yes
        range: 6
        do: {effects: {grant: Puppet's Re-roll}, until: round}
  - id: puppets-re-roll
    title: Puppet's Re-roll
    summary: It may use up its unit's Puppet Master to make a roll again.
    reading: It is offered after a miss, and after a damage roll that doesn't disable its target.
    basis: checked
    needs: puppet-master
    rule:
      ability: {timing: [attack reroll, damage reroll], do: {end: Puppet Master}}
  - id: spell-slave
    title: Spell Slave
    summary: >-
      As its Combat Action, it may cast a spell of its Leader's that has a target, a COST of up to 3
      and no upkeep.
    reading: "Use /cast. Left to the players: that it is in its Leader's control range."
    basis: checked
    rule:
      effects: {fix: borrowed_cost, to: 3}
  - id: battle-wizard
    title: Battle Wizard
    summary: >-
      Once in a turn, felling an enemy in melee in its activation gives it a ★Action or ★Attack of
      its Magic Ability.
    reading: Its order's other attacks come first.
    basis: checked
    rule:
      effects:
        when: box
        if: [melee, hostile attack, in its activation]
        limit: once per turn
        do: {extra_attack: arcane, whom: self}

  - id: dark-fire
    title: Dark Fire
    summary: The soul of an enemy that it destroys goes to its caster, whoever is nearer.
    reading: >-
      Its COST is recalled, and a Magic Ability pays none. The rest is from a card.
      Its caster holds three souls at most, as on every card that we know.
    basis: recalled
    spell:
      cost: 2
      target: enemy model
      rng: 10
      pow: 12
      attack:
        when: model destroyed
        who: enemies
        if: [own attack, target has Soul, not target has Warded Soul]
        do: {collect: Soul token, up_to: 3, first: yes}
  - id: hex-bolt
    title: Hex Bolt
    summary: For a round, a model that it hits makes no ★Action, ★Attack or power attack.
    reading: Its COST is recalled, and a Magic Ability pays none. The rest is from a card.
    basis: recalled
    spell:
      cost: 2
      target: enemy model
      rng: 6
      pow: 13
      lasts: round
      effects: {trait: [no_special_actions, no_special_attacks]}
  - id: razor-wind
    title: Razor Wind
    summary: A critical hit on a Cohort fills the last column or branch that it damages.
    reading: >-
      Its COST is recalled, and a Magic Ability pays none. The rest is from a card.
      Left to the players: marking those boxes with /adjust.
    basis: recalled
    spell:
      cost: 2
      target: enemy model
      rng: 10
      pow: 12
      spray: yes
      attack:
        when: critical hit
        if: target has Cohort
        do: {remind: fill the rest of the last column or branch that this damages}
  - id: hoarfrost
    summary: >-
      Its damage is cold. On a critical hit, all that it hits are stationary for a round, unless
      they resist cold.
    reading: Its COST is recalled, and a Magic Ability pays none. The rest is from a card.
    basis: recalled
    spell:
      cost: 3
      target: enemy model
      rng: 8
      aoe: 2
      pow: 14
      blast: 8
      qualities: "Damage Type: Cold"
      attack:
        - when: critical hit
          if: "not target has Resistance: Cold"
          do: {give: Stationary, until: round}
        - when: blast
          if: [critical, "not target has Resistance: Cold"]
          do: {give: Stationary, until: round}
  - id: cleansing-fire
    title: Cleansing Fire
    summary: Its damage is fire. On a critical hit, all that it hits catch fire.
    reading: Its COST is recalled, and a Magic Ability pays none. The rest is from a card.
    basis: recalled
    spell:
      cost: 3
      target: enemy model
      rng: 8
      aoe: 2
      pow: 14
      blast: 8
      qualities: "Damage Type: Fire"
      attack:
        - {when: critical hit, do: {give: Fire}}
        - {when: blast, if: critical, do: {give: Fire}}

  - id: black-arts
    title: Black Arts
    summary: While it is in its Leader's control range, the Leader upkeeps one spell for nothing.
    basis: checked
    rule:
      effects: {aura: their control, only: has Leader, effects: {modify: free_upkeeps, by: 1}}
  - id: arcane-assist
    title: Arcane Assist
    summary: While it is within 5" of its Leader, the Leader upkeeps one spell for nothing.
    basis: checked
    rule:
      effects: {aura: 5, only: has Leader, effects: {modify: free_upkeeps, by: 1}}
  - id: resourceful
    summary: Its spells on itself and on its own Cohorts cost nothing to upkeep.
    reading: "Left to the players: paying for another friend's spell on one of those."
    basis: checked
    rule:
      effects:
        - {if: in its own turn, fix: upkeep, to: 0}
        - {aura: battlegroup, effects: {if: in its own turn, fix: upkeep, to: 0}}
  - id: shortsighted
    summary: It upkeeps no spells.
    basis: checked
    rule:
      effects: {trait: cannot_upkeep}
  - id: soul-tap
    title: Soul Tap
    summary: In the Control Phase, each of its soul tokens may pay for one of its Leader's upkeeps.
    reading: >-
      You are asked after the Control Phase's form, and the Leader keeps what it would have paid.
      Left to the players: that it is in the Leader's control range.
    basis: checked
    rule:
      effects:
        when: control
        if: holds 1 Soul token
        do:
          choose:
            - {label: Keep the souls, do: {remind: it keeps its souls}}
            - label: Pay for 1 upkeep
              do:
                - {count: Soul token, by: -1}
                - {aim: its Leader}
                - {effects: {modify: free_upkeeps, by: 1}, until: turn}
            - label: Pay for 2 upkeeps
              if: holds 2 Soul token
              do:
                - {count: Soul token, by: -2}
                - {aim: its Leader}
                - {effects: {modify: free_upkeeps, by: 2}, until: turn}
            - label: Pay for 3 upkeeps
              if: holds 3 Soul token
              do:
                - {count: Soul token, by: -3}
                - {aim: its Leader}
                - {effects: {modify: free_upkeeps, by: 3}, until: turn}
  - id: blood-boon
    title: Blood Boon
    summary: Once in its activation, a kill with this weapon lets it cast a spell for nothing.
    reading: "That is its next spell in the activation. Left to the players: casting it at once."
    basis: checked
    rule:
      effects:
        when: kill
        if: in its activation
        limit: once per activation
        do:
          effects: [{fix: spell_cost, to: 0}, {when: cast, do: {end: Blood Boon}}]
          until: activation
  - id: maltreatment
    summary: >-
      Once in its turn, it may take a fury from one of its warbeasts in control range, even above
      its ARC. The beast takes D3 damage.
    reading: "Left to the players: that the beast is of its own battlegroup."
    basis: checked
    rule:
      ability:
        limit: once per turn
        target: friend
        target_if: [has Warbeast, in control range, with focus or fury]
        do: [{lose: 1}, {gain: 1, beyond_limit: yes, whom: self}, {damage: D3}]
  - id: long-shadows
    title: Long Shadows
    summary: >-
      It gains a focus or a fury, even above its ARC, from each arcane attack that destroys any
      living enemies in its control range.
    basis: checked
    rule:
      effects:
        when: model destroyed
        who: enemies
        within: control
        if: [arcane, target has Living]
        do:
          - {gain: 1, beyond_limit: yes, whom: self}
          - {effects: {cancel: Long Shadows}, until: attack, whom: self}
