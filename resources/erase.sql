-- Erases the items in the temporary table erased_items. A table that can hold anything about an item
-- needs a line here; its foreign key stops the erasure until it has one.

-- Every version of their texts, unless somebody else handed in the same.
CREATE TEMP TABLE erased_texts (id INTEGER PRIMARY KEY);
INSERT INTO erased_texts
SELECT text FROM item_texts WHERE item IN erased_items
EXCEPT SELECT text FROM item_texts WHERE item NOT IN erased_items;

-- Identical texts are judged once, so those comparisons pass to an item that stays.
CREATE TEMP VIEW heirs AS SELECT text, min(item) AS heir FROM item_texts WHERE item NOT IN erased_items GROUP BY text;
UPDATE comparisons SET first = heir FROM heirs WHERE first IN erased_items AND text = first_text;
UPDATE comparisons SET second = heir FROM heirs WHERE second IN erased_items AND text = second_text;

CREATE TEMP TABLE erased_comparisons AS
SELECT id FROM comparisons WHERE first IN erased_items OR second IN erased_items;

CREATE TEMP TABLE erased_wordings AS
SELECT id, name FROM wordings
WHERE id IN (SELECT wording FROM citations WHERE comparison IN erased_comparisons);

-- Those that were proposed of nobody else, and are not true enough of others to be candidates.
CREATE TEMP TABLE erased_traits AS
SELECT id, statement FROM traits
WHERE position IS NULL AND NOT is_candidate
  AND id IN (SELECT trait FROM trait_proposals WHERE item IN erased_items
             EXCEPT SELECT trait FROM trait_proposals WHERE item NOT IN erased_items);

CREATE TEMP TABLE sent AS
SELECT requests.id AS request, value ->> 0 AS label, value ->> 1 AS text
FROM requests, json_each(passages);

-- Lists of citations and of traits were sent too.
INSERT OR IGNORE INTO erased_texts
SELECT id FROM texts
WHERE id IN (SELECT text FROM sent WHERE label IN ('CITATIONS', 'LINES', 'TRAITS'))
  AND id NOT IN (SELECT text FROM item_texts)
  AND (EXISTS (SELECT 1 FROM erased_wordings WHERE instr(body, name))
       OR EXISTS (SELECT 1 FROM erased_traits WHERE instr(body, statement)));

CREATE TEMP TABLE erased_requests AS
SELECT request AS id FROM sent WHERE text IN erased_texts
UNION SELECT request FROM comparisons WHERE id IN erased_comparisons AND request IS NOT NULL
UNION SELECT request FROM trials WHERE item IN erased_items;

UPDATE answers SET content = '', failure = 'erased' WHERE request IN erased_requests;
UPDATE requests SET digest = randomblob(16), passages = '[]', state = 'failed'
WHERE id IN erased_requests;
DELETE FROM awaited WHERE request IN erased_requests;
DELETE FROM trials WHERE request IN erased_requests;
DELETE FROM citations WHERE comparison IN erased_comparisons;
DELETE FROM comparisons WHERE id IN erased_comparisons;

-- A description may be about them even where the name is cited of others too.
UPDATE wordings SET description = '' WHERE id IN (SELECT id FROM erased_wordings);
UPDATE wordings SET name = '', folded_name = hex(randomblob(16)), is_sorted = 1
WHERE id IN (SELECT id FROM erased_wordings) AND id NOT IN (SELECT wording FROM citations);

DELETE FROM anchors WHERE text IN erased_texts;
DELETE FROM placements WHERE item IN erased_items;
DELETE FROM examples WHERE item IN erased_items;
DELETE FROM overrides WHERE item IN erased_items;
DELETE FROM feedback WHERE item IN erased_items;
DELETE FROM preferences WHERE preferred IN erased_items OR rejected IN erased_items;
DELETE FROM trait_proposals WHERE item IN erased_items;
DELETE FROM trait_values WHERE item IN erased_items OR trait IN (SELECT id FROM erased_traits);
DELETE FROM traits WHERE id IN (SELECT id FROM erased_traits);
DELETE FROM concerns WHERE item IN erased_items;
DELETE FROM stand_ins WHERE item IN erased_items OR stand_in IN erased_items;
DELETE FROM earlier_blindings WHERE item IN erased_items;
DELETE FROM item_details WHERE item IN erased_items;
DELETE FROM item_texts WHERE item IN erased_items;
DELETE FROM items WHERE id IN erased_items;
DELETE FROM fitted_scores;
DELETE FROM settings WHERE name = 'open_purchase';
INSERT INTO erasures (id) SELECT NULL FROM erased_items;

-- This also takes any text that was read once and never used, such as an outdated attempt.
DELETE FROM texts WHERE id NOT IN (
    SELECT text FROM item_texts
    UNION SELECT text FROM sent WHERE request NOT IN erased_requests
    UNION SELECT instructions FROM requests
    UNION SELECT schema FROM requests
    UNION SELECT context FROM questions
    UNION SELECT context FROM preferences WHERE context IS NOT NULL
    UNION SELECT first_text FROM comparisons WHERE first_text IS NOT NULL
    UNION SELECT second_text FROM comparisons WHERE second_text IS NOT NULL
    UNION SELECT first_blinding FROM item_details WHERE first_blinding IS NOT NULL
    UNION SELECT task FROM scales
    UNION SELECT text FROM anchors);

DROP VIEW heirs;
DROP TABLE erased_items;
DROP TABLE erased_texts;
DROP TABLE erased_comparisons;
DROP TABLE erased_wordings;
DROP TABLE erased_requests;
DROP TABLE erased_traits;
DROP TABLE sent;
