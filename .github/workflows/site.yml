# Runs every check, and publishes main's site to GitHub Pages.
# Under Settings, Pages, the source must be "GitHub Actions".
name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      # The image's driver is made for its Chrome, and Ubuntu denies its Chromium a sandbox.
      CHROMIUM: /usr/bin/google-chrome
      PEGBOARD_ADDRESS: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name }}/
    steps:
      - uses: actions/checkout@v6
        with:
          # Cargo installs from this clone, which must not be shallow.
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      # With it, the scripts fetch Trunk, wasm-opt and actionlint ready built.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/pegboard
            ~/.cargo/registry
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/lib/tools.sh') }}
      - run: scripts/test
      - run: scripts/try-installs
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
