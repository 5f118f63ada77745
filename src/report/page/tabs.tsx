import { Fragment, type JSX } from "preact";
import { groupBy } from "../../stats/arrays.js";
import type { Section } from "../content.js";
import { FRONT_PAGE } from "../view/view.js";
import { pageLink, usePage } from "./context.js";
import { measuresOf } from "./section.js";

type Tab = Pick<Section, "id" | "title" | "group">;

const SPEAKER_PAGES: Tab[] = [
  { id: "speakers", title: "All speakers", group: "Speakers" },
  { id: "compare", title: "Side by side", group: "Speakers" },
];

/** The report's pages: a row of groups and, under it, the pages of the current one. A still copy lists them all. */
export function Tabs(): JSX.Element {
  const { report, view, isLive } = usePage();
  const measures = measuresOf(report);
  const pages: Tab[] = [
    { id: FRONT_PAGE, title: "Findings" },
    ...measures.filter(({ group }) => group !== "Speakers"),
    ...(isLive ? SPEAKER_PAGES : []),
    ...measures.filter(({ group }) => group === "Speakers"),
    ...(isLive
      ? [
          { id: "differences", title: "Compare" },
          { id: "search", title: "Search" },
        ]
      : []),
    { id: "methods", title: "Methods" },
  ];
  const groups = [...groupBy(pages, ({ title, group }) => (isLive && group) || title)];
  const isCurrent = ({ id }: Tab): boolean => isLive && id === view.page;
  const siblings = groups.find(([, own]) => own.length > 1 && own.some(isCurrent));
  return (
    <Fragment>
      <nav aria-label="Pages">
        {groups.map(([name, own]) => (
          <a href={pageLink(view, own[0].id)} aria-current={own.some(isCurrent) ? "true" : undefined}>
            {own.length > 1 ? name : own[0].title}
          </a>
        ))}
      </nav>
      {siblings && (
        <nav class="siblings" aria-label={siblings[0]}>
          {siblings[1].map((page) => (
            <a href={pageLink(view, page.id)} aria-current={isCurrent(page) ? "page" : undefined}>
              {page.title}
            </a>
          ))}
        </nav>
      )}
    </Fragment>
  );
}
