import clsx from "clsx";
import { Blend, Plus } from "lucide-react";
import { type ComponentProps, type CSSProperties, useRef } from "react";
import { useTranslation } from "react-i18next";
import { create } from "zustand";
import { persist } from "zustand/middleware";

import { type Colour, fromHex, toHex } from "../../ink/colour";
import { GREYS, KEYS, PALETTE, SKIN_TONES } from "../tools";
import styles from "./Toolbar.module.css";

const MIXED_KEPT = 4;

/** The colours that were last mixed in this browser, newest first. */
const useMixed = create(persist(() => ({ colours: [] as Colour[] }), { name: "parlour.colours" }));

interface Props {
  chosen: Colour;
  onSwatch: (colour: Colour) => void;
}

type SwatchProps = Props & ComponentProps<"button"> & { colour: Colour; name: string };

function Swatch({ colour, name, chosen, onSwatch, ...button }: SwatchProps) {
  return (
    <button
      type="button"
      className={styles.swatch}
      style={tint(colour)}
      title={name}
      aria-label={name}
      aria-pressed={chosen === colour}
      onClick={() => onSwatch(colour)}
      {...button}
    />
  );
}

export function Palette({ opener, ...choice }: Props & { opener: ComponentProps<"button"> }) {
  const { t } = useTranslation("canvas");
  return (
    <div className={clsx(styles.palette, styles.firstColours)} role="group" aria-label={t("colour")}>
      {PALETTE.map(({ name, colour }) => (
        <Swatch
          key={name}
          colour={colour}
          name={t(`colours.${name}`)}
          title={t("colourHint", { name: t(`colours.${name}`), key: KEYS.colour })}
          {...choice}
        />
      ))}
      <button
        type="button"
        className={clsx(styles.swatch, styles.anyColour)}
        data-chosen={PALETTE.every(({ colour }) => colour !== choice.chosen)}
        title={t("moreColours")}
        aria-label={t("moreColours")}
        {...opener}
      >
        <Plus aria-hidden />
      </button>
    </div>
  );
}

/** It takes the palette's place, and so its focus. `onMixed` is called again and again while the picker is open. */
export function MoreColours({ onMixed, ...choice }: Props & { onMixed: (colour: Colour) => void }) {
  const { t } = useTranslation("canvas");
  const mixed = useMixed(({ colours }) => colours);
  /** Only the last colour of one visit to the picker is kept. */
  const mixedBefore = useRef(mixed);

  function mix(colour: Colour) {
    const others = mixedBefore.current.filter((other) => other !== colour);
    useMixed.setState({ colours: [colour, ...others].slice(0, MIXED_KEPT) });
    onMixed(colour);
  }
  const range = (colours: Colour[], label: string) =>
    colours.map((colour, index) => (
      <Swatch
        key={index}
        colour={colour}
        name={t(label, { number: index + 1 })}
        autoFocus={colours === SKIN_TONES && index === 0}
        {...choice}
      />
    ));

  return (
    <div className={styles.palette} role="group" aria-label={t("moreColours")}>
      {range(SKIN_TONES, "skinTone")}
      {range(GREYS, "greyTone")}
      {range(mixed, "mixed")}
      <label className={clsx(styles.swatch, styles.anyColour)} data-chosen={false} title={t("anyColour")}>
        <Blend aria-hidden />
        <input
          type="color"
          aria-label={t("anyColour")}
          value={toHex(choice.chosen)}
          onClick={() => (mixedBefore.current = mixed)}
          onChange={(event) => mix(fromHex(event.target.value))}
        />
      </label>
    </div>
  );
}

export function tint(colour: Colour): CSSProperties {
  return { "--tint": toHex(colour) } as CSSProperties;
}
