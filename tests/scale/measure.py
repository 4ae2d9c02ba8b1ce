"""Times `lastmove judge` on the worst inputs of each tabletop problem.

Usage: python3 tests/scale/measure.py [PROBLEM...]

A file of tests/scale/inputs, named after its problem, has a dict WORST from a description to a
function. Given 1, the function makes an input at the full limits; given 10, one a tenth that size.
"""

import resource
import runpy
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
LASTMOVE = TOP / "target/release/lastmove"
MOST_GROWTH = 40


def measure(problem: str, text: str) -> tuple[float, float]:
    """The least CPU seconds of three runs, and the peak megabytes."""
    with tempfile.NamedTemporaryFile("w") as file:
        file.write(text)
        file.flush()
        # Through `time`, since a child of this process would count its memory too.
        command = ["time", "-f", "%M", str(LASTMOVE), "judge", problem, file.name]
        runs = []
        for _ in range(3):
            before = cpu_seconds()
            done = subprocess.run(
                command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True
            )
            runs.append((cpu_seconds() - before, int(done.stderr) / 1000))
    return min(runs)


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main(problems: list[str]) -> int:
    subprocess.run(["cargo", "build", "--quiet", "--release"], cwd=TOP, check=True)
    print("| Problem | Input | Time | Against a tenth of the size | Memory |")
    print("| --- | --- | --- | --- | --- |")
    met = True
    for path in sorted((TOP / "tests/scale/inputs").glob("*.py")):
        problem = path.stem.replace("_", "-")
        if problems and problem not in problems:
            continue
        worst: dict[str, Callable[[int], str]] = runpy.run_path(str(path))["WORST"]
        for description, make in worst.items():
            seconds, megabytes = measure(problem, make(1))
            growth = seconds / measure(problem, make(10))[0]
            figures = f"{seconds * 1000:.0f} ms | {growth:.1f}x | {megabytes:.0f} MB"
            print(f"| {problem} | {description} | {figures} |", flush=True)
            met &= seconds < (3 if problem == "brue-marble" else 1) and growth <= MOST_GROWTH
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
