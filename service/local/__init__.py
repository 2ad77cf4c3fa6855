"""The local stack: PostgreSQL, Kafka and S3 servers, fetched and supervised."""
