import { render, type JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useRoute } from "./route.js";
import { HomePage } from "./screens/home.js";
import { StudyPage } from "./study-page.js";

function App(): JSX.Element {
  const route = useRoute();
  useEffect(() => void (document.title = route.study ? `${route.study}: hustings` : "hustings"), [route.study]);
  return route.study ? <StudyPage key={route.study} {...route} study={route.study} /> : <HomePage />;
}

render(<App />, document.body.appendChild(document.createElement("div")));
