"""From a conversation to the tokens that a model reads. Nothing here imports torch."""
