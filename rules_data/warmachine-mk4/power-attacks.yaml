clauses:
  - id: power-attacks
    ref: [MK4-PWR-1, MK4-PWR-5, MK4-PWR-6]
    explains: power_attacks
    summary: >-
      For a focus or a force, a melee attack that takes the place of the initial attacks, never
      after a charge. Its POW is higher against a smaller base. A model that is sent flying takes
      another damage die if something as large stops it, and knocks down and damages those no larger
      that it meets.
    set: {power_attack_pow: 12, larger_power_attack_pow: 14, slam_larger_penalty: 2}
    effects:
      - {fix: power_reach, to: 1}
      - {if: base over 80, fix: power_reach, to: 2}
      - {if: base over 80, modify: hurl, by: 2}

  - id: headbutt
    ref: [MK4-PWR-2]
    summary: A power attack that knocks down a model whose base is no larger.
    rule:
      also_called: Headbutt Power Attack
      effects: {trait: headbutt}

  - id: slam
    ref: [MK4-PWR-3]
    summary: >-
      A power attack at the end of a straight rush. The target goes D6" back, or half that if it is
      larger, and is knocked down. After a rush of under 3" it is only damaged.
    rule:
      also_called: Slam Power Attack
      effects: {trait: slam}

  - id: throw
    ref: [MK4-PWR-4]
    summary: With this weapon, a power attack sends a model no larger D6" back and knocks it down.
    rule:
      also_called: [Throw Power Attack, Open Fist]
      effects: {trait: throw}

  - id: trample
    ref: [MK4-PWR-7]
    summary: >-
      A straight rush through small bases, with a power attack on each such enemy. It may leave
      melee freely.
    rule:
      also_called: Trample Power Attack
      effects: {trait: trample}

  - id: cohorts-power-attacks
    title: Power attacks of Cohorts
    summary: >-
      A warjack or warbeast on a medium or larger base can headbutt and slam, and one on a large or
      larger base can trample too, whether or not its card says so.
    reading: One with Flight tramples only if its card says so.
    basis: recalled
    effects:
      - {if: [has Cohort, base over 30], trait: [headbutt, slam]}
      - {if: [has Cohort, base over 40, not has Flight], trait: trample}
