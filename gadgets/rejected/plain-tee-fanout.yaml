# A plain tee as FANOUT, with its two outputs met again in an AND. If that were sound, the whole
# would be a wire. The checker finds that the output closes on itself, whatever the input does.
celtic: 1
kind: gadget
name: plain-tee-fanout
about: The obvious FANOUT, which is unsound.
grid: |
  .o.
  ┌┴┐
  └┬┘
  .i.
ports: {i: in, o: out}
contract:
  hands: {blue: [corner], red: [straight]}
  movers: []
  behaviours:
    - joins: [i = o]
