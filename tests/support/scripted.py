"""The real worker and engine around a verifier that does what each event's `script` says."""

import asyncio
import os
import signal
import sys
import time
from pathlib import Path

from factsieve.engine import VERIFIERS, Engine
from factsieve.errors import Unavailable
from factsieve.lanes import Turns, deadline
from factsieve.settings import load_settings
from factsieve.verifier import Outcome, Verifier


class Scripted(Verifier):
    def __init__(self, toolkit):
        super().__init__(toolkit)
        self._host = Turns(1)

    async def verify(self, event):
        if not (script := event.model_extra.get("script")):
            return Outcome("release")
        await asyncio.sleep(script.get("sleep", 0))
        if "turn" in script:  # at the one place of a slow host
            async with self._host:
                await asyncio.sleep(script["turn"])
        if "lane" in script:
            await self.toolkit.lanes.model.run(time.sleep, script["lane"])
        if "awaits" in script:  # a file, as a fetch awaits its page
            async with deadline(script["within"]):
                while True:
                    await asyncio.sleep(0.2)
                    if _exists(script["awaits"]):
                        break
        if "needs" in script and not _exists(script["needs"]):
            raise Unavailable("its file is not there")
        if "die" in script:
            os.kill(os.getpid(), signal.SIGKILL)
        if "raise" in script:
            raise ValueError(script["raise"])
        findings = [
            self.toolkit.rules.finding("NOT_VERIFIED", "x" * 1000)
            for _ in range(script.get("findings", 0))
        ]
        if "unwritable" in script:
            findings = [self.toolkit.rules.finding("NOT_VERIFIED", "x").model_copy()]
            findings[0].model_extra["odd"] = object()
        return Outcome(script.get("decision", "release"), findings=findings)


def _exists(path):
    return Path(path).exists()


def scripted_engine(settings=None, **options):
    return Engine(settings, verifiers=dict.fromkeys(VERIFIERS, Scripted), **options)


def report(id, text="Nothing to see.", **script):
    return {"id": str(id), "kind": "report", "text": text} | ({"script": script} if script else {})


if __name__ == "__main__":
    from factsieve.kafka.process import run_worker

    run_worker(load_settings(sys.argv[-1]), scripted_engine)
