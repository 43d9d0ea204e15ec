#!/usr/bin/env bash
# Usage: package_test.sh BUILD_DIRECTORY COMPILER
# A machine with GCC 16 has its libstdc++ too, which would hide a dependency on it. So the packaged
# programs run here on the files of the distribution's own runtime packages.
set -euo pipefail
if ! command -v dpkg-shlibdeps >/dev/null; then
    echo "SKIPPED: building the .deb needs dpkg-dev"
    exit 0
fi
set -x
temporary_directory=$(mktemp -d)
trap 'rm -rf "$temporary_directory"' EXIT
cd "$temporary_directory"

cpack --config "$1/CPackConfig.cmake" -B "$PWD"
mkdir deb tarball runtime
dpkg-deb --extract candy-hunt_*.deb deb
tar -xf candy-hunt-*.tar.gz -C tarball --strip-components=1
grep -x 'Exec=candy-hunt' deb/usr/share/applications/candy-hunt.desktop
dependencies=$(dpkg-deb --field candy-hunt_*.deb Depends)
[[ $dependencies == *libtomlplusplus* && $dependencies != *libstdc++* ]]

compiler_library_directory=$(dirname "$(realpath "$("$2" -print-file-name=libstdc++.so)")")
architecture=$(dpkg --print-architecture)
# Not libstdc++.so.6 itself, a symlink that ldconfig points at the newest copy.
ln -s "$(dpkg -L "libstdc++6:$architecture" | grep '/libstdc++\.so\.6\.[0-9.]*$')" runtime/libstdc++.so.6
ln -s "$(dpkg -L "libgcc-s1:$architecture" | grep '/libgcc_s\.so\.1$')" runtime/libgcc_s.so.1
export LD_LIBRARY_PATH=$PWD/runtime LD_BIND_NOW=1

printf 'game = "hop"\nseed = 1\ninput = [[60, "right"]]\n' > run.toml
printf 'game = "hop"\nseed = = 1\n' > malformed.toml
for bin_directory in deb/usr/bin tarball/bin; do
    for program in "$bin_directory"/*; do
        # Debian 12's runtime is GCC 12's. This holds whatever the distribution here has.
        [[ ! $(readelf --version-info "$program") =~ GLIBCXX_|CXXABI_|GCC_1[3-9] ]]
        [[ $(readelf --dynamic "$program") != *"$compiler_library_directory"* ]]
        [[ $(ldd "$program" | grep -E 'libstdc\+\+|libgcc_s' | grep -cvF "$LD_LIBRARY_PATH") == 0 ]]
        "$program" --version
    done
    [[ $("$bin_directory/candy-hunt" replay run.toml --gif run.gif) == *"ticks 60" ]]
    [[ $("$bin_directory/hitbox-audit" --csv) == *"inset 2,49,0,"* ]]
    # The exception comes from the shared toml++, and crosses from one runtime to the other.
    status=0
    "$bin_directory/candy-hunt" replay malformed.toml 2> error.txt || status=$?
    ((status == 1))
    grep 'malformed.toml:2: not valid TOML' error.txt
done
