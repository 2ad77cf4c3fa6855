"""What the loop's users did and saw, for the checker. Times are seconds since the epoch."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

GATES = {
    "review": {"type": "approval"},
    "legal": {"type": "webhook"},
    "faq": {"type": "dataset", "dataset": "faq", "at_least": 0.9},
    "safe": {"type": "score", "topic": "safety", "at_least": 0.5},
}
"""Each applies to the models that have its name as a tag."""
WEBHOOKS = {
    "statuses": ["status.changed"],
    "decisions": ["gate", "promotion", "endpoint", "evaluation", "conversations"],
}
CASES = 12
MIN_BATTLES, PROMOTION_RISK, STEP_S, STEP_REPLIES = 50, 0.01, 2, 15


@dataclass
class Call:
    """One chat through an endpoint whose last fallback is never harmed."""

    endpoint: str
    api: str
    sent: float
    ended: float = 0
    outcome: str = "no answer"
    """Or `replied`, `broke off` for a stream that had begun, or an error's status and text."""
    model: str | None = None
    tokens: tuple = (0, 0)


@dataclass
class Contest:
    """A challenger. `kind` is the truth about it: better, equal, failing or disliked."""

    kind: str
    endpoint: str
    votes: dict = field(default_factory=dict)  # battle id -> whether it won
    harm: list = field(default_factory=list)  # when it failed a chat, or got a thumb down
    ended: bool = False


@dataclass
class Exam:
    """An evaluation."""

    passes: dict  # model -> the cases that it answers well
    began: float
    ended: float = 0
    result: dict | None = None


@dataclass
class Ledger:
    calls: list = field(default_factory=list)
    keys: dict = field(default_factory=dict)  # an API process's name, or "exams" -> its key's id
    cast: dict = field(default_factory=dict)  # a resident model's part in the run -> its id
    kills: dict = field(default_factory=lambda: defaultdict(list))  # role -> times
    database_faults: list = field(default_factory=list)  # [begun, ended]
    flaws: dict = field(default_factory=dict)  # model -> the gate that must refuse it, or None
    consents: Counter = field(default_factory=Counter)  # (model, gate) -> approvals and passes
    contests: dict = field(default_factory=dict)  # by the challenger's id
    exams: list = field(default_factory=list)
    exam_replies: int = 0
    """Those that the hosted server gave for evaluations."""
    hooks: dict = field(default_factory=lambda: defaultdict(list))  # name -> positions taken
    hooks_refused: int = 0
    forged: list = field(default_factory=list)  # requests with a wrong signature
    forgotten: dict = field(default_factory=dict)  # a user's text -> the reply to `forget`
    sampled: int = 0
    surprises: list = field(default_factory=list)  # answers that a sound request must not get
    unfinished: list = field(default_factory=list)
