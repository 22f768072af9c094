# Builds the installers and runs each one's `bjdesk doctor`. A tag such as v1.0.0 also drafts a release of them.
name: Release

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
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux bundle may need the glibc that it was built on, so it is built on the oldest system that it serves.
          - { name: linux, runner: ubuntu-latest, container: "debian:12", kinds: deb tar }
          - { name: windows, runner: windows-latest, kinds: windows }
          - { name: macos, runner: macos-latest, kinds: macos }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"

      - name: Install Debian's Python # setup-python's are built for the runner's newer glibc
        if: runner.os == 'Linux'
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates python-is-python3 python3-venv

      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import bjdesk; print(bjdesk.__version__, end="")')"

      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress

      - name: Build
        run: python packaging/build.py ${{ matrix.kinds }}

      - name: Check that the .deb needs no glibc newer than Debian 12's
        if: runner.os == 'Linux'
        run: |
          glibc=$(dpkg-deb --field dist/*.deb Depends | grep -oP '\blibc6 \(>= \K[^)]+' | sort -V | tail -n 1)
          echo "The .deb needs glibc $glibc."
          dpkg --compare-versions "$glibc" le 2.36

      - name: Install and check on Linux
        if: runner.os == 'Linux'
        run: |
          apt-get install -y ./dist/*.deb
          bjdesk doctor
          tar --extract --file dist/*.tar.gz --directory "$RUNNER_TEMP" --strip-components 1
          "$RUNNER_TEMP/bjdesk" doctor

      - name: Install and check on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item dist/*-setup.exe).FullName -ArgumentList /S -Wait
          & "$env:LOCALAPPDATA/Programs/bjdesk/bjdesk.exe" doctor
          exit $LASTEXITCODE

      - name: Mount and check on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -readonly -nobrowse -mountpoint "$RUNNER_TEMP/volume"
          "$RUNNER_TEMP/volume/bjdesk.app/Contents/MacOS/bjdesk" doctor

      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: dist/
          if-no-files-found: error
          compression-level: 0

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          (cd dist && sha256sum --check ./*.sha256)
          gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes --title "bjdesk $GITHUB_REF_NAME"
