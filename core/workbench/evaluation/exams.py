"""Test sets and systems' outputs, from files or from the project, lined up sentence by sentence."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from core.errors import FileError, UserError
from core.evaluation.results import Exam, System
from core.formats.test_sets import read_versions
from core.formats.version import Version, VersionKind
from core.parallel import CORES
from core.progress import Progress
from core.project.corpus import Role, with_references
from core.project.project import Project
from core.text.language import Language
from core.workbench.settings import Speed

if TYPE_CHECKING:
    from core.workbench.engine.translator import Translator

MOST_SENTENCES = 100_000
LONGEST_SENTENCE = 20_000  # characters


def project_exam(project: Project, to: Language, name: str) -> Exam:
    pairs = with_references(project, Role.TEST, to)
    if not pairs:
        raise UserError("This project has no test set. Add one to the corpus, or choose reference files.")
    _check_size(name, [max(source, *references, key=len) for source, references in pairs])
    return Exam(name, to, [references for _, references in pairs], [source for source, _ in pairs])


def read_exam(
    references: Sequence[Path],
    outputs: Sequence[Path] = (),
    source: Path | None = None,
    encoding: str | None = None,
    language: Language | None = None,
) -> tuple[Exam, list[list[System]]]:
    """The test set, and the systems in each file of outputs. A WMT file brings its own source."""
    files = {path: read_versions(path, encoding) for path in (*references, *outputs, *filter(None, [source]))}
    wanted = [version for path in references for version in _pick(files[path], VersionKind.REFERENCE)]
    given = [_pick(files[path], VersionKind.OUTPUT) for path in outputs]
    own_sources = [version for version in files[references[0]] if version.part is VersionKind.SOURCE]
    sources = (_pick(files[source], VersionKind.SOURCE) if source else own_sources)[:1]

    everything = [*wanted, *sources, *(version for versions in given for version in versions)]
    order = _trimmed(next((version for version in (*sources, *wanted) if version.ids), wanted[0]), everything)

    def texts(version: Version) -> list[str]:
        return _trimmed(version, everything).texts_in_order_of(order)

    language = language or _language(wanted)
    for version in sources:
        if version.language is language:
            raise FileError(version.file, None, "The source is in the same language as the references.")
    by_sentence = list(zip(*map(texts, wanted), strict=True))
    exam = Exam(references[0].name, language, by_sentence, texts(sources[0]) if sources else ())
    return exam, [[System(version.name, texts(version)) for version in versions] for versions in given]


def read_outputs(
    project: Project, paths: Sequence[Path], encoding: str | None, name: str
) -> tuple[Exam, list[System]]:
    """Translations of the project's test set, in its order. Their language gives the direction."""
    versions = [
        version for path in paths for version in _pick(read_versions(path, encoding), VersionKind.OUTPUT)
    ]
    exam = project_exam(project, _language(versions), name)
    order = Version(name, None, name, exam.language, list(exam.sources))
    return exam, [System(v.name, _trimmed(v, [v, order]).texts_in_order_of(order)) for v in versions]


def require_source(exam: Exam) -> None:
    if not exam.sources:
        raise UserError("There is nothing to score. Choose translations, or a source to translate.")


def translate_exam(
    translator: Translator, exam: Exam, name: str, speed: Speed, use_memory: bool, progress: Progress
) -> System:
    if speed is Speed.BEST:
        from core.workbench.training.reranker_training import ensure_reranker

        ensure_reranker(translator.project, translator.choice, CORES, progress)
    progress.begin("Translating")
    translations = translator.translate_all(exam.sources, speed, CORES, progress, use_memory)
    outputs, matches = zip(*((each.text, each.memory_match) for each in translations), strict=True)
    whole = frozenset(number for number, match in enumerate(matches) if match == 1)
    return System(name, outputs, whole, frozenset(n for n, match in enumerate(matches) if 0 < match < 1))


def _pick(versions: Sequence[Version], part: VersionKind) -> list[Version]:
    """Any translation can stand as a reference or as an output, if the file has none marked so."""
    usable = [version for version in versions if version.part in (part, None)]
    if not usable and part is not VersionKind.SOURCE:
        usable = [version for version in versions if version.part is not VersionKind.SOURCE]
    if not usable and part is VersionKind.SOURCE:
        raise FileError(versions[0].file, None, "It holds translations, but no source text.")
    if not usable:
        raise FileError(versions[0].file, None, "It holds source text, but no translations.")
    for version in usable:
        _check_size(version.file, version.texts)
        if part is not VersionKind.OUTPUT and not any(map(str.strip, version.texts)):
            raise FileError(version.file, None, "It has no text.")
    return usable


def _check_size(file: str, texts: Sequence[str]) -> None:
    if len(texts) > MOST_SENTENCES:
        raise FileError(file, None, "A test set may have at most {most:,} segments.", most=MOST_SENTENCES)
    for number, text in enumerate(texts, 1):
        if len(text) > LONGEST_SENTENCE:
            message = (
                "Segment {number:,} is longer than {most:,} characters. Put each sentence on its own line."
            )
            raise FileError(file, None, message, number=number, most=LONGEST_SENTENCE)


def _trimmed(version: Version, others: Sequence[Version]) -> Version:
    """Without the blank lines at its end that another file does not have."""
    fewest, texts = min(len(other.texts) for other in others), list(version.texts)
    while not version.ids and len(texts) > fewest and not texts[-1].strip():
        texts.pop()
    return version._replace(texts=texts)


def _language(versions: Sequence[Version]) -> Language:
    for version in versions:
        if version.language is None:
            raise FileError(version.file, None, "Its text is neither Chinese nor English.")
        if version.language is not versions[0].language:
            raise FileError(
                version.file, None, "It is not in the language of {other}.", other=versions[0].file
            )
    assert versions[0].language
    return versions[0].language
