celtic: 1
kind: gadget-set
name: tee-cap
about: Tees build the walk, and caps spoil it.
for: tree-walk
roles:
  wire: strand-wire
  crossover: pinwheel
  and: strand-and
  or: switch
  choice: switch
  source: strand-source
  off: dead-wire
  sink: dead-wire
  target: strand-target
  variable: tee-variable
  winning: tee-winning
  point: cap-point
