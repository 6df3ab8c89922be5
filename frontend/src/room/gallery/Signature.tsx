import { Avatar } from "../../ui/Avatar";
import type { Credit } from "./exhibit";
import styles from "./Pieces.module.css";

export function Signature({ seat, name }: Credit) {
  return (
    <span className={styles.signature}>
      {seat !== null && <Avatar seat={seat} size="1.6em" />}
      <bdi>{name}</bdi>
    </span>
  );
}
