"""Settings given as variables: `FACTSIEVE_KAFKA__GROUP` is `kafka.group`."""

import os
from typing import Any

PREFIX = "FACTSIEVE_"


def from_environment() -> dict[str, Any]:
    """The variables as nested settings. Lists, mappings and null are written as JSON.

    A name without `__` is no setting: Kubernetes sets `FACTSIEVE_PORT` and the like for a
    service of that name.
    """
    names = sorted(name for name in os.environ if name.startswith(PREFIX) and "__" in name)
    if not names:
        return {}
    # Only now, since importing it would add a tenth of a second to every command.
    from pydantic.fields import FieldInfo
    from pydantic_settings import BaseSettings, EnvSettingsSource

    class Variables(EnvSettingsSource):
        def decode_complex_value(self, field_name: str, field: FieldInfo, value: Any) -> Any:
            """A group named 2024 stays text."""
            is_json = value == "null" or value.startswith(("[", "{"))
            return super().decode_complex_value(field_name, field, value) if is_json else value

    # Read as one untyped mapping, so that a misspelt section is refused later and not passed over.
    variables = {f"all__{name.removeprefix(PREFIX).lower()}": os.environ[name] for name in names}
    source = Variables(BaseSettings, env_nested_delimiter="__")
    return source.explode_env_vars("all", FieldInfo(annotation=dict), variables)
