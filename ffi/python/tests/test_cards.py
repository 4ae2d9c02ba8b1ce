import re

import numpy as np
import pytest

from lastmove import Error, Status, crazy_time, divisor_duel, dominion, halli_galli, no_thanks
from lastmove.crazy_time import Call, Kind
from lastmove.dominion import Act, Point, Purchase
from lastmove.halli_galli import Card, Fruit
from lastmove.sakura_duel import Attack, Defense, Side, survive
from lastmove.terraforming import Corporation, Prices

LIME = Card(Fruit.LIME, 5)

OUT_OF_RANGE = {
    "cards[1] must be from 3 to 35, not 36": lambda: no_thanks.score([3, 36]),
    "cards[1].pieces must be from 1 to 5, not 6": lambda: halli_galli.bell(
        [LIME, Card(Fruit.PLUM, 6)]
    ),
    "len(cards) must be at most 100000, not 100001": lambda: halli_galli.bell([LIME] * 100_001),
    "deck[0].points must be from 0 to 10000, not 10001": lambda: dominion.buy(
        [Point(10_001)], [Point(1)]
    ),
    "shop[0].draws must be from 0 to 1000000, not -1": lambda: dominion.buy(
        [Point(1)], [Act(0, -1)]
    ),
    "life must be from 1 to 5000, not 0": lambda: survive(1, 0, [Attack(1, 1)]),
    "attacks[0].aura must be from 0 to 1000000000, not -1": lambda: survive(1, 1, [Attack(-1, 1)]),
    "attacks[1] must have an aura or a life side": lambda: survive(1, 1, [Attack(0), Attack()]),
    "len(attacks) must be at most 5000, not 5001": lambda: survive(1, 1, [Attack(0)] * 5001),
    "len(numbers) must be from 2 to 100000, not 0": lambda: divisor_duel.scores([]),
    "prices.point must be from 1 to 100000, not 0": lambda: Corporation(1, 1, Prices(1, 0)),
    "rating must be from 1 to 100000, not 0": lambda: Corporation(1, 1, Prices(1, 1)).reach(0),
}
DUPLICATE = {
    "cards[0] and cards[2] are both 7": lambda: no_thanks.score([7, 8, 7]),
    "numbers[1] and numbers[2] are both 4": lambda: divisor_duel.scores([1, 4, 4]),
}
EMPTY_SET = {
    "deck=[]": lambda: dominion.buy([], [Point(1)]),
    "shop=[]": lambda: dominion.buy([Point(1)], []),
    "attacks=[]": lambda: survive(1, 1, []),
}
WRONG_TYPE = {
    "cards[0] must be an integer": lambda: no_thanks.score([4.0]),
    "cards[0] must be a Card": lambda: halli_galli.bell([(Fruit.LIME, 1)]),
    "fruit must be a Fruit": lambda: halli_galli.bell([Card(Kind.CLOCK, 1)]),
    "kind must be a Kind": lambda: crazy_time.Game().play(crazy_time.Card("clock", 1)),
    "deck[0] must be a Point or an Act": lambda: dominion.buy([3], [Point(1)]),
    "attacks[0] must be an Attack": lambda: survive(1, 1, [(1, 1)]),
    "prices must be a Prices": lambda: Corporation(1, 1, (1, 1)),
}


@pytest.mark.parametrize(
    ("status", "cases"),
    [
        (Status.OUT_OF_RANGE, OUT_OF_RANGE),
        (Status.DUPLICATE, DUPLICATE),
        (Status.EMPTY_SET, EMPTY_SET),
    ],
)
def test_a_refusal_names_the_value_at_fault(status, cases):
    for message, ask in cases.items():
        with pytest.raises(Error, match=re.escape(message)) as refused:
            ask()
        assert refused.value.status is status


@pytest.mark.parametrize("message", WRONG_TYPE)
def test_other_types_are_refused(message):
    with pytest.raises(TypeError, match=re.escape(message)):
        WRONG_TYPE[message]()


def test_games_are_apart_and_outlast_a_refusal():
    game, other = crazy_time.Game(), crazy_time.Game()
    game.play(crazy_time.Card(Kind.HOURGLASS, 6))
    with pytest.raises(Error, match="card.hour must be from 1 to 12, not 13"):
        game.play(crazy_time.Card(Kind.HOURGLASS, 13))
    assert game.play(crazy_time.Card(Kind.WATCH, 12)) == Call(12, True)
    assert other.play(crazy_time.Card(Kind.WATCH, 12)) == Call(1, False)


def test_a_damage_of_zero_is_a_side():
    assert survive(0, 1, [Attack(life=0), Attack(0, 1)]) == Defense(0, 1, (Side.LIFE, Side.AURA))
    assert survive(0, 1, [Attack(life=1)]) is None


def test_the_largest_inputs_come_from_any_iterable():
    assert no_thanks.score(range(no_thanks.MIN_CARD, no_thanks.MAX_CARD + 1)) == 3
    assert halli_galli.bell(LIME for _ in range(halli_galli.MAX_CARDS)) is False
    deck = (Point(dominion.MAX_POINTS) for _ in range(dominion.MAX_CARDS))
    assert dominion.buy(deck, [Point(1), Act(0, dominion.MAX_DRAWS)]) == Purchase(1, 2 * 10**9)
    assert survive(1, 5000, iter([Attack(1, 1)] * 5000)).life == 1
    scores = divisor_duel.scores(np.arange(10, divisor_duel.MAX_NUMBER + 1, 10))
    assert (scores[0], scores[-1], sum(scores)) == (99_999, -35, 0)
