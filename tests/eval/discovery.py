"""Checks a rubric that was grouped from comparisons of ELLIPSE essays (Crossley et al., 2023).

usage: discovery.py PROJECT ESSAYS.csv

Prints the share of citations left over, and how each feature correlates with each human grade.
"""

import sys

from common import export, fitted_scores
from ellipse import read_rows, spearman

GRADES = ["overall", "cohesion", "syntax", "vocabulary", "phraseology", "grammar", "conventions"]


def main(project, essays_path):
    wordings = {row["wording"]: row for row in export(project, "citations")}.values()
    cited = sum(int(row["times_cited"]) for row in wordings)
    left = sum(int(row["times_cited"]) for row in wordings if not row["feature"])
    print(f"{left} of {cited} citations left over ({left / cited:.1%})")
    essays = {row["text_id"]: row for row in read_rows(essays_path)}
    print(f"{'':32}", *(f"{grade:>11}" for grade in GRADES))
    for feature, scores in fitted_scores(project).items():
        human = ([float(essays[item][grade]) for item in scores] for grade in GRADES)
        print(f"{feature:32}", *(f"{spearman([*scores.values()], each):11.3f}" for each in human))


if __name__ == "__main__":
    main(*sys.argv[1:])
