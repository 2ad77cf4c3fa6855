"""Reading a model: the Hub, configs, checkpoints, tokenizers and prompts."""
