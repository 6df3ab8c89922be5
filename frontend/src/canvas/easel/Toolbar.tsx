import {
  Circle,
  Eraser,
  Highlighter,
  type LucideProps,
  PaintBucket,
  Paintbrush,
  Pencil,
  Pipette,
  Redo2,
  Shapes,
  Slash,
  Square,
  Trash2,
  Undo2,
} from "lucide-react";
import type { ComponentType } from "react";
import { useTranslation } from "react-i18next";
import type { Colour } from "../../ink/colour";
import {
  ALL_SIZES,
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
import { MoreColours, Palette, tint } from "./Palette";
import styles from "./Toolbar.module.css";
import { Dot, ToolButton } from "./ToolButton";
import { useTray } from "./useTray";

const FIRST_TOOLS = [
  ["pen", Pencil],
  ["eraser", Eraser],
  ["fill", PaintBucket],
] as const;

const SolidSquare = (icon: LucideProps) => <Square fill="currentcolor" {...icon} />;
const SolidCircle = (icon: LucideProps) => <Circle fill="currentcolor" {...icon} />;

/** These wait behind one button, which shows the one in hand. */
const MORE_TOOLS = [
  ["marker", Highlighter],
  ["behind", Paintbrush],
  ["line", Slash],
  ["rectangle", Square],
  ["ellipse", Circle],
  ["solidRectangle", SolidSquare],
  ["solidEllipse", SolidCircle],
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
  function nameOfSize(size: number) {
    const named = SIZES.find((each) => each.size === size);
    return named ? t(`sizes.${named.name}`) : t("width", { size });
  }
  const tray = useTray();
  const inHand = MORE_TOOLS.find(([tool]) => tool === kit.tool);
  const MoreIcon = inHand?.[1] ?? Shapes;

  function choose(chosen: Kit) {
    onKit(chosen);
    tray.shut();
  }
  const pickColour = (colour: Colour) => choose(withColour(kit, colour));
  const toolButton = ([tool, Icon]: readonly [Tool, ComponentType<LucideProps>]) => (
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
              <Dot size={size} />
            </ToolButton>
          ))}
        </div>
        <ToolButton
          className={styles.nextSize}
          name={t("nextSize", { size: nameOfSize(kit.size) })}
          onClick={() => onKit(withNextSize(kit))}
        >
          <Dot size={kit.size} />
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
        {tray.open === "tools" && (
          <div className={styles.more} role="group" aria-label={t("moreTools")}>
            {MORE_TOOLS.map(toolButton)}
            {ALL_SIZES.map((size) => (
              <ToolButton
                key={size}
                name={t("width", { size })}
                aria-pressed={kit.size === size}
                onClick={() => choose(withSize(kit, size))}
              >
                <Dot size={size} />
              </ToolButton>
            ))}
          </div>
        )}
        <Palette chosen={kit.colour} onSwatch={pickColour} opener={tray.openerOf("moreColours")} />
        {tray.open === "moreColours" && (
          <MoreColours
            chosen={kit.colour}
            onSwatch={pickColour}
            onMixed={(colour) => onKit(withColour(kit, colour))}
          />
        )}
      </div>
    </div>
  );
}
