import { selectTurns } from "../corpus/selection/conditions.js";
import { groupName, sideNamesOf, type GroupNames } from "../corpus/selection/group-names.js";
import { UserError } from "../errors.js";
import { languageOf } from "../language/languages.js";
import { compareSides, type ChosenSide, type SideComparison } from "../measures/comparison/comparison.js";
import type { ComparisonOptions } from "../measures/comparison/quantities.js";
import { REST, selectGroups } from "../measures/keywords/groups.js";
import type { AnnotatedCorpus } from "../text/sentence.js";
import { measuredQuantities } from "./analyze.js";
import { requireStudy } from "./folder.js";
import { withStudy, type OpenStudy, type RunOptions } from "./open.js";

export type CompareOptions = ComparisonOptions & RunOptions;

function chooseSides(
  text: AnnotatedCorpus,
  conditions: readonly string[],
  isTrend: boolean,
  names?: GroupNames,
): ChosenSide[] {
  const [first = "", second = REST] = conditions;
  if (conditions.length > 2)
    throw new UserError("Give two sides at most. Put each in quotes, since it may hold spaces.");
  if (isTrend && conditions.length < 2) {
    const spoken = text.turns.filter(({ compared }) => compared);
    return [{ name: groupName(first, names) || "the whole corpus", turns: selectTurns(text, first, spoken) }];
  }
  if (conditions.length === 0)
    throw new UserError(`Name the sides, as in "party=Democratic" "party=Republican", or ask for a trend.`);
  const sideNames = sideNamesOf([first, second], names);
  return selectGroups(text, first, second).map((sentences, side) => ({
    name: sideNames[side],
    turns: new Set(sentences.map(({ turn }) => turn)),
  }));
}

/**
 * Sets two sides of a study against each other, on what it has measured. Each side is a condition such as
 * `speaker=Trump; year=2020`, and the second is by default the rest. A trend needs only one side, or none.
 */
export async function compare(
  study: string,
  sides: readonly string[],
  { trend, theseSpeakers, ...options }: CompareOptions = {},
): Promise<SideComparison> {
  requireStudy(study);
  const answer = async (open: OpenStudy): Promise<SideComparison> => {
    const { text, settings } = open;
    const chosen = chooseSides(text, sides, Boolean(trend), settings.groupName);
    const { quantities, notes } = await measuredQuantities(open);
    const sentences = text.sentences.filter(({ turn }) => turn.compared);
    const comparison = compareSides(
      { items: sentences, sentences, quantities, words: languageOf(text).words },
      chosen,
      { trend, theseSpeakers },
    );
    return { ...comparison, notes: [...comparison.notes, ...notes] };
  };
  return withStudy([study], options, answer, { cachesReading: true });
}
