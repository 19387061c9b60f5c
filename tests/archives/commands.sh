#!/bin/sh
# Prints the commands that a LEIAME and a report give their reader, in order:
# - each line of an `sh` block;
# - each line that starts with `$ ` in another block;
# - code within a sentence that runs `make`, `g++` or `gcc` on a file, or a program of build/ with an argument.
# One that is meant to fail ends with `; echo $?`. Each `make` is printed once, and `make clean` last.
# usage: commands.sh LEIAME REPORT.typ      Needs typst and jq.
set -eu

code=$(typst query --root . --ignore-system-fonts "$2" raw)
{
    cat "$1"
    printf '%s\n' "$code" | jq -r '.[] |
        if .block or .lang == "sh" then "```\(.lang // "")\n\(.text)\n```" else "`\(.text)`" end'
} | awk '
    function give(command) {
        sub(/ +# .*/, "", command)
        if (command == "make clean") clean = 1
        else if (command !~ /^(#|$)/ && !(command ~ /^make/ && made[command]++)) print command
    }
    /^ *```/ { block = (block == "") ? $1 : ""; next }
    block != "" && /\\$/ { sub(/\\$/, ""); started = started $0; next }
    block != "" { $0 = started $0; started = "" }
    block == "```sh" { sub(/^ *(\$ )?/, ""); give($0) }
    block != "" && sub(/^\$ /, "") { give($0) }
    block == "" {
        count = split($0, parts, "`")
        for (i = 2; i < count; i += 2) if (parts[i] ~ /^(make( |$)|(g\+\+|gcc) .*\.c|build\/[^ ]+ )/) give(parts[i])
    }
    END { if (clean) print "make clean" }
'
