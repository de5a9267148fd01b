celtic: 1
kind: gadget-set
name: no-player
about: Corridors for a signal, with no player.
for: no-player
roles:
  wire: wire
  branch: branch
  crossover: crossover
  and: and
  or: or
  paper-or: paper-or
  fanout: fanout
  start: start
  source: source
  blocked: blocked
  off: off
  sink: sink
  lasso: lasso
