"""The DeploymentManager, and the loops that feed it."""
