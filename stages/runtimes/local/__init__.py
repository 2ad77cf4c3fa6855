"""Running on this machine: predictors and the quantizer are processes."""
