"""The language models know no music: learn the words of a text, a line a string.

Usage: python plain_text.py TEXT_FILE
"""

import sys
from pathlib import Path

from pyharm import NGrams

lines = [line.lower().split() for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines() if line.strip()]
held_out = lines[::5]
training = [line for number, line in enumerate(lines) if number % 5]

for smoothing in ("mle", "interpolated", "kneser-ney", "modified-kneser-ney"):
    model = NGrams(training, order=3, smoothing=smoothing)
    print(f"{smoothing:20} perplexity {model.perplexity(held_out):.1f}")

for words in model.generate(3, seed=1):
    print(*words)
