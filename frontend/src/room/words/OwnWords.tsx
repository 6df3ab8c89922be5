import { Eye, FileUp, Library } from "lucide-react";
import { type SyntheticEvent, useRef } from "react";
import { useTranslation } from "react-i18next";

import { useAbout } from "../../net/queries";
import { Button } from "../../ui/Button";
import { TextArea } from "../../ui/fields";
import { Note, Problem, Row, Stack } from "../../ui/Layout";
import { useRoom } from "../context";
import { ListDialog } from "./ListDialog";
import styles from "./OwnWords.module.css";
import { Report } from "./Report";
import { TableDialog } from "./TableDialog";
import type { useOwnWords } from "./useOwnWords";

export function OwnWords({ words }: { words: ReturnType<typeof useOwnWords> }) {
  const { t } = useTranslation("words");
  const { room } = useRoom();
  const { asking, editing, problem, typed } = words;
  const chooser = useRef<HTMLInputElement>(null);
  const offered = useAbout()?.word_lists ?? [];

  async function load({ currentTarget: input }: SyntheticEvent<HTMLInputElement>) {
    const file = input.files?.[0];
    // Emptied, so that the same file can be picked again once it is mended.
    input.value = "";
    if (file) await words.load(file);
  }

  return (
    <Stack className={styles.own}>
      <h3>{t("title", { count: room.words })}</h3>
      <Note>{t("hint")}</Note>
      <TextArea label={t("label")} value={typed} onChange={(event) => words.setTyped(event.target.value)} />
      <Note>{t("othersHint")}</Note>
      <Row>
        <Button size="small" disabled={!typed.trim()} onClick={() => words.load(typed)}>
          {t(room.words ? "replace" : "save")}
        </Button>
        <Button size="small" icon={FileUp} onClick={() => chooser.current?.click()}>
          {t("load")}
        </Button>
        {room.words > 0 && (
          <Button size="small" icon={Eye} onClick={words.edit}>
            {t("list.show")}
          </Button>
        )}
        <input
          ref={chooser}
          type="file"
          accept=".txt,.csv,.tsv,.json,.xlsx,.ods,text/*"
          hidden
          onChange={load}
        />
      </Row>
      {offered.length > 0 && (
        <Row role="group" aria-label={t("offered")}>
          <Note>{t("offered")}</Note>
          {offered.map((list) => (
            <Button key={list.name} size="small" icon={Library} onClick={() => words.borrow(list)}>
              <bdi>{list.name}</bdi> ({list.count})
            </Button>
          ))}
        </Row>
      )}
      {!asking && !editing && <Problem>{problem}</Problem>}
      {words.read && <Report read={words.read} />}
      {words.read && words.mayAsk && (
        <Row>
          <Button size="small" onClick={words.ask}>
            {t("table.leaveOut")}
          </Button>
        </Row>
      )}
      {asking && (
        <TableDialog
          key={asking.table.sheet}
          table={asking.table}
          onSheet={(sheet) => words.turnTo(asking.saved, sheet)}
          problem={problem}
          onChoose={(choice) => words.save(asking.saved, choice)}
          onClose={words.close}
        />
      )}
      {editing && (
        <ListDialog
          text={words.draft}
          problem={problem}
          onChange={words.setDraft}
          onSave={() => words.load(words.draft)}
          onRemove={words.remove}
          onClose={words.close}
        />
      )}
    </Stack>
  );
}
