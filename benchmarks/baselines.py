"""The HCNN paper's four neural baselines, in small form, on HCNN's own word vectors."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_sequence, pad_packed_sequence

from lexrank.hcnn.inputs import Inputs
from lexrank.hcnn.network import VECTOR_GAIN

_LONGEST_TEXT, _LONGEST_WORD = 120, 12


def pool(rows: Tensor, lengths: Tensor, mode: str) -> Tensor:
    return nn.functional.embedding_bag(
        torch.arange(len(rows)), rows, lengths.cumsum(0) - lengths, mode=mode
    )


class Convolutions(nn.Module):
    """Windows over runs of words that lie end to end, with zeros between the runs."""

    def __init__(self, size: int, kernels: int, widths: tuple[int, ...]) -> None:
        super().__init__()
        self.gap = max(widths)
        self.layers = nn.ModuleList(nn.Conv1d(size, kernels, width) for width in widths)

    def forward(self, rows: Tensor, lengths: Tensor) -> Tensor:
        places = torch.arange(len(rows)) + self.gap * torch.repeat_interleave(lengths)
        spaced = rows.new_zeros(len(rows) + self.gap * len(lengths), rows.shape[1]).index_copy(
            0, places, rows
        )
        return torch.cat([layer(spaced.T).T[places] for layer in self.layers], 1)


class Baseline(nn.Module):
    def __init__(self, vectors: np.ndarray, words: list[str], features: int) -> None:
        super().__init__()
        self.vectors = torch.tensor(vectors) * VECTOR_GAIN
        self.output = nn.Sequential(nn.Dropout(0.5), nn.Linear(features, 2), nn.LogSoftmax(1))

    def forward(self, inputs: Inputs, texts: np.ndarray) -> Tensor:
        runs = [
            inputs.tokens[inputs.bounds[t] : inputs.bounds[t + 1]][:_LONGEST_TEXT] for t in texts
        ]
        runs = [run if len(run) else np.zeros(1, np.int32) for run in runs]
        lengths = torch.tensor([len(run) for run in runs])
        return self.output(self.read(torch.tensor(np.concatenate(runs)).long(), lengths))


class CNN(Baseline):
    """Kim 2014, with 32 kernels of each width."""

    def __init__(self, vectors: np.ndarray, words: list[str]) -> None:
        super().__init__(vectors, words, 96)
        self.convolve = Convolutions(vectors.shape[1], 32, (3, 4, 5))

    def read(self, tokens: Tensor, lengths: Tensor) -> Tensor:
        return pool(self.convolve(self.vectors[tokens], lengths), lengths, "max").relu()


class LSTM(Baseline):
    """The mean of 128 hidden states."""

    def __init__(self, vectors: np.ndarray, words: list[str]) -> None:
        super().__init__(vectors, words, 128)
        self.lstm = nn.LSTM(vectors.shape[1], 128, batch_first=True)

    def read(self, tokens: Tensor, lengths: Tensor) -> Tensor:
        padded = nn.utils.rnn.pad_sequence(tokens.split(lengths.tolist()), batch_first=True)
        present = torch.arange(padded.shape[1]) < lengths[:, None]
        return (self.lstm(self.vectors[padded])[0] * present[..., None]).sum(1) / lengths[:, None]


class CharSCNN(Baseline):
    """dos Santos and Gatti 2014, with the sizes and windows of 1 that the HCNN paper gives."""

    def __init__(self, vectors: np.ndarray, words: list[str]) -> None:
        super().__init__(vectors, words, 200)
        spelled = [(word.encode() * _LONGEST_WORD)[:_LONGEST_WORD] for word in words]
        self.letters = torch.tensor(
            np.frombuffer(b"".join(spelled), np.uint8).reshape(len(words), -1)
        ).long()
        self.characters = nn.Sequential(nn.Embedding(256, 5), nn.Linear(5, 20))
        self.words, self.hidden = nn.Linear(vectors.shape[1] + 20, 150), nn.Linear(150, 200)

    def read(self, tokens: Tensor, lengths: Tensor) -> Tensor:
        shapes = nn.functional.embedding_bag(
            self.letters[tokens], self.characters(torch.arange(256)), mode="max"
        )
        return self.hidden(
            pool(self.words(torch.cat([self.vectors[tokens], shapes], 1)), lengths, "max")
        ).tanh()


class ConvGRNN(Baseline):
    """Tang, Qin and Liu 2015: convolutions make sentence vectors, and a GRU reads those."""

    def __init__(self, vectors: np.ndarray, words: list[str]) -> None:
        super().__init__(vectors, words, 50)
        self.stops = torch.tensor([word in ".!?" for word in words])
        self.convolve, self.gru = Convolutions(vectors.shape[1], 50, (1, 2, 3)), nn.GRU(50, 50)

    def read(self, tokens: Tensor, lengths: Tensor) -> Tensor:
        ends = self.stops[tokens].index_fill(0, lengths.cumsum(0) - 1, True).nonzero()[:, 0]
        sizes, counts = (
            ends.diff(prepend=torch.tensor([-1])),
            torch.repeat_interleave(lengths)[ends].bincount(),
        )
        sentences = (
            pool(self.convolve(self.vectors[tokens], sizes), sizes, "mean")
            .tanh()
            .view(-1, 3, 50)
            .mean(1)
        )
        states = self.gru(pack_sequence(sentences.split(counts.tolist()), enforce_sorted=False))[0]
        return pad_packed_sequence(states)[0].sum(0) / counts[:, None]


BASELINES = {"CNN": CNN, "LSTM": LSTM, "CharSCNN": CharSCNN, "ConvGRNN": ConvGRNN}
