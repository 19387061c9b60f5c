# A transcript is a file in which each line that opens with `$ ` is a command, and the lines below it are its output.
# A command that is meant to fail ends with `; echo $?`. These steps build on those of trial.sh.
# shellcheck shell=sh

commands_of() { lines_of "$1" | LC_ALL=C sed -n 's/^[$] //p'; }

# The number of each line that opens with a $, after an indent or not. A paste may indent with no-break spaces.
dollar_lines_of() { lines_of "$1" | LC_ALL=C awk '/^([ \t]|\302\240)*[$]/ { print NR ":" $0 }'; }

# is_transcript FILE, even if every command in it is mistyped. A picture may hold any bytes, and is none.
is_transcript() { [ -f "$1" ] && LC_ALL=C grep -qI . "$1" && [ -n "$(dollar_lines_of "$1")" ]; }

# refuse_mistyped_commands TRANSCRIPT NAME, since such a line would be taken for output.
refuse_mistyped_commands() {
    slip=$(dollar_lines_of "$1" | LC_ALL=C sed '/^[0-9]*:[$] .*[^[:blank:]]/d' | sed 1q)
    [ -z "$slip" ] || refuse "$2:${slip%%:*}: this line is nearly a command:
    ${slip#*:}
Write a \$ at the very start of the line, then a space, and then the command."
}

# names_problem TRANSCRIPT PROBLEM, in a command. The referee is the mouse's.
names_problem() { commands_of "$1" | LC_ALL=C sed 's/referee/micromouse/g' | LC_ALL=C grep -aq "$2"; }

# in_a_copy STEP... of this folder, so that no run finds the files of another. The copy stays if the step fails.
in_a_copy() {
    copy=$(mktemp -d "$PWD-XXXXXX")
    cp -R . "$copy"
    (
        cd "$copy" || exit
        "$@"
    )
    rm -rf "$copy"
}

# repeats TRANSCRIPT FAULT, whose commands must print what it shows.
repeats() {
    number=0
    commands_of "$1" | while IFS= read -r command; do
        number=$((number + 1))
        shown=$(lines_of "$1" | LC_ALL=C awk -v wanted="$number" '/^[$] / { at++; next } at == wanted')
        prints "$shown" "$command" "$2"
    done
}
