#!/bin/sh
# Joins sources into one, which is touched only if it changes. The compiler still names the true file and
# line. Each NAME_test.cpp has its unnamed namespace named, so that two may have helpers of the same name.
# usage: join_tests.sh OUTPUT SOURCE...
set -eu

output=$1
shift
mkdir -p "$(dirname "$output")"
LC_ALL=C awk '
    # A compiler takes a byte-order mark only at the start of a file.
    FNR == 1 { printf "#line 1 \"%s\"\n", FILENAME; file++; sub(/^\357\273\277/, "") }
    FILENAME ~ /_test\.cpp$/ { sub(/^namespace [{]/, "namespace file_" file " {") }
    { print }
' "$@" </dev/null >"$output.new"
if cmp -s "$output.new" "$output"; then rm "$output.new"; else mv "$output.new" "$output"; fi
