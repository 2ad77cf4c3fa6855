"""The tuned torch engine, for Llama, Mistral and Qwen2. It does not import transformers."""
