"""Real tokenizers of the three common kinds, saved as a model's folder has them."""

import json

from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors, trainers

from tests.tiny_models import CORPUS

SPECIAL = [
    "<unk>",
    "<s>",
    "</s>",
    "<|im_start|>",
    "<|im_end|>",
    "<|start_header_id|>",
    "<|end_header_id|>",
    "<|eot_id|>",
]
BOS, EOS, IM_START, IM_END = 1, 2, 3, 4
KINDS = ("bytes", "sentencepiece", "unigram")


def write_tokenizer(folder, kind="bytes", *, wrap="<s> $A", **config):
    if kind == "bytes":
        tokenizer = Tokenizer(models.BPE())
        tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
        tokenizer.decoder = decoders.ByteLevel()
        alphabet = pre_tokenizers.ByteLevel.alphabet()
        trainer = trainers.BpeTrainer(
            vocab_size=400, special_tokens=SPECIAL, initial_alphabet=alphabet, show_progress=False
        )
        tokenizer.train_from_iterator(CORPUS, trainer)
    else:
        octets = [f"<0x{value:02X}>" for value in range(256)]
        pieces = [*SPECIAL, *octets, "▁", *"abcdefghijklmnopqrstuvwxyz<>/|_", "▁t", "he", "▁the"]
        if kind == "unigram":
            model = models.Unigram([(piece, -1.0) for piece in pieces], 0, byte_fallback=True)
        else:
            numbers = {piece: number for number, piece in enumerate(pieces)}
            model = models.BPE(numbers, [("▁", "t"), ("h", "e"), ("▁t", "he")], byte_fallback=True)
        tokenizer = Tokenizer(model)
        tokenizer.add_special_tokens(SPECIAL)
        tokenizer.pre_tokenizer = pre_tokenizers.Metaspace(prepend_scheme="first", split=False)
        steps = [decoders.Replace("▁", " "), decoders.ByteFallback(), decoders.Fuse()]
        tokenizer.decoder = decoders.Sequence([*steps, decoders.Strip(" ", 1, 0)])
    tokenizer.add_tokens(["<turn>"])
    if wrap:
        tokenizer.post_processor = processors.TemplateProcessing(
            wrap, special_tokens=[("<s>", BOS), ("</s>", EOS)]
        )
    folder.mkdir(exist_ok=True)
    tokenizer.save(str(folder / "tokenizer.json"))
    named = {"bos_token": "<s>", "eos_token": {"content": "</s>"}, "unk_token": "<unk>"}
    (folder / "tokenizer_config.json").write_text(json.dumps(named | config))
    return tokenizer
