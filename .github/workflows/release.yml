# For a tag such as v1.2.0, drafts a release with the web app and the command for each system.
# This has been linted, but never run.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: rustup default 1.95.0 && web/build
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: web/dist/puzzlebook.html

  command:
    strategy:
      matrix:
        include:
          # A program that is linked on an older Linux also runs on newer ones.
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: macos-latest, target: x86_64-apple-darwin }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc, ending: .exe }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      PROGRAM: target/${{ matrix.target }}/release/puzzlebook${{ matrix.ending }}
      FOLDER: puzzlebook-${{ matrix.target }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: rustup default 1.95.0 && rustup target add "$TARGET"
      - name: Check that this system gives the frozen puzzles
        run: cargo test --locked --test suite frozen
      - run: cargo build --locked --release --target "$TARGET"
      - name: Pack the command with its notices
        run: |
          mkdir "$FOLDER"
          cp "$PROGRAM" README.md "$FOLDER"
          npm --prefix web ci --no-audit --no-fund
          npm --prefix web run --silent notices -- "$TARGET" >"$FOLDER/NOTICES.txt"
          if [[ $RUNNER_OS == Windows ]]; then 7z a "$FOLDER.zip" "$FOLDER"; else tar czf "$FOLDER.tar.gz" "$FOLDER"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: ${{ env.FOLDER }}.*

  draft:
    needs: [web, command]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes puzzlebook*
        env:
          GH_TOKEN: ${{ github.token }}
