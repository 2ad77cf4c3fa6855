"""The scorers: they play conversations with a deployed model, and have the replies judged."""
