import { useTranslation } from "react-i18next";

import type { SketchSettings } from "../../net/protocol";
import type { SettingsProps } from "../../room/game/contract";
import { ListUse } from "../../room/words/ListUse";
import { ChoiceField, SelectField, SwitchField } from "../../ui/fields";
import { Length } from "./Length";
import { Lineup } from "./Lineup";

const SECONDS = [20, 30, 45, 60, 80, 100, 120, 150, 180, 240, 300];
const TEAMS = [2, 3, 4];
const THEMES = ["all", "animals", "food", "home", "nature", "travel", "play"] as const;

type Props = SettingsProps<SketchSettings>;
type Worded = "sides" | "words_from" | "level" | "scoring" | "order";

function useFields({ settings, change }: Props) {
  const { t } = useTranslation("sketch", { keyPrefix: "settings" });
  const choice = <Key extends Worded>(key: Key, values: SketchSettings[Key][], hint?: string) => (
    <ChoiceField
      label={t(`${key}.label`)}
      hint={hint}
      value={settings[key]}
      options={values.map((value) => ({ value, label: t(`${key}.${value}`) }))}
      onChange={(value) => change({ [key]: value })}
    />
  );
  const flag = (key: "hints" | "misspellings") => (
    <SwitchField
      label={t(`${key}.label`)}
      hint={t(`${key}.hint`)}
      value={settings[key] ?? false}
      onChange={(value) => change({ [key]: value })}
    />
  );
  return { t, choice, flag };
}

export function Basics(props: Props) {
  const { settings, change } = props;
  const { t, choice } = useFields(props);
  const { sides, teams, lineup } = settings;
  return (
    <>
      <Length {...props} />
      <SelectField
        label={t("seconds.label")}
        value={settings.seconds}
        options={SECONDS.map((value) => ({ value, label: t("seconds.value", { count: value }) }))}
        onChange={(seconds) => change({ seconds })}
      />
      {choice("sides", ["solo", "together", "teams"], t(`sides.about.${sides}`))}
      {sides === "teams" && (
        <>
          <SelectField
            label={t("teams.label")}
            value={teams}
            options={TEAMS.map((value) => ({ value, label: String(value) }))}
            onChange={(teams) => change({ teams })}
          />
          <Lineup teams={teams} lineup={lineup} onChange={(lineup) => change({ lineup })} />
        </>
      )}
    </>
  );
}

export function Words(props: Props) {
  const { settings, change } = props;
  const { t, choice } = useFields(props);
  const isOffered = settings.words_from === "list";
  return (
    <>
      {choice("words_from", ["list", "drawer"])}
      {isOffered && settings.own_words !== "only" && (
        <>
          {choice("level", ["easy", "mixed", "hard"])}
          <SelectField
            label={t("theme.label")}
            value={settings.theme}
            options={THEMES.map((value) => ({ value, label: t(`theme.${value}`) }))}
            onChange={(theme) => change({ theme })}
          />
        </>
      )}
      {isOffered && <ListUse {...props} />}
    </>
  );
}

export function Settings(props: Props) {
  const { choice, flag } = useFields(props);
  return (
    <>
      {choice("scoring", ["timed", "flat"])}
      {props.settings.sides !== "teams" && choice("order", ["fair", "random"])}
      {flag("hints")}
      {flag("misspellings")}
    </>
  );
}
