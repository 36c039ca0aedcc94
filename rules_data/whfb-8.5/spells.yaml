# A spell or an attribute takes over from the one of the same title.
clauses:
  - id: stronger-fire-spell
    ref: [W85-156-a]
    title: A stronger spell of Fire
    summary: One spell's hits have +1 Strength, once a server has named it.
    reading: >-
      The original gives only a page, which is the Lore of Fire's, and doesn't say which spell it
      means. We don't guess, so this is off until a moderator sets fire-strength-bonus to a spell's
      name with /pack set.
    set: {strength_gained: 1}

  - id: gilding
    ref: [W85-158-a, W85-158-b]
    title: Final Transmutation
    summary: >-
      On 5+ each model takes D3 wounds with no armour save, but a character in a unit only on 6. The
      unit and enemies within 12" test for Stupidity in their next turn.
    reading: The Stupidity and the boost are not mentioned, so they stay.
    spell:
      lore: Lore of Metal
      number: 6
      type: direct damage
      cast: 15
      range: 18
      do:
        - {each_on: 5, characters_on: 6}
        - {wounds: D3}
        - {turn_to: enemies nearby, within: 12}
        - {give: {trait: stupid}}
      boosts: {cast: 18, range: 36}

  - id: regrowth-order
    ref: [W85-160-a, W85-160-b, W85-160-c, W85-160-e]
    title: What Regrowth restores
    summary: >-
      It brings back the champion, then the musician, then heals the wounded, then raises troops,
      each paid for in full. It never brings back a standard, passes the starting size, or heals a
      character or a monster.
    kind: restated

  - id: regrowth-placing
    ref: [W85-160-d]
    title: Placing regrown models
    summary: >-
      Command models displace troopers. Others fill the front rank up to five and then go in front
      or behind, or only behind if the unit has several ranks.
    kind: reminder
    shown_at: restoring
    shown_once: true

  - id: dwellers-wound
    ref: [W85-160-f, W85-160-g]
    title: The Dwellers Below
    summary: >-
      Each model that fails a Strength test takes a wound with no armour save. Flyers are safe.
    spell:
      lore: Lore of Life
      number: 6
      type: direct damage
      cast: 18
      range: 12
      do:
        - {if: not target is Fly, test: strength}
        - {wounds: 1}
      boosts: {cast: 21, range: 24}

  - id: pit-wounds
    ref: [W85-162-a, W85-162-b, W85-162-c, W85-162-d]
    title: Pit of Shades
    summary: >-
      A small template scatters D6". Each model under it that fails an Initiative test takes a wound
      with no armour save, or D6 if it is under the hole. Flyers are safe. Boosted, a large one
      scatters 2D6".
    spell:
      lore: Lore of Shadow
      number: 5
      type: direct damage
      cast: 14
      range: 24
      target: point
      do:
        - {template: small, scatter: D6}
        - {if: not target is Fly, test: initiative}
        - {wounds: 1, under_hole: D6}
      boosts:
        - cast: 17
          do:
            - {template: large, scatter: 2D6}
            - {if: not target is Fly, test: initiative}
            - {wounds: 1, under_hole: D6}

  - id: printed-mindrazor
    ref: [W85-162-e, W85-162-f]
    title: Okkam's Mindrazor
    summary: >-
      In close combat each model and mount uses its own printed Leadership as its Strength, whatever
      its weapon.
    reading: That Strength worsens armour too.
    spell:
      lore: Lore of Shadow
      number: 6
      type: augment
      cast: 18
      range: 18
      do: {give: {if: melee, trait: wounds_with_printed_leadership}}
      boosts: {cast: 25, range: 36}

  - id: leeching-by-spell
    ref: [W85-163-a]
    title: Life Leeching
    summary: After each spell of Death that is cast and not dispelled, a 4+ gives a power die.
    attribute:
      lore: Lore of Death
      after:
        - {roll: Life Leeching on 4+}
        - {if: rolled 4 or more, gain_power: 1}

  - id: sun-wounds
    ref: [W85-163-b, W85-163-c, W85-163-d, W85-163-e]
    title: The Purple Sun of Xereus
    summary: >-
      A small vortex, or a large one if boosted, moves three times an artillery die, and later
      drifts. Each model that it touches and that fails an Initiative test takes a wound with no
      armour save.
    spell:
      lore: Lore of Death
      number: 6
      type: other
      cast: 15
      target: point
      remains_in_play: true
      do:
        - {vortex: small, times: 3}
        - {test: initiative}
        - {wounds: 1}
      boosts:
        - cast: 25
          do:
            - {vortex: large, times: 3}
            - {test: initiative}
            - {wounds: 1}
