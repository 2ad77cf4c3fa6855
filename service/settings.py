"""Every setting, each read from a MODELYARD_* variable."""

import json
import os
import re
from datetime import timedelta
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    ValidationError,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)

from service.errors import SetupError
from stages.processes.environment import EnvironmentSettings, variable_of
from stages.settings import StageSettings
from statemachine.inputs.explanations import explain
from statemachine.inputs.validation import suggestion
from statemachine.lifecycle import SCORERS, Stage
from statemachine.policy import Policy


def _read_pairs(value: object) -> object:
    if not isinstance(value, str):
        return value
    if value.lstrip().startswith("{"):
        return json.loads(value)
    pairs = (pair.partition("=") for pair in value.split(",") if pair.strip())
    return {name.strip(): text.strip() for name, _, text in pairs}


def _known_stages(by_stage: dict[Stage, Any]) -> dict[Stage, Any]:
    if unknown := [stage for stage in by_stage if not stage.is_known]:
        raise ValueError(f"There is no stage {unknown[0]}. {suggestion(unknown[0], list(Stage))}")
    return by_stage


def _base_urls(text: str) -> str:
    for url in filter(None, map(str.strip, text.split(","))):
        if not re.fullmatch(r"https?://[^\s/*@?#]+(/[^\s*?#]*)?", url):
            raise ValueError("Give base URLs such as https://api.openai.com/v1, with commas.")
    return text


def _default_cache() -> Path:
    if os.geteuid() == 0:  # PostgreSQL then runs as nobody, who can't enter root's home
        return Path("/var/cache/modelyard")
    return Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache").expanduser() / "modelyard"


class KafkaSettings(EnvironmentSettings):
    kafka_bootstrap: str | None = None
    """Kafka's `host:port`, or several with commas."""
    kafka_topic_prefix: str = Field("modelyard", pattern=r"^[A-Za-z0-9._-]{1,200}$")
    """The start of every topic's and consumer group's name."""
    kafka_partitions: PositiveInt = 3
    """Partitions of each topic that Modelyard creates."""
    kafka_replication: PositiveInt | Literal["broker"] = 1
    """Replicas of each topic that Modelyard creates. `broker`, or -1, leaves it to the broker."""
    kafka_security_protocol: Literal["PLAINTEXT", "SSL", "SASL_PLAINTEXT", "SASL_SSL"] = "PLAINTEXT"
    """`PLAINTEXT`, `SSL`, `SASL_PLAINTEXT` or `SASL_SSL`."""
    kafka_sasl_mechanism: Literal[
        "PLAIN", "SCRAM-SHA-256", "SCRAM-SHA-512", "OAUTHBEARER", "AWS_MSK_IAM"
    ] = "PLAIN"
    """`PLAIN`, `SCRAM-SHA-256`, `SCRAM-SHA-512`, `OAUTHBEARER` or `AWS_MSK_IAM`."""
    kafka_username: str | None = None
    """The SASL user, or the OAuth client's id."""
    kafka_password: SecretStr | None = None
    """The SASL password, or the OAuth client's secret."""
    kafka_oauth_token_url: str | None = Field(None, pattern=r"^https?://[^/\s]")
    """For `OAUTHBEARER`: the endpoint that gives a token for the client's id and secret."""
    kafka_oauth_scope: str | None = None
    """The scope to ask that endpoint for."""
    kafka_oauth_token_file: Path | None = None
    """In place of that endpoint: a file with a token, which something else keeps fresh."""
    kafka_oauth_extensions: Annotated[dict[str, str], BeforeValidator(_read_pairs)] = Field(
        default_factory=dict
    )
    """SASL extensions to send with a token, as in `logicalCluster=lkc-1,identityPoolId=pool-2`."""
    kafka_aws_region: str | None = None
    """For `AWS_MSK_IAM`: the cluster's region. By default the one in the brokers' names."""
    kafka_ca_file: Path | None = None
    """A PEM file of authorities to trust, in place of the system's."""
    kafka_cert_file: Path | None = None
    """A PEM file with a client certificate and its key, for mutual TLS."""
    kafka_session_timeout_s: float = Field(10, ge=1)
    """How long a dead manager keeps its partitions."""

    @field_validator("kafka_replication", mode="wrap")
    @classmethod
    def _number_or_broker(cls, value: object, check: ValidatorFunctionWrapHandler) -> object:
        try:
            return check("broker" if value in (-1, "-1") else value)
        except ValidationError:
            raise ValueError("Give a number of 1 or more, or `broker`.") from None

    @field_validator("kafka_ca_file", "kafka_cert_file", "kafka_oauth_token_file")
    @classmethod
    def _must_exist(cls, path: Path | None) -> Path | None:
        if path and not path.is_file():
            raise ValueError(f"There is no file {path}.")
        return path

    @property
    def msk_region(self) -> str | None:
        named = re.search(r"\.kafka[\w-]*\.([\w-]+)\.amazonaws\.com", self.kafka_bootstrap or "")
        return self.kafka_aws_region or (named[1] if named else None)

    @model_validator(mode="after")
    def _sasl_needs_credentials(self) -> Self:
        if not self.kafka_security_protocol.startswith("SASL"):
            return self
        if self.kafka_sasl_mechanism == "AWS_MSK_IAM":
            if self.kafka_security_protocol != "SASL_SSL":
                raise ValueError("AWS_MSK_IAM needs MODELYARD_KAFKA_SECURITY_PROTOCOL=SASL_SSL.")
            if not self.msk_region:
                raise ValueError("AWS_MSK_IAM needs MODELYARD_KAFKA_AWS_REGION.")
            return self
        if self.kafka_sasl_mechanism == "OAUTHBEARER":
            if bool(self.kafka_oauth_token_url) == bool(self.kafka_oauth_token_file):
                raise ValueError(
                    "OAUTHBEARER needs either MODELYARD_KAFKA_OAUTH_TOKEN_URL or "
                    "MODELYARD_KAFKA_OAUTH_TOKEN_FILE."
                )
            if self.kafka_oauth_token_file:
                return self
        if not (self.kafka_username and self.kafka_password):
            raise ValueError("SASL needs MODELYARD_KAFKA_USERNAME and MODELYARD_KAFKA_PASSWORD.")
        return self


class ApiSettings(EnvironmentSettings):
    host: str = "127.0.0.1"
    """The address that a role listens on. `modelyard up` always uses loopback."""
    port: int | None = Field(None, ge=0, le=65535)
    """The API's port: 8400, or with 0 a free one. If set, other roles serve probes and metrics."""
    operator_key: SecretStr | None = Field(None, min_length=20)
    """An operator's API key that always works, with which to create the others."""
    metrics_key: SecretStr | None = Field(None, min_length=20)
    """The bearer token without which `/metrics` names no key, submission or endpoint."""
    metrics_anonymous: bool | None = None
    """Whether other callers get the metrics without names. By default, unless you set that key."""
    gateway_stale_s: float = Field(900, ge=0)
    """How long chat goes on without PostgreSQL, for keys that this process has seen."""
    requests_per_minute: PositiveInt = 6000
    """Requests that one key may make to one API process."""
    request_memory_mb: int = Field(64, ge=32)
    """The memory that requests in flight may hold in one API process. One key gets two thirds."""
    public_url: str | None = Field(None, pattern=r"^https?://[^\s/@?#]+[^\s?#]*$")
    """The dashboard's address, for links in Slack. By default, that at which a webhook was set."""
    hosted_urls: Annotated[str, AfterValidator(_base_urls)] = ""
    """The base URLs, with commas, under which developers may name hosted models and webhooks."""


class PipelineSettings(EnvironmentSettings):
    max_live_per_developer: PositiveInt = 20
    """Submissions of one developer that may be pending or deployed at once."""
    failed_retention_s: float = Field(24 * 3600, ge=0, le=1e9)
    """How long a failed submission keeps its artifacts before teardown."""
    inactive_retention_s: float = Field(7 * 24 * 3600, ge=0, le=1e9)
    """The same for an inactive one."""
    log_retention_s: Annotated[float, Field(ge=0, le=1e9)] | Literal["forever"] = 30 * 24 * 3600
    """How long log lines, progress, ended tasks and requests are kept (30 days), or `forever`."""
    max_service_restarts: int = Field(3, ge=0)
    """Crashes of a deployed service, within ten minutes, that are answered with a restart."""
    worker_slots: Annotated[
        dict[Stage, PositiveInt], BeforeValidator(_read_pairs), AfterValidator(_known_stages)
    ] = Field(default_factory=dict)
    """Tasks that one worker runs at once, by stage, as in `quantize=2,deploy=8`."""
    stage_deadlines_s: Annotated[
        dict[Stage, PositiveFloat], BeforeValidator(_read_pairs), AfterValidator(_known_stages)
    ] = Field(default_factory=dict)
    """The longest that one attempt may run, by stage, as in `quantize=14400`."""
    lease_s: float = Field(15, ge=0.5)
    """How long a silent worker keeps a task."""
    max_attempts: PositiveInt = 5
    """Attempts at a stage before a platform fault fails the submission. Clean-up has no limit."""
    retry_delay_s: PositiveFloat = 2
    """The wait before the second attempt. It doubles each time, up to 64 times this."""
    outage_patience_s: float = Field(21600, ge=0, le=1e9)
    """How long a stage waits out an outage of S3, the Hub, Kubernetes or the judge."""
    evaluation_concurrency: PositiveInt = 4
    """Requests that a worker's evaluations and tournaments together keep in one model's service."""
    sweep_interval_s: float = Field(3, ge=0)
    """The time between passes over what Kafka did not deliver. 0 turns the reconciler off."""
    service_check_interval_s: PositiveFloat = 3
    """The time between checks on deployed services."""
    service_patience_s: PositiveFloat = 60
    """How long a running service may miss its health checks before it counts as crashed."""
    wake_timeout_s: PositiveFloat = 300
    """How long a request waits for a sleeping model, including any wait for memory."""
    orphan_sweep_interval_s: PositiveFloat = 600
    """The time between searches for services and artifacts that should be gone."""


class ArenaSettings(EnvironmentSettings):
    arena_min_battles: int = Field(50, ge=1)
    """Battles that a model needs to be ranked, to be retired, or to count towards the bar."""
    arena_anchor: str | None = None
    """The id of the submission that is rated 1000. By default the oldest established one."""
    internal_developers: str = ""
    """Accounts that are rated but not ranked: names, or patterns like `lab-*`, with commas."""
    test_developers: str = "test,test-*,test_*,*-test,*_test"
    """The same for test accounts."""
    auto_deactivation: Literal["on", "dry_run", "off"] = "on"
    """`on`, `off`, or `dry_run` to log what would be retired and leave it deployed."""
    retire_margin: float = Field(50, ge=0, le=10_000)
    """The bar is this many points under the mean of the group's other deployed models."""
    retire_below_rating: float | None = Field(None, ge=-10_000, le=10_000)
    """A fixed bar, in place of that one."""
    retire_keep_top: int = Field(2, ge=0)
    """The best deployed models of each group, which are never retired."""
    retire_risk: float = Field(0.01, gt=0, lt=0.5)
    """The greatest chance that a deployment at the bar is ever retired."""
    votes_per_day: PositiveInt = 200
    """Votes that a key may cast in 24 hours, unless it is trusted or an operator's."""
    promotion_risk: float = Field(0.01, gt=0, lt=0.5)
    """The greatest chance that a challenger that is no better is ever promoted."""
    promotion_step_s: float = Field(600, ge=0, le=1e9)
    """The least time that a promotion stays at each step."""
    promotion_step_requests: int = Field(50, ge=0)
    """The least requests that the challenger has to answer for each step."""
    conversation_retention_s: float = Field(30 * 24 * 3600, gt=0, le=1e9)
    """How long stored conversations and the comments of feedback are kept (30 days)."""


class ProcessSettings(EnvironmentSettings):
    database_url: SecretStr | None = None
    """PostgreSQL, as `postgresql://user:password@host:port/database`."""
    secret_key: SecretStr | None = Field(None, min_length=20)
    """Random text that encrypts the stored tokens, keys and secrets. Every role needs the same."""
    cache: Path = Field(default_factory=_default_cache)
    """Where fetched servers are kept: `~/.cache/modelyard`, or `/var/cache/modelyard` for root."""
    log_format: Literal["auto", "json", "console"] = "auto"
    """`json`, `console`, or `auto` for console on a terminal."""
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    """`debug`, `info`, `warning` or `error`."""


class Settings(
    ProcessSettings, ApiSettings, KafkaSettings, PipelineSettings, ArenaSettings, StageSettings
):
    @property
    def policy(self) -> Policy:
        return Policy(
            failed_retention=timedelta(seconds=self.failed_retention_s),
            inactive_retention=timedelta(seconds=self.inactive_retention_s),
            max_restarts=self.max_service_restarts,
            turned_off=() if self.scoring else SCORERS,
            safety_floor=self.safety_floor,
            has_judge=bool(self.judge_model),
            has_safety_judge=bool(self.safety_judge),
        )

    @classmethod
    def load(cls, **overrides: Any) -> Self:
        try:
            return cls(**overrides)
        except ValidationError as error:
            lines = (
                f"{variable_of(e['loc'][0])}: {explain(e)}" if e["loc"] else explain(e)
                for e in error.errors()
            )
            raise SetupError("A setting is wrong. " + " ".join(lines)) from None

    def secrets(self) -> list[str]:
        values = vars(self).values()
        return [value.get_secret_value() for value in values if isinstance(value, SecretStr)]
