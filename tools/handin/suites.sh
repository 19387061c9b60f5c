# A problem's test suites, as a step of its hand-in. It runs inside submit.sh, which sets its variables.
# shellcheck shell=sh disable=SC2154

# failed_files SUITE prints the files of the tests that $came shows. A name there is [PREFIX/]GROUP.TEST[/PARAMETER].
failed_files() {
    LC_ALL=C sed -n 's|^\[ RUN  *\] \([^.]*/\)*\([^./]*\)\.\([^/]*\).*|(\2, \3)|p' "$came" | while read -r test; do
        LC_ALL=C grep -rlF "$test" tests | grep "/$1/" || :
    done | sort -u | xargs
}

fault_of_suite() {
    files=$(failed_files "$1")
    if [ -z "$files" ]; then
        echo "The suite $1 ran no test, or crashed outside its tests. Undo what was changed in its files:"
        find tests -path "*/$1/*_test.cpp" | sort | excerpt
    else
        echo "The code in $problem/ or shared/ does not do what the tests above expect."
        if_meant "bring up to date the tests that \`make test-$1\` fails, in $files"
    fi
}

# The check writes an entry's name before it calls the entry, and its verdict afterwards.
fault_of_golf() {
    awk '!/^roguelike_step\/golf/ || / right in | skipped, / { next }
        { print(/ WRONG | TOO LONG/ ? $0 : $1 " crashes, or never ends") }' "$came"
    if_meant "bring up to date tests/golf/main.cpp, which holds the entries' characters, call and greatest sizes"
}

passes_suite() {
    printf 'trying   %s\n' "$subject"
    makes "$built/tests/$1"
    # A program that loops is stopped at so many seconds of CPU time, which leave room for a slow machine.
    if [ "$1" = golf ]; then seconds=20 fault=fault_of_golf; else seconds=300 fault=fault_of_suite; fi
    runs "ulimit -t $seconds; $make_here $built/tests/$1.log && sh tools/test_summary.sh $built/tests/$1.log" ||
        fail "make test-$1" "$("$fault" "$1")"
    printf 'passed   %s\n' "$subject"
}

# suites NAME... are the problem's own. If one fails, all the problem's files stay drafts.
suites() {
    for suite; do
        if $has_googletest || [ "$suite" = golf ]; then
            attempt "the suite $suite" passes_suite "$suite"
        else
            echo "The suite $suite was NOT RUN, since GoogleTest could not be had (\`make test\` says how to" \
                'install it). The other trials decided alone.' >>"$notes"
        fi
    done
    # shellcheck disable=SC2034 # submit.sh reads it
    suites_passed=$all_passed
}
