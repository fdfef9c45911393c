"""The picture and the table in docs/architecture.md must be those of the includes."""

import re
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

Graph = dict[str, set[str]]


def read_includes(root: Path) -> Graph:
    graph: Graph = {}
    for folder in sorted(path for path in (root / "lib").iterdir() if path.is_dir()):
        text = "".join(path.read_text() for path in folder.glob("*.[ch]"))
        graph[folder.name] = set(re.findall(r'^#include "(\w+)/', text, re.M)) - {folder.name}
    return graph


def draw(graph: Graph) -> list[str]:
    """Leaves out each arrow that a longer path implies."""
    below: Graph = {}
    lines = {}
    for folder in TopologicalSorter(graph).static_order():
        indirect = set().union(*(below[used] for used in graph[folder]))
        below[folder] = graph[folder] | indirect
        if graph[folder]:
            lines[folder] = f"  {' & '.join(sorted(graph[folder] - indirect))} --> {folder}"
    return [lines[folder] for folder in sorted(lines, key=lambda folder: (len(below[folder]), folder))]


def problems(root: Path) -> list[str]:
    page = (root / "docs/architecture.md").read_text()
    graph = read_includes(root)
    try:
        lines = draw(graph)
    except CycleError as error:
        return [f"these folders include each other: {', '.join(error.args[1])}"]
    found = []
    if sorted(re.findall(r"^.* --> .*$", page, re.M)) != sorted(lines):
        found.append("the picture in docs/architecture.md should be:\n" + "\n".join(lines))
    table = page.partition("| Folder in `lib/` |")[2].partition("\n\n")[0]
    listed = {name for row in table.splitlines()[1:] for name in re.findall(r"`(\w+)`", row.split("|")[1])}
    found += [f"the table of folders is wrong about '{name}'" for name in sorted(listed ^ set(graph))]
    return found
