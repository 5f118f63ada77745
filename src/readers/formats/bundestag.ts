import { idIn } from "../cells.js";
import { stemOf, type InputRow, type ReadContext } from "../reader.js";
import { findAll, named, textOf, type Element } from "./markup.js";
import { leavingOutElements, speechOf } from "./sitting.js";

/** The classes of spoken paragraphs and quotations. The others hold agenda items, lists of votes and the like. */
const SPOKEN = /^(?:J(?:_1)?|O|Z|p)?$/;
const PRESIDING = /^(?:Vize|Alters)?präsident(?:in)?(?: |$)/i;
const CONTAINERS = /^(?:sitzungsbeginn|tagesordnungspunkt|rede|sitzungsende)$/;

type Speaking = Pick<InputRow, "speaker" | "speakerId" | "party" | "seat" | "role">;

function speakerIn(person: Element): Speaking {
  const field = (name: string): string | undefined => textOf(named(person, name)[0]) || undefined;
  return {
    speaker: ["vorname", "namenszusatz", "nachname"].flatMap((name) => field(name) ?? []).join(" "),
    speakerId: idIn(person.attributes.id),
    party: field("fraktion"),
    seat: field("ortszusatz")?.replace(/[()]/g, ""),
    role: PRESIDING.test(field("rolle_lang") ?? "") && !field("fraktion") ? "chair" : undefined,
  };
}

/** Footnotes, tables and page anchors stand inside paragraphs. */
const isAside = (node: Element | string): node is Element =>
  typeof node === "object" && /^(?:fussnote|sup|a|table)$/.test(node.name);

/**
 * A plenary record of the Bundestag. A member is named in `<p klasse="redner">` and the chair in a bare `<name>`, and
 * either speaks until the next is named, since a `<rede>` also holds the questions put during a speech.
 */
export function readBundestag(file: string, root: Element, context: ReadContext): InputRow[] {
  const leaveOut = leavingOutElements(file, context);
  const passages: { who: Speaking; line: number; paragraphs: Element[]; section?: string }[] = [];
  let chair: Speaking = { speaker: "Präsident", role: "chair" };
  let who = chair;
  const read = (part: Element, section?: string): void => {
    const { name, attributes, line } = part;
    const [person] = name === "p" ? named(part, "redner") : [];
    // A speech may be handed in for the record, and never given.
    if (attributes.redeart?.startsWith("zu_protokoll")) leaveOut("editor's note", part);
    else if (CONTAINERS.test(name)) {
      for (const inner of findAll(part, () => true)) read(inner, attributes["top-id"] ?? section);
      // What stands between two speeches is the chair's, who is not named again.
      who = chair;
    } else if (person || name === "name") {
      who = person ? speakerIn(person) : { speaker: textOf(part).replace(/ ?:$/, ""), role: "chair" };
      if (who.role === "chair") chair = who;
      leaveOut("label", part);
    } else if (name === "zitat" || (name === "p" && SPOKEN.test(attributes.klasse ?? ""))) {
      const last = passages.at(-1);
      if (last?.who !== who || last.section !== section) passages.push({ who, line, paragraphs: [], section });
      for (const aside of part.children.filter(isAside)) leaveOut("editor's note", aside);
      passages.at(-1)!.paragraphs.push({ ...part, children: part.children.filter((child) => !isAside(child)) });
    } else leaveOut(name === "kommentar" ? "audience note" : "editor's note", part);
  };
  const [record] = named(root, "dbtplenarprotokoll");
  for (const part of findAll(record, () => true)) {
    if (part.name === "sitzungsverlauf") for (const inner of findAll(part, () => true)) read(inner);
    else leaveOut(part.name === "anlagen" ? "editor's note" : "front matter", part);
  }

  const day = record.attributes["sitzung-datum"] ?? named(record, "datum")[0]?.attributes.date ?? "";
  const date = /^\d\d\.\d\d\.\d{4}$/.test(day) ? day.split(".").reverse().join("-") : context.named.date;
  const rows = passages.map(({ who, line, paragraphs, section }) => ({
    document: stemOf(file),
    date,
    ...who,
    columns: { ...context.named.fields, ...(section && { section }) },
    ...speechOf(file, line, paragraphs),
  }));
  return rows.filter(({ text }) => text);
}
