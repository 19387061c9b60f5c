#!/bin/sh
# Finds GoogleTest, or builds a private copy without root, and writes the flags that use it
# to FOLDER/cflags and FOLDER/libs.
# usage: googletest.sh FOLDER COMPILER [FLAG...]
set -eu

folder=$1
shift
url=${GOOGLETEST_URL:-https://github.com/google/googletest/archive/refs/tags/v1.14.0.tar.gz}
sha256=8ad598c73ad796e0d8280b082cebd82a630d73e73cd3c70057938a6501bba5d7
download=$folder/download
source=$folder/source

# Ends the script if COMPILER can build a test with the given flags. usage: accept CFLAGS LIBS COMPILER...
accept() {
    cflags=$1 libs=$2
    shift 2
    printf '#include <gtest/gtest.h>\nTEST(Probe, Links) {}\n' >"$folder/probe.cpp"
    # shellcheck disable=SC2086 # each variable is a list of flags
    "$@" -O0 $cflags "$folder/probe.cpp" $libs -pthread -o "$folder/probe" 2>>"$folder/log" || return 0
    echo "$libs" >"$folder/libs"
    echo "$cflags" >"$folder/cflags"
    exit 0
}

# A new machine has no package lists, and only root may update the system's: then use our own.
debian_package() (
    cd "$download" && mkdir -p lists/partial || exit
    set -- -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD"
    apt-get download googletest || { apt-get "$@" update && apt-get "$@" download googletest; } || exit
    dpkg-deb -x googletest_*.deb . && mv usr/src/googletest/googletest ../source
)

# Descriptor 3 is the terminal's standard error; all other output goes to the log.
upstream_archive() (
    cd "$download" || exit
    curl -fsSL --max-time 120 -o source.tar.gz "$url" || wget -q -t 1 -T 120 -O source.tar.gz "$url" || exit
    # Linux has the first of these programs, and macOS the second.
    found=$({ sha256sum || shasum -a 256; } <source.tar.gz) || exit
    if [ "${found%% *}" != "$sha256" ]; then
        echo "$url is not GoogleTest 1.14.0: its SHA-256 is ${found%% *}, and should be $sha256" >&3
        exit 1
    fi
    tar -xzf source.tar.gz && mv googletest-*/googletest ../source
)

install_command() {
    # MSYS2 has a package for each toolchain, and names the one in use in this variable.
    if [ -n "${MINGW_PACKAGE_PREFIX:-}" ]; then
        echo "pacman -S $MINGW_PACKAGE_PREFIX-gtest"
        return
    fi
    for command in 'apt-get install libgtest-dev' 'dnf install gtest-devel' 'pacman -S gtest' 'apk add gtest-dev'; do
        if command -v "${command%% *}" >/dev/null; then
            echo "sudo $command"
            return
        fi
    done
    echo 'brew install googletest'
}

mkdir -p "$folder"
: >"$folder/log"
accept '' '-lgtest_main -lgtest' "$@"
accept '-isystem /opt/homebrew/include' '-L/opt/homebrew/lib -lgtest_main -lgtest' "$@"

# The system's library serves only its own processor and C++ library, but Debian installs the sources too.
if [ -d /usr/src/googletest/googletest ]; then source=/usr/src/googletest/googletest; fi

if [ ! -d "$source" ]; then
    echo "GoogleTest is not installed: fetching a copy into $folder"
    mkdir -p "$download"
    { debian_package || upstream_archive || true; } 3>&2 >>"$folder/log" 2>&1
    rm -rf "$download"
fi
if [ -d "$source" ]; then
    for part in gtest-all gtest_main; do
        "$@" -O0 -w -I"$source" -I"$source/include" -c "$source/src/$part.cc" -o "$folder/$part.o"
    done
    accept "-isystem $source/include" "$folder/gtest_main.o $folder/gtest-all.o" "$@"
fi

echo "GoogleTest could not be found or fetched ($folder/log says why). Install it with:" >&2
echo "    $(install_command)" >&2
exit 1
