"""Three ways to continue a prompt, behind one protocol.

The tuned engine is `scheduler`, `cache` and `sampler` over a `backend`, which is a forward pass:
`compiled` for a CPU, or `tuned` on torch. `general` runs transformers, with the same sampler.

On a GPU the local engines need only torch, safetensors, ml_dtypes and transformers, so that they
can be timed on a bare machine. They must not import pydantic, structlog or any module that does.
The compiled engine must not import torch, which would take seconds and 500 MB.
"""
