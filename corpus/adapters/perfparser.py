"""Turns perfparser's binary stream, on standard input, into folded stacks.

The stream is a 16-byte header, and then messages: a little-endian size, a kind,
and big-endian fields. Only the leading fields of a message are read, since
releases add theirs at the end.
"""

import struct
import sys
from collections.abc import Iterator
from enum import IntEnum

MAGIC = b"QPERFSTREAM\0"
HEADER_BYTES = 16
NONE = -1


class Kind(IntEnum):
    THREAD_START = 0
    COMMAND = 2
    LOCATION = 3
    SYMBOL = 4
    STRING = 5
    SAMPLE = 13
    TRACEPOINT_SAMPLE = 14


def messages(stream: bytes) -> Iterator[tuple[int, bytes]]:
    if not stream.startswith(MAGIC):
        sys.exit("perfparser.py: found no QPERFSTREAM header")
    at = HEADER_BYTES
    while at < len(stream):
        (size,) = struct.unpack_from("<I", stream, at)
        yield stream[at + 4], stream[at + 5 : at + 4 + size]
        at += 4 + size


class Profile:
    def __init__(self) -> None:
        self.strings: dict[int, bytes] = {NONE: b"[unknown]"}
        self.parents: dict[int, int] = {}
        self.symbols: dict[int, int] = {}
        self.comms: dict[int, bytes] = {}

    def functions(self, location: int) -> Iterator[bytes]:
        """An address's parent is its function, whose parent is the call that inlined it."""
        while location != NONE:
            if location in self.symbols:
                yield self.strings[self.symbols[location]]
            location = self.parents[location]

    def fold(self, body: bytes) -> bytes:
        pid, tid, depth = struct.unpack_from(">ii12xI", body)
        *frames, _guessed, _costs, _event, weight = struct.unpack_from(
            f">{depth}iBIiQ", body, 24
        )
        names = [name for frame in frames for name in self.functions(frame)]
        names.append(self.comms.get(tid) or self.comms.get(pid) or b":%d" % tid)
        return b"%s %d\n" % (b";".join(reversed(names)), weight)

    def take(self, kind: int, body: bytes) -> None:
        if kind == Kind.STRING:
            (number,) = struct.unpack_from(">i", body)
            self.strings[number] = body[8:]
        elif kind == Kind.LOCATION:
            number, parent = struct.unpack_from(">i24xi", body)
            self.parents[number] = parent
        elif kind == Kind.SYMBOL:
            number, name = struct.unpack_from(">ii", body)
            self.symbols[number] = name
        elif kind == Kind.COMMAND:
            tid, name = struct.unpack_from(">4xi12xi", body)
            self.comms[tid] = self.strings[name]
        elif kind == Kind.THREAD_START:
            # The stream names the parent process, but not the parent thread.
            tid, parent = struct.unpack_from(">4xi12xi", body)
            if parent in self.comms:
                self.comms[tid] = self.comms[parent]
        elif kind in (Kind.SAMPLE, Kind.TRACEPOINT_SAMPLE):
            sys.stdout.buffer.write(self.fold(body))


def main() -> None:
    profile = Profile()
    for kind, body in messages(sys.stdin.buffer.read()):
        profile.take(kind, body)


if __name__ == "__main__":
    main()
