#!/bin/sh
# `make relatorio-runs`: runs the commands of each transcript in FOLDER again, and writes their output in place.
# It also draws the pictures that come from one run, and keeps the size of golf.s. Only files that differ are written,
# and only if all went well. What belongs to a problem whose folder is absent stays as it is.
# usage: report_runs.sh BUILD FOLDER PROGRAM...      Run it from the root.
set -eu

root=$PWD
build=$(cd "$1" && pwd)
folder=$(cd "$2" && pwd)
shown_folder=${folder#"$root"/}
shift 2

most_bytes=100000 # of a transcript; a page of a report holds about 5,000

# The commands run in a copy that is laid out like an unpacked ZIP, so they leave nothing among the sources.
scratch=$build/runs
came=$scratch/came
rm -rf "$scratch"
mkdir -p "$scratch/work/build"
absent=
for problem in micromouse dungeon_dp roguelike_step; do
    if [ -d $problem ]; then cp -R $problem "$scratch/work"; else absent="$absent $problem"; fi
done
for program; do cp "$build/$program" "$scratch/work/build"; done

# The new files are written beside the old ones and renamed, so that a full disk spoils none.
fresh=$(mktemp -d "$folder/.fresh-XXXXXX")
trap 'rm -rf "$fresh"; echo "Nothing in $shown_folder was changed." >&2' EXIT
trap 'exit 1' HUP INT TERM

# shellcheck source=tools/handin/trial.sh
. tools/handin/trial.sh
# shellcheck source=tools/handin/transcript.sh
. tools/handin/transcript.sh

can_run() {
    for problem in $absent; do
        if names_problem "$1" "$problem"; then return 1; fi
    done
}

# rerun NAME writes that transcript with today's output. Any title above its first command stays.
rerun() {
    lines_of "$folder/$1" | LC_ALL=C sed '/^[$] /,$d' >"$fresh/$1"
    commands_of "$folder/$1" | while IFS= read -r command; do
        this="This command of $shown_folder/$1"
        printf '$ %s\n' "$command" >>"$fresh/$1"
        output_of "$command" "$this fails. Each transcript starts in a clean folder, with no file of an earlier run.
If the command is meant to fail, end it with \`; echo \$?\`." >>"$fresh/$1"
        [ "$(bytes_in "$fresh/$1")" -le $most_bytes ] ||
            fail "$command" "$this takes it past $most_bytes bytes, far more than a report can show. Print less."
        [ -z "$(dollar_lines_of "$came")" ] ||
            fail "$command" "$this prints a line that opens with \$, as only a command may. Print something else."
    done
}

draw_pictures() {
    if [ -d dungeon_dp ]; then
        caves=dungeon_dp/examples
        build/dungeon_dp --svg "$fresh/caverna.svg" $caves/caverna1.txt
        build/dungeon_dp --svg "$fresh/caverna-impossivel.svg" $caves/impossible.txt
        build/dungeon_dp --svg "$fresh/caverna-borda.svg" --start border $caves/impossible.txt
    fi
    if [ -d micromouse ]; then
        build/referee play micromouse/examples/contest.txt --svg "$fresh/jogo.svg"
        "$build/tools/mouse_lab" draw micromouse/examples/braided.maz "$fresh/decisao.svg" --command 87 >"$came"
        tr -s ' ' , <"$came" >"$fresh/decisao.csv"
    fi
} >/dev/null

# Output that has changed may never be the same twice. A clock shows that a second later, and a tie between two
# outcomes nearly always does in five more runs.
refuse_output_that_varies() {
    for _ in 1 2 3 4 5; do
        in_a_copy repeats "$fresh/$1" "This command of $shown_folder/$1 prints something else from run to run, so no
hand-in could repeat it. Leave out what varies, such as a time, or fix its random choices with --seed."
    done
}

# replace NAME with its fresh copy. A transcript may hold a note that was typed among the output.
replace() {
    printf 'rewrote  %s\n' "$shown_folder/$1"
    if is_transcript "$folder/$1"; then
        lines_of "$folder/$1" | LC_ALL=C diff -a - "$fresh/$1" | LC_ALL=C sed -n 's/^< /    lost: /p'
    fi
    mv -f "$fresh/$1" "$folder/$1"
}

cd "$scratch/work"
for file in "$folder"/*; do
    if ! is_transcript "$file"; then continue; fi
    name=${file##*/}
    refuse_mistyped_commands "$file" "$shown_folder/$name"
    if can_run "$file"; then in_a_copy rerun "$name"; fi
done

in_a_copy draw_pictures
if [ -d roguelike_step ] && [ -f "$build/obj/golf.bin" ]; then
    printf 'entry,bytes\ngolf.s,%d\n' "$(bytes_in "$build/obj/golf.bin")" >"$fresh/golf.csv"
fi

for file in "$fresh"/*; do
    if cmp -s "$file" "$folder/${file##*/}"; then rm "$file"; fi
done
[ -z "$(ls "$fresh")" ] || sleep 1
for file in "$fresh"/*; do
    if is_transcript "$file"; then refuse_output_that_varies "${file##*/}"; fi
done

trap 'rm -rf "$fresh"' EXIT
for file in "$fresh"/*; do
    if [ -f "$file" ]; then replace "${file##*/}"; fi
done
