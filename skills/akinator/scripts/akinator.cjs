"use strict";

// src/skill/akinator.ts
var import_node_path12 = require("node:path");
var import_node_util = require("node:util");

// src/platform/language.ts
var chooseVoice = () => ({ lang: "en" });
function textsIn(value) {
  if (typeof value === "string") return value ? [value] : [];
  return typeof value === "object" && value ? Object.values(value).flatMap(textsIn) : [];
}
function rephrase(text, phrases, values) {
  const kept = textsIn(values).filter((value) => new RegExp("\\P{ASCII}", "u").test(value));
  const swaps = [...kept.map((value) => [value, value]), ...Object.entries(phrases)].filter(([from]) => text.includes(from)).sort(([a], [b]) => b.length - a.length);
  let result = "";
  for (let at = 0; at < text.length; ) {
    const [from, to] = swaps.find(([phrase]) => text.startsWith(phrase, at)) ?? [text.charAt(at)];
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
function isDiskFull(error) {
  return ["ENOSPC", "EDQUOT"].includes(errorCode(error instanceof OracleError ? error.cause : error) ?? "");
}
var NOT_INSTALLED = "This copy lacks the packages that it needs. Install it with: npm install -g git+URL, with the URL of its repository. In a clone, npm ci also does.";
function toOracleError(error) {
  if (error instanceof OracleError) return error;
  const { code, path, syscall } = error ?? {};
  if (code === "MODULE_NOT_FOUND") return new OracleError("missing-package", NOT_INSTALLED);
  if (syscall === "uv_cwd") return new OracleError("file", errorText.noWorkingFolder());
  return path ? fileError("use", path, error) : new OracleError("unexpected", errorMessage(error));
}
function oneOf(name, value, choices) {
  const choice2 = choices.find((candidate) => candidate === value.trim().toLowerCase());
  if (choice2 === void 0) throw usageError(errorText.notOneOf(name, value, choices));
  return choice2;
}

// src/platform/json.ts
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function withPlainSpaces(text) {
  return text.replace(/"(?:[^"\\]|\\.)*"|\u00a0/g, (match) => match === " " ? " " : match);
}
function parseObject(text) {
  try {
    const value = JSON.parse(text.includes(" ") ? withPlainSpaces(text) : text);
    return isObject(value) ? value : void 0;
  } catch {
    return void 0;
  }
}
function toJsonText(value) {
  return `${JSON.stringify(value, null, 2)}
`;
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
    const text = isPlain ? bytes.toString() : new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
    const bom = text.startsWith("\uFEFF");
    return { text: bom ? text.slice(1) : text, encoding, bom };
  } catch {
    return void 0;
  }
}
function tryDecode(bytes) {
  const decoded = decodeAs(bytes, detectEncoding(bytes));
  if (!decoded || decoded.encoding === "utf-8") return decoded;
  const { text, bom } = decoded;
  const isText = bom ? !text.includes("\0") : !/[\0-\x07]/.test(text) && /[\n\r ]/.test(text);
  return isText ? decoded : void 0;
}
function decode(bytes, name) {
  const decoded = tryDecode(bytes);
  if (!decoded) throw new OracleError("encoding", errorText.notText(name));
  return decoded;
}
function encode({ text, encoding, bom }) {
  const bytes = Buffer.from(bom ? `\uFEFF${text}` : text, encoding === "utf-16be" ? "utf-16le" : encoding);
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}
function splitLines(text) {
  return text.includes("\r") ? text.split(/\r\n?|\n/) : text.split("\n");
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

// src/akinator/ranking.ts
var MODES = {
  "claude-guesses": "program",
  "user-guesses": "user",
  "terminal-oracle-guesses": "program",
  "terminal-user-guesses": "user"
};
var MODE_NAMES = Object.keys(MODES);
var OUTCOMES = ["guessed", "not-guessed"];
function userWon(mode, outcome) {
  return outcome === "guessed" === (MODES[mode] === "user");
}
function isBetter(mode, run, other) {
  if (run.outcome !== other.outcome) return userWon(mode, run.outcome);
  const isRace = MODES[mode] === "user" && run.outcome === "guessed";
  return isRace ? run.questions < other.questions : run.questions > other.questions;
}
function withRun(mode, board, run) {
  if (!board) return { best: run, worst: run };
  return {
    ...board,
    best: isBetter(mode, run, board.best) ? run : board.best,
    worst: isBetter(mode, board.worst, run) ? run : board.worst
  };
}

// src/akinator/state.ts
var import_node_path2 = require("node:path");

// src/platform/home.ts
var import_node_fs2 = require("node:fs");
var import_node_os = require("node:os");
var import_node_path = require("node:path");
function homeFolder(kind = "native", env = process.env) {
  if (kind === "native") return (0, import_node_path.resolve)((0, import_node_os.homedir)());
  if (process.platform !== "win32") return (0, import_node_path.resolve)(env.HOME || (0, import_node_os.homedir)());
  const share = env.HOMEDRIVE && env.HOMEPATH ? env.HOMEDRIVE + env.HOMEPATH : "";
  const isUsable = (folder) => (0, import_node_fs2.existsSync)(folder) && !/[\\/]system32[\\/]?$/i.test(folder);
  return (0, import_node_path.resolve)(env.HOME || (isUsable(share) ? share : (0, import_node_os.homedir)()));
}

// src/akinator/state.ts
var DOMAINS = ["character", "animal", "object"];
var LIMITS = ["25", "20", "none"];
var MAX_STATE_BYTES = 4 * 1024 ** 2;
var MAX_TEXT_LENGTH = 500;
function gameFolders(skill, env = process.env) {
  return { stateFolder: (0, import_node_path2.resolve)(env.AKINATOR_HOME || (0, import_node_path2.join)(homeFolder(), ".akinator")), skill };
}
function damagedFile(path) {
  return new OracleError("damaged", `${path} is damaged, and was left as it is. Mend it or move it aside.`);
}

// src/akinator/fields.ts
var MAX_QUESTIONS = 1e5;
function isGiven(value) {
  return value !== void 0 && value !== null && value !== "";
}
function exactText(name, value) {
  if (!isGiven(value)) throw usageError(`${name} is missing or empty. Give it as --${name}, or in the JSON.`);
  if (typeof value !== "string" && typeof value !== "number") throw usageError(`${name} is not text. Give a string.`);
  return String(value);
}
function lineOfText(name, value) {
  const line = exactText(name, toSafeLine(exactText(name, value)));
  if (line.length > MAX_TEXT_LENGTH) throw usageError(`${name} is over ${MAX_TEXT_LENGTH} characters. Shorten it.`);
  return line;
}
function choice(name, value, choices) {
  return oneOf(name, exactText(name, value), choices);
}
function hashField(value) {
  const hash = exactText("hash", value).trim().toLowerCase();
  if (!/^[0-9a-f]{64}$/.test(hash)) throw usageError("hash is not 64 hex digits. Copy the whole announced hash.");
  return hash;
}
function entriesField(value) {
  const entries = [value ?? []].flat().map((entry) => lineOfText("an entry", entry));
  if (entries.length === 0) throw usageError("There is nothing to add. Name at least one entry.");
  if (entries.some((entry) => entry.startsWith("#")))
    throw usageError("An entry that starts with # is a comment. Reword it.");
  return entries;
}
function questionsField(value, limit) {
  const text = exactText("questions", value);
  const most = limit === "none" ? MAX_QUESTIONS : Number(limit);
  if (!/^\d+$/.test(text) || +text < 1 || +text > most) {
    throw usageError(
      `questions cannot be "${text}". Use a whole number from 1 to ${most}; giving up at once counts as 1.`
    );
  }
  return +text;
}
function dateField(value, now) {
  const date = exactText("date", value);
  const time = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) : Number.NaN;
  const isPossible = time <= Date.parse(localDate(now)) + 864e5 && new Date(time).toISOString().startsWith(date);
  if (!isPossible)
    throw usageError(`date cannot be "${date}". Use a real day that is not in the future, as YYYY-MM-DD.`);
  return date;
}
function runFields(fields, limit, now = /* @__PURE__ */ new Date()) {
  return {
    secret: lineOfText("secret", fields.secret),
    domain: choice("domain", fields.domain, DOMAINS),
    questions: questionsField(fields.questions, limit),
    outcome: choice("outcome", fields.outcome, OUTCOMES),
    date: isGiven(fields.date) ? dateField(fields.date, now) : localDate(now),
    ...isGiven(fields.note) ? { note: lineOfText("note", fields.note) } : {}
  };
}

// src/akinator/leaderboard.ts
var import_node_path8 = require("node:path");

// src/platform/lock.ts
var import_node_fs7 = require("node:fs");
var import_node_path7 = require("node:path");

// src/platform/held-locks.ts
var import_node_fs3 = require("node:fs");
var import_node_path3 = require("node:path");
var heldLocks = /* @__PURE__ */ new Set();
function refuseIfLockLost() {
  const lost = [...heldLocks].find((owner) => !(0, import_node_fs3.existsSync)(owner));
  if (lost) throw new OracleError("locked", errorText.lockLost((0, import_node_path3.dirname)(lost)));
}

// src/platform/processes.ts
var import_node_fs5 = require("node:fs");
var import_node_path4 = require("node:path");

// src/platform/machine.ts
var import_node_fs4 = require("node:fs");
var import_node_os2 = require("node:os");
function machineMark() {
  try {
    if (process.platform === "linux") {
      return `${(0, import_node_fs4.readFileSync)("/proc/sys/kernel/random/boot_id", "utf8").trim()} ${(0, import_node_fs4.readlinkSync)("/proc/self/ns/pid")}`;
    }
    if (process.platform === "win32") return void 0;
    const { ino, birthtimeNs } = (0, import_node_fs4.statSync)("/tmp", { bigint: true });
    return `${ino} ${birthtimeNs}`;
  } catch {
    return void 0;
  }
}
function machineTag() {
  const hash = [...machineMark() ?? (0, import_node_os2.hostname)()].reduce((sum, char) => (sum * 131 + char.charCodeAt(0)) % 36 ** 6, 0);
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
    return !/\) Z [^)]*$/.test((0, import_node_fs5.readFileSync)(`/proc/${pid}/stat`, "utf8"));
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
var import_node_fs6 = require("node:fs");
var import_node_path6 = require("node:path");

// src/platform/paths.ts
var import_node_path5 = require("node:path");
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
  const whole = platform === "win32" ? import_node_path5.win32.toNamespacedPath(path) : import_node_path5.posix.resolve(path);
  return withSlashes(whole, platform).split("/").filter(Boolean);
}
function pathBelow(folder, path, platform = process.platform) {
  const above = segmentsOf(folder, platform);
  const segments = segmentsOf(path, platform);
  const start = segments.slice(0, above.length);
  const isBelow = nameKey(start.join("/"), platform) === nameKey(above.join("/"), platform);
  return isBelow ? segments.slice(above.length).join("/") : void 0;
}

// src/platform/write.ts
var PRIVATE_FILE = 384;
var PRIVATE_FOLDER = 448;
var STAGING_ENDING = ".oracle.tmp";
function followLinks(path) {
  let target = path;
  for (let hops = 0; hops < 40 && (0, import_node_fs6.lstatSync)(target, { throwIfNoEntry: false })?.isSymbolicLink(); hops++) {
    target = (0, import_node_path6.resolve)((0, import_node_fs6.realpathSync)((0, import_node_path6.dirname)(target)), (0, import_node_fs6.readlinkSync)(target));
  }
  return target;
}
function stage(path, data, mode, original) {
  const descriptor = (0, import_node_fs6.openSync)(path, "wx", original ? 384 : mode);
  try {
    (0, import_node_fs6.writeFileSync)(descriptor, data);
    if (original) {
      const staged = (0, import_node_fs6.fstatSync)(descriptor);
      if (staged.uid !== original.uid || staged.gid !== original.gid) {
        (0, import_node_fs6.fchownSync)(descriptor, original.uid, original.gid);
      }
      (0, import_node_fs6.fchmodSync)(descriptor, original.mode & 4095);
    }
    (0, import_node_fs6.fsyncSync)(descriptor);
  } finally {
    (0, import_node_fs6.closeSync)(descriptor);
  }
}
function overwrite(path, data, oldSize) {
  refuseIfLockLost();
  const descriptor = (0, import_node_fs6.openSync)(path, "r+");
  try {
    try {
      for (let at = oldSize; at < data.length; ) at += (0, import_node_fs6.writeSync)(descriptor, data, at, data.length - at, at);
    } catch (error) {
      (0, import_node_fs6.ftruncateSync)(descriptor, oldSize);
      throw error;
    }
    (0, import_node_fs6.writeFileSync)(descriptor, data);
    (0, import_node_fs6.ftruncateSync)(descriptor, data.length);
  } finally {
    (0, import_node_fs6.closeSync)(descriptor);
  }
}
function isWritable(path) {
  try {
    (0, import_node_fs6.accessSync)(path, import_node_fs6.constants.W_OK);
    return ((0, import_node_fs6.statSync)(path).mode & 146) !== 0;
  } catch {
    return false;
  }
}
function clearStaging(target) {
  const isStaging = (before, after) => after === STAGING_ENDING || before === `.${(0, import_node_path6.basename)(target)}` && after === ".tmp";
  for (const path of leftoversIn((0, import_node_path6.dirname)(target), isStaging)) (0, import_node_fs6.rmSync)(path, { force: true });
}
function replace(target, data, mode, original) {
  makeFolder((0, import_node_path6.dirname)(target));
  clearStaging(target);
  const staging = (0, import_node_path6.join)((0, import_node_path6.dirname)(target), `.${(0, import_node_path6.basename)(target)}.${uniqueName()}${STAGING_ENDING}`);
  try {
    stage(staging, data, mode, original);
    refuseIfLockLost();
    retryWhileBusy(() => (0, import_node_fs6.renameSync)(staging, target));
  } finally {
    (0, import_node_fs6.rmSync)(staging, { force: true });
  }
}
function writeAtomically(path, data, mode = 438) {
  if (isDeviceName((0, import_node_path6.basename)(path))) throw new OracleError("file", errorText.deviceName(path));
  try {
    refuseForeignHome(path);
    const target = followLinks(path);
    const original = (0, import_node_fs6.statSync)(target, { throwIfNoEntry: false });
    if (original) (0, import_node_fs6.accessSync)(target, import_node_fs6.constants.W_OK);
    if (original && !(original.isFile() && isWritable(target))) throw Object.assign(new Error(), { code: "EACCES" });
    if (original && original.nlink > 1) {
      overwrite(target, Buffer.from(data), original.size);
      return;
    }
    try {
      replace(target, data, mode, original);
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
  return ((0, import_node_fs6.statSync)(home, { throwIfNoEntry: false })?.uid ?? 0) !== 0;
}
function refuseForeignHome(path) {
  if (!isInForeignHome(path)) return;
  throw new OracleError("foreign-home", errorText.foreignHome(path));
}
function makeFolder(path, mode) {
  refuseForeignHome(path);
  try {
    (0, import_node_fs6.mkdirSync)(path, { recursive: true, mode });
  } catch (error) {
    try {
      if (errorCode(error) === "ENOENT") (0, import_node_fs6.accessSync)(nearestExisting(path), import_node_fs6.constants.W_OK);
    } catch (reason) {
      throw Object.assign(reason, { path });
    }
    throw error;
  }
}
function nearestExisting(path) {
  return (0, import_node_fs6.existsSync)(path) || (0, import_node_path6.dirname)(path) === path ? path : nearestExisting((0, import_node_path6.dirname)(path));
}

// src/platform/lock.ts
var ABANDONED_AFTER_MS = 2e4;
var GIVE_UP_AFTER_MS = 3e4;
function release(lock, owner) {
  try {
    retryWhileBusy(() => (0, import_node_fs7.rmSync)((0, import_node_path7.join)(lock, owner), { force: true }));
    (0, import_node_fs7.rmdirSync)(lock);
  } catch {
  }
}
var elapsedMs = () => process.uptime() * 1e3;
function breakIfAbandoned(lock, sightings) {
  try {
    const owners = (0, import_node_fs7.readdirSync)(lock);
    if (owners.length === 0) (0, import_node_fs7.rmdirSync)(lock);
    for (const owner of owners) {
      const state = `${owner} ${(0, import_node_fs7.statSync)((0, import_node_path7.join)(lock, owner)).mtimeMs}`;
      const since = sightings.get(state) ?? elapsedMs();
      sightings.set(state, since);
      if (hasEnded(owner) || elapsedMs() - since > ABANDONED_AFTER_MS) release(lock, owner);
    }
  } catch {
  }
}
function clearDeadLocks(folder) {
  for (const claim of leftoversIn(folder, (before, after) => before.endsWith(".lock") && after === "")) {
    release(claim, (0, import_node_path7.basename)(claim).replace(/.*\./s, ""));
  }
  for (const name of namesIn(folder).filter((candidate) => candidate.endsWith(".lock"))) {
    const [owner = "", ...others] = namesIn((0, import_node_path7.join)(folder, name));
    if (isFromDeadProcess(owner) && others.length === 0) release((0, import_node_path7.join)(folder, name), owner);
  }
}
function tryAcquire(lock, owner, sightings) {
  const claim = `${lock}.${owner}`;
  refuseForeignHome(lock.replace(/\.lock$/, ""));
  try {
    makeFolder(claim);
    (0, import_node_fs7.writeFileSync)((0, import_node_path7.join)(claim, owner), "");
  } catch (error) {
    release(claim, owner);
    throw fileError("write", lock.replace(/\.lock$/, ""), error);
  }
  try {
    (0, import_node_fs7.renameSync)(claim, lock);
    clearDeadLocks((0, import_node_path7.dirname)(lock));
    return true;
  } catch (error) {
    release(claim, owner);
    if (isDiskFull(error)) throw fileError("write", lock.replace(/\.lock$/, ""), error);
    breakIfAbandoned(lock, sightings);
    return false;
  }
}
function withLock(path, work) {
  const lock = `${path}.lock`;
  const owner = uniqueName();
  const sightings = /* @__PURE__ */ new Map();
  const deadline = elapsedMs() + GIVE_UP_AFTER_MS;
  while (!tryAcquire(lock, owner, sightings)) {
    if (elapsedMs() > deadline) throw new OracleError("locked", errorText.locked(lock));
    sleepSync(5 + Math.random() * 20);
  }
  heldLocks.add((0, import_node_path7.join)(lock, owner));
  try {
    return work();
  } finally {
    heldLocks.delete((0, import_node_path7.join)(lock, owner));
    release(lock, owner);
  }
}

// src/platform/edit.ts
function editText(path, maxBytes, change, { mode, decoder = decode } = {}) {
  withLock(path, () => {
    const before = decoder(readBytes(path, maxBytes) ?? Buffer.alloc(0), path);
    const text = change(before.text, before.encoding);
    if (text === before.text) return;
    const bytes = encode({ ...before, text });
    if (bytes.length > maxBytes) {
      throw new OracleError("too-large", errorText.wouldBeTooLarge(path, formatBytes(maxBytes)));
    }
    writeAtomically(path, bytes, mode);
  });
}

// src/akinator/leaderboard.ts
function isRun(run) {
  return isObject(run) && Number.isInteger(run.questions) && OUTCOMES.includes(run.outcome);
}
function parseLeaderboard(text, path) {
  const file = parseObject(text.trim() || '{"version": 1, "boards": {}}');
  if (typeof file?.version === "number" && file.version > 1) {
    throw new OracleError("newer-format", `${path} was written by a newer oracle. Update oracle.`);
  }
  const isBoard = (board) => isObject(board) && isRun(board.best) && isRun(board.worst);
  if (file?.version !== 1 || !isObject(file.boards) || !Object.values(file.boards).every(isBoard))
    throw damagedFile(path);
  return file;
}
function readBoards(stateFolder, mode, limit) {
  const path = (0, import_node_path8.join)(stateFolder, "leaderboard.json");
  const { boards } = parseLeaderboard(readText(path, MAX_STATE_BYTES)?.text ?? "", path);
  const isWanted = (name) => (!mode || name.startsWith(`${mode}/`)) && (!limit || name.endsWith(`/${limit}`));
  return Object.fromEntries(Object.entries(boards).filter(([name]) => isWanted(name)));
}
function recordRun(stateFolder, mode, limit, run) {
  const path = (0, import_node_path8.join)(stateFolder, "leaderboard.json");
  const name = `${mode}/${limit}`;
  let board = { best: run, worst: run };
  editText(path, MAX_STATE_BYTES, (text) => {
    const file = parseLeaderboard(text, path);
    board = withRun(mode, file.boards[name], run);
    return toJsonText({ ...file, boards: { ...file.boards, [name]: board } });
  });
  return {
    board: name,
    new_best: board.best === run,
    new_worst: board.worst === run,
    best: board.best,
    worst: board.worst
  };
}

// src/akinator/lists.ts
var import_node_path10 = require("node:path");

// src/akinator/game/knowledge.ts
var import_node_path9 = require("node:path");
function opposite(trait) {
  return trait.startsWith("!") ? trait.slice(1) : `!${trait}`;
}
function eachLine(text, path, read) {
  toSafeLines(text).forEach((line, index) => {
    const fail2 = (fact) => {
      throw new OracleError("knowledge", `${path}, line ${index + 1}: ${fact}. Mend or delete that line.`);
    };
    if (line && !line.startsWith("#")) read(line, fail2);
  });
}
function columns(text) {
  return text.split("|").map((column) => column.trim());
}
function listed(text) {
  return text.split(/\s*[,，]\s*/).filter(Boolean);
}
function parseQuestions(text, path) {
  const questions = [];
  eachLine(text, path, (line, fail2) => {
    const [id = "", marks = "", en, zh, keywords = ""] = columns(line);
    const [, reliability, onlyIn] = /^([123])(?: (en|zh))?$/.exec(marks) ?? [];
    if (!/^[a-z][a-z0-9-]*$/.test(id) || !reliability || !en || !zh) return fail2("it is not ID | 1-3 | English | 中文");
    if (questions.some((question) => question.id === id)) fail2(`"${id}" is there twice`);
    questions.push({
      id,
      reliability: Number(reliability),
      text: { en, zh },
      keywords: listed(keywords),
      onlyIn
    });
  });
  return questions;
}
var GRADES = { "": 4, "~": 3, "?": 2, "!~": 1, "!": 0 };
var POPULARITY = /(?:^| )\*([1-7])(?: |$)/;
var USUAL_POPULARITY = 3;
function parseEntries(text, path, questions, isOwn = false, kinds = /* @__PURE__ */ new Map()) {
  const positions = new Map(questions.map(({ id }, position) => [id, position]));
  const entries = [];
  eachLine(text, path, (line, fail2) => {
    const [, head = "", body = ""] = /^(.+)=([^=]*)$/.exec(line) ?? fail2("it has no = before the traits");
    const traits = body.split(" ").filter((word) => word && !POPULARITY.test(word)).flatMap((word) => {
      if (word.startsWith("@")) return kinds.get(word) ?? fail2(`the kind ${word} is not defined above`);
      const [, not = "", id = "", doubt = ""] = /^(!?)(.*?)([~?]?)$/.exec(word) ?? [];
      const position = positions.get(id);
      const grade = GRADES[not + doubt];
      if (position !== void 0 && grade !== void 0) return [[position, grade]];
      return isOwn && grade !== void 0 ? [] : fail2(`"${word}" is no trait`);
    });
    if (head.startsWith("@")) {
      kinds.set(head.trim(), traits);
      return;
    }
    const [en = "", zh, aliases = ""] = columns(head);
    const cells = new Uint8Array(questions.length).fill(isOwn ? 2 : 0);
    for (const [position, grade] of traits) cells[position] = grade;
    const popularity = Number(POPULARITY.exec(body)?.[1] ?? USUAL_POPULARITY);
    entries.push({
      name: { en: en || fail2("the name is empty"), zh: zh || en },
      aliases: listed(aliases),
      popularity,
      cells
    });
  });
  return entries;
}
var FACT_RELIABILITY = 3;
function withFacts(table, files) {
  const questions = [...table.questions];
  const held = new Map(table.entries.map(({ name }) => [name.en, []]));
  for (const [text, path] of files) {
    eachLine(text, path, (line, fail2) => {
      const [, en = "", zh = "", others = "", holders = ""] = /^(.+?) \| (.+?) \|(.*?) = (.+)$/.exec(line) ?? fail2("it is not English | 中文 | OTHER WAYS = ENTRIES");
      for (const holder of listed(holders)) {
        const [, name = "", doubt = ""] = /^(.*?)([~?]?)$/.exec(holder) ?? [];
        (held.get(name) ?? fail2(`"${name}" is no entry`)).push([questions.length, GRADES[doubt]]);
      }
      const id = `fact-${en.toLowerCase().match(/[a-z0-9]+/g)?.join("-")}`;
      const keywords = listed(others.trim());
      questions.push({ id, reliability: FACT_RELIABILITY, text: { en, zh }, keywords, isFact: true });
    });
  }
  const entries = table.entries.map((entry) => {
    const cells = new Uint8Array(questions.length);
    cells.set(entry.cells);
    for (const [position, grade] of held.get(entry.name.en) ?? []) cells[position] = grade;
    return { ...entry, cells };
  });
  return { ...table, questions, entries };
}
function parseImplications(text, path) {
  const implications = [];
  eachLine(text, path, (line, fail2) => {
    const [, left = "", right = ""] = /^(.+) > (.+)$/.exec(line) ?? fail2("it is not TRAITS > TRAITS");
    const premises = left.split(" ");
    if (right === "at least one") {
      implications.push(premises);
      return;
    }
    const conclusions = right === "only one" ? premises.map(opposite) : right.split(" ");
    for (const denied of premises.map(opposite))
      for (const conclusion of conclusions) if (conclusion !== denied) implications.push([denied, conclusion]);
  });
  return implications;
}
function parseCalibrations(text, path) {
  const calibrations = /* @__PURE__ */ new Map();
  eachLine(text, path, (line, fail2) => {
    const [id = "", ...rows] = columns(line);
    if (rows.length !== 5 || !rows.every((row) => /^\d+( \d+){4}$/.test(row) && /[1-9]/.test(row)))
      fail2("it is not an ID and five rows of five percentages");
    calibrations.set(
      id,
      rows.map((row) => row.split(" ").map(Number))
    );
  });
  return calibrations;
}
function loadTable(skill, domain) {
  const read = (name) => {
    const path = (0, import_node_path9.join)(skill, "knowledge", domain, name);
    const text = readText(path, MAX_STATE_BYTES)?.text;
    if (!text) throw new OracleError("knowledge", `${path} is missing or empty. Install oracle again.`);
    return [text, path];
  };
  const questions = parseQuestions(...read("questions.txt"));
  const kinds = /* @__PURE__ */ new Map();
  parseEntries(...read("kinds.txt"), questions, false, kinds);
  const filesIn = (folder) => namesIn((0, import_node_path9.join)(skill, "knowledge", domain, folder)).filter((name) => name.endsWith(".txt")).sort().map((name) => (0, import_node_path9.join)(folder, name));
  const files = filesIn("entries");
  const entries = (files.length > 0 ? files : [(0, import_node_path9.join)("entries", "*.txt")]).flatMap(
    (name) => parseEntries(...read(name), questions, false, new Map(kinds))
  );
  const calibrations = domain === "character" ? void 0 : parseCalibrations(...read("calibration.txt"));
  const table = {
    questions: questions.map((question) => ({ ...question, calibration: calibrations?.get(question.id) })),
    entries,
    implications: parseImplications(...read("implications.txt"))
  };
  return withFacts(table, filesIn("facts").map(read));
}

// src/akinator/game/personal.ts
var MINE = new RegExp("^(?:my(?= |self$)|My(?= \\p{Ll}|self$))", "u");
function withoutPersonal(table) {
  return { ...table, entries: table.entries.filter(({ name }) => !MINE.test(name.en)) };
}

// src/akinator/lists.ts
var WELL_KNOWN = 3;
function entryKey(entry) {
  return entry.normalize("NFKC").toLowerCase().replaceAll("’", "'");
}
function parseList(text) {
  return toSafeLines(text).filter((line) => line !== "" && !line.startsWith("#"));
}
function newEntries(entries, known) {
  const keys = new Set(known.map(entryKey));
  return entries.filter((entry) => !keys.has(entryKey(entry)) && keys.add(entryKey(entry)));
}
function wellKnownNames(table) {
  const { entries } = withoutPersonal(table);
  return entries.filter(({ popularity }) => popularity >= WELL_KNOWN).map(({ name }) => name.en);
}
function bundledEntries({ skill }, domain) {
  return wellKnownNames(loadTable(skill, domain));
}
function ownListPath({ stateFolder }, domain) {
  return (0, import_node_path10.join)(stateFolder, "secrets", `${domain}s.txt`);
}
function loadList(folders, domain) {
  const path = ownListPath(folders, domain);
  const bundled = bundledEntries(folders, domain);
  const own = newEntries(parseList(readText(path, MAX_STATE_BYTES)?.text ?? ""), bundled);
  if (own.some((entry) => entry.length > MAX_TEXT_LENGTH)) {
    throw new OracleError("too-large", `${path} has a line over ${MAX_TEXT_LENGTH} characters. Keep one entry a line.`);
  }
  return { entries: bundled.concat(own), ownCount: own.length };
}
function addEntries(folders, domain, entries) {
  let added = [];
  editText(ownListPath(folders, domain), MAX_STATE_BYTES, (text) => {
    added = newEntries(entries, bundledEntries(folders, domain).concat(parseList(text)));
    return appendLines(text, added);
  });
  return added;
}

// src/akinator/secrets.ts
var import_node_crypto = require("node:crypto");
var import_node_fs8 = require("node:fs");
var import_node_path11 = require("node:path");

// src/platform/crypto.ts
function randomBelow(limit) {
  return process.getBuiltinModule("node:crypto").randomInt(limit);
}
function sha256(text) {
  return process.getBuiltinModule("node:crypto").createHash("sha256").update(text).digest("hex");
}

// src/akinator/secrets.ts
var EXPIRES_AFTER_MS = 7 * 24 * 36e5;
function gameFile(stateFolder, hash) {
  return (0, import_node_path11.join)(stateFolder, "games", `${hash}.json`);
}
function readGame(file) {
  const { domain, secret, salt, hash, created } = parseObject(readText(file, MAX_STATE_BYTES)?.text ?? "") ?? {};
  if (!DOMAINS.includes(domain) || typeof secret !== "string" || typeof salt !== "string")
    throw damagedFile(file);
  const proof = prove((0, import_node_path11.basename)(file, ".json"), salt, secret);
  const verified = proof.verified && hash === proof.hash;
  return {
    domain,
    ...proof,
    verified,
    created: Date.parse(String(created)) || (0, import_node_fs8.statSync)(file).mtimeMs
  };
}
function storedGames(stateFolder) {
  const folder = (0, import_node_path11.join)(stateFolder, "games");
  const names = (0, import_node_fs8.existsSync)(folder) ? (0, import_node_fs8.readdirSync)(folder).filter((name) => /^[0-9a-f]{64}\.json$/.test(name)) : [];
  return names.map((name) => {
    const file = (0, import_node_path11.join)(folder, name);
    let game = { verified: false, created: (0, import_node_fs8.statSync)(file, { throwIfNoEntry: false })?.mtimeMs ?? 0 };
    try {
      game = readGame(file);
    } catch {
    }
    return { file, ...game };
  });
}
function isExpired({ created }) {
  return Date.now() - created >= EXPIRES_AFTER_MS;
}
function newestOpenGame(stateFolder) {
  return storedGames(stateFolder).filter((game) => !isExpired(game)).sort((a, b) => b.created - a.created)[0]?.file;
}
function deleteAbandonedGames(stateFolder) {
  for (const game of storedGames(stateFolder)) if (isExpired(game) && game.verified) (0, import_node_fs8.rmSync)(game.file, { force: true });
}
function warningsOf(work) {
  try {
    work();
    return [];
  } catch (error) {
    return [errorMessage(error)];
  }
}
function commitSecret(stateFolder, domain, pool) {
  let fresh = pool;
  const warnings = warningsOf(() => {
    const recent = new Set(recentSecrets(stateFolder, domain).map(entryKey));
    fresh = pool.filter((entry) => !recent.has(entryKey(entry)));
  });
  const candidates = fresh.length > 0 ? fresh : pool;
  const secret = candidates[randomBelow(candidates.length)];
  const salt = (0, import_node_crypto.randomBytes)(16).toString("hex");
  const hash = hashOf(salt, secret);
  const file = gameFile(stateFolder, hash);
  makeFolder((0, import_node_path11.dirname)(file), PRIVATE_FOLDER);
  deleteAbandonedGames(stateFolder);
  writeAtomically(file, toJsonText({ domain, secret, salt, hash, created: (/* @__PURE__ */ new Date()).toISOString() }), PRIVATE_FILE);
  return { secret, hash, file, warnings };
}
function revealSecret(stateFolder, hash) {
  if (!hash) deleteAbandonedGames(stateFolder);
  const file = hash ? gameFile(stateFolder, hash) : newestOpenGame(stateFolder);
  if (!file || !(0, import_node_fs8.existsSync)(file)) {
    const fact = hash ? `No open game has the hash ${hash}, so it cannot be verified` : "No game is open";
    throw new OracleError("no-game", `${fact}. It may have been revealed or have expired; start a new one.`);
  }
  const { created: _, ...game } = readGame(file);
  if (!game.verified) return { ...game, warnings: [`The secret does not match the announced hash. ${file} is kept.`] };
  const warnings = warningsOf(() => rememberSecret(stateFolder, game.domain, game.secret));
  (0, import_node_fs8.rmSync)(file, { force: true });
  return { ...game, warnings };
}
var REMEMBERED = 10;
function parseRecent(text, path, domain) {
  const all = parseObject(text.trim() || "{}");
  const secrets = all?.[domain] ?? [];
  if (!all || !Array.isArray(secrets) || secrets.some((secret) => typeof secret !== "string")) throw damagedFile(path);
  return { all, secrets };
}
function recentSecrets(stateFolder, domain) {
  const path = (0, import_node_path11.join)(stateFolder, "recent.json");
  return parseRecent(readText(path, MAX_STATE_BYTES)?.text ?? "", path, domain).secrets;
}
function rememberSecret(stateFolder, domain, secret) {
  const path = (0, import_node_path11.join)(stateFolder, "recent.json");
  const remember = (text) => {
    const { all, secrets } = parseRecent(text, path, domain);
    return toJsonText({
      ...all,
      [domain]: [...secrets.filter((other) => other !== secret), secret].slice(-REMEMBERED)
    });
  };
  editText(path, MAX_STATE_BYTES, remember, { mode: PRIVATE_FILE });
}
function hashOf(salt, secret) {
  return sha256(`${salt}:${secret}`);
}
function prove(hash, salt, secret, platform = process.platform) {
  const preimage = `${salt}:${secret}`;
  const word = `'${preimage.replace(/['\\]/g, "'\\$&'")}'`;
  const command = `printf '%s' ${word} | ${platform === "darwin" ? "shasum -a 256" : "sha256sum"}`;
  return { secret, salt, hash, verified: hashOf(salt, secret) === hash, preimage, check_command: command };
}

// src/akinator/operations.ts
function operation(help, fields, run) {
  return { help, fields, run };
}
var OPERATIONS = {
  "secret commit": operation("pick a secret and print its hash", ["domain"], (fields, folders) => {
    const domain = choice("domain", fields.domain, DOMAINS);
    const { entries, ownCount } = loadList(folders, domain);
    const { hash, file, warnings } = commitSecret(folders.stateFolder, domain, entries);
    return { domain, hash, secret_file: file, pool_size: entries.length, custom_entries: ownCount, warnings };
  }),
  "secret reveal": operation(
    "end a game and check its secret",
    ["hash"],
    ({ hash }, { stateFolder }) => revealSecret(stateFolder, hash === void 0 ? void 0 : hashField(hash))
  ),
  "secret verify": operation(
    "check a hash, salt and secret",
    ["hash", "salt", "secret"],
    ({ hash, salt, secret }) => prove(hashField(hash), exactText("salt", salt), exactText("secret", secret))
  ),
  "secret add": operation("add your own secrets to a list", ["domain", "entries"], (fields, folders) => {
    const domain = choice("domain", fields.domain, DOMAINS);
    const entries = entriesField(fields.entries);
    const added = addEntries(folders, domain, entries);
    const skipped = entries.filter((entry) => !added.includes(entry));
    return {
      domain,
      added,
      skipped,
      file: ownListPath(folders, domain),
      pool_size: loadList(folders, domain).entries.length
    };
  }),
  "leaderboard record": operation(
    "record a finished game",
    ["mode", "limit", "secret", "domain", "questions", "outcome", "note", "date"],
    (fields, { stateFolder }) => {
      const limit = choice("limit", fields.limit, LIMITS);
      return recordRun(stateFolder, choice("mode", fields.mode, MODE_NAMES), limit, runFields(fields, limit));
    }
  ),
  "leaderboard show": operation(
    "show your best and worst runs",
    ["mode", "limit"],
    ({ mode, limit }, { stateFolder }) => ({
      boards: readBoards(
        stateFolder,
        isGiven(mode) ? choice("mode", mode, MODE_NAMES) : void 0,
        isGiven(limit) ? choice("limit", limit, LIMITS) : void 0
      )
    })
  )
};
function fieldsFromStdin(known) {
  const text = readInput("-", MAX_STATE_BYTES).trim();
  const fields = parseObject(text.startsWith('"') ? `{${text}}` : text);
  if (!fields) throw usageError("Standard input is not a JSON object. Send one, with quotes and backslashes escaped.");
  if (Object.keys(fields).some((key) => !known.includes(key))) {
    throw usageError(`The JSON has a key that this command does not take. Use: ${known.join(", ")}.`);
  }
  return fields;
}
function perform(name, options, folders) {
  const { fields, run } = OPERATIONS[name];
  return run({ ...options.stdin ? fieldsFromStdin(fields) : {}, ...options }, folders);
}
function failedCheck(result) {
  return "verified" in result && !result.verified;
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
function print(data) {
  write(1, data);
}
function printJson(result) {
  print(`${JSON.stringify({ schema: 1, ...result })}
`);
}
function tell(message2) {
  write(2, `${toSafeText(message2)}
`);
}
function warn(message2) {
  tell(`oracle: ${message2}`);
}
function fail(error, args) {
  const { code, message: message2, exitCode } = toOracleError(error);
  process.exitCode = exitCode;
  const options = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  try {
    if (options.includes("--json")) printJson({ error: { code, message: message2 } });
    else warn(message2);
  } catch {
    warn(message2);
  }
}

// src/skill/akinator.ts
function parseOptions(name, args) {
  const { fields } = OPERATIONS[name];
  const named = fields.filter((field) => field !== "entries");
  const options = Object.fromEntries(named.map((field) => [field, { type: "string" }]));
  try {
    const { values, positionals } = (0, import_node_util.parseArgs)({
      args,
      options: { ...options, stdin: { type: "boolean" }, json: { type: "boolean" } },
      allowPositionals: fields.includes("entries")
    });
    return positionals.length > 0 ? { ...values, entries: positionals } : values;
  } catch {
    throw usageError(`The arguments do not fit ${name}. Use --stdin, or --${named.join(", --")}, each with a value.`);
  }
}
try {
  const name = process.argv.slice(2, 4).join(" ");
  if (!Object.hasOwn(OPERATIONS, name))
    throw usageError(`There is no such command. Use: ${Object.keys(OPERATIONS).join(", ")}.`);
  const result = perform(name, parseOptions(name, process.argv.slice(4)), gameFolders((0, import_node_path12.join)(__dirname, "..")));
  if (failedCheck(result)) process.exitCode = 1;
  printJson(result);
} catch (error) {
  fail(error, ["--json"]);
}
