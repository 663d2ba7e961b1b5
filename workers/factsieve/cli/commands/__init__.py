"""One command, or group of commands, a module. Each has a Typer `app` and imports lazily."""
