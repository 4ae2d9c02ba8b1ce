from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest

from lastmove import (
    Error,
    Player,
    backgammon_safety,
    brue_marble,
    darts,
    kpk,
    matchmaking,
    orange_juice,
    yacht,
)
from lastmove.brue_marble import Arrow, Cell
from lastmove.kpk import Color, Piece

RIGHT, LEFT = Arrow.RIGHT, Arrow.LEFT
PLAYER = darts.Percentages(40, 0, 50, 0, 0, 100, 0, 100, 0)
ENDING = kpk.Position(
    strong_side=Color.WHITE,
    to_move=Color.WHITE,
    piece=Piece.PAWN,
    strong_king="c6",
    piece_square="c7",
    bare_king="a7",
)


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: backgammon_safety.safe_move([2, 11], 1), r"checkers\[1\] .* 0 to 10, not 11"),
        (lambda: backgammon_safety.safe_move([2, 2], 2), "die .* 1 to 1, not 2"),
        (lambda: brue_marble.Game([], 1), "cells .* not 0"),
        (lambda: brue_marble.Game([[RIGHT, LEFT], [RIGHT]], 1), r"board\[1\] has 1"),
        (lambda: brue_marble.Game([[RIGHT, Arrow.UP_LEFT]], 1), r"board\[0\]\[1\]=UP_LEFT"),
        (lambda: brue_marble.Game([[RIGHT, LEFT]], 1).score(Cell(1, 0)), "row=1, .* 1 by 2"),
        (lambda: matchmaking.Lobby(5).arrive(3, 2), "most .* 3 to 5, not 2"),
        (lambda: replace(ENDING, bare_king="i9"), "bare_king .* not 'i9'"),
        (lambda: replace(ENDING, bare_king="b6"), "king.*: .*bare_king='b6'"),
        (lambda: darts.Table(replace(PLAYER, single_hit=101)), "single_hit .* not 101"),
        (lambda: darts.Table(replace(PLAYER, double_adjacent=26)), "double_adjacent=26 twice"),
        (lambda: darts.Table(PLAYER).aim(181, 1), "score .* 1 to 180, not 181"),
        (lambda: orange_juice.Fighter(5, evasion=-3), "evasion .* -2 to 2, not -3"),
        (lambda: yacht.best([1, 2, 7], yacht.Category), r"held\[2\] .* not 7"),
        (lambda: yacht.best([1, 2], yacht.Category), r"len\(held\) must be 3, not 2"),
        (lambda: yacht.best([1, 2, 3], []), r"open=\[\]"),
    ],
)
def test_a_refusal_names_the_value(ask, message):
    with pytest.raises(Error, match=message):
        ask()


def test_other_types_are_refused():
    for ask in [
        lambda: replace(ENDING, piece=kpk.Promotion.ROOK),
        lambda: replace(ENDING, bare_king=48),
        lambda: yacht.best([1, 2, 3], ["ones"]),
        lambda: brue_marble.Game(["DA"], 1),
        lambda: orange_juice.Fighter(5.0),
    ]:
        with pytest.raises(TypeError, match="must be a"):
            ask()


def test_moves_give_their_uci_text():
    assert ENDING.mate() == kpk.Mate(Player.FIRST, 3, 2)
    assert [move.uci for move in ENDING.best_moves()] == ["c7c8r"]
    draw = replace(ENDING, to_move=Color.BLACK, strong_king="h1", bare_king="b7")
    assert draw.mate() is None
    assert "b7c7" in [move.uci for move in draw.best_moves()]


def test_a_refusal_leaves_the_state():
    game, lobby = brue_marble.Game([[RIGHT, LEFT]], 3), matchmaking.Lobby(2)
    game.add(1, Cell(0, 1), 7)
    lobby.arrive(2, 2)
    for ask in [lambda: game.add(4, Cell(0, 0), 1), lambda: lobby.arrive(1, 3)]:
        with pytest.raises(Error):
            ask()
    assert game.score(Cell(0, 0)) == 7
    assert lobby.arrive(1, 2) == matchmaking.Arrival(2, (1, 2))
    with pytest.raises(Error, match="capacity=2"):
        lobby.arrive(1, 1)


def test_threads_share_a_lobby():
    lobby = matchmaking.Lobby(matchmaking.MAX_PLAYERS)
    with ThreadPoolExecutor(4) as pool:
        groups = pool.map(lambda _: lobby.arrive(4, 4).group, range(2000))
    assert sorted(number for group in groups for number in group) == list(range(1, 2001))


def test_the_largest_inputs():
    last = backgammon_safety.MAX_POINT
    track = np.zeros(last + 1, np.int64)
    track[[0, last]] = 1
    assert backgammon_safety.safe_move(track, last) == backgammon_safety.Move(0, last)
    game = brue_marble.Game([[RIGHT] * 999 + [LEFT]] * 1000, brue_marble.MAX_TURNS)
    game.add(999, Cell(999, 999), 5)
    assert game.score(Cell(999, 0)) == 5
    giant = orange_juice.Fighter(orange_juice.MAX_HIT_POINTS)
    assert 0.5 < orange_juice.solve(giant, giant).first_wins < 0.6
