-- The dashboard's sessions, and the links that each open one.
CREATE TABLE sessions (
    sha256 bytea PRIMARY KEY, -- of the token, which only its holder has
    kind text NOT NULL CHECK (kind IN ('session', 'link')),
    key_id text NOT NULL,
    seal bytea, -- for MODELYARD_OPERATOR_KEY, which has no row to revoke: binds the token to it
    expires_at timestamptz NOT NULL
);
CREATE INDEX sessions_by_expiry ON sessions (expires_at);
