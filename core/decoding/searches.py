"""Each search with the reading of its derivations, as one kernel: each return to Python waits for the GIL."""

from core.decoding.beam import Beam, Limits, Start, beam_search
from core.decoding.chart import Chart, chart_search
from core.decoding.forest import NONE, Frame
from core.decoding.matching import Matches
from core.decoding.nbest import NBest, read_nbest
from core.decoding.options import Model, Options
from core.decoding.syntax import Syntax
from core.kernel import kernel


@kernel
def search_phrases(
    model: Model,
    options: Options,
    length: int,
    walls: int,
    syntax: Syntax,
    frame: Frame,
    start: Start,
    limits: Limits,
    beam: Beam,
    nbest: NBest,
) -> int:
    """Returns how many derivations were found."""
    goal = beam_search(model, options, length, walls, frame, start, limits, beam)
    return 0 if goal == NONE else read_nbest(model, options, beam.arcs, goal, frame, walls, syntax, nbest)


@kernel
def search_rules(
    model: Model,
    options: Options,
    matches: Matches,
    walls: int,
    syntax: Syntax,
    frame: Frame,
    limits: Limits,
    chart: Chart,
    nbest: NBest,
) -> int:
    goal = chart_search(model, options, matches, syntax, frame, limits, chart)
    return read_nbest(model, options, chart.arcs, goal, frame, walls, syntax, nbest)
