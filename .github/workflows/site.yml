# UNTRIED: this passes actionlint, but has never run. Before its first run, choose "GitHub Actions"
# as the source in the repository's settings, under Pages.
#
# Each push to main publishes the static site to GitHub Pages.
name: site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: site

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - run: scripts/site target/www
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/www

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v5
