"""What the fault tests do to a project, and what they then require of it."""

from contextlib import closing

from core.progress import Progress
from core.project import corpus, documents
from core.project.choice import ModelChoice
from core.project.corpus import Role, add_source
from core.project.project import Project
from core.project.sources import sources
from core.workbench.corpus import intake
from core.workbench.corpus.importing import add_files
from core.workbench.documents import editing
from core.workbench.documents.documents import open_document
from core.workbench.engine.translator import Translator
from core.workbench.settings import Speed, TrainingSettings
from core.workbench.training.pipeline import train
from core.workbench.training.reranker_training import ensure_reranker
from tests.bitext import PAIRS, sides, write_lines, write_table

CHOICE = ModelChoice()
SETTINGS = TrainingSettings(dictionary=False, threads=2)
SENTENCE = "两国政府将继续支持经济合作。"
SAVES = 5  # of two segments each


def make_project(folder):
    """Trained, with a document open and with pairs that are newer than the model."""
    with closing(Project(folder, create=True)) as project:
        add_source(project, "first", Role.TRAIN, PAIRS[:150])
        train(project, CHOICE, SETTINGS, Progress())
        add_source(project, "second", Role.TRAIN, PAIRS[150:220])
        document = write_lines(folder.with_name("document.txt"), sides(PAIRS[: 2 * SAVES])[0])
        open_document(project, document, None, Progress())
    write_table(folder / "more.tsv", PAIRS[220:])
    return folder


def training(project, progress):
    train(project, CHOICE, SETTINGS, progress)


def reranking(project, progress):
    ensure_reranker(project, CHOICE, 2, progress)


def importing(project, progress):
    whole, intake.BATCH = intake.BATCH, 50  # several transactions, as a large file takes
    try:
        add_files(project, [project.folder / "more.tsv"], progress=progress)
    finally:
        intake.BATCH = whole


def saving(project, progress):
    """As the editor does: each save changes segments and what is learned from them, together."""
    (document,) = documents.documents(project)
    segments = documents.segments(project, document.id)
    for number in range(SAVES):
        changes = []
        for row in (2 * number, 2 * number + 1):
            new = editing.edited(segments[row], segments[row].source._replace(text=PAIRS[row][1]))
            changes.append(editing.Change(row, (segments[row],), (editing.confirmed(new),)))
        editing.save_changes(project, document, changes)
        progress.reach((number + 1) / SAVES)


def translating(project, progress):
    return Translator(project, CHOICE).translate(SENTENCE).text


def using_every_part(project, progress):
    translator = Translator(project, CHOICE)
    texts = [zh for zh, _ in PAIRS[220:226]]
    pieces = [translator.translate(text, Speed.BEST).pieces for text in texts]
    return len(pieces), translator.complete(SENTENCE, "The ")


def work_in(folder):
    """All that the user would miss, from a store that must be sound."""
    with closing(Project(folder)) as project:
        assert project.db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert not project.db.execute("PRAGMA foreign_key_check").fetchall()
        return {
            "sources": [(source.name, source.count()) for source in sources(project)],
            "pairs": [pair[1:] for pair in corpus.pairs(project, Role.TRAIN)],
            "targets": [s.target.text for s in documents.segments(project, 1) if s.target.text],
            "confirmed": [en for (en,) in project.db.execute("SELECT en FROM confirmed ORDER BY id")],
        }


def run(job, folder):
    with closing(Project(folder)) as project:
        return job(project, Progress())
