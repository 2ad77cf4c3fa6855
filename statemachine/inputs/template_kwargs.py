"""Variables that a submission or a request hands to the model's chat template."""

from pydantic import JsonValue

TemplateKwargs = dict[str, JsonValue]
