// What a value looks like, whatever it is called.
import { anyOf } from './secret-shapes';

const VARIABLE = /^\$(\{|\(|[A-Za-z_]+$|[A-Z_]\w*$|\d$|env:)/;
const MARKED_NAME = /^[<[{(%*!&|>@]+([\w ./:-]*[>\]})%]|[a-z_ ./:-]*)$|^@\w+_\w+$/;
const TEMPLATE = /\$\{|\{\{|#\{|<%|%[s(]/;
const BLANKED = /\.\.\.|…|^(?<same>.)\k<same>*$|x{4}|\*{3}|^\[masked|^redacted$/;
const TO_FILL_IN = /^(your|my)[_ -]|[_ -]here$|^(changeme|string|required|optional)$/;
const KEYWORD = /^(true|false|null|none|nil|undefined|yes|inherit|write|read)$/;
const PLACEHOLDER = new RegExp(anyOf(VARIABLE, MARKED_NAME, TEMPLATE, BLANKED, TO_FILL_IN, KEYWORD), 'i');

/** It stands for a secret that is kept elsewhere, or yet to be filled in. */
export function isPlaceholder(value: string): boolean {
  return PLACEHOLDER.test(value);
}

function isMostlyWords(value: string): boolean {
  return value.replace(/[A-Z]?[a-z]{3,}|[A-Z]{3,}|[\W_]/g, '').length <= value.length * 0.35;
}

/** Letters and digits in no order that makes words: `utf8Decoder2` is not. */
export function isRandom(value: string): boolean {
  const changes = value.match(/[a-z](?=\d)|\d(?=[a-z])/gi)?.length ?? 0;
  return (
    value.length >= 12 && !/\s|:\/\//.test(value) && (changes >= 3 || (value.length >= 16 && !isMostlyWords(value)))
  );
}

/** Django and WordPress draw their keys from signs too, so that one may hold what looks like a variable. */
export function isNoise(value: string): boolean {
  const signs = new Set(value.match(/[^\w\s]/g));
  return (
    value.length >= 48 &&
    signs.size >= 5 &&
    new Set(value).size >= 24 &&
    !/[a-z]{5}.*[a-z]{5}.*[a-z]{5}|\\|\[a-z/.test(value.replace(/^django-insecure-/, ''))
  );
}

/** Hex, base64 or a UUID, as a program makes keys, and no name with a number in it. */
export function isGenerated(value: string): boolean {
  return (
    /^[\w+/-]{20,}=*$/.test(value) &&
    /\d/.test(value) &&
    /[a-z]/i.test(value) &&
    !/(^|[_/-])([A-Z]?[a-z]{4,}|[A-Z]{4,})[_/-]/.test(value.slice(0, 24)) &&
    !/Key|Token|Secret/.test(value) &&
    !isMostlyWords(value)
  );
}

const TERM = /^((base|sha|md|utf|aes|[hr]s|argon|pbkdf|oauth)-?\d+|\d+-)[a-z-]*$/i;

/** A word, a name, a path or an expression, as code gives to something that is about a password. */
export function isWording(value: string): boolean {
  return (
    /^[a-z_.:/-]*$/i.test(value) ||
    TERM.test(value) ||
    /[^ -~]|\s|^[~.]*\/|:\/\/|^--?[a-z]|^[.#][\w-]+$|^\^|\\[dws]/.test(value)
  );
}

/** Without quotes, this is a call, a property or a path. */
export function isExpression(value: string): boolean {
  return /^[\w$.]+[([]|^[a-z_$][\w$]*(\.[a-z_$][\w$]*)+$|^[~.]*\/[a-z./_-]+$/i.test(value) && !isRandom(value);
}

/** What a person might choose, where it stands bare in text that may as well be code. */
export function isTyped(value: string): boolean {
  return /\d/.test(value) && !/[.,;:(){}[\]]|(int|float)\d/i.test(value);
}
