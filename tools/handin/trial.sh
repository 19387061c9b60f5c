# The steps that a trial is made of, for submit.sh and tools/report_runs.sh. Both name a scratch file in $came.
# A step that goes wrong ends the shell, and says on stderr what was run, what was expected and what came.
# shellcheck shell=sh disable=SC2154

# fail COMMAND EXPECTED
fail() {
    printf 'Ran, in the folder %s:\n    %s\nExpected:\n' "$PWD" "$1"
    printf '%s\n' "$2" | sed 's/^/    /'
    echo 'Came:'
    tail -n 20 "$came" | sed 's/^/    /'
    exit 1
} >&2

# succeeds COMMAND keeps its output in the file $came. $CXX stands in for g++ and gcc.
succeeds() {
    case $1 in
    'g++ '*) set -- "$CXX ${1#g++ }" ;;
    'gcc '*) set -- "$CXX -x c ${1#gcc }" ;;
    esac
    sh -c "$1" </dev/null >"$came" 2>&1 || {
        echo "(status $?)" >>"$came"
        fail "$1" 'status 0'
    }
}

# lines_of FILE, without the byte-order mark and the CRs of Notepad, and with the last line ended.
lines_of() { LC_ALL=C awk 'NR == 1 { sub(/^\357\273\277/, "") } { sub(/\r$/, ""); print }' "$1"; }

# output_of COMMAND, which must succeed. One that loops is stopped at 20 s of CPU time or 4 GB, where the system can.
output_of() (
    # shellcheck disable=SC3045
    { ulimit -t 20; ulimit -v 4000000; } 2>/dev/null || :
    succeeds "$1"
    lines_of "$came"
)

# prints EXPECTED COMMAND
prints() {
    printed=$(output_of "$2")
    [ "$printed" = "$1" ] || fail "$2" "${1:-no output}"
}

# A transcript is a file in which each line that opens with `$ ` is a command, and the lines below it are its output.
# A command that is meant to fail ends with `; echo $?`.
commands_of() { lines_of "$1" | LC_ALL=C sed -n 's/^[$] //p'; }

# repeats TRANSCRIPT, whose commands must print what it shows.
repeats() {
    lines_of "$1" >transcript
    commands_of transcript >commands
    succeeds 'grep -c . commands'
    number=0
    while IFS= read -r command; do
        number=$((number + 1))
        shown=$(LC_ALL=C awk -v wanted="$number" '/^[$] / { at++; next } at == wanted' transcript)
        prints "$shown" "$command"
    done <commands
}

# compiles FILE PROGRAM, by the line in the file's opening comment.
compiles() {
    succeeds "sed '/^#/q' $1 | grep -oE '(g[+][+]|gcc) [^&]*$1'"
    line=$(sed 1q "$came")
    mkdir -p "$(dirname "$2")"
    succeeds "$line -o $2"
}

# builds ZIP, in the folder that it is unpacked in.
builds() {
    if command -v unzip >/dev/null; then succeeds "unzip -q $1"; else succeeds "python3 -m zipfile -e $1 ."; fi
    rm ./*.zip
    succeeds "$make"
}
