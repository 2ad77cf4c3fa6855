"""What operators run by: the overview, the Prometheus metrics, and the pruning of the log."""
