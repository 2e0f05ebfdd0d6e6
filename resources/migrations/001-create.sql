CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;

-- Tells this project, and copies of it, from any other.
INSERT INTO settings VALUES ('identity', lower(hex(randomblob(16))));

-- Every text is stored once and never changed, so an id stands for exact words. Here and in items,
-- an erased id is never given out again, because frozen records still hold it.
CREATE TABLE texts (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    digest BLOB NOT NULL UNIQUE, -- SHA-256 of the body
    body   TEXT NOT NULL
);

CREATE TABLE items (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    identifier   TEXT NOT NULL UNIQUE,
    name         TEXT NOT NULL,
    source       TEXT NOT NULL,            -- a digest of the place that it was imported from
    words        INTEGER NOT NULL,
    text         INTEGER REFERENCES texts, -- as imported; NULL if the item has none
    blinded_text INTEGER REFERENCES texts, -- as the judge sees it
    is_left_out  INTEGER NOT NULL,
    judged_text  INTEGER GENERATED ALWAYS AS (iif(is_left_out, NULL, blinded_text))
);

-- Every text that an item has had, so that erasing it can find them all.
CREATE TABLE item_texts (
    item INTEGER NOT NULL REFERENCES items,
    text INTEGER NOT NULL REFERENCES texts,
    PRIMARY KEY (item, text)
) WITHOUT ROWID;
CREATE TRIGGER note_first_texts AFTER INSERT ON items
BEGIN INSERT OR IGNORE INTO item_texts VALUES (new.id, new.text), (new.id, new.blinded_text); END;
CREATE TRIGGER note_later_texts AFTER UPDATE ON items
BEGIN INSERT OR IGNORE INTO item_texts VALUES (new.id, new.text), (new.id, new.blinded_text); END;

-- That an item was erased, and nothing about it.
CREATE TABLE erasures (
    id        INTEGER PRIMARY KEY,
    erased_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ'))
);

-- Pairs of items with a known outcome.
CREATE TABLE preferences (
    preferred INTEGER NOT NULL REFERENCES items,
    rejected  INTEGER NOT NULL REFERENCES items,
    context   INTEGER REFERENCES texts, -- what both respond to
    PRIMARY KEY (preferred, rejected)
) WITHOUT ROWID;

CREATE TABLE item_details (
    item             INTEGER PRIMARY KEY REFERENCES items,
    metadata         TEXT NOT NULL,    -- JSON: [[name, value], ...]
    fingerprint      BLOB,             -- of its text, for finding near-duplicates
    attempt          INTEGER NOT NULL, -- greater for a later submission
    is_blind         INTEGER NOT NULL,
    is_named_by_user INTEGER NOT NULL
);

-- Reasons for a person to look at an item.
CREATE TABLE concerns (
    item   INTEGER NOT NULL REFERENCES items,
    kind   TEXT NOT NULL,
    detail TEXT NOT NULL
);
CREATE INDEX concerns_by_item ON concerns (item);

CREATE TABLE judges (
    id   INTEGER PRIMARY KEY,
    kind TEXT NOT NULL CHECK (kind IN ('model', 'simulated', 'imported', 'person')),
    name TEXT NOT NULL,
    UNIQUE (kind, name)
);

-- Requests handed to a provider's batch service. A row is written before the batch is created.
CREATE TABLE batches (
    id         INTEGER PRIMARY KEY,
    endpoint   TEXT NOT NULL,
    token      TEXT NOT NULL,              -- random, to find it again if the reply is lost
    size       INTEGER NOT NULL,
    created_at TEXT NOT NULL,
    remote_id  TEXT NOT NULL DEFAULT '',   -- empty until the provider has confirmed it
    is_guess   INTEGER NOT NULL DEFAULT 0, -- whether remote_id may be somebody else's batch
    is_open    INTEGER NOT NULL DEFAULT 1
);

-- One need for a model, whichever step has it.
CREATE TABLE requests (
    id           INTEGER PRIMARY KEY,
    digest       BLOB NOT NULL UNIQUE, -- of the judge, the exact texts and the occasion
    judge        INTEGER NOT NULL REFERENCES judges,
    prompt       TEXT NOT NULL,        -- name and version
    instructions INTEGER NOT NULL REFERENCES texts,
    schema       INTEGER NOT NULL REFERENCES texts,
    passages     TEXT NOT NULL,        -- JSON: [[label, text id, whether other requests share it], ...]
    state        TEXT NOT NULL DEFAULT 'pending' CHECK (state IN ('pending', 'answered', 'failed')),
    batch        INTEGER REFERENCES batches,
    -- What counts against the cost cap though no reply has priced it: the latest call, and earlier ones.
    reserved_usd REAL NOT NULL DEFAULT 0,
    lost_usd     REAL NOT NULL DEFAULT 0
);
CREATE INDEX requests_by_batch ON requests (batch) WHERE batch IS NOT NULL;

-- The requests that the latest step was waiting for.
CREATE TABLE awaited (request INTEGER PRIMARY KEY REFERENCES requests);

-- The source of truth: every reply, usable or not, as it came.
CREATE TABLE answers (
    id            INTEGER PRIMARY KEY,
    request       INTEGER NOT NULL REFERENCES requests,
    content       TEXT NOT NULL,
    failure       TEXT,          -- why it cannot be used; NULL if it can
    input_tokens  INTEGER NOT NULL,
    output_tokens INTEGER NOT NULL,
    cost_usd      REAL,          -- NULL if the price is unknown
    milliseconds  INTEGER,       -- how long a live call took
    received_at   TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ'))
);
CREATE INDEX answers_by_request ON answers (request);
CREATE TRIGGER answers_are_never_changed BEFORE UPDATE ON answers
WHEN new.content != '' OR new.failure IS NOT 'erased'
BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;
CREATE TRIGGER answers_are_never_deleted BEFORE DELETE ON answers
BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;

CREATE TABLE features (
    id                  INTEGER PRIMARY KEY,
    origin              TEXT NOT NULL CHECK (origin IN ('overall', 'discovered', 'imported', 'added')),
    name                TEXT NOT NULL,
    description         TEXT NOT NULL DEFAULT '',
    low                 TEXT NOT NULL DEFAULT '',
    high                TEXT NOT NULL DEFAULT '',
    protected_attribute TEXT NOT NULL DEFAULT '',
    choice              TEXT NOT NULL DEFAULT 'auto' CHECK (choice IN ('auto', 'keep', 'drop')),
    weight              REAL,                      -- on the overall score, that of features with none
    merged_into         INTEGER REFERENCES features,
    is_removed          INTEGER NOT NULL DEFAULT 0 -- by undoing the edit that made it
);
INSERT INTO features (id, origin, name) VALUES (1, 'overall', 'overall');

-- The user's edits, for undoing. Each state is JSON, with whatever was touched.
CREATE TABLE edits (
    id        INTEGER PRIMARY KEY,
    label     TEXT NOT NULL,
    before    TEXT NOT NULL,
    after     TEXT NOT NULL,
    is_undone INTEGER NOT NULL DEFAULT 0
);

-- What one judge is asked about many pairs. An imported table of verdicts is one question.
CREATE TABLE questions (
    id        INTEGER PRIMARY KEY,
    signature BLOB NOT NULL UNIQUE,
    judge     INTEGER NOT NULL REFERENCES judges,
    context   INTEGER NOT NULL REFERENCES texts, -- the task, or the source of an imported table
    is_open   INTEGER NOT NULL,                  -- whether the judge cites criteria of its own
    per_item  INTEGER NOT NULL DEFAULT 0,        -- how many comparisons an item were last planned
    in_use    INTEGER NOT NULL DEFAULT 1          -- 0 once the judge, task or table is replaced
);

-- The features that a question names.
CREATE TABLE question_features (
    question  INTEGER NOT NULL REFERENCES questions,
    position  INTEGER NOT NULL,
    feature   INTEGER NOT NULL REFERENCES features,
    is_forced INTEGER NOT NULL, -- whether the judge must name a winner
    words     TEXT NOT NULL,    -- the description that was asked about, for an added feature
    PRIMARY KEY (question, position)
) WITHOUT ROWID;

CREATE TABLE comparisons (
    id          INTEGER PRIMARY KEY,
    question    INTEGER NOT NULL REFERENCES questions,
    first       INTEGER NOT NULL REFERENCES items,
    second      INTEGER NOT NULL REFERENCES items,
    request     INTEGER UNIQUE REFERENCES requests, -- NULL unless a model was asked
    first_text  INTEGER REFERENCES texts,           -- NULL if imported
    second_text INTEGER REFERENCES texts,
    -- One character per named feature: A, B, - (not cited) or ? (not asked). NULL until answered.
    -- The first's and the second's win on a named question: a and b, s and t (slight), c and d (clear).
    verdicts    TEXT
);

-- The comparisons that are about the items as they are now.
CREATE VIEW current_comparisons AS
SELECT * FROM comparisons
WHERE (first_text IS NULL
       AND first NOT IN (SELECT id FROM items WHERE is_left_out)
       AND second NOT IN (SELECT id FROM items WHERE is_left_out))
   OR (first_text = (SELECT judged_text FROM items WHERE items.id = first)
       AND second_text = (SELECT judged_text FROM items WHERE items.id = second));

-- The comparisons that scores rest on.
CREATE VIEW counted_comparisons AS
SELECT * FROM current_comparisons WHERE question IN (SELECT id FROM questions WHERE in_use);

-- The requests that have no answer and still matter. A comparison of a replaced text does not.
CREATE VIEW needed_requests AS
SELECT * FROM requests
WHERE state != 'answered'
  AND (EXISTS (SELECT 1 FROM counted_comparisons WHERE request = requests.id)
       OR (id IN (SELECT request FROM awaited)
           AND NOT EXISTS (SELECT 1 FROM comparisons WHERE request = requests.id)));

-- A name under which criteria were cited. Grouping sorts these, not each citation.
CREATE TABLE wordings (
    id          INTEGER PRIMARY KEY,
    folded_name TEXT NOT NULL UNIQUE,
    name        TEXT NOT NULL,
    description TEXT NOT NULL,              -- from its first citation
    is_sorted   INTEGER NOT NULL DEFAULT 0, -- whether it has been held against every feature
    proposals   INTEGER NOT NULL DEFAULT 0  -- the rounds of proposals that it was left over for
);

-- The features that a wording is about. One that is unsorted or left over has none.
CREATE TABLE meanings (
    wording     INTEGER NOT NULL REFERENCES wordings,
    feature     INTEGER NOT NULL REFERENCES features,
    is_reversed INTEGER NOT NULL,
    PRIMARY KEY (wording, feature)
) WITHOUT ROWID;

CREATE TABLE citations (
    comparison INTEGER NOT NULL REFERENCES comparisons,
    position   INTEGER NOT NULL,
    wording    INTEGER NOT NULL REFERENCES wordings,
    first_wins INTEGER NOT NULL,
    PRIMARY KEY (comparison, position)
) WITHOUT ROWID;

-- The last fit. Anything that would change it deletes its one row here.
--
-- Here and below, a list of scores is a BLOB of little-endian doubles: each score and then its
-- standard error, NaN if unknown.
CREATE TABLE fit (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    summary TEXT NOT NULL, -- JSON: the judges, the features and their reliabilities, the covariance
    doubts  BLOB NOT NULL  -- a byte of flags for each item, in order of id
);

CREATE TABLE fitted_scores (
    feature INTEGER PRIMARY KEY REFERENCES features,
    scores  BLOB NOT NULL -- for each item, in order of id
);

-- A frozen fit. The latest is the one in use. Its features are copies, which later edits do not reach.
CREATE TABLE scales (
    id        INTEGER PRIMARY KEY,
    name      TEXT NOT NULL UNIQUE,
    summary   TEXT NOT NULL,             -- as in fit
    judge     INTEGER REFERENCES judges, -- who scores late items; NULL if nobody can
    task      INTEGER NOT NULL REFERENCES texts,
    prompt    TEXT NOT NULL,
    frozen_at TEXT NOT NULL
);

-- The texts that late items are compared with. Scores are overall, then each kept feature.
CREATE TABLE anchors (
    scale    INTEGER NOT NULL REFERENCES scales,
    position INTEGER NOT NULL,
    text     INTEGER NOT NULL REFERENCES texts,
    scores   BLOB NOT NULL,
    PRIMARY KEY (scale, position)
);

-- An item's scores on a scale, for the text that it had then.
CREATE TABLE placements (
    id      INTEGER PRIMARY KEY,
    scale   INTEGER NOT NULL REFERENCES scales,
    item    INTEGER NOT NULL REFERENCES items,
    text    INTEGER REFERENCES texts, -- as imported
    is_late INTEGER NOT NULL,
    doubts  INTEGER NOT NULL,
    scores  BLOB NOT NULL,
    -- The comparisons behind them. Each is a line: the judge's position in the summary, whether the
    -- item came first, the other's overall score, a digit for the verdict on each score, and the ids of
    -- the other item and of its judged text (0 for none).
    record  TEXT NOT NULL
);
CREATE INDEX placements_by_item ON placements (item);
CREATE TRIGGER scales_never_change BEFORE UPDATE ON scales
BEGIN SELECT RAISE(ABORT, 'frozen scores never move'); END;
CREATE TRIGGER anchors_never_change BEFORE UPDATE ON anchors
BEGIN SELECT RAISE(ABORT, 'frozen scores never move'); END;
CREATE TRIGGER placements_never_change BEFORE UPDATE ON placements
BEGIN SELECT RAISE(ABORT, 'frozen scores never move'); END;

-- The comparisons of late items with anchors. They never enter a fit.
CREATE TABLE trials (
    request       INTEGER PRIMARY KEY REFERENCES requests,
    scale         INTEGER NOT NULL REFERENCES scales,
    item          INTEGER NOT NULL REFERENCES items,
    judged_text   INTEGER NOT NULL REFERENCES texts,
    anchor        INTEGER NOT NULL,
    item_is_first INTEGER NOT NULL
);
CREATE INDEX trials_by_item ON trials (scale, item);

-- Each time that the judge was tested on pairs of anchors.
CREATE TABLE drift_checks (
    id                 INTEGER PRIMARY KEY,
    scale              INTEGER NOT NULL REFERENCES scales,
    placements         INTEGER NOT NULL, -- how many the scale had at the time
    agreement          REAL NOT NULL,
    expected_agreement REAL NOT NULL,
    has_drifted        INTEGER NOT NULL,
    checked_at         TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ'))
);

-- How scores become marks. With no row, the defaults hold.
CREATE TABLE marking (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    min     REAL NOT NULL,
    max     REAL NOT NULL,
    step    REAL NOT NULL,
    letters TEXT NOT NULL,
    method  TEXT NOT NULL CHECK (method IN ('examples', 'boundaries', 'distribution')),
    rule    TEXT NOT NULL
);

-- A frozen scale's curve from scores to marks, which only the user's own marking changes.
CREATE TABLE pinned_curves (
    scale TEXT PRIMARY KEY, -- its name
    curve TEXT NOT NULL     -- JSON
) WITHOUT ROWID;

-- In the next three, the text is the one that the item had at the time, as imported.
CREATE TABLE examples (
    item   INTEGER PRIMARY KEY REFERENCES items,
    text   INTEGER REFERENCES texts,
    points REAL NOT NULL
);

CREATE TABLE overrides (
    id      INTEGER PRIMARY KEY,
    item    INTEGER NOT NULL REFERENCES items,
    text    INTEGER REFERENCES texts,
    points  REAL, -- NULL withdraws the earlier override
    before  REAL,
    reason  TEXT NOT NULL,
    made_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ'))
);
-- An erasure takes the person's name out of the reasons.
CREATE TRIGGER overrides_never_change BEFORE UPDATE OF item, text, points, before, made_at ON overrides
BEGIN SELECT RAISE(ABORT, 'the log of overrides is append-only'); END;

CREATE TABLE feedback (
    item      INTEGER PRIMARY KEY REFERENCES items,
    text      INTEGER REFERENCES texts,
    body      TEXT NOT NULL,
    is_edited INTEGER NOT NULL
);

-- Yes/no statements about one text: all that were proposed, and those that the user added.
CREATE TABLE traits (
    id           INTEGER PRIMARY KEY,
    folded       TEXT NOT NULL UNIQUE,
    statement    TEXT NOT NULL,
    is_candidate INTEGER NOT NULL DEFAULT 0, -- in the last selection
    position     INTEGER,                    -- in the list, where the selected ones' are negative
    perplexity   REAL,                       -- the mean, once it was selected
    low          TEXT NOT NULL DEFAULT '',
    high         TEXT NOT NULL DEFAULT ''
);

CREATE TABLE trait_selection (
    id            INTEGER PRIMARY KEY CHECK (id = 1),
    scorer        TEXT NOT NULL,
    items         INTEGER NOT NULL,
    candidates    INTEGER NOT NULL,
    baseline      REAL NOT NULL, -- the mean perplexity with no trait
    scored_tokens INTEGER NOT NULL
);

-- In these two, the text is the one that the judge saw.
CREATE TABLE trait_proposals (
    item  INTEGER NOT NULL REFERENCES items,
    text  INTEGER NOT NULL REFERENCES texts,
    trait INTEGER NOT NULL REFERENCES traits,
    PRIMARY KEY (item, text, trait)
) WITHOUT ROWID;

CREATE TABLE trait_values (
    trait     INTEGER NOT NULL REFERENCES traits,
    is_rating INTEGER NOT NULL,
    item      INTEGER NOT NULL REFERENCES items,
    text      INTEGER NOT NULL REFERENCES texts,
    value     INTEGER NOT NULL, -- 0 or 1, or a rating from 1 to 10
    PRIMARY KEY (trait, is_rating, item)
) WITHOUT ROWID;
