"""Runs the manual's C++, Python and JavaScript samples. `cargo test` runs the others."""

import re
import sys
import tempfile
from pathlib import Path

from check import CPP, link_package, native  # It also puts chips on the path.
from chips import TOP, require, run

SUFFIXES = {"cpp": "cpp", "python": "py", "js": "mjs"}


def main() -> None:
    pages = [TOP / "README.md", *sorted((TOP / "docs").rglob("*.md"))]
    text = "\n".join(page.read_text() for page in pages)
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        link_package(work)
        for language, suffix in SUFFIXES.items():
            samples = re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
            require(samples, f"the manual has no {language} sample")
            for sample in samples:
                source = work / f"sample.{suffix}"
                source.write_text(sample)
                if language == "cpp":
                    native("c++", source, CPP, work)
                else:
                    run(sys.executable if language == "python" else "node", source)
            print(f"{language}: {len(samples)} samples run")


if __name__ == "__main__":
    main()
