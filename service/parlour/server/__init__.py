"""Processes: the supervisor, a worker on Hypercorn, and what stands in front of them."""
