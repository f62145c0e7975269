"""A trained HCNN as a table.

Its windows are one word wide, so the convolutions of a word are one row, fixed after training.
Scoring is a look-up, the bridge's share, a running maximum and two small layers.
"""

from typing import NamedTuple

import numpy as np

from lexrank.compiled_loops import FAST_MATH, Loop


class Folded(NamedTuple):
    """`table` and `bridge` have the word kernels' columns first, then the part-of-speech ones."""

    table: np.ndarray
    parts_of_speech: np.ndarray
    bridge: np.ndarray
    hidden: np.ndarray
    hidden_bias: np.ndarray
    output: np.ndarray
    output_bias: np.ndarray


def _folded_shares(
    net: Folded, tokens: np.ndarray, bounds: np.ndarray, channels: np.ndarray, summary: np.ndarray
) -> np.ndarray:
    """The label shares of each text `tokens[bounds[t]:bounds[t + 1]]`."""
    table, bridge, hidden, classes = net.table, net.bridge, net.hidden, len(net.output)
    kernels, pooled_size = table.shape[1] - 3 * classes, table.shape[1]
    shares, units = np.empty((len(bounds) - 1, classes)), np.empty(len(hidden), np.float32)
    pooled, row = np.empty(hidden.shape[1], np.float32), np.empty(pooled_size, np.float32)
    for text in range(len(bounds) - 1):
        pooled[:kernels] = 0  # starting the maximum at zero is the ReLU
        pooled[kernels:] = -np.inf
        for place in range(bounds[text], bounds[text + 1]):
            token = tokens[place]
            for k in range(pooled_size):
                row[k] = table[token, k]
            for channel in range(channels.shape[1]):
                value = channels[place, channel]
                if value != 0:
                    for k in range(pooled_size):
                        row[k] += value * bridge[channel, k]
            for k in range(kernels):
                pooled[k] = row[k] if row[k] > pooled[k] else pooled[k]
            if net.parts_of_speech[token] >= 0:
                first = kernels + net.parts_of_speech[token] * classes
                for k in range(first, first + classes):
                    pooled[k] = max(pooled[k], row[k])
        for k in range(kernels, pooled_size):
            pooled[k] = pooled[k] if pooled[k] > -np.inf else 0
        for k in range(summary.shape[1]):
            pooled[pooled_size + k] = summary[text, k]
        for unit in range(len(units)):
            total = net.hidden_bias[unit]
            for k in range(len(pooled)):
                total += hidden[unit, k] * pooled[k]
            units[unit] = max(total, np.float32(0))
        for label in range(classes):
            total = net.output_bias[label]
            for unit in range(len(units)):
                total += units[unit] * net.output[label, unit]
            shares[text, label] = total
        highest, total_share = shares[text].max(), 0.0
        for label in range(classes):
            shares[text, label] = np.exp(shares[text, label] - highest)
            total_share += shares[text, label]
        for label in range(classes):
            shares[text, label] /= total_share
    return shares


folded_shares = Loop(_folded_shares, FAST_MATH).compiled
