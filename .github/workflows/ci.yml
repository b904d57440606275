name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  PYTHONUTF8: "1"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.12", "3.13"]
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Install a software OpenGL and a virtual display
        run: |
          sudo apt-get update
          sudo apt-get install --yes libegl-mesa0 libegl1 libgl1 libgl1-mesa-dri xdotool xvfb
      - run: uv run ruff check && uv run ruff format --check && uv run mypy && uv run lint-imports
      - run: uv run pytest

  # Panda3D freezes for every system from Linux, so the files that are tried below are the ones that players get.
  build:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git nsis
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Build
        run: |
          source .ci/setup
          test "$(uv run inkhound --version)" = "Inkhound ${GITHUB_REF_NAME#v}"
          uv run python setup.py --quiet bdist_apps
          uv run pytest tests/shipped/test_downloads.py tests/shipped/test_macos.py
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: build/out/downloads
          compression-level: 0

  smoke:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
        with:
          python-version: "3.13"
      - uses: actions/download-artifact@v4
        with:
          name: downloads
          path: build/out/downloads
      - name: Run the commands that need no graphics card
        run: uv run pytest tests/shipped/test_commands.py -m "not gl and not release"
      - name: Have macOS verify the signatures
        if: runner.os == 'macOS'
        run: |
          for zip in build/out/downloads/*-macos-*.zip; do
            folder=$(mktemp -d)
            ditto -x -k "$zip" "$folder"
            codesign --verify --deep --strict --verbose "$folder/Inkhound/Inkhound.app"
          done
