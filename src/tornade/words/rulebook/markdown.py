"""The rules as the Markdown pages of `docs/`."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from tornade.words.rulebook import rulebook

COMMAND: Final = "python -m tornade.words.rulebook docs"


class _Page(NamedTuple):
    file: str
    language: str
    title: str
    summary: str
    ruling: str


_PAGES: Final = {
    "en": _Page(
        file="rules.md",
        language="English",
        title="The rules of Tornade",
        summary="The game in one minute",
        ruling="Our ruling",
    ),
    "fr": _Page(
        file="rules.fr.md",
        language="Français",
        title="Les règles de Tornade",
        summary="Le jeu en une minute",
        ruling="Notre décision",
    ),
}


def pages() -> dict[str, str]:
    """Each language's page, by file name."""
    # Between two dollar signs, GitHub would typeset mathematics.
    return {
        page.file: "\n\n".join(_blocks(lang)).replace("$", r"\$") + "\n"
        for lang, page in _PAGES.items()
    }


def _blocks(lang: str) -> Iterator[str]:
    page, book = _PAGES[lang], rulebook(lang)
    yield f"<!-- Written by `{COMMAND}`. Edit src/tornade/words/rulebook/ instead. -->"
    yield f"# {page.title}"
    yield " · ".join(f"[{p.language}]({p.file})" for p in _PAGES.values() if p is not page)
    yield book.notice
    yield f"## {page.summary}"
    for tip in book.summary:
        yield f"**{tip.title.removesuffix('.')}.** {tip.text}"
    for chapter in book.chapters:
        yield f"## {chapter.title}"
        for rule in chapter.rules:
            yield f"### {rule.id}. {rule.title}"
            if rule.text:
                yield rule.text
            if rule.ruling:
                yield f"> **{page.ruling}.** {rule.ruling}"
