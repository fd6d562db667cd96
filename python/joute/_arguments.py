"""Arguments that several modules take."""

import os
import random

from ._joute import checked

Path = str | os.PathLike[str]
TEXT = "<text>"
"""The file's name, in errors about a text that came from none."""


def given_or_drawn(seed: int | None) -> int:
    """A seed left out is drawn from `random`, short enough to type back."""
    return random.getrandbits(32) if seed is None else checked("seed", seed, 0, 2**64 - 1)
