import clsx from "clsx";
import { Plus } from "lucide-react";
import type { CSSProperties } from "react";
import { useTranslation } from "react-i18next";
import { type Colour, fromHex, toHex } from "../../ink/colour";
import { KEYS, PALETTE } from "../tools";
import styles from "./Toolbar.module.css";

interface Props {
  chosen: Colour;
  onSwatch: (colour: Colour) => void;
  /** Called again and again while the browser's own picker is open. */
  onMixed: (colour: Colour) => void;
}

export function Palette({ chosen, onSwatch, onMixed }: Props) {
  const { t } = useTranslation("canvas");
  const named = PALETTE.some(({ colour }) => colour === chosen);
  return (
    <div className={styles.palette} role="group" aria-label={t("colour")}>
      {PALETTE.map(({ name, colour }) => (
        <button
          key={name}
          type="button"
          className={styles.swatch}
          style={tint(colour)}
          title={t("colourHint", { name: t(`colours.${name}`), key: KEYS.colour })}
          aria-label={t(`colours.${name}`)}
          aria-pressed={chosen === colour}
          onClick={() => onSwatch(colour)}
        />
      ))}
      <label className={clsx(styles.swatch, styles.anyColour)} data-chosen={!named} title={t("anyColour")}>
        <Plus aria-hidden />
        <input
          type="color"
          aria-label={t("anyColour")}
          value={toHex(chosen)}
          onChange={(event) => onMixed(fromHex(event.target.value))}
        />
      </label>
    </div>
  );
}

export function tint(colour: Colour): CSSProperties {
  return { "--tint": toHex(colour) } as CSSProperties;
}
