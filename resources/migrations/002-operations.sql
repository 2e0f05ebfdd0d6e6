-- A `checksum` column holds what the SQL function of that name gives for the row's values. Pairmark
-- supplies it, and checks it on reading with intact().

DROP VIEW needed_requests;
DROP VIEW counted_comparisons;
DROP VIEW current_comparisons;
DROP TRIGGER answers_are_never_changed;
DROP TRIGGER scales_never_change;
DROP TRIGGER anchors_never_change;
DROP TRIGGER placements_never_change;
DELETE FROM fit;

--------------------------------------------------------------------------------------------- Undoing

-- The latest commands. `changes` is an SQLite changeset, or NULL for a command that cannot be taken
-- back, which is then the oldest one kept. Format 1 did not log every command, so its log cannot tell
-- which came last.
DROP TABLE edits;
CREATE TABLE edits (
    id        INTEGER PRIMARY KEY,
    label     TEXT NOT NULL,
    changes   BLOB,
    is_undone INTEGER NOT NULL DEFAULT 0
);

-- The tables that undoing leaves alone, which must not refer to a row that it may delete. Every other
-- one needs a primary key and no generated column. After adding a column with a default, write every
-- row: SQLite records NULL as the old value of one that was never written.
CREATE TABLE outside_undo (name TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO outside_undo VALUES ('edits'), ('texts'), ('awaited'), ('fit'), ('fitted_scores'),
    ('divergence');

-- Every change gives it a new random value.
CREATE TABLE revision (
    id    INTEGER PRIMARY KEY CHECK (id = 1),
    value INTEGER NOT NULL
);
INSERT INTO revision VALUES (1, random());

----------------------------------------------------------------------------------------------- Items

ALTER TABLE items DROP COLUMN judged_text;
CREATE VIEW judged_items AS
SELECT id, blinded_text AS text FROM items WHERE blinded_text NOT NULL AND NOT is_left_out;
CREATE INDEX items_by_text ON item_texts (text);

-- Marks, feedback and frozen scores name the text that they are about, or NULL if the item had none.
-- That NULL stands for this text, where the item was known from verdicts before its text arrived.
ALTER TABLE items ADD COLUMN awaited_text INTEGER;
UPDATE items SET awaited_text = text;

-- Whether the identifier is only the number of a row in a table that had no ids.
ALTER TABLE items ADD COLUMN is_numbered INTEGER NOT NULL DEFAULT 0;
UPDATE items SET is_numbered = source IN (
    SELECT source FROM items WHERE source != '' GROUP BY source
    HAVING count(*) > 1 AND min(identifier = CAST(CAST(identifier AS INTEGER) AS TEXT))
       AND min(CAST(identifier AS INTEGER)) >= 1
       AND max(CAST(identifier AS INTEGER)) <= count(*) + (SELECT count(*) FROM erasures));

-- The text as it was blinded on import. A name that the user gives is taken out of this one, so that
-- correcting the name gives the words back. NULL if it is not known.
ALTER TABLE item_details ADD COLUMN first_blinding INTEGER;
UPDATE item_details SET first_blinding = (SELECT blinded_text FROM items WHERE id = item)
WHERE NOT is_named_by_user;

-- For a text that format 1 blinded: 1 until it has been looked at, and then 2 if more could be taken out.
ALTER TABLE item_details ADD COLUMN old_blinding INTEGER NOT NULL DEFAULT 0;
UPDATE item_details SET old_blinding = is_blind;
CREATE INDEX old_blindings ON item_details (old_blinding) WHERE old_blinding > 0;

-- What a person handed in, such as a letter and a CV. An item that has parts takes its text from those
-- whose kinds are judged.
CREATE TABLE parts (
    item     INTEGER NOT NULL REFERENCES items,
    position INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    label    TEXT NOT NULL,            -- the file's name, or the row's id
    source   TEXT NOT NULL,
    writer   TEXT NOT NULL,            -- by this part's own evidence
    email    TEXT NOT NULL,
    text     INTEGER REFERENCES texts, -- NULL if it could not be read
    concerns TEXT NOT NULL,            -- JSON: pairs of kind and detail
    PRIMARY KEY (item, position)
) WITHOUT ROWID;
CREATE TRIGGER note_parts AFTER INSERT ON parts
BEGIN INSERT OR IGNORE INTO item_texts VALUES (new.item, new.text); END;

-- Undoing puts such rows back by trigger, and then overlooks only those that a trigger had taken.
CREATE TRIGGER forget_texts_of_deleted_items BEFORE DELETE ON items
BEGIN DELETE FROM item_texts WHERE item = old.id; END;

CREATE TABLE part_kinds (
    id        INTEGER PRIMARY KEY,
    kind      TEXT NOT NULL UNIQUE,
    is_judged INTEGER NOT NULL
);

-- An item that was joined or split stays, left out, if answers or marks refer to it. It is erased with
-- any item that took over one of its parts.
CREATE TABLE former_items (
    item   INTEGER NOT NULL REFERENCES items,
    former INTEGER NOT NULL REFERENCES items,
    PRIMARY KEY (item, former)
) WITHOUT ROWID;

-- Those that the user has said are two people. `item` is the lower id.
CREATE TABLE distinct_people (
    item  INTEGER NOT NULL REFERENCES items,
    other INTEGER NOT NULL REFERENCES items,
    PRIMARY KEY (item, other)
) WITHOUT ROWID;

-- What the judge saw of an item's present text before a name was taken out. Its answers still count.
CREATE TABLE earlier_blindings (
    item INTEGER NOT NULL REFERENCES items,
    text INTEGER NOT NULL REFERENCES texts,
    PRIMARY KEY (item, text)
) WITHOUT ROWID;

-- A comparison of `item` with `text` (0 for an imported one) counts for `stand_in`: the first of the
-- items that have that text now. There is no row where that is simply the item, with its present text.
CREATE TABLE stand_ins (
    item     INTEGER NOT NULL,
    text     INTEGER NOT NULL,
    stand_in INTEGER NOT NULL,
    PRIMARY KEY (item, text)
) WITHOUT ROWID;
WITH firsts AS (
    SELECT id, text, min(id) OVER (PARTITION BY text) AS first FROM judged_items
    WHERE id NOT IN (SELECT preferred FROM preferences UNION SELECT rejected FROM preferences))
INSERT INTO stand_ins
SELECT id, text, first FROM firsts WHERE id != first
UNION SELECT id, 0, first FROM firsts WHERE id != first;

-- What a step had queued may hold words that the judge is no longer to see.
CREATE TRIGGER forget_awaited_requests AFTER UPDATE ON items
WHEN new.blinded_text IS NOT old.blinded_text OR new.is_left_out > old.is_left_out
BEGIN DELETE FROM awaited; END;

CREATE TABLE keyed_concerns (
    id     INTEGER PRIMARY KEY,
    item   INTEGER NOT NULL REFERENCES items,
    kind   TEXT NOT NULL,
    detail TEXT NOT NULL
);
INSERT INTO keyed_concerns SELECT rowid, * FROM concerns;
DROP TABLE concerns;
ALTER TABLE keyed_concerns RENAME TO concerns;
CREATE INDEX concerns_by_item ON concerns (item);

-- The encoding in which a file's bytes were read, by their digest. Empty for the default.
CREATE TABLE file_encodings (
    digest   BLOB PRIMARY KEY,
    encoding TEXT NOT NULL
) WITHOUT ROWID;

-- Salted digests by which an import knows an erased item, and leaves it out.
CREATE TABLE erased_traces (digest BLOB PRIMARY KEY) WITHOUT ROWID;

-------------------------------------------------------------------------------------------- Requests

-- Whether the latest reply was a refusal of the texts: 0 no, 1 perhaps, 2 yes. A request that has failed
-- with a refusal is not sent again.
ALTER TABLE requests ADD COLUMN objection INTEGER NOT NULL DEFAULT 0;
UPDATE requests SET objection = 0;
CREATE INDEX requests_by_objection ON requests (objection) WHERE objection > 0;
CREATE VIEW refused_requests AS SELECT id FROM requests WHERE objection > 0 AND objection = 2 AND state = 'failed';

ALTER TABLE answers ADD COLUMN checksum INTEGER;
UPDATE answers SET checksum = checksum(request, content);
CREATE TRIGGER answers_are_never_changed BEFORE UPDATE ON answers
WHEN new.content != '' OR new.failure IS NOT 'erased'
BEGIN SELECT RAISE(ABORT, 'answers are append-only'); END;

ALTER TABLE comparisons ADD COLUMN checksum INTEGER;
UPDATE comparisons SET checksum = checksum(verdicts);
CREATE INDEX unread_comparisons ON comparisons (request) WHERE verdicts IS NULL;

-- Imported verdicts are about the text that an item had when they came. Texts are numbered in order of
-- arrival, and a question's context is the first that its file added.
CREATE TEMP VIEW replaced_texts AS
SELECT questions.id AS question, item, min(had.text) AS text
FROM questions, item_texts AS had JOIN items ON items.id = item
WHERE judge IN (SELECT id FROM judges WHERE kind = 'imported') AND had.text < context AND items.text > context
GROUP BY questions.id, item;
UPDATE comparisons SET first_text = text FROM replaced_texts AS r WHERE r.question = comparisons.question AND item = first;
UPDATE comparisons SET second_text = text FROM replaced_texts AS r WHERE r.question = comparisons.question AND item = second;
DROP VIEW replaced_texts;

-- One item, shown once. An erasure may leave a comparison with fewer than its `size`.
CREATE TABLE readings (
    comparison INTEGER NOT NULL REFERENCES comparisons,
    place      INTEGER NOT NULL, -- in the order shown, from 0
    item       INTEGER NOT NULL REFERENCES items,
    text       INTEGER REFERENCES texts, -- NULL if imported
    PRIMARY KEY (comparison, place)
) WITHOUT ROWID;
INSERT INTO readings
SELECT id, 0, first, first_text FROM comparisons UNION ALL SELECT id, 1, second, second_text FROM comparisons;
ALTER TABLE comparisons DROP COLUMN first;
ALTER TABLE comparisons DROP COLUMN second;
ALTER TABLE comparisons DROP COLUMN first_text;
ALTER TABLE comparisons DROP COLUMN second_text;

-- On two items, a verdict may also be = (equal). On more, `verdicts` has a ranking for each named
-- feature, with a letter for each place, as in `C>A>>D=B,?`.
ALTER TABLE comparisons ADD COLUMN size INTEGER NOT NULL DEFAULT 2;
UPDATE comparisons SET size = 2;

-- Each reading with the item that it counts for; NULL for a text that none has now.
CREATE VIEW attributed_readings AS
SELECT comparison, place, r.text, r.item AS own_item,
       coalesce(stand_in, iif(NOT is_left_out AND (r.text IS NULL OR r.text = blinded_text), items.id, NULL)) AS item,
       r.text IS blinded_text AND NOT is_left_out AS may_be_sent
FROM readings AS r
CROSS JOIN items ON items.id = r.item
LEFT JOIN stand_ins AS s ON s.item = r.item AND s.text = ifnull(r.text, 0);

-- The comparisons that are about at least two items as they are now, or all if they have yet to be made.
CREATE VIEW current_comparisons AS
SELECT * FROM comparisons
WHERE (SELECT min(item) != max(item) AND (verdicts NOT NULL OR min(may_be_sent))
       FROM attributed_readings WHERE comparison = comparisons.id);

-- The discovered features that are never joined to others for scoring alike.
CREATE TABLE features_kept_apart (feature INTEGER PRIMARY KEY REFERENCES features);
INSERT INTO features_kept_apart SELECT id FROM features;

-- Late items may share a call. `shown` is JSON: for each place, an anchor's position or minus an item's id.
CREATE TABLE shared_trials (
    request     INTEGER NOT NULL REFERENCES requests,
    scale       INTEGER NOT NULL REFERENCES scales,
    item        INTEGER NOT NULL REFERENCES items,
    judged_text INTEGER NOT NULL REFERENCES texts,
    shown       TEXT NOT NULL,
    size        INTEGER NOT NULL,
    PRIMARY KEY (request, item)
) WITHOUT ROWID;
INSERT INTO shared_trials
SELECT request, scale, item, judged_text, iif(item_is_first, json_array(-item, anchor), json_array(anchor, -item)), 2
FROM trials;
DROP TABLE trials;
ALTER TABLE shared_trials RENAME TO trials;
CREATE INDEX trials_by_item ON trials (scale, item);

-- The comparisons that scores rest on.
CREATE VIEW counted_comparisons AS
SELECT * FROM current_comparisons WHERE question IN (SELECT id FROM questions WHERE in_use);

-- The next three views gather from several subjects, so that a lower one need not know the others'
-- tables. First the comparisons that are kept elsewhere than in `comparisons`, as they are now.
CREATE VIEW outside_comparisons AS
SELECT request, item, size FROM trials JOIN judged_items ON id = item AND text = judged_text
WHERE scale = (SELECT max(id) FROM scales);

-- Each comparison's request with each item that it is about, as they are now.
CREATE VIEW asked_about AS
SELECT request, item FROM counted_comparisons JOIN attributed_readings ON comparison = id
WHERE request NOT NULL AND item NOT NULL
UNION ALL SELECT request, item FROM outside_comparisons;

-- What to tell the user that a request is about.
CREATE VIEW request_topics AS
SELECT request, identifier AS label, items.id AS position
FROM comparisons JOIN readings ON comparison = comparisons.id JOIN items ON items.id = item
UNION ALL SELECT request, identifier, item FROM trials JOIN items ON items.id = item;

-- The requests that have no answer and still matter. A comparison of a replaced text does not.
CREATE VIEW needed_requests AS
SELECT * FROM requests
WHERE state != 'answered'
  AND (EXISTS (SELECT 1 FROM counted_comparisons WHERE request = requests.id)
       OR (id IN (SELECT request FROM awaited)
           AND NOT EXISTS (SELECT 1 FROM comparisons WHERE request = requests.id)));

---------------------------------------------------------------------------------------------- Scales

-- A borrowed scale waits until the items are scored on it. The latest other one is in use.
ALTER TABLE scales ADD COLUMN is_borrowed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE scales ADD COLUMN is_waiting INTEGER NOT NULL DEFAULT 0;
ALTER TABLE scales ADD COLUMN checksum INTEGER;
ALTER TABLE scales ADD COLUMN has_named_anchors INTEGER NOT NULL DEFAULT 0; -- borrowed with names kept
-- The question that late items are asked. NULL for a scale of format 1, which asks as release 0.1.0 did.
ALTER TABLE scales ADD COLUMN instructions INTEGER REFERENCES texts;
ALTER TABLE scales ADD COLUMN schema INTEGER REFERENCES texts;
ALTER TABLE scales ADD COLUMN features INTEGER REFERENCES texts;
ALTER TABLE scales ADD COLUMN size INTEGER NOT NULL DEFAULT 2; -- the most texts that it shows at once
UPDATE scales SET is_borrowed = id NOT IN (SELECT scale FROM placements WHERE NOT is_late);

-- Format 1 worked out on each reading whether the overall score is a mean. Here it is for good.
WITH fitted AS (
    SELECT scales.id AS scale, value ->> 'is_kept' AS is_kept, value ->> 'times_cited' > 0 AS is_cited,
           value ->> '$.feature.weight' NOT NULL AS is_weighted,
           CASE value ->> '$.feature.choice' WHEN 2 THEN value ->> 'reliability' >= summary ->> 'min_reliability' END
           OR (value ->> '$.feature.protected_attribute' != '' AND value ->> '$.feature.choice' != 1
               AND value ->> '$.feature.origin' = 1) AS is_excluded
    FROM scales, json_each(summary, '$.features'))
UPDATE scales SET summary = json_set(summary, '$.is_averaged', json(iif(
    summary ->> '$.overall.times_cited' = 0
    OR id IN (SELECT scale FROM fitted WHERE is_kept AND is_weighted)
    OR id IN (SELECT scale FROM fitted WHERE is_kept AND is_cited
              INTERSECT SELECT scale FROM fitted WHERE is_cited AND is_excluded), 'true', 'false')));
UPDATE scales SET checksum = checksum(summary);

ALTER TABLE anchors ADD COLUMN checksum INTEGER;
UPDATE anchors SET checksum = checksum(text, scores);

-- A line of a record now starts with @. Then come the judge's position in the summary, the item's place,
-- a character for the verdict on each score and pair, and for each place `item,text,overall score`.
ALTER TABLE placements ADD COLUMN checksum INTEGER;
ALTER TABLE placements ADD COLUMN record_checksum INTEGER;
UPDATE placements SET is_late = 0 WHERE scale IN (SELECT id FROM scales WHERE is_borrowed);
UPDATE placements SET checksum = checksum(item, is_late, doubts, scores), record_checksum = checksum(record);

-- The placements that are about the items as they are now.
CREATE VIEW current_placements AS
SELECT p.* FROM placements AS p JOIN items ON items.id = item
WHERE ifnull(p.text, awaited_text) IS items.text;

-- The verdicts and citations behind a scale, as JSON. A scale of format 1 has no row.
CREATE TABLE grounds (
    scale    INTEGER PRIMARY KEY REFERENCES scales,
    body     TEXT NOT NULL,
    checksum INTEGER NOT NULL
);

CREATE TRIGGER scales_never_change
BEFORE UPDATE OF name, summary, judge, task, prompt, instructions, schema, features, size, frozen_at ON scales
BEGIN SELECT RAISE(ABORT, 'frozen scores never move'); END;
CREATE TRIGGER anchors_never_change BEFORE UPDATE ON anchors
BEGIN SELECT RAISE(ABORT, 'frozen scores never move'); END;
CREATE TRIGGER placements_never_change BEFORE UPDATE ON placements
BEGIN SELECT RAISE(ABORT, 'frozen scores never move'); END;

----------------------------------------------------------------------------------- Marks and feedback

-- These three are logs: an item's latest row for its present text is in force. Points are `out_of` the
-- highest mark of the time, which is NULL for a bare number that was typed before any range was chosen.
CREATE TABLE logged_examples (
    id       INTEGER PRIMARY KEY,
    item     INTEGER NOT NULL REFERENCES items,
    text     INTEGER REFERENCES texts,
    points   REAL, -- NULL takes the earlier mark back
    out_of   REAL,
    letter   TEXT NOT NULL DEFAULT '', -- if that is what was typed
    made_at  TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    checksum INTEGER NOT NULL
);
INSERT INTO logged_examples
SELECT NULL, item, text, points, (SELECT max FROM marking), '', '', checksum(item, points)
FROM examples;
DROP TABLE examples;
ALTER TABLE logged_examples RENAME TO examples;

ALTER TABLE overrides ADD COLUMN out_of REAL;
ALTER TABLE overrides ADD COLUMN letter TEXT NOT NULL DEFAULT '';
ALTER TABLE overrides ADD COLUMN checksum INTEGER;
UPDATE overrides SET out_of = (SELECT max FROM marking), checksum = checksum(item, points);

CREATE TABLE logged_feedback (
    id        INTEGER PRIMARY KEY,
    item      INTEGER NOT NULL REFERENCES items,
    text      INTEGER REFERENCES texts,
    body      TEXT NOT NULL,              -- empty clears the earlier one
    is_edited INTEGER NOT NULL,
    features  TEXT NOT NULL DEFAULT '[]', -- JSON: the ids of those that a draft is about
    made_at   TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ'))
);
INSERT INTO logged_feedback SELECT NULL, *, '[]', '' FROM feedback;
DROP TABLE feedback;
ALTER TABLE logged_feedback RENAME TO feedback;
CREATE INDEX feedback_by_item ON feedback (item);

-- A criterion's levels, as JSON: the name, descriptor and worth of each, from the lowest up.
ALTER TABLE features ADD COLUMN levels TEXT NOT NULL DEFAULT '[]';
UPDATE features SET levels = '[]';

-- The criteria's total when the range of marks last followed it.
CREATE TABLE rubric_total (
    id    INTEGER PRIMARY KEY CHECK (id = 1),
    total REAL NOT NULL
);

-- A level is known by its name or, once that has changed, by its worth. 0 stands for no text.
CREATE TABLE given_levels (
    item     INTEGER NOT NULL REFERENCES items,
    text     INTEGER NOT NULL,
    feature  INTEGER NOT NULL REFERENCES features,
    name     TEXT NOT NULL,
    worth    REAL NOT NULL,
    checksum INTEGER NOT NULL,
    PRIMARY KEY (item, text, feature)
) WITHOUT ROWID;

-- The texts that have gone to a colleague, under codes, and the share of the highest mark that came back.
CREATE TABLE sampled_texts (
    code TEXT PRIMARY KEY,
    item INTEGER NOT NULL REFERENCES items,
    text INTEGER NOT NULL
) WITHOUT ROWID;
CREATE TABLE second_marks (
    code   TEXT NOT NULL REFERENCES sampled_texts,
    marker TEXT NOT NULL,
    share  REAL NOT NULL,
    PRIMARY KEY (code, marker)
) WITHOUT ROWID;

-- What the judge made of one text by itself, with its quotations checked. No score comes from it.
CREATE TABLE inspections (
    item      INTEGER PRIMARY KEY REFERENCES items,
    text      INTEGER NOT NULL,
    signature BLOB NOT NULL, -- a digest of what was asked
    alarm     TEXT NOT NULL CHECK (alarm IN ('none', 'refused', 'risk')),
    passage   TEXT NOT NULL, -- that suggests the risk
    body      TEXT NOT NULL  -- JSON
);

-- An approval holds while the sheet has this digest.
CREATE TABLE approvals (
    item   INTEGER PRIMARY KEY REFERENCES items,
    digest BLOB NOT NULL
);

CREATE TABLE feedback_style (
    id            INTEGER PRIMARY KEY CHECK (id = 1),
    teacher       TEXT NOT NULL,
    reading_level TEXT NOT NULL,
    compares      INTEGER NOT NULL
);

-- For grade boundaries: the items that were named as the weakest to earn a mark (JSON: ids by the
-- boundary's position, 0 for none), and whether the overall score was a mean when they were set.
ALTER TABLE marking ADD COLUMN boundary_items TEXT NOT NULL DEFAULT '[]';
ALTER TABLE marking ADD COLUMN is_for_mean INTEGER;
-- Whether they are in the points of format 1, 50 to the logit, and not in standardised ones.
ALTER TABLE marking ADD COLUMN is_per_logit INTEGER NOT NULL DEFAULT 0;
UPDATE marking SET boundary_items = '[]', is_per_logit = method = 'boundaries';

ALTER TABLE pinned_curves ADD COLUMN checksum INTEGER;
UPDATE pinned_curves SET checksum = checksum(curve);

--------------------------------------------------------------------------------------------- The fit

ALTER TABLE fit ADD COLUMN checksum INTEGER;
DROP TABLE fitted_scores;
CREATE TABLE fitted_scores (
    feature  INTEGER PRIMARY KEY,
    scores   BLOB NOT NULL, -- for each item, in order of id
    checksum INTEGER NOT NULL
);

-- How the live fit has moved on from the scale in use, where that is known.
CREATE TABLE divergence (
    id        INTEGER PRIMARY KEY CHECK (id = 1),
    change    INTEGER NOT NULL, -- 0 in nothing, 1 in its judge, 2 its rubric, 3 its verdicts
    taken_out TEXT NOT NULL     -- the names of features that the scale still counts, a line each
);

-- Whether the provider may still hold the texts of a batch whose results are here.
ALTER TABLE batches ADD COLUMN is_left_over INTEGER NOT NULL DEFAULT 0;

---------------------------------------------------------------------------------------------- Hiring

-- Once the setting `job` holds a post's description, a feature counts only with an approval.
ALTER TABLE features ADD COLUMN approved_by TEXT NOT NULL DEFAULT '';
ALTER TABLE features ADD COLUMN approved_at TEXT NOT NULL DEFAULT '';
UPDATE features SET approved_by = '', approved_at = '';

CREATE TABLE must_haves (
    id             INTEGER PRIMARY KEY,
    name           TEXT NOT NULL,
    description    TEXT NOT NULL,
    approved_by    TEXT NOT NULL, -- it does not count while this is empty
    approved_at    TEXT NOT NULL,
    is_turned_down INTEGER NOT NULL
);

-- The next two are from the inspection of an application. A quotation is of the text as the judge saw it.
CREATE TABLE must_have_answers (
    id        INTEGER PRIMARY KEY,
    item      INTEGER NOT NULL REFERENCES items,
    text      INTEGER NOT NULL,
    must_have INTEGER NOT NULL REFERENCES must_haves,
    answer    TEXT NOT NULL CHECK (answer IN ('not met', 'not stated', 'to check', 'met')),
    quote     TEXT NOT NULL,
    UNIQUE (item, must_have)
);
CREATE TABLE criterion_quotes (
    id      INTEGER PRIMARY KEY,
    item    INTEGER NOT NULL REFERENCES items,
    text    INTEGER NOT NULL,
    feature INTEGER NOT NULL REFERENCES features,
    words   INTEGER NOT NULL, -- the checksum of the description that was asked about
    quote   TEXT NOT NULL,
    UNIQUE (item, feature, words)
);

-- A person's answer, which outranks the judge's for as long as the item has that text (0 for none).
CREATE TABLE must_have_corrections (
    item      INTEGER NOT NULL REFERENCES items,
    text      INTEGER NOT NULL,
    must_have INTEGER NOT NULL REFERENCES must_haves,
    answer    TEXT NOT NULL CHECK (answer IN ('not met', 'not stated', 'met')),
    made_by   TEXT NOT NULL,
    made_at   TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    PRIMARY KEY (item, text, must_have)
) WITHOUT ROWID;

CREATE TABLE reasons_left_out (
    item   INTEGER PRIMARY KEY REFERENCES items,
    reason TEXT NOT NULL
);

-- An item's latest row is in force, unless it has since been joined or split, or has both another name and
-- another text. Erasure leaves of that row only `decision`, and of earlier ones nothing.
CREATE TABLE decisions (
    id       INTEGER PRIMARY KEY,
    item     INTEGER REFERENCES items,
    decision TEXT CHECK (decision IN ('advance', 'hold', 'reject')),
    name     TEXT NOT NULL, -- this and the next are the item's at the time
    text     INTEGER,
    reason   TEXT NOT NULL,
    made_by  TEXT NOT NULL,
    scale    TEXT NOT NULL, -- its name
    made_at  TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    checksum INTEGER
);
CREATE INDEX decisions_by_item ON decisions (item);
CREATE TRIGGER decisions_never_change BEFORE UPDATE OF item, decision, name, text, made_by, scale, made_at ON decisions
WHEN new.item NOT NULL
BEGIN SELECT RAISE(ABORT, 'the log of decisions is append-only'); END;
CREATE TRIGGER decisions_are_never_deleted BEFORE DELETE ON decisions
BEGIN SELECT RAISE(ABORT, 'the log of decisions is append-only'); END;

CREATE TABLE panel_ratings (
    id      INTEGER PRIMARY KEY,
    item    INTEGER NOT NULL REFERENCES items,
    text    INTEGER NOT NULL, -- it counts while the item has this one
    member  TEXT NOT NULL,
    feature INTEGER NOT NULL REFERENCES features,
    rating  REAL NOT NULL,
    note    TEXT NOT NULL, -- on the overall rating's row
    UNIQUE (item, text, member, feature)
);
CREATE TABLE erased_ratings (id INTEGER PRIMARY KEY, count INTEGER NOT NULL);

-- What each swap test came to. The shares are of the verdicts on the twin that has the cue.
CREATE TABLE swap_tests (
    cue     TEXT NOT NULL,
    judge   TEXT NOT NULL,
    scale   TEXT NOT NULL,
    pairs   INTEGER NOT NULL,
    won     REAL NOT NULL,
    lost    REAL NOT NULL,
    effect  REAL NOT NULL,
    error   REAL NOT NULL,
    made_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    PRIMARY KEY (cue, judge, scale, pairs)
) WITHOUT ROWID;
