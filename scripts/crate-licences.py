"""Prints the licences of the crates in this system's build. Any arguments go to `cargo tree`, such as --features."""

import json
import subprocess
import sys
from pathlib import Path

LICENCE_NAMES = ("licen", "copying", "notice", "unlicense")


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], encoding="utf-8")


tree = cargo("tree", "--package=stackwell", "--edges=normal,no-proc-macro", "--prefix=none", *sys.argv[1:])
linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
report = []
for crate in json.loads(cargo("metadata", "--format-version=1"))["packages"]:
    name = (crate["name"], f"v{crate['version']}")
    # The project's own crates have no source.
    if name not in linked or crate["source"] is None:
        continue
    report.append(f"==== {' '.join(name)}: {crate['license']}. {crate['repository'] or ''}\n")
    for file in sorted(Path(crate["manifest_path"]).parent.iterdir()):
        if file.is_file() and file.name.lower().startswith(LICENCE_NAMES):
            report.append(file.read_text(encoding="utf-8", errors="replace"))
sys.stdout.buffer.write("\n".join(report).encode())
