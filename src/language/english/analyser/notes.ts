const either = (list: string): string => list.trim().split(/\s+/).join("|");

/** Words that mark a short parenthesis as a note, whatever else it holds. */
const CUE = either(String.raw`
  applau(?:se|ds?|ding) laugh(?:ter|s|ing) chuckl(?:es?|ing) cheer(?:s|ing) gasp(?:s|ing) boo(?:s|ing|ed) jeer(?:s|ing) ovation
  chant(?:s|ing) shout(?:s|ing) yell(?:s|ing) murmur(?:s|ing) groans? cough(?:s|ing) sighs heckl(?:es?|ers?|ing)
  moment\sof\ssilence clapping responds interjections? inaudible unintelligible indiscernible indistinct cross[\s-]?talk off[\s-]mi(?:c|ke|crophone)
  (?:cries|chorus)\sof clears\sthroat hear,?\shear (?:speaks?|speaking)\s(?:in|foreign|individually|simultaneously)
  (?:through|via)\s(?:an?\s)?(?:interpreter|translator)`);

/** Words that make a note only on their own: "(music)", "(begin video clip)". */
const STAGE_WORD = either(`
  sic ph sp phonetic music singing silence pause interruption interrupting interposing break commercial audio video
  videotape tape clip gap begin begins start end ends of in plays playing bell rings gavel noise background long brief
  prerecorded affirmative negative foreign language translated translation recess audience crowd voice over overlapping
  voices cheer laugh boo continued continues`);

const HAS_CUE = new RegExp(String.raw`\b(?:${CUE})\b`, "i");
const ONLY_STAGE_WORDS = new RegExp(String.raw`^(?:[^\p{L}\d]|\b(?:${STAGE_WORD})\b|\d\d?:\d\d(?::\d\d)?)*$`, "iu");
const SPEAKERS_VOICE = /^\W*(?:and|but|or|not|with|without)\b|\b(?:i|we|you|he|she|they|it|my|our|was|were|which)\b/i;
const MAX_NOTE_WORDS = 10;
const MAX_NOTE_LENGTH = 200;

export function isNote(inside: string): boolean {
  if (inside.length > MAX_NOTE_LENGTH || /^[!?]+$/.test(inside)) return false;
  if (ONLY_STAGE_WORDS.test(inside)) return true;
  const unquoted = inside.replace(/"[^"]*"/g, "").trim();
  return HAS_CUE.test(unquoted) && !SPEAKERS_VOICE.test(unquoted) && unquoted.split(/\s+/).length <= MAX_NOTE_WORDS;
}
