"""The text of the manual that follows from the faults."""

import re
from collections.abc import Iterable
from pathlib import Path

from faults import HARMS, ROOT, Fault, Reader

TABLE = ROOT / "docs/conformance-table.md"
HEADINGS = {
    "profile": "Wrong profiles",
    "analysis": "Wrong analysis",
    "records": "Wrong records",
    "unread": "Refusals and crashes",
}
README_PART = re.compile(r"(?<=<!-- make conformance writes this part. -->\n).*?(?=<!-- It ends here. -->)", re.DOTALL)

INTRODUCTION = """\
# Faults in other readers

`make conformance` reruns each of these and writes this page; [Conformance](conformance.md) has the method.
The first table counts the faults of current versions on valid files that a real recorder writes.
"""


def table(heading: list[str], rows: Iterable[list[str]]) -> str:
    lines = [" | ".join(cell.replace("|", "\\|") for cell in row) for row in (heading, *rows)]
    return f"| {lines[0]} |\n|{'---|' * len(heading)}\n" + "".join(f"| {line} |\n" for line in lines[1:])


def counted(readers: list[Reader]) -> list[Fault]:
    return [fault for reader in readers for fault in reader.faults if fault.is_counted]


def counts_row(name: str, faults: list[Fault]) -> list[str]:
    by_harm = [sum(fault.harm == harm for fault in faults) for harm in HEADINGS]
    return [name, *map(str, (len(faults), *by_harm, sum(fault.recorded for fault in faults)))]


def fault_row(fault: Fault) -> list[str]:
    origin = fault.written_by or "no known recorder"
    if fault.recorded:
        origin += " ✓"
    if fault.same_as:
        origin += f"; counted as {fault.same_as}"
    if fault.harm == "malformed":
        origin = f"malformed: `{fault.case}`"
    return [f"`{fault.name}`", fault.says, ", ".join(fault.versions), origin]


def reader_section(reader: Reader) -> str:
    faults = sorted(reader.faults, key=lambda fault: HARMS.index(fault.harm))
    groups = {
        heading: [fault for fault in faults if fault.is_counted and fault.harm == harm]
        for harm, heading in HEADINGS.items()
    }
    groups["Not counted"] = [fault for fault in faults if not fault.is_counted]
    tables = [
        table(["Name", heading, "Seen in", "Written by"], map(fault_row, group))
        for heading, group in groups.items()
        if group
    ]
    return "\n".join([f"## {reader.title} {reader.current}\n", *tables])


def faults_page(readers: list[Reader]) -> str:
    rows = [counts_row(f"{reader.title} {reader.current}", counted([reader])) for reader in readers]
    rows.append(counts_row("All", counted(readers)))
    counts = table(["Reader", "Faults", *HEADINGS.values(), "Also in a real recording (✓)"], rows)
    return "\n".join([INTRODUCTION, counts, *map(reader_section, readers)])


def readme_part(readers: list[Reader]) -> str:
    faults = counted(readers)
    text = (
        f"The current versions of {len(readers)} readers have {len(faults)} distinct faults on files that real recorders write.\n"
        f"{sum(fault.harm in ('profile', 'analysis') for fault in faults)} of them give a wrong profile or wrong analysis,"
        f" and {sum(fault.recorded for fault in faults)} were also seen in a real recording.\n\n"
    )
    rows = [
        [
            f"{reader.title} {reader.current}",
            str(len(counted([reader]))),
            "; ".join(fault.headline for fault in reader.faults if fault.headline),
        ]
        for reader in readers
    ]
    return "\n" + text + table(["Reader", "Faults", "For example"], rows) + "\n"


def pages(readers: list[Reader]) -> dict[Path, str]:
    readme, count = README_PART.subn(lambda _: readme_part(readers), (ROOT / "README.md").read_text())
    if count != 1:
        raise ValueError("README.md has lost the comments around the part that 'make conformance' writes")
    return {ROOT / "README.md": readme, ROOT / "docs/faults.md": faults_page(readers)}


def lacking_columns(readers: list[Reader]) -> list[str]:
    """Returns the current versions that the suite's own table does not have."""
    columns = re.findall(r"\| (\S+) (\d\S*) (?=\|)", TABLE.read_text().partition("|---")[0])
    return [
        f"{reader.adapter} {reader.current}"
        for reader in readers
        if not any(name == reader.adapter and reader.version_of(release) == reader.current for name, release in columns)
    ]
