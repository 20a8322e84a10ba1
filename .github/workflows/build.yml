name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  # Makes and tries the packages without a release.
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The programs need the C library that they were built with, or a newer one. This has glibc 2.35.
          - { system: linux, runner: ubuntu-latest, container: "ubuntu:22.04", packager: cargo install --locked cargo-deb }
          - { system: windows, runner: windows-latest, packager: choco install nsis }
          - system: macos
            # Compiling the layout for a package takes 9 GB. The runner with Apple silicon has 7, and the Intel one 14.
            runner: ${{ (github.ref_type == 'tag' || github.event_name == 'workflow_dispatch') && 'macos-15-intel' || 'macos-latest' }}
            packager: rustup target add aarch64-apple-darwin
            targets: aarch64-apple-darwin x86_64-apple-darwin
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    env:
      # Spares Windows players the Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
      DEBIAN_FRONTEND: noninteractive
      RELEASE_URL: ${{ github.server_url }}/${{ github.repository }}/releases
      PACKS: ${{ github.ref_type == 'tag' || github.event_name == 'workflow_dispatch' }}
    steps:
      - name: Fit out the container
        if: matrix.container
        run: |
          apt-get update
          apt-get install -y build-essential ca-certificates curl git jq libfontconfig1
          curl --proto =https -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
        with:
          # A run that makes packages builds more, so it has a cache of its own.
          key: ${{ matrix.system }}-${{ env.PACKS }}
      - run: cargo fmt --all --check
      - run: cargo clippy --locked --workspace --all-targets --features interpreter -- -D warnings
      - run: cargo tests --locked
      - name: Test the window as it is packed, with its layout compiled
        if: env.PACKS == 'true'
        run: cargo test --locked --release --bin brav
      - name: Package
        if: env.PACKS == 'true'
        run: |
          ${{ matrix.packager }}
          cargo install --locked cargo-bundle-licenses
          packaging/programs dist/programs ${{ matrix.targets }}
          PATH="$PATH:/c/Program Files (x86)/NSIS" packaging/package ${{ matrix.system }}
      - if: env.PACKS == 'true' && matrix.system == 'linux'
        run: packaging/package source
      - name: Install the package and start it
        if: env.PACKS == 'true'
        timeout-minutes: 15
        run: packaging/try ${{ matrix.system }}
      - if: env.PACKS == 'true' && !cancelled()
        uses: actions/upload-artifact@v5
        with:
          name: screenshots-${{ matrix.system }}
          path: dist/screenshots
      - if: env.PACKS == 'true'
        uses: actions/upload-artifact@v5
        with:
          name: packages-${{ matrix.system }}
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*.exe
            dist/*.zip
            dist/*.dmg
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: packages-*
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft dist/*
        env:
          GH_TOKEN: ${{ github.token }}
