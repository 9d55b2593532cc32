"""Prints the web page's own lines from each language file, as JavaScript."""

import json
from pathlib import Path

LANGUAGES = Path(__file__).resolve().parents[1] / "assets/languages"
PREFIX = "page."


def page_lines(file: Path) -> dict[str, str]:
    lines = json.loads(file.read_bytes())
    return {key.removeprefix(PREFIX): words for key, words in lines.items() if key.startswith(PREFIX)}


by_language = {file.stem: page_lines(file) for file in sorted(LANGUAGES.glob("*.json"))}
print(f"const PAGE_WORDS = {json.dumps(by_language)};")
