"""A unit's completed rules, and the store that spares the next lens that work."""

from collections.abc import Hashable

from bot.games.opr.holdings import Held
from bot.games.opr.kinds import Kind

_MOST_HOLDINGS_KEPT = 15_000
"""A few megabytes."""


class Gathering:
    def __init__(self, by_kind: dict[Kind, Held], shared: Held, of_any: Held) -> None:
        self.by_kind = by_kind
        self.shared = shared
        """What the rank and file all have."""
        self.of_any = of_any
        self.holdings = [held.holdings for held in by_kind.values()]

    @property
    def size(self) -> int:
        """Roughly how many holdings it will have, once every weapon has been looked at."""
        views = 2 + sum(1 + len(kind.profile.weapons) for kind in self.by_kind)
        return views * (1 + len(self.of_any.holdings))


class _Kept:
    """Gatherings by all that they depend on. When it is full, it starts again."""

    def __init__(self) -> None:
        self._gatherings: dict[Hashable, Gathering] = {}
        self._size = 0

    def get(self, givens: Hashable) -> Gathering | None:
        return self._gatherings.get(givens)

    def keep(self, givens: Hashable, gathering: Gathering) -> None:
        if self._size > _MOST_HOLDINGS_KEPT:
            self._gatherings, self._size = {}, 0
        self._gatherings[givens] = gathering
        self._size += gathering.size


KEPT = _Kept()
