"""Compares a checkpoint's tensors with those that its architecture needs."""

import asyncio
import json
import math
from collections.abc import Mapping

from stages.models.blueprints import Blueprint, blueprint
from stages.models.config import ModelConfig, Role, check_function_names, invalid_config
from stages.models.hub.tensors import HEAD, Shape
from stages.processes.child_job import run_child
from statemachine.value import Value


class FitRequest(Value):
    repo: str
    config: str
    """As JSON text, since pydantic would turn the `Infinity` of older configs into null."""
    role: Role
    shapes: dict[str, Shape]


class Fit(Value):
    names: dict[str, str]
    """The name to store each needed tensor under, by its name in the checkpoint."""
    missing: list[str]
    misshapen: dict[str, tuple[Shape, Shape]]
    """The shape found, and the shape needed."""
    linears: list[str]
    """The Linear modules that may be quantized."""
    other_linears: list[str]
    stored_as: dict[str, str]
    """The name that a tensor is stored under, by its name in the loaded model."""
    rearranged: list[str]
    """The tensors that loading splits, joins or permutes."""
    transposed: list[str]
    """The weights of Conv1D modules, which have a row for each input."""
    tied_head: bool
    other_tied: list[str]
    """The tensors that are tied, but for the head to the embedding."""
    embedding: str
    """Its name in the loaded model."""
    embedding_rows: int
    parameters: int


def fit(repo: str, config: ModelConfig, role: Role, shapes: Mapping[str, Shape]) -> Fit:
    try:
        plan = blueprint(config, role)
    except ValueError as error:
        raise invalid_config(repo, str(error)) from None
    # transformers also takes Mixtral's experts as one tensor, and LayerNorm's old names.
    if plan and not any(n.endswith(("experts.gate_up_proj", "LayerNorm.gamma")) for n in shapes):
        check_function_names(repo, config)
        return fit_blueprint(plan, shapes)
    left_out = ("quantization_config", "compression_config")
    text = json.dumps({key: value for key, value in config.values.items() if key not in left_out})
    return ask_transformers(FitRequest(repo=repo, config=text, role=role, shapes=dict(shapes)))


def ask_transformers(request: FitRequest) -> Fit:
    """In a process of its own, so that torch's memory is given back before any weights are read."""
    return asyncio.run(run_child("stages.models.skeleton", request, Fit))


def fit_blueprint(plan: Blueprint, shapes: Mapping[str, Shape]) -> Fit:
    found = {}
    for name in plan.shapes:
        for stored in (name, name.removeprefix(f"{plan.base}.")):
            if stored in shapes:
                found[name] = stored
                break
    needed = dict(plan.shapes)
    if plan.tied_head:
        # Either of the two may be the one that was saved.
        if plan.embedding not in found and HEAD in found:
            found[plan.embedding] = found.pop(HEAD)
        del needed[HEAD]
    return Fit(
        names={stored: name for name, stored in found.items()},
        missing=[name for name in needed if name not in found],
        misshapen={
            stored: (shapes[stored], plan.shapes[name])
            for name, stored in found.items()
            if shapes[stored] != plan.shapes[name]
        },
        linears=plan.linears,
        other_linears=["lm_head"],
        stored_as={name: name for name in found},
        rearranged=[],
        transposed=plan.transposed,
        tied_head=plan.tied_head,
        other_tied=[],
        embedding=plan.embedding,
        embedding_rows=plan.shapes[plan.embedding][0],
        parameters=sum(map(math.prod, needed.values())),
    )
