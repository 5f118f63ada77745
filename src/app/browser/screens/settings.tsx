import { Fragment, type JSX } from "preact";
import type { ShownSetting } from "../../../study/editing/editor.js";
import { useStudy } from "../context.js";
import { SavedField, Tick } from "../controls.js";

/** Those that a message about a file may name, and those that most studies would choose among. */
const COMMON = [
  "select",
  "compare",
  "groupBy",
  "deduplicate",
  "dateOrder",
  "namePattern",
  "columns",
  "anyLanguage",
  "language",
  "recipe",
  "topics",
];

export function Setting({
  setting: { name, flag, description, isSwitch, usual, value },
}: {
  setting: ShownSetting;
}): JSX.Element {
  const { api, save } = useStudy();
  const change = (edit: { was: string; now: string }): Promise<boolean> => save(api.call("setSetting", name, edit));
  return (
    <li>
      <strong>{flag}</strong>
      {isSwitch ? (
        <Tick
          label={flag}
          isOn={(value || usual) === "true"}
          onSave={(now) => change({ was: value, now: String(now) })}
        />
      ) : (
        <SavedField label={flag} value={value} placeholder={usual} onSave={change} />
      )}
      <span class="small">{description}</span>
    </li>
  );
}

export function SettingsScreen(): JSX.Element {
  const { settings } = useStudy().state;
  const list = (some: ShownSetting[]): JSX.Element => (
    <ol class="settings">
      {some.map((setting) => (
        <Setting key={setting.name} setting={setting} />
      ))}
    </ol>
  );
  return (
    <Fragment>
      <h2>Settings</h2>
      <p>Most studies need none of these. An empty field means the default.</p>
      {list(COMMON.flatMap((name) => settings.filter((setting) => setting.name === name)))}
      <details>
        <summary>All the other settings</summary>
        {list(settings.filter(({ name }) => !COMMON.includes(name)))}
      </details>
    </Fragment>
  );
}
