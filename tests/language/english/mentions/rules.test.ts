import { describe, expect, test } from "vitest";
import { ReferenceRules } from "../../../../src/language/english/mentions/rules/rules.js";
import { mentionContext } from "../../../../src/measures/mentions/context.js";
import { findMentions } from "../../../../src/measures/mentions/mentions.js";
import { findOccasions } from "../../../../src/measures/mentions/opponents.js";
import { debate, textOf } from "../../../support/mentions.js";

/** What the last sentence is found to be: "none", "definite RULE", or "yes RULE" and "no RULE" for a possible one. */
async function verdict(rows, listed = []) {
  const text = await textOf(rows, listed);
  const { findings, mentioned } = findMentions(text);
  const last = text.sentences.length - 1;
  const finding = findings.get(last);
  expect(mentioned[last]).toBe(Number(finding?.automatic ?? false));
  return finding
    ? `${finding.kind === "definite" ? "definite" : finding.automatic ? "yes" : "no"} ${finding.rule}`
    : "none";
}

const cases = (title, rowsOf, table, listed = []) =>
  describe(title, () => {
    test.each(table)("%s: %s", async (expected, text) => expect(await verdict(rowsOf(text), listed)).toBe(expected));
  });

cases("Romney against President Obama", (text) => debate("2012-10-03", "Mitt Romney", "Barack Obama", text), [
  ["definite name", "President Obama is wrong."],
  ["definite name", "I read Obama's budget."],
  ["definite name", "president obama is wrong"],
  ["definite name", "PRESIDENT OBAMA IS WRONG."],
  ["none", "I would repeal Obamacare."],
  ["none", "I admire Michelle Obama."],
  ["none", "I admire Mrs. Obama."],
  ["definite first-name", "That is not so, Barack."],
  ["definite title", "Congratulations, Mr. President."],
  ["definite title", "This President has doubled the deficit."],
  ["yes title", "I think, as the President said, that trade matters."],
  ["no title", "I want to be the President."],
  ["none", "I met the president of Mexico."],
  ["none", "We need a new President."],
  ["yes administration", "This administration has failed."],
  ["definite opponent", "My opponent disagrees."],
  ["definite party", "The Democrats raised taxes."],
  ["definite party", "We had a Democratic Congress."],
  ["no party", "I worked with Republicans and Democrats."],
  ["none", "We are a democratic nation."],
  ["none", "The Republicans cut taxes."],
  ["yes he-she", "He wants to raise taxes."],
  ["no he-she", "I met a man in Ohio. He lost his job."],
  ["no he-she", "Vladimir Putin is no friend. He invaded Georgia."],
  ["yes he-she", "Vladimir Putin is no friend. The President disagrees. He is wrong."],
  ["none", "She lost her job."],
  ["yes description", "This guy has no plan."],
  ["yes you", "Mr. President, that is wrong. You said it would work."],
  ["yes you", "You voted for it."],
  ["no you", "If you work hard, you can get ahead."],
  ["no you", "Mr. President, that is wrong. Jim, you said we had two minutes."],
  ["none", "You know, taxes are high."],
  ["yes they", "The Democrats had a chance. They failed."],
  ["yes we", "We disagree on taxes."],
  ["none", "We need jobs."],
]);

// A known limit: only the meaning of "need help" tells the farmers from the party.
test.fails("none: The Democrats forgot the farmers. They need help.", async () => {
  const text = "The Democrats forgot the farmers. They need help.";
  expect(await verdict(debate("2012-10-03", "Mitt Romney", "Barack Obama", text))).toBe("none");
});

cases("pronouns over several sentences", (text) => debate("2012-10-03", "Mitt Romney", "Barack Obama", text), [
  ["yes he-she", "Families need a doctor. Costs are rising fast. He has done little."],
  ["yes he-she", "Children deserve a good teacher. He has done little."],
  ["no he-she", "Obama is wrong. A young farmer wrote to me. He lost everything."],
  ["yes he-she", "No worker should wait that long. He has done little."],
  ["no he-she", "Every worker deserves to keep his job."],
  ["no he-she", "Voters know Mitt Romney, and he kept his word."],
  ["yes he-she", "The Romney plan is not what he describes."],
  ["no he-she", "One of Obama's donors is Carl Dunn. He builds ships."],
  ["no he-she", "Vladimir Putin is no friend. He wants to expand."],
  ["yes description", "Vladimir Putin is laughing at this guy."],
  ["no description", "I met a man in Ohio. This man lost his farm."],
  ["yes they", "The Democrats had a chance. They ignore the farmers. They ignore the miners."],
  ["yes they", "The Democrats had a chance. Really. Think of that. Wow. They failed."],
  ["yes they", "Obama and Biden had four years. They failed."],
  ["yes they", "His advisers met last week. They failed."],
  ["yes they", "The Democrats forgot the farmers. They have done nothing."],
]);

cases("turning to the opponent and away", (text) => debate("2012-10-03", "Mitt Romney", "Barack Obama", text), [
  ["yes you", "You're the one who signed it."],
  ["yes you", "The President closed the plant. You took those jobs away."],
  ["yes you", "Obama likes the loophole. You want to widen it."],
  ["yes you", "Mr. President, that is wrong. It was worse when you were Senator."],
  ["yes you", "Mr. President, that is wrong. I wonder where you found that number."],
  ["yes you", "Obama blames the banks. You folks wrecked the budget."],
  ["no you", "Obama blames the banks. You decide who you want to lead."],
  ["no you", "Mr. President, that is wrong. It is a tax on your money."],
  ["no you", "Mr. President, that is wrong. I thank all of you tonight. You made this country great."],
  ["none", "I will fight for you."],
]);

cases("other words for the opponent", (text) => debate("2012-10-03", "Mitt Romney", "Barack Obama", text), [
  ["definite title", "And Senator, I remind you of that."],
  ["none", "No President, in all our history, has done more."],
  ["yes title", "We have a president who blames others."],
  ["none", "We need a president who leads."],
  ["yes administration", "The idea came from the White House."],
  ["definite party", "It was blocked by democrats."],
  ["yes we", "We have a direct disagreement on this."],
  ["yes we", "Compare our records."],
  ["yes we", "That is a choice for the three of us."],
  ["definite name", "I heard Pres Obama say so."],
  ["yes title", "We have a president today who blames others."],
  ["yes administration", "Debt has doubled under this administration in four years."],
  ["yes administration", "This is an administration that has no plan."],
  ["no party", "I have the support of a lot of Democrats."],
  ["none", "That is true, by he way."],
]);

cases("President Obama against Governor Romney", (text) => debate("2012-10-03", "Barack Obama", "Mitt Romney", text), [
  ["none", "The President signs the budget."],
  ["none", "This administration has cut taxes."],
  ["yes title", "The Governor has no plan."],
  ["definite title", "Governor, that is wrong."],
  ["none", "I met the Governor of Ohio."],
]);

cases("Trump against Hillary Clinton", (text) => debate("2016-10-09", "Donald Trump", "Hillary Clinton", text), [
  ["definite name", "Secretary Clinton is wrong."],
  ["definite name", "Clinton is wrong."],
  ["definite name", "Ask the Clintons."],
  ["none", "Bill Clinton signed NAFTA."],
  ["none", "President Clinton signed NAFTA."],
  ["none", "The Clinton administration signed NAFTA."],
  ["none", "Bill Clinton signed NAFTA. He was wrong."],
  ["none", "The President is wrong."],
  ["yes he-she", "Putin has outsmarted her."],
]);

cases("Kerry against the second President Bush", (text) => debate("2004-10-08", "John Kerry", "George W. Bush", text), [
  ["definite name", "President Bush is wrong."],
  ["definite name", "George W. Bush is wrong."],
  ["none", "George H. W. Bush was right."],
  ["none", "Former President Bush was right."],
  ["none", "Jeb Bush runs Florida."],
]);

test("a moderator's question supplies the antecedent", async () => {
  const answer = (question) => debate("2004-10-08", "John Kerry", "George W. Bush", "He was a threat.", question);
  expect(await verdict(answer("Do you think Saddam Hussein was a threat?"))).toBe("no he-she");
  expect(await verdict(answer("What do you make of Mr. Bush?"))).toBe("yes he-she");
});

test("a moderator's title for the opponent supplies it too", async () => {
  const question = "Vladimir Putin has called. The President says that your plan costs jobs.";
  expect(await verdict(debate("2012-10-03", "Mitt Romney", "Barack Obama", "He is wrong.", question))).toBe(
    "yes he-she",
  );
});

cases("a campaign speech against Biden", (text) => [{ speaker: "Donald Trump", date: "2020-10-01", text }], [
  ["definite name", "Sleepy Joe Biden is hiding."],
  ["definite name", "Watch @JoeBiden tonight."],
  ["yes first-name", "Sleepy Joe is hiding."],
  ["no first-name", "Thank you, Joe."],
  ["no first-name", "Joe Manchin is here. Joe is a friend."],
  ["none", "Hunter Biden is hiding."],
  ["none", "The Democrats want open borders."],
  ["yes opponent", "The Democratic nominee is hiding."],
  ["yes he-she", "Biden is hiding. He will not debate."],
  ["no he-she", "He is a great friend."],
  ["no he-she", `Biden is hiding. They'll say, "He lost."`],
  ["no he-she", `Biden is hiding. The press will say, "He lost."`],
  ["none", "Biden is hiding. You deserve better."],
  ["yes we", "Biden is hiding. We disagree on taxes."],
  ["none", "We disagree on taxes."],
]);

cases("an address", (text) => [{ speaker: "Bill Clinton", date: "1996", title: "State of the Union", text }], [
  ["definite name", "Lincoln freed the slaves."],
  ["definite name", "George Washington led the army."],
  ["definite name", "President Ford signed it."],
  ["definite opponent", "My predecessor signed it."],
  ["yes he-she", "President Truman stood here. He spoke of peace."],
  ["none", "Mr. Speaker, Mr. President, good evening."],
  ["none", "We must change things in Washington."],
  ["no name", "Ford is building new plants."],
  ["none", "I thank Senator Kennedy."],
  ["none", "I thank Alice Johnson."],
  ["none", "We lit the Lincoln Memorial."],
]);

const BRITISH = [
  { name: "Jeremy Corbyn", party: "Labour", pronoun: "he" },
  {
    name: "Theresa May",
    aliases: ["Maybot"],
    party: "Conservative",
    pronoun: "she",
    titles: [{ title: "Prime Minister", from: "2016-07-13", to: "2019-07-24" }],
  },
];

cases(
  "a British debate, from a speakers file",
  (text) => debate("2017-05-29", "Jeremy Corbyn", "Theresa May", text),
  [
    ["definite name", "Mrs May is wrong."],
    ["definite name", "Theresa May is wrong."],
    ["definite name", "The Maybot has stalled."],
    ["none", "May I finish?"],
    ["no name", "We vote in May."],
    ["none", "It may rain."],
    ["yes title", "The Prime Minister is wrong."],
    ["yes administration", "This Government has failed."],
    ["definite party", "The Tories cut the police."],
    ["none", "Labour built the NHS."],
    ["yes description", "The right honourable lady is wrong."],
    ["yes he-she", "She is wrong."],
    ["none", "He is wrong."],
    ["none", "President Obama is wrong."],
  ],
  BRITISH,
);

test("a title counts only while the opponent holds it", async () => {
  const rows = debate("2019-11-19", "Jeremy Corbyn", "Theresa May", "The Prime Minister is wrong.");
  expect(await verdict(rows, BRITISH)).toBe("none");
});

describe.each([
  ["Conservative", "the Tories"],
  ["Labour", "Labour"],
  ["SNP", "the SNP"],
  ["Sinn Féin", "Sinn Féin"],
])("an opponent's party, %s", (party, said) => {
  const listed = [
    { name: "Ann Ames", party: "Green" },
    { name: "Carl Dunn", party },
  ];
  const subject = said[0].toUpperCase() + said.slice(1);
  const texts = [`${subject} cut it.`, `${subject} closed the ports.`, `I blame ${said}.`];
  test.each(texts)("is what 'they' means after: %s", async (text) => {
    const rows = debate("2017-05-29", "Ann Ames", "Carl Dunn", `We had a good service. ${text} They failed.`);
    const annotated = await textOf(rows, listed);
    const occasions = findOccasions(annotated);
    const { references } = new ReferenceRules(mentionContext(annotated, occasions)).read(
      annotated.sentences,
      occasions,
    );
    expect(references.at(-1).match).toMatchObject({ rule: "they", automatic: true });
    expect(await verdict(rows, listed)).toBe("yes they");
  });
});

describe("a title that the opponent once held", () => {
  const listed = (title, from) => [
    { name: "Ann Ames", party: "Green" },
    { name: "Carl Dunn", party: "Labour", titles: [{ title, from: "2007", to: "2010" }] },
    { name: "Ida Hale", titles: [{ title, from }] },
  ];
  const rows = (text) => [
    { speaker: "Ida Hale", document: "another", date: "2017", text: "Good morning." },
    ...debate("2017-05-29", "Ann Ames", "Carl Dunn", text),
  ];
  test.each([
    ["none", "The Chancellor is wrong.", "Chancellor", "2016"],
    ["yes title", "The Chancellor is wrong.", "Chancellor", "2019"],
    ["yes title", "The former Chancellor is wrong.", "Chancellor", "2016"],
    ["yes title", "The Governor is wrong.", "Governor", "2016"],
    ["yes title", "The Vice President is wrong.", "Vice President", "2016"],
  ])("%s: %s (another is %s from %s)", async (expected, text, title, from) =>
    expect(await verdict(rows(text), listed(title, from))).toBe(expected),
  );

  test("goes to a sitting holder who never speaks", async () => {
    expect(await verdict(rows("The Chancellor is wrong.").slice(1), listed("Chancellor", "2016"))).toBe("none");
  });

  test("goes to the sitting vice president in a campaign", async () => {
    const text = "Biden is hiding. The Vice President is here.";
    expect(await verdict([{ speaker: "Donald Trump", date: "2020-10-01", text }])).toBe("none");
  });
});

test.each([
  ["Ursula von der Leyen", "Mrs von der Leyen is wrong."],
  ["Seán O'Brien", "O'Brien's plan is wrong."],
  ["Iain Duncan-Smith", "Mr Duncan-Smith is wrong."],
  ["Pedro Sánchez", "I disagree with Sánchez."],
  ["Pedro Sánchez", "I disagree with Sanchez."],
])("finds the surname of %s, who never speaks, in: %s", async (name, text) => {
  const listed = [{ name: "Ann Ames", opponents: [name] }, { name }];
  expect(await verdict([{ speaker: "Ann Ames", text }], listed)).toBe("definite name");
});

test("context, and a speaker with no known opponent, are unknown rather than no", async () => {
  const rows = [
    ...debate("2012-10-03", "Mitt Romney", "Barack Obama", "No."),
    { speaker: "Ann Ames", document: "z", date: "2013", role: "candidate", text: "My opponent is wrong." },
  ];
  expect([...findMentions(await textOf(rows)).mentioned]).toEqual([0, 0, 2, 2, 0, 2]);
});
