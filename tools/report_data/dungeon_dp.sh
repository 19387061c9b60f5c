# What the cave's report shows. It runs inside tools/report_data.sh, which sets its variables.
# shellcheck shell=sh disable=SC2154

caves=dungeon_dp/examples
example=$caves/caverna1.txt
impossible=$caves/impossible.txt
path_on_one_line="sed 's/.*/(&)/' resultado.txt | xargs"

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
# Without its padding, this cave fits the page.
session "tr -s ' ' < $caves/no_entrance.txt" "build/dungeon_dp $caves/no_entrance.txt" \
    "$path_on_one_line" >"$out/caverna-sem-inicio.txt"

for outcome in solvable impossible; do
    session "build/dungeon_dp_generate --rows 3 --columns 8 --outcome $outcome | tee gerada.txt" \
        'build/dungeon_dp gerada.txt'
done >"$out/gerador.txt"
