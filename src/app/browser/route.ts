import { useEffect, useState } from "preact/hooks";

/** The address after the "#": `/study/screen?query`. */
export interface Route {
  study?: string;
  screen?: string;
  query: URLSearchParams;
}

export function link(study: string, screen = "", query: Record<string, string | number | undefined> = {}): string {
  const given = Object.entries(query).flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]]));
  return `#/${encodeURIComponent(study)}/${screen}${given.length > 0 ? `?${new URLSearchParams(given)}` : ""}`;
}

function current(): Route {
  const [path, query] = location.hash.split("?");
  const [, study, screen] = path.split("/").map((part) => new URLSearchParams(`part=${part}`).get("part") || undefined);
  return { study, screen, query: new URLSearchParams(query) };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(current);
  useEffect(() => {
    const follow = (): void => setRoute(current());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}
