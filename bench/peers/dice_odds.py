"""The Dice Game's exact odds as a user of icepool would find them.

Usage: python dice_odds.py ROUNDS
Prints one JSON line; the time leaves out start-up and the import.
"""

import json
import sys
import time

from icepool import d12


def main() -> None:
    start = time.perf_counter()
    margin = int(sys.argv[1]) @ (d12 - d12).sign()
    win = margin.probability(">", 0)
    print(json.dumps({"fraction": str(win), "seconds": time.perf_counter() - start}))


if __name__ == "__main__":
    main()
