import { useEffect } from "react";

type Release = () => void;

/** Browsers drop the lock when the tab is hidden. */
function holdLock(): Release {
  let held: Promise<WakeLockSentinel | null> | undefined;
  const release = () => void held?.then((lock) => lock?.release());
  function hold() {
    release();
    // A device that is saving its battery says no.
    if (!document.hidden) held = navigator.wakeLock.request("screen").catch(() => null);
  }
  hold();
  document.addEventListener("visibilitychange", hold);
  return () => {
    document.removeEventListener("visibilitychange", hold);
    release();
  };
}

/** Chromium and Firefox keep the display on for a live video that is in view, however small and silent. */
function playLiveVideo(): Release {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const paint = canvas.getContext("2d");
  if (!paint || typeof canvas.captureStream !== "function") return () => {};
  const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  video.srcObject = canvas.captureStream();
  video.setAttribute("aria-hidden", "true");
  Object.assign(video.style, { position: "fixed", top: 0, left: 0, opacity: 0.01, pointerEvents: "none" });
  document.body.append(video);
  // A stream has a frame only when its canvas is painted, and a browser may pause a video in a hidden tab.
  const timer = setInterval(() => {
    paint.fillRect(0, 0, 2, 2);
    video.play().catch(() => {});
  }, 1000);
  return () => {
    clearInterval(timer);
    video.remove();
  };
}

/** Keeps the display on. Browsers offer a lock for that only on https and localhost. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (wanted) return "wakeLock" in navigator ? holdLock() : playLiveVideo();
  }, [wanted]);
}
