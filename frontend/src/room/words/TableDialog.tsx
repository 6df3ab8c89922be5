import { useState } from "react";
import { useTranslation } from "react-i18next";

import type { TableChoice, TableRow, WordTable } from "../../net/protocol";
import { EVERY_CELL, EVERY_COLUMN } from "../../net/wordList";
import { Button } from "../../ui/Button";
import { Dialog, DialogActions } from "../../ui/Dialog";
import { SelectField } from "../../ui/fields";
import { Problem } from "../../ui/Layout";
import styles from "./TableDialog.module.css";

/** As a spreadsheet names it. The server shows 26 columns at most. */
const letter = (column: number) => String.fromCharCode(64 + column);

function filledColumns(rows: TableRow[]): number[] {
  const filled = rows.flatMap(({ cells }) => cells.flatMap((cell, index) => (cell ? [index + 1] : [])));
  return [...new Set(filled)].sort((one, other) => one - other);
}

function Sheet({ rows, choice }: { rows: TableRow[]; choice: TableChoice }) {
  const { t } = useTranslation("words");
  const columns = filledColumns(rows);
  const holds = (column: number) =>
    column === choice.column || choice.column === EVERY_COLUMN
      ? "words"
      : column === choice.others
        ? "others"
        : null;
  return (
    <div className={styles.sheet} role="region" aria-label={t("table.start")} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">#</th>
            {columns.map((column) => (
              <th key={column} scope="col">
                {letter(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ number, cells }) => (
            <tr key={number}>
              <th scope="row">{number}</th>
              {columns.map((column) => (
                <td key={column} dir="auto" data-holds={number >= choice.first_row! ? holds(column) : null}>
                  {cells[column - 1]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface Props {
  table: WordTable;
  problem?: string;
  onSheet: (sheet: number) => void;
  onChoose: (choice: TableChoice) => void;
  onClose: () => void;
}

export function TableDialog({
  table: { rows, guess, sheets, sheet },
  problem,
  onSheet,
  onChoose,
  onClose,
}: Props) {
  const { t } = useTranslation("words");
  const [choice, setChoice] = useState(guess);
  const columns = filledColumns(rows).map((value) => ({
    value,
    label: t("table.column", { letter: letter(value) }),
  }));

  return (
    <Dialog title={t("table.title")} onClose={onClose} wide={columns.length > 3}>
      {sheets.length > 1 && (
        <SelectField
          label={t("table.sheet")}
          value={sheet}
          options={sheets.map((label, index) => ({ value: index + 1, label }))}
          onChange={onSheet}
        />
      )}
      <Sheet rows={rows} choice={choice} />
      <SelectField
        label={t("table.words")}
        value={choice.column}
        options={[...columns, { value: EVERY_COLUMN, label: t("table.everyColumn") }]}
        onChange={(column) =>
          setChoice({ ...choice, column, others: column === choice.others ? null : choice.others })
        }
      />
      {columns.length > 1 && choice.column !== EVERY_COLUMN && (
        <SelectField
          label={t("table.others")}
          value={choice.others}
          options={[
            { value: null, label: t("table.none") },
            ...columns.filter(({ value }) => value !== choice.column),
          ]}
          onChange={(others) => setChoice({ ...choice, others })}
        />
      )}
      <SelectField
        label={t("table.firstRow")}
        value={choice.first_row}
        options={rows.map(({ number }) => ({ value: number, label: t("table.row", { number }) }))}
        onChange={(first_row) => setChoice({ ...choice, first_row })}
      />
      <Problem>{problem}</Problem>
      <DialogActions>
        <Button tone="primary" onClick={() => onChoose({ ...choice, sheet })}>
          {t("table.use")}
        </Button>
        <Button onClick={() => onChoose({ ...EVERY_CELL, sheet })}>{t("table.everyCell")}</Button>
      </DialogActions>
    </Dialog>
  );
}
