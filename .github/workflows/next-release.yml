name: Next Home Assistant

on:
  schedule:
    - cron: "41 4 * * 4"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  end-to-end:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
      - name: Pin the newest release, betas included
        run: |
          sed -i 's/^homeassistant==.*/homeassistant>=2026.12.0b0/' requirements/live.in
          scripts/pin live --upgrade
      - run: scripts/test tests/e2e
      - run: scripts/test --newer -n logical
