"""HTTP: the API and the dashboard, which are two faces of the operations."""
