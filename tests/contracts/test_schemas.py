"""Every schema that is sent fits the strictest limits that providers state or users have met."""

import json

from service import Service
from workspace import Workspace

MAX_OPTIONS = 100  # Gemini
MAX_PROPERTIES = 80  # Anthropic
MAX_DEPTH = 5  # Azure
KEYWORDS = {"type", "properties", "required", "additionalProperties", "items", "enum", "$defs"}


def shapes_in(shape, root, depth=1):
    """Each shape with its depth, once for every reference to it."""
    if "$ref" in shape:
        shape = root["$defs"][shape["$ref"].removeprefix("#/$defs/")]
    yield shape, depth
    for inner in [*shape.get("properties", {}).values(), *filter(None, [shape.get("items")])]:
        yield from shapes_in(inner, root, depth + 1)


class Schemas(Workspace):
    def start(self, items):
        """With a judge that cites so much that the rubric grows to its limit."""
        self.service = Service(aspects=70)
        endpoint = f"http://127.0.0.1:{self.serve(self.service)}/v1"
        self.judge = ["--provider", "azure", "--endpoint", endpoint, "--model", "m"]
        self.ok("import", "p", self.write_texts("texts.csv", range(items)))
        return endpoint

    def check(self, *expected_prompts):
        self.assertEqual(self.service.faults[:1], [])
        self.assertLessEqual(set(expected_prompts), self.service.prompts)
        for text, prompt in self.service.schemas.items():
            schema = json.loads(text) or {"type": "object"}
            shapes, depths = zip(*shapes_in(schema, schema), strict=True)
            with self.subTest(prompt):
                self.assertEqual(schema["type"], "object")
                self.assertLessEqual(max(depths), MAX_DEPTH)
                self.assertLess(sum(len(shape.get("enum", [])) for shape in shapes), MAX_OPTIONS)
                fields = [list(shape.get("properties", [])) for shape in shapes]
                self.assertLess(sum(map(len, fields)), MAX_PROPERTIES)
                for shape, names in zip(shapes, fields, strict=True):
                    self.assertLessEqual(set(shape), KEYWORDS)
                    self.assertEqual(shape.get("required", []), names)
                    self.assertIs(shape.get("additionalProperties", not names), not names)

    def check_up_to_the_rankings(self, items):
        """No later step has a schema that depends on the size of the pile."""
        self.start(items)
        self.service.last_prompt = "ranking.v1"
        self.assertIn("not accepted", self.cli("run", "p", "--task", "Boats", *self.judge).stderr)
        self.check("open-comparison.v1", "propose-features.v2", "assign-citations.v1", "ranking.v1")

    def test_30_items_with_every_setting_at_its_limit(self):
        endpoint = self.start(30)
        rubric = "".join(f"Promise {n},As promised.\n" for n in range(40))
        (self.folder / "rubric.csv").write_text("feature,description\n" + rubric)
        self.ok("features", "p", "import", "rubric.csv")
        self.ok("run", "p", "--task", "Boats", *self.judge)
        self.ok("features", "p", "keep", *(f"Aspect {n}" for n in self.aspects_found()))
        self.ok("freeze", "p")
        self.ok("score", "p", self.write_texts("late.csv", [40]))
        self.ok("feedback", "p", "draft")
        scorer = ["--scorer", "s", "--scorer-endpoint", endpoint, "--words", 5, "--embedder", "e"]
        self.ok("traits", "p", "find", *scorer, "--count", 1, "--candidates", 50, "--per-call", 50)
        self.ok("traits", "p", "add", *(f"The text has habit {n}." for n in range(50)))
        self.ok("traits", "p", "prefer", "grade")
        self.check("assign-citations.v1", "check-traits.v1", "rate-traits.v1", "trait-extremes.v1")

    def aspects_found(self):
        rows = self.ok("export", "p", "rubric").splitlines()
        return [row.split(",")[0].split()[1] for row in rows if row.startswith("Aspect")]

    def test_2000_items(self):
        self.check_up_to_the_rankings(2000)

    def test_100000_items(self):
        self.check_up_to_the_rankings(100_000)
