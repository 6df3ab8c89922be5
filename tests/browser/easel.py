"""Drawing on a sheet, and reading it back, in the sheet's own coordinates."""

from contextlib import asynccontextmanager
from itertools import pairwise

PIXEL = "(canvas, [x, y]) => [...canvas.getContext('2d').getImageData(x, y, 1, 1).data.slice(0, 3)]"
DIGEST = """canvas => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new Uint32Array(data.buffer);
    return pixels.reduce((hash, pixel) => Math.imul(hash ^ pixel ^ (hash >>> 15), 16777619), 0);
}"""
WHITE = [255, 255, 255]


class Easel:
    def __init__(self, visitor):
        self.visitor = visitor
        self.page = visitor.page
        self.canvas = self.page.get_by_test_id("sheet")

    async def pick(self, *names):
        """Tools, sizes and colours, by name."""
        for name in names:
            await self.visitor.press(name)

    async def on_screen(self, points):
        await self.visitor.button("Pen").wait_for()
        # A font that comes late wraps the text above the sheet anew.
        await self.page.evaluate("document.fonts.ready.then(() => {})")
        box = await self.canvas.bounding_box()
        scale = box["width"] / int(await self.canvas.get_attribute("width"))
        return [{"x": box["x"] + x * scale, "y": box["y"] + y * scale} for x, y in points]

    @asynccontextmanager
    async def pen_down(self, points):
        async with self.dragging(*await self.on_screen(points)):
            yield

    @asynccontextmanager
    async def dragging(self, first, *rest):
        """Goes through places on the screen with a finger or the mouse, and lifts it when the block ends."""
        if self.visitor.touch:
            device = await self.page.context.new_cdp_session(self.page)
            for kind, point in [("touchStart", first), *(("touchMove", point) for point in rest)]:
                await device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
            yield
            await device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        else:
            await self.page.mouse.move(**first)
            await self.page.mouse.down()
            for point in rest:
                await self.page.mouse.move(**point)
            yield
            await self.page.mouse.up()

    async def stroke(self, *points):
        await self.strokes(points)

    async def strokes(self, *strokes):
        """It looks at the easel only beforehand, since a right guess may take the tools away on the way."""
        for places in [await self.on_screen(points) for points in strokes]:
            async with self.dragging(*places):
                pass

    async def touch(self, *moments):
        """Each moment says where every finger is. They all lift after the last."""
        device = await self.page.context.new_cdp_session(self.page)
        down = 0
        for places in [await self.on_screen(moment) for moment in moments]:
            fingers = [{**place, "id": finger} for finger, place in enumerate(places)]
            kind = "touchStart" if len(fingers) > down else "touchMove"
            await device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
            down = len(fingers)
        await device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    async def fill(self, colour, *points):
        await self.pick("Fill", colour)
        for point in points:
            await self.stroke(point)
        await self.pick("Pen")

    async def is_inked(self, x, y):
        return await self.canvas.evaluate(PIXEL, [x, y]) != WHITE

    async def digest(self):
        """Equal only for pictures that are equal in every pixel."""
        return await self.canvas.evaluate(DIGEST)


def line(start, end, steps=6):
    return [tuple(a + (b - a) * step / steps for a, b in zip(start, end, strict=True)) for step in range(steps + 1)]


def box(left, top, right, bottom):
    """A rectangle that overlaps its own start, so that it holds a fill."""
    corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top), ((left + right) / 2, top)]
    return [point for start, end in pairwise(corners) for point in line(start, end, 3)]
