import { expect, test } from "vitest";
import { orderOf } from "../../src/stats/order.js";

const about = (value, count) => ({ value, low: value - 1, high: value + 1, count });

test("an order rests on the difference, and needs more of one among more speakers", () => {
  expect(orderOf(about(1.5), about(0), 2)).toBe("higher");
  expect(orderOf(about(1.4), about(0), 2)).toBe("unsettled");
  // Among ten there are 45 pairs, for which Šidák's critical value is 3.254 and not 1.960.
  expect(orderOf(about(0), about(2.36), 10)).toBe("lower");
  expect(orderOf(about(0), about(2.34), 10)).toBe("unsettled");
});

test("ties are ties, and few occurrences or no interval settle nothing", () => {
  expect(orderOf(about(0.1 + 0.2), about(0.3), 2)).toBe("tied");
  expect(orderOf(about(9, 5), about(0, 0), 2)).toBe("unsettled");
  expect(orderOf(about(9), { value: 0 }, 2)).toBe("unsettled");
});
