#!/usr/bin/env bash
# Stands in for a HIP compiler, whose object file is its command. With WAIT_FOR_OBJECTS it ends only
# once that many are there, which takes compilers that run at the same time.
set -eu
output=${!#}
[[ $output == *.o ]] || exit 1
printf '%s\n' "$0" "$@" >"$output"
for _ in {1..600}; do
    objects=("${output%/*}"/*.o)
    ((${#objects[@]} < ${WAIT_FOR_OBJECTS:-1})) || exit 0
    sleep 0.1
done
exit 1
