# The mouse's hand-ins and their trials. It runs inside submit.sh, which sets its variables.
# shellcheck shell=sh disable=SC2154

# The judge's line, but for -static where nothing links with it, as on a Mac.
compiles_as_the_judge() {
    echo 'int main() { throw 0; }' >probe.cpp
    if sh -c "$CXX -static probe.cpp -o probe" 2>/dev/null; then static=-static; else static=; fi
    compiles "$1" "g++ -lm -O2 $static -std=gnu++20 -pipe $1 -o X -lm"
}

# plays FILE FOLDER, which holds that mouse's own sources.
plays() {
    makes referee
    cp "$build/referee" .
    compiles_as_the_judge "$1"
    [ "$(bytes_in "$1")" -le 1000000 ] ||
        refuse "$1 has more than the 1 MB that the judge takes. Shorten its sources, in $2."
    for rules in walk stop touch halt; do
        for sensors in working broken; do
            succeeds "./referee tournament --games 1 --rules $rules --sensors $sensors --mouse ./X" \
                "This mouse loses a game, for the reason above. Undo or mend what was changed in $2."
        done
    done
}

racing_mouse_passes() { plays "$1" micromouse/agent/; }

short_mouse_passes() {
    plays "$1" micromouse/short/
    compiles "$1" "g++ -O2 -std=c++17 $1 -o mouse"
}

zip_repeats_the_report() {
    builds "$1"
    repeats_runs
}

# `make relatorio` stores these totals with the tables, so a mouse that scores others was never measured.
check_figures() {
    makes "$built/tools/mouse_lab"
    succeeds "ulimit -t 300; $built/tools/mouse_lab totals" \
        'A mouse loses a game, or loops. Undo or mend what was changed in micromouse/agent/ or micromouse/short/.'
    [ "$(cat "$came")" = "$(lines_of relatorio/dados/mouse_totals.csv)" ] ||
        advise "has the tables of a mouse that played otherwise than today's, so the ZIP stays a draft." \
            "run \`make relatorio\`, which measures the new mouse in about fifteen minutes,"
}

try_files() {
    suites agent
    played="compiled with the judge's line, and finished a maze of each family under all four rules"
    hand_in racing_mouse_passes "$played" micromouse.cpp
    hand_in short_mouse_passes "$played" micromouse_short.cpp
    hand_in_with_report zip_repeats_the_report "unpacked, built with make, and repeated the report's game" \
        micromouse.zip
}

say_what_to_send() {
    send 'The mouse' 'the online judge' micromouse.cpp
    or micromouse_short.cpp 'if you must explain your file, or the judge has no C++20'
    or micromouse.zip 'if the teacher asks for the sources, tests and report'
}
