"""Armies for the benchmark: a leader and so many copies of one mixed company, or real lists."""

import os
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Forces:
    pack: str
    leader: str
    company: str
    companies: int
    """How many make a 2,000-point or 100-point army."""
    corrections: tuple[str, str]
    """An order, and one that reverses it."""
    odds: str
    """The options of a heavy /odds."""

    books = ()
    options = ""

    def army(self, companies=None, side="red"):
        return self.leader + self.company * (companies or self.companies)


@dataclass(frozen=True)
class RealForces:
    """Two lists, with the catalogues that have their profiles."""

    pack: str
    lists: tuple[Path, Path]
    books: tuple[Path, Path]
    corrections: tuple[str, str]
    odds: str
    options: str = ""

    def army(self, companies=None, side="red"):
        return self.lists[side == "blue"].read_text(encoding="utf-8")


def _turn_to_each_side(what):
    return tuple(f"/adjust unit: The game what: {what} value: {side}" for side in ("blue", "red"))


FORCES = {
    "opr": Forces(
        "opr-house",
        "Seer [1] Q4+ D5+ | 80pts | Hero, Tough(3), Caster(2)\nStaff (A2)\n\n",
        """Rifles [10] Q4+ D5+ | 165pts |
9x Rifle (24", A1), Arc Gun (24", A1, AP(4)), 10x Knife (A1)

Raiders [10] Q5+ D5+ | 135pts | 10x Furious
10x Pistol (12", A1), 9x Cleaver (A2), Hammer (A2, AP(2))

Spitters [5] Q4+ D5+ | 130pts | 5x Relentless
4x Bile Gun (24", A1, AP(1)), Cinder Pot (18", A1, Blast(3)), 5x Claws (A1)

Walker [1] Q4+ D3+ | 210pts | Fear(1), Tough(6)
Cannon (30", A2, AP(2), Deadly(3)), Fists (A4, AP(2))

""",
        3,
        _turn_to_each_side("turn"),
        "attacker: Raiders 1 target: Rifles 4 attack: melee",
    ),
    "whfb": Forces(
        "whfb-8.5",
        """Warhammer: Benchmark
Lords
Sage | 200 pts | M4 WS3 BS3 S3 T4 W3 I4 A1 Ld9 | Infantry, General, Wizard (3), Lore of Fire
Core
""",
        """\
30 Pikemen | 200 pts | M4 WS3 BS2 S3 T3 W1 I4 A1 Ld7 | Infantry, 6 wide, full command, Spear, Shield
15 Bowmen | 120 pts | M4 WS2 BS4 S3 T3 W1 I3 A1 Ld6 | Infantry, 5 wide, Longbow
5 Lancers | 140 pts | M4 WS4 BS2 S3 T3 W1 I4 A1 Ld8 | Cavalry, 5 wide, Lance, Heavy Armour \
| mount: Destrier M8 WS3 S4 T3 W1 I2 A1 Ld5
3 Hulks | 140 pts | M5 WS3 BS1 S5 T4 W3 I2 A3 Ld7 | Monstrous Infantry, 3 wide, Fear
""",
        3,
        _turn_to_each_side("turn"),
        "attacker: Pikemen 1 target: Pikemen 4 attack: melee",
    ),
    "warmachine": Forces(
        "warmachine-2023-04",
        """Warmachine: Benchmark
Marshal | Warcaster | SPD 6 AAT 7 MAT 6 RAT 6 DEF 15 ARM 16 ARC 6 CTRL 12 | 60 boxes
  Melee: Sabre | RNG 1 POW 12
  Spells: Bolt, Tempered Skin
""",
        """Bulwark | Warjack | 15 pts | SPD 5 MAT 6 RAT 5 DEF 11 ARM 19 | 50mm | Headbutt, Slam
  Grid: ...L ..LLM ....MM ....CC ..RRC ...R
  Melee: Pile Hammer | RNG 1 POW 18 LOC R
  Ranged: Mortar | RNG 12 AOE 2 POW 14/8 LOC L
5 Fusiliers | Unit | 7 pts | SPD 6 MAT 5 RAT 6 DEF 13 ARM 13
  Ranged: Rifle | RNG 12 POW 10
  Melee: Bayonet | RNG 1 POW 9
3 Maulers | Unit | 7 pts | SPD 5 MAT 6 DEF 12 ARM 16 | 5 boxes | 40mm | Tough
  Melee: Club | RNG 2 POW 12
Outrider | Solo | 4 pts | SPD 7 MAT 6 RAT 7 DEF 14 ARM 12 | 5 boxes | Stealth
  Ranged: Long Rifle | RNG 14 POW 11
  Melee: Knife | RNG 1 POW 8
""",
        3,
        _turn_to_each_side("turn"),
        "attacker: Fusiliers 1 target: Maulers 4",
    ),
}

if samples := os.environ.get("REFEREE_SAMPLES"):
    _DATA = Path(samples).resolve().parent / "data"
    FORCES["books"] = RealForces(
        "whfb-8.5",
        (_DATA / "lists/empire.txt", _DATA / "lists/vampire-counts.txt"),
        (_DATA / "whfb-8th/Empire.cat", _DATA / "whfb-8th/Vampire_Counts.cat"),
        tuple(f"/adjust unit: The game what: game size value: {size}" for size in (2500, 2400)),
        "attacker: Halberdiers target: Crypt Ghouls attack: melee",
    )
    FORCES["cards"] = RealForces(
        "warmachine-2023-04",
        (_DATA / "lists/dark-host.txt", _DATA / "lists/western-reaches.txt"),
        tuple(
            Path(samples) / f"catalogues/mk4-{army}.json"
            for army in ("cryx-dark-host", "skorne-western-reaches")
        ),
        _turn_to_each_side("turn"),
        "attacker: Bane Warriors target: Cataphract Cetrati",
        "scenario: Trench Warfare",
    )
