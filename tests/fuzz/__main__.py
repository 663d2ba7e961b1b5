"""Fuzzes one parser with atheris: `python -m tests.fuzz TARGET -max_total_time=600`.

It stops at the first crash, span that is not its slice, or input that takes out of proportion.
"""

import sys
import time

import atheris

with atheris.instrument_imports(include=["factsieve", "factsieve_schemas"]):
    from tests.fuzz.targets import TARGETS
    from tests.fuzz.texts import compose

    target, samples = TARGETS[sys.argv[1]]()
    for sample in samples:
        target(sample)


def run(data):
    text, began = compose(data, samples), time.process_time()
    try:
        target(text)
        # Generous, as coverage tracing slows everything; backtracking is far beyond it.
        assert time.process_time() - began < 2 + len(text) / 5000, "too slow"
    except Exception:
        print(f"The input, of {len(text)} characters: {text[:3000]!r}", flush=True)
        raise


atheris.Setup([sys.argv[0], "-max_len=96", "-len_control=0", *sys.argv[2:]], run)
atheris.Fuzz()
