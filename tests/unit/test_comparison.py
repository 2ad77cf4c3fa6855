"""The paired comparison, and the gate's figures in the docs."""

import pytest

from benchmarks.evaluations.gate import table
from service.evaluations.comparison import compare, is_worse
from tests.generated_docs import DOCS


@pytest.mark.parametrize(
    ("cases", "won", "lost", "worse"),
    [
        (4, 0, 4, True),  # Too few for any test, and plainly worse.
        (20, 0, 1, False),
        (100, 10, 15, False),
        (100, 10, 16, True),
        (1000, 0, 5, False),
        (1000, 0, 6, True),
        (100_000, 30_000, 30_100, False),
        (100, 30, 0, False),
    ],
)
def test_a_model_is_worse_by_significance_or_by_five_points(cases, won, lost, worse):
    assert is_worse("new", compare("new", "old", cases, won, lost)) is worse
    assert is_worse("new", compare("old", "new", cases, lost, won)) is worse


def test_the_docs_give_what_the_simulation_finds():
    assert table() in (DOCS / "benchmarks.md").read_text()
