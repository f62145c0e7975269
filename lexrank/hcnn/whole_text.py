"""`--encoder`: a transformer reads the whole text, and a ridge regression joins HCNN's vote."""

import html

import numpy as np

from lexrank.extractors.projection import unit_length
from lexrank.extractors.ridge import fit_ridge
from lexrank.sources.encoders import load_encoder
from lexrank.sources.locations import Sources
from lexrank.sources.pieces import cut_into_pieces
from lexrank.text.tokens import name_symbols

_NETWORK_SHARES = np.linspace(0.2, 0.7, 6)


def text_vectors(texts: list[str], encoders: list[list[str]], sources: Sources) -> np.ndarray:
    """The vectors of each (source, carrier), side by side. A long text's is its pieces' mean."""
    texts = [name_symbols(html.unescape(text)) for text in texts]
    parts = []
    for name, carrier in encoders:
        encoder = load_encoder(sources.get(name, "encoder"))
        pieces = cut_into_pieces(texts, encoder, carrier)
        parts.append(pieces.means(encoder.encode(pieces.texts, f"Encoding with {name}")))
    return np.hstack([unit_length(part) for part in parts]).astype(float)


def fit_vote(
    features: np.ndarray, shares: np.ndarray, network: np.ndarray, validation: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Coefficients for `vote`, and its shares for the `validation` rows, given the network's."""
    fits = [fit_ridge(features, column, np.ones(len(column))) for column in shares.T]
    coefficients, held_out = (np.column_stack(part) for part in zip(*fits, strict=True))
    blends = [share * network + (1 - share) * held_out[validation] for share in _NETWORK_SHARES]
    best = np.argmin([np.square(blend - shares[validation]).sum() for blend in blends])
    share = _NETWORK_SHARES[best]
    return np.vstack([coefficients * (1 - share), np.full(shares.shape[1], share)]), blends[best]


def vote(features: np.ndarray, network: np.ndarray, coefficients: np.ndarray) -> np.ndarray:
    blend = (features @ coefficients[:-2] + coefficients[-2] + coefficients[-1] * network).clip(
        1e-6
    )
    return blend / blend.sum(axis=1, keepdims=True)
