# Leaders' feats. Older cards name a feat only after its Leader, which `also_called` covers.
clauses:
  - id: shadowfall
    summary: >-
      Each friendly Cohort of its Faction in control range may be placed within 3". Those of its own
      battlegroup in that range, and it too, have Ghostly for the turn.
    basis: checked
    feat:
      also_called: Bane Witch Agathia Feat
      only: [Leader, Cohort]
      do:
        - {if: [target has Cohort, target of the Faction], place: 3}
        - {count: Reached by Shadowfall}
        - {aim: its battlegroup}
        - {if: target holds 1 Reached by Shadowfall, effects: {grant: Ghostly}, until: turn}
        - {count: Reached by Shadowfall, reset: yes, by: 0}
  - id: reached-by-shadowfall
    title: Reached by Shadowfall
    summary: It was in control range as Shadowfall was used.
    basis: checked
    needs: shadowfall
    counter: {cap: 1, quiet: yes}
  - id: hell-gate
    title: Hell Gate
    summary: It takes 3 soul tokens, and each of its warjacks now in control range takes 3 focus.
    basis: checked
    feat:
      target: battlegroup in control
      do: [{count: Soul token, by: 3, whom: self}, {if: target has Warjack, gain: 3}]
  - id: older-hell-gate
    title: Deneghra the Soul Weaver Feat
    summary: It takes 7 soul tokens. This is the older card's Hell Gate, which has since changed.
    reading: To play the current one, give the card the feat Hell Gate.
    basis: checked
    feat: {target: self, do: {count: Soul token, by: 7}}
  - id: black-gate
    title: Black Gate
    summary: >-
      For a round its spells cost 1 less. Within its control range, enemies' spells cost 1 more and
      friends of its Faction have their arcane attack rolls boosted.
    basis: checked
    feat:
      also_called: Lord Exhumator Scaverous Feat
      target: self
      lasts: round
      effects:
        - {modify: spell_cost, by: -1}
        - {aura: control, who: enemies, effects: {modify: spell_cost, by: 1}}
        - {aura: control, only: of the Faction, effects: {if: arcane, trait: boosted_attack}}
  - id: dooms-day
    title: Doom's Day
    summary: It takes 5 soul tokens, and its Cohorts now in control range have Overtake for a round.
    basis: checked
    feat:
      target: battlegroup in control
      do:
        - {count: Soul token, by: 5, whom: self}
        - {if: target has Cohort, effects: {grant: Overtake}, until: round}

  - id: instruments-of-war
    title: Instruments of War
    summary: >-
      For a round, friends of its Faction within its control range have their melee attack rolls
      boosted, and nothing knocks them down.
    basis: checked
    feat:
      also_called: Supreme Archdomina Makeda Feat
      target: self
      lasts: round
      effects:
        aura: control
        only: of the Faction
        effects: [{if: melee, trait: boosted_attack}, {immune: Knocked Down}]
  - id: whispers-of-torment
    title: Whispers of Torment
    summary: For a round, enemies within its control range have -2 MAT, RAT, THR and melee damage.
    reading: The older card has -3.
    basis: checked
    feat:
      also_called: Beast Master Xekaar Feat
      target: self
      lasts: round
      effects:
        aura: control
        who: enemies
        effects:
          - {modify: mat, by: -2}
          - {modify: rat, by: -2}
          - {modify: thr, by: -2}
          - {if: melee, modify: damage, by: -2}
  - id: void-wind
    title: Void Wind
    summary: >-
      For a round, friends of its Faction within its control range have +2 DEF and Poltergeist.
    reading: The older card has +3.
    basis: checked
    feat:
      also_called: Void Seer Mordikaar Feat
      target: self
      lasts: round
      effects:
        aura: control
        only: of the Faction
        effects: [{modify: def, by: 2}, {grant: Poltergeist}]
  - id: strength-eternal
    title: Strength Eternal
    summary: >-
      Its Faction's friendly Constructs in control range heal D6+3. For a round, they have +3 ARM
      while they are within that range.
    reading: The healing is rolled for each model.
    basis: checked
    feat:
      also_called: Zaal the Ancestral Advocate Feat
      target_if:
        - of the Faction
        - {any: [has Leader, has Construct]}
        - {any: [has Leader, damaged]}
      do:
        - {if: [target has Construct, target damaged], heal: D6+3}
        - whom: self
          effects:
            aura: control
            only: [has Construct, of the Faction]
            effects: {modify: arm, by: 3}
          until: round
  - id: scorpions-sting
    title: Scorpion's Sting
    summary: >-
      For a round, friends of its Faction within its control range have +2 MAT, +2 to melee damage
      and Defensive Strike.
    basis: checked
    feat:
      also_called: Lord Tyrant Zaadesh Feat
      target: self
      lasts: round
      effects:
        aura: control
        only: of the Faction
        effects:
          - {modify: mat, by: 2}
          - {if: melee, modify: damage, by: 2}
          - {grant: Defensive Strike}
  - id: hide-in-sight
    title: Hide in Sight
    summary: >-
      For a round, enemies roll a die fewer to hit friends of its Faction within its control range.
    basis: checked
    feat:
      also_called: Primus Jalaam Feat
      target: self
      lasts: round
      effects:
        aura: control
        only: of the Faction
        effects: {if: hostile attack, modify: attack_dice_against, by: -1}
  - id: hand-of-the-ancients
    title: Hand of the Ancients
    summary: >-
      For the turn its control range covers the table, and friends of its Faction add a die to each
      attack and damage roll and then drop one.
    reading: >-
      The die dropped is always the lowest, though the card gives a choice. Left to the players: to
      answer that every model is in its control range, and to /adjust any that was said not to be.
    basis: checked
    feat:
      also_called: Xerxis Fury of Halaak Feat
      target: self
      lasts: turn
      effects:
        aura: anywhere
        only: of the Faction
        effects:
          - {modify: attack_dice, by: 1}
          - {modify: attack_discards, by: 1}
          - {modify: damage_dice, by: 1}
          - {modify: damage_discards, by: 1}

  - id: psychic-apocalypse
    title: Psychic Apocalypse
    summary: >-
      For a round, enemies within its control range can't channel, and the Cohorts among them get
      and spend no focus and can't be forced.
    reading: >-
      A warjack that comes into range loses its focus, where the card only stops it being spent. If
      it leaves again, give that back with /adjust.
    basis: checked
    feat:
      target: self
      lasts: round
      effects:
        aura: control
        who: enemies
        effects: [{if: has Cohort, trait: powerless}, {trait: cannot_channel}]
  - id: monster-mayhem
    title: Monster Mayhem
    summary: >-
      Each of its warbeasts in control range may advance 3" and then make a basic attack, with both
      rolls boosted.
    reading: All of them advance before the first attacks.
    basis: checked
    feat:
      target: battlegroup in control
      only: Warbeast
      do:
        - {advance: 3}
        - {attack: melee or ranged, effects: {trait: [boosted_attack, boosted_damage]}}
  - id: storm-of-ages
    title: Storm of Ages
    summary: >-
      For a round, enemies that activate within its control range have -2 SPD and can't charge, slam
      or trample. Shots and spells at friends within it have -2 RNG.
    basis: checked
    feat:
      target: self
      lasts: round
      effects:
        - aura: control
          who: enemies
          effects:
            - {if: in its own turn, modify: spd, by: -2}
            - {if: not running, trait: cannot_rush}
        - {aura: control, effects: {if: not melee, modify: range_against, by: -2}}
  - id: victory-march
    title: Victory March
    summary: Its battlegroup and one friendly unit of its Faction may each be placed within 3".
    basis: checked
    feat:
      target: self
      do:
        - {aim: its battlegroup}
        - {place: 3}
        - {pick: unit, who: friends, only: [has Trooper, of the Faction]}
        - {place: 3}
