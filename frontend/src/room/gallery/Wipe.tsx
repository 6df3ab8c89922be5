import { ShieldX } from "lucide-react";
import { type ReactNode, use, useState } from "react";
import { createPortal } from "react-dom";
import { useTranslation } from "react-i18next";

import { Button, IconButton } from "../../ui/Button";
import { Dialog, DialogActions } from "../../ui/Dialog";
import { ConnectionContext, useRoom } from "../context";
import type { Credit } from "./exhibit";
import { Signature } from "./Signature";
import styles from "./Wipe.module.css";

interface Props {
  /** Who made it, or each part of it. */
  credits: Credit[];
  /** The picture, or the sentence, for the host to check before it goes. */
  children: ReactNode;
  isText?: boolean;
  /** The button lies in the corner of the picture. */
  corner?: boolean;
}

function Confirmation({ credits, children, isText, onClose }: Props & { onClose: () => void }) {
  const { t } = useTranslation("options", { keyPrefix: "wipe" });
  const { t: ui } = useTranslation("ui");
  const { send } = useRoom();
  function wipe(doomed: Credit[]) {
    const pieces = doomed.flatMap(({ made }) => (made && "piece" in made ? made.piece : []));
    const sheets = doomed.flatMap(({ made }) => (made && "sheet" in made ? made.sheet : []));
    void send(pieces.length > 0 ? { type: "wipe", pieces } : { type: "wipe", sheets });
    onClose();
  }
  return (
    <Dialog title={t(isText ? "sentenceTitle" : "title")} onClose={onClose}>
      <div className={styles.doomed}>{children}</div>
      <ul className={styles.makers}>
        {credits.map((credit, place) => (
          <li key={place}>
            <Signature {...credit} />
            {credit.role && <small>{credit.role}</small>}
            {credits.length > 1 && (
              <Button size="small" icon={ShieldX} onClick={() => wipe([credit])}>
                {t("part")}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <p>{t("text")}</p>
      <DialogActions>
        <Button tone="danger" onClick={() => wipe(credits)}>
          {t(isText ? "sentence" : "action")}
        </Button>
        <Button onClick={onClose}>{ui("cancel")}</Button>
      </DialogActions>
    </Dialog>
  );
}

function HostsWipe(props: Props) {
  const { t } = useTranslation("options", { keyPrefix: "wipe" });
  const { appointed } = useRoom();
  // Held from the first tap, so that whatever comes next is not taken down in its place.
  const [asked, setAsked] = useState<Props>();
  if (!appointed) return null;

  const credits = props.credits.filter(({ made }) => made);
  return (
    <>
      {credits.length > 0 && (
        <span className={styles.wipe} data-corner={props.corner}>
          <IconButton
            icon={ShieldX}
            label={t(props.isText ? "sentence" : "action")}
            onClick={() => setAsked({ ...props, credits })}
          />
        </span>
      )}
      {asked && createPortal(<Confirmation {...asked} onClose={() => setAsked(undefined)} />, document.body)}
    </>
  );
}

/** The host's button for taking a piece down. Anyone else, and anyone outside a room, sees nothing. */
export function Wipe(props: Props) {
  return use(ConnectionContext) && <HostsWipe {...props} />;
}
