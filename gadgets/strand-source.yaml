celtic: 1
kind: gadget
name: strand-source
about: An edge that is always active ends in a cap.
grid: |
  .o.
  .│.
  .╵.
ports: {o: out}
orientations: [upright]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: []
  behaviours:
    - joins: [o.under - o.over]
      lengths: {1: 3}
      pieces: [{}]
