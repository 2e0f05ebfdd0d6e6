"""A faultless judge of the texts that Workspace writes, for every prompt."""

import random
import re
from itertools import pairwise

from workspace import ROOT

PROMPTS = {
    path.read_text().strip(): path.name.removesuffix(".md")
    for path in (ROOT / "resources" / "prompts").glob("*.md")
}
PASSAGE = re.compile(r"=== BEGIN (\S+) (\w+) ===\n(.*?)\n=== END \1 \2 ===", re.S)


def prompt_named_by(instructions):
    return PROMPTS[instructions.strip()]


def feature(name):
    return {"name": name, "description": "Some.", "low": "Less.", "high": "More."}


def answer(instructions, message, aspects):
    """`aspects` is how many different criteria the judge cites, over a whole run."""
    passages = {label: text for label, _, text in PASSAGE.findall(message)}
    draw = random.Random(message)

    def names_in(label):
        lines = passages.get(label, "").splitlines()
        return [re.sub(r"^\d+\. ", "", line).split(": ")[0] for line in lines if ": " in line]

    def for_each_line(label, value):
        return {str(n + 1): value() for n, _ in enumerate(passages[label].splitlines())}

    def quality(label):
        found = re.search(r"quality (\d+)", passages[label])
        return int(found[1]) if found else 0

    places = sorted((label for label in passages if len(label) == 1), key=quality, reverse=True)
    features = names_in("FEATURES")
    match prompt_named_by(instructions).split(".")[0]:
        case "open-comparison":
            cited = draw.sample(range(aspects), min(aspects, 12))
            criteria = [
                {"name": f"Aspect {n}", "description": "Some.", "stronger": places[0]}
                for n in cited
            ]
            return {"criteria": criteria, "overall": places[0]}
        case "propose-features":
            new = [name for name in names_in("CITATIONS") if name not in features]
            return {"features": [feature(name) | {"protected": "none"} for name in new[:18]]}
        case "assign-citations":
            cited = enumerate(names_in("CITATIONS"), 1)
            return {str(n): [name] if name in features else [] for n, name in cited}
        case "ranking":
            gaps = (">>" if quality(a) > quality(b) + 4 else ">" for a, b in pairwise(places))
            rest = "".join(f" {gap} {label}" for gap, label in zip(gaps, places[1:], strict=True))
            return dict.fromkeys(features, places[0] + rest)
        case "named-comparison":
            return dict.fromkeys(features, places[0])
        case "name-group":
            return feature("Craft")
        case "inspection":
            point = {"criterion": "Craft", "quote": "about boats", "comment": "Well put."}
            return {
                **dict.fromkeys(("risk", "off_topic"), "no"),
                **dict.fromkeys(("risk_quote", "off_topic_reason", "opening"), ""),
                "criteria": [{**point, "fault": "", "fault_quote": "", "steps": ["Say more."]}],
                "next_step_words": "Next step",
            }
        case "propose-for-job":
            return {"must_haves": [], "criteria": [feature("Joinery")]}
        case "application-inspection":
            claim = {"quote": "about boats", "answer": "met"}
            return {"must_have_1": claim, "criterion_1": "about boats"}
        case "propose-traits":
            return {"traits": [f"The text has mark {draw.randrange(1000)}." for _ in range(3)]}
        case "check-traits":
            return for_each_line("TRAITS", lambda: draw.choice(["yes", "no"]))
        case "rate-traits":
            return for_each_line("TRAITS", lambda: str(draw.randint(1, 10)))
        case "trait-extremes":
            return for_each_line("TRAITS", lambda: {"low": "Never.", "high": "Always."})
        case other:
            raise AssertionError(f"The stand-in has no answer for {other}")
