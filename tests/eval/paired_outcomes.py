"""Takes ChangeMyView reply pairs (Tan et al., 2016) from import to the outcome model.

usage: paired_outcomes.py PAIRS.csv PROJECT

The judge is no model: it counts a few marks in each text. So this tests the path, not the method.
"""

import json
import random
import re
import sys
from pathlib import Path

from common import cli

COUNTS = {
    "Links": r"\[link\]|https?://",
    "Quoting": r"(?m)^(>|&gt;)",
    "Questions": r"\?",
    "Examples": r"(?i)for (example|instance)|e\.g\.",
    "Hedging": r"(?i)\b(might|could|perhaps|maybe)\b",
    "Numbers": r"\d+",
}


def verdict(feature, first, second):
    gap = len(re.findall(COUNTS[feature], first)) - len(re.findall(COUNTS[feature], second))
    winner = "A" if gap + random.uniform(-0.5, 0.5) > 0 else "B"
    return f"clearly {winner}" if abs(gap) > 1 else winner


def answer(request):
    message = request["body"]["messages"][-1]["content"]
    blocks = dict(re.findall(r"(?s)=== BEGIN (\w+) \w+ ===\n(.*?)\n=== END \1", message))
    content = {feature: verdict(feature, blocks["A"], blocks["B"]) for feature in COUNTS}
    choice = {"message": {"content": json.dumps(content)}, "finish_reason": "stop"}
    response = {"status_code": 200, "body": {"choices": [choice]}}
    return json.dumps({"custom_id": request["custom_id"], "response": response})


def main(pairs_path, project):
    random.seed(1)
    print(cli("import-pairs", project, pairs_path), end="")
    for feature in COUNTS:
        cli("features", project, "add", feature)
    task = "Replies that try to change the poster's view."
    cli("run", project, "--task", task, "--model", "counts", "--discovery", "off", "--offline")
    requests, answers = Path(f"{project}.requests.jsonl"), Path(f"{project}.answers.jsonl")
    cli("requests", "export", project, "-o", requests)
    with requests.open() as lines:
        answers.write_text("\n".join(answer(json.loads(line)) for line in lines))
    cli("requests", "import", project, answers)
    print(cli("outcomes", project))


if __name__ == "__main__":
    main(*sys.argv[1:])
