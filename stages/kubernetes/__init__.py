"""Holds `fetch` alone, because stored InferenceServices start it by this name."""
