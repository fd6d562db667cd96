"""Fifty clients play on a server of this script's own while a balance job runs; then it is killed.

Usage: load.py JOUTE [SECONDS]
"""

import json
import random
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from http.client import HTTPConnection
from pathlib import Path
from statistics import quantiles
from typing import Any

CLIENTS = 50
# Between two moves of a client: several times quicker than a person.
PAUSE = (0.25, 0.75)
TEAM = ["Tisonne", "Nérélie", "Zigzag", "Sérac"]


@dataclass
class Played:
    latencies: list[float] = field(default_factory=list)
    # What the server acknowledged: each game's position, and each draft's revision.
    positions: dict[str, int] = field(default_factory=dict)
    revisions: dict[str, int] = field(default_factory=dict)


def serve(folder: str) -> tuple["subprocess.Popen[str]", str]:
    command = [sys.argv[1], "serve", "--port", "0", "--no-open", "--dir", folder]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
    assert server.stdout
    return server, server.stdout.readline().split("/")[2]


def ask(connection: HTTPConnection, method: str, path: str, body: object = None) -> Any:
    connection.request(method, f"/api/v1/{path}", json.dumps(body or {}).encode())
    response = connection.getresponse()
    answer = json.load(response)
    if response.status != 200:
        raise RuntimeError(f"{method} {path}: {answer}")
    return answer


def play(address: str, client: int, end: float) -> Played:
    connection, chance, played = HTTPConnection(address), random.Random(client), Played()
    draft = ask(connection, "POST", "drafts")["id"]
    while time.monotonic() < end:
        game = ask(connection, "POST", "games", {"left": TEAM, "right_ai": "hard"})
        frame = game["battle"]
        change = {"revision": played.revisions.get(draft, 1), "name": game["id"]}
        played.revisions[draft] = ask(connection, "PATCH", f"drafts/{draft}", change)["revision"]
        while (menu := frame["scene"]["menu"]) and time.monotonic() < end:
            time.sleep(chance.uniform(*PAUSE))
            aim = chance.choice([aim for option in menu["options"] for aim in option["aims"]])
            move = {"position": frame["position"], "move": aim["move"]}
            start = time.perf_counter()
            frame = ask(connection, "POST", f"games/{game['id']}/moves", move)["frames"][-1]
            played.latencies.append(time.perf_counter() - start)
            played.positions[game["id"]] = frame["position"]
    return played


def megabytes(pid: int, key: str) -> int:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) // 1024 for line in lines if line.startswith(key))


def load(folder: str, seconds: float) -> list[Played]:
    server, address = serve(folder)
    try:
        connection, end = HTTPConnection(address), time.monotonic() + seconds
        job = ask(
            connection, "POST", "jobs", {"kind": "balance", "ai": "hard", "precision": 0.0005}
        )
        with ThreadPoolExecutor(CLIENTS) as pool:
            futures = [pool.submit(play, address, client, end) for client in range(CLIENTS)]
            memory = []
            for _ in range(6):
                time.sleep(seconds / 6)
                memory.append(megabytes(server.pid, "VmRSS"))
        results = [future.result() for future in futures]
        # The server has closed this connection by now, since it lay idle.
        connection.close()
        if ask(connection, "GET", f"jobs/{job['id']}")["status"] != "running":
            sys.exit("The balance job ended early, so the load was lighter than stated.")
        latencies = [1000 * latency for played in results for latency in played.latencies]
        cuts = quantiles(latencies, n=100)
        print(
            f"{len(latencies)} moves, no error: median {cuts[49]:.1f} ms, 99 % under {cuts[98]:.1f} ms"
        )
        print(f"Memory at each sixth: {memory} MB, peak {megabytes(server.pid, 'VmHWM')} MB")
        return results
    finally:
        server.kill()
        server.wait()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        results = load(folder, float(sys.argv[2]) if len(sys.argv) > 2 else 60)
        server, address = serve(folder)
        try:
            connection = HTTPConnection(address)
            kept = [
                ask(connection, "GET", f"games/{game}")["battle"]["position"] == position
                for played in results
                for game, position in played.positions.items()
            ] + [
                ask(connection, "GET", f"drafts/{draft}")["revision"] == revision
                for played in results
                for draft, revision in played.revisions.items()
            ]
        finally:
            server.kill()
            server.wait()
        print(f"After a kill: {sum(kept)} of {len(kept)} games and drafts are as acknowledged")
        sys.exit(not all(kept))


if __name__ == "__main__":
    main()
