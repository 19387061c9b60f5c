#!/bin/sh
# compare.sh RESULT EXPECTED: a problem's compare script on MOJ, which ranks the highest sum of scores first.
# RESULT ends with arbitro's last line, and EXPECTED holds the maze's bound. The score is 10,000 x bound / cost.
# The status is 4 to accept, 6 to reject, and 2 if the script was set up wrongly.

is_count() {
    case $1 in '' | 0* | *[!0-9]*) return 1 ;; esac
}

if [ $# -lt 2 ] || [ ! -r "$1" ]; then
    echo 'usage: compare.sh RESULT EXPECTED' >&2
    exit 2
fi
cost=$(tail -n 1 "$1")
bound=$(tr -d ' \r\n' <"$2")

if [ -z "$cost" ]; then
    echo 'arbitro gave no result, which is not the fault of the mouse: check the maze' >&2
    echo SCORE=0
    exit 4
elif ! is_count "$cost"; then
    printf '%s\n' "$cost" >&2
    echo SCORE=0
    exit 6
elif ! is_count "$bound"; then
    echo "$2 must hold the maze's bound, and nothing else" >&2
    exit 2
fi
echo "SCORE=$((10000 * bound / cost))"
exit 4
