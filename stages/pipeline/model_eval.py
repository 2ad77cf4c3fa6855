"""Model evaluation: how good a deployed model is on each topic, from 0 to 10."""

from functools import partial

from stages.scoring.scorer import score
from statemachine.lifecycle import MODEL_EVAL

run = partial(score, scorer=MODEL_EVAL, top=10, silence=0)
