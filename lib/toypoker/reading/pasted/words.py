"""The words by which a list explains itself: its headings, its titles and its totals."""

import re
from enum import Enum
from functools import lru_cache


class Role(Enum):
    """What a heading, or a word beside a number, says that it is. The first that fits is taken."""

    OTHER = (
        r"bount\w+|kos?|knockouts?|re-?(?:buy|entr)\w+|re-?buy|add-?ons?|buy-?ins?|change|diff\w*|progress|avg|average|"
        r"id|hands|level|entries|バウンティ|リバイ|増減"
    )
    CHIPS = r"(?:chip ?)?counts?|chips?|stacks?|jetons|tapis|fichas|チップ数?|スタック|持ち点|点数"
    BIG_BLINDS = r"bbs?|big blinds|blinds"
    TICKET = r"tickets?|packages?|チケット"
    PRIZE = r"prizes?|pay-?outs?|amount|winnings?|cash|each|per player|rewards?|gains?|preis|premios?|賞金額?|プライズ"
    SEAT = r"seats?|platz nr|シート|座?席(?:番号)?"
    TABLE = r"tables?|テーブル|卓"
    RANK = r"#|no\.?|rank|pos|position|places?|finish|platz|順位|ポジション"
    NAME = r"names?|(?:nick|user|screen)(?:name)?|players?|nom|joueur|spieler|jugador|名前|氏名|プレイヤー名?"
    COUNT = "×"
    COUNTRY = r"country|nationality|国"


_ROLES = {role: re.compile(rf"(?<![^\W_])(?:{role.value})(?![^\W_])", re.IGNORECASE) for role in Role}
TERM = re.compile(
    r"(?i)(?:(?:start\w*|current|total) )?(?:chip counts?|big blinds|player name|[^\s(]+)"
    r"(?: ?\([^()]{1,12}\)| in bbs?)?"
)
"""One title in a heading that only spaces part."""

_FIGURES = (
    r"(?:sub|grand )?totals?|sum|summe|gesamt|somme|totale|average|avg|median|largest|smallest|blinds?|level|antes?|"
    r"day|page|prize ?pool|entries|entrants|buy-?in|re-?buys|add-?ons|bounty|gtd|guaranteed?|(?:last )?updated|"
    r"players|remaining|registered|places paid|min(?:imum)? cash|pay jump|you (?:won|played)|"
    r"in play|start(?:ing)? (?:stack|chips)|showing|next break|durchschnitt|moyenne|"
    r"合計|総計|総額|平均|アベレージ|残り|参加[者費]?|エントリー|ページ|保証|レベル|ブラインド|アンティ|バイイン|更新"
)
_FILLERS = (
    r"chips?|counts?|stacks?|prizes?|pool|payouts?|paid|left|of|at|in|to|the|bb|number|next|[ap]m|"
    r"スタック|チップ|賞金|[人名数]"
)
_FIGURE, _FILLER = (re.compile(rf"(?<![a-z])(?:{words})(?![a-z])", re.IGNORECASE) for words in (_FIGURES, _FILLERS))
TITLE = re.compile(
    r"(?i)\b(?:event|annual|tournament|tourney|championship|series|festival|satellite|freeroll|(?<= )poker|poker night|"
    r"hold.?em|nlhe?|gtd|guaranteed?|final table|chip ?counts|standings|leaderboard|results|history|payouts|structure|"
    r"^(?:week|season|round|session|flight|level|hand)(?! [a-z]{2})|blinds|the button|button(?=:)|"
    r"day \d\w?|updated|prize ?pool|buy-?in|wsop|wpt|ept|https?|www)\b"
    r"|大会|トーナメント|イベント|第\d+回|総額|単位|©"
)
DATE = re.compile(
    r"(?i)(?<![\w.,/-])(?:20[0-3]\d[-/.年][01]?\d[-/.月][0-3]?\d|[0-3]?\d[-/.][0-3]?\d[-/.]20[0-3]\d|"
    r"(?:\d\d? )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6} (?:\d\d?,? )20[0-3]\d|"
    r"\d\d? (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6} 20[0-3]\d|"
    r"\d\d?:\d\d(?::\d\d| ?[ap]m|\]))(?![\d/])"
)
TICKET = re.compile(r"(?i)\b(?:tickets?|seats?|packages?|entry|pass|token)\b|チケット|出場権")
GONE = re.compile(r"(?i)(?:\b(?:out|bust(?:ed)?|eliminated|finished|empty|open)|敗退|空席)\W*$")
_LIST = r"(?:stacks|chips|(?:chip )?counts|prizes|payouts|チップ|スタック|賞金)"
_MEASURE = r"(?: ?\((?:\D{1,16}|(?:'|x ?1,?)?000s?)\)| in \w+(?: blinds)?)"
_SEVERAL = r".{0,80}?\d(?!,\d{3}|\.\d)[^\d\n]+\d"
CAPTION = re.compile(rf"(?im)(?:^|(?<=[,.;] )){_LIST}{_MEASURE}?(?::| are)(?={_SEVERAL})")
"""Before several amounts on the same line."""
MEASURED = re.compile(rf"{CAPTION.pattern}|{_LIST}{_MEASURE}(?!.{{0,80}}\d)|単位: ?\w+")
"""That, or one above the list. Not “Average chips (BB): 25”."""


@lru_cache(256)
def role_of(title: str) -> Role | None:
    return next((role for role, words in _ROLES.items() if words.search(title)), None)


def names_a_figure(words: str) -> bool:
    """Such as a total, an average or a page number.

    >>> [names_a_figure(words) for words in ("Page of", "Average stack:", "賞金総額", "Average Joe", "Chips")]
    [True, True, True, False, False]
    """
    return bool(_FIGURE.search(words)) and not re.search(r"[^\W\d]", _FILLER.sub(" ", _FIGURE.sub(" ", words)))
