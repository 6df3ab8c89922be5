import type { Game, Named } from "../../net/protocol";
import { Avatar } from "../../ui/Avatar";
import { Row } from "../../ui/Layout";
import { sizedFor } from "../../ui/language/letters";
import styles from "./Bow.module.css";
import { Outcome } from "./Outcome";

/** Heads the results of a game with no podium: one line, and the faces of those whom it is about. */
export function Bow({ game, title, seats }: { game: Game; title: string | null; seats: Named[] }) {
  return (
    <div className={styles.bow} data-few={seats.length <= 6}>
      <Outcome game={game} seats={[]} />
      {title && <h2 style={sizedFor(title)}>{title}</h2>}
      <Row centred>
        {seats.map((seat) => (
          <Avatar key={seat.id} seat={seat.id} mood="happy" />
        ))}
      </Row>
    </div>
  );
}
