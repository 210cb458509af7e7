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
