"""The targets, and how to link and run a program on each."""

import re
import subprocess
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
WORK = TOP / "target/chips"
SELFTESTS = sorted((TOP / "tests/selftest").glob("*.c"))
WARNINGS = ["-Wall", "-Wextra", "-Werror"]
LINK_FLAGS = "-Wl,--gc-sections,-z,noexecstack,--fatal-warnings"


def run(*command: str | Path, typed: str = "", env: Mapping[str, str] | None = None) -> str:
    """The output of a command that must succeed. A missing tool is a failure."""
    done = subprocess.run(
        command, check=False, input=typed, capture_output=True, text=True, timeout=900, env=env
    )
    if done.returncode:
        words = " ".join(map(str, command))
        raise SystemExit(f"failed: {words}\n{done.stdout[-2000:]}{done.stderr[-4000:]}")
    return done.stdout


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise SystemExit(f"failed: {complaint}")


@cache
def archive(target: str) -> Path:
    """The shipped archive of a target, or of the host if the target is empty."""
    folder = TOP / "target/shipped" / (target or "host")
    run(TOP / "ffi/build-archive", "--target", target, folder)
    WORK.mkdir(parents=True, exist_ok=True)
    return folder / "liblastmove.a"


@cache
def exports() -> list[str]:
    header = re.sub(r"/\*.*?\*/", "", (TOP / "include/lastmove.h").read_text(), flags=re.DOTALL)
    return sorted(set(re.findall(r"\b(lastmove_\w+)\(", header)))


def exports_of(*games: str) -> list[str]:
    prefixes = tuple(f"lastmove_{game}_" for game in games)
    return [name for name in exports() if name.startswith(prefixes)]


@dataclass(frozen=True)
class Chip:
    name: str
    target: str
    tools: str
    cpu: str
    machine: str
    memory: str
    """The start and size of flash, then of RAM."""

    def compiler(self) -> list[str]:
        return [f"{self.tools}gcc", *self.cpu.split(), "-Os", "--specs=picolibc.specs"]

    def link(self, name: str, *arguments: str | Path, library: Path | None = None) -> Path:
        image = WORK / f"{self.target}-{name}.elf"
        symbols = ["__flash", "__flash_size", "__ram", "__ram_size", "__stack_size"]
        values = [*self.memory.split(), "3K"]
        layout = [f"-Wl,--defsym={s}={v}" for s, v in zip(symbols, values, strict=True)]
        flags = [*WARNINGS, f"-I{TOP}/include", LINK_FLAGS, *layout]
        run(*self.compiler(), *flags, *arguments, library or archive(self.target), "-o", image)
        return image

    def link_program(self, name: str, *arguments: str | Path) -> Path:
        return self.link(name, "--oslib=semihost", "--crt0=semihost", *arguments)

    def link_only(self, name: str, functions: Iterable[str], *arguments: str) -> Path:
        """An image of nothing but these functions and what they need from libc and libgcc."""
        first, *others = functions
        roots = [f"-Wl,--entry={first}", *(f"-Wl,--require-defined={f}" for f in [first, *others])]
        return self.link(name, "-nostartfiles", *roots, *arguments)

    def emulate(self, image: Path, *arguments: str, typed: str = "") -> str:
        options = (
            "-display none -monitor none -serial none -nic none -chardev stdio,id=console "
            "-semihosting-config enable=on,target=native,chardev=console"
        )
        command = f"timeout 120 qemu-system-{self.machine} {options}".split()
        return run(*command, *arguments, "-kernel", image, typed=typed)


ARM, RISCV = "arm-none-eabi-", "riscv64-unknown-elf-"
MPS2 = ("arm -M mps2-an386", "0 4M 0x20000000 4M")
M0 = Chip(
    "Cortex-M0",
    "thumbv6m-none-eabi",
    ARM,
    "-mcpu=cortex-m0 -mthumb",
    "arm -M microbit",
    "0 256K 0x20000000 16K",
)
CHIPS = [
    M0,
    Chip("Cortex-M4", "thumbv7em-none-eabi", ARM, "-mcpu=cortex-m4 -mthumb", *MPS2),
    Chip(
        "Cortex-M4F",
        "thumbv7em-none-eabihf",
        ARM,
        "-mcpu=cortex-m4 -mthumb -mfloat-abi=hard -mfpu=fpv4-sp-d16",
        *MPS2,
    ),
    Chip(
        "RV32",
        "riscv32imac-unknown-none-elf",
        RISCV,
        "-march=rv32imac -mabi=ilp32",
        "riscv32 -M virt -bios none",
        "0x80000000 2M 0x80200000 2M",
    ),
]
