"""A lookup by name gives 0 for a typo, so each name in one must be in the layout table."""

import re
from pathlib import Path
from typing import Iterator

# Each lookup, and which of its arguments is the name. Their wrappers are found.
LOOKUPS = {"scope_find": 1, "layout_find": 1}
FUNCTION = re.compile(r"^(?:\w[^;{}()#\n]*?[ *])?(\w+)\(([^;{}]*)\)\n\{\n(.*?)^\}", re.M | re.S)
TOKEN = re.compile(r'"(?:\\.|[^"\\])*"|\'(?:\\.|[^\'\\])*\'|.', re.S)
LITERAL = re.compile(r'"((?:\\.|[^"\\])*)"')


def arguments_at(text: str, start: int) -> list[str]:
    """The arguments of the call whose parenthesis ends at start, less those of inner calls."""
    arguments, depth = [""], 0
    for match in TOKEN.finditer(text, start):
        token = match.group()
        depth += (token in ("(", "{", "[")) - (token in (")", "}", "]"))
        if depth < 0:
            break
        if token == "," and not depth:
            arguments.append("")
        elif not depth:
            arguments[-1] += token
    return [argument.strip() for argument in arguments]


def names_passed(text: str, lookups: dict[str, int]) -> Iterator[tuple[int, str]]:
    for call in re.finditer(rf"\b({'|'.join(lookups)})\(", text):
        arguments = arguments_at(text, call.end())
        if lookups[call[1]] < len(arguments):
            yield call.start(), arguments[lookups[call[1]]]


def with_wrappers(text: str, lookups: dict[str, int]) -> dict[str, int]:
    """Adds each function that hands one of its parameters to a lookup."""
    found = dict(lookups)
    for name, parameters, body in FUNCTION.findall(text):
        parameter_names = [re.split(r"\W", parameter.strip())[-1] for parameter in parameters.split(",")]
        for _, argument in names_passed(body, lookups):
            if argument in parameter_names:
                found.setdefault(name, parameter_names.index(argument))
    return found if found == lookups else with_wrappers(text, found)


def problems(root: Path) -> list[str]:
    sources = {path: path.read_text() for path in sorted(root.glob("lib/**/*.[ch]"))}
    table = "".join(text for path, text in sources.items() if path.parent.name == "layout")
    fields = set(re.findall(r'\{\s*"([\w.]+)",\s*F_', table))
    headers = "".join(text for path, text in sources.items() if path.suffix == ".h")
    everywhere = with_wrappers("".join(sources.values()), LOOKUPS)
    shared = {name: index for name, index in everywhere.items() if re.search(rf"\b{name}\(", headers)}
    uses = [
        (path, text.count("\n", 0, at) + 1, name)
        for path, text in sources.items()
        for at, argument in names_passed(text, with_wrappers(text, shared))
        for name in LITERAL.findall(argument)
    ]
    if not uses:
        return ["found no lookup to check"]
    return [f"{path.relative_to(root)}:{line}: no field is called '{name}'" for path, line, name in uses if name not in fields]
