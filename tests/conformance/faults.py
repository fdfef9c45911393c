"""The published faults of other readers, as faults/*.yaml states them."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

ROOT = Path(__file__).resolve().parents[2]
HARMS = ("profile", "analysis", "records", "unread", "malformed")
VERDICTS = ("wrong output", "no output", "refused", "crashed", "timed out")


@dataclass(frozen=True)
class Fault:
    """docs/conformance.md explains the keys."""

    name: str
    says: str
    harm: str
    run: str
    versions: list[str]
    verdict: str = "wrong output"
    case: str = ""
    scenario: str = ""
    right: str = ""
    wrong: str = ""
    written_by: str = ""
    recorded: bool = False
    same_as: str = ""
    headline: str = ""

    @property
    def is_counted(self) -> bool:
        return bool(self.written_by) and not self.same_as and self.harm != "malformed"


@dataclass(frozen=True)
class Reader:
    adapter: str
    title: str
    # Each version, the current one last, and the program that ci/readers makes of it.
    programs: dict[str, str | None]
    # For a report: what $READER is, and the files that it takes to make one.
    program_is: str
    attach: list[str]
    faults: list[Fault]

    @property
    def current(self) -> str:
        return list(self.programs)[-1]

    def version_of(self, release: str) -> str | None:
        """A version such as 7.2 stands for each of its releases, such as 7.2.13."""
        return next((version for version in self.programs if f"{release}.".startswith(f"{version}.")), None)


def problem_of(fault: Fault, reader: Reader) -> str | None:
    runs = [(other.case, other.scenario, other.run) for other in reader.faults]
    rules = {
        f"expected a harm out of {HARMS}": fault.harm in HARMS,
        f"expected a verdict out of {VERDICTS}": fault.verdict in VERDICTS,
        "expected either a case or a scenario": bool(fault.case) != bool(fault.scenario),
        f"expected versions out of {list(reader.programs)}": set(fault.versions) <= set(reader.programs),
        f"it is not in {reader.current}, the current version": reader.current in fault.versions,
        "wrong output needs 'right' or 'wrong'": fault.verdict != "wrong output" or bool(fault.right or fault.wrong),
        "'recorded' needs 'written_by'": bool(fault.written_by) or not fault.recorded,
        "only a fault that is counted can have a headline": fault.is_counted or not fault.headline,
        "another fault has the same run": runs.count((fault.case, fault.scenario, fault.run)) == 1,
    }
    return next((rule for rule, holds in rules.items() if not holds), None)


def load_yaml(path: Path) -> Any:
    return yaml.load(path.read_text(), yaml.CSafeLoader)


def load_reader(path: Path) -> Reader:
    keys = load_yaml(path)
    try:
        faults = [Fault(name=name, **fault) for name, fault in keys.pop("faults").items()]
        reader = Reader(adapter=path.stem, faults=faults, **keys)
    except TypeError as error:
        raise ValueError(f"{path}: {error}") from error
    for fault in faults:
        if problem := problem_of(fault, reader):
            raise ValueError(f"{path}: {fault.name}: {problem}")
    return reader


def load_readers() -> list[Reader]:
    """The reader with the most faults comes first."""
    readers = map(load_reader, sorted((ROOT / "tests/conformance/faults").glob("*.yaml")))
    return sorted(readers, key=lambda reader: -len(reader.faults))
