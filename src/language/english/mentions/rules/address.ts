// Whom "you" and "we" mean in a debate, as far as the words around them tell.
import { wordSet } from "../../../words.js";
import type { Phrase } from "../phrase.js";

/**
 * What the words around a "you" say of it: it can only be the opponent ("you voted"), it tells of something done
 * ("you said"), it could be anyone, it may be a rule for all ("you can't"), it is probably people in general ("if you
 * look"), it is the audience ("you folks at home"), or it is a filler ("you know").
 */
export type Addressee = "surely" | "past" | "plain" | "modal" | "general" | "audience" | "never";

const FILLER_AFTER =
  /^(?:know (?:[,.?—]|what [,.?]|something|i |we |the |it |he |she |they |when |there |this )|see [,.—]|bet |name it |guys )/;
const FILLER_BEFORE = / (?:bless|mind)$/;
const AUDIENCE_AFTER =
  /^(?:all (?!the)|folks |people |, the (?:american|people|voters?|taxpayers?)|(?:\w+ )?at home |(?:\S+ ){0,4}(?:votes? for me|(?:elect\w*|sen[dt]|invited|gave|given|with) me) )/;
const AUDIENCE_BEFORE =
  / (?:(?:all|many|some|those|each|one|most|any|anyone|everyone|lot) of|(?:fight|fighting|work|working) for)$/;
const COURTESY_BEFORE = / (?:thank|tell|telling|give|assure|promise|guarantee|remind|show|submit to|say to|grant)$/;
const HYPOTHETICAL_BEFORE = / (?:if|when|whenever|unless|once|until|whether|before|how do|wherever)$/;
const REPORTED_BEFORE = / (?:said|says|saying),?$/;
const QUESTION_BEFORE = / (?:why (?:do|did|are|have|wo|would)(?: n't)?|(?:\^|,|—) (?:did|have|will|would|are))$/;
const WISH = /^(?:just )?want (?:to|an?) /;
const OPENS_A_CLAUSE = / (?:\^|,|—|and|but|now)$/;
const GENERAL_AFTER = /^(?:get|look|take|go|see|find|do n't have to) /;
const MODAL_AFTER =
  /^(?:can|ca|could(?! (?:never )?(?:have|'ve))|cannot|have to|'ve got|have got|got to|gotta|need|must|ought|'ll|will|might|may|just ca|have (?:a|an|some|\w+s)) /;
const TO_THE_QUESTIONER =
  /^(?:(?:'ve|have|just|had|'re|are) )*(?:asked|ask|asking|mentioned|raised|raise|pointed|referred|cited|described|indicated|suggested|suggest|noted|heard|saw|hear|put it|question) /;
const ACCUSATION =
  /^(?:(?:'ve|have|had|just|also|even|never|actually|once|already|did|n't|not|really) )*(?:voted|proposed|promised|opposed|supported|vetoed|ran|called|criticized|attacked|accused|lied|campaigned|claimed|been (?:president|vice|in (?:office|the senate|washington|government)|there for)|were (?:president|vice|secretary|governor|against|in charge)) /;
const CHALLENGE =
  /^(?:(?:'re|are|were) (?:the one |wrong |proposing |lying )|(?:ought to|should) be ashamed |(?:keep|kept) (?:on )?(?:the|such|saying|talking) |(?:just )?(?:wants?|wanted|propose|plan) to (?:raise|cut|tax|repeal|privatize) )/;
const CANDIDATES_THINGS =
  /^(?:own )?(?:(?:tax|economic|budget) plan|record|administration|campaigns?|policies|party|running mate|proposals?|platform|presidency|advis[eo]rs?|term|supporters|rallies|vice president) /;
const AUDIENCES_THINGS = /^(?:questions?|votes?|support|homes|families|lives|kids) /;
const ANYONES_THINGS = /^(?:own )?(?:money|taxes|doctor|insurance|health|premiums|employer|job|pockets?|children) /;
const PAST =
  /^(?:(?:just|also|even|never|actually|once|already|really|yourself) )*(?:(?:'ve|have|had) (?:n't |not |never |just )?(?:said|done|been|made|put|cut|had|taken|given|spent|\w+ed)|have not|said|say|did|were(?! \w+ed )|knew|thought|lost|left|spent|brought|cut|wrote|became|made|took|gave|went|told|put|\w+[^e]ed|keep|call|(?:talk|talked) about|brings? up|(?:could|should|would) (?:n't |never )?(?:have|'ve)|(?:'re|are) (?:saying|talking|proposing|cutting|taxing|raising)) /;

export function addresseeOf(phrase: Phrase, at: number): Addressee {
  const before = phrase.before(at);
  const after = phrase.from(at + 1);
  if (phrase.words[at] === "sir") return "plain";
  if (phrase.isQuoted(at)) return "general";
  if (phrase.words[at] !== "you") {
    if (AUDIENCES_THINGS.test(after)) return "audience";
    if (ANYONES_THINGS.test(after)) return "general";
    return CANDIDATES_THINGS.test(after) ? "surely" : "plain";
  }
  // "You folks imposed it" is the opponent's side, and "you folks at home" is not.
  if (/^(?:folks|guys|people) \w+[^e]ed /.test(after)) return "past";
  if (FILLER_AFTER.test(after) || FILLER_BEFORE.test(before)) return "never";
  if (AUDIENCE_AFTER.test(after) || AUDIENCE_BEFORE.test(before)) return "audience";
  if (TO_THE_QUESTIONER.test(after)) return "general";
  if (HYPOTHETICAL_BEFORE.test(before)) {
    if (!PAST.test(after)) return "general";
    return before.endsWith(" when") ? "past" : "plain";
  }
  if (ACCUSATION.test(after) || CHALLENGE.test(after)) return REPORTED_BEFORE.test(before) ? "plain" : "surely";
  if (COURTESY_BEFORE.test(before) || GENERAL_AFTER.test(after)) return "general";
  if (MODAL_AFTER.test(after)) return "modal";
  const isPointed =
    PAST.test(after) || QUESTION_BEFORE.test(before) || (WISH.test(after) && OPENS_A_CLAUSE.test(before));
  return isPointed && !REPORTED_BEFORE.test(before) ? "past" : "plain";
}

const OF_A_PAIR = wordSet("records differences disagreement disagreements");
/** "We" is everywhere, and a sentence with none of these is spared the pattern. */
const COMPARING = wordSet(
  "both agree disagree disagreed differ different difference differences disagreement disagreements",
);
const PAIR_AFTER =
  /^(?:(?:do|just|also|really|obviously|simply|probably|actually|may|n't|not|all|'ve|have|had|got|can|honestly|fundamentally) )*(?:both |disagree|come from (?:very )?different |differ |(?:(?:a|an|some|very|big|real|honest|major|fundamental|huge|basic|strong|our) (?:\w+ ){0,2})?(?:differences?|disagreements?) |(?:(?:a|two|very|totally|fundamentally) )+different (?:views?|visions?|approach|approaches|philosoph\w+|point|outlook|ideas|theory|set) |agree (?:on|about|[.,]))/;
const PAIR_BEFORE = / (?:(?:both|two|three|2|3|neither|either|neither one|either one|which) of|differences? between)$/;

/** Whether "we", "us" or "our" is the speaker and the opponent alone: "we disagree", "the two of us". */
export function isPair(phrase: Phrase, at: number): boolean {
  if (phrase.words[at] === "our")
    return (
      OF_A_PAIR.has(phrase.words[at + 1]) || / (?:differences? (?:in|of|between)|both of)$/.test(phrase.before(at))
    );
  if (phrase.words[at] === "us") return PAIR_BEFORE.test(phrase.before(at));
  return phrase.words.some((word) => COMPARING.has(word)) && PAIR_AFTER.test(phrase.from(at + 1));
}
