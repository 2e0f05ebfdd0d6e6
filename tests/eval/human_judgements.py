"""Fits people's pairwise decisions, and compares the scores with choix's Bradley-Terry fit.

usage: human_judgements.py FOLDER

FOLDER holds studies from the collection of Kinnear, Jones and Davies (2025): studies.csv, and a
table of `candidate_chosen` and `candidate_not_chosen` for each study.
"""

import sys
import tempfile
from pathlib import Path

import choix
import numpy as np
from common import cli, export, fitted_scores, write_verdicts
from ellipse import read_rows, spearman


def fit(pairs, random):
    """The order shown was not recorded, so it is drawn at random."""
    swapped = random.random(len(pairs)) < 0.5
    first, second = np.where(swapped[:, None], pairs[:, ::-1], pairs).T
    with tempfile.TemporaryDirectory() as folder:
        table, project = Path(folder, "v.csv"), Path(folder, "p.pairmark")
        write_verdicts(table, first, second, np.where(swapped, -1, 1)[:, None])
        cli("import-verdicts", project, table)
        cli("fit", project, "--min-reliability", 0)
        return fitted_scores(project)["f0"], float(export(project, "rubric")[0]["reliability"])


def main(folder):
    random = np.random.default_rng(0)
    print(f"{'study':34} Spearman  reliability  at half  published: split-half  SSR")
    for study in read_rows(folder / "studies.csv"):
        rows = read_rows(folder / f"{study['study']}.csv")
        names = [(row["candidate_chosen"], row["candidate_not_chosen"]) for row in rows]
        items, indices = np.unique(names, return_inverse=True)
        pairs = indices.reshape(-1, 2)
        pairs = pairs[pairs[:, 0] != pairs[:, 1]]
        scores, reliability = fit(pairs, random)
        theirs = choix.opt_pairwise(len(items), pairs.tolist(), alpha=0.05)
        rho = spearman(list(scores.values()), [theirs[int(item)] for item in scores])
        # Two halves' scores correlate by the reliability of one half, not of the whole.
        halves = [fit(random.permutation(pairs)[::2], random)[1] for _ in range(10)]
        print(
            f"{study['study']:34} {rho:8.3f} {reliability:12.2f} {np.mean(halves):8.2f}"
            f" {float(study['published_median_split_corr']):22.2f}"
            f" {float(study['published_ssr']):4.2f}"
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
