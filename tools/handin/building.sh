# The steps of a hand-in that build something. A failure points at the first error, which often causes the others.
# It runs inside submit.sh, which sets its variables.
# shellcheck shell=sh disable=SC2154

# That of a compiler (in English or in Portuguese), of a linker or of Typst, and otherwise the first line that came.
first_error() {
    LC_ALL=C grep -aE '^[^ ]+:[0-9]+:([0-9]+:)? (fatal )?erro|undefined reference|multiple definition' "$came" |
        cat - "$came" | sed 1q
}

# makes TARGET... in the repository.
makes() (
    cd "$root" || exit
    runs "$make_here $*" || fail "$make_here $*" "Mend the first error, and hand in again:
    $(first_error)"
)

# compiles FILE COMMAND, for a single file. In it, the bundler has written each source's path above that source.
compiles() {
    if runs "$2"; then return; fi
    line=$(first_error | LC_ALL=C sed -n "s/^$1:\([0-9]*\):.*/\1/p")
    source=$(LC_ALL=C awk -v line="${line:-0}" 'NR <= line && $2 == "====" { path = $3 } END { print path }' "$1")
    fail "$2" "$1 does not compile. Its first error comes from ${source:-a source in $problem/}:
    $(first_error)
Mend that source. The sources are joined into one file, so no two may give a private helper the same name, and a
.cpp file is taken only if the .hpp of the same name is included."
}

# builds ZIP, in the folder that it is unpacked in.
builds() {
    if command -v unzip >/dev/null; then unzip -q "$1"; else python3 -m zipfile -e "$1" .; fi
    rm ./*.zip
    runs "$make" || fail "$make" "$1 does not build. Its first error is:
    $(first_error)
A ZIP has no sources but those in $problem/ and shared/, so move there any file that they need."
}
