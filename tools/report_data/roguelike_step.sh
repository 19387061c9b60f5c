# What the step's report shows. It runs inside tools/report_data.sh, which sets its variables.
# shellcheck shell=sh disable=SC2154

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

# The statement's five cases, with the digit of each layout, and every grid that 200 runs of the entry give.
"$@" -w -std=c++17 -x c++ roguelike_step/examples/try_golf.c -o "$stage/try_golf"
echo numpad,phone,before,after >"$out/passo-casos.csv"
for case in '9,3,~vvvw~~v~' '3,9,~vvvw~~v~' '7,1,~~v~w~vv~' '5,5,vvvvwvvvv' '2,8,~~~~w~~~~'; do
    given=${case#*,}
    after=$(for _ in $(seq 200); do "$stage/try_golf" "${given%,*}" "${given#*,}"; done |
        paste -d '\0' - - - | LC_ALL=C sort -u | paste -s -d ' ' -)
    echo "$case,$after" >>"$out/passo-casos.csv"
done

# The tie again, with the entry's loop condition passed through a function that prints each step.
# In place of `rand`, it always draws the least number, and then always the greatest.
cat >"$stage/trace.cpp" <<TRACE
#include <cstdio>
int drawn;
bool traced(bool goes_on, int t, int* g) {
    std::printf("%d,%d,%d,%c\n", drawn, t, *g, g[*g]);
    return goes_on;
}
auto f = $(sed '1d; s/rand()/drawn/; s/;\([^;]*<t\);)/;traced(\1,t,g);)/' roguelike_step/golf.cpp);
int main() {
    std::puts("r,t,d,cell");
    for (drawn = 0; drawn <= 8; drawn += 8) {
        int g[] = {1, '~', '~', 'v', '~', 'w', '~', 'v', 'v', '~'};
        f(g);
    }
}
TRACE
"$@" -std=c++17 "$stage/trace.cpp" -o "$stage/trace"
"$stage/trace" >"$out/passo-rastro.csv"
