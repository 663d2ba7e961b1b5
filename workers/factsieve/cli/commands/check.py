"""`factsieve check`."""

from pathlib import Path

import typer

from factsieve.cli.options import Config

app = typer.Typer()


@app.command()
def check(paths: list[Path], config: Config = None, format: str = "jsonl") -> None:
    """Verify events with no broker."""
    import asyncio
    import sys

    from factsieve import Engine, load_settings

    async def run() -> None:
        async with Engine(load_settings(config)) as engine:
            while line := await asyncio.to_thread(sys.stdin.buffer.readline):
                print((await engine.verify(line)).model_dump_json(), flush=True)

    asyncio.run(run())
