"""HCNN in torch, for training only."""

import numpy as np
import torch
from torch import Tensor, nn

from lexrank.hcnn.folded import Folded
from lexrank.hcnn.inputs import Inputs

KERNELS, HIDDEN = 80, 100
DROPOUT = 0.5
VECTOR_GAIN, BRIDGE_GAIN = 4.0, 4.0  # how loudly each kind of input starts


class Network(nn.Module):
    """A word is its one-hot row (0 for none), its fixed vector, and its bridge channels."""

    def __init__(
        self,
        vectors: np.ndarray,
        one_hot: np.ndarray,
        parts_of_speech: np.ndarray,
        inputs: Inputs,
        classes: int,
    ) -> None:
        super().__init__()
        self.vectors, self.one_hot = torch.tensor(vectors) * VECTOR_GAIN, torch.tensor(one_hot)
        self.parts_of_speech = torch.tensor(parts_of_speech, dtype=torch.long)
        width = KERNELS + 3 * classes
        self.one_hot_kernels = nn.Embedding(int(one_hot.max()) + 1, width, padding_idx=0)
        nn.init.zeros_(self.one_hot_kernels.weight)
        self.vector_kernels = nn.Linear(vectors.shape[1], width)
        self.bridge_kernels = nn.Parameter(torch.randn(inputs.channels.shape[1], width) * 0.1)
        self.hidden = nn.Linear(width + inputs.summary.shape[1], HIDDEN)
        self.output = nn.Linear(HIDDEN, classes)
        # Row p marks the columns that part of speech p feeds. The last row is for OTHER.
        owners = torch.arange(3).repeat_interleave(classes)
        self.feeds = torch.cat(
            [torch.ones(4, KERNELS).bool(), owners == torch.arange(4)[:, None]], 1
        )

    def word_rows(self, tokens: Tensor) -> Tensor:
        vectors, one_hot = self.vectors[tokens], self.one_hot[tokens]
        return self.vector_kernels(vectors) + self.one_hot_kernels(one_hot)

    def forward(self, inputs: Inputs, texts: np.ndarray) -> Tensor:
        """The log shares of the chosen texts."""
        starts, lengths = inputs.bounds[texts], np.diff(inputs.bounds)[texts].astype(np.int64)
        offsets = np.cumsum(lengths) - lengths
        places = np.repeat(starts - offsets, lengths) + np.arange(lengths.sum())
        words, tokens = map(torch.tensor, np.unique(inputs.tokens[places], return_inverse=True))
        rows = self.word_rows(words).masked_fill(~self.feeds[self.parts_of_speech[words]], -1e9)
        channels = torch.tensor(inputs.channels[places]) * BRIDGE_GAIN
        rows = torch.addmm(rows.index_select(0, tokens), channels, self.bridge_kernels)
        pooled = nn.functional.embedding_bag(
            torch.arange(len(rows)), rows, torch.tensor(offsets), mode="max"
        )
        semantic, by_part = pooled[:, :KERNELS].relu(), pooled[:, KERNELS:]
        summary = torch.tensor(inputs.summary[texts]) * BRIDGE_GAIN
        hybrid = self.hidden(torch.cat([semantic, by_part * (by_part > -1e8), summary], 1)).relu()
        return self.output(nn.functional.dropout(hybrid, DROPOUT, self.training)).log_softmax(1)

    @torch.no_grad()
    def fold(self) -> Folded:
        table, hidden = self.word_rows(torch.arange(len(self.vectors))), self.hidden.weight.clone()
        hidden[:, table.shape[1] :] *= BRIDGE_GAIN
        layers = (hidden, self.hidden.bias, self.output.weight, self.output.bias)
        parts = (
            table,
            self.parts_of_speech.to(torch.int8),
            self.bridge_kernels * BRIDGE_GAIN,
            *layers,
        )
        return Folded(*(part.detach().numpy().copy() for part in parts))
