-- A step's description says which of its values are labels and counts. See `Phrase.to_json`.

UPDATE steps SET description = json_replace(
    description,
    '$[1].label', json_object('label', json_extract(description, '$[1].label')),
    '$[1].old', json_object('label', json_extract(description, '$[1].old')),
    '$[1].count', json_object('count', json_extract(description, '$[1].count'))
);
