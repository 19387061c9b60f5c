#!/bin/sh
# compare.sh RESULT EXPECTED: a problem's compare script on MOJ, which ranks the highest sum of scores first.
# RESULT ends with arbitro's last line, and EXPECTED holds the maze's bound. The score is 10,000 x bound / cost.

accepted=4
rejected=6
judges_fault=13

is_count() {
    case $1 in '' | 0* | *[!0-9]*) return 1 ;; esac
}

# score_nothing STATUS REASON
score_nothing() {
    printf '%s\n' "$2" >&2
    echo SCORE=0
    exit "$1"
}

[ $# -ge 2 ] || score_nothing $judges_fault 'usage: compare.sh RESULT EXPECTED'
result=$(tail -n 1 "$1")
bound=$(tr -d '\r' <"$2" | awk 'NF { $1 = $1; print }')

is_count "$bound" || score_nothing $judges_fault "$2 must hold the maze's bound, and nothing else"
case $result in WRONG*) score_nothing $rejected "$result" ;; esac
is_count "$result" || score_nothing $judges_fault 'arbitro gave no result: check the maze with "referee play"'
[ "$result" -ge "$bound" ] ||
    score_nothing $judges_fault "the cost $result is below the bound $bound: check that $2 holds this maze's bound"

echo "SCORE=$((10000 * bound / result))"
exit $accepted
