# What a hand-in asks of its report: the right PDF, filled in and up to date, and runs that the programs repeat.
# It runs inside submit.sh, which sets its variables.
# shellcheck shell=sh disable=SC2154

has_typst() { command -v "$TYPST" >/dev/null; }

# repeats_runs_of PATTERN repeats each of the report's transcripts that has a command with those words.
repeats_runs_of() {
    if_meant "run \`make relatorio-runs\`, which brings the report's runs up to date"
    repeated=false
    for file in "$root"/relatorio/dados/*; do
        if [ -f "$file" ] && commands_of "$file" | grep -aqE "$1"; then
            repeats "$file"
            repeated=true
        fi
    done
    $repeated || { echo "relatorio/dados/ has no run of $1." >&2 && exit 1; }
}

# advise FAULT STEP ends an attempt that cannot go on yet, although nothing has failed.
advise() {
    printf '%s\nNext: %s and run %s again.\n' "$report $1" "$2" "\`make submission-$problem\`" >>"$advice"
    exit 0
}

# relatorio/capa.typ sets the keywords that are looked for here.
check_report() {
    report=relatorio/$problem.pdf
    typeset="install Typst, or typeset $problem.typ of $dist/relatorio.zip in a browser,"
    LC_ALL=C grep -aq "relatorio-de-$problem" "$report" || advise "is not this problem's report." "$typeset"
    if LC_ALL=C grep -aq capa-por-preencher "$report"; then
        next='fill in relatorio/identificacao.typ, leaving no [brackets],'
        has_typst || next="install Typst as README.md says, $next"
        advise 'has an unfilled cover.' "$next"
    fi
    if has_typst; then return; fi
    sh tools/handin/report_sources.sh "$problem" >"$scratch/sources"
    while IFS= read -r source; do
        [ -n "$(find "$report" -newer "$source")" ] || advise "is not newer than $source." "$typeset"
    done <"$scratch/sources"
}

try_with_report() {
    if has_typst; then makes relatorio-pdf REPORTS="$problem"; fi
    (shift 2 && drafts "$@")
    check_report
    if $all_passed; then try "$@"; fi
}

# Like hand_in, for files that hold the report. They hold the problem's sources too, so they come last, and stay
# drafts if anything else has failed.
hand_in_with_report() { attempt "$(shift 2 && echo "$*")" try_with_report "$@"; }

# This archive is for typesetting in a browser, and the report of all three problems is no one problem's.
shares_reports() {
    stages relatorio.zip
    cp "$scratch/stage/relatorio.zip" "$dist"
    if [ $# -gt 1 ] && has_typst; then makes relatorio-pdf REPORTS=relatorio; fi
}
