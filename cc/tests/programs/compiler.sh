#!/usr/bin/env bash
# Stands in for a HIP compiler, whose object file is its command. With WAIT_FOR_OBJECTS it ends only
# once that many are there, which takes compilers that run at the same time. With COUNT_IN it notes
# in that folder how many are running.
set -eu
output=${!#}
[[ $output == *.o ]] || exit 1
printf '%s\n' "$0" "$@" >"$output"
if [[ -v COUNT_IN ]]; then
    touch "$COUNT_IN/$$.running"
    sleep 0.5
    running=("$COUNT_IN"/*.running)
    echo "${#running[@]}" >>"$COUNT_IN/counts"
    rm "$COUNT_IN/$$.running"
fi
for _ in {1..600}; do
    objects=("${output%/*}"/*.o)
    ((${#objects[@]} < ${WAIT_FOR_OBJECTS:-1})) || exit 0
    sleep 0.1
done
exit 1
