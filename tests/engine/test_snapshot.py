from dataclasses import dataclass, field

from pydantic import BaseModel

from bot.engine.odds.snapshot import Snapshot, records_in


@dataclass(frozen=True)
class Card:
    boxes: int = 5


@dataclass
class Wounds:
    taken: int = 0


@dataclass
class Trooper:
    card: Card = field(default_factory=Card)
    wounds: Wounds | None = None


class State(BaseModel):
    units: dict[str, list[Trooper]]


def test_a_states_own_dataclasses_are_put_back_without_being_named():
    wounds = Wounds(1)
    state = State(units={"Guard": [Trooper(wounds=wounds)]})
    snapshot = Snapshot(state, records_in(State))

    wounds.taken = 4
    state.units["Guard"][0].wounds = None
    snapshot.restore()

    assert set(records_in(State)) == {Trooper, Wounds}
    assert state.units["Guard"][0].wounds is wounds
    assert wounds.taken == 1
