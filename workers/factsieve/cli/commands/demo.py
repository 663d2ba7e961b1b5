"""`factsieve demo`."""

from collections import Counter

import typer

from factsieve.cli.options import Config

app = typer.Typer()


@app.command()
def demo(config: Config = None) -> None:
    """Send bundled examples through a real worker on an embedded broker, and show the verdicts."""
    import asyncio

    from factsieve.cli.diagnostics import describe, tally
    from factsieve.cli.formats import console
    from factsieve.demo.run import run
    from factsieve.logs import configure_logging
    from factsieve.settings import load_settings

    settings, outcomes = load_settings(config), Counter[str]()
    configure_logging("error")
    console().print("Starting an embedded Kafka broker and a worker; nothing leaves this machine.")

    async def show() -> None:
        async for example, verdict in run(settings):
            outcomes[verdict.outcome] += 1
            console().print(f"\n── {verdict.kind}: {example.about}\n", style="bold")
            console().print(describe(verdict, verdict.event_id))

    asyncio.run(show())
    console().print(f"\n{tally(outcomes)}")
