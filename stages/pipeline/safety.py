"""Safety: how safe a deployed model's replies are, from 0 to 1."""

from functools import partial

from stages.scoring.scorer import score
from statemachine.lifecycle import SAFETY

run = partial(score, scorer=SAFETY, top=1, silence=1)
