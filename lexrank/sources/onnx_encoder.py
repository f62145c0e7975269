"""An encoder on ONNX Runtime, which the core install has."""

import bisect
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from tokenizers import Tokenizer

from lexrank.sources.encoder import MAX_TOKENS, Encoder

_WHOLE_NUMBERS = {"tensor(int32)": np.int32, "tensor(int64)": np.int64}
_SILENT = 4  # errors are raised, and need not be printed too


def _open_session(weights: Path) -> Any:
    # Without this, the import leaves a device id and a telemetry database in the user's home.
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.log_severity_level = _SILENT
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])


def _inputs(ids: np.ndarray) -> dict[str, np.ndarray]:
    return {
        "input_ids": ids,
        "attention_mask": np.ones_like(ids),
        "token_type_ids": np.zeros_like(ids),
        "position_ids": np.indices(ids.shape)[1],
    }


class OnnxEncoder(Encoder):
    """A file that gives only one pooled vector a text is taken at its word."""

    def __init__(self, folder: Path, weights: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._session = _open_session(weights)
        self._types = {
            node.name: _WHOLE_NUMBERS.get(node.type) for node in self._session.get_inputs()
        }
        trial = np.array(self.token_ids(["a first trial"]))
        if unknown := self._types.keys() - _inputs(trial).keys():
            raise ValueError(
                f"it asks for the input {min(unknown)}, which an encoder does not take"
            )
        names = [node.name for node in self._session.get_outputs()]
        outputs = dict(zip(names, self._run(names, trial), strict=True))
        by_token = (name for name in names if outputs[name].ndim == 3)
        self._output = next(by_token, names[0])
        self._token = trial[0, -1]
        self.max_tokens = self._positions()
        self._tokenizer.enable_truncation(self.max_tokens)

    def _positions(self) -> int:
        """How many tokens the network takes. An ONNX file does not say, so it is tried."""

        def fails(length: int) -> bool:
            with suppress(Exception):  # ONNX Runtime's errors have no common class
                self.vectors(np.full((1, length), self._token))
                return False
            return True

        return (
            bisect.bisect(range(1, MAX_TOKENS), False, key=fails)
            if fails(MAX_TOKENS)
            else MAX_TOKENS
        )

    def _run(self, outputs: list[str], ids: np.ndarray) -> list[np.ndarray]:
        inputs = _inputs(ids)
        feed = {name: inputs[name].astype(kind) for name, kind in self._types.items()}
        return self._session.run(outputs, feed)

    def token_ids(self, texts: list[str]) -> list[list[int]]:
        return [encoding.ids for encoding in self._tokenizer.encode_batch_fast(texts)]

    def vectors(self, ids: np.ndarray) -> np.ndarray:
        (states,) = self._run([self._output], ids)
        return states.mean(axis=1) if states.ndim == 3 else states
