# The cave's hand-ins and their trials. It runs inside submit.sh, which sets its variables.
# shellcheck shell=sh disable=SC2154

# The report's caves are small, and above 100 by 100 no two of the three programs share a solver.
# The first number that each prints is the HP left.
agree_on_a_large_cave() {
    prints '' 'build/dungeon_dp_generate --rows 150 --columns 200 --outcome solvable -o large.txt'
    for rule in '' '--start border '; do
        answer="${rule}large.txt >said && sed 1q said | tr -cd '0-9\\n' && cksum resultado.txt && rm resultado.txt"
        full_programs=$(output_of "build/dungeon_dp $answer")
        for program in dungeon_dp_short dungeon_dp_c; do
            if_meant "make the same change in all three programs, since $program and dungeon_dp must agree"
            prints "$full_programs" "build/$program $answer"
        done
    done
}

# They are given the places that the report's commands name.
single_files_pass() {
    makes dungeon_dp_generate
    compiles dungeon_dp.cpp build/dungeon_dp
    compiles dungeon_dp_short.cpp build/dungeon_dp_short
    compiles dungeon_dp.c build/dungeon_dp_c
    cp "$build/dungeon_dp_generate" build
    cp -R "$root/dungeon_dp" .
    repeats_runs_of dungeon_dp
    agree_on_a_large_cave
}

zip_passes() {
    builds "$1"
    repeats_runs_of dungeon_dp
}

try_files() {
    suites dungeon_dp
    hand_in single_files_pass "compiled, repeated the report's runs, and agree on a cave of 150 by 200" \
        dungeon_dp.c dungeon_dp_short.cpp dungeon_dp.cpp
    hand_in_with_report zip_passes "unpacked, built with make, and repeated the report's runs" \
        dungeon_dp.zip dungeon_dp.pdf
}

say_what_to_send() {
    send 'The cave' 'the teacher' dungeon_dp.pdf dungeon_dp.zip
    or dungeon_dp.c 'if the teacher insists on the language C'
    or dungeon_dp_short.cpp 'if one file is asked for, to be read and explained'
    or dungeon_dp.cpp 'if one file is asked for, to be timed'
}
