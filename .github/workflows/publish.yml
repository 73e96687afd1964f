# A version tag makes a release with the page and the command's binaries, and puts the page on GitHub Pages.
# Run by hand, it builds them all and publishes only the page.
name: Publish

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

concurrency: publish

defaults:
  run:
    shell: bash

jobs:
  notices:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: notices/update --check

  page:
    needs: notices
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: web/build
      - uses: actions/upload-artifact@v7
        with:
          name: release-page
          path: web/dist/scoresheet.html
      - run: cp web/dist/scoresheet.html web/dist/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: web/dist

  command:
    needs: notices
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup target add "$TARGET"
      - run: cargo build --locked --profile dist --target "$TARGET"
      - name: Pack it with its licences
        run: |
          name=scoresheet-$TARGET
          mkdir "$name" packed
          cp README.md LICENSE-* "$name"
          cat data/words/NOTICE notices/command.txt > "$name/NOTICES.txt"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/dist/scoresheet.exe" "$name"
            7z a "packed/$name.zip" "$name"
          else
            cp "target/$TARGET/dist/scoresheet" "$name"
            tar -czf "packed/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ matrix.target }}
          path: packed

  site:
    needs: page
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  release:
    if: github.event_name == 'push'
    needs: [page, command]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
          path: files
      - run: gh release create "$GITHUB_REF_NAME" files/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
