"""How each site writes a hand: a table of patterns, and its habits with the pot.

A rule is an event and the pattern of a whole line. `<name>` is a seated player, and the other slots are in `SLOTS`.
A line that fits no rule, such as chat, is left out. The events are:

    ante, small blind, big blind, straddle, post      forced bets; a `post` is one made out of turn
    fold, check, call, bet, all in                    `<amount>` is added, `<to>` is reached, and `<by>` is the rise
    street, board, dealt, hero, shows                 cards
    seen, absent                                      in the hand; not dealt in, whatever the summary says
    level, button, added, stranger                    the blinds, the button, the site's own money, an unseated move
    returned, won, paid, balance, total, summary      the result, after which nobody acts
    kept                                              a line that belongs to the hand and tells nothing new
"""

import re
from dataclasses import dataclass, replace
from functools import cached_property

SIGN = "[$€£¥₹]"
NUMBER = r"(?!0[.,]\d{3})\d{1,15}(?:[.,' ]\d{3}){0,4}(?:[.,]\d\d?)?(?!\d)"
AMOUNT = rf"{SIGN}?{NUMBER}(?: ?{SIGN})?(?: [A-Z]{{3}})?"
SLOTS = {
    **dict.fromkeys(["amount", "to", "by", "small", "big", "ante", "stack", "bounty"], AMOUNT),
    "cards": r"[\w♣♦♥♠\ufe0f ,\[\]]{2,40}?",
    "all_in": r"(?: and (?:is |go )?all[- ]in)?",
    "rest": r".*",
    "seat": r"\d{1,6}",
    "id": r"[\w-]{1,60}",
}
FIELDS = ("amount", "to", "by", "cards", "all_in", "rest")
"""The slots that a rule hands on."""

Rules = tuple[tuple[str, str], ...]


def filled(pattern: str, tag: str = "") -> str:
    pattern = pattern.replace("'", "['’]")  # a word processor curls them
    return re.sub(r"(?<!\?P)<(\w+)>", lambda slot: f"(?P<{slot[1]}{tag}>{SLOTS[slot[1]]})", pattern)


class RuleSet:
    """Several rules as one regular expression, so that a line is looked at once."""

    def __init__(self, rules: list[tuple[str, str]]) -> None:
        each = (f"(?:{filled(pattern, str(i))})(?P<end{i}>)" for i, (_, pattern) in enumerate(rules))
        self.pattern = re.compile("|".join([*each, "(?P<never>(?!))"]))
        groups = self.pattern.groupindex
        self.rules: dict[int | None, tuple[str, list[int]]] = {
            groups[f"end{i}"]: (event, [groups.get(f"{field}{i}", groups["never"]) for field in FIELDS])
            for i, (event, _) in enumerate(rules)
        }


Named = list[tuple[re.Pattern[str] | None, RuleSet]]


@dataclass(frozen=True, eq=False)
class Dialect:
    site: str
    start: str  # how a hand's first line begins, with its number
    game: str  # this and the next two are looked for above the seats
    tournament: str
    level: str
    seat: str
    rules: Rules
    wins_hold_uncalled: bool = False
    wins_may_hold_uncalled: bool = False  # in a tournament with antes, where there is no rake to blur the sum
    total_holds_uncalled: bool = False
    total_holds_rake: bool = True
    takes_rake: bool = True  # in cash games
    returns_loosely: bool = False  # only its uncalled bet and its pot together are right
    seats_are_numbered: bool = True  # if not, they are listed in their order round the table
    posts_all_in_unnamed: bool = False  # a post that takes a whole stack is only an "All-in"
    leaves_out_blinds: bool = False  # its older tournaments have no lines for them

    @cached_property
    def patterns(self) -> dict[str, re.Pattern[str]]:
        return {key: re.compile(filled(getattr(self, key))) for key in ("start", "game", "tournament", "level", "seat")}

    @cached_property
    def rule_sets(self) -> tuple[Named, RuleSet]:
        """The rules with a name, grouped by what comes before it, and those without."""
        groups: dict[str, list[tuple[str, str]]] = {}
        for event, pattern in self.rules:
            before, name, after = pattern.rpartition("<name>")
            groups.setdefault(before + name, []).append((event, after))
        nameless, starts = RuleSet(groups.pop("")), (key.removesuffix("<name>") for key in groups)
        patterns = [re.compile(start) if start else None for start in starts]
        return list(zip(patterns, map(RuleSet, groups.values()), strict=True)), nameless


def _after(before: str, *rules: tuple[str, str]) -> Rules:
    return tuple((event, before + pattern) for event, pattern in rules)


_STARRED: Rules = (
    ("street", r"\*\*\* (?:FIRST )?(?:FLOP|TURN|RIVER)(?: 1)? \*\*\*:? \[<cards>\]"),
    ("summary", r"\*\*\* SUMMARY \*\*\*|-+ Summary -+"),
    ("board", r"(?:FIRST )?Board(?::| 1)? \[<cards>\]"),
    ("returned", r"Uncalled bet \(<amount>\) returned to <rest>"),
    ("total", r"Total [Pp]ot ?\(?<amount>\)?<rest>"),
    ("hero", r"Dealt to <name> \[<cards>\]"),
    ("seen", r"Dealt to <name>"),
    ("kept", r"\*\*\* [A-Z\d /-]+ \*\*\*(?: \[<cards>\])?|Seat[ +]\d+:.*|Hand was run .*"),
)
_LISTED = r"Seat \d+: <name>(?: \((?:button|small blind|big blind|)\))* "
_IN_SUMMARY = _after(_LISTED, ("seen", "folded.*"), ("shows", r"(?:showed|mucked) \[<cards>\].*"))
_PLAIN: Rules = (
    ("fold", r"folds(?: \[<cards>\])?"),
    ("check", "checks"),
    ("call", "calls <amount><all_in>"),
    ("bet", "bets <amount><all_in>"),
    ("ante", "posts (?:the )?ante <amount><all_in>"),
    ("small blind", "posts (?:the )?small blind <amount><all_in>"),
    ("big blind", "posts (?:the )?big blind <amount><all_in>"),
    ("shows", r"shows \[<cards>\].*"),
)
_COLLECTED = ("won", r"<name> collected <amount> from (?:main |side )?pot(?:[ -]\d+)?")
_STARS: Rules = (
    *_after(
        "<name>: ",
        *_PLAIN,
        ("bet", "raises <by> to <to><all_in>"),
        ("straddle", "(?:posts )?straddle <to><all_in>"),
        ("post", "posts (?:small & big blinds|missed blind) <amount><all_in>"),
    ),
    _COLLECTED,
    ("won", _LISTED + r"showed \[<cards>\] and won \(<amount>\).*\(pot not awarded as player cashed out\)"),
    *_IN_SUMMARY,
    *_STARRED,
    ("added", "Cash Drop to Pot : total <amount>"),
    ("stranger", "[^:]+: folds"),
    ("kept", "<name> (?:(?:finished|wins) the tournament|has timed out).*"),
    ("kept", "<name>(?:, .+)? (?:wins|split) .+ for (?:eliminating|splitting the elimination of) .+"),
)
_STARS_LEVEL = r"\(<small>/<big>(?:\(<ante>\))?\)"

POKERSTARS = Dialect(
    "PokerStars",
    start=r"(?:PokerStars|Betfair) (?:Zoom |Home Game )?(?:Hand|Game) #<id>",
    game=r"(?<!6\+ )Hold'em No Limit(?!.* Cap )",
    tournament=r"Tournament #<id>",
    level=_STARS_LEVEL,
    seat=r"Seat <seat>: (?P<name>.+) \(<stack> in chips(?:, <bounty> bounty)?\)(?: is sitting out| out of hand.*)?",
    rules=_STARS,
)
POKER_CHASE = replace(  # its players' exports pass for PokerStars', but have no second clock after "JST"
    POKERSTARS,
    start=r"PokerStars Hand #<id>(?=:.{0,300} JST *\n)",
    wins_hold_uncalled=True,
    total_holds_uncalled=True,
    returns_loosely=True,
)
GGPOKER = replace(POKERSTARS, site="GGPoker", start="Poker Hand #<id>", game="Hold'em No Limit +[-(]")
WINAMAX = Dialect(
    "Winamax",
    start=r"Winamax Poker - .{1,200}? - HandId: #<id>",
    game=r" - Holdem no limit \(",
    tournament=r"(?s)Poker - Tournament (?:.*\(<id>\)#)?",
    level=r"no limit \((?:<ante>/)?<small>/<big>\)",
    seat=r"Seat <seat>: (?P<name>.+) \(<stack>(?:, <bounty> bounty)?\)",
    rules=(
        *_after(
            "<name> ",
            *_PLAIN,
            ("bet", "raises <by> to <to><all_in>"),
            ("post", "posts (?:small|big) blind <amount><all_in> out of position"),
        ),
        _COLLECTED,
        *_IN_SUMMARY,
        *_STARRED,
        ("stranger", ".+ folds"),
    ),
    wins_hold_uncalled=True,
    total_holds_uncalled=True,
    total_holds_rake=False,
)
WPN = Dialect(
    "WPN",
    start=r"(?:Game )?Hand #<id> - (?=.{0,200}\w ?\((?:No|Pot|Fixed) Limit\) - )",
    game=r" - Holdem ?\(No Limit\)",
    tournament=r"Tournament #<id>",
    level=r"Limit\) - (?:Level \d+ \()?<small>/<big>",
    seat=r"Seat <seat>: (?P<name>.+) \(<stack>\)(?: is sitting out)?",
    rules=(
        *_after(
            "<name> ",
            *_PLAIN,
            ("bet", "raises <amount> to <to><all_in>"),
            ("straddle", "(?:posts )?straddles? <to><all_in>"),
            ("post", "posts (?:dead )?<amount><all_in>"),
            ("absent", "waits for big blind|sits out"),
        ),
        ("won", _LISTED + r"(?:did not show|showed \[<cards>\]) and won <amount>(?: with .*)?"),
        *_IN_SUMMARY,
        *_STARRED,
        ("stranger", ".+ folds"),
    ),
    total_holds_rake=False,
)
OLD_WPN = Dialect(
    "WPN",
    start=r"Game started at: .{1,30}[\s>]{1,200}Game ID: <id>",
    game=r"(?m)\(Hold'em\)$",
    tournament=r", Table \d+ \(",
    level=r"Game ID: \d+ <small>/(?P<big>\d{1,15}(?:\.\d\d)?)",
    seat=r"Seat <seat>: (?P<name>.+) \(<stack>\)\.",
    rules=(
        *_after(
            r"\*?Player <name> ",
            ("fold", "folds"),
            ("check", "checks"),
            ("call", r"calls \(<amount>\)"),
            ("bet", r"(?:bets|raises) \(<amount>\)"),
            ("all in", r"allin \(<amount>\)"),
            ("ante", r"ante \(<amount>\)"),
            ("small blind", r"has small blind \(<amount>\)"),
            ("big blind", r"has big blind \(<amount>\)"),
            ("straddle", r"straddles? \(<amount>\)"),
            ("post", r"posts \(<amount>\)(?: as a dead bet)?"),
            ("seen", r"received a card\."),
            ("hero", r"received card: \[<cards>\]"),
            ("won", r"(?:shows: [^\[]*\[<cards>\]|does not show|mucks).*Collects: <amount>\. .*"),
        ),
        *_STARRED,
        ("total", r"Pot: <amount><rest>"),
        ("stranger", "Player .+ folds"),
    ),
    total_holds_rake=False,
)
IGNITION = Dialect(
    "Ignition",
    start=r"(?:Ignition|Bovada|Bodog(?:\.\w+| UK| Canada|88)?) Hand #<id>",
    game=r"HOLDEM(?:ZonePoker)? (?:No Limit|Tournament(?!.*(?<!No )Limit))",
    tournament=r"Tournament #<id>",
    level=_STARS_LEVEL,
    seat=r"Seat <seat>: (?P<name>.+?)(?P<hero> +\[ME\])? \(<stack> in chips\)",
    rules=(
        *_after(
            r"<name>(?: +\[ME\])? ?: ",
            ("fold", r"Folds?(?: ?\(.*\)| & shows.*)?"),
            ("check", r"Checks(?: ?\(.*\))?"),
            ("call", r"Calls? <amount>(?: ?\(.*\))?"),
            ("bet", "(?:Bets|Raises) <amount>(?: to <to>)?"),
            ("all in", r"All-in(?:\([a-z-]+\))? <amount>(?: to <to>)?"),
            ("ante", "Ante chip <amount>"),
            ("small blind", "(?:Ante/)?Small [Bb]lind <amount>"),
            ("big blind", "Big [Bb]lind(?:/Bring in)? <amount>"),
            ("post", "Posts (?:dead )?chip <amount>"),
            ("dealt", r"Card dealt to a spot \[<cards>\]"),
            ("button", "Set dealer.*"),
            ("returned", "Return uncalled portion of bet <amount>"),
            ("won", "Hand [Rr]esult(?:-Side [Pp]ot)? <amount>"),
        ),
        *_STARRED,
        ("stranger", ".+ : Folds"),
    ),
    seats_are_numbered=False,
    posts_all_in_unnamed=True,
)
_BRACKETED = r" +[\[(] ?<amount> ?[\])]\.?"
_DEALING: Rules = (
    *_after(
        "<name> ",
        ("fold", "folds"),
        ("check", "checks"),
        ("call", "calls" + _BRACKETED),
        ("bet", "(?:bets|raises)" + _BRACKETED),
        ("ante", "posts ante" + _BRACKETED),
        ("small blind", "posts small blind" + _BRACKETED),
        ("big blind", "posts big blind" + _BRACKETED),
        ("shows", r"(?:shows|mucks|doesn't show) \[<cards>\].*"),
    ),
    ("hero", r"Dealt to <name> \[<cards>\]"),
    ("street", r"\*\* Dealing (?i:flop|turn|river) \*\* :? *\[<cards>\]"),
    ("summary", r"\*\* Summary \*\*"),
    ("stranger", r"[^:]+ (?:folds|checks|(?:calls|bets|raises|is all-In|blind)" + _BRACKETED + ")"),
    ("kept", r"\*\* Dealing down cards \*\*"),
)
EIGHTS = Dialect(
    "888poker",
    start=r"\*{5} (?:888|Cassava|Pacific)[\w.-]{0,30} (?:Snap Poker )?Hand History for Game <id>",
    game="Blinds No Limit Holdem",
    tournament=r"Tournament #<id>",
    level="<small>/<big> Blinds",
    seat=r"Seat <seat>: (?P<name>.+) \( <stack> \)",
    rules=(
        *_DEALING,
        ("post", r"<name> posts dead blind \[<amount> ?\+ ?<by>\]"),
        ("straddle", r"<name> posts straddle \[<amount>\]"),
        ("won", r"<name> collected \[ <amount> \]"),
    ),
    wins_may_hold_uncalled=True,
)
PARTYPOKER = Dialect(
    "partypoker",
    start=r"\*{5} Hand History [Ff]or Game <id>",
    game=r"NL Texas Hold'em|Texas Holdem Game Table \(NL\)",
    tournament=r"(?:Trny: ?|Tournament #|(?s:Buy-in(?!.*Trny).*\((?=\d+\) Table)))<id>",
    level=r"(?m)(?:^|Blinds(?:-Antes)?\()<small>/<big>(?: -<ante>)?",
    seat=r"[Ss]eat <seat>: (?P<name>.+) \( ?<stack> ?\)",
    rules=(
        *_DEALING,
        *_after(
            "<name> ",
            ("bet", "raises <amount> to <to>"),
            ("all in", "is all-In" + _BRACKETED),
            ("post", r"posts big blind \+ dead" + _BRACKETED),
            ("won", "wins <amount>(?: chips)?(?: from the .*)?"),
            ("balance", r"balance <to>, (?:bet \S+, collected <amount>, |lost|didn't bet)[^\[]*(?:\[<cards>\].*)?"),
        ),
        ("level", r"Blinds(?:-Antes)?\(.*"),
        ("board", r"Board: \[<cards>\]"),
        ("total", r"Main Pot: <amount><rest>"),
    ),
    wins_hold_uncalled=True,
    total_holds_rake=False,
    leaves_out_blinds=True,
)
POKERNOW = Dialect(
    "PokerNow",
    start=r"-- starting hand #<id>",
    game=r"No Limit Texas Hold'em",
    tournament="(?!)",
    level="(?!)",
    seat=r'#<seat> "(?P<name>.+)" \(<stack>\)',
    rules=(
        *_after(
            '"<name>" ',
            ("fold", "folds"),
            ("check", "checks"),
            ("call", "calls <to><all_in>"),
            ("bet", "(?:bets|raises to) <to><all_in>"),
            ("ante", "posts an ante of <amount><all_in>"),
            ("small blind", "posts a small blind of <amount><all_in>"),
            ("big blind", "posts a big blind of <amount><all_in>"),
            ("straddle", "posts a straddle of <to><all_in>"),
            ("post", "posts a miss(?:ed|ing) (?:small|big) blind of <amount><all_in>"),
            ("shows", r"shows a <cards>\."),
            ("won", "collected <amount> from pot.*"),
        ),
        ("hero", "Your hand is <cards>"),
        ("street", r"(?i:flop|turn|river): +<cards>\]"),
        ("returned", 'Uncalled bet of <amount> returned to "<rest>"'),
        ("button", 'dealer: "<name>"'),
        ("stranger", '".+" folds'),
    ),
    takes_rake=False,
)
IPOKER = Dialect(  # the lines that `envelopes` makes of its XML, in which an action has a number
    "iPoker",
    start=r"Game <id>",
    game=r"Game \S+ Holdem NL",
    tournament=r"(?m)^Tournament <id>?$",
    level="Holdem NL <small>/<big>",
    seat=r"Seat <seat>: (?P<name>.+?)(?P<hero>\t)? \(<stack>\)",
    rules=(
        *_after(
            "<name>\t",
            ("fold", "0 .*"),
            ("small blind", "1 <amount>"),
            ("big blind", "2 <amount>"),
            ("call", "3 <amount>"),
            ("check", "4 .*"),
            ("bet", "[56] <amount>"),
            ("all in", "7 <amount>"),
            ("ante", "15 <amount>"),
            ("bet", "23 <to>"),
            ("dealt", "Pocket <cards>"),
            ("paid", "bet <amount>"),
            ("won", "win <amount>"),
        ),
        ("street", "\t(?:Flop|Turn|River) <cards>"),
        ("stranger", ".+\t(?:[0-7]|15|23) .*"),
    ),
)
OLD_IPOKER = replace(IPOKER, wins_hold_uncalled=True)
IN_LINES = (POKER_CHASE, POKERSTARS, GGPOKER, WINAMAX, WPN, OLD_WPN, IGNITION, EIGHTS, PARTYPOKER)
