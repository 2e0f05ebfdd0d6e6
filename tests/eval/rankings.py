"""What recorded rankings are worth, from one round and from two.

usage: rankings.py RANKINGS.csv ITEMS.csv

RANKINGS.csv is a rankings table with a further column `round`. In each round every item is read
once, in a fresh context. ITEMS.csv has a column `id`, and the true value or the human grade under
each feature's name.
"""

import csv
import sys
import tempfile
from itertools import combinations
from pathlib import Path

import numpy as np
from common import cli, export, fitted_scores
from ellipse import read_rows, spearman


def fit(rows, rounds):
    """Each feature's scores and its reliability, from those rounds alone."""
    with tempfile.TemporaryDirectory() as folder:
        table, project = Path(folder, "rankings.csv"), Path(folder, "p.pairmark")
        with table.open("w", newline="") as file:
            columns = [column for column in rows[0] if column != "round"]
            writer = csv.DictWriter(file, columns, extrasaction="ignore")
            writer.writeheader()
            writer.writerows(row for row in rows if row["round"] in rounds)
        cli("import-verdicts", project, table)
        cli("fit", project, "--min-reliability", 0)
        claims = {row["feature"]: float(row["reliability"]) for row in export(project, "rubric")}
        return fitted_scores(project), claims


def aligned(one, other):
    return [one[item] for item in one], [other[item] for item in one]


def correlation(one, other):
    return np.corrcoef(*aligned(one, other))[0, 1]


def main(rankings_path, items_path):
    rows, items = read_rows(rankings_path), read_rows(items_path)
    rounds = sorted({row["round"] for row in rows})
    truth = {
        feature: {item["id"]: float(item[feature]) for item in items}
        for feature in rows[0]
        if feature in items[0]
    }
    fits = {chosen: fit(rows, chosen) for size in (1, 2) for chosen in combinations(rounds, size)}
    print("rounds  Spearman overall  mean r2  reliability claimed  borne out by the other rounds")
    for chosen, (scores, claims) in fits.items():
        overall = np.nan
        if "overall" in truth:
            overall = spearman(*aligned(truth["overall"], scores["overall"]))
        r_squared = np.mean([correlation(truth[name], scores[name]) ** 2 for name in claims])
        # The scores of two rounds correlate at the reliability of one.
        borne_out = [
            correlation(scores[name], fits[other,][0][name])
            for name in claims
            for other in rounds
            if other not in chosen and len(chosen) == 1
        ]
        print(
            f"{'+'.join(chosen):6} {overall:17.3f} {r_squared:8.3f}",
            f"{np.mean(list(claims.values())):20.3f}",
            f"{np.mean(borne_out):30.3f}" if borne_out else "",
        )


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
