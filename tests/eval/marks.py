"""Marks from 8 examples, against the human grades of the ELLIPSE corpus (Crossley et al., 2023).

One example may be spoilt: given the lowest mark, or mistyped by two of the five grades. A draw that
gives no marks counts as a kappa of 0.

usage: marks.py VERDICTS.csv ESSAYS.csv
"""

import random
import re
import shutil
import sys
import tempfile
from itertools import product
from pathlib import Path
from statistics import fmean, stdev

from common import cli, export
from ellipse import read_rows

DRAWS = 200


def weighted_kappa(one, other):
    observed = fmean((a - b) ** 2 for a, b in zip(one, other, strict=True))
    return 1 - observed / fmean((a - b) ** 2 for a in one for b in other)


def as_given(grade):
    return grade


def zero(_):
    return 1


def typo(grade):
    return grade - 2 if grade >= 3 else grade + 2


def assess(blank, examples, grades, spoil):
    """The kappa of the other essays' marks, and how many of their intervals hold the grade."""
    project = shutil.copy(blank, blank.with_name("marked.pairmark"))
    given = {item: grades[item] for item in examples}
    spoilt = random.choice(examples)
    given[spoilt] = spoil(given[spoilt])
    cli("marks", project, "give", *(f"{item}={mark}" for item, mark in given.items()))
    rows = [row for row in export(project, "marks") if row["source"] == "scores"]
    if not rows:
        return 0, 0
    truth = [grades[row["item"]] for row in rows]
    held = fmean(float(row["low"]) <= grades[row["item"]] <= float(row["high"]) for row in rows)
    return weighted_kappa([float(row["mark"]) for row in rows], truth), held


def main(verdicts_path, essays_path):
    grades = {row["text_id"]: float(row["overall"]) for row in read_rows(essays_path)}
    with tempfile.TemporaryDirectory() as folder:
        blank = Path(folder, "blank.pairmark")
        cli("import-verdicts", blank, verdicts_path)
        advice = cli("marks", blank, "scheme", "--min", 1, "--out-of", 5, "--step", 0.5)
        scores = sorted(export(blank, "scores"), key=lambda row: float(row["overall"]))
        items = [row["item"] for row in scores]
        slices = [items[k * len(items) // 8 : (k + 1) * len(items) // 8] for k in range(8)]
        random.seed(1)
        choices = {
            "the 8 suggested": [re.search("strong: (.*)", advice)[1].split(", ")],
            "one from each eighth": [[*map(random.choice, slices)] for _ in range(DRAWS)],
            "any 8": [random.sample(items, 8) for _ in range(DRAWS)],
        }
        for (choice, draws), spoil in product(choices.items(), (as_given, zero, typo)):
            # Even the one suggested draw is spoilt in many ways.
            repeated = draws if spoil is as_given else draws * (DRAWS // len(draws))
            kappas, held = zip(*(assess(blank, d, grades, spoil) for d in repeated), strict=True)
            label = f"{choice}, {spoil.__name__.replace('_', ' ')}"
            spread = f" (SD {stdev(kappas):.3f})" if len(kappas) > 1 else ""
            print(f"{label}: kappa {fmean(kappas):.3f}{spread}, intervals hold {fmean(held):.1%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
