// How conditions are written. The report's script reads them too, so this needs nothing of Node's.

export interface Condition {
  written: string;
  /** The field as typed, which is empty if the condition is not of the form FIELD=VALUE. */
  name: string;
  isNegated: boolean;
  /** Whether a part of a value will do. */
  isPartial: boolean;
  values: string[];
}

export function conditionsIn(conditions: string): Condition[] {
  const parts = conditions.split(";").map((part) => part.trim());
  return parts.filter(Boolean).map((written) => {
    const [, name = "", not, sign, values = ""] = /^([^=~!]+)(!?)([=~])(.*)$/s.exec(written) ?? [];
    const wanted = values.split("|").map((value) => value.trim());
    return { written, name: name.trim(), isNegated: Boolean(not), isPartial: sign === "~", values: wanted };
  });
}
