# The step's hand-ins and their trials. It runs inside submit.sh, which sets its variables.
# shellcheck shell=sh disable=SC2154

# `make golf` in a tree whose entry is the file to be sent, and then the commands that the page shows.
entry_and_page_pass() {
    mkdir -p roguelike_step tests/roguelike_step
    cp "$root/Makefile" "$root/roguelike_step/golf.c" .
    cp golf.cpp golf.c roguelike_step
    cp -R "$root/tests/golf" tests
    cp "$root/tests/roguelike_step/definition.hpp" tests/roguelike_step
    succeeds "$make build/tests/golf"
    succeeds 'ulimit -t 20; build/tests/golf'

    awk '/^```/ && inside { exit } inside; $0 == "```c" { inside = 1 }' golf.md >try_golf.c
    awk '/^```/ { inside = $0 == "```console"; next } inside' golf.md >commands
    repeats commands
}

readable_program_passes() {
    repeats "$root/relatorio/dados/passo-empate.txt"
    sed 1d "$root/relatorio/dados/passo-casos.csv" | while IFS=, read -r digit _ before after; do
        prints "$after" "build/roguelike_step --all --glyphs 'v~w' $digit '$before' |
            grep . | paste -d '\\0' - - - | LC_ALL=C sort | xargs"
    done || exit
}

single_file_passes() {
    compiles "$1" build/roguelike_step
    readable_program_passes
}

zip_passes() {
    builds "$1"
    succeeds "$make golf"
    readable_program_passes
}

try_files() {
    hand_in entry_and_page_pass "right in every case, with both sides of every tie, and the page's commands work" \
        golf.cpp golf.md
    hand_in single_file_passes "compiled, and repeated the report's cases" roguelike_step.cpp
    hand_in_with_report zip_passes "unpacked, built with make, passed make golf, and repeated the report's cases" \
        roguelike_step.zip
}

say_what_to_send() {
    send 'The step' 'the golf contest' golf.cpp golf.md
    or roguelike_step.zip 'if the teacher asks for the sources, tests and report'
    or roguelike_step.cpp 'if a readable program is asked for; it is NOT a golf entry'
}
