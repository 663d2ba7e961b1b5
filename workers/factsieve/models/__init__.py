"""The entailment model and the sentence embedder, on ONNX Runtime."""

import os

# Both libraries read these when they are first imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

from factsieve.models.models import ROLES, Models, Role, Words

__all__ = ["ROLES", "Models", "Role", "Words"]
