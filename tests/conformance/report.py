"""Writes a folder from which a maintainer can see a fault without perfsynth."""

import base64
import gzip
import re
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from faults import ROOT, Fault, Reader, load_yaml
from rerun import Rerun, has_words, write_scenario

ADAPTERS = ROOT / "corpus/adapters"
MOST_LINES = 40
# The comment above a question defines the lines of its answer.
COMMENTED_KEY = re.compile(r"^((?:#.*\n)+)([\w-]+):$", re.MULTILINE)

SCRIPT = """#!/bin/sh
# reproduce PROGRAM: runs it on perf.data, and cuts its output down to the lines in question.
READER=$(realpath -s "$(command -v "${{1:?name the program}}")") || exit
cd "$(dirname "$0")" || exit
WORK=$(mktemp -d) || exit
trap 'rm -rf "$WORK"' EXIT
SYMFS=$PWD/symfs ADAPTERS=$PWD/helpers KALLSYMS={kallsyms} DEBUGINFOD_URLS=
export READER WORK SYMFS ADAPTERS KALLSYMS DEBUGINFOD_URLS
(
{run}
) >"$WORK/output" || {{ status=$?; cat "$WORK/output"; exit $status; }}
(
{filter}
) <"$WORK/output"
exit 0
"""

REPORT = """\
# {title} {release}: {says}

Seen in {versions}. {origin}

## The command

```sh
{commands}
```

`./reproduce PROGRAM` runs that with any pipes and scratch files that it needs, and cuts its output down to the
lines below. PROGRAM is {program_is}.

## Expected and got

{expectation}

```diff
{explanation}
```

## The file

`perf.data` is synthetic, and has {size} bytes.{side_files} This writes it:

```sh
base64 -d <<END | gunzip >perf.data
{encoded}END
```

perfsynth made it with `{gen}`.{story}
"""


def find_check(reader: Reader, name: str) -> dict[str, Any]:
    adapter = load_yaml(ADAPTERS / f"{reader.adapter}.yaml")
    checks = {check["name"]: check for check in adapter["checks"]}
    if "questions" in adapter:
        for path in (ADAPTERS / adapter["questions"]).glob("*.yaml"):
            comments = {name: text for text, name in COMMENTED_KEY.findall(path.read_text())}
            checks |= {key: check | {"comment": comments.get(key, "")} for key, check in load_yaml(path).items()}
    return {"setup": adapter.get("setup", "")} | checks[name]


def copy_helpers(names: list[str], folder: Path) -> None:
    for name in names:
        copy = folder / "helpers" / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        if (ADAPTERS / name).is_dir():
            shutil.copytree(ADAPTERS / name, copy)
        else:
            shutil.copy(ADAPTERS / name, copy)


def write_script(reader: Reader, check: dict[str, Any], folder: Path) -> None:
    script = SCRIPT.format(
        kallsyms="$PWD/symfs/proc/kallsyms" if (folder / "symfs/proc/kallsyms").exists() else "",
        run=f"{check['setup']}\n{check['run']}".strip().replace("{}", '"$PWD/perf.data"'),
        filter=check.get("filter", "cat").strip(),
    )
    (folder / "reproduce").write_text(script)
    (folder / "reproduce").chmod(0o755)
    copy_helpers(reader.attach + re.findall(r"\$ADAPTERS/([\w./-]+)", script), folder)


def output_shows(fault: Fault, done: subprocess.CompletedProcess[str]) -> bool:
    if fault.verdict == "no output":
        return not done.returncode and not done.stdout.strip()
    if fault.verdict != "wrong output":
        return bool(done.returncode) and has_words(done.stdout + done.stderr, fault.wrong)
    if fault.wrong:
        return not done.returncode and has_words(done.stdout, fault.wrong)
    return not done.returncode and not has_words(done.stdout, fault.right)


def try_script(reader: Reader, fault: Fault, program: str, folder: Path) -> str:
    """Returns the reader's command lines, as they are once the helpers have made them."""
    with tempfile.TemporaryDirectory() as work:
        spy, log = Path(work, "spy"), Path(work, "log")
        spy.write_text(f"#!/bin/sh\nprintf '%s\\0' \"$@\" >>{log}\necho >>{log}\nexec {shlex.quote(program)} \"$@\"\n")
        spy.chmod(0o755)
        done = subprocess.run([folder / "reproduce", spy], capture_output=True, text=True, errors="replace", check=False)
        calls = log.read_text().replace(f"{folder}/", "")
    if not output_shows(fault, done):
        raise ValueError(f"{folder}/reproduce does not show the fault:\n{done.stdout}{done.stderr}")
    calls = re.sub(r"/[^\0=]*/tmp\.\w{10}\b", "work", calls)
    return "\n".join(shlex.join([reader.adapter, *call.split("\0")[:-1]]) for call in calls.splitlines())


def expectation_of(fault: Fault, check: dict[str, Any]) -> str:
    if fault.verdict not in ("wrong output", "no output"):
        return "It should read the file, and exit with 0. Instead:"
    quoted = re.sub("(?m)^#", ">", check.get("comment", ""))
    return f"A line with `-` is expected, and one with `+` was printed.\n\n{quoted}".strip()


def origin_of(fault: Fault) -> str:
    if not fault.written_by:
        return "The file is valid, but no known recorder writes the like."
    if fault.recorded:
        return f"Such a file comes from {fault.written_by}, and a real recording showed the same."
    return f"Such a file comes from {fault.written_by}; no real recording was tried."


def story_of(fault: Fault) -> str:
    path = ROOT / f"corpus/{fault.case}.yaml"
    story = fault.scenario
    if path.exists():
        story = path.read_text()
    if not story:
        return ""
    return f" The scenario says what is in it:\n\n```yaml\n{story.rstrip()}\n```"


def write_report(reader: Reader, fault: Fault, program: str, seen: Rerun, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    write_scenario(fault, folder)
    subprocess.run(seen.gen, shell=True, cwd=folder, check=True)
    has_side_files = (folder / "symfs").exists()
    (folder / "symfs").mkdir(exist_ok=True)
    check = find_check(reader, fault.run.partition("/")[0])
    write_script(reader, check, folder)
    data = (folder / "perf.data").read_bytes()
    report = REPORT.format(
        title=reader.title,
        release=seen.release,
        says=fault.says,
        versions=", ".join(fault.versions),
        origin=origin_of(fault),
        commands=try_script(reader, fault, program, folder),
        program_is=reader.program_is,
        expectation=expectation_of(fault, check),
        explanation="\n".join(seen.explanation[:MOST_LINES]),
        size=len(data),
        side_files=" The binaries and symbols that it names are in `symfs/`." if has_side_files else "",
        encoded=base64.encodebytes(gzip.compress(data, mtime=0)).decode(),
        gen=seen.gen.replace(f"{ROOT}/", ""),
        story=story_of(fault),
    )
    (folder / "report.md").write_text(report)
