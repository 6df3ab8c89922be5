import type { ReactNode } from "react";

import { Looks } from "../../ui/Avatar";
import { useShownLanguage } from "../../ui/language/roomLanguage";
import { useRoom } from "../context";

export function RoomLooks({ children }: { children: ReactNode }) {
  const { room } = useRoom();
  useShownLanguage(room.language);
  return <Looks seats={room.seats}>{children}</Looks>;
}
