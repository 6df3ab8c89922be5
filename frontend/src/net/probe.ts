import { address, api, roomPath } from "./http";

const PATIENCE_MS = 10_000;

function opens(url: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = new WebSocket(url);
    socket.onopen = () => (resolve(true), socket.close());
    socket.onclose = () => resolve(false);
    setTimeout(resolve, PATIENCE_MS, false);
  });
}

/** Whether the server answers requests, both before and after a socket to it has failed to open. */
export async function areSocketsBlocked(code: string): Promise<boolean> {
  const answers = () => api.about().then(Boolean, () => false);
  const url = address(`${roomPath(code)}/socket`).replace(/^http/, "ws");
  return (await answers()) && !(await opens(url)) && (await answers());
}
