celtic: 1
kind: gadget-set
name: table
about: The tiles for formulas, with corners against straights.
for: table
roles:
  exists: exists
  forall: forall
  plain: plain
  token: token
  table-cross: table-cross
  table-idle-exists: table-idle-exists
  table-idle-forall: table-idle-forall
  table-riser: table-riser
  table-turn: table-turn
  table-corner: table-corner
  table-branch: table-branch
  table-end: table-end
  table-winning: table-winning
  table-pocket: table-pocket
  table-point: table-point
  table-either: table-either
  table-variable: table-variable
  table-run: table-run
  table-knotted: table-knotted
