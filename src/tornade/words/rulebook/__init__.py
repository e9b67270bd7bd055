"""The rules of the game in our own words, with our rulings kept apart from the rulebook's.

After changing a text, rewrite the docs with `python -m tornade.words.rulebook docs`.
"""

from typing import Final

from tornade.words.rulebook import en, fr
from tornade.words.rulebook.model import Chapter, Rule, Rulebook, Tip, Topic

__all__ = ["Chapter", "Rule", "Rulebook", "Tip", "Topic", "rulebook"]

_RULEBOOKS: Final = {"fr": fr.RULEBOOK, "en": en.RULEBOOK}


def rulebook(lang: str) -> Rulebook:
    """The rules in "fr" or "en"."""
    if lang not in _RULEBOOKS:
        raise ValueError(f"no rules in {lang!r}: choose {' or '.join(_RULEBOOKS)}")
    return _RULEBOOKS[lang]
