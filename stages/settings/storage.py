"""How to reach S3, and the names of the buckets."""

from typing import Self

from pydantic import SecretStr, model_validator

from stages.processes.environment import EnvironmentSettings


class StorageSettings(EnvironmentSettings):
    s3_endpoint: str | None = None
    """The S3 server's URL. For AWS, its regional endpoint."""
    s3_access_key: str | None = None
    """Without it, boto3's own search for credentials applies."""
    s3_secret_key: SecretStr | None = None
    """The secret of that key."""
    s3_region: str = "us-east-1"
    """The region of the buckets."""
    s3_model_bucket: str = "modelyard-models"
    """The bucket for models, created if it is missing. On a public cloud, choose your own name."""
    s3_reward_bucket: str = "modelyard-reward-models"
    """The bucket for reward models, which must be another. It is created if it is missing."""
    s3_keep_versions: bool = False
    """In a versioned bucket, whether teardown leaves old versions to a lifecycle rule of yours."""

    @model_validator(mode="after")
    def _buckets_differ(self) -> Self:
        """A model and its reward model have the same keys, and would overwrite each other."""
        if self.s3_model_bucket == self.s3_reward_bucket:
            raise ValueError(
                "MODELYARD_S3_REWARD_BUCKET must differ from MODELYARD_S3_MODEL_BUCKET"
            )
        return self
