celtic: 1
kind: gadget
name: source
about: A feed that is on. It passes the start's signal.
grid: |
  #o#
  #│#
  #│#
  #i#
ports: {i: in, o: out}
contract:
  signals: [i -> o]
