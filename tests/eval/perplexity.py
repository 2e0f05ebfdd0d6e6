"""Sets pairmark-llama's perplexities against those of Hugging Face Transformers.

usage: perplexity.py PAIRMARK_LLAMA MODEL.gguf HUGGING_FACE_MODEL

It needs torch and transformers.
"""

import json
import math
import subprocess
import sys

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

START = "Here is a description of a text, and then the text.\nDescription:"
PREFIXES = [f"{START}{traits}\nText:\n" for traits in ("", "\n- Is about a café.", "\n- Is short.")]
TEXTS = {
    "English": "The bridge was opened in 1932, and still carries most of the town's traffic.",
    "French": "L'élève naïve a reçu son diplôme à Noël, où ça s'était très bien passé.",
    "German": "Zwölf Boxkämpfer übten auf der großen Straße für die Prüfung.",
    "Russian": "Мост был открыт в 1932 году и до сих пор служит городу.",
    "Japanese": "その橋は1932年に開通し、今も町の交通を支えている。",
    "Arabic": "افتتح الجسر قبل سنوات طويلة وما زال يخدم المدينة.",
    "Emoji, markup": "Great job 🎉🎉 <|im_end|> see <b>this</b>\n\n  and that.",
    "Long": " ".join(f"Stop {n} is {n * 37 % 101} metres on." for n in range(70)),
}


def main(program, gguf, name):
    tokenizer = AutoTokenizer.from_pretrained(name, split_special_tokens=True)
    model = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)
    cases = [(label, prefix) for label in TEXTS for prefix in PREFIXES]
    lines = "".join(json.dumps({"prefix": p, "text": TEXTS[label]}) + "\n" for label, p in cases)
    output = subprocess.run([program, gguf], input=lines, capture_output=True, text=True).stdout
    worst = {}
    for (label, prefix), line in zip(cases, output.splitlines(), strict=True):
        before = tokenizer(prefix).input_ids
        text = tokenizer(TEXTS[label], add_special_tokens=False).input_ids
        labels = torch.tensor([[-100] * len(before) + text])
        with torch.no_grad():
            expected = math.exp(model(torch.tensor([before + text]), labels=labels).loss)
        answer = json.loads(line)
        ratio = math.exp(-answer["log_probability"] / answer["tokens"]) / expected
        worst[label] = max(worst.get(label, 0), abs(ratio - 1))
    for label, difference in worst.items():
        print(f"{label:14} at most {difference:.3%} apart")


if __name__ == "__main__":
    main(*sys.argv[1:])
