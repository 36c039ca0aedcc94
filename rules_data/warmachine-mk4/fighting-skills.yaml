# What a model is good at: how it closes in, where it strikes, and with whose help.
clauses:
  - id: future-sight
    title: Future Sight
    summary: It may pay for a boost after it has seen the attack or damage roll.
    reading: It is offered for an attack roll only if that has missed.
    basis: checked
    rule:
      effects: {trait: boosts_afterwards}
  - id: bulldoze
    summary: >-
      In its Normal Movement it may push back by 2" an enemy that it touches. No model is pushed so
      twice in a turn.
    reading: >-
      Use it with /action, and before the order if it runs or charges. Left to the players: that it
      touches the enemy in a Normal Movement that is no trample, and any shorter push.
    basis: checked
    rule:
      ability:
        target: enemy
        target_if: not has Bulldozed
        do: [{push: 2}, {effects: {grant: Bulldozed}, until: turn}]
  - id: bulldozed
    summary: Bulldoze has pushed it, and can't again in this turn.
    basis: checked
    needs: bulldoze
    rule: {effects: []}
  - id: relentless-charge
    title: Relentless Charge
    summary: It has Pathfinder for a charge move.
    basis: checked
    rule:
      effects: {if: charging, grant: Pathfinder}
  - id: take-down
    title: Take Down
    summary: Its melee attacks allow no Tough roll, and what they box is removed from play.
    basis: checked
    rule:
      effects:
        - {if: melee, trait: ignores_tough}
        - {when: box, if: melee, do: {remove: from play}}
  - id: bushwhack
    summary: It may take its Combat Action first, and then make a full advance.
    reading: "Left to the players: that it attacks no more after that advance."
    basis: checked
    rule:
      effects: {trait: advances_after_acting}
  - id: bloodthirst
    summary: It has +2 SPD for a charge at a living or undead model.
    basis: checked
    rule:
      effects:
        if: [charging, {any: [enemy has Living, enemy has Undead]}]
        modify: spd
        by: 2
  - id: sneak-attack
    title: Sneak Attack
    summary: In the turn of its ambush, it has +2 to hit and to damage against models within 5".
    basis: checked
    rule:
      effects:
        - {if: [ambushed, not beyond 5], modify: attack, by: 2}
        - {if: [ambushed, not beyond 5], modify: damage, by: 2}
  - id: vault
    summary: Between its advance and its Combat Action, it may be forced to be placed within 5".
    basis: checked
    rule:
      ability: {timing: after advancing, limit: once per activation, focus: 1, do: {place: 5}}
  - id: drag-below
    title: Drag Below
    summary: >-
      It may remove from play an enemy warrior that it boxes in its activation. Once that attack is
      over, it then makes a full advance, digs in and does nothing more.
    reading: You are asked as the model is boxed, so that it is never destroyed.
    basis: checked
    rule:
      effects:
        when: box
        if: [hostile attack, in its own turn, in its activation, target has Warrior]
        optional: yes
        do:
          - {remove: from play}
          - whom: self
            effects:
              when: attack
              do:
                - {advance: spd, whom: self}
                - {if: not engaged, give: Dug In, whom: self}
                - {forfeit: action, whom: self}
                - {end: Drag Below, whom: self}
            until: activation
  - id: distant-deployment
    title: Distant Deployment
    summary: It deploys after both armies, up to X" beyond its zone.
    reading: With no rating, X is 12.
    basis: checked
    rule:
      rating: 12
      effects: [{trait: deploys_late}, {fix: deployment, to: X}]
  - id: extended-ambush
    title: Extended Ambush
    summary: It comes out of ambush within 5" of a table edge.
    basis: checked
    rule:
      effects: {fix: ambush_depth, to: 5}
  - id: extended-control-range
    title: Extended Control Range
    summary: Its controller's control range reaches twice as far for it.
    basis: checked
    rule:
      effects: {trait: doubles_control_range}

  - id: slammer
    summary: Its slams need no forcing, and send their target 2" further.
    basis: checked
    rule:
      effects:
        - {if: slam, trait: free_power_attack}
        - {modify: slam_distance, by: 2}
  - id: follow-up
    title: Follow Up
    summary: After slamming an enemy, it may go straight after it, as far as that enemy went.
    reading: >-
      It can't follow a model that the slam destroyed. Left to the players: following after a slam
      that is no power attack.
    basis: checked
    rule:
      effects:
        when: attack
        if:
          - slam
          - hit
          - hostile attack
          - {any: [not in melee with the enemy, enemy has Knocked Down]}
        do: {follow: the other party, whom: self}

  - id: anatomical-precision
    title: Anatomical Precision
    summary: >-
      Its melee damage rolls deal at least 1 to a living model. Its melee attacks allow no Tough
      roll.
    basis: checked
    rule:
      effects:
        - {if: [melee, enemy has Living], fix: least_damage, to: 1}
        - {if: melee, trait: ignores_tough}
  - id: penetrating-strike
    title: Penetrating Strike
    summary: Its melee hit on a warjack, warbeast or horror may deal 1 damage, with no damage roll.
    reading: One choice serves all of an order's attacks with a weapon on one target.
    basis: checked
    rule:
      ability:
        timing: attack
        user_if: [melee, {any: [enemy has Warjack, enemy has Warbeast, enemy is one of Horror]}]
        do: {effects: {fix: set_damage, to: 1}, until: attack}
  - id: sniper
    summary: Its shot may deal 1 damage, with no damage roll. Its shots allow no Tough roll.
    reading: One choice serves all of an order's shots with a weapon at one unit.
    basis: checked
    rule:
      effects: {if: ranged, trait: ignores_tough}
      ability:
        timing: attack
        user_if: ranged
        do: {effects: {fix: set_damage, to: 1}, until: attack}
  - id: marksman
    summary: Its player picks the column or branch that its shots damage.
    basis: checked
    rule:
      effects: {if: ranged, trait: picks_column}
  - id: focused-strike
    title: Focused Strike
    summary: Its player picks the column or branch that its melee attacks damage.
    basis: checked
    rule:
      effects: {if: melee, trait: picks_column}
  - id: hunter
    summary: Neither concealment nor cover helps against its shots.
    basis: checked
    rule:
      effects: {if: ranged, trait: [ignores_concealment, ignores_cover]}
  - id: arcane-precision
    title: Arcane Precision
    summary: In an activation in which it aims, it ignores Stealth and sees through clouds.
    reading: "Left to the players: its line of sight through clouds."
    basis: checked
    rule:
      effects: {if: aimed, trait: sees_hidden}
  - id: finisher
    summary: Its damage rolls have another die against a model that is already damaged.
    basis: checked
    rule:
      effects: {if: enemy damaged, modify: damage_dice, by: 1}
  - id: dismember
    summary: Its blows and shots have another damage die against a warbeast.
    basis: checked
    rule:
      effects: {if: [{any: [melee, ranged]}, enemy has Warbeast], modify: damage_dice, by: 1}
  - id: predatory
    summary: Its melee attack rolls are boosted against any warrior but a Leader.
    basis: checked
    rule:
      effects: {if: [melee, enemy has Warrior, not enemy has Leader], trait: boosted_attack}
  - id: fast-reload
    title: Fast Reload
    summary: This weapon has 1 more shot while its bearer is within 1" of its unit's Grunt.
    reading: You are asked after its first shot. The other is then ordered like a bought one.
    basis: checked
    rule:
      effects:
        when: attack
        if: [ranged, basic attack, in its Combat Action]
        limit: once per activation
        do:
          - {pick: model, within: 1, who: other friends, only: in its activation}
          - {extra_attack: ranged, whom: self}
  - id: unholy-glamour
    title: Unholy Glamour
    summary: >-
      When it hits an enemy directly, its player may advance that model 3", unless it is a Leader
      or can't be taken over. No model is moved so twice in a turn.
    basis: checked
    rule:
      effects:
        when: direct hit
        if:
          - hostile attack
          - not target has Leader
          - not target has Glamoured
          - not target has Inviolable Bastion
          - not target has Inscrutable
        optional: yes
        do: [{advance: 3}, {effects: {grant: Glamoured}, until: turn}]
  - id: glamoured
    summary: Unholy Glamour has moved it, and can't again in this turn.
    basis: checked
    needs: unholy-glamour
    rule: {effects: []}

  - id: gang
    summary: >-
      It has +2 to hit and to damage in melee against an enemy that another of its unit has in melee
      range.
    reading: One answer serves all of an order's attacks on a unit. Split the order if they differ.
    basis: checked
    rule:
      effects:
        - {if: [melee, hostile attack, flanked by its unit], modify: attack, by: 2}
        - {if: [melee, hostile attack, flanked by its unit], modify: damage, by: 2}
  - id: flank
    title: Flank [X]
    summary: >-
      It has +2 to hit and another damage die in melee against an enemy that another friendly X has
      in melee range.
    reading: "Left to the players: that the friend is of its Faction, where its card asks that."
    basis: checked
    rule:
      effects:
        - {if: [melee, hostile attack, flanked by X], modify: attack, by: 2}
        - {if: [melee, hostile attack, flanked by X], modify: damage_dice, by: 1}
  - id: hunting-pack
    title: Hunting Pack [X]
    summary: >-
      It has +1 to hit and to damage in melee for each other friendly X warbeast that has its target
      in melee range, up to +3.
    reading: The first is counted for you. Where there are more, use it as an ability and say so.
    basis: checked
    rule:
      effects:
        - {if: [melee, flanked by Warbeast X], modify: attack, by: 1}
        - {if: [melee, flanked by Warbeast X], modify: damage, by: 1}
      ability:
        timing: attack
        user_if: [melee, flanked by Warbeast X]
        do:
          choose:
            - {label: One other is in reach, do: {remind: one of its pack is counted}}
            - label: Two others
              do: {effects: [{modify: attack, by: 1}, {modify: damage, by: 1}], until: attack}
            - label: Three or more
              do: {effects: [{modify: attack, by: 2}, {modify: damage, by: 2}], until: attack}
  - id: knight-of-the-prophet
    title: Knight of the Prophet
    summary: >-
      It does 2 more damage in melee to an enemy that is in the melee range of another friend with
      one of its upkeep spells.
    reading: Using it, when you are asked, is your word that there is such a friend.
    basis: checked
    rule:
      ability:
        timing: attack
        user_if: [melee, hostile attack]
        do: {effects: {modify: damage, by: 2}, until: attack}
  - id: prey
    summary: >-
      It has +2 to hit and to damage against an enemy model or unit that is named before the first
      turn. Once that is gone, another is named.
    reading: >-
      Name it to your opponent in time. You are asked for it as the hunter first activates, and when
      a lone prey is destroyed. At other times use /action. Left to the players: that the last prey
      is gone, and, where two models of an army have Prey, that neither gains against the other's.
    basis: checked
    rule:
      effects:
        - {if: enemy has Marked as Prey, modify: attack, by: 2}
        - {if: enemy has Marked as Prey, modify: damage, by: 2}
        - {grant: First Prey}
        - when: model destroyed
          who: enemies
          if: [target has Marked as Prey, not target has Trooper]
          do: [{pick: unit, who: enemies}, {effects: {grant: Marked as Prey}, until: removed}]
      ability:
        target: enemy
        whole_unit: yes
        do: {effects: {grant: Marked as Prey}, until: removed}
  - id: first-prey
    title: First Prey
    summary: As it first activates, its player says what was named as its prey.
    basis: checked
    needs: prey
    rule:
      effects:
        when: activation start
        limit: once per game
        do: [{pick: unit, who: enemies}, {effects: {grant: Marked as Prey}, until: removed}]
  - id: marked-as-prey
    title: Marked as Prey
    summary: An enemy with Prey has named it.
    basis: checked
    needs: prey
    rule: {effects: []}
