#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Usage: bench-start.py PROGRAM...

Starts each program in turn, many times, on a display of their own. Prints the median time until its
window is painted, and how much it then does while it is left alone.
"""

import mmap
import os
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROUNDS = 40
IDLE_SECONDS = 10
# With no window manager a window lies in the corner, and this point is on its board.
PROBE_X, PROBE_Y = 250, 250


def find_probe(screen: mmap.mmap) -> slice:
    """Where the point's colour is in an XWD file of 32 bits a pixel."""
    header = struct.unpack_from(">25I", screen)
    start = header[0] + 12 * header[19] + PROBE_Y * header[12] + 4 * PROBE_X
    return slice(start, start + 3)


def await_probe(screen: mmap.mmap, is_painted: bool) -> None:
    probe = find_probe(screen)
    deadline = time.monotonic() + 30
    while any(screen[probe]) != is_painted:
        if time.monotonic() > deadline:
            sys.exit("The window did not come or go")
        time.sleep(0.001)


def read_activity(pid: int) -> tuple[int, int]:
    """The nanoseconds that a process's threads have run, and how often they have been woken."""
    rows = [path.read_text().split() for path in Path(f"/proc/{pid}/task").glob("*/schedstat")]
    return sum(int(row[0]) for row in rows), sum(int(row[2]) for row in rows)


def measure_idling(pid: int) -> str:
    # GLib's spare threads end after 15 s, and their counts with them.
    time.sleep(20)
    before = read_activity(pid)
    time.sleep(IDLE_SECONDS)
    after = read_activity(pid)
    return f"{(after[0] - before[0]) / 1e6:.1f} ms of CPU, {after[1] - before[1]} wake-ups"


def measure(programs: list[str], screen: mmap.mmap) -> None:
    times: dict[str, list[float]] = {program: [] for program in programs}
    # The first round fills the caches, and does not count.
    for round_number in range(ROUNDS + 1):
        for program in programs:
            start = time.monotonic()
            with subprocess.Popen([program]) as process:
                try:
                    await_probe(screen, is_painted=True)
                    times[program].append(1000 * (time.monotonic() - start))
                    if round_number == ROUNDS:
                        print(f"{program}: painted after {statistics.median(times[program][1:]):.0f} ms")
                        print(f"  idle for {IDLE_SECONDS} s: {measure_idling(process.pid)}")
                finally:
                    process.terminate()
            await_probe(screen, is_painted=False)


def main(programs: list[str]) -> None:
    if not programs or os.environ.get("HOME") != os.environ.get("TMPDIR"):
        sys.exit(f"{__doc__}\nRun it through headless.sh.")
    folder = tempfile.mkdtemp()
    command = ["Xvfb", "-displayfd", "1", "-br", "-noreset", "-fbdir", folder, "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            os.environ["DISPLAY"] = ":" + server.stdout.readline().strip()
            with open(f"{folder}/Xvfb_screen0", "rb") as file:
                measure(programs, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ))
        finally:
            server.terminate()


if __name__ == "__main__":
    main(sys.argv[1:])
