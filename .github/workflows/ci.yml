name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v4
        with:
          # The release checks build each release from the history.
          fetch-depth: 0
      # The checkout belongs to the runner's user, and the container's root is another.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: .ci/run

  electron:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      IDLEWRIGHT_REQUIRE_ELECTRON: 1
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm ci
      - run: npm exec --no -- install-electron
      - if: runner.os == 'Linux'
        run: xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24' npm run test:electron
      - if: runner.os != 'Linux'
        run: npm run test:electron
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: journeys-${{ matrix.os }}
          path: test-results

  installers:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm run package
      - if: runner.os == 'Linux'
        # Ubuntu denies Chromium's sandbox the namespaces that it needs, unless the app is installed with a profile.
        run: |
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24' npm run test:packaged
      - if: runner.os != 'Linux'
        run: npm run test:packaged
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: packaged-${{ matrix.os }}
          path: test-results
      - uses: actions/upload-artifact@v4
        with:
          name: idlewright-${{ matrix.os }}
          path: |
            release/*.AppImage
            release/*.dmg
            release/*.exe
