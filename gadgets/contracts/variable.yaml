# The least that the proof asks of a VARIABLE, for `celtic gadget search`.
celtic: 1
kind: gadget
name: variable
ports: {o: out}
needs:
  hands: {blue: [corner], red: [straight]}
  scores: {blue: 0, red: 1}
  goals:
    - {player: blue, first: true, secures: [o - o]}
    - {player: red, first: true, prevents: [o - o]}
