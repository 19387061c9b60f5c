#!/bin/sh
# Prints the files that some problems' reports are typeset from: their text, and each file that it names between
# quotes, such as "cave.csv" in dados/ or "/dungeon_dp/textbook.hpp" in the project. Run it from the root.
# usage: report_sources.sh PROBLEM...
set -eu

text=$(
    printf 'relatorio/%s.typ\n' identificacao abnt capa elementos grafico "$@"
    for problem; do find "relatorio/capitulos/$problem" -name '*.typ' ! -name '.*' || exit; done
)
quoted=$(printf '%s\n' "$text" | tr '\n' '\0' | xargs -0 grep -hoE '"[^"]+\.[a-z]+"')

printf '%s\n' "$text"
printf '%s\n' "$quoted" | tr -d '"' | grep -v '\.typ$' | sort -u | while IFS= read -r name; do
    for file in "${name#/}" "relatorio/$name" "relatorio/dados/$name"; do
        [ ! -f "$file" ] || printf '%s\n' "$file"
    done
done
