"""A gate that waits for an operator."""

from typing import Literal

from statemachine.gates.gate import Gate, GateInput, held
from statemachine.results.gates import Opinion
from statemachine.submission import Submission


class ApprovalInput(GateInput):
    type: Literal["approval"]


class Approval(Gate):
    def judge(self, submission: Submission) -> Opinion:
        return held("It waits for an operator to approve or reject it.")
