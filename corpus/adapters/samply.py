"""samply.py SYMFS: turns samply's profile, on standard input, into folded stacks.

"samply import" gives a frame as a file and an address in it, and leaves the name
to the profile's viewer. Here nm stands in for the viewer.
"""

import functools
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Any, NamedTuple

KERNEL = "[kernel.kallsyms]"
SYMBOL = re.compile(r"^([0-9a-f]+) (?:([0-9a-f]+) )?[TtWw] (.*)$", re.MULTILINE)
FIRST_SEGMENT = re.compile(r"^ *LOAD +\S+ +(\S+)", re.MULTILINE)


class Symbol(NamedTuple):
    start: int
    # It is None in kallsyms, where a symbol ends at the next.
    size: int | None
    name: str


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


def parse_symbols(listing: str) -> list[Symbol]:
    return [
        Symbol(int(start, 16), int(size, 16) if size else None, name)
        for start, size, name in SYMBOL.findall(listing)
    ]


def elf_symbols(*paths: Path) -> list[Symbol]:
    """Returns the first table that has functions."""
    for path in filter(Path.is_file, paths):
        for table in ([], ["--dynamic"]):
            listing = output_of("nm", "--demangle", "--print-size", *table, path)
            if symbols := parse_symbols(listing):
                return symbols
    return []


def kallsyms(root: Path, module: str) -> list[Symbol]:
    path = root / "proc/kallsyms"
    listed = parse_symbols(path.read_text()) if path.exists() else []
    return [
        symbol._replace(name=symbol.name.partition("\t")[0])
        for symbol in listed
        if symbol.start and symbol.name.partition("\t")[2] == module
    ]


@functools.cache
def symbols_of(root: Path, name: str, path: str, build_id: str) -> tuple[int, list[Symbol]]:
    """Returns the address that samply counts from, and the file's symbols."""
    if name == KERNEL:
        symbols = elf_symbols(root / "vmlinux") or kallsyms(root, "")
    elif name.startswith("[") and path.endswith(".ko"):
        symbols = elf_symbols(root / path.lstrip("/")) or kallsyms(root, name)
    else:
        segment = FIRST_SEGMENT.search(output_of("readelf", "--segments", "--wide", path))
        debug = root / f"usr/lib/debug/.build-id/{build_id[:2]}/{build_id[2:]}.debug"
        symbols = elf_symbols(debug, Path(f"{path}.debug"), Path(path))
        return int(segment[1], 16) if segment else 0, symbols
    return min((symbol.start for symbol in symbols), default=0), symbols


def name_at(root: Path, library: dict[str, Any], offset: int) -> str:
    base, symbols = symbols_of(root, library["name"], library["path"], library["codeId"] or "")
    before = [symbol for symbol in symbols if symbol.start <= base + offset]
    symbol = max(before, key=lambda symbol: (symbol.start, symbol.size or 0), default=None)
    if not symbol or (symbol.size and base + offset >= symbol.start + symbol.size):
        return "[unknown]"
    return symbol.name


def frame_name(root: Path, libraries: list[Any], thread: dict[str, Any], frame: int) -> str:
    function = thread["frameTable"]["func"][frame]
    name: str = thread["stringArray"][thread["funcTable"]["name"][function]]
    resource = thread["funcTable"]["resource"][function]
    # samply names a JIT's functions itself.
    if not name.startswith("0x"):
        return name
    if resource < 0:
        return "[unknown]"
    library = libraries[thread["resourceTable"]["lib"][resource]]
    return name_at(root, library, thread["frameTable"]["address"][frame])


def is_label(thread: dict[str, Any], frame: int) -> bool:
    """samply puts a frame with a tidier name above each JavaScript function."""
    frames = thread["frameTable"]
    return bool(frames["address"][frame] < 0 and thread["funcTable"]["isJS"][frames["func"][frame]])


def main() -> None:
    os.environ["DEBUGINFOD_URLS"] = ""
    root = Path(sys.argv[1])
    profile = json.load(sys.stdin)
    for thread in profile["threads"]:
        stacks = thread["stackTable"]
        for stack, weight in zip(thread["samples"]["stack"], thread["samples"]["weight"]):
            names = []
            while stack is not None:
                frame = stacks["frame"][stack]
                if not is_label(thread, frame):
                    names.append(frame_name(root, profile["libs"], thread, frame))
                stack = stacks["prefix"][stack]
            print(";".join([thread["name"], *reversed(names)]), weight)


if __name__ == "__main__":
    main()
