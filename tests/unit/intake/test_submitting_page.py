"""The reference on submissions, models and errors says what the code does."""

import ast
import re
from pathlib import Path

import yaml

from stages.models.shape import FAMILIES
from statemachine.inputs.formatter import PRESETS, Formatter
from statemachine.inputs.generation import GenerationParams
from statemachine.inputs.spec import SubmissionRequest
from statemachine.record import parse_submission

ROOT = Path(__file__).parents[3]
PAGE, MODELS, ERRORS = (
    (ROOT / f"docs/reference/{name}.md").read_text("utf-8")
    for name in ("submissions", "models", "errors")
)
SOURCES = [
    "stages/models/*.py",
    "stages/models/adapters/*.py",
    "stages/models/hub/*.py",
    "stages/pipeline/preflight/*.py",
    "stages/pipeline/quantize.py",
    "stages/quantize/*.py",
    "stages/processes/child_job.py",
    "statemachine/inputs/formatter.py",
    "statemachine/inputs/generation.py",
    "statemachine/inputs/repos.py",
    "service/submissions/commands/offline.py",
    "service/submissions/commands/submission_file.py",
]
CODE_POSITIONS = {
    "StageError.submission": 0,
    "StageError.platform": 0,
    "mistake": 0,
    "InvalidInput.of": 1,
}
INTAKE = ERRORS.partition("## Bad submissions")[2].partition("## Deploying")[0]
LISTED = set(re.findall(r"^\| `(\w+)` \|", INTAKE, re.MULTILINE))


def test_every_error_code_is_listed():
    calls = [
        node
        for pattern in SOURCES
        for path in ROOT.glob(pattern)
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func) in CODE_POSITIONS
    ]
    arguments = [call.args[CODE_POSITIONS[ast.unparse(call.func)]] for call in calls]
    codes = {argument.value for argument in arguments if isinstance(argument, ast.Constant)}
    assert {"repo_not_found", "invalid_repo", "output_not_empty"} <= codes
    assert codes - LISTED == set()


def test_every_listed_code_is_in_the_source():
    paths = [
        path
        for top in ("service", "stages", "statemachine")
        for path in ROOT.glob(f"{top}/**/*.py")
    ]
    source = "".join(path.read_text("utf-8") for path in paths)
    assert [code for code in LISTED if f'"{code}"' not in source] == []


def test_every_field_preset_and_blueprint_is_named():
    fields = (SubmissionRequest, GenerationParams, Formatter)
    names = [*(name for model in fields for name in model.model_fields), *PRESETS, *FAMILIES]
    assert [name for name in names if f"`{name}`" not in PAGE + MODELS] == []


def test_the_example_is_a_valid_submission():
    [example] = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)
    assert parse_submission(yaml.safe_load(example)).formatter == PRESETS["persona"]


def test_every_code_of_every_stage_is_on_some_page():
    manual = "".join(page.read_text("utf-8") for page in ROOT.glob("docs/**/*.md"))
    source = "".join(path.read_text("utf-8") for path in ROOT.glob("stages/**/*.py"))
    codes = re.findall(r'(?:\.platform\(|\.submission\(|code=|document\(\d+, )\s*"(\w+)"', source)
    assert {"judge_failed", "predictor_exited", "queue_full"} <= set(codes)
    assert {code for code in codes if f"`{code}`" not in manual} == set()
