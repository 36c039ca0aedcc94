# The blows of close combat.
clauses:
  - id: order-of-blows
    ref: [W85-51-a, W85-67-c]
    kind: restated
    summary: >-
      Impact Hits come first, then those who always strike first, then the rest by Initiative, then
      those who always strike last.
    reading: A stray line on Initiative order is taken to be about Breath Weapons.

  - id: first-strike-rerolls
    ref: [W85-51-b]
    title: Re-rolls for striking first
    summary: Always Strikes First re-rolls misses whenever its Initiative is at least the foe's.
    reading: That holds against a foe that always strikes first too.
    set: {asf_mirror_reroll: true}

  - id: first-strikers-by-initiative
    ref: [W85-51-c]
    title: First strikers go by Initiative
    summary: Among those who always strike first, the higher Initiative goes first.
    set: {first_strikers_by_initiative: true}

  - id: last-strikers-by-initiative
    ref: [W85-51-d]
    title: Last strikers go by Initiative
    summary: Among those who always strike last, the higher Initiative goes first.
    set: {last_strikers_by_initiative: true}

  - id: stomps-come-last
    ref: [W85-51-e]
    summary: Stomps come after every blow, even of those who always strike last.
    set: {stomps_come_last: true}

  - id: melee-hit-clamp
    ref: [W85-51-g]
    title: Hits need 3+ to 5+
    summary: In close combat the score to hit is never better than 3+ or worse than 5+.
    reading: >-
      That holds after modifiers. If it means only the chart, set melee-hit-clamp to chart-only.
    set: {melee_hit_clamp: after-modifiers}

  - id: heavier-thunderstomp
    ref: [W85-77-b, W85-77-c]
    title: Thunderstomp on larger foes
    summary: Thunderstomp makes D3 hits on cavalry or a war machine, and one on monstrous troops.
    effects:
      - {if: [has Thunderstomp, enemy has Cavalry], fix: stomps, to: D3}
      - {if: [has Thunderstomp, enemy has War Machine], fix: stomps, to: D3}
      - {if: [has Thunderstomp, enemy has Monstrous Infantry], fix: stomps, to: 1}
      - {if: [has Thunderstomp, enemy has Monstrous Cavalry], fix: stomps, to: 1}
      - {if: [has Thunderstomp, enemy has Monstrous Beast], fix: stomps, to: 1}

  - id: thunderstomp-on-small-foes
    ref: [W85-77-a]
    kind: restated
    summary: Thunderstomp makes D6 hits on infantry, swarms and war beasts.

  - id: riders-and-mounts-attack
    ref: [W85-83-c]
    kind: restated
    summary: Rider and mount each attack with their own Attacks, Strength and Weapon Skill.

  - id: destructive-charge
    ref: [W85-83-f, W85-83-g, W85-83-h]
    title: Destructive Charge
    summary: >-
      Cavalry that charge infantry make one Impact Hit each, at the mount's Strength +1, or +2 if
      the charge rolled double 6.
    reading: >-
      Monstrous cavalry make them too, and monstrous infantry don't suffer them. Only the two dice
      that the charge kept can be the double 6.
    effects:
      - {if: [has Cavalry, enemy has Infantry, not mounted], grant: Destructive Charge}
      - {if: [has Monstrous Cavalry, enemy has Infantry, not mounted], grant: Destructive Charge}
    rule:
      effects:
        - {fix: impact_hits, to: 1}
        - {modify: impact_strength, by: 1}
        - {if: charged on double six, modify: impact_strength, by: 1}

  - id: fast-cavalry-make-no-impact
    ref: [W85-69-e]
    title: No impact from Fast Cavalry
    summary: Fast Cavalry make no Impact Hits.
    effects: {if: has Fast Cavalry, trait: no_impact_hits}

  - id: mounted-great-weapons
    ref: [W85-83-i]
    needs: charge-initiative
    title: Great weapons on the charge
    summary: Cavalry that charge with great weapons strike at their plain Initiative, and not last.
    reading: That holds only in the turn of the charge, and for monstrous cavalry too.
    effects:
      - {if: [has Great Weapon, has Cavalry, charged], cancel: Always Strikes Last}
      - {if: [has Great Weapon, has Cavalry, charged], modify: initiative, by: -1}
      - {if: [has Great Weapon, has Monstrous Cavalry, charged], cancel: Always Strikes Last}
      - {if: [has Great Weapon, has Monstrous Cavalry, charged], modify: initiative, by: -1}

  - id: chariot-crews-support
    ref: [W85-87-b]
    summary: The crews of chariots in the second rank support with all their attacks.
    effects: {if: [has Chariot, not is a mount], fix: support, to: 10}

  - id: second-rank-chariots
    ref: [W85-87-c]
    title: Chariots in the second rank
    kind: restated
    summary: They make no Impact Hits, and their steeds don't attack.

  - id: spears-in-extra-ranks
    ref: [W85-92-a]
    kind: restated
    summary: Spears on foot fight in an extra rank.
    reading: As in the 8th edition, they don't in a turn in which they charged.

  - id: spears-blunt-charges
    ref: [W85-92-b]
    summary: >-
      A unit that charges the front of spears on foot gains no Initiative, Strength or attacks from
      its charge.
    effects: {if: [has Spear, on foot, attacked in front], trait: blunts_charges}

  - id: blunted-charges-still-score
    ref: [W85-92-c]
    kind: restated
    summary: A charge into spears still adds 1 to the combat result.

  - id: spears-stop-cavalry
    ref: [W85-92-d]
    needs: spears-blunt-charges
    summary: Cavalry make no Impact Hits on spears.
    reading: That is only for a charge into their front, and for monstrous cavalry too.
    effects:
      - {if: [has Cavalry, not charged], trait: no_impact_hits}
      - {if: [has Monstrous Cavalry, not charged], trait: no_impact_hits}

  - id: spears-halve-impact
    ref: [W85-92-e]
    summary: Other Impact Hits on the front of spears on foot are halved, rounding up.
    reading: A unit's hits are added up first, with its characters' and any for scythes.
    effects: {if: [has Spear, on foot, attacked in front], trait: halves_impact_hits}

  - id: striking-past-champions
    ref: [W85-94-a]
    summary: A model that touches only a champion may strike his unit, and he is the last to fall.
    effects: {if: champion, trait: can_be_passed_over}

  - id: striking-past-characters
    ref: [W85-100-a]
    summary: A model that touches only a character in a unit may strike that unit instead.
    effects: {if: character, trait: can_be_passed_over}

  - id: mounts-in-challenges
    ref: [W85-104-a, W85-104-b]
    kind: restated
    summary: >-
      Excess wounds on a mount are overkill. A mount that loses its rider tests for its reaction,
      and stays in the challenge.
    reading: This only arises for a mount with Wounds of its own, which no model has under page 106.
