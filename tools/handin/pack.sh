#!/bin/sh
# Packs files and folders into a .zip, or into a .tar.gz under one top folder. They keep their paths,
# but for an entry written NAME=PATH, which is stored as NAME. An entry written -PATH takes that path out
# of the folders before it.
# usage: pack.sh ARCHIVE ENTRY...
set -eu

mkdir -p "$(dirname "$1")"
archive=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
top=$(basename "$1" .tar.gz)
shift

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
for entry; do
    case $entry in
    -*) rm -rf "${stage:?}/$top/${entry#-}" ;;
    *)
        name=$stage/$top/${entry%%=*}
        mkdir -p "$(dirname "$name")"
        cp -R "${entry#*=}" "$name"
        ;;
    esac
done

# A ZIP has no hidden file, whereas the source archive needs its linters' settings.
case $archive in
*.zip) hidden='.*' ;;
*) hidden=.DS_Store ;;
esac

# Takes out what a run, an editor or a file manager has left in the folders, and says so.
cd "$stage/$top"
LC_ALL=C find . ! -name . \( -name "$hidden" -o -name '*[!A-Za-z0-9._-]*' -o -name node_modules -o -name resultado.txt \) \
    -prune -print -exec rm -rf {} + >../left_out
while IFS= read -r path; do
    case ${path##*/} in
    .*) reason='it is hidden' ;;
    node_modules | resultado.txt) reason='a program wrote it' ;;
    *) reason='its name may have only letters without accents, digits, dots, _ and -' ;;
    esac
    printf 'left out %s, since %s\n' "${path#./}" "$reason"
done <../left_out

# A ZIP's dates have no time zone. By the westernmost clock, no reader finds a file in the future.
export TZ=WEST+12

if [ "${archive%.zip}" = "$archive" ]; then
    COPYFILE_DISABLE=1 tar -czf ../archive.tmp -C .. "$top"
elif command -v zip >/dev/null; then
    zip -qrX ../archive.tmp .
elif command -v python3 >/dev/null; then
    python3 -m zipfile -c ../archive.tmp ./*
else
    echo "cannot write $archive: install zip" >&2
    exit 1
fi
mv ../archive.tmp "$archive"
