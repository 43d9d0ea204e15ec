"""Measures the programs from outside, and prints Markdown tables. tools/measure.sh runs it."""

import argparse
import os
import platform
import re
import sys
import tempfile
from pathlib import Path

import commands
import edit_loop
import reload_time
import window
from programs import BUILD, MeasureError, output_of


def measure_canvas(_scratch: Path) -> None:
    print(f"\n### The canvas\n\n{output_of([BUILD / 'candy-bench'])}", end="", flush=True)


PARTS = {
    "canvas": measure_canvas,
    "window": window.measure,
    "commands": commands.measure,
    "build": edit_loop.measure,
    "reload": reload_time.measure,
}


def first_match(pattern: str, file: Path) -> str:
    match = re.search(pattern, file.read_text(), re.MULTILINE)
    return match[1] if match else "unknown"


def describe_machine() -> str:
    processor = first_match(r"^model name\s*: (.*)", Path("/proc/cpuinfo"))
    system = platform.freedesktop_os_release()["PRETTY_NAME"]
    compiler = first_match(r"^CMAKE_CXX_COMPILER:\w+=(.*)", BUILD / "CMakeCache.txt")
    version = output_of([compiler, "--version"]).splitlines()[0]
    return f"{processor}, {len(os.sched_getaffinity(0))} cores; {system}; {version}"


def measure(parts: list[str]) -> None:
    print(f"Machine: {describe_machine()}")
    for part in parts:
        with tempfile.TemporaryDirectory(prefix="candy-measure-") as scratch:
            PARTS[part](Path(scratch))


def main() -> None:
    parser = argparse.ArgumentParser("tools/measure.sh", description="Prints the figures of docs/performance.md.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} (all)")
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := [part for part in parts if part not in PARTS]:
        parser.error(f"unknown part {unknown[0]}; use {', '.join(PARTS)}")
    try:
        measure(parts)
    except MeasureError as error:
        sys.exit(f"measure: {error}")


if __name__ == "__main__":
    main()
