"""Running on Kubernetes: KServe deploys the models, and Jobs quantize them."""
