# What a hand-in asks of its report: the right PDF, filled in and up to date, and runs that the programs repeat.
# It runs inside submit.sh, which sets its variables.
# shellcheck shell=sh disable=SC2154

has_typst() { command -v "$TYPST" >/dev/null; }

typeset_report() { makes relatorio-pdf REPORTS="$1" TYPESET_FLAGS=--diagnostic-format=short; }

# repeats_runs repeats each transcript that the problem's report shows, or whose commands name the problem.
repeats_runs() {
    sources=$(cd "$root" && sh tools/handin/report_sources.sh "$problem")
    repeated=false
    for file in "$root"/relatorio/dados/*; do
        name=${file#"$root"/}
        if ! is_transcript "$file"; then continue; fi
        if printf '%s\n' "$sources" | grep -qxF "$name" || names_problem "$file" "$problem"; then
            refuse_mistyped_commands "$file" "$name"
            in_a_copy repeats "$file" "This command of $name does not print what that file shows.
It finds only the files that are handed in, and so none with a space or an accent in its name.
$(if_meant "run \`make relatorio-runs\`, which brings the report's runs up to date")"
            repeated=true
        fi
    done
    $repeated || refuse "No file in relatorio/dados/ holds a run of $problem. Put the report's back."
}

# advise FAULT STEP ends an attempt that cannot go on yet, although nothing has failed.
advise() {
    printf '%s\nNext: %s and run %s again.\n' "$report $1" "$2" "\`make submission-$problem\`" >>"$advice"
    exit 0
}

# relatorio/capa.typ sets the keywords that are looked for here.
check_report() {
    typeset="install Typst, or typeset $problem.typ of $dist/relatorio.zip in a browser,"
    LC_ALL=C grep -aq "relatorio-de-$problem" "$report" || advise "is not this problem's report." "$typeset"
    if LC_ALL=C grep -aq capa-por-preencher "$report"; then
        next='fill in relatorio/identificacao.typ, leaving no [brackets],'
        has_typst || next="install Typst as README.md says, $next"
        advise 'has an unfilled cover.' "$next"
    fi
    if has_typst; then return; fi
    sh tools/handin/report_sources.sh "$problem" >"$scratch/sources"
    # A source that was unpacked or copied may keep an old date, so what counts is when the file itself last changed.
    while IFS= read -r source; do
        [ -n "$(find "$report" -newermc "$source")" ] || advise "is not newer than $source." "$typeset"
    done <"$scratch/sources"
}

try_with_report() {
    report=relatorio/$problem.pdf
    if has_typst; then typeset_report "$problem"; fi
    (shift 2 && drafts "$@")
    if $all_passed; then check_figures; fi
    check_report
    if $all_passed; then try "$@"; fi
}

# Like hand_in, for files that hold the report. They hold the problem's sources too, so they come last, and stay
# drafts if anything else has failed. The problem's check_figures advises if the report's stored figures are old.
hand_in_with_report() { attempt "$(shift 2 && echo "$*")" try_with_report "$@"; }

# This archive is for typesetting in a browser, and the report of all three problems is no one problem's.
shares_reports() {
    stages relatorio.zip
    cp "$scratch/stage/relatorio.zip" "$dist"
    if [ $# = 3 ] && has_typst; then typeset_report relatorio; fi
}
