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

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: cargo fmt --all --check
      - run: cargo clippy --locked --workspace --all-targets -- -D warnings
      - name: Lint the build that players get, which has no dev feature
        run: cargo clippy --locked --workspace -- -D warnings
      - run: cargo test --locked --workspace

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.93.1 && rustup target add wasm32-unknown-unknown
      - run: npm install --global binaryen@121
      - run: sudo apt-get update && sudo apt-get install -y xvfb xdotool openbox imagemagick libgl1-mesa-dri
      - run: npm ci --prefix tests/browser
      - run: scripts/check-size
      - run: tests/browser/run
        env:
          CHROMIUM: /usr/bin/google-chrome
          FIREFOX: firefox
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

  desktop:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux-x86_64, file: stackwell }
          - { os: windows-latest, name: windows-x86_64, file: stackwell.exe }
          - { os: macos-latest, name: macos-arm64, file: stackwell }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: cargo build --locked --release
      - shell: bash
        run: |
          mkdir stackwell
          cp target/release/${{ matrix.file }} README.md LICENSE stackwell/
          find assets -name 'OFL*' -exec cp {} stackwell/ \;
          tar -czf stackwell-${{ matrix.name }}.tar.gz stackwell
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.name }}
          path: stackwell-${{ matrix.name }}.tar.gz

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
          rustup target add aarch64-linux-android
          cargo install --locked --git https://github.com/not-fl3/cargo-quad-apk --rev e6ce7cd736b8b087c640fdd4729b604e249c728d
          NDK_HOME="$ANDROID_HOME/ndk/25.2.9519653" cargo quad-apk build --release
      - uses: actions/upload-artifact@v4
        with:
          name: release-android
          path: target/android-artifacts/release/apk/stackwell.apk

  release:
    needs: [test, web, desktop, android]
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
