import type { ReactNode, SyntheticEvent } from "react";
import { useTranslation } from "react-i18next";

import { Button } from "../../ui/Button";
import { TextField } from "../../ui/fields";
import { Stack } from "../../ui/Layout";
import { NameField } from "../join/NameField";

interface StartFormProps {
  name: string;
  setName: (name: string) => void;
  password: string;
  setPassword: (password: string) => void;
  needsPassword?: boolean;
  action: string;
  run: (event: SyntheticEvent) => void;
  busy: boolean;
  problem: ReactNode;
}

export function StartForm(form: StartFormProps) {
  const { t } = useTranslation("options");
  return (
    <form onSubmit={form.run}>
      <Stack>
        <NameField value={form.name} onChange={form.setName} />
        {form.needsPassword && (
          <TextField
            label={t("site.password")}
            type="password"
            autoComplete="current-password"
            required
            value={form.password}
            onChange={(event) => form.setPassword(event.target.value)}
          />
        )}
        {form.problem}
        <Button type="submit" tone="primary" size="large" disabled={form.busy}>
          {form.action}
        </Button>
      </Stack>
    </form>
  );
}
