"""The model's settings in plain words, for the window and the command line alike."""

from typing import NamedTuple

from mailglass.model.settings import PRESETS, Settings
from mailglass.util.phrases import Phrase, phrase


class Term(NamedTuple):
    title: Phrase
    meaning: Phrase


SETTING_TERMS = {
    "caution": Term(
        phrase("Caution"),
        phrase("How sure a verdict must be, from -1 (aggressive) to 1 (cautious)."),
    ),
    "unsure_band": Term(
        phrase("Say “unsure” when in doubt"),
        phrase("Without this, every message gets its likeliest label."),
    ),
    "calibrated": Term(
        phrase("Calibrate confidence"),
        phrase("Scale the scores so that 90% means right nine times in ten."),
    ),
    "counting": Term(
        phrase("Counting"),
        phrase("A word counts once a message (set), each time (bag), or by its rarity (TF-IDF)."),
    ),
    "distribution": Term(
        phrase("Distribution"),
        phrase("Multinomial weighs the words that are there. Bernoulli also weighs absent ones."),
    ),
    "smoothing": Term(
        phrase("Smoothing"),
        phrase("The count that every word starts with. More makes rare words matter less."),
    ),
    "weighting": Term(
        phrase("Balance the messages"),
        phrase("Short mail, small labels and hard cases are not drowned by the rest."),
    ),
    "textbook_denominator": Term(
        phrase("Use the textbook's totals"),
        phrase("Totals start at twice the smoothing, whatever the size of the vocabulary."),
    ),
    "header_words": Term(
        phrase("Use senders, links and other clues"),
        phrase("Without this, only single words of the subject and the text count."),
    ),
    "drop_numbers": Term(
        phrase("Leave out numbers"),
        phrase("Words that start and end with a digit do not count."),
    ),
    "stop_words": Term(
        phrase("Leave out English and Chinese stop words"),
        phrase("Words such as “the” and “的” do not count."),
    ),
    "own_stop_words": Term(
        phrase("Your stop words"),
        phrase("Words from a text file of your own that do not count."),
    ),
    "shortest_word": Term(
        phrase("Shortest word"),
        phrase("Words with fewer characters do not count. Most Chinese words have two."),
    ),
    "longest_word": Term(
        phrase("Longest word"),
        phrase("Words with more characters do not count. 0 keeps all."),
    ),
    "drop_commonest": Term(
        phrase("Commonest words dropped"),
        phrase("This many of the most frequent words do not count."),
    ),
    "keep_at_most": Term(
        phrase("Most words kept"),
        phrase("Only this many of the next most frequent words count. 0 keeps all."),
    ),
}

# Of the presets, and of the values that settings offer.
CHOICE_TERMS: dict[str | bool, Phrase] = {
    "recommended": phrase("Recommended"),
    "textbook": phrase("Textbook"),
    "chinese-news": phrase("Chinese news"),
    "current": phrase("Your settings"),
    "set": phrase("Set of words"),
    "bag": phrase("Bag of words"),
    "tfidf": phrase("TF-IDF"),
    "multinomial": phrase("Multinomial"),
    "bernoulli": phrase("Bernoulli"),
    True: phrase("On"),
    False: phrase("Off"),
}

CURRENT = "current"  # the name of settings that are no preset
SETTINGS_CHANGED = phrase("Changed the model settings")


def preset_of(settings: Settings) -> str:
    return next((name for name, preset in PRESETS.items() if preset == settings), CURRENT)
