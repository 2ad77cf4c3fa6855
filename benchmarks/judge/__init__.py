"""How well the local judge tells good replies from bad ones."""
