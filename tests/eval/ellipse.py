"""Helpers for evaluations on essays of the ELLIPSE corpus (Crossley et al., 2023).

usage: ellipse.py pick ESSAYS.csv COUNT        essays across the range of grades, without the grades
       ellipse.py agreement ESSAYS.csv SCORES.csv    Spearman correlation with the human grades
"""

import csv
import sys
from pathlib import Path
from statistics import correlation


def read_rows(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def ranks(values):
    return [sum(other < value for other in values) + values.count(value) / 2 for value in values]


def spearman(one, other):
    return correlation(ranks(one), ranks(other))


def pick(essays_path, count):
    essays = sorted(read_rows(essays_path), key=lambda row: (float(row["overall"]), row["text_id"]))
    writer = csv.writer(sys.stdout)
    writer.writerow(["text_id", "full_text"])
    for index in range(count):
        essay = essays[index * (len(essays) - 1) // (count - 1)]
        writer.writerow([essay["text_id"], essay["full_text"]])


def agreement(essays_path, scores_path):
    grades = {row["text_id"]: float(row["overall"]) for row in read_rows(essays_path)}
    scored = [row for row in read_rows(scores_path) if row["overall"]]
    rho = spearman(
        [float(row["overall"]) for row in scored], [grades[row["item"]] for row in scored]
    )
    print(f"Spearman with the human overall grade: {rho:.3f} over {len(scored)} essays")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["pick", essays, count]:
            pick(essays, int(count))
        case ["agreement", essays, scores]:
            agreement(essays, scores)
        case _:
            sys.exit(__doc__)
