name: Check

on:
  push:
    branches: ['**']
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # As root on Debian, the tests install their own browsers and hosts.
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          persist-credentials: false
      # Git and Firefox refuse folders that belong to another user.
      - run: chown -R root . "$HOME"
      - run: .ci/run
