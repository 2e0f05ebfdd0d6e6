"""How well traits match known classes, by the measures of Bravansky et al. (arXiv 2502.17541).

usage: traits.py measure LABELLED.csv PROJECT [OTHER...]
       traits.py ask-once PROJECT         print the baseline's request
       traits.py ask-names LABELLED.csv PROJECT...    print the request for semantic preservation

LABELLED.csv has text_id and label. PROJECT has had `traits find`. Each OTHER has the same items,
with traits that were put there by `traits add` and `traits check`: the answer to the baseline's
request, or raw proposals from `traits grid --stage proposed`. It needs scikit-learn.
"""

import csv
import io
import sys
from pathlib import Path

import numpy as np
from common import cli, export
from ellipse import read_rows
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_score

FIRST = 10
DRAWS = 100


def grid(project, stage="listed"):
    """The traits, the items' ids, and a matrix of 0 and 1."""
    header, *rows = csv.reader(io.StringIO(cli("traits", project, "grid", "--stage", stage)))
    return header[2:], [row[0] for row in rows], np.array([row[2:] for row in rows], dtype=float)


def coverage(values, labels):
    varied = values[:, values.std(axis=0) > 0].T
    return np.mean(
        [max((np.corrcoef(v, labels == c)[0, 1] for v in varied), default=0) for c in set(labels)]
    )


def accuracy(values, labels):
    return cross_val_score(LogisticRegression(), values, labels, cv=5).mean()


def convergence(curve):
    """How many traits it takes to reach 95% of the peak, and stay there."""
    return 1 + max((n + 1 for n, value in enumerate(curve) if value < 0.95 * max(curve)), default=0)


def report(name, orders, labels):
    figures = []
    for values in orders:
        curve = [coverage(values[:, :n], labels) for n in range(1, values.shape[1] + 1)]
        figures.append([curve[:FIRST][-1], accuracy(values[:, :FIRST], labels), convergence(curve)])
    covered, accurate, needed = np.mean(figures, axis=0)
    spread = np.std(figures, axis=0)[0]
    print(f"{name:24} {covered:.3f} (SD {spread:.3f}) {accurate:9.3f} {needed:10.1f}")


def measure(labelled_path, project, *others):
    classes = {row["text_id"]: row["label"] for row in read_rows(labelled_path)}
    random = np.random.default_rng(1)
    print(f"{'The first 10':24} {'coverage':16} {'accuracy':>9} {'converges':>10}")
    for each in (project, *others):
        _, items, values = grid(each)
        report(Path(each).stem, [values], np.array([classes[item] for item in items]))
    _, items, values = grid(project, "candidates")
    orders = [random.permutation(values, axis=1) for _ in range(DRAWS)]
    report("random candidates", orders, np.array([classes[item] for item in items]))


def ask_once(project):
    print(
        f"List the {FIRST} yes/no statements that best describe what sets these texts apart from",
        "one another, the most important first. Each must be plainly true or false of any one",
        "text, and at most 12 words.\n",
    )
    print(*(row["text"] for row in export(project, "items")), sep="\n\n")


def ask_names(labelled_path, *projects):
    classes = ", ".join(sorted({row["label"] for row in read_rows(labelled_path)}))
    print(f"For each list, say which of these classes one of its statements names: {classes}.")
    lists = [grid(each)[0][:FIRST] for each in projects]
    lists.append(np.random.default_rng(1).permutation(grid(projects[0], "candidates")[0])[:FIRST])
    for number, statements in enumerate(lists, 1):
        print(f"\nList {number}", *statements, sep="\n")


if __name__ == "__main__":
    commands = {"measure": measure, "ask-once": ask_once, "ask-names": ask_names}
    commands[sys.argv[1]](*sys.argv[2:]) if len(sys.argv) > 2 else sys.exit(__doc__)
