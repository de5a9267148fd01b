#!/usr/bin/env bash
# Rebuilds the manual's figures. CELTIC names the program, if it is not on the path.
set -euo pipefail
cd "$(dirname "$0")"
celtic=${CELTIC:-celtic}

"$celtic" verify ../../instances/figure-13.yaml --figure figure-13.png >/dev/null
"$celtic" verify ../../instances/prism.yaml --figure prism.png >/dev/null
for gadget in and or fanout crossover lasso paper-or {corner,tee}-{switch,triangle} dead-end terminal \
  {cap-straight,cap-cross,straight-cross}-switch strand-{and,or,fanout} choice pinwheel variable winning; do
  "$celtic" gadget show "$gadget" --figure "$gadget.png" >/dev/null
done
