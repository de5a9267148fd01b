celtic: 1
kind: gadget
name: strand-wire
about: WIRE with players, a run of given pieces.
grid: |
  .o.
  .│.
  .i.
ports: {i: in, o: out}
orientations: [all]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: []
  behaviours:
    - joins: [i.under - o.over, i.over - o.under]
      lengths: {1+2: 3}
      pieces: [{}]
