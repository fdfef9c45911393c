"""Has the suite judge the one run that shows a fault."""

import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from faults import Fault, Reader

DIFF_HEADINGS = ("--- ", "+++ ", "@@ ")


@dataclass(frozen=True)
class Rerun:
    release: str
    # Whether the run was made; a release or a machine may lack what it needs.
    was_made: bool = True
    # These are empty unless it failed.
    verdict: str = ""
    gen: str = ""
    explanation: tuple[str, ...] = ()

    def shows(self, fault: Fault) -> bool:
        """In a diff, the expected lines have a minus and the reader's have a plus."""
        lines = [line for line in self.explanation if not line.startswith(DIFF_HEADINGS)]
        expected = "\n".join(line.removeprefix("-") for line in lines if not line.startswith("+"))
        found = "\n".join(line.removeprefix("+") for line in lines if not line.startswith("-"))
        return self.verdict == fault.verdict and has_words(expected, fault.right) and has_words(found, fault.wrong)


def has_words(text: str, words: str) -> bool:
    return " ".join(words.split()) in " ".join(text.split())


def write_scenario(fault: Fault, folder: Path) -> None:
    if fault.scenario:
        (folder / f"{fault.name}.yaml").write_text(fault.scenario)


def rerun(reader: Reader, fault: Fault, program: str) -> Rerun:
    case = fault.case or fault.name
    command = ["verify", "test", "--tap", "--no-probes", "--jobs", "1", "--reader", f"{reader.adapter}={program}"]
    command += ["--timeout", "5" if fault.verdict == "timed out" else "60", "--run", fault.run, case]
    if fault.scenario:
        command += ["--corpus", "."]
    with tempfile.TemporaryDirectory() as work:
        write_scenario(fault, Path(work))
        done = subprocess.run(command, cwd=work, capture_output=True, text=True, check=False)
    named = re.search(rf"^(?:not )?ok .* \[{reader.adapter} (\S+)\]", done.stdout, re.MULTILINE)
    if done.returncode > 1 or not named or "load/: cannot be run" in done.stdout:
        raise ValueError(f"{reader.adapter}: {fault.name}: cannot be run:\n{done.stdout}{done.stderr}")
    failure = re.search(
        rf"^# {re.escape(case)} {re.escape(fault.run)}: (.*)\n# \$ (.*)\n((?:# .*\n)*)", done.stdout, re.MULTILINE
    )
    if not failure:
        return Rerun(named[1], was_made=not re.search("^# 0 passed, 0 failed", done.stdout, re.MULTILINE))
    explanation = tuple(line[2:] for line in failure[3].splitlines())
    return Rerun(named[1], verdict=failure[1], gen=failure[2], explanation=explanation)
