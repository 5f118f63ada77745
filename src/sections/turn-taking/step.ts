import { measureTurnTaking, type TurnTaking } from "../../measures/turn-taking/turn-taking.js";
import type { Step } from "../step.js";
import { turnTakingQuantities, turnTakingSection } from "./section.js";

export const step: Step<object, null, TurnTaking> = {
  prepare: () => null,
  run: (_, { text }) => measureTurnTaking(text),
  present: (result, { text }) => turnTakingSection(text, result),
  quantities: (result, { text }) => turnTakingQuantities(text, result),
};
