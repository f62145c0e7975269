"""Transformers that turn text into a vector: on ONNX Runtime, or on torch."""

import functools
import threading
from pathlib import Path

from lexrank.errors import LexrankError, require_extra
from lexrank.sources.encoder import Encoder
from lexrank.sources.locations import Located

_LOADING = threading.Lock()


def load_encoder(located: Located) -> Encoder:
    """A folder with `model.onnx` runs on the core install, and any other needs torch."""
    with _LOADING:  # transformers' lazy imports fail when two threads run them at once
        return _load(located.paths[0], located.source.name, located.version)


@functools.lru_cache(maxsize=8)
def _load(folder: Path, name: str, version: str) -> Encoder:
    places = (folder / "onnx/model.onnx", folder / "model.onnx")
    weights = next((path for path in places if path.is_file()), None)
    if weights is None:
        purpose = f"the encoder {name!r}, which has no model.onnx,"
        require_extra("torch", purpose, "torch", "transformers")
    try:
        encoder = _onnx_encoder(folder, weights) if weights else _torch_encoder(folder)
        encoder.encode(["a first trial"])
    except Exception as error:  # each runtime has its own errors, some of them bare
        raise LexrankError(f"could not load the encoder in {folder}: {error}") from error
    return encoder


def _onnx_encoder(folder: Path, weights: Path) -> Encoder:
    from lexrank.sources.onnx_encoder import OnnxEncoder

    return OnnxEncoder(folder, weights)


def _torch_encoder(folder: Path) -> Encoder:
    from lexrank.sources.torch_encoder import TorchEncoder

    return TorchEncoder(folder)
