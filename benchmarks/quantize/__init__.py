"""Benchmarks of preflight and the quantizer. Each prints JSON."""
