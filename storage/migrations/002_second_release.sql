-- The messages whose buttons will have to go: a keypad's when its token is replaced, and any other's once `life`
-- new keypads have followed it.
CREATE TABLE buttoned_messages (
    chat_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    list_id INTEGER,
    token TEXT,
    life INTEGER,
    PRIMARY KEY (chat_id, message_id)
) WITHOUT ROWID;
INSERT INTO buttoned_messages
SELECT chat_id, message_id, list_id, token, NULL FROM keypads WHERE message_id IS NOT NULL;
UPDATE keypads SET draft = NULL;
ALTER TABLE keypads DROP COLUMN chat_id;
ALTER TABLE keypads DROP COLUMN message_id;

ALTER TABLE tournaments ADD COLUMN topic INTEGER;

ALTER TABLE exchanges ADD COLUMN asked INTEGER NOT NULL DEFAULT 0;
CREATE INDEX exchanges_by_chat ON exchanges (chat_id, answer_id);

-- Open questions lapse with their buttons. A typed answer to one is told so.
UPDATE exchanges SET asked = 1 WHERE 'question:' || origin IN (SELECT key FROM notes);
DELETE FROM notes WHERE key GLOB 'question:*' OR key = 'noted';

UPDATE inbox
SET incoming = json_remove(json_set(incoming, '$.replies_to_bot',
                                    json(iif(json_extract(incoming, '$.quoted_answer') IS NULL, 'false', 'true'))),
                           '$.quoted_answer'),
    response = json_remove(response, '$.stale_keypads')
WHERE json_valid(incoming);
