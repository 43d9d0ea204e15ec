#!/usr/bin/env bash
# The scripts refuse an old compiler or CMake, and say what to get, before they call apt-get.
set -euxo pipefail
source_directory=$(cd "$(dirname "$0")/.." && pwd)
mocks=$(mktemp -d)
trap 'rm -rf "$mocks"' EXIT
export PATH=$mocks:$PATH CXX=$mocks/compiler CANDY_HUNT_BUILD=$mocks/build

# Usage: create_mock PROGRAM SCRIPT
create_mock() {
    printf '#!/bin/sh\n%s\n' "$2" > "$mocks/$1"
    chmod +x "$mocks/$1"
}

# Usage: check_refusal GCC_VERSION CMAKE_VERSION EXPECTED_MESSAGE
check_refusal() {
    create_mock compiler "echo $1"
    create_mock cmake "echo cmake version $2"
    local script status
    for script in play test lint measure; do
        status=0
        "$source_directory/tools/$script.sh" 2> "$mocks/error.txt" || status=$?
        ((status == 1))
        grep -F "$3" "$mocks/error.txt"
        [[ ! -e $mocks/apt-get.log ]]
    done
}

create_mock apt-get "touch '$mocks/apt-get.log'"
create_mock sudo "touch '$mocks/apt-get.log'"
create_mock dpkg-query "exit 1"
check_refusal 12.2.0 4.4.0 "needs GCC 16"
check_refusal 9 4.10.1 "needs GCC 16"
check_refusal 16.1.0 3.25.1 "needs CMake 4.4"
check_refusal 17 4.3.9 "needs CMake 4.4"
