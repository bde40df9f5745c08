"""The LP solver beside OpenSpiel's."""

import pyspiel
from open_spiel.python.algorithms.sequence_form_lp import solve_zero_sum_game

from support import reference
from toypoker.cards.toy_ranks import rank_value
from toypoker.notation import IP
from toypoker.solver import Game, River, Street, solve
from toypoker.solver.tree import NodeKind

from .report import report, report_memory, report_ratio
from .timing import Timing, by_turns, medians, timed
from .yardsticks import MATRIX_GAME


def as_efg(game):
    """The same game in Gambit's file format, with payoffs shifted to be zero-sum. Its weights must be whole numbers."""
    lines, infosets = ['EFG 2 R "game" { "OOP" "IP" }'], [{}, {}]

    def chance(weights):
        total = sum(weights.values())
        shares = " ".join(f'"{name}" {weight:.0f}/{total:.0f}' for name, weight in weights.items())
        lines.append(f'c "" {len(lines)} "" {{ {shares} }} 0')

    def rank(hand, cards):
        now = hand
        for street, card in zip((street for street in game.streets if street.cards), cards, strict=False):
            now = street.becomes.get(card, {}).get(hand, now)
        return rank_value(now)

    deals = {(oop, ip): game.oop[oop] * game.ip[ip] for oop in game.oop for ip in game.ip}
    chance({"".join(hands): weight for hands, weight in deals.items()})
    for hands in deals:
        for node in game.tree.walk():
            if node.kind is NodeKind.CARD:
                chance(game.streets[node.street].cards)
            elif node.children:
                known, name = infosets[node.player], f"{hands[node.player]}:{node.line}"
                number = known.setdefault(name, len(known) + 1)
                actions = " ".join(f'"{action}"' for action in node.children)
                lines.append(f'p "" {node.player + 1} {number} "{name}" {{ {actions} }} 0')
            else:
                to_ip = node.payoff(IP)[rank(hands[1], node.cards) > rank(hands[0], node.cards)] - 0.5
                lines.append(f't "" {len(lines)} "" {{ {-to_ip!r} {to_ip!r} }}')
    return "\n".join(lines)


def against_the_peer(name, game, rounds, times=None):
    """Reports the speed, against a target if it should be so many `times` faster. Returns the peer's value."""
    peer_game = pyspiel.load_efg_game(as_efg(game))
    ours, peer = medians(lambda: solve(game), lambda: solve_zero_sum_game(peer_game), rounds=rounds)
    target = (f"{times}× faster", peer >= times * ours) if times else ()
    report(name, f"{ours:.1f} ms, OpenSpiel {peer:.1f} ms: {peer / ours:.1f}×", *target)
    return solve_zero_sum_game(peer_game)[1] + 0.5


def river():
    cases = {case["name"]: case["game"] for case in reference("toy_games")["cases"]}
    spot = cases["full street, 20 sizes each, all-in raises only (OOP blocks)"]
    peer_value, solution = against_the_peer("Toy river, 20 sizes each", River(**spot), 41, 3), solve(River(**spot))
    error, peer_error = abs(solution.ev_ip - 7 / 268), abs(peer_value - 7 / 268)
    result = f"{error:.0e}, OpenSpiel {peer_error:.0e}; exploitability {solution.exploitability:.0e}"
    report("  error against 7/268", result, "1e-9", max(error, solution.exploitability) < 1e-9)
    report_memory(f"from toypoker.solver import River, solve; solve(River(**{spot}))")


def streets():
    small, sizes = reference("streets")["cases"][-1]["game"], [0.33, 0.75, "allin"]
    spot = small | {"streets": [street | {"oop_bets": sizes, "ip_bets": sizes} for street in small["streets"]]}
    against_the_peer("Turn and river, two draws, one or two sizes", Game(**small), 21)
    peer_value, solution = against_the_peer("The same with three sizes each", Game(**spot), 21, 3), solve(Game(**spot))
    gap = abs(solution.ev_ip - peer_value)
    result = f"{gap:.0e}; exploitability {solution.exploitability:.0e}"
    report("  distance from OpenSpiel's value", result, "1e-9", max(gap, solution.exploitability) < 1e-9)
    report_memory(f"from toypoker.solver import Game, solve; solve(Game(**{spot}))")


def large_games():
    """A solve takes so long that it is timed once."""
    for hands, limit in (40, 300), (100, 2000):
        ladder = dict.fromkeys(range(1, hands + 1), 1)
        game, solutions = Game(ladder, ladder, 100, [Street([0.5, 1], [0.5, 1])] * 3), []
        ms = timed(lambda game=game, found=solutions: found.append(solve(game, progress=False)))()
        timing = Timing(ms, MATRIX_GAME.name, *by_turns(MATRIX_GAME.timer, rounds=9))
        note = f"; exploitability {solutions[0].exploitability:.0e}"
        report_ratio(f"Three streets, {hands} hands, {len(game.tree.endings)} endings", timing, limit, note)


def run():
    river()
    streets()
    large_games()
