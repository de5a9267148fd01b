# A switch that is thrown by whoever comes first, for `celtic gadget search`.
# Neither kind has to choose a route by itself.
celtic: 1
kind: gadget
name: race-switch
ports: {T: wire, A: wire, B: wire}
needs:
  hands: {blue: [corner], red: [straight]}
  goals:
    - {player: blue, first: true, secures: [T = A]}
    - {player: red, first: true, secures: [T = B]}
