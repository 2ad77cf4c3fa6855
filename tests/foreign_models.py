"""Rewrites a saved model as AWQ, GPTQ or FP8, with the floats that its numbers stand for.

Words are put together one at a time from Python's integers, apart from any code of the product.
The layouts are those of AutoAWQ's `packing_utils`, AutoGPTQ's `QuantLinear.pack`, GPTQModel's
`gptq_v2`, and vLLM's `fp8` and `fbgemm_fp8`.
"""

import json
import shutil

import numpy as np
import torch
from safetensors.torch import load_file, save_file

AWQ_ORDER = [0, 2, 4, 6, 1, 3, 5, 7]


def words(rows, bits):
    """Each row as one long number with its first value lowest, cut into int32s."""
    numbers = (sum(value << bits * at for at, value in enumerate(row)) for row in rows.tolist())
    raw = b"".join(number.to_bytes(rows.shape[1] * bits // 8, "little") for number in numbers)
    return torch.from_numpy(np.frombuffer(raw, "<i4").reshape(len(rows), -1).copy())


def integers(weight, stated):
    bits, size = stated["bits"], stated["group_size"]
    by_input, most = weight.T.float(), 2**bits - 1
    groups = torch.arange(len(by_input)) // (size if size > 0 else len(by_input))
    if stated.get("desc_act"):
        groups = groups[torch.randperm(len(groups))]
    scales = torch.stack([by_input[groups == n].abs().amax(0) for n in groups.unique()])
    scales = (scales * 2 / most).half()
    zeros = torch.full(scales.shape, 2 ** (bits - 1))
    if not stated.get("sym", stated["quant_method"] == "gptq"):
        zeros += torch.randint(-1, 2, zeros.shape)
        zeros[0, :2] = torch.tensor([0, most])
    codes = (by_input / scales[groups] + zeros[groups]).round().clamp(0, most).long()
    floats = ((codes - zeros[groups]) * scales[groups].float()).T
    if stated["quant_method"] == "awq":
        mixed = [each.unflatten(1, (-1, 8))[..., AWQ_ORDER].flatten(1) for each in (codes, zeros)]
        return floats, {
            "qweight": words(mixed[0], 4),
            "qzeros": words(mixed[1], 4),
            "scales": scales,
        }
    zeros = zeros if stated.get("checkpoint_format") == "gptq_v2" else (zeros - 1) & most
    tensors = {"qweight": words(codes.T, bits).T, "qzeros": words(zeros, bits), "scales": scales}
    return floats, tensors | {"g_idx": groups.int()}


def fp8(weight, stated):
    by_row = stated["quant_method"] == "fbgemm_fp8"
    high, wide = stated.get("weight_block_size") or (1 if by_row else len(weight), weight.shape[1])
    blocks = [band.split(wide, 1) for band in weight.float().split(high)]
    scales = torch.tensor([[block.abs().max() / 448 for block in band] for band in blocks])
    each = scales.repeat_interleave(high, 0).repeat_interleave(wide, 1)
    each = each[: len(weight), : weight.shape[1]]
    codes = (weight / each).clamp(-448, 448).to(torch.float8_e4m3fn)
    tensors = {"weight_scale": scales if by_row else scales.flatten()[0]}
    if stated.get("weight_block_size"):
        tensors = {"weight_scale_inv": scales}
    if stated.get("activation_scheme") == "static":
        tensors["input_scale"] = torch.tensor(0.01)
    return codes.float() * each, tensors | {"weight": codes}


def write_foreign(original, folder, stated, chosen="_proj.weight"):
    """Fills `folder`, and returns another beside it with the same model in float32."""
    torch.manual_seed(0)
    floats, stored = load_file(original / "model.safetensors"), {}
    for name, weight in floats.items():
        stored[name] = weight
        if name.endswith(chosen):
            encode = integers if "bits" in stated else fp8
            floats[name], parts = encode(stored.pop(name), stated)
            stored |= {name.removesuffix("weight") + part: each for part, each in parts.items()}
    plain = folder.with_name(f"{folder.name}-floats")
    for place, tensors in ((folder, stored), (plain, floats)):
        shutil.copytree(original, place)
        tensors = {name: tensor.contiguous().clone() for name, tensor in tensors.items()}
        save_file(tensors, place / "model.safetensors", metadata={"format": "pt"})
    config = json.loads((folder / "config.json").read_text())
    (folder / "config.json").write_text(json.dumps(config | {"quantization_config": stated}))
    return plain
