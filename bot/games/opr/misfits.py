"""Whether a game in progress could go on under other rules."""

from collections.abc import Iterator

from bot.games.opr.battle import Battle

_SCORING = ("markers_claimed_at", "markers_carried")


def misfits(now: Battle, then: Battle) -> Iterator[str]:
    """Both are the same state, read with the present rules and with the new ones."""
    state = now.state
    if state.round > then.settings.rounds:
        yield f"It is round {state.round}, and the new rules end after {then.settings.rounds}."
    taken = state.activation.action if state.activation else None
    if taken and taken not in then.rules.actions:
        yield f"A unit is taking the action {taken}, which the new rules lack. Finish it first."
    has_scored = any(marker.owner for marker in state.markers) or state.round > 1
    same_way = all(getattr(now.settings, key) == getattr(then.settings, key) for key in _SCORING)
    same_way &= bool(now.settings.marker_points) == bool(then.settings.marker_points)
    if has_scored and not same_way:
        yield "Scoring has begun, and the new rules score in another way."
    if state.commanding and not then.rules.commands:
        yield "Commands are being used, and the new rules have none. Pass on them first."
    for old, new in zip(now.units, then.units, strict=True):
        if any(model.state.damage >= model.kind.tough for model in new.living):
            yield f"{old.name} has taken more wounds than the new rules would give it."
        if now.passengers(old) and not any(kind.transport_space for kind in new.kinds):
            yield f"{old.name} carries passengers, and would no longer be a transport."
