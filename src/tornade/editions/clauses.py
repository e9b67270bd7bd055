"""One clause of folded words, matched against every phrase."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import count
from typing import get_args

from msgspec.structs import replace

from tornade.editions import templates
from tornade.editions.edition import Language
from tornade.editions.effects import Partner, Step
from tornade.editions.phrases import PHRASES
from tornade.editions.slots import (
    BANK_EXCLUDED,
    COUNTED_NOUNS,
    FIELD_OF_SLOT,
    MONEY_SLOTS,
    PARTNERS,
)


def match_clause(words: tuple[str, ...], lang: Language) -> Iterator[Step]:
    """Each step that all of these words can mean. A step's colour is left as it was typed."""
    text = "".join(f"{word} " for word in words)
    exclusion = _exclusion(lang).search(text)
    if exclusion:
        text = text[: exclusion.start()]
    for step, expression in _expressions(lang):
        if match := expression.fullmatch(text):
            yield replace(step, bank_excluded=bool(exclusion), **_values(match))


def _values(match: re.Match[str]) -> dict[str, object]:
    """The step's fields, from groups named `field_serial` or, for a set value, `value_serial`."""
    values: dict[str, object] = {}
    for group, text in match.groupdict().items():
        if text is None:
            continue
        name = group.partition("_")[0]
        if name in get_args(Partner):
            values["partner"] = name
        elif name == "one":
            values["amount"] = 1
        else:
            values[name] = text if name == "colour" else int(text)
    return values


@cache
def _exclusion(lang: Language) -> re.Pattern[str]:
    words = templates.pattern(BANK_EXCLUDED[lang], lang, str)
    return re.compile(rf"(?<= )(?:\( {words}\) |{words})$")


@cache
def _expressions(lang: Language) -> tuple[tuple[Step, re.Pattern[str]], ...]:
    serials = count()

    def group(name: str, inside: str) -> str:
        return f"(?P<{name}_{next(serials)}>{inside})"

    def words(template: str) -> str:
        return templates.pattern(template, lang, str)

    def slot_pattern(slot: str) -> str:
        if slot in PARTNERS[lang]:
            partners = PARTNERS[lang][slot].items()
            return f"(?:{'|'.join(group(partner, words(said)) for partner, said in partners)})"
        if slot == "colour":
            return group("colour", ".+?") + " "
        number = group(FIELD_OF_SLOT[slot], r"\d+") + " "
        if slot in MONEY_SLOTS:
            return rf"{number}(?:\$ )?"
        if slot in COUNTED_NOUNS[lang]:
            one, several = COUNTED_NOUNS[lang][slot]
            return f"(?:{number}{words(several)}|{group('one', words(one))})"
        return number

    return tuple(
        (phrase.step, re.compile(templates.pattern(template, lang, slot_pattern)))
        for phrase in PHRASES
        if (template := phrase.template(lang))
    )
