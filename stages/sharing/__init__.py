"""How submissions come to share weights and services, and who deletes them."""
