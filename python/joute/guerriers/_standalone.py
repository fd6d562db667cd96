"""The verifier as one file that needs nothing installed.

It is the verifier's own modules, end to end. In place of the engine it has the answer key and the
messages, both worked out as the file is written.
"""

import ast
import base64
import json
import textwrap
import zlib
from importlib.resources import files
from pprint import pformat

from .._joute import VERSION, say
from ._key import answer_key

FIRST_LINE = "# Written by Joute: python -m joute.guerriers --standalone"
MODULES = ("text", "review", "watch", "source", "work", "helpers", "faults", "examiner", "verify")

_ENGINE = """
def language() -> str:
    return {lang!r}


def say(id: str, lang: str, /, **variables: object) -> str:
    return _MESSAGES[lang][id].format(**variables)


@lru_cache(maxsize=None)
def answer_key() -> dict[str, Any]:
    return json.loads(zlib.decompress(base64.b64decode(_ANSWER_KEY)))
"""
_COMMAND = """
verifier = verify_here

# Pasted into a console or a notebook, it has no file, and only defines `verifier`.
_IS_RUN = __name__ == "__main__" and os.path.abspath(sys.argv[0]) == os.path.abspath(
    globals().get("__file__", os.devnull)
)
if _IS_RUN and not run_as_script(sys.argv[1:]):
    sys.exit(1)
"""


def standalone(lang: str) -> str:
    """`lang` is that of its reviews, unless a call asks for the other."""
    imports, bodies = {"import base64", "import zlib"}, []
    variables: dict[str, set[str]] = {}
    for name in (*MODULES, "script"):
        text = (files(__package__) / "_verifier" / f"{name}.py").read_text(encoding="utf-8")
        tree = ast.parse(text)
        heads = [each for each in tree.body if isinstance(each, ast.Import | ast.ImportFrom)]
        imports |= {ast.unparse(each) for each in heads if not getattr(each, "level", 0)}
        about = textwrap.indent(ast.get_docstring(tree) or "", "# ", lambda _: True)
        bodies.append(about + "\n" + "\n".join(text.split("\n")[heads[-1].end_lineno :]))
        variables |= _messages_in(tree)

    messages = {
        each: {id: _template(id, each, names) for id, names in variables.items()}
        for each in ("fr", "en")
    }
    key = base64.b64encode(zlib.compress(json.dumps(answer_key()).encode(), 9)).decode()
    parts = [
        f'{FIRST_LINE} ({VERSION})\n"""{say("python-standalone-about", lang)}\n"""',
        "\n".join(sorted(imports, key=lambda line: ("__future__ import" not in line, line))),
        '__all__ = ["Check", "Review", "verifier"]',
        _ENGINE.format(lang=lang),
        *bodies,
        f"_MESSAGES = {pformat(messages, width=100)}",
        '_ANSWER_KEY = """\n{}\n"""'.format("\n".join(textwrap.wrap(key, 100))),
        _COMMAND,
    ]
    return "\n\n\n".join(part.strip("\n") for part in parts) + "\n"


def is_standalone(content: bytes) -> bool:
    """Not if a pupil has written at its end."""
    last_line = _COMMAND.splitlines()[-1].encode()
    return content.startswith(FIRST_LINE.encode()) and content.rstrip().endswith(last_line)


def _messages_in(tree: ast.AST) -> dict[str, set[str]]:
    """Each message that is said, with its variables."""
    calls = (each for each in ast.walk(tree) if isinstance(each, ast.Call))
    return {
        ast.literal_eval(call.args[0]): {str(keyword.arg) for keyword in call.keywords}
        for call in calls
        if ast.unparse(call.func) == "say"
    }


def _template(id: str, lang: str, variables: set[str]) -> str:
    return say(id, lang, **{name: f"{{{name}}}" for name in variables})
