"""The worker: it claims tasks, runs their stages and reports the outcomes."""
