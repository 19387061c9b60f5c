# What the cave's report shows. It runs inside tools/report_data.sh, which sets its variables.
# shellcheck shell=sh disable=SC2154

caves=dungeon_dp/examples
example=$caves/caverna1.txt
impossible=$caves/impossible.txt
path_on_one_line="paste -sd'|' resultado.txt"

# A cave in the statement's format, and what each of the three programs makes of it.
by_all_three() {
    session "cat $caves/$1"
    for program in dungeon_dp dungeon_dp_short dungeon_dp_c; do
        session "build/$program $caves/$1 && $path_on_one_line"
    done
}

session "build/dungeon_dp --table $example" >"$out/caverna-tabela.txt"
"$build/dungeon_dp" --svg "$out/caverna.svg" -o /dev/null $example >/dev/null
"$build/dungeon_dp" --svg "$out/caverna-impossivel.svg" -o /dev/null $impossible >/dev/null
"$build/dungeon_dp" --svg "$out/caverna-borda.svg" --start border -o /dev/null $impossible >/dev/null

session "cat $example" "build/dungeon_dp $example" 'cat resultado.txt' >"$out/caverna-entrada.txt"
session "cat $impossible" "build/dungeon_dp $impossible" 'cat resultado.txt' \
    "build/dungeon_dp --start border $impossible" "$path_on_one_line" >"$out/caverna-impossivel.txt"
session "build/dungeon_dp --min-hp $example" "build/dungeon_dp --min-hp $impossible" >"$out/caverna-minimo.txt"
session "sed 's/+20/2.5/' $example | tee erro.txt" 'build/dungeon_dp erro.txt; echo $?' >"$out/caverna-erro.txt"
session "cat $caves/small.txt" "build/dungeon_dp $caves/small.txt" "$path_on_one_line" >"$out/caverna-rocha.txt"
by_all_three exit_inside.txt >"$out/caverna-fim-no-meio.txt"
by_all_three exit_below.txt >"$out/caverna-fim-abaixo.txt"
by_all_three zero_hp.txt >"$out/caverna-zero.txt"
by_all_three border_only.txt >"$out/caverna-sem-inicio.txt"

for outcome in solvable impossible; do
    session "build/dungeon_dp_generate --rows 3 --columns 8 --outcome $outcome | tee gerada.txt" \
        'build/dungeon_dp gerada.txt'
done >"$out/gerador.txt"
