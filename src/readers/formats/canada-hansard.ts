import { ENGLISH } from "../../language/languages.js";
import { stemOf, type InputRow, type ReadContext } from "../reader.js";
import { readLabels } from "../transcript/speakers.js";
import { findAll, named, textOf, type Element } from "./markup.js";
import { leavingOutElements, speechOf } from "./sitting.js";

/** After a motion, its mover's speech opens so. */
const LEAD_IN = /^(?:(?:He|She|They) said:|[—–] ?(?=Monsieur|Madame))/;
/** The French edition's labels have the English form, apart from these words. */
const FRENCH_HONORIFIC = /^(?:M\.|Mme|L['’]hon\.|L[ea] très hon\.) ?/;
const FRENCH_CHAIR = /^L[ea] (?:vice-)?présidente?(?= |$)/i;
/** Short forms that are French, or that stand for another party elsewhere. */
const PARTY_OF: Record<string, string> = {
  PCC: "CPC",
  NPD: "NDP",
  PV: "Green",
  GP: "Green",
  PC: "Progressive Conservative",
};

const inCommonForm = (label: string): string =>
  label.replace(FRENCH_HONORIFIC, "").replace(/(?<=, )[A-Z]+(?=\)$)/, (mark) => PARTY_OF[mark] ?? mark);

const isTitle = ({ name }: Element): boolean => /^(?:Order|Subject)OfBusiness(?:Title|Qualifier)$/.test(name);
const hasText = (node: Element | string): boolean => (typeof node === "string" ? node.trim() : textOf(node)) !== "";
const withoutColon = (text: string): string => text.replace(/\s*:\s*$/, "");
const labelOf = (speech: Element): string => withoutColon(textOf(named(speech, "PersonSpeaking")[0]));

/** A paragraph may open with someone else's name in bold, as in "Some hon. members: Oh, oh!" */
function interjectionIn(paragraph: Element): { label: string; said: Element } | undefined {
  const [first, ...rest] = paragraph.children.filter(hasText);
  if (typeof first !== "object" || first.name !== "B") return undefined;
  const after = textOf({ ...paragraph, children: rest });
  if (!textOf(first).endsWith(":") && !after.startsWith(":")) return undefined;
  return { label: withoutColon(textOf(first)), said: { ...paragraph, children: [after.replace(/^:/, "")] } };
}

/** A motion is reported, not spoken. It opens in lower case after its mover's name, and runs until their speech. */
function motionIn(paragraphs: Element[]): Element[] {
  const opening = paragraphs.findIndex(hasText);
  if (!/^\p{Ll}/u.test(textOf(paragraphs[opening]))) return [];
  const speech = paragraphs.findIndex((paragraph) => LEAD_IN.test(textOf(paragraph)));
  if (speech >= 0) return paragraphs.slice(0, speech);
  return paragraphs.filter((paragraph, at) => at <= opening || named(paragraph, "Quote").length > 0);
}

interface Passage {
  label: string;
  line: number;
  paragraphs: Element[];
  section?: string;
}

/**
 * A sitting of Canada's House of Commons or of a committee, in either edition. Its `DbId` is that of a member's
 * office and changes with it, so members are told apart by name, riding and party.
 */
export function readCanadaHansard(file: string, root: Element, context: ReadContext): InputRow[] {
  const leaveOut = leavingOutElements(file, context);
  const passages: Passage[] = [];
  let section: string | undefined;
  const readSpeech = (speech: Element): void => {
    const own = labelOf(speech);
    const say = (label: string, paragraph: Element): void => {
      if (passages.at(-1)!.label !== label) passages.push({ label, line: paragraph.line, paragraphs: [], section });
      passages.at(-1)!.paragraphs.push(paragraph);
    };
    const withoutLeadIn = (paragraph: Element): Element => {
      const leadIn = LEAD_IN.exec(textOf(paragraph))?.[0];
      if (!leadIn) return paragraph;
      leaveOut("label", { ...paragraph, children: [leadIn] });
      return { ...paragraph, children: [textOf(paragraph).slice(leadIn.length)] };
    };
    passages.push({ label: own, line: speech.line, paragraphs: [], section });
    const parts = findAll(speech, ({ name }) => name !== "Content");
    const motion = new Set(motionIn(parts.filter(({ name }) => name === "ParaText")));
    for (const part of parts) {
      const other = part.name === "ParaText" && interjectionIn(part);
      if (other) {
        leaveOut("label", { ...part, children: [other.label] });
        say(other.label, other.said);
      } else if (part.name === "ParaText" && own && !motion.has(part)) say(own, withoutLeadIn(part));
      else leaveOut(part.name === "PersonSpeaking" ? "label" : "editor's note", part);
    }
  };
  const isPart = (element: Element): boolean =>
    element.name === "Intervention" || named(element, "Intervention").length === 0;
  for (const part of findAll(named(root, "HansardBody")[0], isPart)) {
    if (isTitle(part) && part.name.endsWith("Title")) section = textOf(part);
    if (part.name === "Intervention") readSpeech(part);
    else leaveOut(isTitle(part) ? "heading" : "editor's note", part);
  }

  const items = new Map(named(root, "ExtractedItem").map((item) => [item.attributes.Name, textOf(item)]));
  const day = ["Year", "Month", "Day"].map((part) => items.get(`MetaDateNum${part}`)?.padStart(2, "0"));
  const spoken = passages.filter(({ paragraphs }) => paragraphs.some(hasText));
  const speakers = readLabels(
    passages.map(({ label }) => inCommonForm(label)),
    ENGLISH,
  );
  return spoken.map(({ label, line, paragraphs, section }) => ({
    document: stemOf(file),
    date: day.every(Boolean) ? day.join("-") : context.named.date,
    ...speakers.get(inCommonForm(label))!,
    ...(FRENCH_CHAIR.test(label) && { role: "chair" }),
    speakerFrom: "label",
    columns: { ...context.named.fields, ...(section && { section }) },
    ...speechOf(file, line, paragraphs),
  }));
}
