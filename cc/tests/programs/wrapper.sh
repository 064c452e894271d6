#!/usr/bin/env bash
# A compiler wrapper that logs each compilation with its folder. After one it may append to the
# file in EDIT, as an editor would, or cut the output short and kill the build, with INTERRUPT.
set -eu
[[ " $* " == *" -c "* ]] || exec "$@"
echo "$PWD $*" >>"$LOG"
"$@"
if [[ -v EDIT ]]; then
    echo "// Edited." >>"$EDIT"
fi
if [[ -v INTERRUPT ]]; then
    truncate --size 100 "${!#}"
    kill -KILL "$PPID"
fi
