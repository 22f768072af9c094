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
          # A Linux bundle needs the glibc that it was built on, or a newer one, so this is the oldest runner.
          - { name: linux, runner: ubuntu-22.04, kinds: deb tar }
          - { name: windows, runner: windows-latest, kinds: windows }
          - { name: macos, runner: macos-latest, kinds: macos }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import bjdesk; print(bjdesk.__version__, end="")')"

      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress

      - name: Build
        run: python packaging/build.py ${{ matrix.kinds }}

      - name: Install and check on Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install -y ./dist/*.deb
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

      - uses: actions/upload-artifact@v4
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
      - uses: actions/download-artifact@v5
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
