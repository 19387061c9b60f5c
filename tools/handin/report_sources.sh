#!/bin/sh
# Prints the files that some problems' reports are typeset from: their text, and each file that it names between
# quotes, such as "cave.csv" in dados/ or "/dungeon_dp/textbook.hpp" in the project. Run it from the root.
# usage: report_sources.sh PROBLEM...
set -eu

text() {
    printf 'relatorio/%s.typ\n' identificacao abnt capa elementos grafico "$@"
    for problem; do find "relatorio/capitulos/$problem" -name '*.typ'; done | LC_ALL=C grep -x '[A-Za-z0-9./_-]*'
}

text "$@"
text "$@" | xargs grep -hoE '"[A-Za-z0-9/_-]+\.[a-z]+"' | tr -d '"' | grep -v '\.typ$' | sort -u | while read -r name; do
    for file in "${name#/}" "relatorio/$name" "relatorio/dados/$name"; do
        [ ! -f "$file" ] || echo "$file"
    done
done
