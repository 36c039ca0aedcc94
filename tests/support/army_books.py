"""An invented army book and a list from it, in Army Forge's formats."""

import json

BOLT = 'Pick one enemy unit within 12", which takes 2 hits with AP(1).'


def book(spells=None, **changes):
    """`spells` maps names to texts. Each costs 1."""
    spells = {"Lamp Bolt": BOLT} if spells is None else spells
    data = {
        "uid": "lamps",
        "name": "Lamp Guild",
        "gameSystemKey": "GF",
        "versionString": "3.5.3",
        "upgradePackages": [],
        "specialRules": [{"name": "Glow", "description": "It shines in the dark."}],
        "spells": [{"name": name, "threshold": 1, "effect": text} for name, text in spells.items()],
    }
    return json.dumps(data | changes).encode()


def exported_list(books=("lamps",)):
    """A caster from each book: Seer A, Seer B and so on."""
    units = [
        {
            "armyId": book_id,
            "name": f"Seer {chr(ord('A') + index)}",
            "size": 1,
            "quality": 4,
            "defense": 4,
            "rules": [{"name": "Caster", "rating": 2}, {"name": "Glow"}],
            "loadout": [{"name": "Cane", "attacks": 1}],
        }
        for index, book_id in enumerate(books)
    ]
    return json.dumps({"name": "Night Shift", "gameSystem": "gf", "units": units}).encode()
