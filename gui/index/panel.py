"""The index inspector: type words in either language, and see all that the model holds for them."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QSplitter, QStackedWidget, QTabWidget

from core.progress import Progress
from core.project.bans import Ban, bans
from core.text.language import Language
from core.text.normalise import has_han
from core.workbench.first_run import wait_for_kernels
from gui.index.banning import BanList
from gui.index.buckets import BucketView
from gui.index.files import FileView
from gui.index.pairs import PairList
from gui.index.query import Query, language_name
from gui.index.sentences import SentenceList
from gui.index.spans import SpanView
from gui.navigation import FindSentences, LookUp, Request
from gui.panel import Panel
from gui.session import Session
from gui.widgets.cards import Banner, row
from gui.widgets.controls import SearchBox, Segments, button
from gui.widgets.empty_state import EmptyState
from gui.widgets.labels import Label
from gui.wording import error_text

if TYPE_CHECKING:
    from core.workbench.inspection.inspection import Inspector
    from core.workbench.inspection.phrase_pairs import PhrasePair

PAIRS, SPANS, BUCKETS, BANS, FILES = range(5)
SENTENCE_WORDS = 4  # so many words with no exact match are shown as a sentence
SUMMARY_WORDS = 6


class IndexPanel(Panel):
    topics = frozenset({"models", "bans"})

    def __init__(self, session: Session) -> None:
        super().__init__(session, self.tr("Index"))
        self._opened: object = None  # which model `_inspector` is, or is about to be
        self._inspector: Inspector | None = None
        self._query: Query | None = None
        self._other_side = ""  # of a pair whose sentences were asked for
        self._trail: list[LookUp] = []  # the look-ups that links have led away from
        self._filled: Query | None = None  # what the other views show
        self._chose_spans = False  # the panel did, not the user

        self.search = SearchBox(self.tr("A word, a phrase or a sentence, in Chinese or English"))
        self.language = Segments({language: language_name(language) for language in Language})
        self.back_button = button(self.tr("Back"), self._go_back, "flat", "left")
        self.back_button.setEnabled(False)
        self.summary = Label(role="muted", wrap=True)
        self.banner = Banner()
        self.pairs, self.sentences = PairList(session, self.undo_stack), SentenceList(session)
        self.spans, self.buckets = SpanView(session), BucketView(session)
        self.bans, self.files = BanList(session, self.undo_stack), FileView()
        splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        splitter.addWidget(self.pairs)
        splitter.addWidget(self.sentences)
        splitter.setSizes([300, 240])
        self._invitation, self._first_tab = EmptyState(), QStackedWidget()
        self._first_tab.addWidget(self._invitation)
        self._first_tab.addWidget(splitter)
        self.tabs = QTabWidget()
        self.tabs.addTab(self._first_tab, self.tr("Phrase pairs"))
        self.tabs.addTab(self.spans, self.tr("Matching spans"))
        self.tabs.addTab(self.buckets, self.tr("Dictionary and buckets"))
        self.tabs.addTab(self.bans, self.tr("Banned"))
        self.tabs.addTab(self.files, self.tr("Files"))
        self.body.setSpacing(8)
        self.body.addLayout(row(self.search, self.language))
        for part in (self.banner, self.summary):
            self.body.addWidget(part)
        self.body.addWidget(self.tabs, 1)
        self.tools.addWidget(self.back_button)
        self.setFocusProxy(self.search)

        self.add_action(self.tr("Look up"), self._focus_search, "Ctrl+F")
        self.add_action(self.tr("Back"), self._go_back, "Alt+Left")
        self.search.textEdited.connect(self._typed)
        self.search.searched.connect(self._look_up)
        self.language.chosen.connect(self._look_up)
        self.pairs.selected.connect(self._show_sentences)
        self.pairs.found.connect(self._pairs_found)
        self.tabs.tabBarClicked.connect(self._tab_chosen)

    def refresh(self) -> None:
        project, choice = self.session.project, self.session.choice
        if not self.require_model():
            return
        self.session.tasks.run("index.bans", lambda _: bans(project), self._show_bans)
        if self._opened == (wanted := (choice, project.revision("models"))):
            return
        self._opened, self._inspector = wanted, None
        self._invitation.present(self.tr("Opening the index…"), "", "", None)

        def work(progress: Progress) -> tuple[Inspector, list[tuple[str, int, int]]]:
            wait_for_kernels(progress)
            from core.workbench.inspection.inspection import Inspector

            inspector = Inspector(project, choice)
            inspector.warm_up()
            return inspector, inspector.files()

        self.session.tasks.run("index.open", work, lambda found: self._open(*found), failed=self._fail)

    def reveal(self, request: Request) -> None:
        if self.search.text():
            self._trail.append(LookUp(self.search.text(), self.language.value()))
        if isinstance(request, FindSentences):
            self._show(LookUp(request.zh, Language.ZH) if request.zh else LookUp(request.en, Language.EN))
            self._other_side = request.en if request.zh else ""
        elif isinstance(request, LookUp):
            self._show(request)

    def _show(self, request: LookUp) -> None:
        self._other_side = ""
        self.back_button.setEnabled(bool(self._trail))
        self.language.set_value(request.language)
        with QSignalBlocker(self.search):
            self.search.setText(request.text)
        self.tabs.setCurrentIndex(PAIRS)
        self._look_up()

    def _go_back(self) -> None:
        if self._trail:
            self._show(self._trail.pop())

    def _focus_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def _typed(self, text: str) -> None:
        self._other_side = ""
        self.language.set_value(Language.ZH if has_han(text) else Language.EN)

    def _open(self, inspector: Inspector, files: list[tuple[str, int, int]]) -> None:
        self._inspector = inspector
        self.files.show_files(files)
        example = "发展" if inspector.source is Language.ZH else "development"
        self._invitation.present(
            self.tr("Look up a word"),
            self.tr("Type in either language to see phrase pairs, their scores and their sentences."),
            self.tr("Try {word}").format(word=example),
            partial(self._show, LookUp(example, inspector.source)),
        )
        self._look_up()

    def _look_up(self) -> None:
        inspector, text, language = self._inspector, self.search.text(), self.language.value()
        if inspector is None:
            return

        def work(progress: Progress) -> Query:
            words = inspector.words(text, language)
            entries = map(inspector.entry, dict.fromkeys(words)) if language is inspector.source else ()
            return Query(inspector, words, language, list(entries))

        self.session.tasks.run("index.words", work, self._show_query, failed=self._fail)

    def _show_query(self, query: Query) -> None:
        self._query = query
        self.banner.hide()
        self._first_tab.setCurrentIndex(int(bool(query.words)))
        self.summary.setText(self._summary(query))
        self.summary.setVisible(bool(query.words))
        self.pairs.show_query(query)

    def _pairs_found(self, pairs: int) -> None:
        """The other views follow now, so that they do not hold up the first rows."""
        if self._query and self._query is not self._filled:
            self._filled = self._query
            self.buckets.show_query(self._query)
            self.spans.show_query(self._query)
            self._choose_tab(self._query, pairs)
        self._show_sentences(None)

    def _summary(self, query: Query) -> str:
        if not query.entries or len(query.entries) > SUMMARY_WORDS:
            words = " | ".join(query.words[:20]) + " …" * (len(query.words) > 20)
            return self.tr("Words as the model sees them: {words}").format(words=words)
        known, unknown = (
            self.tr("{word} is in {phrases:,} phrases"),
            self.tr("{word} is unknown to this model"),
        )
        return "  ·  ".join(
            (unknown if e.id is None else known).format(word=e.word, phrases=e.phrases) for e in query.entries
        )

    def _show_sentences(self, pair: PhrasePair | None) -> None:
        if query := self._query:
            source, phrases = query.inspector.source, {query.language: query.words}
            if pair:
                phrases = {source: pair.source_words, source.other: pair.target_words}
            elif self._other_side:
                phrases[Language.EN] = query.inspector.words(self._other_side[:200], Language.EN)
            self.sentences.search(query.inspector, phrases)

    def _choose_tab(self, query: Query, pairs: int) -> None:
        sentence = bool(query.entries) and len(query.words) >= SENTENCE_WORDS and not pairs
        if sentence and self.tabs.currentIndex() == PAIRS and not self._other_side:
            self.tabs.setCurrentIndex(SPANS)
            self._chose_spans = True
        elif self._chose_spans and not sentence:
            self.tabs.setCurrentIndex(PAIRS)
            self._chose_spans = False

    def _tab_chosen(self) -> None:
        self._chose_spans = False

    def _show_bans(self, banned: list[Ban]) -> None:
        self.pairs.set_bans(banned)
        self.bans.model.set_rows(banned)
        self.tabs.setTabText(
            BANS, self.tr("Banned ({count:,})").format(count=len(banned)) if banned else self.tr("Banned")
        )

    def _fail(self, error: Exception) -> None:
        self.banner.present(error_text(error), "bad")
