from lastmove import Error, Opponent, doubling, stones

opponent = Opponent(40, 2026)
for number in [25, 26, 123456789123456789, 2**64 - 1]:
    position = doubling.Position(number, 2)
    analysis = position.analyze()
    print("doubling", doubling.winner(number).value, analysis.next, analysis.plies, end=" ")
    print(position.line()[-1], doubling.intervals(number)[0].low, end=" ")
    print(len(list(position.moves())), position.choose(opponent))

    pile = stones.Position(number)
    analysis = pile.analyze()
    print("stones", stones.winner(number).value, analysis.next, analysis.plies, end=" ")
    print(pile.fewest_turns(), pile.choose(opponent))

try:
    doubling.winner(0)
except Error as error:
    print("doubling", error.status.value)
