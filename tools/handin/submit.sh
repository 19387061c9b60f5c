#!/bin/sh
# `make submission`: makes each problem's files, tries them, and says which to send. A file is written under a
# draft's name, and gets the name to be sent only when it has passed. PROBLEM.sh, beside this script, holds a
# problem's trials. Run it from the root.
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
failures=$build/submission/failures
advice=$build/submission/advice
: >"$failures"
: >"$advice"

# The make of an unpacked ZIP must know nothing of the one that runs this script.
make="$MAKE -s -j$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)"
make_here="$make BUILD=$BUILD STAGE=$scratch/stage"
unset MAKEFLAGS MFLAGS MAKELEVEL BUILD DIST V

# shellcheck source=tools/handin/trial.sh
. tools/handin/trial.sh

has_typst() { command -v "$TYPST" >/dev/null; }

# makes TARGET... in the repository.
makes() { (cd "$root" && succeeds "$make_here $*" && cat "$came") || exit; }

# Each of these takes some files' names. A file that cannot be made has no draft either.
drafts() {
    for file; do
        makes "$scratch/stage/$file"
        cp "$scratch/stage/$file" "$dist/RASCUNHO-$file" || exit
    done
}
take() { for file; do cp "$dist/RASCUNHO-$file" "$folder/$file"; done; }
approve() { for file; do mv "$dist/RASCUNHO-$file" "$dist/$file"; done; }

# try TRIAL WHAT FILE... runs the function TRIAL in a folder that holds those drafts alone.
try() {
    trial=$1 what=$2
    shift 2
    folder=$scratch/$1
    mkdir "$folder"
    take "$@"
    (cd "$folder" && "$trial" "$@") || return
    approve "$@"
    printf 'passed   %s: %s\n' "$subject" "$what"
}

# hand_in TRIAL WHAT FILE... is for files that pass or fail together. WHAT says what the trial does.
hand_in() {
    subject=$(shift 2 && echo "$*")
    printf 'trying   %s\n' "$subject"
    (shift 2 && drafts "$@") && try "$@" || all_passed=false
}

# Whether the report has a filled cover and is up to date. If not, this adds the next step to $advice.
report_is_ready() {
    report=relatorio/$problem.pdf
    again="run \`make submission-$problem\` again."
    if LC_ALL=C grep -aq capa-por-preencher "$report"; then # a keyword that relatorio/capa.typ sets
        next='fill in relatorio/identificacao.typ, leaving no [brackets],'
        has_typst || next="install Typst as README.md says, $next"
        printf '%s has an unfilled cover.\nNext: %s and %s\n' "$report" "$next" "$again" >>"$advice"
        return 1
    fi
    has_typst && return
    for source in $(sh tools/handin/report_sources.sh "$problem"); do
        [ -n "$(find "$source" -newer "$report")" ] || continue
        next="install Typst, or typeset $dist/relatorio.zip in a browser,"
        echo "Next: $report is older than $source, so $next and $again" >>"$advice"
        return 1
    done
}

# The same, for files that hold the report. They hold the problem's sources too, so they come last, and stay
# drafts if any other file has failed.
hand_in_with_report() {
    subject=$(shift 2 && echo "$*")
    (shift 2 && { ! has_typst || makes relatorio-pdf REPORTS="$problem"; } && drafts "$@") || return 0
    report_is_ready && $all_passed || return 0
    printf 'trying   %s\n' "$subject"
    try "$@" || :
}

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

# This archive is for typesetting in a browser, and the report of all three problems is no one problem's.
subject='the reports'
(makes "$scratch/stage/relatorio.zip" && cp "$scratch/stage/relatorio.zip" "$dist") || :
if [ $# -gt 1 ] && has_typst; then (makes relatorio-pdf REPORTS=relatorio) || :; fi

for problem; do
    all_passed=true
    # shellcheck source=/dev/null
    . "tools/handin/$problem.sh"
    try_files
    say_what_to_send >>"$scratch/summary"
done

cat "$scratch/summary"
[ ! -s "$advice" ] || echo
cat "$advice" "$failures"
[ ! -s "$failures" ]
