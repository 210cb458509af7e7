// Secrets from the player's own life: "my mum", "myself", or a learned "my piano teacher".
import type { Table } from './knowledge';

/** "My Melody" and 我爱罗 are somebody's names. */
const MINE = /^(?:my(?= |self$)|My(?= \p{Ll}|self$))/u;
const MINE_IN_CHINESE = /^我(?=的|家|自己)/;

/** The name as the game says it to the player. */
export function addressed(name: string): string {
  return name.replace(MINE, 'your').replace(MINE_IN_CHINESE, '你');
}

/** The game has no mum of its own to think of. */
export function withoutPersonal(table: Table): Table {
  return { ...table, entries: table.entries.filter(({ name }) => !MINE.test(name.en)) };
}
