"""`factsieve serve`."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from factsieve.cli.options import Config
from factsieve.errors import FactsieveError

if TYPE_CHECKING:
    from factsieve.settings import Settings
    from factsieve_schemas import Json, Verdict

app = typer.Typer()


@app.command()
def serve(
    config: Config = None,
    kafka: Annotated[
        bool, typer.Option("--kafka", help="Be a gateway to the workers, and verify nothing here.")
    ] = False,
    host: Annotated[str | None, typer.Option(help="In place of serve.host.")] = None,
    port: Annotated[int | None, typer.Option(help="In place of serve.port.")] = None,
    demo: Annotated[
        bool, typer.Option("--demo", help="With example events, in a store that is thrown away.")
    ] = False,
    open: Annotated[bool, typer.Option("--open", help="Open the console in a browser.")] = False,
    stdio: Annotated[
        bool, typer.Option("--stdio", help="Only the MCP tool, on standard input and output.")
    ] = False,
) -> None:
    """Serve verdicts over HTTP and MCP, and the reviewers' console, until stopped."""
    from factsieve.logs import configure_logging
    from factsieve.settings import load_settings

    if demo and (kafka or stdio):
        raise FactsieveError("--demo goes with neither --kafka nor --stdio")
    address = {key: value for key, value in (("host", host), ("port", port)) if value is not None}
    settings = load_settings(config, serve=address)
    configure_logging(settings.logging.level)
    if stdio:
        from factsieve.cli.remote import run

        return run(_over_stdio(settings, kafka))
    from factsieve.serve.server import run_server

    return run_server(lambda: _over_http(settings, kafka, demo, open))


async def _over_http(settings: Settings, kafka: bool, demo: bool, open: bool) -> None:
    import threading
    import webbrowser

    from factsieve.demo.console import demo_server
    from factsieve.engine import Engine
    from factsieve.serve.server import serving

    async with demo_server(settings) if demo else serving(Engine(settings), kafka) as server:
        print(f"The console is at {server.url}, the API under /v1 and MCP at /mcp.", flush=True)
        if open:
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        await server.until_stopped()


async def _over_stdio(settings: Settings, kafka: bool) -> None:
    from factsieve.client import Client
    from factsieve.engine import Engine
    from factsieve.serve.kinds import implied_kind
    from factsieve.serve.tool import serve_stdio

    verifier: Client | Engine = Client(settings) if kafka else Engine(settings)

    async def verify(event: Json, _: Any) -> Verdict:
        return await verifier.verify(event, implied_kind(event))

    async with verifier:
        await serve_stdio(verify)
