"""The phrase pairs or rules of the words in hand, with all their scores."""

import re
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QUndoStack
from PySide6.QtWidgets import QVBoxLayout, QWidget

from core.project.bans import Ban
from core.project.choice import EngineKind
from core.text.language import Language
from gui.index.banning import SetBans
from gui.index.query import Query
from gui.navigation import AddName, LookUp
from gui.session import Session
from gui.theme import Colour
from gui.widgets.cards import row
from gui.widgets.controls import Segments, button
from gui.widgets.highlight import Mark
from gui.widgets.labels import Label
from gui.widgets.row_action import row_action
from gui.widgets.table import Table
from gui.widgets.table_model import PAGE_ROWS, Column, PagedModel

if TYPE_CHECKING:
    from core.workbench.inspection.phrase_pairs import PhrasePair, PhrasePairs, SortKey

GAP = re.compile(r"\[([XY])\d\]")
MOST_BANNED_AT_ONCE = 1000


class PairList(QWidget):
    selected = Signal(object)  # a PhrasePair, or None
    found = Signal(int)

    def __init__(self, session: Session, undo_stack: QUndoStack) -> None:
        super().__init__()
        self._session, self._undo_stack = session, undo_stack
        self._query: Query | None = None
        self._pairs: PhrasePairs | None = None
        self._banned: frozenset[tuple[str, str]] = frozenset()
        columns = self._columns()
        self._keys = list(columns)
        self.model: PagedModel[PhrasePair] = PagedModel(list(columns.values()), session.tasks)
        self.table = Table(self.model)
        self.reach = Segments({True: self.tr("Exactly"), False: self.tr("Containing")})
        self.caption = Label(role="muted")
        self.ban_button = button(self.tr("Ban"), self._toggle_ban, icon_name="ban")
        self.ban_button.setEnabled(False)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 8, 0, 0)
        layout.addLayout(row(self.reach, self.caption, None, self.ban_button))
        layout.addWidget(self.table)

        header = self.table.horizontalHeader()
        header.setSectionsClickable(True)
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        header.setSortIndicator(-1, Qt.SortOrder.DescendingOrder)
        header.sortIndicatorChanged.connect(self._search)
        self.reach.chosen.connect(self._search)
        self.table.selectionModel().selectionChanged.connect(self._select)
        self.table.doubleClicked.connect(lambda index: self._look_up(source=index.column() == 0))
        row_action(self.table, self.tr("Ban or unban"), self._toggle_ban, "Del")
        row_action(self.table, self.tr("Look up the source"), partial(self._look_up, True))
        row_action(
            self.table, self.tr("Look up the target"), partial(self._look_up, False), "Return", "Enter"
        )
        row_action(self.table, self.tr("Add to the name dictionary"), self._add_name)

    def _columns(self) -> dict[SortKey, Column[Any]]:
        def column(title: str, value: Callable[[Any], Any], **more: Any) -> Column[Any]:
            return Column(
                title, value, colour=lambda pair: Colour.BAD if self._is_banned(pair) else None, **more
            )

        scores = {
            "p(t|s)": self.tr("The probability of the target, given the source"),
            "p(s|t)": self.tr("The probability of the source, given the target"),
            "lex(t|s)": self.tr("The lexical weight of the target, word by word"),
            "lex(s|t)": self.tr("The lexical weight of the source, word by word"),
        }
        orientations = {
            "←M": self.tr("Monotone: it follows the phrase before it in the source too"),
            "←S": self.tr("Swapped with the phrase before it"),
            "←D": self.tr("Discontinuous: it lies apart from the phrase before it"),
            "M→": self.tr("Monotone: the next phrase follows it in the source too"),
            "S→": self.tr("Swapped with the next phrase"),
            "D→": self.tr("Discontinuous: the next phrase lies apart from it"),
        }
        label = self.tr("The left-hand side. Y applies only to a prepositional phrase.")
        return {
            ("source", 0): column(self.tr("Source"), lambda p: p.source, marks=lambda p: _gaps(p.source)),
            ("target", 0): column(self.tr("Target"), lambda p: p.target, marks=lambda p: _gaps(p.target)),
            ("label", 0): column(self.tr("Label"), lambda pair: pair.label, width=64, hint=label),
            ("seen", 0): column(self.tr("Count"), lambda pair: pair.seen, number=",", width=68),
            **{
                (field, n): column(title, partial(_value, field, n), number=form, width=width, hint=hint)
                for field, titles, form, width in (
                    ("scores", scores, ".4f", 74),
                    ("orientations", orientations, ".2f", 52),
                )
                for n, (title, hint) in enumerate(titles.items())
            },
            ("origin", 0): column(self.tr("From"), self._origin, width=96),
        }

    def show_query(self, query: Query) -> None:
        self._query = query
        hidden = "orientations" if query.inspector.model.choice.engine is EngineKind.HIERO else "label"
        for number, (field, _) in enumerate(self._keys):
            self.table.setColumnHidden(number, field == hidden)
        self._search()

    def set_bans(self, bans: list[Ban]) -> None:
        self._banned = frozenset(ban.key for ban in bans)
        self.table.viewport().update()
        self._name_button()

    def _search(self) -> None:
        query, exactly, header = self._query, self.reach.value(), self.table.horizontalHeader()
        column, ascending = (
            header.sortIndicatorSection(),
            header.sortIndicatorOrder() == Qt.SortOrder.AscendingOrder,
        )
        if query is None:
            return

        def work(progress: object) -> tuple[PhrasePairs, list[PhrasePair]]:
            pairs = query.inspector.pairs(query.words, query.language, exactly)
            pairs = pairs.sorted(self._keys[column], not ascending) if column >= 0 else pairs
            return pairs, pairs.rows(0, PAGE_ROWS)

        self._session.tasks.run("index.pairs", work, lambda found: self._show(*found))

    def _show(self, pairs: PhrasePairs, first_page: list[PhrasePair]) -> None:
        self._pairs = pairs
        self.model.set_source(
            len(pairs), lambda start, stop: pairs.rows(start, stop) if start else first_page
        )
        self.caption.setText(
            self.tr("Pairs: {count:,}. Select one to see its sentences.").format(count=len(pairs))
        )
        self.table.placeholder = (
            self.tr("No phrase is exactly this. Try Containing, or Matching spans.")
            if self.reach.value()
            else self.tr("No phrase holds these words.")
        )
        self._name_button()
        self.table.viewport().repaint()  # now, before the other views' work competes for the GIL
        self.found.emit(len(pairs))

    def _is_banned(self, pair: PhrasePair) -> bool:
        return pair.ban.key in self._banned

    def _origin(self, pair: PhrasePair) -> str:
        if self._is_banned(pair):
            return self.tr("Banned")
        if pair.in_corpus:
            return self.tr("Both") if pair.in_dictionary else self.tr("Corpus")
        return "CC-CEDICT"

    def _current(self) -> PhrasePair | None:
        return self.table.current_row() if self.table.selectionModel().hasSelection() else None

    def _select(self) -> None:
        self._name_button()
        self.selected.emit(self._current())

    def _name_button(self) -> None:
        pair = self._current()
        self.ban_button.setEnabled(pair is not None)
        self.ban_button.setText(self.tr("Unban") if pair and self._is_banned(pair) else self.tr("Ban"))

    def _toggle_ban(self) -> None:
        pair, pairs, numbers = self._current(), self._pairs, self.table.selected_numbers()
        if pair is None or pairs is None:
            return
        if len(numbers) > MOST_BANNED_AT_ONCE:
            self._session.notify(self.tr("Select at most {limit:,} pairs.").format(limit=MOST_BANNED_AT_ONCE))
            return
        banning = not self._is_banned(pair)

        def push(chosen: list[PhrasePair]) -> None:
            changed = [other.ban for other in chosen if self._is_banned(other) != banning]
            self._undo_stack.push(SetBans(self._session, changed, banning))

        self._session.tasks.write(lambda _: [pairs.rows(n, n + 1)[0] for n in numbers], push)

    def _look_up(self, source: bool) -> None:
        if pair := self._current():
            to = self._session.choice.to
            self._session.go(LookUp(pair.source, to.other) if source else LookUp(pair.target, to))

    def _add_name(self) -> None:
        if pair := self._current():
            self._session.go(AddName(pair.ban.side(Language.ZH).replace(" ", ""), pair.ban.side(Language.EN)))


def _value(field: str, number: int, pair: PhrasePair) -> float:
    return getattr(pair, field)[number]


def _gaps(text: str) -> list[Mark]:
    return [
        Mark(*gap.span(), Colour.TEAL_SOFT if gap[1] == "Y" else Colour.ACCENT_SOFT)
        for gap in GAP.finditer(text)
    ]
