import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Report } from "../content.js";
import { PageContext } from "../page/context.js";
import { FrontPage } from "../page/front.js";
import { Footer, Masthead, TITLE } from "../page/masthead.js";
import { MethodsPage } from "../page/methods.js";
import { MeasurePage, measuresOf } from "../page/section.js";
import { WholeReport } from "../page/whole.js";
import { chosenCorpora, describeFilters, speakersInView } from "../view/filter.js";
import { filtersOf, FRONT_PAGE, type View } from "../view/view.js";
import { DrawnUnder, LiveFigure } from "./figure.js";
import { FilterBar, Nobody } from "./filter-bar.js";
import { DifferencesPage } from "./pages/differences.js";
import { SideBySidePage, speakerNames, SpeakerPage } from "./pages/profile.js";
import { Reader } from "./pages/reader.js";
import { SearchPage } from "./pages/search.js";
import { SpeakerList } from "./pages/speaker-list.js";
import { Example } from "./quotation.js";
import { PartialNotice } from "./sentence.js";

interface AppProps {
  report: Report;
  view: View;
  isPrinting: boolean;
}

/** The page's content. Printing the front page prints the whole report. */
function route({ report, view, isPrinting }: AppProps): JSX.Element {
  const { page, who = [] } = view;
  const name = who.find((each) => speakerNames(report).includes(each));
  if (page === "methods") return <MethodsPage />;
  if (page === "differences") return <DifferencesPage />;
  if (page === "speakers" && name !== undefined) return <SpeakerPage name={name} />;
  const isNobody = describeFilters(view) !== "" && speakersInView(report, view).length === 0;
  if (isNobody && !(page === "compare" && name !== undefined)) return <Nobody />;
  if (measuresOf(report).some(({ id }) => id === page)) return <MeasurePage key={page} id={page} />;
  if (page === "speakers") return <SpeakerList />;
  if (page === "compare") return <SideBySidePage />;
  if (page === "search") return <SearchPage />;
  return (
    <div>
      <PartialNotice corpora={chosenCorpora(report, view)} />
      {isPrinting ? <WholeReport /> : <FrontPage isDrawn />}
    </div>
  );
}

export function App(props: AppProps): JSX.Element {
  const { report, view, isPrinting } = props;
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
    <PageContext.Provider value={{ report, view, Figure: LiveFigure, Example, isLive: true, isPrinting }}>
      <DrawnUnder.Provider value={filtersOf(view)}>
        <Masthead />
        <main ref={main} tabIndex={-1}>
          <FilterBar ofCorpusOnly={["methods", "differences"].includes(view.page)} />
          {route(props)}
        </main>
        <Footer />
        {view.read && <Reader read={view.read} />}
      </DrawnUnder.Provider>
    </PageContext.Provider>
  );
}
