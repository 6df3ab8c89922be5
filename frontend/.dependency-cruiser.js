/** From the top down. A floor imports only from those after it. */
const FLOORS = ["app", "games", "room", "memory", "computer", "canvas", "ui", "net", "ink"];

const within = (floors) => `^src/(${floors.join("|")})/`;

export default {
  forbidden: [
    ...FLOORS.slice(1).map((floor, above) => ({
      name: `${floor}-imports-upwards`,
      from: { path: within([floor]) },
      to: { path: within(FLOORS.slice(0, above + 1)) },
    })),
    { name: "outside-the-floors", from: {}, to: { path: "^src/", pathNot: within(FLOORS) } },
    {
      name: "one-game-imports-another",
      from: { path: "^src/games/([^/]+)/" },
      to: { path: "^src/games/", pathNot: "^src/games/$1/" },
    },
    { name: "canvas-knows-no-room", from: { path: within(["canvas"]) }, to: { path: within(["net"]) } },
    { name: "memory-has-no-screens", from: { path: "^src/memory/.*\\.tsx$" }, to: {} },
    { name: "circle", from: {}, to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } } },
  ].map((rule) => ({ ...rule, severity: "error" })),
  options: { doNotFollow: { path: "node_modules" }, tsPreCompilationDeps: true },
};
