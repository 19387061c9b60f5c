#!/bin/sh
# Runs the built programs, and keeps in FOLDER every figure, picture and transcript that the reports show.
# `make bench` must have run, and the test suites must be built.
# FOLDER is replaced only if all went well.
# usage: report_data.sh BUILD FOLDER COMPILER...
set -eu

build=$(cd "$1" && pwd)
folder=$2
shift 2

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
out=$stage/dados
work=$stage/work
mkdir "$out" "$work"
ln -s "$build" "$work/build"
ln -s "$PWD/micromouse" "$PWD/dungeon_dp" "$work"

# Prints each command as a reader types it in an unpacked ZIP, and what it says. One that must fail ends
# with `; echo $?`. `make submission` runs these commands again, and expects the same.
session() {
    for command; do
        printf '$ %s\n' "$command"
        (cd "$work" && sh -c "$command" 2>&1)
    done
}

cp "$build"/bench/*.csv "$out"
processor=$(sed -n 's/^model name[^:]*: //p' /proc/cpuinfo 2>/dev/null | sed 1q)
printf '%s\n%s\n' "${processor:-$(uname -m)}" "$("$@" --version | sed 1q)" >"$out/maquina.txt"

# count_tests FILTER SUITE... GoogleTest lists each test on an indented line, once for each of its parameters.
count_tests() {
    filter=$1
    shift
    for suite; do "$build/tests/$suite" --gtest_list_tests "--gtest_filter=$filter"; done | grep -c '^  '
}

# A problem's report counts what runs in its ZIP, which lacks these.
not_in_zips='Arbitro.*:Starter.*:Spreadsheet.*'
{
    echo suite,tests
    for name in agent referee dungeon_dp roguelike_step shared handin; do
        tests=$(count_tests "-$not_in_zips" $name)
        echo "$name,$tests"
    done
    echo "not_in_zips,$(count_tests "$not_in_zips" referee dungeon_dp)"
} >"$out/testes.csv"

for problem in micromouse dungeon_dp roguelike_step; do
    # shellcheck source=/dev/null
    . "tools/report_data/$problem.sh"
done

rm -rf "$folder"
mv "$out" "$folder"
