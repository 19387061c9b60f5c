# The step's hand-ins and their trials. It runs inside submit.sh, which sets its variables.
# shellcheck shell=sh disable=SC2154

first_block() { awk -v fence="\`\`\`$1" '/^```/ && inside { exit } inside; $0 == fence { inside = 1 }' golf.md; }

# The suite `golf` has tried the entries. This runs the commands that the page shows, on the files that it lists.
page_passes() {
    if_meant 'bring the page up to date, in tools/handin/golf_page.sh'
    cp "$root/roguelike_step/golf.c" .
    first_block c >try_golf.c
    first_block asm >golf.s
    awk '/^```/ { inside = $0 == "```console"; next } inside' golf.md >session
    repeats session
}

readable_program_passes() {
    repeats_runs_of roguelike_step
    if_meant "run \`make relatorio\`, which writes relatorio/dados/passo-casos.csv again"
    sed 1d "$root/relatorio/dados/passo-casos.csv" >cases
    succeeds 'grep -c . cases'
    while IFS=, read -r digit _ before after; do
        prints "$after" "build/roguelike_step --all --glyphs 'v~w' $digit '$before' |
            grep . | paste -d '\\0' - - - | LC_ALL=C sort | xargs"
    done <cases
}

single_file_passes() {
    compiles "$1" build/roguelike_step
    cp -R "$root/roguelike_step" .
    readable_program_passes
}

zip_passes() {
    builds "$1"
    readable_program_passes
}

try_files() {
    suites golf roguelike_step
    hand_in page_passes "the page's commands print what it shows" golf.cpp golf.md
    hand_in single_file_passes "compiled, and repeated the report's cases" roguelike_step.cpp
    hand_in_with_report zip_passes "unpacked, built with make, and repeated the report's cases" \
        roguelike_step.zip
}

say_what_to_send() {
    send 'The step' 'the golf contest' golf.cpp golf.md
    or roguelike_step.zip 'if the teacher asks for the sources, tests and report'
    or roguelike_step.cpp 'if a readable program is asked for; it is NOT a golf entry'
}
