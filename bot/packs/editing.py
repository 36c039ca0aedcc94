"""Small changes to a pack's YAML, for moderators who have no editor to hand."""

import re
from dataclasses import dataclass

import yaml
from pydantic import JsonValue

from bot.packs.yaml_reader import plain_value, read_yaml


def typed_value(text: str) -> JsonValue:
    """A value as a player would type it: `24"`, `4+`, `yes`, `1, 1, 2`."""
    if "," in text:
        return [typed_value(part) for part in text.split(",")]
    number = re.fullmatch(r"([-+]?[0-9]+) ?[\"”″+]", text.strip())
    return plain_value(number[1] if number else text.strip())


def slug(text: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", text.lower())[:44].strip("-")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


@dataclass
class Draft:
    """A pack that is known to be sound, opened for editing."""

    header: dict[str, JsonValue]
    drops: list[JsonValue]
    clauses: list[dict[str, JsonValue]]

    @classmethod
    def blank(cls, pack_id: str, extends: list[str]) -> "Draft":
        return cls({"id": pack_id, "extends": list(extends)}, [], [])

    @classmethod
    def read(cls, content: bytes) -> "Draft":
        data = read_yaml("", content).data
        assert isinstance(data, dict)
        drops, clauses = _as_list(data.pop("drop", None)), _as_list(data.pop("clauses", None))
        return cls(data, drops, [clause for clause in clauses if isinstance(clause, dict)])

    def put(self, clause: dict[str, JsonValue]) -> None:
        """Add the clause last, where it wins, in place of any with its id."""
        self.remove(str(clause["id"]))
        self.clauses.append(clause)

    def remove(self, clause_id: str) -> bool:
        kept = [clause for clause in self.clauses if str(clause["id"]) != clause_id]
        was_there, self.clauses = len(kept) < len(self.clauses), kept
        return was_there

    def free_id(self, stem: str, taken: set[str]) -> str:
        return next(name for n in range(1, len(taken) + 2) if (name := f"{stem}-{n}") not in taken)

    def content(self) -> bytes:
        data = {
            **self.header,
            **({"drop": self.drops} if self.drops else {}),
            "clauses": self.clauses,
        }
        return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True).encode()


def _as_list(value: JsonValue) -> list[JsonValue]:
    if value is None:
        return []
    return value if isinstance(value, list) else [value]
