"""The tests of make check in small stages, run where they can do no harm."""

import math
import os
import re
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

GIB = 1 << 30
NOBODY = 65534
MOST_PROCESSES = 512
UNTIMED_SECONDS = 600.0


@dataclass
class Stage:
    name: str
    command: list[str]
    # What it takes without a change.
    seconds: float = UNTIMED_SECONDS


def list_stages(tree: Path, with_perf: bool) -> list[Stage]:
    stages = [
        Stage("suite", ["build/verify", "test"]),
        Stage("docs", ["tests/docs/run", "build"]),
    ]
    for path in sorted(tree.glob("tests/unit/*.c")):
        for name in re.findall(r"^SUITE\((\w+)\)", path.read_text(), re.MULTILINE):
            stages.append(Stage(f"unit/{name}", ["env", f"CK_RUN_SUITE={name}", "build/unit-tests"]))
    for path in sorted(tree.glob("tests/cli/*.bash")):
        names = re.findall(r"^(test_\w+)\(\)", path.read_text(), re.MULTILINE)
        only = r"\|".join(f"^{name}$" for name in names)
        if names:
            stages.append(Stage(f"cli/{path.stem}", ["env", f"ONLY={only}", "tests/cli/run", "build"]))
    if with_perf:
        stages.append(Stage("perf", ["tests/perf/run", "build"]))
    return stages


def confined(tree: Path, cpu_seconds: float) -> list[str]:
    """
    A changed program may remove or signal the wrong thing. It gets a /tmp of
    its own, can write nowhere else, and sees no other process and no network.
    """
    return [
        *("bwrap", "--unshare-all", "--die-with-parent", "--new-session"),
        *("--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc"),
        *("--size", str(2 * GIB), "--tmpfs", "/tmp", "--setenv", "TMPDIR", "/tmp"),
        *("--ro-bind", str(tree), "/tmp/tree", "--chdir", "/tmp/tree"),
        *("--setenv", "FAIL_FAST", "1"),
        *("prlimit", f"--as={4 * GIB}", f"--fsize={2 * GIB}", "--core=0"),
        *(f"--nproc={MOST_PROCESSES}", f"--cpu={math.ceil(cpu_seconds)}"),
    ]


def run_stage(tree: Path, stage: Stage, output: int | None = subprocess.DEVNULL) -> str | None:
    """Returns how the stage failed, or None."""
    # The limit on processes does not hold for root.
    user = NOBODY if os.getuid() == 0 else None
    try:
        status = subprocess.run(
            confined(tree, 3 * stage.seconds + 2) + stage.command,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            user=user,
            group=user,
            timeout=10 * stage.seconds + 20,
            check=False,
        ).returncode
    except subprocess.TimeoutExpired:
        return f"{stage.name}, timed out"
    return stage.name if status else None


def time_stages(tree: Path, stages: list[Stage]) -> list[Stage]:
    """Runs each on the unchanged tree, and returns them with the quickest first."""
    for stage in stages:
        start = time.monotonic()
        if run_stage(tree, stage):
            run_stage(tree, stage, output=None)
            raise RuntimeError(f"{stage.name} fails with no change made")
        stage.seconds = time.monotonic() - start
    return sorted(stages, key=lambda stage: stage.seconds)
