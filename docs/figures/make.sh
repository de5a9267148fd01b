#!/usr/bin/env bash
# Rebuilds the manual's figures. CELTIC names the program, if it is not on the path.
set -euo pipefail
cd "$(dirname "$0")"
celtic() { command "${CELTIC:-celtic}" "$@" >/dev/null; }

celtic figures ../gallery --format png --dpi 150
celtic verify ../../instances/latch.yaml --figure latch.png
celtic verify ../../instances/quantified.qdimacs --figure quantified.png
for graph in latch.yaml ration.dot duel.yaml; do
  celtic render "../../instances/$graph" --view graph --cell-pixels 30 -o "${graph%.*}-graph.png"
done
celtic verify ../../instances/prism.yaml --figure prism.png
for gadget in and or fanout crossover lasso paper-or {corner,tee}-{switch,triangle} dead-end terminal \
  {cap-straight,cap-cross,straight-cross}-switch strand-{and,or,fanout} choice pinwheel winning \
  red-point exists forall plain token table-knotted; do
  celtic gadget show "$gadget" --figure "$gadget.png"
done
for file in ../../gadgets/sets/*/*{switch,variable,winning,point}.yaml; do
  set=$(basename "$(dirname "$file")") name=$(basename "$file" .yaml)
  [[ $set/$name = tee-cap/@(tee-winning|switch) ]] || celtic render "$file" -o "$set-${name##*-}.png"
done

printf 'celtic: 1\nkind: board\nboard: |\n  ┌┬┬╴┌┐\n  └┴┘.└┘\n' | celtic knots - --figure knot-identity.png
celtic render 8_19 -o knot-8_19.png
celtic render ../../instances/chain.pd -o chain.png
celtic knotlink solve --twists 3,2 --moves 1+,2-,4v --figure knotlink.png
celtic knotris replay --no-bag --start .└┘... --moves 1└,1┌,2+,2┐,3┐,3│,4.,5- --figure knotris.png
celtic strip count --pieces tetrominoes --height 4 --length 16 --figure strip-tiling.png
celtic strip game D1 -p 1/4 --figure strip-chain.png
celtic tour find 4x4x4 --figure tour-cube.png
celtic tour pool ../../tests/samples/tour-1/game.yaml --figure tour-pool.png
