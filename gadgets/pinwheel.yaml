celtic: 1
kind: gadget
name: pinwheel
about: Two wires cross, lane for lane, in four tees.
grid: |
  ┌┘.
  ├┬┐
  ┴┤└
ports: {a: in south 0 1, b: in west 0 0, o: out north 2 1, p: out east 0 2}
orientations: [upright, mirrored]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: []
  behaviours:
    - joins: [a.under - o.over, a.over - o.under, b.under - p.over, b.over - p.under]
      lengths: {1+2: 2, 1+2+3: 1, 1+2+4: 1, 3+4: 2, 1+3+4: 1, 2+3+4: 1}
      pieces: [{}]
