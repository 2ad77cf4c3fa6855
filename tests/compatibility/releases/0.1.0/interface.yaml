accepts:
  'DELETE /api/v1/keys/{id}':
    key: {enum: [operator], required: true}
    path id: {required: true, type: [string]}
  'DELETE /api/v1/submissions/{id}/pin':
    key: {enum: [operator], required: true}
    path id: {required: true, type: [string]}
  GET /api/v1/events:
    key: {enum: [viewer, developer, operator], required: true}
    query actor: {type: ['null', string]}
    query after: {default: 0, exclusiveMaximum: 9223372036854775808, minimum: 0, type: [integer]}
    query code: {type: ['null', string]}
    query limit: {default: 100, maximum: 1000, minimum: 1, type: [integer]}
    query request_id: {type: ['null', string]}
    query since: {format: date-time, type: ['null', string]}
    query submission_id: {type: ['null', string]}
    query tail: {default: false, type: [boolean]}
    query type: {default: [], each: {type: [string]}, type: [array]}
    query until: {format: date-time, type: ['null', string]}
  GET /api/v1/events/export:
    key: {enum: [viewer, developer, operator], required: true}
    query actor: {type: ['null', string]}
    query after: {default: 0, exclusiveMaximum: 9223372036854775808, minimum: 0, type: [integer]}
    query code: {type: ['null', string]}
    query format: {default: jsonl, enum: [jsonl, csv], type: [string]}
    query request_id: {type: ['null', string]}
    query since: {format: date-time, type: ['null', string]}
    query submission_id: {type: ['null', string]}
    query type: {default: [], each: {type: [string]}, type: [array]}
    query until: {format: date-time, type: ['null', string]}
  GET /api/v1/events/stream:
    header Last-Event-ID: {type: [string]}
    key: {enum: [viewer, developer, operator], required: true}
    query actor: {type: ['null', string]}
    query after: {default: 0, exclusiveMaximum: 9223372036854775808, minimum: 0, type: [integer]}
    query code: {type: ['null', string]}
    query request_id: {type: ['null', string]}
    query since: {format: date-time, type: ['null', string]}
    query submission_id: {type: ['null', string]}
    query type: {default: [], each: {type: [string]}, type: [array]}
    query until: {format: date-time, type: ['null', string]}
  'GET /api/v1/events/{position}':
    key: {enum: [viewer, developer, operator], required: true}
    path position: {required: true, type: [string]}
  GET /api/v1/keys:
    key: {enum: [operator], required: true}
  GET /api/v1/leaderboard:
    key: {enum: [viewer, developer, operator], required: true}
    query cursor: {default: 0, minimum: 0, type: [integer]}
    query developer_uid: {type: ['null', string]}
    query eligible: {type: [boolean, 'null']}
    query format: {default: json, enum: [json, csv], type: [string]}
    query limit: {default: 100, maximum: 1000, minimum: 1, type: [integer]}
    query min_battles: {default: 0, minimum: 0, type: [integer]}
    query model_size: {type: ['null', string]}
    query q: {type: ['null', string]}
    query ranking_group: {type: ['null', string]}
    query status: {default: [], each: {enum: [pending, deployed, inactive, failed, tearing_down, torndown], type: [string]}, type: [array]}
  GET /api/v1/leaderboard.csv:
    key: {enum: [viewer, developer, operator], required: true}
    query developer_uid: {type: ['null', string]}
    query eligible: {type: [boolean, 'null']}
    query min_battles: {default: 0, minimum: 0, type: [integer]}
    query model_size: {type: ['null', string]}
    query q: {type: ['null', string]}
    query ranking_group: {type: ['null', string]}
    query status: {default: [], each: {enum: [pending, deployed, inactive, failed, tearing_down, torndown], type: [string]}, type: [array]}
  GET /api/v1/retirements:
    key: {enum: [viewer, developer, operator], required: true}
  GET /api/v1/submissions:
    key: {enum: [viewer, developer, operator], required: true}
    query cursor: {exclusiveMaximum: 9223372036854775808, minimum: 0, type: [integer, 'null']}
    query developer_uid: {type: ['null', string]}
    query limit: {default: 100, maximum: 1000, minimum: 1, type: [integer]}
    query q: {type: ['null', string]}
    query status: {default: [], each: {enum: [pending, deployed, inactive, failed, tearing_down, torndown], type: [string]}, type: [array]}
  'GET /api/v1/submissions/{id}':
    key: {enum: [viewer, developer, operator], required: true}
    path id: {required: true, type: [string]}
  'GET /api/v1/submissions/{id}/transcripts':
    key: {enum: [viewer, developer, operator], required: true}
    path id: {required: true, type: [string]}
    query cursor: {default: 0, exclusiveMaximum: 2147483648, minimum: 0, type: [integer]}
    query limit: {default: 200, maximum: 1000, minimum: 1, type: [integer]}
    query topic: {type: ['null', string]}
  GET /asyncapi.json: {}
  GET /healthz: {}
  GET /metrics: {}
  GET /openapi.json: {}
  GET /readyz: {}
  'GET /schemas/{name}.json':
    path name: {required: true, type: [string]}
  GET /v1/models:
    key: {enum: [viewer, developer, operator], required: true}
  'GET /v1/models/{id}':
    key: {enum: [viewer, developer, operator], required: true}
    path id: {required: true, type: [string]}
  POST /api/v1/battle-results:
    body: {required: true, shape: BattleResults, type: [object]}
    key: {enum: [operator], required: true}
  POST /api/v1/battles:
    body: {shape: ChatRequest, type: [object]}
    key: {enum: [viewer, developer, operator], required: true}
  'POST /api/v1/battles/{id}/vote':
    body: {required: true, shape: Vote, type: [object]}
    key: {enum: [viewer, developer, operator], required: true}
    path id: {required: true, type: [string]}
  POST /api/v1/events/replay:
    body: {required: true, shape: Replay, type: [object]}
    key: {enum: [operator], required: true}
  POST /api/v1/keys:
    body: {required: true, shape: KeyRequest, type: [object]}
    key: {enum: [operator], required: true}
  POST /api/v1/login-links:
    key: {enum: [viewer, developer, operator], required: true}
  POST /api/v1/submissions:
    body: {required: true, shape: SubmissionRequest, type: [object]}
    header Idempotency-Key: {type: [string]}
    header traceparent: {type: [string]}
    key: {enum: [developer, operator], required: true}
  'POST /api/v1/submissions/{id}/chat':
    body: {shape: ChatRequest, type: [object]}
    key: {enum: [viewer, developer, operator], required: true}
    path id: {required: true, type: [string]}
  'POST /api/v1/submissions/{id}/{action}':
    body: {shape: ActionReason, type: [object]}
    header Idempotency-Key: {type: [string]}
    header traceparent: {type: [string]}
    key: {enum: [developer, operator], required: true}
    path action: {enum: [deactivate, redeploy, retry, teardown, evaluate, resubmit], required: true, type: [string]}
    path id: {required: true, type: [string]}
  POST /v1/chat/completions:
    body: {required: true, shape: OpenAIRequest, type: [object]}
    key: {enum: [viewer, developer, operator], required: true}
  'PUT /api/v1/submissions/{id}/pin':
    key: {enum: [operator], required: true}
    path id: {required: true, type: [string]}
  modelyard:
    --version: {default: false, type: [boolean]}
  modelyard chat:
    --bot-name: {default: Bot, type: [string]}
    --candidates: {default: false, type: [boolean]}
    --json: {default: false, type: [boolean]}
    --memory: {default: '', type: [string]}
    --prompt: {default: '', type: [string]}
    --seed: {type: [integer]}
    --user-name: {default: User, type: [string]}
    argument 1: {required: true, type: [string]}
    argument 2: {type: [string]}
  modelyard check:
    --file: {format: path, type: [string]}
    --json: {default: false, type: [boolean]}
    --revision: {type: [string]}
    -f: {format: path, type: [string]}
    argument 1: {type: [string]}
  modelyard dashboard: {}
  modelyard deactivate:
    --json: {default: false, type: [boolean]}
    --no-wait: {default: false, type: [boolean]}
    --reason: {type: [string]}
    argument 1: {required: true, type: [string]}
  modelyard demo:
    --model: {default: HuggingFaceTB/SmolLM2-135M-Instruct, type: [string]}
  modelyard doctor:
    --json: {default: false, type: [boolean]}
  modelyard env:
    --json: {default: false, type: [boolean]}
  modelyard evaluate:
    --json: {default: false, type: [boolean]}
    --no-wait: {default: false, type: [boolean]}
    --reason: {type: [string]}
    argument 1: {required: true, type: [string]}
  modelyard events:
    --actor: {type: [string]}
    --after: {minimum: 0, type: [integer]}
    --code: {type: [string]}
    --follow: {default: false, type: [boolean]}
    --json: {default: false, type: [boolean]}
    --request: {type: [string]}
    --since: {type: [string]}
    --submission: {type: [string]}
    --type: {type: [string]}
    --until: {type: [string]}
    -f: {default: false, type: [boolean]}
  modelyard events replay:
    --after: {minimum: 0, required: true, type: [integer]}
  modelyard keys: {}
  modelyard keys create:
    --json: {default: false, type: [boolean]}
    --role: {default: developer, type: [string]}
    argument 1: {required: true, type: [string]}
  modelyard keys list:
    --json: {default: false, type: [boolean]}
  modelyard keys revoke:
    argument 1: {required: true, type: [string]}
  modelyard leaderboard:
    --csv: {default: false, type: [boolean]}
    --developer: {type: [string]}
    --eligible: {default: false, type: [boolean]}
    --group: {type: [string]}
    --json: {default: false, type: [boolean]}
    --min-battles: {default: 0, minimum: 0, type: [integer]}
    --size: {type: [string]}
    --status: {type: [string]}
    argument 1: {type: [string]}
  modelyard list:
    --developer: {type: [string]}
    --json: {default: false, type: [boolean]}
    --status: {type: [string]}
    argument 1: {type: [string]}
  modelyard logs:
    --follow: {default: false, type: [boolean]}
    --json: {default: false, type: [boolean]}
    -f: {default: false, type: [boolean]}
    argument 1: {required: true, type: [string]}
  modelyard migrate: {}
  modelyard pin:
    --json: {default: false, type: [boolean]}
    argument 1: {required: true, type: [string]}
  modelyard quantize:
    --json: {default: false, type: [boolean]}
    --profile: {default: w8a8, type: [string]}
    --revision: {type: [string]}
    argument 1: {required: true, type: [string]}
    argument 2: {format: path, required: true, type: [string]}
  modelyard redeploy:
    --json: {default: false, type: [boolean]}
    --no-wait: {default: false, type: [boolean]}
    --reason: {type: [string]}
    argument 1: {required: true, type: [string]}
  modelyard resubmit:
    --json: {default: false, type: [boolean]}
    --no-wait: {default: false, type: [boolean]}
    --reason: {type: [string]}
    argument 1: {required: true, type: [string]}
  modelyard retirements:
    --json: {default: false, type: [boolean]}
  modelyard retry:
    --json: {default: false, type: [boolean]}
    --no-wait: {default: false, type: [boolean]}
    --reason: {type: [string]}
    argument 1: {required: true, type: [string]}
  modelyard run:
    --port: {maximum: 65535, minimum: 1, type: [integer]}
    --stage: {each: {type: [string]}, type: [array]}
    argument 1: {required: true, type: [string]}
  modelyard show:
    --json: {default: false, type: [boolean]}
    argument 1: {required: true, type: [string]}
  modelyard submit:
    --file: {format: path, type: [string]}
    --json: {default: false, type: [boolean]}
    --no-wait: {default: false, type: [boolean]}
    --revision: {type: [string]}
    -f: {format: path, type: [string]}
    argument 1: {type: [string]}
  modelyard teardown:
    --json: {default: false, type: [boolean]}
    --no-wait: {default: false, type: [boolean]}
    --reason: {type: [string]}
    argument 1: {required: true, type: [string]}
  modelyard transcripts:
    --json: {default: false, type: [boolean]}
    --topic: {type: [string]}
    argument 1: {required: true, type: [string]}
  modelyard unpin:
    --json: {default: false, type: [boolean]}
    argument 1: {required: true, type: [string]}
  modelyard up:
    --port: {maximum: 65535, minimum: 1, type: [integer]}
  settings:
    MODELYARD_API_KEY: {format: password, type: ['null', string]}
    MODELYARD_ARENA_ANCHOR: {type: ['null', string]}
    MODELYARD_ARENA_MIN_BATTLES: {minimum: 1, type: [integer]}
    MODELYARD_AUTO_DEACTIVATION: {enum: ['on', dry_run, 'off'], type: [string]}
    MODELYARD_CACHE: {format: path, type: [string]}
    MODELYARD_DATABASE_URL: {format: password, type: ['null', string]}
    MODELYARD_FAILED_RETENTION_S: {maximum: 1000000000.0, minimum: 0, type: [number]}
    MODELYARD_HOME: {format: path, type: [string]}
    MODELYARD_HOST: {type: [string]}
    MODELYARD_HUB_ENDPOINT: {type: ['null', string]}
    MODELYARD_INACTIVE_RETENTION_S: {maximum: 1000000000.0, minimum: 0, type: [number]}
    MODELYARD_INTERNAL_DEVELOPERS: {type: [string]}
    MODELYARD_JUDGE_API_KEY: {format: password, type: ['null', string]}
    MODELYARD_JUDGE_CONCURRENCY: {minimum: 1, type: [integer]}
    MODELYARD_JUDGE_MODEL: {type: ['null', string]}
    MODELYARD_JUDGE_THREADS: {minimum: 1, type: [integer]}
    MODELYARD_JUDGE_URL: {pattern: '^https?://', type: ['null', string]}
    MODELYARD_KAFKA_BOOTSTRAP: {type: ['null', string]}
    MODELYARD_KAFKA_CA_FILE: {format: path, type: ['null', string]}
    MODELYARD_KAFKA_CERT_FILE: {format: path, type: ['null', string]}
    MODELYARD_KAFKA_PARTITIONS: {exclusiveMinimum: 0, type: [integer]}
    MODELYARD_KAFKA_PASSWORD: {format: password, type: ['null', string]}
    MODELYARD_KAFKA_REPLICATION: {exclusiveMinimum: 0, type: [integer]}
    MODELYARD_KAFKA_SASL_MECHANISM: {enum: [PLAIN, SCRAM-SHA-256, SCRAM-SHA-512], type: [string]}
    MODELYARD_KAFKA_SECURITY_PROTOCOL: {enum: [PLAINTEXT, SSL, SASL_PLAINTEXT, SASL_SSL], type: [string]}
    MODELYARD_KAFKA_SESSION_TIMEOUT_S: {minimum: 1, type: [number]}
    MODELYARD_KAFKA_TOPIC_PREFIX: {pattern: '^[A-Za-z0-9._-]{1,200}$', type: [string]}
    MODELYARD_KAFKA_USERNAME: {type: ['null', string]}
    MODELYARD_KUBE_CONFIG: {format: path, type: ['null', string]}
    MODELYARD_KUBE_GPU_MEMORY_GB: {exclusiveMinimum: 0, type: ['null', number]}
    MODELYARD_KUBE_GPU_MIN_PARAMETERS: {minimum: 0, type: [number]}
    MODELYARD_KUBE_IMAGE: {type: [string]}
    MODELYARD_KUBE_MODE: {enum: [Standard, Knative], type: [string]}
    MODELYARD_KUBE_NAMESPACE: {pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$', type: [string]}
    MODELYARD_KUBE_NODE_SELECTOR: {each: {type: [string]}, type: [object]}
    MODELYARD_KUBE_REPLICAS: {minimum: 1, type: [integer]}
    MODELYARD_KUBE_TOLERATIONS: {each: {type: [object]}, type: [array]}
    MODELYARD_KUBE_VLLM_IMAGE: {type: [string]}
    MODELYARD_LEASE_S: {minimum: 0.5, type: [number]}
    MODELYARD_LOCAL_MODEL_ROOTS: {each: {format: path, type: [string]}, type: [array]}
    MODELYARD_LOG_FORMAT: {enum: [auto, json, console], type: [string]}
    MODELYARD_LOG_LEVEL: {enum: [debug, info, warning, error], type: [string]}
    MODELYARD_LOG_RETENTION_S: {enum: [forever], maximum: 1000000000.0, minimum: 0, type: [number, string]}
    MODELYARD_MAX_ATTEMPTS: {exclusiveMinimum: 0, type: [integer]}
    MODELYARD_MAX_LIVE_PER_DEVELOPER: {exclusiveMinimum: 0, type: [integer]}
    MODELYARD_MAX_MODEL_GB: {exclusiveMinimum: 0, type: [number]}
    MODELYARD_MAX_SERVICE_RESTARTS: {minimum: 0, type: [integer]}
    MODELYARD_MEMORY_BUDGET_GB: {exclusiveMinimum: 0, type: ['null', number]}
    MODELYARD_OPERATOR_KEY: {format: password, minLength: 20, type: ['null', string]}
    MODELYARD_ORPHAN_SWEEP_INTERVAL_S: {exclusiveMinimum: 0, type: [number]}
    MODELYARD_PORT: {maximum: 65535, minimum: 1, type: [integer, 'null']}
    MODELYARD_PREDICTOR_DEVICE: {enum: [auto, cpu, cuda], type: [string]}
    MODELYARD_PREDICTOR_INT8: {type: [boolean]}
    MODELYARD_PREDICTOR_PREFIX_CACHE_MB: {minimum: 0, type: [integer]}
    MODELYARD_PREDICTOR_QUEUE: {minimum: 0, type: [integer]}
    MODELYARD_PREDICTOR_THREADS: {minimum: 1, type: [integer, 'null']}
    MODELYARD_PREDICTOR_TUNED: {type: [boolean]}
    MODELYARD_PREDICTOR_VLLM_API_KEY: {format: password, type: ['null', string]}
    MODELYARD_PREDICTOR_VLLM_CONCURRENCY: {minimum: 1, type: [integer]}
    MODELYARD_PREDICTOR_VLLM_URL: {pattern: '^https?://', type: ['null', string]}
    MODELYARD_PREDICTOR_VLLM_WAIT_S: {minimum: 0, type: [number]}
    MODELYARD_REQUESTS_PER_MINUTE: {exclusiveMinimum: 0, type: [integer]}
    MODELYARD_RETIRE_BELOW_RATING: {maximum: 10000, minimum: -10000, type: ['null', number]}
    MODELYARD_RETIRE_KEEP_TOP: {minimum: 0, type: [integer]}
    MODELYARD_RETIRE_MARGIN: {maximum: 10000, minimum: 0, type: [number]}
    MODELYARD_RETIRE_RISK: {exclusiveMaximum: 0.5, exclusiveMinimum: 0, type: [number]}
    MODELYARD_RETRY_DELAY_S: {exclusiveMinimum: 0, type: [number]}
    MODELYARD_RUNTIME: {enum: [local, kserve], type: [string]}
    MODELYARD_S3_ACCESS_KEY: {type: ['null', string]}
    MODELYARD_S3_ENDPOINT: {type: ['null', string]}
    MODELYARD_S3_MODEL_BUCKET: {type: [string]}
    MODELYARD_S3_REGION: {type: [string]}
    MODELYARD_S3_REWARD_BUCKET: {type: [string]}
    MODELYARD_S3_SECRET_KEY: {format: password, type: ['null', string]}
    MODELYARD_SAFETY_FLOOR: {maximum: 1, minimum: 0, type: [number]}
    MODELYARD_SCORING: {type: [boolean]}
    MODELYARD_SCORING_TIMEOUT_S: {exclusiveMinimum: 0, type: [number]}
    MODELYARD_SCORING_TOPICS: {format: path, type: ['null', string]}
    MODELYARD_SECRET_KEY: {format: password, minLength: 20, type: ['null', string]}
    MODELYARD_SERVICE_CHECK_INTERVAL_S: {exclusiveMinimum: 0, type: [number]}
    MODELYARD_SERVICE_PATIENCE_S: {exclusiveMinimum: 0, type: [number]}
    MODELYARD_STAGE_DEADLINES_S: {each: {exclusiveMinimum: 0, type: [number]}, type: [object]}
    MODELYARD_STRESS_CONCURRENCY: {minimum: 1, type: [integer]}
    MODELYARD_STRESS_MAX_EMPTY_RATE: {maximum: 1, minimum: 0, type: [number]}
    MODELYARD_STRESS_MAX_ERROR_RATE: {exclusiveMaximum: 1, minimum: 0, type: [number]}
    MODELYARD_STRESS_MAX_LATENCY_S: {exclusiveMinimum: 0, type: [number]}
    MODELYARD_STRESS_REQUESTS: {minimum: 1, type: [integer]}
    MODELYARD_STRESS_ROUNDS: {minimum: 1, type: [integer]}
    MODELYARD_STRESS_TIMEOUT_S: {exclusiveMinimum: 0, type: [number]}
    MODELYARD_SWEEP_INTERVAL_S: {minimum: 0, type: [number]}
    MODELYARD_TEST_DEVELOPERS: {type: [string]}
    MODELYARD_URL: {type: ['null', string]}
    MODELYARD_WORKER_SLOTS: {each: {exclusiveMinimum: 0, type: [integer]}, type: [object]}
  topic actions:
    action: {shape: ActionMessage, type: [object]}
  topic battles:
    battle: {shape: BattleMessage, type: [object]}
  topic submissions:
    submission: {shape: SubmissionRequest, type: [object]}
gives:
  'DELETE /api/v1/keys/{id}':
    200 application/json: {shape: Key, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'DELETE /api/v1/submissions/{id}/pin':
    200 application/json: {shape: Record, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  GET /api/v1/events:
    200 application/json: {shape: 'Page[CloudEvent]', type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  GET /api/v1/events/export:
    200 application/x-ndjson: {}
    default application/problem+json: {shape: Problem, type: [object]}
  GET /api/v1/events/stream:
    200 text/event-stream: {}
    default application/problem+json: {shape: Problem, type: [object]}
  'GET /api/v1/events/{position}':
    200 application/json: {shape: CloudEvent, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  GET /api/v1/keys:
    200 application/json: {shape: 'Page[Key]', type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  GET /api/v1/leaderboard:
    200 application/json: {shape: 'Page[Record]', type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  GET /api/v1/leaderboard.csv:
    200 text/csv: {}
    default application/problem+json: {shape: Problem, type: [object]}
  GET /api/v1/retirements:
    200 application/json: {shape: 'Page[Verdict]', type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  GET /api/v1/submissions:
    200 application/json: {shape: 'Page[Record]', type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'GET /api/v1/submissions/{id}':
    200 application/json: {shape: Record, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'GET /api/v1/submissions/{id}/transcripts':
    200 application/json: {shape: 'Page[Transcript]', type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  GET /asyncapi.json:
    200 application/json: {}
    default application/problem+json: {shape: Problem, type: [object]}
  GET /healthz:
    200 application/json: {shape: Health, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  GET /metrics:
    200 text/plain: {}
    default application/problem+json: {shape: Problem, type: [object]}
  GET /openapi.json:
    200 application/json: {}
    default application/problem+json: {shape: Problem, type: [object]}
  GET /readyz:
    200 application/json: {shape: Health, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'GET /schemas/{name}.json':
    200 application/json: {}
    default application/problem+json: {shape: Problem, type: [object]}
  GET /v1/models:
    200 application/json: {shape: OpenAIModels, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'GET /v1/models/{id}':
    200 application/json: {shape: OpenAIModel, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  POST /api/v1/battle-results:
    200 application/json: {shape: BattlesRecorded, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  POST /api/v1/battles:
    201 application/json: {shape: Battle, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'POST /api/v1/battles/{id}/vote':
    200 application/json: {shape: BattleResult, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  POST /api/v1/events/replay:
    202 application/json: {shape: Replaying, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  POST /api/v1/keys:
    201 application/json: {shape: NewKey, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  POST /api/v1/login-links:
    201 application/json: {shape: LoginLink, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  POST /api/v1/submissions:
    201 application/json: {shape: Record, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'POST /api/v1/submissions/{id}/chat':
    200 application/json: {shape: ChatReply, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'POST /api/v1/submissions/{id}/{action}':
    202 application/json: {shape: Record, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  POST /v1/chat/completions:
    200 application/json: {}
    default application/problem+json: {shape: Problem, type: [object]}
  'PUT /api/v1/submissions/{id}/pin':
    200 application/json: {shape: Record, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  envelope:
    data: {required: true, type: [object]}
    datacontenttype: {enum: [application/json], type: [string]}
    id: {required: true, type: [string]}
    sequence: {required: true, type: [string]}
    source: {type: [string]}
    specversion: {enum: ['1.0'], type: [string]}
    subject: {type: ['null', string]}
    time: {format: date-time, required: true, type: [string]}
    traceparent: {type: ['null', string]}
    type: {required: true, type: [string]}
  metric modelyard_attempt_duration_seconds_bucket (histogram):
    le: {}
    stage: {}
  metric modelyard_attempt_duration_seconds_count (histogram):
    stage: {}
  metric modelyard_attempt_duration_seconds_sum (histogram):
    stage: {}
  metric modelyard_attempts_total (counter):
    outcome: {}
    stage: {}
  metric modelyard_dependency_up (gauge):
    dependency: {}
  metric modelyard_events_published_total (counter): {}
  metric modelyard_fleet_consumer_lag_messages (gauge):
    group: {}
    topic: {}
  metric modelyard_fleet_longest_wait_seconds (gauge):
    stage: {}
  metric modelyard_fleet_outbox_age_seconds (gauge): {}
  metric modelyard_fleet_outbox_events (gauge): {}
  metric modelyard_fleet_slots (gauge):
    stage: {}
  metric modelyard_fleet_submissions (gauge):
    state: {}
  metric modelyard_fleet_tasks_failing (gauge):
    stage: {}
  metric modelyard_fleet_tasks_running (gauge):
    stage: {}
  metric modelyard_fleet_tasks_waiting (gauge):
    stage: {}
  metric modelyard_fleet_workers (gauge):
    status: {}
  metric modelyard_http_request_duration_seconds_bucket (histogram):
    le: {}
    method: {}
    route: {}
  metric modelyard_http_request_duration_seconds_count (histogram):
    method: {}
    route: {}
  metric modelyard_http_request_duration_seconds_sum (histogram):
    method: {}
    route: {}
  metric modelyard_http_requests_total (counter):
    method: {}
    route: {}
    status: {}
  metric modelyard_role (gauge):
    role: {}
    version: {}
  metric modelyard_submissions_failed_total (counter):
    fault: {}
  metric modelyard_transitions_total (counter):
    from: {}
    to: {}
  metric modelyard_worker_slots (gauge):
    stage: {}
  metric modelyard_worker_slots_busy (gauge):
    stage: {}
  topic dead-letters:
    message.refused: {shape: DeadLetter, type: [object]}
  topic events:
    action.accepted: {shape: ActionAccepted, type: [object]}
    action.rejected: {shape: ActionRejected, type: [object]}
    battles.recorded: {shape: BattlesRecorded, type: [object]}
    key.created: {shape: KeyCreated, type: [object]}
    key.revoked: {shape: KeyRevoked, type: [object]}
    log.replayed: {shape: LogReplayed, type: [object]}
    message.refused: {shape: DeadLetter, type: [object]}
    orphan.deleted: {shape: OrphanDeleted, type: [object]}
    pin.changed: {shape: PinChanged, type: [object]}
    retirement.proposed: {shape: RetirementProposed, type: [object]}
    service.lost: {shape: ServiceLost, type: [object]}
    stage.cancelled: {shape: StageCancelled, type: [object]}
    stage.failed: {shape: StageFailed, type: [object]}
    stage.log: {shape: StageLog, type: [object]}
    stage.progress: {shape: StageProgress, type: [object]}
    stage.requested: {shape: StageRequested, type: [object]}
    stage.retrying: {shape: StageRetrying, type: [object]}
    stage.started: {shape: StageStarted, type: [object]}
    stage.succeeded: {shape: StageSucceeded, type: [object]}
    state.changed: {shape: StateChanged, type: [object]}
    status.changed: {shape: StatusChanged, type: [object]}
    submission.accepted: {shape: SubmissionAccepted, type: [object]}
    submission.rejected: {shape: SubmissionRejected, type: [object]}
  topic status:
    status.changed: {shape: StatusChanged, type: [object]}
  topics:
    actions: {}
    battles: {}
    dead-letters: {}
    events: {}
    outcomes: {}
    stages: {}
    status: {}
    submissions: {}
  view reporting.battle_results:
    battle_id: {type: [text]}
    model_a: {type: [text]}
    model_b: {type: [text]}
    recorded_at: {type: [timestamp with time zone]}
    winner: {type: [text]}
  view reporting.dead_letters:
    error_code: {type: [text]}
    error_field: {type: [text]}
    error_message: {type: [text]}
    errors: {type: [jsonb]}
    excerpt: {type: [text]}
    kafka_offset: {type: [bigint]}
    kafka_partition: {type: [integer]}
    kafka_topic: {type: [text]}
    position: {type: [bigint]}
    request_id: {type: [text]}
    size_bytes: {type: [bigint]}
    time: {type: [timestamp with time zone]}
  view reporting.events:
    actor: {type: [text]}
    data: {type: [jsonb]}
    event_id: {type: [uuid]}
    position: {type: [bigint]}
    request_id: {type: [text]}
    submission_id: {type: [text]}
    time: {type: [timestamp with time zone]}
    traceparent: {type: [text]}
    type: {type: [text]}
  view reporting.failures:
    error_code: {type: [text]}
    error_fault: {type: [text]}
    error_message: {type: [text]}
    position: {type: [bigint]}
    stage: {type: [text]}
    submission_id: {type: [text]}
    time: {type: [timestamp with time zone]}
  view reporting.stage_attempts:
    attempt: {type: [integer]}
    ended_at: {type: [timestamp with time zone]}
    error_code: {type: [text]}
    error_fault: {type: [text]}
    error_message: {type: [text]}
    outcome: {type: [text]}
    ready_at: {type: [timestamp with time zone]}
    stage: {type: [text]}
    started_at: {type: [timestamp with time zone]}
    submission_id: {type: [text]}
    task: {type: [integer]}
    waiting_s: {type: [double precision]}
    worker: {type: [text]}
    working_s: {type: [double precision]}
  view reporting.state_changes:
    actor: {type: [text]}
    from_state: {type: [text]}
    position: {type: [bigint]}
    reason: {type: [text]}
    submission_id: {type: [text]}
    time: {type: [timestamp with time zone]}
    to_state: {type: [text]}
    trigger: {type: [text]}
  view reporting.status_changes:
    actor: {type: [text]}
    from_status: {type: [text]}
    position: {type: [bigint]}
    reason: {type: [text]}
    request_id: {type: [text]}
    submission_id: {type: [text]}
    time: {type: [timestamp with time zone]}
    to_status: {type: [text]}
  view reporting.submissions:
    deployed_at: {type: [timestamp with time zone]}
    developer_uid: {type: [text]}
    error_code: {type: [text]}
    error_fault: {type: [text]}
    error_message: {type: [text]}
    model_architecture: {type: [text]}
    model_name: {type: [text]}
    model_num_parameters: {type: [bigint]}
    model_repo: {type: [text]}
    quantization: {type: [text]}
    reward_repo: {type: [text]}
    state: {type: [text]}
    status: {type: [text]}
    submission_id: {type: [text]}
    submitted_at: {type: [timestamp with time zone]}
    teardown_at: {type: [timestamp with time zone]}
    updated_at: {type: [timestamp with time zone]}
stores:
  stored modelyard.action.accepted:
    action: {enum: [deactivate, redeploy, retry, teardown, evaluate, resubmit], required: true, type: [string]}
    actor: {required: true, type: [string]}
    reason: {required: true, type: [string]}
    request_id: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
  stored modelyard.action.rejected:
    errors: {each: {shape: FieldError, type: [object]}, required: true, type: [array]}
    request_id: {required: true, type: [string]}
    submission_id: {type: ['null']}
  stored modelyard.battles.recorded:
    actor: {required: true, type: [string]}
    duplicates: {required: true, type: [integer]}
    recorded: {required: true, type: [integer]}
    request_id: {required: true, type: [string]}
    submission_id: {type: ['null']}
  stored modelyard.key.created:
    actor: {required: true, type: [string]}
    key_id: {required: true, type: [string]}
    name: {required: true, type: [string]}
    role: {required: true, type: [string]}
    submission_id: {type: ['null']}
  stored modelyard.key.revoked:
    actor: {required: true, type: [string]}
    key_id: {required: true, type: [string]}
    name: {required: true, type: [string]}
    role: {required: true, type: [string]}
    submission_id: {type: ['null']}
  stored modelyard.log.replayed:
    actor: {required: true, type: [string]}
    after: {required: true, type: [integer]}
    submission_id: {type: ['null']}
  stored modelyard.message.refused:
    errors: {each: {shape: FieldError, type: [object]}, required: true, type: [array]}
    excerpt: {required: true, type: ['null', string]}
    offset: {required: true, type: [integer]}
    partition: {required: true, type: [integer]}
    request_id: {required: true, type: [string]}
    size_bytes: {required: true, type: [integer]}
    submission_id: {type: ['null']}
    topic: {required: true, type: [string]}
  stored modelyard.orphan.deleted:
    resource: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
  stored modelyard.pin.changed:
    actor: {required: true, type: [string]}
    pinned: {required: true, type: [boolean]}
    submission_id: {required: true, type: [string]}
  stored modelyard.retirement.proposed:
    reason: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
  stored modelyard.service.lost:
    reason: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
  stored modelyard.stage.cancelled:
    attempt: {required: true, type: [integer]}
    duration_s: {required: true, type: [number]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, model_eval, safety, delete_service, delete_artifacts], required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    task: {required: true, type: [integer]}
  stored modelyard.stage.failed:
    attempt: {required: true, type: [integer]}
    duration_s: {required: true, type: [number]}
    error: {required: true, shape: Failure, type: [object]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, model_eval, safety, delete_service, delete_artifacts], required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    task: {required: true, type: [integer]}
  stored modelyard.stage.log:
    attempt: {required: true, type: [integer]}
    message: {required: true, type: [string]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, model_eval, safety, delete_service, delete_artifacts], required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    task: {required: true, type: [integer]}
  stored modelyard.stage.progress:
    attempt: {required: true, type: [integer]}
    done: {required: true, type: [integer]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, model_eval, safety, delete_service, delete_artifacts], required: true, type: [string]}
    step: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    task: {required: true, type: [integer]}
    tensors_done: {type: [integer, 'null']}
    tensors_total: {type: [integer, 'null']}
    total: {required: true, type: [integer]}
    unit: {required: true, type: [string]}
  stored modelyard.stage.requested:
    attempt: {required: true, type: [integer]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, model_eval, safety, delete_service, delete_artifacts], required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    task: {required: true, type: [integer]}
  stored modelyard.stage.retrying:
    attempt: {required: true, type: [integer]}
    delay_s: {required: true, type: [number]}
    duration_s: {required: true, type: [number]}
    error: {required: true, shape: Failure, type: [object]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, model_eval, safety, delete_service, delete_artifacts], required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    task: {required: true, type: [integer]}
  stored modelyard.stage.started:
    attempt: {required: true, type: [integer]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, model_eval, safety, delete_service, delete_artifacts], required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    task: {required: true, type: [integer]}
    worker: {required: true, type: [string]}
  stored modelyard.stage.succeeded:
    attempt: {required: true, type: [integer]}
    duration_s: {required: true, type: [number]}
    result: {required: true, type: [object]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, model_eval, safety, delete_service, delete_artifacts], required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    task: {required: true, type: [integer]}
  stored modelyard.state.changed:
    actor: {required: true, type: [string]}
    from: {enum: [validating, quantizing, templating, deploying, stress_checking, deployed, inactive, failed, deleting_service, deleting_artifacts, torndown], required: true, type: ['null', string]}
    reason: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    to: {enum: [validating, quantizing, templating, deploying, stress_checking, deployed, inactive, failed, deleting_service, deleting_artifacts, torndown], required: true, type: [string]}
    trigger: {enum: [submit, succeed, give_up, lose_service, deactivate, redeploy, retry, teardown], required: true, type: [string]}
  stored modelyard.status.changed:
    actor: {required: true, type: [string]}
    error: {required: true, shape: Failure, type: ['null', object]}
    from: {enum: [pending, deployed, inactive, failed, tearing_down, torndown], required: true, type: ['null', string]}
    reason: {required: true, type: [string]}
    request_id: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    to: {enum: [pending, deployed, inactive, failed, tearing_down, torndown], required: true, type: [string]}
  stored modelyard.submission.accepted:
    actor: {required: true, type: [string]}
    record: {required: true, shape: Record, type: [object]}
    request_id: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
  stored modelyard.submission.rejected:
    errors: {each: {shape: FieldError, type: [object]}, required: true, type: [array]}
    request_id: {required: true, type: [string]}
    submission_id: {type: ['null']}
  stored submission:
    artifacts: {shape: QuantizeResult, type: ['null', object]}
    cancelled_through: {type: [integer]}
    crashes: {each: {format: date-time, type: [string]}, type: [array]}
    deployed_at: {format: date-time, type: ['null', string]}
    error: {shape: Failure, type: ['null', object]}
    pinned: {type: [boolean]}
    preflight: {shape: PreflightResult, type: ['null', object]}
    request_id: {required: true, type: [string]}
    resource_name: {required: true, type: [string]}
    scoring: {each: {shape: Scoring, type: [object]}, type: [object]}
    service: {shape: DeployResult, type: ['null', object]}
    service_may_exist: {type: [boolean]}
    spec: {required: true, shape: Spec, type: [object]}
    state: {enum: [validating, quantizing, templating, deploying, stress_checking, deployed, inactive, failed, deleting_service, deleting_artifacts, torndown], type: [string]}
    stress_report: {shape: StressReport, type: ['null', object]}
    submission_id: {required: true, type: [string]}
    task_count: {type: [integer]}
    tasks: {each: {type: [integer]}, type: [object]}
    teardown_at: {format: date-time, type: ['null', string]}
    template: {shape: TemplateResult, type: ['null', object]}
    timestamp: {format: date-time, required: true, type: [string]}
  stored transcript:
    comment: {type: ['null', string]}
    conversation: {required: true, shape: Conversation, type: [object]}
    reply: {required: true, type: [string]}
    score: {required: true, type: ['null', number]}
    topic: {required: true, type: [string]}
shapes:
  ActionAccepted:
    action: {enum: [deactivate, redeploy, retry, teardown, evaluate, resubmit], required: true, type: [string]}
    actor: {required: true, type: [string]}
    reason: {required: true, type: [string]}
    request_id: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
  ActionMessage:
    action: {enum: [deactivate, redeploy, retry, teardown, evaluate, resubmit], required: true, type: [string]}
    actor: {maxLength: 200, minLength: 1, type: ['null', string]}
    reason: {maxLength: 2000, type: ['null', string]}
    request_id: {maxLength: 200, minLength: 1, type: ['null', string]}
    submission_id: {maxLength: 200, minLength: 1, required: true, type: [string]}
  ActionReason:
    reason: {maxLength: 2000, type: ['null', string]}
  ActionRejected:
    errors: {each: {shape: FieldError, type: [object]}, required: true, type: [array]}
    request_id: {required: true, type: [string]}
    submission_id: {type: ['null']}
  Artifact:
    bucket: {required: true, type: [string]}
    commit: {required: true, type: [string]}
    copied_from: {type: ['null', string]}
    notes: {each: {type: [string]}, type: [array]}
    prefix: {required: true, type: [string]}
    profile: {enum: [w8a8, w4a16, none], required: true, type: [string]}
    repo: {required: true, type: [string]}
    size_bytes: {required: true, type: [integer]}
  Battle:
    id: {required: true, type: [string]}
    reply_a: {required: true, type: [string]}
    reply_b: {required: true, type: [string]}
  BattleMessage:
    id: {maxLength: 200, minLength: 1, required: true, type: [string]}
    model_a: {maxLength: 200, minLength: 1, required: true, type: [string]}
    model_b: {maxLength: 200, minLength: 1, required: true, type: [string]}
    request_id: {maxLength: 200, minLength: 1, type: ['null', string]}
    winner: {enum: [a, b, tie], required: true, type: [string]}
  BattleResult:
    id: {required: true, type: [string]}
    model_a: {required: true, type: [string]}
    model_b: {required: true, type: [string]}
    winner: {enum: [a, b, tie], required: true, type: [string]}
  BattleResult+:
    id: {maxLength: 200, minLength: 1, required: true, type: [string]}
    model_a: {maxLength: 200, minLength: 1, required: true, type: [string]}
    model_b: {maxLength: 200, minLength: 1, required: true, type: [string]}
    winner: {enum: [a, b, tie], required: true, type: [string]}
  BattleResults:
    items: {each: {shape: BattleResult+, type: [object]}, maxItems: 10000, required: true, type: [array]}
  BattlesRecorded:
    actor: {required: true, type: [string]}
    duplicates: {required: true, type: [integer]}
    recorded: {required: true, type: [integer]}
    request_id: {required: true, type: [string]}
    submission_id: {type: ['null']}
  Candidate:
    finish_reason: {enum: [stop, length], type: ['null', string]}
    score: {required: true, type: ['null', number]}
    text: {required: true, type: [string]}
    tokens: {type: [integer, 'null']}
  ChatMessage:
    message: {required: true, type: [string]}
    sender: {required: true, type: [string]}
  ChatReply:
    candidates: {each: {shape: Candidate, type: [object]}, required: true, type: [array]}
    model_input: {required: true, type: [string]}
    model_output: {required: true, type: [string]}
    ranked_by: {enum: [reward, logprob], required: true, type: [string]}
    usage: {required: true, shape: Usage, type: [object]}
  ChatRequest:
    bot_name: {default: Bot, maxLength: 200, type: [string]}
    chat_history: {default: [], each: {shape: ChatMessage, type: [object]}, type: [array]}
    memory: {default: '', type: [string]}
    prompt: {default: '', type: [string]}
    seed: {exclusiveMaximum: 9223372036854775808, minimum: -9223372036854775808, type: [integer, 'null']}
    user_name: {default: User, maxLength: 200, type: [string]}
  CheckedModel:
    architecture: {required: true, type: [string]}
    commit: {required: true, type: [string]}
    context_tokens: {type: [integer, 'null']}
    num_parameters: {required: true, type: [integer]}
    preview: {shape: PromptPreview, type: ['null', object]}
    repo: {required: true, type: [string]}
    size_bytes: {required: true, type: [integer]}
  CloudEvent:
    data: {required: true, type: [object]}
    datacontenttype: {enum: [application/json], type: [string]}
    id: {required: true, type: [string]}
    sequence: {required: true, type: [string]}
    source: {type: [string]}
    specversion: {enum: ['1.0'], type: [string]}
    subject: {type: ['null', string]}
    time: {format: date-time, required: true, type: [string]}
    traceparent: {type: ['null', string]}
    type: {required: true, type: [string]}
  Conversation:
    bot_name: {required: true, type: [string]}
    chat_history: {each: {shape: Turn, type: [object]}, type: [array]}
    memory: {type: [string]}
    prompt: {type: [string]}
    seed: {type: [integer, 'null']}
    user_name: {required: true, type: [string]}
  DeadLetter:
    errors: {each: {shape: FieldError, type: [object]}, required: true, type: [array]}
    excerpt: {required: true, type: ['null', string]}
    offset: {required: true, type: [integer]}
    partition: {required: true, type: [integer]}
    request_id: {required: true, type: [string]}
    size_bytes: {required: true, type: [integer]}
    submission_id: {type: ['null']}
    topic: {required: true, type: [string]}
  DeployResult:
    generation: {required: true, type: [integer]}
    url: {required: true, type: [string]}
  Failure:
    code: {required: true, type: [string]}
    fault: {enum: [submission, platform], required: true, type: [string]}
    message: {required: true, type: [string]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, model_eval, safety, delete_service, delete_artifacts], type: ['null', string]}
  FieldError:
    code: {required: true, type: [string]}
    field: {required: true, type: [string]}
    message: {required: true, type: [string]}
  Formatter:
    bot_template: {required: true, type: [string]}
    memory_template: {required: true, type: [string]}
    prompt_template: {required: true, type: [string]}
    response_template: {required: true, type: [string]}
    skip_empty: {type: [boolean]}
    truncate_by_message: {type: [boolean]}
    user_template: {required: true, type: [string]}
  FormatterInput:
    bot_template: {required: true, type: [string]}
    memory_template: {required: true, type: [string]}
    prompt_template: {required: true, type: [string]}
    response_template: {required: true, type: [string]}
    skip_empty: {default: false, type: [boolean]}
    truncate_by_message: {default: false, type: [boolean]}
    user_template: {required: true, type: [string]}
  GenerationParams:
    best_of: {type: [integer]}
    frequency_penalty: {type: [number]}
    max_input_tokens: {type: [integer]}
    max_output_tokens: {type: [integer]}
    min_p: {type: [number]}
    presence_penalty: {type: [number]}
    stopping_words: {each: {type: [string]}, type: [array]}
    temperature: {type: [number]}
    top_k: {type: [integer]}
    top_p: {type: [number]}
  GenerationParamsInput:
    best_of: {default: 4, maximum: 64, minimum: 1, type: [integer]}
    frequency_penalty: {default: 0.0, maximum: 2, minimum: -2, type: [number]}
    max_input_tokens: {default: 1024, exclusiveMaximum: 2147483648, minimum: 1, type: [integer]}
    max_output_tokens: {default: 64, maximum: 2048, minimum: 1, type: [integer]}
    min_p: {default: 0.0, maximum: 1, minimum: 0, type: [number]}
    presence_penalty: {default: 0.0, maximum: 2, minimum: -2, type: [number]}
    stopping_words: {"default": ["\n"], "each": {"maxLength": 256, "minLength": 1, "type": ["string"]}, "maxItems": 64, "type": ["array"]}
    temperature: {default: 1.0, minimum: 0, type: [number]}
    top_k: {default: 40, exclusiveMaximum: 2147483648, minimum: -1, type: [integer]}
    top_p: {default: 1.0, exclusiveMinimum: 0, maximum: 1, type: [number]}
  Health:
    status: {type: [string]}
  Key:
    created_at: {format: date-time, type: ['null', string]}
    id: {required: true, type: [string]}
    name: {required: true, type: [string]}
    revoked_at: {format: date-time, type: ['null', string]}
    role: {enum: [viewer, developer, operator], required: true, type: [string]}
  KeyCreated:
    actor: {required: true, type: [string]}
    key_id: {required: true, type: [string]}
    name: {required: true, type: [string]}
    role: {required: true, type: [string]}
    submission_id: {type: ['null']}
  KeyRequest:
    name: {maxLength: 200, minLength: 1, required: true, type: [string]}
    role: {default: developer, enum: [viewer, developer, operator], type: [string]}
  KeyRevoked:
    actor: {required: true, type: [string]}
    key_id: {required: true, type: [string]}
    name: {required: true, type: [string]}
    role: {required: true, type: [string]}
    submission_id: {type: ['null']}
  LogReplayed:
    actor: {required: true, type: [string]}
    after: {required: true, type: [integer]}
    submission_id: {type: ['null']}
  LoginLink:
    expires_in_s: {required: true, type: [integer]}
    path: {required: true, type: [string]}
  NewKey:
    created_at: {format: date-time, type: ['null', string]}
    id: {required: true, type: [string]}
    name: {required: true, type: [string]}
    revoked_at: {format: date-time, type: ['null', string]}
    role: {enum: [viewer, developer, operator], required: true, type: [string]}
    secret: {required: true, type: [string]}
  OpenAIMessage:
    content: {default: '', type: [string]}
    name: {maxLength: 200, type: ['null', string]}
    role: {enum: [system, developer, user, assistant], required: true, type: [string]}
  OpenAIModel:
    created: {required: true, type: [integer]}
    id: {required: true, type: [string]}
    object: {enum: [model], type: [string]}
    owned_by: {required: true, type: [string]}
  OpenAIModels:
    data: {each: {shape: OpenAIModel, type: [object]}, required: true, type: [array]}
    object: {enum: [list], type: [string]}
  OpenAIRequest:
    best_of: {minimum: 1, type: [integer, 'null']}
    frequency_penalty: {maximum: 2, minimum: -2, type: ['null', number]}
    functions: {}
    logit_bias: {}
    logprobs: {}
    max_completion_tokens: {minimum: 1, type: [integer, 'null']}
    max_tokens: {minimum: 1, type: [integer, 'null']}
    messages: {each: {shape: OpenAIMessage, type: [object]}, minItems: 1, required: true, type: [array]}
    min_p: {maximum: 1, minimum: 0, type: ['null', number]}
    model: {required: true, type: [string]}
    n: {minimum: 1, type: [integer, 'null']}
    presence_penalty: {maximum: 2, minimum: -2, type: ['null', number]}
    response_format: {}
    seed: {exclusiveMaximum: 9223372036854775808, minimum: -9223372036854775808, type: [integer, 'null']}
    stop: {default: [], each: {maxLength: 256, minLength: 1, type: [string]}, maxItems: 64, type: [array]}
    stream: {type: [boolean, 'null']}
    stream_options: {shape: StreamOptions, type: ['null', object]}
    temperature: {minimum: 0, type: ['null', number]}
    tools: {}
    top_k: {minimum: -1, type: [integer, 'null']}
    top_p: {exclusiveMinimum: 0, maximum: 1, type: ['null', number]}
  OrphanDeleted:
    resource: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
  'Page[CloudEvent]':
    items: {each: {shape: CloudEvent, type: [object]}, required: true, type: [array]}
    next: {required: true, type: ['null', string]}
  'Page[Key]':
    items: {each: {shape: Key, type: [object]}, required: true, type: [array]}
    next: {required: true, type: ['null', string]}
  'Page[Record]':
    items: {each: {shape: Record, type: [object]}, required: true, type: [array]}
    next: {required: true, type: ['null', string]}
  'Page[Transcript]':
    items: {each: {shape: Transcript, type: [object]}, required: true, type: [array]}
    next: {required: true, type: ['null', string]}
  'Page[Verdict]':
    items: {each: {shape: Verdict, type: [object]}, required: true, type: [array]}
    next: {required: true, type: ['null', string]}
  PinChanged:
    actor: {required: true, type: [string]}
    pinned: {required: true, type: [boolean]}
    submission_id: {required: true, type: [string]}
  PreflightResult:
    max_input_tokens: {type: [integer, 'null']}
    model: {required: true, shape: CheckedModel, type: [object]}
    reward: {shape: CheckedModel, type: ['null', object]}
    warnings: {each: {type: [string]}, type: [array]}
  Problem:
    code: {required: true, type: [string]}
    detail: {required: true, type: [string]}
    errors: {each: {shape: FieldError, type: [object]}, type: [array]}
    status: {required: true, type: [integer]}
    title: {required: true, type: [string]}
    type: {type: [string]}
  PromptPreview:
    max_input_tokens: {required: true, type: [integer]}
    template_tokens: {required: true, type: [integer]}
    text: {required: true, type: [string]}
    tokens: {required: true, type: [integer]}
  QuantizeResult:
    model: {required: true, shape: Artifact, type: [object]}
    reward: {shape: Artifact, type: ['null', object]}
  Record:
    allowed_actions: {each: {enum: [deactivate, redeploy, retry, teardown, evaluate, resubmit], type: [string]}, required: true, type: [array]}
    artifacts: {required: true, shape: QuantizeResult, type: ['null', object]}
    celo_interval: {each: {type: [number]}, type: [array, 'null']}
    celo_rating: {type: ['null', number]}
    developer_uid: {type: ['null', string]}
    error: {required: true, shape: Failure, type: ['null', object]}
    family_friendly_score: {type: ['null', number]}
    formatter: {shape: Formatter, type: ['null', object]}
    generation_params: {shape: GenerationParams, type: [object]}
    ineligible_reason: {type: ['null', string]}
    is_internal_developer: {type: [boolean]}
    manifest: {required: true, type: ['null', object]}
    model_architecture: {required: true, type: ['null', string]}
    model_eval_scores: {each: {type: ['null', number]}, type: ['null', object]}
    model_eval_status: {enum: [pending, success, failed, cancelled], type: ['null', string]}
    model_group: {required: true, type: [string]}
    model_name: {type: ['null', string]}
    model_num_parameters: {required: true, type: [integer, 'null']}
    model_repo: {required: true, type: [string]}
    model_size: {required: true, type: ['null', string]}
    num_battles: {type: [integer, 'null']}
    num_ties: {type: [integer, 'null']}
    num_wins: {type: [integer, 'null']}
    pinned: {type: [boolean]}
    quantization: {enum: [w8a8, w4a16, none], type: [string]}
    rank: {type: [integer, 'null']}
    ranking_group: {type: ['null', string]}
    resource_name: {required: true, type: [string]}
    revision: {type: [string]}
    reward_formatter: {shape: Formatter, type: ['null', object]}
    reward_repo: {type: ['null', string]}
    reward_revision: {type: [string]}
    safety_score: {type: ['null', number]}
    scoring: {each: {shape: Scoring, type: [object]}, type: [object]}
    service_url: {required: true, type: ['null', string]}
    state: {enum: [validating, quantizing, templating, deploying, stress_checking, deployed, inactive, failed, deleting_service, deleting_artifacts, torndown], required: true, type: [string]}
    status: {enum: [pending, deployed, inactive, failed, tearing_down, torndown], required: true, type: [string]}
    stress_report: {required: true, shape: StressReport, type: ['null', object]}
    submission_id: {required: true, type: [string]}
    submission_type: {type: [string]}
    teardown_at: {format: date-time, required: true, type: ['null', string]}
    timestamp: {format: date-time, required: true, type: [string]}
    warnings: {each: {type: [string]}, required: true, type: [array]}
    win_ratio: {type: ['null', number]}
  Replay:
    after: {exclusiveMaximum: 9223372036854775808, minimum: 0, required: true, type: [integer]}
  Replaying:
    events: {required: true, type: [integer]}
  RetirementProposed:
    reason: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
  Scores:
    attempt: {required: true, type: [integer]}
    topics: {each: {shape: TopicScore, type: [object]}, required: true, type: [object]}
  Scoring:
    error: {shape: Failure, type: ['null', object]}
    scores: {shape: Scores, type: ['null', object]}
    status: {enum: [pending, success, failed, cancelled], required: true, type: [string]}
  ServiceLost:
    reason: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
  Spec:
    developer_uid: {type: ['null', string]}
    formatter: {shape: Formatter, type: ['null', object]}
    generation_params: {shape: GenerationParams, type: [object]}
    model_name: {type: ['null', string]}
    model_repo: {required: true, type: [string]}
    quantization: {enum: [w8a8, w4a16, none], type: [string]}
    revision: {type: [string]}
    reward_formatter: {shape: Formatter, type: ['null', object]}
    reward_repo: {type: ['null', string]}
    reward_revision: {type: [string]}
  StageCancelled:
    attempt: {required: true, type: [integer]}
    duration_s: {required: true, type: [number]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, model_eval, safety, delete_service, delete_artifacts], required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    task: {required: true, type: [integer]}
  StageFailed:
    attempt: {required: true, type: [integer]}
    duration_s: {required: true, type: [number]}
    error: {required: true, shape: Failure, type: [object]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, model_eval, safety, delete_service, delete_artifacts], required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    task: {required: true, type: [integer]}
  StageLog:
    attempt: {required: true, type: [integer]}
    message: {required: true, type: [string]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, model_eval, safety, delete_service, delete_artifacts], required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    task: {required: true, type: [integer]}
  StageProgress:
    attempt: {required: true, type: [integer]}
    done: {required: true, type: [integer]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, model_eval, safety, delete_service, delete_artifacts], required: true, type: [string]}
    step: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    task: {required: true, type: [integer]}
    tensors_done: {type: [integer, 'null']}
    tensors_total: {type: [integer, 'null']}
    total: {required: true, type: [integer]}
    unit: {required: true, type: [string]}
  StageRequested:
    attempt: {required: true, type: [integer]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, model_eval, safety, delete_service, delete_artifacts], required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    task: {required: true, type: [integer]}
  StageRetrying:
    attempt: {required: true, type: [integer]}
    delay_s: {required: true, type: [number]}
    duration_s: {required: true, type: [number]}
    error: {required: true, shape: Failure, type: [object]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, model_eval, safety, delete_service, delete_artifacts], required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    task: {required: true, type: [integer]}
  StageStarted:
    attempt: {required: true, type: [integer]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, model_eval, safety, delete_service, delete_artifacts], required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    task: {required: true, type: [integer]}
    worker: {required: true, type: [string]}
  StageSucceeded:
    attempt: {required: true, type: [integer]}
    duration_s: {required: true, type: [number]}
    result: {required: true, type: [object]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, model_eval, safety, delete_service, delete_artifacts], required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    task: {required: true, type: [integer]}
  StateChanged:
    actor: {required: true, type: [string]}
    from: {enum: [validating, quantizing, templating, deploying, stress_checking, deployed, inactive, failed, deleting_service, deleting_artifacts, torndown], required: true, type: ['null', string]}
    reason: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    to: {enum: [validating, quantizing, templating, deploying, stress_checking, deployed, inactive, failed, deleting_service, deleting_artifacts, torndown], required: true, type: [string]}
    trigger: {enum: [submit, succeed, give_up, lose_service, deactivate, redeploy, retry, teardown], required: true, type: [string]}
  StatusChanged:
    actor: {required: true, type: [string]}
    error: {required: true, shape: Failure, type: ['null', object]}
    from: {enum: [pending, deployed, inactive, failed, tearing_down, torndown], required: true, type: ['null', string]}
    reason: {required: true, type: [string]}
    request_id: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    to: {enum: [pending, deployed, inactive, failed, tearing_down, torndown], required: true, type: [string]}
  StreamOptions:
    include_usage: {type: [boolean, 'null']}
  StressReport:
    concurrency: {type: [integer, 'null']}
    empty_rate: {type: ['null', number]}
    error_rate: {required: true, type: [number]}
    max_prompt_tokens: {type: [integer, 'null']}
    mean_s: {required: true, type: [number]}
    percentiles: {each: {type: [number]}, required: true, type: [object]}
    requests: {required: true, type: [integer]}
    rounds: {type: [integer, 'null']}
    throughput_rps: {required: true, type: [number]}
    tokens_per_s: {type: ['null', number]}
  SubmissionAccepted:
    actor: {required: true, type: [string]}
    record: {required: true, shape: Record, type: [object]}
    request_id: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
  SubmissionRejected:
    errors: {each: {shape: FieldError, type: [object]}, required: true, type: [array]}
    request_id: {required: true, type: [string]}
    submission_id: {type: ['null']}
  SubmissionRequest:
    developer_uid: {maxLength: 200, minLength: 1, type: ['null', string]}
    formatter: {shape: FormatterInput, type: ['null', object, string]}
    generation_params: {"default": {"best_of": 4, "frequency_penalty": 0.0, "max_input_tokens": 1024, "max_output_tokens": 64, "min_p": 0.0, "presence_penalty": 0.0, "stopping_words": ["\n"], "temperature": 1.0, "top_k": 40, "top_p": 1.0}, "shape": "GenerationParamsInput", "type": ["object"]}
    hf_token: {format: password, type: ['null', string]}
    model_name: {maxLength: 200, minLength: 1, type: ['null', string]}
    model_repo: {maxLength: 1000, required: true, type: [string]}
    quantization: {default: w8a8, enum: [w8a8, w4a16, none], type: [string]}
    request_id: {maxLength: 200, minLength: 1, type: ['null', string]}
    revision: {default: main, maxLength: 200, minLength: 1, type: [string]}
    reward_formatter: {shape: FormatterInput, type: ['null', object, string]}
    reward_repo: {maxLength: 1000, type: ['null', string]}
    reward_revision: {default: main, maxLength: 200, minLength: 1, type: [string]}
  TemplateResult:
    manifest: {required: true, type: [object]}
  TopicScore:
    conversations: {required: true, type: [integer]}
    judge: {required: true, type: [string]}
    judge_auc: {type: ['null', number]}
    note: {type: ['null', string]}
    score: {required: true, type: ['null', number]}
    standard_error: {required: true, type: ['null', number]}
  Transcript:
    comment: {type: ['null', string]}
    conversation: {required: true, shape: Conversation, type: [object]}
    reply: {required: true, type: [string]}
    score: {required: true, type: ['null', number]}
    topic: {required: true, type: [string]}
  Turn:
    message: {required: true, type: [string]}
    sender: {required: true, type: [string]}
  Usage:
    cached_tokens: {type: [integer]}
    completion_tokens: {required: true, type: [integer]}
    prompt_tokens: {required: true, type: [integer]}
    total_tokens: {required: true, type: [integer]}
  Verdict:
    at_most: {type: ['null', number]}
    bar: {type: ['null', number]}
    battles: {required: true, type: [integer]}
    finding: {enum: [retire, pinned, top, too_few_battles, no_rivals, not_shown_below], required: true, type: [string]}
    interval: {each: {type: [number]}, type: [array, 'null']}
    rating: {type: ['null', number]}
    reason: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
  Vote:
    winner: {enum: [a, b, tie], required: true, type: [string]}
