# The least that the proof asks of a switch for two players, for `celtic gadget search`.
# Blue can join the trunk to either arm, and Red never has a move.
celtic: 1
kind: gadget
name: private-switch
ports: {T: wire, A: wire, B: wire}
needs:
  hands: {blue: [corner], red: [straight]}
  movers: [blue]
  goals:
    - {player: blue, secures: [T = A]}
    - {player: blue, secures: [T = B]}
