"""The work: one module or folder per stage, and the outside systems that the stages drive."""
