"""Keys and roles, rate limits, and the care of secrets."""
