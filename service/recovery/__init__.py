"""Notices that Kafka or the database has lost data, and mends what can be mended."""
