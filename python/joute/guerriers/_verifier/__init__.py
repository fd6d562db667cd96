"""Holds a pupil's six functions to the answer key.

The standalone file is these modules, joined end to end. So they keep to Python 3.8 and its standard
library, no two of them define the same name, and they need no thread, process or signal. From the
rest of Joute they take only `say`, `language` and `answer_key`.
"""

from .review import Check, Review

__all__ = ["Check", "Review"]
