# The project's own tests. A commit never starts them, and in a fork nor does a pull
# request, so a teacher sees only Publish. "Run workflow" starts them anywhere.
name: Test

on:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    if: github.event_name == 'workflow_dispatch' || !github.event.repository.fork
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-latest, python: .venv/bin/python }
          - { system: macos-latest, python: .venv/bin/python }
          - { system: windows-latest, python: .venv/Scripts/python }
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.14"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - name: Set up
        run: python tools/set_up.py --browser
      - name: Lint
        if: runner.os == 'Linux'
        run: |
          make lint
          go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
          echo "$(go env GOPATH)/bin" >> "$GITHUB_PATH"
      # tests/engines needs Debian's three browsers, which .ci/run installs.
      - name: Test
        run: ${{ matrix.python }} -m pytest -q --numprocesses=2 --dist=loadfile --no-loadscope-reorder --ignore=tests/engines
