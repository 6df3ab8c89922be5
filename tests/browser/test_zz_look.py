import asyncio, math
from tests.browser.test_telephone_modes import *
from tests.browser.screen import big_screen
from tests.support.ink import *
del test_four_play_animation_add_on_and_story_with_a_reload_and_a_leaver, test_what_is_torn_away_is_not_sent_and_a_rude_sentence_is_not_passed_on_cut_short
def ring(x,y,r,c):
    return begin((30,20,40),10)+points(*[(int(x+r*math.cos(a/3)),int(y+r*math.sin(a/3))) for a in range(21)])+END+fill(x,y,c)
async def shot(v,n):
    await asyncio.sleep(1.0); await v.page.screenshot(path=f"/tmp/pieces/s/{n}.png")
async def test_look(visit, party, two_workers):
    ann=await visit("Ann"); cat=await visit("Cat",phone=True)
    await ann.page.set_viewport_size({"width":1366,"height":768})
    code=await ann.create_room(); await cat.join(code)
    bots=[await party.seat(two_workers[0], f"/{code}/seats", name=n) for n in ("Bob","Dan")]
    tv=await big_screen(visit,code)
    await ann.choose("Telephone"); await ann.choose("Animation")
    await ann.unfold("Settings"); await ann.page.get_by_role("switch", name="The album waits for the host").click(); await ann.page.get_by_role("switch", name="Say whose").click()
    await ann.page.get_by_role("radio",name="Add on").scroll_into_view_if_needed(); await cat.page.get_by_role("radio",name="Add on").scroll_into_view_if_needed()
    await shot(ann,"lobby-l"); await shot(cat,"lobby-p")
    import os
    for mode in os.environ["MODES"].split(","):
        await start(ann,mode,"4"); k=mode.replace(" ","")
        for step in 1,2,3,4:
            for b in bots:
                await b.until(lambda: b.game and b.game.phase!="finished" and b.game.round==step)
                if b.game.task=="draw":
                    await b.draw(0,ring(100+220*step,[0,200,560,300,600][step],110,(250,60*step,80*(b.id%3))))
                else: await b.move("write",text=f"Once upon a time a very small whale walked into a bakery {step}")
                await b.move("done")
            for v in ann,cat:
                await reaches_step(v,step)
                if await box(v).count(): await box(v).fill(f"{v.name} wonders what is for dinner tonight?")
                else: await Easel(v).stroke(*[(100+220*step+110*math.cos(a/1.5),[0,200,560,300,600][step]+110*math.sin(a/1.5)) for a in range(11)])
                if step==3:
                    if mode=="Blind" or v is cat or True: await v.page.screenshot(path=f"/tmp/pieces/s/{k}-3-{v.name}.png")
                await v.press("Done")
        await expect(ann.prompt).to_have_text("Chain 1 of 4")
        if mode!="Animation":
            for b in (2,3,4,5):
                await ann.press("Next entry"); await bots[0].until(lambda: bots[0].game.album.beat==b); await asyncio.sleep(.45)
        await bots[0].ask("heart",piece=102,step=bots[0].game.step); await bots[1].ask("heart",piece=101,step=bots[0].game.step)
        await shot(ann,k+"-album-l"); await shot(cat,k+"-album-p"); await shot(tv,k+"-album-tv")
        await ann.press("Room menu"); await ann.press("End game"); await ann.page.get_by_role("dialog").get_by_role("button", name="End game").last.click()
        g=ann.page.get_by_role("list", name="The chains"); await g.scroll_into_view_if_needed(); await shot(ann,k+"-gal")
        if mode in("Animation","Add on"):
            (await download(ann,"Save poster")).save(f"/tmp/pieces/s/{k}-poster.png")
            await g.locator("button:has(svg)[class*=open]").first.click(); await shot(ann,k+"-close")
            (await download(ann,"Save GIF")).convert("RGB").save(f"/tmp/pieces/s/{k}-gif.png")
            await ann.page.get_by_role("button",name="Wipe the drawing").last.click(); await shot(ann,k+"-wipe"); await ann.press("Cancel")
            await ann.press("Close")
        await ann.press("Back to the lobby")
