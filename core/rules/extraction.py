"""The first step of building a table: the rules that begin with a range of words, counted into a shard."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from core.index.rule import IN_DICTIONARY, ORIENTATIONS, TIGHT, WORD_MASK
from core.kernel import kernel
from core.lm.counting import COUNTS_OF_COUNTS
from core.rules.bitext import Bitext, LinkedText
from core.rules.hierarchical import LONGEST_SPAN, extract_rules
from core.rules.marginals import sum_by_key
from core.rules.phrases import extract_phrases, tokens_of
from core.rules.tally import FILLED, MOST_SYMBOLS, Tally, new_tally, spell, spell_links
from core.shards import read_shard, write_shard
from core.text.symbols import LONGEST_PHRASE

CAPACITY = 1 << 19  # rules in memory at once, for each worker
RAREST_SHARE = 1 / 400  # of its source's occurrences; a rarer rule would not be among its best


class Pruning(NamedTuple):
    """Which rules that occur once a large corpus can spare: others make the same translations."""

    loose: bool = False  # those with gaps, or with unlinked words at an edge
    longest: int = LONGEST_SPAN  # source words


class ExtractionJob(NamedTuple):
    folder: Path
    places: slice
    first_entry: int
    hierarchical: bool
    pruning: Pruning
    part: int  # a frequent word's rules are shared out by the hash of their source side
    parts: int


class Extracted(NamedTuple):
    shards: list[str]
    rules: int  # before pruning
    counts_of_counts: np.ndarray
    orientations: np.ndarray


@kernel
def _spell_rules(
    bitext: Bitext,
    shapes: np.ndarray,
    scratch: np.ndarray,
    sources: np.ndarray,
    lengths: np.ndarray,
    targets: np.ndarray,
) -> int:
    written = 0
    for number in range(len(shapes)):
        shape = shapes[number]
        source, target = tokens_of(bitext.source, shape.sentence), tokens_of(bitext.target, shape.sentence)
        symbols = scratch[0, : spell(source, shape.source, shape.gaps, scratch[0])[0]]
        for k in range(len(symbols)):
            sources[number, k] = symbols[k] & WORD_MASK
        lengths[number] = spell(target, shape.target, shape.gaps, scratch[1])[0]
        for symbol in scratch[1, : lengths[number]]:
            targets[written] = spell_links(target, symbols, symbol)
            written += 1
    return written


@kernel
def _choose(
    tally: Tally,
    by_source: np.ndarray,
    source_of: np.ndarray,
    pruning: Pruning,
    kept: np.ndarray,
    counts_of_counts: np.ndarray,
    orientations: np.ndarray,
) -> int:
    count = 0
    for number in range(len(source_of)):
        rule, spans = tally.rules[number], tally.examples[number].source
        loose = rule.flags & TIGHT == 0 or spans[1, 1] > spans[1, 0]
        spare = rule.count == 1 and ((loose and pruning.loose) or spans[0, 1] > spans[0, 0] + pruning.longest)
        kept[count] = number
        count += rule.flags & IN_DICTIONARY > 0 or not (
            spare or rule.count < RAREST_SHARE * by_source[source_of[number]].count
        )
        if rule.count < len(counts_of_counts):
            counts_of_counts[rule.count] += 1
        for k in range(len(orientations)):
            orientations[k] += rule.orientations[k]
    return count


def _write(job: ExtractionJob, bitext: Bitext, tally: Tally) -> Extracted:
    rules = tally.rules[: tally.status[FILLED]]
    by_source, source_of = sum_by_key(rules["source_key"], rules["count"])
    kept = np.empty(len(rules), np.int32)
    sums = np.zeros(COUNTS_OF_COUNTS, np.int64), np.zeros(2 * ORIENTATIONS, np.int64)
    kept = kept[: _choose(tally, by_source, source_of, job.pruning, kept, *sums)]
    rules = rules.take(kept)

    sources, lengths = np.zeros((len(kept), LONGEST_PHRASE), np.int32), np.empty(len(kept), np.uint8)
    targets, scratch = np.empty(len(kept) * MOST_SYMBOLS, np.int32), np.empty((2, MOST_SYMBOLS), np.int64)
    targets = targets[: _spell_rules(bitext, tally.examples.take(kept), scratch, sources, lengths, targets)]
    by_target = sum_by_key(rules["target_key"], rules["count"])[0]
    shard = f"{job.places.start}-{job.part}-{job.parts}"
    write_shard(job.folder, shard, rules=rules, sources=sources, lengths=lengths, targets=targets)
    write_shard(job.folder, shard, by_source=by_source.take(source_of[kept]))
    write_shard(job.folder, shard, by_target=by_target.take(np.argsort(by_target["key"])))
    return Extracted([shard], len(source_of), *sums)


def combine(results: list[Extracted]) -> Extracted:
    shards, rules, counts_of_counts, orientations = zip(*results, strict=True)
    return Extracted(
        [shard for some in shards for shard in some],
        sum(rules),
        np.add.reduce(counts_of_counts),
        np.add.reduce(orientations),
    )


def extract_shard(job: ExtractionJob) -> Extracted:
    source, target = (
        LinkedText(*(read_shard(job.folder, side, name) for name in LinkedText._fields))
        for side in ("source", "target")
    )
    bitext = Bitext(source, target, job.first_entry)
    positions = read_shard(job.folder, "source", "positions")[job.places]
    sentences = np.searchsorted(source.starts, positions, "right") - 1
    tally = new_tally(CAPACITY, job.part, job.parts)
    if job.hierarchical:
        spans, pps = read_shard(job.folder, "source", "spans"), read_shard(job.folder, "source", "pps")
        extract_rules(bitext, spans, pps, sentences, positions - source.starts[sentences], tally)
    else:
        extract_phrases(bitext, sentences, positions - source.starts[sentences], tally)
    if tally.status[FILLED] < CAPACITY:
        return _write(job, bitext, tally)
    del tally
    return combine(
        [extract_shard(job._replace(part=job.part + half, parts=2 * job.parts)) for half in (0, job.parts)]
    )
