celtic: 1
kind: gadget-set
name: hamiltonian-corner
about: Hamiltonian cycle, for a hand of corners.
for: hamiltonian
roles:
  switch: corner-switch
  triangle: corner-triangle
  dead-end: dead-end
  terminal: terminal
  corner-dump: corner-dump
