"""The size of a turn is its number of open categories."""


def open_card(shrink: int) -> str:
    return ("Y" * (12 // shrink)).rjust(12, "N") + "\n6 6 5\n"


WORST = {"every category open": open_card}
