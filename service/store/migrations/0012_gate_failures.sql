-- No task reports a gate's refusal, so the Overview has to count it from the change of status.
ALTER FUNCTION facts_between RENAME TO stage_facts_between;

CREATE FUNCTION facts_between(after bigint, through bigint) RETURNS TABLE (
    at timestamptz, measure text, stage text, name text, fault text, seconds double precision
) LANGUAGE sql STABLE AS $$
    SELECT * FROM stage_facts_between(after, through)
    UNION ALL
    SELECT time, 'failed', 'gates', 'gate_refused', 'submission', 0 FROM events
    WHERE position > after AND position <= through AND type || '' = 'modelyard.status.changed'
        AND data ->> 'to' = 'failed' AND data #>> '{error,code}' = 'gate_refused'
$$;
