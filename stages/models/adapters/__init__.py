"""Reading a PEFT LoRA adapter, and working out what merging it does to its base."""
