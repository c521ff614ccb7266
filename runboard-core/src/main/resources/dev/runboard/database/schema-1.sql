-- Runboard's tables, version 1. Apply it in one transaction, in the schema that the application's role uses.

CREATE TABLE runboard_schema (
    version    integer PRIMARY KEY,
    applied_at timestamptz NOT NULL DEFAULT now()
);
INSERT INTO runboard_schema (version) VALUES (1);

-- Every other row belongs to one board.
CREATE TABLE runboard_boards (
    id          integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name        text NOT NULL,
    environment text NOT NULL,
    -- Unlike the id, it tells this board from those of other databases.
    instance    uuid NOT NULL DEFAULT gen_random_uuid(),
    UNIQUE (name, environment)
);

-- Counters that writers raise and replicas poll.
CREATE TABLE runboard_signals (
    board integer NOT NULL REFERENCES runboard_boards ON DELETE CASCADE,
    topic text NOT NULL,
    value bigint NOT NULL,
    PRIMARY KEY (board, topic)
) WITH (fillfactor = 20);

-- A board's generated token. There is no row where runboard.token is set, or access is not by token.
CREATE TABLE runboard_tokens (
    board integer PRIMARY KEY REFERENCES runboard_boards ON DELETE CASCADE,
    token text NOT NULL
);

-- Unused sign-in links, as the SHA-256 of their codes.
CREATE TABLE runboard_links (
    board      integer NOT NULL REFERENCES runboard_boards ON DELETE CASCADE,
    digest     bytea NOT NULL,
    expires_at timestamptz NOT NULL,
    PRIMARY KEY (board, digest)
);

-- One row for each life of a replica. Deleting it is what declares that replica dead.
CREATE TABLE runboard_replicas (
    id         text PRIMARY KEY,
    board      integer NOT NULL REFERENCES runboard_boards ON DELETE CASCADE,
    name       text NOT NULL,
    version    text,
    commit_id  text,
    public_key text NOT NULL,
    since      timestamptz NOT NULL DEFAULT now(),
    expires_at timestamptz NOT NULL
) WITH (fillfactor = 20);

CREATE TABLE runboard_coordinators (
    board   integer PRIMARY KEY REFERENCES runboard_boards ON DELETE CASCADE,
    replica text NOT NULL REFERENCES runboard_replicas ON DELETE CASCADE
);

-- Every change to a board's queue first raises this revision, and so waits for the one before.
CREATE TABLE runboard_queues (
    board    integer PRIMARY KEY REFERENCES runboard_boards ON DELETE CASCADE,
    revision bigint NOT NULL
) WITH (fillfactor = 20);

-- A run's place in the queue, from before it opens until it is sealed. The holder is a replica, which may have died.
CREATE TABLE runboard_places (
    board    integer NOT NULL REFERENCES runboard_queues ON DELETE CASCADE,
    run      text NOT NULL,
    ordinal  bigint NOT NULL,
    holder   text,
    place    bytea NOT NULL,
    comeback bytea NOT NULL,
    PRIMARY KEY (board, run)
);

-- What the coordinator adds to the board's overview, for the others to show.
CREATE TABLE runboard_overviews (
    board integer PRIMARY KEY REFERENCES runboard_boards ON DELETE CASCADE,
    body  bytea NOT NULL
);

-- Requests that one replica has another answer. They are sealed, and last for moments.
CREATE UNLOGGED TABLE runboard_calls (
    id         text PRIMARY KEY,
    board      integer NOT NULL REFERENCES runboard_boards ON DELETE CASCADE,
    target     text NOT NULL,
    caller_key text NOT NULL,
    take_by    timestamptz NOT NULL,
    taken      boolean NOT NULL DEFAULT false,
    request    bytea NOT NULL,
    answer     bytea
);

-- The latest notifications, and the last ending of each run that there has been one for.
CREATE TABLE runboard_notifications (
    board  integer NOT NULL REFERENCES runboard_boards ON DELETE CASCADE,
    number bigint NOT NULL,
    body   bytea NOT NULL,
    PRIMARY KEY (board, number)
);

CREATE TABLE runboard_notified (
    board  integer NOT NULL REFERENCES runboard_boards ON DELETE CASCADE,
    run    text NOT NULL,
    ending text NOT NULL,
    PRIMARY KEY (board, run)
);

-- A row for each run. An append empties summary, contents and ejected_at; a deleted run leaves its row for a while.
CREATE TABLE runboard_runs (
    board          integer NOT NULL REFERENCES runboard_boards ON DELETE CASCADE,
    id             text NOT NULL,
    log_end        bigint NOT NULL,
    revision       bigint NOT NULL, -- the value of the signal "runs" at its last change; 0 for a draft
    summary        bytea,
    contents       bytea,
    attached_bytes bigint NOT NULL DEFAULT 0,
    ejected_at     timestamptz,
    deleted_at     timestamptz,
    draft_of       text, -- the replica that is still importing it
    PRIMARY KEY (board, id)
) WITH (autovacuum_vacuum_scale_factor = 0.02);
CREATE INDEX runboard_runs_by_revision ON runboard_runs (board, revision);

-- A run's NDJSON log is its pieces in the order of their byte positions. Each append adds pieces of up to 64 KiB.
CREATE TABLE runboard_logs (
    board    integer NOT NULL,
    run      text NOT NULL,
    position bigint NOT NULL,
    content  bytea NOT NULL,
    PRIMARY KEY (board, run, position),
    FOREIGN KEY (board, run) REFERENCES runboard_runs ON DELETE CASCADE
);

CREATE TABLE runboard_attachments (
    board   integer NOT NULL,
    run     text NOT NULL,
    file    text NOT NULL,
    content bytea NOT NULL,
    PRIMARY KEY (board, run, file),
    FOREIGN KEY (board, run) REFERENCES runboard_runs ON DELETE CASCADE
);

-- The gzipped parts of large runs' outlines. They can be made again from the logs.
CREATE TABLE runboard_outlines (
    board   integer NOT NULL,
    run     text NOT NULL,
    part    text NOT NULL,
    log_end bigint NOT NULL,
    content bytea NOT NULL,
    PRIMARY KEY (board, run, part),
    FOREIGN KEY (board, run) REFERENCES runboard_runs ON DELETE CASCADE
);
ALTER TABLE runboard_outlines ALTER content SET STORAGE EXTERNAL;

-- Reviews, publications, plans, schedules, runners and Event Models, as JSON in UTF-8.
CREATE TABLE runboard_documents (
    board   integer NOT NULL REFERENCES runboard_boards ON DELETE CASCADE,
    kind    text NOT NULL,
    name    bytea NOT NULL,
    content bytea NOT NULL,
    PRIMARY KEY (board, kind, name)
);
