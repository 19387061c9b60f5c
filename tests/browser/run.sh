#!/bin/sh
# Lints and type-checks the replay page, then drives it in headless Chromium.
# usage: run.sh BUILD      Needs npm, and chromium on PATH or in $CHROMIUM.
set -eu

BUILD=$(cd "$1" && pwd)
CHROMIUM=${CHROMIUM:-$(command -v chromium || command -v chromium-browser || command -v google-chrome)} || {
    echo "run.sh: no chromium on PATH; install it, or set CHROMIUM" >&2
    exit 1
}
export BUILD CHROMIUM

cd "$(dirname "$0")"
page=../../micromouse/referee/page
npm ci --no-audit --no-fund --ignore-scripts

npx prettier --print-width 110 --check "$page" ./*.js
npx tsc
# The scripts are linted as the page has them: joined into one.
(cd "$page" && cat game.js view.js marks.js board.js panel.js player.js) | npx eslint --stdin
npx eslint .
node --test --test-reporter=spec replay.test.js
