"""Other dice, held to icepool's exact fractions."""

from fractions import Fraction
from itertools import product

import pytest
from joute import dice

icepool = pytest.importorskip("icepool", reason="icepool needs Python 3.11")
Die, d = icepool.Die, icepool.d


def hits(count, faces, succeeds):
    return count @ d(faces).map(lambda face: int(succeeds(face)))


ROLLS = {
    "d20": d(20),
    "d%": d(100),
    "4d6kh3": d(6).highest(4, 3),
    "4d6dh1": d(6).lowest(4, 3),
    "2d20kl1+5": d(20).lowest(2, 1) + 5,
    "6d10>=7": hits(6, 10, lambda face: face >= 7),
    "100d12<4-2": hits(100, 12, lambda face: face < 4) - 2,
    "6d10kh3>=7": d(10).pool(6).highest(3).keep_outcomes([7, 8, 9, 10]).size(),
    "6d10kl4>7": d(10).pool(6).lowest(4).keep_outcomes([8, 9, 10]).size(),
    "2d6+1d4+3": 2 @ d(6) + d(4) + 3,
    "2d20kh1-3d4kl2-1d8": d(20).highest(2, 1) - d(4).lowest(3, 2) - d(8),
    "20d12kh9": d(12).highest(20, 9),
    "100d4kl7": d(4).lowest(100, 7),
    "30d10+20d8": 30 @ d(10) + 20 @ d(8),
}


@pytest.mark.parametrize("code", ROLLS)
def test_a_distribution_is_icepools(code):
    peer = ROLLS[code]
    target = max(0, peer.median_high())
    odds = dice.odds(code, at_least=target, fraction=True)
    chances = {total: float(peer.probability(total)) for total in peer.outcomes()}
    own = {row.total: row.chance for row in odds.distribution}
    assert own == pytest.approx(chances, rel=1e-12, abs=0)
    assert Fraction(odds.fraction) == peer.probability(">=", target)
    assert Fraction(odds.mean_fraction) == peer.mean()
    assert odds.mean == pytest.approx(float(peer.mean()))


def test_opposed_rolls_are_icepools():
    for one, other in product(["d20", "4d6kh3", "6d10>=7", "2d20kh1-3d4kl2-1d8"], repeat=2):
        odds = dice.odds(one, against=other, fraction=True)
        assert Fraction(odds.wins_fraction) == (ROLLS[one] >= ROLLS[other]).probability(True)


def test_a_plain_pool_keeps_its_wild_die_against_other_dice():
    pool = 2 @ d(6) + Die(range(1, 7)).explode(depth=25)
    for odds, won in [
        (dice.odds("3D", against="d20"), pool >= d(20)),
        (dice.odds("d20", against="3D"), d(20) >= pool),
    ]:
        assert odds.wins == pytest.approx(float(won.probability(True)), rel=1e-12)


def test_a_roll_tells_which_dice_count():
    for seed in range(20):
        roll = dice.roll("4d6kh3-5d10>=7+2", seed=seed)
        best, counted = sorted(roll.dice[:4]), roll.dice[4:]
        assert roll.total == sum(best[1:]) - sum(face >= 7 for face in counted) + 2
        assert roll.dropped == (best[0],)
        assert [row["face"] for row in roll.records() if not row["kept"]] == [best[0]]
