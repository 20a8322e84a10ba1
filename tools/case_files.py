"""Finds and reads the files of cases, whose format is in tests/cases/README.md."""

import json
import os
from pathlib import Path
from typing import Any

Case = dict[str, Any]

ROOT = Path(__file__).resolve().parent.parent
OWN = ROOT / "tests/cases"
# These cases hold other people's data, which the project's licences do not cover.
OUTSIDE = Path(os.environ.get("SHARED", ROOT.parent / "shared"), "cases")


def read(path: Path) -> list[Case]:
    return [json.loads(line) for line in path.read_bytes().splitlines()]
