celtic: 1
kind: gadget
name: cap-variable
ports: {o: out north}
needs:
  hands: {blue: [cap], red: [straight]}
  movers: [blue, red]
  joins: [[o - o]]
  scores: {blue: 0, red: 1}
  goals:
    - {player: blue, first: true, secures: [o - o]}
    - {player: red, first: true, prevents: [o - o]}
