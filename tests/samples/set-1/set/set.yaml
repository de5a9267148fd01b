celtic: 1
kind: gadget-set
name: sample
about: Corners build the walk, and crosses spoil it.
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
  variable: cross-variable
  winning: winning
  point: cross-point
vertices: [gate]
