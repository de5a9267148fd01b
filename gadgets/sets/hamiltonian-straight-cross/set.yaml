celtic: 1
kind: gadget-set
name: hamiltonian-straight-cross
about: Hamiltonian cycle, for a hand of straights and crosses.
for: hamiltonian
roles:
  switch: straight-cross-switch
  dead-end: dead-end
  terminal: terminal
  straight-dump: straight-dump
  cross-dump: cross-dump
