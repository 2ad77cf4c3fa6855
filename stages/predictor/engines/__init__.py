"""Three ways to continue a prompt, behind one protocol.

On a GPU this package needs only torch, safetensors and transformers, so that it can be timed on a
bare machine. It must not import pydantic, structlog or the rest of Modelyard.
"""
