clauses:
  - id: structure
    ref: [MK4-STRUCT-1, MK4-STRUCT-2]
    summary: >-
      It never moves, aims or is in melee, and is never knocked down or stationary. Melee attacks hit
      it without a roll, and it has no cover, concealment or Stealth.
    rule:
      effects:
        - {trait: [immobile, immovable, never_in_melee, unsheltered]}
        - {if: melee, trait: exposed}
        - {immune: [Knocked Down, Stationary]}
        - {cancel: Stealth}

  - id: stealth
    ref: [MK4-ADV-6]
    summary: Ranged and arcane attacks from beyond 5" miss it, and it blocks no sight from there.
    rule:
      effects: {if: [not melee, beyond 5], trait: hidden}

  - id: eyeless-sight
    ref: [MK4-ADV-7]
    title: Eyeless Sight
    summary: It ignores concealment and Stealth, and sees through clouds.
    rule:
      effects: {trait: [ignores_concealment, sees_hidden]}

  - id: incorporeal
    ref: [MK4-ADV-5]
    summary: >-
      Only magical damage harms it, and nothing pushes it or sets it alight. It passes through
      anything and leaves melee freely. A melee or ranged attack makes it solid for a round.
    rule:
      effects:
        - {if: not magical damage, trait: unharmed}
        - {trait: [ignores_rough, passes_through, disengages_freely, immovable]}
        - {immune: [Fire, Corrosion]}
        - {if: not arcane, when: attack, do: {give: Corporeal, whom: self, until: round}}

  - id: corporeal
    summary: It has attacked, and is not Incorporeal for a round.
    rule:
      is_condition: true
      effects: {cancel: Incorporeal}

  - id: amphibious
    summary: Shallow water conceals it.
    rule:
      effects: {if: [not melee, in water], fix: concealment, to: 2}

  - id: dual-attack
    ref: [MK4-ADV-9]
    title: Dual Attack
    summary: It makes both its melee and its ranged attacks.
    rule:
      effects: {trait: dual_attack}

  - id: gunfighter
    ref: [MK4-ADV-10]
    summary: While it is engaged, it may still shoot at anyone.
    rule:
      effects: {trait: shoots_from_melee}

  - id: assault
    ref: [MK4-ADV-11]
    summary: After a charge move it may shoot once at its target, which gains no DEF from melee.
    rule:
      effects:
        - {trait: assaults}
        - {if: assault shot, trait: [ignores_melee_shelter, shoots_from_melee]}

  - id: combined-melee-attack
    ref: [MK4-ADV-12]
    title: Combined Melee Attack
    summary: Troopers may make one attack together, with +1 to hit and to damage for each of them.
    rule:
      effects: {if: melee, trait: combines}

  - id: combined-ranged-attack
    title: Combined Ranged Attack
    summary: >-
      Troopers may take one shot together, with +1 to hit and to damage for each of them. It can't
      target a model in melee, unless that has a huge base.
    rule:
      effects: {if: ranged, trait: combines}
    effects: {if: [ranged, combined, in melee, not base over 80], trait: cannot_be_attacked}

  - id: cavalry
    ref: [MK4-ADV-13]
    summary: The attack roll of its charge attack is boosted for nothing.
    rule:
      effects: {if: charge attack, trait: boosted_attack}

  - id: gladiator
    summary: Its power attacks and their collateral damage have +2 to damage.
    rule:
      effects: {if: power attack, modify: damage, by: 2}

  - id: undead
    ref: [MK4-ADV-14]
    summary: It is not a living model, for rules that ask.
    rule: {effects: []}

  - id: soulless
    summary: It leaves no soul token, for rules that collect them.
    rule: {effects: []}
