celtic: 1
kind: gadget
name: table-pocket
about: A clause's wire ends open, where neither player can close it.
grid: |
  ..│...
  ╶╴.╶╴.
  ..╶╴..
ports: {N: wire north 2 2}
orientations: [upright]
contract:
  hands: {blue: [corner], red: [straight]}
  movers: []
  behaviours:
    - joins: []
      pieces: [{}]
