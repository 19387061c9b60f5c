#!/bin/sh
# Shows each program at work on an example. What they write goes to BUILD/demo.
# usage: demo.sh BUILD
set -eu

build=$1
out=$build/demo
mkdir -p "$out"

# Prints a command as it would be typed, and runs it.
show() {
    printf '\n$ %s\n' "$1"
    eval "$1"
}

# A problem's folder may be absent, and there is no referee on MinGW.
if [ -x "$build/referee" ]; then
    show 'cat micromouse/examples/small.txt'
    show "$build/referee play --replay $out/game.html micromouse/examples/small.txt"
    show "$build/referee play --mouse $build/micromouse_short micromouse/examples/small.txt"
fi

if [ -d dungeon_dp ]; then
    show 'cat dungeon_dp/examples/caverna1.txt'
    show "$build/dungeon_dp --show -o $out/resultado.txt dungeon_dp/examples/caverna1.txt"
    show "$build/dungeon_dp --show --start border -o $out/resultado-border.txt dungeon_dp/examples/impossible.txt"
fi

if [ -d roguelike_step ]; then
    show "$build/roguelike_step 3 '#..' '.@#' '#.#'"
fi

if [ -f "$out/game.html" ]; then
    printf '\nTo watch the game, open %s in a browser.\n' "$out/game.html"
fi
