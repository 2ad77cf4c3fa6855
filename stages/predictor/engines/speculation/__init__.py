"""Speculative decoding: one forward pass checks several guessed tokens.

The sampler draws every token from the model's own logits, just as it does without guesses. A guess
is accepted if it is the token that was drawn, and then the next token's logits are already there.
So a guess can change when a token comes, but never which token it is.
"""
