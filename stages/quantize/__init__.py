"""Quantizes a model as it streams from its repo to S3 or a folder, with numpy alone."""
