"""The chapter's solves and ranges, cut down to the numbers that its figures show."""

from bisect import bisect_left
from dataclasses import replace
from functools import cache
from itertools import accumulate
from typing import Any

from ...cards.board import mean_weights, read_board
from ...charts.digest import digest
from ...notation import CALL, CHECK, FOLD, IP, OOP
from ...solver import River, Solution, solve
from ...solver.holdem.spots import LAST, SPOTS, TOLERANCE, ranges, river
from ...solver.results.action_values import known


@cache
def solution(spot: str, menu: str, raises: str) -> Solution:
    """The menu is "whole"; "large", with no bet by IP under half the pot; or one of the experiments."""
    game = river(spot, raises)
    changes: dict[str, dict[str, Any]] = {
        "whole": {},
        "large": {"ip_bets": [size for size in game.ip_bets if isinstance(size, str) or size >= 0.5]},
        "with-51": {"ip_bets": [*game.ip_bets, 0.51]},
        "no-raises": {"raises": []},
        "oop-36": {"oop_bets": [0.36]},
        "oop-checks": {"oop_bets": []},
    }
    locked = menu == "no-raises" or (spot == LAST and "ip_bets" in changes[menu])
    locks = {"": solution(spot, "whole", raises).strategy("")} if locked else None
    return solve(replace(game, **changes[menu]), locks=locks, tolerance=TOLERANCE, progress=False)


def summary(spot: str, menu: str, raises: str) -> dict[str, Any]:
    """The main decisions of a `solution`, in numbers that JSON can hold."""
    result = solution(spot, menu, raises)
    bets = _wagers(result, "x")
    lines = {
        "first": [""],
        "checked-to": ["x"],
        "facing-bet": _commonest(bets),
        "facing-smallest": list(bets)[:1],
        "facing-raise": [line for bet in _commonest(bets) for line in _commonest(_wagers(result, bet))],
        "facing-lead": _commonest(_wagers(result, "")),
    }
    return {
        "ev_ip": round(result.ev_ip, 5),
        "exploitability": result.exploitability,
        "decisions": {node: digest(result, line) for node, found in lines.items() for line in found},
        "borderline_bluff": round(borderline_bluff(result), 4),
        "folds": [
            (node.stakes[IP], round((result.strategy(node.line).overall() or {})[FOLD], 4))
            for node in result.game.tree.children[CHECK].children.values()
            if bets.get(node.line, 0) >= 0.05
        ],
    }


def range_summary(spot: str) -> dict[str, Any]:
    game, both = river(spot), ranges(spot)
    return {
        "stack": game.stack,
        "weights": [mean_weights(own, read_board(SPOTS[spot].board)) for own in both],
        "combinations": [round(sum(own.values())) for own in both],
        "equities": [equity_curve(game, player) for player in (OOP, IP)],
    }


def equity_curve(game: River, player: int) -> list[float]:
    """The equity of the hand at each percentile of a range, from 0 to 100, against the whole other range."""
    meetings = game.deal.meet(player, [1.0] * len(game.deal.hands[1 - player]))
    ladder = sorted((float(win / chance), chance) for chance, win in zip(*meetings, strict=True) if chance)
    passed = [*accumulate(chance for _, chance in ladder)]
    return [round(ladder[bisect_left(passed, passed[-1] * (i / 100))][0], 3) for i in range(101)]


def _wagers(result: Solution, line: str) -> dict[str, float]:
    """The lines that a bet or raise here leads to, smallest first, with their frequencies."""
    mix = result.strategy(line).overall() or {}
    return {f"{line} {a}".strip(): share for a, share in mix.items() if a not in (CHECK, CALL, FOLD) and share >= 0.01}


def _commonest(shares: dict[str, float]) -> list[str]:
    return [max(shares, key=shares.__getitem__)] if shares else []


def borderline_bluff(result: Solution) -> float:
    """The mean equity, after a check, of IP's losing hands that sometimes bluff and sometimes check."""
    decision, values = result.strategy("x"), result.action_values("x")
    mixers = [
        (decision.arrivals[hand] * mix[CHECK] * (1 - mix[CHECK]), evs[CHECK])
        for hand, mix in decision.items()
        if mix and (evs := known(values[hand])) and evs[CHECK] < 0.4
    ]
    return sum(weight * equity for weight, equity in mixers) / sum(weight for weight, _ in mixers)
