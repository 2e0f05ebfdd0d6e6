"""Counts the texts in which blinding leaves any part of the writer's name, or harms a phrase.

usage: blinding.py CLI FILE...

Each FILE holds texts in this form:

    === FILE: the name under which the writer saved it
    NAMES: each word of the writer's name or nickname that the text has
    KEEP: a phrase that must stay | another
    The text.
"""

import re
import sqlite3
import subprocess
import sys
import tempfile
import unicodedata
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

PARTICLES = re.compile(
    "(?i)de|la|del|van|von|der|den|da|dos|das|do|di|bin|binti|bint|al|el|ben|du|le|della|ter|ten"
    "|zu|ibn|abu|ni|ní|mac|of|the|jr|sr"
)
BOTH_TEXTS = """SELECT original.body, blinded.body FROM items
    JOIN texts original ON original.id = text JOIN texts blinded ON blinded.id = blinded_text"""


class Case(NamedTuple):
    file: str
    names: list[str]
    phrases: list[str]
    text: str


def read_cases(path):
    contents = unicodedata.normalize("NFC", Path(path).read_text())
    for entry in re.split(r"(?m)^=== FILE: ", contents)[1:]:
        file, names, phrases, text = (part.strip() for part in entry.split("\n", 3))
        words = re.findall(r"[^\W\d_]{2,}", names.removeprefix("NAMES:"))
        yield Case(
            Path(file.replace("/", "_")).stem,
            [word for word in words if not PARTICLES.fullmatch(word)],
            [phrase.strip() for phrase in phrases.removeprefix("KEEP:").split("|") if phrase],
            text,
        )


def blinded_texts(cli, cases):
    with tempfile.TemporaryDirectory() as folder:
        for number, case in enumerate(cases):
            path = Path(folder, "in", str(number), f"{case.file}.txt")
            path.parent.mkdir(parents=True)
            path.write_text(case.text)
        project = Path(folder, "p.pairmark")
        subprocess.run([cli, "import", project, Path(folder, "in")], check=True)
        with closing(sqlite3.connect(project)) as database:
            return dict(database.execute(BOTH_TEXTS))


def main(cli, *paths):
    cases = [case for path in paths for case in read_cases(path)]
    blinded = blinded_texts(cli, cases)
    leaks = harmed = 0
    for case in cases:
        seen = blinded[case.text]
        left = [name for name in case.names if re.search(rf"\b({name}|{name.upper()})\b", seen)]
        lost = [phrase for phrase in case.phrases if seen.count(phrase) < case.text.count(phrase)]
        if left or lost:
            print(f"{case.file}: left {left}, lost {lost}")
        leaks += bool(left)
        harmed += len(lost)
    phrases = sum(len(case.phrases) for case in cases)
    print(f"{leaks} of {len(cases)} texts keep some of the name.")
    print(f"{harmed} of {phrases} phrases were harmed.")


if __name__ == "__main__":
    main(*sys.argv[1:])
