"""Cuts the packaged fonts down to the letters that the game shows. It needs fonttools' `pyftsubset`.

    python3 scripts/subset-fonts.py Oxanium-SemiBold.ttf ja=Mplus1-SemiBold.otf

The first font is the Latin one. Each `CODE=FONT` gives a language the letters that the Latin font lacks.
"""

import argparse
import json
import re
import subprocess
import tempfile
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
FONTS = PROJECT / "assets/font"
LANGUAGES = PROJECT / "assets/languages"
ASCII_AND_LATIN_1 = {chr(code) for code in [*range(0x20, 0x7F), *range(0xA0, 0x100)]}
OUR_OWN_SIGNS = set("…−")
# From the Latin Extended blocks on, letters belong to other scripts.
END_OF_LATIN = "\u0370"
# So that a friend's name in kana shows too.
KANA = {chr(code) for code in [*range(0x3041, 0x3097), *range(0x30A1, 0x30FD)]}


def letters_of(code: str) -> set[str]:
    lines = json.loads((LANGUAGES / f"{code}.json").read_bytes())
    return set(json.dumps(lines, ensure_ascii=False))


def key_labels() -> set[str]:
    source = (PROJECT / "src/input/key_labels.rs").read_text()
    return set("".join(re.findall(r'MORE_SYMBOLS: &str =\s*"(.*?)"', source)))


def subset(font: Path, letters: set[str], name: str) -> None:
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as text:
        text.write("".join(sorted(letters)))
        text.flush()
        plain = ["--no-hinting", "--desubroutinize", "--layout-features=", "--drop-tables+=GSUB,GPOS,GDEF,vhea,vmtx"]
        command = ["pyftsubset", str(font), f"--text-file={text.name}", f"--output-file={FONTS / name}", *plain]
        subprocess.run(command, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("latin", type=Path)
    parser.add_argument("others", nargs="+", metavar="CODE=FONT")
    arguments = parser.parse_args()
    own_fonts = dict(other.split("=", 1) for other in arguments.others)

    latin = ASCII_AND_LATIN_1 | OUR_OWN_SIGNS | key_labels()
    for file in LANGUAGES.glob("*.json"):
        latin |= {letter for letter in letters_of(file.stem) if letter < END_OF_LATIN}
    subset(arguments.latin, latin, "Oxanium-SemiBold.ttf")

    names: set[str] = set()
    for code, font in own_fonts.items():
        letters = letters_of(code) - latin
        subset(Path(font), letters | KANA if letters & KANA else letters, f"{code}.otf")
        names |= set(json.loads((LANGUAGES / f"{code}.json").read_bytes())["LanguageName"])
    # Settings lists every language by its own name, before any font is fetched. The first font must have them all.
    subset(Path(next(iter(own_fonts.values()))), names - latin, "language-names.otf")


if __name__ == "__main__":
    main()
