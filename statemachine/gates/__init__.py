"""What may hold a model back. A kind of gate is one module here, and one row in `kinds.py`."""
