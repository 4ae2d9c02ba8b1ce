"""Runs the self-test on each chip and compares with the host. Arguments name games to run alone."""

import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple

from chips import CHIPS, SELFTESTS, TOP, WORK, Chip, archive, exports, require, run

HARNESS = TOP / "tests/selftest/harness/main.c"


class Call(NamedTuple):
    function: str
    stack: int
    results: list[str]


def parse(transcript: str) -> list[Call]:
    *lines, last = transcript.strip().splitlines()
    require(last == "done", f"the self-test stopped at: {last}")
    return [Call(name, int(stack), rest) for name, stack, *rest in map(str.split, lines)]


def on_host(source: Path) -> list[Call]:
    program = WORK / f"host-{source.stem}"
    run("cc", f"-I{TOP}/include", source, HARNESS, archive(""), "-o", program)
    return parse(run(program))


@cache
def on_chip(chip: Chip, source: Path) -> list[Call]:
    return parse(chip.emulate(chip.link_program(source.stem, "-DSELFTEST_CHIP", source, HARNESS)))


def main(games: list[str]) -> None:
    called: set[str] = set()
    for source in [TOP / f"tests/selftest/{game}.c" for game in games] or SELFTESTS:
        expected = on_host(source)
        called.update(call.function for call in expected)
        stacks = []
        for chip in CHIPS:
            calls = on_chip(chip, source)
            for got, want in zip(calls, expected, strict=True):
                require(got._replace(stack=0) == want, f"{chip.name}: {got}\nthe host: {want}")
            stacks.append(f"{chip.name} {max(call.stack for call in calls)}")
        print(f"{source.stem}: {len(expected)} calls agree; stack: {', '.join(stacks)}")
    missing = sorted(set(exports()) - called)
    require(games or not missing, f"not in tests/selftest: {missing}")


if __name__ == "__main__":
    main(sys.argv[1:])
