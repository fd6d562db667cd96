# UNTRIED: this passes actionlint, but has never run. Start it by hand once before the first tag.
#
# A tag vX.Y.Z drafts a release with a binary and a wheel for each system, and the source
# distribution. It publishes to no registry.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - name: Take the oldest Rust that Joute supports
        run: |
          oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$oldest" --component clippy,rustfmt
          rustup default "$oldest"
      - run: .ci/run
      - run: scripts/installs
      - run: scripts/audit advisories
      - run: scripts/portability

  build:
    needs: check
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, name: linux-x86_64 }
          - { os: ubuntu-24.04-arm, name: linux-aarch64 }
          - { os: macos-26, name: macos-aarch64 }
          - { os: windows-2025, name: windows-x86_64 }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: rustup update stable
      - name: Pack the binary, with its completions and manual pages
        run: |
          folder=joute-${{ matrix.name }}
          cargo install --profile dist --locked --no-track --path crates/joute --root "$folder"
          "$folder/bin/joute" manual --lang en --out "$folder/share/man/man1"
          "$folder/bin/joute" manual --lang fr --out "$folder/share/man/fr/man1"
          for shell in bash zsh fish powershell; do
            "$folder/bin/joute" completions "$shell" --lang en > "$folder/share/joute.$shell"
          done
          cp -r README.md LICENSE-* docs examples "$folder"
          mkdir dist
          tar -czf "dist/$folder.tar.gz" "$folder"
      - uses: PyO3/maturin-action@v1
        with:
          args: --profile dist --locked --out dist
          manylinux: auto
      - name: Try the wheel
        run: |
          pip install dist/*.whl
          joute warriors odds --left Helmut --right Olga
      - if: matrix.name == 'linux-x86_64'
        run: pipx run maturin sdist --out dist
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: dist

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
