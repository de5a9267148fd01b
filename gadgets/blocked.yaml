celtic: 1
kind: gadget
name: blocked
about: A feed that is off. It differs from a source in two cells.
grid: |
  #o#
  #╷#
  #╵#
  #i#
ports: {i: in, o: out}
contract:
  signals: []
