# The steps that a trial is made of, for submit.sh and tools/report_runs.sh. Both name a scratch file in $came.
# A step that goes wrong ends the shell. It says on stderr what was run, what came, and last its FAULT, which tells
# the student what file to look at and what is wrong with it.
# shellcheck shell=sh disable=SC2154

# The first 40 lines, none of them longer than a screen can show.
excerpt() { LC_ALL=C awk 'NR > 40 { print "    [...]"; exit } { print "    " substr($0, 1, 400) }'; }

# fail COMMAND FAULT [EXPECTED]
fail() {
    printf 'Ran, in the folder %s:\n    %s\n' "$PWD" "$1"
    if [ $# -gt 2 ]; then
        echo 'Expected:'
        printf '%s\n' "${3:-no output}" | excerpt
    fi
    echo 'Came:'
    excerpt <"$came"
    printf '%s\n' "$2"
    exit 1
} >&2

# refuse FAULT, where no command was run.
refuse() {
    printf '%s\n' "$1" >&2
    exit 1
}

# if_meant STEP prints the end of a fault that a change made on purpose can cause.
if_meant() {
    echo 'If this comes from a change that you did not mean, undo the change.'
    printf 'If it was meant, %s.\n' "$1"
}

# runs COMMAND keeps its output in the file $came, and says whether it went well. $CXX stands in for g++ and gcc.
runs() {
    case $1 in
    'g++ '*) set -- "$CXX ${1#g++ }" ;;
    'gcc '*) set -- "$CXX -x c ${1#gcc }" ;;
    esac
    sh -c "$1" </dev/null >"$came" 2>&1 || {
        echo "(it failed, with status $?)" >>"$came"
        return 1
    }
}

# succeeds COMMAND FAULT
succeeds() { runs "$1" || fail "$1" "$2"; }

bytes_in() { wc -c <"$1" | tr -d ' '; }

# lines_of FILE, without the byte-order mark and the CRs of Notepad, and with the last line ended.
lines_of() { LC_ALL=C awk 'NR == 1 { sub(/^\357\273\277/, "") } { sub(/\r$/, ""); print }' "$1"; }

# output_of COMMAND FAULT. Where the system can, one that loops is stopped at 20 s of CPU time, 4 GB of memory, or
# a file of a gigabyte or two.
output_of() (
    # shellcheck disable=SC3045
    { ulimit -t 20; ulimit -v 4000000; ulimit -f 2000000; } 2>/dev/null || :
    trap '' XFSZ # past that size a write fails, and this shell lives to say so
    succeeds "$1" "$2"
    lines_of "$came"
)

# prints EXPECTED COMMAND FAULT
prints() {
    printed=$(output_of "$2" "$3")
    [ "$printed" = "$1" ] || fail "$2" "$3" "$1"
}
