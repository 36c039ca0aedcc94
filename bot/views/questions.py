"""A waiting order's question: its words, and a row of buttons or a menu for each field."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypedDict

from bot.engine.sides import Side
from bot.engine.table.fields import Choice, Faces, Field, Option, Several, Text, Values
from bot.engine.table.forms import Question
from bot.service.core.presses import AnswerAlways, Fill, Submit, TurnPage, TypeIn, TypeLine
from bot.service.core.replies import Button, Scene, Stress
from bot.service.matches.match import Pause
from bot.views.cards import (
    BUTTONS_IN_A_ROW,
    MARKS,
    OPTIONS_IN_A_SELECT,
    ROWS,
    Row,
    Select,
    SelectOption,
    TextLine,
    aside,
    plain,
    strong,
)

_FIELDS_ON_A_PAGE = ROWS - 1
# About what fits across a phone.
_LETTERS_IN_A_ROW = 44


@dataclass(frozen=True)
class Asked:
    paragraphs: list[list[TextLine]]
    rows: list[Row]
    buttons: list[Button]
    """For the last row, which the ruling's own buttons share."""


def asked(scene: Scene, pause: Pause, page: int = 0, sealed_side: Side | None = None) -> Asked:
    forms = [_Form(scene, each, pause.draft_of(each), page) for each in pause.waiting]
    if not pause.is_sealed or sealed_side:
        form = next(each for each in forms if sealed_side in (None, each.question.side))
        return Asked([form.words(with_values=True)], form.rows(), form.buttons())
    done = [plain(f"{side.label} has answered.") for side in pause.answered]
    secrecy = aside("Answers stay sealed until both are in.")
    return Asked(
        [*(form.words(with_values=False) for form in forms), [*done, secrecy]],
        [row for form in forms for row in form.sealed_rows()],
        [],
    )


class _Address(TypedDict):
    game: int
    revision: int
    side: Side


class _Form:
    def __init__(self, scene: Scene, question: Question, draft: Values, page: int) -> None:
        self.question = question
        self._draft = draft
        self._standing_answers = scene.standing_answers
        self._standing = scene.match.seats[question.side].standing
        numbered = enumerate(question.fields)
        self._in_rows = [(n, field) for n, field in numbered if not question.is_sent_by(field)]
        self._pages = -(-len(self._in_rows) // _FIELDS_ON_A_PAGE)
        self._page = page % self._pages
        self._address = _Address(
            game=scene.game_id, revision=scene.match.revision, side=question.side
        )

    def words(self, *, with_values: bool) -> list[TextLine]:
        question = self.question
        lines = [strong(f"{MARKS[question.side]} {question.title}"), *map(plain, question.detail)]
        lines += [plain(each.label) for each in question.fields if isinstance(each, Faces)]
        if with_values and question.submit:
            on_this_page = [field for _, field in self._on_this_page()]
            for _, field in self._in_rows:
                shown = field.show(self._draft[field.key])
                # A choice speaks for itself, and on this page it does so on its own buttons.
                if not isinstance(field, Choice):
                    lines.append(plain(f"• {field.label}: {shown}"))
                elif field not in on_this_page:
                    lines.append(plain(f"• {shown}"))
            if shared := question.allocation:
                lines.append(
                    plain(f"• {shared.rest}: the other {max(0, shared.left_over(self._draft))}")
                )
        return lines

    def rows(self) -> list[Row]:
        rows = [self._row(index, field) for index, field in self._on_this_page()]
        always = self._always_buttons()
        return [*rows, always] if always and len(rows) < _FIELDS_ON_A_PAGE else rows

    def sealed_rows(self) -> list[Row]:
        """A form is filled in privately, as its draft would give the answer away."""
        if self.question.submit is None:
            return self.rows()
        label = f"{self.question.side.label}: choose in secret…"
        return [[Button(label, TurnPage(**self._address), Stress.MAIN)]]

    def buttons(self) -> list[Button]:
        buttons = self._sending_buttons()
        if self.question.submit and not buttons:
            buttons.append(Button(self.question.submit, Submit(**self._address), Stress.GO))
        for index, field in enumerate(self.question.fields):
            if isinstance(field, Text):
                buttons.append(Button(f"{field.label}…", TypeLine(**self._address, field=index)))
        if self._pages > 1:
            turn = TurnPage(**self._address, page=self._page + 1)
            buttons.append(Button(f"More ({self._page + 1}/{self._pages})", turn))
        return buttons

    def _sending_buttons(self) -> list[Button]:
        sender = self.question.sender
        for index, field in enumerate(self.question.fields):
            if sender and sender.key == field.key and isinstance(field, Choice):
                labels = sender.labels_for(self._draft) or [each.label for each in field.options]
                return [
                    Button(label, self._fill(index, number), Stress.GO)
                    for number, label in enumerate(labels)
                ]
        return []

    def _always_buttons(self) -> list[Button]:
        fields, buttons = self.question.fields, []
        open_topics = {field.topic for field in fields}.difference(self._standing)
        for index, answer in enumerate(self._standing_answers):
            if answer.topic in open_topics and any(
                answer.value_for(field) is not None for field in fields
            ):
                press = AnswerAlways(**self._address, page=self._page, answer=index)
                buttons.append(Button(_always_label(answer.label), press))
        return buttons[:BUTTONS_IN_A_ROW]

    def _on_this_page(self) -> list[tuple[int, Field]]:
        start = self._page * _FIELDS_ON_A_PAGE
        return self._in_rows[start : start + _FIELDS_ON_A_PAGE]

    def _fill(self, index: int, option: int = -1) -> Fill:
        return Fill(**self._address, field=index, option=option, page=self._page)

    def _row(self, index: int, field: Field) -> Row:
        if isinstance(field, Faces):
            typing = TypeIn(**self._address, field=index, dice=field.count)
            return [
                Button("Type the dice…", typing, Stress.GO),
                Button("Roll for me", self._fill(index, 0)),
            ]
        assert not isinstance(field, Text)
        options = field.options  # A number's are made afresh each time.
        if len(options) > OPTIONS_IN_A_SELECT:
            typing = TypeIn(**self._address, field=index, page=self._page)
            return [Button(f"Type: {field.label}…", typing)]
        if not isinstance(field, Several) and self._fit_on_buttons(options):
            return [
                Button(option.label, self._fill(index, number), self._stress(field, option.id))
                for number, option in enumerate(options)
            ]
        return self._select(index, field, options)

    def _fit_on_buttons(self, options: Sequence[Option]) -> bool:
        is_short = sum(len(option.label) for option in options) <= _LETTERS_IN_A_ROW
        return len(options) <= BUTTONS_IN_A_ROW and (is_short or not self.question.submit)

    def _stress(self, field: Field, option_id: str) -> Stress:
        return Stress.MAIN if option_id in self._draft[field.key] else Stress.PLAIN

    def _select(self, index: int, field: Field, offered: Sequence[Option]) -> Select:
        # Choosing the same again sends nothing, so a menu that answers at once starts empty.
        chosen = self._draft[field.key] if self.question.submit else ()
        # A menu shows only what is chosen, so look-alikes have to say whose they are.
        has_twin = sum(isinstance(each, Several) for each in self.question.fields) > 1
        prefix = f"{field.label.split()[0]}: " if has_twin and isinstance(field, Several) else ""
        options = [SelectOption(prefix + each.label, each.id in chosen) for each in offered]
        if isinstance(field, Several):
            most = len(options) if field.most is None else max(1, min(field.most, len(options)))
            return Select(f"{field.label}…", options, self._fill(index), fewest=0, most=most)
        label = field.label if self.question.submit else self.question.title
        return Select(f"{self.question.side.label}: {label}", options, self._fill(index))


def _always_label(answer: str) -> str:
    """An answer such as “Never dispel” says already that it stands."""
    return answer if answer.startswith(("Always ", "Never ")) else f"Always: {answer}"
