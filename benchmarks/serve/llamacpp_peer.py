"""llama.cpp through its C interface, in an environment of its own. It answers lines of JSON.

It gets its cheapest work: no server, no text, and one prompt shared by all of its candidates.
"""

import json
import os
import sys
from pathlib import Path

import gguf
import llama_cpp as llama
import numpy as np

_SEQUENCES, _CONTEXT = 32, 8192


def write_gguf(folder):
    """Q8_0, from the config and the float32 weights that the benchmark saved."""
    config, weights = json.loads((folder / "config.json").read_text()), np.load(folder / "w.npz")
    layers, heads = config["num_hidden_layers"], config["num_attention_heads"]
    writer, size = gguf.GGUFWriter(folder / "q8.gguf", "llama"), config["hidden_size"] // heads
    writer.add_tokenizer_model("none")
    writer.add_vocab_size(config["vocab_size"])
    writer.add_block_count(layers)
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    names, q8 = (
        gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, layers),
        gguf.GGMLQuantizationType.Q8_0,
    )
    for name, tensor in weights.items():
        if "q_proj" in name or "k_proj" in name:  # It keeps each rotary pair side by side.
            halves = tensor.reshape(-1, 2, size // 2, tensor.shape[1])
            tensor = halves.swapaxes(1, 2).reshape(tensor.shape)
        own = names.get_name(name, try_suffixes=(".weight",))
        if tensor.ndim == 1:
            writer.add_tensor(own, tensor)
        else:
            writer.add_tensor(own, gguf.quants.quantize(tensor, q8), raw_dtype=q8)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return folder / "q8.gguf"


def open_context(model, flash, unified):
    options = llama.llama_context_default_params()
    options.n_ctx, options.n_batch = _CONTEXT * (1 if unified else 4), _CONTEXT
    options.n_seq_max, options.kv_unified, options.flash_attn_type = _SEQUENCES, unified, int(flash)
    options.n_threads = options.n_threads_batch = os.cpu_count()
    return llama.llama_init_from_model(model, options)


def decode(context, batch, rows):
    """Each row is a token, its position, its sequence, and whether its logits are wanted."""
    batch.n_tokens = len(rows)
    for at, (token, position, sequence, wanted) in enumerate(rows):
        batch.token[at], batch.pos[at], batch.logits[at] = token, position, wanted
        batch.n_seq_id[at], batch.seq_id[at][0] = 1, sequence
    assert llama.llama_decode(context, batch) == 0


def reply(context, batch, prompts, best_of, tokens, top_k):
    """The last token of each candidate."""
    memory = llama.llama_get_memory(context)
    llama.llama_memory_clear(memory, False)
    sampler = llama.llama_sampler_chain_init(llama.llama_sampler_chain_default_params())
    llama.llama_sampler_chain_add(sampler, llama.llama_sampler_init_top_k(top_k))
    llama.llama_sampler_chain_add(sampler, llama.llama_sampler_init_dist(0))
    length, drawn = len(prompts[0]), []
    for number, prompt in enumerate(prompts):
        first = number * best_of
        decode(context, batch, [(t, at, first, at == length - 1) for at, t in enumerate(prompt)])
        drawn += [llama.llama_sampler_sample(sampler, context, -1) for _ in range(best_of)]
        for other in range(first + 1, first + best_of):
            llama.llama_memory_seq_cp(memory, first, other, -1, -1)
    for position in range(length, length + tokens - 1):
        decode(context, batch, [(token, position, row, True) for row, token in enumerate(drawn)])
        drawn = [llama.llama_sampler_sample(sampler, context, row) for row in range(len(drawn))]
    llama.llama_sampler_free(sampler)
    return drawn


if __name__ == "__main__":
    llama.llama_backend_init()
    path = os.fsencode(write_gguf(Path(sys.argv[1])))
    model = llama.llama_model_load_from_file(path, llama.llama_model_default_params())
    batch, contexts = llama.llama_batch_init(_CONTEXT, 0, 1), {}
    for line in sys.stdin:
        asked = json.loads(line)
        if (set_up := tuple(asked.pop("set_up"))) not in contexts:
            contexts[set_up] = open_context(model, *set_up)
        print(json.dumps(reply(contexts[set_up], batch, **asked)), flush=True)
