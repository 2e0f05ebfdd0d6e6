"""Tests both estimators on real verdicts that come in five equal rounds.

usage: held_out.py VERDICTS.csv

Log loss: each round's cited verdicts are predicted from the other four, allowing for the scores'
errors. Split-half: every two rounds against two others, over the seven most cited features.
"""

import csv
import sys
import tempfile
from itertools import combinations
from pathlib import Path

import numpy as np
from common import cli, export, fitted_scores

ROUNDS = range(5)


def fit(rows, rounds, estimator):
    size = len(rows) // len(ROUNDS)
    with tempfile.TemporaryDirectory() as folder:
        table, project = Path(folder, "v.csv"), Path(folder, "p.pairmark")
        with table.open("w", newline="") as file:
            writer = csv.DictWriter(file, rows[0])
            writer.writeheader()
            writer.writerows(row for index, row in enumerate(rows) if index // size in rounds)
        cli("import-verdicts", project, table)
        cli("fit", project, "--estimator", estimator, "--min-reliability", 0)
        return {
            "score": fitted_scores(project),
            "se": fitted_scores(project, "se"),
            "bias": {row["feature"]: float(row["bias"]) for row in export(project, "biases")},
            "said": {
                row["feature"]: float(row["reliability"]) for row in export(project, "rubric")
            },
        }


def log_loss(rows, features, estimator):
    losses, size = [], len(rows) // len(ROUNDS)
    for held in ROUNDS:
        fitted = fit(rows, set(ROUNDS) - {held}, estimator)
        for row in rows[held * size : (held + 1) * size]:
            for feature in filter(row.get, features):
                score, se = fitted["score"][feature], fitted["se"][feature]
                bias = fitted["bias"].get(feature, fitted["bias"][""])
                lead = score[row["first"]] - score[row["second"]] + bias
                lead /= np.sqrt(1 + np.pi / 8 * (se[row["first"]] ** 2 + se[row["second"]] ** 2))
                losses.append(np.logaddexp(0, -lead if row[feature] == "A" else lead))
    return np.mean(losses)


def split_half(rows, features, estimator):
    fits = {rounds: fit(rows, rounds, estimator) for rounds in combinations(ROUNDS, 2)}
    agreements = []
    for one, other in combinations(fits, 2):
        if not set(one) & set(other):
            for feature in features:
                x, y = fits[one]["score"][feature], fits[other]["score"][feature]
                agreements.append(np.corrcoef([x[i] for i in x], [y[i] for i in x])[0, 1])
    said = [fitted["said"][feature] for fitted in fits.values() for feature in features]
    return np.mean(agreements), np.mean(said)


def main(path):
    with Path(path).open(newline="") as file:
        rows = list(csv.DictReader(file))
    features = [name for name in rows[0] if name not in ("first", "second", "overall")]
    common = sorted(features, key=lambda name: -sum(bool(row[name]) for row in rows))[:7]
    for estimator in ("calibrated", "paper"):
        agreement, said = split_half(rows, common, estimator)
        print(
            f"{estimator:10}  log loss {log_loss(rows, features, estimator):.3f}"
            f"  split-half correlation {agreement:.2f}  reliability reported {said:.2f}"
        )


if __name__ == "__main__":
    main(sys.argv[1])
