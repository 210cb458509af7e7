"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// src/cli/main.ts
var main_exports = {};
__export(main_exports, {
  runProgram: () => runProgram
});
module.exports = __toCommonJS(main_exports);
var import_commander4 = require("commander");

// src/platform/errors.ts
var OracleError = class extends Error {
  constructor(code, message, exitCode = 1) {
    super(message);
    this.code = code;
    this.exitCode = exitCode;
  }
  code;
  exitCode;
};
function usageError(message) {
  return new OracleError("usage", message, 2);
}
function errorCode(error) {
  return error?.code;
}
function errorMessage(error) {
  return error instanceof Error ? error.message : String(error);
}
var FILE_PROBLEMS = {
  EACCES: "permission denied. Check its owner and mode.",
  EPERM: "permission denied. Check its owner and mode.",
  EROFS: "the file system is read-only. Use a writable one.",
  ENOSPC: "the disk is full. Free some space and try again.",
  EDQUOT: "the disk quota is used up. Free some space and try again.",
  ENOENT: "it does not exist. Check the path.",
  EISDIR: "it is a folder. Name a file.",
  ENOTDIR: "part of the path is not a folder. Check the path.",
  EEXIST: "a file is in the way. Move it aside.",
  ELOOP: "its links form a loop. Mend the link."
};
function fileError(action, path, error) {
  if (error instanceof OracleError) return error;
  return new OracleError(
    "file",
    `Cannot ${action} ${path}: ${FILE_PROBLEMS[errorCode(error) ?? ""] ?? errorMessage(error)}`
  );
}
function toOracleError(error) {
  if (error instanceof OracleError) return error;
  const path = error?.path;
  return path ? fileError("use", path, error) : new OracleError("unexpected", errorMessage(error));
}
function oneOf(name, value, choices) {
  const choice = choices.find((candidate) => candidate === value.trim().toLowerCase());
  if (choice === void 0) throw usageError(`${name} cannot be "${value}". Use one of: ${choices.join(", ")}.`);
  return choice;
}

// src/cli/output.ts
var import_node_fs = require("node:fs");

// src/platform/text.ts
var import_node_buffer = require("node:buffer");
function detectEncoding(bytes) {
  if (bytes[0] === 255 && bytes[1] === 254) return "utf-16le";
  if (bytes[0] === 254 && bytes[1] === 255) return "utf-16be";
  if (!bytes.includes(0)) return "utf-8";
  let lean = 0;
  for (let at = 0; at < bytes.length; at++) if (bytes[at] === 0) lean += at % 2 ? 1 : -1;
  if (Math.abs(lean) < bytes.length / ((0, import_node_buffer.isUtf8)(bytes) ? 8 : 100)) return "utf-8";
  return lean > 0 ? "utf-16le" : "utf-16be";
}
function tryDecode(bytes) {
  const encoding = detectEncoding(bytes);
  let text;
  try {
    text = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return void 0;
  }
  const bom = text.startsWith("\uFEFF");
  if (encoding !== "utf-8" && (text.includes("\0") || !bom && (/[\0-\b]/.test(text) || !/[\n\r ]/.test(text)))) {
    return void 0;
  }
  return { text: bom ? text.slice(1) : text, encoding, bom };
}
function decode(bytes, name) {
  const decoded = tryDecode(bytes);
  if (!decoded) throw new OracleError("encoding", `${name} is not UTF-8 or UTF-16 text. Save it as UTF-8.`);
  return decoded;
}
function encode({ text, encoding, bom }) {
  const bytes = Buffer.from(bom ? `\uFEFF${text}` : text, encoding === "utf-8" ? "utf8" : "utf16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}
function splitLines(text) {
  return text.includes("\r") ? text.split(/\r\n?|\n/) : text.split("\n");
}
function linesWithEndings(text) {
  return text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
}
function appendLines(text, lines) {
  if (lines.length === 0) return text;
  const ending = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  const separator = text === "" || /[\r\n]$/.test(text) ? "" : ending;
  return text + separator + lines.join(ending) + ending;
}
var UNSAFE = /[\0-\t\v\f\x0e-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff]/g;
function toSafeLine(text) {
  return text.replace(UNSAFE, " ").replace(/[ \r\n]+/g, " ").trim();
}
function toSafeLines(text) {
  return splitLines(text.replace(UNSAFE, " ").replace(/ {2,}/g, " ")).map((line) => line.trim());
}
function toSafeText(text) {
  return text.replaceAll("\r", "").replace(UNSAFE, (character) => character === "	" ? character : "�");
}
function plural(count, noun, nouns = `${noun}s`) {
  return `${count} ${count === 1 ? noun : nouns}`;
}
function formatBytes(bytes) {
  if (bytes < 1024) return plural(bytes, "byte");
  return bytes < 1024 ** 2 ? `${+(bytes / 1024).toFixed(1)} KB` : `${+(bytes / 1024 ** 2).toFixed(1)} MB`;
}

// src/platform/time.ts
function sleepSync(milliseconds) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

// src/cli/output.ts
function write(descriptor, data) {
  if (process.platform === "win32") {
    const stream = descriptor === 1 ? process.stdout : process.stderr;
    if (stream.listenerCount("error") === 0) stream.on("error", () => process.exit());
    stream.write(data);
    return;
  }
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  for (let written = 0; written < bytes.length; ) {
    try {
      written += (0, import_node_fs.writeSync)(descriptor, bytes, written);
    } catch (error) {
      if (errorCode(error) === "EAGAIN") sleepSync(2);
      else if (descriptor === 2) return;
      else if (errorCode(error) === "EPIPE") process.exit();
      else throw fileError("write", "the output", error);
    }
  }
}
function print(data) {
  write(1, data);
}
function printLines(lines) {
  if (lines.length > 0) print(`${toSafeText(lines.join("\n"))}
`);
}
function printJson(result) {
  print(`${JSON.stringify({ schema: 1, ...result })}
`);
}
function report(json, result, lines) {
  if (json) printJson(result);
  else printLines(lines);
}
function tell(message) {
  write(2, `${toSafeText(message)}
`);
}
function warn(message) {
  tell(`oracle: ${message}`);
}
function fail(error, args) {
  const { code, message, exitCode } = toOracleError(error);
  process.exitCode = exitCode;
  const options = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  try {
    if (options.includes("--json")) printJson({ error: { code, message } });
    else warn(message);
  } catch {
    warn(message);
  }
}

// src/cli/program.ts
var import_node_fs5 = require("node:fs");
var import_node_path6 = require("node:path");
var import_commander3 = require("commander");

// src/fortune/banks.ts
var import_node_path = require("node:path");

// src/platform/read.ts
var import_node_fs2 = require("node:fs");
function tooLarge(name, maxBytes) {
  return new OracleError("too-large", `${name} is over the limit of ${formatBytes(maxBytes)}. Shorten it.`);
}
function readBytes(path, maxBytes) {
  try {
    const stats = (0, import_node_fs2.statSync)(path, { throwIfNoEntry: false });
    if (!stats) return void 0;
    if (!stats.isFile()) throw new OracleError("file", `${path} is not a regular file. Move it aside.`);
    if (stats.size > maxBytes) throw tooLarge(path, maxBytes);
    return (0, import_node_fs2.readFileSync)(path);
  } catch (error) {
    if (errorCode(error) === "ENOTDIR") return void 0;
    throw fileError("read", path, error);
  }
}
function readText(path, maxBytes) {
  const bytes = readBytes(path, maxBytes);
  return bytes && decode(bytes, path);
}
function readToEnd(descriptor, name, maxBytes) {
  const chunks = [];
  const buffer = Buffer.allocUnsafe(65536);
  for (let total = 0; total <= maxBytes; ) {
    let length = 0;
    try {
      length = (0, import_node_fs2.readSync)(descriptor, buffer);
    } catch (error) {
      if (errorCode(error) === "EAGAIN") {
        sleepSync(5);
        continue;
      }
      if (errorCode(error) !== "EOF") throw error;
    }
    if (length === 0) return decode(Buffer.concat(chunks), name).text;
    chunks.push(Buffer.from(buffer.subarray(0, length)));
    total += length;
  }
  throw tooLarge(name, maxBytes);
}
function readInput(path, maxBytes) {
  const name = path === "-" ? "Standard input" : path;
  let descriptor = 0;
  try {
    if (path !== "-") descriptor = (0, import_node_fs2.openSync)(path, "r");
    return readToEnd(descriptor, name, maxBytes);
  } catch (error) {
    throw fileError("read", name, error);
  } finally {
    if (descriptor !== 0) (0, import_node_fs2.closeSync)(descriptor);
  }
}

// src/fortune/banks.ts
var SERIES = ["courage", "comfort", "wonder", "timing", "play", "own"];
var SERIES_LENGTH = 100;
var MAX_ANSWERS_BYTES = 4 * 1024 ** 2;
var MAX_OWN_LINES = 2e4;
var MAX_LINE_LENGTH = 500;
function answersPath(folder, lang) {
  return (0, import_node_path.join)(folder, `answers-${lang}.txt`);
}
function isAnswer(line) {
  return line !== "" && line !== "#" && !line.startsWith("# ");
}
function isTooLong(line) {
  return line.length > MAX_LINE_LENGTH && [...line].length > MAX_LINE_LENGTH;
}
function parseAnswers(text) {
  return toSafeLines(text).filter(isAnswer);
}
function loadBank(places, lang) {
  const path = answersPath(places.banks, lang);
  const lines = splitLines(readText(path, MAX_ANSWERS_BYTES)?.text ?? "").filter((line) => line.trim());
  if (lines.length === 0) throw new OracleError("no-bank", `${path} is missing or empty. Install oracle again.`);
  return lines;
}
function loadOwnLines(path, problems) {
  try {
    const file = readText(path, MAX_ANSWERS_BYTES);
    const lines = file ? parseAnswers(file.text) : [];
    if (lines.length > MAX_OWN_LINES) throw new Error(`${path} has over ${MAX_OWN_LINES} lines. Shorten it.`);
    const fitting = lines.filter((line) => !isTooLong(line));
    if (fitting.length < lines.length) {
      problems.push(`${path} has lines over ${MAX_LINE_LENGTH} characters, which are left out. Shorten them.`);
    }
    return fitting;
  } catch (error) {
    problems.push(errorMessage(error));
    return [];
  }
}
function loadPool(places, lang) {
  const problems = [];
  const bundled = loadBank(places, lang);
  const own = loadOwnLines(answersPath(places.config, lang), problems);
  const lines = own.length > 0 ? [...new Set(bundled.concat(own))] : bundled;
  return { lines, bundledCount: bundled.length, problems };
}
function seriesAt(pool, index) {
  return index < pool.bundledCount && SERIES[Math.floor(index / SERIES_LENGTH)] || "own";
}

// src/platform/lock.ts
var import_node_fs4 = require("node:fs");
var import_node_path3 = require("node:path");

// src/platform/processes.ts
var import_node_fs3 = require("node:fs");
function isAlive(pid) {
  if (!Number.isInteger(pid) || pid <= 0) return false;
  try {
    process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
  try {
    return !/\) Z [^)]*$/.test((0, import_node_fs3.readFileSync)(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return true;
  }
}

// src/platform/write.ts
var fs = __toESM(require("node:fs"), 1);
var import_node_path2 = require("node:path");
function uniqueName() {
  return `${process.pid}-${Math.random().toString(36).slice(2, 10)}`;
}
function followLinks(path) {
  let target = path;
  for (let hops = 0; hops < 40 && fs.lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink(); hops++) {
    target = (0, import_node_path2.resolve)(fs.realpathSync((0, import_node_path2.dirname)(target)), fs.readlinkSync(target));
  }
  return target;
}
function stage(path, data, mode, original) {
  const descriptor = fs.openSync(path, "wx", original ? 384 : mode);
  try {
    fs.writeFileSync(descriptor, data);
    if (original) {
      const staged = fs.fstatSync(descriptor);
      if (staged.uid !== original.uid || staged.gid !== original.gid) {
        fs.fchownSync(descriptor, original.uid, original.gid);
      }
      fs.fchmodSync(descriptor, original.mode & 4095);
    }
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
function overwrite(path, data, oldSize) {
  const descriptor = fs.openSync(path, "r+");
  try {
    try {
      for (let at = oldSize; at < data.length; ) at += fs.writeSync(descriptor, data, at, data.length - at, at);
    } catch (error) {
      fs.ftruncateSync(descriptor, oldSize);
      throw error;
    }
    fs.writeFileSync(descriptor, data);
    fs.ftruncateSync(descriptor, data.length);
  } finally {
    fs.closeSync(descriptor);
  }
}
function isWritable(path) {
  try {
    fs.accessSync(path, fs.constants.W_OK);
    return (fs.statSync(path).mode & 146) !== 0;
  } catch {
    return false;
  }
}
function writeAtomically(path, data, mode = 438) {
  let staging;
  try {
    const target = followLinks(path);
    const original = fs.statSync(target, { throwIfNoEntry: false });
    if (original && !isWritable(target)) throw Object.assign(new Error(), { code: "EACCES" });
    if (original && original.nlink > 1) {
      overwrite(target, Buffer.from(data), original.size);
      return;
    }
    fs.mkdirSync((0, import_node_path2.dirname)(target), { recursive: true });
    staging = (0, import_node_path2.join)((0, import_node_path2.dirname)(target), `.${(0, import_node_path2.basename)(target)}.${uniqueName()}.tmp`);
    stage(staging, data, mode, original);
    fs.renameSync(staging, target);
  } catch (error) {
    if (staging) fs.rmSync(staging, { force: true });
    throw fileError("write", path, error);
  }
}

// src/platform/lock.ts
var ABANDONED_AFTER_MS = 2e4;
var GIVE_UP_AFTER_MS = 3e4;
function release(lock, owner) {
  try {
    (0, import_node_fs4.rmSync)((0, import_node_path3.join)(lock, owner), { force: true });
    (0, import_node_fs4.rmdirSync)(lock);
  } catch {
  }
}
function breakIfAbandoned(lock) {
  try {
    const owners = (0, import_node_fs4.readdirSync)(lock);
    if (owners.length === 0) (0, import_node_fs4.rmdirSync)(lock);
    for (const owner of owners) {
      const age = Math.abs(Date.now() - (0, import_node_fs4.statSync)((0, import_node_path3.join)(lock, owner)).mtimeMs);
      if (!isAlive(Number.parseInt(owner, 10)) || age > ABANDONED_AFTER_MS) release(lock, owner);
    }
  } catch {
  }
}
function acquire(lock, owner) {
  const claim = `${lock}.${owner}`;
  const deadline = Date.now() + GIVE_UP_AFTER_MS;
  (0, import_node_fs4.mkdirSync)(claim, { recursive: true });
  try {
    (0, import_node_fs4.writeFileSync)((0, import_node_path3.join)(claim, owner), "");
    while (Date.now() < deadline) {
      try {
        (0, import_node_fs4.utimesSync)((0, import_node_path3.join)(claim, owner), /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date());
        (0, import_node_fs4.renameSync)(claim, lock);
        return;
      } catch {
        breakIfAbandoned(lock);
        sleepSync(5 + Math.random() * 20);
      }
    }
    throw new OracleError("locked", `${lock} stays locked. If no other oracle is running, delete it.`);
  } finally {
    (0, import_node_fs4.rmSync)(claim, { recursive: true, force: true });
  }
}
function withLock(path, work) {
  const lock = `${path}.lock`;
  const owner = uniqueName();
  try {
    acquire(lock, owner);
  } catch (error) {
    throw fileError("write", path, error);
  }
  try {
    return work();
  } finally {
    release(lock, owner);
  }
}

// src/platform/edit.ts
function editText(path, maxBytes, change, mode) {
  withLock(path, () => {
    const before = readText(path, maxBytes) ?? { text: "", encoding: "utf-8", bom: false };
    const text = change(before.text);
    if (text === before.text) return;
    const bytes = encode({ ...before, text });
    if (bytes.length > maxBytes) {
      throw new OracleError("too-large", `${path} would pass its limit of ${formatBytes(maxBytes)}. Add less to it.`);
    }
    writeAtomically(path, bytes, mode);
  });
}

// src/platform/language.ts
var LANGS = ["zh", "en"];
var CHINESE = /[\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\u{20000}-\u{32fff}]/u;
function langOfText(text) {
  return CHINESE.test(text) ? "zh" : "en";
}

// src/fortune/own-lines.ts
var STYLING = /\x1b\[[0-9;]*m|[^\n]\x08/g;
function joinWrapped(lines) {
  return lines.reduce((joined, line) => {
    const bothChinese = langOfText(joined.slice(-2)) === "zh" && langOfText(line.slice(0, 2)) === "zh";
    return joined === "" || bothChinese ? joined + line : `${joined} ${line}`;
  }, "");
}
function parseImport(text) {
  const lines = toSafeLines(text.replace(STYLING, ""));
  const isSeparator = (line) => line === "%" || line === "%%";
  if (!lines.some(isSeparator)) return parseAnswers(lines.join("\n"));
  const entries = [[]];
  for (const line of lines) {
    if (isSeparator(line)) entries.push([]);
    else if (line) entries.at(-1)?.push(line);
  }
  return entries.map(joinWrapped).filter(Boolean);
}
function addOwnLines(places, lang, lines) {
  const path = answersPath(places.config, lang);
  let added = [];
  editText(path, MAX_ANSWERS_BYTES, (text) => {
    const own = parseAnswers(text);
    const known = new Set(loadBank(places, lang).concat(own));
    added = [...new Set(lines)].filter((line) => !known.has(line));
    if (own.length + added.length > MAX_OWN_LINES) {
      throw new OracleError("too-large", `${path} would have over ${MAX_OWN_LINES} lines. Add fewer, or remove some.`);
    }
    return appendLines(text, added);
  });
  return added;
}
function removeOwnLine(places, lang, line) {
  editText(
    answersPath(places.config, lang),
    MAX_ANSWERS_BYTES,
    (text) => linesWithEndings(text).filter((candidate) => toSafeLine(candidate) !== line).join("")
  );
}

// src/cli/places.ts
var import_node_path4 = require("node:path");

// src/platform/folders.ts
var import_env_paths = __toESM(require("env-paths"), 1);
function userFolders(env = process.env) {
  const defaults = (0, import_env_paths.default)("answer-oracle", { suffix: "" });
  return {
    config: env.ORACLE_CONFIG_DIR || defaults.config,
    cache: env.ORACLE_CACHE_DIR || defaults.cache,
    data: env.ORACLE_DATA_DIR || defaults.data
  };
}

// src/cli/places.ts
var PACKAGE_ROOT = (0, import_node_path4.join)(__dirname, "..");
function userPlaces() {
  return { ...userFolders(), banks: (0, import_node_path4.join)(PACKAGE_ROOT, "skills", "oracle") };
}

// src/cli/commands/options.ts
var import_commander = require("commander");
function jsonOption() {
  return new import_commander.Option("--json", "print one JSON object");
}
function langOption(help) {
  return new import_commander.Option("--lang <zh|en>", help).choices(LANGS);
}

// src/cli/commands/answers.ts
function save(lines, skipped, options) {
  const places = userPlaces();
  const summary = [];
  let added = 0;
  for (const lang of LANGS) {
    const ofLang = lines.filter((line) => (options.lang ?? langOfText(line)) === lang);
    const count = ofLang.length > 0 ? addOwnLines(places, lang, ofLang).length : 0;
    if (count > 0) summary.push(`Added ${plural(count, "line")} to ${answersPath(places.config, lang)}`);
    added += count;
  }
  const known = lines.length - added;
  if (known > 0) summary.push(`${plural(known, "line was", "lines were")} in the deck already.`);
  report(options.json, { added, known, skipped }, summary);
}
function add(words, options) {
  const line = toSafeLine(words.join(" "));
  if (!isAnswer(line)) throw usageError("That line is empty or reads as a # comment. Start it with some text.");
  if (isTooLong(line)) throw usageError(`That line is over ${MAX_LINE_LENGTH} characters. Shorten it.`);
  save([line], 0, options);
}
function importFiles(files, options) {
  const entries = files.flatMap((file) => parseImport(readInput(file, MAX_ANSWERS_BYTES)));
  if (entries.length === 0) throw new OracleError("empty", `${files.join(", ")} holds no lines. Check the file.`);
  const lines = entries.filter((line) => isAnswer(line) && !isTooLong(line));
  const skipped = entries.length - lines.length;
  if (skipped > 0) {
    warn(`Skipped ${plural(skipped, "entry", "entries")} over ${MAX_LINE_LENGTH} characters or starting with "# ".`);
  }
  save(lines, skipped, options);
}
function remove(words, options) {
  const places = userPlaces();
  const line = toSafeLine(words.join(" "));
  const holders = (options.lang ? [options.lang] : LANGS).filter(
    (lang) => parseAnswers(readText(answersPath(places.config, lang), MAX_ANSWERS_BYTES)?.text ?? "").includes(line)
  );
  if (holders.length === 0) {
    throw new OracleError("not-found", `"${line}" is not one of your own lines. See them with: oracle answers list`);
  }
  for (const lang of holders) removeOwnLine(places, lang, line);
  const summary = holders.map((lang) => `Removed it from ${answersPath(places.config, lang)}`);
  report(options.json, { removed: holders.length }, summary);
}
function list(words, options) {
  const search = words.join(" ").toLowerCase();
  const answers = (options.lang ? [options.lang] : LANGS).flatMap((lang) => {
    const pool = loadPool(userPlaces(), lang);
    pool.problems.forEach(warn);
    return pool.lines.map((answer, index) => ({ answer, lang, series: seriesAt(pool, index) }));
  }).filter(({ answer, series }) => (options.all || series === "own") && answer.toLowerCase().includes(search));
  if (answers.length === 0 && !options.json) {
    tell(options.all ? "No line matches." : "No such lines of your own. --all also lists the bundled ones.");
  }
  report(
    options.json,
    { answers },
    answers.map(({ answer }) => answer)
  );
}
function addAnswersCommand(program) {
  const answers = program.command("answers").description("add, remove, list or import your own lines");
  const subcommand = (usage, description, langHelp) => answers.command(usage).description(description).addOption(langOption(langHelp)).addOption(jsonOption());
  const bankHelp = "the bank to join, instead of going by the characters";
  subcommand("add <line...>", "add a line to the deck", bankHelp).action(add);
  subcommand("remove <line...>", "remove one of your lines", "only from this language").action(remove);
  subcommand("list [search...]", "list or search your lines", "only this language").option("--all", "include the bundled lines").action(list);
  subcommand("import <file...>", "add plain lists or fortune files (- reads stdin)", bankHelp).action(importFiles);
}

// src/cli/commands/config.ts
var import_commander2 = require("commander");

// src/fortune/settings.ts
var import_node_path5 = require("node:path");
var MAX_SETTINGS_BYTES = 64 * 1024;
var SETTINGS = {
  lang: ["auto", "zh", "en"]
};
var SETTING_NAMES = Object.keys(SETTINGS);
function settingsPath(configFolder) {
  return (0, import_node_path5.join)(configFolder, "config");
}
function entryOf(line) {
  const [name = "", ...value] = line.replace(/#.*/s, "").replace(/[\s"']/g, "").toLowerCase().split("=");
  return [name, value.length > 0 ? value.join("=") : void 0];
}
function parseSettings(text, path) {
  const settings = Object.fromEntries(SETTING_NAMES.map((name) => [name, SETTINGS[name][0]]));
  const problems = [];
  (text ? splitLines(text) : []).forEach((line, index) => {
    const [name, value] = entryOf(line);
    if (name === "" && value === void 0) return;
    const place = `${path}, line ${index + 1}`;
    const choices = Object.hasOwn(SETTINGS, name) ? SETTINGS[name] : void 0;
    if (value === void 0) problems.push(`${place} is not a setting. Write it as key = value.`);
    else if (!choices)
      problems.push(`${place}: there is no setting "${name}". Use one of: ${SETTING_NAMES.join(", ")}.`);
    else if (choices.includes(value)) settings[name] = value;
    else problems.push(`${place}: ${name} cannot be "${value}". Use one of: ${choices.join(", ")}.`);
  });
  return { settings, problems: problems.slice(0, 3) };
}
function loadSettings(configFolder) {
  const path = settingsPath(configFolder);
  try {
    return parseSettings(readText(path, MAX_SETTINGS_BYTES)?.text ?? "", path);
  } catch (error) {
    return { ...parseSettings("", path), problems: [errorMessage(error)] };
  }
}
function withSetting(text, name, value) {
  let found = false;
  const lines = linesWithEndings(text).map((line) => {
    const [key, oldValue] = entryOf(line);
    if (key !== name || oldValue === void 0) return line;
    found = true;
    const commentAndEnding = /[ \t]*#.*|[\r\n]*$/s.exec(line)?.[0] ?? "";
    if (value !== void 0) return `${name} = ${value}${commentAndEnding}`;
    return commentAndEnding.trimStart();
  });
  return found || value === void 0 ? lines.join("") : appendLines(text, [`${name} = ${value}`]);
}

// src/cli/commands/config.ts
function config(key, value, options) {
  const folder = userPlaces().config;
  const file = settingsPath(folder);
  if (options.unset && (!key || value !== void 0)) {
    throw usageError("--unset takes a key and no value. Write: oracle config lang --unset");
  }
  const isChange = value !== void 0 || options.unset;
  if (key && isChange) {
    const choice = value === void 0 ? void 0 : oneOf(key, value, SETTINGS[key]);
    editText(file, MAX_SETTINGS_BYTES, (text) => withSetting(text, key, choice));
  }
  const { settings, problems } = loadSettings(folder);
  problems.forEach(warn);
  const entries = (key ? [key] : SETTING_NAMES).map((name) => `${name} = ${settings[name]}`);
  report(options.json, { file, settings }, !key ? [`# ${file}`, ...entries] : isChange ? entries : [settings[key]]);
}
function addConfigCommand(program) {
  const values = SETTING_NAMES.map((name) => `${name}: ${SETTINGS[name].join("|")}`).join("; ");
  program.command("config").description("show or change saved settings").addArgument(new import_commander2.Argument("[key]", "the setting").choices(SETTING_NAMES)).argument("[value]", values).option("--unset", "go back to the default").addOption(jsonOption()).action(config);
}

// src/cli/draw-arguments.ts
var DRAW_OPTIONS = [
  { name: "--lang", value: "zh|en", choices: LANGS, help: "answer in this language" },
  { name: "--conversation", value: "zh|en", choices: LANGS, help: "the language to use when there is no question" },
  { name: "--today", help: "your one answer for today" },
  { name: "--series", value: "name", choices: SERIES, help: SERIES.join(", ") },
  { name: "-n", value: "count", help: "draw several lines" },
  { name: "--plain", help: "print the bare line" },
  { name: "--json", help: "print one JSON object" },
  { name: "--stdin", help: "read the question from standard input" }
];

// src/cli/help.ts
var COMPACT_HELP = {
  subcommandTerm: (command) => command.name(),
  optionDescription: ({ description, argChoices = [], flags }) => argChoices.every((choice) => `${flags} ${description}`.includes(choice)) ? description : `${description}: ${argChoices.join(", ")}`
};

// src/cli/program.ts
function addDrawOptions(command) {
  for (const { name, value, choices, help } of DRAW_OPTIONS) {
    const option = new import_commander3.Option(value ? `${name} <${value}>` : name, help);
    command.addOption(choices ? option.choices(choices) : option);
  }
  return command;
}
function createProgram(root = PACKAGE_ROOT) {
  const { version } = JSON.parse((0, import_node_fs5.readFileSync)((0, import_node_path6.join)(root, "package.json"), "utf8"));
  const program = new import_commander3.Command("oracle").usage('[zh | en | "question"] [options]').description("🔮 Draw an encouraging line, in Chinese or English.").enablePositionalOptions().helpCommand(false).configureHelp(COMPACT_HELP).exitOverride().configureOutput({ writeOut: print, writeErr: () => {
  } });
  addDrawOptions(program).version(version);
  addDrawOptions(
    program.command("draw").description("draw, whatever the question starts with").argument("[question...]")
  );
  addAnswersCommand(program);
  addConfigCommand(program);
  return program;
}

// src/cli/main.ts
function describeMisuse(error, program, args) {
  const command = program.commands.find((candidate) => candidate.name() === args[0]);
  const subcommands = command?.commands.map((subcommand) => subcommand.name()).join(", ");
  const fact = error.code === "commander.help" ? `a subcommand is missing (${subcommands})` : error.message;
  const sentence = fact.replace(/^error: /, "").replace(/\n/g, " ").replace(/\.$/, "");
  return `${sentence}. See oracle ${command ? `${command.name()} ` : ""}--help, or ask it as a question with oracle draw.`;
}
async function runProgram(args) {
  const program = createProgram();
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof import_commander4.CommanderError)) fail(error, args);
    else if (error.exitCode !== 0) fail(usageError(describeMisuse(error, program, args)), args);
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  runProgram
});
