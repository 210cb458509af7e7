/// <reference lib="dom" />
// Hears what the page copies. What our own press copies never reaches the clipboard; what a person copies does.
import type { Page } from 'playwright-core';

export interface Copies {
  /** The texts that a person's presses of Copy have given since the last call, oldest first. */
  take(): string[];
  /** The text of a person's next press of Copy. */
  next(): Promise<string>;
}

interface Hooks {
  oracleHeardCopy(text: string): Promise<void>;
  oraclePressCopy?(button: HTMLElement, waitMs: number): Promise<string | undefined>;
}

const WRITE_WITHIN_MS = 3000;
const watched = new WeakMap<Page, Promise<Copies>>();

/** Runs inside the page, before its scripts, so it can use nothing from outside itself. */
function catchCopies(): void {
  const hooks = window as unknown as Hooks;
  if (hooks.oraclePressCopy) return;
  let isPressing = false;
  let didWeActLast = false;
  let deliver: ((text: string | undefined) => void) | undefined;
  for (const type of ['click', 'keydown']) addEventListener(type, () => (didWeActLast = isPressing), true);

  // A page may write long after the press, and a person may do something else meanwhile.
  const isOurs = (): boolean => didWeActLast || (deliver !== undefined && !(window.event instanceof UIEvent));
  const tell = (text: string): void => void (text && hooks.oracleHeardCopy(text).catch(() => {}));
  const textOf = async (items: ClipboardItem[]): Promise<string> => {
    for (const type of ['text/markdown', 'text/plain']) {
      const item = items.find(({ types }) => types.includes(type));
      if (item) return (await item.getType(type)).text();
    }
    return '';
  };
  const divert = async (text: Promise<string>, write: () => Promise<void>): Promise<void> => {
    if (isOurs()) return text.then(deliver).then(() => {});
    // Told only afterwards, since the window may close on hearing it.
    await write().finally(() => text.then(tell, () => {}));
  };

  // A page that is not served securely has no such object.
  if (navigator.clipboard) {
    const { write, writeText } = Clipboard.prototype;
    Clipboard.prototype.writeText = function (text: string): Promise<void> {
      return divert(Promise.resolve(String(text)), () => writeText.call(this, text));
    };
    Clipboard.prototype.write = function (items: ClipboardItem[]): Promise<void> {
      return divert(textOf(items), () => write.call(this, items));
    };
  }

  const selected = (): string => {
    const field = document.activeElement;
    const isField = field instanceof HTMLTextAreaElement || field instanceof HTMLInputElement;
    return (isField && field.value.slice(field.selectionStart ?? 0, field.selectionEnd ?? 0)) || String(getSelection());
  };
  const { execCommand } = Document.prototype;
  Document.prototype.execCommand = function (...parameters: Parameters<Document['execCommand']>): boolean {
    if (!/^copy$/i.test(parameters[0])) return execCommand.apply(this, parameters);
    let text = selected();
    const read = ({ clipboardData }: ClipboardEvent): void => {
      text = clipboardData?.getData('text/plain') || text;
    };
    if (isOurs()) {
      // The page's listeners fill in an event that has no clipboard behind it.
      const event = new ClipboardEvent('copy', { clipboardData: new DataTransfer(), bubbles: true, cancelable: true });
      (this.activeElement ?? this).dispatchEvent(event);
      read(event);
      deliver?.(text);
      return true;
    }
    addEventListener('copy', read);
    const isDone = execCommand.apply(this, parameters);
    removeEventListener('copy', read);
    tell(text);
    return isDone;
  };

  hooks.oraclePressCopy = (button, waitMs) =>
    new Promise<string | undefined>((resolve) => {
      deliver = resolve;
      setTimeout(resolve, waitMs);
      isPressing = didWeActLast = true;
      button.click();
      isPressing = false;
    }).finally(() => (deliver = undefined));
}

async function install(page: Page): Promise<Copies> {
  const heard: string[] = [];
  const waiting: ((text: string) => void)[] = [];
  await page.exposeFunction('oracleHeardCopy', (text: unknown) => {
    if (typeof text !== 'string') return;
    heard.push(text);
    for (const resolve of waiting.splice(0)) resolve(text);
  });
  await page.addInitScript(catchCopies);
  return { take: () => heard.splice(0), next: () => new Promise((resolve) => waiting.push(resolve)) };
}

/** Call it before the page loads. A second call gives the same watch. */
export function watchCopies(page: Page): Promise<Copies> {
  const copies = watched.get(page) ?? install(page);
  watched.set(page, copies);
  return copies;
}

/** What an answer's own Copy gives: the last one's, with no `index`. On a page that is not watched, nothing is pressed. */
export function pressCopy(
  page: Page,
  selectors: { answer: string; copy: string },
  index = -1,
): Promise<string | undefined> {
  return page.evaluate(
    ({ answer, copy, at, waitMs }) => {
      const own = Array.from(document.querySelectorAll(answer))
        .filter((each) => !each.parentElement?.closest(answer))
        .at(at);
      // The question's button comes before the answer, and a code block's is inside it.
      const button = Array.from(copy ? document.querySelectorAll<HTMLElement>(copy) : []).find(
        (each) => own && own.compareDocumentPosition(each) & Node.DOCUMENT_POSITION_FOLLOWING && !each.closest(answer),
      );
      return button && (window as unknown as Hooks).oraclePressCopy?.(button, waitMs);
    },
    { answer: selectors.answer, copy: selectors.copy, at: index, waitMs: WRITE_WITHIN_MS },
  );
}
