"""From messages to sparse rows of words."""

from mailglass.reading.evidence import FIELDS, Evidence, evidence_of
from mailglass.tokens.rows import Rows
from mailglass.tokens.segmenting import Segmenter
from mailglass.tokens.tokenizer import (
    TOKENS_VERSION,
    Occurrence,
    as_spelled,
    occurrences,
    tokenize,
    tokenize_and_list,
    tokenize_and_spell,
    word_ids,
    words_in_text,
)
