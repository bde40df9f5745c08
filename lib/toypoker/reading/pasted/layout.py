"""How a paste is laid out: what parts its numbers and columns, which line is its heading, and how its rows run."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from ...checks import refusal
from ...language import say
from ..amounts import AMOUNT, DIGITS, SIGNS
from ..asking import choose
from ..text import quoted
from .cells import Piece, Row, cells_of, counts_up, open_in, take_units, words_in, written
from .words import CAPTION, TERM, TICKET, TITLE, Role, names_a_figure, role_of

Lines = dict[int, str]
"""Those that are not blank, by their numbers."""
MOST_ABOVE = 40
"""Lines above a heading."""

_SPACED = re.compile(
    r"(?i)(?<![\w.])(?<!\d[,'-])(?<!player )(?<!villain )\d{1,3}(?: \d{3})+(?![\d']|[,.]\d{3}|(?:\.\d+)? ?(?:bb|%))"
)
_PAIR = re.compile(r"(?i)(?<![\w.,-])(?<!player )(?<!villain )(\d{1,9}) (?=[\d.,]{1,20}(?![\da-jln-z]))")


def laid_out(label: str, lines: Lines, typed: Sequence[str]) -> tuple[Row, list[Row]]:
    """The heading, if there is one, and the other rows."""
    untitled = (i for i, line in lines.items() if not (TITLE.search(line) or names_a_figure(line)))
    listed = [i for i in untitled if re.search(r"\d", lines[i])]
    lines = _with_digits_grouped(label, lines, [lines[i] for i in listed])
    mark = _delimiter(label, lines, [lines[i] for i in listed])
    table = _upright([_fields(text, line, mark) for line, text in lines.items()])
    heading = next((row for row in table[:MOST_ABOVE] if row[1:] and _is_a_heading(row)), [])
    table = [_as_wide_as(heading, row, label) if mark == "," else row for row in table if row is not heading]
    titles = heading if _lies_over(heading, table) else []
    rows = _gathered([*filter(None, (_read(row, lines[row[0].line], typed[row[0].line], titles) for row in table))])
    if not heading:
        line = max(rows[:MOST_ABOVE], key=lambda row: len(_terms(row)), default=[])
        heading = _terms(line)
        rows = [row for row in rows if not heading or row is not line]
    for row in rows if heading else ():
        if row[0].line > heading[0].line and not row[0].title:
            _title_by_count(row, heading)
    return heading, rows


# A space or a comma may group digits, or part numbers. Only the `listed` lines have a say.


def _is_one_amount(label: str, digits: str, about: str) -> bool:
    options = {
        "one": say("One amount: {sub}", sub=re.sub("[ ,]", "", digits)),
        "apart": say("Apart: {sub}", sub=re.sub("[ ,]", " | ", digits)),
    }
    return (
        choose(
            say("{label}: is {digits} one amount, or are its numbers apart?", label=label, digits=quoted(digits)),
            options,
            about,
        )
        == "one"
    )


def _with_digits_grouped(label: str, lines: Lines, listed: Sequence[str]) -> Lines:
    """Spaces that group digits become “'”. A number never starts with 0, and a rank counts up."""
    if len(listed) == 1 and re.fullmatch(r"[1-9]\d{0,2}(?:,[1-9]\d\d){2,}|([1-9]\d\d),[1-9]\d\d", only := listed[0]):
        may_be_a_list = only.count(",") > 1 or only[:3] >= only[4:]
        if may_be_a_list and not _is_one_amount(label, only, only):
            return {i: line.replace(only, only.replace(",", ", ")) for i, line in lines.items()}
    if not (runs := [run for line in listed for run in _SPACED.finditer(line)]):
        return lines
    pairs = [*filter(None, map(_PAIR.search, listed))]
    ranks = counts_up([int(pair[1]) for pair in pairs]) and all(pair.string[pair.end()] != "0" for pair in pairs)
    if any(re.search(r"[\t|;]", run.string[:200]) or (" 0" in run[0] and not ranks) for run in runs):
        apart = False
    elif _has_a_title_for_each(lines, runs):
        return lines
    elif len(listed) == 1 and not re.search(rf"[^\d .km%{SIGNS}]", re.sub(r"^[^:]*:|^\D+|(?<=\d)\D+$", "", listed[0])):
        in_twos = re.fullmatch(r"\d\d? \d{3}(?: \d\d? \d{3})+", listed[0])
        apart = not (in_twos and _is_one_amount(label, runs[0][0], listed[0]))
    elif not all(_SPACED.match(pair.string, pair.start()) for pair in pairs):
        apart = True
    else:
        looks_apart = ranks or all(re.fullmatch(r"\d \d{3}|\d{3}(?: \d{3}){2,}", run[0]) for run in runs)
        could_be = len(pairs) >= max(2, len(listed)) or any(re.search(r"\d{4}|\d,\d{3}", line) for line in listed)
        apart = looks_apart and could_be and not _is_one_amount(label, runs[0][0], runs[0].string)
    if apart and not ranks:
        return lines
    ranked = {pair.string: _PAIR.sub(r"\1  ", pair.string, count=1) for pair in pairs if apart}
    return {i: _SPACED.sub(lambda run: run[0].replace(" ", "'"), ranked.get(line, line)) for i, line in lines.items()}


def _has_a_title_for_each(lines: Lines, runs: Sequence[re.Match[str]]) -> bool:
    """Under “Player Chips Bounty”, “Ann 900 100” is two amounts."""
    heading = max((_terms(cells_of(line[:200], 0)) for line in [*lines.values()][:MOST_ABOVE]), key=len)
    titles = sum(role_of(title.text) in (Role.CHIPS, Role.BIG_BLINDS, Role.PRIZE, Role.OTHER) for title in heading)
    rows = (cells_of(run.string[:200], 0)[1:] for run in runs[:MOST_ABOVE])  # less a name or a rank
    return titles > 1 and {sum(not cell.is_glued for cell in open_in(row)) for row in rows} == {titles}


def _delimiter(label: str, lines: Lines, listed: Sequence[str]) -> str:
    """The mark that parts the columns, if any. Commas do under a heading, or if they cannot all be inside amounts."""
    for mark in "\t|;":
        if sum(mark in line.strip(mark) for line in lines.values()) >= max(2, len(listed) / 4):
            return mark
    parted = [line for line in listed if "," in AMOUNT.sub(" ", line) or re.fullmatch(r"\d+,[\d,.]+", line)]
    top = (_fields(line, 0, ",") for line in [*lines.values()][:MOST_ABOVE] if parted and "," in line)
    if any(_is_a_heading(row) and row[1:] and not TITLE.search(row[0].text) for row in top):
        return ","
    widths = [re.sub('"[^"]*"', "_", line).strip(",").count(",") for line in parted]
    width, count = Counter(widths).most_common(1)[0] if widths else (0, 0)
    rows = [line for line, commas in zip(parted, widths, strict=True) if commas == width]
    if not width or count <= max(1, len(parted) / 2):
        return ""
    if any(re.search(r'",|,"|[^\d\s],\d+,\d\d?(?!\d)', r) or re.search(r"\d\w?,\d", AMOUNT.sub(" ", r)) for r in rows):
        return ","
    if all(re.search(r"[^\W\d],|,[^\W\d]", row) and not re.search(r", |\d,\d{3}(?!\d)", row) for row in rows):
        return ","
    runs = [run for row in rows if (run := re.search(r"(?:^|(?<=[^\d\s],))(\d{1,3}),\d[\d,]*", row))]
    if len(runs) < len(parted) or any(",0" in run[0] for run in runs):
        return ""
    may_be_columns = runs[0].start() or counts_up([int(run[1]) for run in runs])
    return "," if may_be_columns and not _is_one_amount(label, runs[0][0], rows[0]) else ""


# Columns.


def _fields(text: str, line: int, mark: str) -> Row:
    """A line's columns, as yet unread. Between tabs a name keeps its quotes, unless the line seems quoted too."""
    if mark and (mark != "\t" or '"' in text[0] + text[-1]):
        texts = next(csv.reader([text[:100_000]], delimiter=mark, skipinitialspace=True))
    else:
        texts = text.split(mark or "\n")
    return [Piece(" ".join(text.split()), line, column=column) for column, text in enumerate(texts)]


def _is_an_amount(text: str) -> bool:
    """Or a place. A remark may follow, as in “830,000 (41 bb)” or “$900 each”."""
    first, second, *_ = *(cells_of(text[:200], 0) if re.match(r"\D{0,12}\d", text) else []), None, None
    if not first or not (first.money or first.places):
        return bool(TICKET.search(text) and re.search(rf"[{SIGNS}]\d", text))
    return not second or bool(first.unit or re.search(r"[(+/]", second.gap) or role_of(second.text))


def _is_a_heading(row: Row) -> bool:
    titles = [cell.text for cell in row if cell.text]
    is_wordy = any(len(title) > 40 or re.search(r"(?i)(?<!day )(?<!\w)[1-9](?!,?000\))", title) for title in titles)
    return not is_wordy and 0 < sum(bool(role_of(title)) for title in titles) >= len(titles) / 3


def _upright(table: list[Row]) -> list[Row]:
    """The players may run across two rows of a spreadsheet."""
    wide = [row for row in table if sum(bool(cell.text) for cell in row) > 1]
    if len(wide) != 2 or len(wide[0]) != len(wide[1]) or sum(bool(role_of(cell.text)) for cell in wide[0]) > 1:
        return table
    top, under = wide
    ranks = [int(cell.text) if re.fullmatch(r"\d{1,5}", cell.text) else None for cell in top[1:]]
    labelled = counts_up(ranks) or not any(AMOUNT.fullmatch(cell.text) for cell in top)
    if not labelled or not all(AMOUNT.fullmatch(cell.text) for cell in under[len(under) > 2 :] if cell.text):
        return table
    pairs = [
        [Piece(a.text, a.line, column=0), Piece(b.text, b.line, column=1)] for a, b in zip(top, under, strict=True)
    ]
    return [row for row in table if row not in wide] + [pair for pair in pairs if written(pair)]


def _as_wide_as(heading: Row, row: Row, label: str) -> Row:
    """A row with more commas than its heading has some inside its amounts."""
    if not heading or len(row) <= len(heading) or row[0].line < heading[0].line:
        return row
    text = ",".join(cell.text for cell in row)
    joined = re.sub(rf"(?<![\w.])(?:{DIGITS})(?!\d)", lambda n: re.sub(r",(?=\d{3})", "\0", n[0]), text).split(",")
    if len(joined) < len(heading):
        raise refusal(
            "{label}: {text} has more columns than its heading. Leave commas out of amounts.",
            label=label,
            text=quoted(text),
        )
    texts = joined if len(joined) == len(heading) else [text]
    return [Piece(text.replace("\0", ","), row[0].line, column=column) for column, text in enumerate(texts)]


def _lies_over(heading: Row, table: Sequence[Row]) -> bool:
    """From a web page, the rows may come with a column more or less than their heading."""
    if any(len(row) == len(heading) for row in table):
        return True
    starts = {Role.NAME: r"\W*[^\W\d]", Role.CHIPS: r"\W*\d", Role.PRIZE: r"\W*\d"}
    wanted = [(i, starts[role]) for i, title in enumerate(heading) if (role := role_of(title.text)) in starts]
    return all(any(re.match(start, row[i].text) for row in table if row[1:] and row[i:]) for i, start in wanted)


def _read(fields: Row, plain: str, typed: str, titles: Row) -> Row:
    """A column holds an amount, or words that stay as they were typed. A line that has no columns is free text."""
    line, filled = fields[0].line, [field for field in fields if field.text]
    titles = titles if titles and titles[0].line < line else []
    amounts = [field for field in filled if fields[1:] and _is_an_amount(field.text)]
    has_only_a_rank = amounts == filled[:1] and re.fullmatch(r"\d\d?\D{0,2}", written(amounts))
    if not (titles and (filled[1:] or has_only_a_rank)) and not (filled[1:] and amounts and not has_only_a_rank):
        text = plain if filled[1:] else written(filled)
        text = CAPTION.sub("", text).strip() or text
        listed = re.sub(r"(?<![\w.,])\d[\d.,]*\d", _as_a_list, text)
        return cells_of(text if re.search("[a-jln-z]", text) else listed, line)
    row, as_typed = [], typed.strip(" ").split("\t")
    for i, field in enumerate(fields):
        title = titles[i].text if titles[i:] else ""
        if field in amounts and (role_of(title) is not Role.NAME or not i):
            cells = cells_of(field.text, field.line)
        else:
            is_verbatim = titles and len(as_typed) == len(fields) and '"' not in plain[0] + plain[-1]
            cells = [Piece(as_typed[i].strip() if is_verbatim else field.text, field.line)]
        for cell in cells:
            cell.column, cell.gap = i, " " if cell is cells[0] else cell.gap
            _give_title(cell, title, alone=not cells[1:])
        row += cells
    return row


def _as_a_list(run: re.Match[str]) -> str:
    """“50,30,20” cannot be one amount, so it is three."""
    return run[0] if re.fullmatch(DIGITS, run[0]) or re.search(r",0\d", run[0]) else run[0].replace(",", ", ")


def _give_title(cell: Piece, title: str, alone: bool = True) -> None:
    cell.title, cell.role = title, cell.role or role_of(title)
    if cell.money and title:
        take_units(cell, title, alone)


# No columns.


def _terms(row: Row) -> Row:
    """The titles on a line, if it is a heading."""
    terms = [Piece(term, cell.line) for cell in row[:20] for term in TERM.findall(cell.text[:200])]
    roles = [role_of(term.text) for term in terms]
    is_one = all(cell.is_words for cell in row) and sum(map(bool, roles)) > len(terms) / 2
    return terms if is_one and (Role.NAME in roles or not TITLE.search(written(row))) else []


def _title_by_count(row: Row, heading: Row) -> None:
    """Its numbers take the titles if there is one for each. “Stack BB” may be one title."""
    titles = [cell.text for cell in heading if role_of(cell.text) not in (None, Role.NAME, Role.COUNTRY)]
    numbers = [cell for cell in row if (cell.money and not cell.is_glued) or cell.places]
    unranked = [title for title in titles if role_of(title) is not Role.RANK]
    together = [" ".join(unranked)] if [*map(role_of, unranked)] == [Role.CHIPS, Role.BIG_BLINDS] else []
    later = numbers[1:] if row[2:] and row[0] in numbers else numbers
    ways = (titles, numbers), (unranked, later), (together, later)
    for title, cell in next((zip(*way, strict=True) for way in ways if len(way[0]) == len(way[1])), ()):
        _give_title(cell, title)


def _gathered(rows: list[Row]) -> list[Row]:
    """From a web page, each cell may come on a line of its own: a Rank, some Words, and Numbers."""
    kinds, rank = list[str](), 1
    for row in rows:
        amounts = [cell for cell in open_in(row) if not cell.is_glued]
        ranked = row[0].whole == rank and kinds[-1:] != ["R"] and not amounts[1:]
        if not row[1:] and (ranked or row[0].places or row[0].role is Role.SEAT):
            kinds.append("R")
        elif words_in(row):
            is_a_name = ranked or all(0 < (cell.whole or 0) < 100 for cell in amounts)
            kinds.append("W" if is_a_name and not names_a_figure(written(row)) else "-")
        else:
            kinds.append("N" if open_in(row) and row[0].column is None else "-")
        rank += ranked
    text = "".join(kinds)
    if text.count("W") < 2 and not any(row[0].places or row[0].unit for row in rows):
        return rows
    unranked, words = text.replace("R", "N"), min(map(len, re.findall("(?<!W)W+(?=[RN])", text)), default=1)
    for lines, record in (text, "RW{0,4}N+"), (unranked, f"W{{{min(words, 4)}}}N+"), (unranked, "NW"):
        spans = [found.span() for found in re.finditer(record, lines)]
        if spans[1:] and sum(lines.count("N", *span) for span in spans) == lines.count("N"):
            top = start = spans[0][0]
            while top and not rows[top - 1][1:] and _terms(rows[top - 1]):
                top -= 1  # so may each title of the heading
            cuts = {*range(len(rows) + 1)} - {i for a, b in [(top, start), *spans] for i in range(a + 1, b)}
            return [[cell for row in rows[a:b] for cell in row] for a, b in pairwise(sorted(cuts))]
    return rows
