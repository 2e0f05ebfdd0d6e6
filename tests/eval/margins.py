"""Checks that a judge's "clearly" carries information, on ELLIPSE essays (Crossley et al., 2023).

usage: margins.py VERDICTS.csv ESSAYS.csv

The verdicts have a "clear wins" column, features that are named after the human grades, and four
rounds of equal size in which every essay appears.
"""

import csv
import sys
import tempfile
from pathlib import Path
from statistics import correlation, fmean

from common import cli, export, fitted_scores
from ellipse import read_rows, spearman

FEATURES = ["overall", "cohesion", "syntax", "vocabulary", "phraseology", "grammar", "conventions"]
HALVES = [({0, 1}, {2, 3}), ({0, 2}, {1, 3}), ({0, 3}, {1, 2})]


def fit(rows, rounds, columns):
    """The scores from these rounds, and the mean reliability that is claimed for them."""
    with tempfile.TemporaryDirectory() as folder:
        table, project = Path(folder, "verdicts.csv"), Path(folder, "p.pairmark")
        with table.open("w", newline="") as file:
            writer = csv.DictWriter(file, columns, extrasaction="ignore")
            writer.writeheader()
            writer.writerows(r for i, r in enumerate(rows) if 4 * i // len(rows) in rounds)
        cli("import-verdicts", project, table)
        cli("fit", project, "--min-reliability", 0)
        return fitted_scores(project), fmean(
            float(row["reliability"]) for row in export(project, "rubric")
        )


def report_leads(rows, essays):
    leads = {True: [], False: []}
    for row in rows:
        for feature in FEATURES:
            gap = float(essays[row["first"]][feature]) - float(essays[row["second"]][feature])
            is_clear = feature in row["clear wins"].split(" | ")
            leads[is_clear].append(gap if row[feature] == "A" else -gap)
    for is_clear, values in leads.items():
        agreement = fmean(value > 0 for value in values if value != 0)
        print(
            f"{'clear' if is_clear else 'slight'}: {len(values)} wins, human lead"
            f" {fmean(values):.2f}, same winner as the humans {agreement:.1%}"
        )


def report_fits(label, rows, essays, columns):
    between, claimed, human = [], [], []
    for halves in HALVES:
        fits = [fit(rows, rounds, columns) for rounds in halves]
        claimed += [reliability for _, reliability in fits]
        for feature in FEATURES:
            items = sorted(fits[0][0][feature])
            both = [[scores[feature][item] for item in items] for scores, _ in fits]
            between.append(correlation(*both))
            human += [spearman(each, [float(essays[i][feature]) for i in items]) for each in both]
    print(
        f"{label}: halves correlate {fmean(between):.3f}, reliability claimed"
        f" {fmean(claimed):.3f}, Spearman with the humans {fmean(human):.3f}"
    )


def main(verdicts_path, essays_path):
    rows = read_rows(verdicts_path)
    essays = {row["text_id"]: row for row in read_rows(essays_path)}
    report_leads(rows, essays)
    report_fits("winners only", rows, essays, ["first", "second", *FEATURES])
    report_fits("with margins", rows, essays, ["first", "second", *FEATURES, "clear wins"])


if __name__ == "__main__":
    main(*sys.argv[1:])
