"""The ratings and the retirement policy against a known truth, and the refit at scale."""
