"""Accuracy on the labelled answers of `tests/answers/cases`, with the default models."""

import argparse
import asyncio
from collections import Counter

from factsieve.engine import Engine
from tests.answers.cases import BATCHES, read_cases


async def main(names, verbose):
    seen, released = Counter(), Counter()
    async with Engine() as engine:
        for batch in (path for path in BATCHES if not names or path.stem in names):
            for case in read_cases(batch):
                verdict = await engine.verify(case.event)
                is_sound, is_out = case.label == "pass", verdict.decision == "release"
                seen[is_sound] += 1
                released[is_sound] += is_out
                if verbose and is_sound != is_out:
                    print(
                        f"{case.label}: {case.answer} {[one.message for one in verdict.findings]}"
                    )
    print(
        f"{released[True]}/{seen[True]} sound released, "
        f"{released[False]}/{seen[False]} faulty released"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="file names, less .yaml")
    parser.add_argument("--verbose", action="store_true", help="show each wrong verdict")
    asyncio.run(main(**vars(parser.parse_args())))
