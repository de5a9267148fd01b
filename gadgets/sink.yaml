celtic: 1
kind: gadget
name: sink
about: Takes an unused output.
grid: |
  ###
  ###
  #i#
ports: {i: in}
contract:
  signals: []
