"""An example of each wording, for the manual and to suggest what a mistyped row meant."""

from functools import cache
from heapq import nlargest
from typing import Final

from tornade.editions.edition import GREEN, LANGUAGES, Colour, Edition, Language
from tornade.editions.effects import Effect, Step
from tornade.editions.folding import words_of
from tornade.editions.wording import word_effect

EXAMPLE_COLOUR: Final = Colour(GREEN, "Green", ())
_SUGGESTIONS = 3

EXAMPLES: Final[dict[str, tuple[Step, ...]]] = {
    "Cash": (
        Step("take_cash", 1000, "bank"),
        Step("take_cash", 1000, "chosen"),
        Step("take_cash", 500, "everyone"),
        Step("take_cash", None, "chosen"),
        Step("pay", 1000, "bank"),
        Step("pay", 500, "left"),
        Step("pay", None, "right"),
        Step("share_cash"),
        Step("share_cash", 2000, bank_excluded=True),
        Step("swap_cash", None, "chosen"),
    ),
    "Cards": (
        Step("draw", 2, "bank"),
        Step("draw_keep", 4, keep=2),
        Step("draw", 1, "chosen"),
        Step("take_cards", 1, "chosen"),
        Step("take_cards", 1, "everyone"),
        Step("give_cards", 1, "right"),
        Step("give_cards", None, "left"),
        Step("give_cards", 1, "bank"),
        Step("give_cards", None, "bank"),
        Step("share_cards"),
        Step("share_cards", 4),
        Step("swap_hands", None, "left"),
        Step("buy", 1, "chosen", price=500),
        Step("sell", 2, "chosen", price=1000),
        Step("show", None, "everyone"),
        Step("show", None, "left"),
    ),
    "Colours and goods": (
        Step("take_colour", colour=GREEN),
        Step("take_colour", 1),
        Step("take_colour", 2),
        Step("take_colour", 1, "chosen"),
        Step("give_colour", 1, "bank"),
        Step("give_colour", 1, "left"),
        Step("give_goods", None, "bank"),
    ),
    "Movement": (
        Step("forward", 3),
        Step("back", 3),
        Step("forward", 2, "left"),
        Step("back", 2, "chosen"),
        Step("go_to", square="start"),
        Step("go_to", square="take_colour", colour=GREEN),
        Step("go_to", square="white"),
        Step("go_to", square="restart"),
        Step("go_to", square="intersection"),
        Step("go_to", square="disqualification"),
        Step("go_to", square="entree"),
        Step("swap_places", None, "chosen"),
        Step("miss_turn", 1),
        Step("miss_turn", 2, "chosen"),
        Step("roll_again", 1),
        Step("roll_again", 2),
    ),
    "Fixed squares": (
        Step("start"),
        Step("white"),
        Step("restart"),
        Step("intersection"),
        Step("disqualification"),
        Step("blank"),
        Step("entree"),
        Step("win", 3000),
    ),
    "Fixed privileges": (
        Step("shield"),
        Step("cancel_square"),
        Step("leave_entree"),
        Step("buy_colour", price=5000),
    ),
}


def word_example(step: Step, lang: Language) -> str:
    return word_effect(Effect.of(step), Edition((), (), (), (EXAMPLE_COLOUR,)), lang)


def nearest_wordings(text: str) -> dict[Language, str]:
    """The examples most like `text`, in its language, quoted as each language quotes."""
    typed = {lang: _trigrams(text, lang) for lang in LANGUAGES}

    def likeness(example: tuple[Language, str, frozenset[str]]) -> float:
        lang, _, trigrams = example
        return len(typed[lang] & trigrams) / (len(typed[lang]) + len(trigrams))

    nearest = [wording for _, wording, _ in nlargest(_SUGGESTIONS, _indexed(), key=likeness)]
    return {
        "fr": ", ".join(f"« {wording} »" for wording in nearest),
        "en": ", ".join(f"“{wording}”" for wording in nearest),
    }


@cache
def _indexed() -> tuple[tuple[Language, str, frozenset[str]], ...]:
    steps = [step for group in EXAMPLES.values() for step in group]
    worded = [(lang, word_example(step, lang)) for lang in LANGUAGES for step in steps]
    return tuple((lang, wording, _trigrams(wording, lang)) for lang, wording in worded)


def _trigrams(text: str, lang: Language) -> frozenset[str]:
    """Runs of three letters, which a typing slip mostly leaves alone. Numbers do not count."""
    letters = f" {' '.join(word for word in words_of(text, lang) if not word.isdecimal())} "
    return frozenset(letters[start : start + 3] for start in range(len(letters) - 2))
