# Packages a tagged version, and makes a draft release of it.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  debian:
    strategy:
      matrix:
        system: [linux, windows]
    runs-on: ubuntu-latest
    # The packages need a C library as new as the builder's, so they are built on Debian 12.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$PWD"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target x86_64-pc-windows-gnu
      - run: scripts/package ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/package/*
          if-no-files-found: error

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      # scripts/licences needs a newer bash, and sha256sum.
      - run: brew install bash coreutils
      - run: cargo build --release --locked --bins
      - name: Make the tarball
        run: |
          name=inarow-${GITHUB_REF_NAME#v}-macos-$(uname -m)
          mkdir "$name"
          cp -R target/release/{inarow,connect4,pbrain-inarow} docs LICENSE-APACHE LICENSE-MIT NOTICE "$name"
          PATH=$(brew --prefix)/bin:$(brew --prefix coreutils)/libexec/gnubin:$PATH \
            scripts/licences >"$name/THIRD-PARTY-LICENSES"
          tar -czf "$name.tar.gz" "$name"
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: inarow-*.tar.gz
          if-no-files-found: error

  draft:
    needs: [debian, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packages/* --draft --verify-tag --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
