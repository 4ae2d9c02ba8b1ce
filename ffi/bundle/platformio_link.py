"""Run by PlatformIO in the library's folder: links the archive that suits the board's flags."""

import re
import subprocess
from pathlib import Path

from SCons.Script import DefaultEnvironment  # type: ignore[import-not-found]

env = DefaultEnvironment()
bundle = Path(env.Dir(".").srcnode().abspath)
cpu_flags = [flag for flag in env.subst("$CCFLAGS $CFLAGS").split() if flag.startswith("-m")]
probe = subprocess.run(
    [env.WhereIs(env.subst("$CC")), *cpu_flags, "-E", str(bundle / "pick-target.h")],
    capture_output=True,
    text=True,
    check=True,
)
target = re.search(r'lastmove_target "(.+)"', probe.stdout)
if target is None:
    raise SystemExit(f"lastmove has no archive for the flags {' '.join(cpu_flags)}")
env.Append(LIBPATH=[str(bundle / "lib" / target[1])], LIBS=["lastmove"])
