import shutil

import pytest

from stages.models import conversion, fit, skeleton, tokenizer
from stages.models.hub.access import Access
from tests.integration.intake.adapters import write_adapter
from tests.integration.intake.fake_hub import FakeHub


@pytest.fixture
def model(tiny_model, tmp_path):
    """A tiny Llama that the test may change."""
    return shutil.copytree(tiny_model, tmp_path / "model")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def hub():
    hub = FakeHub()
    yield hub
    hub.close()


@pytest.fixture
def anonymous(hub):
    return Access(endpoint=hub.url)


@pytest.fixture(autouse=True)
def transformers_in_process(monkeypatch):
    """This process has imported it already. The stages' own children still start theirs."""
    monkeypatch.setattr(fit, "ask_transformers", skeleton.fit_skeleton)
    monkeypatch.setattr(tokenizer, "convert", conversion.write_tokenizer)


@pytest.fixture(scope="session")
def saved_adapter(tiny_model, tmp_path_factory):
    write_adapter(folder := tmp_path_factory.mktemp("adapter"), tiny_model)
    return folder


@pytest.fixture
def adapter(saved_adapter, tmp_path):
    """A LoRA for the tiny Llama, which the test may change."""
    return shutil.copytree(saved_adapter, tmp_path / "adapter")
