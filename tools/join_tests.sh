#!/bin/sh
# Joins sources into one, which is touched only if it changes. The compiler still names the true file and
# line. Each NAME_test.cpp has its unnamed namespace named, so that two may have helpers of the same name.
# usage: join_tests.sh OUTPUT SOURCE...
set -eu

output=$1
shift
mkdir -p "$(dirname "$output")"
awk '
    FNR == 1 { printf "#line 1 \"%s\"\n", FILENAME; file++ }
    FILENAME ~ /_test\.cpp$/ { sub(/^namespace [{]/, "namespace file_" file " {") }
    { print }
' "$@" </dev/null >"$output.new"
if cmp -s "$output.new" "$output"; then rm "$output.new"; else mv "$output.new" "$output"; fi
