"""Finds a word that has lost its last vowel to the next: "l'alarme", "dell'acqua".

An ending such as the English "'s" starts with a consonant, so no language is asked.
"""

import re

_VOWEL = "[aeiouyhà-æè-ïò-öù-üœ]"
ELIDED = rf"(?<![^\W_])[a-z]{{1,8}}['’](?={_VOWEL})"
"""Such a word with its apostrophe, for a pattern that ignores case."""
_ELIDED = re.compile(ELIDED, re.IGNORECASE)


def unelided(text: str) -> str:
    """Set such words apart, with a space in the apostrophe's place."""
    return _ELIDED.sub(lambda found: f"{found[0][:-1]} ", text)
