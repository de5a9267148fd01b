celtic: 1
kind: gadget-set
name: hamiltonian-cap-straight
about: Hamiltonian cycle, for a hand of caps and straights.
for: hamiltonian
roles:
  switch: cap-straight-switch
  dead-end: dead-end
  terminal: terminal
  cap-dump: cap-dump
  straight-dump: straight-dump
