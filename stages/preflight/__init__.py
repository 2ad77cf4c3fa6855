"""Checks a submission's repos from their listings, configs, tokenizers and headers."""
