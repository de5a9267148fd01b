celtic: 1
kind: gadget-set
name: hamiltonian-cap-cross
about: Hamiltonian cycle, for a hand of caps and crosses.
for: hamiltonian
roles:
  switch: cap-cross-switch
  dead-end: dead-end
  terminal: terminal
  cap-dump: cap-dump
  cross-dump: cross-dump
