"""The user's changes to the corpus. Each returns the change that undoes it.

The window imports this, so whatever needs NumPy is imported where it is used.
"""

from collections.abc import Callable, Sequence
from functools import partial

from core.errors import UserError
from core.progress import Progress
from core.project import pair_changes
from core.project.corpus import FLAGGED, Mark, NewPair, Role, get_pairs
from core.project.project import Project
from core.text.language import Language
from core.workbench.corpus.paired_documents import Pairing

type Change = Callable[[Progress], Change]


def edit_pair(project: Project, pair_id: int, zh: str, en: str) -> Change:
    """The new text is judged and cut as an import would, and is suspect no longer."""
    from core.workbench.corpus.intake import judged

    zh, en = zh.strip(), en.strip()
    (old,) = get_pairs(project, [pair_id])
    if (bool(zh), bool(en)) != (bool(old.zh), bool(old.en)):
        raise UserError("A pair needs both of its sides. To stop using it, exclude it.")
    new = judged([NewPair(zh, en, 0)], pair_changes.role_of(project, pair_id))[0]
    doubts = pair_changes.replace_pair(project, pair_id, new)

    def undo(progress: Progress) -> Change:
        with project.transaction():
            redo = edit_pair(project, pair_id, old.zh, old.en)
            if doubts:
                set_mark(project, [pair_id], doubts, True)
        return redo

    return undo


def set_mark(project: Project, ids: Sequence[int], mark: Mark, on: bool) -> Change:
    """A paragraph's sentences go with it."""
    return _set_exactly(project, pair_changes.with_sentences(project, ids), mark, on)


def _set_exactly(project: Project, ids: Sequence[int], mark: Mark, on: bool) -> Change:
    changed = pair_changes.set_mark(project, ids, mark, on)
    return lambda progress: _set_exactly(project, changed, mark, not on)


def clear_flags(project: Project, ids: Sequence[int]) -> Change:
    """The user has found these pairs right."""
    with project.transaction():
        return _together([set_mark(project, ids, mark, False) for mark in FLAGGED])


def replace_pairs(project: Project, pairing: Pairing, progress: Progress) -> Change:
    """The new pairs become a source. Old pairs that were right stay, and the rest are excluded."""
    from core.workbench.corpus.importing import add_pairing

    report = add_pairing(project, pairing, pair_changes.role_of(project, pairing.replaces[0]), progress)
    right = {(row.text(Language.ZH), row.text(Language.EN)) for row in pairing.rows}
    old = get_pairs(project, pairing.replaces)
    with project.transaction():
        kept = set_mark(project, [p.id for p in old if p[1:] in right], Mark.SHIFTED, False)
        wrong = set_mark(project, [p.id for p in old if p[1:] not in right], Mark.EXCLUDED, True)
    return _together([kept, wrong, partial(set_deleted, project, report.sources, True)])


def _together(changes: Sequence[Change]) -> Change:
    return lambda progress: _together([change(progress) for change in changes])


def set_deleted(project: Project, sources: Sequence[int], deleted: bool, progress: Progress) -> Change:
    from core.project import source_changes

    source_changes.set_deleted(project, sources, deleted, progress)
    return partial(set_deleted, project, sources, not deleted)


def set_role(project: Project, source: int, role: Role, progress: Progress) -> Change:
    from core.project import source_changes

    before = source_changes.set_role(project, source, role, progress)
    return partial(set_role, project, source, before)


def erase_deleted(project: Project, progress: Progress) -> None:
    from core.project import source_changes

    source_changes.erase_deleted(project, progress)
