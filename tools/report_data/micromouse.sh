# What the mouse's report shows. It runs inside tools/report_data.sh, which sets its variables.
# shellcheck shell=sh disable=SC2154

"$build/referee" play micromouse/examples/contest.txt --svg "$out/jogo.svg" >/dev/null
"$build/tools/mouse_lab" draw micromouse/examples/braided.maz "$out/decisao.svg" --command 87 | tr -s ' ' , >"$out/decisao.csv"
"$build/tools/mouse_lab" soak --games 12000 >"$out/resistencia.txt"
"$build/tools/mouse_lab" costs --games 200 | tr -s ' ' , >"$out/custos.csv"
session 'build/referee generate braided --size 4x8 --seed 7 -o labirinto.txt' 'cat labirinto.txt' \
    'build/referee play labirinto.txt' >"$out/partida.txt"
