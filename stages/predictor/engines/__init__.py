"""Three ways to continue a prompt, behind one protocol.

This package needs only torch, safetensors and transformers, so that it can be timed on a bare GPU
machine. It must not import pydantic, structlog or the rest of Modelyard.
"""
