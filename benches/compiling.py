"""Times clean builds of the first release and of this tree, one after the other.

Usage: python benches/compiling.py
"""

import os
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RELEASE = "435269e"
COMMANDS = ["test --no-run", "build --release"]


def seconds(source: Path, command: str) -> float:
    subprocess.run(["cargo", "fetch", "--quiet", "--locked"], cwd=source, check=True)
    with tempfile.TemporaryDirectory() as target:
        settings = {**os.environ, "CARGO_TARGET_DIR": target}
        began = time.perf_counter()
        subprocess.run(["cargo", *command.split(), "--quiet"], cwd=source, env=settings, check=True)
        return time.perf_counter() - began


def main() -> None:
    with tempfile.TemporaryDirectory() as released:
        files = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", released], input=files, check=True)
        print(f"| clean build | {RELEASE} | this tree | ratio |\n|---|---|---|---|")
        for command in COMMANDS:
            then, now = seconds(Path(released), command), seconds(ROOT, command)
            print(f"| `cargo {command}` | {then:.0f} s | {now:.0f} s | {now / then:.2f} |")


if __name__ == "__main__":
    main()
