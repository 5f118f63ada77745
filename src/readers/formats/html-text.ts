import { isNameLike, STAMP } from "../../corpus/attribution/labels.js";
import { ENGLISH } from "../../language/languages.js";
import type { Omission } from "../../corpus/omissions.js";
import type { Source } from "../../errors.js";
import { wordSet } from "../../language/words.js";
import { sum } from "../../stats/arrays.js";
import { findAll, textOf, type Element } from "./markup.js";

const UNSEEN = wordSet("head title script style noscript template svg iframe object select textarea");
const FURNITURE = wordSet("nav footer aside form button figure dialog sup s strike del");
const FURNITURE_CLASS =
  /(?:^|[\s_-])(?:nav|navbar|navigation|menu|breadcrumbs?|footer|footnotes?|endnotes?|sidebar|share|social|related|comments?|cookies?|newsletter|subscribe|ads?|advert\w*|promo|skip|sr-only|visually-hidden)(?:$|[\s_-])/i;
const BLOCKS = wordSet(
  "p div section article main header blockquote li ul ol dl dt dd table tr pre center hr h1 h2 h3 h4 h5 h6",
);
const ONLY_STAMP = new RegExp(`^${STAMP}$`);
const COLUMN_NAMES = /^(?:(?:speaker|name|time|timestamp|start|end|text|transcript|dialogue|content) ?){2,}$/i;

/** The text that a browser would show, but for that of one element. */
function visible(node: Element | string, except?: Element): string {
  if (typeof node === "string") return node;
  return node === except || UNSEEN.has(node.name)
    ? " "
    : `${node.children.map((child) => visible(child, except)).join("")} `;
}

const cellsOf = (row: Element): Element[] => findAll(row, ({ name }) => name === "td" || name === "th");

function sizer(): (element: Element) => number {
  const sizes = new Map<Element, number>();
  const sizeOf = (node: Element | string): number => {
    if (typeof node === "string") return node.trim().length;
    if (!sizes.has(node)) sizes.set(node, UNSEEN.has(node.name) ? 0 : sum(node.children.map(sizeOf)));
    return sizes.get(node)!;
  };
  return sizeOf;
}

/** The article that holds most of a page's text, or else the page. */
export function mainPart(root: Element): Element {
  const sizeOf = sizer();
  const isMain = (element: Element): boolean =>
    (element.name === "main" || element.name === "article" || element.attributes.role === "main") &&
    sizeOf(element) * 2 > sizeOf(root);
  let main = root;
  for (let inner; (inner = findAll(main, isMain)[0]);) main = inner;
  return main;
}

/**
 * Menus, adverts, footnote marks and struck-out text. A class name is only a hint, and is not taken where it would cost
 * most of the text.
 */
function furnitureIn(main: Element, sizeOf: (element: Element) => number): Set<Element> {
  const isMinor = (element: Element): boolean => sizeOf(element) * 2 < sizeOf(main);
  const byTag = (element: Element): boolean =>
    FURNITURE.has(element.name) && isMinor(element) && !(element.name === "sup" && /^\p{L}/u.test(textOf(element)));
  const byHint = ({ attributes }: Element): boolean =>
    "hidden" in attributes || FURNITURE_CLASS.test(`${attributes.class} ${attributes.id}`);
  const [certain, likely] = [byTag, (element: Element) => byTag(element) || (byHint(element) && isMinor(element))].map(
    (test) => findAll(main, test),
  );
  const [min, max] = [certain, likely].map((elements) => sum(elements.map(sizeOf)));
  return new Set((max - min) * 2 > sizeOf(main) - min ? certain : likely);
}

/** The text of one part of a page, a paragraph to a line. All else that a reader of the page sees is left out. */
export function textOfPage(
  file: string,
  root: Element,
  main: Element,
  leftOut: Omission[],
): { text: string; sourceOf(line: number): Source } {
  const sizeOf = sizer();
  const hasLines = root.children.some(
    (child) => typeof child !== "string" && (child.name === "html" || child.line > 1),
  );
  const lines: { text: string; line: number; paragraph: number }[] = [];
  const furniture: string[] = [];
  let current = "";
  let line = 1;
  let paragraph = 1;
  const endLine = (isPre = false): void => {
    const text = isPre ? current : current.replace(/[ \t\r\n]+/g, " ").trim();
    lines.push({ text: text === "#" ? "" : text, line, paragraph });
    current = "";
  };
  const endParagraph = (): void => {
    if (current.trim() === "") return void (current = "");
    endLine();
    endLine();
    paragraph++;
  };
  const furnishings = furnitureIn(main, sizeOf);

  const write = (node: Element | string, isPre: boolean): void => {
    if (typeof node === "string") {
      const [first, ...rest] = isPre ? node.split(/\r\n?|\n/) : [node];
      current += first;
      for (const next of rest) {
        endLine(true);
        current = next;
        line = line + 1;
      }
      return;
    }
    const { name, children } = node;
    if (UNSEEN.has(name)) return;
    if (
      furnishings.has(node) ||
      (name === "tr" && sizeOf(node) < 60 && COLUMN_NAMES.test(cellsOf(node).map(textOf).join(" ")))
    )
      return void furniture.push(visible(node));
    if (name === "br") return endLine();
    if (BLOCKS.has(name)) endParagraph();
    if (BLOCKS.has(name) || current === "") line = Math.max(line, node.line);
    if (/^h\d$/.test(name)) current = "# ";
    // A table of turns has the speaker, and perhaps the time, in cells of their own.
    const heads = name === "tr" ? cellsOf(node).slice(0, -1) : [];
    const labels = heads.every((cell) => sizeOf(cell) < 80) ? heads.map(textOf).filter(Boolean) : [];
    const speaker = labels.find((text) => !ONLY_STAMP.test(text))?.replace(/:$/, "");
    if (speaker && isNameLike(speaker, ENGLISH)) {
      furniture.push(...labels.filter((text) => !text.startsWith(speaker)));
      current = `${speaker}:`;
      endLine();
      write(cellsOf(node).at(-1)!, isPre);
    } else for (const child of children) write(child, isPre || name === "pre");
    if (name === "td" || name === "th") current += " ";
    if (BLOCKS.has(name)) endParagraph();
  };

  write(main, false);
  endParagraph();
  const rest = [visible(root, main), ...furniture].join(" ").replace(/\s+/g, " ").trim();
  if (rest) leftOut.push({ reason: "page", text: rest, source: { file } });
  return {
    text: lines.map(({ text }) => text).join("\n"),
    sourceOf: (at) =>
      hasLines ? { file, line: lines[at - 1]?.line } : { file, place: `paragraph ${lines[at - 1]?.paragraph}` },
  };
}
