"""The website's Python answers as native Python does. Node runs the built site's own worker, archives and solvers."""

import json
import math
import re
import subprocess
from pathlib import Path

import pytest

from hands.tables import told
from harness import assets, early_replies
from support import close, ends, reference, typed_in_the_builder, typed_in_the_tool
from toypoker.drills.skills import SKILLS
from toypoker.figures import all_figures, find
from toypoker.site.replies import finished_reply

pytestmark = pytest.mark.xdist_group("node")

RIVER, TOURNAMENT = "your_river.tool", "your_tournament.tool"
CHAPTERS = {}
for explorable in all_figures():
    if explorable.controls and not explorable.kernel_only:
        CHAPTERS.setdefault(explorable.name.partition(".")[0], []).append(explorable)


@pytest.fixture(scope="module")
def in_pyodide():
    """From pairs of a figure and its texts to the replies of a new Python, and the names of the files that it took."""
    command = ["node", Path(__file__).with_name("worker_under_node.js"), assets()]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as node:

        def ask(questions):
            requests = [{"figure": f.name, "texts": texts, "needsLp": f.needs_lp} for f, texts in questions]
            print(json.dumps(requests), file=node.stdin, flush=True)
            answer = json.loads(node.stdout.readline())
            assert [reply["error"] for reply in answer["replies"] if "error" in reply] == []
            return answer["replies"], set(answer["fetched"])

        yield ask
        node.kill()


def natively(figure, texts):
    return json.loads(finished_reply(figure.name, texts))


def differences(found, native, place=""):
    if found == native:
        return
    if isinstance(native, dict) and isinstance(found, dict) and found.keys() == native.keys():
        for key in native:
            yield from differences(found[key], native[key], f"{place}/{key}")
    elif isinstance(native, list) and isinstance(found, list) and len(found) == len(native):
        for index, pair in enumerate(zip(found, native, strict=True)):
            yield from differences(*pair, f"{place}/{index}")
    elif {type(found), type(native)} - {int, float} or not math.isclose(found, native, rel_tol=1e-14, abs_tol=1e-9):
        yield place, found, native


def comparable(reply):
    """Two LP solvers may find different equilibria, which share only a chart's invariants."""
    if "journal" in reply:  # each stamps an answer by its own clock
        return reply | {"journal": re.sub(r"\d{4}-[^,]+", "", reply["journal"]["adds"])}
    return {key: reply[key] for key in ("texts", "hidden", "invariants")} if reply.get("invariants") else reply


def assert_same(found, native, asked):
    assert next(differences(comparable(found), comparable(native)), None) is None, asked


def at_both_ends(figure):
    """A tool's `do` and `show` start slow work, which has tests of its own below."""
    for control in figure.controls:
        if not (figure.form and control.name in ("do", "show")):
            for end in ends(control)[0], ends(control)[-1]:
                yield figure.texts() | {control.name: control.write(end)}


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_both_ends_of_every_control_and_every_early_reply(in_pyodide, chapter):
    """Each chapter has a new Python, or another's archive could supply a module that its own lacks."""
    questions, expected = [], []
    for figure in sorted(CHAPTERS[chapter], key=lambda figure: figure.needs_lp):  # so that none borrows HiGHS
        cases = [(texts, json.loads(file.read_bytes())) for texts, file in early_replies(figure)]
        for texts in at_both_ends(figure):
            if all(texts != known for known, _ in cases):
                cases.append((texts, natively(figure, texts)))
        questions += [(figure, texts) for texts, _ in cases]
        expected += [reply for _, reply in cases]
    replies, fetched = in_pyodide(questions)
    for (figure, texts), found, native in zip(questions, replies, expected, strict=True):
        assert_same(found, native, (figure.name, texts))
    assert ("numpy.zip" in fetched) == (chapter in ("your_river", "your_tournament"))


def test_homework_is_dealt_and_marked_alike(in_pyodide):
    """A student's code may come from either Python."""
    sheets, marks, trainer = map(find, ("classroom.worksheets", "classroom.marks", "train.trainer"))
    codes = " ".join(case["code"] for case in reference("class_codes_v1")["homework"][:1])
    cases = [(sheets, sheets.texts({"skills": " ".join(SKILLS), "length": 40})), (marks, marks.texts({"codes": codes}))]
    cases += [(trainer, trainer.texts(find("your_hands.tool")().link.texts))]
    for (figure, texts), found in zip(cases, in_pyodide(cases)[0], strict=True):
        assert_same(found, natively(figure, texts), figure.name)


def test_every_reference_game(in_pyodide):
    builder, cases = find("builder.game"), reference("toy_games")["cases"] + reference("streets")["cases"]
    typed = [builder.texts() | {"cards_2": ""} | typed_in_the_builder(case["game"]) for case in cases]
    replies, _ = in_pyodide([(builder, texts) for texts in typed])
    assert [reply["invariants"] for reply in replies] == [close([case["ev_ip"], 0], 1e-7) for case in cases]


def test_every_reference_river(in_pyodide):
    tool, cases = find(RIVER), reference("real_rivers")["cases"]
    replies, _ = in_pyodide([(tool, tool.texts() | typed_in_the_tool(c["game"]) | {"do": "solve"}) for c in cases])
    values = [int(re.search(r"([\d,]+) to IP", reply["notes"])[1].replace(",", "")) / 10_000 for reply in replies]
    assert values == close([case["ev_ip"] for case in cases], 1e-3)


def test_a_review_of_hands(in_pyodide):
    """A call, a plain fold in a large field, and a hand with bounties."""
    tool, stacks = find("your_hands.tool"), [4, 14, 7, 9]
    hands = [told(stacks, 3, "Kh9d", "f allin f c"), *(told(stacks, 0, "7h2c", "f", n) for n in range(2, 14))]
    counted = {"prizes": "50-30-20", "field": "counted", "left": "400 to 5", "chips": "400 x 100"}
    knockout = {"history": told(stacks, 1, "Kh9d", "allin f", bounties=[5] * 4), "pool": "$90", "field": "none"}
    cases = tool.texts(counted | {"history": "\n\n".join(hands)}), tool.texts(counted | knockout)
    replies, _ = in_pyodide([(tool, texts) for texts in cases])
    for texts, found in zip(cases, replies, strict=True):
        assert found["notes"] == natively(tool, texts)["notes"] and "Open this decision" in found["notes"]


def test_a_long_list_of_stacks_and_a_satellite_that_is_corrected_by_dealing(in_pyodide):
    """The satellite has seven seats, since a showdown's number then needs more bits than Pyodide's integer has."""
    tool = find(TOURNAMENT)
    others = "\n".join(str(5000 + 7919 * seat % 90_001) for seat in range(400))
    listed = tool.texts(tool.presets["Money bubble"] | {"field": "list", "others": others})
    satellite = {"stacks": "40bb 40bb 40bb 40bb 50bb 2bb 1bb", "payouts": "6 x 100", "blinds": "", "ante": ""}
    cases = listed, tool.texts(satellite | {"show": "push-fold", "line": "f f f f allin"})
    replies, _ = in_pyodide([(tool, texts) for texts in cases])
    for texts, found in zip(cases, replies, strict=True):
        assert found["panels"]
        assert_same(found, natively(tool, texts), texts)
