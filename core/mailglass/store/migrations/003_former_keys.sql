-- Content keys that may be a note's from before its `Name: value` lines counted.

CREATE TABLE former_keys (key INTEGER PRIMARY KEY);

INSERT INTO former_keys
    SELECT key FROM lessons WHERE NOT instr(evidence, x'0073656e64657200')  -- no "sender" field
    UNION SELECT key FROM forgotten
    UNION SELECT content_key FROM moves;
