"""Term scores on the test sets, beside VADER: each recipe, other languages and other scales."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from common import parser, show, vader_scores

from lexrank import TermModel, read_ratings
from lexrank.extractors.recipes import Recipe, load_recipe
from lexrank.metrics import kendall, pearson, spearman
from lexrank.sources.catalogue import find_source
from lexrank.text.terms import parse_term

ENGLISH = ("general", "twitter")
PARTS = ("recipes", "people", "emoji", "languages", "scales")
HELD_OUT = 5_000
CLEARLY_POLAR = 0.3
# Positive words, then negative ones. They are model-labelled, and were chosen without the lists.
PLAIN_WORDS = {
    "es": (
        """amable precioso fiable agradecido sabroso acogedor alegría éxito disfrutar valiente
        generosa limpio cómodo sincero esperanza cariño útil divertido tranquilo eficaz
        encantadora saludable ganar mejorar felicitar admirable simpáticos puntual ventaja honrado
        entrañable espléndida talentoso reconfortante impecable bondadoso prosperar elogio""",
        """ridículo antipático grosero sucio aburrido fracaso mentira estafa dolor miedo inútil
        lento roto injusto molesto decepcionante tristeza odiar empeorar peligroso desagradable
        maleducada podrido queja vergüenza torpe insoportables asqueroso culpa averiado mezquino
        engorroso chapuza desleal agobiante estropear rencor incómodas""",
    ),
    "fr": (
        """aimable magnifique fiable reconnaissant savoureux accueillant joie réussite savourer
        courageux généreuse propre confortable sincère espoir tendresse utile amusant paisible
        efficace charmante sain gagner améliorer féliciter admirable sympathiques ponctuel avantage
        honnête attachant splendide talentueux réconfortant impeccable bienveillant prospérer""",
        """ridicule antipathique grossier sale ennuyeux échec mensonge arnaque douleur peur inutile
        lent cassé injuste agaçant décevant tristesse détester empirer dangereux désagréable
        impolie pourri plainte honte maladroit insupportables dégoûtant faute défectueux mesquin
        fastidieux bâclé déloyal étouffant abîmer rancune inconfortables""",
    ),
}


def glosses(model: TermModel, terms: Any) -> list[str]:
    return [parse_term(term, model.rules).gloss for term in terms]


def judge(model: TermModel, test: Path) -> dict[str, float]:
    gold = read_ratings(test)
    table, truth = model.score_terms(gold.terms, interval=True), 2 * gold.scores - 1
    scores, phrase = table["score"].to_numpy(), table["term"].str.contains(" ").to_numpy(bool)
    listed = set(glosses(model, model.rated["term"]))  # "cant" is "can't", and "#good" is "good"
    unseen = np.array([gloss not in listed for gloss in glosses(model, gold.terms)])
    inside = ((table["low"] <= truth) & (truth <= table["high"])).to_numpy()
    parts = {"words": ~phrase, "phrases": phrase, "unseen": unseen}
    return {
        "kendall": kendall(scores, truth),
        "spearman": spearman(scores, truth),
        **{name: kendall(scores[rows], truth[rows]) for name, rows in parts.items()},
        "covered": inside.mean(),
        "words covered": inside[~phrase].mean(),
        "phrases covered": inside[phrase].mean(),
    }


def recipe_rows(
    folder: Path, recipe: str | Recipe, domains: list[str], add_dev: bool = False
) -> list[dict[str, Any]]:
    rows = []
    for name in domains:
        settings = {"domain": name} if name in ENGLISH else {"domain": "twitter", "language": "ar"}
        dev_sets = [folder / f"{dev}-dev.tsv" for dev in (ENGLISH if name in ENGLISH else [name])]
        model = TermModel(recipe=recipe, **settings).fit(add=dev_sets if add_dev else [])
        rows.append({"test": name, **judge(model, folder / f"{name}-test.tsv")})
    return rows


def by_people_only(recipe: Recipe) -> Recipe:
    """The recipe with no model-labelled list, neither to train on nor as a feature."""
    lists = [name for name in recipe.lists if not find_source(name, "ratings").model_labelled]
    features = {name: table for name, table in recipe.features.items() if name != "listed"}
    return replace(recipe, lists=lists, features=features)


def emoji_rows(data: Path) -> list[dict[str, Any]]:
    emoji = pd.read_csv(data / "terms/emoji/Emoji_Sentiment_Data_v1.0.csv")
    emoji = emoji.query("Occurrences >= 50")
    gold = ((emoji["Positive"] - emoji["Negative"]) / emoji["Occurrences"]).to_numpy()
    model = TermModel().fit()
    scores = model.predict(emoji["Emoji"].tolist())
    listed = emoji["Emoji"].isin(model.rated["term"]).to_numpy()
    parts = {"all": np.ones_like(listed), "outside our list": ~listed}
    return [
        {"emoji": name, "n": rows.sum(), "spearman": spearman(scores[rows], gold[rows])}
        for name, rows in parts.items()
    ]


def sentiws_words(data: Path, side: str) -> list[str]:
    path = data / f"lexicons/sentiws/SentiWS_v2.0_{side}.txt"
    rows = [line.split("\t") for line in path.read_text("utf-8").splitlines()]
    return [row[0].partition("|")[0] for row in rows if abs(float(row[1])) > CLEARLY_POLAR]


def wrong_signs(model: TermModel, positive: list[str], negative: list[str]) -> list[dict[str, Any]]:
    rated, rows = set(model.rated["term"].str.lower()), []
    for side, sign, words in (("positive", 1, positive), ("negative", -1, negative)):
        wrong = sign * model.predict(words) <= 0
        unseen = np.array([word.lower() not in rated for word in words])
        figures = {"n": len(words), "wrong sign": wrong.mean(), "unseen": unseen.sum()}
        figures["of those"] = wrong[unseen].mean()
        rows.append({"language": model.language, "side": side, **figures})
    return rows


def language_rows(data: Path) -> list[dict[str, Any]]:
    words = {"de": [sentiws_words(data, side) for side in ("Positive", "Negative")]}
    words |= {code: [side.split() for side in sides] for code, sides in PLAIN_WORDS.items()}
    return [
        row
        for code, sides in words.items()
        for row in wrong_signs(TermModel(language=code).fit(), *sides)
    ]


def scale_row(
    source: Any, scale: str, recipe: str, size: int | None = None, seed: int = 0, **reading: Any
) -> dict[str, Any]:
    """Train on `size` terms of a list, or else on all but the held-out ones."""
    norms = read_ratings(source, **reading).distinct(strict=False)
    order = np.random.default_rng(0).permutation(len(norms.terms))
    test, train = order[:HELD_OUT], np.random.default_rng(seed).permutation(order[HELD_OUT:])[:size]
    terms, lines = np.array(norms.terms, dtype=object), np.array(norms.lines)
    # A part of a catalogued list keeps its card, so its file's other columns are no features.
    part = replace(
        norms, terms=list(terms[train]), scores=norms.scores[train], lines=list(lines[train])
    )
    scores = TermModel(recipe=recipe, scale=scale).fit(train=part).predict(terms[test])
    gold = norms.scores[test]
    figures = {"pearson": pearson(scores, gold), "spearman": spearman(scores, gold)}
    return {"scale": scale, "recipe": recipe, "trained on": len(train), **figures}


def scale_rows(data: Path, recipe: str) -> list[dict[str, Any]]:
    (path,) = (data / "terms/concreteness").glob("*.txt")
    rows = [scale_row(f"warriner-{scale}", scale, recipe) for scale in ("arousal", "dominance")]
    for size, draws in ((200, 5), (5_000, 1)):
        fits = [
            scale_row(path, "other", recipe, size, k, score_column="Conc.M") for k in range(draws)
        ]
        means = pd.DataFrame(fits)[["pearson", "spearman"]].mean().to_dict()
        rows.append(fits[0] | means | {"scale": "concreteness"})
    return rows


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--recipes", nargs="*", default=["default", "open", "offline"])
    arguments.add_argument("--sets", nargs="*", default=ENGLISH, choices=[*ENGLISH, "arabic"])
    arguments.add_argument("--parts", nargs="*", default=PARTS, choices=PARTS)
    arguments.add_argument("--add-dev", action="store_true", help="train on the dev sets too")
    chosen = arguments.parse_args()
    data, folder = chosen.data, chosen.data / "benchmark"
    if "recipes" in chosen.parts:
        golds = {name: read_ratings(folder / f"{name}-test.tsv") for name in ENGLISH}
        taus = {name: kendall(vader_scores(g.terms), g.scores) for name, g in golds.items()}
        show("VADER", [{"test": name, "kendall": tau} for name, tau in taus.items()])
        for recipe in chosen.recipes:
            show(recipe, recipe_rows(folder, recipe, chosen.sets, chosen.add_dev))
    if "people" in chosen.parts:
        plain = by_people_only(load_recipe("default"))
        show("default, with no model-labelled list", recipe_rows(folder, plain, list(ENGLISH)))
    if "emoji" in chosen.parts:
        show("Emoji, default recipe", emoji_rows(data))
    if "languages" in chosen.parts:
        show("Words with the wrong sign, default recipe", language_rows(data))
    if "scales" in chosen.parts:
        show(f"Other scales, on {HELD_OUT:,} held-out terms", scale_rows(data, chosen.recipes[0]))


if __name__ == "__main__":
    main()
