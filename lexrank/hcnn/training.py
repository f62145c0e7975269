"""Training a network on label shares: KL loss, with early stopping on a validation part."""

import copy
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import numpy as np
import torch

from lexrank.progress import progress_bar

Net = TypeVar("Net", bound=torch.nn.Module)
MOST_EPOCHS, PATIENCE = 60, 5
LEAST_RATE, MOST_RATE, RATE_TIMES_DIMENSIONS = 7e-4, 1.5e-3, 0.075
MEMORY_EPOCHS = 6  # weight decay forgets over this many epochs, whatever the size of the corpus
_JUDGED_AT_ONCE, _TEXTS_A_THREAD = 512, 64


def learning_rate(dimensions: int) -> float:
    """A step moves narrow word vectors' kernels less, so at the least rate they never get going."""
    return min(max(RATE_TIMES_DIMENSIONS / dimensions, LEAST_RATE), MOST_RATE)


@contextmanager
def _threads_for(batch: int) -> Iterator[None]:
    """A small batch gains nothing from threads, which stall when another program needs a core."""
    before = torch.get_num_threads()
    torch.set_num_threads(min(before, max(batch // _TEXTS_A_THREAD, 1)))
    try:
        yield
    finally:
        torch.set_num_threads(before)


@torch.no_grad()
def predict_shares(network: torch.nn.Module, inputs: Any, texts: np.ndarray) -> np.ndarray:
    network.eval()
    parts = np.array_split(texts, -(-len(texts) // _JUDGED_AT_ONCE))
    return torch.cat([network(inputs, part) for part in parts]).exp().numpy()


def train_network(
    make: Callable[[], Net],
    inputs: Any,
    shares: np.ndarray,
    training: np.ndarray,
    validation: np.ndarray,
    seed: int,
    rate: float = LEAST_RATE,
) -> Net:
    """The best of a running average of the weights, which is steadier than the weights alone."""
    random, gold = np.random.default_rng(seed), torch.tensor(shares, dtype=torch.float32)
    batch = min(max(len(training) // 200, 32), 512)
    steps = -(-len(training) // batch)
    rounds = -(-16 // steps)  # an epoch of a tiny corpus is too short to judge
    decay = 1 / (rate * MEMORY_EPOCHS * steps * rounds)
    with torch.random.fork_rng([]), _threads_for(batch), progress_bar("Training", "epochs") as bar:
        torch.manual_seed(seed)
        network = make()
        average, best = copy.deepcopy(network), copy.deepcopy(network)
        weights, averaged = list(network.parameters()), list(average.parameters())
        optimiser = torch.optim.AdamW(weights, rate, weight_decay=decay, fused=True)
        least_loss, since_best = np.inf, 0
        for _ in range(MOST_EPOCHS):
            batches = [np.array_split(random.permutation(training), steps) for _ in range(rounds)]
            for texts in (texts for epoch in batches for texts in epoch):
                optimiser.zero_grad()
                loss = torch.nn.functional.kl_div(
                    network(inputs, texts), gold[texts], reduction="batchmean"
                )
                loss.backward()
                optimiser.step()
                for mean, weight in zip(averaged, weights, strict=True):
                    mean.data.lerp_(weight.data, 1 / (steps * rounds))
            predicted = predict_shares(average, inputs, validation).clip(1e-9)
            held_out_loss = -(shares[validation] * np.log(predicted)).sum()
            since_best = 0 if held_out_loss < least_loss else since_best + 1
            if since_best == 0:
                least_loss = held_out_loss
                best.load_state_dict(average.state_dict())
            elif since_best == PATIENCE:
                break
            bar.update()
    return best.eval()
