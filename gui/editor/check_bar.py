"""The line under the current segment: its tags, and what the checks have found or else the main keys."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from core.formats.unit import Tag, TaggedText
from core.memory.checks import Flag, FlagKind
from core.workbench.documents.tag_placement import place_missing_tags
from core.workbench.documents.tagged_text import is_point, missing_tags, put_tag, reworded
from gui.editor.pair import SentencePair
from gui.icons import icon
from gui.theme import Colour
from gui.widgets.cards import row
from gui.widgets.controls import button
from gui.widgets.labels import Label, plain_caption, plain_tooltip, set_role
from gui.wording import core_text

if TYPE_CHECKING:
    from core.workbench.engine.translator import Translator

CHECK_PAUSE_MILLISECONDS = 400  # half a number is not worth a warning
TAG_KEYS = 9
TAG_BUTTONS = 5  # that the line has room for


def key_name(keys: str) -> str:
    """As this system writes it."""
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText).replace("Return", "Enter")


def flag_text(flag: Flag) -> str:
    return core_text(flag.template).format(**flag.values)


class CheckBar(QWidget):
    def __init__(self, pair: SentencePair) -> None:
        super().__init__()
        self.pair = pair
        self.flags: list[Flag] = []
        self.message = Label()
        self.message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.fix = button(
            self.tr("Use the dictionary’s form ({key})").format(key=key_name("Ctrl+D")), self.use_names
        )
        self.tag_buttons = [button("", role="flat") for _ in range(TAG_BUTTONS)]
        for tag_button in self.tag_buttons:
            tag_button.clicked.connect(lambda _, made=tag_button: self.put_tag(made.property("number")))
        layout = row(self.message, self.fix, *self.tag_buttons)
        layout.setStretch(0, 1)
        layout.setSpacing(4)
        self.setLayout(layout)
        self.setFixedHeight(self.fix.sizeHint().height())
        self._pause = QTimer(self, singleShot=True, interval=CHECK_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._check)
        pair.loaded.connect(self._restart)
        pair.target.content_changed.connect(self._edited)
        pair.target.suggestion_changed.connect(self._present)
        self._present()

    def tags(self) -> list[Tag]:
        return list({tag.id: tag for tag in sorted(self.pair.source.content.tags)}.values())

    def put_tag(self, number: int) -> None:
        """The source's tag of this number, from 0, goes to the selection or the caret."""
        box, tags = self.pair.target, self.tags()
        if number < len(tags):
            box.finish_composition()
            selection = box.selection()
            moved = put_tag(box.content, tags[number], selection)
            if moved != box.content:
                box.rewrite(moved, selection)
            elif not is_point(tags[number]):
                self.pair.session.notify(self.tr("Select the words that are to have this formatting."))

    def place_missing_tags(self) -> None:
        source = self.pair.source.content
        self._amend(
            lambda translator, target: place_missing_tags(translator, source, target),
            self.tr("The alignment finds no tag to place."),
        )

    def use_names(self) -> None:
        source = self.pair.source.content.text
        self._amend(
            lambda translator, target: reworded(
                target, translator.dictionary_form(source, target.text) or target.text
            ),
            self.tr("There is no name to put in."),
        )

    def _amend(self, amended: Callable[[Translator, TaggedText], TaggedText], unchanged: str) -> None:
        """The engine's answer is dropped if she has typed on meanwhile."""
        box = self.pair.target
        box.finish_composition()
        before = box.content

        def done(after: TaggedText) -> None:
            if after == before:
                self.pair.session.notify(unchanged)
            elif box.content == before and not box.composition:
                box.rewrite(after)

        if before.text.strip():
            self.pair.ask("amend", lambda translator: amended(translator, before), done)

    def _restart(self) -> None:
        self._show_flags([])
        self._check()

    def _edited(self) -> None:
        self._pause.start()
        self._present()

    def _check(self) -> None:
        pair = self.pair
        source, target, to = pair.source.content.text, pair.target.content.text, pair.to
        self._pause.stop()
        pair.session.tasks.run(
            f"{pair.name}.check",
            lambda progress: pair.advisers.checker(to).check(source, target) if target.strip() else [],
            self._show_flags,
            failed=pair.failed.emit,
        )

    def _show_flags(self, flags: list[Flag]) -> None:
        self.flags = flags
        self._present()

    def _present(self) -> None:
        warning = "  ".join(map(flag_text, self.flags))
        if self.pair.target.suggestion:
            warning, hint = "", self.tr("{word} takes the next word · {rest} takes the rest")
        else:
            hint = self.tr("{confirm} confirms and teaches · {phrase} other wordings · {name} adds a name")
        keys = {
            "word": "Tab",
            "rest": "End",
            "confirm": "Ctrl+Return",
            "phrase": "Alt+Down",
            "name": "Ctrl+T",
        }
        self.message.setText(warning or hint.format(**{name: key_name(key) for name, key in keys.items()}))
        self.message.setToolTip(plain_tooltip("\n".join(map(flag_text, self.flags))))
        if self.message.property("role") != (role := "bad" if warning else "muted"):
            set_role(self.message, role)
        self.fix.setVisible(bool(warning) and any(flag.kind is FlagKind.NAME for flag in self.flags))
        missing = {tag.id for tag in missing_tags(self.pair.source.content, self.pair.target.content)}
        tags = list(enumerate(self.tags()))
        shown = sorted(sorted(tags, key=lambda numbered: numbered[1].id not in missing)[:TAG_BUTTONS])
        for place, tag_button in enumerate(self.tag_buttons):
            tag_button.setVisible(place < len(shown))
        for tag_button, (number, tag) in zip(self.tag_buttons, shown, strict=False):
            self._dress(tag_button, number, tag, tag.id in missing)

    def _dress(self, tag_button: QPushButton, number: int, tag: Tag, missing: bool) -> None:
        tag_button.setProperty("number", number)
        tag_button.setText(plain_caption(f"{number + 1} {core_text(tag.label)[:14]}"))
        tag_button.setIcon(icon("warning", Colour.BAD) if missing else icon("check", Colour.GOOD))
        if is_point(tag):
            advice = self.tr("Put it at the cursor")
        else:
            advice = self.tr("The source has it on “{words}”. Give it to the selected words")
        keys = f" ({key_name(f'Alt+{number + 1}')})" if number < TAG_KEYS else ""
        words = self.pair.source.content.text[tag.start : tag.end]
        tag_button.setToolTip(plain_tooltip(advice.format(words=words) + keys))
