#!/usr/bin/python3
"""Opens a real window and takes a few steps in it. It fails if a label does not appear.

usage: tools/desktop tools/steps.py 'COMMAND' [click:LABEL | key:KEY | expect:LABEL] …
"""

import sys
import time

from drive import App
from x11 import xdotool


def main(command: str, *steps: str) -> None:
    with App(command) as app:
        actions = {"click": app.click, "key": lambda key: xdotool("key", key), "expect": app.find}
        for step in steps:
            action, _, label = step.partition(":")
            actions[action](label)
            # What a click sets in motion could carry the next step's target away from the pointer.
            time.sleep(0.3)
    print(f"done: {', '.join(steps)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
