import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Report } from "../content.js";
import { PageContext } from "../page/context.js";
import { FrontPage } from "../page/front.js";
import { Footer, Masthead, TITLE } from "../page/masthead.js";
import { MethodsPage } from "../page/methods.js";
import { MeasurePage, measuresOf } from "../page/section.js";
import { WholeReport } from "../page/whole.js";
import { chosenCorpora } from "../view/filter.js";
import { filtersOf, FRONT_PAGE, type View } from "../view/view.js";
import { DrawingContext, LiveFigure } from "./figure.js";
import { FilterBar } from "./filter-bar.js";
import { ComparePage, speakerNames, SpeakerPage } from "./pages/profile.js";
import { Reader } from "./pages/reader.js";
import { SearchPage } from "./pages/search.js";
import { SpeakerList } from "./pages/speaker-list.js";
import { PartialNotice } from "./sentence.js";

interface AppProps {
  report: Report;
  view: View;
  isPrinting: boolean;
}

/** The page's content, and which filters apply to it. Printing the front page prints the whole report. */
function route({ report, view, isPrinting }: AppProps): [JSX.Element, filters: "all" | "dates" | "none"] {
  const { page, who: [name] = [] } = view;
  if (measuresOf(report).some(({ id }) => id === page)) return [<MeasurePage key={page} id={page} />, "all"];
  if (page === "speakers" && speakerNames(report).includes(name)) return [<SpeakerPage name={name} />, "dates"];
  if (page === "speakers") return [<SpeakerList />, "all"];
  if (page === "compare") return [<ComparePage />, "dates"];
  if (page === "search") return [<SearchPage />, "all"];
  if (page === "methods") return [<MethodsPage />, "none"];
  const front = (
    <div>
      <PartialNotice corpora={chosenCorpora(report, view)} />
      {isPrinting ? <WholeReport /> : <FrontPage isDrawn />}
    </div>
  );
  return [front, "all"];
}

export function App(props: AppProps): JSX.Element {
  const { report, view, isPrinting } = props;
  const [content, filters] = route(props);
  const main = useRef<HTMLElement>(null);
  const place = view.page === "speakers" ? `speakers ${view.who}` : view.page;
  const hasOpened = useRef(false);
  useLayoutEffect(() => {
    const heading = main.current!.querySelector("h2")!.textContent;
    document.title = view.page === FRONT_PAGE ? `${TITLE}: a hustings report` : `${heading} · ${TITLE}`;
    if (hasOpened.current) {
      scrollTo(0, 0);
      (main.current!.querySelector<HTMLElement>("form input") ?? main.current!).focus({ preventScroll: true });
    }
    hasOpened.current = true;
  }, [place]);
  return (
    <PageContext.Provider value={{ report, view, Figure: LiveFigure, isLive: true }}>
      <DrawingContext.Provider value={{ filters: filtersOf(view), isPrinting }}>
        <Masthead />
        <main ref={main} tabIndex={-1}>
          {filters !== "none" && <FilterBar ofSpeakers={filters === "all"} />}
          {content}
        </main>
        <Footer />
        {view.read && <Reader read={view.read} />}
      </DrawingContext.Provider>
    </PageContext.Provider>
  );
}
