"""Every measurement beside its peer: `python -m tests.benchmarks [PART ...]`."""

import argparse
import os
import platform

from tests.benchmarks import bots, classroom, engine, latency, learning, pages, solving, year

PARTS = {
    "playouts": engine.playouts,
    "moves": latency.moves,
    "delay": latency.delay,
    "explorables": latency.explorables,
    "start-up": engine.start_up,
    "bundles": engine.bundles,
    "bytes": engine.move_bytes,
    "pages": pages.pages,
    "scaling": engine.scaling,
    "cores": engine.cores,
    "exact": bots.exact_answers,
    "thinking": bots.thinking_times,
    "win-rates": bots.win_rates,
    "solving": solving.solving,
    "perfect-play": solving.perfect_play,
    "practice": learning.practice,
    "progress": learning.progress,
    "classroom": classroom.classroom,
    "pupils": classroom.pupils,
    "first-load": classroom.first_load,
    "year": year.year,
}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
    chosen = parser.parse_args().parts
    if unknown := set(chosen) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}: use {', '.join(PARTS)}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for part in chosen or PARTS:
        PARTS[part]()


if __name__ == "__main__":  # a worker process imports this file again
    main()
