"""An encoder on torch and transformers, which uses a GPU when there is one."""

import threading
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers

from lexrank.sources.encoder import MAX_TOKENS, Encoder

_GPU_BATCH_TOKENS = 4096
_THREAD_SETTING = threading.Lock()


class PackedLinear(torch.nn.Module):
    """The same arithmetic in oneDNN, with the weights laid out for it once.

    torch's usual library for products runs at half this speed on AMD's processors.
    """

    def __init__(self, linear: torch.nn.Linear) -> None:
        super().__init__()
        self.weight = torch.ops.mkldnn._reorder_linear_weight(linear.weight.detach())
        self.bias = linear.bias

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        return torch.ops.mkldnn._linear_pointwise(rows, self.weight, self.bias, "none", [], "")


def _pack_linear_layers(network: torch.nn.Module) -> None:
    for name, child in list(network.named_children()):
        if type(child) is torch.nn.Linear:
            setattr(network, name, PackedLinear(child))
        else:
            _pack_linear_layers(child)


def _load_network(folder: Path) -> Any:
    """The network, or the encoder half of one that also has a decoder."""
    config = transformers.AutoConfig.from_pretrained(folder, trust_remote_code=False)
    has_own_class = type(config) in transformers.MODEL_FOR_TEXT_ENCODING_MAPPING
    loader = transformers.AutoModelForTextEncoding if has_own_class else transformers.AutoModel
    whole, report = loader.from_pretrained(
        folder,
        dtype=torch.float32,
        use_safetensors=True,
        trust_remote_code=False,
        output_loading_info=True,
    )
    network = whole.get_encoder() if whole.config.is_encoder_decoder else whole
    # transformers makes up random weights for those that are missing. The pooler's are not used.
    used = {id(weight) for name, weight in network.named_parameters() if "pooler" not in name}
    needed = {name for name, weight in whole.named_parameters() if id(weight) in used}
    if missing := needed & set(report["missing_keys"]):
        raise ValueError(
            f"its checkpoint lacks {len(missing)} of its weights, such as {min(missing)}"
        )
    return network.eval()


def _positions(network: Any) -> int:
    stated = getattr(network.config, "max_position_embeddings", None) or MAX_TOKENS
    table = getattr(getattr(network, "embeddings", None), "position_embeddings", None)
    padding = getattr(table, "padding_idx", None)  # RoBERTa counts positions from after this
    usable = stated if padding is None else stated - padding - 1
    return usable if 0 < usable < MAX_TOKENS else MAX_TOKENS


class TorchEncoder(Encoder):
    def __init__(self, folder: Path) -> None:
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        self._lock = threading.Lock()
        self._tokenizer = transformers.AutoTokenizer.from_pretrained(
            folder, trust_remote_code=False
        )
        # With no files it is made all the same, and reads every word as unknown.
        if self.token_ids(["good"]) == self.token_ids(["bad"]):
            raise ValueError("its tokenizer's files are missing")
        self._device = "cuda" if torch.cuda.is_available() else "cpu"
        self._network = _load_network(folder).to(self._device)
        self.max_tokens = _positions(self._network)
        is_x86 = torch.backends.cpu.get_cpu_capability() in ("AVX2", "AVX512")
        if self._device == "cuda":
            self.batch_tokens = _GPU_BATCH_TOKENS
        elif is_x86 and torch.backends.mkldnn.is_available():
            _pack_linear_layers(self._network)

    def token_ids(self, texts: list[str]) -> list[list[int]]:
        with self._lock:  # each call sets the truncation, which another thread may be using
            return self._tokenizer(texts, truncation=True, max_length=self.max_tokens)["input_ids"]

    def encode_tokens(self, ids: list[list[int]], label: str = "Encoding") -> np.ndarray:
        with _THREAD_SETTING:
            threads = torch.get_num_threads()
            torch.set_num_threads(1)
            try:
                return super().encode_tokens(ids, label)
            finally:
                torch.set_num_threads(threads)

    def vectors(self, ids: np.ndarray) -> np.ndarray:
        with torch.inference_mode():
            tokens = torch.from_numpy(ids).to(self._device)
            output = self._network(input_ids=tokens, attention_mask=torch.ones_like(tokens))
            return output.last_hidden_state.mean(dim=1).cpu().numpy()
