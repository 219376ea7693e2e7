"""Completion on `talks`. A simulated translator types each sampled reference; all are confirmed in order.

A word is one of the target tokenizer's, punctuation included. It is predicted if, given all the text before
it, the suggestion begins with exactly that word. A character or a Tab is one keystroke.
"""

import time
from collections import Counter

from core.workbench.learning.accepting import next_word
from core.workbench.learning.confirming import confirm
from tests.benchmarks.corpora import read_set
from tests.benchmarks.replay import fresh_translator, options, spread


class Typist:
    def __init__(self, translator):
        self.translator = translator
        self.walls, self.cpus, self.suggestions = [], [], {}
        self.counts = Counter()

    def suggestion(self, source, prefix):
        if (source, prefix) not in self.suggestions:
            wall, cpu = time.perf_counter(), time.process_time()
            self.suggestions[source, prefix] = self.translator.complete(source, prefix)
            self.walls.append(time.perf_counter() - wall)
            self.cpus.append(time.process_time() - cpu)
        return self.suggestions[source, prefix]

    def predict(self, source, reference):
        tokenize = self.translator.engine.model.target.tokenizer.tokenize
        for _, start, end in tokenize(reference):
            suggested = reference[:start] + self.suggestion(source, reference[:start])
            right = suggested.startswith(reference[:end]) and end in {
                token.end for token in tokenize(suggested)
            }
            kind = "words" if reference[start:end][-1].isalnum() else "marks"
            self.counts.update({kind: 1, f"right {kind}": right})

    def type(self, source, reference):
        typed = ""
        while typed != reference:
            word = next_word(self.suggestion(source, typed), self.translator.choice.to)
            typed = (
                typed + word if word and reference.startswith(typed + word) else reference[: len(typed) + 1]
            )
            self.counts["keys"] += 1
        self.counts["characters"] += len(reference)


def main():
    parser = options(__doc__)
    parser.add_argument("--every", type=int, default=5, help="predict the words of one sentence in so many")
    arguments = parser.parse_args()
    with fresh_translator(arguments) as translator:
        typist = Typist(translator)
        translator.complete("1", "")
        for number, (source, (reference,)) in enumerate(
            zip(*read_set("talks", arguments.split, arguments.to), strict=True)
        ):
            if number % arguments.every == 0:
                typist.predict(source, reference)
            if number % (5 * arguments.every) == 0:
                typist.type(source, reference)
            confirm(translator.project, source, reference, arguments.to)
            translator.engine  # noqa: B018 - learning is timed by its own benchmark
    counts = typist.counts
    every, right = counts["words"] + counts["marks"], counts["right words"] + counts["right marks"]
    print(f"Next word: {right / every:.1%} of {every:,}")
    print(f"Without punctuation: {counts['right words'] / counts['words']:.1%}")
    print(f"Keystrokes saved: {1 - counts['keys'] / counts['characters']:.1%} of {counts['characters']:,}")
    print(f"Keystroke to suggestion\n  wall: {spread(typist.walls)}\n  CPU: {spread(typist.cpus)}")


if __name__ == "__main__":
    main()
