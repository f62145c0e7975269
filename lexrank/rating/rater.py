"""A language model as a rater: questions go in batches, several at once."""

import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from typing import Any

from lexrank.errors import LexrankError
from lexrank.files.places import PathLike
from lexrank.lexicon.scale import Scale
from lexrank.progress import progress_bar
from lexrank.rating.journal import Journal
from lexrank.rating.questions import UNKNOWN, Question, as_message, read_answers
from lexrank.rating.server import Server

# So many terms with no rating mean that the server has broken, and still charges.
_MOST_WASTED_IN_A_ROW = 500


class Rater:
    """Ratings go to `journal`, and `faults` says why the other questions have none."""

    def __init__(
        self,
        server: Server,
        prompt: str,
        scale: Scale,
        output: PathLike | None,
        batch_size: int,
        workers: int,
    ) -> None:
        self.server, self.prompt, self.scale = server, prompt, scale
        self.batch_size, self.workers = batch_size, workers
        self.journal = Journal(output, self.identity)
        self.faults: dict[Question, str] = {}
        self.faulty_reply = ""
        self._stopped = threading.Event()

    @property
    def identity(self) -> dict[str, Any]:
        """Everything that decides a rating, apart from the question."""
        server = self.server
        asked = {"options": server.options, "prompt": self.prompt}
        return {"api": server.api, "model": server.model, **asked}

    def batches(self, questions: Sequence[Question]) -> list[list[Question]]:
        """The questions that have no rating yet."""
        left = [question for question in questions if self.journal.rating(question) is None]
        return [left[i : i + self.batch_size] for i in range(0, len(left), self.batch_size)]

    def _ask_batch(self, batch: list[Question]) -> int:
        """How many were answered. Ratings are kept here, where an interruption cannot lose them."""
        if self._stopped.is_set():
            return 0
        try:
            reply = self.server.ask(self.prompt, as_message(batch))
            answers = dict(zip(batch, read_answers(reply, len(batch), self.scale), strict=True))
            ratings = {asked: each for asked, each in answers.items() if isinstance(each, float)}
            self.journal.keep(ratings)
        except Exception:
            self._stopped.set()
            raise
        self.faults.update({a: each for a, each in answers.items() if isinstance(each, str)})
        if len(ratings) < len(batch):
            self.faulty_reply = self.server.quote(reply.text)
        return len(ratings) + list(answers.values()).count(UNKNOWN)

    def ask(self, questions: Sequence[Question], label: str) -> None:
        batches, wasted = self.batches(questions), 0
        with (
            self.journal.writing(),
            progress_bar(label, "terms", sum(map(len, batches))) as bar,
            ThreadPoolExecutor(self.workers) as pool,
        ):
            try:
                sizes = {pool.submit(self._ask_batch, batch): len(batch) for batch in batches}
                for request in as_completed(sizes):
                    is_wasted = not request.result() and not self._stopped.is_set()
                    wasted = wasted + sizes[request] if is_wasted else 0
                    bar.update(sizes[request])
                    if wasted >= _MOST_WASTED_IN_A_ROW:
                        raise LexrankError(
                            f"{wasted:,} terms in a row got no rating, and the last reply was "
                            f"{self.faulty_reply}"
                        )
            except BaseException:
                self._stopped.set()  # the pool still waits for the requests that are paid for
                raise
