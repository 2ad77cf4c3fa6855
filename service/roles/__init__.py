"""Builds each role from its pieces, and starts and stops it. Nothing below knows of this."""
