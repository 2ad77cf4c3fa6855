"""Child processes, threads, and the environment that they are given."""
