import { ENGLISH } from "../../language/languages.js";
import { isChair, parseName } from "../../language/names.js";
import { idIn } from "../cells.js";
import { stemOf, type InputRow, type ReadContext } from "../reader.js";
import { readLabels } from "../transcript/speakers.js";
import { findAll, textOf, type Element } from "./markup.js";
import { leavingOutElements, speechOf } from "./sitting.js";

const IN_THE_CHAIR = /\[([^[\]]{1,80}) in the Chair\]/i;

const isHeading = ({ name }: Element): boolean => name.endsWith("heading");

/** Hansard sets procedure in italics. It marks where the text of a motion starts, which runs on while it is indented. */
function procedureIn(paragraphs: Element[]): Set<Element> {
  let isInMotion = false;
  return new Set(
    paragraphs.filter((paragraph) => {
      const isIndented = /indent/.test(paragraph.attributes.class ?? "") || paragraph.name === "table";
      isInMotion = isIndented && (isInMotion || "pwmotiontext" in paragraph.attributes);
      return isInMotion || /italic/.test(paragraph.attributes.class ?? "");
    }),
  );
}

const isSuperseded = (root: Element): boolean => findAll(root, () => true)[0].attributes.latest === "no";

/** TheyWorkForYou's XML of one sitting, which is one document. A download holds each earlier version of it too. */
export function readParlParse(file: string, root: Element, context: ReadContext): InputRow[] {
  const { named } = context;
  if (isSuperseded(root)) {
    context.passedOver = `being superseded by a later version (latest="no")`;
    return [];
  }
  const leaveOut = leavingOutElements(file, context);
  const elements = findAll(root, (each) => isHeading(each) || each.name === "speech" || each.name === "division");
  const speakers = readLabels(
    elements.flatMap(({ attributes }) => attributes.speakername || []),
    ENGLISH,
  );
  const rows: InputRow[] = [];
  let section: string | undefined;
  let chair: string | undefined;
  for (const element of elements) {
    const { speakername: label, id = "", speakeroffice: office, party, person_id, speakerid } = element.attributes;
    if (isHeading(element))
      section = textOf(element)
        .replace(IN_THE_CHAIR, "")
        .replace(/^[ —]+|[ —]+$/g, "");
    if (!label) chair = IN_THE_CHAIR.exec(textOf(element))?.[1] ?? chair;
    if (!label || element.name !== "speech") {
      leaveOut(isHeading(element) ? "heading" : "editor's note", element);
      continue;
    }
    const paragraphs = element.children
      .filter((child) => typeof child !== "string" || child.trim() !== "")
      .map((child): Element => (typeof child === "string" ? { ...element, children: [child] } : child));
    const procedure = procedureIn(paragraphs);
    for (const paragraph of procedure) leaveOut("editor's note", paragraph);
    const speech = speechOf(
      file,
      element.line,
      paragraphs.filter((paragraph) => !procedure.has(paragraph)),
    );
    const speaking = speakers.get(label)!;
    const presides =
      isChair(office ?? "") || (chair && parseName(chair).parts.join() === parseName(speaking.speaker).parts.join());
    if (!speech.text) continue;
    rows.push({
      document: stemOf(file),
      date: /\d{4}-\d\d-\d\d/.exec(id)?.[0] ?? named.date,
      ...speaking,
      speakerId: idIn(person_id) ?? idIn(speakerid),
      party: party ?? speaking.party,
      role: presides ? "chair" : speaking.role,
      columns: { ...named.fields, ...(section && { section }), ...(office && { office }) },
      ...speech,
    });
  }
  return rows;
}
