"""The real worker and engine around a verifier that does what each event's `script` says."""

import asyncio
import os
import signal
import sys
import time

from factsieve.engine import VERIFIERS, Engine
from factsieve.settings import load_settings
from factsieve.verifier import Outcome, Verifier


class Scripted(Verifier):
    async def verify(self, event):
        if not (script := event.model_extra.get("script")):
            return Outcome("release")
        await asyncio.sleep(script.get("sleep", 0))
        if "hang" in script:
            await self.toolkit.lanes.quick.run(time.sleep, script["hang"])
        if "die" in script:
            os.kill(os.getpid(), signal.SIGKILL)
        if "raise" in script:
            raise ValueError(script["raise"])
        findings = [
            self.toolkit.rules.finding("NOT_VERIFIED", "x" * 1000)
            for _ in range(script.get("findings", 0))
        ]
        return Outcome(script.get("decision", "release"), findings=findings)


def scripted_engine(settings=None, **options):
    return Engine(settings, verifiers=dict.fromkeys(VERIFIERS, Scripted), **options)


def report(id, text="Nothing to see.", **script):
    return {"id": str(id), "kind": "report", "text": text} | ({"script": script} if script else {})


if __name__ == "__main__":
    from factsieve.kafka.process import run_worker

    run_worker(load_settings(sys.argv[-1]), scripted_engine)
