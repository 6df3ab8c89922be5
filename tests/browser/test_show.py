"""The big screen's show, from the lobby to the awards."""

import pytest
from playwright.async_api import expect

from tests.browser.axe import audit
from tests.browser.visitor import eventually

# A TV that allows no sound before a key is pressed, and notes what was played and what passed over the screen.
WATCHFUL_TV = """
window.seen = { notes: 0, titles: [], leaders: [], climbers: [] };
let pressed = false;
addEventListener("keydown", () => (pressed = true), true);
window.AudioContext = class extends AudioContext {
  get state() { return this.allowed ? super.state : "suspended"; }
  async resume() {
    this.allowed = pressed;
    await super.resume();
    this.dispatchEvent(new Event("statechange"));
  }
};
window.OscillatorNode = class extends OscillatorNode {
  start(at) { seen.notes++; super.start(at); }
};
const animate = Element.prototype.animate;
Element.prototype.animate = function (frames, options) {
  if (frames[0].zIndex) seen.climbers.push(+this.dataset.seat);
  return animate.call(this, frames, options);
};
new MutationObserver((changes) => {
  for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
    if (node.dataset?.opening) seen.titles.push(node.querySelector("strong").textContent);
    if (node.textContent?.endsWith("takes the lead!")) seen.leaders.push(node.textContent);
  }
  seen.hurry ||= !!document.querySelector("[data-last-seconds] ~ [data-music=hurry]");
}).observe(document, { childList: true, subtree: true, attributeFilter: ["data-music"] });
"""


@pytest.mark.long
async def test_a_class_gets_a_title_a_race_a_countdown_awards_and_music(visit, party, serve, monkeypatch):
    # Checking thirty seats' views against the schema would be the slow part.
    monkeypatch.setattr("tests.support.clients.checked", lambda message: message)
    server = serve(PARLOUR_MAX_PLAYERS=30)
    seats = await party.room([server], players=2)
    host = seats[0]
    for number in range(28):
        seats.append(await party.seat(server, f"/{host.code}/seats", name=f"Pupil {number}", role="player"))
    tv = await visit("TV", server=server, viewport={"width": 1280, "height": 720})
    await tv.page.add_init_script(WATCHFUL_TV)
    await tv.page.goto(f"./tv/{host.code}")
    music = tv.page.locator("[data-music]")

    async def has_seen(what, wanted):
        await eventually(lambda: tv.page.evaluate(f"seen.{what}"), wanted)

    await expect(music).to_have_text("Press any key for sound")
    await has_seen("notes", 0)
    await tv.page.keyboard.press("x")
    await expect(music).to_have_attribute("data-music", "lobby")
    await has_seen("notes > 0", True)

    await host.do("start", game="sketch", settings={"words_from": "drawer", "scoring": "flat", "seconds": 300})
    choosing = await host.phase("choosing")
    drawer = next(seat for seat in seats if seat.id == choosing.drawer)
    await drawer.do("move", move="choose", step=choosing.step, word="lighthouse")
    await has_seen("titles", ["Sketch"])
    await expect(music).to_have_attribute("data-music", "play")
    await tv.press("Turn music off")
    await tv.page.reload()
    await expect(tv.button("Turn music on")).to_be_visible()

    await tv.reaches("drawing")
    await tv.page.emulate_media(reduced_motion="no-preference")
    *_, last, second, first = (seat for seat in seats if seat is not drawer)
    for guesser in (first, second):
        await guesser.do("say", text="lighthouse")
        await has_seen(f"climbers.includes({guesser.id})", True)
    name = next(seat.name for seat in host.view.room.seats if seat.id == drawer.id)
    await has_seen("leaders", [f"{name} takes the lead!"])
    await tv.page.emulate_media(reduced_motion="reduce")
    await tv.page.mouse.move(0, 0)
    board = tv.page.get_by_role("region", name="Players")
    await expect(board.locator(f"[data-seat='{last.id}']")).to_be_in_viewport(ratio=0.9)
    await expect(board.locator(f"[data-seat='{drawer.id}']")).to_be_in_viewport(ratio=0.9)
    assert await tv.page.evaluate("[seen.titles, seen.notes]") == [[], 0]

    await tv.page.keyboard.press("x")
    await tv.press("Turn music on")
    await host.do("pause", paused=True)
    await expect(music).to_have_attribute("data-music", "lobby")
    server.sql("UPDATE timers SET due_at = paused_at + interval '10 s' FROM games WHERE name = 'phase'")
    server.sql("UPDATE games SET since = since - interval '300 s'")
    await host.do("pause", paused=False)
    await has_seen("hurry", True)

    await host.do("end")
    await expect(music).to_have_attribute("data-music", "results")
    await audit(tv)
    phone = await visit("Zoe", server=server, phone=True)
    await phone.page.goto(f"./s/{(await host.phase('finished')).summary}")
    for visitor in (tv, phone):
        award = visitor.page.get_by_role("region", name="Awards").locator("[data-award=clear]")
        await expect(award).to_have_text(f"Clear as day{name}Right guesses at their drawings: 2")
