"""The panel “What can I do?”: unit, then action, then target, offering only what is legal."""

from bot.engine.game import Candidate
from bot.engine.orders import PlayOrder
from bot.engine.reports import Sheet
from bot.errors import RefereeError
from bot.service.desk import Visit
from bot.service.lookups import open_question
from bot.service.open_game import OpenGame, digest
from bot.service.presses import AskUndo, Browse, Do
from bot.service.replies import Button, Lobby, Notice, Reply, Stress

_PAGE = 20


def open_menu(visit: Visit, game: OpenGame) -> Reply:
    if game.match.result:
        raise RefereeError("This game is over. Open another with /game new.")
    if game.match.pause:
        return open_question(game)
    if game.match.state is None:
        return Lobby(game.scene(), is_private=True)
    return _Menu(visit, game).show(
        Browse(game=game.id, revision=game.match.revision), is_first=True
    )


def browse(visit: Visit, game: OpenGame, press: Browse) -> Reply:
    return _Menu(visit, game).show(press, is_first=False)


def order_behind(visit: Visit, game: OpenGame, press: Do) -> PlayOrder:
    sides = game.own_sides(visit.person)
    for candidate in game.play().candidates(sides, game.is_loose):
        if digest(candidate.order) == press.order:
            return candidate.order
    raise RefereeError("That button is for the other side.")


class _Menu:
    def __init__(self, visit: Visit, game: OpenGame) -> None:
        self._game = game
        self._play = game.play()
        self._candidates = self._play.candidates(game.own_sides(visit.person), game.is_loose)
        self._labels = {unit.name: unit.label for unit in self._play.units()}
        self._root = Browse(game=game.id, revision=game.match.revision)

    def show(self, at: Browse, *, is_first: bool) -> Notice:
        units = {each.unit for each in self._candidates}
        has_one_unit = len(units) == 1 and units != {""}
        if has_one_unit and not at.unit:
            at = at.model_copy(update={"unit": digest(*units)})
        of_unit = [each for each in self._candidates if digest(each.unit) == at.unit]
        of_action = [each for each in of_unit if digest(each.action) == at.action]
        if of_action:
            title = f"{of_action[0].unit}, {of_action[0].action}: which target?"
            buttons = [
                self._do(self._labels.get(each.target, each.target), each) for each in of_action
            ]
            back = [Button("Back", at.model_copy(update={"action": "", "page": 0}))]
        elif of_unit:
            title, buttons = (
                f"{self._labels[of_unit[0].unit]}: do what?",
                self._actions(at, of_unit),
            )
            back = self._undo() if has_one_unit else [Button("Back", self._root)]
        else:
            title, buttons, back = "Which unit?", self._units(), self._undo()
        sheet = Sheet(title) if buttons else self._nothing_to_do()
        page = buttons[at.page * _PAGE : (at.page + 1) * _PAGE]
        if len(buttons) > _PAGE:
            following = at.page + 1 if (at.page + 1) * _PAGE < len(buttons) else 0
            back.append(Button("More…", at.model_copy(update={"page": following})))
        return Notice(sheet, (*page, *back), is_private=True, replaces=not is_first)

    def _units(self) -> list[Button]:
        by_unit: dict[str, list[Candidate]] = {}
        for candidate in self._candidates:
            by_unit.setdefault(candidate.unit, []).append(candidate)
        general = [self._do(each.action, each) for each in by_unit.pop("", [])]
        # A unit that has acted may have one follow-up left. That goes last, and says what it is.
        follow_ups = [each[0] for each in by_unit.values() if len(each) == 1 and not each[0].target]
        buttons = [
            Button(
                self._labels[unit],
                self._root.model_copy(update={"unit": digest(unit)}),
                Stress.MAIN,
            )
            for unit, candidates in by_unit.items()
            if candidates[0] not in follow_ups
        ]
        return [*buttons, *general, *(self._do(f"{e.unit}: {e.action}", e) for e in follow_ups)]

    def _actions(self, at: Browse, candidates: list[Candidate]) -> list[Button]:
        actions = {candidate.action: candidate for candidate in candidates}
        return [
            Button(
                f"{name}…", at.model_copy(update={"action": digest(name), "page": 0}), Stress.MAIN
            )
            if candidate.target
            else self._do(name, candidate)
            for name, candidate in actions.items()
        ]

    def _do(self, label: str, candidate: Candidate) -> Button:
        root = self._root
        press = Do(
            game=root.game, revision=root.revision, order=digest(candidate.order), from_menu=1
        )
        return Button(label, press, Stress.MAIN)

    def _undo(self) -> list[Button]:
        return [Button("Undo…", AskUndo(game=self._game.id))] if self._game.match.last_order else []

    def _nothing_to_do(self) -> Sheet:
        progress = self._play.progress()
        who = " and ".join(map(self._game.match.title_of, progress.to_act))
        return Sheet("Nothing for you just now", (f"It is for {who} to {progress.awaited}.",))
