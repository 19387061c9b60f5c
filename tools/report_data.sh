#!/bin/sh
# Keeps in FOLDER the figures that the reports show: those of `make bench`, which must have run, and those that it
# measures itself. It writes only if all went well, and leaves other files alone, as it does those of a problem
# whose folder is absent.
# usage: report_data.sh BUILD FOLDER COMPILER...
set -eu

build=$(cd "$1" && pwd)
folder=$2
shift 2

# The new files are written beside the old ones and renamed, so that a full disk spoils none.
stage=$(mktemp -d)
out=$(mktemp -d "$folder/.fresh-XXXXXX")
trap 'rm -rf "$stage" "$out"' EXIT
trap 'exit 1' HUP INT TERM

processor=$(sed -n 's/^model name[^:]*: //p' /proc/cpuinfo 2>/dev/null | sed 1q)
printf '%s\n%s\n' "${processor:-$(uname -m)}" "$("$@" --version | sed 1q)" >"$out/maquina.txt"

if [ -d micromouse ]; then
    cp "$build"/bench/mouse_*.csv "$out"
    "$build/tools/mouse_lab" totals >"$out/mouse_totals.csv"
    "$build/tools/mouse_lab" soak --games 12000 >"$out/resistencia.txt"
    "$build/tools/mouse_lab" costs --games 200 >"$stage/costs"
    tr -s ' ' , <"$stage/costs" >"$out/custos.csv"
fi

if [ -d dungeon_dp ]; then cp "$build"/bench/cave*.csv "$out"; fi

if [ -d roguelike_step ]; then
    # shellcheck source=tools/report_data/roguelike_step.sh
    . tools/report_data/roguelike_step.sh
fi

mv -f "$out"/* "$folder"
