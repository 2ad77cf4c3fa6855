"""Run in TRL's own environment: one step of DPO and one of KTO, on exports as they are."""

import json
import sys

from datasets import load_dataset
from trl import DPOConfig, DPOTrainer, KTOConfig, KTOTrainer

model, folder = sys.argv[1:]
options = {"max_steps": 1, "per_device_train_batch_size": 2, "use_cpu": True, "bf16": False}
options |= {"output_dir": f"{folder}/out", "report_to": "none", "save_strategy": "no"}
losses = {}
for name, trainer, config in (
    ("preferences", DPOTrainer, DPOConfig),
    ("feedback", KTOTrainer, KTOConfig),
):
    data = load_dataset("json", data_files=f"{folder}/{name}.jsonl", cache_dir=f"{folder}/cache")
    trained = trainer(model=model, args=config(**options), train_dataset=data["train"]).train()
    losses[name] = [trained.global_step, trained.training_loss]
print(json.dumps(losses))
