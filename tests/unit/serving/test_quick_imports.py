"""What a predictor's imports leave out, and that they leave the process as it was."""

import os
import subprocess
import sys

SCRIPT = """
import os, sys
from stages.predictor.quick_imports import import_libraries

import_libraries()
import stages.predictor.__main__
from stages.processes.environment import EnvironmentSettings
from statemachine.value import Value

def descendants(base):
    return [each for child in base.__subclasses__() for each in (child, *descendants(child))]

models = descendants(Value) + descendants(EnvironmentSettings)
assert models and not [each for each in models if each.model_config["use_attribute_docstrings"]]
assert not {"rich", "jinja2", "torch", "boto3"} & set(sys.modules)
assert os.environ["SSL_CERT_FILE"] == "ours.pem" and "OPENBLAS_NUM_THREADS" not in os.environ
import rich.console
"""


def test_libraries_that_come_later_find_the_certificates_and_the_modules_that_they_need():
    environment = {k: v for k, v in os.environ.items() if k != "OPENBLAS_NUM_THREADS"}
    environment["SSL_CERT_FILE"] = "ours.pem"
    subprocess.run([sys.executable, "-c", SCRIPT], env=environment, check=True)
