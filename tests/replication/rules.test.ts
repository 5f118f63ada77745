import { describe, expect, it } from "vitest";
import { least, marginInPlace, mean } from "../../src/replication/comparisons.js";
import { applyRule, roundedTo } from "../../src/replication/rules.js";

const around = (value, margin) => ({ value, low: value - margin, high: value + margin });

describe("the rules", () => {
  it.each([
    [roundedTo(10, 1), around(11, 0.6), { verdict: "holds" }],
    [roundedTo(10, 1), around(11, 0.4), { verdict: "differs" }],
    [roundedTo(10, 1), around(9, 0.4), { verdict: "differs" }],
    [roundedTo(10, 1), { value: 10 }, { verdict: "cannot be checked" }],
    [{ kind: "count", published: 100 }, { value: 95 }, { verdict: "holds" }],
    [{ kind: "count", published: 100 }, { value: 106 }, { verdict: "differs" }],
    [{ kind: "above", threshold: 0 }, around(2, 1), { verdict: "holds", clear: true }],
    [{ kind: "above", threshold: 0 }, around(2, 3), { verdict: "holds", clear: false }],
    [{ kind: "above", threshold: 0 }, around(-2, 3), { verdict: "differs", clear: false }],
    [{ kind: "above", threshold: 0 }, around(-2, 1), { verdict: "differs", clear: true }],
    [{ kind: "above", threshold: 0 }, { value: 0 }, { verdict: "differs" }],
    [{ kind: "below", threshold: 3 }, around(1, 1), { verdict: "holds", clear: true }],
  ])("%j on %j", (rule, estimate, ruling) => expect(applyRule(rule, estimate)).toEqual(ruling));
});

describe("margins", () => {
  const all = [
    { speaker: "A", estimate: around(10, 3) },
    { speaker: "B", estimate: around(8, 4) },
    { speaker: "C", estimate: around(1, 4) },
  ];
  const margin = (speaker, options) => marginInPlace(all, speaker, String, options);

  it("is the lead over the nearest rival, with both errors", () => {
    expect(margin("A")).toEqual({ estimate: around(2, 5), detail: "A 10, 1 of 3 from the highest; B 8" });
    expect(margin("C").estimate).toEqual(around(-9, 5));
    expect(margin("C", { from: "lowest" }).estimate.value).toBe(7);
  });

  it("is above zero only in the claimed place", () => {
    for (const [from, order] of [
      ["highest", "ABC"],
      ["lowest", "CBA"],
    ])
      for (const place of [1, 2, 3])
        expect([..."ABC"].filter((each) => margin(each, { from, place }).estimate.value > 0)).toEqual([
          order[place - 1],
        ]);
  });

  it("is unclear while any rival's interval reaches it", () => {
    expect(least([around(2, 1), around(5, 6)])).toEqual({ value: 2, low: -1, high: 3 });
  });

  it("averages independent errors", () => expect(mean([around(1, 3), around(3, 4)])).toEqual(around(2, 2.5)));
});
