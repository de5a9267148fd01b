celtic: 1
kind: gadget-set
name: tee-corner
about: Tees build the walk, and corners spoil it.
for: tree-walk
roles:
  wire: strand-wire
  crossover: pinwheel
  and: strand-and
  or: switch
  choice: switch
  source: strand-source
  off: strand-off
  sink: strand-sink
  target: strand-target
  variable: tee-variable
  winning: tee-winning
  point: corner-point
