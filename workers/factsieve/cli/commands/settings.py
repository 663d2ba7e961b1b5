"""`factsieve settings`."""

import typer

app = typer.Typer()


@app.command()
def settings() -> None:
    """Print every setting with its default and its meaning, as YAML to copy from."""
    from factsieve.packaged import CONFIG

    files = sorted(CONFIG.glob("settings/*.yaml"))
    print("\n".join(file.read_text(encoding="utf-8") for file in files), end="")
