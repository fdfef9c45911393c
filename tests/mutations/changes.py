"""The small mechanical changes that can be made to a line of C."""

import random
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

# Comments, literals, and directives other than #define hold nothing to change.
NOT_CODE = re.compile(
    r"""/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|^#(?!define)[^\n]*""",
    re.DOTALL | re.MULTILINE,
)
# clang-format puts white space around every binary operator.
OPERATOR = re.compile(r"(?<=\s)(?:[=!<>]=|[<>]|&&|\|\||[-+])(?=\s)|\b(?:true|false)\b")
REPLACEMENTS = {
    "==": ["!="],
    "!=": ["=="],
    "<": ["<=", ">="],
    "<=": ["<", ">"],
    ">": [">=", "<="],
    ">=": [">", "<"],
    "&&": ["||"],
    "||": ["&&"],
    "+": ["-"],
    "-": ["+"],
    "true": ["false"],
    "false": ["true"],
}
NUMBER = re.compile(r"(?<![\w.])(0x[0-9a-fA-F]+|0[0-7]*|[1-9][0-9]*)(?=[uUlL]*\b)")
# The first line of a call, an assignment or a jump, but not of a declaration.
STATEMENT = re.compile(
    r"^\t+(?!(?:if|else|for|while|do|switch|case|default)\b)"
    r"((?:return\b|break;|continue;|[*(+-]*\w+(?:[(\[.)]|->|\+\+|--| [-+*/|&^<>]*=))"
    r"[^;]*;?)",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Change:
    """Replaces the characters from start to end of a file."""

    path: Path
    line: int
    start: int
    end: int
    new: str

    def applied_to(self, source: str) -> str:
        return source[: self.start] + self.new + source[self.end :]

    def describe(self, source: str) -> str:
        """The line, with the change marked as git's --word-diff does."""
        before = source[: self.start].rpartition("\n")[2]
        after = source[self.end :].partition("\n")[0]
        marked = f"{before}[-{source[self.start : self.end]}-]{{+{self.new}+}}{after}"
        return f"{self.path}:{self.line}: {' '.join(marked.split())}"


def off_by_one(number: str) -> list[str]:
    if number == "0":
        return ["1"]
    if number.startswith("0x"):
        return [hex(int(number, 16) + step) for step in (-1, 1)]
    if number.startswith("0"):
        return [f"0{int(number, 8) + step:o}" for step in (-1, 1)]
    return [str(int(number) + step) for step in (-1, 1)]


def starts_statement(code: str, at: int) -> bool:
    """False in the middle of an expression that takes several lines."""
    before = code[:at]
    is_label = re.search(r"^\s*(case .*|\w+):\s*\Z", before[-80:], re.MULTILINE)
    if before.count("(") != before.count(")"):
        return False
    return bool(is_label) or before.rstrip().endswith((";", "{", "}", ")", "else", "do"))


def edits(code: str) -> Iterator[tuple[int, int, str]]:
    for match in OPERATOR.finditer(code):
        for new in REPLACEMENTS[match.group()]:
            yield match.start(), match.end(), new
    for match in NUMBER.finditer(code):
        for new in off_by_one(match.group()):
            yield match.start(), match.end(), new
    for line in re.finditer(r"^\t", code, re.MULTILINE):
        statement = STATEMENT.match(code, line.start())
        if statement and starts_statement(code, line.start()):
            start = statement.start(1)
            yield start, code.index(";", start) + 1, ";"


def changes_by_line(root: Path, path: Path) -> list[list[Change]]:
    source = (root / path).read_text()
    code = NOT_CODE.sub(lambda match: re.sub(r".", " ", match.group()), source)
    lines: dict[int, list[Change]] = {}
    for start, end, new in edits(code):
        line = code.count("\n", 0, start) + 1
        lines.setdefault(line, []).append(Change(path, line, start, end, new))
    return [lines[line] for line in sorted(lines)]


def draw(root: Path, paths: list[Path], seed: int) -> list[Change]:
    """One change for each line that allows any, in an order that the seed picks."""
    dice = random.Random(seed)
    lines = [line for path in sorted(paths) for line in changes_by_line(root, path)]
    dice.shuffle(lines)
    return [dice.choice(line) for line in lines]
