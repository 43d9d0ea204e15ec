#!/usr/bin/env bash
# Checks every C++ file, tests too, with clang-format and clang-tidy, and the scripts with their linters.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
build=$root/build-lint
install_missing "${game_packages[@]}" "${test_packages[@]}" clang-format-22 clang-tidy-22 shellcheck
# clang-tidy needs only the compiler's commands, and cannot read g++'s precompiled headers.
configure -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON
cd "$root"

# Every script is checked, except these from release 1.0.
unchecked_scripts='tests/install_test\.sh|tools/(common|fuzz|lint|measure|play|test)\.sh'
find docs engine game tests tools -name '*.sh' -not -path '*/node_modules/*' |
    grep -vxE "$unchecked_scripts" | xargs -d '\n' shellcheck --external-sources --source-path=SCRIPTDIR

# Every Python file is checked, except those of tools/measure from release 1.0. Debian 12 has no ruff.
PATH=$PATH:$build/python-tools/bin
if ! command -v ruff >/dev/null || ! command -v mypy >/dev/null; then
    command -v micromamba >/dev/null || { echo "Install ruff and mypy, or micromamba." >&2; exit 1; }
    micromamba create -y -q -p "$build/python-tools" -c conda-forge ruff mypy
fi
unchecked_python='tools/measure/(__main__|commands|desktop|edit_loop|launcher|programs|replays|sheets|table|timing|window)\.py'
mapfile -t python_files < <(find docs engine game tests tools -name '*.py' -not -path '*/node_modules/*' |
    grep -vxE "$unchecked_python")
ruff check --quiet --no-cache --config tools/ruff.toml "${python_files[@]}"
ruff format --quiet --no-cache --config tools/ruff.toml --diff "${python_files[@]}"
mypy --strict --no-error-summary --cache-dir "$build/mypy-cache" "${python_files[@]}"

install_node_packages
PATH=$root/tools/node_modules/.bin:$PATH
prettier --config tools/.prettierrc --log-level warn --check '{engine,tests,tools}/**/*.{js,mjs,css}'
eslint --config tools/eslint.config.mjs --max-warnings 0 engine tests tools
tsc --project tools

find docs engine game res tests tools -name '*.[ch]pp' -print0 |
    xargs -0 clang-format-22 --dry-run --Werror
# The build's unity units cost a fifth of their files one by one. Files in no unit follow them.
mapfile -t units < <(sed -n 's/^ *"file": "\(.*UnifiedSource.*\)",$/\1/p' "$build/compile_commands.json" |
    grep -v UnifiedSource_resources)
{
    printf '%s\n' "${units[@]}"
    find docs engine game tests tools -name '*.cpp' -not -path '*/node_modules/*' |
        grep -vxFf <(sed -n 's/^#include "\(.*\)"$/\1/p' "${units[@]}")
} | xargs -d '\n' -n 1 -P "$jobs" clang-tidy-22 --config-file .clang-tidy -p "$build" --quiet 2>&1 |
    { grep -v 'warnings\? generated\.$' || true; }
echo "The linters found nothing."
