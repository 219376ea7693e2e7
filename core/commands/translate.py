"""`yifang translate`: a file into the same format, or standard input line by line."""

import io
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, cast

import typer

from core.commands.console import note, progress_bars
from core.commands.options import PP, Encoding, Engine, ProjectFolder, Threads, To
from core.errors import FileError
from core.formats.input_file import InputFile
from core.formats.kinds import SUFFIXES, Format
from core.formats.output import atomic_text, codec_name, standard_output
from core.parallel import CORES
from core.project.choice import EngineKind, ModelChoice, PPMode
from core.project.models import lacks_reranker
from core.project.project import Project
from core.text.language import Language
from core.workbench.settings import Speed


def translate(
    project: ProjectFolder,
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="A document or a test set.")] = None,
    out: Annotated[Path | None, typer.Option("-o", "--output", help="Default: standard output.")] = None,
    to: To = Language.EN,
    engine: Engine = EngineKind.PHRASE,
    pp: PP = PPMode.ON,
    speed: Annotated[
        Speed, typer.Option("--speed", help="How hard to try. `best` trains a reranker the first time.")
    ] = Speed.NORMAL,
    threads: Threads = CORES,
    no_memory: Annotated[
        bool, typer.Option("--no-memory", help="Do not reuse whole translations from the memory.")
    ] = False,
    encoding: Encoding = None,
    output_encoding: Annotated[str, typer.Option("--output-encoding", help="Such as GB18030.")] = "UTF-8",
) -> None:
    """Translate a file into the same format or, with no FILE, standard input line by line."""
    from core.formats.arriving import arriving_lines
    from core.workbench.documents.documents import translate_file
    from core.workbench.documents.line_translation import translate_lines
    from core.workbench.engine.translator import Translator

    codec_name(output_encoding)  # a slip is refused before the work, not after it
    opened, choice = Project(project), ModelChoice(to, engine, pp)
    if speed is Speed.BEST and lacks_reranker(opened, choice):
        from core.workbench.training.reranker_training import ensure_reranker

        note("This model is used at its best for the first time. That takes up to a few minutes, once.")
        with progress_bars() as progress:
            ensure_reranker(opened, choice, threads, progress)
    translator = Translator(opened, choice)
    if file and str(file) != "-":
        with _destination(file, out) as path, progress_bars() as progress:
            progress.begin("Translating")
            report = translate_file(
                translator, file, path, encoding, output_encoding, speed, threads, progress, not no_memory
            )
        if report.missing_tags:
            note(f"Segments that lack some of their source's formatting: {report.missing_tags:,}.")
        return
    batches = arriving_lines(cast(io.BufferedIOBase, sys.stdin.buffer), "standard input", encoding)
    with atomic_text(out, (), output_encoding) if out else standard_output(output_encoding) as stream:
        for lines in _checked(batches, to):
            stream.write(translate_lines(translator, lines, speed, threads, not no_memory))
            stream.flush()


@contextmanager
def _destination(file: Path, out: Path | None) -> Iterator[Path]:
    """`out`, or else a draft that is printed when it is whole."""
    if out:
        yield out
        return
    suffix = InputFile(file).suffix
    if suffix in SUFFIXES[Format.DOCX]:
        raise FileError(file, None, "A Word document cannot be printed. Name the new file with -o.")
    with TemporaryDirectory() as folder:
        draft = Path(folder, f"translation{suffix}")
        try:
            yield draft
        except FileError as error:
            error.file = "standard output" if error.file == draft else error.file
            raise
        with draft.open("rb") as translation:
            shutil.copyfileobj(translation, sys.stdout.buffer)
        sys.stdout.buffer.flush()


def _checked(batches: Iterator[list[str]], to: Language) -> Iterator[list[str]]:
    """A stream cannot be refused for its first lines, as a file in the wrong language is."""
    from core.text.detect import detect_language

    for number, lines in enumerate(batches):
        if number == 0 and detect_language(lines) is to:
            note(f"The input seems to be in the target language already. Did you mean --to {to.other}?")
        yield lines
