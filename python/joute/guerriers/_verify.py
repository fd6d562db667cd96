"""The package's `verifier`, which runs a file apart."""

import os
from typing import Literal

from ._apart import Settings, review_apart
from ._verifier.review import Review
from ._verifier.source import cells_of, read_bounded
from ._verifier.verify import chosen_language, verify_here
from ._verifier.watch import refuse_nesting


def verifier(
    module: object, lang: Literal["fr", "en"] | None = None, *, seed: int = 0, strict: bool = False
) -> Review:
    """Checks the six functions of a file or a notebook, of a module, or of `globals()`.

    Each is tried on edge cases, with right helpers in place of the pupil's wrong ones: what it
    returns, what it changes in place and what it must leave alone. Luck alone faults a right
    solution less than once in a million reviews. What the exercise leaves open is accepted with a
    remark, unless `strict`.

    A file runs in a process of its own, with limits on time and memory; anything else, in this
    one. Either way, the code has all your rights.
    """
    refuse_nesting()
    if not isinstance(module, str | os.PathLike):
        return verify_here(module, lang, seed=seed, strict=strict)
    settings = Settings(chosen_language(lang), seed, strict)
    return review_apart(cells_of(os.fspath(module), read_bounded(module), settings.lang), settings)
