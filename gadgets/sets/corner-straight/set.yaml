celtic: 1
kind: gadget-set
name: corner-straight
about: Corners build the walk, and straights spoil it.
for: tree-walk
roles:
  wire: strand-wire
  crossover: pinwheel
  and: strand-and
  or: strand-or
  choice: choice
  source: strand-source
  off: strand-off
  sink: strand-sink
  fanout: strand-fanout
  fanout-audit: fanout-audit
  fanout-token: fanout-token
  fanout-last-token: fanout-last-token
  target: strand-target
  variable: small-variable
  winning: winning
  point: red-point
