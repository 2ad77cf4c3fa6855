"""How much memory a predictor needs."""

from statemachine.submission import Submission

REWARD_BATCH = 8
_PROCESS_BYTES = 700 * 2**20


def memory_bytes(submission: Submission) -> int:
    """An estimate for a submission that has passed preflight."""
    assert submission.preflight
    models = (submission.preflight.model, submission.preflight.reward)
    return _PROCESS_BYTES + sum(4 * model.num_parameters for model in models if model)
