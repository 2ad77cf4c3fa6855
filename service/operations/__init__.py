"""What a caller may do. Each use case is here once, with its role check.

The API, the dashboard and the Kafka inbox read their own kind of input, and then call these.
"""
