# What a switch must do, with no grid, for `celtic gadget search`.
celtic: 1
kind: gadget
name: tee-switch
ports: {T: wire, A: wire, B: wire}
contract:
  hand: [tee]
  behaviours:
    - joins: []
    - joins: [T = A]
    - joins: [T = B]
