"""The process in which one pupil's work runs. `_apart` starts it, and times it.

It reads its task as JSON. It then writes a line of JSON for each stage that it begins, and a last
one for the review.
"""

import json
import os
import sys
from dataclasses import asdict

from ._key import answer_key
from ._limits import limit
from ._verifier.source import Cell
from ._verifier.verify import Judge


def main() -> None:
    task = json.load(sys.stdin)
    reports = os.fdopen(os.dup(sys.stdout.fileno()), "w", encoding="ascii")
    answer_key()
    limit(task["memory"], task["seconds"])
    # Not even a program that the pupil starts may write among the reports.
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(nowhere, stream.fileno())

    def report(**news: object) -> None:
        print(json.dumps(news), file=reports, flush=True)

    def begin(stage: str) -> str | None:
        report(stage=stage)
        why: str | None = task["given_up"].get(stage)
        return why

    begin("")
    judge = Judge(task["lang"], task["seed"], task["strict"], begin)
    report(review=asdict(judge.review_cells([Cell(**cell) for cell in task["cells"]])))
    # A thread of the pupil's must not keep the process alive.
    os._exit(0)


if __name__ == "__main__":
    main()
