# Weapon qualities, and the rules of weapons that change their own attacks and rolls.
clauses:
  - id: weapon-master
    ref: [MK4-ADV-16]
    title: Weapon Master
    summary: Its damage rolls have another die.
    basis: checked
    rule:
      effects: {modify: damage_dice, by: 1}

  - id: shield
    summary: It adds 2 to ARM, unless its location is crippled.
    basis: checked
    rule:
      effects: {if: [not weapon crippled, not controller lost], modify: shield, by: 2}

  - id: buckler
    summary: It adds 1 to ARM, unless its location is crippled.
    basis: checked
    rule:
      effects: {if: [not weapon crippled, not controller lost], modify: shield, by: 1}

  - id: chain-weapon
    title: Chain Weapon
    summary: Its target has no ARM from a shield, a buckler or Shield Wall.
    basis: checked
    rule:
      effects: {trait: ignores_shields}

  - id: blessed
    summary: It ignores what spells add to DEF and ARM.
    basis: checked
    rule:
      effects: {trait: ignores_spells}

  - id: pistol
    summary: A target that its bearer is in melee with gains no DEF from that.
    basis: checked
    rule:
      effects: {if: in melee with the enemy, trait: ignores_melee_shelter}

  - id: reload
    summary: Its bearer may buy up to X more shots with it.
    basis: checked
    rule:
      rating: 1
      effects: {fix: reloads, to: X}

  - id: magical-weapon
    title: "Damage Type: Magical"
    summary: Its damage is magical.
    basis: checked
    rule:
      also_called: [Magical, Magical Weapon, Magical Damage]
      effects: {trait: magical}

  - id: cold-weapon
    title: "Damage Type: Cold"
    summary: Its damage is cold damage.
    basis: checked
    rule:
      also_called: Cold Damage
      effects: {trait: cold}

  - id: corrosion-weapon
    title: "Damage Type: Corrosion"
    summary: Its damage is corrosion damage.
    basis: checked
    rule:
      also_called: Corrosion Damage
      effects: {trait: corrosion}

  - id: electricity-weapon
    title: "Damage Type: Electricity"
    summary: Its damage is electricity damage.
    basis: checked
    rule:
      also_called: Electricity Damage
      effects: {trait: electricity}

  - id: fire-weapon
    title: "Damage Type: Fire"
    summary: Its damage is fire damage.
    basis: checked
    rule:
      also_called: Fire Damage
      effects: {trait: fire}

  - id: continuous-fire
    title: "Continuous Effect: Fire"
    summary: A model that it hits, if only with its blast, catches fire.
    basis: checked
    rule:
      also_called: Continuous Fire
      effects:
        - {when: direct hit, do: {give: Fire}}
        - {when: blast, do: {give: Fire}}

  - id: continuous-corrosion
    title: "Continuous Effect: Corrosion"
    summary: A model that it hits, if only with its blast, starts to corrode.
    basis: checked
    rule:
      also_called: Continuous Corrosion
      effects:
        - {when: direct hit, do: {give: Corrosion}}
        - {when: blast, do: {give: Corrosion}}

  - id: critical-fire
    title: Critical Fire
    summary: On a critical hit, the model catches fire.
    basis: checked
    rule:
      effects: {when: critical hit, do: {give: Fire}}

  - id: critical-corrosion
    title: Critical Corrosion
    summary: On a critical hit, the model starts to corrode.
    basis: checked
    rule:
      effects: {when: critical hit, do: {give: Corrosion}}

  - id: critical-knockdown
    title: Critical Knockdown
    summary: On a critical hit, the model is knocked down.
    basis: checked
    rule:
      effects: {when: critical hit, do: {give: Knocked Down}}

  - id: knockdown
    title: Knockdown
    summary: A model that it hits, if only with its blast, is knocked down.
    basis: checked
    rule:
      effects:
        - {when: direct hit, do: {give: Knocked Down}}
        - {when: blast, do: {give: Knocked Down}}

  - id: disruption
    title: Disruption
    summary: A warjack that it hits, if only with its blast, is disrupted for a round.
    basis: recalled
    rule:
      effects:
        - {if: enemy has Warjack, when: direct hit, do: {give: Disrupted, until: round}}
        - {if: enemy has Warjack, when: blast, do: {give: Disrupted, until: round}}

  - id: critical-disruption
    title: Critical Disruption
    summary: On a critical hit, a warjack is disrupted for a round.
    basis: checked
    rule:
      effects:
        - {if: enemy has Warjack, when: critical hit, do: {give: Disrupted, until: round}}

  - id: attack-type
    title: Attack Type
    summary: Its player picks one of the rules that the card lists after this one.
    reading: One pick serves all of an order's attacks with that weapon.
    basis: checked
    rule:
      effects: {trait: picks_attack_type}

  - id: critical
    title: Critical X
    summary: On a critical hit, the attack has the rule X.
    basis: checked
    rule:
      effects: {if: [critical, own attack], grant: X}

  - id: forced-reload
    title: Forced Reload
    summary: Its bearer may be forced for up to X more shots with it.
    basis: checked
    rule:
      rating: 1
      effects: {grant: Reload (X)}
  - id: soul-chambered
    title: Soul Chambered
    summary: Once in its activation, a soul token buys it another shot.
    reading: >-
      Buy it with /action. Left to the players: paying with an essence point, and that the shot is
      made with this weapon.
    basis: checked
    rule:
      ability: {limit: once per activation, cost: {Soul token: 1}, do: {extra_attack: ranged}}
  - id: single-shot
    title: Single Shot
    summary: Once it has attacked, it can't do so again for a round.
    basis: checked
    rule:
      effects:
        when: attack
        do: {whom: self, effects: {if: has Single Shot, trait: cannot_attack}, until: round}
  - id: both-barrels
    title: Both Barrels
    summary: As a ★Attack, it does 4 more damage, and is not fired again in that activation.
    basis: checked
    rule:
      ability:
        timing: special attack
        user_if: [not weapon crippled, not mind crippled]
        do:
          effects:
            - {modify: damage, by: 4}
            - when: attack
              do:
                whom: self
                effects: {if: has Both Barrels, trait: cannot_attack}
                until: activation
          until: activation

  - id: shred
    summary: After a hit in its Combat Action, it may attack the same model again.
    reading: >-
      Only the text of Critical Shred was seen. The new attack can earn another, as can any that a
      rule gives it in its activation. Left to the players: what the new attack earns by a rule that
      asks for the Combat Action, such as Overtake or Berserk.
    basis: recalled
    rule:
      effects:
        when: direct hit
        if: [in its activation, {any: [in its Combat Action, free attack]}]
        do:
          whom: self
          attack: melee or ranged
          back: yes
          effects: {if: [not has Shred, not has Critical Shred], trait: cannot_attack}
  - id: sustained-attack
    title: Sustained Attack
    summary: In its bearer's activation, it needs no roll to hit the last model that it has hit.
    reading: Weapons of one name count as one weapon.
    basis: checked
    rule:
      effects: {if: [in its activation, last hit the target], trait: hits_automatically}
  - id: chain-attack-death-chill
    title: "Chain Attack: Death Chill"
    summary: A model that both initial attacks of this pair hit is stationary for a round.
    basis: checked
    rule:
      effects:
        when: direct hit
        if: [last hit the target, in its Combat Action, not additional attack, not mind crippled]
        do: {give: Stationary, until: round}
  - id: chain-attack-grab-and-smash
    title: "Chain Attack: Grab & Smash"
    summary: >-
      If both initial attacks of this pair hit one model, its bearer may then headbutt or throw that
      model, even after a charge.
    reading: >-
      Order it with /action. It costs no focus or forcing. Left to the players: that it comes at
      once, and is made on that model.
    basis: recalled
    rule:
      also_called: ["Chain Attack: Grab Smash", "Chain Attack: Grab and Smash"]
      effects:
        when: attack
        if:
          - hit
          - last hit the target
          - in its Combat Action
          - not additional attack
          - not mind crippled
          - not destroyed an enemy
        do:
          whom: self
          effects:
            - {trait: [extra_power_attack, free_power_attack, headbutt, throw]}
            - when: attack
              if: power attack
              do: {end: "Chain Attack: Grab & Smash", whom: self}
          until: activation
  - id: thresher
    summary: As a ★Attack, it strikes at every model in its melee range at once, friend or foe.
    reading: Leave out any that its bearer can't see.
    basis: checked
    rule:
      ability:
        timing: special attack
        user_if: [melee, not weapon crippled, not mind crippled]
        do: {effects: {trait: sweeps}, until: attack}
  - id: blood-reaper
    title: Blood Reaper
    summary: Its initial attack strikes at every model in its melee range at once, friend or foe.
    reading: Leave out any that its bearer can't see.
    basis: checked
    rule:
      effects: {if: [in its Combat Action, not additional attack, not power attack], trait: sweeps}

  - id: snipe
    summary: Its shots have +3 RNG.
    basis: checked
    rule:
      effects: {if: ranged, modify: range, by: 3}
  - id: phantom-seeker
    title: Phantom Seeker
    summary: It needs no line of sight, and neither concealment nor cover helps against it.
    reading: "Left to the players: ignoring line of sight."
    basis: checked
    rule:
      effects: {trait: [ignores_concealment, ignores_cover]}
  - id: grinding-wheel
    title: Grinding Wheel
    summary: Its attack rolls against small and medium bases have another die.
    basis: checked
    rule:
      effects: {if: not enemy base over 40, modify: attack_dice, by: 1}
  - id: trash
    summary: Its damage rolls against a model that is knocked down have another die.
    basis: checked
    rule:
      effects: {if: enemy has Knocked Down, modify: damage_dice, by: 1}
  - id: siege-weapon
    title: Siege Weapon
    summary: It has another damage die if what it hits is a building or on a huge base.
    basis: checked
    rule:
      # A building counts as having a huge base.
      effects: {if: enemy base over 80, modify: damage_dice, by: 1}
  - id: brutal-damage
    title: Brutal Damage
    summary: Its damage roll against a model that it hits directly has another die.
    reading: >-
      Only the text of Critical Brutal Damage was seen. The odds that are shown before the attack
      roll leave that die out.
    basis: recalled
    rule:
      effects:
        when: direct hit
        do: {effects: {modify: damage_dice_against, by: 1}, until: attack}
  - id: decapitation
    summary: The damage that it gets past ARM is doubled, and leaves no Tough roll.
    basis: checked
    rule:
      effects: {trait: [doubles_damage, ignores_tough]}
  - id: needle
    summary: In place of a damage roll, it deals 1 damage to a living model and none to any other.
    basis: checked
    rule:
      never_an_attack_type: yes
      effects:
        - {if: enemy has Living, fix: set_damage, to: 1}
        - {if: not enemy has Living, fix: set_damage, to: 0}
