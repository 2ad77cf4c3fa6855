"""Every setting that a stage reads."""

from stages.settings.hub import HubSettings
from stages.settings.kubernetes import KubernetesSettings
from stages.settings.local_runtime import RuntimeSettings
from stages.settings.predictor import PredictorSettings
from stages.settings.scoring import ScoringSettings
from stages.settings.storage import StorageSettings
from stages.settings.stress_check import StressSettings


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
