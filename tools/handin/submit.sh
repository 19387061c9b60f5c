#!/bin/sh
# `make submission`: runs each problem's suites, makes its files, tries them, and says which to send. A file is written
# under a draft's name, and gets the name to be sent only when both have passed. PROBLEM.sh, beside this script, holds
# a problem's trials. Run it from the root, with nothing of ours compiled, as make does.
# usage: submit.sh PROBLEM...
set -eu
: "${BUILD:?}" "${DIST:?}" "${CXX:?}" "${MAKE:?}" "${TYPST:?}"

# The files are made afresh in $scratch/stage, and each trial has a folder beside that, which is kept for a look.
scratch=$BUILD/submission
rm -rf "$scratch"
mkdir -p "$scratch" "$DIST"
root=$PWD
build=$(cd "$BUILD" && pwd)
dist=$DIST
came=$build/submission/came
errors=$build/submission/errors
notes=$build/submission/notes
advice=$build/submission/advice
failures=$build/submission/failures
: >"$notes"
: >"$advice"
: >"$failures"

# The make of an unpacked ZIP must know nothing of the one that runs this script.
make="$MAKE -s -j$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)"
make_here="$make BUILD=$BUILD STAGE=$scratch/stage"
built=$BUILD # as make's targets name it, whereas $build is a full path
unset MAKEFLAGS MFLAGS MAKELEVEL BUILD DIST V

# shellcheck source=tools/handin/trial.sh
. tools/handin/trial.sh
# shellcheck source=tools/handin/transcript.sh
. tools/handin/transcript.sh
# shellcheck source=tools/handin/building.sh
. tools/handin/building.sh
# shellcheck source=tools/handin/suites.sh
. tools/handin/suites.sh
# shellcheck source=tools/handin/report.sh
. tools/handin/report.sh

# attempt SUBJECT COMMAND... runs the command in a subshell, which ends at its first fault, and notes any failure.
# The shell ignores `set -e` in whatever is called after `if` or before && and ||, so no step is ever called there.
attempt() {
    subject=$1
    shift
    set +e
    (
        set -e
        "$@"
    ) 2>"$errors"
    status=$?
    set -e
    [ "$status" != 0 ] || return 0
    all_passed=false
    {
        printf '\nFAILED: %s\n' "$subject"
        cat "$errors"
    } >>"$failures"
}

# stages FILE, and notes whatever its archive has left out.
stages() {
    makes "$scratch/stage/$1"
    sed -n "s|^left out |Left out of $1: |p" "$came" >>"$notes"
}

# drafts FILE... A file that cannot be made has no draft either.
drafts() {
    for file; do
        stages "$file"
        cp "$scratch/stage/$file" "$dist/RASCUNHO-$file"
    done
}

# try TRIAL WHAT FILE... runs the function TRIAL in a folder that holds those drafts alone, and then renames them.
try() {
    trial=$1 what=$2
    shift 2
    printf 'trying   %s\n' "$subject"
    folder=$scratch/$1
    mkdir "$folder"
    for file; do cp "$dist/RASCUNHO-$file" "$folder/$file"; done
    (
        cd "$folder"
        "$trial" "$@"
    )
    for file; do mv "$dist/RASCUNHO-$file" "$dist/$file"; done
    printf 'passed   %s: %s\n' "$subject" "$what"
}

try_if_suites_passed() {
    (shift 2 && drafts "$@")
    if $suites_passed; then try "$@"; fi
}

# hand_in TRIAL WHAT FILE... is for files that pass or fail together. WHAT says what the trial does.
hand_in() { attempt "$(shift 2 && echo "$*")" try_if_suites_passed "$@"; }

# send TITLE RECEIVER FILE... and `or FILE WHEN` say what to do with the files that have passed.
send() {
    title=$1 receiver=$2
    shift 2
    files=$dist/$1${2:+ and $dist/$2}
    if [ -f "$dist/$1" ]; then
        printf '\n%s: send %s to %s.\n' "$title" "$files" "$receiver"
    else
        printf '\n%s: NOT READY for %s.\n' "$title" "$receiver"
        for file; do or "$file"; done
    fi
}
or() {
    if [ -f "$dist/$1" ]; then
        printf '    %-36s %s\n' "$dist/$1" "$2"
    elif [ -f "$dist/RASCUNHO-$1" ]; then
        printf '    %-36s %s\n' "$dist/RASCUNHO-$1" 'is a draft, and must not be sent'
    fi
}

attempt 'the reports' shares_reports "$@"

has_googletest=true
$make_here "$built/googletest/cflags" 2>/dev/null || has_googletest=false

for problem; do
    all_passed=true
    # shellcheck source=/dev/null
    . "tools/handin/$problem.sh"
    try_files
    say_what_to_send >>"$scratch/summary"
done

cat "$scratch/summary"
for part in "$notes" "$advice"; do
    if [ -s "$part" ]; then echo && cat "$part"; fi
done
cat "$failures"
[ ! -s "$failures" ]
