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
          - { system: windows-2025, target: x86_64-pc-windows-gnu }
          - { system: macos-15, target: aarch64-apple-darwin }
          - { system: macos-15-intel, target: x86_64-apple-darwin }
          - { system: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { system: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v6
        with: { distribution: temurin, java-version: 21 }
      - run: rustup default "1.95-$TARGET"
      - run: cargo test --locked
      - run: packaging/build "$TARGET"
      - name: Try the archive against the program that was tested
        run: |
          mkdir target/unpacked
          case $TARGET in
            *windows*) 7z x -otarget/unpacked target/dist/*.zip ;;
            *) tar -xzf target/dist/*.tar.gz -C target/unpacked ;;
          esac
          packaging/transcript target/debug/oddsbox >target/expected
          packaging/transcript target/unpacked/oddsbox | diff target/expected -
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: target/dist/

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with: { path: dist, merge-multiple: true }
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
