def guess(heads: list[int]) -> int:
    value = 0
    for square in heads:
        value ^= square
    return value

def flip(heads: list[int], key: int) -> int:
    return guess(heads) ^ key
