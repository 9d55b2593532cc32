#!/usr/bin/env python3
"""Stands in for the linker in the web build, and cuts out library code that the game never runs.

The compiler can't see that the two embedded fonts are TrueType, or that nothing uses macroquad's widgets. So before
linking, the functions listed here become traps that refer to nothing, and the linker then drops all the code and data
that only they used. A panic still stops the game, but with no message: `scripts/build-web --whole` keeps everything.
"""

from __future__ import annotations

import os
import re
import sys
from pathlib import Path
from typing import NamedTuple

# Matched against names such as `core::fmt::write` and `<T as core::fmt::Debug>::fmt`.
PANICS = re.compile(r"^core::panicking::|^(core|std|alloc)::.*(::do_panic::|_fail(ed)?(_rt|_inner)?$|::handle_error$)")
NEVER_RUN = re.compile(
    r"""
      core::fmt::Debug                          # only panics use it
    | ^ttf_parser::tables::cff::                # PostScript outlines
    | ^macroquad::ui::render::mesh_rasterizer:: # widgets
    | ^<macroquad::Stage\ as.*::(key|char|mouse|raw_mouse|touch|files|window|quit)_  # the page has its own queue
    """,
    re.VERBOSE,
)
# The compiler merges equal functions under one name, so a body shorter than this may stand for a needed one too.
SHORTEST_UNIQUE_BODY = 64
# What the page and gl.js call.
EXPORTS = {"allocate_vec_u8", "main", "frame", "resize"}

UNREACHABLE, NOP, END = b"\x00", b"\x01", b"\x0b"
# From the WebAssembly tool conventions, Linking.md.
CUSTOM_SECTION, CODE_SECTION, DATA_SECTION, SYMBOL_TABLE = 0, 10, 11, 8
FUNCTION, DATA, SECTION = 0, 1, 3
UNDEFINED, EXPLICIT_NAME = 0x10, 0x40
TYPE_RELOCATION = 6
RELOCATIONS_WITH_ADDEND = {3, 4, 5, 8, 9, 11, 14, 15, 16, 17, 21, 22, 23, 25}


class Symbol(NamedTuple):
    kind: int
    name: str
    # Of a function's body or of a data segment. Imports have none.
    place: int | None


class Relocation(NamedTuple):
    offset: int
    symbol: int
    encoded: bytes


class Reader:
    def __init__(self, data: bytes) -> None:
        self.data, self.at = data, 0

    def number(self) -> int:
        value = shift = 0
        while True:
            byte = self.data[self.at]
            self.at, value, shift = self.at + 1, value | (byte & 0x7F) << shift, shift + 7
            if byte < 0x80:
                return value

    def block(self) -> bytes:
        length = self.number()
        self.at += length
        return self.data[self.at - length : self.at]

    def parts(self) -> list[tuple[int, bytes]]:
        """The rest, as a run of kinds and blocks."""
        parts = []
        while self.at < len(self.data):
            parts.append((self.number(), self.block()))
        return parts


def number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + number(value >> 7)


def block(data: bytes) -> bytes:
    return number(len(data)) + data


def demangle(symbol: str) -> str:
    """Rust's legacy mangling, without the hash. Any other name matches nothing above, and is kept."""
    words, rest = [], symbol.removeprefix("_ZN")
    while symbol.startswith("_ZN") and (length := re.match(r"\d+", rest)):
        end = length.end() + int(length[0])
        words.append(re.sub(r"^_\$", "$", rest[length.end() : end]))
        rest = rest[end:]
    name = "::".join(words[:-1])
    for code, text in {"$LT$": "<", "$GT$": ">", "$u20$": " ", "$RF$": "&", "..": "::"}.items():
        name = name.replace(code, text)
    return name


def read_symbols(linking: Reader) -> list[Symbol]:
    linking.block(), linking.number()
    table = Reader(dict(linking.parts())[SYMBOL_TABLE])
    symbols, imported = [], 0
    for _ in range(table.number()):
        kind, flags = table.number(), table.number()
        is_defined = not flags & UNDEFINED
        if kind == DATA:
            table.block()
            symbols.append(Symbol(kind, "", [table.number() for _ in range(3)][0] if is_defined else None))
            continue
        index = table.number()
        name = table.block().decode() if kind != SECTION and (is_defined or flags & EXPLICIT_NAME) else ""
        symbols.append(Symbol(kind, demangle(name), index if is_defined else None))
        if kind == FUNCTION and not is_defined:
            imported = max(imported, index + 1)
    # Imported functions are numbered first.
    return [s._replace(place=s.place - imported) if s.kind == FUNCTION and s.place else s for s in symbols]


def read_relocations(reader: Reader) -> tuple[bytes, list[Relocation]]:
    """The section's heading, and its entries."""
    heading, entries = block(reader.block()) + number(reader.number()), []
    for _ in range(reader.number()):
        start = reader.at
        kind, offset, symbol = reader.number(), reader.number(), reader.number()
        if kind in RELOCATIONS_WITH_ADDEND:
            reader.number()
        entries.append(Relocation(offset, -1 if kind == TYPE_RELOCATION else symbol, reader.data[start : reader.at]))
    return heading, entries


def trap(code: bytes, symbols: list[Symbol]) -> tuple[bytes, set[int]]:
    """Overwrites the listed functions in place, so that nothing moves. Also returns the offsets that they cover."""
    names = {symbol.place: symbol.name for symbol in symbols if symbol.kind == FUNCTION}
    reader, patched, covered = Reader(code), bytearray(code), set[int]()
    for index in range(reader.number()):
        length, name = len(reader.block()), names.get(index, "")
        if PANICS.search(name) or (NEVER_RUN.search(name) and length >= SHORTEST_UNIQUE_BODY):
            covered.update(range(reader.at - length, reader.at))
            patched[reader.at - length : reader.at] = number(0) + UNREACHABLE + NOP * (length - 3) + END
    return bytes(patched), covered


def source_locations(data: Reader, pointers: list[Relocation], symbols: list[Symbol]) -> set[int]:
    """The symbols of the file, line and column that each panic would print: 16 bytes, led by a pointer to a path."""
    segments = []
    for _ in range(data.number()):
        # Flags, then the address as `i32.const N end`.
        data.number(), data.number(), data.number(), data.number()
        content = data.block()
        segments.append((data.at - len(content), content))
    contents = {n: segments[s.place] for n, s in enumerate(symbols) if s.kind == DATA and s.place is not None}
    paths = {n for n, (_, content) in contents.items() if content.endswith(b".rs\0")}
    starts = {pointer.offset for pointer in pointers if pointer.symbol in paths}
    return {n for n, (start, content) in contents.items() if start in starts and len(content) == 16}


def trim(module: bytes) -> bytes:
    parts = Reader(module[8:]).parts()
    # A custom section goes by its name.
    sections = {Reader(data).block() if kind == CUSTOM_SECTION else kind: data for kind, data in parts}
    if len(sections) < len(parts) or b"reloc.CODE" not in sections or b"reloc.DATA" not in sections:
        return module
    symbols = read_symbols(Reader(sections[b"linking"]))
    _, pointers = read_relocations(Reader(sections[b"reloc.DATA"]))
    locations = source_locations(Reader(sections[DATA_SECTION]), pointers, symbols)
    sections[CODE_SECTION], covered = trap(sections[CODE_SECTION], symbols)
    heading, references = read_relocations(Reader(sections[b"reloc.CODE"]))
    kept = [entry.encoded for entry in references if entry.offset not in covered and entry.symbol not in locations]
    sections[b"reloc.CODE"] = heading + number(len(kept)) + b"".join(kept)
    return module[:8] + b"".join(number(kind) + block(data) for (kind, _), data in zip(parts, sections.values()))


def main() -> None:
    arguments = ["rust-lld"]
    for argument in sys.argv[1:]:
        if argument.endswith(".o"):
            Path(argument).write_bytes(trim(Path(argument).read_bytes()))
        if arguments[-1] == "--export" and argument not in EXPORTS:
            arguments.pop()
        else:
            arguments.append(argument)
    os.execvp(arguments[0], arguments)


if __name__ == "__main__":
    main()
