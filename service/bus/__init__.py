"""Kafka, which moves the work."""
