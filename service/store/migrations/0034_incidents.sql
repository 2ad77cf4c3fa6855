-- The times at which services went down, among the far more numerous changes of health.
CREATE INDEX events_going_down ON events (time)
    WHERE type = 'modelyard.health.changed' AND data ->> 'to' = 'down';
