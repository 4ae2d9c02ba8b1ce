from lastmove import crazy_time, divisor_duel, dominion, halli_galli, no_thanks, sakura_duel
from lastmove.crazy_time import Kind
from lastmove.dominion import Act, Point
from lastmove.halli_galli import Card, Fruit
from lastmove.sakura_duel import Attack, Side
from lastmove.terraforming import Corporation, Prices

hand = [30, 9, 8, 35, 3, 29]
fruits = [Fruit.LIME, Fruit.PLUM, Fruit.LIME, Fruit.LIME, Fruit.BANANA, Fruit.STRAWBERRY]
table = list(map(Card, fruits, [1, 4, 4, 5, 1, 5]))
for count in range(7):
    print("no_thanks", no_thanks.score(hand[:count]))
    print("halli_galli", int(halli_galli.bell(table[:count])))

game = crazy_time.Game()
kinds = [Kind.HOURGLASS, Kind.WATCH, Kind.HOURGLASS, Kind.CLOCK, Kind.CLOCK]
for card in map(crazy_time.Card, kinds, [6, 12, 11, 10, 4]):
    call = game.play(card)
    print("crazy_time", call.hour, int(call.slap))

deck: list[dominion.Card] = [Point(6), Point(3), Point(2), Act(0, 2)]
for count in range(1, 5):
    purchase = dominion.buy(deck[:count], [Point(1), Point(8), Act(1, 3)])
    print("dominion", purchase.card, purchase.score)

attacks = [Attack(1, 2), Attack(4, 9), Attack(life=1), Attack(aura=2)]
for aura in [3, 4, 9]:
    if defence := sakura_duel.survive(aura, 5, attacks):
        print("sakura_duel", defence.aura, defence.life)
        for side in defence.sides:
            print("sakura_duel", int(side is Side.LIFE))
    else:
        print("sakura_duel")

for score in divisor_duel.scores([10, 5, 7, 60, 1]):
    print("divisor_duel", score)

for rating in [1, 30, 100_000]:
    plan = Corporation(7, 2, Prices(upgrade=11, point=40)).reach(rating)
    print("terraforming", plan.turns, plan.upgrades)
