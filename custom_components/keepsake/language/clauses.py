"""Makes a clause that followed "that" stand by itself, where its verb has to move."""

from .words import Words, compile_pattern

_MAX_LENGTH = 300


def main_clause(words: Words, text: str) -> str:
    """Turn "der Schlüssel im Flur liegt" into "der Schlüssel liegt im Flur".

    `common.main_clause` lists pairs of a pattern and its replacement. The first
    pattern that fits the whole text counts. A text that none fits stays as it is.
    """
    return _rewritten(words, "main_clause", text)


def bare_infinitive(words: Words, text: str) -> str:
    """Turn "de kat te voeren" into "de kat voeren", by `common.infinitive`."""
    return _rewritten(words, "infinitive", text)


def _rewritten(words: Words, key: str, text: str) -> str:
    rules = words.data("common").get(key, ())
    for pattern, replacement in rules if len(text) <= _MAX_LENGTH else ():
        if found := compile_pattern(pattern).fullmatch(text):
            return " ".join(found.expand(replacement).split()).replace(" ,", ",")
    return text


def standing_alone(words: Words, sentence: str, part: str) -> str:
    """Reorder a part of a sentence, if `common.subordinating` leads up to it."""
    lead = words.data("common").get("subordinating")
    before = sentence[: max(sentence.find(part), 0)]
    is_led = lead and compile_pattern(lead).search(before)
    return main_clause(words, part) if is_led else part
