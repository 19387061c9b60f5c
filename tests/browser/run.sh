#!/bin/sh
# Lints and type-checks the replay page, then drives it in headless Chromium and Firefox.
# usage: run.sh BUILD      Needs npm, and the browsers on PATH or in $CHROMIUM and $FIREFOX.
# One browser is enough, unless CI=true.
set -eu

BUILD=$(cd "$1" && pwd)
CHROMIUM=${CHROMIUM:-$(command -v chromium || command -v chromium-browser || command -v google-chrome || true)}
FIREFOX=${FIREFOX:-$(command -v firefox-esr || command -v firefox || true)}
export BUILD

[ -n "$CHROMIUM" ] || echo "run.sh: Chromium is not tested; install chromium, or set CHROMIUM" >&2
[ -n "$FIREFOX" ] || echo "run.sh: Firefox is not tested; install firefox-esr, or set FIREFOX" >&2
[ -n "$CHROMIUM$FIREFOX" ] || exit 1
if [ "${CI:-}" = true ] && { [ -z "$CHROMIUM" ] || [ -z "$FIREFOX" ]; }; then
    echo "run.sh: CI=true needs both browsers" >&2
    exit 1
fi

cd "$(dirname "$0")"
page=../../micromouse/referee/page
npm ci --no-audit --no-fund --ignore-scripts

npx prettier --print-width 110 --check "$page" ./*.js
npx tsc
# The scripts are linted as the page has them: joined into one.
(cd "$page" && cat game.js view.js marks.js board.js camera.js panel.js player.js) | npx eslint --stdin
npx eslint .

# drive NAME PROGRAM, where NAME is Puppeteer's for that browser
drive() {
    [ -n "$2" ] || return 0
    echo "The replay in $2"
    BROWSER_NAME=$1 BROWSER_PROGRAM=$2 node --test --test-reporter=spec replay.test.js
}
drive chrome "$CHROMIUM"
drive firefox "$FIREFOX"
