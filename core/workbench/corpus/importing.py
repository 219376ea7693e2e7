"""Adds files to a project's corpus: all of them, or on any fault nothing."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from core.errors import FileError
from core.formats.languages import NoPairsError
from core.formats.record import Record, Skip
from core.formats.sources import Found
from core.progress import Progress
from core.project.corpus import NOT_USED, Mark, NewPair, Role
from core.project.project import Project
from core.project.sources import sources
from core.project.staging import Staging, staging
from core.text.language import Language
from core.workbench.corpus.document_pairing import pair_documents
from core.workbench.corpus.import_plan import Item, plan_import, read_items
from core.workbench.corpus.import_report import ALREADY_THERE, ImportReport, ShiftedLines
from core.workbench.corpus.intake import Intake
from core.workbench.corpus.paired_documents import Pairing
from core.workbench.corpus.paragraphs import pairing_mark


@dataclass(frozen=True)
class ImportOptions:
    encoding: str | None = None
    unpaired: bool = False  # the two files are a document and its translation, not matched line by line


def add_files(
    project: Project,
    paths: Sequence[Path],
    role: Role = Role.TRAIN,
    options: ImportOptions = ImportOptions(),
    progress: Progress | None = None,
) -> ImportReport:
    found = plan_import(paths, role, options.encoding, options.unpaired)
    return add_found(project, found, role, progress or Progress(), options.unpaired)


def add_found(
    project: Project, found: Found, role: Role, progress: Progress, unpaired: bool = False
) -> ImportReport:
    """Add what `plan_import` found, perhaps with encodings that the user chose in the preview."""
    if unpaired:
        return add_pairing(project, pair_documents(found.sources[0], progress), role, progress)
    report = ImportReport(ignored=found.ignored)
    with staging(project, role, progress) as staged:
        progress.begin("Importing")
        intakes = []
        for done, source in enumerate(found.sources):
            intake = Intake(staged, staged.begin_source(source.name, [file.path for file in source.files]))
            try:
                intake.take(read_items(source, role, _share(progress, done, len(found.sources))), progress)
                intakes.append(intake)
            except NoPairsError as error:
                report.unused.append(error)
        if not intakes:
            raise report.unused[0]
        return _publish(staged, intakes, report, progress)


def add_pairing(project: Project, pairing: Pairing, role: Role, progress: Progress) -> ImportReport:
    if not any(row.paired for row in pairing.rows):
        raise FileError(
            pairing.name, None, "No sentences could be paired. Is one a translation of the other?"
        )
    with staging(project, role, progress) as staged:
        progress.begin("Importing")
        intake = Intake(staged, staged.begin_source(pairing.name, pairing.files))
        intake.take(progress.track(_paired_items(pairing), len(pairing.rows)), progress)
        return _publish(staged, [intake], ImportReport(), progress)


def _paired_items(pairing: Pairing) -> Iterator[Item]:
    for number, row in enumerate(pairing.rows, 1):
        zh, en = row.text(Language.ZH), row.text(Language.EN)
        yield (
            NewPair(zh, en, number, pairing_mark(row.evidence))
            if row.paired
            else Record(zh, en, number, Skip.EMPTY_SIDE)
        )


def _share(progress: Progress, done: int, count: int) -> Progress:
    """For one of `count` sources, which all move the one bar."""
    return Progress(lambda update: progress.reach((done + update.fraction) / count))


def _publish(
    staged: Staging, intakes: Iterable[Intake], report: ImportReport, progress: Progress
) -> ImportReport:
    report.sources = staged.publish(progress)
    stored = {source.id: source for source in sources(staged.project) if source.id in report.sources}
    for intake in intakes:
        source = stored.get(intake.source)
        added = source.count() if source else 0
        report.added += added
        report.skipped += intake.skipped
        if added < intake.pairs:
            report.skipped[ALREADY_THERE] += intake.pairs - added
        if source:
            report.paragraphs += source.count(Mark.SPLIT)
            report.sentences += source.count(Mark.SENTENCE, NOT_USED)
            report.untranslated += source.count(Mark.UNTRANSLATED)
            report.doubtful += source.count(Mark.DOUBTFUL)
            report.shifted += source.count(Mark.SHIFTED)
            report.shifted_lines += [ShiftedLines(source.name, *lines) for lines in intake.shifted_lines]
    return report
