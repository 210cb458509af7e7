/** A uniform integer below `limit` from the CSPRNG. Loading `node:crypto` costs 3 ms, which most draws never pay. */
export function randomBelow(limit: number): number {
  return process.getBuiltinModule('node:crypto').randomInt(limit);
}

export type Random = (limit: number) => number;

export function shuffled<Item>(items: readonly Item[], random: Random = randomBelow): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [result[last], result[other]] = [result[other] as Item, result[last] as Item];
  }
  return result;
}

/** Loading `node:crypto` costs 3 ms, which most draws never pay. */
export function sha256(text: string | Buffer): string {
  return process.getBuiltinModule('node:crypto').createHash('sha256').update(text).digest('hex');
}
