"""Benchmarks of the predictor. Each prints JSON, with ratios from one interleaved run."""
