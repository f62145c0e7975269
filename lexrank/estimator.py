"""Enough of scikit-learn's protocol to work in its pipelines, without depending on it."""

import inspect
from collections.abc import Iterator
from typing import Any, Self

from lexrank.errors import LexrankError


class Estimator:
    """The constructor's arguments are the parameters, kept as attributes of the same names."""

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        return {name: getattr(self, name) for name in inspect.signature(type(self)).parameters}

    def set_params(self, **params: Any) -> Self:
        if unknown := params.keys() - self.get_params().keys():
            raise LexrankError(f"{type(self).__name__} has no parameter {min(unknown)!r}")
        vars(self).update(params)
        return self

    def fit_transform(self: Any, texts: Any, labels: Any = None, **settings: Any) -> Any:
        if isinstance(texts, Iterator):  # it is read twice
            texts = list(texts)
        return self.fit(texts, labels, **settings).transform(texts)

    def set_output(self, *, transform: str | None = None) -> Self:
        if transform not in (None, "default", "pandas"):
            raise LexrankError("lexrank's transform always gives a pandas DataFrame")
        return self

    def __sklearn_clone__(self) -> Self:
        return type(self)(**self.get_params())  # the default would unfit a term model inside

    def __sklearn_tags__(self) -> Any:
        from sklearn.utils import InputTags, Tags, TargetTags, TransformerTags

        return Tags(
            estimator_type=None,
            target_tags=TargetTags(required=False),
            transformer_tags=TransformerTags(),
            input_tags=InputTags(one_d_array=True, string=True),
        )

    def __repr__(self) -> str:
        simple = {k: v for k, v in self.get_params().items() if isinstance(v, str | int | float)}
        return f"{type(self).__name__}({', '.join(f'{k}={v!r}' for k, v in simple.items())})"
