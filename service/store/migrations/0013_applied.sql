-- Where a model is in its repo, and what was done to its weights. The last column follows
-- `Artifact.applied_profile`: 0.1.0 counted no layers, and only noted a model that it passed through.

CREATE OR REPLACE VIEW reporting.submissions AS
SELECT id AS submission_id, developer_uid,
    coalesce(record #>> '{spec,model_name}', id) AS model_name,
    record #>> '{spec,model_repo}' AS model_repo,
    record #>> '{spec,reward_repo}' AS reward_repo,
    record #>> '{spec,quantization}' AS quantization,
    record #>> '{preflight,model,architecture}' AS model_architecture,
    (record #>> '{preflight,model,num_parameters}')::bigint AS model_num_parameters,
    status, state,
    (record ->> 'timestamp')::timestamptz AS submitted_at,
    (record ->> 'deployed_at')::timestamptz AS deployed_at,
    updated_at, teardown_at,
    record #>> '{error,code}' AS error_code,
    record #>> '{error,fault}' AS error_fault,
    record #>> '{error,message}' AS error_message,
    record #>> '{spec,subfolder}' AS subfolder,
    CASE
        WHEN record #>> '{spec,model_repo}' = '' THEN NULL  -- a blend
        WHEN record #>> '{artifacts,model,quantized_layers}' = '0'
            OR record #>> '{artifacts,model,notes,0}' LIKE 'The weights are stored as published%'
            THEN 'none'
        ELSE record #>> '{artifacts,model,profile}'
    END AS applied_quantization
FROM submissions, (SELECT) read_only;
