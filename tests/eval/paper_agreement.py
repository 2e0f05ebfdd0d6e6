"""Compares `fit --estimator paper` with an independent SciPy implementation, on simulated verdicts.

usage: paper_agreement.py ESTIMATORS.py

That file must define paper(items, first, second, verdicts, ridge), whose result has `scores` and
`variances` (items by features) and `reliability`.
"""

import sys
import tempfile
from pathlib import Path

import numpy as np
from common import cli, export, fitted_scores, load_module, simulate, write_verdicts

ITEMS, FEATURES = 200, 16


def compare(reference, folder, seed, sd, citation_bias, ridge):
    data = simulate(ITEMS, FEATURES, seed, sd, citation_bias)
    project = folder / "p.pairmark"
    write_verdicts(folder / "v.csv", *data)
    cli("import-verdicts", project, folder / "v.csv")
    cli("fit", project, "--estimator", "paper", "--lambda", ridge, "--min-reliability", 0)
    theirs = reference.paper(ITEMS, *data, ridge)

    def matrix(column):
        values = fitted_scores(project, column)
        return np.array([[values[f"f{k}"][str(i)] for k in range(FEATURES)] for i in range(ITEMS)])

    scores = matrix("score")
    r = [np.corrcoef(scores[:, k], theirs.scores[:, k])[0, 1] for k in range(FEATURES)]
    reliability = np.mean([float(row["reliability"]) for row in export(project, "rubric")])
    return (
        r,
        np.mean(matrix("se") / np.sqrt(theirs.variances)),
        reliability - np.maximum(theirs.reliability, 0).mean(),
    )


def main(reference):
    print("world   lambda  lowest r  r > 0.98  SE ratio  reliability difference")
    for name, sd, citation_bias in (("rich", 1.5, -2.5), ("sparse", 1.5, -3.5), ("wide", 2.5, -4)):
        for ridge in (0.1, 1):
            runs = []
            for seed in range(3):
                with tempfile.TemporaryDirectory() as folder:
                    runs.append(compare(reference, Path(folder), seed, sd, citation_bias, ridge))
            r, ratio, difference = (np.ravel(values) for values in zip(*runs, strict=True))
            print(
                f"{name:7} {ridge:6} {r.min():9.4f} {(r > 0.98).sum():6}/{r.size}"
                f" {ratio.mean():9.3f} {difference.mean():+10.3f}"
            )


if __name__ == "__main__":
    main(load_module(sys.argv[1]))
