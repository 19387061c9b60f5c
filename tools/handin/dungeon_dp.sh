# The cave's hand-ins and their trials. It runs inside submit.sh, which sets its variables.
# shellcheck shell=sh disable=SC2154

# Above 100 by 100, no two of the three programs share a solver.
three_programs_pass() {
    repeats "$root"/relatorio/dados/caverna-*.txt "$root/relatorio/dados/gerador.txt"
    prints '' 'build/dungeon_dp_generate --rows 150 --columns 200 --outcome solvable -o large.txt'
    for rule in '' '--start border '; do
        answer="${rule}large.txt | grep HP && cksum resultado.txt && rm resultado.txt"
        succeeds "build/dungeon_dp $answer"
        full_programs=$(tr -d '\r' <"$came")
        for program in dungeon_dp_short dungeon_dp_c; do
            (subject="$subject, where $program and dungeon_dp must agree" &&
                prints "$full_programs" "build/$program $answer") || exit
        done
    done
}

# They are given the places that the report's commands name.
single_files_pass() {
    makes dungeon_dp_generate
    compiles dungeon_dp.cpp build/dungeon_dp
    compiles dungeon_dp_short.cpp build/dungeon_dp_short
    compiles dungeon_dp.c build/dungeon_dp_c
    cp "$build"/dungeon_dp_generate* build
    mkdir dungeon_dp
    cp -R "$root/dungeon_dp/examples" dungeon_dp
    three_programs_pass
}

zip_passes() {
    builds "$1"
    three_programs_pass
}

try_files() {
    ran="repeated the report's runs, and the three programs agree on a cave of 150 by 200"
    hand_in single_files_pass "compiled, $ran" dungeon_dp.c dungeon_dp_short.cpp dungeon_dp.cpp
    hand_in_with_report zip_passes "unpacked, built with make, $ran" dungeon_dp.zip dungeon_dp.pdf
}

say_what_to_send() {
    send 'The cave' 'the teacher' dungeon_dp.pdf dungeon_dp.zip
    or dungeon_dp.c 'if the teacher insists on the language C'
    or dungeon_dp_short.cpp 'if one file is asked for, to be read and explained'
    or dungeon_dp.cpp 'if one file is asked for, to be timed'
}
