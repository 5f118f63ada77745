export const DEFAULT_TOPICS = 15;
export const MAX_TOPICS = 200;

/** The numbers of topics among which `auto` chooses, unless others are given. */
export const AUTO_TOPICS = [8, 12, 15, 20, 25];

export const DEFAULT_REFITS = 20;
export const MAX_REFITS = 1000;

/** How many of a topic's words are shown, scored for coherence, and kept beside its name. */
export const TOP_WORDS = 10;

export const TOPIC_METHODS = ["passages", "nmf", "lda"] as const;
export const SPEECH_UNITS = ["auto", "document", "day", "week"] as const;

/** Joins the words of a phrase, as in quanteda, so that a list of terms can have spaces between them. */
export const JOINER = "_";

const TERM = new RegExp(`[\\p{L}\\p{M}\\p{N}${JOINER}-]+`, "gu");

export const splitTerms = (list: string): string[] => list.normalize().toLowerCase().match(TERM) ?? [];

/** A spelling as it stands in a list of terms: "Año Nuevo" is "año_nuevo". */
export const asTerm = (spelling: string): string => splitTerms(spelling).join(JOINER);

/** Whether a term is this word or phrase, or has it within. */
export const holds = (term: string, part: string): boolean => (JOINER + term + JOINER).includes(JOINER + part + JOINER);

/** The topic of a sentence that has none. */
export const NO_TOPIC = -1;
