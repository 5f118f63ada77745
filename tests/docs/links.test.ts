import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { PAGES, ROOT, tokensOf } from "../support/manual.js";

/** As GitHub names them. */
const anchorsOf = (page) =>
  tokensOf(page).flatMap(({ type }, at, all) =>
    type === "heading_open"
      ? all[at + 1].content
          .toLowerCase()
          .replace(/[^\p{L}\p{N} _-]/gu, "")
          .replaceAll(" ", "-")
      : [],
  );

const linksOf = (page) =>
  tokensOf(page)
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet("href") ?? token.attrGet("src") ?? [])
    .filter((link) => !URL.canParse(link))
    .map((link) => link.split("#"))
    .map(([path, anchor]) => ({ file: path ? posix.join(posix.dirname(page), path) : page, anchor }));

test("every link within the manual leads somewhere", () => {
  const anchors = new Map(PAGES.map((page) => [page, anchorsOf(page)]));
  const broken = PAGES.flatMap((page) =>
    linksOf(page)
      .filter(({ file, anchor }) => !existsSync(join(ROOT, file)) || (anchor && !anchors.get(file)?.includes(anchor)))
      .map(({ file, anchor }) => `${page}: ${file}#${anchor ?? ""}`),
  );
  expect(broken).toEqual([]);
});

test("the README lists every page", () => {
  const linked = linksOf("README.md").map(({ file }) => file);
  expect(PAGES.filter((page) => page !== "README.md" && !linked.includes(page))).toEqual([]);
});
