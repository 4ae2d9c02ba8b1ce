"""An upper bound on Cortex-M0 stack use over every path, read from the machine code.

Painting sees only the paths that the self-test takes. Here a function's frame is everything that
it pushes or reserves anywhere, and its bound adds the deepest of its callees. That needs a call
graph with no cycle and no indirect call, so finding either is a failure.
"""

import re
from dataclasses import dataclass, field
from functools import cache

from chips import M0, exports, require, run


@dataclass
class Function:
    name: str
    frame: int = 0
    calls: set[int] = field(default_factory=set)
    jumps: set[int] = field(default_factory=set)


def read_function(name: str, listing: str) -> Function:
    function = Function(name)
    words = dict(re.findall(r"^ *(\w+):\t\.word\t0x(\w+)", listing, re.MULTILINE))
    literals: dict[str, int] = {}
    for operation, operands in re.findall(r"^ *\w+:\t(\S+)\t(.*)", listing, re.MULTILINE):
        require(operation != "blx", f"{name} makes an indirect call")
        if operation == "push":
            function.frame += 4 * len(operands.split(","))
        elif operation == "sub" and (size := re.match(r"sp, #(\d+)", operands)):
            function.frame += int(size[1])
        elif operation == "ldr" and (load := re.match(r"(\w+), \[pc.*\((\w+) ", operands)):
            literals[load[1]] = int(words.get(load[2], "0"), 16)
        elif operation == "add" and (register := re.match(r"sp, (r\d)", operands)):
            # A large frame is reserved by adding a negative literal.
            literal = literals[register[1]]
            function.frame += 2**32 - literal if literal >= 2**31 else 0
        elif operation.startswith("b") and (target := re.match(r"(\w+) <", operands)):
            (function.calls if operation == "bl" else function.jumps).add(int(target[1], 16))
    return function


@cache
def image() -> tuple[dict[int, Function], dict[str, int]]:
    """The functions of the whole library by address, and the addresses of the exports."""
    path = M0.link_only("everything", exports())
    listing = run(f"{M0.tools}objdump", "--disassemble", "--no-show-raw-insn", path)
    parts = re.split(r"^(\w+) <(.+)>:$", listing, flags=re.MULTILINE)[1:]
    pieces = zip(parts[::3], parts[1::3], parts[2::3], strict=True)
    symbols = map(str.split, run(f"{M0.tools}nm", "--defined-only", path).splitlines())
    return (
        {int(address, 16): read_function(name, body) for address, name, body in pieces},
        {name: int(address, 16) for address, _, name in symbols},
    )


def bound_at(start: int, callers: tuple[int, ...] = ()) -> int:
    functions, _ = image()
    function = functions[start]
    require(start not in callers and start not in function.calls, f"{function.name} recurses")
    targets = function.calls | function.jumps
    callees = {max(entry for entry in functions if entry <= target) for target in targets} - {start}
    return function.frame + max((bound_at(c, (*callers, start)) for c in callees), default=0)


def stack_bound(export: str) -> int:
    return bound_at(image()[1][export])
