# Command cards: first the five that every army has had since June 2026, and then older ones.
clauses:
  - id: bite-and-hold
    title: Bite and Hold
    summary: >-
      Either a scenario element that it secures stays yours for the turn unless it is contested, or
      it has Sturdy for a round while it is in scenario terrain or within 3" of another element.
    reading: >-
      From a fans' paraphrase. Playing it is its player's word that the models stand there. Left to
      the players: to name the element when the turn is scored, and to end Sturdy with /adjust for a
      model that leaves.
    basis: recalled
    card:
      do:
        choose:
          - label: Keep the element
            do: {whom: self, remind: "this turn, score its element as yours unless it's contested"}
          - {label: Sturdy, do: {effects: {grant: Sturdy}, until: round}}
  - id: blessings-of-the-gods
    title: Blessings of the Gods
    summary: >-
      As it activates, a model either has Blessed and magical weapons for the activation, or takes a
      focus, a fury, or a soul, corpse or rage token.
    reading: >-
      From a fans' paraphrase. A warcaster or warlock may go above its ARC. Choosing a token is its
      player's word that the model may hold one more. Essence counts as focus.
    basis: recalled
    card:
      also_called: Blessing of the Gods
      played: as it activates
      one_model: yes
      do:
        choose:
          - label: Blessed, magical weapons
            do:
              effects:
                if: [not arcane, not power attack]
                grant: [Blessed, "Damage Type: Magical"]
              until: activation
          - label: Focus or fury
            do:
              - {if: {any: [has Warcaster, has Warlock]}, gain: 1, beyond_limit: yes}
              - {if: [not has Warcaster, not has Warlock], gain: 1}
          - {label: Soul token, do: {count: Soul token}}
          - {label: Corpse token, do: {count: Corpse token}}
          - {label: Rage token, do: {count: Rage token}}
  - id: careful-reconnaissance
    title: Careful Reconnaissance
    summary: For its activation, a model or unit has either Pathfinder or a Reposition of 3".
    reading: From a fans' paraphrase. The older card gives only Pathfinder.
    basis: recalled
    card:
      do:
        choose:
          - {label: Pathfinder, do: {effects: {grant: Pathfinder}, until: activation}}
          - {label: Reposition, do: {effects: {grant: Reposition (3)}, until: activation}}
  - id: duck-and-cover
    title: Duck and Cover!
    summary: >-
      For a round, warriors in scenario terrain or within 3" of another scenario element are either
      dug in or have Set Defense.
    reading: >-
      From a fans' paraphrase. Playing it is its player's word that the models stand there, so play
      it after they move. End it with /adjust for any that doesn't, or that leaves.
    basis: recalled
    card:
      only: Warrior
      do:
        choose:
          - {label: Dig In, do: {give: Dug In, until: round}}
          - {label: Set Defense, do: {effects: {grant: Set Defense}, until: round}}
  - id: put-the-fires-out
    title: Put the Fires Out
    summary: >-
      As your turn starts, either a model or unit is rid of its continuous effects and of all that
      can be shaken off, or one model heals D3+1.
    reading: From a fans' paraphrase. The older card doesn't heal.
    basis: recalled
    card:
      played: in your maintenance
      do:
        choose:
          - {label: End its effects, do: {shake: everything}}
          - label: Heal
            do: [{if: has Trooper, pick: model, within: unit, only: damaged}, {heal: D3+1}]

  - id: break-through
    title: Break Through
    summary: A model or unit has Unstoppable for its activation.
    basis: checked
    card: {lasts: activation, effects: {grant: Unstoppable}}
  - id: hit-and-run
    title: Hit & Run
    summary: A model or unit has a Reposition of 3" for its activation.
    reading: No text of this card was found, so check it against yours.
    basis: recalled
    card: {also_called: Hit and Run, lasts: activation, effects: {grant: Reposition (3)}}
  - id: lucky-penny
    title: Lucky Penny
    summary: As it activates, a model takes a focus, a fury, or a soul, corpse or rage token.
    reading: >-
      A warcaster or warlock may go above its ARC. Choosing a token is its player's word that the
      model may hold one more. Essence counts as focus.
    basis: checked
    card:
      played: as it activates
      one_model: yes
      do:
        choose:
          - label: Focus or fury
            do:
              - {if: {any: [has Warcaster, has Warlock]}, gain: 1, beyond_limit: yes}
              - {if: [not has Warcaster, not has Warlock], gain: 1}
          - {label: Soul token, do: {count: Soul token}}
          - {label: Corpse token, do: {count: Corpse token}}
          - {label: Rage token, do: {count: Rage token}}
  - id: old-faithful
    title: Old Faithful
    summary: In your turn, one of your Cohorts heals D3+3.
    reading: No text of this card was found, and the recollection is unsure. Check it against yours.
    basis: recalled
    card: {played: in your turn, only: Cohort, do: {heal: D3+3}}
