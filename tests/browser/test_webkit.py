"""A short run in the engine of every browser on an iPhone: Python starts, and a change gets the native answer."""

import re
import time

from harness import CHANGE
from support import close
from toypoker.figures import front, your_river, your_tournament


def test_the_front_page_and_both_tools_in_webkit(webdriver, site):
    def run(script, *arguments):
        return webdriver("execute/sync", script=f"return ({script})(...arguments)", args=arguments)

    def open_page(address, figure):
        webdriver("url", url=site.url + address)
        while (state := run("(id) => document.getElementById(id).dataset.state", figure.id)) == "static":
            assert time.monotonic() < deadline, "Python did not start"
            time.sleep(0.1)
        assert state == "ready"

    def readout_after(figure, field, text):
        assert run(f"(change) => ({CHANGE})(change).then(({{ reply }}) => Boolean(reply))", [figure.id, field, text])
        assert run("(id) => document.querySelector(`#${id} .chart svg`).getBoundingClientRect().width", figure.id) > 0
        return run("(id) => document.querySelector(`#${id} .toy-readout`).textContent", figure.id)

    deadline = time.monotonic() + 600
    webdriver("timeouts", script=120_000)
    open_page("book/index.html", front.monsters)
    assert readout_after(front.monsters, "p-exact", "12.34") == front.monsters(p=0.1234).readout

    tool, stacks = your_tournament.tool, "Ann 5,200\nBen 3,100\n田中 900"
    open_page("book/lab/your_tournament.html", tool)
    assert readout_after(tool, "payouts", "70, 30") == tool(payouts="70, 30").readout
    assert readout_after(tool, "stacks", stacks) == tool(stacks=stacks, payouts="70, 30").readout

    tool, share = your_river.tool, re.compile(r"\(([\d.]+)% of the pot")
    open_page("book/lab/your_river.html", tool)
    solved = share.search(readout_after(tool, "do", "solve"))
    assert float(solved[1]) == close(float(share.search(tool(do="solve").readout)[1]), 0.15)
