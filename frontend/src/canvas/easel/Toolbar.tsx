import clsx from "clsx";
import {
  Circle,
  Eraser,
  PaintBucket,
  Pencil,
  Pipette,
  Redo2,
  Shapes,
  Slash,
  Square,
  Trash2,
  Undo2,
} from "lucide-react";
import type { ComponentProps } from "react";
import { useTranslation } from "react-i18next";
import {
  type Command,
  KEYS,
  type Kit,
  SIZES,
  type Tool,
  withColour,
  withNextSize,
  withSize,
  withTool,
} from "../tools";
import { Palette, tint } from "./Palette";
import styles from "./Toolbar.module.css";
import { useTray } from "./useTray";

const FIRST_TOOLS = [
  ["pen", Pencil],
  ["eraser", Eraser],
  ["fill", PaintBucket],
] as const;

/** These wait behind one button, which shows the one in hand. */
const MORE_TOOLS = [
  ["line", Slash],
  ["rectangle", Square],
  ["ellipse", Circle],
  ["dropper", Pipette],
] as const;

const COMMANDS = [
  ["undo", Undo2],
  ["redo", Redo2],
  ["clear", Trash2],
] as const;

interface Props {
  kit: Kit;
  fills: boolean;
  allowed: Record<Command, boolean>;
  onKit: (kit: Kit) => void;
  onCommand: (command: Command) => void;
}

export function Toolbar({ kit, fills, allowed, onKit, onCommand }: Props) {
  const { t } = useTranslation("canvas");
  const sizeName = SIZES.find(({ size }) => size === kit.size)?.name;
  const tray = useTray();
  const inHand = MORE_TOOLS.find(([tool]) => tool === kit.tool);
  const MoreIcon = inHand?.[1] ?? Shapes;

  function choose(chosen: Kit) {
    onKit(chosen);
    tray.shut();
  }
  const toolButton = ([tool, Icon]: readonly [Tool, typeof Pencil]) => (
    <ToolButton
      key={tool}
      name={t(`tools.${tool}`)}
      shortcut={KEYS[tool]}
      aria-pressed={kit.tool === tool}
      onClick={() => choose(withTool(kit, tool))}
    >
      <Icon aria-hidden />
    </ToolButton>
  );

  return (
    <div
      className={styles.toolbar}
      role="group"
      aria-label={t("toolbar")}
      style={tint(kit.colour)}
      data-repeats
      onKeyDown={tray.onKeyDown}
    >
      <div className={styles.buttons}>
        {FIRST_TOOLS.filter(([tool]) => fills || tool !== "fill").map(toolButton)}
        <ToolButton name={t("moreTools")} data-chosen={!!inHand} {...tray.openerOf("tools")}>
          <MoreIcon aria-hidden />
        </ToolButton>
        <ToolButton className={styles.colours} name={t("colour")} {...tray.openerOf("colours")}>
          <span className={styles.paint} />
        </ToolButton>
        <div className={styles.sizes} role="group" aria-label={t("size")}>
          {SIZES.map(({ name, size, key }) => (
            <ToolButton
              key={name}
              name={t(`sizes.${name}`)}
              shortcut={key}
              aria-pressed={kit.size === size}
              onClick={() => onKit(withSize(kit, size))}
            >
              <span className={styles.dot} data-size={name} />
            </ToolButton>
          ))}
        </div>
        <ToolButton
          className={styles.nextSize}
          name={t("nextSize", { size: t(`sizes.${sizeName}`) })}
          onClick={() => onKit(withNextSize(kit))}
        >
          <span className={styles.dot} data-size={sizeName} />
        </ToolButton>
        {COMMANDS.map(([command, Icon]) => (
          <ToolButton
            key={command}
            name={t(`commands.${command}`)}
            shortcut={KEYS[command]}
            aria-disabled={!allowed[command]}
            onClick={() => allowed[command] && onCommand(command)}
          >
            <Icon aria-hidden />
          </ToolButton>
        ))}
      </div>
      <div className={styles.trays} data-trays={tray.open ?? "shut"}>
        <div className={clsx(styles.buttons, styles.more)} role="group" aria-label={t("moreTools")}>
          {MORE_TOOLS.map(toolButton)}
        </div>
        <Palette
          chosen={kit.colour}
          onSwatch={(colour) => choose(withColour(kit, colour))}
          onMixed={(colour) => onKit(withColour(kit, colour))}
        />
      </div>
    </div>
  );
}

function ToolButton({
  name,
  shortcut,
  className,
  ...rest
}: ComponentProps<"button"> & { name: string; shortcut?: string }) {
  const { t } = useTranslation("canvas");
  return (
    <button
      type="button"
      className={clsx(styles.button, className)}
      title={shortcut ? t("keyHint", { name, key: shortcut.replace("Control", "Ctrl") }) : name}
      aria-label={name}
      aria-keyshortcuts={shortcut}
      {...rest}
    />
  );
}
