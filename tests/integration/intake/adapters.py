"""Adapters as peft saves them, with random numbers wherever training would have put its own."""

import copy
import warnings

import torch
from safetensors.torch import load_file, save_file

from tests.integration.intake.uploads import load

CONFIG, FILE = "adapter_config.json", "adapter_model.safetensors"
Q_PROJ = "base_model.model.model.layers.0.self_attn.q_proj"
NEW_TOKENS = ["<|mara|>", "<|sam|>"]


def write_adapter(folder, base, *, tokens=(), names_base=None, **settings):
    """Returns the model that was saved, which is not merged."""
    from peft import LoraConfig, get_peft_model
    from transformers import AutoTokenizer

    torch.manual_seed(1)
    model = load(base)
    if tokens:
        tokenizer = AutoTokenizer.from_pretrained(base)
        tokenizer.add_tokens(tokens, special_tokens=True)
        tokenizer.save_pretrained(folder)
        model.resize_token_embeddings(len(tokenizer), mean_resizing=False)
    defaults = {"r": 4, "lora_alpha": 6, "target_modules": ["q_proj", "down_proj"]}
    settings = copy.deepcopy(settings)  # peft edits the lists that it is given.
    with warnings.catch_warnings(action="ignore"):  # peft warns of tied and resized embeddings.
        trained = get_peft_model(model, LoraConfig(task_type="CAUSAL_LM", **defaults | settings))
        with torch.no_grad():
            for parameter in trained.parameters():
                if parameter.requires_grad:
                    parameter += 0.05 * torch.randn_like(parameter)
        trained.save_pretrained(folder)
    if names_base:
        text = (folder / CONFIG).read_text()
        (folder / CONFIG).write_text(text.replace(str(base), names_base))
    return trained.eval()


def merged_by_peft(adapter, base, tokens=(), untie=False):
    from peft import PeftModel

    model = load(base)
    if tokens:
        model.resize_token_embeddings(model.config.vocab_size + len(tokens), mean_resizing=False)
    with warnings.catch_warnings(action="ignore"):
        loaded = PeftModel.from_pretrained(model, adapter)
        if untie:
            head = getattr(model.lm_head, "base_layer", model.lm_head)
            head.weight = torch.nn.Parameter(head.weight.clone())
        return loaded.merge_and_unload()


def edit_adapter(folder, changes):
    """A value of None removes the tensor."""
    tensors = {name: value.clone() for name, value in load_file(folder / FILE).items()} | changes
    save_file({name: value for name, value in tensors.items() if value is not None}, folder / FILE)


def logits_of_every_token(model):
    rows = model.get_input_embeddings().weight.shape[0]
    with torch.no_grad():
        return model(input_ids=torch.arange(rows)[None]).logits.float()
