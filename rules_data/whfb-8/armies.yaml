# Reading army lists, and what makes one legal.
clauses:
  - id: army-lists
    title: Army lists
    summary: >-
      Where a list gives no troop type, the bot proposes one from the profiles. A rider's rules and
      a mount's are their own, but for those that concern the whole model, such as Fear or Fly.
    set:
      likely_types:
        on_foot: Infantry
        big_on_foot: Monstrous Infantry
        beasts: War Beast
        big_beasts: Monstrous Beast
        swarming: Swarm
        mounted: Cavalry
        on_big_mount: Monstrous Cavalry
        huge: Monster
        drawn: Chariot
        crewed: War Machine
      whole_model_rules: [
        Ambushers, Barding, Ethereal, Fast Cavalry, Fear, Flammable, Fly, Frenzy, Hatred, Hover,
        Immune to Psychology, Large Target, Magic Resistance, Random Movement, Scouts, Skirmishers,
        Strider, Stubborn, Stupidity, Swiftstride, Terror, Unbreakable, Unstable, Vanguard,
      ]
