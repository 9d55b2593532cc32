# Tests every push, publishes main to GitHub Pages, and attaches the builds to a release for each v* tag.
# Checked with actionlint; it has not yet run on GitHub.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  # One fixed Rust, so that a new lint in clippy can't block the site or a release.
  RUSTUP_TOOLCHAIN: 1.93.1
  # The address that the builds put in their links. Set the repository variable STACKWELL_SITE for a domain of your own.
  SITE: ${{ vars.STACKWELL_SITE || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: cargo fmt --all --check
      - run: cargo clippy --locked --workspace --all-targets -- -D warnings
      - name: Lint the build that players get, which has no dev feature
        run: cargo clippy --locked --workspace -- -D warnings
      - run: cargo test --locked --workspace

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: npm install --global binaryen@121
      - run: sudo apt-get update && sudo apt-get install -y xvfb xdotool openbox imagemagick libgl1-mesa-dri xclip caddy webkit2gtk-driver
      - run: npm ci --prefix tests/browser
      - run: scripts/check-size
      - run: tests/browser/run
        env:
          CHROMIUM: /usr/bin/google-chrome
          FIREFOX: firefox
      - run: scripts/build-web
        env:
          STACKWELL_SITE: ${{ env.SITE }}
          STACKWELL_RELAY: ${{ vars.STACKWELL_RELAY }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/web

  pages:
    if: github.ref == 'refs/heads/main'
    needs: [test, web]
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
        uses: actions/deploy-pages@v4

  packages:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          # Debian 12's C library is old enough for most Linux systems, whatever the runner has.
          - { name: linux, os: ubuntu-latest, container: "rust:1.93.1-bookworm" }
          - { name: relay, os: ubuntu-latest, container: "rust:1.93.1-bookworm", what: relay }
          - { name: windows, os: windows-latest }
          - { name: macos, os: macos-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: scripts/package ${{ matrix.what }}
        env:
          STACKWELL_SITE: ${{ env.SITE }}
          # A server's own site must use that server.
          STACKWELL_RELAY: ${{ matrix.what != 'relay' && vars.STACKWELL_RELAY || '' }}
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.name }}
          path: target/packages/*

  android:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "17"
      - name: Restore the signing key, without which a release can't update the last one
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
        run: |
          mkdir -p ~/.android
          base64 --decode <<<"${KEYSTORE:?set the secret ANDROID_KEYSTORE}" >~/.android/debug.keystore
      - run: |
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" "platforms;android-36" "build-tools;36.0.0" "ndk;25.2.9519653"
          sudo apt-get update && sudo apt-get install -y libssl-dev pkg-config
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target aarch64-linux-android
          cargo install --locked --git https://github.com/not-fl3/cargo-quad-apk --rev e6ce7cd736b8b087c640fdd4729b604e249c728d
          NDK_HOME="$ANDROID_HOME/ndk/25.2.9519653" cargo quad-apk build --release
        env:
          STACKWELL_SITE: ${{ env.SITE }}
          STACKWELL_RELAY: ${{ vars.STACKWELL_RELAY }}
      - uses: actions/upload-artifact@v4
        with:
          name: release-android
          path: target/android-artifacts/release/apk/stackwell.apk

  release:
    needs: [test, web, packages, android]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
