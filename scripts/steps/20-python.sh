# Lints all Python code, builds the wheel, and tests it as installed outside the checkout.
tools=$target/venv
[ -x "$tools/bin/pip" ] || python3 -m venv "$tools"
pip() { "$tools/bin/pip" --quiet --disable-pip-version-check "$@"; }
pip install -r python/requirements-tools.txt -r benches/requirements.txt

"$tools/bin/ruff" format --check .
"$tools/bin/ruff" check .
"$tools/bin/mypy"

root=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# The dev profile shares many of its dependencies with `cargo test`.
"$tools/bin/maturin" build --locked --profile dev --interpreter "$tools/bin/python" --out "$scratch"
python3 -m venv --without-pip "$scratch/env"
pip --python "$scratch/env/bin/python" install --no-compile \
    "$(echo "$scratch"/joute-*-abi3-*.whl)[dask]" -r python/requirements-tests.txt

# The standalone verifier is tried in the Python of schools' browsers too.
if command -v npm >/dev/null; then
    npm install --prefix "$target/pyodide" --no-audit --no-fund --loglevel=error pyodide@314.0.8
    export PYODIDE=$target/pyodide/node_modules/pyodide
else
    echo "Without npm, the test in Pyodide is skipped." >&2
fi

cd "$scratch"
env/bin/python -m mypy.stubtest joute._joute
env/bin/pytest --quiet -p no:cacheprovider "$root/python/tests"
(cd "$root/benches" && "$tools/bin/mypy")
