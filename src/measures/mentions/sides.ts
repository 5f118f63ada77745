import type { Speaker, Turn } from "../../corpus/corpus.js";
import { nameKey } from "../../language/words.js";
import { allegiance } from "../../polity/parties.js";

const GOVERNMENT = "government";

/** Who is on which side in a legislature: by the column `side` where it is given, and otherwise by party. */
export class Sides {
  private readonly byParty = new Map<string, string>();
  private readonly byMember = new Map<string, Pick<Turn, "party" | "columns">>();

  /** `turns` are a debate's or a sitting's. What they leave open is taken from `wider`. */
  constructor(
    turns: readonly Turn[],
    private readonly wider?: Sides,
  ) {
    for (const turn of turns) {
      this.byMember.set(turn.speaker, turn);
      const party = allegiance(turn);
      // A party is on the side of the first of its members to speak, so that one rebel does not move it.
      if (party && turn.columns.side && !this.byParty.has(party)) this.byParty.set(party, nameKey(turn.columns.side));
    }
  }

  ofParty(party: string): string {
    const key = allegiance({ party });
    return this.byParty.get(key) ?? this.wider?.ofParty(party) ?? key;
  }

  /** Undefined for someone with neither a side nor a party. An independent is a side alone. */
  of(member: Speaker): string | undefined {
    const turn = this.turnOf(member.name);
    if (turn?.columns.side) return nameKey(turn.columns.side);
    const party = turn?.party ?? member.party;
    return party && (this.ofParty(party) || member.name);
  }

  /** Whether a side is the government. Undefined unless the sides are called "government" or "opposition". */
  governs(side: string): boolean | undefined {
    return side === GOVERNMENT || (side === "opposition" ? false : undefined);
  }

  private turnOf(name: string): Pick<Turn, "party" | "columns"> | undefined {
    return this.byMember.get(name) ?? this.wider?.turnOf(name);
  }
}
