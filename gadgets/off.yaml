celtic: 1
kind: gadget
name: off
about: An edge that is never active.
grid: |
  #o#
  ###
  ###
ports: {o: out}
contract:
  signals: []
