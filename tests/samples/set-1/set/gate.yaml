celtic: 1
kind: gadget
name: gate
grid: |
  .└┐╶─╴┌──┤
  ..│...│..│
  ..└┘a└┘..│
ports: {a: in, b: in south 0 9, o: out north 2 1, p: out north 2 9}
contract:
  hands: {blue: [corner], red: [cross]}
  movers: [blue]
  behaviours:
    - joins: [a.under - o.under, a.over - o.over, b.under - p.over]
      lengths: {1+2: 8, 3: 3}
      pieces: [{corner: 2}]
    - joins: [a.under - p.under, a.over - b.over, b.under - p.over]
      lengths: {1+2: 9, 2+3: 2, 1+2+3: 1}
      pieces: [{corner: 2}]
    - joins: [b.under - p.over]
      lengths: {1: 3}
      pieces: [{}, {corner: 1}, {corner: 2}]
