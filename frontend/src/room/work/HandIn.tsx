import { Check, Pencil } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";

import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { useRoom } from "../context";

interface Props {
  done: boolean;
  isEmpty: () => boolean;
  /** What follows from handing in nothing. */
  ifEmpty: string;
  onHandIn: () => void;
}

/** Done, which asks before it hands in nothing, and the way back from it. */
export function HandIn({ done, isEmpty, ifEmpty, onHandIn }: Props) {
  const { t } = useTranslation("work");
  const { move } = useRoom();
  const [asking, setAsking] = useState(false);
  if (done) {
    return (
      <Button key="resume" icon={Pencil} onClick={() => move({ move: "resume" })}>
        {t("resume")}
      </Button>
    );
  }
  return (
    <>
      <Button
        key="done"
        tone="primary"
        icon={Check}
        onClick={() => (isEmpty() ? setAsking(true) : onHandIn())}
      >
        {t("done")}
      </Button>
      {asking && (
        <Confirm
          title={t("empty.title")}
          action={t("empty.action")}
          onConfirm={onHandIn}
          onClose={() => setAsking(false)}
        >
          {ifEmpty}
        </Confirm>
      )}
    </>
  );
}
