"""The stress check: real requests against a new service, before it counts as deployed."""
