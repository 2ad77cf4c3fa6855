"""The processes: CLI, HTTP API, DeploymentManager and worker, on PostgreSQL and Kafka."""
