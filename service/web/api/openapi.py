"""The OpenAPI document, generated from the routes and their models."""

import re
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import JsonSchemaMode, models_json_schema

from service.web.api.operation import Operation
from service.web.api.problems import CONTENT_TYPE, Problem
from statemachine.lifecycle import Action

Json = dict[str, Any]
_REF = "#/components/schemas/{model}"


def openapi_document(operations: Sequence[Operation]) -> Json:
    uses: list[tuple[type[BaseModel], JsonSchemaMode]] = [(Problem, "serialization")]
    for operation in operations:
        uses += [(model, "validation") for model in (operation.body, operation.query) if model]
        if not isinstance(operation.reply, str):
            uses.append((operation.reply, "serialization"))
    references, definitions = models_json_schema(uses, ref_template=_REF)
    schemas = definitions["$defs"]

    def describe(operation: Operation) -> Json:
        reply: Json = (
            {operation.reply: {}}
            if isinstance(operation.reply, str)
            else {"application/json": {"schema": references[operation.reply, "serialization"]}}
        )
        problem = {CONTENT_TYPE: {"schema": references[Problem, "serialization"]}}
        query = schemas[operation.query.__name__]["properties"] if operation.query else {}
        described: Json = {
            "operationId": operation.handler.__name__,
            "summary": (operation.handler.__doc__ or "").partition("\n")[0],
            "security": [{"key": [operation.role.value]}] if operation.role else [],
            "parameters": _parameters(operation, query),
            "responses": {
                str(operation.status): {"description": "Success", "content": reply},
                "default": {"description": "An RFC 9457 problem", "content": problem},
            },
        }
        if body := operation.body:
            described["requestBody"] = {
                "required": any(field.is_required() for field in body.model_fields.values()),
                "content": {"application/json": {"schema": references[body, "validation"]}},
            }
        return described

    paths: dict[str, Json] = {}
    for operation in operations:
        paths.setdefault(operation.path, {})[operation.method.lower()] = describe(operation)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Modelyard", "version": version("modelyard")},
        "paths": paths,
        "components": {
            "schemas": schemas,
            "securitySchemes": {"key": {"type": "http", "scheme": "bearer"}},
        },
    }


def _parameters(operation: Operation, query: Json) -> list[Json]:
    text = {"type": "string"}
    in_path = {"action": text | {"enum": [action.value for action in Action]}}
    return [
        *(
            {"name": name, "in": "path", "required": True, "schema": in_path.get(name, text)}
            for name in re.findall(r"\{(\w+)\}", operation.path)
        ),
        *({"name": name, "in": "query", "schema": schema} for name, schema in query.items()),
        *({"name": name, "in": "header", "schema": text} for name in operation.headers),
    ]
