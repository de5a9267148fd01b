"""A board's knots as a PD code, from its grid by `docs/rules.md`. It takes nothing from the program."""

GLYPHS = ".╵╶└╷│┌├╴┘─┴┐┤┬┼"
# North, east, south and west, which is clockwise.
STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def across(cell, side):
    return (cell[0] + STEPS[side][0], cell[1] + STEPS[side][1]), (side + 2) % 4


def is_even(cell):
    return sum(cell) % 2 == 0


def closed_strands(rows):
    """Each knot as the cells and sides where it enters. It turns clockwise in even cells."""
    sides = {
        (row, column): [side for side in range(4) if GLYPHS.index(glyph) >> side & 1]
        for row, text in enumerate(reversed(rows))
        for column, glyph in enumerate(text)
    }
    unseen = {(cell, side) for cell in sides for side in sides[cell]}
    while unseen:
        strand, entry = [], min(unseen)
        while entry in unseen:
            unseen.remove(entry)
            strand.append(entry)
            cell, side = entry
            own = sides[cell]
            entry = across(cell, own[(own.index(side) + (1 if is_even(cell) else -1)) % len(own)])
        if entry == strand[0]:
            yield strand


def pd_code(rows):
    """At an open side the over lane heads for the next side clockwise, in both cells. So a crossing's arms
    lie anticlockwise as: under in one cell, over in that cell, under in the other, over in the other."""
    strands = list(closed_strands(rows))
    entries = {entry for strand in strands for entry in strand}
    arcs, first = {}, 1
    for strand in strands:
        crossed = [entry for entry in strand if across(*entry) in entries]
        for place, entry in enumerate(crossed):
            arcs[entry] = (first + place, first + (place + 1) % len(crossed))
        first += len(crossed)
    code = []
    for entry, (under_in, under_out) in arcs.items():
        # The lane that enters an odd cell turns anticlockwise, so it is underneath. It comes from the even
        # cell, which the over lane goes into.
        if not is_even(entry[0]):
            over_in, over_out = arcs[across(*entry)]
            code.append([under_in, over_out, under_out, over_in])
    return code
