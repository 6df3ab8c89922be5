import { Share } from "lucide-react";
import type { ComponentProps } from "react";

import { Button } from "./Button";
import { CopyButton } from "./CopyButton";
import { canShare } from "./device/saveFile";

interface Props extends ComponentProps<typeof Button> {
  url: string;
  /** Its words where it opens the share sheet, if they differ. */
  shareLabel?: string;
}

/** Hands a link to a phone's share sheet. Where there is none, as on plain `http://`, it copies the link. */
export function ShareButton({ url, shareLabel, children, ...button }: Props) {
  if (!canShare({ url })) {
    return (
      <CopyButton {...button} text={url}>
        {children}
      </CopyButton>
    );
  }
  // Closing the sheet rejects.
  // eslint-disable-next-line compat/scripts -- canShare has answered for it
  const share = () => navigator.share({ url }).catch(() => undefined);
  return (
    <Button {...button} icon={Share} onClick={share}>
      {shareLabel ?? children}
    </Button>
  );
}
