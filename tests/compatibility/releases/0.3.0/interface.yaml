accepts:
  DELETE /api/v1/conversations:
    key: {enum: [viewer, developer, operator], required: true}
    query user_id: {type: [string]}
  'DELETE /api/v1/datasets/{name}':
    key: {enum: [developer, operator], required: true}
    path name: {required: true, type: [string]}
  'DELETE /api/v1/endpoints/{name}':
    header If-Match: {type: [string]}
    key: {enum: [developer, operator], required: true}
    path name: {required: true, type: [string]}
  'DELETE /api/v1/evaluations/{id}':
    key: {enum: [developer, operator], required: true}
    path id: {required: true, type: [string]}
  'DELETE /api/v1/judge-tests/{id}':
    key: {enum: [developer, operator], required: true}
    path id: {required: true, type: [string]}
  'DELETE /api/v1/judges/{name}':
    key: {enum: [developer, operator], required: true}
    path name: {required: true, type: [string]}
  'DELETE /api/v1/keys/{id}':
    key: {enum: [developer, operator], required: true}
    path id: {required: true, type: [string]}
  'DELETE /api/v1/submissions/{id}/pin':
    key: {enum: [operator], required: true}
    path id: {required: true, type: [string]}
  'DELETE /api/v1/submissions/{id}/replicas':
    key: {enum: [operator], required: true}
    path id: {required: true, type: [string]}
  'DELETE /api/v1/tournaments/{id}':
    key: {enum: [developer, operator], required: true}
    path id: {required: true, type: [string]}
  'DELETE /api/v1/webhooks/{name}':
    key: {enum: [developer, operator], required: true}
    path name: {required: true, type: [string]}
  'DELETE /api/v1/workers/{name}/drain':
    key: {enum: [operator], required: true}
    path name: {required: true, type: [string]}
  'DELETE /v1/responses/{id}':
    key: {enum: [viewer, developer, operator], required: true}
    path id: {required: true, type: [string]}
  GET /api/v1/datasets:
    key: {enum: [viewer, developer, operator], required: true}
  'GET /api/v1/datasets/{name}':
    key: {enum: [viewer, developer, operator], required: true}
    path name: {required: true, type: [string]}
    query after: {default: 0, maximum: 100000, minimum: 0, type: [integer]}
    query limit: {default: 100000, maximum: 100000, minimum: 0, type: [integer]}
    query revision: {exclusiveMaximum: 2147483648, minimum: 1, type: [integer, 'null']}
  'GET /api/v1/datasets/{name}/cases.jsonl':
    key: {enum: [viewer, developer, operator], required: true}
    path name: {required: true, type: [string]}
    query after: {default: 0, maximum: 100000, minimum: 0, type: [integer]}
    query limit: {default: 100000, maximum: 100000, minimum: 0, type: [integer]}
    query revision: {exclusiveMaximum: 2147483648, minimum: 1, type: [integer, 'null']}
  'GET /api/v1/datasets/{name}/history':
    key: {enum: [viewer, developer, operator], required: true}
    path name: {required: true, type: [string]}
    query cursor: {exclusiveMaximum: 2147483648, minimum: 1, type: [integer, 'null']}
  GET /api/v1/dump:
    key: {enum: [developer, operator], required: true}
  GET /api/v1/endpoints:
    key: {enum: [viewer, developer, operator], required: true}
  'GET /api/v1/endpoints/{name}':
    key: {enum: [viewer, developer, operator], required: true}
    path name: {required: true, type: [string]}
  'GET /api/v1/endpoints/{name}/history':
    key: {enum: [viewer, developer, operator], required: true}
    path name: {required: true, type: [string]}
    query cursor: {exclusiveMaximum: 2147483648, minimum: 1, type: [integer, 'null']}
    query limit: {default: 100, maximum: 1000, minimum: 1, type: [integer]}
  'GET /api/v1/endpoints/{name}/promotions':
    key: {enum: [viewer, developer, operator], required: true}
    path name: {required: true, type: [string]}
  GET /api/v1/evaluations:
    key: {enum: [viewer, developer, operator], required: true}
    query cursor: {format: date-time, type: ['null', string]}
    query dataset: {maxLength: 200, minLength: 1, type: ['null', string]}
    query limit: {default: 20, maximum: 100, minimum: 1, type: [integer]}
    query submission_id: {maxLength: 200, minLength: 1, type: ['null', string]}
  'GET /api/v1/evaluations/{id}':
    key: {enum: [viewer, developer, operator], required: true}
    path id: {required: true, type: [string]}
  'GET /api/v1/evaluations/{id}/cases':
    key: {enum: [viewer, developer, operator], required: true}
    path id: {required: true, type: [string]}
    query cursor: {default: 0, maximum: 100000, minimum: 0, type: [integer]}
    query limit: {default: 20, maximum: 100, minimum: 1, type: [integer]}
    query models: {each: {maxLength: 200, minLength: 1, type: [string]}, maxItems: 8, minItems: 1, type: [array, 'null']}
    query show: {default: all, enum: [all, failed, differing], type: [string]}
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
  GET /api/v1/feedback:
    key: {enum: [developer, operator], required: true}
    query cursor: {format: date-time, type: ['null', string]}
    query endpoint: {maxLength: 200, minLength: 1, type: ['null', string]}
    query limit: {default: 100, maximum: 1000, minimum: 1, type: [integer]}
    query submission_id: {maxLength: 200, minLength: 1, type: ['null', string]}
  GET /api/v1/feedback.jsonl:
    key: {enum: [developer, operator], required: true}
    query endpoint: {maxLength: 200, minLength: 1, type: ['null', string]}
    query since: {format: date-time, type: ['null', string]}
    query submission_id: {maxLength: 200, minLength: 1, type: ['null', string]}
  GET /api/v1/gates:
    key: {enum: [viewer, developer, operator], required: true}
    query owner: {maxLength: 200, minLength: 1, type: ['null', string]}
  'GET /api/v1/judge-tests/{id}':
    key: {enum: [viewer, developer, operator], required: true}
    path id: {required: true, type: [string]}
  GET /api/v1/judges:
    key: {enum: [viewer, developer, operator], required: true}
  'GET /api/v1/judges/{name}':
    key: {enum: [viewer, developer, operator], required: true}
    path name: {required: true, type: [string]}
  GET /api/v1/keys:
    key: {enum: [developer, operator], required: true}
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
    query sort: {type: ['null', string]}
    query status: {default: [], each: {enum: [pending, deployed, inactive, failed, tearing_down, torndown], type: [string]}, type: [array]}
  GET /api/v1/leaderboard.csv:
    key: {enum: [viewer, developer, operator], required: true}
    query developer_uid: {type: ['null', string]}
    query eligible: {type: [boolean, 'null']}
    query min_battles: {default: 0, minimum: 0, type: [integer]}
    query model_size: {type: ['null', string]}
    query q: {type: ['null', string]}
    query ranking_group: {type: ['null', string]}
    query sort: {type: ['null', string]}
    query status: {default: [], each: {enum: [pending, deployed, inactive, failed, tearing_down, torndown], type: [string]}, type: [array]}
  GET /api/v1/preferences.jsonl:
    key: {enum: [developer, operator], required: true}
    query endpoint: {maxLength: 200, minLength: 1, type: ['null', string]}
    query since: {format: date-time, type: ['null', string]}
    query submission_id: {maxLength: 200, minLength: 1, type: ['null', string]}
  GET /api/v1/retirements:
    key: {enum: [viewer, developer, operator], required: true}
  GET /api/v1/submissions:
    key: {enum: [viewer, developer, operator], required: true}
    query cursor: {exclusiveMaximum: 9223372036854775808, minimum: 0, type: [integer, 'null']}
    query developer_uid: {type: ['null', string]}
    query fault: {enum: [submission, platform], type: ['null', string]}
    query health: {default: [], each: {enum: [ready, starting, asleep, down, unknown], type: [string]}, type: [array]}
    query limit: {default: 100, maximum: 1000, minimum: 1, type: [integer]}
    query name: {maxLength: 200, minLength: 1, type: ['null', string]}
    query parent_id: {maxLength: 200, minLength: 1, type: ['null', string]}
    query q: {type: ['null', string]}
    query status: {default: [], each: {enum: [pending, deployed, inactive, failed, tearing_down, torndown], type: [string]}, type: [array]}
    query sweep_id: {maxLength: 200, minLength: 1, type: ['null', string]}
    query tag: {default: [], each: {maxLength: 64, type: [string]}, maxItems: 32, type: [array]}
    query waiting: {default: [], each: {enum: [s3, hub, kubernetes, judge, hosted, memory, approval, webhook, evaluation, sibling], type: [string]}, type: [array]}
  'GET /api/v1/submissions/{id}':
    key: {enum: [viewer, developer, operator], required: true}
    path id: {required: true, type: [string]}
  'GET /api/v1/submissions/{id}/comparison':
    key: {enum: [viewer, developer, operator], required: true}
    path id: {required: true, type: [string]}
    query against: {maxLength: 200, minLength: 1, type: ['null', string]}
  'GET /api/v1/submissions/{id}/diff':
    key: {enum: [viewer, developer, operator], required: true}
    path id: {required: true, type: [string]}
    query against: {maxLength: 200, minLength: 1, type: ['null', string]}
  'GET /api/v1/submissions/{id}/transcripts':
    key: {enum: [viewer, developer, operator], required: true}
    path id: {required: true, type: [string]}
    query cursor: {default: 0, exclusiveMaximum: 2147483648, minimum: 0, type: [integer]}
    query limit: {default: 200, maximum: 1000, minimum: 1, type: [integer]}
    query topic: {type: ['null', string]}
  'GET /api/v1/sweeps/{id}':
    key: {enum: [viewer, developer, operator], required: true}
    path id: {required: true, type: [string]}
  GET /api/v1/tournaments:
    key: {enum: [viewer, developer, operator], required: true}
    query cursor: {format: date-time, type: ['null', string]}
    query limit: {default: 20, maximum: 100, minimum: 1, type: [integer]}
  'GET /api/v1/tournaments/{id}':
    key: {enum: [viewer, developer, operator], required: true}
    path id: {required: true, type: [string]}
  GET /api/v1/usage:
    key: {enum: [viewer, developer, operator], required: true}
    query by: {default: submission, enum: [submission, endpoint, key], type: [string]}
    query cursor: {default: 0, minimum: 0, type: [integer]}
    query endpoint: {maxLength: 200, minLength: 1, type: ['null', string]}
    query limit: {default: 100, maximum: 1000, minimum: 1, type: [integer]}
    query since: {format: date-time, type: ['null', string]}
    query sort: {default: requests, enum: [requests, errors, prompt_tokens, completion_tokens, total_tokens, service_seconds], type: [string]}
  GET /api/v1/webhooks:
    key: {enum: [viewer, developer, operator], required: true}
  'GET /api/v1/webhooks/{name}':
    key: {enum: [developer, operator], required: true}
    path name: {required: true, type: [string]}
  GET /api/v1/workers:
    key: {enum: [viewer, developer, operator], required: true}
  GET /asyncapi.json: {}
  GET /health: {}
  GET /healthz: {}
  GET /metrics: {}
  GET /openapi.json: {}
  GET /readyz: {}
  GET /readyz/chat: {}
  'GET /schemas/{name}.json':
    path name: {required: true, type: [string]}
  GET /v1/models:
    key: {enum: [viewer, developer, operator], required: true}
  'GET /v1/models/{id}':
    key: {enum: [viewer, developer, operator], required: true}
    path id: {required: true, type: [string]}
  'GET /v1/responses/{id}':
    key: {enum: [viewer, developer, operator], required: true}
    path id: {required: true, type: [string]}
  'PATCH /api/v1/datasets/{name}':
    body: {shape: Sharing, type: [object]}
    key: {enum: [developer, operator], required: true}
    path name: {required: true, type: [string]}
  'PATCH /api/v1/keys/{id}':
    body: {required: true, shape: KeyChange, type: [object]}
    key: {enum: [operator], required: true}
    path id: {required: true, type: [string]}
  POST /api/v1/apply:
    body: {required: true, shape: ApplyRequest, type: [object]}
    key: {enum: [developer, operator], required: true}
  POST /api/v1/battle-results:
    body: {required: true, shape: BattleResults, type: [object]}
    key: {enum: [operator], required: true}
  POST /api/v1/battles:
    body: {shape: BattleRequest, type: [object]}
    key: {enum: [viewer, developer, operator], required: true}
  'POST /api/v1/battles/{id}/vote':
    body: {required: true, shape: Vote, type: [object]}
    key: {enum: [viewer, developer, operator], required: true}
    path id: {required: true, type: [string]}
  POST /api/v1/bulk-actions:
    body: {required: true, shape: BulkAction, type: [object]}
    header Idempotency-Key: {type: [string]}
    header traceparent: {type: [string]}
    key: {enum: [developer, operator], required: true}
  POST /api/v1/dataset-uploads:
    body: {required: true, shape: DatasetRequest, type: [object]}
    key: {enum: [developer, operator], required: true}
    query format: {enum: [json, yaml, csv, text], type: ['null', string]}
  'POST /api/v1/datasets/{name}/sample':
    body: {required: true, shape: SampleRequest, type: [object]}
    header Idempotency-Key: {type: [string]}
    header If-Match: {type: [string]}
    key: {enum: [developer, operator], required: true}
    path name: {required: true, type: [string]}
  'POST /api/v1/endpoints/{name}/chat':
    body: {shape: ChatBody, type: [object]}
    key: {enum: [viewer, developer, operator], required: true}
    path name: {required: true, type: [string]}
  'POST /api/v1/endpoints/{name}/rollback':
    body: {shape: Rollback, type: [object]}
    header Idempotency-Key: {type: [string]}
    header If-Match: {type: [string]}
    key: {enum: [developer, operator], required: true}
    path name: {required: true, type: [string]}
  POST /api/v1/evaluations:
    body: {required: true, shape: EvaluationRequest, type: [object]}
    header Idempotency-Key: {type: [string]}
    key: {enum: [developer, operator], required: true}
  'POST /api/v1/evaluations/{id}/resume':
    key: {enum: [developer, operator], required: true}
    path id: {required: true, type: [string]}
  POST /api/v1/events/replay:
    body: {required: true, shape: Replay, type: [object]}
    key: {enum: [operator], required: true}
  POST /api/v1/feedback:
    body: {required: true, shape: Feedback, type: [object]}
    header Idempotency-Key: {type: [string]}
    key: {enum: [viewer, developer, operator], required: true}
  POST /api/v1/judge-tests:
    header Idempotency-Key: {type: [string]}
    key: {enum: [developer, operator], required: true}
    query judge: {maxLength: 200, minLength: 1, type: [string]}
  'POST /api/v1/judges/{name}/test':
    key: {enum: [developer, operator], required: true}
    path name: {required: true, type: [string]}
  'POST /api/v1/judges/{name}/train':
    body: {shape: TrainingQuery, type: [object]}
    header Idempotency-Key: {type: [string]}
    key: {enum: [developer, operator], required: true}
    path name: {required: true, type: [string]}
  'POST /api/v1/judges/{name}/votes':
    header Idempotency-Key: {type: [string]}
    key: {enum: [developer, operator], required: true}
    path name: {required: true, type: [string]}
  POST /api/v1/keys:
    body: {required: true, shape: KeyRequest, type: [object]}
    key: {enum: [developer, operator], required: true}
  'POST /api/v1/keys/{id}/void-votes':
    key: {enum: [operator], required: true}
    path id: {required: true, type: [string]}
  POST /api/v1/login-links:
    key: {enum: [viewer, developer, operator], required: true}
  POST /api/v1/submissions:
    body: {shape: SubmissionRequest, type: [object]}
    header Idempotency-Key: {type: [string]}
    header traceparent: {type: [string]}
    key: {enum: [developer, operator], required: true}
  'POST /api/v1/submissions/{id}/chat':
    body: {shape: ChatBody, type: [object]}
    key: {enum: [viewer, developer, operator], required: true}
    path id: {required: true, type: [string]}
  'POST /api/v1/submissions/{id}/resubmit':
    body: {shape: Resubmission, type: [object]}
    header Idempotency-Key: {type: [string]}
    header traceparent: {type: [string]}
    key: {enum: [developer, operator], required: true}
    path id: {required: true, type: [string]}
  'POST /api/v1/submissions/{id}/{action}':
    body: {shape: ActionOptions, type: [object]}
    header Idempotency-Key: {type: [string]}
    header traceparent: {type: [string]}
    key: {enum: [developer, operator], required: true}
    path action: {enum: [deactivate, redeploy, retry, teardown, evaluate, resubmit, approve, reject], required: true, type: [string]}
    path id: {required: true, type: [string]}
  POST /api/v1/sweeps:
    body: {required: true, shape: SweepRequest, type: [object]}
    header Idempotency-Key: {type: [string]}
    header traceparent: {type: [string]}
    key: {enum: [developer, operator], required: true}
  POST /api/v1/tournaments:
    body: {shape: TournamentRequest, type: [object]}
    header Idempotency-Key: {type: [string]}
    key: {enum: [developer, operator], required: true}
  'POST /api/v1/webhooks/{name}/resume':
    body: {shape: Resumption, type: [object]}
    key: {enum: [developer, operator], required: true}
    path name: {required: true, type: [string]}
  'POST /api/v1/webhooks/{name}/test':
    key: {enum: [developer, operator], required: true}
    path name: {required: true, type: [string]}
  POST /v1/chat/completions:
    body: {required: true, shape: OpenAIRequest, type: [object]}
    key: {enum: [viewer, developer, operator], required: true}
  POST /v1/completions:
    body: {required: true, shape: CompletionRequest, type: [object]}
    key: {enum: [viewer, developer, operator], required: true}
  POST /v1/responses:
    body: {required: true, shape: ResponseRequest, type: [object]}
    key: {enum: [viewer, developer, operator], required: true}
  'PUT /api/v1/datasets/{name}':
    body: {required: true, shape: DatasetRequest, type: [object]}
    header If-Match: {type: [string]}
    key: {enum: [developer, operator], required: true}
    path name: {required: true, type: [string]}
    query format: {enum: [json, yaml, csv, text], type: ['null', string]}
    query owner: {maxLength: 200, minLength: 1, type: ['null', string]}
  'PUT /api/v1/endpoints/{name}':
    body: {required: true, shape: EndpointRequest, type: [object]}
    header If-Match: {type: [string]}
    key: {enum: [developer, operator], required: true}
    path name: {required: true, type: [string]}
  PUT /api/v1/gates:
    body: {required: true, shape: GatesRequest, type: [object]}
    header Idempotency-Key: {type: [string]}
    header If-Match: {type: [string]}
    key: {enum: [developer, operator], required: true}
    query owner: {maxLength: 200, minLength: 1, type: ['null', string]}
  'PUT /api/v1/submissions/{id}/hosted-key':
    body: {required: true, shape: KeyReplacement, type: [object]}
    key: {enum: [developer, operator], required: true}
    path id: {required: true, type: [string]}
  'PUT /api/v1/submissions/{id}/pin':
    key: {enum: [operator], required: true}
    path id: {required: true, type: [string]}
  'PUT /api/v1/submissions/{id}/replicas':
    body: {required: true, shape: ReplicasInput, type: [object]}
    key: {enum: [operator], required: true}
    path id: {required: true, type: [string]}
  'PUT /api/v1/webhooks/{name}':
    body: {shape: WebhookRequest, type: [object]}
    header If-Match: {type: [string]}
    key: {enum: [developer, operator], required: true}
    path name: {required: true, type: [string]}
    query dry_run: {default: false, type: [boolean]}
  'PUT /api/v1/workers/{name}/drain':
    key: {enum: [operator], required: true}
    path name: {required: true, type: [string]}
  modelyard:
    --version: {default: false, type: [boolean]}
  modelyard apply:
    --dry-run: {default: false, type: [boolean]}
    --file: {format: path, required: true, type: [string]}
    --json: {default: false, type: [boolean]}
    --prune: {default: false, type: [boolean]}
    -f: {format: path, required: true, type: [string]}
  modelyard approve:
    --gate: {type: [string]}
    --json: {default: false, type: [boolean]}
    --reason: {type: [string]}
    argument 1: {required: true, type: [string]}
  modelyard backup:
    argument 1: {format: path, required: true, type: [string]}
  modelyard battle:
    --endpoint: {type: [string]}
    --json: {default: false, type: [boolean]}
    --models: {type: [string]}
    --no-store: {type: [boolean]}
    --store: {type: [boolean]}
    --user-id: {type: [string]}
    argument 1: {required: true, type: [string]}
  modelyard bulk:
    --developer: {type: [string]}
    --dry-run: {default: false, type: [boolean]}
    --fault: {type: [string]}
    --force: {default: false, type: [boolean]}
    --health: {type: [string]}
    --json: {default: false, type: [boolean]}
    --parent: {type: [string]}
    --reason: {type: [string]}
    --search: {type: [string]}
    --status: {type: [string]}
    --sweep: {type: [string]}
    --tag: {each: {type: [string]}, type: [array]}
    --waiting: {type: [string]}
    argument 1: {required: true, type: [string]}
    argument 2: {each: {type: [string]}, type: [array]}
  modelyard chat:
    --bot-name: {default: Bot, type: [string]}
    --candidates: {default: false, type: [boolean]}
    --json: {default: false, type: [boolean]}
    --memory: {default: '', type: [string]}
    --no-reasoning: {default: true, type: [boolean]}
    --no-store: {type: [boolean]}
    --prompt: {default: '', type: [string]}
    --reasoning: {default: true, type: [boolean]}
    --schema: {format: path, type: [string]}
    --seed: {type: [integer]}
    --store: {type: [boolean]}
    --system: {default: '', type: [string]}
    --template-kwarg: {each: {type: [string]}, type: [array]}
    --tools: {format: path, type: [string]}
    --user-id: {type: [string]}
    --user-name: {default: User, type: [string]}
    argument 1: {required: true, type: [string]}
    argument 2: {type: [string]}
  modelyard check:
    --base-repo: {type: [string]}
    --base-revision: {type: [string]}
    --file: {format: path, type: [string]}
    --json: {default: false, type: [boolean]}
    --revision: {type: [string]}
    --subfolder: {type: [string]}
    -f: {format: path, type: [string]}
    argument 1: {type: [string]}
  modelyard comments:
    --endpoint: {type: [string]}
    --json: {default: false, type: [boolean]}
    --model: {type: [string]}
  modelyard compare:
    --json: {default: false, type: [boolean]}
    argument 1: {required: true, type: [string]}
    argument 2: {type: [string]}
  modelyard dashboard: {}
  modelyard datasets: {}
  modelyard datasets delete:
    --json: {default: false, type: [boolean]}
    argument 1: {required: true, type: [string]}
  modelyard datasets get:
    --revision: {type: [integer]}
    argument 1: {required: true, type: [string]}
  modelyard datasets list:
    --json: {default: false, type: [boolean]}
    argument 1: {type: [string]}
  modelyard datasets sample:
    --count: {type: [integer]}
    --endpoint: {required: true, type: [string]}
    --json: {default: false, type: [boolean]}
    --rubric: {type: [string]}
    --since: {type: [string]}
    argument 1: {required: true, type: [string]}
  modelyard datasets set:
    --file: {format: path, type: [string]}
    --format: {type: [string]}
    --json: {default: false, type: [boolean]}
    --owner: {type: [string]}
    -f: {format: path, type: [string]}
    argument 1: {required: true, type: [string]}
    argument 2: {format: path, type: [string]}
  modelyard datasets share:
    --json: {default: false, type: [boolean]}
    --judge: {default: false, type: [boolean]}
    --revoke: {default: false, type: [boolean]}
    argument 1: {required: true, type: [string]}
    argument 2: {each: {type: [string]}, type: [array]}
  modelyard deactivate:
    --force: {default: false, type: [boolean]}
    --json: {default: false, type: [boolean]}
    --no-wait: {default: false, type: [boolean]}
    --reason: {type: [string]}
    argument 1: {required: true, type: [string]}
  modelyard demo:
    --model: {default: HuggingFaceTB/SmolLM2-135M-Instruct, type: [string]}
  modelyard diff:
    --json: {default: false, type: [boolean]}
    argument 1: {required: true, type: [string]}
    argument 2: {type: [string]}
  modelyard doctor:
    --json: {default: false, type: [boolean]}
  modelyard drain:
    --json: {default: false, type: [boolean]}
    --no-wait: {default: false, type: [boolean]}
    --undo: {default: false, type: [boolean]}
    argument 1: {required: true, type: [string]}
  modelyard dump:
    --datasets: {format: path, type: [string]}
    --json: {default: false, type: [boolean]}
  modelyard endpoints: {}
  modelyard endpoints delete:
    --json: {default: false, type: [boolean]}
    argument 1: {required: true, type: [string]}
  modelyard endpoints list:
    --json: {default: false, type: [boolean]}
  modelyard endpoints rollback:
    --json: {default: false, type: [boolean]}
    --reason: {type: [string]}
    --revision: {type: [integer]}
    argument 1: {required: true, type: [string]}
  modelyard endpoints set:
    --challengers: {type: [string]}
    --challengers-from: {each: {type: [string]}, type: [array]}
    --fallback: {each: {type: [string]}, type: [array]}
    --file: {format: path, type: [string]}
    --json: {default: false, type: [boolean]}
    --no-store: {type: [boolean]}
    --owner: {type: [string]}
    --promote: {type: [string]}
    --reason: {type: [string]}
    --route: {each: {type: [string]}, type: [array]}
    --sticky: {type: [string]}
    --store: {type: [boolean]}
    -f: {format: path, type: [string]}
    argument 1: {required: true, type: [string]}
  modelyard endpoints show:
    --json: {default: false, type: [boolean]}
    argument 1: {required: true, type: [string]}
  modelyard env:
    --json: {default: false, type: [boolean]}
  modelyard eval:
    --at-least: {type: [string]}
    --json: {default: false, type: [boolean]}
    --judge: {type: [string]}
    --max-tokens: {type: [integer]}
    --no-wait: {default: false, type: [boolean]}
    --no-worse-than: {type: [string]}
    --revision: {type: [integer]}
    argument 1: {required: true, type: [string]}
    argument 2: {each: {type: [string]}, required: true, type: [array]}
  modelyard evaluate:
    --json: {default: false, type: [boolean]}
    --no-wait: {default: false, type: [boolean]}
    --reason: {type: [string]}
    argument 1: {required: true, type: [string]}
  modelyard evaluations: {}
  modelyard evaluations cancel:
    --json: {default: false, type: [boolean]}
    argument 1: {required: true, type: [string]}
  modelyard evaluations cases:
    --json: {default: false, type: [boolean]}
    --show: {default: failed, type: [string]}
    argument 1: {required: true, type: [string]}
  modelyard evaluations list:
    --dataset: {type: [string]}
    --json: {default: false, type: [boolean]}
    --model: {type: [string]}
  modelyard evaluations resume:
    --json: {default: false, type: [boolean]}
    --no-wait: {default: false, type: [boolean]}
    argument 1: {required: true, type: [string]}
  modelyard evaluations show:
    --json: {default: false, type: [boolean]}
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
  modelyard export:
    --endpoint: {type: [string]}
    --model: {type: [string]}
    --output: {format: path, type: [string]}
    --since: {type: [string]}
    -o: {format: path, type: [string]}
    argument 1: {enum: [preferences, feedback], required: true, type: [string]}
  modelyard feedback:
    --comment: {type: [string]}
    --json: {default: false, type: [boolean]}
    argument 1: {required: true, type: [string]}
    argument 2: {required: true, type: [string]}
  modelyard forget:
    --json: {default: false, type: [boolean]}
    argument 1: {required: true, type: [string]}
  modelyard gates:
    --clear: {default: false, type: [boolean]}
    --file: {format: path, type: [string]}
    --if-revision: {minimum: 0, type: [integer]}
    --json: {default: false, type: [boolean]}
    --owner: {type: [string]}
    --reason: {type: [string]}
    -f: {format: path, type: [string]}
  modelyard judges: {}
  modelyard judges delete:
    --json: {default: false, type: [boolean]}
    argument 1: {required: true, type: [string]}
  modelyard judges list:
    --json: {default: false, type: [boolean]}
  modelyard judges test:
    --file: {format: path, required: true, type: [string]}
    --json: {default: false, type: [boolean]}
    -f: {format: path, required: true, type: [string]}
    argument 1: {required: true, type: [string]}
  modelyard judges train:
    --endpoint: {type: [string]}
    --file: {format: path, type: [string]}
    --json: {default: false, type: [boolean]}
    --no-wait: {default: false, type: [boolean]}
    --since: {type: [string]}
    -f: {format: path, type: [string]}
    argument 1: {required: true, type: [string]}
  modelyard keys: {}
  modelyard keys create:
    --endpoint: {each: {type: [string]}, type: [array]}
    --json: {default: false, type: [boolean]}
    --role: {default: developer, type: [string]}
    --tokens-per-day: {type: [integer]}
    --trusted: {default: false, type: [boolean]}
    argument 1: {required: true, type: [string]}
  modelyard keys list:
    --json: {default: false, type: [boolean]}
  modelyard keys revoke:
    argument 1: {required: true, type: [string]}
  modelyard keys trust:
    --json: {default: false, type: [boolean]}
    --undo: {default: false, type: [boolean]}
    argument 1: {required: true, type: [string]}
  modelyard keys void-votes:
    --json: {default: false, type: [boolean]}
    argument 1: {required: true, type: [string]}
  modelyard leaderboard:
    --csv: {default: false, type: [boolean]}
    --developer: {type: [string]}
    --eligible: {default: false, type: [boolean]}
    --group: {type: [string]}
    --json: {default: false, type: [boolean]}
    --min-battles: {default: 0, minimum: 0, type: [integer]}
    --size: {type: [string]}
    --sort: {type: [string]}
    --status: {type: [string]}
    argument 1: {type: [string]}
  modelyard list:
    --developer: {type: [string]}
    --fault: {type: [string]}
    --health: {type: [string]}
    --json: {default: false, type: [boolean]}
    --name: {type: [string]}
    --parent: {type: [string]}
    --search: {type: [string]}
    --status: {type: [string]}
    --sweep: {type: [string]}
    --tag: {each: {type: [string]}, type: [array]}
    --waiting: {type: [string]}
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
    --base-repo: {type: [string]}
    --base-revision: {type: [string]}
    --json: {default: false, type: [boolean]}
    --profile: {default: w8a8, type: [string]}
    --revision: {type: [string]}
    --subfolder: {type: [string]}
    argument 1: {required: true, type: [string]}
    argument 2: {format: path, required: true, type: [string]}
  modelyard redeploy:
    --json: {default: false, type: [boolean]}
    --no-wait: {default: false, type: [boolean]}
    --reason: {type: [string]}
    argument 1: {required: true, type: [string]}
  modelyard reject:
    --gate: {type: [string]}
    --json: {default: false, type: [boolean]}
    --reason: {type: [string]}
    argument 1: {required: true, type: [string]}
  modelyard replicas:
    --default: {default: false, type: [boolean]}
    --json: {default: false, type: [boolean]}
    --max: {type: [integer]}
    --min: {type: [integer]}
    argument 1: {required: true, type: [string]}
  modelyard restore:
    argument 1: {format: path, required: true, type: [string]}
  modelyard resubmit:
    --json: {default: false, type: [boolean]}
    --no-wait: {default: false, type: [boolean]}
    --reason: {type: [string]}
    --set: {each: {type: [string]}, type: [array]}
    argument 1: {required: true, type: [string]}
  modelyard retirements:
    --json: {default: false, type: [boolean]}
  modelyard retry:
    --json: {default: false, type: [boolean]}
    --no-wait: {default: false, type: [boolean]}
    --reason: {type: [string]}
    argument 1: {required: true, type: [string]}
  modelyard run:
    --port: {maximum: 65535, minimum: 0, type: [integer]}
    --stage: {each: {type: [string]}, type: [array]}
    argument 1: {required: true, type: [string]}
  modelyard set-key:
    --json: {default: false, type: [boolean]}
    --key-from: {type: [string]}
    argument 1: {required: true, type: [string]}
  modelyard show:
    --json: {default: false, type: [boolean]}
    argument 1: {required: true, type: [string]}
  modelyard submit:
    --base-repo: {type: [string]}
    --base-revision: {type: [string]}
    --blend: {each: {type: [string]}, type: [array]}
    --dedicated: {default: false, type: [boolean]}
    --file: {format: path, type: [string]}
    --hosted: {type: [string]}
    --json: {default: false, type: [boolean]}
    --key-from: {type: [string]}
    --name: {type: [string]}
    --no-wait: {default: false, type: [boolean]}
    --params-from: {type: [string]}
    --revision: {type: [string]}
    --set: {each: {type: [string]}, type: [array]}
    --subfolder: {type: [string]}
    --tag: {each: {type: [string]}, type: [array]}
    -f: {format: path, type: [string]}
    argument 1: {type: [string]}
  modelyard sweep:
    --grid: {each: {type: [string]}, type: [array]}
    --json: {default: false, type: [boolean]}
    --no-wait: {default: false, type: [boolean]}
    --reason: {type: [string]}
    --set: {each: {type: [string]}, type: [array]}
    argument 1: {required: true, type: [string]}
  modelyard teardown:
    --force: {default: false, type: [boolean]}
    --json: {default: false, type: [boolean]}
    --no-wait: {default: false, type: [boolean]}
    --reason: {type: [string]}
    argument 1: {required: true, type: [string]}
  modelyard tournaments: {}
  modelyard tournaments cancel:
    --json: {default: false, type: [boolean]}
    argument 1: {required: true, type: [string]}
  modelyard tournaments list:
    --json: {default: false, type: [boolean]}
  modelyard tournaments show:
    --json: {default: false, type: [boolean]}
    argument 1: {required: true, type: [string]}
  modelyard tournaments start:
    --file: {format: path, type: [string]}
    --json: {default: false, type: [boolean]}
    --judge: {type: [string]}
    --no-wait: {default: false, type: [boolean]}
    -f: {format: path, type: [string]}
    argument 1: {each: {type: [string]}, type: [array]}
  modelyard transcripts:
    --json: {default: false, type: [boolean]}
    --topic: {type: [string]}
    argument 1: {required: true, type: [string]}
  modelyard unpin:
    --json: {default: false, type: [boolean]}
    argument 1: {required: true, type: [string]}
  modelyard up:
    --port: {maximum: 65535, minimum: 0, type: [integer]}
  modelyard usage:
    --by: {default: submission, type: [string]}
    --endpoint: {type: [string]}
    --json: {default: false, type: [boolean]}
    --since: {default: 24h, type: [string]}
    --sort: {default: requests, type: [string]}
  modelyard vote:
    --json: {default: false, type: [boolean]}
    argument 1: {required: true, type: [string]}
    argument 2: {required: true, type: [string]}
  modelyard webhooks: {}
  modelyard webhooks delete:
    --json: {default: false, type: [boolean]}
    argument 1: {required: true, type: [string]}
  modelyard webhooks list:
    --json: {default: false, type: [boolean]}
  modelyard webhooks resume:
    --after: {type: [integer]}
    --json: {default: false, type: [boolean]}
    argument 1: {required: true, type: [string]}
  modelyard webhooks set:
    --developer: {type: [string]}
    --format: {type: [string]}
    --json: {default: false, type: [boolean]}
    --owner: {type: [string]}
    --secret: {type: [string]}
    --tag: {type: [string]}
    --type: {each: {type: [string]}, type: [array]}
    --url: {type: [string]}
    argument 1: {required: true, type: [string]}
  modelyard webhooks test:
    --json: {default: false, type: [boolean]}
    argument 1: {required: true, type: [string]}
  modelyard workers:
    --json: {default: false, type: [boolean]}
  settings:
    MODELYARD_API_KEY: {format: password, type: ['null', string]}
    MODELYARD_ARENA_ANCHOR: {type: ['null', string]}
    MODELYARD_ARENA_MIN_BATTLES: {minimum: 1, type: [integer]}
    MODELYARD_AUTO_DEACTIVATION: {enum: ['on', dry_run, 'off'], type: [string]}
    MODELYARD_CACHE: {format: path, type: [string]}
    MODELYARD_CONVERSATION_RETENTION_S: {exclusiveMinimum: 0, maximum: 1000000000.0, type: [number]}
    MODELYARD_DATABASE_URL: {format: password, type: ['null', string]}
    MODELYARD_EVALUATION_CONCURRENCY: {exclusiveMinimum: 0, type: [integer]}
    MODELYARD_FAILED_RETENTION_S: {maximum: 1000000000.0, minimum: 0, type: [number]}
    MODELYARD_GATEWAY_STALE_S: {minimum: 0, type: [number]}
    MODELYARD_GPU_MEMORY_SHARE: {exclusiveMinimum: 0, maximum: 1, type: [number]}
    MODELYARD_HOME: {format: path, type: [string]}
    MODELYARD_HOST: {type: [string]}
    MODELYARD_HOSTED_URLS: {type: [string]}
    MODELYARD_HUB_ENDPOINT: {type: ['null', string]}
    MODELYARD_INACTIVE_RETENTION_S: {maximum: 1000000000.0, minimum: 0, type: [number]}
    MODELYARD_INTERNAL_DEVELOPERS: {type: [string]}
    MODELYARD_JUDGE_AGREEMENT: {format: path, type: ['null', string]}
    MODELYARD_JUDGE_API_KEY: {format: password, type: ['null', string]}
    MODELYARD_JUDGE_CONCURRENCY: {minimum: 1, type: [integer]}
    MODELYARD_JUDGE_MODEL: {type: ['null', string]}
    MODELYARD_JUDGE_URL: {pattern: '^https?://', type: ['null', string]}
    MODELYARD_KAFKA_AWS_REGION: {type: ['null', string]}
    MODELYARD_KAFKA_BOOTSTRAP: {type: ['null', string]}
    MODELYARD_KAFKA_CA_FILE: {format: path, type: ['null', string]}
    MODELYARD_KAFKA_CERT_FILE: {format: path, type: ['null', string]}
    MODELYARD_KAFKA_OAUTH_EXTENSIONS: {each: {type: [string]}, type: [object]}
    MODELYARD_KAFKA_OAUTH_SCOPE: {type: ['null', string]}
    MODELYARD_KAFKA_OAUTH_TOKEN_FILE: {format: path, type: ['null', string]}
    MODELYARD_KAFKA_OAUTH_TOKEN_URL: {pattern: '^https?://[^/\s]', type: ['null', string]}
    MODELYARD_KAFKA_PARTITIONS: {exclusiveMinimum: 0, type: [integer]}
    MODELYARD_KAFKA_PASSWORD: {format: password, type: ['null', string]}
    MODELYARD_KAFKA_REPLICATION: {enum: [broker], exclusiveMinimum: 0, type: [integer, string]}
    MODELYARD_KAFKA_SASL_MECHANISM: {enum: [PLAIN, SCRAM-SHA-256, SCRAM-SHA-512, OAUTHBEARER, AWS_MSK_IAM], type: [string]}
    MODELYARD_KAFKA_SECURITY_PROTOCOL: {enum: [PLAINTEXT, SSL, SASL_PLAINTEXT, SASL_SSL], type: [string]}
    MODELYARD_KAFKA_SESSION_TIMEOUT_S: {minimum: 1, type: [number]}
    MODELYARD_KAFKA_TOPIC_PREFIX: {pattern: '^[A-Za-z0-9._-]{1,200}$', type: [string]}
    MODELYARD_KAFKA_USERNAME: {type: ['null', string]}
    MODELYARD_KUBE_CACHE_STORAGE_CLASS: {type: ['null', string]}
    MODELYARD_KUBE_CONFIG: {format: path, type: ['null', string]}
    MODELYARD_KUBE_GPU_CAPABILITY: {exclusiveMaximum: 20, minimum: 5, type: ['null', number]}
    MODELYARD_KUBE_GPU_CHATS: {minimum: 1, type: [integer]}
    MODELYARD_KUBE_GPU_MEMORY_GB: {exclusiveMinimum: 0, type: ['null', number]}
    MODELYARD_KUBE_GPU_MIN_PARAMETERS: {minimum: 0, type: [number]}
    MODELYARD_KUBE_IMAGE: {type: [string]}
    MODELYARD_KUBE_JOB_EXTRAS: {shape: PodExtras, type: ['null', object]}
    MODELYARD_KUBE_MODE: {enum: [Standard, Knative], type: [string]}
    MODELYARD_KUBE_NAMESPACE: {pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$', type: [string]}
    MODELYARD_KUBE_NODE_SELECTOR: {each: {type: [string]}, type: [object]}
    MODELYARD_KUBE_POD_EXTRAS: {shape: PodExtras, type: ['null', object]}
    MODELYARD_KUBE_PREDICTOR_EXTRAS: {shape: PodExtras, type: ['null', object]}
    MODELYARD_KUBE_REPLICAS: {minimum: 1, type: [integer]}
    MODELYARD_KUBE_SCALE_DOWN_S: {minimum: 0, type: [number]}
    MODELYARD_KUBE_TOLERATIONS: {each: {type: [object]}, type: [array]}
    MODELYARD_KUBE_VLLM_EXTRAS: {shape: PodExtras, type: ['null', object]}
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
    MODELYARD_METRICS_ANONYMOUS: {type: [boolean, 'null']}
    MODELYARD_METRICS_KEY: {format: password, minLength: 20, type: ['null', string]}
    MODELYARD_OPERATOR_KEY: {format: password, minLength: 20, type: ['null', string]}
    MODELYARD_ORPHAN_SWEEP_INTERVAL_S: {exclusiveMinimum: 0, type: [number]}
    MODELYARD_OUTAGE_PATIENCE_S: {maximum: 1000000000.0, minimum: 0, type: [number]}
    MODELYARD_PORT: {maximum: 65535, minimum: 0, type: [integer, 'null']}
    MODELYARD_PREDICTOR_BATCH: {maximum: 64, minimum: 1, type: [integer]}
    MODELYARD_PREDICTOR_BATCH_MB: {minimum: 0, type: [integer]}
    MODELYARD_PREDICTOR_COMPILED: {type: [boolean]}
    MODELYARD_PREDICTOR_DEVICE: {enum: [auto, cpu, cuda], type: [string]}
    MODELYARD_PREDICTOR_GPU_BATCH_MB: {minimum: 0, type: [integer]}
    MODELYARD_PREDICTOR_INT8: {type: [boolean]}
    MODELYARD_PREDICTOR_PREFIX_CACHE_MB: {minimum: 0, type: [integer]}
    MODELYARD_PREDICTOR_QUEUE: {minimum: 0, type: [integer]}
    MODELYARD_PREDICTOR_SPECULATE: {type: [boolean]}
    MODELYARD_PREDICTOR_THREADS: {minimum: 1, type: [integer, 'null']}
    MODELYARD_PREDICTOR_TUNED: {type: [boolean]}
    MODELYARD_PREDICTOR_VLLM_API_KEY: {format: password, type: ['null', string]}
    MODELYARD_PREDICTOR_VLLM_CONCURRENCY: {minimum: 1, type: [integer]}
    MODELYARD_PREDICTOR_VLLM_URL: {pattern: '^https?://', type: ['null', string]}
    MODELYARD_PREDICTOR_VLLM_WAIT_S: {minimum: 0, type: [number]}
    MODELYARD_PREFERENCE_JUDGE: {type: ['null', string]}
    MODELYARD_PROMOTION_RISK: {exclusiveMaximum: 0.5, exclusiveMinimum: 0, type: [number]}
    MODELYARD_PROMOTION_STEP_REQUESTS: {minimum: 0, type: [integer]}
    MODELYARD_PROMOTION_STEP_S: {maximum: 1000000000.0, minimum: 0, type: [number]}
    MODELYARD_PUBLIC_URL: {pattern: '^https?://[^\s/@?#]+[^\s?#]*$', type: ['null', string]}
    MODELYARD_REQUESTS_PER_MINUTE: {exclusiveMinimum: 0, type: [integer]}
    MODELYARD_REQUEST_MEMORY_MB: {minimum: 32, type: [integer]}
    MODELYARD_RETIRE_BELOW_RATING: {maximum: 10000, minimum: -10000, type: ['null', number]}
    MODELYARD_RETIRE_KEEP_TOP: {minimum: 0, type: [integer]}
    MODELYARD_RETIRE_MARGIN: {maximum: 10000, minimum: 0, type: [number]}
    MODELYARD_RETIRE_RISK: {exclusiveMaximum: 0.5, exclusiveMinimum: 0, type: [number]}
    MODELYARD_RETRY_DELAY_S: {exclusiveMinimum: 0, type: [number]}
    MODELYARD_RUNTIME: {enum: [local, kserve], type: [string]}
    MODELYARD_S3_ACCESS_KEY: {type: ['null', string]}
    MODELYARD_S3_ENDPOINT: {type: ['null', string]}
    MODELYARD_S3_KEEP_VERSIONS: {type: [boolean]}
    MODELYARD_S3_MODEL_BUCKET: {type: ['null', string]}
    MODELYARD_S3_REGION: {type: [string]}
    MODELYARD_S3_REWARD_BUCKET: {type: ['null', string]}
    MODELYARD_S3_SECRET_KEY: {format: password, type: ['null', string]}
    MODELYARD_SAFETY_FLOOR: {maximum: 1, minimum: 0, type: [number]}
    MODELYARD_SAFETY_JUDGE: {type: ['null', string]}
    MODELYARD_SCORING: {type: [boolean]}
    MODELYARD_SCORING_BUDGET_S: {exclusiveMinimum: 0, type: [number]}
    MODELYARD_SCORING_TIMEOUT_S: {exclusiveMinimum: 0, type: ['null', number]}
    MODELYARD_SCORING_TOPICS: {format: path, type: ['null', string]}
    MODELYARD_SECRET_KEY: {format: password, minLength: 20, type: ['null', string]}
    MODELYARD_SERVICE_CHECK_INTERVAL_S: {exclusiveMinimum: 0, type: [number]}
    MODELYARD_SERVICE_PATIENCE_S: {exclusiveMinimum: 0, type: [number]}
    MODELYARD_STAGE_DEADLINES_S: {each: {exclusiveMinimum: 0, type: [number]}, type: [object]}
    MODELYARD_STRESS_CONCURRENCY: {minimum: 1, type: [integer]}
    MODELYARD_STRESS_MAX_EMPTY_RATE: {maximum: 1, minimum: 0, type: [number]}
    MODELYARD_STRESS_MAX_ERROR_RATE: {exclusiveMaximum: 1, minimum: 0, type: [number]}
    MODELYARD_STRESS_MAX_LATENCY_S: {exclusiveMinimum: 0, type: ['null', number]}
    MODELYARD_STRESS_REQUESTS: {minimum: 1, type: [integer]}
    MODELYARD_STRESS_ROUNDS: {minimum: 1, type: [integer]}
    MODELYARD_STRESS_TIMEOUT_S: {exclusiveMinimum: 0, type: ['null', number]}
    MODELYARD_SWEEP_INTERVAL_S: {minimum: 0, type: [number]}
    MODELYARD_TEST_DEVELOPERS: {type: [string]}
    MODELYARD_URL: {type: ['null', string]}
    MODELYARD_VOTES_PER_DAY: {exclusiveMinimum: 0, type: [integer]}
    MODELYARD_WAKE_TIMEOUT_S: {exclusiveMinimum: 0, type: [number]}
    MODELYARD_WORKER_SLOTS: {each: {exclusiveMinimum: 0, type: [integer]}, type: [object]}
  topic actions:
    action: {shape: ActionMessage, type: [object]}
  topic battles:
    battle: {shape: BattleMessage, type: [object]}
  topic feedback:
    feedback: {shape: FeedbackMessage, type: [object]}
  topic submissions:
    submission: {shape: SubmissionRequest, type: [object]}
gives:
  DELETE /api/v1/conversations:
    200 application/json: {shape: ConversationsDeleted, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'DELETE /api/v1/datasets/{name}':
    200 application/json: {shape: Dataset, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'DELETE /api/v1/endpoints/{name}':
    200 application/json: {shape: Endpoint, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'DELETE /api/v1/evaluations/{id}':
    200 application/json: {shape: Evaluation, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'DELETE /api/v1/judge-tests/{id}':
    200 application/json: {shape: JudgeTest, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'DELETE /api/v1/judges/{name}':
    200 application/json: {shape: JudgeRecord, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'DELETE /api/v1/keys/{id}':
    200 application/json: {shape: Key, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'DELETE /api/v1/submissions/{id}/pin':
    200 application/json: {shape: Record, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'DELETE /api/v1/submissions/{id}/replicas':
    200 application/json: {shape: Record, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'DELETE /api/v1/tournaments/{id}':
    200 application/json: {shape: Tournament, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'DELETE /api/v1/webhooks/{name}':
    200 application/json: {shape: Webhook, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'DELETE /api/v1/workers/{name}/drain':
    200 application/json: {shape: Worker, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'DELETE /v1/responses/{id}':
    200 application/json: {shape: DeletedResponse, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  GET /api/v1/datasets:
    200 application/json: {shape: 'Page[Dataset]', type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'GET /api/v1/datasets/{name}':
    200 application/json: {shape: DatasetWithCases, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'GET /api/v1/datasets/{name}/cases.jsonl':
    200 application/x-ndjson: {}
    default application/problem+json: {shape: Problem, type: [object]}
  'GET /api/v1/datasets/{name}/history':
    200 application/json: {shape: 'Page[Dataset]', type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  GET /api/v1/dump:
    200 application/json: {type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  GET /api/v1/endpoints:
    200 application/json: {shape: 'Page[Endpoint]', type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'GET /api/v1/endpoints/{name}':
    200 application/json: {shape: Endpoint, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'GET /api/v1/endpoints/{name}/history':
    200 application/json: {shape: 'Page[Endpoint]', type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'GET /api/v1/endpoints/{name}/promotions':
    200 application/json: {shape: 'Page[Promotion]', type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  GET /api/v1/evaluations:
    200 application/json: {shape: 'Page[Evaluation]', type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'GET /api/v1/evaluations/{id}':
    200 application/json: {shape: Evaluation, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'GET /api/v1/evaluations/{id}/cases':
    200 application/json: {shape: 'Page[CaseResult]', type: [object]}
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
  GET /api/v1/feedback:
    200 application/json: {shape: 'Page[Comment]', type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  GET /api/v1/feedback.jsonl:
    200 application/x-ndjson: {}
    default application/problem+json: {shape: Problem, type: [object]}
  GET /api/v1/gates:
    200 application/json: {shape: GateList, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'GET /api/v1/judge-tests/{id}':
    200 application/json: {shape: JudgeTest, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  GET /api/v1/judges:
    200 application/json: {shape: 'Page[JudgeRecord]', type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'GET /api/v1/judges/{name}':
    200 application/json: {shape: JudgeRecord, type: [object]}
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
  GET /api/v1/preferences.jsonl:
    200 application/x-ndjson: {}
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
  'GET /api/v1/submissions/{id}/comparison':
    200 application/json: {shape: Lead, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'GET /api/v1/submissions/{id}/diff':
    200 application/json: {shape: 'Page[Difference]', type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'GET /api/v1/submissions/{id}/transcripts':
    200 application/json: {shape: 'Page[Transcript]', type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'GET /api/v1/sweeps/{id}':
    200 application/json: {shape: Sweep, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  GET /api/v1/tournaments:
    200 application/json: {shape: 'Page[Tournament]', type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'GET /api/v1/tournaments/{id}':
    200 application/json: {shape: Tournament, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  GET /api/v1/usage:
    200 application/json: {shape: 'Page[UsageTotals]', type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  GET /api/v1/webhooks:
    200 application/json: {shape: 'Page[Webhook]', type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'GET /api/v1/webhooks/{name}':
    200 application/json: {shape: Webhook, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  GET /api/v1/workers:
    200 application/json: {shape: 'Page[Worker]', type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  GET /asyncapi.json:
    200 application/json: {}
    default application/problem+json: {shape: Problem, type: [object]}
  GET /health:
    200 application/json: {shape: Health, type: [object]}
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
  GET /readyz/chat:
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
  'GET /v1/responses/{id}':
    200 application/json: {}
    default application/problem+json: {shape: Problem, type: [object]}
  'PATCH /api/v1/datasets/{name}':
    200 application/json: {shape: Dataset, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'PATCH /api/v1/keys/{id}':
    200 application/json: {shape: Key, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  POST /api/v1/apply:
    200 application/json: {shape: Report, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  POST /api/v1/battle-results:
    200 application/json: {shape: BattlesRecorded, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  POST /api/v1/battles:
    201 application/json: {shape: Battle, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'POST /api/v1/battles/{id}/vote':
    200 application/json: {shape: CastVote, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  POST /api/v1/bulk-actions:
    200 application/json: {shape: 'Page[BulkOutcome]', type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  POST /api/v1/dataset-uploads:
    200 application/json: {shape: FileSummary, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'POST /api/v1/datasets/{name}/sample':
    200 application/json: {shape: DatasetChange, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'POST /api/v1/endpoints/{name}/chat':
    200 application/json: {shape: AttributedReply, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'POST /api/v1/endpoints/{name}/rollback':
    200 application/json: {shape: Endpoint, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  POST /api/v1/evaluations:
    202 application/json: {shape: Evaluation, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'POST /api/v1/evaluations/{id}/resume':
    200 application/json: {shape: Evaluation, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  POST /api/v1/events/replay:
    202 application/json: {shape: Replaying, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  POST /api/v1/feedback:
    200 application/json: {shape: FeedbackReceipt, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  POST /api/v1/judge-tests:
    202 application/json: {shape: JudgeTest, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'POST /api/v1/judges/{name}/test':
    200 application/json: {shape: Agreement, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'POST /api/v1/judges/{name}/train':
    202 application/json: {shape: JudgeRecord, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'POST /api/v1/judges/{name}/votes':
    202 application/json: {shape: JudgeRecord, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  POST /api/v1/keys:
    201 application/json: {shape: NewKey, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'POST /api/v1/keys/{id}/void-votes':
    200 application/json: {shape: VotesVoided, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  POST /api/v1/login-links:
    201 application/json: {shape: LoginLink, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  POST /api/v1/submissions:
    201 application/json: {shape: Record, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'POST /api/v1/submissions/{id}/chat':
    200 application/json: {shape: AttributedReply, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'POST /api/v1/submissions/{id}/resubmit':
    202 application/json: {shape: Record, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'POST /api/v1/submissions/{id}/{action}':
    202 application/json: {shape: Record, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  POST /api/v1/sweeps:
    201 application/json: {shape: Sweep, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  POST /api/v1/tournaments:
    202 application/json: {shape: Tournament, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'POST /api/v1/webhooks/{name}/resume':
    200 application/json: {shape: Webhook, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'POST /api/v1/webhooks/{name}/test':
    200 application/json: {shape: WebhookTest, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  POST /v1/chat/completions:
    200 application/json: {}
    default application/problem+json: {shape: Problem, type: [object]}
  POST /v1/completions:
    200 application/json: {}
    default application/problem+json: {shape: Problem, type: [object]}
  POST /v1/responses:
    200 application/json: {}
    default application/problem+json: {shape: Problem, type: [object]}
  'PUT /api/v1/datasets/{name}':
    200 application/json: {shape: DatasetChange, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'PUT /api/v1/endpoints/{name}':
    200 application/json: {shape: Endpoint, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  PUT /api/v1/gates:
    200 application/json: {shape: GateList, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'PUT /api/v1/submissions/{id}/hosted-key':
    200 application/json: {shape: Record, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'PUT /api/v1/submissions/{id}/pin':
    200 application/json: {shape: Record, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'PUT /api/v1/submissions/{id}/replicas':
    200 application/json: {shape: Record, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'PUT /api/v1/webhooks/{name}':
    200 application/json: {shape: WebhookChange, type: [object]}
    default application/problem+json: {shape: Problem, type: [object]}
  'PUT /api/v1/workers/{name}/drain':
    200 application/json: {shape: Worker, type: [object]}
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
  metric modelyard_chat_duration_seconds_bucket (histogram):
    endpoint: {}
    le: {}
    submission: {}
  metric modelyard_chat_duration_seconds_count (histogram):
    endpoint: {}
    submission: {}
  metric modelyard_chat_duration_seconds_sum (histogram):
    endpoint: {}
    submission: {}
  metric modelyard_chat_requests_total (counter):
    endpoint: {}
    key: {}
    outcome: {}
    submission: {}
  metric modelyard_chat_tokens_total (counter):
    endpoint: {}
    key: {}
    kind: {}
    submission: {}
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
  metric modelyard_fleet_service_held (gauge):
    submission: {}
  metric modelyard_fleet_services (gauge):
    health: {}
  metric modelyard_fleet_slots (gauge):
    stage: {}
  metric modelyard_fleet_submissions (gauge):
    state: {}
  metric modelyard_fleet_tasks_failing (gauge):
    stage: {}
  metric modelyard_fleet_tasks_held_up (gauge):
    dependency: {}
  metric modelyard_fleet_tasks_running (gauge):
    stage: {}
  metric modelyard_fleet_tasks_waiting (gauge):
    stage: {}
  metric modelyard_fleet_webhooks_failing (gauge): {}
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
  metric modelyard_speculative_tokens_total (counter):
    outcome: {}
    submission: {}
  metric modelyard_submissions_failed_total (counter):
    fault: {}
  metric modelyard_transitions_total (counter):
    from: {}
    to: {}
  metric modelyard_wake_duration_seconds_bucket (histogram):
    le: {}
  metric modelyard_wake_duration_seconds_count (histogram): {}
  metric modelyard_wake_duration_seconds_sum (histogram): {}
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
    conversations.deleted: {shape: ConversationsDeleted, type: [object]}
    conversations.dropped: {shape: ConversationsDropped, type: [object]}
    database.restored: {shape: DatabaseRestored, type: [object]}
    dataset.changed: {shape: DatasetChanged, type: [object]}
    dependency.changed: {shape: DependencyChanged, type: [object]}
    drain.changed: {shape: DrainChanged, type: [object]}
    endpoint.changed: {shape: EndpointChanged, type: [object]}
    evaluation.changed: {shape: EvaluationChanged, type: [object]}
    feedback.recorded: {shape: FeedbackRecorded, type: [object]}
    file.applied: {shape: FileApplied, type: [object]}
    gate.decided: {shape: GateDecided, type: [object]}
    gate.holding: {shape: GateHolding, type: [object]}
    gates.changed: {shape: GatesChanged, type: [object]}
    health.changed: {shape: HealthChanged, type: [object]}
    hosted.refused: {shape: HostedRefused, type: [object]}
    judge.changed: {shape: JudgeChanged, type: [object]}
    judge_test.changed: {shape: JudgeTestChanged, type: [object]}
    key.changed: {shape: KeyChanged, type: [object]}
    key.created: {shape: KeyCreated, type: [object]}
    key.revoked: {shape: KeyRevoked, type: [object]}
    log.replayed: {shape: LogReplayed, type: [object]}
    message.refused: {shape: DeadLetter, type: [object]}
    orphan.deleted: {shape: OrphanDeleted, type: [object]}
    pin.changed: {shape: PinChanged, type: [object]}
    promotion.changed: {shape: PromotionChanged, type: [object]}
    replicas.changed: {shape: ReplicasChanged, type: [object]}
    resource.changed: {shape: ResourceChanged, type: [object]}
    retirement.proposed: {shape: RetirementProposed, type: [object]}
    secret.replaced: {shape: SecretReplaced, type: [object]}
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
    tournament.changed: {shape: TournamentChanged, type: [object]}
    votes.voided: {shape: VotesVoided, type: [object]}
    webhook.changed: {shape: WebhookChanged, type: [object]}
    webhook.failing: {shape: WebhookFailing, type: [object]}
    webhook.recovered: {shape: WebhookRecovered, type: [object]}
    webhook.skipped: {shape: WebhookSkipped, type: [object]}
    webhook.tested: {shape: WebhookTested, type: [object]}
  topic status:
    status.changed: {shape: StatusChanged, type: [object]}
  topics:
    actions: {}
    battles: {}
    dead-letters: {}
    events: {}
    feedback: {}
    outcomes: {}
    stages: {}
    status: {}
    submissions: {}
  view reporting.battle_results:
    battle_id: {type: [text]}
    both_bad: {type: [boolean]}
    endpoint: {type: [text]}
    key_id: {type: [text]}
    model_a: {type: [text]}
    model_b: {type: [text]}
    recorded_at: {type: [timestamp with time zone]}
    unrated: {type: [text]}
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
  view reporting.endpoint_revisions:
    actor: {type: [text]}
    config: {type: [jsonb]}
    endpoint: {type: [text]}
    owner: {type: [text]}
    reason: {type: [text]}
    revision: {type: [integer]}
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
  view reporting.feedback:
    endpoint: {type: [text]}
    key_id: {type: [text]}
    rating: {type: [text]}
    submission_id: {type: [text]}
    time: {type: [timestamp with time zone]}
    unrated: {type: [text]}
  view reporting.hosted_models:
    model: {type: [text]}
    submission_id: {type: [text]}
    url: {type: [text]}
  view reporting.judge_results:
    judge: {type: [text]}
    model_a: {type: [text]}
    model_b: {type: [text]}
    tournament_id: {type: [text]}
    winner: {type: [text]}
  view reporting.service_spans:
    ended_at: {type: [timestamp with time zone]}
    service_seconds: {type: [double precision]}
    started_at: {type: [timestamp with time zone]}
    submission_id: {type: [text]}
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
    applied_quantization: {type: [text]}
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
    subfolder: {type: [text]}
    submission_id: {type: [text]}
    submitted_at: {type: [timestamp with time zone]}
    teardown_at: {type: [timestamp with time zone]}
    updated_at: {type: [timestamp with time zone]}
  view reporting.usage:
    completion_tokens: {type: [bigint]}
    endpoint: {type: [text]}
    errors: {type: [bigint]}
    key_id: {type: [text]}
    passed_over: {type: [bigint]}
    prompt_tokens: {type: [bigint]}
    reply_seconds: {type: [double precision]}
    requests: {type: [bigint]}
    submission_id: {type: [text]}
    time: {type: [timestamp with time zone]}
stores:
  stored modelyard.action.accepted:
    action: {enum: [deactivate, redeploy, retry, teardown, evaluate, resubmit, approve, reject], required: true, type: [string]}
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
    conflicts: {each: {type: [string]}, type: [array]}
    duplicates: {required: true, type: [integer]}
    recorded: {required: true, type: [integer]}
    request_id: {required: true, type: [string]}
    submission_id: {type: ['null']}
  stored modelyard.conversations.deleted:
    actor: {required: true, type: [string]}
    comments: {required: true, type: [integer]}
    conversations: {required: true, type: [integer]}
    sealed: {type: ['null', string]}
    submission_id: {type: ['null']}
  stored modelyard.conversations.dropped:
    conversations: {required: true, type: [integer]}
    submission_id: {type: ['null']}
  stored modelyard.database.restored:
    lost: {each: {type: [string]}, type: [array]}
    restored_to: {required: true, type: [integer]}
    resumed_after: {required: true, type: [integer]}
    revoked_keys: {each: {type: [string]}, type: [array]}
    submission_id: {type: ['null']}
  stored modelyard.dataset.changed:
    actor: {required: true, type: [string]}
    case_count: {required: true, type: [integer]}
    change: {required: true, type: [string]}
    endpoint: {required: true, type: ['null', string]}
    name: {required: true, type: [string]}
    owner: {required: true, type: ['null', string]}
    revision: {required: true, type: [integer]}
    shared_with: {each: {type: [string]}, required: true, type: [array]}
    shared_with_judge: {required: true, type: [boolean]}
    submission_id: {type: ['null']}
  stored modelyard.dependency.changed:
    dependency: {required: true, type: [string]}
    reason: {required: true, type: [string]}
    state: {required: true, type: [string]}
    submission_id: {type: ['null']}
  stored modelyard.drain.changed:
    actor: {required: true, type: [string]}
    draining: {required: true, type: [boolean]}
    submission_id: {type: ['null']}
    worker: {required: true, type: [string]}
  stored modelyard.endpoint.changed:
    actor: {required: true, type: [string]}
    config: {required: true, shape: EndpointConfig, type: ['null', object]}
    name: {required: true, type: [string]}
    owner: {type: ['null', string]}
    reason: {required: true, type: [string]}
    revision: {required: true, type: [integer]}
    submission_id: {type: ['null']}
  stored modelyard.evaluation.changed:
    actor: {required: true, type: [string]}
    evaluation_id: {required: true, type: [string]}
    reason: {required: true, type: [string]}
    status: {required: true, type: [string]}
    submission_id: {type: ['null']}
  stored modelyard.feedback.recorded:
    actor: {required: true, type: [string]}
    endpoint: {required: true, type: ['null', string]}
    model: {required: true, type: [string]}
    rating: {required: true, type: [string]}
    submission_id: {type: ['null']}
  stored modelyard.file.applied:
    action: {required: true, type: [string]}
    actor: {required: true, type: [string]}
    detail: {required: true, type: [string]}
    file: {required: true, type: [string]}
    kind: {required: true, type: [string]}
    name: {required: true, type: [string]}
    notes: {each: {type: [string]}, required: true, type: [array]}
    submission_id: {required: true, type: ['null', string]}
  stored modelyard.gate.decided:
    actor: {required: true, type: [string]}
    gate: {required: true, type: [string]}
    reason: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    verdict: {enum: [passed, refused, checking, held], required: true, type: [string]}
  stored modelyard.gate.holding:
    actor: {required: true, type: [string]}
    gate: {required: true, type: [string]}
    reason: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    verdict: {enum: [passed, refused, checking, held], required: true, type: [string]}
  stored modelyard.gates.changed:
    actor: {required: true, type: [string]}
    gates: {each: {type: [string]}, required: true, type: [array]}
    owner: {type: ['null', string]}
    reason: {required: true, type: [string]}
    revision: {required: true, type: [integer]}
    submission_id: {type: ['null']}
  stored modelyard.health.changed:
    from: {enum: [ready, starting, asleep, down, unknown], required: true, type: ['null', string]}
    reason: {required: true, type: ['null', string]}
    restarts: {required: true, type: [integer]}
    submission_id: {required: true, type: [string]}
    to: {enum: [ready, starting, asleep, down, unknown], required: true, type: ['null', string]}
  stored modelyard.hosted.refused:
    code: {required: true, type: [string]}
    reason: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
  stored modelyard.judge.changed:
    actor: {required: true, type: [string]}
    name: {required: true, type: [string]}
    reason: {required: true, type: [string]}
    status: {required: true, type: [string]}
    submission_id: {type: ['null']}
  stored modelyard.judge_test.changed:
    actor: {required: true, type: [string]}
    reason: {required: true, type: [string]}
    status: {required: true, type: [string]}
    submission_id: {type: ['null']}
    test_id: {required: true, type: [string]}
  stored modelyard.key.changed:
    actor: {required: true, type: [string]}
    key_id: {required: true, type: [string]}
    name: {required: true, type: [string]}
    role: {required: true, type: [string]}
    submission_id: {type: ['null']}
    trusted: {required: true, type: [boolean]}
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
  stored modelyard.promotion.changed:
    against: {required: true, type: [string]}
    endpoint: {required: true, type: [string]}
    reason: {required: true, type: [string]}
    share: {required: true, type: [number]}
    state: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
  stored modelyard.replicas.changed:
    actor: {required: true, type: [string]}
    replicas: {required: true, shape: Replicas, type: ['null', object]}
    submission_id: {required: true, type: [string]}
  stored modelyard.resource.changed:
    change: {required: true, type: [string]}
    holders: {required: true, type: [integer]}
    kind: {enum: [model, reward, draft, service], required: true, type: [string]}
    name: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
  stored modelyard.retirement.proposed:
    reason: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
  stored modelyard.secret.replaced:
    actor: {required: true, type: [string]}
    field: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
  stored modelyard.service.lost:
    reason: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
  stored modelyard.stage.cancelled:
    attempt: {required: true, type: [integer]}
    duration_s: {required: true, type: [number]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, gates, model_eval, safety, delete_service, delete_artifacts], required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    task: {required: true, type: [integer]}
  stored modelyard.stage.failed:
    attempt: {required: true, type: [integer]}
    duration_s: {required: true, type: [number]}
    error: {required: true, shape: Failure, type: [object]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, gates, model_eval, safety, delete_service, delete_artifacts], required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    task: {required: true, type: [integer]}
  stored modelyard.stage.log:
    attempt: {required: true, type: [integer]}
    message: {required: true, type: [string]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, gates, model_eval, safety, delete_service, delete_artifacts], required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    task: {required: true, type: [integer]}
  stored modelyard.stage.progress:
    attempt: {required: true, type: [integer]}
    done: {required: true, type: [integer]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, gates, model_eval, safety, delete_service, delete_artifacts], required: true, type: [string]}
    step: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    task: {required: true, type: [integer]}
    tensors_done: {type: [integer, 'null']}
    tensors_total: {type: [integer, 'null']}
    total: {required: true, type: [integer]}
    unit: {required: true, type: [string]}
  stored modelyard.stage.requested:
    attempt: {required: true, type: [integer]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, gates, model_eval, safety, delete_service, delete_artifacts], required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    task: {required: true, type: [integer]}
  stored modelyard.stage.retrying:
    attempt: {required: true, type: [integer]}
    delay_s: {required: true, type: [number]}
    duration_s: {required: true, type: [number]}
    error: {required: true, shape: Failure, type: [object]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, gates, model_eval, safety, delete_service, delete_artifacts], required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    task: {required: true, type: [integer]}
  stored modelyard.stage.started:
    attempt: {required: true, type: [integer]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, gates, model_eval, safety, delete_service, delete_artifacts], required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    task: {required: true, type: [integer]}
    worker: {required: true, type: [string]}
  stored modelyard.stage.succeeded:
    attempt: {required: true, type: [integer]}
    duration_s: {required: true, type: [number]}
    result: {required: true, type: [object]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, gates, model_eval, safety, delete_service, delete_artifacts], required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    task: {required: true, type: [integer]}
  stored modelyard.state.changed:
    actor: {required: true, type: [string]}
    from: {enum: [validating, quantizing, templating, deploying, stress_checking, gating, deployed, inactive, failed, deleting_service, deleting_artifacts, torndown], required: true, type: ['null', string]}
    reason: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    to: {enum: [validating, quantizing, templating, deploying, stress_checking, gating, deployed, inactive, failed, deleting_service, deleting_artifacts, torndown], required: true, type: [string]}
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
  stored modelyard.tournament.changed:
    actor: {required: true, type: [string]}
    reason: {required: true, type: [string]}
    status: {required: true, type: [string]}
    submission_id: {type: ['null']}
    tournament_id: {required: true, type: [string]}
  stored modelyard.votes.voided:
    actor: {required: true, type: [string]}
    feedback: {required: true, type: [integer]}
    key_id: {required: true, type: [string]}
    name: {required: true, type: [string]}
    role: {required: true, type: [string]}
    submission_id: {type: ['null']}
    votes: {required: true, type: [integer]}
  stored modelyard.webhook.changed:
    actor: {required: true, type: [string]}
    change: {required: true, type: [string]}
    fields: {each: {type: [string]}, required: true, type: [array]}
    name: {required: true, type: [string]}
    owner: {required: true, type: ['null', string]}
    submission_id: {type: ['null']}
  stored modelyard.webhook.failing:
    name: {required: true, type: [string]}
    reason: {required: true, type: [string]}
    submission_id: {type: ['null']}
  stored modelyard.webhook.recovered:
    name: {required: true, type: [string]}
    submission_id: {type: ['null']}
  stored modelyard.webhook.skipped:
    name: {required: true, type: [string]}
    position: {required: true, type: [integer]}
    reason: {required: true, type: [string]}
    submission_id: {type: ['null']}
  stored modelyard.webhook.tested:
    actor: {required: true, type: [string]}
    name: {required: true, type: [string]}
    submission_id: {type: ['null']}
  stored submission:
    artifacts: {shape: QuantizeResult, type: ['null', object]}
    background: {each: {shape: BackgroundRun, type: [object]}, type: [object]}
    cancelled_through: {type: [integer]}
    crashes: {each: {format: date-time, type: [string]}, type: [array]}
    damaged_artifacts: {shape: QuantizeResult, type: ['null', object]}
    delete_artifacts: {shape: DeleteResult, type: ['null', object]}
    delete_service: {shape: DeleteResult, type: ['null', object]}
    deployed_at: {format: date-time, type: ['null', string]}
    error: {shape: Failure, type: ['null', object]}
    former_service: {shape: DeployResult, type: ['null', object]}
    gates: {shape: GateAnswers, type: ['null', object]}
    gates_revision: {type: [integer]}
    health: {shape: Health+, type: ['null', object]}
    held: {shape: Waiting, type: ['null', object]}
    lost_generation: {type: [integer, 'null']}
    member_id: {type: ['null', string]}
    members: {each: {shape: Member, type: [object]}, type: [array]}
    parent_id: {type: ['null', string]}
    pinned: {type: [boolean]}
    preflight: {shape: PreflightResult, type: ['null', object]}
    replicas: {shape: Replicas, type: ['null', object]}
    request_id: {required: true, type: [string]}
    resource_name: {required: true, type: [string]}
    runtime_restarts: {type: [integer]}
    scored_at_gates: {type: [boolean]}
    service: {shape: DeployResult, type: ['null', object]}
    service_may_exist: {type: [boolean]}
    spec: {required: true, shape: Spec, type: [object]}
    state: {enum: [validating, quantizing, templating, deploying, stress_checking, gating, deployed, inactive, failed, deleting_service, deleting_artifacts, torndown], type: [string]}
    stress_report: {shape: StressReport, type: ['null', object]}
    submission_id: {required: true, type: [string]}
    sweep_id: {type: ['null', string]}
    task_count: {type: [integer]}
    tasks: {each: {type: [integer]}, type: [object]}
    teardown_at: {format: date-time, type: ['null', string]}
    template: {shape: TemplateResult, type: ['null', object]}
    timestamp: {format: date-time, required: true, type: [string]}
    verdicts: {each: {shape: GateVerdict, type: [object]}, type: [object]}
  stored transcript:
    comment: {type: ['null', string]}
    conversation: {required: true, shape: RolePlay, type: [object]}
    reply: {required: true, type: [string]}
    score: {required: true, type: ['null', number]}
    topic: {required: true, type: [string]}
shapes:
  ActionAccepted:
    action: {enum: [deactivate, redeploy, retry, teardown, evaluate, resubmit, approve, reject], required: true, type: [string]}
    actor: {required: true, type: [string]}
    reason: {required: true, type: [string]}
    request_id: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
  ActionMessage:
    action: {enum: [deactivate, redeploy, retry, teardown, evaluate, resubmit, approve, reject], required: true, type: [string]}
    actor: {maxLength: 200, minLength: 1, type: ['null', string]}
    force: {default: false, type: [boolean]}
    gate: {maxLength: 200, minLength: 1, type: ['null', string]}
    reason: {maxLength: 2000, type: ['null', string]}
    request_id: {maxLength: 200, minLength: 1, type: ['null', string]}
    set: {type: ['null', object]}
    submission_id: {maxLength: 200, minLength: 1, required: true, type: [string]}
  ActionOptions:
    force: {default: false, type: [boolean]}
    gate: {maxLength: 200, minLength: 1, type: ['null', string]}
    reason: {maxLength: 2000, type: ['null', string]}
  ActionRejected:
    errors: {each: {shape: FieldError, type: [object]}, required: true, type: [array]}
    request_id: {required: true, type: [string]}
    submission_id: {type: ['null']}
  Agreement:
    agreement: {required: true, type: [number]}
    beats_baselines: {required: true, type: [boolean]}
    conversations: {required: true, type: [integer]}
    interval: {each: {type: [number]}, required: true, type: [array]}
    length_alone: {required: true, type: [number]}
    pairs: {required: true, type: [integer]}
  AllowedTools:
    mode: {enum: [auto, required], required: true, type: [string]}
    tools: {each: {shape: NamedTool, type: [object]}, maxItems: 512, minItems: 1, required: true, type: [array]}
  ApplyRequest:
    contents: {required: true, type: [object]}
    dry_run: {default: false, type: [boolean]}
    file: {maxLength: 1000, minLength: 1, required: true, type: [string]}
    prune: {default: false, type: [boolean]}
    resume: {each: {type: [string]}, maxItems: 10000, type: [array, 'null']}
  Artifact:
    bucket: {required: true, type: [string]}
    commit: {required: true, type: [string]}
    copied_from: {type: ['null', string]}
    notes: {each: {type: [string]}, type: [array]}
    prefix: {required: true, type: [string]}
    profile: {enum: [w8a8, w4a16, fp8, none], required: true, type: [string]}
    quantized_layers: {type: [integer, 'null']}
    repo: {required: true, type: [string]}
    size_bytes: {required: true, type: [integer]}
    skipped_layers: {type: [integer, 'null']}
    subfolder: {type: ['null', string]}
  AttributedReply:
    candidates: {each: {shape: Candidate, type: [object]}, required: true, type: [array]}
    inference_id: {required: true, type: [string]}
    member_id: {type: ['null', string]}
    model_input: {required: true, type: [string]}
    model_output: {required: true, type: [string]}
    ranked_by: {enum: [reward, logprob], required: true, type: [string]}
    reasoning: {type: ['null', string]}
    submission_id: {required: true, type: [string]}
    usage: {required: true, shape: Usage, type: [object]}
  BackgroundRun:
    error: {shape: Failure, type: ['null', object]}
    result: {type: ['null', object]}
    status: {enum: [pending, success, failed, cancelled], required: true, type: [string]}
  Battle:
    id: {required: true, type: [string]}
    ignored_fields: {each: {type: [string]}, type: [array]}
    logprobs_a: {each: {shape: TokenLogprob, type: [object]}, type: [array]}
    logprobs_b: {each: {shape: TokenLogprob, type: [object]}, type: [array]}
    model_a: {type: ['null', string]}
    model_b: {type: ['null', string]}
    reply_a: {required: true, type: [string]}
    reply_b: {required: true, type: [string]}
    tool_calls_a: {each: {shape: ToolCall, type: [object]}, type: [array]}
    tool_calls_b: {each: {shape: ToolCall, type: [object]}, type: [array]}
    truncated_tokens: {type: [integer]}
  BattleMessage:
    conversation_id: {maxLength: 200, minLength: 1, type: ['null', string]}
    id: {maxLength: 200, minLength: 1, required: true, type: [string]}
    model_a: {maxLength: 200, minLength: 1, required: true, type: [string]}
    model_b: {maxLength: 200, minLength: 1, required: true, type: [string]}
    request_id: {maxLength: 200, minLength: 1, type: ['null', string]}
    user_id: {maxLength: 200, minLength: 1, type: ['null', string]}
    winner: {enum: [a, b, tie, both_bad], required: true, type: [string]}
  BattleRequest:
    bot_name: {default: Bot, maxLength: 200, type: [string]}
    chat_history: {default: [], each: {shape: TurnInput, type: [object]}, type: [array]}
    chat_template_kwargs: {each: {}, type: ['null', object]}
    continue_final_message: {default: false, type: [boolean]}
    endpoint: {maxLength: 200, minLength: 1, type: ['null', string]}
    ignore_eos: {type: [boolean, 'null']}
    logit_bias: {each: {maximum: 100, minimum: -100, type: [number]}, type: ['null', object]}
    logprobs: {type: [boolean, 'null']}
    memory: {default: '', type: [string]}
    messages: {default: [], each: {shape: MessageInput, type: [object]}, type: [array]}
    min_tokens: {type: [integer, 'null']}
    models: {each: {maxLength: 200, minLength: 1, type: [string]}, maxItems: 2, minItems: 2, type: [array, 'null']}
    parallel_tool_calls: {type: [boolean, 'null']}
    prompt: {default: '', type: [string]}
    prompt_cache_key: {maxLength: 200, minLength: 1, type: ['null', string]}
    repetition_penalty: {type: ['null', number]}
    response_format: {shape: ResponseFormat, type: ['null', object]}
    seed: {exclusiveMaximum: 9223372036854775808, minimum: -9223372036854775808, type: [integer, 'null']}
    store: {type: [boolean, 'null']}
    structured_outputs: {shape: StructuredOutputs, type: ['null', object]}
    tool_choice: {enum: [none, auto, required], shape: SomeTools, type: ['null', object, string]}
    tools: {each: {type: [object]}, maxItems: 512, type: [array, 'null']}
    top_logprobs: {type: [integer, 'null']}
    user_id: {maxLength: 200, minLength: 1, type: ['null', string]}
    user_name: {default: User, maxLength: 200, type: [string]}
  BattleResult:
    conversation_id: {maxLength: 200, minLength: 1, type: ['null', string]}
    id: {maxLength: 200, minLength: 1, required: true, type: [string]}
    model_a: {maxLength: 200, minLength: 1, required: true, type: [string]}
    model_b: {maxLength: 200, minLength: 1, required: true, type: [string]}
    user_id: {maxLength: 200, minLength: 1, type: ['null', string]}
    winner: {enum: [a, b, tie, both_bad], required: true, type: [string]}
  BattleResults:
    items: {each: {shape: BattleResult, type: [object]}, maxItems: 10000, required: true, type: [array]}
  BattlesRecorded:
    actor: {required: true, type: [string]}
    conflicts: {each: {type: [string]}, type: [array]}
    duplicates: {required: true, type: [integer]}
    recorded: {required: true, type: [integer]}
    request_id: {required: true, type: [string]}
    submission_id: {type: ['null']}
  BulkAction:
    action: {enum: [deactivate, redeploy, retry, teardown, evaluate, resubmit, approve, reject], required: true, type: [string]}
    cursor: {exclusiveMaximum: 9223372036854775808, minimum: 0, type: [integer, 'null']}
    dry_run: {default: false, type: [boolean]}
    filter: {shape: SubmissionSearch, type: ['null', object]}
    force: {default: false, type: [boolean]}
    gate: {maxLength: 200, minLength: 1, type: ['null', string]}
    ids: {each: {maxLength: 200, minLength: 1, type: [string]}, maxItems: 1000, type: [array, 'null']}
    reason: {maxLength: 2000, type: ['null', string]}
  BulkOutcome:
    code: {type: ['null', string]}
    message: {type: ['null', string]}
    new_submission_id: {type: ['null', string]}
    outcome: {enum: [accepted, would_be_accepted, skipped, refused], required: true, type: [string]}
    status: {type: [integer, 'null']}
    submission_id: {required: true, type: [string]}
  CacheLayers:
    count: {required: true, type: [integer]}
    heads: {required: true, type: [integer]}
    numbers: {required: true, type: [integer]}
    window: {type: [integer, 'null']}
  Candidate:
    finish_reason: {enum: [stop, length, tool_calls, content_filter], type: ['null', string]}
    logprobs: {each: {shape: TokenLogprob, type: [object]}, type: [array]}
    reasoning: {type: ['null', string]}
    reasoning_tokens: {type: [integer]}
    refusal: {type: ['null', string]}
    score: {required: true, type: ['null', number]}
    text: {required: true, type: [string]}
    tokens: {type: [integer, 'null']}
    tool_calls: {each: {shape: ToolCall, type: [object]}, type: [array]}
  CaseInput:
    conversation: {maxLength: 200, minLength: 1, type: ['null', string]}
    expect: {shape: ExpectationInput, type: ['null', object]}
    id: {maxLength: 200, minLength: 1, type: ['null', string]}
    input: {type: ['null', string]}
    messages: {default: [], each: {shape: MessageInput, type: [object]}, type: [array]}
    system: {type: ['null', string]}
    tools: {default: [], each: {type: [object]}, maxItems: 512, type: [array]}
  CaseReply:
    completion_tokens: {type: [integer]}
    failed: {each: {shape: FailedCheck, type: [object]}, type: [array]}
    finish_reason: {enum: [stop, length, tool_calls, content_filter], type: ['null', string]}
    latency_s: {required: true, type: ['null', number]}
    message: {shape: Message, type: ['null', object]}
    passed: {required: true, type: [boolean, 'null']}
    prompt_tokens: {type: [integer]}
    submission_id: {required: true, type: [string]}
    truncated_tokens: {type: [integer]}
  CaseResult:
    case: {required: true, shape: NumberedCase, type: [object]}
    replies: {each: {shape: CaseReply, type: [object]}, type: [array]}
  CastVote:
    id: {required: true, type: [string]}
    model_a: {required: true, type: [string]}
    model_b: {required: true, type: [string]}
    unrated: {type: ['null', string]}
    winner: {enum: [a, b, tie, both_bad], required: true, type: [string]}
  Challengers:
    exclude: {each: {type: [string]}, type: [array]}
    from: {each: {type: [string]}, enum: [anyone], type: [array, 'null', string]}
    promote: {type: [string]}
    share: {required: true, type: [number]}
    tag: {required: true, type: [string]}
  ChallengersInput:
    exclude: {default: [], each: {maxLength: 200, minLength: 1, type: [string]}, maxItems: 1000, type: [array]}
    from: {each: {type: [string]}, enum: [anyone], type: [array, 'null']}
    promote: {default: manual, enum: [manual, auto], type: [string]}
    share: {maximum: 1, minimum: 0, required: true, type: [number]}
    tag: {maxLength: 200, minLength: 1, required: true, type: [string]}
  ChatBody:
    bot_name: {default: Bot, maxLength: 200, type: [string]}
    chat_history: {default: [], each: {shape: TurnInput, type: [object]}, type: [array]}
    chat_template_kwargs: {each: {}, type: ['null', object]}
    continue_final_message: {default: false, type: [boolean]}
    ignore_eos: {type: [boolean, 'null']}
    logit_bias: {each: {maximum: 100, minimum: -100, type: [number]}, type: ['null', object]}
    logprobs: {type: [boolean, 'null']}
    memory: {default: '', type: [string]}
    messages: {default: [], each: {shape: MessageInput, type: [object]}, type: [array]}
    min_tokens: {type: [integer, 'null']}
    parallel_tool_calls: {type: [boolean, 'null']}
    prompt: {default: '', type: [string]}
    prompt_cache_key: {maxLength: 200, minLength: 1, type: ['null', string]}
    repetition_penalty: {type: ['null', number]}
    response_format: {shape: ResponseFormat, type: ['null', object]}
    seed: {exclusiveMaximum: 9223372036854775808, minimum: -9223372036854775808, type: [integer, 'null']}
    store: {type: [boolean, 'null']}
    stream: {default: false, type: [boolean]}
    structured_outputs: {shape: StructuredOutputs, type: ['null', object]}
    tool_choice: {enum: [none, auto, required], shape: SomeTools, type: ['null', object, string]}
    tools: {each: {type: [object]}, maxItems: 512, type: [array, 'null']}
    top_logprobs: {type: [integer, 'null']}
    user_id: {maxLength: 200, minLength: 1, type: ['null', string]}
    user_name: {default: User, maxLength: 200, type: [string]}
  CheckedModel:
    architecture: {required: true, type: [string]}
    base: {shape: Source, type: ['null', object]}
    commit: {required: true, type: [string]}
    context_tokens: {type: [integer, 'null']}
    fingerprint: {type: ['null', string]}
    layout: {shape: Layout, type: ['null', object]}
    licences: {each: {type: [string]}, type: [array, 'null']}
    num_parameters: {required: true, type: [integer]}
    preview: {shape: PromptPreview, type: ['null', object]}
    repo: {required: true, type: [string]}
    sampling: {each: {type: [integer, number]}, type: [object]}
    size_bytes: {required: true, type: [integer]}
    subfolder: {type: ['null', string]}
    vocabulary: {type: ['null', string]}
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
  Coding:
    activations: {type: ['null', string]}
    group: {type: [integer, 'null']}
    packed: {type: [boolean]}
    reordered: {type: [boolean]}
    symmetric: {type: [boolean]}
    weights: {required: true, type: [string]}
  Comment:
    comment: {required: true, type: [string]}
    endpoint: {required: true, type: ['null', string]}
    rating: {enum: [up, down], required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    time: {format: date-time, required: true, type: [string]}
    unrated: {type: ['null', string]}
  Comparison:
    cases: {required: true, type: [integer]}
    difference: {required: true, type: [number]}
    interval: {each: {type: [number]}, required: true, type: [array]}
    leader: {required: true, type: ['null', string]}
    model_a: {required: true, type: [string]}
    model_b: {required: true, type: [string]}
    only_a: {required: true, type: [integer]}
    only_b: {required: true, type: [integer]}
    p_value: {required: true, type: [number]}
  CompletionRequest:
    best_of: {maximum: 64, minimum: 0, type: [integer, 'null']}
    echo: {type: [boolean, 'null']}
    frequency_penalty: {maximum: 2, minimum: -2, type: ['null', number]}
    ignore_eos: {type: [boolean, 'null']}
    logit_bias: {each: {maximum: 100, minimum: -100, type: [number]}, type: ['null', object]}
    logprobs: {maximum: 20, minimum: 0, type: [integer, 'null']}
    max_reasoning_tokens: {minimum: 0, type: [integer, 'null']}
    max_tokens: {default: 16, minimum: 0, type: [integer, 'null']}
    min_p: {maximum: 1, minimum: 0, type: ['null', number]}
    min_tokens: {minimum: 0, type: [integer, 'null']}
    model: {required: true, type: [string]}
    n: {maximum: 128, minimum: 1, type: [integer, 'null']}
    presence_penalty: {maximum: 2, minimum: -2, type: ['null', number]}
    prompt: {each: {each: {type: [integer]}, type: [array, string]}, required: true, type: [array, string]}
    prompt_cache_key: {}
    repetition_penalty: {maximum: 100, minimum: 0.01, type: ['null', number]}
    response_format: {shape: ResponseFormat, type: ['null', object]}
    safety_identifier: {}
    seed: {type: [integer, 'null']}
    stop: {default: [], each: {maxLength: 256, minLength: 1, type: [string]}, maxItems: 64, type: [array]}
    stream: {type: [boolean, 'null']}
    stream_options: {shape: StreamOptions, type: ['null', object]}
    structured_outputs: {shape: StructuredOutputs, type: ['null', object]}
    temperature: {minimum: 0, type: ['null', number]}
    top_k: {exclusiveMaximum: 2147483648, minimum: -1, type: [integer, 'null']}
    top_p: {maximum: 1, minimum: 0, type: ['null', number]}
    truncation: {enum: [auto, disabled], type: ['null', string]}
    user: {}
  ConversationsDeleted:
    actor: {required: true, type: [string]}
    comments: {required: true, type: [integer]}
    conversations: {required: true, type: [integer]}
    sealed: {type: ['null', string]}
    submission_id: {type: ['null']}
  ConversationsDropped:
    conversations: {required: true, type: [integer]}
    submission_id: {type: ['null']}
  DatabaseRestored:
    lost: {each: {type: [string]}, type: [array]}
    restored_to: {required: true, type: [integer]}
    resumed_after: {required: true, type: [integer]}
    revoked_keys: {each: {type: [string]}, type: [array]}
    submission_id: {type: ['null']}
  Dataset:
    actor: {required: true, type: [string]}
    case_count: {required: true, type: [integer]}
    checks: {each: {type: [integer]}, required: true, type: [object]}
    digest: {required: true, type: ['null', string]}
    ignored_columns: {each: {type: [string]}, required: true, type: [array]}
    name: {required: true, type: [string]}
    owner: {required: true, type: ['null', string]}
    private: {required: true, type: [boolean]}
    revision: {required: true, type: [integer]}
    revision_id: {required: true, type: [integer]}
    sample: {required: true, shape: Sample, type: ['null', object]}
    shared_with: {each: {type: [string]}, required: true, type: [array]}
    shared_with_judge: {required: true, type: [boolean]}
    time: {format: date-time, required: true, type: [string]}
  DatasetChange:
    actor: {required: true, type: [string]}
    case_count: {required: true, type: [integer]}
    changed: {required: true, type: [boolean]}
    checks: {each: {type: [integer]}, required: true, type: [object]}
    digest: {required: true, type: ['null', string]}
    dropped: {type: [integer]}
    ignored_columns: {each: {type: [string]}, required: true, type: [array]}
    name: {required: true, type: [string]}
    owner: {required: true, type: ['null', string]}
    private: {required: true, type: [boolean]}
    revision: {required: true, type: [integer]}
    revision_id: {required: true, type: [integer]}
    sample: {required: true, shape: Sample, type: ['null', object]}
    shared_with: {each: {type: [string]}, required: true, type: [array]}
    shared_with_judge: {required: true, type: [boolean]}
    time: {format: date-time, required: true, type: [string]}
  DatasetChanged:
    actor: {required: true, type: [string]}
    case_count: {required: true, type: [integer]}
    change: {required: true, type: [string]}
    endpoint: {required: true, type: ['null', string]}
    name: {required: true, type: [string]}
    owner: {required: true, type: ['null', string]}
    revision: {required: true, type: [integer]}
    shared_with: {each: {type: [string]}, required: true, type: [array]}
    shared_with_judge: {required: true, type: [boolean]}
    submission_id: {type: ['null']}
  DatasetRequest:
    cases: {each: {shape: CaseInput, type: [object]}, maxItems: 100000, minItems: 1, required: true, type: [array]}
  DatasetWithCases:
    actor: {required: true, type: [string]}
    case_count: {required: true, type: [integer]}
    cases: {each: {shape: NumberedCase, type: [object]}, required: true, type: [array]}
    checks: {each: {type: [integer]}, required: true, type: [object]}
    digest: {required: true, type: ['null', string]}
    ignored_columns: {each: {type: [string]}, required: true, type: [array]}
    name: {required: true, type: [string]}
    owner: {required: true, type: ['null', string]}
    private: {required: true, type: [boolean]}
    revision: {required: true, type: [integer]}
    revision_id: {required: true, type: [integer]}
    sample: {required: true, shape: Sample, type: ['null', object]}
    shared_with: {each: {type: [string]}, required: true, type: [array]}
    shared_with_judge: {required: true, type: [boolean]}
    time: {format: date-time, required: true, type: [string]}
  DeadLetter:
    errors: {each: {shape: FieldError, type: [object]}, required: true, type: [array]}
    excerpt: {required: true, type: ['null', string]}
    offset: {required: true, type: [integer]}
    partition: {required: true, type: [integer]}
    request_id: {required: true, type: [string]}
    size_bytes: {required: true, type: [integer]}
    submission_id: {type: ['null']}
    topic: {required: true, type: [string]}
  DeleteResult:
    deleted: {required: true, type: [integer]}
    members: {each: {type: [object]}, type: [array]}
  DeletedResponse:
    deleted: {type: [boolean]}
    id: {required: true, type: [string]}
    object: {enum: [response], type: [string]}
  DeliveryFailure:
    attempts: {required: true, type: [integer]}
    position: {required: true, type: [integer, 'null']}
    reason: {required: true, type: [string]}
    since: {format: date-time, required: true, type: [string]}
  DependencyChanged:
    dependency: {required: true, type: [string]}
    reason: {required: true, type: [string]}
    state: {required: true, type: [string]}
    submission_id: {type: ['null']}
  DeployResult:
    generation: {required: true, type: [integer]}
    manifest: {type: ['null', object]}
    members: {each: {type: [object]}, type: [array]}
    name: {type: ['null', string]}
    url: {required: true, type: [string]}
  Difference:
    field: {required: true, type: [string]}
    from: {required: true}
    to: {required: true}
  Dimensions:
    cache: {each: {shape: CacheLayers, type: [object]}, required: true, type: [array]}
    fixed_rope_tokens: {type: [integer, 'null']}
    heads: {each: {type: [integer]}, required: true, type: [array]}
    hidden: {required: true, type: [integer]}
    layers: {required: true, type: [integer]}
    state_numbers: {type: [integer]}
    tuned: {type: [boolean]}
    vocabulary: {required: true, type: [integer]}
    widths: {each: {type: [integer]}, required: true, type: [array]}
  DrainChanged:
    actor: {required: true, type: [string]}
    draining: {required: true, type: [boolean]}
    submission_id: {type: ['null']}
    worker: {required: true, type: [string]}
  Endpoint:
    actor: {required: true, type: [string]}
    challengers: {shape: Challengers, type: ['null', object]}
    deleted: {type: [boolean]}
    fallbacks: {each: {type: [string]}, type: [array]}
    feedback: {shape: FeedbackTotals, type: ['null', object]}
    name: {required: true, type: [string]}
    owner: {type: ['null', string]}
    reason: {required: true, type: [string]}
    revision: {required: true, type: [integer]}
    route_developers: {each: {type: [string]}, type: [object]}
    routes: {each: {shape: Route, type: [object]}, required: true, type: [array]}
    sticky: {type: [string]}
    store_conversations: {type: [boolean]}
    time: {format: date-time, required: true, type: [string]}
    warnings: {each: {type: [string]}, type: [array]}
  EndpointChanged:
    actor: {required: true, type: [string]}
    config: {required: true, shape: EndpointConfig, type: ['null', object]}
    name: {required: true, type: [string]}
    owner: {type: ['null', string]}
    reason: {required: true, type: [string]}
    revision: {required: true, type: [integer]}
    submission_id: {type: ['null']}
  EndpointConfig:
    challengers: {shape: Challengers, type: ['null', object]}
    fallbacks: {each: {type: [string]}, type: [array]}
    routes: {each: {shape: Route, type: [object]}, required: true, type: [array]}
    sticky: {type: [string]}
    store_conversations: {type: [boolean]}
  EndpointRequest:
    challengers: {shape: ChallengersInput, type: ['null', object]}
    fallbacks: {default: [], each: {maxLength: 200, minLength: 1, type: [string]}, maxItems: 32, type: [array]}
    owner: {maxLength: 200, minLength: 1, type: ['null', string]}
    reason: {maxLength: 2000, type: ['null', string]}
    revision: {type: [integer, 'null']}
    routes: {each: {shape: RouteInput, type: [object]}, maxItems: 32, minItems: 1, required: true, type: [array]}
    sticky: {default: user, enum: [user, none], type: [string]}
    store_conversations: {default: false, type: [boolean]}
  Evaluation:
    at_least: {required: true, type: ['null', number]}
    comparisons: {each: {shape: Comparison, type: [object]}, type: [array]}
    created_at: {format: date-time, required: true, type: [string]}
    dataset: {required: true, type: [string]}
    developer: {required: true, type: ['null', string]}
    done: {required: true, type: [integer]}
    gate: {required: true, type: ['null', string]}
    id: {required: true, type: [string]}
    judge: {type: ['null', string]}
    max_tokens: {required: true, type: [integer]}
    models: {each: {shape: ModelResult, type: [object]}, required: true, type: [array]}
    no_worse_than: {required: true, type: ['null', string]}
    owner: {required: true, type: [string]}
    reason: {required: true, type: [string]}
    revision: {required: true, type: [integer]}
    revision_id: {required: true, type: [integer]}
    status: {enum: [pending, running, waiting, done, failed, cancelled], required: true, type: [string]}
    total: {required: true, type: [integer]}
  EvaluationChanged:
    actor: {required: true, type: [string]}
    evaluation_id: {required: true, type: [string]}
    reason: {required: true, type: [string]}
    status: {required: true, type: [string]}
    submission_id: {type: ['null']}
  EvaluationRequest:
    at_least: {maximum: 1, minimum: 0, type: ['null', number]}
    dataset: {maxLength: 200, minLength: 1, required: true, type: [string]}
    judge: {maxLength: 200, minLength: 1, type: ['null', string]}
    max_tokens: {default: 1024, maximum: 1048576, minimum: 1, type: [integer]}
    models: {each: {maxLength: 200, minLength: 1, type: [string]}, maxItems: 8, minItems: 1, required: true, type: [array]}
    no_worse_than: {maxLength: 200, minLength: 1, type: ['null', string]}
    revision: {exclusiveMaximum: 2147483648, minimum: 1, type: [integer, 'null']}
  Evidence:
    finding: {required: true, type: [string]}
    kind: {enum: [votes, feedback, dataset, judge, replies], required: true, type: [string]}
    leader: {required: true, type: ['null', string]}
    source: {required: true, type: [string]}
  Expectation:
    contains: {each: {type: [string]}, type: [array]}
    equals: {type: ['null', string]}
    json_schema: {each: {}, type: ['null', object]}
    matches: {type: ['null', string]}
    rubric: {type: ['null', string]}
    tool_call: {shape: ExpectedCall, type: ['null', object]}
  ExpectationInput:
    contains: {default: [], each: {type: [string]}, type: [array, string]}
    equals: {type: ['null', string]}
    json_schema: {each: {}, type: ['null', object]}
    matches: {maxLength: 1000, type: ['null', string]}
    rubric: {type: ['null', string]}
    tool_call: {shape: ExpectedCallInput, type: ['null', object]}
  ExpectedCall:
    arguments: {each: {}, type: [object]}
    name: {required: true, type: [string]}
  ExpectedCallInput:
    arguments: {each: {}, type: [object]}
    name: {maxLength: 200, minLength: 1, required: true, type: [string]}
  FailedCheck:
    check: {enum: [equals, contains, matches, json_schema, tool_call, rubric, reply], required: true, type: [string]}
    reason: {required: true, type: [string]}
  Failure:
    code: {required: true, type: [string]}
    fault: {enum: [submission, platform], required: true, type: [string]}
    message: {required: true, type: [string]}
    retry_after_s: {type: ['null', number]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, gates, model_eval, safety, delete_service, delete_artifacts], type: ['null', string]}
    waiting_on: {enum: [s3, hub, kubernetes, judge, hosted, memory, approval, webhook, evaluation, sibling], type: ['null', string]}
  Feedback:
    comment: {maxLength: 10000, type: ['null', string]}
    inference_id: {maxLength: 1000, required: true, type: [string]}
    rating: {enum: [up, down], required: true, type: [string]}
  FeedbackMessage:
    comment: {maxLength: 10000, type: ['null', string]}
    inference_id: {maxLength: 1000, required: true, type: [string]}
    rating: {enum: [up, down], required: true, type: [string]}
    request_id: {maxLength: 200, minLength: 1, type: ['null', string]}
  FeedbackReceipt:
    comment_dropped: {type: [boolean]}
    endpoint: {required: true, type: ['null', string]}
    rating: {enum: [up, down], required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    unrated: {type: ['null', string]}
  FeedbackRecorded:
    actor: {required: true, type: [string]}
    endpoint: {required: true, type: ['null', string]}
    model: {required: true, type: [string]}
    rating: {required: true, type: [string]}
    submission_id: {type: ['null']}
  FeedbackTotals:
    down: {required: true, type: [integer]}
    interval: {each: {type: [number]}, required: true, type: [array]}
    rate: {required: true, type: [number]}
    up: {required: true, type: [integer]}
  FieldError:
    code: {required: true, type: [string]}
    field: {required: true, type: [string]}
    message: {required: true, type: [string]}
  FileApplied:
    action: {required: true, type: [string]}
    actor: {required: true, type: [string]}
    detail: {required: true, type: [string]}
    file: {required: true, type: [string]}
    kind: {required: true, type: [string]}
    name: {required: true, type: [string]}
    notes: {each: {type: [string]}, required: true, type: [array]}
    submission_id: {required: true, type: ['null', string]}
  FileSummary:
    case_count: {required: true, type: [integer]}
    checks: {each: {type: [integer]}, required: true, type: [object]}
    digest: {required: true, type: ['null', string]}
    ignored_columns: {each: {type: [string]}, type: [array]}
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
  FunctionCall:
    arguments: {required: true, type: [string]}
    name: {required: true, type: [string]}
  FunctionName:
    name: {required: true, type: [string]}
  GateAnswers:
    answers: {each: {shape: Opinion, type: [object]}, type: [object]}
  GateDecided:
    actor: {required: true, type: [string]}
    gate: {required: true, type: [string]}
    reason: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    verdict: {enum: [passed, refused, checking, held], required: true, type: [string]}
  GateHolding:
    actor: {required: true, type: [string]}
    gate: {required: true, type: [string]}
    reason: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    verdict: {enum: [passed, refused, checking, held], required: true, type: [string]}
  GateList:
    items: {each: {type: [object]}, required: true, type: [array]}
    next: {type: ['null']}
    owner: {type: ['null', string]}
    revision: {required: true, type: [integer]}
  GateVerdict:
    actor: {required: true, type: [string]}
    evaluation: {type: ['null', string]}
    owner: {type: ['null', string]}
    reason: {required: true, type: [string]}
    rule: {type: [string]}
    time: {format: date-time, required: true, type: [string]}
    type: {required: true, type: [string]}
    verdict: {enum: [passed, refused, checking, held], required: true, type: [string]}
  GatesChanged:
    actor: {required: true, type: [string]}
    gates: {each: {type: [string]}, required: true, type: [array]}
    owner: {type: ['null', string]}
    reason: {required: true, type: [string]}
    revision: {required: true, type: [integer]}
    submission_id: {type: ['null']}
  GatesRequest:
    items: {each: {type: [object]}, maxItems: 1000, required: true, type: [array]}
    next: {maxLength: 200, minLength: 1, type: ['null', string]}
    owner: {maxLength: 200, minLength: 1, type: ['null', string]}
    reason: {maxLength: 2000, type: ['null', string]}
    revision: {type: [integer, 'null']}
  GenerationParams:
    best_of: {type: [integer]}
    context_tokens: {type: [integer, 'null']}
    frequency_penalty: {type: [number]}
    max_input_tokens: {type: [integer]}
    max_output_tokens: {type: [integer]}
    max_reasoning_tokens: {type: [integer, 'null']}
    min_p: {type: [number]}
    presence_penalty: {type: [number]}
    repetition_penalty: {type: [number]}
    stopping_words: {each: {type: [string]}, type: [array]}
    temperature: {type: [number]}
    top_k: {type: [integer]}
    top_p: {type: [number]}
    truncation: {enum: [auto, disabled], type: [string]}
  GenerationParamsInput:
    best_of: {maximum: 64, minimum: 1, type: [integer, 'null']}
    context_tokens: {exclusiveMaximum: 2147483648, minimum: 2, type: [integer, 'null']}
    frequency_penalty: {maximum: 2, minimum: -2, type: ['null', number]}
    max_input_tokens: {exclusiveMaximum: 2147483648, minimum: 1, type: [integer, 'null']}
    max_output_tokens: {exclusiveMaximum: 2147483648, minimum: 1, type: [integer, 'null']}
    max_reasoning_tokens: {exclusiveMaximum: 2147483648, minimum: 0, type: [integer, 'null']}
    min_p: {maximum: 1, minimum: 0, type: ['null', number]}
    presence_penalty: {maximum: 2, minimum: -2, type: ['null', number]}
    repetition_penalty: {maximum: 100, minimum: 0.01, type: ['null', number]}
    stopping_words: {each: {maxLength: 256, minLength: 1, type: [string]}, maxItems: 64, type: [array, 'null']}
    temperature: {minimum: 0, type: ['null', number]}
    top_k: {exclusiveMaximum: 2147483648, minimum: -1, type: [integer, 'null']}
    top_p: {exclusiveMinimum: 0, maximum: 1, type: ['null', number]}
    truncation: {enum: [auto, disabled], type: ['null', string]}
  GivenParams:
    best_of: {type: [integer, 'null']}
    context_tokens: {type: [integer, 'null']}
    frequency_penalty: {type: ['null', number]}
    max_input_tokens: {type: [integer, 'null']}
    max_output_tokens: {type: [integer, 'null']}
    max_reasoning_tokens: {type: [integer, 'null']}
    min_p: {type: ['null', number]}
    presence_penalty: {type: ['null', number]}
    repetition_penalty: {type: ['null', number]}
    stopping_words: {each: {type: [string]}, type: [array, 'null']}
    temperature: {type: ['null', number]}
    top_k: {type: [integer, 'null']}
    top_p: {type: ['null', number]}
    truncation: {enum: [auto, disabled], type: ['null', string]}
  Health:
    status: {type: [string]}
  Health+:
    down_members: {each: {type: [string]}, type: [array]}
    reason: {type: ['null', string]}
    restarts: {type: [integer]}
    since: {format: date-time, required: true, type: [string]}
    state: {enum: [ready, starting, asleep, down, unknown], required: true, type: [string]}
  HealthChanged:
    from: {enum: [ready, starting, asleep, down, unknown], required: true, type: ['null', string]}
    reason: {required: true, type: ['null', string]}
    restarts: {required: true, type: [integer]}
    submission_id: {required: true, type: [string]}
    to: {enum: [ready, starting, asleep, down, unknown], required: true, type: ['null', string]}
  Hosted:
    model: {required: true, type: [string]}
    url: {required: true, type: [string]}
  HostedInput:
    model: {maxLength: 200, minLength: 1, required: true, type: [string]}
    url: {maxLength: 2000, required: true, type: [string]}
  HostedRefused:
    code: {required: true, type: [string]}
    reason: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
  Item:
    arguments: {default: '', type: [string]}
    call_id: {default: '', type: [string]}
    content: {default: '', each: {type: [object]}, type: [array, string]}
    name: {default: '', type: [string]}
    output: {default: '', each: {type: [object]}, type: [array, string]}
    role: {default: user, enum: [system, developer, user, assistant], type: [string]}
    type: {default: message, enum: [message, function_call, function_call_output, reasoning], type: [string]}
  JudgeChanged:
    actor: {required: true, type: [string]}
    name: {required: true, type: [string]}
    reason: {required: true, type: [string]}
    status: {required: true, type: [string]}
    submission_id: {type: ['null']}
  JudgeRecord:
    held_out: {shape: Agreement, type: ['null', object]}
    name: {required: true, type: [string]}
    note: {type: ['null', string]}
    owner: {type: ['null', string]}
    trained_at: {format: date-time, type: ['null', string]}
    training: {shape: Training, type: ['null', object]}
    usable: {required: true, type: [boolean]}
    version: {type: ['null', string]}
  JudgeStanding:
    agreement: {type: ['null', number]}
    battles: {required: true, type: [integer]}
    group: {required: true, type: [string]}
    interval: {each: {type: [number]}, required: true, type: [array]}
    judge: {required: true, type: [string]}
    rating: {required: true, type: [number]}
    undecided: {type: [integer]}
    validated: {type: [boolean]}
    validation: {type: [string]}
  JudgeTest:
    created_at: {format: date-time, required: true, type: [string]}
    done: {required: true, type: [integer]}
    id: {required: true, type: [string]}
    judge: {required: true, type: [string]}
    owner: {required: true, type: [string]}
    reason: {required: true, type: [string]}
    result: {required: true, shape: Agreement, type: ['null', object]}
    status: {enum: [pending, running, waiting, done, failed, cancelled], required: true, type: [string]}
    total: {required: true, type: [integer]}
  JudgeTestChanged:
    actor: {required: true, type: [string]}
    reason: {required: true, type: [string]}
    status: {required: true, type: [string]}
    submission_id: {type: ['null']}
    test_id: {required: true, type: [string]}
  JudgeWeights:
    bias: {type: [number]}
    english_only: {type: [boolean]}
    features: {each: {type: [number]}, required: true, type: [object]}
    reads_tool_calls: {type: [boolean]}
    words: {each: {type: [number]}, type: [object]}
  Key:
    created_at: {format: date-time, type: ['null', string]}
    endpoints: {each: {type: [string]}, type: [array, 'null']}
    id: {required: true, type: [string]}
    name: {required: true, type: [string]}
    owner: {type: ['null', string]}
    revoked_at: {format: date-time, type: ['null', string]}
    role: {enum: [viewer, developer, operator], required: true, type: [string]}
    tokens_per_day: {type: [integer, 'null']}
    trusted: {type: [boolean]}
  KeyChange:
    trusted: {required: true, type: [boolean]}
  KeyChanged:
    actor: {required: true, type: [string]}
    key_id: {required: true, type: [string]}
    name: {required: true, type: [string]}
    role: {required: true, type: [string]}
    submission_id: {type: ['null']}
    trusted: {required: true, type: [boolean]}
  KeyCreated:
    actor: {required: true, type: [string]}
    key_id: {required: true, type: [string]}
    name: {required: true, type: [string]}
    role: {required: true, type: [string]}
    submission_id: {type: ['null']}
  KeyReplacement:
    hosted_key: {format: password, required: true, type: [string]}
  KeyRequest:
    endpoints: {each: {maxLength: 200, minLength: 1, type: [string]}, maxItems: 100, minItems: 1, type: [array, 'null']}
    name: {maxLength: 200, minLength: 1, required: true, type: [string]}
    role: {default: developer, enum: [viewer, developer, operator], type: [string]}
    tokens_per_day: {exclusiveMaximum: 9223372036854775808, minimum: 1, type: [integer, 'null']}
    trusted: {default: false, type: [boolean]}
  KeyRevoked:
    actor: {required: true, type: [string]}
    key_id: {required: true, type: [string]}
    name: {required: true, type: [string]}
    role: {required: true, type: [string]}
    submission_id: {type: ['null']}
  Layout:
    as_published: {type: [boolean]}
    codings: {each: {shape: Coding, type: [object]}, type: [array]}
    dimensions: {shape: Dimensions, type: ['null', object]}
    stored_bytes: {required: true, type: [integer]}
    untied: {type: [boolean]}
  Lead:
    evidence: {each: {shape: Evidence, type: [object]}, required: true, type: [array]}
    leader: {required: true, type: ['null', string]}
    models: {each: {type: [string]}, required: true, type: [array]}
    summary: {required: true, type: [string]}
  LearnedJudge:
    held_out: {required: true, shape: Agreement, type: [object]}
    name: {required: true, type: [string]}
    note: {type: ['null', string]}
    weights: {required: true, shape: JudgeWeights, type: [object]}
  LogReplayed:
    actor: {required: true, type: [string]}
    after: {required: true, type: [integer]}
    submission_id: {type: ['null']}
  LoginLink:
    expires_in_s: {required: true, type: [integer]}
    path: {required: true, type: [string]}
  Logprob:
    bytes: {each: {type: [integer]}, required: true, type: [array, 'null']}
    logprob: {required: true, type: [number]}
    token: {required: true, type: [string]}
  Member:
    preflight: {required: true, shape: PreflightResult, type: [object]}
    spec: {required: true, shape: Spec, type: [object]}
    submission_id: {required: true, type: [string]}
  Message:
    content: {type: [string]}
    name: {type: ['null', string]}
    reasoning_content: {type: ['null', string]}
    role: {enum: [system, user, assistant, tool], required: true, type: [string]}
    tool_call_id: {type: ['null', string]}
    tool_calls: {each: {shape: ToolCall, type: [object]}, type: [array, 'null']}
  MessageInput:
    content: {default: '', type: [string]}
    name: {maxLength: 200, type: ['null', string]}
    reasoning_content: {type: ['null', string]}
    role: {enum: [system, developer, user, assistant, tool], required: true, type: [string]}
    tool_call_id: {type: ['null', string]}
    tool_calls: {each: {shape: ToolCall, type: [object]}, maxItems: 512, type: [array, 'null']}
  ModelResult:
    at_limit: {required: true, type: [integer]}
    cases: {required: true, type: [integer]}
    completion_tokens: {required: true, type: [integer]}
    failed_checks: {each: {type: [integer]}, required: true, type: [object]}
    interval: {each: {type: [number]}, required: true, type: [array, 'null']}
    latency_p50_s: {type: ['null', number]}
    latency_p95_s: {type: ['null', number]}
    passed: {required: true, type: [integer]}
    prompt_tokens: {required: true, type: [integer]}
    rate: {required: true, type: ['null', number]}
    reason: {type: ['null', string]}
    submission_id: {required: true, type: [string]}
    truncated: {required: true, type: [integer]}
    unjudged: {required: true, type: [integer]}
    verdict: {enum: [passed, refused], type: ['null', string]}
  NamedSchema:
    description: {type: ['null', string]}
    name: {required: true, type: [string]}
    schema: {each: {}, type: ['null', object]}
    strict: {type: [boolean, 'null']}
  NamedTool:
    function: {required: true, shape: FunctionName, type: [object]}
    type: {enum: [function], required: true, type: [string]}
  NewKey:
    created_at: {format: date-time, type: ['null', string]}
    endpoints: {each: {type: [string]}, type: [array, 'null']}
    id: {required: true, type: [string]}
    name: {required: true, type: [string]}
    owner: {type: ['null', string]}
    revoked_at: {format: date-time, type: ['null', string]}
    role: {enum: [viewer, developer, operator], required: true, type: [string]}
    secret: {required: true, type: [string]}
    tokens_per_day: {type: [integer, 'null']}
    trusted: {type: [boolean]}
  NumberedCase:
    conversation: {type: ['null', string]}
    expect: {shape: Expectation, type: ['null', object]}
    id: {type: ['null', string]}
    messages: {each: {shape: Message, type: [object]}, required: true, type: [array]}
    number: {required: true, type: [integer]}
    tools: {each: {type: [object]}, type: [array]}
  Only:
    developer_uid: {type: ['null', string]}
    tag: {type: ['null', string]}
  OnlyInput:
    developer_uid: {maxLength: 200, minLength: 1, type: ['null', string]}
    tag: {maxLength: 200, minLength: 1, type: ['null', string]}
  OpenAIModel:
    created: {required: true, type: [integer]}
    id: {required: true, type: [string]}
    object: {enum: [model], type: [string]}
    owned_by: {required: true, type: [string]}
    submission_id: {type: ['null', string]}
  OpenAIModels:
    data: {each: {shape: OpenAIModel, type: [object]}, required: true, type: [array]}
    object: {enum: [list], type: [string]}
  OpenAIRequest:
    best_of: {maximum: 64, minimum: 1, type: [integer, 'null']}
    chat_template_kwargs: {each: {}, type: ['null', object]}
    continue_final_message: {type: [boolean, 'null']}
    frequency_penalty: {maximum: 2, minimum: -2, type: ['null', number]}
    ignore_eos: {type: [boolean, 'null']}
    logit_bias: {each: {maximum: 100, minimum: -100, type: [number]}, type: ['null', object]}
    logprobs: {type: [boolean, 'null']}
    max_completion_tokens: {minimum: 1, type: [integer, 'null']}
    max_reasoning_tokens: {minimum: 0, type: [integer, 'null']}
    max_tokens: {minimum: 1, type: [integer, 'null']}
    messages: {each: {shape: MessageInput, type: [object]}, minItems: 1, required: true, type: [array]}
    min_p: {maximum: 1, minimum: 0, type: ['null', number]}
    min_tokens: {minimum: 0, type: [integer, 'null']}
    model: {required: true, type: [string]}
    n: {maximum: 128, minimum: 1, type: [integer, 'null']}
    parallel_tool_calls: {type: [boolean, 'null']}
    presence_penalty: {maximum: 2, minimum: -2, type: ['null', number]}
    prompt_cache_key: {}
    reasoning_effort: {maxLength: 200, type: ['null', string]}
    repetition_penalty: {maximum: 100, minimum: 0.01, type: ['null', number]}
    response_format: {shape: ResponseFormat, type: ['null', object]}
    safety_identifier: {}
    seed: {type: [integer, 'null']}
    stop: {default: [], each: {maxLength: 256, minLength: 1, type: [string]}, maxItems: 64, type: [array]}
    store: {}
    stream: {type: [boolean, 'null']}
    stream_options: {shape: StreamOptions, type: ['null', object]}
    structured_outputs: {shape: StructuredOutputs, type: ['null', object]}
    temperature: {minimum: 0, type: ['null', number]}
    tool_choice: {enum: [none, auto, required], shape: SomeTools, type: ['null', object, string]}
    tools: {each: {type: [object]}, maxItems: 512, type: [array, 'null']}
    top_k: {exclusiveMaximum: 2147483648, minimum: -1, type: [integer, 'null']}
    top_logprobs: {maximum: 20, minimum: 0, type: [integer, 'null']}
    top_p: {maximum: 1, minimum: 0, type: ['null', number]}
    truncation: {enum: [auto, disabled], type: ['null', string]}
    user: {}
  Opinion:
    evaluation: {type: ['null', string]}
    reason: {required: true, type: [string]}
    rule: {type: [string]}
    verdict: {enum: [passed, refused, checking, held], required: true, type: [string]}
  OrphanDeleted:
    resource: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
  Outcome:
    absent: {each: {type: [string]}, required: true, type: [object]}
    agreement: {type: ['null', number]}
    forfeits: {type: [integer]}
    judge: {required: true, type: [string]}
    pairs: {each: {shape: PairScore, type: [object]}, required: true, type: [array]}
    standings: {each: {shape: Placing, type: [object]}, required: true, type: [array]}
    undecided: {each: {type: [integer]}, type: [object]}
    unjudged: {required: true, type: [integer]}
    validated: {type: [boolean]}
    validation: {type: [string]}
  'Page[BulkOutcome]':
    items: {each: {shape: BulkOutcome, type: [object]}, required: true, type: [array]}
    next: {required: true, type: ['null', string]}
  'Page[CaseResult]':
    items: {each: {shape: CaseResult, type: [object]}, required: true, type: [array]}
    next: {required: true, type: ['null', string]}
  'Page[CloudEvent]':
    items: {each: {shape: CloudEvent, type: [object]}, required: true, type: [array]}
    next: {required: true, type: ['null', string]}
  'Page[Comment]':
    items: {each: {shape: Comment, type: [object]}, required: true, type: [array]}
    next: {required: true, type: ['null', string]}
  'Page[Dataset]':
    items: {each: {shape: Dataset, type: [object]}, required: true, type: [array]}
    next: {required: true, type: ['null', string]}
  'Page[Difference]':
    items: {each: {shape: Difference, type: [object]}, required: true, type: [array]}
    next: {required: true, type: ['null', string]}
  'Page[Endpoint]':
    items: {each: {shape: Endpoint, type: [object]}, required: true, type: [array]}
    next: {required: true, type: ['null', string]}
  'Page[Evaluation]':
    items: {each: {shape: Evaluation, type: [object]}, required: true, type: [array]}
    next: {required: true, type: ['null', string]}
  'Page[JudgeRecord]':
    items: {each: {shape: JudgeRecord, type: [object]}, required: true, type: [array]}
    next: {required: true, type: ['null', string]}
  'Page[Key]':
    items: {each: {shape: Key, type: [object]}, required: true, type: [array]}
    next: {required: true, type: ['null', string]}
  'Page[Promotion]':
    items: {each: {shape: Promotion, type: [object]}, required: true, type: [array]}
    next: {required: true, type: ['null', string]}
  'Page[Record]':
    items: {each: {shape: Record, type: [object]}, required: true, type: [array]}
    next: {required: true, type: ['null', string]}
  'Page[Tournament]':
    items: {each: {shape: Tournament, type: [object]}, required: true, type: [array]}
    next: {required: true, type: ['null', string]}
  'Page[Transcript]':
    items: {each: {shape: Transcript, type: [object]}, required: true, type: [array]}
    next: {required: true, type: ['null', string]}
  'Page[UsageTotals]':
    items: {each: {shape: UsageTotals, type: [object]}, required: true, type: [array]}
    next: {required: true, type: ['null', string]}
  'Page[Verdict]':
    items: {each: {shape: Verdict, type: [object]}, required: true, type: [array]}
    next: {required: true, type: ['null', string]}
  'Page[Webhook]':
    items: {each: {shape: Webhook, type: [object]}, required: true, type: [array]}
    next: {required: true, type: ['null', string]}
  'Page[Worker]':
    items: {each: {shape: Worker, type: [object]}, required: true, type: [array]}
    next: {required: true, type: ['null', string]}
  PairScore:
    model_a: {required: true, type: [string]}
    model_b: {required: true, type: [string]}
    share: {required: true, type: [number]}
  PeopleAgreement:
    agreed: {required: true, type: [integer]}
    pairs: {required: true, type: [integer]}
    rate: {required: true, type: [number]}
    votes: {required: true, type: [integer]}
  PinChanged:
    actor: {required: true, type: [string]}
    pinned: {required: true, type: [boolean]}
    submission_id: {required: true, type: [string]}
  Placing:
    battles: {required: true, type: [integer]}
    group: {type: ['null', string]}
    interval: {each: {type: [number]}, required: true, type: [array]}
    rating: {required: true, type: [number]}
    submission_id: {required: true, type: [string]}
    ties: {required: true, type: [integer]}
    wins: {required: true, type: [integer]}
  PodExtras:
    annotations: {each: {type: [string]}, type: [object]}
    args: {each: {type: [string]}, type: [array]}
    env: {each: {type: [object]}, type: [array]}
    envFrom: {each: {type: [object]}, type: [array]}
    labels: {each: {type: [string]}, type: [object]}
    volumeMounts: {each: {type: [object]}, type: [array]}
    volumes: {each: {type: [object]}, type: [array]}
  PreflightResult:
    defaults: {shape: GenerationParams, type: ['null', object]}
    draft: {shape: CheckedModel, type: ['null', object]}
    judge: {shape: LearnedJudge, type: ['null', object]}
    max_input_tokens: {type: [integer, 'null']}
    max_reasoning_tokens: {type: [integer, 'null']}
    members: {each: {type: [object]}, type: [array]}
    model: {shape: CheckedModel, type: ['null', object]}
    reward: {shape: CheckedModel, type: ['null', object]}
    server: {shape: ServerTraits, type: ['null', object]}
    warnings: {each: {type: [string]}, type: [array]}
  Problem:
    code: {required: true, type: [string]}
    detail: {required: true, type: [string]}
    errors: {each: {shape: FieldError, type: [object]}, type: [array]}
    status: {required: true, type: [integer]}
    title: {required: true, type: [string]}
    type: {type: [string]}
  Promotion:
    against: {required: true, type: [string]}
    endpoint: {required: true, type: [string]}
    reason: {required: true, type: [string]}
    revision: {required: true, type: [integer]}
    share: {type: [number]}
    started_at: {format: date-time, type: ['null', string]}
    state: {enum: [waiting, stepping, promoted, rolled_back, stopped], required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    time: {format: date-time, type: ['null', string]}
    waits_for: {type: ['null', string]}
  PromotionChanged:
    against: {required: true, type: [string]}
    endpoint: {required: true, type: [string]}
    reason: {required: true, type: [string]}
    share: {required: true, type: [number]}
    state: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
  PromptPreview:
    by_chat_template: {type: [boolean]}
    max_input_tokens: {required: true, type: [integer]}
    reasons: {type: [boolean]}
    template_tokens: {required: true, type: [integer]}
    text: {required: true, type: [string]}
    tokens: {required: true, type: [integer]}
    tool_format: {type: ['null', string]}
  QuantizeResult:
    draft: {shape: Artifact, type: ['null', object]}
    members: {each: {type: [object]}, type: [array]}
    model: {required: true, shape: Artifact, type: [object]}
    reward: {shape: Artifact, type: ['null', object]}
  Reasoning:
    effort: {type: ['null', string]}
    summary: {enum: [auto, concise, detailed], type: ['null', string]}
  Record:
    allowed_actions: {each: {enum: [deactivate, redeploy, retry, teardown, evaluate, resubmit, approve, reject], type: [string]}, required: true, type: [array]}
    applied_quantization: {enum: [w8a8, w4a16, fp8, none], type: ['null', string]}
    artifacts: {required: true, shape: QuantizeResult, type: ['null', object]}
    base_repo: {type: ['null', string]}
    base_revision: {type: ['null', string]}
    blend: {each: {type: [string]}, type: [array]}
    celo_interval: {each: {type: [number]}, type: [array, 'null']}
    celo_rating: {type: ['null', number]}
    chat_template_kwargs: {type: ['null', object]}
    dedicated: {type: [boolean]}
    developer_uid: {type: ['null', string]}
    draft_repo: {type: ['null', string]}
    draft_revision: {type: [string]}
    endpoints: {each: {type: [string]}, type: [array]}
    error: {required: true, shape: Failure, type: ['null', object]}
    family_friendly_score: {type: ['null', number]}
    feedback: {shape: FeedbackTotals, type: ['null', object]}
    formatter: {shape: Formatter, type: ['null', object]}
    gates: {each: {shape: GateVerdict, type: [object]}, type: [object]}
    generation_params: {shape: GivenParams, type: [object]}
    health: {shape: Health+, type: ['null', object]}
    hosted: {shape: Hosted, type: ['null', object]}
    ineligible_reason: {type: ['null', string]}
    is_internal_developer: {type: [boolean]}
    judge_rating: {type: ['null', number]}
    judge_standing: {shape: JudgeStanding, type: ['null', object]}
    licence: {type: ['null', string]}
    manifest: {required: true, type: ['null', object]}
    model_architecture: {required: true, type: ['null', string]}
    model_eval_scores: {each: {type: ['null', number]}, type: ['null', object]}
    model_eval_status: {enum: [pending, success, failed, cancelled], type: ['null', string]}
    model_group: {required: true, type: [string]}
    model_name: {type: ['null', string]}
    model_num_parameters: {required: true, type: [integer, 'null']}
    model_repo: {required: true, type: [string]}
    model_size: {required: true, type: ['null', string]}
    name: {type: ['null', string]}
    num_battles: {type: [integer, 'null']}
    num_ties: {type: [integer, 'null']}
    num_wins: {type: [integer, 'null']}
    parent_id: {type: ['null', string]}
    pinned: {type: [boolean]}
    quantization: {enum: [w8a8, w4a16, fp8, none], type: [string]}
    queued_since: {format: date-time, type: ['null', string]}
    rank: {type: [integer, 'null']}
    ranking_group: {type: ['null', string]}
    replicas: {shape: Replicas, type: ['null', object]}
    reply_facts: {shape: ReplyFacts, type: ['null', object]}
    resource_name: {required: true, type: [string]}
    revision: {type: [string]}
    reward_formatter: {shape: Formatter, type: ['null', object]}
    reward_repo: {type: ['null', string]}
    reward_revision: {type: [string]}
    safety_score: {type: ['null', number]}
    scoring: {each: {shape: Scoring, type: [object]}, type: [object]}
    service_url: {required: true, type: ['null', string]}
    shares_with: {each: {type: [string]}, type: [array]}
    sleep_after_s: {type: ['null', number]}
    stages: {each: {shape: StageReport, type: [object]}, type: [object]}
    state: {enum: [validating, quantizing, templating, deploying, stress_checking, gating, deployed, inactive, failed, deleting_service, deleting_artifacts, torndown], required: true, type: [string]}
    status: {enum: [pending, deployed, inactive, failed, tearing_down, torndown], required: true, type: [string]}
    stress_report: {required: true, shape: StressReport, type: ['null', object]}
    subfolder: {type: ['null', string]}
    submission_id: {required: true, type: [string]}
    submission_type: {type: [string]}
    sweep_id: {type: ['null', string]}
    tags: {each: {type: [string]}, type: [array]}
    teardown_at: {format: date-time, required: true, type: ['null', string]}
    timestamp: {format: date-time, required: true, type: [string]}
    tool_format: {type: ['null', string]}
    unvalidated_scores: {each: {type: [string]}, type: [array]}
    waiting: {shape: Waiting, type: ['null', object]}
    warnings: {each: {type: [string]}, required: true, type: [array]}
    weights_hash: {type: ['null', string]}
    win_ratio: {type: ['null', number]}
  Replay:
    after: {exclusiveMaximum: 9223372036854775808, minimum: 0, required: true, type: [integer]}
  Replaying:
    events: {required: true, type: [integer]}
  Replicas:
    max: {required: true, type: [integer]}
    min: {required: true, type: [integer]}
  ReplicasChanged:
    actor: {required: true, type: [string]}
    replicas: {required: true, shape: Replicas, type: ['null', object]}
    submission_id: {required: true, type: [string]}
  ReplicasInput:
    max: {maximum: 1000, minimum: 1, required: true, type: [integer]}
    min: {maximum: 1000, minimum: 1, required: true, type: [integer]}
  ReplyFacts:
    at_limit: {required: true, type: [number]}
    empty: {required: true, type: [number]}
    loops: {required: true, type: [number]}
    noise: {required: true, type: [number]}
    replies: {required: true, type: [integer]}
    speaks_for_user: {required: true, type: [number]}
    writes_noise: {required: true, type: [boolean]}
  Report:
    file: {required: true, type: [string]}
    notes: {each: {type: [string]}, required: true, type: [array]}
    position: {required: true, type: [integer]}
    resume: {each: {type: [string]}, required: true, type: [array, 'null']}
    steps: {each: {shape: Step, type: [object]}, required: true, type: [array]}
  ResourceChanged:
    change: {required: true, type: [string]}
    holders: {required: true, type: [integer]}
    kind: {enum: [model, reward, draft, service], required: true, type: [string]}
    name: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
  ResponseFormat:
    json_schema: {shape: NamedSchema, type: ['null', object]}
    type: {enum: [text, json_object, json_schema], required: true, type: [string]}
  ResponseRequest:
    include: {each: {type: [string]}, type: [array, 'null']}
    input: {default: [], each: {shape: Item, type: [object]}, type: [array, string]}
    instructions: {type: ['null', string]}
    max_output_tokens: {type: [integer, 'null']}
    max_tool_calls: {type: [integer, 'null']}
    metadata: {each: {}, type: ['null', object]}
    model: {required: true, type: [string]}
    previous_response_id: {maxLength: 200, type: ['null', string]}
    reasoning: {shape: Reasoning, type: ['null', object]}
    store: {type: [boolean, 'null']}
    stream: {type: [boolean, 'null']}
    text: {shape: Text, type: ['null', object]}
    tool_choice: {}
    tools: {each: {type: [object]}, type: [array, 'null']}
  Resubmission:
    reason: {maxLength: 2000, type: ['null', string]}
    set: {type: ['null', object]}
  Resumption:
    after: {exclusiveMaximum: 9223372036854775808, minimum: 0, type: [integer, 'null']}
  RetirementProposed:
    reason: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
  RolePlay:
    bot_name: {required: true, type: [string]}
    chat_history: {each: {shape: Turn, type: [object]}, type: [array]}
    chat_template_kwargs: {type: ['null', object]}
    continue_final_message: {type: [boolean]}
    memory: {type: [string]}
    messages: {each: {shape: Message, type: [object]}, type: [array]}
    prompt: {type: [string]}
    seed: {type: [integer, 'null']}
    user_name: {required: true, type: [string]}
  RolePlayInput:
    bot_name: {default: Bot, maxLength: 200, type: [string]}
    chat_history: {default: [], each: {shape: TurnInput, type: [object]}, type: [array]}
    chat_template_kwargs: {each: {}, type: ['null', object]}
    continue_final_message: {default: false, type: [boolean]}
    ignore_eos: {type: [boolean, 'null']}
    logit_bias: {each: {maximum: 100, minimum: -100, type: [number]}, type: ['null', object]}
    logprobs: {type: [boolean, 'null']}
    memory: {default: '', type: [string]}
    messages: {default: [], each: {shape: MessageInput, type: [object]}, type: [array]}
    min_tokens: {type: [integer, 'null']}
    parallel_tool_calls: {type: [boolean, 'null']}
    prompt: {default: '', type: [string]}
    repetition_penalty: {type: ['null', number]}
    response_format: {shape: ResponseFormat, type: ['null', object]}
    seed: {exclusiveMaximum: 9223372036854775808, minimum: -9223372036854775808, type: [integer, 'null']}
    structured_outputs: {shape: StructuredOutputs, type: ['null', object]}
    tool_choice: {enum: [none, auto, required], shape: SomeTools, type: ['null', object, string]}
    tools: {each: {type: [object]}, maxItems: 512, type: [array, 'null']}
    top_logprobs: {type: [integer, 'null']}
    user_name: {default: User, maxLength: 200, type: [string]}
  Rollback:
    reason: {maxLength: 2000, type: ['null', string]}
    revision: {exclusiveMaximum: 2147483648, minimum: 1, type: [integer, 'null']}
  Route:
    submission_id: {required: true, type: [string]}
    weight: {type: [number]}
  RouteInput:
    submission_id: {maxLength: 200, minLength: 1, required: true, type: [string]}
    weight: {default: 1, maximum: 1000000000.0, minimum: 0, type: [number]}
  Sample:
    endpoint: {required: true, type: [string]}
    models: {each: {type: [string]}, required: true, type: [array]}
    since: {format: date-time, required: true, type: ['null', string]}
  SampleRequest:
    count: {default: 200, maximum: 100000, minimum: 1, type: [integer]}
    endpoint: {maxLength: 200, minLength: 1, required: true, type: [string]}
    expect: {shape: ExpectationInput, type: ['null', object]}
    since: {format: date-time, type: ['null', string]}
  Scores:
    attempt: {required: true, type: [integer]}
    topics: {each: {shape: TopicScore, type: [object]}, required: true, type: [object]}
  Scoring:
    error: {shape: Failure, type: ['null', object]}
    scores: {shape: Scores, type: ['null', object]}
    status: {enum: [pending, success, failed, cancelled], required: true, type: [string]}
  SecretReplaced:
    actor: {required: true, type: [string]}
    field: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
  ServerTraits:
    lists_models: {type: [boolean]}
    reasons: {type: [boolean]}
    takes_max_tokens: {type: [boolean]}
    takes_stream_options: {type: [boolean]}
  ServiceLost:
    reason: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
  Sharing:
    shared_with: {each: {maxLength: 200, minLength: 1, type: [string]}, maxItems: 1000, type: [array, 'null']}
    shared_with_judge: {type: [boolean, 'null']}
  SomeTools:
    allowed_tools: {required: true, shape: AllowedTools, type: [object]}
    type: {enum: [allowed_tools], required: true, type: [string]}
  Source:
    commit: {required: true, type: [string]}
    fingerprint: {type: ['null', string]}
    repo: {required: true, type: [string]}
    subfolder: {type: ['null', string]}
  Spec:
    base_repo: {type: ['null', string]}
    base_revision: {type: ['null', string]}
    blend: {each: {type: [string]}, type: [array]}
    chat_template_kwargs: {type: ['null', object]}
    dedicated: {type: [boolean]}
    developer_uid: {type: ['null', string]}
    draft_repo: {type: ['null', string]}
    draft_revision: {type: [string]}
    formatter: {shape: Formatter, type: ['null', object]}
    generation_params: {shape: GivenParams, type: [object]}
    hosted: {shape: Hosted, type: ['null', object]}
    model_name: {type: ['null', string]}
    model_repo: {required: true, type: [string]}
    name: {type: ['null', string]}
    quantization: {enum: [w8a8, w4a16, fp8, none], type: [string]}
    revision: {type: [string]}
    reward_formatter: {shape: Formatter, type: ['null', object]}
    reward_repo: {type: ['null', string]}
    reward_revision: {type: [string]}
    sleep_after_s: {type: ['null', number]}
    subfolder: {type: ['null', string]}
    tags: {each: {type: [string]}, type: [array]}
  Speed:
    prompt_tokens_per_s: {required: true, type: [number]}
    reply_tokens_per_s: {required: true, type: [number]}
  StageCancelled:
    attempt: {required: true, type: [integer]}
    duration_s: {required: true, type: [number]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, gates, model_eval, safety, delete_service, delete_artifacts], required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    task: {required: true, type: [integer]}
  StageFailed:
    attempt: {required: true, type: [integer]}
    duration_s: {required: true, type: [number]}
    error: {required: true, shape: Failure, type: [object]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, gates, model_eval, safety, delete_service, delete_artifacts], required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    task: {required: true, type: [integer]}
  StageLog:
    attempt: {required: true, type: [integer]}
    message: {required: true, type: [string]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, gates, model_eval, safety, delete_service, delete_artifacts], required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    task: {required: true, type: [integer]}
  StageProgress:
    attempt: {required: true, type: [integer]}
    done: {required: true, type: [integer]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, gates, model_eval, safety, delete_service, delete_artifacts], required: true, type: [string]}
    step: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    task: {required: true, type: [integer]}
    tensors_done: {type: [integer, 'null']}
    tensors_total: {type: [integer, 'null']}
    total: {required: true, type: [integer]}
    unit: {required: true, type: [string]}
  StageReport:
    error: {shape: Failure, type: ['null', object]}
    result: {type: ['null', object]}
    status: {enum: [pending, success, failed, cancelled], required: true, type: [string]}
  StageRequested:
    attempt: {required: true, type: [integer]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, gates, model_eval, safety, delete_service, delete_artifacts], required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    task: {required: true, type: [integer]}
  StageRetrying:
    attempt: {required: true, type: [integer]}
    delay_s: {required: true, type: [number]}
    duration_s: {required: true, type: [number]}
    error: {required: true, shape: Failure, type: [object]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, gates, model_eval, safety, delete_service, delete_artifacts], required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    task: {required: true, type: [integer]}
  StageStarted:
    attempt: {required: true, type: [integer]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, gates, model_eval, safety, delete_service, delete_artifacts], required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    task: {required: true, type: [integer]}
    worker: {required: true, type: [string]}
  StageSucceeded:
    attempt: {required: true, type: [integer]}
    duration_s: {required: true, type: [number]}
    result: {required: true, type: [object]}
    stage: {enum: [preflight, quantize, template, deploy, stress_check, gates, model_eval, safety, delete_service, delete_artifacts], required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    task: {required: true, type: [integer]}
  StateChanged:
    actor: {required: true, type: [string]}
    from: {enum: [validating, quantizing, templating, deploying, stress_checking, gating, deployed, inactive, failed, deleting_service, deleting_artifacts, torndown], required: true, type: ['null', string]}
    reason: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    to: {enum: [validating, quantizing, templating, deploying, stress_checking, gating, deployed, inactive, failed, deleting_service, deleting_artifacts, torndown], required: true, type: [string]}
    trigger: {enum: [submit, succeed, give_up, lose_service, deactivate, redeploy, retry, teardown], required: true, type: [string]}
  StatusChanged:
    actor: {required: true, type: [string]}
    error: {required: true, shape: Failure, type: ['null', object]}
    from: {enum: [pending, deployed, inactive, failed, tearing_down, torndown], required: true, type: ['null', string]}
    reason: {required: true, type: [string]}
    request_id: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
    to: {enum: [pending, deployed, inactive, failed, tearing_down, torndown], required: true, type: [string]}
  Step:
    action: {enum: [create, update, delete, none], required: true, type: [string]}
    detail: {required: true, type: [string]}
    kind: {required: true, type: [string]}
    name: {required: true, type: [string]}
    notes: {each: {type: [string]}, type: [array]}
    status: {enum: [planned, waiting, done, failed], required: true, type: [string]}
    submission_id: {type: ['null', string]}
  StreamOptions:
    include_usage: {type: [boolean, 'null']}
  StressReport:
    concurrency: {type: [integer, 'null']}
    empty_rate: {type: ['null', number]}
    error_rate: {required: true, type: [number]}
    light_after: {type: ['null', string]}
    load: {type: [number]}
    max_prompt_tokens: {type: [integer, 'null']}
    mean_s: {required: true, type: [number]}
    members: {each: {type: [object]}, type: [array]}
    percentiles: {each: {type: [number]}, required: true, type: [object]}
    reply_facts: {shape: ReplyFacts, type: ['null', object]}
    requests: {required: true, type: [integer]}
    rounds: {type: [integer, 'null']}
    speed: {shape: Speed, type: ['null', object]}
    throughput_rps: {required: true, type: [number]}
    tokens_per_s: {type: ['null', number]}
  StructuredOutputs:
    choice: {each: {type: [string]}, minItems: 1, type: [array, 'null']}
    disable_any_whitespace: {type: [boolean, 'null']}
    grammar: {type: ['null', string]}
    json: {each: {}, type: ['null', object, string]}
    json_object: {type: [boolean, 'null']}
    regex: {type: ['null', string]}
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
    base_repo: {maxLength: 1000, type: ['null', string]}
    base_revision: {maxLength: 200, minLength: 1, type: ['null', string]}
    blend: {default: [], each: {maxLength: 200, minLength: 1, type: [string]}, maxItems: 8, type: [array]}
    chat_template_kwargs: {each: {}, type: ['null', object]}
    dedicated: {default: false, type: [boolean]}
    developer_uid: {maxLength: 200, minLength: 1, type: ['null', string]}
    draft_repo: {maxLength: 1000, type: ['null', string]}
    draft_revision: {default: main, maxLength: 200, minLength: 1, type: [string]}
    formatter: {shape: FormatterInput, type: ['null', object, string]}
    generation_params: {default: {best_of: null, frequency_penalty: null, max_input_tokens: null, max_output_tokens: null, min_p: null, presence_penalty: null, repetition_penalty: null, stopping_words: null, temperature: null, top_k: null, top_p: null, truncation: null}, shape: GenerationParamsInput, type: [object]}
    hf_token: {format: password, type: ['null', string]}
    hosted: {shape: HostedInput, type: ['null', object]}
    hosted_key: {format: password, type: ['null', string]}
    model_name: {maxLength: 200, minLength: 1, type: ['null', string]}
    model_repo: {default: '', maxLength: 1000, type: [string]}
    name: {maxLength: 200, minLength: 1, type: ['null', string]}
    params_from: {maxLength: 200, minLength: 1, type: ['null', string]}
    quantization: {default: w8a8, enum: [w8a8, w4a16, fp8, none], type: [string]}
    request_id: {maxLength: 200, minLength: 1, type: ['null', string]}
    revision: {default: main, maxLength: 200, minLength: 1, type: [string]}
    reward_formatter: {shape: FormatterInput, type: ['null', object, string]}
    reward_repo: {maxLength: 1000, type: ['null', string]}
    reward_revision: {default: main, maxLength: 200, minLength: 1, type: [string]}
    sleep_after_s: {exclusiveMinimum: 0, maximum: 1000000000.0, type: ['null', number]}
    subfolder: {maxLength: 200, minLength: 1, type: ['null', string]}
    tags: {default: [], each: {maxLength: 64, type: [string]}, maxItems: 32, type: [array]}
  SubmissionSearch:
    developer_uid: {type: ['null', string]}
    fault: {enum: [submission, platform], type: ['null', string]}
    health: {default: [], each: {enum: [ready, starting, asleep, down, unknown], type: [string]}, type: [array]}
    name: {maxLength: 200, minLength: 1, type: ['null', string]}
    parent_id: {maxLength: 200, minLength: 1, type: ['null', string]}
    q: {type: ['null', string]}
    status: {default: [], each: {enum: [pending, deployed, inactive, failed, tearing_down, torndown], type: [string]}, type: [array]}
    sweep_id: {maxLength: 200, minLength: 1, type: ['null', string]}
    tag: {default: [], each: {maxLength: 64, type: [string]}, maxItems: 32, type: [array]}
    waiting: {default: [], each: {enum: [s3, hub, kubernetes, judge, hosted, memory, approval, webhook, evaluation, sibling], type: [string]}, type: [array]}
  Sweep:
    base: {required: true, type: [string]}
    full_checks: {each: {shape: StressReport, type: [object]}, type: [object]}
    id: {required: true, type: [string]}
    items: {each: {shape: Record, type: [object]}, required: true, type: [array]}
    settings: {each: {type: [object]}, required: true, type: [object]}
  SweepRequest:
    base: {maxLength: 200, minLength: 1, required: true, type: [string]}
    grid: {each: {type: [array]}, required: true, type: [object]}
    reason: {maxLength: 2000, type: ['null', string]}
    set: {type: ['null', object]}
  TemplateResult:
    manifest: {required: true, type: [object]}
    members: {each: {type: [object]}, type: [array]}
    release: {type: [string]}
    service_key: {type: ['null', string]}
  Text:
    format: {type: ['null', object]}
    verbosity: {enum: [low, medium, high], type: ['null', string]}
  TokenLogprob:
    bytes: {each: {type: [integer]}, required: true, type: [array, 'null']}
    logprob: {required: true, type: [number]}
    token: {required: true, type: [string]}
    top_logprobs: {each: {shape: Logprob, type: [object]}, required: true, type: [array]}
  ToolCall:
    function: {required: true, shape: FunctionCall, type: [object]}
    id: {required: true, type: [string]}
    type: {enum: [function], required: true, type: [string]}
  TopicScore:
    agreement: {type: ['null', number]}
    conversations: {required: true, type: [integer]}
    judge: {required: true, type: [string]}
    judge_auc: {type: ['null', number]}
    needs_judge: {type: [boolean]}
    note: {type: ['null', string]}
    refused: {type: [integer]}
    score: {required: true, type: ['null', number]}
    standard_error: {required: true, type: ['null', number]}
    validated: {type: [boolean]}
    validation: {type: [string]}
    withdrawn_score: {type: ['null', number]}
  Tournament:
    agreement_with_people: {shape: PeopleAgreement, type: ['null', object]}
    created_at: {format: date-time, required: true, type: [string]}
    done: {required: true, type: [integer]}
    id: {required: true, type: [string]}
    models: {each: {type: [string]}, required: true, type: [array]}
    outcome: {required: true, shape: Outcome, type: ['null', object]}
    owner: {required: true, type: [string]}
    reason: {required: true, type: [string]}
    status: {enum: [pending, running, waiting, done, failed, cancelled], required: true, type: [string]}
    total: {required: true, type: [integer]}
  TournamentChanged:
    actor: {required: true, type: [string]}
    reason: {required: true, type: [string]}
    status: {required: true, type: [string]}
    submission_id: {type: ['null']}
    tournament_id: {required: true, type: [string]}
  TournamentRequest:
    conversations: {each: {shape: RolePlayInput, type: [object]}, maxItems: 200, minItems: 1, type: [array, 'null']}
    judge: {maxLength: 200, minLength: 1, type: ['null', string]}
    models: {each: {maxLength: 200, minLength: 1, type: [string]}, maxItems: 64, minItems: 2, type: [array, 'null']}
  Training:
    created_at: {format: date-time, required: true, type: [string]}
    done: {required: true, type: [integer]}
    held_out: {required: true, shape: Agreement, type: ['null', object]}
    id: {required: true, type: [string]}
    reason: {required: true, type: ['null', string]}
    status: {enum: [pending, running, waiting, done, failed, cancelled], required: true, type: [string]}
    total: {required: true, type: [integer]}
  TrainingQuery:
    endpoint: {maxLength: 200, minLength: 1, type: ['null', string]}
    since: {format: date-time, type: ['null', string]}
    submission_id: {maxLength: 200, minLength: 1, type: ['null', string]}
  Transcript:
    comment: {type: ['null', string]}
    conversation: {required: true, shape: RolePlay, type: [object]}
    reply: {required: true, type: [string]}
    score: {required: true, type: ['null', number]}
    topic: {required: true, type: [string]}
  Turn:
    message: {required: true, type: [string]}
    sender: {required: true, type: [string]}
  TurnInput:
    message: {required: true, type: [string]}
    sender: {required: true, type: [string]}
  Usage:
    cached_tokens: {type: [integer]}
    completion_tokens: {required: true, type: [integer]}
    prompt_tokens: {required: true, type: [integer]}
    reasoning_tokens: {type: [integer]}
    total_tokens: {required: true, type: [integer]}
    truncated_tokens: {type: [integer]}
  UsageTotals:
    completion_tokens: {type: [integer]}
    errors: {type: [integer]}
    id: {required: true, type: [string]}
    latency_p50_s: {type: ['null', number]}
    latency_p95_s: {type: ['null', number]}
    latency_p99_s: {type: ['null', number]}
    name: {type: ['null', string]}
    passed_over: {type: [integer]}
    prompt_tokens: {type: [integer]}
    requests: {type: [integer]}
    service_seconds: {type: ['null', number]}
    total_tokens: {type: [integer]}
  Verdict:
    at_most: {type: ['null', number]}
    at_risk: {type: [boolean]}
    bar: {type: ['null', number]}
    battles: {required: true, type: [integer]}
    finding: {enum: [retire, pinned, in_use, top, too_few_battles, no_rivals, not_shown_below, rests_on_one_key], required: true, type: [string]}
    interval: {each: {type: [number]}, type: [array, 'null']}
    rating: {type: ['null', number]}
    reason: {required: true, type: [string]}
    submission_id: {required: true, type: [string]}
  Vote:
    winner: {enum: [a, b, tie, both_bad], required: true, type: [string]}
  VotesVoided:
    actor: {required: true, type: [string]}
    feedback: {required: true, type: [integer]}
    key_id: {required: true, type: [string]}
    name: {required: true, type: [string]}
    role: {required: true, type: [string]}
    submission_id: {type: ['null']}
    votes: {required: true, type: [integer]}
  Waiting:
    'on': {enum: [s3, hub, kubernetes, judge, hosted, memory, approval, webhook, evaluation, sibling], required: true, type: [string]}
    reason: {required: true, type: [string]}
    since: {format: date-time, required: true, type: [string]}
  Webhook:
    failing: {required: true, type: [boolean]}
    failure: {required: true, shape: DeliveryFailure, type: ['null', object]}
    format: {required: true, type: [string]}
    host: {required: true, type: [string]}
    name: {required: true, type: [string]}
    only: {required: true, shape: Only, type: ['null', object]}
    owner: {required: true, type: ['null', string]}
    position: {required: true, type: [integer]}
    revision: {required: true, type: [integer]}
    signed: {required: true, type: [boolean]}
    types: {each: {type: [string]}, required: true, type: [array]}
    url: {required: true, type: ['null', string]}
  WebhookChange:
    changed: {each: {type: [string]}, required: true, type: [array]}
    created: {required: true, type: [boolean]}
    failing: {required: true, type: [boolean]}
    failure: {required: true, shape: DeliveryFailure, type: ['null', object]}
    format: {required: true, type: [string]}
    host: {required: true, type: [string]}
    name: {required: true, type: [string]}
    only: {required: true, shape: Only, type: ['null', object]}
    owner: {required: true, type: ['null', string]}
    position: {required: true, type: [integer]}
    revision: {required: true, type: [integer]}
    signed: {required: true, type: [boolean]}
    types: {each: {type: [string]}, required: true, type: [array]}
    url: {required: true, type: ['null', string]}
  WebhookChanged:
    actor: {required: true, type: [string]}
    change: {required: true, type: [string]}
    fields: {each: {type: [string]}, required: true, type: [array]}
    name: {required: true, type: [string]}
    owner: {required: true, type: ['null', string]}
    submission_id: {type: ['null']}
  WebhookFailing:
    name: {required: true, type: [string]}
    reason: {required: true, type: [string]}
    submission_id: {type: ['null']}
  WebhookRecovered:
    name: {required: true, type: [string]}
    submission_id: {type: ['null']}
  WebhookRequest:
    format: {default: cloudevents, enum: [cloudevents, slack], type: [string]}
    only: {shape: OnlyInput, type: ['null', object]}
    owner: {maxLength: 200, minLength: 1, type: ['null', string]}
    secret: {format: password, type: ['null', string]}
    types: {each: {maxLength: 200, minLength: 1, type: [string]}, maxItems: 100, minItems: 1, type: [array, 'null']}
    url: {maxLength: 2000, type: ['null', string]}
  WebhookSkipped:
    name: {required: true, type: [string]}
    position: {required: true, type: [integer]}
    reason: {required: true, type: [string]}
    submission_id: {type: ['null']}
  WebhookTest:
    delivered: {required: true, type: [boolean]}
    reason: {required: true, type: ['null', string]}
  WebhookTested:
    actor: {required: true, type: [string]}
    name: {required: true, type: [string]}
    submission_id: {type: ['null']}
  Worker:
    name: {required: true, type: [string]}
    running: {each: {type: [integer]}, required: true, type: [object]}
    seen_at: {format: date-time, required: true, type: [string]}
    started_at: {format: date-time, required: true, type: [string]}
    status: {enum: [alive, draining, drained, silent], required: true, type: [string]}
