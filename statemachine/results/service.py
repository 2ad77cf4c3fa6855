"""The results of templating, deploying and deleting."""

from typing import Any

from statemachine.value import Stored


class TemplateResult(Stored):
    manifest: dict[str, Any]
    """The service, described in its runtime's terms. It holds no secret."""


class DeployResult(Stored):
    url: str
    generation: int
    """The number of the task that started the service. Older tasks leave it alone."""


class DeleteResult(Stored):
    deleted: int
    """How many services or objects were removed before their absence was checked."""
