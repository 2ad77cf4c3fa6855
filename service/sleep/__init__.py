"""Stopping idle services, and starting them again for the next request."""
