"""Lists the translations that are missing, or that would break the sentence they stand for.

usage: check.py CATALOGUE...
"""

import re
import sys
from collections.abc import Iterator
from xml.etree import ElementTree

KEPT_AS_THEY_ARE = {
    "placeholders": re.compile(r"%L?[1-9n]"),
    "file patterns": re.compile(r"\*\.\w+|;;"),
    "options": re.compile(r"--[a-z][a-z-]+"),
}
SHORTCUT = re.compile(r"&\w")


def faults_in(source: str, translated: str) -> Iterator[str]:
    if not translated:
        yield "is missing"
        return
    for name, pattern in KEPT_AS_THEY_ARE.items():
        if set(pattern.findall(source)) != set(pattern.findall(translated)):
            yield f"changes the {name}"
    if len(SHORTCUT.findall(source)) != len(SHORTCUT.findall(translated)):
        yield "gains or loses a shortcut"


def faults_of(catalogue: str) -> Iterator[str]:
    for message in ElementTree.parse(catalogue).iter("message"):
        source = message.findtext("source", "")
        for translation in message.iter("translation"):
            if translation.get("type") == "unfinished":
                yield f"{catalogue}: {source!r} is unfinished"
                continue
            for form in translation.findall("numerusform") or [translation]:
                for fault in faults_in(source, form.text or ""):
                    yield f"{catalogue}: {source!r} {fault}"


if __name__ == "__main__":
    faults = [fault for catalogue in sys.argv[1:] for fault in faults_of(catalogue)]
    sys.exit("\n".join(faults) or None)
