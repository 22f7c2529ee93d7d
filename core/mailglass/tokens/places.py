"""Where in its message a word first stands, as one byte, and how much it counts for there."""

import numpy as np

# In the text, the byte is the number of words before it, in steps. Headers count as its start.
WORDS_PER_STEP = 8
LAST_IN_TEXT, IN_OPENING, IN_DELIVERY = 253, 254, 255

# A message says what it is for near its start. Quotes, footers and padding come after.
_FADING_WORDS = 150
# Each word of the opening has a pair and a stem beside it, which say much the same.
_OPENING_EMPHASIS = 0.75

EMPHASIS = 1 / np.sqrt(1 + np.arange(256) * WORDS_PER_STEP / _FADING_WORDS)
EMPHASIS[[IN_OPENING, IN_DELIVERY]] = _OPENING_EMPHASIS, 1
# What a word adds to its message's length. Mail with and without delivery words is scaled alike.
LENGTHS = EMPHASIS**2
LENGTHS[IN_DELIVERY] = 0
