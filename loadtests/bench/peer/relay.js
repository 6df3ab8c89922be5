// The usual way to build a drawing game. It relays, and neither checks nor stores.
import { io, listen } from "./server.js";

io.on("connection", (socket) => {
  const { room } = socket.handshake.auth;
  socket.join(room);
  socket.on("ink", (chunk) => io.to(room).emit("ink", chunk));
});

listen();
