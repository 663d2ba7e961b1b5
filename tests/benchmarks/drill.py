"""The fault drill at full length."""

import argparse
import tempfile
import time

from tests.support.drill import drill

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--kills", type=int, default=20)
    options, began = parser.parse_args(), time.monotonic()

    def tell(news):
        print(f"{time.monotonic() - began:5.0f} s  {news}", flush=True)

    with tempfile.TemporaryDirectory() as folder:
        tell(drill(folder, options.events, options.kills, tell))
