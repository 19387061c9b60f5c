# The step's hand-ins and their trials. It runs inside submit.sh, which sets its variables.
# shellcheck shell=sh disable=SC2154

# last_block LANGUAGE, of the page.
last_block() {
    LC_ALL=C awk -v fence="\`\`\`$1" '/^```/ { if (inside = $0 == fence) block = ""; next }
        inside { block = block $0 "\n" } END { printf "%s", block }' golf.md
}

# The suite `golf` has tried the entries. This runs the commands that the page shows, on the files that it lists.
page_passes() {
    cp "$root/roguelike_step/golf.c" .
    last_block c >try_golf.c
    last_block asm >golf.s
    LC_ALL=C awk '/^```/ { inside = $0 == "```console"; next } inside' golf.md >session
    [ -n "$(commands_of session)" ] ||
        refuse 'golf.md shows no command to try. Put them back in tools/handin/golf_page.sh.'
    repeats session "This command of golf.md, which builds or runs roguelike_step/examples/try_golf.c, does not print
what the page shows.
$(if_meant 'bring the page up to date, in tools/handin/golf_page.sh')"
}

readable_program_passes() {
    repeats_runs
    cases=relatorio/dados/passo-casos.csv
    renew="run \`make relatorio\`, which writes that file again"
    grep -qs '^[1-9],' "$root/$cases" || refuse "$cases holds no case. Put it back, or $renew."
    fault="roguelike_step/step.cpp does not give the outcomes that $cases shows.
$(if_meant "$renew")"
    lines_of "$root/$cases" | sed 1d | while IFS=, read -r digit _ before after; do
        command="build/roguelike_step --all --glyphs 'v~w' $digit '$before'"
        grids=$(output_of "$command" "$fault")
        [ "$(echo "$grids" | grep . | paste -d '\0' - - - | LC_ALL=C sort | xargs)" = "$after" ] ||
            fail "$command" "$fault" "$after"
    done
}

single_file_passes() {
    mkdir build
    compiles "$1" "g++ -O2 -std=gnu++20 $1 -o build/roguelike_step"
    cp -R "$root/roguelike_step" .
    readable_program_passes
}

zip_passes() {
    builds "$1"
    readable_program_passes
}

stored_size() { lines_of relatorio/dados/golf.csv | sed -n 's/^golf[.]s,//p'; }

# The report counts the other entries' bytes itself. A machine that cannot assemble golf.s has only the stored size.
check_figures() {
    [ -f "$build/obj/golf.bin" ] || return 0
    bytes=$(bytes_in "$build/obj/golf.bin")
    [ "$bytes" = "$(stored_size)" ] ||
        advise "gives golf.s $(stored_size) bytes, but it now has $bytes, so the ZIP stays a draft." \
            "run \`make relatorio-runs\`, which stores the new size,"
}

try_files() {
    suites golf roguelike_step
    hand_in page_passes "the page's commands print what it shows" golf.cpp golf.md
    hand_in single_file_passes "compiled, and repeated the report's cases" roguelike_step.cpp
    hand_in_with_report zip_passes "unpacked, built with make, and repeated the report's cases" \
        roguelike_step.zip
}

name_the_entry() {
    in_cpp="$(bytes_in "$dist/golf.cpp") bytes"
    obstacle=$("$built/tests/golf" --obstacle)
    if [ -z "$obstacle" ]; then
        send 'The step' 'the golf contest' golf.md
        echo "    Its entry is golf.s: $(bytes_in "$build/obj/golf.bin") bytes of x86-64 machine code."
        or golf.cpp "with that page, if the contest demands C++: $in_cpp"
    else
        send 'The step' 'the golf contest' golf.cpp golf.md
        echo "    Its entry is golf.cpp: $in_cpp of C++."
        echo "    The page LACKS THE SHORTEST ENTRY, golf.s, of $(stored_size) bytes, since $obstacle."
        echo '    To have it, hand in on an x86-64 computer with a working rdrand, under Linux or WSL.'
    fi
}

say_what_to_send() {
    if [ -f "$dist/golf.md" ]; then name_the_entry; else send 'The step' 'the golf contest' golf.md golf.cpp; fi
    or roguelike_step.zip 'if the teacher asks for the sources, tests and report'
    or roguelike_step.cpp 'if a readable program is asked for; it is NOT a golf entry'
}
