"""Encoders from the Hugging Face Hub."""

from pathlib import Path

from lexrank.errors import LexrankError, require_extra
from lexrank.files.places import data_folder
from lexrank.progress import log
from lexrank.sources.catalogue import Source

_ONNX_FILES = ["onnx/model.onnx", "tokenizer.json"]
TOKENIZER_FILES = ["tokenizer.json", "vocab.txt", "vocab.json", "merges.txt", "*.model"]
_TORCH_FILES = [
    "config.json",
    "model.safetensors",
    "model.safetensors.index.json",
    "model-*.safetensors",
    "tokenizer_config.json",
    "special_tokens_map.json",
    "added_tokens.json",
    *TOKENIZER_FILES,
]


def cached_folder(source: Source, repository: str, revision: str | None = None) -> Path | None:
    """The snapshot in the Hub's cache, if it is whole. This never touches the network."""
    from huggingface_hub import try_to_load_from_cache

    needed = _ONNX_FILES if source.format == "onnx" else ["model.safetensors", "config.json"]
    paths = [try_to_load_from_cache(repository, name, revision=revision) for name in needed]
    if not all(isinstance(path, str) for path in paths):
        return None
    # Another program may have fetched the weights alone.
    folder = Path(str(paths[-1])).parent
    return folder if any(any(folder.glob(name)) for name in TOKENIZER_FILES) else None


def hub_folder(source: Source, repository: str, revision: str | None) -> Path:
    if source.format != "onnx":
        require_extra("torch", f"the encoder {source.name!r}", "torch", "transformers")
    if folder := cached_folder(source, repository, revision):
        return folder
    from huggingface_hub import snapshot_download

    log.info("Downloading %s from the Hugging Face Hub, once", repository)
    patterns = _ONNX_FILES if source.format == "onnx" else _TORCH_FILES
    try:
        return Path(snapshot_download(repository, revision=revision, allow_patterns=patterns))
    except Exception as error:  # the Hub's client passes on its HTTP library's errors
        raise LexrankError(
            f"could not download the encoder {repository} ({type(error).__name__}). Check its "
            f"name and go online once, or copy its files to "
            f"{data_folder() / Path(source.name).name}, or fit without an encoder: --recipe offline"
        ) from error
