# The steps that a hand-in's trial is made of. It runs inside submit.sh, which sets its variables.
# A step that goes wrong ends the trial, and adds to $failures what was run, what was expected and what came.
# shellcheck shell=sh disable=SC2154

# fail COMMAND EXPECTED
fail() {
    {
        printf '\nFAILED: %s\nRan, in the folder %s:\n    %s\nExpected:\n' "$subject" "$PWD" "$1"
        printf '%s\n' "$2" | sed 's/^/    /'
        echo 'Came:'
        tail -n 20 "$came" | sed 's/^/    /'
        [ "$status" = 0 ] || echo "    (status $status)"
    } >>"$failures"
    exit 1
}

# run COMMAND keeps its output in the file $came, and its status in $status. $CXX stands in for g++ and gcc.
run() {
    case $1 in
    'g++ '*) set -- "$CXX ${1#g++ }" ;;
    'gcc '*) set -- "$CXX -x c ${1#gcc }" ;;
    esac
    status=0
    sh -c "$1" </dev/null >"$came" 2>&1 || status=$?
}

# succeeds COMMAND
succeeds() {
    run "$1"
    [ "$status" = 0 ] || fail "$1" 'status 0'
}

# prints EXPECTED COMMAND. A program that loops is stopped at 20 s of CPU time or 4 GB, where the system can.
prints() {
    case $2 in
    'g++ '* | 'gcc '*) run "$2" ;;
    *) run "{ ulimit -t 20; ulimit -v 4000000; } 2>/dev/null; $2" ;;
    esac
    if [ "$status" != 0 ] || [ "$(tr -d '\r' <"$came")" != "$1" ]; then fail "$2" "${1:-no output}"; fi
}

# repeats TRANSCRIPT... runs each line that starts with `$ `, which must print the lines below it.
repeats() {
    for transcript; do
        cp "$transcript" transcript
        succeeds "grep -c '^[$] ' transcript"
        for number in $(seq "$(cat "$came")"); do
            prints "$(awk -v wanted="$number" '/^[$] / { at++; next } at == wanted' transcript)" \
                "$(sed -n 's/^[$] //p' transcript | sed -n "${number}p")"
        done
    done
}

# compiles FILE PROGRAM, by the line in the file's opening comment.
compiles() {
    succeeds "sed '/^#/q' $1 | grep -oE '(g[+][+]|gcc) [^&]*$1'"
    mkdir -p "$(dirname "$2")"
    succeeds "$(sed 1q "$came") -o $2"
}

# builds ZIP, in the folder that it is unpacked in.
builds() {
    if command -v unzip >/dev/null; then succeeds "unzip -q $1"; else succeeds "python3 -m zipfile -e $1 ."; fi
    rm ./*.zip
    succeeds "$make"
}
