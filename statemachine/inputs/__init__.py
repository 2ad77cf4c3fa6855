"""What users send, and its validation."""
