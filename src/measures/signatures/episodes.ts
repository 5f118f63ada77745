/** A run of consecutive sets, by position. */
export interface Episode {
  first: number;
  last: number;
}

/**
 * The most episodes that each cover `topics`: closing each as early as possible is optimal.
 * The last episode also takes the sets that are left over, and with `most`, those of any later episodes.
 */
export function episodesOf<Topic>(
  topics: Iterable<Topic>,
  sets: readonly Iterable<Topic>[],
  most = Infinity,
): Episode[] {
  // For each topic, the last episode in which it was seen.
  const seenIn = new Map<Topic, number>();
  for (const topic of topics) seenIn.set(topic, -1);
  const episodes: Episode[] = [];
  for (let at = 0, first = 0, seen = 0; at < sets.length && episodes.length < most; at++) {
    for (const topic of sets[at]) {
      if ((seenIn.get(topic) ?? episodes.length) === episodes.length) continue;
      seenIn.set(topic, episodes.length);
      seen++;
    }
    if (seen < seenIn.size) continue;
    episodes.push({ first, last: at });
    first = at + 1;
    seen = 0;
  }
  if (episodes.length > 0) episodes[episodes.length - 1].last = sets.length - 1;
  return episodes;
}

/** How many episodes, at most, each cover `topics`. */
export function recurrences<Topic>(topics: Iterable<Topic>, sets: readonly Iterable<Topic>[]): number {
  return episodesOf(topics, sets).length;
}
