# The mouse's hand-ins and their trials. It runs inside submit.sh, which sets its variables.
# shellcheck shell=sh disable=SC2154

# The judge's line, but for -static where nothing links with it, as on a Mac.
compiles_as_the_judge() {
    echo 'int main() { throw 0; }' >probe.cpp
    if sh -c "$CXX -static probe.cpp -o probe" 2>/dev/null; then static=-static; else static=; fi
    succeeds "g++ -lm -O2 $static -std=gnu++20 -pipe $1 -o X -lm"
    prints '' "find $1 -size +1000000c" # the judge takes 1 MB
}

plays() {
    makes referee
    cp "$build/referee" .
    compiles_as_the_judge "$1"
    for rules in walk stop touch halt; do
        for sensors in working broken; do
            succeeds "./referee tournament --games 1 --rules $rules --sensors $sensors --mouse ./X"
        done
    done
}

plays_and_needs_no_cpp20() {
    plays "$1"
    compiles "$1" mouse
}

zip_repeats_the_report() {
    builds "$1"
    repeats_runs_of 'referee|micromouse'
}

try_files() {
    suites agent
    played="compiled with the judge's line, and finished a maze of each family under all four rules"
    hand_in plays "$played" micromouse.cpp
    hand_in plays_and_needs_no_cpp20 "$played" micromouse_short.cpp
    hand_in_with_report zip_repeats_the_report "unpacked, built with make, and repeated the report's game" \
        micromouse.zip
}

say_what_to_send() {
    send 'The mouse' 'the online judge' micromouse.cpp
    or micromouse_short.cpp 'if you must explain your file, or the judge has no C++20'
    or micromouse.zip 'if the teacher asks for the sources, tests and report'
}
