"""The path from a caller to a deployed model's service."""
