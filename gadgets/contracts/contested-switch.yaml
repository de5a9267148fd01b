# A weaker switch, for `celtic gadget search`. Blue, moving first, is sure of either arm.
# Nothing is asked of what happens if Red moves first.
celtic: 1
kind: gadget
name: contested-switch
ports: {T: wire, A: wire, B: wire}
needs:
  hands: {blue: [corner], red: [straight]}
  goals:
    - {player: blue, first: true, secures: [T = A]}
    - {player: blue, first: true, secures: [T = B]}
