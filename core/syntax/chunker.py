"""The two CRFs together: words to tags, and tags to prepositional phrases."""

import hashlib
import io
import zipfile
import zlib
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from core.errors import UserError
from core.formats.tree import TreebankSentence
from core.parallel import chunks
from core.progress import Progress
from core.syntax.crf import Crf, Weights
from core.syntax.features import PHRASE_FEATURES, TAG_FEATURES, Sheet, add_context, make_sheet
from core.syntax.labels import phrase_labels, smallest_phrases
from core.syntax.scores import TaggerScores, score_labels

BATCH_SENTENCES = 500
PARTS = ("tags", "phrases")


def pack(tags: Weights, phrases: Weights) -> bytes:
    """The model as an .npz file."""
    arrays = {
        f"{part}.{field}": array
        for part, weights in zip(PARTS, (tags, phrases), strict=True)
        for field, array in weights._asdict().items()
    }
    np.savez_compressed(file := io.BytesIO(), allow_pickle=False, **arrays)
    return file.getvalue()


def sheet_of(sentences: Sequence[Sequence[str]]) -> Sheet:
    words = [word for sentence in sentences for word in sentence]
    return make_sheet(words, np.arange(len(words)), np.cumsum([0, *map(len, sentences)]))


class Chunker:
    """Immutable, so threads may share one. It takes a treebank's words or our own tokens alike."""

    def __init__(self, model: bytes) -> None:
        self.key = hashlib.sha256(model).hexdigest()[:16]
        try:
            with np.load(io.BytesIO(model)) as arrays:
                parts = [Weights(*(arrays[f"{part}.{field}"] for field in Weights._fields)) for part in PARTS]
        except ValueError, KeyError, EOFError, TypeError, zipfile.BadZipFile, zlib.error:
            parts = []
        if not parts or not all(part.is_sound() for part in parts):
            raise UserError("The tagger is damaged. Train it again, or go back to the built-in one.")
        self._tagger, self._labeller = map(Crf, parts)
        self._letters = np.array([ord(label[:1] or "O") for label in self._labeller.labels]).astype(np.uint8)

    def phrases(self, words: Sequence[str]) -> list[tuple[int, int]]:
        """The smallest prepositional phrases, each from its first word up to the one after it."""
        return smallest_phrases(self.labels(words))

    def labels(self, words: Sequence[str]) -> str:
        """One letter a word; see `core.syntax.labels`."""
        return self._decode(sheet_of([words]))[1][0]

    def label_corpus(
        self, words: Sequence[str], ids: np.ndarray, offsets: np.ndarray, progress: Progress
    ) -> list[str]:
        """The labels of each sentence of a tokenised text."""
        labels: list[str] = []
        batches = chunks(len(offsets) - 1, BATCH_SENTENCES)
        for batch in progress.track(batches, len(batches)):
            edges = offsets[batch.start : batch.stop + 1]
            labels += self._decode(make_sheet(words, ids[edges[0] : edges[-1]], edges - edges[0]))[1]
        return labels

    def score(self, sentences: Sequence[TreebankSentence]) -> TaggerScores:
        """Phrases are found from the predicted tags, not the treebank's."""
        tags: list[str] = []
        labels: list[str] = []
        for batch in chunks(len(sentences), BATCH_SENTENCES):
            numbers, found = self._decode(sheet_of([sentences[i].words for i in batch]))
            tags += [self._tagger.labels[number] for number in numbers.tolist()]
            labels += found
        true_labels = [phrase_labels(sentence.phrases, len(sentence.words)) for sentence in sentences]
        return score_labels(tags, [tag for s in sentences for tag in s.tags], labels, true_labels)

    def _decode(self, sheet: Sheet) -> tuple[np.ndarray, list[str]]:
        tags = self._tagger.decode(TAG_FEATURES.keys(sheet), sheet.offsets)
        add_context(sheet, self._tagger.labels, tags)
        numbers = self._labeller.decode(PHRASE_FEATURES.keys(sheet), sheet.offsets)
        letters = self._letters[numbers].tobytes().decode("latin-1")
        return tags, [letters[start:end] for start, end in pairwise(sheet.offsets.tolist())]
