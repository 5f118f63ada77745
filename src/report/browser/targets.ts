import { least } from "d3-array";

export interface Target {
  /** The unseen shapes over one mark. A keyboard reaches the first. */
  elements: SVGElement[];
  /** What the mark is, then its numbers. */
  lines: string[];
  open(): void;
}

/** A pointer's position is in whole pixels, so it cannot choose between marks whose distances differ by less. */
const TIE = 1.5;

/** How much more a step to the side counts than one up or down, so that the arrows keep to a column. */
const SIDEWAYS = 4;

function centreOf(element: Element): { x: number; y: number } {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

const textElement = (tag: string, textContent: string): HTMLElement =>
  Object.assign(document.createElement(tag), { textContent });

const described = ({ lines: [name, ...numbers] }: Target): HTMLElement[] => [
  textElement("strong", name),
  ...numbers.map((text) => textElement("div", text)),
];

/** Shows a box just above a mark, and within its figure. */
function showAbove(box: HTMLElement, { elements: [element] }: Target, x = centreOf(element).x): void {
  box.hidden = false;
  const [mark, frame] = [element, box.offsetParent!].map((each) => each.getBoundingClientRect());
  const centred = x - frame.left - box.offsetWidth / 2;
  box.style.left = `${Math.max(0, Math.min(centred, frame.width - box.offsetWidth))}px`;
  box.style.top = `${mark.top - frame.top - box.offsetHeight - 6}px`;
}

/** Lets the reader choose among marks that are drawn in one place. */
function offer(menu: HTMLElement, targets: readonly Target[], x: number): void {
  const close = (): void => targets[0].elements[0].focus({ preventScroll: true });
  const choices = targets.map((target) => {
    const choice = document.createElement("button");
    choice.append(...described(target));
    // Safari does not focus a button that is pressed, so the menu would close first.
    choice.onmousedown = (event) => event.preventDefault();
    choice.onclick = () => {
      close();
      target.open();
    };
    return choice;
  });
  menu.replaceChildren(...choices);
  menu.onkeydown = ({ key }) => void (key === "Escape" && close());
  showAbove(menu, targets[0], x);
  choices[0].focus();
}

/** Group by group, so that small panels are read one at a time, and within each from the top left. */
function inReadingOrder(targets: readonly Target[]): Target[] {
  const groups = [...new Set(targets.map(({ elements }) => elements[0].parentNode))];
  const placed = targets.map((target) => {
    const [element] = target.elements;
    const { top, left } = element.getBoundingClientRect();
    return { target, group: groups.indexOf(element.parentNode), top, left };
  });
  return placed.sort((a, b) => a.group - b.group || a.top - b.top || a.left - b.left).map(({ target }) => target);
}

/** The nearest mark of the same shape that lies above or below another. */
function verticalNeighbour(targets: readonly Target[], from: Target, direction: 1 | -1): Target | undefined {
  const origin = centreOf(from.elements[0]);
  const beyond = targets.flatMap((target) => {
    const { x, y } = centreOf(target.elements[0]);
    const ahead = direction * (y - origin.y);
    const isAlike = target.elements[0].tagName === from.elements[0].tagName;
    return isAlike && ahead > TIE ? { target, distance: ahead + SIDEWAYS * Math.abs(x - origin.x) } : [];
  });
  return least(beyond, ({ distance }) => distance)?.target;
}

/** Of the marks that reach a pointer, the one whose centre is nearest, and any that tie with it. */
function marksUnder({ clientX, clientY }: MouseEvent, owners: ReadonlyMap<unknown, Target>): Target[] {
  const shapes = document.elementsFromPoint(clientX, clientY).filter((element) => owners.has(element));
  const dots = shapes.filter(({ tagName }) => tagName === "circle");
  const near = (dots.length > 0 ? dots : shapes)
    .map((element) => {
      const { x, y } = centreOf(element);
      return { target: owners.get(element)!, distance: Math.hypot(x - clientX, y - clientY) };
    })
    .sort((a, b) => a.distance - b.distance);
  return near.filter(({ distance }) => distance <= near[0].distance + TIE).map(({ target }) => target);
}

/**
 * Makes the marks of a drawn figure answer a pointer and a keyboard. The figure is one tab stop, and arrows move in it.
 */
export function activate(svg: SVGElement, drawn: readonly Target[], tooltip: HTMLElement, menu: HTMLElement): void {
  const targets = inReadingOrder(drawn);
  const owners = new Map<unknown, Target>(targets.flatMap((each) => each.elements.map((shape) => [shape, each])));
  targets.forEach(({ elements: [element], lines }, at) => {
    element.setAttribute("role", "button");
    element.setAttribute("aria-label", lines.join(". "));
    element.setAttribute("tabindex", at === 0 ? "0" : "-1");
  });
  const point = ([target, ...others]: (Target | undefined)[], x?: number): void => {
    svg.querySelector(".pointed")?.classList.remove("pointed");
    svg.style.cursor = target ? "pointer" : "";
    tooltip.hidden = true;
    if (!target || !menu.hidden) return;
    target.elements[0].classList.add("pointed");
    const more = others.length > 0 ? [textElement("div", `And ${others.length} more here`)] : [];
    tooltip.replaceChildren(...described(target), ...more);
    showAbove(tooltip, target, x);
  };
  // A listener for focus would make an SVG element a tab stop of its own, so these go on its container.
  const container = svg.parentElement!;
  container.onpointermove = (event) => point(marksUnder(event, owners), event.clientX);
  container.onpointerleave = () => point([]);
  container.onclick = (event) => {
    // A screen reader's click has no position, and the second of a double click would land on what the first opened.
    if (event.detail === 0) return owners.get(event.target)?.open();
    if (event.detail > 1) return;
    const under = marksUnder(event, owners);
    point([]);
    if (under.length > 1) return offer(menu, under, event.clientX);
    under[0]?.elements[0].focus({ preventScroll: true });
    under[0]?.open();
  };
  container.onkeyup = (event) => point(event.key === "Escape" ? [] : [owners.get(event.target)]);
  container.onkeydown = (event) => {
    const target = owners.get(event.target);
    if (!target || event.altKey || event.ctrlKey || event.metaKey) return;
    point([]);
    const moves: Record<string, () => Target | undefined> = {
      ArrowLeft: () => targets[targets.indexOf(target) - 1],
      ArrowRight: () => targets[targets.indexOf(target) + 1],
      ArrowUp: () => verticalNeighbour(targets, target, -1),
      ArrowDown: () => verticalNeighbour(targets, target, 1),
      Home: () => targets[0],
      End: () => targets.at(-1),
    };
    if (event.key in moves) {
      const [next] = (moves[event.key]() ?? target).elements;
      svg.querySelector('[tabindex="0"]')!.setAttribute("tabindex", "-1");
      next.setAttribute("tabindex", "0");
      next.focus();
    } else if (event.key === "Enter" || event.key === " ") target.open();
    else return;
    event.preventDefault();
  };
}
