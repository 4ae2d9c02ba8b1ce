from lastmove import backgammon_safety, brue_marble, darts, kpk, matchmaking, orange_juice, yacht
from lastmove.brue_marble import Arrow, Cell
from lastmove.kpk import Color, Piece


def index(square: str) -> int:
    return "abcdefgh".index(square[0]) + 8 * (int(square[1]) - 1)


for die in range(1, 5):
    if safe := backgammon_safety.safe_move([2, 3, 0, 1, 2], die):
        print("backgammon_safety", die, safe.from_point, safe.to_point)

board = [
    [Arrow.DOWN_RIGHT, Arrow.LEFT, Arrow.DOWN_LEFT],
    [Arrow.DOWN, Arrow.RIGHT, Arrow.UP_LEFT],
    [Arrow.UP_RIGHT, Arrow.UP, Arrow.LEFT],
]
game = brue_marble.Game(board, 100)
for turn in range(1, 61):
    game.add(turn, Cell(turn % 2, turn % 3), brue_marble.MAX_PAYOUT - turn)
for i in range(9):
    print("brue_marble", game.score(Cell(i // 3, i % 3)))

lobby = matchmaking.Lobby(6)
for accepts in [(3, 4), (1, 1), (2, 3), (1, 6)]:
    size, arrival = lobby.group_size(*accepts), lobby.arrive(*accepts)
    print("matchmaking", size, arrival.number)
    for number in arrival.group:
        print("matchmaking", number)

for side, piece, king, at, bare in [
    (Color.WHITE, Piece.PAWN, "c6", "c7", "a7"),
    (Color.BLACK, Piece.ROOK, "a8", "b2", "a1"),
    (Color.BLACK, Piece.QUEEN, "a8", "g4", "d2"),
]:
    position = kpk.Position(
        strong_side=side,
        to_move=Color.WHITE,
        piece=piece,
        strong_king=king,
        piece_square=at,
        bare_king=bare,
    )
    if mate := position.mate():
        print("kpk", mate.winner.value, mate.plies, mate.moves)
    for move in position.best_moves():
        to_rook = int(move.promotion is kpk.Promotion.ROOK)
        print("kpk", index(move.from_square), index(move.to_square), to_rook)

table = darts.Table(darts.Percentages(40, 11, 50, 7, 20, 80, 6, 70, 30))
for score, left in [(100, 2), (50, 1), (169, 3), (41, 3), (75, 2)]:
    if aim := table.aim(score, left):
        print("darts", score, aim.target.ring.value, aim.target.number, aim.chance)

odds = orange_juice.solve(orange_juice.Fighter(5, 1, -1, 2), orange_juice.Fighter(4, 2, 0, -2))
for figure in [odds.first_wins, odds.mean_strikes, odds.strikes_deviation]:
    print("orange_juice", int(figure * 1e9))

for categories in [*([category] for category in yacht.CATEGORIES), list(yacht.CATEGORIES)]:
    best = yacht.best([3, 5, 4], categories)
    print("yacht", best.score, best.category.value, best.dice[0], *best.dice[3:])
