"""Writes the rules' Markdown pages into a folder."""

from argparse import ArgumentParser
from pathlib import Path

from tornade.words.rulebook.markdown import pages

if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m tornade.words.rulebook", description=__doc__)
    parser.add_argument("folder", type=Path, help="the project's docs folder")
    folder: Path = parser.parse_args().folder
    if not folder.is_dir():
        parser.error(f"{folder} is not a folder")
    for name, text in pages().items():
        (folder / name).write_text(text, encoding="utf-8", newline="\n")
