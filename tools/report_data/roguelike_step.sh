# What the step's report shows. It runs inside tools/report_data.sh, which sets its variables.
# shellcheck shell=sh disable=SC2154

"$build/roguelike_step" --all 7 '##.#@#..#' >"$out/passo-empate.txt"
awk 'BEGIN {
    for (digit = 1; digit <= 9; digit++) for (walls = 0; walls < 256; walls++) {
        grid = ""
        for (bit = 0; bit < 8; bit++) grid = grid (bit == 4 ? "@" : "") (int(walls / 2 ^ bit) % 2 ? "#" : ".")
        print digit, grid
    }
}' >"$stage/cases"
"$build/roguelike_step" --all <"$stage/cases" >"$stage/outcomes"
awk -v cases="$(grep -c . "$stage/cases")" 'BEGIN { RS = "" } { stays += substr($2, 2, 1) == "@" }
    END { print "set,cases,ties,stays"; print "all," cases "," NR - cases "," stays }' "$stage/outcomes" >"$out/step.csv"

"$build/tests/golf" >"$stage/golf"
echo entry,bytes >"$out/golf.csv"
sed -n 's|^roguelike_step/\(.*\): \([0-9]*\) bytes, .*|\1,\2|p' "$stage/golf" >>"$out/golf.csv"

# The statement's five cases, with the digit of each layout, and every grid that 200 runs of the entry give.
# A run takes the rarer side of this tie one time in three, so both are there, and sorted.
"$@" -std=c++17 roguelike_step/examples/try_short.cpp -o "$stage/try_short"
echo numpad,phone,before,after >"$out/passo-casos.csv"
for case in '9,3,~vvvw~~v~' '3,9,~vvvw~~v~' '7,1,~~v~w~vv~' '5,5,vvvvwvvvv' '2,8,~~~~w~~~~'; do
    given=${case#*,}
    after=$(for _ in $(seq 200); do "$stage/try_short" "${given%,*}" "${given#*,}"; done |
        paste -d '\0' - - - | LC_ALL=C sort -u | paste -s -d ' ' -)
    echo "$case,$after" >>"$out/passo-casos.csv"
done

# The tie again, with the entry's loop condition passed through a function that prints each step.
# The array is placed where its address leaves the least remainder, and then the greatest.
cat >"$stage/trace.cpp" <<TRACE
#include <algorithm>
#include <cstdio>
bool traced(bool goes_on, int t, int* g) {
    std::printf("%ld,%d,%d,%c\n", long(g) % 9, t, *g, g[*g]);
    return goes_on;
}
auto f = $(sed 's/;\([^;]*<t\);)/;traced(\1,t,g);)/' roguelike_step/golf_short.cpp);
int main() {
    std::puts("r,t,d,cell");
    for (long r : {0, 8}) {
        int memory[18];
        int* g = memory;
        while (long(g) % 9 != r) ++g;
        std::copy_n("\1~~v~w~vv~", 10, g);
        f(g);
    }
}
TRACE
"$@" -std=c++17 "$stage/trace.cpp" -o "$stage/trace"
"$stage/trace" >"$out/passo-rastro.csv"
