"use strict";

// src/skill/draw-script.ts
var import_node_path12 = require("node:path");

// src/fortune/banks.ts
var import_node_path = require("node:path");

// src/platform/language.ts
var LANGS = ["zh", "en"];
var CHINESE = /[\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\u{20000}-\u{32fff}]/u;
function langOfText(text2) {
  return CHINESE.test(text2) ? "zh" : "en";
}
function parseLang(text2) {
  return /^(zh|en)([-_](han[st].*|[a-z]{2}([.@].*)?))?$/.exec(text2?.trim().toLowerCase() ?? "")?.[1];
}
function parseScript(text2) {
  const region = /^zh[-_]([a-z]+)/.exec(text2?.trim().toLowerCase() ?? "")?.[1];
  return region === void 0 ? void 0 : ["hant", "tw", "hk", "mo"].includes(region) ? "traditional" : "simplified";
}
var chooseVoice = () => ({ lang: "en" });
function textsIn(value) {
  if (typeof value === "string") return value ? [value] : [];
  return typeof value === "object" && value ? Object.values(value).flatMap(textsIn) : [];
}
function rephrase(text2, phrases, values) {
  const kept = textsIn(values).filter((value) => new RegExp("\\P{ASCII}", "u").test(value));
  const swaps = [...kept.map((value) => [value, value]), ...Object.entries(phrases)].filter(([from]) => text2.includes(from)).sort(([a], [b]) => b.length - a.length);
  let result = "";
  for (let at = 0; at < text2.length; ) {
    const [from, to] = swaps.find(([phrase]) => text2.startsWith(phrase, at)) ?? [text2.charAt(at)];
    result += to ?? from;
    at += from.length;
  }
  return result;
}
function message(en, zh) {
  return (...values) => {
    const { lang, phrases } = chooseVoice();
    if (lang === "en") return en(...values);
    return phrases ? rephrase(zh(...values), phrases, values) : zh(...values);
  };
}

// src/platform/messages.ts
var CLIPBOARD_PROGRAMS = { darwin: "pbcopy", win32: "powershell.exe" };
var errorText = {
  noClipboard: message(
    (platform) => CLIPBOARD_PROGRAMS[platform] ? `${CLIPBOARD_PROGRAMS[platform]} could not set the clipboard. Check that it is on PATH, or use --render.` : "No clipboard program worked. Install wl-copy, xclip or xsel, or use --render.",
    (platform) => CLIPBOARD_PROGRAMS[platform] ? `${CLIPBOARD_PROGRAMS[platform]} 无法写入剪贴板。请检查它是否在 PATH 里，或改用 --render。` : "没有可用的剪贴板程序。请安装 wl-copy、xclip 或 xsel，或改用 --render。"
  ),
  wouldBeTooLarge: message(
    (path, limit) => `${path} would pass its limit of ${limit}. Add less to it.`,
    (path, limit) => `这样 ${path} 会超过 ${limit} 的上限，请少加一些。`
  ),
  foreignHome: message(
    (path) => `${path} is in another user's home, and you are root. Run this as that user, or with root's own HOME (sudo -H).`,
    (path) => `你现在是 root，而 ${path} 在其他用户的主目录里。请以该用户的身份运行，或改用 root 自己的 HOME（sudo -H）。`
  ),
  locked: message(
    (lock) => `${lock} stays locked. If no other oracle is running, delete it.`,
    (lock) => `${lock} 一直被锁着。如果没有别的 oracle 在运行，请删除它。`
  ),
  lockLost: message(
    (lock) => `Another oracle took over ${lock} while this one stood still. Run the command again.`,
    (lock) => `这个 oracle 停顿期间，另一个接管了 ${lock}。请重新运行这条命令。`
  ),
  gitLocked: message(
    (lock) => `git holds ${lock}. Try again, or delete that file if no git is running.`,
    (lock) => `git 正占用 ${lock}。请重试；如果没有 git 在运行，请删除这个文件。`
  ),
  missingPackage: message(
    (name, command) => `This needs the package ${name}. Install it with: ${command}`,
    (name, command) => `这个功能需要 ${name} 包。安装命令：${command}`
  ),
  tooLarge: message(
    (name, limit) => `${name} is over the limit of ${limit}. Shorten it.`,
    (name, limit) => `${name} 超过了 ${limit} 的上限，请删减一些。`
  ),
  notAFile: message(
    (path) => `${path} is not a regular file. Move it aside.`,
    (path) => `${path} 不是普通文件，请把它移走。`
  ),
  deviceName: message(
    (path) => `${path} has a name that Windows keeps for a device. Choose another.`,
    (path) => `${path} 的名字是 Windows 留给设备的，请换一个。`
  ),
  standardInput: message(
    () => "Standard input",
    () => "标准输入"
  ),
  notText: message(
    (name) => `${name} is not UTF-8 or UTF-16 text. Save it as UTF-8.`,
    (name) => `${name} 不是 UTF-8 或 UTF-16 文本，请另存为 UTF-8。`
  ),
  output: message(
    () => "the output",
    () => "标准输出"
  ),
  denied: message(
    () => "permission denied. Check its owner and mode.",
    () => "没有权限。请检查它的所有者和权限。"
  ),
  readOnly: message(
    () => "the file system is read-only. Use a writable one.",
    () => "文件系统是只读的。请换一个可写的位置。"
  ),
  diskFull: message(
    () => "the disk is full. Free some space and try again.",
    () => "磁盘已满。请腾出空间后重试。"
  ),
  overQuota: message(
    () => "the disk quota is used up. Free some space and try again.",
    () => "磁盘配额已用完。请腾出空间后重试。"
  ),
  missing: message(
    () => "it does not exist. Check the path.",
    () => "找不到这个路径，请检查是否写对。"
  ),
  isFolder: message(
    () => "it is a folder. Name a file.",
    () => "这是一个文件夹。请指定文件。"
  ),
  notFolder: message(
    () => "part of the path is not a folder. Check the path.",
    () => "路径中有一段不是文件夹。请检查路径。"
  ),
  inTheWay: message(
    () => "a file is in the way. Move it aside.",
    () => "这个位置已经有文件了。请把它移走。"
  ),
  linkLoop: message(
    () => "its links form a loop. Mend the link.",
    () => "符号链接形成了循环。请修正链接。"
  ),
  cannot: message(
    (action, path, problem) => `Cannot ${action} ${path}: ${problem}`,
    (action, path, problem) => `${{ read: "无法读取", write: "无法写入", use: "无法使用" }[action]} ${path}：${problem}`
  ),
  noWorkingFolder: message(
    () => "The working folder has been deleted. Change to another.",
    () => "当前目录已被删除，请切换到别的目录。"
  ),
  notOneOf: message(
    (name, value, choices) => `${name} cannot be "${value}". Use one of: ${choices.join(", ")}.`,
    (name, value, choices) => `${name} 不能是“${value}”。可选：${choices.join("、")}。`
  )
};

// src/platform/errors.ts
var OracleError = class extends Error {
  constructor(code, message2, exitCode = 1) {
    super(message2);
    this.code = code;
    this.exitCode = exitCode;
  }
  code;
  exitCode;
};
function usageError(message2) {
  return new OracleError("usage", message2, 2);
}
function errorCode(error) {
  return error?.code;
}
function errorMessage(error) {
  return error instanceof Error ? error.message : String(error);
}
var FILE_PROBLEMS = {
  EACCES: errorText.denied,
  EPERM: errorText.denied,
  EROFS: errorText.readOnly,
  ENOSPC: errorText.diskFull,
  EDQUOT: errorText.overQuota,
  ENOENT: errorText.missing,
  EISDIR: errorText.isFolder,
  ENOTDIR: errorText.notFolder,
  EEXIST: errorText.inTheWay,
  ELOOP: errorText.linkLoop
};
function fileError(action, path, error) {
  if (error instanceof OracleError) return error;
  const problem = FILE_PROBLEMS[errorCode(error) ?? ""]?.() ?? errorMessage(error);
  return Object.assign(new OracleError("file", errorText.cannot(action, path, problem)), { cause: error });
}
function oneOf(name, value, choices) {
  const choice = choices.find((candidate) => candidate === value.trim().toLowerCase());
  if (choice === void 0) throw usageError(errorText.notOneOf(name, value, choices));
  return choice;
}

// src/platform/read.ts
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
function decodeAs(bytes, encoding) {
  try {
    const isPlain = encoding === "utf-8" && (0, import_node_buffer.isUtf8)(bytes);
    const text2 = isPlain ? bytes.toString() : new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
    const bom = text2.startsWith("\uFEFF");
    return { text: bom ? text2.slice(1) : text2, encoding, bom };
  } catch {
    return void 0;
  }
}
function tryDecode(bytes) {
  const decoded = decodeAs(bytes, detectEncoding(bytes));
  if (!decoded || decoded.encoding === "utf-8") return decoded;
  const { text: text2, bom } = decoded;
  const isText = bom ? !text2.includes("\0") : !/[\0-\x07]/.test(text2) && /[\n\r ]/.test(text2);
  return isText ? decoded : void 0;
}
function decode(bytes, name) {
  const decoded = tryDecode(bytes);
  if (!decoded) throw new OracleError("encoding", errorText.notText(name));
  return decoded;
}
function splitLines(text2) {
  return text2.includes("\r") ? text2.split(/\r\n?|\n/) : text2.split("\n");
}
var UNSAFE = /[\0-\t\v\f\x0e-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff]/g;
function toSafeLine(text2) {
  return text2.replace(UNSAFE, " ").replace(/[ \r\n]+/g, " ").trim();
}
function toSafeLines(text2) {
  return splitLines(text2.replace(UNSAFE, " ").replace(/ {2,}/g, " ")).map((line) => line.trim());
}
function plural(count, noun, nouns = `${noun}s`) {
  return `${count} ${count === 1 ? noun : nouns}`;
}
function formatBytes(bytes) {
  if (bytes < 1024) return plural(bytes, "byte");
  return bytes < 1024 ** 2 ? `${+(bytes / 1024).toFixed(1)} KB` : `${+(bytes / 1024 ** 2).toFixed(1)} MB`;
}

// src/platform/time.ts
function localTime(time) {
  return new Date(time.getTime() - time.getTimezoneOffset() * 6e4).toISOString().slice(0, 16).replace("T", " ");
}
function localDate(now = /* @__PURE__ */ new Date()) {
  return localTime(now).slice(0, 10);
}
function sleepSync(milliseconds) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

// src/platform/read.ts
function tooLarge(name, maxBytes) {
  return new OracleError("too-large", errorText.tooLarge(name, formatBytes(maxBytes)));
}
function namesIn(folder) {
  try {
    return (0, import_node_fs.readdirSync)(folder);
  } catch {
    return [];
  }
}
function readBytes(path, maxBytes) {
  try {
    const stats = (0, import_node_fs.statSync)(path, { throwIfNoEntry: false });
    if (!stats) return void 0;
    if (!stats.isFile()) throw new OracleError("file", errorText.notAFile(path));
    if (stats.size > maxBytes) throw tooLarge(path, maxBytes);
    return (0, import_node_fs.readFileSync)(path);
  } catch (error) {
    if (errorCode(error) === "ENOTDIR") return void 0;
    throw fileError("read", path, error);
  }
}
function readText(path, maxBytes) {
  const bytes = readBytes(path, maxBytes);
  return bytes && decode(bytes, path);
}
function readSome(descriptor, buffer) {
  for (; ; ) {
    try {
      return (0, import_node_fs.readSync)(descriptor, buffer);
    } catch (error) {
      if (errorCode(error) === "EOF") return 0;
      if (errorCode(error) !== "EAGAIN") throw error;
      sleepSync(5);
    }
  }
}
function readUpTo(path, name, maxBytes) {
  const chunks = [];
  const buffer = Buffer.allocUnsafe(65536);
  let descriptor = 0;
  try {
    if (path !== "-") descriptor = (0, import_node_fs.openSync)(path, "r");
    for (let total = 0; total <= maxBytes; ) {
      const length = readSome(descriptor, buffer);
      if (length === 0) break;
      chunks.push(Buffer.from(buffer.subarray(0, length)));
      total += length;
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw fileError("read", name, error);
  } finally {
    if (descriptor !== 0) (0, import_node_fs.closeSync)(descriptor);
  }
}
function readInput(path, maxBytes) {
  const name = path === "-" ? errorText.standardInput() : path;
  const bytes = readUpTo(path, name, maxBytes);
  if (bytes.length > maxBytes) throw tooLarge(name, maxBytes);
  return decode(bytes, name).text;
}

// src/fortune/messages.ts
var drawText = {
  noBank: message(
    (path) => `${path} is missing or empty. Install oracle again.`,
    (path) => `${path} 不见了，或者是空的。请重新安装 oracle。`
  ),
  tooManyLines: message(
    (path, limit) => `${path} has over ${limit} lines. Shorten it.`,
    (path, limit) => `${path} 超过了 ${limit} 行，请删掉一些。`
  ),
  longLines: message(
    (path, limit) => `${path} has lines over ${limit} characters, which are left out. Shorten them.`,
    (path, limit) => `${path} 里有超过 ${limit} 个字符的句子，已跳过。请把它们改短。`
  ),
  noSeries: message(
    (name, known) => `--series cannot be "${name}". Use one of: ${known.join(", ")}.`,
    (name, known) => `没有叫“${name}”的系列或句子包。--series 可以是：${known.join("、")}。`
  ),
  noSavedSeries: message(
    (name) => `The setting series names "${name}", which is no series or pack. Change it with: oracle config series`,
    (name) => `设置 series 里的“${name}”不是系列，也不是句子包。请用 oracle config series 修改。`
  ),
  allHidden: message(
    () => "Every such line is hidden. See them with: oracle answers hidden",
    () => "这些句子全被隐藏了。可用 oracle answers hidden 查看。"
  ),
  noOwnLines: message(
    (lang) => `You have no ${lang === "zh" ? "Chinese" : "English"} lines of your own. Add one with: oracle answers add "…"`,
    (lang) => `你还没有自己的${lang === "zh" ? "中文" : "英文"}句子。可以这样添加：oracle answers add "…"`
  ),
  emptyPack: message(
    (name, lang) => `${name} has no ${lang === "zh" ? "Chinese" : "English"} lines. Try: oracle ${lang === "zh" ? "en" : "zh"} --series ${name}`,
    (name, lang) => `${name} 里没有${lang === "zh" ? "中文" : "英文"}句子。试试：oracle ${lang === "zh" ? "en" : "zh"} --series ${name}`
  ),
  lineOf: message(
    (path, line) => `${path}, line ${line}`,
    (path, line) => `${path} 第 ${line} 行`
  ),
  notASetting: message(
    (place) => `${place} is not a setting. Write it as key = value.`,
    (place) => `${place}不是一项设置。请写成“名称 = 值”。`
  ),
  noSetting: message(
    (place, name, names) => `${place}: there is no setting "${name}". Use one of: ${names.join(", ")}.`,
    (place, name, names) => `${place}：没有“${name}”这项设置。可用的有：${names.join("、")}。`
  ),
  badSetting: message(
    (place, name, value, choices) => `${place}: ${name} cannot be "${value}". Use one of: ${choices.join(", ")}.`,
    (place, name, value, choices) => `${place}：${name} 不能是“${value}”。可选：${choices.join("、")}。`
  ),
  badCount: message(
    (value, limit) => `-n cannot be "${value}". Use a whole number from 1 to ${limit}.`,
    (value, limit) => `-n 不能是“${value}”。请用 1 到 ${limit} 之间的整数。`
  ),
  todayIsOne: message(
    () => "--today has one answer. Leave out -n.",
    () => "--today 每天只有一句，请去掉 -n。"
  ),
  twoFormats: message(
    () => "--plain and --json are two formats. Pick one.",
    () => "--plain 和 --json 是两种格式，只能选一种。"
  ),
  stdinAndWords: message(
    () => "--stdin reads the question. Leave out the words, or use --lang.",
    () => "--stdin 会读入问题，请去掉命令里的文字；要指定语言请用 --lang。"
  ),
  noOption: message(
    (option) => `There is no option ${option}. See oracle --help, or put -- before a question.`,
    (option) => `没有 ${option} 这个选项。请看 oracle --help；如果它是问题的一部分，请在问题前加 --。`
  ),
  consultNeedsPrompt: message(
    () => 'That looks like a consult, so nothing was drawn or sent. Begin with -p: oracle -p "question" -f FILES. For a fortune, put -- before the question.',
    () => '这看起来是一次咨询，所以没有抽签，也没有发送。请以 -p 开头：oracle -p "问题" -f 文件。如果想抽签，请在问题前加 --。'
  ),
  perhapsConsult: message(
    () => 'That was a fortune. To ask a model about files: oracle -p "question" -f FILES',
    () => '这只是一支签。要让模型看文件，请用：oracle -p "问题" -f 文件'
  ),
  needsValue: message(
    (name, value) => `${name} needs a value. Write ${name} <${value}>.`,
    (name, value) => `${name} 后面缺一个值。请写成 ${name} <${value}>。`
  ),
  howToUpdate: message(
    () => "That was taken as a question. To update oracle, install its package again, as you did at first.",
    () => "刚才这句被当成了问题。要更新 oracle，请按当初的方法再安装一次。"
  ),
  didYouMean: message(
    (command) => `That was taken as a question. Did you mean: ${command}`,
    (command) => `刚才这句被当成了问题。你是不是想运行：${command}`
  ),
  langHelp: message(
    () => "answer in this language",
    () => "用这种语言回答"
  ),
  conversationHelp: message(
    () => "the language to use when there is no question",
    () => "不提问时用哪种语言"
  ),
  todayHelp: message(
    () => "your one answer for today",
    () => "今天属于你的那一句"
  ),
  seriesHelp: message(
    (names) => `${names.join(", ")}, a pack`,
    (names) => `${names.join(", ")}, 句子包`
  ),
  countHelp: message(
    () => "draw several lines",
    () => "一次抽多句"
  ),
  plainHelp: message(
    () => "print the bare line",
    () => "只输出句子本身"
  ),
  jsonHelp: message(
    () => "print one JSON object",
    () => "输出一个 JSON 对象"
  ),
  stdinHelp: message(
    () => "read the question from standard input",
    () => "从标准输入读取问题"
  ),
  editThatFile: message(
    () => "edit that file",
    () => "修改该文件"
  ),
  quiet: message(
    () => "ORACLE_QUIET silences it and the hook",
    () => "ORACLE_QUIET 让问候和提交钩子都不出声"
  ),
  unattended: message(
    (variable) => `${variable} marks a coding agent or a build server, so it and the hook are silent here`,
    (variable) => `${variable} 表明这里是编程助手或构建服务器，所以问候和提交钩子都不出声`
  ),
  turnedOff: message(
    () => "turned off",
    () => "已关闭"
  ),
  readable: message(
    () => "readable",
    () => "可以读取"
  ),
  writable: message(
    () => "writable",
    () => "可以写入"
  ),
  unwritable: message(
    (path) => `${path} cannot be written, so lines may repeat and the greeting is slow`,
    (path) => `${path} 无法写入，句子可能重复，问候也会变慢`
  ),
  makeWritable: message(
    () => "make it writable, or set ORACLE_CACHE_DIR",
    () => "让它可写，或设置 ORACLE_CACHE_DIR"
  )
};

// src/fortune/banks.ts
var BUNDLED_SERIES = ["courage", "comfort", "wonder", "timing", "play"];
var SERIES = [...BUNDLED_SERIES, "own"];
var MAX_ANSWERS_BYTES = 32 * 1024 ** 2;
var MAX_OWN_LINES = 1e5;
var MAX_LINE_LENGTH = 500;
var KINDS = ["answers", "cheers"];
var SERIES_LENGTHS = { answers: 100, cheers: 60 };
var ALL_BANKS = KINDS.flatMap((kind) => [
  { kind, lang: "en", script: "simplified" },
  { kind, lang: "zh", script: "simplified" },
  { kind, lang: "zh", script: "traditional" }
]);
function bankName({ lang, script }) {
  return script === "traditional" && lang === "zh" ? "zh-hant" : lang;
}
function bankPath({ banks }, bank) {
  return (0, import_node_path.join)(banks, `${bank.kind ?? "answers"}-${bankName(bank)}.txt`);
}
function deckName(bank) {
  return `${bank.kind === "cheers" ? "cheers" : "hand"}-${bankName(bank)}`;
}
function answersPath(config2, lang) {
  return (0, import_node_path.join)(config2, `answers-${lang}.txt`);
}
function hiddenPath({ config: config2 }) {
  return (0, import_node_path.join)(config2, "hidden.txt");
}
function packPath({ config: config2 }, name) {
  return (0, import_node_path.join)(config2, `pack-${name}.txt`);
}
function packNames({ config: config2 }) {
  return namesIn(config2).flatMap((file) => file.startsWith("pack-") && file.endsWith(".txt") ? [file.slice(5, -4)] : []).sort();
}
function isAnswer(line) {
  return line !== "" && line !== "#" && !line.startsWith("# ");
}
function isTooLong(line) {
  return line.length > MAX_LINE_LENGTH && [...line].length > MAX_LINE_LENGTH;
}
function parseAnswers(text2) {
  return toSafeLines(text2).filter(isAnswer);
}
var LANGUAGE_MARK = "# lang: ";
function parsePack(text2) {
  const lines = { zh: [], en: [] };
  let marked;
  for (const line of toSafeLines(text2)) {
    if (line.startsWith(LANGUAGE_MARK)) marked = parseLang(line.slice(LANGUAGE_MARK.length));
    else if (isAnswer(line)) lines[marked ?? langOfText(line)].push(line);
  }
  return lines;
}
function readAnswersText(path) {
  return readText(path, MAX_ANSWERS_BYTES)?.text ?? "";
}
function loadBank(places, bank) {
  const path = bankPath(places, bank);
  const lines = splitLines(readAnswersText(path)).filter((line) => line.trim());
  if (lines.length === 0) throw new OracleError("no-bank", drawText.noBank(path));
  return lines;
}

// src/cli/draw-arguments.ts
var MAX_COUNT = 1e4;
var DRAW_OPTIONS = [
  { name: "--lang", value: "zh|en", choices: LANGS, help: drawText.langHelp },
  { name: "--conversation", value: "zh|en", choices: LANGS, help: drawText.conversationHelp },
  { name: "--today", help: drawText.todayHelp },
  { name: "--series", value: "name", choices: SERIES, help: () => drawText.seriesHelp(SERIES) },
  { name: "-n", value: "count", help: drawText.countHelp },
  { name: "--plain", help: drawText.plainHelp },
  { name: "--json", help: drawText.jsonHelp },
  { name: "--stdin", help: drawText.stdinHelp }
];
function parseCount(value) {
  if (!/^\d+$/.test(value) || +value < 1 || +value > MAX_COUNT) {
    throw usageError(drawText.badCount(value, MAX_COUNT));
  }
  return +value;
}
function splitOption(argument) {
  if (/^-n\d+$/.test(argument)) return ["-n", argument.slice(2)];
  const equals = argument.indexOf("=");
  return argument.startsWith("--") && equals > 0 ? [argument.slice(0, equals), argument.slice(equals + 1)] : [argument];
}
function checkCombination({ today, count = 1, plain, json, stdin, words }) {
  if (today && count > 1) throw usageError(drawText.todayIsOne());
  if (plain && json) throw usageError(drawText.twoFormats());
  if (stdin && words.length > 0) throw usageError(drawText.stdinAndWords());
}
function parseDrawArguments(args2) {
  const parsed = { words: [] };
  const queue = [...args2];
  for (let argument = queue.shift(); argument !== void 0; argument = queue.shift()) {
    const inQuestion = parsed.words.length > 0 && !parseLang(parsed.words.join(" "));
    const [name, attached] = argument.startsWith("-") ? splitOption(argument) : [argument];
    const option = DRAW_OPTIONS.find((known) => known.name === name && (known.value || attached === void 0));
    if (argument === "--") {
      parsed.words.push(...queue.splice(0));
    } else if (!inQuestion && ["-h", "--help", "-v", "-V", "--version"].includes(argument)) {
      return { ...parsed, about: argument === "-v" ? "-V" : argument };
    } else if (!option || inQuestion && name === "-n" && !/^\d+$/.test(attached ?? queue[0] ?? "")) {
      if (!inQuestion && /^--?[a-z]\S*$/i.test(argument) && !/[?？]$/.test(argument)) {
        throw usageError(drawText.noOption(argument));
      }
      parsed.words.push(argument);
    } else if (option.value) {
      const value = attached ?? queue.shift();
      if (value === void 0) throw usageError(drawText.needsValue(name, option.value));
      if (option.choices === LANGS && !parseLang(value)) oneOf(name, value, LANGS);
      Object.assign(parsed, name === "-n" ? { count: parseCount(value) } : { [name.slice(2)]: value });
    } else {
      Object.assign(parsed, { [name.slice(2)]: true });
    }
  }
  checkCombination(parsed);
  return parsed;
}

// src/fortune/draw.ts
var import_node_path8 = require("node:path");

// src/platform/crypto.ts
function randomBelow(limit) {
  return process.getBuiltinModule("node:crypto").randomInt(limit);
}
function shuffled(items, random = randomBelow) {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}
function sha256(text2) {
  return process.getBuiltinModule("node:crypto").createHash("sha256").update(text2).digest("hex");
}

// src/fortune/cache-files.ts
var import_node_fs6 = require("node:fs");

// src/platform/write.ts
var import_node_fs5 = require("node:fs");
var import_node_path5 = require("node:path");

// src/platform/held-locks.ts
var import_node_fs2 = require("node:fs");
var import_node_path2 = require("node:path");
var heldLocks = /* @__PURE__ */ new Set();
function refuseIfLockLost() {
  const lost = [...heldLocks].find((owner) => !(0, import_node_fs2.existsSync)(owner));
  if (lost) throw new OracleError("locked", errorText.lockLost((0, import_node_path2.dirname)(lost)));
}

// src/platform/paths.ts
var import_node_path3 = require("node:path");
function ignoresCase(platform = process.platform) {
  return platform === "win32" || platform === "darwin";
}
function withSlashes(path, platform = process.platform) {
  return platform === "win32" ? path.replaceAll("\\", "/") : path;
}
function nameKey(name, platform = process.platform) {
  if (!ignoresCase(platform)) return name;
  const small = name.toLowerCase().replaceAll("ς", "σ");
  return platform === "darwin" ? small.normalize() : small;
}
function isDeviceName(name, platform = process.platform) {
  return platform === "win32" && /^(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)/i.test(name);
}
function segmentsOf(path, platform) {
  const whole = platform === "win32" ? import_node_path3.win32.toNamespacedPath(path) : import_node_path3.posix.resolve(path);
  return withSlashes(whole, platform).split("/").filter(Boolean);
}
function pathBelow(folder, path, platform = process.platform) {
  const above = segmentsOf(folder, platform);
  const segments = segmentsOf(path, platform);
  const start = segments.slice(0, above.length);
  const isBelow = nameKey(start.join("/"), platform) === nameKey(above.join("/"), platform);
  return isBelow ? segments.slice(above.length).join("/") : void 0;
}

// src/platform/processes.ts
var import_node_fs4 = require("node:fs");
var import_node_path4 = require("node:path");

// src/platform/machine.ts
var import_node_fs3 = require("node:fs");
var import_node_os = require("node:os");
function machineMark() {
  try {
    if (process.platform === "linux") {
      return `${(0, import_node_fs3.readFileSync)("/proc/sys/kernel/random/boot_id", "utf8").trim()} ${(0, import_node_fs3.readlinkSync)("/proc/self/ns/pid")}`;
    }
    if (process.platform === "win32") return void 0;
    const { ino, birthtimeNs } = (0, import_node_fs3.statSync)("/tmp", { bigint: true });
    return `${ino} ${birthtimeNs}`;
  } catch {
    return void 0;
  }
}
function machineTag() {
  const hash = [...machineMark() ?? (0, import_node_os.hostname)()].reduce((sum, char) => (sum * 131 + char.charCodeAt(0)) % 36 ** 6, 0);
  return hash.toString(36).padStart(6, "0");
}

// src/platform/processes.ts
function isAlive(pid) {
  if (!Number.isInteger(pid) || pid <= 0) return false;
  try {
    process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
  try {
    return !/\) Z [^)]*$/.test((0, import_node_fs4.readFileSync)(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return true;
  }
}
function uniqueName() {
  return `${process.pid}-${Math.random().toString(36).slice(2, 10).padEnd(8, "0")}${machineTag()}`;
}
function hasEnded(name) {
  const tag = /-[a-z0-9]{8}([a-z0-9]{6})$/.exec(name)?.[1];
  return (tag === void 0 || tag === machineTag()) && !isAlive(Number.parseInt(name, 10));
}
function isFromDeadProcess(name) {
  return /^[1-9]\d{0,6}-[a-z0-9]{8}([a-z0-9]{6})?$/.test(name) && hasEnded(name);
}
function leftoversIn(folder, isOurs) {
  return namesIn(folder).filter((name) => {
    const [, before, unique = "", after = ""] = /^(.+)\.(\d+-[a-z0-9]+)(\.[a-z.]+)?$/.exec(name) ?? [];
    return before !== void 0 && isOurs(before, after) && isFromDeadProcess(unique);
  }).map((name) => (0, import_node_path4.join)(folder, name));
}

// src/platform/write.ts
var PRIVATE_FOLDER = 448;
var STAGING_ENDING = ".oracle.tmp";
function followLinks(path) {
  let target = path;
  for (let hops = 0; hops < 40 && (0, import_node_fs5.lstatSync)(target, { throwIfNoEntry: false })?.isSymbolicLink(); hops++) {
    target = (0, import_node_path5.resolve)((0, import_node_fs5.realpathSync)((0, import_node_path5.dirname)(target)), (0, import_node_fs5.readlinkSync)(target));
  }
  return target;
}
function stage(path, data, mode2, original) {
  const descriptor = (0, import_node_fs5.openSync)(path, "wx", original ? 384 : mode2);
  try {
    (0, import_node_fs5.writeFileSync)(descriptor, data);
    if (original) {
      const staged = (0, import_node_fs5.fstatSync)(descriptor);
      if (staged.uid !== original.uid || staged.gid !== original.gid) {
        (0, import_node_fs5.fchownSync)(descriptor, original.uid, original.gid);
      }
      (0, import_node_fs5.fchmodSync)(descriptor, original.mode & 4095);
    }
    (0, import_node_fs5.fsyncSync)(descriptor);
  } finally {
    (0, import_node_fs5.closeSync)(descriptor);
  }
}
function overwrite(path, data, oldSize) {
  refuseIfLockLost();
  const descriptor = (0, import_node_fs5.openSync)(path, "r+");
  try {
    try {
      for (let at = oldSize; at < data.length; ) at += (0, import_node_fs5.writeSync)(descriptor, data, at, data.length - at, at);
    } catch (error) {
      (0, import_node_fs5.ftruncateSync)(descriptor, oldSize);
      throw error;
    }
    (0, import_node_fs5.writeFileSync)(descriptor, data);
    (0, import_node_fs5.ftruncateSync)(descriptor, data.length);
  } finally {
    (0, import_node_fs5.closeSync)(descriptor);
  }
}
function isWritable(path) {
  try {
    (0, import_node_fs5.accessSync)(path, import_node_fs5.constants.W_OK);
    return ((0, import_node_fs5.statSync)(path).mode & 146) !== 0;
  } catch {
    return false;
  }
}
function clearStaging(target) {
  const isStaging = (before, after) => after === STAGING_ENDING || before === `.${(0, import_node_path5.basename)(target)}` && after === ".tmp";
  for (const path of leftoversIn((0, import_node_path5.dirname)(target), isStaging)) (0, import_node_fs5.rmSync)(path, { force: true });
}
function replace(target, data, mode2, original) {
  makeFolder((0, import_node_path5.dirname)(target));
  clearStaging(target);
  const staging = (0, import_node_path5.join)((0, import_node_path5.dirname)(target), `.${(0, import_node_path5.basename)(target)}.${uniqueName()}${STAGING_ENDING}`);
  try {
    stage(staging, data, mode2, original);
    refuseIfLockLost();
    retryWhileBusy(() => (0, import_node_fs5.renameSync)(staging, target));
  } finally {
    (0, import_node_fs5.rmSync)(staging, { force: true });
  }
}
function writeAtomically(path, data, mode2 = 438) {
  if (isDeviceName((0, import_node_path5.basename)(path))) throw new OracleError("file", errorText.deviceName(path));
  try {
    refuseForeignHome(path);
    const target = followLinks(path);
    const original = (0, import_node_fs5.statSync)(target, { throwIfNoEntry: false });
    if (original) (0, import_node_fs5.accessSync)(target, import_node_fs5.constants.W_OK);
    if (original && !(original.isFile() && isWritable(target))) throw Object.assign(new Error(), { code: "EACCES" });
    if (original && original.nlink > 1) {
      overwrite(target, Buffer.from(data), original.size);
      return;
    }
    try {
      replace(target, data, mode2, original);
    } catch (error) {
      if (!original || error.syscall !== "fchown") throw error;
      overwrite(target, Buffer.from(data), original.size);
    }
  } catch (error) {
    throw fileError("write", path, error);
  }
}
var PAUSES_MS = [10, 20, 40, 80, 160, 320, 640, 1280];
function retryWhileBusy(change) {
  for (const pause of process.platform === "win32" ? PAUSES_MS : []) {
    try {
      change();
      return;
    } catch (error) {
      if (!["EPERM", "EBUSY", "EACCES"].includes(errorCode(error) ?? "")) throw error;
      sleepSync(pause);
    }
  }
  change();
}
function isInForeignHome(path) {
  const home = process.env.HOME;
  if (process.getuid?.() !== 0 || !home || pathBelow(home, path) === void 0) return false;
  return ((0, import_node_fs5.statSync)(home, { throwIfNoEntry: false })?.uid ?? 0) !== 0;
}
function refuseForeignHome(path) {
  if (!isInForeignHome(path)) return;
  throw new OracleError("foreign-home", errorText.foreignHome(path));
}
function makeFolder(path, mode2) {
  refuseForeignHome(path);
  try {
    (0, import_node_fs5.mkdirSync)(path, { recursive: true, mode: mode2 });
  } catch (error) {
    try {
      if (errorCode(error) === "ENOENT") (0, import_node_fs5.accessSync)(nearestExisting(path), import_node_fs5.constants.W_OK);
    } catch (reason) {
      throw Object.assign(reason, { path });
    }
    throw error;
  }
}
function nearestExisting(path) {
  return (0, import_node_fs5.existsSync)(path) || (0, import_node_path5.dirname)(path) === path ? path : nearestExisting((0, import_node_path5.dirname)(path));
}

// src/fortune/cache-files.ts
var MAX_BYTES = 256 * 1024 ** 2;
function readCached(path) {
  try {
    return readBytes(path, MAX_BYTES)?.toString();
  } catch {
    return void 0;
  }
}
function clearUnless(kind, path) {
  refuseForeignHome(path);
  if ((0, import_node_fs6.statSync)(path, { throwIfNoEntry: false })?.[kind]() === false) (0, import_node_fs6.rmSync)(path, { recursive: true, force: true });
}
function writeCached(path, text2) {
  clearUnless("isFile", path);
  writeAtomically(path, text2);
}

// src/fortune/deck.ts
var import_node_fs7 = require("node:fs");
var import_node_path6 = require("node:path");
var HAND_SIZE = 250;
function deal(lines, before, count, random = randomBelow) {
  const cards2 = [];
  const seen = new Set(before);
  let shown = [...before];
  let rest = shuffled(
    lines.filter((line) => !seen.has(line)),
    random
  );
  while (cards2.length < count) {
    if (rest.length === 0) {
      rest = shuffled(lines, random);
      if (rest.length > 1 && rest[0] === shown.at(-1))
        rest.splice(1 + random(rest.length - 1), 0, rest.shift());
      shown = [];
    }
    const drawn = rest.splice(0, count - cards2.length);
    cards2.push(...drawn);
    shown.push(...drawn);
  }
  return { cards: cards2, shown, rest };
}
function modified(path) {
  try {
    return (0, import_node_fs7.statSync)(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  } catch {
    return 0;
  }
}
function readCards(deck, start, end) {
  const cards2 = [];
  for (let position = start; position < end; position++) {
    const [card, mark] = (readCached((0, import_node_path6.join)(deck, `card-${position}`)) ?? "").split("\n");
    if (!card || mark !== "end") break;
    cards2.push(card);
  }
  return cards2;
}
function shownPath(deck) {
  return `${deck}+shown`;
}
function readShown(deck, taken) {
  const latest = readCards(deck, 0, taken);
  const earlier = readCached(shownPath(deck))?.split("\n").slice(0, -1) ?? [];
  const isLatest = new Set(latest);
  return earlier.filter((line) => !isLatest.has(line)).concat(latest);
}
function writeDeck(deck, source, { cards: cards2, shown, rest }) {
  const latest = shown.slice(-1);
  const hand = latest.concat(rest.slice(0, HAND_SIZE));
  const fresh = `${deck}.${uniqueName()}`;
  try {
    makeFolder(fresh, PRIVATE_FOLDER);
    for (const [position, line] of hand.entries()) (0, import_node_fs7.writeFileSync)((0, import_node_path6.join)(fresh, `card-${position}`), `${line}
end
`);
    (0, import_node_fs7.writeFileSync)((0, import_node_path6.join)(fresh, "source"), source);
    (0, import_node_fs7.writeFileSync)((0, import_node_path6.join)(fresh, "taken"), ".".repeat(latest.length));
    if (cards2.length === 0) (0, import_node_fs7.utimesSync)((0, import_node_path6.join)(fresh, "taken"), /* @__PURE__ */ new Date(), new Date(modified((0, import_node_path6.join)(deck, "taken"))));
    writeCached(shownPath(deck), shown.map((line) => `${line}
`).join(""));
    if ((0, import_node_fs7.existsSync)(deck)) (0, import_node_fs7.renameSync)(deck, `${fresh}.old`);
    (0, import_node_fs7.renameSync)(fresh, deck);
  } finally {
    const leftovers = leftoversIn(
      (0, import_node_path6.dirname)(deck),
      (before, after) => before === (0, import_node_path6.basename)(deck) && ["", ".old"].includes(after)
    );
    for (const folder of [fresh, `${fresh}.old`, ...leftovers]) (0, import_node_fs7.rmSync)(folder, { recursive: true, force: true });
  }
}
function takeCards(deck, lines, count) {
  const source = lines.join("\n");
  const tally = readCached((0, import_node_path6.join)(deck, "taken"));
  const taken = tally === void 0 || /[^.]/.test(tally) ? void 0 : tally.length;
  if (taken !== void 0 && readCached((0, import_node_path6.join)(deck, "source")) === source) {
    const cards2 = readCards(deck, taken, taken + count);
    if (cards2.length === count && cards2.every((card) => lines.includes(card))) {
      try {
        refuseForeignHome(deck);
        if (count > 0) (0, import_node_fs7.appendFileSync)((0, import_node_path6.join)(deck, "taken"), ".".repeat(count));
        return cards2;
      } catch {
        return deal(lines, [], count).cards;
      }
    }
  }
  const dealt = deal(lines, readShown(deck, taken ?? 0), count);
  try {
    writeDeck(deck, source, dealt);
  } catch {
    if (taken !== void 0) return deal(lines, [], count).cards;
  }
  return dealt.cards;
}

// src/fortune/last-shown.ts
var import_node_fs8 = require("node:fs");
var import_node_path7 = require("node:path");
function rememberShown(cache2, lang, line) {
  try {
    if ((0, import_node_fs8.existsSync)(cache2)) writeCached((0, import_node_path7.join)(cache2, `last-${lang}`), `${line}
`);
  } catch {
  }
}

// src/fortune/pool.ts
function loadLines(path, parse, problems2) {
  try {
    const text2 = readAnswersText(path);
    const lines = text2 ? parse(text2) : [];
    if (lines.length > MAX_OWN_LINES) throw new Error(drawText.tooManyLines(path, MAX_OWN_LINES));
    const fitting = lines.filter((line) => !isTooLong(line));
    if (fitting.length < lines.length) problems2.push(drawText.longLines(path, MAX_LINE_LENGTH));
    return fitting;
  } catch (error) {
    problems2.push(errorMessage(error));
    return [];
  }
}
function loadPool(places, bank) {
  const problems2 = [];
  const bundled = loadBank(places, bank);
  const length = SERIES_LENGTHS[bank.kind ?? "answers"];
  const groups = [
    ...BUNDLED_SERIES.map((series, index) => ({
      series,
      lines: bundled.slice(index * length, series === "play" ? void 0 : (index + 1) * length)
    })),
    { series: "own", lines: loadLines(answersPath(places.config, bank.lang), parseAnswers, problems2) },
    ...packNames(places).map(
      (pack) => ({
        series: "own",
        pack,
        lines: loadLines(packPath(places, pack), (text2) => parsePack(text2)[bank.lang], problems2)
      })
    )
  ];
  return { groups, hidden: new Set(loadLines(hiddenPath(places), parseAnswers, problems2)), problems: problems2 };
}
function seriesNames(packs) {
  return ["all", ...SERIES, ...packs.flatMap((pack) => pack?.toLowerCase() ?? [])];
}
function splitNames(list) {
  return [...new Set(list.toLowerCase().match(/[^\s,，、]+/g))];
}
function groupsNamed({ groups }, names) {
  return groups.filter(({ series, pack }) => names.some((name) => ["all", series, pack?.toLowerCase()].includes(name)));
}
function linesOf({ hidden }, groups) {
  const lines = [...new Set([].concat(...groups.map((group) => group.lines)))];
  return hidden.size > 0 ? lines.filter((line) => !hidden.has(line)) : lines;
}
function cardsFor(answers, groups) {
  const homes = new Map(answers.map((answer2) => [answer2, void 0]));
  for (const group of groups.toReversed()) for (const line of group.lines) if (homes.has(line)) homes.set(line, group);
  return answers.map((answer2) => ({
    answer: answer2,
    series: homes.get(answer2)?.series ?? "own",
    pack: homes.get(answer2)?.pack
  }));
}

// src/fortune/draw.ts
function person({ USER, LOGNAME, USERNAME, HOME, USERPROFILE }) {
  return `${USER ?? LOGNAME ?? USERNAME} ${USERPROFILE ?? HOME}`;
}
function lineOfTheDay(lines, occasion, memory) {
  const key = sha256(occasion);
  const [savedKey, saved = ""] = (readCached(memory) ?? "").split("\n");
  if (savedKey === key && lines.includes(saved)) return saved;
  const line = lines[Number.parseInt(key.slice(0, 12), 16) % lines.length];
  try {
    writeCached(memory, `${key}
${line}
`);
  } catch {
  }
  return line;
}
function chooseLines(pool, { series, savedSeries = "all" }) {
  const names = splitNames(series ?? savedSeries);
  const known = seriesNames(pool.groups.map(({ pack }) => pack));
  const unknown = names.find((name) => !known.includes(name));
  if (series !== void 0 && (unknown || names.length === 0))
    throw usageError(drawText.noSeries(unknown ?? "", known));
  const problems2 = unknown ? [...pool.problems, drawText.noSavedSeries(unknown)] : pool.problems;
  const groups = groupsNamed(pool, names);
  const lines = linesOf(pool, groups);
  return lines.length > 0 || series ? { groups, lines, problems: problems2 } : { groups: pool.groups, lines: linesOf(pool, pool.groups), problems: problems2 };
}
function draw(places, bank, options = {}) {
  const { series, count = 1, today } = options;
  const { groups, lines, problems: problems2 } = chooseLines(loadPool(places, bank), options);
  if (lines.length === 0) {
    const isHidden = groups.some((group) => group.lines.length > 0);
    const fact = isHidden ? drawText.allHidden() : series === "own" ? drawText.noOwnLines(bank.lang) : drawText.emptyPack(series ?? "", bank.lang);
    throw new OracleError("empty-series", problems2[0] ?? fact);
  }
  const chosen = splitNames(series ?? "").sort();
  const deck = (0, import_node_path8.join)(places.cache, [deckName(bank), ...chosen].join("-"));
  if (!today) return { answers: takeCards(deck, lines, count), groups, problems: problems2 };
  const name = [bankName(bank), ...chosen].join("-");
  const answer2 = lineOfTheDay(
    lines,
    `${person(process.env)} ${name} ${localDate()}`,
    (0, import_node_path8.join)(places.cache, `today-${name}`)
  );
  rememberShown(places.cache, bank.lang, answer2);
  return { answers: [answer2], groups, problems: problems2 };
}

// src/fortune/ladder.ts
var MAC_LOCALES = { 2: "zh_TW", 25: "zh_CN" };
function desktopLocale() {
  if (process.platform === "win32") return Intl.DateTimeFormat().resolvedOptions().locale;
  return MAC_LOCALES[Number(process.env.__CF_USER_TEXT_ENCODING?.split(":")[1])];
}
function systemLocale(env, otherwise = desktopLocale) {
  const named = [env.LC_ALL, env.LC_MESSAGES, env.LANG].find(
    (locale) => locale && locale !== "C" && locale !== "POSIX" && !locale.startsWith("C.")
  );
  return named ?? otherwise();
}
function systemLang(env, otherwise) {
  return systemLocale(env, otherwise)?.toLowerCase().startsWith("zh") ? "zh" : "en";
}
function pickScript({ argument, lang, savedScript, conversation, env }) {
  const typed = (parseLang(argument) && parseScript(argument)) ?? parseScript(lang);
  const saved = savedScript === "auto" ? void 0 : savedScript;
  return typed ?? saved ?? parseScript(env.ORACLE_LANG) ?? parseScript(conversation) ?? parseScript(systemLocale(env)) ?? "simplified";
}
function pickLang({ argument, lang, saved, conversation, env }) {
  const named = parseLang(argument);
  const question = named ? void 0 : argument || void 0;
  const forced = named ?? parseLang(lang) ?? parseLang(env.ORACLE_LANG) ?? saved;
  if (forced) return { lang: forced, rung: "forced", question };
  if (question) return { lang: langOfText(question), rung: "question", question };
  const spoken = parseLang(conversation);
  return spoken ? { lang: spoken, rung: "conversation" } : { lang: systemLang(env), rung: "system" };
}
function walkLadder(input) {
  const result = pickLang(input);
  return { ...result, script: result.lang === "zh" ? pickScript(input) : "simplified" };
}
function savedLanguage({ lang, script }) {
  return { saved: parseLang(lang), savedScript: script };
}

// src/fortune/render.ts
var OPENERS = {
  en: "🔮 You give the crystal ball a shake…",
  zh: "🔮 你摇了摇水晶球…",
  "zh-hant": "🔮 你搖了搖水晶球…"
};
var QUOTES = { en: "“”", zh: "「」" };
var ACCENTS = { en: " ✨", zh: "✨" };
var COLOUR_CODES = { red: 31, green: 32, yellow: 33, blue: 34, magenta: 35, cyan: 36 };
function paint(colour2) {
  return colour2 === "none" ? { on: "", off: "" } : { on: `\x1B[1;${COLOUR_CODES[colour2]}m`, off: "\x1B[0m" };
}
function frameFor(bank, style, colour2) {
  const { on, off } = paint(colour2);
  const before = { full: `${OPENERS[bankName(bank)]}

${on}> `, line: `🔮 ${on}`, plain: on }[style];
  return { before, after: off, accent: style === "plain" ? ACCENTS[bank.lang] : "" };
}
function framed(card, { before, after, accent }) {
  return `${before}${card.endsWith(accent) ? card.slice(0, card.length - accent.length) : card}${after}
`;
}
function renderDraw(bank, question, answers, colour2) {
  const [open, close] = QUOTES[bank.lang];
  const { on, off } = paint(colour2);
  const echo = question ? `${open}${question}${close}
` : "";
  return `${OPENERS[bankName(bank)]}
${echo}${answers.map((answer2) => `
${on}> ${answer2}${off}
`).join("")}`;
}

// src/fortune/settings.ts
var import_node_path9 = require("node:path");

// src/fortune/settings-syntax.ts
var import_node_buffer2 = require("node:buffer");
function decodeSettings(bytes) {
  const start = bytes.toString("hex", 0, 2);
  const encoding = /^(feff|00)/.test(start) ? "utf-16be" : /^(fffe|..00)/.test(start) ? "utf-16le" : "utf-8";
  return decodeAs(bytes, encoding) ?? { text: bytes.toString("latin1"), encoding: "latin1", bom: false };
}
function fromBytes(line) {
  const bytes = Buffer.from(line, "latin1");
  if ((0, import_node_buffer2.isUtf8)(bytes)) return bytes.toString();
  return line.replace(/\xa1[\xa1-\xfe]|\xa3([\xa1-\xfe])/g, (_, wide) => wide ? shifted(wide, 128) : "").replace(/[\x80-\xff]/g, "");
}
function shifted(character, distance) {
  return String.fromCharCode(character.charCodeAt(0) - distance);
}
var MEANINGLESS = /[\0\t "'\u00a0\u2000-\u201f\u202f\u3000\u3002\u300c-\u300f\ufeff]/g;
function entryOf(line, encoding) {
  const [name = "", ...value] = (encoding === "latin1" ? fromBytes(line) : line).replace(/[\uff01-\uff5e]/g, (wide) => shifted(wide, 65248)).replace(/#.*/s, "").replace(MEANINGLESS, "").replace(/;?[\r\n]*$/, "").toLowerCase().split("=");
  return [name === "color" ? "colour" : name, value.length > 0 ? value.join("=") : void 0];
}

// src/fortune/settings.ts
var MAX_SETTINGS_BYTES = 64 * 1024;
var SETTINGS = {
  lang: ["auto", "zh", "en"],
  greeting: ["always", "daily", "off"],
  style: ["full", "line", "plain"],
  colour: ["magenta", "red", "green", "yellow", "blue", "cyan", "none"],
  script: ["auto", "simplified", "traditional"],
  // Or several of these and of the user's packs, with commas between.
  series: ["all", ...SERIES]
};
var SETTING_NAMES = Object.keys(SETTINGS);
function settingsPath(configFolder) {
  return (0, import_node_path9.join)(configFolder, "config");
}
function parseSettings(text2, path, encoding = "utf-8") {
  const settings = Object.fromEntries(SETTING_NAMES.map((name) => [name, SETTINGS[name][0]]));
  const problems2 = [];
  (text2 ? splitLines(text2) : []).forEach((line, index) => {
    const [name, value] = entryOf(line, encoding);
    if (name === "" && value === void 0) return;
    const place = drawText.lineOf(path, index + 1);
    const choices = Object.hasOwn(SETTINGS, name) ? SETTINGS[name] : void 0;
    if (value === void 0) problems2.push(drawText.notASetting(place));
    else if (!choices) problems2.push(drawText.noSetting(place, name, SETTING_NAMES));
    else if (choices.includes(value) || name === "series" && value) settings[name] = value;
    else problems2.push(drawText.badSetting(place, name, value, choices));
  });
  return { settings, problems: problems2.slice(0, 3) };
}
function loadSettings(configFolder) {
  const path = settingsPath(configFolder);
  try {
    const bytes = readBytes(path, MAX_SETTINGS_BYTES);
    const file = bytes && decodeSettings(bytes);
    return parseSettings(file?.text ?? "", path, file?.encoding);
  } catch (error) {
    return { ...parseSettings("", path), problems: [errorMessage(error)] };
  }
}

// src/cli/draw-output.ts
var MAX_QUESTION_BYTES = 64 * 1024;
function answer(request, places, colour2) {
  const argument = request.stdin ? readInput("-", MAX_QUESTION_BYTES) : request.words.join(" ");
  const saved = loadSettings(places.config);
  const bank = walkLadder({
    ...request,
    ...savedLanguage(saved.settings),
    argument: argument && toSafeLine(argument),
    env: process.env
  });
  const { lang, rung, question } = bank;
  const { answers, groups, ...drawn } = draw(places, bank, { ...request, savedSeries: saved.settings.series });
  const problems2 = saved.problems.concat(drawn.problems);
  if (request.json) {
    const cards2 = cardsFor(answers, groups);
    const several = request.count === void 0 ? {} : { answers: cards2 };
    const result = { schema: 1, ...cards2[0], lang, rung, question: question ?? null, ...several };
    return { text: `${JSON.stringify(result)}
`, problems: problems2, lang };
  }
  if (request.plain) return { text: `${answers.join("\n")}
`, problems: problems2, lang };
  return { text: renderDraw(bank, question, answers, colour2 ? saved.settings.colour : "none"), problems: problems2, lang };
}

// src/cli/output.ts
var import_node_fs9 = require("node:fs");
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
      written += (0, import_node_fs9.writeSync)(descriptor, bytes, written);
    } catch (error) {
      if (errorCode(error) === "EAGAIN") sleepSync(2);
      else if (descriptor === 2) return;
      else if (errorCode(error) === "EPIPE") process.exit();
      else throw fileError("write", errorText.output(), error);
    }
  }
}
function isTerminal(descriptor) {
  if (process.platform === "win32") return (descriptor === 1 ? process.stdout : process.stderr).isTTY === true;
  return (0, import_node_fs9.fstatSync)(descriptor).isCharacterDevice();
}
function wantsColour() {
  return !process.env.NO_COLOR && process.env.TERM !== "dumb" && isTerminal(1);
}
function print(data) {
  write(1, data);
}

// src/fortune/greeting.ts
var import_node_fs11 = require("node:fs");
var import_node_path11 = require("node:path");

// src/fortune/decision.ts
var import_node_fs10 = require("node:fs");
var import_node_path10 = require("node:path");
var DECISIONS = "decisions-2";
var KEYED_VARIABLES = ["ORACLE_LANG", "LC_ALL", "LC_MESSAGES", "LANG"];
function decide(key, settings) {
  const [occasion, ...values] = key.split(",");
  const [forced, subject] = values.slice(KEYED_VARIABLES.length);
  const env = Object.fromEntries(KEYED_VARIABLES.map((name, index) => [name, values[index]]));
  const bank = walkLadder({ ...savedLanguage(settings), lang: forced, conversation: subject, env });
  const isCommit = occasion === "commit";
  const style = isCommit && settings.style === "full" ? "line" : settings.style;
  return {
    bank: { ...bank, kind: isCommit ? "cheers" : "answers" },
    series: settings.series,
    greeting: isCommit ? "always" : settings.greeting,
    plain: frameFor(bank, style, "none"),
    coloured: frameFor(bank, style, isCommit ? "none" : settings.colour)
  };
}
function formatDecision(places, { bank, greeting, plain, coloured }) {
  const own = (0, import_node_path10.basename)(answersPath(places.config, bank.lang));
  const folder = (0, import_node_fs10.existsSync)(places.config) ? (0, import_node_path10.resolve)(places.config) : "";
  const paths = [own, (0, import_node_path10.resolve)(bankPath(places, bank)), folder].map((path) => path.replace(/[|\r\n]/g, "?"));
  const texts = [plain.accent, plain.before, coloured.before, coloured.after].map(
    (text2) => text2.replaceAll("\n", "\\n").replaceAll("\x1B", "\\e")
  );
  return `${[deckName(bank), ...paths, ...texts, greeting].join("|")}
`;
}
function isSavedKey(key) {
  return /^\w[\w,.@ -]{0,199}$/.test(key);
}
function lastChange(places) {
  const { config: config2 } = places;
  const own = LANGS.map((lang) => answersPath(config2, lang));
  const bundled = ALL_BANKS.map((bank) => bankPath(places, bank));
  return Math.min(Date.now(), Math.max(...[config2, settingsPath(config2), ...own, ...bundled].map(modified)));
}
function saveDecision(places, key, decision, changed) {
  const file = (0, import_node_path10.join)(places.cache, DECISIONS, key);
  try {
    clearUnless("isDirectory", (0, import_node_path10.join)(places.cache, DECISIONS));
    makeFolder((0, import_node_path10.join)(places.cache, DECISIONS), PRIVATE_FOLDER);
    writeCached(file, formatDecision(places, decision));
    (0, import_node_fs10.utimesSync)(file, /* @__PURE__ */ new Date(), new Date(Math.ceil(changed) + 1));
  } catch {
  }
}
function renewDecision(places, key, wantsCard = () => false) {
  const changed = lastChange(places);
  const decision = decide(key, loadSettings(places.config).settings);
  const { answers } = draw(places, decision.bank, { savedSeries: decision.series, count: wantsCard(decision) ? 1 : 0 });
  if (isSavedKey(key)) saveDecision(places, key, decision, changed);
  return { decision, card: answers[0] };
}

// src/fortune/greeting.ts
var todaysMark = () => `greeted-${localDate()}`;
function clearOldMarks(cache2) {
  try {
    refuseForeignHome(cache2);
    for (const old of namesIn(cache2).filter((name) => name.startsWith("greeted") && name < todaysMark())) {
      (0, import_node_fs11.rmSync)((0, import_node_path11.join)(cache2, old), { force: true });
    }
  } catch {
  }
}
function isFirstToday(cache2) {
  const mark = (0, import_node_path11.join)(cache2, todaysMark());
  if ((0, import_node_fs11.existsSync)(mark)) return false;
  try {
    makeFolder(cache2, PRIVATE_FOLDER);
    (0, import_node_fs11.appendFileSync)(mark, `${process.pid}
`);
    return (0, import_node_fs11.readFileSync)(mark, "utf8").startsWith(`${process.pid}
`);
  } catch {
    return true;
  }
}
function greet(places, key, isNewTerminal, colour2) {
  const isDue = ({ greeting }) => !isNewTerminal || greeting === "always" || greeting === "daily" && isFirstToday(places.cache);
  const { decision, card } = renewDecision(places, key, isDue);
  clearOldMarks(places.cache);
  return card === void 0 ? "" : framed(card, colour2 ? decision.coloured : decision.plain);
}

// src/skill/draw-script.ts
function cards(places) {
  const { settings, problems: problems2 } = loadSettings(places.config);
  const ladder = { ...savedLanguage(settings), env: process.env };
  const { lang, rung } = walkLadder(ladder);
  const drawIn = (name) => draw(places, walkLadder({ ...ladder, lang: name }), { savedSeries: settings.series });
  const drawn = { en: drawIn("en"), zh: drawIn("zh") };
  rememberShown(places.cache, lang, drawn[lang].answers[0] ?? "");
  const rows = [
    `forced: ${rung === "forced" ? lang : "none"}`,
    `system: ${systemLang(process.env)}`,
    `en: ${drawn.en.answers[0]}`,
    `zh: ${drawn.zh.answers[0]}`,
    ...walkLadder({ ...ladder, lang: "zh" }).script === "traditional" ? ["script: traditional"] : []
  ];
  return {
    text: `${rows.join("\n")}
`,
    problems: [...new Set(problems2.concat(drawn.en.problems, drawn.zh.problems))]
  };
}
function run(places, args2, colour2) {
  const [first, key = ""] = args2;
  if (first === "--cards") return cards(places);
  if (first === "--welcome" || first === "--greet") {
    return { text: greet(places, key, first === "--welcome", colour2), problems: [] };
  }
  return answer(parseDrawArguments(args2), places, colour2);
}
var [config = "", cache = "", mode, ...args] = process.argv.slice(2);
var colour = mode === "colour" || mode === "direct" && wantsColour();
var { text, problems } = run({ config, cache, banks: (0, import_node_path12.join)(__dirname, "..") }, args, colour);
var warnings = problems.map((problem) => `err:oracle: ${toSafeLine(problem)}
`);
print(mode === "direct" ? text : `${warnings.join("")}${text.replace(/(.*)\n/g, "out:$1\n")}
end`);
