"""Writes 200 of PandaLM's pairs that most of its three people agreed on, for `import-pairs`.

usage: pandalm.py PANDALM.csv > pairs.csv
"""

import csv
import random
import sys

from ellipse import read_rows


def decided_pairs(path):
    for row in read_rows(path):
        votes = [row[f"annotator{number}"] for number in (1, 2, 3)]
        for winner, loser in ("12", "21"):
            texts = row[f"response{winner}"], row[f"response{loser}"]
            if votes.count(winner) > 1 and all(map(str.strip, texts)):
                yield row["pair_id"], f"{row['instruction']}\n\n{row['input']}", *texts


if __name__ == "__main__":
    random.seed(1)
    writer = csv.writer(sys.stdout)
    writer.writerow(["id", "context", "preferred", "rejected"])
    writer.writerows(random.sample([*decided_pairs(sys.argv[1])], 200))
