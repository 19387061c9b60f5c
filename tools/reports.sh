#!/bin/sh
# Keeps the PDFs in FOLDER in step with their sources.
# usage: reports.sh FOLDER TYPST ACTION
#   typeset   every report
#   refresh   those that are stale, if TYPST is installed
#   warn      of stale reports, and of fields left unfilled on the cover
#   listings  prints the project's files that the reports read, which they name as "/path/file.ext"
#
# A clone's file times prove nothing, so FOLDER/typeset.sum has a line for each report: its name, and
# the checksums of the sources and of the PDF when the two last agreed.
set -eu

folder=$1 typst=$2 action=$3
sums=$folder/typeset.sum
cover=$folder/identificacao.typ

reports() {
    for name in relatorio micromouse dungeon_dp roguelike_step; do
        if [ -f "$folder/$name.typ" ]; then echo "$name"; fi
    done
}

listings() {
    find "$folder" -name '*.typ' -exec grep -hoE '"/[A-Za-z0-9_/-]+\.[a-z]+"' {} + | tr -d '"' | cut -c2- |
        LC_ALL=C sort -u
}

sources() {
    find "$folder" -type f ! -name '*.pdf' ! -name '*.sum' ! -name '*.zip' ! -name '.*' ! -name '*~' | LC_ALL=C sort
    listings
}

# Git may change line ends in a checkout.
sources_sum() { sources | while read -r file; do cat "$file"; done | LC_ALL=C tr -d '\r' | cksum | tr ' ' -; }
pdf_sum() { cksum <"$folder/$1.pdf" | tr ' ' -; }

record() {
    { grep -sv "^$1 " "$sums" || true; echo "$1 $(sources_sum) $(pdf_sum "$1")"; } | LC_ALL=C sort >"$sums.new"
    mv "$sums.new" "$sums"
}

is_fresh() {
    [ -f "$folder/$1.pdf" ] || return 1
    case $(grep -s "^$1 " "$sums" | tr -d '\r') in
    "$1 $(sources_sum) "*) return 0 ;;
    *" $(pdf_sum "$1")") return 1 ;;
    esac
    # This PDF was typeset elsewhere and saved here, so its time does mean something.
    [ -z "$(find "$folder" -name '*.typ' -newer "$folder/$1.pdf")" ] && record "$1"
}

stale() {
    for name in $(reports); do is_fresh "$name" || echo "$name"; done
}

compile() {
    echo "typeset  $folder/$1.pdf"
    "$typst" compile --root . --ignore-system-fonts "$folder/$1.typ" && record "$1"
}

warn() {
    stale=$(stale)
    if [ -n "$stale" ]; then
        printf '\nWARNING: the ZIPs hold reports from before your last change to %s\n' "$cover"
        echo "or to another of their sources:"
        for name in $stale; do echo "    $folder/$name.pdf"; done
        echo "Install Typst, or unpack relatorio.zip, upload its files to typst.app and save those PDFs from"
        echo "there. Then run \`make submission\` again."
    fi
    if unfilled=$(sed 's|^[[:space:]]*//.*||' "$cover" | grep -nE '"\[|"[[:space:]]*"'); then
        printf '\nWARNING: the covers have unfilled fields:\n'
        printf '%s\n' "$unfilled" | sed 's/^\([0-9]*\):[[:space:]]*/    line \1: /'
        echo "Fill in $cover, and run \`make submission\` again before you hand in a ZIP."
    fi
}

case $action in
typeset) for report in $(reports); do compile "$report"; done ;;
# One that fails stays stale, and is warned of; the single files can still be handed in.
refresh) if command -v "$typst" >/dev/null; then for report in $(stale); do compile "$report" || true; done; fi ;;
warn) warn >&2 ;;
listings) listings ;;
*) echo "reports.sh: no action named '$action'" >&2 && exit 2 ;;
esac
