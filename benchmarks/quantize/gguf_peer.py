"""Has llama.cpp round a model to Q4_K_M, and saves those weights as floats for transformers.

It runs in an environment of its own, with the arguments: llama-quantize, the model, a new folder.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import gguf
import numpy as np


def tensors_of(model):
    """The bits of each bfloat16 tensor."""
    data = np.memmap(model / "model.safetensors", np.uint8, "r")
    start = 8 + int.from_bytes(data[:8].tobytes(), "little")
    entries = json.loads(data[8:start].tobytes())
    entries.pop("__metadata__", None)
    assert {entry["dtype"] for entry in entries.values()} == {"BF16"}
    return {
        name: data[start:][slice(*entry["data_offsets"])].view("<u2").reshape(entry["shape"])
        for name, entry in entries.items()
    }


def write_gguf(path, config, tensors):
    """Queries and keys keep their order: llama.cpp's own moves whole rows, which round alone."""
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_tokenizer_model("none")
    writer.add_vocab_size(config["vocab_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    for name, bits in tensors.items():
        if bits.ndim == 1:
            writer.add_tensor(name, (bits.astype("<u4") << 16).view("<f4"))
        else:
            writer.add_tensor(name, bits.view(np.uint8), raw_dtype=gguf.GGMLQuantizationType.BF16)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def write_float16(path, tensors):
    header, end = {"__metadata__": {"format": "pt"}}, 0
    for name, tensor in tensors.items():
        span = [end, end := end + 2 * int(tensor.n_elements)]
        header[name] = {"dtype": "F16", "shape": tensor.shape[::-1].tolist(), "data_offsets": span}
    text = json.dumps(header).encode()
    text += b" " * (-len(text) % 8)
    with path.open("wb") as file:
        file.write(len(text).to_bytes(8, "little") + text)
        for tensor in tensors.values():
            file.write(gguf.quants.dequantize(tensor.data, tensor.tensor_type).astype("<f2").data)


def main(program, model, folder):
    config, tensors = json.loads((model / "config.json").read_text()), tensors_of(model)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    own = {name: names.get_name(name, try_suffixes=(".weight",)) for name in tensors}
    folder.mkdir(parents=True, exist_ok=True)
    whole, rounded = folder / "bf16.gguf", folder / "q4_k_m.gguf"
    write_gguf(whole, config, {own[name]: bits for name, bits in tensors.items()})
    subprocess.run([program, whole, rounded, "Q4_K_M"], check=True, stdout=sys.stderr)
    whole.unlink()
    found = {tensor.name: tensor for tensor in gguf.GGUFReader(rounded).tensors}
    write_float16(folder / "model.safetensors", {name: found[own[name]] for name in tensors})
    shutil.copy(model / "config.json", folder)
    (folder / "bytes").write_text(str(sum(int(tensor.n_bytes) for tensor in found.values())))
    rounded.unlink()


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
