"""How values are read and written at the edges: JSON, CloudEvents, CSV and words."""
