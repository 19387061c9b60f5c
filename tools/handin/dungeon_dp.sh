# The cave's hand-ins and their trials. It runs inside submit.sh, which sets its variables.
# shellcheck shell=sh disable=SC2154

# answer_of COMMAND prints the HP left, which is the first number that a program prints, and the path.
answer_of() {
    said=$(output_of "$1" "This program of dungeon_dp/ fails on a cave of 150 by 200. Undo or mend what was changed in it.")
    printf '%s\n' "$said" | LC_ALL=C sed 1q | LC_ALL=C tr -cd '0-9\n'
    cat resultado.txt
    rm resultado.txt
}

# The report's caves are small, and above 100 by 100 no two of the three programs share a solver.
agree_on_a_large_cave() {
    prints '' 'build/dungeon_dp_generate --rows 150 --columns 200 --outcome solvable -o large.txt' \
        'The generator fails, or prints beside its file. Undo or mend what was changed in dungeon_dp/generator/.'
    for cave in large.txt '--start border large.txt'; do
        full_programs=$(answer_of "build/dungeon_dp $cave")
        for other in short c; do
            others=$(answer_of "build/dungeon_dp_$other $cave")
            [ "$others" = "$full_programs" ] || fail "build/dungeon_dp_$other $cave" \
                "The HP left or the path is not that of \`build/dungeon_dp $cave\`, but dungeon_dp_$other and dungeon_dp must agree.
$(if_meant 'make the same change in dungeon_dp/textbook.hpp, dungeon_dp/large/ and dungeon_dp/c/dungeon_dp.c')"
        done
    done
}

# They are given the places that the report's commands name.
single_files_pass() {
    makes dungeon_dp_generate
    mkdir build
    compiles dungeon_dp.cpp 'g++ -O2 -std=gnu++20 dungeon_dp.cpp -o build/dungeon_dp'
    compiles dungeon_dp_short.cpp 'g++ -O2 -std=c++17 dungeon_dp_short.cpp -o build/dungeon_dp_short'
    compiles dungeon_dp.c 'gcc -O2 -std=c99 dungeon_dp.c -o build/dungeon_dp_c'
    cp "$build/dungeon_dp_generate" build
    cp -R "$root/dungeon_dp" .
    repeats_runs
    agree_on_a_large_cave
}

zip_passes() {
    builds "$1"
    repeats_runs
}

# The cave's stored figures are times and sizes of memory, which no second run repeats.
check_figures() { :; }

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
