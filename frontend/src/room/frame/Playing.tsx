import type { Game } from "../../net/protocol";
import { useScreens } from "../game/registry";

export function Playing({ game }: { game: Game }) {
  const { Play } = useScreens(game.kind);
  return <Play game={game} />;
}
