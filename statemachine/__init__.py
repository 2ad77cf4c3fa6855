"""The rules: what a submission is and what may happen to it. No I/O, no clock, no async."""
