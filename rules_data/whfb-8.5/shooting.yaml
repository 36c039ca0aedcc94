# Sight, cover and shooting.
clauses:
  - id: lines-of-sight
    ref: [W85-11-a, W85-11-c]
    title: Lines of sight
    summary: >-
      A model sees a target if a line runs from its front arc to the target's base. A unit or feature
      blocks the line if its size level is at least that of both.
    reading: >-
      The text doesn't say how levels are compared. If a screen must be bigger than both, set
      equal-size-blocks to no.
    set: {sight_by_size: true, equal_size_blocks: true}

  - id: size-levels
    ref: [W85-11-b]
    summary: >-
      Crawling swarms are level 1; infantry, war beasts, war machines and tall swarms 2; cavalry and
      chariots 3; monstrous troops and unique units 4; monsters and Large Targets 5.
    reading: A swarm is tall if it flies or is Ethereal.
    effects:
      - {fix: size, to: 1}
      - {if: not has Swarm, fix: size, to: 2}
      - {if: has Fly, fix: size, to: 2}
      - {if: has Ethereal, fix: size, to: 2}
      - {if: has Cavalry, fix: size, to: 3}
      - {if: has Chariot, fix: size, to: 3}
      - {if: has Monstrous Infantry, fix: size, to: 4}
      - {if: has Monstrous Cavalry, fix: size, to: 4}
      - {if: has Monstrous Beast, fix: size, to: 4}
      - {if: has Unique, fix: size, to: 4}
      - {if: has Monster, fix: size, to: 5}
      - {if: has Large Target, fix: size, to: 5}

  - id: terrain-levels
    ref: [W85-11-d]
    summary: >-
      Walls are level 1; huts 3; low hills, low forests and buildings of one storey 4; other hills,
      forests and buildings 5.
    reading: >-
      Forests are listed twice, so one that isn't called low is level 5. A forest blocks lines that
      go right through it, not those into it or out of it.
    screens:
      - {name: Wall, is_a: wall, cover: hard, size: 1}
      - {name: Hut, is_a: building, cover: hard, size: 3}
      - {name: Low hill, is_a: hill, cover: hard, size: 4, only_if_it_blocks: true}
      - {name: Low forest, is_a: forest, cover: soft, size: 4}
      - {name: Low building, is_a: building, cover: hard, size: 4}
      - {name: Hill, is_a: hill, cover: hard, size: 5}
      - {name: Forest, also_called: Wood, is_a: forest, cover: soft, size: 5}
      - {name: Building, is_a: building, cover: hard, size: 5}

  - id: other-terrain
    ref: [W85-11-e, W85-42-c]
    summary: >-
      Agree a size level for any other terrain before the game. Whatever blocks sight gives hard
      cover if it hides over half of the target's footprint, though forests stay soft.
    screens:
      - {name: Level 1 terrain, is_a: other terrain, cover: hard, size: 1, only_if_it_blocks: true}
      - {name: Level 2 terrain, is_a: other terrain, cover: hard, size: 2, only_if_it_blocks: true}
      - {name: Level 3 terrain, is_a: other terrain, cover: hard, size: 3, only_if_it_blocks: true}
      - {name: Level 4 terrain, is_a: other terrain, cover: hard, size: 4, only_if_it_blocks: true}
      - {name: Level 5 terrain, is_a: other terrain, cover: hard, size: 5, only_if_it_blocks: true}

  - id: high-ground
    ref: [W85-11-f, W85-42-i]
    summary: >-
      If either party is on a hill or an upper storey, units between them neither block sight nor
      give cover, unless those are on a hill too.
    effects: {if: [behind a unit, seen from a height], trait: [in_view, exposed]}

  - id: skirmishers-sight
    ref: [W85-78-c]
    title: Skirmishers see widely
    summary: Infantry Skirmishers see 180°.
    effects: {if: [has Infantry, has Skirmishers], fix: sight_quarters, to: 2}

  - id: cover-by-footprint
    ref: [W85-42-a, W85-42-h, W85-42-l]
    kind: restated
    summary: >-
      Cover needs over half of the target's footprint. A forest, fence or hedge is soft cover, at -1.
      Another unit, or a garrison's building, is hard cover, at -2. They don't add up.

  - id: same-forest
    ref: [W85-42-b]
    title: In the same forest
    summary: A forest gives no cover against shooters who stand in it too.
    effects: {if: in the same forest, trait: exposed}

  - id: on-the-hill
    ref: [W85-42-d]
    title: On the hill
    summary: A hill gives no cover to a unit that has half or more of its models partly on it.
    effects: {if: [behind a hill, on a hill], trait: [in_view, exposed]}

  - id: defended-obstacles-cover
    ref: [W85-42-f]
    title: Defending an obstacle
    summary: A unit that defends an obstacle has hard cover against shots from its front.
    reading: So a fence is hard cover when defended, and otherwise soft.
    screens:
      - {name: Defended fence, is_a: defended obstacle, cover: hard}
      - {name: Defended wall, is_a: defended obstacle, cover: hard, size: 1}

  - id: ruins
    ref: [W85-42-g]
    summary: A unit that is mostly in ruins has hard cover.
    screens: {name: In ruins, also_called: Ruins, is_a: ruins, cover: hard}

  - id: large-targets-cover
    ref: [W85-42-j, W85-73-e]
    title: Cover for Large Targets
    summary: Ruins give a Large Target no cover, and nor does any unit but another Large Target.
    reading: One page denies it even that, and another allows it. The pack allows it.
    effects:
      - {if: [has Large Target, in ruins], trait: exposed}
      - {if: [has Large Target, behind a unit, not behind a large unit], trait: exposed}

  - id: large-targets-and-terrain
    ref: [W85-73-c, W85-73-d]
    kind: restated
    title: Large Targets and terrain
    summary: A Large Target has no cover from obstacles, but has from a building or large feature.

  - id: large-shooters
    ref: [W85-42-k]
    title: Large Targets shoot over units
    summary: When a Large Target shoots, only other Large Targets give cover among the units between.
    effects: {if: [enemy has Large Target, behind a unit, not behind a large unit], trait: exposed}

  - id: hitting-large-targets
    ref: [W85-73-f, W85-41-b, W85-113-b, W85-113-n]
    title: Shooting at a Large Target
    summary: Shots at a Large Target are +1 to hit, but not a cannon's or a stone thrower's.
    effects: {if: [shooting, has Large Target, not template], modify: enemy_hit, by: 1}

  - id: quick-on-the-move
    ref: [W85-74-a]
    kind: restated
    title: Quick to Fire on the move
    summary: A Quick to Fire weapon has no penalty for moving.

  - id: mounts-aim
    ref: [W85-83-e]
    title: A mount's own shots
    summary: Whichever of rider and mount shoots uses its own Ballistic Skill.
    set: {mounts_aim_themselves: true}

  - id: handguns-and-pistols
    summary: Handguns and pistols are Firearms.
    needs: firearms
    effects:
      - {if: has Handgun, grant: Firearms}
      - {if: has Pistol, grant: Firearms}
