"""S3, and the artifacts that are stored there."""
