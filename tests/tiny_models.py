"""Real models, small enough to build in a moment: random weights and a trained tokenizer."""

from pathlib import Path

CHATML = (
    "{% for message in messages %}<|im_start|>{{ message.role }}\n{{ message.content }}<|im_end|>\n"
    "{% endfor %}{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)
CORPUS = [
    "Hello there, how are you today? I am well, thank you for asking.",
    "The lighthouse keeper climbed the stairs and watched the storm roll in.",
    "User: tell me a story about the sea.\nBot: Once upon a time there was a ship.",
]
SHAPE = {
    "hidden_size": 64,
    "intermediate_size": 128,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "max_position_embeddings": 2048,
}


def write_tokenizer(folder, chat_template=None):
    """A byte-level BPE tokenizer that adds a BOS."""
    from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors, trainers
    from transformers import PreTrainedTokenizerFast

    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        vocab_size=384,
        special_tokens=["<pad>", "<s>", "</s>", "<|im_start|>", "<|im_end|>"],
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    tokenizer.train_from_iterator(CORPUS, trainer)
    tokenizer.post_processor = processors.TemplateProcessing("<s> $A", special_tokens=[("<s>", 1)])
    wrapped = PreTrainedTokenizerFast(
        tokenizer_object=tokenizer, pad_token="<pad>", bos_token="<s>", eos_token="</s>"
    )
    wrapped.chat_template = chat_template
    wrapped.save_pretrained(folder)
    return wrapped


def write_model(
    folder,
    model_type="llama",
    *,
    reward=False,
    dtype="float32",
    chat_template=None,
    seed=0,
    **config,
):
    """A causal LM, or with `reward` a sequence classifier, saved as transformers saves it."""
    import torch
    from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForSequenceClassification

    tokenizer = write_tokenizer(folder, chat_template)
    ids = {"vocab_size": len(tokenizer), "pad_token_id": 0, "bos_token_id": 1, "eos_token_id": 2}
    labels = {"num_labels": 1} if reward else {}
    torch.manual_seed(seed)
    auto = AutoModelForSequenceClassification if reward else AutoModelForCausalLM
    model = auto.from_config(AutoConfig.for_model(model_type, **SHAPE | ids | labels | config))
    model.to(getattr(torch, dtype)).save_pretrained(folder)
    return Path(folder)
