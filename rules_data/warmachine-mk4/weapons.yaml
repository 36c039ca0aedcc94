clauses:
  - id: weapon-master
    ref: [MK4-ADV-16]
    title: Weapon Master
    summary: Its damage rolls have another die.
    rule:
      effects: {modify: damage_dice, by: 1}

  - id: shield
    summary: It adds 2 to ARM, unless its location is crippled.
    rule:
      effects: {if: [not weapon crippled, not controller lost], modify: shield, by: 2}

  - id: buckler
    summary: It adds 1 to ARM, unless its location is crippled.
    rule:
      effects: {if: [not weapon crippled, not controller lost], modify: shield, by: 1}

  - id: chain-weapon
    title: Chain Weapon
    summary: It ignores shields and bucklers.
    rule:
      effects: {trait: ignores_shields}

  - id: blessed
    summary: It ignores what spells add to DEF and ARM.
    rule:
      effects: {trait: ignores_spells}

  - id: pistol
    summary: A target that its bearer is in melee with gains no DEF from that.
    rule:
      effects: {if: in melee with the enemy, trait: ignores_melee_shelter}

  - id: reload
    summary: Its bearer may buy up to X more shots with it.
    rule:
      rating: 1
      effects: {fix: reloads, to: X}

  - id: magical-weapon
    title: "Damage Type: Magical"
    summary: Its damage is magical.
    rule:
      also_called: [Magical, Magical Weapon, Magical Damage]
      effects: {trait: magical}

  - id: cold-weapon
    title: "Damage Type: Cold"
    summary: Its damage is cold damage.
    rule:
      also_called: Cold Damage
      effects: {trait: cold}

  - id: corrosion-weapon
    title: "Damage Type: Corrosion"
    summary: Its damage is corrosion damage.
    rule:
      also_called: Corrosion Damage
      effects: {trait: corrosion}

  - id: electricity-weapon
    title: "Damage Type: Electricity"
    summary: Its damage is electricity damage.
    rule:
      also_called: Electricity Damage
      effects: {trait: electricity}

  - id: fire-weapon
    title: "Damage Type: Fire"
    summary: Its damage is fire damage.
    rule:
      also_called: Fire Damage
      effects: {trait: fire}

  - id: continuous-fire
    title: "Continuous Effect: Fire"
    summary: A model that it hits directly catches fire.
    rule:
      also_called: Continuous Fire
      effects: {when: direct hit, do: {give: Fire}}

  - id: continuous-corrosion
    title: "Continuous Effect: Corrosion"
    summary: A model that it hits directly starts to corrode.
    rule:
      also_called: Continuous Corrosion
      effects: {when: direct hit, do: {give: Corrosion}}

  - id: critical-fire
    title: Critical Fire
    summary: On a critical hit, the model catches fire.
    rule:
      effects: {when: critical hit, do: {give: Fire}}

  - id: critical-corrosion
    title: Critical Corrosion
    summary: On a critical hit, the model starts to corrode.
    rule:
      effects: {when: critical hit, do: {give: Corrosion}}

  - id: critical-knockdown
    title: Critical Knockdown
    summary: On a critical hit, the model is knocked down.
    rule:
      effects: {when: critical hit, do: {give: Knocked Down}}

  - id: knockdown
    title: Knockdown
    summary: A model that it hits directly is knocked down.
    rule:
      effects: {when: direct hit, do: {give: Knocked Down}}

  - id: disruption
    title: Disruption
    summary: A warjack that it hits directly is disrupted for a round.
    rule:
      effects:
        - {if: enemy has Warjack, when: direct hit, do: {give: Disrupted, until: round}}

  - id: critical-disruption
    title: Critical Disruption
    summary: On a critical hit, a warjack is disrupted for a round.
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
