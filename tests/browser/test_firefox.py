"""A short run in a second browser, through what browsers do differently: workers, magnifying, and the address."""

from marionette_driver import By, Wait

from toypoker.figures import heads_up


def test_a_lessons_link_in_firefox(gecko, site):
    def part(selector):
        return gecko.find_element(By.CSS_SELECTOR, f"#heads-up-equilibrium {selector}")

    def text_of(selector):
        """Found and read in one step, since a redraw replaces the element."""
        script = "return document.querySelector(arguments[0])?.textContent ?? ''"
        return gecko.execute_script(script, [f"#heads-up-equilibrium {selector}"])

    def wait_for(condition):
        Wait(gecko, timeout=120).until(lambda _: condition())

    gecko.set_window_rect(width=1280, height=800)
    gecko.navigate(
        f"{site.url}book/push_fold/heads_up.html?heads-up-equilibrium.stack=5&view=full#heads-up-equilibrium"
    )
    wait_for(lambda: text_of(".toy-readout") == heads_up.equilibrium(stack=5).readout)

    assert part(".toy-readout").is_displayed()
    grid = part("svg").rect
    assert grid["width"] > 1.25 * 340
    for hand, column, row in (("AA", 0, 0), ("A9o", 0, 5), ("32s", 12, 11)):
        x, y = (grid[axis] + grid["width"] * (place + 0.5) / 13 for axis, place in (("x", column), ("y", row)))
        scrolled = gecko.execute_script("return scrollY")
        gecko.actions.sequence("pointer", "mouse", {"pointerType": "mouse"}).pointer_move(
            round(x), round(y - scrolled)
        ).perform()
        wait_for(lambda hand=hand: text_of(".toy-tip").startswith(f"{hand}:"))

    part("[name=stack-exact]").send_keys(".5")
    part("[data-link]").click()
    wait_for(lambda: "stack=5.5&" in gecko.get_url() and "view=full" in gecko.get_url())
    gecko.refresh()
    wait_for(lambda: text_of(".toy-readout") == heads_up.equilibrium(stack=5.5).readout)

    gecko.execute_script("location.hash = 'heads-up-equilibrium?heads-up-equilibrium.stack=7'")
    wait_for(lambda: text_of(".toy-readout") == heads_up.equilibrium(stack=7).readout)
    assert "toy-full" not in gecko.find_element(By.ID, "heads-up-equilibrium").get_attribute("class")
    gecko.execute_script("history.back()")
    wait_for(lambda: text_of(".toy-readout") == heads_up.equilibrium(stack=5.5).readout)
    assert ".html#heads-up-equilibrium?" in gecko.get_url()
