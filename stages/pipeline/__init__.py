"""One module or folder for each row of `statemachine/stage_specs.py`, named as the row is."""
