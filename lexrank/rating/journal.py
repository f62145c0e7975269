"""Ratings kept as they come, so that none is paid for twice."""

import hashlib
import json
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from lexrank.files.places import PathLike, cache_folder
from lexrank.progress import log
from lexrank.rating.questions import Question


def _digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:32]


def _place(output: PathLike | None, rater: str) -> Path:
    """Beside the output, if that is a file."""
    if (
        output is None
        or str(output) == "-"
        or (Path(output).exists() and not Path(output).is_file())
    ):
        return cache_folder() / "answers" / f"{rater}.jsonl"
    return Path(f"{Path(output).resolve() if Path(output).is_symlink() else output}.answers.jsonl")


class Journal:
    """One JSON line a rating. It counts only for the same `rater`, term and uses."""

    def __init__(self, output: PathLike | None, rater: Mapping[str, object]) -> None:
        self._rater, self._lock = _digest(rater), threading.Lock()
        self.path = _place(output, self._rater)
        self._ratings: dict[str, float] = {}
        for line in self.path.read_bytes().splitlines() if self.path.exists() else []:
            try:
                row = json.loads(line)
                self._ratings[row["question"]] = float(row["rating"])
            except (ValueError, LookupError, TypeError):
                continue  # a line that a crash cut short

    def rating(self, question: Question) -> float | None:
        return self._ratings.get(_digest(self._rater, question))

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Fails before anything is paid for if it cannot be kept, and says how to resume."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.open("a+b") as stream:
            stream.seek(max(stream.tell() - 1, 0))
            if stream.read() not in (b"", b"\n"):
                stream.write(b"\n")  # end a line that a crash cut short
        try:
            yield
        except BaseException:
            if self._ratings:
                log.warning("The answers so far are in %s: the same command resumes.", self.path)
            raise
        finally:
            if not self.path.stat().st_size:
                self.path.unlink()

    def keep(self, ratings: Mapping[Question, float]) -> None:
        with self._lock, self.path.open("a", encoding="utf-8") as stream:
            for question, rating in ratings.items():
                key = _digest(self._rater, question)
                self._ratings[key] = rating
                row = {"term": question.term, "rating": rating, "question": key}
                stream.write(json.dumps(row) + "\n")
