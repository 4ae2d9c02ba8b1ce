"""Generated from lastmove.h by `LASTMOVE_BLESS=1 cargo test -p lastmove-tests`."""

from enum import IntEnum


class Status(IntEnum):
    """The kind of cause for which a question was refused."""

    OK = 0
    NULL_POINTER = 1
    MISALIGNED = 2
    COUNT_OVERFLOW = 3
    OUTPUT_TOO_SMALL = 4
    LENGTH_MISMATCH = 10
    ZERO_LIMIT = 11
    ZERO_POSITION = 12
    PAST_LIMIT = 13
    UNFINISHED = 14
    WORKSPACE_TOO_SMALL = 15
    BAD_STATE = 16
    BAD_TABLE = 17
    OUT_OF_RANGE = 18
    ZERO_MOVE = 19
    EMPTY_SET = 20
    TOO_MANY_MOVES = 21
    MOVE_TOO_LARGE = 22
    BAD_DIGIT = 23
    CODE_TOO_LONG = 24
    VALUE_TOO_LARGE = 25
    MISERE_SUM = 26
    STRENGTH_TOO_HIGH = 27
    ILLEGAL_MOVE = 28
    BASE_TOO_SMALL = 29
    MULTIPLIER_TOO_SMALL = 30
    ZERO_STAMP = 31
    DUPLICATE = 32
    OFF_GRID = 33
    CAPACITY_REACHED = 34
    CHANCES_TOO_HIGH = 35
    SAME_SQUARE = 36
    KINGS_TOUCH = 37
    PAWN_ON_END_RANK = 38
    OPPONENT_IN_CHECK = 39
