"""The largest hand of No Thanks!"""


def deck(shrink: int) -> str:
    count = 33 // shrink
    return f"{count}\n" + " ".join(str(35 - i) for i in range(count)) + "\n"


WORST = {"the whole deck, descending": deck}
