import pytest
import torch

from tests.integration.serving.rig import LIVELY
from tests.tiny_models import write_model


@pytest.fixture(autouse=True)
def _one_thread():
    """Tiny models gain nothing from a second thread, and lose much on a busy machine."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(threads)


@pytest.fixture(scope="session")
def lively_model(tmp_path_factory):
    return write_model(tmp_path_factory.mktemp("models") / "lively", **LIVELY)
