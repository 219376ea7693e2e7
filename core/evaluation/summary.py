"""An evaluation in words and cells, the same for the window, the command and the report."""

from collections.abc import Callable
from enum import StrEnum

from core.evaluation.results import Evaluation, Metric, Scorecard

type Say = Callable[[str], str]  # puts a constant into the reader's language; `str` leaves it in English

LETTERS = "AB"  # the system and its baseline


class Caption(StrEnum):
    TITLE = "Evaluation report"
    EXAM = "{name} · sentences: {sentences:,} · references: {references}"
    METRIC = "Metric"
    SCORE = "Score"
    GAIN = "A − B"
    BOOTSTRAP = "Bootstrap p"
    SIGNS = "Wins : losses"
    SIGN_TEST = "Sign test p"
    MARGINS = "± spans 95% of 1,000 resampled test sets. For TER, lower is better."
    BETTER = "A is better than B by {gain} BLEU. Both tests find the difference significant."
    WORSE = "A is worse than B by {gain} BLEU. Both tests find the difference significant."
    UNSURE = "A and B differ by {gain} BLEU. The two tests disagree on whether that could be chance."
    CHANCE = "A and B differ by {gain} BLEU, which could be chance."
    SAME = "A and B gave the same translations."
    PRECISIONS = "Precisions of 1- to 4-grams: {precisions}"
    BREVITY = "Brevity penalty {penalty:.3f}: {output:,} tokens for the references' {reference:,}"
    MEMORY = "From the memory: {exact:,} whole, {repaired:,} repaired"
    SEEN = "In the training data too: {count:,} of {sentences:,}"
    UNSEEN = "BLEU without them {bleu:.2f}"
    BY_LENGTH = "BLEU by sentence length"
    LENGTH = "Tokens in the reference"
    SENTENCES = "Sentences"
    SIGNATURES = "Signatures"
    SOURCE = "Source"
    REFERENCE = "Reference"
    OUTPUT = "Output"
    FROM_MEMORY = "from memory"
    REPAIRED = "repaired match"
    IN_TRAINING = "in training data"
    MATCHES = "Longest matching n-gram"


def exam_line(evaluation: Evaluation, say: Say) -> str:
    exam = evaluation.exam
    return say(Caption.EXAM).format(
        name=exam.name, sentences=len(exam), references=max(map(len, exam.references))
    )


def system_titles(evaluation: Evaluation) -> list[str]:
    names = [card.system.name for card in evaluation.cards]
    return (
        names
        if len(names) == 1
        else [f"{letter}: {name}" for letter, name in zip(LETTERS, names, strict=True)]
    )


def score_header(evaluation: Evaluation, say: Say) -> list[str]:
    if not evaluation.significance:
        return [say(Caption.METRIC), say(Caption.SCORE)]
    tests = (Caption.GAIN, Caption.BOOTSTRAP, Caption.SIGNS, Caption.SIGN_TEST)
    return [say(Caption.METRIC), *LETTERS, *map(say, tests)]


def score_cells(evaluation: Evaluation, metric: Metric, say: Say) -> list[str]:
    scores = [card.scores[metric] for card in evaluation.cards]
    cells = [
        say(metric),
        *(f"{metric.written(value)} ± {metric.written(margin)}" for value, margin in scores),
    ]
    if found := evaluation.significance.get(metric):
        difference = metric.written(scores[0].value - scores[1].value, "+")
        cells += [
            difference,
            p_value(found.bootstrap_p),
            f"{found.wins:,} : {found.losses:,}",
            p_value(found.sign_p),
        ]
    return cells


def p_value(value: float) -> str:
    return "< 0.001" if value < 0.001 else f"{value:.3f}"


def verdict(evaluation: Evaluation, say: Say) -> str:
    """Of a system against its baseline."""
    found = evaluation.significance[Metric.BLEU]
    if found.is_significant:
        caption = Caption.BETTER if found.gain > 0 else Caption.WORSE
    elif evaluation.cards[0].system.outputs == evaluation.cards[1].system.outputs:
        caption = Caption.SAME
    else:
        caption = Caption.UNSURE if found.is_suggestive else Caption.CHANCE
    return say(caption).format(gain=Metric.BLEU.written(abs(found.gain)))


def bleu_lines(card: Scorecard, say: Say) -> list[str]:
    precisions, penalty, output, reference = card.bleu
    return [
        say(Caption.PRECISIONS).format(precisions=" / ".join(f"{precision:.1f}" for precision in precisions)),
        say(Caption.BREVITY).format(penalty=penalty, output=output, reference=reference),
    ]


def cautions(card: Scorecard, say: Say) -> list[str]:
    """What makes the score higher than new text would get."""
    system, lines = card.system, []
    if system.from_memory or system.repaired:
        lines.append(say(Caption.MEMORY).format(exact=len(system.from_memory), repaired=len(system.repaired)))
    if system.seen:
        lines.append(say(Caption.SEEN).format(count=len(system.seen), sentences=len(system.outputs)))
    if card.unseen_bleu is not None:
        lines[-1] += " · " + say(Caption.UNSEEN).format(bleu=card.unseen_bleu)
    return lines
