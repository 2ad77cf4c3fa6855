"""Every setting that a stage reads."""

from stages.hub.settings import HubSettings
from stages.kubernetes.settings import KubernetesSettings
from stages.predictor.settings import PredictorSettings
from stages.runtimes.settings import RuntimeSettings
from stages.scoring.settings import ScoringSettings
from stages.storage import StorageSettings
from stages.stress_check.settings import StressSettings


class StageSettings(
    KubernetesSettings,
    ScoringSettings,
    StressSettings,
    PredictorSettings,
    HubSettings,
    StorageSettings,
    RuntimeSettings,
):
    pass
