import { expect, test, vi } from "vitest";

import { playSound, wakeSoundOnTaps } from "./sound";

test("cues are dropped while sound sleeps, and a tap wakes it", () => {
  const page = new EventTarget();
  const start = vi.fn();
  const audio = { state: "suspended", currentTime: 0, resume: () => (audio.state = "running") };
  const gain = { setValueAtTime: () => gain, exponentialRampToValueAtTime: () => gain };
  const node = { gain, start, stop: vi.fn(), connect: () => node };
  const making = (made: object) =>
    function () {
      return made;
    };
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("AudioContext", making(audio));
  vi.stubGlobal("OscillatorNode", making(node));
  vi.stubGlobal("GainNode", making(node));
  wakeSoundOnTaps();

  playSound("tick");
  page.dispatchEvent(new Event("click"));
  audio.state = "interrupted";
  playSound("tick");
  page.dispatchEvent(new Event("touchend"));
  expect(start).not.toHaveBeenCalled();

  playSound("tick");
  expect(start).toHaveBeenCalledOnce();
});
