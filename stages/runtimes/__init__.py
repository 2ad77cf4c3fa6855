"""The places where a model service can run."""
