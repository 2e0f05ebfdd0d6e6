"""Checks import against a list of phrases that documents must and must not hold.

usage: documents.py CLI FOLDER

FOLDER has the documents and expected.tsv, with the columns file, must_contain, must_not_contain
and note. A note that starts with EXPECT_ENCRYPTED or EXPECT_NO_TEXT asks for a refusal.
"""

import csv
import io
import subprocess
import sys
import tempfile
from pathlib import Path

REFUSALS = {"EXPECT_ENCRYPTED": "password", "EXPECT_NO_TEXT": "no text"}


def fault(cli, document, row):
    with tempfile.TemporaryDirectory() as folder:
        project = Path(folder) / "p.pairmark"
        done = subprocess.run([cli, "import", project, document], capture_output=True, text=True)
        if cause := REFUSALS.get(row["note"].split(":")[0]):
            said = done.stderr.replace(str(document), "")
            return None if done.returncode and cause in said else f"not refused: {done.stderr}"
        if done.returncode:
            return done.stderr
        table = subprocess.check_output([cli, "export", project, "items"], text=True)
    text = " ".join(next(csv.DictReader(io.StringIO(table)))["text"].split())
    if row["must_contain"] not in text:
        return f"lacks {row['must_contain']!r}"
    if row["must_not_contain"] and row["must_not_contain"] in text:
        return f"holds {row['must_not_contain']!r}"
    return None


def main():
    cli, folder = sys.argv[1], Path(sys.argv[2])
    with (folder / "expected.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    faults = [(row["file"], fault(cli, folder / row["file"], row)) for row in rows]
    failed = [f"{name}: {why}" for name, why in faults if why]
    print(*failed, f"{len(rows) - len(failed)} of {len(rows)} rows hold.", sep="\n")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
