export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

// Text pasted from a web page is indented with no-break spaces. Those inside strings stay.
function withPlainSpaces(text: string): string {
  return text.replace(/"(?:[^"\\]|\\.)*"|\u00a0/g, (match) => (match === '\u00a0' ? ' ' : match));
}

/** Gives `undefined` for anything but a JSON object. The parser's own message is dropped, as it quotes the text. */
export function parseObject(text: string): JsonObject | undefined {
  try {
    const value: unknown = JSON.parse(text.includes('\u00a0') ? withPlainSpaces(text) : text);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function toJsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

// Checks of parsed JSON. Keys that a shape does not name are allowed, since a later release may add them.

export type Fits = (value: unknown) => boolean;

export const isText: Fits = (value) => typeof value === 'string';
export const isFlag: Fits = (value) => typeof value === 'boolean';
export const isAmount: Fits = (value) => typeof value === 'number' && value >= 0;
export const isTime: Fits = (value) => typeof value === 'string' && !Number.isNaN(Date.parse(value));

export function optional(fits: Fits): Fits {
  return (value) => value === undefined || fits(value);
}

export function among(...choices: unknown[]): Fits {
  return (value) => choices.includes(value);
}

export function listOf(fits: Fits): Fits {
  return (value) => Array.isArray(value) && value.every(fits);
}

/** The compiler asks for a check of every key, so a new key cannot go unchecked. */
export function shape<Type>(checks: Record<keyof Type, Fits>): (value: unknown) => value is Type {
  const entries = Object.entries<Fits>(checks);
  return (value): value is Type => isObject(value) && entries.every(([key, fits]) => fits(value[key]));
}
