celtic: 1
kind: gadget
name: lasso
about: A structural ring with a gap, which the signal fills with a tee.
grid: |
  ###┌─┐###
  ###└.┘###
  ####i####
ports: {i: in}
contract:
  signals: [i -> ring]
