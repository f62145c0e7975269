"""LightGBM behind one small class. It is slow to import, so it loads only when trees are run."""

import functools
from dataclasses import dataclass
from typing import Any

import numpy as np

from lexrank.errors import LexrankError

_QUIET = {"verbose": -1, "deterministic": True, "force_col_wise": True, "feature_pre_filter": False}
# On lists of our size more threads gain little, and they spin while they wait for each other:
# beside a second fit, both take many times as long.
_ONE_THREAD = {"num_threads": 1}


@dataclass(frozen=True)
class Trees:
    """`text` is a model in LightGBM's own format."""

    text: str

    @classmethod
    def fit(cls, parameters: dict[str, Any], inputs: np.ndarray, **data: Any) -> "Trees":
        """`data` holds the other arguments of `lightgbm.Dataset`."""
        import lightgbm

        parameters = _QUIET | _ONE_THREAD | parameters
        rounds = parameters.pop("num_iterations")
        try:
            booster = lightgbm.train(parameters, lightgbm.Dataset(inputs, **data), rounds)
        except (lightgbm.basic.LightGBMError, ValueError) as error:
            raise LexrankError(f"the learner failed: {str(error).strip()}") from error
        return cls(booster.model_to_string())

    @functools.cached_property
    def _booster(self) -> Any:
        import lightgbm

        return lightgbm.Booster(model_str=self.text)

    def predict(self, inputs: np.ndarray) -> np.ndarray:
        return np.asarray(self._booster.predict(inputs, **_ONE_THREAD))

    def gains(self) -> np.ndarray:
        """How much each column's splits lowered the loss."""
        return np.asarray(self._booster.feature_importance("gain"))
