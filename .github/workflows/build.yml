name: Test and build

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A bundle needs a C library as new as the one that it was built on, so this one is old.
          - os: ubuntu-latest
            container: ubuntu:22.04
            # The runner's own Pythons are built for its newer C library, so one is fetched afresh.
            pythons: /opt/pythons
          - os: windows-latest
          - os: macos-latest
          - os: macos-15-intel
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - name: Install the system libraries of Python and Qt, and GNU Backgammon
        if: runner.os == 'Linux'
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates git binutils lsb-release \
            libsqlite3-0 libreadline8 gnubg fonts-dejavu-core libcups2 \
            libegl1 libgl1 libglib2.0-0 libdbus-1-3 libfontconfig1 libxkbcommon0 \
            libxkbcommon-x11-0 libx11-xcb1 libxcb-cursor0 libxcb-icccm4 libxcb-image0 \
            libxcb-keysyms1 libxcb-randr0 libxcb-render-util0 libxcb-shape0 libxcb-xkb1
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        env:
          AGENT_TOOLSDIRECTORY: ${{ matrix.pythons }}
        with:
          python-version: "3.11"
      - name: Lint and test
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: python packaging/launch.py test
      - name: Build and check the bundle
        run: python packaging/bundle.py
      - name: Make the installer
        if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          python packaging/installer.py
      - uses: actions/upload-artifact@v4
        with:
          name: bgstudy-${{ matrix.os }}
          path: dist/bgstudy-*

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Attach the installer and the bundles to a release
        run: gh release create "$GITHUB_REF_NAME" dist/* --title "bgstudy $GITHUB_REF_NAME" --notes ""
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
