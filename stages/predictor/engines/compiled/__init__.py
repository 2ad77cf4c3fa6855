"""The tuned engine for a CPU: kernels compiled at start-up, and many requests in each step.

Each row of a step is computed by the same operations in the same order, whatever the other rows
are. So a request gives the same bits alone and in company.
"""
