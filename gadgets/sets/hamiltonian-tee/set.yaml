celtic: 1
kind: gadget-set
name: hamiltonian-tee
about: Hamiltonian cycle, for a hand of tees.
for: hamiltonian
roles:
  switch: tee-switch
  triangle: tee-triangle
  dead-end: dead-end
  terminal: terminal
  tee-dump: tee-dump
