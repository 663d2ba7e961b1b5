"""Accuracy on the labelled signals of `tests/signals/cases`, each against its own pages."""

import argparse
import asyncio

from tests.signals import cases


async def main(pattern, verbose):
    labelled = cases.load(pattern)
    right = released = removed = rewrites = fixes = 0
    async with cases.bench() as (engine, site):
        for case in labelled:
            verdict = await engine.verify(cases.stage(case, site))
            faults, got = list(cases.faults(case, verdict)), cases.outcome(verdict)
            wrong = got not in case["outcome"].split()
            right += not faults
            released += wrong and got == "release"
            removed += wrong and got == "remove"
            rewrites += got == "rewrite"
            fixes += verdict.fixed is not None
            if faults or verbose:
                print(f"{case['about']}: {'; '.join(faults) or got}")
                for finding in verdict.findings:
                    print(f"    {finding.type}: {finding.message} -> {finding.replacement!r}")
    print(
        f"{right}/{len(labelled)} right, {released} bad released, {removed} honest removed, "
        f"{fixes}/{rewrites} rewrites come with a fix"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="*", help="file names, less .yaml")
    parser.add_argument("--verbose", action="store_true", help="show every case's findings")
    asyncio.run(main(**vars(parser.parse_args())))
