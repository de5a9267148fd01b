celtic: 1
kind: figure
style: {math: true, playable: true}
panels:
  - {gadget: variable, labels: {"7,3": $x_i$}, caption: '$x_i \notin B \cup R$'}
  - {gadget: variable, moves: [4 3 └], labels: {"7,3": $x_i$}, caption: 'Blue claims it: $x_i \in B$.'}
  - {gadget: variable, moves: [4 3 │ red], labels: {"7,3": '$\bar{x}_i$'}, caption: 'Red does: $\neg x_i \Rightarrow \bot$.'}
  - {fragment: ┌┬/├┼, owner: blue, caption: 'A fragment, $2 \times 2$.', style: {playable: false}}
