"""Transformers that turn text into a vector: on ONNX Runtime, or on torch."""

import functools
import threading
from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

import numpy as np

from lexrank.errors import LexrankError, require_extra
from lexrank.progress import progress_bar
from lexrank.sources.locations import Located

MAX_TOKENS = 256
_BATCH_TOKENS = 1024
_LOADING = threading.Lock()


class Encoder(ABC):
    """A text's vector is the mean of its tokens' last hidden states."""

    @abstractmethod
    def token_ids(self, texts: list[str]) -> list[list[int]]: ...

    @abstractmethod
    def hidden_states(self, ids: np.ndarray) -> np.ndarray: ...

    def encode(self, texts: Sequence[str], label: str = "Encoding") -> np.ndarray:
        ids = [row or [0] for row in self.token_ids(list(texts))]  # GPT-2 has no token for ""
        order = sorted(range(len(ids)), key=lambda row: len(ids[row]))
        parts = []
        with progress_bar(label, "texts", len(ids)) as bar:
            # Batches of one length need no padding, so a text's vector ignores its batch mates.
            for length, group in groupby((ids[row] for row in order), len):
                block = np.array(list(group), dtype=np.int64)
                step = max(_BATCH_TOKENS // length, 1)
                for start in range(0, len(block), step):
                    parts.append(self.hidden_states(block[start : start + step]).mean(axis=1))
                    bar.update(len(parts[-1]))
        return np.concatenate(parts)[np.argsort(order)]


class OnnxEncoder(Encoder):
    def __init__(self, folder: Path, weights: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS)
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # Otherwise its threads keep spinning after a call, and starve NumPy's.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self._session = onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])
        self._inputs = [node.name for node in self._session.get_inputs()]

    def token_ids(self, texts: list[str]) -> list[list[int]]:
        return [encoding.ids for encoding in self._tokenizer.encode_batch_fast(texts)]

    def hidden_states(self, ids: np.ndarray) -> np.ndarray:
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": ids * 0}
        return self._session.run(None, {name: feed[name] for name in self._inputs})[0]


class TorchEncoder(Encoder):
    def __init__(self, folder: Path) -> None:
        import torch
        import transformers

        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        self._lock = threading.Lock()
        self._device = "cuda" if torch.cuda.is_available() else "cpu"
        self._tokenizer = transformers.AutoTokenizer.from_pretrained(
            folder, trust_remote_code=False
        )
        # With no files it is made all the same, and reads every word as unknown.
        if self.token_ids(["good"]) == self.token_ids(["bad"]):
            raise ValueError("its tokenizer's files are missing")
        model = transformers.AutoModel.from_pretrained(
            folder, dtype=torch.float32, use_safetensors=True, trust_remote_code=False
        )
        model = model.get_encoder() if model.config.is_encoder_decoder else model
        self._model = model.to(self._device).eval()

    def token_ids(self, texts: list[str]) -> list[list[int]]:
        with self._lock:  # each call sets the truncation, which another thread may be using
            return self._tokenizer(texts, truncation=True, max_length=MAX_TOKENS)["input_ids"]

    def hidden_states(self, ids: np.ndarray) -> np.ndarray:
        import torch

        with torch.inference_mode():
            tokens = torch.from_numpy(ids).to(self._device)
            output = self._model(input_ids=tokens, attention_mask=torch.ones_like(tokens))
        return output.last_hidden_state.cpu().numpy()


def _onnx_weights(folder: Path) -> Path | None:
    return next(
        (p for p in (folder / "onnx/model.onnx", folder / "model.onnx") if p.is_file()), None
    )


def load_encoder(located: Located) -> Encoder:
    """A folder with `model.onnx` runs on the core install, and any other needs torch."""
    with _LOADING:  # transformers' lazy imports fail when two threads run them at once
        return _load(located.paths[0], located.source.name, located.version)


@functools.lru_cache(maxsize=8)
def _load(folder: Path, name: str, version: str) -> Encoder:
    weights = _onnx_weights(folder)
    if weights is None:
        require_extra("torch", f"the encoder {name!r}, which has no model.onnx,", "transformers")
    try:
        return OnnxEncoder(folder, weights) if weights else TorchEncoder(folder)
    except Exception as error:  # each runtime has its own errors, some of them bare
        raise LexrankError(f"could not load the encoder in {folder}: {error}") from error
