"""What the scorers that need no labels share."""

from typing import Any, ClassVar, Self

from lexrank.scoring.scorer import Scorer


class ReadyScorer(Scorer):
    """Learns nothing: it loads what its parameters name, at first use."""

    _loaded_property: ClassVar[str]  # the cached property that holds what was loaded

    def __sklearn_is_fitted__(self) -> bool:
        return True

    def set_params(self, **params: Any) -> Self:
        vars(self).pop(self._loaded_property, None)
        return super().set_params(**params)

    def fit(self, texts: Any = None, labels: Any = None) -> Self:
        """Load the lexicon or model now. There is nothing to learn."""
        self.measure("")
        return self
