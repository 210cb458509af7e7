"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __esm = (fn, res) => function __init() {
  return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
};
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

// src/platform/language.ts
function langOfText(text4) {
  return CHINESE.test(text4) ? "zh" : "en";
}
function parseLang(text4) {
  return /^(zh|en)([-_](han[st].*|[a-z]{2}([.@].*)?))?$/.exec(text4?.trim().toLowerCase() ?? "")?.[1];
}
function parseScript(text4) {
  const region = /^zh[-_]([a-z]+)/.exec(text4?.trim().toLowerCase() ?? "")?.[1];
  return region === void 0 ? void 0 : ["hant", "tw", "hk", "mo"].includes(region) ? "traditional" : "simplified";
}
function speak(choose2) {
  let chosen2;
  chooseVoice = () => {
    if (!chosen2) {
      chosen2 = { lang: "en" };
      chosen2 = choose2();
    }
    return chosen2;
  };
}
function textsIn(value) {
  if (typeof value === "string") return value ? [value] : [];
  return typeof value === "object" && value ? Object.values(value).flatMap(textsIn) : [];
}
function rephrase(text4, phrases, values) {
  const kept = textsIn(values).filter((value) => new RegExp("\\P{ASCII}", "u").test(value));
  const swaps = [...kept.map((value) => [value, value]), ...Object.entries(phrases)].filter(([from]) => text4.includes(from)).sort(([a], [b]) => b.length - a.length);
  let result = "";
  for (let at2 = 0; at2 < text4.length; ) {
    const [from, to] = swaps.find(([phrase]) => text4.startsWith(phrase, at2)) ?? [text4.charAt(at2)];
    result += to ?? from;
    at2 += from.length;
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
var LANGS, CHINESE, chooseVoice;
var init_language = __esm({
  "src/platform/language.ts"() {
    "use strict";
    LANGS = ["zh", "en"];
    CHINESE = /[\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\u{20000}-\u{32fff}]/u;
    chooseVoice = () => ({ lang: "en" });
  }
});

// src/platform/messages.ts
var CLIPBOARD_PROGRAMS, errorText;
var init_messages = __esm({
  "src/platform/messages.ts"() {
    "use strict";
    init_language();
    CLIPBOARD_PROGRAMS = { darwin: "pbcopy", win32: "powershell.exe" };
    errorText = {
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
        (action, path, problem2) => `Cannot ${action} ${path}: ${problem2}`,
        (action, path, problem2) => `${{ read: "无法读取", write: "无法写入", use: "无法使用" }[action]} ${path}：${problem2}`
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
  }
});

// src/platform/errors.ts
function usageError(message2) {
  return new OracleError("usage", message2, 2);
}
function errorCode(error) {
  return error?.code;
}
function errorMessage(error) {
  return error instanceof Error ? error.message : String(error);
}
function fileError(action, path, error) {
  if (error instanceof OracleError) return error;
  const problem2 = FILE_PROBLEMS[errorCode(error) ?? ""]?.() ?? errorMessage(error);
  return Object.assign(new OracleError("file", errorText.cannot(action, path, problem2)), { cause: error });
}
function isDiskFull(error) {
  return ["ENOSPC", "EDQUOT"].includes(errorCode(error instanceof OracleError ? error.cause : error) ?? "");
}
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
var OracleError, FILE_PROBLEMS, NOT_INSTALLED;
var init_errors = __esm({
  "src/platform/errors.ts"() {
    "use strict";
    init_messages();
    OracleError = class extends Error {
      constructor(code, message2, exitCode = 1) {
        super(message2);
        this.code = code;
        this.exitCode = exitCode;
      }
      code;
      exitCode;
    };
    FILE_PROBLEMS = {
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
    NOT_INSTALLED = "This copy lacks the packages that it needs. Install it with: npm install -g git+URL, with the URL of its repository. In a clone, npm ci also does.";
  }
});

// src/platform/text.ts
function detectEncoding(bytes) {
  if (bytes[0] === 255 && bytes[1] === 254) return "utf-16le";
  if (bytes[0] === 254 && bytes[1] === 255) return "utf-16be";
  if (!bytes.includes(0)) return "utf-8";
  let lean = 0;
  for (let at2 = 0; at2 < bytes.length; at2++) if (bytes[at2] === 0) lean += at2 % 2 ? 1 : -1;
  if (Math.abs(lean) < bytes.length / ((0, import_node_buffer.isUtf8)(bytes) ? 8 : 100)) return "utf-8";
  return lean > 0 ? "utf-16le" : "utf-16be";
}
function decodeAs(bytes, encoding) {
  try {
    const isPlain = encoding === "utf-8" && (0, import_node_buffer.isUtf8)(bytes);
    const text4 = isPlain ? bytes.toString() : new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
    const bom = text4.startsWith("\uFEFF");
    return { text: bom ? text4.slice(1) : text4, encoding, bom };
  } catch {
    return void 0;
  }
}
function tryDecode(bytes) {
  const decoded = decodeAs(bytes, detectEncoding(bytes));
  if (!decoded || decoded.encoding === "utf-8") return decoded;
  const { text: text4, bom } = decoded;
  const isText2 = bom ? !text4.includes("\0") : !/[\0-\x07]/.test(text4) && /[\n\r ]/.test(text4);
  return isText2 ? decoded : void 0;
}
function decode(bytes, name) {
  const decoded = tryDecode(bytes);
  if (!decoded) throw new OracleError("encoding", errorText.notText(name));
  return decoded;
}
function encode({ text: text4, encoding, bom }) {
  const bytes = Buffer.from(bom ? `\uFEFF${text4}` : text4, encoding === "utf-16be" ? "utf-16le" : encoding);
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}
function splitLines(text4) {
  return text4.includes("\r") ? text4.split(/\r\n?|\n/) : text4.split("\n");
}
function linesWithEndings(text4) {
  return text4.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
}
function appendLines(text4, lines) {
  if (lines.length === 0) return text4;
  const ending = /\r\n?|\n/.exec(text4)?.[0] ?? "\n";
  const separator = text4 === "" || /[\r\n]$/.test(text4) ? "" : ending;
  return text4 + separator + lines.join(ending) + ending;
}
function toSafeLine(text4) {
  return text4.replace(UNSAFE, " ").replace(/[ \r\n]+/g, " ").trim();
}
function toSafeLines(text4) {
  return splitLines(text4.replace(UNSAFE, " ").replace(/ {2,}/g, " ")).map((line) => line.trim());
}
function toSafeText(text4) {
  return text4.replaceAll("\r", "").replace(UNSAFE, (character) => character === "	" ? character : "�");
}
function backticksAround(text4, atLeast) {
  return "`".repeat((text4.match(/`+/g) ?? []).reduce((longest, run2) => Math.max(longest, run2.length + 1), atLeast));
}
function plural(count, noun, nouns = `${noun}s`) {
  return `${count} ${count === 1 ? noun : nouns}`;
}
function formatBytes(bytes) {
  if (bytes < 1024) return plural(bytes, "byte");
  return bytes < 1024 ** 2 ? `${+(bytes / 1024).toFixed(1)} KB` : `${+(bytes / 1024 ** 2).toFixed(1)} MB`;
}
function editDistance(a, b) {
  let older = [];
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const swap = i > 0 && j > 0 && a[i] === b[j - 1] && a[i - 1] === b[j] ? older[j - 1] + 1 : Infinity;
      const change = row[j] + (a[i] === b[j] ? 0 : 1);
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, change, swap));
    }
    older = row;
    row = next;
  }
  return row[b.length];
}
var import_node_buffer, UNSAFE;
var init_text = __esm({
  "src/platform/text.ts"() {
    "use strict";
    import_node_buffer = require("node:buffer");
    init_errors();
    init_messages();
    UNSAFE = /[\0-\t\v\f\x0e-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff]/g;
  }
});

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
var init_time = __esm({
  "src/platform/time.ts"() {
    "use strict";
  }
});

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
var import_node_fs;
var init_read = __esm({
  "src/platform/read.ts"() {
    "use strict";
    import_node_fs = require("node:fs");
    init_errors();
    init_messages();
    init_text();
    init_time();
  }
});

// src/platform/held-locks.ts
function refuseIfLockLost() {
  const lost = [...heldLocks].find((owner) => !(0, import_node_fs2.existsSync)(owner));
  if (lost) throw new OracleError("locked", errorText.lockLost((0, import_node_path.dirname)(lost)));
}
var import_node_fs2, import_node_path, heldLocks;
var init_held_locks = __esm({
  "src/platform/held-locks.ts"() {
    "use strict";
    import_node_fs2 = require("node:fs");
    import_node_path = require("node:path");
    init_errors();
    init_messages();
    heldLocks = /* @__PURE__ */ new Set();
  }
});

// src/platform/paths.ts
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
  const whole2 = platform === "win32" ? import_node_path2.win32.toNamespacedPath(path) : import_node_path2.posix.resolve(path);
  return withSlashes(whole2, platform).split("/").filter(Boolean);
}
function pathKey(path, platform = process.platform) {
  return nameKey(segmentsOf(path, platform).join("/"), platform);
}
function pathBelow(folder, path, platform = process.platform) {
  const above = segmentsOf(folder, platform);
  const segments = segmentsOf(path, platform);
  const start = segments.slice(0, above.length);
  const isBelow = nameKey(start.join("/"), platform) === nameKey(above.join("/"), platform);
  return isBelow ? segments.slice(above.length).join("/") : void 0;
}
function slashed(from, path, platform = process.platform) {
  return withSlashes((platform === "win32" ? import_node_path2.win32 : import_node_path2.posix).relative(from, path), platform);
}
function realPath(path) {
  try {
    return import_node_fs3.realpathSync.native(path);
  } catch {
    const whole2 = (0, import_node_path2.resolve)(path);
    return (0, import_node_path2.dirname)(whole2) === whole2 ? whole2 : (0, import_node_path2.join)(realPath((0, import_node_path2.dirname)(whole2)), (0, import_node_path2.basename)(whole2));
  }
}
function isWithin(path, folder) {
  return folder !== void 0 && pathBelow(realPath(folder), realPath(path)) !== void 0;
}
function entryKey(path) {
  return pathKey((0, import_node_path2.join)(realPath((0, import_node_path2.dirname)(path)), (0, import_node_path2.basename)(path)));
}
function isSameEntry(one, other) {
  return entryKey(one) === entryKey(other);
}
var import_node_fs3, import_node_path2;
var init_paths = __esm({
  "src/platform/paths.ts"() {
    "use strict";
    import_node_fs3 = require("node:fs");
    import_node_path2 = require("node:path");
  }
});

// src/platform/machine.ts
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
  const hash = [...machineMark() ?? (0, import_node_os.hostname)()].reduce((sum2, char) => (sum2 * 131 + char.charCodeAt(0)) % 36 ** 6, 0);
  return hash.toString(36).padStart(6, "0");
}
function recordOf(pid) {
  return { pid, host: (0, import_node_os.hostname)(), machine: machineMark() };
}
function isOnThisMachine({ host, machine }) {
  return host === (0, import_node_os.hostname)() || machine !== void 0 && machine === machineMark();
}
var import_node_fs4, import_node_os;
var init_machine = __esm({
  "src/platform/machine.ts"() {
    "use strict";
    import_node_fs4 = require("node:fs");
    import_node_os = require("node:os");
  }
});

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
  }).map((name) => (0, import_node_path3.join)(folder, name));
}
var import_node_fs5, import_node_path3;
var init_processes = __esm({
  "src/platform/processes.ts"() {
    "use strict";
    import_node_fs5 = require("node:fs");
    import_node_path3 = require("node:path");
    init_errors();
    init_machine();
    init_read();
  }
});

// src/platform/write.ts
function followLinks(path) {
  let target = path;
  for (let hops = 0; hops < 40 && (0, import_node_fs6.lstatSync)(target, { throwIfNoEntry: false })?.isSymbolicLink(); hops++) {
    target = (0, import_node_path4.resolve)((0, import_node_fs6.realpathSync)((0, import_node_path4.dirname)(target)), (0, import_node_fs6.readlinkSync)(target));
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
      for (let at2 = oldSize; at2 < data.length; ) at2 += (0, import_node_fs6.writeSync)(descriptor, data, at2, data.length - at2, at2);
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
function canWriteUnder(folder) {
  if (isInForeignHome(folder)) return false;
  return (0, import_node_fs6.existsSync)(folder) ? (0, import_node_fs6.statSync)(folder).isDirectory() && isWritable(folder) : canWriteUnder((0, import_node_path4.dirname)(folder));
}
function clearStaging(target) {
  const isStaging = (before, after) => after === STAGING_ENDING || before === `.${(0, import_node_path4.basename)(target)}` && after === ".tmp";
  for (const path of leftoversIn((0, import_node_path4.dirname)(target), isStaging)) (0, import_node_fs6.rmSync)(path, { force: true });
}
function replace(target, data, mode, original) {
  makeFolder((0, import_node_path4.dirname)(target));
  clearStaging(target);
  const staging = (0, import_node_path4.join)((0, import_node_path4.dirname)(target), `.${(0, import_node_path4.basename)(target)}.${uniqueName()}${STAGING_ENDING}`);
  try {
    stage(staging, data, mode, original);
    refuseIfLockLost();
    retryWhileBusy(() => (0, import_node_fs6.renameSync)(staging, target));
  } finally {
    (0, import_node_fs6.rmSync)(staging, { force: true });
  }
}
function writeAtomically(path, data, mode = 438) {
  if (isDeviceName((0, import_node_path4.basename)(path))) throw new OracleError("file", errorText.deviceName(path));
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
  return (0, import_node_fs6.existsSync)(path) || (0, import_node_path4.dirname)(path) === path ? path : nearestExisting((0, import_node_path4.dirname)(path));
}
var import_node_fs6, import_node_path4, PRIVATE_FILE, PRIVATE_FOLDER, STAGING_ENDING, PAUSES_MS;
var init_write = __esm({
  "src/platform/write.ts"() {
    "use strict";
    import_node_fs6 = require("node:fs");
    import_node_path4 = require("node:path");
    init_errors();
    init_held_locks();
    init_messages();
    init_paths();
    init_processes();
    init_time();
    PRIVATE_FILE = 384;
    PRIVATE_FOLDER = 448;
    STAGING_ENDING = ".oracle.tmp";
    PAUSES_MS = [10, 20, 40, 80, 160, 320, 640, 1280];
  }
});

// src/fortune/messages.ts
var drawText;
var init_messages2 = __esm({
  "src/fortune/messages.ts"() {
    "use strict";
    init_language();
    drawText = {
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
  }
});

// src/fortune/banks.ts
function bankName({ lang, script }) {
  return script === "traditional" && lang === "zh" ? "zh-hant" : lang;
}
function bankPath({ banks }, bank) {
  return (0, import_node_path5.join)(banks, `${bank.kind ?? "answers"}-${bankName(bank)}.txt`);
}
function deckName(bank) {
  return `${bank.kind === "cheers" ? "cheers" : "hand"}-${bankName(bank)}`;
}
function answersPath(config2, lang) {
  return (0, import_node_path5.join)(config2, `answers-${lang}.txt`);
}
function hiddenPath({ config: config2 }) {
  return (0, import_node_path5.join)(config2, "hidden.txt");
}
function packPath({ config: config2 }, name) {
  return (0, import_node_path5.join)(config2, `pack-${name}.txt`);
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
function parseAnswers(text4) {
  return toSafeLines(text4).filter(isAnswer);
}
function parsePack(text4) {
  const lines = { zh: [], en: [] };
  let marked;
  for (const line of toSafeLines(text4)) {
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
function chinesePairs(places) {
  return KINDS.flatMap((kind) => {
    const traditional = loadBank(places, { kind, lang: "zh", script: "traditional" });
    return loadBank(places, { kind, lang: "zh", script: "simplified" }).map((simplified, row) => ({
      simplified,
      traditional: traditional[row] ?? simplified
    }));
  });
}
var import_node_path5, BUNDLED_SERIES, SERIES, MAX_ANSWERS_BYTES, MAX_OWN_LINES, MAX_LINE_LENGTH, KINDS, SERIES_LENGTHS, ALL_BANKS, LANGUAGE_MARK;
var init_banks = __esm({
  "src/fortune/banks.ts"() {
    "use strict";
    import_node_path5 = require("node:path");
    init_errors();
    init_language();
    init_read();
    init_text();
    init_messages2();
    BUNDLED_SERIES = ["courage", "comfort", "wonder", "timing", "play"];
    SERIES = [...BUNDLED_SERIES, "own"];
    MAX_ANSWERS_BYTES = 32 * 1024 ** 2;
    MAX_OWN_LINES = 1e5;
    MAX_LINE_LENGTH = 500;
    KINDS = ["answers", "cheers"];
    SERIES_LENGTHS = { answers: 100, cheers: 60 };
    ALL_BANKS = KINDS.flatMap((kind) => [
      { kind, lang: "en", script: "simplified" },
      { kind, lang: "zh", script: "simplified" },
      { kind, lang: "zh", script: "traditional" }
    ]);
    LANGUAGE_MARK = "# lang: ";
  }
});

// src/fortune/cache-files.ts
function readCached(path) {
  try {
    return readBytes(path, MAX_BYTES)?.toString();
  } catch {
    return void 0;
  }
}
function clearUnless(kind, path) {
  refuseForeignHome(path);
  if ((0, import_node_fs7.statSync)(path, { throwIfNoEntry: false })?.[kind]() === false) (0, import_node_fs7.rmSync)(path, { recursive: true, force: true });
}
function writeCached(path, text4) {
  clearUnless("isFile", path);
  writeAtomically(path, text4);
}
var import_node_fs7, MAX_BYTES;
var init_cache_files = __esm({
  "src/fortune/cache-files.ts"() {
    "use strict";
    import_node_fs7 = require("node:fs");
    init_read();
    init_write();
    MAX_BYTES = 256 * 1024 ** 2;
  }
});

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
function sha256(text4) {
  return process.getBuiltinModule("node:crypto").createHash("sha256").update(text4).digest("hex");
}
var init_crypto = __esm({
  "src/platform/crypto.ts"() {
    "use strict";
  }
});

// src/fortune/deck.ts
function deal(lines, before, count, random = randomBelow) {
  const cards = [];
  const seen = new Set(before);
  let shown2 = [...before];
  let rest = shuffled(
    lines.filter((line) => !seen.has(line)),
    random
  );
  while (cards.length < count) {
    if (rest.length === 0) {
      rest = shuffled(lines, random);
      if (rest.length > 1 && rest[0] === shown2.at(-1))
        rest.splice(1 + random(rest.length - 1), 0, rest.shift());
      shown2 = [];
    }
    const drawn = rest.splice(0, count - cards.length);
    cards.push(...drawn);
    shown2.push(...drawn);
  }
  return { cards, shown: shown2, rest };
}
function modified(path) {
  try {
    return (0, import_node_fs8.statSync)(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  } catch {
    return 0;
  }
}
function readCards(deck, start, end) {
  const cards = [];
  for (let position = start; position < end; position++) {
    const [card, mark2] = (readCached((0, import_node_path6.join)(deck, `card-${position}`)) ?? "").split("\n");
    if (!card || mark2 !== "end") break;
    cards.push(card);
  }
  return cards;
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
function latestCard(deck) {
  const taken = readCached((0, import_node_path6.join)(deck, "taken"))?.length ?? 0;
  return readCards(deck, taken - 1, taken)[0];
}
function writeDeck(deck, source, { cards, shown: shown2, rest }) {
  const latest = shown2.slice(-1);
  const hand = latest.concat(rest.slice(0, HAND_SIZE));
  const fresh = `${deck}.${uniqueName()}`;
  try {
    makeFolder(fresh, PRIVATE_FOLDER);
    for (const [position, line] of hand.entries()) (0, import_node_fs8.writeFileSync)((0, import_node_path6.join)(fresh, `card-${position}`), `${line}
end
`);
    (0, import_node_fs8.writeFileSync)((0, import_node_path6.join)(fresh, "source"), source);
    (0, import_node_fs8.writeFileSync)((0, import_node_path6.join)(fresh, "taken"), ".".repeat(latest.length));
    if (cards.length === 0) (0, import_node_fs8.utimesSync)((0, import_node_path6.join)(fresh, "taken"), /* @__PURE__ */ new Date(), new Date(modified((0, import_node_path6.join)(deck, "taken"))));
    writeCached(shownPath(deck), shown2.map((line) => `${line}
`).join(""));
    if ((0, import_node_fs8.existsSync)(deck)) (0, import_node_fs8.renameSync)(deck, `${fresh}.old`);
    (0, import_node_fs8.renameSync)(fresh, deck);
  } finally {
    const leftovers = leftoversIn(
      (0, import_node_path6.dirname)(deck),
      (before, after) => before === (0, import_node_path6.basename)(deck) && ["", ".old"].includes(after)
    );
    for (const folder of [fresh, `${fresh}.old`, ...leftovers]) (0, import_node_fs8.rmSync)(folder, { recursive: true, force: true });
  }
}
function takeCards(deck, lines, count) {
  const source = lines.join("\n");
  const tally = readCached((0, import_node_path6.join)(deck, "taken"));
  const taken = tally === void 0 || /[^.]/.test(tally) ? void 0 : tally.length;
  if (taken !== void 0 && readCached((0, import_node_path6.join)(deck, "source")) === source) {
    const cards = readCards(deck, taken, taken + count);
    if (cards.length === count && cards.every((card) => lines.includes(card))) {
      try {
        refuseForeignHome(deck);
        if (count > 0) (0, import_node_fs8.appendFileSync)((0, import_node_path6.join)(deck, "taken"), ".".repeat(count));
        return cards;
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
var import_node_fs8, import_node_path6, HAND_SIZE;
var init_deck = __esm({
  "src/fortune/deck.ts"() {
    "use strict";
    import_node_fs8 = require("node:fs");
    import_node_path6 = require("node:path");
    init_crypto();
    init_processes();
    init_write();
    init_cache_files();
    HAND_SIZE = 250;
  }
});

// src/fortune/last-shown.ts
function rememberShown(cache, lang, line) {
  try {
    if ((0, import_node_fs9.existsSync)(cache)) writeCached((0, import_node_path7.join)(cache, `last-${lang}`), `${line}
`);
  } catch {
  }
}
function lastShown(cache, lang) {
  const pattern2 = new RegExp(`^(hand|cheers|last)-${lang ?? "(zh|en)"}(-[^.+]+)?$`);
  const sightings = namesIn(cache).filter((name) => pattern2.test(name)).map((name) => {
    const path = (0, import_node_path7.join)(cache, name);
    return name.startsWith("last") ? { line: (readCached(path) ?? "").split("\n")[0], time: modified(path) + 0.5 } : { line: latestCard(path), time: modified((0, import_node_path7.join)(path, "taken")) };
  });
  return sightings.filter(({ line }) => line).sort((a, b) => b.time - a.time)[0]?.line;
}
var import_node_fs9, import_node_path7;
var init_last_shown = __esm({
  "src/fortune/last-shown.ts"() {
    "use strict";
    import_node_fs9 = require("node:fs");
    import_node_path7 = require("node:path");
    init_read();
    init_cache_files();
    init_deck();
  }
});

// src/fortune/pool.ts
function loadLines(path, parse4, problems) {
  try {
    const text4 = readAnswersText(path);
    const lines = text4 ? parse4(text4) : [];
    if (lines.length > MAX_OWN_LINES) throw new Error(drawText.tooManyLines(path, MAX_OWN_LINES));
    const fitting = lines.filter((line) => !isTooLong(line));
    if (fitting.length < lines.length) problems.push(drawText.longLines(path, MAX_LINE_LENGTH));
    return fitting;
  } catch (error) {
    problems.push(errorMessage(error));
    return [];
  }
}
function loadPool(places, bank) {
  const problems = [];
  const bundled = loadBank(places, bank);
  const length = SERIES_LENGTHS[bank.kind ?? "answers"];
  const groups = [
    ...BUNDLED_SERIES.map((series, index) => ({
      series,
      lines: bundled.slice(index * length, series === "play" ? void 0 : (index + 1) * length)
    })),
    { series: "own", lines: loadLines(answersPath(places.config, bank.lang), parseAnswers, problems) },
    ...packNames(places).map(
      (pack) => ({
        series: "own",
        pack,
        lines: loadLines(packPath(places, pack), (text4) => parsePack(text4)[bank.lang], problems)
      })
    )
  ];
  return { groups, hidden: new Set(loadLines(hiddenPath(places), parseAnswers, problems)), problems };
}
function seriesNames(packs) {
  return ["all", ...SERIES, ...packs.flatMap((pack) => pack?.toLowerCase() ?? [])];
}
function splitNames(list4) {
  return [...new Set(list4.toLowerCase().match(/[^\s,，、]+/g))];
}
function groupsNamed({ groups }, names) {
  return groups.filter(({ series, pack }) => names.some((name) => ["all", series, pack?.toLowerCase()].includes(name)));
}
function linesOf({ hidden }, groups) {
  const lines = [...new Set([].concat(...groups.map((group) => group.lines)))];
  return hidden.size > 0 ? lines.filter((line) => !hidden.has(line)) : lines;
}
function cardsFor(answers, groups) {
  const homes = new Map(answers.map((answer) => [answer, void 0]));
  for (const group of groups.toReversed()) for (const line of group.lines) if (homes.has(line)) homes.set(line, group);
  return answers.map((answer) => ({
    answer,
    series: homes.get(answer)?.series ?? "own",
    pack: homes.get(answer)?.pack
  }));
}
var init_pool = __esm({
  "src/fortune/pool.ts"() {
    "use strict";
    init_errors();
    init_banks();
    init_messages2();
  }
});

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
  const problems = unknown ? [...pool.problems, drawText.noSavedSeries(unknown)] : pool.problems;
  const groups = groupsNamed(pool, names);
  const lines = linesOf(pool, groups);
  return lines.length > 0 || series ? { groups, lines, problems } : { groups: pool.groups, lines: linesOf(pool, pool.groups), problems };
}
function draw(places, bank, options = {}) {
  const { series, count = 1, today } = options;
  const { groups, lines, problems } = chooseLines(loadPool(places, bank), options);
  if (lines.length === 0) {
    const isHidden = groups.some((group) => group.lines.length > 0);
    const fact = isHidden ? drawText.allHidden() : series === "own" ? drawText.noOwnLines(bank.lang) : drawText.emptyPack(series ?? "", bank.lang);
    throw new OracleError("empty-series", problems[0] ?? fact);
  }
  const chosen2 = splitNames(series ?? "").sort();
  const deck = (0, import_node_path8.join)(places.cache, [deckName(bank), ...chosen2].join("-"));
  if (!today) return { answers: takeCards(deck, lines, count), groups, problems };
  const name = [bankName(bank), ...chosen2].join("-");
  const answer = lineOfTheDay(
    lines,
    `${person(process.env)} ${name} ${localDate()}`,
    (0, import_node_path8.join)(places.cache, `today-${name}`)
  );
  rememberShown(places.cache, bank.lang, answer);
  return { answers: [answer], groups, problems };
}
var import_node_path8;
var init_draw = __esm({
  "src/fortune/draw.ts"() {
    "use strict";
    import_node_path8 = require("node:path");
    init_crypto();
    init_errors();
    init_time();
    init_banks();
    init_cache_files();
    init_deck();
    init_last_shown();
    init_messages2();
    init_pool();
  }
});

// src/fortune/ladder.ts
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
var MAC_LOCALES;
var init_ladder = __esm({
  "src/fortune/ladder.ts"() {
    "use strict";
    init_language();
    MAC_LOCALES = { 2: "zh_TW", 25: "zh_CN" };
  }
});

// src/fortune/render.ts
function paint(colour) {
  return colour === "none" ? { on: "", off: "" } : { on: `\x1B[1;${COLOUR_CODES[colour]}m`, off: "\x1B[0m" };
}
function frameFor(bank, style, colour) {
  const { on: on2, off: off2 } = paint(colour);
  const before = { full: `${OPENERS[bankName(bank)]}

${on2}> `, line: `🔮 ${on2}`, plain: on2 }[style];
  return { before, after: off2, accent: style === "plain" ? ACCENTS[bank.lang] : "" };
}
function framed(card, { before, after, accent }) {
  return `${before}${card.endsWith(accent) ? card.slice(0, card.length - accent.length) : card}${after}
`;
}
var OPENERS, ACCENTS, COLOUR_CODES;
var init_render = __esm({
  "src/fortune/render.ts"() {
    "use strict";
    init_banks();
    OPENERS = {
      en: "🔮 You give the crystal ball a shake…",
      zh: "🔮 你摇了摇水晶球…",
      "zh-hant": "🔮 你搖了搖水晶球…"
    };
    ACCENTS = { en: " ✨", zh: "✨" };
    COLOUR_CODES = { red: 31, green: 32, yellow: 33, blue: 34, magenta: 35, cyan: 36 };
  }
});

// src/fortune/settings-syntax.ts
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
function entryOf(line, encoding) {
  const [name = "", ...value] = (encoding === "latin1" ? fromBytes(line) : line).replace(/[\uff01-\uff5e]/g, (wide) => shifted(wide, 65248)).replace(/#.*/s, "").replace(MEANINGLESS, "").replace(/;?[\r\n]*$/, "").toLowerCase().split("=");
  return [name === "color" ? "colour" : name, value.length > 0 ? value.join("=") : void 0];
}
var import_node_buffer2, MEANINGLESS;
var init_settings_syntax = __esm({
  "src/fortune/settings-syntax.ts"() {
    "use strict";
    import_node_buffer2 = require("node:buffer");
    init_text();
    MEANINGLESS = /[\0\t "'\u00a0\u2000-\u201f\u202f\u3000\u3002\u300c-\u300f\ufeff]/g;
  }
});

// src/fortune/settings.ts
function settingsPath(configFolder2) {
  return (0, import_node_path9.join)(configFolder2, "config");
}
function parseSettings(text4, path, encoding = "utf-8") {
  const settings = Object.fromEntries(SETTING_NAMES.map((name) => [name, SETTINGS[name][0]]));
  const problems = [];
  (text4 ? splitLines(text4) : []).forEach((line, index) => {
    const [name, value] = entryOf(line, encoding);
    if (name === "" && value === void 0) return;
    const place = drawText.lineOf(path, index + 1);
    const choices = Object.hasOwn(SETTINGS, name) ? SETTINGS[name] : void 0;
    if (value === void 0) problems.push(drawText.notASetting(place));
    else if (!choices) problems.push(drawText.noSetting(place, name, SETTING_NAMES));
    else if (choices.includes(value) || name === "series" && value) settings[name] = value;
    else problems.push(drawText.badSetting(place, name, value, choices));
  });
  return { settings, problems: problems.slice(0, 3) };
}
function loadSettings(configFolder2) {
  const path = settingsPath(configFolder2);
  try {
    const bytes = readBytes(path, MAX_SETTINGS_BYTES);
    const file = bytes && decodeSettings(bytes);
    return parseSettings(file?.text ?? "", path, file?.encoding);
  } catch (error) {
    return { ...parseSettings("", path), problems: [errorMessage(error)] };
  }
}
function withSetting(text4, name, value, encoding = "utf-8") {
  const entry = encoding === "latin1" ? Buffer.from(`${name} = ${value}`).toString("latin1") : `${name} = ${value}`;
  let found = false;
  const lines = linesWithEndings(text4).map((line) => {
    const [key, oldValue] = entryOf(line, encoding);
    if (key !== name || oldValue === void 0) return line;
    found = true;
    const commentAndEnding = /[ \t]*(#|＃|\xa3\xa3|\xef\xbc\x83).*|[\r\n]*$/s.exec(line)?.[0] ?? "";
    if (value !== void 0) return entry + commentAndEnding;
    return commentAndEnding.trimStart();
  });
  return found || value === void 0 ? lines.join("") : appendLines(text4, [entry]);
}
var import_node_path9, MAX_SETTINGS_BYTES, SETTINGS, SETTING_NAMES;
var init_settings = __esm({
  "src/fortune/settings.ts"() {
    "use strict";
    import_node_path9 = require("node:path");
    init_errors();
    init_read();
    init_text();
    init_banks();
    init_messages2();
    init_settings_syntax();
    MAX_SETTINGS_BYTES = 64 * 1024;
    SETTINGS = {
      lang: ["auto", "zh", "en"],
      greeting: ["always", "daily", "off"],
      style: ["full", "line", "plain"],
      colour: ["magenta", "red", "green", "yellow", "blue", "cyan", "none"],
      script: ["auto", "simplified", "traditional"],
      // Or several of these and of the user's packs, with commas between.
      series: ["all", ...SERIES]
    };
    SETTING_NAMES = Object.keys(SETTINGS);
  }
});

// src/fortune/decision.ts
function greetingKey(env) {
  return ["greeting", ...KEYED_VARIABLES.map((name) => env[name] ?? "")].join(",");
}
function commitKey(env, forced, subject) {
  return ["commit", ...KEYED_VARIABLES.map((name) => env[name] ?? ""), forced, subject].join(",");
}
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
function formatDecision(places, { bank, greeting, plain: plain3, coloured }) {
  const own = (0, import_node_path10.basename)(answersPath(places.config, bank.lang));
  const folder = (0, import_node_fs10.existsSync)(places.config) ? (0, import_node_path10.resolve)(places.config) : "";
  const paths = [own, (0, import_node_path10.resolve)(bankPath(places, bank)), folder].map((path) => path.replace(/[|\r\n]/g, "?"));
  const texts2 = [plain3.accent, plain3.before, coloured.before, coloured.after].map(
    (text4) => text4.replaceAll("\n", "\\n").replaceAll("\x1B", "\\e")
  );
  return `${[deckName(bank), ...paths, ...texts2, greeting].join("|")}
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
function tryToRenew(places, key) {
  try {
    renewDecision(places, key);
  } catch {
    (0, import_node_fs10.rmSync)((0, import_node_path10.join)(places.cache, DECISIONS, key), { recursive: true, force: true });
  }
}
function renewDecisions(places) {
  for (const key of namesIn((0, import_node_path10.join)(places.cache, DECISIONS)).filter(isSavedKey)) tryToRenew(places, key);
}
function prepareDecisions(places, env, lang) {
  const changed = lastChange(places);
  for (const key of [greetingKey(env), commitKey(env, "", lang)].filter(isSavedKey)) {
    const isStale = modified((0, import_node_path10.join)(places.cache, DECISIONS, key)) <= changed;
    if (isStale && canWriteUnder(places.cache)) tryToRenew(places, key);
  }
}
var import_node_fs10, import_node_path10, DECISIONS, KEYED_VARIABLES;
var init_decision = __esm({
  "src/fortune/decision.ts"() {
    "use strict";
    import_node_fs10 = require("node:fs");
    import_node_path10 = require("node:path");
    init_language();
    init_read();
    init_write();
    init_banks();
    init_cache_files();
    init_deck();
    init_draw();
    init_ladder();
    init_render();
    init_settings();
    DECISIONS = "decisions-2";
    KEYED_VARIABLES = ["ORACLE_LANG", "LC_ALL", "LC_MESSAGES", "LANG"];
  }
});

// src/platform/dotfiles.ts
function usualDotfiles(home, env) {
  const config2 = env.XDG_CONFIG_HOME || `${home}/.config`;
  return [
    `${env.ZDOTDIR || home}/.zshrc`,
    `${home}/.bashrc`,
    `${home}/.gitconfig`,
    `${home}/Library/Application Support/nushell/autoload/oracle.nu`,
    `${config2}/zsh/.zshrc`,
    `${config2}/fish/config.fish`,
    `${config2}/git/config`,
    `${config2}/nushell/autoload/oracle.nu`,
    `${config2}/powershell/Microsoft.PowerShell_profile.ps1`
  ];
}
function foldersLoadedBy(file, home) {
  try {
    const text4 = (0, import_node_fs11.existsSync)(file) && (0, import_node_fs11.statSync)(file).isFile() ? (0, import_node_fs11.readFileSync)(file, "utf8") : "";
    if (!text4.includes("/runtime/")) return [];
    return [...text4.matchAll(LOADED_FOLDER)].map(([, below = ""]) => (0, import_node_path11.join)(home, below));
  } catch {
    return [];
  }
}
function awaitedFolders(home, env) {
  const loaded = new Set(usualDotfiles(home, env).flatMap((file) => foldersLoadedBy(file, home)));
  return [...loaded].filter((folder) => !(0, import_node_fs11.existsSync)(folder));
}
var import_node_fs11, import_node_path11, LOADED_FOLDER;
var init_dotfiles = __esm({
  "src/platform/dotfiles.ts"() {
    "use strict";
    import_node_fs11 = require("node:fs");
    import_node_path11 = require("node:path");
    LOADED_FOLDER = /^[^#\n]*?(?:\$HOME|~)["']*(\/[^"'$\n]*\/runtime)\/(?:shell\/oracle\.|hooks\/post-commit)/gm;
  }
});

// src/platform/lock.ts
function release(lock, owner) {
  try {
    retryWhileBusy(() => (0, import_node_fs12.rmSync)((0, import_node_path12.join)(lock, owner), { force: true }));
    (0, import_node_fs12.rmdirSync)(lock);
  } catch {
  }
}
function breakIfAbandoned(lock, sightings) {
  try {
    const owners = (0, import_node_fs12.readdirSync)(lock);
    if (owners.length === 0) (0, import_node_fs12.rmdirSync)(lock);
    for (const owner of owners) {
      const state = `${owner} ${(0, import_node_fs12.statSync)((0, import_node_path12.join)(lock, owner)).mtimeMs}`;
      const since = sightings.get(state) ?? elapsedMs();
      sightings.set(state, since);
      if (hasEnded(owner) || elapsedMs() - since > ABANDONED_AFTER_MS) release(lock, owner);
    }
  } catch {
  }
}
function clearDeadLocks(folder) {
  for (const claim of leftoversIn(folder, (before, after) => before.endsWith(".lock") && after === "")) {
    release(claim, (0, import_node_path12.basename)(claim).replace(/.*\./s, ""));
  }
  for (const name of namesIn(folder).filter((candidate) => candidate.endsWith(".lock"))) {
    const [owner = "", ...others] = namesIn((0, import_node_path12.join)(folder, name));
    if (isFromDeadProcess(owner) && others.length === 0) release((0, import_node_path12.join)(folder, name), owner);
  }
}
function tryAcquire(lock, owner, sightings) {
  const claim = `${lock}.${owner}`;
  refuseForeignHome(lock.replace(/\.lock$/, ""));
  try {
    makeFolder(claim);
    (0, import_node_fs12.writeFileSync)((0, import_node_path12.join)(claim, owner), "");
  } catch (error) {
    release(claim, owner);
    throw fileError("write", lock.replace(/\.lock$/, ""), error);
  }
  try {
    (0, import_node_fs12.renameSync)(claim, lock);
    clearDeadLocks((0, import_node_path12.dirname)(lock));
    return true;
  } catch (error) {
    release(claim, owner);
    if (isDiskFull(error)) throw fileError("write", lock.replace(/\.lock$/, ""), error);
    breakIfAbandoned(lock, sightings);
    return false;
  }
}
async function whileLocked(path, work, onWait, signal) {
  const lock = `${path}.lock`;
  const owner = uniqueName();
  const sightings = /* @__PURE__ */ new Map();
  for (let attempt3 = 0; !tryAcquire(lock, owner, sightings); attempt3++) {
    if (attempt3 === 1) onWait();
    await (0, import_promises.setTimeout)(250, void 0, { signal });
  }
  const renewal = setInterval(
    () => (0, import_node_fs12.utimes)((0, import_node_path12.join)(lock, owner), /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date(), () => {
    }),
    ABANDONED_AFTER_MS / 10
  );
  try {
    return await work();
  } finally {
    clearInterval(renewal);
    release(lock, owner);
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
  heldLocks.add((0, import_node_path12.join)(lock, owner));
  try {
    return work();
  } finally {
    heldLocks.delete((0, import_node_path12.join)(lock, owner));
    release(lock, owner);
  }
}
var import_node_fs12, import_node_path12, import_promises, ABANDONED_AFTER_MS, GIVE_UP_AFTER_MS, elapsedMs;
var init_lock = __esm({
  "src/platform/lock.ts"() {
    "use strict";
    import_node_fs12 = require("node:fs");
    import_node_path12 = require("node:path");
    import_promises = require("node:timers/promises");
    init_errors();
    init_held_locks();
    init_messages();
    init_processes();
    init_read();
    init_time();
    init_write();
    ABANDONED_AFTER_MS = 2e4;
    GIVE_UP_AFTER_MS = 3e4;
    elapsedMs = () => process.uptime() * 1e3;
  }
});

// src/platform/home.ts
function homeFolder(kind = "native", env = process.env) {
  if (kind === "native") return (0, import_node_path13.resolve)((0, import_node_os2.homedir)());
  if (process.platform !== "win32") return (0, import_node_path13.resolve)(env.HOME || (0, import_node_os2.homedir)());
  const share = env.HOMEDRIVE && env.HOMEPATH ? env.HOMEDRIVE + env.HOMEPATH : "";
  const isUsable = (folder) => (0, import_node_fs13.existsSync)(folder) && !/[\\/]system32[\\/]?$/i.test(folder);
  return (0, import_node_path13.resolve)(env.HOME || (isUsable(share) ? share : (0, import_node_os2.homedir)()));
}
var import_node_fs13, import_node_os2, import_node_path13;
var init_home = __esm({
  "src/platform/home.ts"() {
    "use strict";
    import_node_fs13 = require("node:fs");
    import_node_os2 = require("node:os");
    import_node_path13 = require("node:path");
  }
});

// src/platform/programs.ts
function isFile(path) {
  try {
    return (0, import_node_fs14.statSync)(path).isFile();
  } catch {
    return false;
  }
}
function pathFolders(env) {
  if (process.platform !== "win32") return (env.PATH ?? "").split(import_node_path14.delimiter).filter((folder) => (0, import_node_path14.isAbsolute)(folder));
  const path = env.PATH ?? Object.entries(env).find(([name]) => name.toUpperCase() === "PATH")?.[1] ?? "";
  const entries = path.match(/("[^"]*"|[^;])+/g) ?? [];
  return entries.map((entry) => entry.replaceAll('"', "")).filter((folder) => (0, import_node_path14.isAbsolute)(folder));
}
function isProgram(path) {
  try {
    if (process.platform === "win32") return !(0, import_node_fs14.lstatSync)(path).isDirectory();
    (0, import_node_fs14.accessSync)(path, import_node_fs14.constants.X_OK);
    return isFile(path);
  } catch {
    return false;
  }
}
function findOnPath(name, env, windowsEndings = [".exe", ".cmd"]) {
  const endings = process.platform === "win32" ? windowsEndings : [""];
  return pathFolders(env).flatMap((folder) => endings.map((ending) => (0, import_node_path14.join)(folder, name + ending))).find(isProgram);
}
function installLine(name) {
  const prefix = isWithin(__filename, (0, import_node_path14.join)(homeFolder(), ".local/lib/node_modules")) ? " --prefix ~/.local" : "";
  return `npm install -g ${name}@${OPTIONAL_PACKAGES[name]}${prefix}`;
}
function isInstalled(name) {
  try {
    (0, import_node_module.createRequire)(__filename).resolve(name);
    return true;
  } catch {
    return false;
  }
}
function whyMissing(name) {
  return isInstalled(name) ? void 0 : errorText.missingPackage(name, installLine(name));
}
function requirePackage(name) {
  const reason = whyMissing(name);
  if (reason) throw new OracleError("missing-package", reason);
}
var import_node_fs14, import_node_module, import_node_path14, OPTIONAL_PACKAGES;
var init_programs = __esm({
  "src/platform/programs.ts"() {
    "use strict";
    import_node_fs14 = require("node:fs");
    import_node_module = require("node:module");
    import_node_path14 = require("node:path");
    init_errors();
    init_home();
    init_messages();
    init_paths();
    OPTIONAL_PACKAGES = { "playwright-core": 1, "@modelcontextprotocol/server": 2 };
  }
});

// src/setup/block.ts
function rowsOf(text4) {
  return text4.match(/[^\n]*\n|[^\n]+/g) ?? [];
}
function mentionsOurScript(text4) {
  return OUR_LINE.test(text4);
}
function hasOurGitSection(text4) {
  return rowsOf(text4).some((row) => SECTION.test(row));
}
function blockOffset(text4) {
  const rows = rowsOf(text4);
  const index = rows.findIndex((row) => OPENING.test(row));
  return index === -1 ? void 0 : rows.slice(0, index).join("").length;
}
function withoutBlock(text4) {
  let kept = "";
  let made = [];
  let openedAt;
  let awaitsOurLine = false;
  let section = "";
  for (const row of rowsOf(text4)) {
    const opening = OPENING.exec(row);
    if (opening) {
      made = made.concat(opening[1]?.split(", ") ?? []);
      openedAt = kept.length;
      awaitsOurLine = true;
    } else if (CLOSING.test(row) || awaitsOurLine && OUR_LINE.test(row)) {
      awaitsOurLine = false;
    } else if (awaitsOurLine && SECTION.test(row)) {
      section = row;
    } else if (!(awaitsOurLine && COMPANION.test(row))) {
      const isCode = /^\s*[^\s#;]/.test(row);
      kept += isCode && !/^\s*\[/.test(row) ? section + row : row;
      if (isCode) section = "";
    }
  }
  const hasSpareNewline = made.includes("newline") && openedAt === kept.length;
  return { text: hasSpareNewline ? kept.replace(/\n$/, "") : kept, made };
}
function withBlock(text4, offset, line, made = []) {
  const before = text4.slice(0, offset);
  const newline = before === "" || before.endsWith("\n") ? "" : "\n";
  const notes = newline ? [...made, "newline"] : made;
  const opening = `# >>> oracle >>>${notes.length > 0 ? ` (made: ${notes.join(", ")})` : ""}`;
  return `${before}${newline}${opening}
${line}
# <<< oracle <<<
${text4.slice(offset)}`;
}
function instantPromptOffset(text4) {
  return /(?<=^|\n)[^#\n]*p10k-instant-prompt/.exec(text4)?.index;
}
function scriptStartOffset(text4) {
  return /^#!.*\n?/.exec(text4.replaceAll("\r", " "))?.[0].length ?? 0;
}
var OPENING, CLOSING, OUR_LINE, SECTION, COMPANION;
var init_block = __esm({
  "src/setup/block.ts"() {
    "use strict";
    OPENING = /^\s*# >>> oracle >>>(?: \(made: ([a-z, ]+)\))?\s*$/;
    CLOSING = /^\s*# <<< oracle <<<\s*$/;
    OUR_LINE = /\/runtime\/(shell\/oracle\.\w+|hooks\/post-commit)/;
    SECTION = /^\[hook "oracle"\]\s*$/;
    COMPANION = /^(\s*event = post-commit|\/\S*lefthook-local\.ya?ml)\s*$/;
  }
});

// src/setup/user-files.ts
function encodingOf(file, bytes) {
  const mark2 = bytes && file.endsWith(".ps1") && bytes.length % 2 === 0 ? bytes.toString("hex", 0, 2) : "";
  return mark2 === "fffe" ? "utf-16le" : mark2 === "feff" ? "utf-16be" : "latin1";
}
function readUserFile(file) {
  const bytes = readBytes(file, MAX_BYTES2);
  const encoding = encodingOf(file, bytes);
  return encoding === "utf-16be" ? bytes?.swap16().toString("utf-16le") : bytes?.toString(encoding);
}
function writeUserFile(file, text4, mode) {
  const encoding = encodingOf(file, readBytes(file, MAX_BYTES2));
  const bytes = encoding === "utf-16be" ? Buffer.from(text4, "utf-16le").swap16() : Buffer.from(text4, encoding);
  writeAtomically(file, bytes, mode);
}
function peek(file) {
  try {
    return readUserFile(file) ?? "";
  } catch {
    return "";
  }
}
function countMissingFolders(folder) {
  return (0, import_node_fs15.existsSync)(folder) ? 0 : 1 + countMissingFolders((0, import_node_path15.dirname)(folder));
}
function removeEmptyFolders(folder, levels) {
  try {
    for (let path = folder, left = levels; left > 0; path = (0, import_node_path15.dirname)(path), left--) (0, import_node_fs15.rmdirSync)(path);
  } catch {
  }
}
var import_node_fs15, import_node_path15, MAX_BYTES2;
var init_user_files = __esm({
  "src/setup/user-files.ts"() {
    "use strict";
    import_node_fs15 = require("node:fs");
    import_node_path15 = require("node:path");
    init_read();
    init_write();
    MAX_BYTES2 = 64 * 1024 ** 2;
  }
});

// src/setup/git-lock.ts
function tryAcquire2(lock) {
  try {
    makeFolder((0, import_node_path16.dirname)(lock));
    if (isFromDeadProcess(peek(lock))) (0, import_node_fs16.rmSync)(lock, { force: true });
    (0, import_node_fs16.writeFileSync)(lock, uniqueName(), { flag: "wx" });
    return true;
  } catch (error) {
    if (errorCode(error) === "EEXIST") return false;
    if (error.syscall === "write") (0, import_node_fs16.rmSync)(lock, { force: true });
    throw fileError("write", lock, error);
  }
}
function withGitLock(config2, work) {
  const lock = `${followLinks(config2)}.lock`;
  for (let attempt3 = 1; !tryAcquire2(lock); attempt3++) {
    if (attempt3 === ATTEMPTS) throw new OracleError("locked", errorText.gitLocked(lock));
    sleepSync(PAUSE_MS);
  }
  try {
    return work();
  } finally {
    (0, import_node_fs16.rmSync)(lock, { force: true });
  }
}
var import_node_fs16, import_node_path16, ATTEMPTS, PAUSE_MS;
var init_git_lock = __esm({
  "src/setup/git-lock.ts"() {
    "use strict";
    import_node_fs16 = require("node:fs");
    import_node_path16 = require("node:path");
    init_errors();
    init_messages();
    init_processes();
    init_time();
    init_write();
    init_user_files();
    ATTEMPTS = 40;
    PAUSE_MS = 50;
  }
});

// src/setup/kept-hook.ts
function keptPath(hook) {
  const folder = fs.existsSync((0, import_node_path17.dirname)(hook)) ? fs.realpathSync((0, import_node_path17.dirname)(hook)) : (0, import_node_path17.dirname)(hook);
  return (0, import_node_path17.join)(`${folder}.before-oracle`, "post-commit");
}
function isPresent(path) {
  return fs.lstatSync(path, { throwIfNoEntry: false }) !== void 0;
}
function canHoldBlock(hook, text4) {
  const stats = fs.lstatSync(hook);
  const runs = process.platform === "win32" || (stats.mode & 64) !== 0;
  const isShell = /^#![ \t]*\S*\/(env[ \t]+)?(ba|da|k|z)?sh([ \t][^\r\n]*)?(\n|$)/.test(text4);
  return stats.isFile() && stats.nlink === 1 && runs && isShell && isWritable(hook);
}
function keepHook(hook) {
  const folder = fs.realpathSync((0, import_node_path17.dirname)(hook));
  const twin = (0, import_node_path17.dirname)(keptPath(hook));
  fs.mkdirSync(twin, { recursive: true });
  fs.renameSync(hook, keptPath(hook));
  for (const name of fs.readdirSync(folder).filter((neighbour) => !neighbour.endsWith(".sample"))) {
    try {
      fs.symlinkSync((0, import_node_path17.join)("..", (0, import_node_path17.basename)(folder), name), (0, import_node_path17.join)(twin, name));
    } catch {
    }
  }
}
function restoreHook(hook) {
  const folder = fs.realpathSync((0, import_node_path17.dirname)(hook));
  const twin = (0, import_node_path17.dirname)(keptPath(hook));
  fs.renameSync(keptPath(hook), hook);
  clearStaging(hook);
  for (const name of fs.readdirSync(twin)) {
    const path = (0, import_node_path17.join)(twin, name);
    if (fs.lstatSync(path).isSymbolicLink() && fs.readlinkSync(path) === (0, import_node_path17.join)("..", (0, import_node_path17.basename)(folder), name))
      fs.rmSync(path);
  }
  removeEmptyFolders(twin, 1);
}
var fs, import_node_path17, NEW_HOOK, CALLING_HOOK;
var init_kept_hook = __esm({
  "src/setup/kept-hook.ts"() {
    "use strict";
    fs = __toESM(require("node:fs"));
    import_node_path17 = require("node:path");
    init_write();
    init_user_files();
    NEW_HOOK = "#!/bin/sh\n";
    CALLING_HOOK = `${NEW_HOOK}# The hook that was here before oracle's. "oracle uninstall hook" puts it back.
kept=$(CDPATH='' cd -P -- "$(dirname -- "$0")" && pwd).before-oracle/post-commit
if [ -x "$kept" ]; then exec "$kept" "$@"; fi
`;
  }
});

// src/setup/messages.ts
var EACH_REPOSITORY, setupText;
var init_messages3 = __esm({
  "src/setup/messages.ts"() {
    "use strict";
    init_language();
    EACH_REPOSITORY = "find . -maxdepth 2 -name .git -execdir oracle install hook ';'";
    setupText = {
      olderHook: message(
        (kept, file) => `${kept} holds an older hook. Merge it into ${file}, or delete it.`,
        (kept, file) => `${kept} 里还有一个旧钩子。请把它合并到 ${file}，或者删除它。`
      ),
      movedAside: message(
        (kept) => `to ${kept}, where it keeps running`,
        (kept) => `移到 ${kept}，它在那里照常运行`
      ),
      withLine: message(
        (line) => `with the line:
  ${line}`,
        (line) => `写入这一行：
  ${line}`
      ),
      addToReadOnly: message(
        (line) => `is read-only. Add this line to it yourself:
  ${line}`,
        (line) => `是只读的。请手动加入这一行：
  ${line}`
      ),
      addToSigned: message(
        (line) => `is signed. Add this line to it and sign it again:
  ${line}`,
        (line) => `带有签名。请加入这一行，然后重新签名：
  ${line}`
      ),
      addLine: message(
        (line) => `to add the line:
  ${line}`,
        (line) => `加入这一行：
  ${line}`
      ),
      removeFromReadOnly: message(
        () => "is read-only. Remove the oracle block yourself.",
        () => "是只读的。请手动删除其中的 oracle 配置块。"
      ),
      movedBack: message(
        (file) => `back to ${file}`,
        (file) => `移回 ${file}`
      ),
      removeBlock: message(
        () => "to remove the oracle block",
        () => "去掉其中的 oracle 配置块"
      ),
      heldNothingElse: message(
        () => "as it held nothing else",
        () => "因为里面没有别的内容"
      ),
      tracked: message(
        () => "as git tracks it. In its repository, remove it for everyone with: oracle uninstall hook\n  or silence it for yourself with: git config oracle.quiet true",
        () => "因为它已纳入 git 管理。要为所有人移除，请在该仓库里运行：oracle uninstall hook\n  只想自己关掉：git config oracle.quiet true"
      ),
      keep: message(
        (path, detail, isDry) => `${isDry ? "Would keep" : "Kept"} ${path} ${detail}`,
        (path, detail, isDry) => `${isDry ? "将" : "已"}保留 ${path}，${detail}`
      ),
      unused: message(
        () => "as nothing uses it any more",
        () => "因为已经用不到了"
      ),
      utf16: message(
        (file) => `${file} is UTF-16, which a shell cannot read. Save it as UTF-8.`,
        (file) => `${file} 是 UTF-16 编码，shell 无法读取。请另存为 UTF-8。`
      ),
      noPowerShell: message(
        () => "Neither pwsh nor powershell answered. Check that one is on PATH and starts, or name another shell.",
        () => "pwsh 和 powershell 都没有响应。请检查它们是否在 PATH 里、能否启动，或指定别的 shell。"
      ),
      executionPolicy: message(
        () => "No PowerShell here may run a profile. Allow it with: Set-ExecutionPolicy -Scope CurrentUser RemoteSigned",
        () => "这台机器上的 PowerShell 都不允许运行配置文件。要允许，请运行：Set-ExecutionPolicy -Scope CurrentUser RemoteSigned"
      ),
      lineBreak: message(
        (path) => `The path ${path} holds a line break. Use another folder.`,
        (path) => `路径 ${path} 里有换行符，请换一个文件夹。`
      ),
      noRepository: message(
        (folder) => `git finds no repository at ${folder}. Run this inside one, or add --global.`,
        (folder) => `${folder} 不在 git 仓库里。请在仓库里运行，或加上 --global。`
      ),
      foreignRepository: message(
        (folder) => `git refuses the repository at ${folder}, which is another user's. Run this as its owner.`,
        (folder) => `${folder} 所在的仓库属于其他用户，git 拒绝访问。请以仓库所有者的身份运行。`
      ),
      noGit: message(
        () => "git is not on PATH. Install it first.",
        () => "PATH 里没有 git，请先安装。"
      ),
      noDeveloperTools: message(
        () => "git is not installed. It comes with Apple's developer tools: xcode-select --install",
        () => "还没有安装 git。它包含在 Apple 的开发者工具里：xcode-select --install"
      ),
      oldGit: message(
        (needed, found) => `--global needs git ${needed} or later, and this is ${found ?? "missing"}. Update git, or run this in a repository, or in the folder that holds them all:
  ${EACH_REPOSITORY}`,
        (needed, found) => `--global 需要 git ${needed} 或更高版本，${found ? `当前版本是 ${found}` : "但没有找到 git"}。请升级 git，或在某个仓库里、或存放各个仓库的文件夹里运行：
  ${EACH_REPOSITORY}`
      ),
      oldShell: message(
        (shell, needed, found) => `The greeting needs ${shell} ${needed} or later, and this is ${found}. Update ${shell} first.`,
        (shell, needed, found) => `问候需要 ${shell} ${needed} 或更高版本，当前版本是 ${found}。请先升级 ${shell}。`
      ),
      sharedHooks: message(
        (hooks) => `Other repositories may share the hooks in ${hooks}. To cheer in all of them, run: oracle install hook --shared`,
        (hooks) => `其他仓库可能也在用 ${hooks} 里的钩子。要在所有这些仓库里启用，请运行：oracle install hook --shared`
      ),
      addToLefthook: message(
        (hook, line) => `is lefthook's. Add a ${hook} command to it that runs:
  ${line}`,
        (hook, line) => `由 lefthook 管理。请在里面添加一条 ${hook} 命令，内容是：
  ${line}`
      ),
      create: message(
        (path, detail, isDry) => `${isDry ? "Would create" : "Created"} ${path} ${detail}`,
        (path, detail, isDry) => `${isDry ? "将" : "已"}创建 ${path}，${detail}`
      ),
      edit: message(
        (path, detail, isDry) => `${isDry ? "Would edit" : "Edited"} ${path} ${detail}`,
        (path, detail, isDry) => `${isDry ? "将" : "已"}修改 ${path}，${detail}`
      ),
      move: message(
        (path, detail, isDry) => `${isDry ? "Would move" : "Moved"} ${path} ${detail}`,
        (path, detail, isDry) => `${isDry ? "将会" : "已"}把 ${path} ${detail}`
      ),
      remove: message(
        (path, detail, isDry) => `${isDry ? "Would remove" : "Removed"} ${path} ${detail}`,
        (path, detail, isDry) => `${isDry ? "将" : "已"}删除 ${path}，${detail}`
      ),
      copy: message(
        (path, isDry) => `${isDry ? "Would copy" : "Copied"} the scripts to ${path}`,
        (path, isDry) => `${isDry ? "将" : "已"}复制脚本到 ${path}`
      ),
      unknownShell: message(
        (names) => `Your shell is not one of ${names.join(", ")}. Name one: oracle install bash`,
        (names) => `目前只支持 ${names.join("、")}，你的 shell 不在其中。请指定一个，例如：oracle install bash`
      ),
      changeLook: message(
        (command, style) => `Change its look with: ${command} config style ${style}`,
        (command, style) => `想换个样式：${command} config style ${style}`
      ),
      greetsFirst: message(
        () => "The greeting runs above the instant prompt and sees no variable set below it, so use oracle config instead.",
        () => "问候在 instant prompt 之前运行，读不到在它之后设置的变量，请改用 oracle config 来设置。"
      ),
      whatWorks: message(
        (detail, fix) => `${detail}. What works: ${fix}`,
        (detail, fix) => `${detail}。解决办法：${fix}`
      ),
      englishSubject: message(
        (scope) => `An English commit subject gets an English line. For Chinese always: git config ${scope}oracle.lang zh`,
        (scope) => `提交标题是英文时，抽到的也是英文句子。想始终用中文：git config ${scope}oracle.lang zh`
      ),
      forHookOnly: message(
        (option) => `--${option} is for the commit hook. Name it: oracle install hook`,
        (option) => `--${option} 只用于提交钩子。请写明 hook：oracle install hook`
      ),
      nextCommit: message(
        () => "Your next commit gets a line.",
        () => "下次提交时，你就会收到一句话。"
      ),
      openTerminal: message(
        () => "Open a new terminal to be greeted.",
        () => "打开一个新终端，就能看到问候。"
      ),
      installedAlready: message(
        () => "Installed already. Nothing to change.",
        () => "已经安装过了，无需改动。"
      ),
      nothingInstalled: message(
        () => "Not installed. Nothing to change.",
        () => "尚未安装，无需改动。"
      ),
      stillGlobal: message(
        () => "The hook is still on for all repositories. To silence this one: git config oracle.quiet true",
        () => "对所有仓库生效的钩子仍然开着。要在这个仓库里关掉它：git config oracle.quiet true"
      ),
      ownerRewrites: message(
        (owner) => `${owner} rewrites its hook file, so the line went where ${owner} will find it.`,
        (owner) => `${owner} 会重写自己的钩子文件，所以这一行加在了 ${owner} 能读到的地方。`
      )
    };
  }
});

// src/setup/host.ts
function xdgConfig({ env, home }) {
  return env.XDG_CONFIG_HOME || (0, import_node_path18.join)(home, ".config");
}
function scriptsFolder(host) {
  return (0, import_node_path18.join)(host.data, "runtime");
}
var import_node_path18;
var init_host = __esm({
  "src/setup/host.ts"() {
    "use strict";
    import_node_path18 = require("node:path");
  }
});

// src/platform/json.ts
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function withPlainSpaces(text4) {
  return text4.replace(/"(?:[^"\\]|\\.)*"|\u00a0/g, (match) => match === " " ? " " : match);
}
function parseObject(text4) {
  try {
    const value = JSON.parse(text4.includes(" ") ? withPlainSpaces(text4) : text4);
    return isObject(value) ? value : void 0;
  } catch {
    return void 0;
  }
}
function toJsonText(value) {
  return `${JSON.stringify(value, null, 2)}
`;
}
function optional(fits) {
  return (value) => value === void 0 || fits(value);
}
function among(...choices) {
  return (value) => choices.includes(value);
}
function listOf(fits) {
  return (value) => Array.isArray(value) && value.every(fits);
}
function shape(checks) {
  const entries = Object.entries(checks);
  return (value) => isObject(value) && entries.every(([key, fits]) => fits(value[key]));
}
var isText, isFlag, isAmount, isTime;
var init_json = __esm({
  "src/platform/json.ts"() {
    "use strict";
    isText = (value) => typeof value === "string";
    isFlag = (value) => typeof value === "boolean";
    isAmount = (value) => typeof value === "number" && value >= 0;
    isTime = (value) => typeof value === "string" && !Number.isNaN(Date.parse(value));
  }
});

// src/setup/script-links.ts
function readLinks(host) {
  try {
    return [...JSON.parse((0, import_node_fs17.readFileSync)(listPath(host), "utf8")).links];
  } catch {
    return [];
  }
}
function isLinkToScripts(path, host) {
  const scripts = scriptsFolder(host);
  if (!(0, import_node_fs17.existsSync)(path) || !(0, import_node_fs17.existsSync)(scripts)) return false;
  return (0, import_node_fs17.lstatSync)(path).isSymbolicLink() && (0, import_node_fs17.realpathSync)(path) === (0, import_node_fs17.realpathSync)(scripts);
}
function linkToScripts(path, host) {
  const links = [{ path, madeFolders: countMissingFolders((0, import_node_path19.dirname)(path)) }, ...readLinks(host)];
  (0, import_node_fs17.mkdirSync)((0, import_node_path19.dirname)(path), { recursive: true });
  (0, import_node_fs17.rmSync)(path, { force: true });
  (0, import_node_fs17.symlinkSync)(scriptsFolder(host), path, "junction");
  writeAtomically(listPath(host), toJsonText({ version: 1, links }));
}
function removeLinks(host) {
  for (const { path, madeFolders } of readLinks(host)) {
    if (!isLinkToScripts(path, host)) continue;
    (0, import_node_fs17.unlinkSync)(path);
    removeEmptyFolders((0, import_node_path19.dirname)(path), madeFolders);
  }
}
var import_node_fs17, import_node_path19, listPath;
var init_script_links = __esm({
  "src/setup/script-links.ts"() {
    "use strict";
    import_node_fs17 = require("node:fs");
    import_node_path19 = require("node:path");
    init_json();
    init_write();
    init_host();
    init_user_files();
    listPath = (host) => (0, import_node_path19.join)(scriptsFolder(host), "links.json");
  }
});

// src/platform/spawn.ts
function isAppleStub(git2, env) {
  const selector = (0, import_node_path20.join)((0, import_node_path20.dirname)(git2), "xcode-select");
  if (process.platform !== "darwin" || workingGits.has(git2) || !isFile(selector)) return false;
  const tools = (0, import_node_child_process.spawnSync)(selector, ["-p"], { env, encoding: "utf8" }).stdout?.trim();
  if (!tools || !isFile((0, import_node_path20.join)(tools, "usr/bin/git"))) return true;
  workingGits.add(git2);
  return false;
}
function findProgram(name, env = process.env) {
  if ((0, import_node_path20.isAbsolute)(name)) return name;
  const path = findOnPath(name, env, [".exe"]);
  return path && name === "git" && isAppleStub(path, env) ? void 0 : path;
}
function runProgram(name, args, options = {}) {
  const path = findProgram(name, options.env);
  return path === void 0 ? void 0 : (0, import_node_child_process.spawnSync)(path, args, { windowsHide: true, ...options });
}
function outputOf(...call) {
  const result = runProgram(...call);
  return result?.status === 0 ? result.stdout.toString() : void 0;
}
function startProgram(path, args, options) {
  if (!(0, import_node_path20.isAbsolute)(path)) throw new Error(`${path} is not a whole path.`);
  return (0, import_node_child_process.spawn)(path, args, options);
}
var import_node_child_process, import_node_path20, workingGits;
var init_spawn = __esm({
  "src/platform/spawn.ts"() {
    "use strict";
    import_node_child_process = require("node:child_process");
    import_node_path20 = require("node:path");
    init_programs();
    workingGits = /* @__PURE__ */ new Set();
  }
});

// package.json
var version;
var init_package = __esm({
  "package.json"() {
    version = "0.3.0";
  }
});

// src/platform/version.ts
function isOlder(candidate, than) {
  const [left, right] = [candidate, than].map((text4) => text4.split(".").map((part) => Number.parseInt(part, 10) || 0));
  return ([0, 1, 2].map((at2) => (left?.[at2] ?? 0) - (right?.[at2] ?? 0)).find(Boolean) ?? 0) < 0;
}
function copiedVersion(data) {
  if (!(0, import_node_fs18.existsSync)((0, import_node_path21.join)(data, "runtime"))) return void 0;
  try {
    return (0, import_node_fs18.readFileSync)((0, import_node_path21.join)(data, "runtime", "version"), "utf8").trim();
  } catch {
    return "0.1.0";
  }
}
var import_node_fs18, import_node_path21, VERSION;
var init_version = __esm({
  "src/platform/version.ts"() {
    "use strict";
    import_node_fs18 = require("node:fs");
    import_node_path21 = require("node:path");
    init_package();
    VERSION = version;
  }
});

// src/setup/shells/shell.ts
function splitAtHome(path, home) {
  if (/[\r\n]/.test(path)) throw usageError(setupText.lineBreak(path));
  const below = home && pathBelow(home, path);
  return below ? { isInHome: true, rest: `/${below}` } : { isInHome: false, rest: withSlashes(path) };
}
function shellWord(path, home, escaped = escapeForSh) {
  const { isInHome, rest } = splitAtHome(path, home);
  if (/^[\w ./:@+-]*$/.test(rest)) return `"${isInHome ? "$HOME" : ""}${rest}"`;
  return `${isInHome ? '"$HOME"' : ""}'${escaped(rest)}'`;
}
function placesOf(rules) {
  return [...new Set(rules.map(([pattern2]) => pattern2.split(" ")[0] ?? ""))].filter(Boolean);
}
function offersCase(rules) {
  const cases = rules.map(
    ([pattern2, words]) => `    '${`${pattern2}'`.replace("*'", "'*")}) offers=(${words.join(" ")}) ;;`
  );
  return `    case $place/$word in ${placesOf(rules).join(" | ")}) place=$place/$word ;; esac
  done
  case "$place $word" in
${cases.join("\n")}
  esac`;
}
var escapeForSh;
var init_shell = __esm({
  "src/setup/shells/shell.ts"() {
    "use strict";
    init_errors();
    init_paths();
    init_messages3();
    escapeForSh = (text4) => text4.replaceAll("'", "'\\''");
  }
});

// src/setup/shells/bash.ts
var import_node_fs19, import_node_path22, LOGIN_FILES, bash;
var init_bash = __esm({
  "src/setup/shells/bash.ts"() {
    "use strict";
    import_node_fs19 = require("node:fs");
    import_node_path22 = require("node:path");
    init_user_files();
    init_shell();
    LOGIN_FILES = [".bash_profile", ".bash_login", ".profile"];
    bash = {
      extension: "bash",
      program: /^bash/,
      // A login shell (macOS terminals, ssh, tmux) skips .bashrc and reads the first login file that exists.
      // A new .bash_profile would shadow .profile, while a new .profile shadows nothing.
      rcFiles({ home, platform }) {
        const login = LOGIN_FILES.map((name) => (0, import_node_path22.join)(home, name)).find((path) => (0, import_node_fs19.existsSync)(path));
        const bashrc = (0, import_node_path22.join)(home, ".bashrc");
        if (!login) return platform === "linux" ? [bashrc] : [bashrc, (0, import_node_path22.join)(home, ".profile")];
        return /^[^#\n]*[\s/"']\.bashrc(?![\w.-])/m.test(readUserFile(login) ?? "") ? [bashrc] : [bashrc, login];
      },
      possibleRcFiles: ({ home }) => [".bashrc", ...LOGIN_FILES].map((name) => (0, import_node_path22.join)(home, name)),
      sourceLine(script, home) {
        const word = shellWord(script, home);
        return `if [ -n "\${BASH_VERSION-}" ] && [ -r ${word} ]; then \\. ${word}; fi`;
      },
      completion: (rules) => ({
        define: `# shellcheck shell=bash
__oracle_complete() {
  local place='' word='' offers=() index typed=\${COMP_WORDS[COMP_CWORD]}
  # Another program called oracle gets its own completion back, from the default loader. 124 means look again.
  if [[ \${1-} == oracle ]] && word=$(type -P oracle) && [[ ! -e \${word%/*}/answer-oracle ]]; then
    complete -r oracle
    if [[ $(complete -p -D 2>/dev/null) =~ -F\\ ([^ ]+) ]]; then "\${BASH_REMATCH[1]}" "$@"; fi
    return 124
  fi
  word=
  for ((index = 1; index < COMP_CWORD; index++)); do
    word=\${COMP_WORDS[index]}
${offersCase(rules)}
  COMPREPLY=()
  for word in \${offers[@]+"\${offers[@]}"}; do
    if [[ $word == "$typed"* && ($word != -* || $typed) ]]; then COMPREPLY+=("$word"); fi
  done
}
`,
        register: "complete -o default -F __oracle_complete oracle answer-oracle\n"
      })
    };
  }
});

// src/setup/shells/fish.ts
var import_node_path23, fish;
var init_fish = __esm({
  "src/setup/shells/fish.ts"() {
    "use strict";
    import_node_path23 = require("node:path");
    init_host();
    init_shell();
    fish = {
      extension: "fish",
      program: /^fish/,
      oldest: { program: "fish", version: "3.6" },
      rcFiles: (host) => [(0, import_node_path23.join)(xdgConfig(host), "fish", "config.fish")],
      sourceLine(script, home) {
        const word = shellWord(script, home, (text4) => text4.replace(/['\\]/g, "\\$&"));
        return `if test -r ${word}; source ${word}; end`;
      },
      completion: (rules) => ({
        define: `# Sets __oracle_offers. It fails for another program called oracle: ours is installed beside the long name.
function __oracle_complete
    set -l typed_words (commandline -opc)
    set -l program (command -s -- $typed_words[1]); and not test -e (path dirname $program)/answer-oracle; and return 1
    set -l place ''
    set -l word ''
    set -l offers
    for word in $typed_words[2..]
        contains -- $place/$word ${placesOf(rules).join(" ")}; and set place $place/$word
    end
    switch "$place $word"
${rules.map(([pattern2, words]) => `        case '${pattern2}'
            set offers ${words.join(" ")}`.trimEnd()).join("\n")}
    end
    set -l typed (commandline -ct)
    test -n "$typed"; or set offers (string match -v -- '-*' '' $offers)[2..]
    set -g __oracle_offers (string match -- "$typed*" '' $offers | string match -r '.+'; or __fish_complete_path "$typed")
    return 0
end
`,
        register: "complete -c oracle -c answer-oracle -f -n __oracle_complete -a '$__oracle_offers'\n"
      })
    };
  }
});

// src/setup/shells/nushell.ts
function configFolder(host) {
  const { env, nativeHome: home, platform } = host;
  if (!env.XDG_CONFIG_HOME && platform === "darwin") return (0, import_node_path24.join)(home, "Library", "Application Support");
  if (!env.XDG_CONFIG_HOME && platform === "win32") return env.APPDATA || (0, import_node_path24.join)(home, "AppData", "Roaming");
  return xdgConfig(host);
}
var import_node_path24, ownFile, nushell;
var init_nushell = __esm({
  "src/setup/shells/nushell.ts"() {
    "use strict";
    import_node_path24 = require("node:path");
    init_host();
    init_shell();
    ownFile = (host) => (0, import_node_path24.join)(configFolder(host), "nushell", "autoload", "oracle.nu");
    nushell = {
      extension: "nu",
      program: /^nu(\.exe)?$/,
      isNative: true,
      oldest: { program: "nu", version: "0.106" },
      // Nushell's syntax changes often, and a script that it cannot parse takes down the whole file that sources it.
      rcFiles: (host) => [ownFile(host)],
      possibleRcFiles: (host) => [ownFile(host), (0, import_node_path24.join)(configFolder(host), "nushell", "config.nu")],
      sourceLine(script, home) {
        const { isInHome, rest } = splitAtHome(script, home);
        const path = `"${isInHome ? "~" : ""}${rest.replace(/["\\]/g, "\\$&")}" | path expand`;
        return `source (if (${path} | path exists) { ${path} } else { null })`;
      },
      completion: (rules) => ({
        define: `def __oracle_complete [line: string] {
  let typed = $line | split row --regex ' +' | skip 1 | drop 1
  let places = ${JSON.stringify(placesOf(rules))}
  let place = $typed | reduce --fold '' {|word, place| if $'($place)/($word)' in $places { $'($place)/($word)' } else { $place } }
  let offers = {
${rules.map(([pattern2, words]) => `    '${pattern2}': ${JSON.stringify(words)}`).join("\n")}
  }
  $offers | get --optional $'($place) ([""] | append $typed | last)' | default ($offers | get $'($place) *') | where $it !~ '^-' | default --empty null
}
`,
        register: ["oracle", "answer-oracle"].map((name) => `extern ${name} [...words: string@__oracle_complete]
`).join("")
      })
    };
  }
});

// src/setup/shells/powershell.ts
function asInNewTerminal(env) {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !OF_THIS_TERMINAL.test(name)));
}
function profiles(host) {
  if (host.platform !== "win32") {
    return [{ file: (0, import_node_path25.join)(xdgConfig(host), "powershell", "Microsoft.PowerShell_profile.ps1"), runsScripts: true }];
  }
  return ["pwsh", "powershell"].flatMap((name) => {
    const args = ["-NoProfile", "-NonInteractive", "-Command", PROFILE_QUERY];
    const answer = outputOf(name, args, { env: asInNewTerminal(host.env), timeout: 2e4 }) ?? "";
    const [file, policy = ""] = answer.trim().split(/\s+/);
    return file ? [{ file: Buffer.from(file, "base64").toString(), runsScripts: !["Restricted", "AllSigned"].includes(policy) }] : [];
  });
}
var import_node_path25, PROFILE_QUERY, OF_THIS_TERMINAL, list, powershell;
var init_powershell = __esm({
  "src/setup/shells/powershell.ts"() {
    "use strict";
    import_node_path25 = require("node:path");
    init_errors();
    init_spawn();
    init_host();
    init_messages3();
    init_shell();
    PROFILE_QUERY = `[Convert]::ToBase64String([Text.Encoding]::UTF8.GetBytes($PROFILE)); [string](Get-ExecutionPolicy)`;
    OF_THIS_TERMINAL = /^(PSModulePath|PSExecutionPolicyPreference)$/i;
    list = (words) => `@(${words.map((word) => `'${word}'`).join(", ")})`;
    powershell = {
      extension: "ps1",
      program: /^(pwsh|powershell)/,
      isNative: true,
      rcFiles(host) {
        const found = profiles(host);
        if (found.length === 0) throw new OracleError("no-shell", setupText.noPowerShell());
        const usable = found.filter(({ runsScripts }) => runsScripts);
        if (usable.length > 0) return usable.map(({ file }) => file);
        throw new OracleError("execution-policy", setupText.executionPolicy());
      },
      possibleRcFiles: (host) => profiles(host).map(({ file }) => file),
      sourceLine(script, home) {
        const { isInHome, rest } = splitAtHome(script, home);
        const escaped = rest.replace(/["$`]/g, "`$&").replace(/[^ -~]/g, (unit) => `$([char]${unit.charCodeAt(0)})`);
        const word = `"${isInHome ? "$HOME" : ""}${escaped}"`;
        return `if ([IO.File]::Exists(${word})) { . ${word} }`;
      },
      completion: (rules) => ({
        define: `function global:__oracle_complete($typed, $command, $cursor) {
  $place = $word = ''
  foreach ($element in $command.CommandElements | Select-Object -Skip 1 | Where-Object { $_.Extent.EndOffset -lt $cursor }) {
    $word = $element.Extent.Text
    if ("$place/$word" -cin ${list(placesOf(rules))}) { $place = "$place/$word" }
  }
  $offers = switch -Wildcard -CaseSensitive ("$place $word") {
${rules.map(([pattern2, words]) => `    '${pattern2}' { ${list(words)}; break }`).join("\n")}
  }
  $offers | Where-Object { $_ -and $_.StartsWith($typed) -and ($typed -or $_ -notlike '-*') }
}
`,
        register: "Register-ArgumentCompleter -Native -CommandName oracle, answer-oracle -ScriptBlock { __oracle_complete @args }\n"
      })
    };
  }
});

// src/setup/shells/zsh.ts
var import_node_path26, zsh;
var init_zsh = __esm({
  "src/setup/shells/zsh.ts"() {
    "use strict";
    import_node_path26 = require("node:path");
    init_spawn();
    init_shell();
    zsh = {
      extension: "zsh",
      program: /^zsh/,
      // ZDOTDIR is often set in .zshenv and not exported, so only zsh knows it.
      rcFiles({ home, env }) {
        const stdout = outputOf("zsh", ["-c", `builtin print -r -- $'\\n'"zdotdir:$ZDOTDIR"`], {
          env,
          stdio: ["ignore", "pipe", "ignore"],
          timeout: 5e3
        });
        return [(0, import_node_path26.join)(/^zdotdir:(.+)$/m.exec(stdout ?? "")?.[1] || env.ZDOTDIR || home, ".zshrc")];
      },
      sourceLine(script, home) {
        const word = shellWord(script, home);
        return `if [ -r ${word} ]; then \\. ${word}; fi`;
      },
      completion: (rules) => ({
        define: `#compdef oracle answer-oracle
__oracle_complete() {
  local place= word=
  local -a offers
  for word in "\${(@)words[2,CURRENT-1]}"; do
${offersCase(rules)}
  [[ -n $PREFIX ]] || offers=(\${offers:#-*})
  compadd -a offers || _files
}
`,
        register: "if [[ $funcstack[1] == _oracle ]]; then __oracle_complete; else compdef __oracle_complete oracle answer-oracle; fi\n"
      })
    };
  }
});

// src/setup/shells/index.ts
function shellAt(path, platform) {
  if (!path && platform === "win32") return "powershell";
  return SHELL_NAMES.find((name) => SHELLS[name].program.test((0, import_node_path27.basename)(path)));
}
function interactiveShell(commandLine2) {
  const program = /^-?(\S+)(?: +(?:-[il]+|--login|--interactive))*$/.exec(commandLine2.trim())?.[1];
  return program ? shellAt(program, "linux") : void 0;
}
function whyTooOld(name, { env }) {
  const { oldest } = SHELLS[name];
  if (!oldest) return void 0;
  const stdout = outputOf(oldest.program, ["--version"], { env, timeout: 5e3 });
  const found = /\d+\.\d+\.\d+/.exec(stdout ?? "")?.[0];
  return found && isOlder(found, oldest.version) ? setupText.oldShell(name, oldest.version, found) : void 0;
}
function sourceLine(name, root, home) {
  return SHELLS[name].sourceLine((0, import_node_path27.join)(root, "shell", `oracle.${SHELLS[name].extension}`), home);
}
function possibleRcFiles(name, host) {
  return (SHELLS[name].possibleRcFiles ?? SHELLS[name].rcFiles)(host);
}
var import_node_path27, SHELLS, SHELL_NAMES;
var init_shells = __esm({
  "src/setup/shells/index.ts"() {
    "use strict";
    import_node_path27 = require("node:path");
    init_spawn();
    init_version();
    init_messages3();
    init_bash();
    init_fish();
    init_nushell();
    init_powershell();
    init_zsh();
    SHELLS = { bash, zsh, fish, powershell, nushell };
    SHELL_NAMES = Object.keys(SHELLS);
  }
});

// src/setup/placement.ts
function shellPlacements(shell, host) {
  const home = SHELLS[shell].isNative ? host.nativeHome : host.home;
  return SHELLS[shell].rcFiles(host).map((file) => {
    const synced = foldersLoadedBy(file, home).find((folder) => isLinkToScripts(folder, host));
    return { target: shell, file, line: sourceLine(shell, synced ?? scriptsFolder(host), home) };
  });
}
function hasBlock(file) {
  return blockOffset(readUserFile(file) ?? "") !== void 0;
}
function isBelowInstantPrompt(text4) {
  return (blockOffset(text4) ?? 0) > (instantPromptOffset(text4) ?? text4.length);
}
function installedText(placement, text4, made) {
  if (/^(\xff\xfe|\xfe\xff)/.test(text4)) {
    throw new OracleError("encoding", setupText.utf16(placement.file));
  }
  const line = Buffer.from(placement.line).toString("latin1");
  const offset = isBelowInstantPrompt(text4) ? void 0 : blockOffset(text4);
  if (offset !== void 0 && text4.includes(line, offset)) return text4;
  const bare = withoutBlock(text4);
  const goesOnTop = placement.form !== void 0 || placement.target !== "hook" && instantPromptOffset(bare.text) !== void 0;
  const usualOffset = goesOnTop ? scriptStartOffset(bare.text) : placement.offset ?? Infinity;
  const stillMade = [...made, ...bare.made.filter((thing) => thing !== "newline")];
  return withBlock(bare.text, Math.min(offset ?? usualOffset, bare.text.length), line, stillMade);
}
var TARGETS;
var init_placement = __esm({
  "src/setup/placement.ts"() {
    "use strict";
    init_dotfiles();
    init_errors();
    init_block();
    init_host();
    init_messages3();
    init_script_links();
    init_shells();
    init_user_files();
    TARGETS = [...SHELL_NAMES, "hook"];
  }
});

// src/setup/changes.ts
function isReadOnly(path) {
  return (0, import_node_fs20.existsSync)(path) && !isWritable(path) || !canWriteUnder((0, import_node_path28.dirname)(followLinks(path)));
}
function inTurn(file, before, after, write2, plan) {
  if (!hasOurGitSection(`${before ?? ""}
${after}`)) {
    write2();
    return;
  }
  const isWritten = withGitLock(file, () => {
    const isAsPlanned = readUserFile(file) === before;
    if (isAsPlanned) write2();
    return isAsPlanned;
  });
  if (!isWritten) for (const change of plan()) change.apply?.();
}
function planKeeping(placement) {
  const kept = keptPath(placement.file);
  if (isPresent(kept)) {
    throw new OracleError("hook-conflict", setupText.olderHook(kept, placement.file));
  }
  const apply = () => {
    keepHook(placement.file);
    try {
      writeUserFile(placement.file, installedText(placement, CALLING_HOOK, ["file"]), 511);
    } catch (error) {
      restoreHook(placement.file);
      throw error;
    }
  };
  return [
    { action: "move", path: placement.file, detail: setupText.movedAside(kept), apply },
    { action: "create", path: placement.file, detail: setupText.withLine(placement.line) }
  ];
}
function planInstall(placement) {
  const { file, line } = placement;
  const before = readUserFile(file);
  const isGitHook = placement.form === "hook";
  if (placement.byHand)
    return before?.includes(line) ? [] : [{ action: "manual", path: file, detail: placement.byHand }];
  if (isGitHook && isPresent(file) && blockOffset(before ?? "") === void 0 && !canHoldBlock(file, before ?? "")) {
    return planKeeping(placement);
  }
  const folders = Array(countMissingFolders((0, import_node_path28.dirname)(followLinks(file)))).fill("folder");
  const after = installedText(
    placement,
    before ?? (isGitHook ? NEW_HOOK : ""),
    before === void 0 ? ["file", ...folders] : []
  );
  if (after === before) return [];
  if (isReadOnly(file)) {
    if (before?.includes(line)) return [];
    return [{ action: "manual", path: file, detail: setupText.addToReadOnly(line) }];
  }
  if (before?.includes("# SIG # Begin signature block")) {
    return [{ action: "manual", path: file, detail: setupText.addToSigned(line) }];
  }
  const write2 = () => writeUserFile(file, after, placement.form ? 511 : 438);
  const apply = () => inTurn(file, before, after, write2, () => planInstall(placement));
  const shown2 = line.replaceAll("\n", "\n  ");
  if (before === void 0) return [{ action: "create", path: file, detail: setupText.withLine(shown2), apply }];
  return [{ action: "edit", path: file, detail: setupText.addLine(shown2), apply }];
}
function planUninstall(file) {
  const before = readUserFile(file) ?? "";
  const { text: text4, made } = withoutBlock(before);
  if (text4 === before) return [];
  if (isReadOnly(file)) return [{ action: "manual", path: file, detail: setupText.removeFromReadOnly() }];
  if (text4 === CALLING_HOOK && isPresent(keptPath(file))) {
    return [
      { action: "move", path: keptPath(file), detail: setupText.movedBack(file), apply: () => restoreHook(file) }
    ];
  }
  const change = (write2) => inTurn(file, before, text4, write2, () => planUninstall(file));
  if (!made.includes("file") || !["", NEW_HOOK, CALLING_HOOK].includes(text4)) {
    return [
      {
        action: "edit",
        path: file,
        detail: setupText.removeBlock(),
        apply: () => change(() => writeUserFile(file, text4))
      }
    ];
  }
  const apply = () => {
    const target = followLinks(file);
    change(() => (0, import_node_fs20.rmSync)(target));
    removeEmptyFolders((0, import_node_path28.dirname)(target), made.filter((thing) => thing === "folder").length);
  };
  return [{ action: "remove", path: file, detail: setupText.heldNothingElse(), apply }];
}
var import_node_fs20, import_node_path28;
var init_changes = __esm({
  "src/setup/changes.ts"() {
    "use strict";
    import_node_fs20 = require("node:fs");
    import_node_path28 = require("node:path");
    init_errors();
    init_write();
    init_block();
    init_git_lock();
    init_kept_hook();
    init_messages3();
    init_placement();
    init_user_files();
  }
});

// src/platform/unattended.ts
function unattendedVariables(root) {
  const [row = ""] = (readBytes((0, import_node_path29.join)(root, UNATTENDED_FILE), 65536)?.toString() ?? "").split("\n");
  return row.split(" ").filter(Boolean);
}
function unattendedSign(root, env) {
  if (env.ORACLE_QUIET === "0") return void 0;
  return unattendedVariables(root).find((name) => !/^(0|false|)$/i.test(env[name] ?? ""));
}
var import_node_path29, UNATTENDED_FILE, GREET_ANYWAY;
var init_unattended = __esm({
  "src/platform/unattended.ts"() {
    "use strict";
    import_node_path29 = require("node:path");
    init_read();
    UNATTENDED_FILE = "shell/unattended.txt";
    GREET_ANYWAY = "export ORACLE_QUIET=0";
  }
});

// src/setup/copied-scripts.ts
function differing(host, files) {
  return files.map(([name, bytes]) => [(0, import_node_path30.join)(scriptsFolder(host), name), bytes]).filter(([path, bytes]) => !(0, import_node_fs21.existsSync)(path) || !(0, import_node_fs21.readFileSync)(path).equals(bytes));
}
function packagedFiles(host) {
  return COPIED_FILES.map((name) => [name, (0, import_node_fs21.readFileSync)((0, import_node_path30.join)(host.root, name))]);
}
function scriptsState(host) {
  if (!(0, import_node_fs21.existsSync)(scriptsFolder(host))) return "missing";
  const version2 = copiedVersion(host.data) ?? "";
  if (isOlder(VERSION, version2)) return "newer";
  return version2 !== VERSION || differing(host, packagedFiles(host)).length > 0 ? "outdated" : "current";
}
function planScriptsCopy(host) {
  if (scriptsState(host) === "newer") return [];
  const files = differing(host, [
    ...packagedFiles(host),
    ["skills/oracle/node-path", Buffer.from(`${process.execPath}
`)],
    // Last, so that a copy that was cut short still counts as older.
    ["version", Buffer.from(`${VERSION}
`)]
  ]);
  const apply = () => {
    for (const [path, bytes] of files) writeAtomically(path, bytes);
  };
  return files.length > 0 ? [{ action: "copy", path: scriptsFolder(host), detail: "", apply }] : [];
}
function planScriptsRemoval(host) {
  const path = scriptsFolder(host);
  const apply = () => {
    removeLinks(host);
    (0, import_node_fs21.rmSync)(path, { recursive: true, force: true });
  };
  return (0, import_node_fs21.existsSync)(path) ? [{ action: "remove", path, detail: setupText.unused(), apply }] : [];
}
var import_node_fs21, import_node_path30, COPIED_FILES;
var init_copied_scripts = __esm({
  "src/setup/copied-scripts.ts"() {
    "use strict";
    import_node_fs21 = require("node:fs");
    import_node_path30 = require("node:path");
    init_unattended();
    init_version();
    init_write();
    init_host();
    init_messages3();
    init_script_links();
    init_shells();
    COPIED_FILES = [
      ...[
        ...["en", "zh", "zh-hant"].flatMap((name) => [`answers-${name}.txt`, `cheers-${name}.txt`]),
        "scripts/draw.cjs",
        "settings.sh",
        "pool.sh",
        "lib.sh",
        "draw.sh"
      ].map((name) => `skills/oracle/${name}`),
      "shell/daily.bash",
      "shell/miss.ps1",
      UNATTENDED_FILE,
      ...Object.values(SHELLS).flatMap(({ extension }) => [
        `dist/completions/oracle.${extension}`,
        `shell/oracle.${extension}`
      ]),
      "hooks/post-commit"
    ];
  }
});

// src/setup/hook/repository.ts
function git({ cwd, env }, ...args) {
  return outputOf("git", args, { cwd, env })?.replace(/\n$/, "");
}
function isTracked(host, file) {
  return Boolean(git(host, "-C", (0, import_node_path31.dirname)(file), "ls-files", "--", (0, import_node_path31.basename)(file)));
}
function whyNoGit({ env, platform }) {
  if (findProgram("git", env)) return void 0;
  return platform === "darwin" ? setupText.noDeveloperTools() : setupText.noGit();
}
function gitVersion(host) {
  return git(host, "--version")?.match(/\d+\.\d+(\.\d+)?/)?.[0];
}
function hasConfigHooks(host) {
  return !isOlder(gitVersion(host) ?? "", CONFIG_HOOKS_SINCE);
}
function globalConfigs(host) {
  if (host.env.GIT_CONFIG_GLOBAL) return [(0, import_node_path31.resolve)(host.env.GIT_CONFIG_GLOBAL)];
  const usual = (0, import_node_path31.join)(host.home, ".gitconfig");
  const xdg = (0, import_node_path31.join)(xdgConfig(host), "git", "config");
  return (0, import_node_fs22.existsSync)(xdg) && !(0, import_node_fs22.existsSync)(usual) ? [xdg, usual] : [usual, xdg];
}
function huskyFolder(hooks) {
  if ((0, import_node_path31.basename)(hooks) === ".husky") return hooks;
  const isHusky = (0, import_node_path31.basename)(hooks) === "_" && ((0, import_node_path31.basename)((0, import_node_path31.dirname)(hooks)) === ".husky" || (0, import_node_fs22.existsSync)((0, import_node_path31.join)(hooks, "h")));
  return isHusky ? (0, import_node_path31.dirname)(hooks) : void 0;
}
function findRepository(host) {
  const [hooksPath, commonPath] = git(host, "rev-parse", "--git-path", "hooks", "--git-common-dir")?.split("\n") ?? [];
  if (!hooksPath || !commonPath) return void 0;
  const hooks = (0, import_node_path31.resolve)(host.cwd ?? "", hooksPath);
  const gitFolder = (0, import_node_path31.resolve)(host.cwd ?? "", commonPath);
  const workTree = git(host, "rev-parse", "--show-toplevel");
  const mainTree = (0, import_node_path31.basename)(gitFolder) === ".git" ? (0, import_node_path31.dirname)(gitFolder) : void 0;
  const [scope = "", configured = ""] = git(host, "config", "--show-scope", "--type=path", "core.hooksPath")?.split("	") ?? [];
  const isForAll = (0, import_node_path31.isAbsolute)(configured) && ["global", "system"].includes(scope);
  const isCommitted = [workTree, mainTree].some((tree) => isWithin(hooks, tree));
  const hooksAre = isForAll ? "shared" : isWithin(hooks, gitFolder) ? "private" : isCommitted ? "committed" : "shared";
  return { gitFolder, workTree, hooks, hooksAre, husky: huskyFolder(hooks) };
}
function requireRepository(host) {
  const repository = findRepository(host);
  if (repository) return repository;
  const folder = host.cwd ?? process.cwd();
  const noGit = whyNoGit(host);
  if (noGit) throw new OracleError("no-repository", noGit);
  const isForeign = runProgram("git", ["rev-parse"], { cwd: folder, env: host.env })?.stderr?.includes(
    "safe.directory"
  );
  throw new OracleError("no-repository", (isForeign ? setupText.foreignRepository : setupText.noRepository)(folder));
}
var import_node_fs22, import_node_path31, CONFIG_HOOKS_SINCE;
var init_repository = __esm({
  "src/setup/hook/repository.ts"() {
    "use strict";
    import_node_fs22 = require("node:fs");
    import_node_path31 = require("node:path");
    init_errors();
    init_paths();
    init_spawn();
    init_version();
    init_host();
    init_messages3();
    CONFIG_HOOKS_SINCE = "2.54";
  }
});

// src/setup/hook/tools.ts
function ownerOf(file) {
  const text4 = peek(file);
  return ["pre-commit", "prek", "lefthook"].find((tool) => SIGNATURES[tool].test(text4));
}
function legacyOf(hook) {
  const owner = ownerOf(hook);
  return owner === "pre-commit" || owner === "prek" ? `${hook}.legacy` : void 0;
}
function hookFilesIn(folder) {
  const below = (name) => [name, ...namesIn((0, import_node_path32.join)(folder, name)).map((inner) => (0, import_node_path32.join)(name, inner))];
  return namesIn(folder).flatMap(below).filter((name) => name.includes(HOOK) && !/\.(sample|tmp)$/.test(name)).map((name) => (0, import_node_path32.join)(folder, name)).filter(isFile);
}
function withMovedCopies(file) {
  return (0, import_node_path32.basename)(file).startsWith(HOOK) ? [.../* @__PURE__ */ new Set([file, ...hookFilesIn((0, import_node_path32.dirname)(file))])] : [file];
}
function lefthookConfigs({ workTree }) {
  return (workTree ? [workTree, (0, import_node_path32.join)(workTree, ".config")] : []).flatMap(
    (folder) => namesIn(folder).filter((name) => /^\.?lefthook(-local)?\.(ya?ml|toml|jsonc?)$/.test(name)).map((name) => (0, import_node_path32.join)(folder, name))
  );
}
function preCommitConfigs({ workTree }) {
  return workTree ? [".pre-commit-config.yaml", "prek.toml"].map((name) => (0, import_node_path32.join)(workTree, name)) : [];
}
function usesLfs(repository) {
  const attributes = [
    (0, import_node_path32.join)(repository.workTree ?? repository.gitFolder, ".gitattributes"),
    (0, import_node_path32.join)(repository.gitFolder, "info", "attributes")
  ];
  return attributes.some((file) => /^[^#\n]*filter=lfs/m.test(peek(file)));
}
function strandedHook(folder) {
  const kept = keptPath((0, import_node_path32.join)(folder, HOOK));
  return isPresent(kept) && !hookFilesIn(folder).some((file) => peek(file).includes(".before-oracle")) ? kept : void 0;
}
function planRescue(folder) {
  const kept = strandedHook(folder);
  const hook = (0, import_node_path32.join)(folder, HOOK);
  const place = legacyOf(hook) ?? hook;
  if (!kept || isPresent(place)) return [];
  return [{ action: "move", path: kept, detail: setupText.movedBack(place), apply: () => restoreHook(place) }];
}
var import_node_path32, HOOK, SIGNATURES;
var init_tools = __esm({
  "src/setup/hook/tools.ts"() {
    "use strict";
    import_node_path32 = require("node:path");
    init_programs();
    init_read();
    init_kept_hook();
    init_messages3();
    init_user_files();
    HOOK = "post-commit";
    SIGNATURES = {
      "pre-commit": /File generated by pre-commit/,
      prek: /File generated by prek/,
      lefthook: /^call_lefthook /m
    };
  }
});

// src/setup/hook/team.ts
function nearestPackage(folder, top) {
  if (!isWithin((0, import_node_path33.dirname)(folder), top) || folder === (0, import_node_path33.dirname)(folder)) return top;
  return (0, import_node_fs23.existsSync)((0, import_node_path33.join)(folder, "package.json")) ? folder : nearestPackage((0, import_node_path33.dirname)(folder), top);
}
function packagedHook({ hooks, hooksAre, workTree }) {
  if (hooksAre !== "committed" || !workTree) return void 0;
  const modules = (0, import_node_path33.join)(nearestPackage((0, import_node_path33.dirname)(hooks), workTree), "node_modules");
  return slashed(workTree, (0, import_node_path33.join)(modules, "answer-oracle", "hooks", HOOK));
}
function callsPackagedHook(repository, file) {
  const own = packagedHook(repository);
  return own !== void 0 && peek(file).includes(own) && (0, import_node_fs23.existsSync)((0, import_node_path33.join)(repository.workTree ?? "", own));
}
function findSubscription(repository) {
  const owner = ownerOf((0, import_node_path33.join)(repository.hooks, HOOK));
  const listed2 = preCommitConfigs(repository).find((file) => /^[^#\n]*\bid\W+answer-oracle\b/m.test(peek(file)));
  if (listed2) {
    const tool = ownerOf((0, import_node_path33.join)(repository.hooks, "pre-commit")) === "prek" ? "prek" : "pre-commit";
    return { file: listed2, isLive: owner === "pre-commit" || owner === "prek", fix: `${tool} install -t ${HOOK}` };
  }
  const remote = lefthookConfigs(repository).find((file) => /^[^#\n]*\.lefthook\/oracle\.yml/m.test(peek(file)));
  return remote ? { file: remote, isLive: owner === "lefthook", fix: "lefthook install" } : void 0;
}
var import_node_fs23, import_node_path33;
var init_team = __esm({
  "src/setup/hook/team.ts"() {
    "use strict";
    import_node_fs23 = require("node:fs");
    import_node_path33 = require("node:path");
    init_paths();
    init_user_files();
    init_tools();
  }
});

// src/setup/hook/placements.ts
function portableLine(repository) {
  const own = packagedHook(repository);
  const copies = [...own ? [shellWord(own)] : [], ...PERSONAL_COPIES].join(" ");
  return `for oracle_copy in ${copies}; do if [ -r "$oracle_copy" ]; then sh "$oracle_copy" || :; break; fi; done`;
}
function scriptWord(host) {
  return shellWord((0, import_node_path34.join)(scriptsFolder(host), "hooks", HOOK), host.home);
}
function personalLine(host) {
  return `if [ -r ${scriptWord(host)} ]; then sh ${scriptWord(host)} || :; fi`;
}
function configPlacement(host, file) {
  const command = `oracle_hook=${scriptWord(host)}; if [ -r "$oracle_hook" ]; then . "$oracle_hook"; fi`;
  return {
    target: "hook",
    file,
    line: `[hook "oracle"]
	event = ${HOOK}
	command = "${command.replace(/["\\]/g, "\\$&")}"`
  };
}
function globalPlacement(host) {
  if (hasConfigHooks(host)) return configPlacement(host, globalConfigs(host)[0]);
  throw new OracleError("old-git", whyNoGit(host) ?? setupText.oldGit(CONFIG_HOOKS_SINCE, gitVersion(host)));
}
function placeInYaml(text4, command) {
  const endOfKey = String.raw`:[ \t]*(?:#.*)?\r?\n`;
  const firstChild = String.raw`(?=(?:[ \t]*(?:#.*)?\r?\n)*( +)[^\s#])`;
  const hook = new RegExp(`^${HOOK}${endOfKey}${firstChild}`, "m").exec(text4);
  if (!hook) {
    return /^(["']?post-commit|[ \t]*\{|\.\.\.)/m.test(text4) ? void 0 : { line: `${HOOK}: { commands: { ${command} } }` };
  }
  const start = hook.index + hook[0].length;
  const indent = hook[1];
  const section = text4.slice(start).split(/^[^\s#]/m)[0] ?? "";
  const commands = new RegExp(`^${indent}commands${endOfKey}${firstChild}`, "m").exec(section);
  if (commands && commands[1] !== indent)
    return { line: commands[1] + command, offset: start + commands.index + commands[0].length };
  return /^ +["']?commands/m.test(section) ? void 0 : { line: `${indent}commands: { ${command} }`, offset: start };
}
function lefthookPlacements(host, repository, workTree) {
  const configs = lefthookConfigs(repository);
  const usual = (configs[0] ?? (0, import_node_path34.join)(workTree, "lefthook.yml")).replace(/\.\w+$/, "-local.yml");
  const file = configs.find((config2) => (0, import_node_path34.basename)(config2).includes("-local.")) ?? usual;
  const run2 = personalLine(host);
  const command = `oracle: { run: '${run2.replaceAll("'", "''")}' }`;
  const place = /\.ya?ml$/.test(file) ? placeInYaml(withoutBlock(peek(file)).text, command) : void 0;
  if (!place) return [{ target: "hook", file, line: run2, byHand: setupText.addToLefthook(HOOK, run2) }];
  const ignored2 = `/${slashed(workTree, file)}`;
  return [
    { target: "hook", file, ...place },
    { target: "hook", file: (0, import_node_path34.join)(repository.gitFolder, "info", "exclude"), line: ignored2 }
  ];
}
function filePlacements(host, repository, mayShare) {
  const { hooks, hooksAre, husky, workTree } = repository;
  if (hooksAre === "shared" && !mayShare) {
    throw new OracleError("shared-hooks", setupText.sharedHooks(hooks));
  }
  if (husky)
    return [
      {
        target: "hook",
        file: (0, import_node_path34.join)(husky, HOOK),
        line: portableLine(repository),
        form: husky === hooks ? "hook" : "script"
      }
    ];
  const owner = ownerOf((0, import_node_path34.join)(hooks, HOOK));
  if (owner === "lefthook" && workTree) return lefthookPlacements(host, repository, workTree);
  const file = legacyOf((0, import_node_path34.join)(hooks, HOOK)) ?? (0, import_node_path34.join)(hooks, HOOK);
  return [
    {
      target: "hook",
      file,
      line: hooksAre === "committed" ? portableLine(repository) : personalLine(host),
      form: "hook"
    }
  ];
}
function repositoryPlacements(host, repository, { file, shared = false }) {
  const wantsFile = file || shared && repository.hooksAre === "shared" || repository.husky || !hasConfigHooks(host);
  return wantsFile ? filePlacements(host, repository, shared) : [configPlacement(host, (0, import_node_path34.join)(repository.gitFolder, "config"))];
}
function privateFiles(repository) {
  const { gitFolder, hooks } = repository;
  const folders = [(0, import_node_path34.join)(gitFolder, "hooks"), hooks].filter((folder) => isWithin(folder, gitFolder));
  const local = lefthookConfigs(repository).filter((config2) => (0, import_node_path34.basename)(config2).includes("-local."));
  return [.../* @__PURE__ */ new Set([...folders.flatMap(hookFilesIn), ...local, (0, import_node_path34.join)(gitFolder, "info", "exclude")])];
}
function allFiles(repository) {
  const { gitFolder, hooks, husky } = repository;
  return [.../* @__PURE__ */ new Set([(0, import_node_path34.join)(gitFolder, "config"), ...privateFiles(repository), ...hookFilesIn(husky ?? hooks)])];
}
var import_node_path34, PERSONAL_COPIES;
var init_placements = __esm({
  "src/setup/hook/placements.ts"() {
    "use strict";
    import_node_path34 = require("node:path");
    init_errors();
    init_paths();
    init_block();
    init_host();
    init_messages3();
    init_shell();
    init_user_files();
    init_repository();
    init_team();
    init_tools();
    PERSONAL_COPIES = [
      `\${ORACLE_DATA_DIR:-\${XDG_DATA_HOME:-\${HOME-}/.local/share}/answer-oracle}`,
      `\${HOME-}/Library/Application Support/answer-oracle`,
      `\${LOCALAPPDATA:-\${HOME-}}/answer-oracle/Data`
    ].map((data) => `"${data}/runtime/hooks/${HOOK}"`);
  }
});

// src/setup/ledger.ts
function ledgerPath(host) {
  return (0, import_node_path35.join)(host.data, "installs.json");
}
function readLedger(host) {
  try {
    const { madeFolders, installs } = JSON.parse(readText(ledgerPath(host), 1024 ** 2)?.text ?? "");
    const valid = installs.filter(({ target, file }) => TARGETS.includes(target) && typeof file === "string");
    return { madeFolders: Number(madeFolders) || 0, installs: valid };
  } catch {
    return { madeFolders: 0, installs: [] };
  }
}
function saveLedger(host, { madeFolders, installs }) {
  writeAtomically(ledgerPath(host), toJsonText({ version: 1, madeFolders, installs: uniqueInstalls(installs) }));
}
function uniqueInstalls(installs) {
  return [...new Map(installs.map(({ target, file }) => [entryKey(file), { target, file }])).values()];
}
var import_node_path35;
var init_ledger = __esm({
  "src/setup/ledger.ts"() {
    "use strict";
    import_node_path35 = require("node:path");
    init_json();
    init_paths();
    init_read();
    init_write();
    init_placement();
  }
});

// src/setup/install.ts
function applyAll(changes) {
  for (const change of changes) change.apply?.();
  return changes;
}
function planHook(host, options) {
  if (options.global) return { placements: [globalPlacement(host)], before: () => [] };
  const repository = requireRepository(host);
  const placements = repositoryPlacements(host, repository, options);
  const canMove = placements.flatMap(planInstall).every(({ action }) => action !== "manual");
  const isElsewhere = (file) => canMove && placements.every((placement) => !isSameEntry(placement.file, file));
  const before = (act) => [
    ...act(planRescue(repository.hooks)),
    ...privateFiles(repository).filter(isElsewhere).flatMap((file) => act(planUninstall(file)))
  ];
  return { placements, before };
}
function planShell(host, shell) {
  const tooOld = whyTooOld(shell, host);
  if (tooOld) throw new OracleError("old-shell", tooOld);
  return { placements: shellPlacements(shell, host), before: () => [] };
}
function install(host, target, options) {
  const { placements, before } = target === "hook" ? planHook(host, options) : planShell(host, target);
  const run2 = (act) => [
    ...act(planScriptsCopy(host)),
    ...before(act),
    ...placements.flatMap((placement) => act(planInstall(placement)))
  ];
  const preview = run2((changes) => changes);
  if (options.dryRun) return preview;
  const missingFolders = countMissingFolders(host.data);
  return withLock(ledgerPath(host), () => {
    const { madeFolders, installs } = readLedger(host);
    saveLedger(host, { madeFolders: madeFolders || missingFolders, installs: [...installs, ...placements] });
    return run2(applyAll);
  });
}
function refreshRuntime(host) {
  const madeFolders = countMissingFolders(host.data);
  withLock(ledgerPath(host), () => {
    if (madeFolders > 0) saveLedger(host, { ...readLedger(host), madeFolders });
    if (scriptsState(host) === "missing") (0, import_node_fs24.rmSync)(scriptsFolder(host), { force: true });
    if (scriptsState(host) !== "current") applyAll(planScriptsCopy(host));
    for (const folder of awaitedFolders(host.home, host.env)) linkToScripts(folder, host);
  });
}
function isInUse({ file }) {
  return withMovedCopies(file).some((copy2) => mentionsOurScript(peek(copy2)) || blockOffset(peek(copy2)) !== void 0);
}
function planKeepingTracked(file) {
  return blockOffset(peek(file)) === void 0 ? [] : [{ action: "keep", path: file, detail: setupText.tracked() }];
}
function uninstall(host, target, options) {
  const isHere = target === "hook" && !options.global;
  const repository = isHere ? requireRepository(host) : findRepository(host);
  const here = !repository ? [] : isHere ? allFiles(repository) : [(0, import_node_path36.join)(repository.gitFolder, "config"), ...privateFiles(repository)];
  const global = [host.home, host.nativeHome].flatMap((home) => globalConfigs({ ...host, home }));
  const isChosen = ({ target: kind, file }) => target === "hook" ? (isHere ? here : global).some((each) => isSameEntry(each, file)) : !target || kind === target;
  const run2 = (act) => {
    const known = uniqueInstalls([
      ...SHELL_NAMES.flatMap((shell) => possibleRcFiles(shell, host).map((file) => ({ target: shell, file }))),
      ...readLedger(host).installs,
      ...[...here, ...global].filter(isFile).map((file) => ({ target: "hook", file }))
    ]);
    const chosen2 = known.filter(isChosen).flatMap(({ file }) => withMovedCopies(file));
    const hooks = [
      ...known.filter((candidate) => candidate.target === "hook").flatMap(({ file }) => withMovedCopies(file)),
      ...repository ? allFiles(repository) : []
    ];
    const tracked = target ? [] : hooks.filter((file) => !global.includes(file) && isTracked(host, file));
    const hookFolders = [
      ...repository && (isHere || !target) ? [repository.hooks] : [],
      ...chosen2.filter((file) => (0, import_node_path36.basename)(file) === HOOK).map(import_node_path36.dirname)
    ];
    const changes2 = [
      ...[...new Set(hookFolders)].flatMap((folder) => act(planRescue(folder))),
      ...[.../* @__PURE__ */ new Set([...chosen2, ...tracked])].flatMap(
        (file) => act(tracked.includes(file) ? planKeepingTracked(file) : planUninstall(file))
      )
    ];
    const isUntouched = ({ file }) => !withMovedCopies(file).some((copy2) => chosen2.includes(copy2));
    const left = known.filter((candidate) => isUntouched(candidate) && isInUse(candidate));
    return { changes: changes2.concat(left.length > 0 ? [] : act(planScriptsRemoval(host))), left };
  };
  if (options.dryRun) return run2((changes2) => changes2).changes;
  if (!(0, import_node_fs24.existsSync)(host.data)) return run2(applyAll).changes;
  const { madeFolders } = readLedger(host);
  const changes = withLock(ledgerPath(host), () => {
    const { changes: applied, left } = run2(applyAll);
    if (left.length > 0) saveLedger(host, { madeFolders, installs: left });
    else (0, import_node_fs24.rmSync)(ledgerPath(host), { force: true });
    return applied;
  });
  removeEmptyFolders(host.data, madeFolders);
  return changes;
}
var import_node_fs24, import_node_path36;
var init_install = __esm({
  "src/setup/install.ts"() {
    "use strict";
    import_node_fs24 = require("node:fs");
    import_node_path36 = require("node:path");
    init_dotfiles();
    init_errors();
    init_lock();
    init_paths();
    init_programs();
    init_block();
    init_changes();
    init_copied_scripts();
    init_placements();
    init_repository();
    init_tools();
    init_host();
    init_ledger();
    init_messages3();
    init_placement();
    init_script_links();
    init_shells();
    init_user_files();
  }
});

// src/cli/completion.ts
function rulesOf(command, place) {
  const options = command.createHelp().visibleOptions(command);
  const valueRules = options.filter((option) => option.required).flatMap(
    ({ short, long, argChoices = [] }) => [short, long].filter(Boolean).map((flag2) => [`${place} ${flag2}`, argChoices])
  );
  const settingRules = Object.entries(place === "/config" ? SETTINGS : {}).map(
    ([key, values]) => [`${place} ${key}`, values]
  );
  const words = [
    ...place === "" || place === "/draw" ? LANGS : [],
    ...command.commands.map((subcommand) => subcommand.name()),
    ...command.registeredArguments.flatMap((argument) => argument.argChoices ?? []),
    ...options.map(({ short, long }) => long ?? short ?? "")
  ];
  const below = command.commands.flatMap((subcommand) => rulesOf(subcommand, `${place}/${subcommand.name()}`));
  return [...valueRules, ...settingRules, [`${place} *`, words], ...below];
}
function completionFor(program, shell) {
  return SHELLS[shell].completion(rulesOf(program, ""));
}
var init_completion = __esm({
  "src/cli/completion.ts"() {
    "use strict";
    init_settings();
    init_language();
    init_shells();
  }
});

// src/cli/help-messages.ts
function misuseInChinese(sentence) {
  const found = CHINESE_MISUSES.find(([english]) => english.test(sentence));
  return found ? sentence.replace(...found) : "命令的写法不对";
}
var CHINESE_HEADINGS, CHINESE_MISUSES, helpText;
var init_help_messages = __esm({
  "src/cli/help-messages.ts"() {
    "use strict";
    init_language();
    CHINESE_HEADINGS = {
      "Usage:": "用法：",
      "Arguments:": "参数：",
      "Options:": "选项：",
      "Commands:": "命令："
    };
    CHINESE_MISUSES = [
      [/^unknown option '(.*)' \(Did you mean (?:one of )?(.*)\?\)$/, "没有 $1 这个选项（是不是想用 $2？）"],
      [/^unknown option '(.*)'$/, "没有 $1 这个选项"],
      [/^unknown command '(.*)' \(Did you mean (?:one of )?(.*)\?\)$/, "没有 $1 这个子命令（是不是想用 $2？）"],
      [/^unknown command '(.*)'$/, "没有 $1 这个子命令"],
      [/^missing required argument '(.*)'$/, "缺少参数 <$1>"],
      [/^option '(.*)' argument missing$/, "选项 $1 后面缺一个值"],
      [/^option '(.*)' cannot be used with option '(.*)'$/, "$1 和 $2 不能同时使用"],
      [/^too many arguments.* Expected 0 arguments but got (\d+)$/, "这个命令不接受参数，却收到了 $1 个"],
      [/^too many arguments.* Expected (\d+) arguments? but got (\d+)$/, "参数太多：最多 $1 个，却收到了 $2 个"],
      [
        /^command-argument value '(.*)' is invalid for argument '(.*)'\. Allowed choices are (.*)$/,
        "参数 <$2> 不能是“$1”。可选：$3"
      ],
      [/^option '(.*)' argument '(.*)' is invalid\. Allowed choices are (.*)$/, "选项 $1 的值不能是“$2”。可选：$3"]
    ];
    helpText = {
      install: message(
        () => "greet new terminals, or cheer commits (install hook)",
        () => "在新终端里问候你，或在提交时为你打气（install hook）"
      ),
      installTarget: message(
        () => "your own shell if left out",
        () => "默认是你正在用的 shell"
      ),
      installGlobal: message(
        () => "the hook for all repositories (git 2.54 or later)",
        () => "为所有仓库安装钩子（需要 git 2.54 或更高版本）"
      ),
      file: message(
        () => "a hook file instead of git config, for clients with an older git",
        () => "写入钩子文件而非 git 配置，适合自带旧版 git 的客户端"
      ),
      shared: message(
        () => "allow a hooks folder that other repositories use",
        () => "允许使用与其他仓库共用的钩子目录"
      ),
      uninstall: message(
        () => "give your files back as they were",
        () => "把你的文件恢复原样"
      ),
      uninstallTarget: message(
        () => "everything if left out",
        () => "默认全部卸载"
      ),
      uninstallGlobal: message(
        () => "the hook for all repositories",
        () => "卸载对所有仓库生效的钩子"
      ),
      dryRun: message(
        () => "show the changes without making them",
        () => "只显示会有哪些改动，不实际执行"
      ),
      doctor: message(
        () => "check the set-up and say how to fix it",
        () => "检查安装和设置，并给出解决办法"
      ),
      usage: message(
        () => '[zh | en | "question"] [options]',
        () => '[zh | en | "问题"] [选项]'
      ),
      oracle: message(
        () => "🔮 Draw an encouraging line, in Chinese or English.",
        () => "🔮 抽一句鼓励的话，中文英文都可以。"
      ),
      draw: message(
        () => "draw, whatever the question starts with",
        () => "抽一句，问题以什么词开头都行"
      ),
      help: message(
        () => "display help for command",
        () => "显示帮助"
      ),
      linesRow: message(
        () => "your own lines; saved settings",
        () => "管理自己的句子；查看或修改设置"
      ),
      installRow: message(
        () => "greet new terminals; `install hook` cheers commits",
        () => "新终端的问候；`install hook` 在提交时为你打气"
      ),
      shellRow: message(
        () => "print shell code to load yourself",
        () => "输出 shell 代码，供你自行加载"
      ),
      akinatorRow: message(
        () => "twenty questions, provably fair",
        () => "二十问猜谜游戏，公平可验证"
      ),
      consultRow: message(
        () => 'ask a Pro model, with files: oracle -p "why?" -f src',
        () => '带文件咨询 Pro 模型：oracle -p "为什么？" -f src'
      ),
      sessionsRow: message(
        () => "list, collect or resend consults",
        () => "列出咨询、取回结果或重新发送"
      ),
      menusRow: message(
        () => "consult in menus, or from an agent",
        () => "通过菜单或智能体发起咨询"
      ),
      browserRow: message(
        () => "consult through a browser, here or elsewhere",
        () => "通过本机或远程的浏览器咨询"
      ),
      commands: message(
        () => "Commands (each has --help; oracle also has --version):",
        () => "命令（都支持 --help；oracle 还支持 --version）："
      ),
      heading: message(
        (title) => title,
        (title) => CHINESE_HEADINGS[title] ?? title
      ),
      placeholders: message(
        (usage) => usage,
        (usage) => usage.replace("[options]", "[选项]").replace("[command]", "[命令]")
      ),
      optionChoices: message(
        (description, choices) => `${description}: ${choices.join(", ")}`,
        (description, choices) => `${description}：${choices.join(", ")}`
      ),
      argumentChoices: message(
        (description, choices) => `${description} (choices: ${choices.map((choice2) => `"${choice2}"`).join(", ")})`.trimStart(),
        (description, choices) => `${description}（可选：${choices.join(", ")}）`
      ),
      noSubcommand: message(
        (names) => `a subcommand is missing (${names.join(", ")})`,
        (names) => `缺少子命令（${names.join("、")}）`
      ),
      misuse: message(
        (sentence) => sentence,
        (sentence) => misuseInChinese(sentence)
      ),
      seeHelp: message(
        (fact, command) => `${fact}. See ${command} --help, or ask it as a question with oracle draw.`,
        (fact, command) => `${fact}。用法见 ${command} --help；如果想提问，请以 oracle draw 开头。`
      )
    };
  }
});

// src/platform/folders.ts
function userFolders() {
  const envPaths = require("env-paths");
  const usual = envPaths("answer-oracle", { suffix: "" });
  return {
    config: process.env.ORACLE_CONFIG_DIR || usual.config,
    cache: process.env.ORACLE_CACHE_DIR || usual.cache,
    data: process.env.ORACLE_DATA_DIR || usual.data
  };
}
var init_folders = __esm({
  "src/platform/folders.ts"() {
    "use strict";
  }
});

// src/cli/places.ts
function userPlaces() {
  return { ...userFolders(), banks: (0, import_node_path37.join)(PACKAGE_ROOT, "skills", "oracle") };
}
function builtFile(name) {
  return JSON.parse((0, import_node_fs25.readFileSync)((0, import_node_path37.join)(__dirname, name), "utf8"));
}
function commandWords() {
  return builtFile(COMMAND_WORDS_FILE);
}
var import_node_fs25, import_node_path37, PACKAGE_ROOT, COMMAND_WORDS_FILE;
var init_places = __esm({
  "src/cli/places.ts"() {
    "use strict";
    import_node_fs25 = require("node:fs");
    import_node_path37 = require("node:path");
    init_folders();
    PACKAGE_ROOT = (0, import_node_path37.join)(__dirname, "..");
    COMMAND_WORDS_FILE = "command-words.json";
  }
});

// src/cli/language.ts
function userLanguage(lang) {
  return walkLadder({ ...savedLanguage(loadSettings(userPlaces().config).settings), lang, env: process.env });
}
function chooseMessages({ to, args }) {
  if (args.includes("--json") || to === "program" && !TRANSLATED_COMMANDS.includes(args[0] ?? "")) return;
  const forced = (argument, index) => {
    const value = index === 0 || args[index - 1] === "--lang" ? argument.replace("--lang=", "") : argument.split("--lang=")[1];
    return value && parseLang(value) ? [value] : [];
  };
  speak(() => {
    const { lang, script } = userLanguage(to === "draw" ? args.flatMap(forced)[0] : void 0);
    return { lang, phrases: script === "traditional" ? builtFile("phrases-zh-hant.json") : void 0 };
  });
}
var TRANSLATED_COMMANDS;
var init_language2 = __esm({
  "src/cli/language.ts"() {
    "use strict";
    init_ladder();
    init_settings();
    init_language();
    init_places();
    TRANSLATED_COMMANDS = ["answers", "config", "install", "uninstall", "doctor", "--help"];
  }
});

// src/consult/vocabulary.ts
function parseDuration(name, text4) {
  const [, amount, unit = "s"] = /^(\d+(?:\.\d+)?)(ms|s|m|h)?$/.exec(text4.trim()) ?? [];
  const milliseconds = Math.round(Number(amount) * (UNIT_MS[unit] ?? 1));
  if (!(milliseconds > 0 && milliseconds <= 168 * HOUR_MS)) {
    throw usageError(`${name} cannot be "${text4}". Write a time such as 90s, 10m or 2h, up to 168h.`);
  }
  return milliseconds;
}
function parseAmount(name, text4) {
  if (!/^\d{1,15}$/.test(text4.trim()) || Number(text4) < 1)
    throw usageError(`${name} cannot be "${text4}". Use a whole number above 0.`);
  return Number(text4);
}
function formatDuration(milliseconds) {
  const seconds2 = Math.round(milliseconds / 1e3);
  return seconds2 < 60 ? `${seconds2}s` : `${Math.floor(seconds2 / 60)}m ${seconds2 % 60}s`;
}
var ENGINES, SITE_NAMES, EFFORTS, REASONING_MODES, HOUR_MS, UNIT_MS, TRY_PASTE;
var init_vocabulary = __esm({
  "src/consult/vocabulary.ts"() {
    "use strict";
    init_errors();
    ENGINES = ["api", "browser", "paste"];
    SITE_NAMES = ["chatgpt", "gemini"];
    EFFORTS = ["none", "minimal", "low", "medium", "high", "xhigh", "max"];
    REASONING_MODES = ["standard", "pro"];
    HOUR_MS = 36e5;
    UNIT_MS = { ms: 1, s: 1e3, m: 6e4, h: HOUR_MS };
    TRY_PASTE = "To carry it to a chat yourself, with no key and no automation, ask with: -e paste";
  }
});

// src/cli/output.ts
function write(descriptor, data) {
  if (process.platform === "win32") {
    const stream2 = descriptor === 1 ? process.stdout : process.stderr;
    if (stream2.listenerCount("error") === 0) stream2.on("error", () => process.exit());
    stream2.write(data);
    return;
  }
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  for (let written = 0; written < bytes.length; ) {
    try {
      written += (0, import_node_fs26.writeSync)(descriptor, bytes, written);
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
  return (0, import_node_fs26.fstatSync)(descriptor).isCharacterDevice();
}
function isInteractive() {
  return process.stdin.isTTY === true && process.stdout.isTTY === true;
}
function wantsColour() {
  return !process.env.NO_COLOR && process.env.TERM !== "dumb" && isTerminal(1);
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
var import_node_fs26;
var init_output = __esm({
  "src/cli/output.ts"() {
    "use strict";
    import_node_fs26 = require("node:fs");
    init_errors();
    init_messages();
    init_text();
    init_time();
  }
});

// src/consult/check-messages.ts
var consultCheckText;
var init_check_messages = __esm({
  "src/consult/check-messages.ts"() {
    "use strict";
    init_language();
    consultCheckText = {
      notInstalled: message(
        () => "not installed",
        () => "未安装"
      ),
      ignoredKeys: message(
        (keys) => `not used in config.json: ${keys}`,
        (keys) => `config.json 里的这些设置不起作用：${keys}`
      ),
      unusedVariables: message(
        (names) => `set, but not used by a consult: ${names}`,
        (names) => `这些环境变量已设置，但咨询不会使用：${names}`
      ),
      engineOfVariable: message(
        (engine) => `${engine}, from ORACLE_ENGINE or ORACLE_REMOTE_HOST`,
        (engine) => `${engine}，由 ORACLE_ENGINE 或 ORACLE_REMOTE_HOST 指定`
      ),
      noSuchEngine: message(
        () => "ORACLE_ENGINE names no engine",
        () => "ORACLE_ENGINE 的值不是可用的引擎"
      ),
      correctEngine: message(
        () => "make it api, browser or paste, or unset it",
        () => "把它改成 api、browser 或 paste，或者取消这个变量"
      ),
      routeWithKey: message(
        (url, key) => `${url}, with ${key}`,
        (url, key) => `${url}，使用 ${key}`
      ),
      routeWithoutKey: message(
        (url) => `${url}, with no key`,
        (url) => `${url}，没有密钥`
      ),
      setKey: message(
        (key) => `set ${key}`,
        (key) => `设置 ${key}`
      ),
      browserByDefault: message(
        () => "a consult uses the browser unless you add --engine api",
        () => "不加 --engine api 时，咨询会使用浏览器"
      ),
      noKeys: message(
        () => "none is set, so a consult uses the browser",
        () => "一个都没有设置，咨询会通过浏览器进行"
      ),
      noSuchBrowser: message(
        (path) => `${path} does not exist`,
        (path) => `${path} 不存在`
      ),
      correctBrowser: message(
        () => "correct CHROME_PATH or browser.chromePath",
        () => "修正 CHROME_PATH 或 browser.chromePath"
      ),
      noBrowser: message(
        () => "no Chrome or Chromium",
        () => "没有找到 Chrome 或 Chromium"
      ),
      installBrowser: message(
        () => "install one, or set CHROME_PATH",
        () => "安装其中一个，或设置 CHROME_PATH"
      ),
      edit: message(
        (path) => `edit ${path}`,
        (path) => `修改 ${path}`
      )
    };
  }
});

// src/consult/config.ts
function consultFolderIn(env) {
  return (0, import_node_path38.resolve)(env.ORACLE_HOME_DIR || (0, import_node_path38.join)(homeFolder(), ".oracle"));
}
function expandHome(path) {
  return path.replace(/^~(?=[/\\])/, () => homeFolder());
}
function configPath(consultFolder) {
  return (0, import_node_path38.join)(consultFolder, "config.json");
}
function checked(object, rules, path) {
  const entries = Object.entries(rules).filter(([key]) => object[key] !== void 0 && object[key] !== null);
  for (const [key, [wanted, holds3]] of entries) {
    if (!holds3(object[key])) throw new OracleError("config", `${path}: ${key} has a wrong value. Make it ${wanted}.`);
  }
  return Object.fromEntries(entries.map(([key]) => [key, object[key]]));
}
function unknownKeys(object, rules) {
  return Object.keys(object).filter((key) => !Object.hasOwn(rules, key) && object[key] !== null);
}
function withUrlAlias(browser) {
  const { url, ...rest } = browser;
  return !browser.chatgptUrl && PAGE[1](url) ? { ...rest, chatgptUrl: url } : browser;
}
function parseConfigText(text4, path) {
  let value;
  try {
    value = import_json5.default.parse(text4.trim() ? text4 : "{}");
  } catch (error) {
    const { lineNumber } = error;
    throw new OracleError("config", `${path} is not valid JSON5 at line ${lineNumber}. Mend it there.`);
  }
  if (!isObject(value))
    throw new OracleError("config", `${path} does not hold an object. Put its settings inside { }.`);
  return value;
}
function loadConfig(consultFolder) {
  const path = configPath(consultFolder);
  const file = parseConfigText(readText(path, MAX_CONFIG_BYTES)?.text ?? "", path);
  const config2 = checked(file, RULES, path);
  const browser = withUrlAlias({ ...config2.browser });
  return {
    ...config2,
    browser: checked(browser, BROWSER_RULES, `${path}, under browser`),
    ignoredKeys: [...unknownKeys(file, RULES), ...unknownKeys(browser, BROWSER_RULES).map((key) => `browser.${key}`)]
  };
}
var import_node_path38, import_json5, MAX_CONFIG_BYTES, TEXT, COUNT, RULES, isTextTable, PAGE, TIME, BROWSER_RULES;
var init_config = __esm({
  "src/consult/config.ts"() {
    "use strict";
    import_node_path38 = require("node:path");
    import_json5 = __toESM(require("json5"));
    init_errors();
    init_home();
    init_json();
    init_read();
    init_vocabulary();
    MAX_CONFIG_BYTES = 1024 ** 2;
    TEXT = ["text", (value) => typeof value === "string" && value.trim() !== ""];
    COUNT = ["a whole number above 0", (value) => Number.isSafeInteger(value) && value > 0];
    RULES = {
      engine: [ENGINES.join(" or "), (value) => ENGINES.includes(value)],
      model: TEXT,
      maxFileSizeBytes: COUNT,
      apiBaseUrl: TEXT,
      system: ["text", (value) => typeof value === "string"],
      reasoningEffort: [`one of ${EFFORTS.join(", ")}`, (value) => EFFORTS.some((effort2) => effort2 === value)],
      browser: ["an object", isObject]
    };
    isTextTable = (value) => isObject(value) && Object.values(value).every((text4) => typeof text4 === "string");
    PAGE = ["an http(s) address", (value) => /^https?:/.test(String(value)) && URL.canParse(String(value))];
    TIME = [
      "a number of milliseconds, up to a week",
      (value) => COUNT[1](value) && value <= 6048e5
    ];
    BROWSER_RULES = {
      chromePath: TEXT,
      chatgptUrl: PAGE,
      geminiUrl: PAGE,
      headless: ["true or false", (value) => typeof value === "boolean"],
      timeoutMs: TIME,
      pageTimeoutMs: TIME,
      cookiesFile: TEXT,
      remoteHost: TEXT,
      remoteToken: TEXT,
      modelLabels: ["a table of texts", isTextTable],
      selectors: [
        `a table of texts under ${SITE_NAMES.join(" or ")}`,
        (value) => isObject(value) && Object.entries(value).every(([site2, table2]) => SITE_NAMES.includes(site2) && isTextTable(table2))
      ]
    };
  }
});

// src/consult/engines/browser/chrome.ts
function usualPlaces(platform, env) {
  if (platform === "darwin") {
    const folders2 = ["/Applications", import_node_path39.posix.join(env.HOME ?? homeFolder(), "Applications")];
    return ["Google Chrome", "Chromium"].flatMap(
      (app) => folders2.map((folder) => `${folder}/${app}.app/Contents/MacOS/${app}`)
    );
  }
  if (platform !== "win32") return ["/opt/google/chrome/chrome"];
  const folders = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].flatMap((folder) => folder ?? []);
  return ["Google\\Chrome", "Chromium"].flatMap(
    (app) => folders.map((folder) => import_node_path39.win32.join(folder, app, "Application", "chrome.exe"))
  );
}
function findChrome(config2, env) {
  const named = env.CHROME_PATH || config2.chromePath;
  const candidates = named ? [named] : [...usualPlaces(process.platform, env), ...PROGRAMS.flatMap((name) => findOnPath(name, env) ?? [])];
  const found = candidates.find(isFile);
  if (found) return found;
  const fact = named ? `There is no browser at ${named}.` : "Neither Chrome nor Chromium was found.";
  throw new OracleError("no-browser", `${fact} Install one, or name it in CHROME_PATH or browser.chromePath.`);
}
function profileFolder(consultFolder) {
  const folder = (0, import_node_path39.join)(consultFolder, "browser-profile");
  makeFolder(folder, PRIVATE_FOLDER);
  return folder;
}
function canSandbox() {
  return process.getuid?.() !== 0;
}
var import_node_path39, PROGRAMS;
var init_chrome = __esm({
  "src/consult/engines/browser/chrome.ts"() {
    "use strict";
    import_node_path39 = require("node:path");
    init_errors();
    init_home();
    init_programs();
    init_write();
    PROGRAMS = ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "chrome"];
  }
});

// src/consult/attachments/media.ts
function mediaTypeOf(bytes) {
  const start = bytes.toString("latin1", 0, SIGNATURE_BYTES);
  return SIGNATURES2.find(([, signature]) => signature.test(start))?.[0];
}
function jpegSides(bytes) {
  for (let at2 = 2; ; ) {
    const marker = bytes.readUInt8(at2 + 1);
    const isFrame = marker >= 192 && marker <= 207 && ![196, 200, 204].includes(marker);
    if (isFrame) return [bytes.readUInt16BE(at2 + 7), bytes.readUInt16BE(at2 + 5)];
    at2 += marker === 255 ? 1 : 2 + bytes.readUInt16BE(at2 + 2);
  }
}
function webpSides(bytes) {
  const variant = bytes.toString("latin1", 15, 16);
  if (variant === "X") return [bytes.readUIntLE(24, 3) + 1, bytes.readUIntLE(27, 3) + 1];
  if (variant !== "L") return [bytes.readUInt16LE(26) & 16383, bytes.readUInt16LE(28) & 16383];
  const bits = bytes.readUInt32LE(21);
  return [(bits & 16383) + 1, (bits >> 14 & 16383) + 1];
}
function sidesOf({ mediaType, bytes }) {
  try {
    return SIDES[mediaType]?.(bytes);
  } catch {
    return void 0;
  }
}
function inflated(bytes) {
  try {
    return (0, import_node_zlib.inflateSync)(bytes, { maxOutputLength: MAX_INFLATED_BYTES }).toString("latin1");
  } catch {
    return "";
  }
}
function pagesOf(bytes) {
  const count = (text5) => text5.match(/\/Type\s*\/Page\b/g)?.length ?? 0;
  const text4 = bytes.toString("latin1");
  let pages = count(text4);
  for (const { index, 0: head2 } of text4.matchAll(/\/ObjStm\b.{0,400}?stream\r?\n/gs))
    pages += count(inflated(bytes.subarray(index + head2.length)));
  return Math.max(pages, 1);
}
function attachmentTokens(attachment) {
  if (attachment.mediaType === PDF) return pagesOf(attachment.bytes) * PAGE_TOKENS;
  const sides = sidesOf(attachment);
  return Math.min(sides ? Math.ceil(sides[0] * sides[1] / PIXELS_A_TOKEN) : Infinity, MOST_PICTURE_TOKENS);
}
var import_node_zlib, PDF, SIGNATURE_BYTES, SIGNATURES2, MAX_INFLATED_BYTES, PAGE_TOKENS, PIXELS_A_TOKEN, MOST_PICTURE_TOKENS, SIDES;
var init_media = __esm({
  "src/consult/attachments/media.ts"() {
    "use strict";
    import_node_zlib = require("node:zlib");
    PDF = "application/pdf";
    SIGNATURE_BYTES = 16;
    SIGNATURES2 = [
      ["image/png", /^\x89PNG\r\n.\n/s],
      ["image/jpeg", /^\xff\xd8\xff/],
      ["image/gif", /^GIF8[79]a/],
      ["image/webp", /^RIFF.{4}WEBPVP8/s],
      ["image/heic", /^\0.{3}ftyphei[cx]/s],
      [PDF, /^(\xef\xbb\xbf)?%PDF-\d\.\d/]
    ];
    MAX_INFLATED_BYTES = 16 * 1024 ** 2;
    PAGE_TOKENS = 2e3;
    PIXELS_A_TOKEN = 750;
    MOST_PICTURE_TOKENS = 4800;
    SIDES = {
      "image/png": (bytes) => [bytes.readUInt32BE(16), bytes.readUInt32BE(20)],
      "image/gif": (bytes) => [bytes.readUInt16LE(6), bytes.readUInt16LE(8)],
      "image/jpeg": jpegSides,
      "image/webp": webpSides
    };
  }
});

// src/consult/engines/remote/protocol.ts
function remoteUrl(address) {
  const hasScheme = /^https?:\/\//.test(address);
  const text4 = hasScheme ? address : `http://${address}${/:\d+$/.test(address) ? "" : `:${DEFAULT_PORT}`}`;
  const url = URL.canParse(text4) ? new URL(text4) : void 0;
  if (!url || url.href !== `${url.origin}/`)
    throw usageError("The remote host is not an address. Write it as host:port.");
  return url.origin;
}
function checkedToken(token) {
  if (!/^[!-~]+$/.test(token))
    throw usageError("The token is empty, or has a blank or non-ASCII character. Use letters and digits.");
  return token;
}
function requireRoom(textBytes, attachments) {
  const size = attachments.reduce((sum2, { bytes }) => sum2 + bytes.length * 4 / 3, textBytes);
  if (size <= MAX_BODY_BYTES) return;
  const cause = `A remote host takes ${formatBytes(MAX_BODY_BYTES)} of text and attachments, once encoded, and this is ${formatBytes(size)}`;
  throw new OracleError("too-large", `${cause}, so nothing was sent. Send fewer or smaller files.`);
}
function orderFor({ text: text4, target, settings, attachments }) {
  requireRoom(Buffer.byteLength(text4), attachments);
  const encoded = attachments.map(({ name, bytes }) => ({ name, base64: bytes.toString("base64") }));
  return {
    prompt: text4,
    model: target.model,
    newest: target.engine === "browser" && target.newest || void 0,
    reasoningEffort: settings.reasoningEffort,
    reasoningMode: settings.reasoningMode,
    attachments: encoded.length > 0 ? encoded : void 0
  };
}
function checkedOrder(body) {
  const keys = ["prompt", "model", ...EXTRAS];
  if (isOrder(body) && Object.keys(body).every((key) => keys.includes(key))) return body;
  throw usageError(
    `The body must be a JSON object with a prompt and a model ID (letters, digits, dots, hyphens). It may also have a valid ${EXTRAS.join(", ")}, and nothing else.`
  );
}
function attachmentsOf({ attachments = [] }) {
  return attachments.map(({ name, base64 }, index) => {
    const bytes = Buffer.from(base64, "base64");
    const mediaType = mediaTypeOf(bytes);
    if (mediaType && /[^\\/]$/.test(name)) return { name, mediaType, bytes };
    throw usageError(`Attachment ${index + 1} must be a picture or a PDF in base64, with a file name.`);
  });
}
function tokenFor(url, config2, env) {
  const isSaved = config2.remoteHost === void 0 || remoteUrl(config2.remoteHost) === url;
  const token = env.ORACLE_REMOTE_TOKEN || (isSaved ? config2.remoteToken : void 0);
  if (!token)
    throw new OracleError(
      "no-token",
      `${url} needs a token. Give --remote-token, or pair with: oracle bridge client FILE`
    );
  return checkedToken(token);
}
var DEFAULT_PORT, MAX_BODY_BYTES, PING_EVERY_MS, EXTRAS, isOrder;
var init_protocol = __esm({
  "src/consult/engines/remote/protocol.ts"() {
    "use strict";
    init_errors();
    init_json();
    init_text();
    init_media();
    init_vocabulary();
    DEFAULT_PORT = 9473;
    MAX_BODY_BYTES = 16 * 1024 ** 2;
    PING_EVERY_MS = 1e4;
    EXTRAS = ["newest", "reasoningEffort", "reasoningMode", "attachments"];
    isOrder = shape({
      prompt: (value) => typeof value === "string" && value.trim() !== "",
      model: (value) => typeof value === "string" && /^[\w. -]{1,100}$/.test(value),
      newest: optional(isFlag),
      reasoningEffort: optional(among(...EFFORTS)),
      reasoningMode: optional(among(...REASONING_MODES)),
      attachments: optional(listOf(shape({ name: isText, base64: isText })))
    });
  }
});

// src/consult/providers/records.ts
function providerOfModel(model) {
  return ALL_PROVIDERS.find(({ serves }) => serves.test(model));
}
function providerAt(address) {
  const host = `.${new URL(address).hostname.replace(/\.$/, "")}`;
  return ALL_PROVIDERS.find(({ url }) => host.endsWith(`.${new URL(url).hostname}`));
}
var PROVIDERS, ALL_PROVIDERS, DEFAULT_MODEL;
var init_records = __esm({
  "src/consult/providers/records.ts"() {
    "use strict";
    PROVIDERS = {
      openai: {
        protocol: "openai",
        serves: /^(gpt-(?!oss)|o\d|chatgpt|codex)[^/]*$/i,
        keyName: "OPENAI_API_KEY",
        yieldsToOwnServer: true,
        billing: { "openai-organization": "OPENAI_ORG_ID", "openai-project": "OPENAI_PROJECT_ID" },
        headersName: "OPENAI_CUSTOM_HEADERS",
        unused: ["AZURE_OPENAI_ENDPOINT", "AZURE_OPENAI_API_KEY", "AZURE_OPENAI_DEPLOYMENT"],
        urlNames: ["OPENAI_BASE_URL"],
        url: "https://api.openai.com/v1",
        model: "gpt-5.5-pro"
      },
      gemini: {
        protocol: "gemini",
        serves: /^gemini[^/]*$/i,
        keyName: "GEMINI_API_KEY",
        keyOrder: ["GOOGLE_API_KEY", "GEMINI_API_KEY"],
        unused: [
          "GOOGLE_GENAI_USE_VERTEXAI",
          "GOOGLE_GENAI_USE_ENTERPRISE",
          "GOOGLE_VERTEX_BASE_URL",
          "GOOGLE_GENAI_API_VERSION"
        ],
        urlNames: ["GEMINI_BASE_URL", "GOOGLE_GEMINI_BASE_URL"],
        url: "https://generativelanguage.googleapis.com",
        model: "gemini-3.1-pro-preview"
      },
      anthropic: {
        protocol: "anthropic",
        serves: /^claude[^/]*$/i,
        keyName: "ANTHROPIC_API_KEY",
        keyOrder: ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"],
        tokenName: "ANTHROPIC_AUTH_TOKEN",
        headersName: "ANTHROPIC_CUSTOM_HEADERS",
        unused: [
          "CLAUDE_CODE_USE_BEDROCK",
          "CLAUDE_CODE_USE_VERTEX",
          "CLAUDE_CODE_USE_FOUNDRY",
          "ANTHROPIC_PROFILE",
          "ANTHROPIC_CONFIG_DIR",
          "ANTHROPIC_FEDERATION_RULE_ID",
          "ANTHROPIC_ORGANIZATION_ID",
          "ANTHROPIC_WORKSPACE_ID"
        ],
        urlNames: ["ANTHROPIC_BASE_URL"],
        url: "https://api.anthropic.com",
        model: "claude-opus-5-6"
      },
      openrouter: {
        protocol: "compatible",
        serves: /\//,
        keyName: "OPENROUTER_API_KEY",
        yieldsToOwnServer: true,
        urlNames: ["OPENROUTER_BASE_URL"],
        url: "https://openrouter.ai/api/v1",
        model: "openai/gpt-5.5-pro"
      },
      xai: {
        protocol: "compatible",
        serves: /^grok-[^/:]*$/i,
        yieldsToOwnServer: true,
        keyName: "XAI_API_KEY",
        urlNames: ["XAI_BASE_URL"],
        url: "https://api.x.ai/v1",
        model: "grok-4.7"
      },
      deepseek: {
        protocol: "compatible",
        // A colon marks one of Ollama's, such as deepseek-r1:8b.
        serves: /^deepseek-[^/:]*$/i,
        yieldsToOwnServer: true,
        keyName: "DEEPSEEK_API_KEY",
        urlNames: ["DEEPSEEK_BASE_URL"],
        url: "https://api.deepseek.com",
        model: "deepseek-v4-pro"
      }
    };
    ALL_PROVIDERS = Object.values(PROVIDERS);
    DEFAULT_MODEL = PROVIDERS.openai.model;
  }
});

// src/consult/providers/keys.ts
function keyNamesOf({ keyName, keyOrder }) {
  return keyOrder ?? [keyName];
}
function keyFrom(env, name) {
  return env[name]?.trim() || void 0;
}
function keyNameIn(env, provider) {
  return keyNamesOf(provider).find((name) => keyFrom(env, name));
}
function providerOfKey(keyName) {
  return ALL_PROVIDERS.find((provider) => keyNamesOf(provider).includes(keyName));
}
function leadingProvider(env) {
  return LEADING.find(({ keyName }) => keyFrom(env, keyName));
}
function reachableModel(env) {
  return (leadingProvider(env) ?? ALL_PROVIDERS.find((provider) => keyNameIn(env, provider)))?.model;
}
function keysChooseApi(env, models2) {
  const wanted = models2.length > 0 ? models2.flatMap((model) => providerOfModel(model) ?? []) : ALL_PROVIDERS;
  return leadingProvider(env) !== void 0 || wanted.some((provider) => keyNameIn(env, provider));
}
function currentKeyName(keyName, env) {
  const provider = keyFrom(env, keyName) ? void 0 : providerOfKey(keyName);
  return (provider && keyNameIn(env, provider)) ?? keyName;
}
function requireKey({ keyName, needsKey }, model, env) {
  if (needsKey && !keyFrom(env, currentKeyName(keyName, env))) {
    throw new OracleError(
      "no-key",
      `${model} needs ${keyName}, which is not set. Set it, or pick another model or engine.`
    );
  }
}
function customHeaders(provider, env) {
  const lines = env[provider?.headersName ?? ""]?.split("\n") ?? [];
  return lines.flatMap((line) => {
    const [, name, value = ""] = /^([^:]+):(.*)$/.exec(line.trim()) ?? [];
    return name ? [[name.trim().toLowerCase(), value.trim()]] : [];
  });
}
function withoutKeys(text4, env) {
  const inHeaders = ALL_PROVIDERS.flatMap((provider) => customHeaders(provider, env)).filter(([name]) => /auth|key|token|secret|cookie/.test(name)).map(([, value]) => value.replace(/^(Bearer|Basic) +/i, ""));
  const keys = [...KEY_NAMES.flatMap((name) => keyFrom(env, name) ?? []), ...inHeaders].filter(
    (key) => key.length >= 6
  );
  return keys.sort((a, b) => b.length - a.length).reduce((clean, key) => clean.replaceAll(key, "[key]"), text4);
}
var KEY_NAMES, LEADING;
var init_keys = __esm({
  "src/consult/providers/keys.ts"() {
    "use strict";
    init_errors();
    init_records();
    KEY_NAMES = ALL_PROVIDERS.flatMap(keyNamesOf);
    LEADING = [PROVIDERS.openai, PROVIDERS.gemini, PROVIDERS.anthropic, PROVIDERS.openrouter];
  }
});

// src/consult/providers/model-table.json
var model_table_default;
var init_model_table = __esm({
  "src/consult/providers/model-table.json"() {
    model_table_default = { source: "@earendil-works/pi-ai@1.11.0", date: "2026-12-21", models: {
      "chat-latest": { maxInputTokens: 272e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 5, cachedInput: 0.5, output: 30 }], pictures: true, pdfs: true },
      "claude-fable-5": { maxInputTokens: 1e6, maxOutputTokens: 128e3, prices: [{ above: 0, input: 10, cachedInput: 1, output: 50 }], efforts: ["low", "medium", "high", "xhigh", "max"], modes: [], pictures: true, pdfs: true },
      "claude-fable-5-1": { maxInputTokens: 1e6, maxOutputTokens: 128e3, prices: [{ above: 0, input: 10, cachedInput: 0.25, output: 50 }], efforts: ["low", "medium", "high", "xhigh", "max"], modes: [], pictures: true, pdfs: true },
      "claude-fable-5-2": { maxInputTokens: 1e6, maxOutputTokens: 128e3, prices: [{ above: 0, input: 8, cachedInput: 0.2, output: 40 }], efforts: ["low", "medium", "high", "xhigh", "max"], modes: [], pictures: true, pdfs: true },
      "claude-haiku-4-5": { maxInputTokens: 2e5, maxOutputTokens: 64e3, prices: [{ above: 0, input: 1, cachedInput: 0.1, output: 5 }], efforts: [], modes: [], pictures: true, pdfs: true },
      "claude-haiku-4-5-20251001": { maxInputTokens: 2e5, maxOutputTokens: 64e3, prices: [{ above: 0, input: 1, cachedInput: 0.1, output: 5 }], efforts: [], modes: [], pictures: true, pdfs: true },
      "claude-haiku-5-5": { maxInputTokens: 1e6, maxOutputTokens: 128e3, prices: [{ above: 0, input: 0.1, cachedInput: 0.01, output: 0.5 }, { above: 1e5, input: 0.5, cachedInput: 0.05, output: 2.5 }], efforts: ["low", "medium", "high", "xhigh", "max"], modes: [], pictures: true, pdfs: true },
      "claude-mythos-5": { maxInputTokens: 1e6, maxOutputTokens: 128e3, prices: [{ above: 0, input: 10, cachedInput: 1, output: 50 }], modes: [], pictures: true, pdfs: true },
      "claude-mythos-5-1": { maxInputTokens: 1e6, maxOutputTokens: 128e3, prices: [{ above: 0, input: 10, cachedInput: 0.25, output: 50 }], modes: [], pictures: true, pdfs: true },
      "claude-mythos-5-2": { maxInputTokens: 1e6, maxOutputTokens: 128e3, prices: [{ above: 0, input: 8, cachedInput: 0.2, output: 40 }], modes: [], pictures: true, pdfs: true },
      "claude-opus-4-1": { maxInputTokens: 2e5, maxOutputTokens: 32e3, prices: [{ above: 0, input: 15, cachedInput: 1.5, output: 75 }], modes: [], pictures: true, pdfs: true },
      "claude-opus-4-5": { maxInputTokens: 2e5, maxOutputTokens: 64e3, prices: [{ above: 0, input: 5, cachedInput: 0.5, output: 25 }], efforts: [], modes: [], pictures: true, pdfs: true },
      "claude-opus-4-5-20251101": { maxInputTokens: 2e5, maxOutputTokens: 64e3, prices: [{ above: 0, input: 5, cachedInput: 0.5, output: 25 }], efforts: [], modes: [], pictures: true, pdfs: true },
      "claude-opus-4-6": { maxInputTokens: 1e6, maxOutputTokens: 128e3, prices: [{ above: 0, input: 5, cachedInput: 0.5, output: 25 }], efforts: ["low", "medium", "high", "max"], modes: [], pictures: true, pdfs: true },
      "claude-opus-4-7": { maxInputTokens: 1e6, maxOutputTokens: 128e3, prices: [{ above: 0, input: 5, cachedInput: 0.5, output: 25 }], efforts: ["low", "medium", "high", "xhigh", "max"], modes: [], pictures: true, pdfs: true },
      "claude-opus-4-8": { maxInputTokens: 1e6, maxOutputTokens: 128e3, prices: [{ above: 0, input: 5, cachedInput: 0.5, output: 25 }], efforts: ["low", "medium", "high", "xhigh", "max"], modes: [], pictures: true, pdfs: true },
      "claude-opus-5": { maxInputTokens: 1e6, maxOutputTokens: 128e3, prices: [{ above: 0, input: 5, cachedInput: 0.5, output: 25 }], efforts: ["low", "medium", "high", "xhigh", "max"], modes: [], pictures: true, pdfs: true },
      "claude-opus-5-5": { maxInputTokens: 1e6, maxOutputTokens: 128e3, prices: [{ above: 0, input: 4, cachedInput: 0.2, output: 20 }], efforts: ["low", "medium", "high", "xhigh", "max"], modes: [], pictures: true, pdfs: true },
      "claude-opus-5-6": { maxInputTokens: 1e6, maxOutputTokens: 128e3, prices: [{ above: 0, input: 4, cachedInput: 0.2, output: 20 }], efforts: ["low", "medium", "high", "xhigh", "max"], modes: [], pictures: true, pdfs: true },
      "claude-sonnet-4-5": { maxInputTokens: 1e6, maxOutputTokens: 64e3, prices: [{ above: 0, input: 3, cachedInput: 0.3, output: 15 }], modes: [], pictures: true, pdfs: true },
      "claude-sonnet-4-6": { maxInputTokens: 1e6, maxOutputTokens: 128e3, prices: [{ above: 0, input: 3, cachedInput: 0.3, output: 15 }], efforts: ["low", "medium", "high", "max"], modes: [], pictures: true, pdfs: true },
      "claude-sonnet-5": { maxInputTokens: 1e6, maxOutputTokens: 128e3, prices: [{ above: 0, input: 2, cachedInput: 0.2, output: 10 }], efforts: ["low", "medium", "high", "xhigh", "max"], modes: [], pictures: true, pdfs: true },
      "claude-sonnet-5-5": { maxInputTokens: 1e6, maxOutputTokens: 128e3, prices: [{ above: 0, input: 2, cachedInput: 0.1, output: 10 }], efforts: ["low", "medium", "high", "xhigh", "max"], modes: [], pictures: true, pdfs: true },
      "claude-sonnet-5-6": { maxInputTokens: 1e6, maxOutputTokens: 128e3, prices: [{ above: 0, input: 2, cachedInput: 0.1, output: 10 }], efforts: ["low", "medium", "high", "xhigh", "max"], modes: [], pictures: true, pdfs: true },
      "deepseek-flash": { maxInputTokens: 1e6, maxOutputTokens: 384e3, prices: [{ above: 0, input: 0.3, cachedInput: 6e-3, output: 1.2 }], efforts: ["low", "high", "max"], modes: [], pictures: true, pdfs: false },
      "deepseek-v4-pro": { maxInputTokens: 1e6, maxOutputTokens: 384e3, prices: [{ above: 0, input: 1.32, cachedInput: 0.044, output: 3.96 }], efforts: ["high", "max"], modes: [], pictures: false, pdfs: false },
      "gemini-2.5-flash": { maxInputTokens: 1048576, maxOutputTokens: 65536, prices: [{ above: 0, input: 0.3, cachedInput: 0.03, output: 2.5 }], efforts: [], modes: [], pictures: true, pdfs: true },
      "gemini-2.5-flash-lite": { maxInputTokens: 1048576, maxOutputTokens: 65536, prices: [{ above: 0, input: 0.1, cachedInput: 0.01, output: 0.4 }], efforts: [], modes: [], pictures: true, pdfs: true },
      "gemini-2.5-pro": { maxInputTokens: 1048576, maxOutputTokens: 65536, prices: [{ above: 0, input: 1.5, cachedInput: 0.15, output: 7.5 }], efforts: [], modes: [], pictures: true, pdfs: true },
      "gemini-2.5-pro-preview": { maxInputTokens: 1048576, maxOutputTokens: 65536, prices: [{ above: 0, input: 1.25, cachedInput: 0.125, output: 10 }, { above: 2e5, input: 2.5, cachedInput: 0.25, output: 15 }], modes: [], pictures: true, pdfs: true },
      "gemini-3-flash-preview": { maxInputTokens: 1048576, maxOutputTokens: 65536, prices: [{ above: 0, input: 0.5, cachedInput: 0.05, output: 3 }], efforts: ["minimal", "low", "medium", "high"], modes: [], pictures: true, pdfs: true },
      "gemini-3.1-flash-lite": { maxInputTokens: 1048576, maxOutputTokens: 65536, prices: [{ above: 0, input: 0.25, cachedInput: 0.025, output: 1.5 }], efforts: ["minimal", "low", "medium", "high"], modes: [], pictures: true, pdfs: true },
      "gemini-3.1-flash-lite-preview": { maxInputTokens: 1048576, maxOutputTokens: 65536, prices: [{ above: 0, input: 0.25, cachedInput: 0.025, output: 1.5 }], modes: [], pictures: true, pdfs: true },
      "gemini-3.1-pro-preview": { maxInputTokens: 1048576, maxOutputTokens: 65536, prices: [{ above: 0, input: 2, cachedInput: 0.2, output: 12 }, { above: 2e5, input: 4, cachedInput: 0.4, output: 18 }], efforts: ["low", "medium", "high"], modes: [], pictures: true, pdfs: true },
      "gemini-3.1-pro-preview-customtools": { maxInputTokens: 1048576, maxOutputTokens: 65536, prices: [{ above: 0, input: 2, cachedInput: 0.2, output: 12 }, { above: 2e5, input: 4, cachedInput: 0.4, output: 18 }], efforts: ["low", "medium", "high"], modes: [], pictures: true, pdfs: true },
      "gemini-3.5-flash": { maxInputTokens: 1048576, maxOutputTokens: 65536, prices: [{ above: 0, input: 1.5, cachedInput: 0.15, output: 9 }], efforts: ["minimal", "low", "medium", "high"], modes: [], pictures: true, pdfs: true },
      "gemini-3.5-flash-lite": { maxInputTokens: 1048576, maxOutputTokens: 65536, prices: [{ above: 0, input: 0.3, cachedInput: 0.03, output: 2.5 }], efforts: ["minimal", "low", "medium", "high"], modes: [], pictures: true, pdfs: true },
      "gemini-3.6-flash": { maxInputTokens: 1048576, maxOutputTokens: 65536, prices: [{ above: 0, input: 1.5, cachedInput: 0.15, output: 7.5 }], efforts: ["minimal", "low", "medium", "high"], modes: [], pictures: true, pdfs: true },
      "gemini-3.7-flash": { maxInputTokens: 1048576, maxOutputTokens: 65536, prices: [{ above: 0, input: 1.5, cachedInput: 0.15, output: 7.5 }], efforts: ["low", "medium", "high"], modes: [], pictures: true, pdfs: true },
      "gemini-3.8-flash": { maxInputTokens: 1048576, maxOutputTokens: 65536, prices: [{ above: 0, input: 1.5, cachedInput: 0.15, output: 7.5 }], efforts: ["low", "medium", "high"], modes: [], pictures: true, pdfs: true },
      "gemini-4-argon": { maxInputTokens: 1048576, maxOutputTokens: 32768, prices: [{ above: 0, input: 4, cachedInput: 0.2, output: 20 }], efforts: ["low", "medium", "high"], modes: [], pictures: true, pdfs: true },
      "gemini-4-carbon": { maxInputTokens: 1048576, maxOutputTokens: 32768, prices: [{ above: 0, input: 4, cachedInput: 0.2, output: 20 }], efforts: ["low", "medium", "high"], modes: [], pictures: true, pdfs: true },
      "gemini-4-hydrogen": { maxInputTokens: 1048576, maxOutputTokens: 65536, prices: [{ above: 0, input: 1.5, cachedInput: 0.075, output: 7.5 }], efforts: ["low", "medium", "high", "xhigh"], modes: [], pictures: true, pdfs: true },
      "gemini-4-neon": { maxInputTokens: 1048576, maxOutputTokens: 65536, prices: [{ above: 0, input: 3, cachedInput: 0.15, output: 15 }], efforts: ["low", "medium", "high", "xhigh"], modes: [], pictures: true, pdfs: true },
      "gemini-flash-latest": { maxInputTokens: 1048576, maxOutputTokens: 65536, prices: [{ above: 0, input: 1.5, cachedInput: 0.15, output: 7.5 }], efforts: ["low", "medium", "high"], modes: [], pictures: true, pdfs: true },
      "gemini-flash-lite-latest": { maxInputTokens: 1048576, maxOutputTokens: 65536, prices: [{ above: 0, input: 0.3, cachedInput: 0.03, output: 2.5 }], efforts: ["minimal", "low", "medium", "high"], modes: [], pictures: true, pdfs: true },
      "gemini-helium": { maxInputTokens: 1048576, maxOutputTokens: 65536, prices: [{ above: 0, input: 1.5, cachedInput: 0.075, output: 7.5 }], efforts: ["minimal", "low", "medium", "high", "xhigh"], modes: [], pictures: true, pdfs: true },
      "gemini-pro-latest": { maxInputTokens: 1048576, maxOutputTokens: 65536, prices: [{ above: 0, input: 2, cachedInput: 0.2, output: 12 }, { above: 2e5, input: 4, cachedInput: 0.4, output: 18 }], efforts: ["low", "medium", "high"], modes: [], pictures: true, pdfs: true },
      "gpt-4.1": { maxInputTokens: 1047576, maxOutputTokens: 32768, prices: [{ above: 0, input: 2, cachedInput: 0.5, output: 8 }], efforts: [], modes: [], pictures: true, pdfs: true },
      "gpt-4.1-mini": { maxInputTokens: 1047576, maxOutputTokens: 32768, prices: [{ above: 0, input: 0.4, cachedInput: 0.1, output: 1.6 }], efforts: [], modes: [], pictures: true, pdfs: true },
      "gpt-4.1-nano": { maxInputTokens: 1047576, prices: [{ above: 0, input: 0.1, cachedInput: 0.03, output: 0.4 }], modes: [], pictures: true, pdfs: true },
      "gpt-4o": { maxInputTokens: 128e3, maxOutputTokens: 16384, prices: [{ above: 0, input: 2.5, cachedInput: 1.25, output: 10 }], efforts: [], modes: [], pictures: true, pdfs: true },
      "gpt-4o-2024-05-13": { maxInputTokens: 128e3, maxOutputTokens: 4096, prices: [{ above: 0, input: 5, cachedInput: 5, output: 15 }], modes: [], pictures: true, pdfs: true },
      "gpt-4o-2024-08-06": { maxInputTokens: 128e3, maxOutputTokens: 16384, prices: [{ above: 0, input: 2.5, cachedInput: 1.25, output: 10 }], efforts: [], modes: [], pictures: true, pdfs: true },
      "gpt-4o-2024-11-20": { maxInputTokens: 128e3, maxOutputTokens: 16384, prices: [{ above: 0, input: 2.5, cachedInput: 1.25, output: 10 }], efforts: [], modes: [], pictures: true, pdfs: true },
      "gpt-4o-mini": { maxInputTokens: 128e3, maxOutputTokens: 16384, prices: [{ above: 0, input: 0.15, cachedInput: 0.075, output: 0.6 }], efforts: [], modes: [], pictures: true, pdfs: true },
      "gpt-4o-mini-2024-07-18": { maxInputTokens: 128e3, maxOutputTokens: 16384, prices: [{ above: 0, input: 0.15, cachedInput: 0.075, output: 0.6 }], modes: [], pictures: true, pdfs: true },
      "gpt-5": { maxInputTokens: 272e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 1.25, cachedInput: 0.125, output: 10 }], efforts: ["minimal", "low", "medium", "high"], modes: [], pictures: true, pdfs: true },
      "gpt-5-mini": { maxInputTokens: 272e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 0.25, cachedInput: 0.025, output: 2 }], efforts: ["minimal", "low", "medium", "high"], modes: [], pictures: true, pdfs: true },
      "gpt-5-nano": { maxInputTokens: 272e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 0.05, cachedInput: 5e-3, output: 0.4 }], efforts: ["minimal", "low", "medium", "high"], modes: [], pictures: true, pdfs: true },
      "gpt-5-pro": { maxInputTokens: 272e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 15, cachedInput: 15, output: 120 }], efforts: ["high"], modes: [], pictures: true, pdfs: true },
      "gpt-5.1": { maxInputTokens: 272e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 1.25, cachedInput: 0.125, output: 10 }], efforts: ["none", "low", "medium", "high"], modes: [], pictures: true, pdfs: true },
      "gpt-5.1-codex": { maxInputTokens: 272e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 1.25, cachedInput: 0.13, output: 10 }], modes: [], pictures: true, pdfs: true },
      "gpt-5.1-codex-max": { maxInputTokens: 272e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 1.25, cachedInput: 0.125, output: 10 }], modes: [], pictures: true, pdfs: true },
      "gpt-5.1-codex-mini": { maxInputTokens: 272e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 0.25, cachedInput: 0.03, output: 2 }], modes: [], pictures: true, pdfs: true },
      "gpt-5.2": { maxInputTokens: 272e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 1.75, cachedInput: 0.175, output: 14 }], efforts: ["none", "low", "medium", "high", "xhigh"], modes: [], pictures: true, pdfs: true },
      "gpt-5.2-chat": { maxInputTokens: 128e3, maxOutputTokens: 32e3, prices: [{ above: 0, input: 1.75, cachedInput: 0.175, output: 14 }], modes: [], pictures: true, pdfs: true },
      "gpt-5.2-codex": { maxInputTokens: 272e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 1.75, cachedInput: 0.175, output: 14 }], modes: [], pictures: true, pdfs: true },
      "gpt-5.2-pro": { maxInputTokens: 272e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 21, cachedInput: 21, output: 168 }], efforts: ["medium", "high", "xhigh"], modes: [], pictures: true, pdfs: true },
      "gpt-5.3-codex": { maxInputTokens: 272e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 1.75, cachedInput: 0.175, output: 14 }], efforts: ["none", "low", "medium", "high", "xhigh"], modes: [], pictures: true, pdfs: true },
      "gpt-5.4": { maxInputTokens: 922e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 2.5, cachedInput: 0.25, output: 15 }, { above: 272e3, input: 5, cachedInput: 0.5, output: 22.5 }], efforts: ["none", "low", "medium", "high", "xhigh"], modes: [], pictures: true, pdfs: true },
      "gpt-5.4-mini": { maxInputTokens: 272e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 0.75, cachedInput: 0.075, output: 4.5 }], efforts: ["none", "low", "medium", "high", "xhigh"], modes: [], pictures: true, pdfs: true },
      "gpt-5.4-nano": { maxInputTokens: 272e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 0.2, cachedInput: 0.02, output: 1.25 }], efforts: ["none", "low", "medium", "high", "xhigh"], modes: [], pictures: true, pdfs: true },
      "gpt-5.4-pro": { maxInputTokens: 922e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 30, cachedInput: 30, output: 180 }, { above: 272e3, input: 60, cachedInput: 60, output: 270 }], efforts: ["medium", "high", "xhigh"], modes: [], pictures: true, pdfs: true },
      "gpt-5.5": { maxInputTokens: 922e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 5, cachedInput: 0.5, output: 30 }, { above: 272e3, input: 10, cachedInput: 1, output: 45 }], efforts: ["none", "low", "medium", "high", "xhigh"], modes: [], pictures: true, pdfs: true },
      "gpt-5.5-pro": { maxInputTokens: 922e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 30, cachedInput: 30, output: 180 }, { above: 272e3, input: 60, cachedInput: 60, output: 270 }], efforts: ["medium", "high", "xhigh"], modes: [], pictures: true, pdfs: true },
      "gpt-5.6": { maxInputTokens: 922e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 4, cachedInput: 0.4, output: 20 }, { above: 272e3, input: 8, cachedInput: 0.8, output: 30 }], efforts: ["none", "low", "medium", "high", "xhigh", "max"], modes: ["standard", "pro"], pictures: true, pdfs: true },
      "gpt-5.6-cyber": { maxInputTokens: 272e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 12.5, cachedInput: 1.25, output: 75 }], efforts: ["low", "medium", "high", "xhigh", "max"], modes: ["standard", "pro"], pictures: true, pdfs: true },
      "gpt-5.6-luna": { maxInputTokens: 922e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 0.2, cachedInput: 0.02, output: 1.2 }, { above: 272e3, input: 0.4, cachedInput: 0.04, output: 1.8 }], efforts: ["none", "low", "medium", "high", "xhigh", "max"], modes: ["standard", "pro"], pictures: true, pdfs: true },
      "gpt-5.6-sol": { maxInputTokens: 922e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 4, cachedInput: 0.4, output: 20 }, { above: 272e3, input: 8, cachedInput: 0.8, output: 30 }], efforts: ["none", "low", "medium", "high", "xhigh", "max"], modes: ["standard", "pro"], pictures: true, pdfs: true },
      "gpt-5.6-terra": { maxInputTokens: 922e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 2, cachedInput: 0.2, output: 12 }, { above: 272e3, input: 4, cachedInput: 0.4, output: 18 }], efforts: ["none", "low", "medium", "high", "xhigh", "max"], modes: ["standard", "pro"], pictures: true, pdfs: true },
      "gpt-6-astra": { maxInputTokens: 922e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 10, cachedInput: 1, output: 50 }, { above: 272e3, input: 20, cachedInput: 2, output: 75 }], efforts: ["low", "medium", "high", "xhigh", "max"], modes: ["standard", "pro"], pictures: true, pdfs: true },
      "gpt-6-astra-healthcare": { maxInputTokens: 922e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 10, cachedInput: 1, output: 50 }, { above: 272e3, input: 20, cachedInput: 2, output: 75 }], efforts: ["low", "medium", "high", "xhigh", "max"], modes: ["standard", "pro"], pictures: true, pdfs: true },
      "gpt-6-cyber": { maxInputTokens: 922e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 20, cachedInput: 2, output: 100 }, { above: 272e3, input: 40, cachedInput: 4, output: 150 }], efforts: ["low", "medium", "high", "xhigh", "max"], modes: ["standard", "pro"], pictures: true, pdfs: true },
      "gpt-6-luna": { maxInputTokens: 922e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 0.1, cachedInput: 0.01, output: 0.5 }, { above: 272e3, input: 0.2, cachedInput: 0.02, output: 0.75 }], efforts: ["none", "low", "medium", "high", "xhigh", "max"], modes: ["standard", "pro"], pictures: true, pdfs: true },
      "gpt-6-luna-healthcare": { maxInputTokens: 922e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 0.1, cachedInput: 0.01, output: 0.5 }, { above: 272e3, input: 0.2, cachedInput: 0.02, output: 0.75 }], efforts: ["none", "low", "medium", "high", "xhigh", "max"], modes: ["standard", "pro"], pictures: true, pdfs: true },
      "gpt-6-sol": { maxInputTokens: 922e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 2, cachedInput: 0.2, output: 10 }, { above: 272e3, input: 4, cachedInput: 0.4, output: 15 }], efforts: ["none", "low", "medium", "high", "xhigh", "max"], modes: ["standard", "pro"], pictures: true, pdfs: true },
      "gpt-6.1-sol": { maxInputTokens: 922e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 2, cachedInput: 0.1, output: 10 }, { above: 272e3, input: 4, cachedInput: 0.2, output: 15 }], efforts: ["low", "medium", "high", "xhigh", "max"], modes: ["standard", "pro"], pictures: true, pdfs: true },
      "gpt-6.1-sol-healthcare": { maxInputTokens: 922e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 2, cachedInput: 0.1, output: 10 }, { above: 272e3, input: 4, cachedInput: 0.2, output: 15 }], efforts: ["low", "medium", "high", "xhigh", "max"], modes: ["standard", "pro"], pictures: true, pdfs: true },
      "gpt-6.1-terra": { maxInputTokens: 922e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 1, cachedInput: 0.05, output: 5 }, { above: 272e3, input: 2, cachedInput: 0.1, output: 7.5 }], efforts: ["none", "low", "medium", "high", "xhigh", "max"], modes: ["standard", "pro"], pictures: true, pdfs: true },
      "gpt-6.1-terra-healthcare": { maxInputTokens: 922e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 1, cachedInput: 0.05, output: 5 }, { above: 272e3, input: 2, cachedInput: 0.1, output: 7.5 }], efforts: ["none", "low", "medium", "high", "xhigh", "max"], modes: ["standard", "pro"], pictures: true, pdfs: true },
      "gpt-6.2-astra": { maxInputTokens: 922e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 8, cachedInput: 0.4, output: 40 }, { above: 272e3, input: 16, cachedInput: 0.8, output: 60 }], efforts: ["low", "medium", "high", "xhigh", "max"], modes: ["standard", "pro"], pictures: true, pdfs: true },
      "gpt-6.2-astra-healthcare": { maxInputTokens: 922e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 8, cachedInput: 0.4, output: 40 }, { above: 272e3, input: 16, cachedInput: 0.8, output: 60 }], efforts: ["low", "medium", "high", "xhigh", "max"], modes: ["standard", "pro"], pictures: true, pdfs: true },
      "gpt-6.2-sol": { maxInputTokens: 922e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 2, cachedInput: 0.1, output: 10 }, { above: 272e3, input: 4, cachedInput: 0.2, output: 15 }], efforts: ["low", "medium", "high", "xhigh", "max"], modes: ["standard", "pro"], pictures: true, pdfs: true },
      "gpt-6.2-sol-healthcare": { maxInputTokens: 922e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 2, cachedInput: 0.1, output: 10 }, { above: 272e3, input: 4, cachedInput: 0.2, output: 15 }], efforts: ["low", "medium", "high", "xhigh", "max"], modes: ["standard", "pro"], pictures: true, pdfs: true },
      "gpt-6.3-astra": { maxInputTokens: 922e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 8, cachedInput: 0.4, output: 40 }, { above: 272e3, input: 16, cachedInput: 0.8, output: 60 }], efforts: ["low", "medium", "high", "xhigh", "max"], modes: ["standard", "pro"], pictures: true, pdfs: true },
      "gpt-6.3-astra-healthcare": { maxInputTokens: 922e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 8, cachedInput: 0.4, output: 40 }, { above: 272e3, input: 16, cachedInput: 0.8, output: 60 }], efforts: ["low", "medium", "high", "xhigh", "max"], modes: ["standard", "pro"], pictures: true, pdfs: true },
      "gpt-chat-latest": { maxInputTokens: 272e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 5, cachedInput: 0.5, output: 30 }], pictures: true, pdfs: true },
      "gpt-daybreak-blue-latest": { maxInputTokens: 922e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 5, cachedInput: 0.5, output: 30 }, { above: 272e3, input: 10, cachedInput: 1, output: 45 }], efforts: ["none", "low", "medium", "high", "xhigh", "max"], pictures: true, pdfs: true },
      "gpt-daybreak-red-latest": { maxInputTokens: 272e3, maxOutputTokens: 128e3, prices: [{ above: 0, input: 12.5, cachedInput: 1.25, output: 75 }], efforts: ["none", "low", "medium", "high", "xhigh", "max"], pictures: true, pdfs: true },
      "grok-4.20": { maxInputTokens: 2e6, prices: [{ above: 0, input: 1.25, cachedInput: 0.2, output: 2.5 }, { above: 2e5, input: 2.5, cachedInput: 0.4, output: 5 }], modes: [], pictures: true, pdfs: false },
      "grok-4.3": { maxInputTokens: 1e6, maxOutputTokens: 3e4, prices: [{ above: 0, input: 1.25, cachedInput: 0.2, output: 2.5 }, { above: 2e5, input: 2.5, cachedInput: 0.4, output: 5 }], efforts: ["none", "low", "medium", "high", "xhigh"], modes: [], pictures: true, pdfs: false },
      "grok-4.5": { maxInputTokens: 5e5, maxOutputTokens: 5e5, prices: [{ above: 0, input: 2, cachedInput: 0.3, output: 6 }, { above: 2e5, input: 4, cachedInput: 0.6, output: 12 }], efforts: ["low", "medium", "high", "xhigh"], modes: [], pictures: true, pdfs: false },
      "grok-4.6": { maxInputTokens: 5e5, maxOutputTokens: 5e5, prices: [{ above: 0, input: 2, cachedInput: 0.5, output: 6 }, { above: 2e5, input: 4, cachedInput: 1, output: 12 }], efforts: ["low", "medium", "high", "xhigh"], modes: [], pictures: true, pdfs: false },
      "grok-4.7": { maxInputTokens: 5e5, maxOutputTokens: 5e5, prices: [{ above: 0, input: 2, cachedInput: 0.5, output: 6 }, { above: 2e5, input: 4, cachedInput: 1, output: 12 }], efforts: ["low", "medium", "high", "xhigh"], modes: [], pictures: true, pdfs: false },
      o3: { maxInputTokens: 2e5, maxOutputTokens: 1e5, prices: [{ above: 0, input: 2, cachedInput: 0.5, output: 8 }], efforts: ["low", "medium", "high"], modes: [], pictures: true, pdfs: true },
      "o3-pro": { maxInputTokens: 2e5, maxOutputTokens: 1e5, prices: [{ above: 0, input: 20, cachedInput: 20, output: 80 }], efforts: ["low", "medium", "high"], modes: [], pictures: true, pdfs: true }
    }, retirements: {
      "chatgpt-4o-latest": { date: "2026-02-17", successor: "gpt-6.2-sol" },
      "claude-opus-4-5": { date: "2027-01-22", successor: "claude-opus-5-6" },
      "claude-opus-4-5-20251101": { date: "2027-01-22", successor: "claude-opus-5-6" },
      "codex-mini-latest": { date: "2026-02-12", successor: "gpt-6.1-terra" },
      "computer-use-preview": { date: "2026-07-23", successor: "gpt-6.2-sol" },
      "computer-use-preview-2025-03-11": { date: "2026-07-23", successor: "gpt-6.2-sol" },
      "gpt-3.5-turbo": { date: "2026-10-23", successor: "gpt-6.2-sol" },
      "gpt-3.5-turbo-0125": { date: "2026-10-23", successor: "gpt-6.2-sol" },
      "gpt-3.5-turbo-0301": { date: "2024-09-13", successor: "gpt-6.2-sol" },
      "gpt-3.5-turbo-0613": { date: "2024-09-13", successor: "gpt-6.2-sol" },
      "gpt-3.5-turbo-1106": { date: "2026-09-28", successor: "gpt-6.2-sol" },
      "gpt-3.5-turbo-16k": { date: "2024-09-13", successor: "gpt-6.2-sol" },
      "gpt-3.5-turbo-16k-0613": { date: "2024-09-13", successor: "gpt-6.2-sol" },
      "gpt-4": { date: "2026-10-23", successor: "gpt-6.2-sol" },
      "gpt-4-0125-preview": { date: "2026-03-26", successor: "gpt-6.2-sol" },
      "gpt-4-0314": { date: "2026-03-26", successor: "gpt-6.2-sol" },
      "gpt-4-0613": { date: "2026-10-23", successor: "gpt-6.2-sol" },
      "gpt-4-1106-preview": { date: "2026-10-23", successor: "gpt-6.2-sol" },
      "gpt-4-32k": { date: "2025-06-06", successor: "gpt-6.2-sol" },
      "gpt-4-32k-0314": { date: "2025-06-06", successor: "gpt-6.2-sol" },
      "gpt-4-32k-0613": { date: "2025-06-06", successor: "gpt-6.2-sol" },
      "gpt-4-turbo": { date: "2026-10-23", successor: "gpt-6.2-sol" },
      "gpt-4-turbo-2024-04-09": { date: "2026-10-23", successor: "gpt-6.2-sol" },
      "gpt-4-turbo-preview": { date: "2026-03-26", successor: "gpt-6.2-sol" },
      "gpt-4-vision-preview": { date: "2024-12-06", successor: "gpt-6.2-sol" },
      "gpt-4.1": { date: "2027-01-14", successor: "gpt-6.2-sol" },
      "gpt-4.1-2025-04-14": { date: "2027-01-14", successor: "gpt-6.2-sol" },
      "gpt-4.1-mini": { date: "2027-01-14", successor: "gpt-6.1-terra" },
      "gpt-4.1-mini-2025-04-14": { date: "2027-01-14", successor: "gpt-6.1-terra" },
      "gpt-4.1-nano": { date: "2026-10-23", successor: "gpt-6-luna" },
      "gpt-4.1-nano-2025-04-14": { date: "2026-10-23", successor: "gpt-6-luna" },
      "gpt-4o": { date: "2027-01-14", successor: "gpt-6.2-sol" },
      "gpt-4o-2024-05-13": { date: "2026-10-23", successor: "gpt-6.2-sol" },
      "gpt-4o-2024-08-06": { date: "2027-01-14", successor: "gpt-6.2-sol" },
      "gpt-4o-2024-11-20": { date: "2027-01-14", successor: "gpt-6.2-sol" },
      "gpt-4o-mini": { date: "2027-01-14", successor: "gpt-6.1-terra" },
      "gpt-4o-mini-2024-07-18": { date: "2027-01-14", successor: "gpt-6.1-terra" },
      "gpt-4o-mini-search-preview": { date: "2026-07-23", successor: "gpt-6.1-terra" },
      "gpt-4o-mini-search-preview-2025-03-11": { date: "2026-07-23", successor: "gpt-6.1-terra" },
      "gpt-4o-search-preview": { date: "2026-07-23", successor: "gpt-6.2-sol" },
      "gpt-4o-search-preview-2025-03-11": { date: "2026-07-23", successor: "gpt-6.2-sol" },
      "gpt-5": { date: "2026-12-11", successor: "gpt-6.2-sol" },
      "gpt-5-2025-08-07": { date: "2026-12-11", successor: "gpt-6.2-sol" },
      "gpt-5-chat-latest": { date: "2026-07-23", successor: "gpt-6.2-sol" },
      "gpt-5-codex": { date: "2026-07-23", successor: "gpt-6.2-sol" },
      "gpt-5-mini": { date: "2026-12-11", successor: "gpt-6.1-terra" },
      "gpt-5-mini-2025-08-07": { date: "2026-12-11", successor: "gpt-6.1-terra" },
      "gpt-5-nano": { date: "2026-12-11", successor: "gpt-6-luna" },
      "gpt-5-nano-2025-08-07": { date: "2026-12-11", successor: "gpt-6-luna" },
      "gpt-5-pro": { date: "2026-12-11", successor: "gpt-5.5-pro" },
      "gpt-5-pro-2025-10-06": { date: "2026-12-11", successor: "gpt-5.5-pro" },
      "gpt-5.1": { date: "2027-04-01", successor: "gpt-6.2-sol" },
      "gpt-5.1-2025-11-13": { date: "2027-04-01", successor: "gpt-6.2-sol" },
      "gpt-5.1-chat-latest": { date: "2026-07-23", successor: "gpt-6.2-sol" },
      "gpt-5.1-codex": { date: "2026-07-23", successor: "gpt-6.2-sol" },
      "gpt-5.1-codex-max": { date: "2026-07-23", successor: "gpt-6.2-sol" },
      "gpt-5.2-chat-latest": { date: "2026-08-10", successor: "gpt-6.2-sol" },
      "gpt-5.3-chat-latest": { date: "2026-08-10", successor: "gpt-6.2-sol" },
      "gpt-5.4-nano": { date: "2027-04-01", successor: "gpt-6-luna" },
      "gpt-5.4-nano-2026-03-17": { date: "2027-04-01", successor: "gpt-6-luna" },
      o1: { date: "2026-10-23", successor: "gpt-6.2-sol" },
      "o1-2024-12-17": { date: "2026-10-23", successor: "gpt-6.2-sol" },
      "o1-mini": { date: "2025-10-27", successor: "gpt-6.1-terra" },
      "o1-mini-2024-09-12": { date: "2025-10-27", successor: "gpt-6.1-terra" },
      "o1-preview": { date: "2025-07-28", successor: "gpt-6.2-sol" },
      "o1-preview-2024-09-12": { date: "2025-07-28", successor: "gpt-6.2-sol" },
      "o1-pro": { date: "2026-10-23", successor: "gpt-5.5-pro" },
      "o1-pro-2025-03-19": { date: "2026-10-23", successor: "gpt-5.5-pro" },
      o3: { date: "2026-12-11", successor: "gpt-6.2-sol" },
      "o3-2025-04-16": { date: "2026-12-11", successor: "gpt-6.2-sol" },
      "o3-deep-research": { date: "2026-07-23", successor: "gpt-6.2-sol" },
      "o3-deep-research-2025-06-26": { date: "2026-07-23", successor: "gpt-6.2-sol" },
      "o3-mini": { date: "2026-10-23", successor: "gpt-6.1-terra" },
      "o3-mini-2025-01-31": { date: "2026-10-23", successor: "gpt-6.1-terra" },
      "o3-pro": { date: "2026-12-11", successor: "gpt-5.5-pro" },
      "o3-pro-2025-06-10": { date: "2026-12-11", successor: "gpt-5.5-pro" },
      "o4-mini": { date: "2026-10-23", successor: "gpt-6.1-terra" },
      "o4-mini-2025-04-16": { date: "2026-10-23", successor: "gpt-6.1-terra" },
      "o4-mini-deep-research": { date: "2026-07-23", successor: "gpt-6.1-terra" },
      "o4-mini-deep-research-2025-06-26": { date: "2026-07-23", successor: "gpt-6.1-terra" }
    } };
  }
});

// src/consult/providers/models.ts
function newestOf(name, ids = MODELS.keys()) {
  const family = FAMILIES.get(name.toLowerCase());
  if (!family) return name;
  const version2 = (id) => {
    const [, major, minor = 0] = family.exec(id) ?? [];
    return Number(major) * 100 + Number(minor);
  };
  const members = [...ids].filter((id) => family.test(id));
  return members.sort((one, other) => version2(other) - version2(one) || one.length - other.length)[0] ?? name;
}
function proModeBase(id) {
  const base = id.replace(/-pro$/, "");
  return base !== id && MODELS.get(base)?.modes?.includes("pro") ? base : void 0;
}
function modelFacts(model) {
  if (!model.includes("/")) return rowOf(model);
  const name = model.replace(/^.*\/|:.*$/g, "");
  return rowOf(name.startsWith("claude") ? name.replaceAll(".", "-") : proModeBase(name) ?? name);
}
function retirementOf(model) {
  return RETIREMENTS.get(model) ?? RETIREMENTS.get(model.replace(SNAPSHOT, ""));
}
function isRetired(model, now = Date.now()) {
  const retirement = retirementOf(model);
  return retirement !== void 0 && Date.parse(retirement.date) <= now;
}
function inputLimit(model) {
  return modelFacts(model)?.maxInputTokens;
}
function closeModel(model) {
  const vendor = VENDOR.exec(model)?.[0] ?? "";
  if (modelFacts(model) || !vendor && model.includes("/")) return void 0;
  const core = (id) => id.toLowerCase().replace(/[-._ ]|preview$/g, "");
  const typed = core(model.slice(vendor.length).replace(SNAPSHOT, ""));
  const allowed = Math.min(2, Math.floor(typed.length / 4));
  const [closest] = [...MODELS.keys()].filter((id) => !retirementOf(id)).map((id) => ({ id, distance: editDistance(typed, core(id)) })).filter(({ distance }) => distance <= allowed).sort((one, other) => one.distance - other.distance);
  return closest && vendor + (vendor === "anthropic/" ? closest.id.replace(/(\d)-(\d)\b/, "$1.$2") : closest.id);
}
function tokensFor(model, estimate) {
  if (!/claude/i.test(model)) return estimate;
  return Math.round(estimate * (HAS_OLDER_TOKENIZER.test(model) ? OLDER_CLAUDE : NEWER_CLAUDE));
}
var MODEL_TABLE_DATE, MODELS, RETIREMENTS, VENDOR, SNAPSHOT, rowOf, FAMILIES, OLDER_CLAUDE, NEWER_CLAUDE, HAS_OLDER_TOKENIZER;
var init_models = __esm({
  "src/consult/providers/models.ts"() {
    "use strict";
    init_text();
    init_model_table();
    MODEL_TABLE_DATE = model_table_default.date;
    MODELS = new Map(Object.entries(model_table_default.models));
    RETIREMENTS = new Map(Object.entries(model_table_default.retirements));
    VENDOR = /^(openai|google|anthropic|x-ai|deepseek)\//;
    SNAPSHOT = /-(\d{4}-\d\d-\d\d|\d{8}|\d{4})$/;
    rowOf = (id) => MODELS.get(id) ?? MODELS.get(id.replace(SNAPSHOT, ""));
    FAMILIES = /* @__PURE__ */ new Map([
      ["opus", /^claude-opus-(\d+)(?:-(\d\d?))?$/],
      ["sonnet", /^claude-sonnet-(\d+)(?:-(\d\d?))?$/],
      ["gemini", /^gemini-(\d+)(?:\.(\d+))?-pro(?:-preview)?$/]
    ]);
    OLDER_CLAUDE = 1.2;
    NEWER_CLAUDE = OLDER_CLAUDE * 1.3;
    HAS_OLDER_TOKENIZER = /claude-(?:[a-z]+-)?v?(?:[1-3]|4(?![-.](?:[7-9]|\d\d)(?!\d)))(?!\d)/i;
  }
});

// src/consult/plan/destinations.ts
function checkedUrl(text4) {
  const url = URL.canParse(text4) ? new URL(text4) : void 0;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    throw usageError(
      "The base URL is not a plain http(s) address. Write it like https://host/v1, with no password or query."
    );
  }
  return url.href.replace(/\/+$/, "");
}
function urlIn(env, { urlNames }) {
  return urlNames.map((name) => env[name]?.trim()).find(Boolean);
}
function endpointAt(provider, env, ownUrl) {
  const baseUrl = checkedUrl(ownUrl || urlIn(env, provider) || provider.url);
  const owner = providerAt(baseUrl);
  const payer = owner ?? provider;
  const keyName = keyNameIn(env, payer) ?? payer.keyName;
  return { protocol: provider.protocol, baseUrl, keyName, needsKey: owner !== void 0 };
}
function usualEndpoint(provider, env) {
  const { openai, openrouter } = PROVIDERS;
  const fallback = keyNameIn(env, openai) || !keyNameIn(env, openrouter) ? openai : openrouter;
  if (!provider) return endpointAt(fallback, env);
  const isSetUp = provider === openai || keyNameIn(env, provider) || urlIn(env, provider);
  return endpointAt(!isSetUp && urlIn(env, fallback) ? fallback : provider, env);
}
function endpointFor(model, env, flagUrl, configUrl) {
  const { openai } = PROVIDERS;
  const provider = providerOfModel(model);
  if (provider && !provider.yieldsToOwnServer) return endpointAt(provider, env, flagUrl);
  const ownServer = flagUrl || urlIn(env, openai) || configUrl;
  if (!ownServer) return usualEndpoint(provider, env);
  const owner = providerAt(checkedUrl(ownServer));
  if (!flagUrl && owner === openai && provider && provider !== openai) return endpointAt(provider, env);
  const speaksResponses = provider === openai && (owner ?? openai) === openai;
  return { ...endpointAt(openai, env, ownServer), protocol: speaksResponses ? "openai" : "compatible" };
}
function namedEngine({ engine, baseUrl, remoteHost, cookiesFile }) {
  const named = engine ?? (remoteHost || cookiesFile ? "browser" : baseUrl ? "api" : void 0);
  if (named !== "api" && baseUrl || named !== "browser" && (remoteHost || cookiesFile)) {
    throw usageError(
      "--base-url is for the API, and --remote-host and --cookies are for the browser. Pick one engine."
    );
  }
  if (remoteHost && cookiesFile) throw usageError("A remote host uses its own sign-in. Leave out --cookies.");
  return named;
}
function engineIn(env) {
  const name = env.ORACLE_ENGINE?.trim().toLowerCase();
  if (!name) return env.ORACLE_REMOTE_HOST?.trim() ? "browser" : void 0;
  const engine = ENGINES.find((known) => known === name);
  if (!engine) throw usageError(`ORACLE_ENGINE cannot be "${name}". Make it ${ENGINES.join(" or ")}, or unset it.`);
  return engine;
}
function localBrowser(model, { config: { browser }, consultFolder }) {
  return {
    engine: "browser",
    model,
    cookiesFile: browser.cookiesFile && (0, import_node_path40.resolve)(consultFolder, expandHome(browser.cookiesFile))
  };
}
function destinationFor(model, engine, request2, context) {
  const { config: config2, env } = context;
  if (engine === "api") return { engine, model, endpoint: endpointFor(model, env, request2.baseUrl, config2.apiBaseUrl) };
  if (engine === "paste") return { engine, model };
  if (request2.cookiesFile) return { engine, model, cookiesFile: request2.cookiesFile };
  const remoteHost = request2.remoteHost ?? (env.ORACLE_REMOTE_HOST?.trim() || config2.browser.remoteHost);
  return remoteHost ? { engine, model, remoteUrl: remoteUrl(remoteHost) } : localBrowser(model, context);
}
function inheritedDestination(earlier, model, engine, request2) {
  if (earlier?.engine !== engine || request2.baseUrl || request2.remoteHost || request2.cookiesFile) return void 0;
  if (earlier.engine !== "api" || earlier.model === model) return { ...earlier, model };
  const owner = providerAt(earlier.endpoint.baseUrl);
  return !owner || owner === providerOfModel(model) ? { ...earlier, model } : void 0;
}
function earlierDestination(model, earlier) {
  return earlier.find((target) => target.model === model) ?? earlier[0];
}
function chooseDestinations(request2, earlier, context) {
  const { config: config2, env } = context;
  const given = request2.models ?? [];
  const named = given.length > 0 ? given : [config2.model ?? []].flat();
  const engine = namedEngine(request2) ?? earlier[0]?.engine ?? engineIn(env) ?? config2.engine ?? (keysChooseApi(
    env,
    named.map((name) => newestOf(name))
  ) ? "api" : "browser");
  const usual = config2.model ?? (engine === "api" ? reachableModel(env) : void 0) ?? DEFAULT_MODEL;
  const known = earlier.filter((target) => target.engine !== "paste" || target.model !== ANY_CHAT);
  const unasked = known.length > 0 ? known.map(({ model }) => model) : [engine === "paste" ? ANY_CHAT : usual];
  if (engine === "paste" && (given.length || unasked.length) > 1)
    throw usageError("-e paste takes one answer at a time. Name one model with -m.");
  const destinationOf = (model) => {
    const before = earlierDestination(model, earlier);
    const target = inheritedDestination(before, model, engine, request2) ?? destinationFor(model, engine, request2, context);
    const isUnnamed = before ? given.length === 0 && before.engine === "browser" && before.newest : named.length === 0;
    return target.engine === "browser" ? { ...target, newest: isUnnamed || void 0 } : target;
  };
  const meant = (name) => {
    const target = destinationOf(name);
    const staysAsTyped = target.engine === "api" ? !target.endpoint.needsKey : /^gemini/i.test(name);
    return staysAsTyped ? name : newestOf(name);
  };
  return [...new Set((given.length > 0 ? given : unasked).map(meant))].map(destinationOf);
}
var import_node_path40, ANY_CHAT;
var init_destinations = __esm({
  "src/consult/plan/destinations.ts"() {
    "use strict";
    import_node_path40 = require("node:path");
    init_errors();
    init_config();
    init_protocol();
    init_keys();
    init_models();
    init_records();
    init_vocabulary();
    ANY_CHAT = "chat";
  }
});

// src/consult/plan/warnings.ts
function switchedOn(names, env) {
  return names.filter((name) => !/^(0|false|)$/i.test(env[name]?.trim() ?? ""));
}
function unusedVariables(env) {
  return switchedOn([...ALL_PROVIDERS.flatMap(({ unused = [] }) => unused), ...BROWSER_VARIABLES], env);
}
function unusedAt(provider, env, { ignoredKeys = [] }) {
  const keys = ignoredKeys.filter(
    (key) => key === "modelOverrides" || key === "azure" && provider === PROVIDERS.openai
  );
  return [...switchedOn(provider?.unused ?? [], env), ...keys.map((key) => `"${key}" in config.json`)];
}
function warningsFor(target, { env, config: config2 }) {
  if (target.engine === "paste") return [];
  if (target.engine === "browser")
    return switchedOn(BROWSER_VARIABLES, env).map((name) => `${name} is not used. Sign in with: oracle login`);
  const { baseUrl, keyName } = target.endpoint;
  const provider = providerOfKey(keyName);
  const unused = unusedAt(provider, env, config2).join(", ");
  const service = /azure/i.test(unused) ? "Azure is not used" : "Not used";
  const key = keyFrom(env, keyName);
  const rivals = (provider && key ? keyNamesOf(provider) : []).filter((name) => (keyFrom(env, name) ?? key) !== key);
  return [
    ...unused ? [`${service}: ${unused}. The request goes to ${baseUrl}; --base-url names another server.`] : [],
    ...rivals.map((name) => `${keyName} is used, and ${name} is not. Unset the one that you do not mean.`)
  ];
}
function stayWarnings(target, earlierTargets) {
  const earlier = earlierDestination(target.model, earlierTargets);
  if (target.engine !== "api" || earlier?.engine !== "api" || target.endpoint !== earlier.endpoint) return [];
  const provider = providerOfModel(target.model);
  if (!provider || provider === providerOfModel(earlier.model)) return [];
  return [`The consult stays at ${target.endpoint.baseUrl}. To move it, add: --base-url ${provider.url}`];
}
function routingWarnings(targets, earlier, context) {
  return [...new Set(targets.flatMap((target) => [...warningsFor(target, context), ...stayWarnings(target, earlier)]))];
}
function modelWarnings(destinations) {
  return destinations.flatMap((destination) => {
    const { model } = destination;
    if (destination.engine !== "api" || !destination.endpoint.needsKey) return [];
    const retirement = retirementOf(model);
    if (retirement)
      return `${model} ${isRetired(model) ? "was" : "will be"} retired on ${retirement.date}. The newest of its class is ${retirement.successor}.`;
    if (modelFacts(model)) return [];
    const base = proModeBase(model);
    const meant = base ? `${base} with --reasoning-mode pro` : closeModel(model);
    return meant ? `${model} is not in oracle's model table of ${MODEL_TABLE_DATE}, and goes out as typed. Did you mean ${meant}?` : [];
  });
}
var BROWSER_VARIABLES;
var init_warnings = __esm({
  "src/consult/plan/warnings.ts"() {
    "use strict";
    init_keys();
    init_models();
    init_records();
    init_destinations();
    BROWSER_VARIABLES = [
      "ORACLE_BROWSER_PROFILE_DIR",
      "ORACLE_BROWSER_COOKIES_FILE",
      "ORACLE_BROWSER_COOKIES_JSON",
      "ORACLE_BROWSER_PORT",
      "ORACLE_BROWSER_DEBUG_PORT"
    ];
  }
});

// src/consult/checks.ts
function checkKeys(env) {
  const set = KEY_NAMES.filter((name) => keyFrom(env, name));
  return set.length > 0 ? { name: "keys", status: "ok", detail: set.join(", ") } : { name: "keys", status: "off", detail: consultCheckText.noKeys() };
}
function checkEngine(env) {
  try {
    const engine = engineIn(env);
    return engine ? [{ name: "engine", status: "ok", detail: consultCheckText.engineOfVariable(engine) }] : [];
  } catch {
    return [{ name: "engine", status: "problem", detail: consultCheckText.noSuchEngine(), fix: consultCheckText.correctEngine() }];
  }
}
function checkUnused(ignoredKeys, env) {
  const keys = toSafeLine(ignoredKeys.join(", "));
  const variables = unusedVariables(env).join(", ");
  const details = [keys && consultCheckText.ignoredKeys(keys), variables && consultCheckText.unusedVariables(variables)].filter(Boolean);
  return details.length > 0 ? [{ name: "unused", status: "off", detail: details.join("; ") }] : [];
}
function checkBrowser(config2, env) {
  try {
    return { name: "browser", status: "ok", detail: findChrome(config2, env) };
  } catch {
    const named = env.CHROME_PATH || config2.chromePath;
    return named ? { name: "browser", status: "problem", detail: consultCheckText.noSuchBrowser(named), fix: consultCheckText.correctBrowser() } : { name: "browser", status: "off", detail: consultCheckText.noBrowser(), fix: consultCheckText.installBrowser() };
  }
}
function checkPackage(name, packageName) {
  return isInstalled(packageName) ? { name, status: "ok", detail: packageName } : { name, status: "off", detail: consultCheckText.notInstalled(), fix: installLine(packageName) };
}
function consultChecks(context) {
  const { consultFolder, env } = context;
  let config2 = { browser: {} };
  let settings = { name: "consult", status: "ok", detail: consultFolder };
  try {
    config2 = context.config;
  } catch (error) {
    const fix = consultCheckText.edit(configPath(consultFolder));
    settings = { name: "consult", status: "problem", detail: errorMessage(error), fix };
  }
  return [
    settings,
    ...checkUnused(config2.ignoredKeys ?? [], env),
    ...checkEngine(env),
    checkKeys(env),
    checkBrowser(config2.browser, env),
    checkPackage("driver", "playwright-core"),
    checkPackage("mcp", "@modelcontextprotocol/server")
  ];
}
function routeChecks(asked, context) {
  const request2 = { ...asked, prompt: "" };
  const destinations = chooseDestinations({ ...request2, engine: "api" }, [], context);
  const checks = destinations.flatMap((destination) => {
    if (destination.engine !== "api") return [];
    const { baseUrl, keyName, needsKey } = destination.endpoint;
    const name = destination.model;
    if (keyFrom(context.env, keyName)) return [{ name, status: "ok", detail: consultCheckText.routeWithKey(baseUrl, keyName) }];
    const detail = consultCheckText.routeWithoutKey(baseUrl);
    return [needsKey ? { name, status: "problem", detail, fix: consultCheckText.setKey(keyName) } : { name, status: "ok", detail }];
  });
  const usesBrowser = chooseDestinations(request2, [], context)[0]?.engine === "browser";
  return usesBrowser ? [...checks, { name: "engine", status: "off", detail: consultCheckText.browserByDefault() }] : checks;
}
var init_checks = __esm({
  "src/consult/checks.ts"() {
    "use strict";
    init_errors();
    init_programs();
    init_text();
    init_check_messages();
    init_config();
    init_chrome();
    init_destinations();
    init_warnings();
    init_keys();
  }
});

// src/consult/engines/browser/messages.ts
var siteText;
var init_messages4 = __esm({
  "src/consult/engines/browser/messages.ts"() {
    "use strict";
    init_language();
    siteText = {
      option: message(
        () => "try each step of a browser consult, short of sending",
        () => "把浏览器咨询的每一步都试一遍，但不发送"
      ),
      otherSite: message(
        (model, site2) => `${model} is not at that site. Use --site ${site2}.`,
        (model, site2) => `${model} 不在这个网站上，请改用 --site ${site2}。`
      ),
      waiting: message(
        () => "Waiting for the browser, which a consult or a sign-in is using.",
        () => "浏览器正被咨询或登录占用，正在等待。"
      ),
      passBotCheck: message(
        () => "The site shows a bot check. Pass it yourself in the browser window.",
        () => "网站要求人机验证，请在浏览器窗口里自行完成。"
      ),
      arrived: message(
        (layout) => layout ? `open, in the layout ${layout}` : "open, in no layout that oracle knows",
        (layout) => layout ? `已打开，页面布局是 ${layout}` : "已打开，但不是 oracle 认识的页面布局"
      ),
      noChoice: message(
        () => "there is none to choose here",
        () => "这里没有可选项"
      ),
      typed: message(
        () => "the page took a test line",
        () => "页面接受了一行测试文字"
      ),
      attached: message(
        () => "the page took a test file",
        () => "页面接受了一个测试文件"
      ),
      canSend: message(
        () => "the button is ready, and was not pressed",
        () => "发送按钮可用，没有按下"
      ),
      cleared: message(
        () => "no test line or file is left",
        () => "没有留下测试文字或文件"
      ),
      notCleared: message(
        () => "the test line or file may still be in the message box",
        () => "测试文字或文件可能还留在输入框里"
      ),
      clearByHand: message(
        (site2) => `remove it in: oracle login ${site2}`,
        (site2) => `运行 oracle login ${site2}，手动删除`
      ),
      ownDraft: message(
        () => "not tried, to keep the draft in the message box",
        () => "输入框里有你的草稿，为保留它而没有尝试"
      ),
      notTried: message(
        () => "not tried",
        () => "没有尝试"
      ),
      signedOut: message(
        () => "you are signed out",
        () => "尚未登录"
      ),
      botCheck: message(
        () => "the site shows a bot check",
        () => "网站要求人机验证"
      ),
      capped: message(
        () => "the site says that you have reached a usage cap",
        () => "网站提示已达到用量上限"
      ),
      waitForCap: message(
        () => "wait for the cap to reset",
        () => "等用量恢复后再试"
      ),
      pageChanged: message(
        () => "the page is not as oracle expects",
        () => "页面和 oracle 预期的不一样"
      ),
      setSelector: message(
        (key) => `set ${key} in the config, or report the outline below`,
        (key) => `在配置里设置 ${key}，或把下面的页面结构附在问题报告里`
      ),
      notOffered: message(
        (cause) => cause,
        (cause) => `这个账号没有提供所需的选项（${cause}）`
      ),
      failed: message(
        (cause) => cause,
        (cause) => `这一步失败了（${cause}）`
      ),
      outline: message(
        () => "Outline of the page, with none of its text, for a bug report:",
        () => "页面结构（不含页面上的任何文字，可附在问题报告里）："
      )
    };
  }
});

// src/consult/engines/browser/nodes.ts
var init_nodes = __esm({
  "src/consult/engines/browser/nodes.ts"() {
    "use strict";
  }
});

// src/consult/engines/browser/code.ts
var init_code = __esm({
  "src/consult/engines/browser/code.ts"() {
    "use strict";
    init_nodes();
  }
});

// src/consult/engines/browser/copy.ts
var init_copy = __esm({
  "src/consult/engines/browser/copy.ts"() {
    "use strict";
  }
});

// src/consult/engines/browser/markdown.ts
var init_markdown = __esm({
  "src/consult/engines/browser/markdown.ts"() {
    "use strict";
    init_text();
    init_code();
    init_nodes();
  }
});

// src/consult/engines/browser/genuine.ts
var LATER, THINKING_LABEL, ONLY_THINKING_LABELS;
var init_genuine = __esm({
  "src/consult/engines/browser/genuine.ts"() {
    "use strict";
    init_code();
    init_markdown();
    init_nodes();
    LATER = `check back, come back, take some time, take a while, später, plus tard, más tarde, mais tarde, più tardi,
  позже, później, daha sonra, nanti, 稍后, 稍後, 後で, 後ほど, しばらく, 나중에, 잠시 후, बाद में, لاحق`.split(/,\s+/);
    THINKING_LABEL = /pro thinking|pro 思考中|answer now|立即回答|(?:thinking|正在思考)(?=…|\.{3})/;
    ONLY_THINKING_LABELS = new RegExp(`^(?:(?:${THINKING_LABEL.source})[\\s.…•·]*)+$`, "i");
  }
});

// src/consult/engines/browser/snapshot.ts
function takeSnapshot(selectors) {
  const all = (selector) => selector ? Array.from(document.querySelectorAll(selector)) : [];
  const shown2 = (selector) => all(selector).filter((element) => element.checkVisibility({ visibilityProperty: true }));
  const copy2 = (node) => {
    if (!(node instanceof Element)) return node.nodeType === Node.TEXT_NODE ? node.textContent ?? "" : "";
    const attributes = Object.fromEntries(Array.from(node.attributes, ({ name, value }) => [name, value]));
    return { tag: node.localName, attributes, children: Array.from(node.childNodes, copy2) };
  };
  const outermost = (selector) => all(selector).filter((element) => !element.parentElement?.closest(selector));
  const answers = outermost(selectors.answer);
  const questions = outermost('[data-message-author-role="user"], [data-chatgpt-search-unit-key$=":user"], user-query');
  const notices = shown2(selectors.notice).filter(({ offsetWidth }) => offsetWidth !== 1);
  const comesAfter = (one, other) => Boolean(other.compareDocumentPosition(one) & Node.DOCUMENT_POSITION_FOLLOWING);
  const textOf = (node) => node.textContent?.trim() ?? "";
  const questionOf2 = (part) => questions.findLast((question) => part.contains(question) || comesAfter(part, question));
  const isOnlyPart = (mark2) => [...questions, ...answers].some((message2) => message2.contains(mark2) && textOf(message2) !== textOf(mark2));
  const isOvercome = (mark2) => answers.some(
    (answer) => textOf(answer) && comesAfter(answer, mark2) && !mark2.contains(answer) && questionOf2(answer) === questionOf2(mark2)
  );
  const failed = shown2(selectors.failed).filter((mark2) => !isOnlyPart(mark2) && !isOvercome(mark2)).map(questionOf2);
  const last = answers.at(-1);
  const offersAnswerNow = all("button").some(
    (button) => /^(answer now|立即回答)$/i.test(button.textContent?.trim() ?? "") && button.checkVisibility()
  );
  return {
    title: document.title,
    hasComposer: shown2(selectors.composer).length > 0,
    isSignedOut: shown2(selectors.signIn).length > 0,
    isBusy: shown2(selectors.busy).length > 0,
    isThinking: offersAnswerNow || shown2(selectors.placeholder).length > 0,
    isDone: all(selectors.done).some(
      (button) => last && last.compareDocumentPosition(button) & Node.DOCUMENT_POSITION_FOLLOWING
    ),
    notices: notices.map((element) => element.textContent ?? ""),
    questions: questions.map((element) => ({
      text: element.textContent ?? "",
      key: element.closest("[data-turn-key]")?.dataset.turnKey,
      answersBefore: answers.filter((each) => element.compareDocumentPosition(each) & Node.DOCUMENT_POSITION_PRECEDING).length,
      hasFailed: failed.includes(element) || void 0
    })),
    answers: answers.map(copy2)
  };
}
var init_snapshot = __esm({
  "src/consult/engines/browser/snapshot.ts"() {
    "use strict";
  }
});

// src/consult/engines/browser/visit.ts
function pageChanged({ site: site2 }, fact, key) {
  return new OracleError(
    "page-changed",
    `${site2.title} ${fact}. If its page has changed, set browser.selectors.${site2.name}.${key} in the config.`
  );
}
function refuseIfCapped({ site: site2 }, { notices }) {
  const notice = notices.find((text4) => USAGE_CAPS.some((cap) => cap.test(text4)) && !OTHER_CAP.test(text4));
  if (notice)
    throw new OracleError(
      "usage-cap",
      `${site2.title} says: "${toSafeLine(notice).slice(0, 200)}" Wait for the cap to reset, or use another model or the API.`
    );
}
async function look(visit) {
  await (0, import_promises2.setTimeout)(LOOK_EVERY_MS, void 0, { signal: visit.run.signal });
  try {
    return await visit.page.evaluate(takeSnapshot, visit.site.selectors);
  } catch (error) {
    if (/context was destroyed|navigat/i.test(String(error))) return void 0;
    const [, selector] = /'(.*)' is not a valid selector/.exec(String(error).replace(/.*': /, "")) ?? [];
    if (selector)
      throw new OracleError("config", `${selector} is not plain CSS. Mend it in browser.selectors.${visit.site.name}.`);
    throw error;
  }
}
async function use(visit, key, action) {
  const all = visit.page.locator(visit.site.selectors[key]);
  try {
    return await action(key === "fileInput" ? all : all.filter({ visible: true }));
  } catch (error) {
    if (error.name !== "TimeoutError") throw error;
    const snapshot = await look(visit);
    if (snapshot) refuseIfCapped(visit, snapshot);
    throw pageChanged(visit, `shows no usable "${key}"`, key);
  }
}
var import_promises2, LOOK_EVERY_MS, PATIENCE, USAGE_CAPS, OTHER_CAP;
var init_visit = __esm({
  "src/consult/engines/browser/visit.ts"() {
    "use strict";
    import_promises2 = require("node:timers/promises");
    init_errors();
    init_text();
    init_snapshot();
    LOOK_EVERY_MS = 250;
    PATIENCE = 5;
    USAGE_CAPS = [
      /usage cap|(hit|reached|exceeded).{0,40}limit|limit (reached|resets)/i,
      /too many (messages|requests)|上限|请求过多|过于频繁/i
    ];
    OTHER_CAP = /image|upload|voice|video/i;
  }
});

// src/consult/engines/browser/submit.ts
function messageOf({ text: text4, attachments }) {
  const files = attachments.map(({ name, mediaType, bytes }) => ({
    name: name.replace(/.*[\\/]/, ""),
    mimeType: mediaType,
    buffer: bytes
  }));
  if (text4.length <= LONGEST_TYPED_PROMPT) return { typed: text4, files };
  return {
    typed: "My request and its files are in the attached prompt.md. Read all of it, and answer it.",
    files: [{ name: "prompt.md", mimeType: "text/markdown", buffer: Buffer.from(text4) }, ...files]
  };
}
function chipPattern(name) {
  const escaped = name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  return new RegExp(escaped.replace(/(\\\.[^.]*)?$/, " ?(\\(\\d+\\))?$1"));
}
async function attach(visit) {
  const { page: page2, site: site2 } = visit;
  for (const file of messageOf(visit.run).files) {
    const pattern2 = chipPattern(file.name);
    const chips = page2.getByText(pattern2).or(page2.getByLabel(pattern2)).or(page2.locator(GEMINI_CHIP));
    const earlier = await chips.count();
    if (site2.selectors.uploadMenu) await use(visit, "uploadMenu", (menu) => menu.first().click());
    await use(visit, "fileInput", (input) => input.first().setInputFiles(file));
    if (site2.selectors.uploadMenu) await page2.keyboard.press("Escape");
    await use(visit, "fileInput", () => chips.nth(earlier).waitFor({ state: "attached" }));
  }
}
function draftIn(composer) {
  return composer.evaluateAll(([element]) => element?.value ?? element?.textContent ?? "");
}
async function typePrompt(visit) {
  const { typed } = messageOf(visit.run);
  const shown2 = await use(visit, "composer", async (composer) => {
    await composer.first().fill(typed);
    return draftIn(composer);
  });
  if (shown2.replace(/\s/g, "") !== typed.replace(/\s/g, ""))
    throw pageChanged(visit, "did not take the whole prompt, so nothing was sent", "composer");
}
function conversationUrl({ page: page2 }) {
  const { origin, pathname } = new URL(page2.url());
  return CONVERSATION_PATH.test(pathname) ? origin + pathname : void 0;
}
var LONGEST_TYPED_PROMPT, CONVERSATION_PATH, GEMINI_CHIP;
var init_submit = __esm({
  "src/consult/engines/browser/submit.ts"() {
    "use strict";
    init_visit();
    LONGEST_TYPED_PROMPT = 6e4;
    CONVERSATION_PATH = /\/(c|app|gem\/[^/]+)\/[\w-]+\/?$/;
    GEMINI_CHIP = "uploader-file-preview";
  }
});

// src/consult/engines/browser/answer.ts
var init_answer = __esm({
  "src/consult/engines/browser/answer.ts"() {
    "use strict";
    init_errors();
    init_text();
    init_code();
    init_copy();
    init_genuine();
    init_markdown();
    init_submit();
    init_visit();
  }
});

// src/consult/engines/browser/layouts.ts
function labelled(scope, match, labels2) {
  return `${scope} button:is(${labels2.map((label2) => `[aria-label${match}"${label2}" i]`).join(", ")})`;
}
var STOP, STOP_ICON, COPY, COMPOSER_FORM, ONLY_SEND, COMMON, CHATGPT_CLASSIC, CHATGPT_MAY, CHATGPT_OCTOBER, CHATGPT_NOVEMBER, GEMINI_CLASSIC, GEMINI, sessionPath, LAYOUTS;
var init_layouts = __esm({
  "src/consult/engines/browser/layouts.ts"() {
    "use strict";
    STOP = ["Stop", "停止"];
    STOP_ICON = 'path[d^="M4.5 5.75C4.5 5.05964"]';
    COPY = "copy copi kopi kopí kopy kopē másol опир опію 复制 複製 コピー 복사 salin chép คัดลอก कॉपी نسخ העתק".split(
      " "
    );
    COMPOSER_FORM = "form[data-chatgpt-composer]";
    ONLY_SEND = ':not([data-composer-voice-start="true"], [data-composer-stop])';
    COMMON = {
      copy: "",
      placeholder: "",
      failed: "",
      modelPicker: "",
      modelMenu: "",
      modelOption: '[role="menuitem"], [role="menuitemradio"], [role="option"]',
      effort: "",
      mode: "",
      uploadMenu: "",
      fileInput: 'input[type="file"]:not([accept^="image"])',
      notice: '[role="alert"], [role="dialog"], [role="alertdialog"], [role="status"], [data-testid*="toast"], .toast-root, [data-sonner-toast]'
    };
    CHATGPT_CLASSIC = {
      ...COMMON,
      composer: "#prompt-textarea",
      send: 'button[data-testid="send-button"]',
      busy: '[data-testid="stop-button"]',
      answer: '[data-message-author-role="assistant"] .markdown',
      done: 'button[data-testid="copy-turn-action-button"]',
      copy: 'button[data-testid="copy-turn-action-button"]',
      placeholder: '[data-message-author-role="assistant"] .loading-shimmer',
      failed: '[data-testid="regenerate-thread-error-button"], :is([data-message-author-role="assistant"], [data-turn-key]) .text-token-text-error',
      modelPicker: '[data-testid="model-switcher-dropdown-button"]',
      signIn: '[data-testid="login-button"], input[type="password"], input[type="email"]'
    };
    CHATGPT_MAY = {
      ...CHATGPT_CLASSIC,
      modelPicker: 'button.__composer-pill[aria-haspopup="menu"]',
      modelMenu: '[role="menu"] [role="menuitem"][aria-haspopup="menu"]',
      modelOption: '[role="menuitemradio"]',
      effort: '[role="menuitemradio"]',
      mode: '[role="radiogroup"] [role="radio"]'
    };
    CHATGPT_OCTOBER = {
      ...CHATGPT_MAY,
      composer: `${COMPOSER_FORM} .ProseMirror[contenteditable="true"]`,
      send: `${COMPOSER_FORM} button[type="submit"]${ONLY_SEND}`,
      busy: `[data-talvt-turn-state="in_progress"], ${COMPOSER_FORM} button:has(${STOP_ICON}), ${labelled(COMPOSER_FORM, "^=", STOP)}`,
      // A line such as "Searched 5 websites" differs from the answer only in its tone.
      answer: '[data-chatgpt-search-unit-key$=":assistant"] [data-markdown-text-style="assistant-message"]:not([data-markdown-text-tone="tertiary"])',
      done: ".turn-action-controls",
      copy: labelled(".turn-action-controls", "*=", COPY),
      placeholder: "",
      failed: `${CHATGPT_MAY.failed}, [data-talvt-turn-state="cancelled"], [data-talvt-turn-state="failed"], [data-talvt-turn-state="error"]`,
      mode: `${CHATGPT_MAY.mode}, [role="group"] button[aria-pressed]`,
      modelPicker: 'button[aria-haspopup="menu"][data-codex-intelligence-trigger]',
      modelMenu: '[data-model-picker-view="simple"] [data-model-picker-view-toggle="true"]',
      effort: '[data-model-picker-power-slider] [role="slider"]'
    };
    CHATGPT_NOVEMBER = {
      ...CHATGPT_OCTOBER,
      composer: '[contenteditable="true"][data-composer-markdown]:not([data-turn-key] *)',
      send: `[data-composer-trailing-controls="true"] button.bg-composer-primary${ONLY_SEND}, ${CHATGPT_OCTOBER.send}`,
      busy: `[data-composer-stop], ${CHATGPT_OCTOBER.busy}`,
      answer: `${CHATGPT_OCTOBER.answer}, [data-dil-response]:not([data-markdown-text-tone="tertiary"] *, [data-chatgpt-search-unit-key$=":user"] *)`,
      effort: `[data-model-reasoning-effort-slider] [role="slider"], ${CHATGPT_OCTOBER.effort}`
    };
    GEMINI_CLASSIC = {
      ...COMMON,
      composer: "rich-textarea .ql-editor",
      send: "button.send-button",
      busy: '[role="progressbar"]',
      answer: "model-response message-content",
      done: ".response-footer.complete",
      copy: 'model-response :is(button[data-test-id="copy-button"], copy-button button)',
      fileInput: 'input[type="file"]',
      signIn: 'a[href*="ServiceLogin"], input[type="password"], input[type="email"]'
    };
    GEMINI = {
      ...GEMINI_CLASSIC,
      send: "gem-icon-button.send-button:not(.stop) button",
      busy: 'gem-icon-button.send-button.stop, model-response [role="progressbar"]',
      modelPicker: '[data-test-id="bard-mode-menu-button"]',
      // Deep Think may be a switch below the models.
      modelOption: '[data-test-id^="bard-mode-option-"], [role="menu"] [role^="menuitem"]:has-text("Deep Think")',
      uploadMenu: `:is(simplified-input-menu, uploader) button[aria-haspopup="menu"], ${labelled("body", "=", ["Upload & tools", "上传和工具"])}`,
      fileInput: COMMON.fileInput
    };
    sessionPath = "/api/auth/session";
    LAYOUTS = {
      chatgpt: [
        {
          name: "chatgpt-november",
          mark: CHATGPT_NOVEMBER.composer,
          effortControl: "slider",
          sessionPath,
          selectors: CHATGPT_NOVEMBER
        },
        { name: "chatgpt-october", mark: COMPOSER_FORM, effortControl: "slider", sessionPath, selectors: CHATGPT_OCTOBER },
        { name: "chatgpt-may", mark: CHATGPT_MAY.modelPicker, effortControl: "rows", sessionPath, selectors: CHATGPT_MAY },
        { name: "chatgpt-classic", mark: CHATGPT_CLASSIC.modelPicker, selectors: CHATGPT_CLASSIC }
      ],
      gemini: [
        { name: "gemini", mark: `gem-icon-button.send-button, ${GEMINI.modelPicker}`, selectors: GEMINI },
        { name: "gemini-classic", mark: GEMINI_CLASSIC.send, selectors: GEMINI_CLASSIC }
      ]
    };
  }
});

// src/consult/engines/browser/sites.ts
function whyUnserved(model) {
  if (/^(gemini|gpt|o\d|chatgpt)/i.test(model)) return void 0;
  return `The browser engine serves only GPT and Gemini models, not ${model}. Use --engine api with its key.`;
}
function siteNameFor(model) {
  const refusal2 = whyUnserved(model);
  if (refusal2) throw usageError(refusal2);
  return /^gemini/i.test(model) ? "gemini" : "chatgpt";
}
function siteWith(name, config2, { selectors } = LAYOUTS[name][0]) {
  const { title, url } = SITES[name];
  const overrides = config2.selectors?.[name] ?? {};
  const unknown = Object.keys(overrides).find((key) => !Object.hasOwn(selectors, key));
  if (unknown) {
    throw new OracleError(
      "config",
      `browser.selectors.${name}.${unknown} is no selector. Use: ${Object.keys(selectors).join(", ")}.`
    );
  }
  return { name, title, url: config2[`${name}Url`] ?? url, selectors: { ...selectors, ...overrides } };
}
var SITES;
var init_sites = __esm({
  "src/consult/engines/browser/sites.ts"() {
    "use strict";
    init_errors();
    init_layouts();
    SITES = {
      chatgpt: { title: "ChatGPT", url: "https://chatgpt.com/" },
      gemini: { title: "Gemini", url: "https://gemini.google.com/app" }
    };
  }
});

// src/consult/engines/browser/arrive.ts
function signedOut({ site: site2 }) {
  const remedy = `Sign in once with: oracle login ${site2.name}`;
  return new OracleError("signed-out", `You are signed out of ${site2.title}. ${remedy}`);
}
async function firstWith({ page: page2, site: site2 }, part) {
  const layouts = LAYOUTS[site2.name];
  const index = await page2.evaluate((parts2) => parts2.findIndex((selector) => document.querySelector(selector)), layouts.map(part)).catch(() => -1);
  return layouts[index];
}
function isGuest({ page: page2, stepMs }, path) {
  return page2.evaluate(
    async ([address, ms]) => {
      const response = await fetch(address, { signal: AbortSignal.timeout(ms) });
      return response.ok && !(await response.json())?.user;
    },
    [path, stepMs]
  ).catch(() => false);
}
async function arrive(visit, url = visit.site.url) {
  const { site: site2, run: run2, config: config2, stepMs, page: page2 } = visit;
  await page2.goto(url, { waitUntil: "domcontentloaded" });
  const start = Date.now();
  let composerSince;
  let hasAsked = false;
  for (; ; ) {
    const marked = await firstWith(visit, ({ mark: mark2 }) => mark2);
    visit.site = siteWith(site2.name, config2, marked ?? LAYOUTS[site2.name].at(-1));
    visit.layout = marked?.name;
    const snapshot = await look(visit);
    const isBotCheck = BOT_CHECK_PATH.test(new URL(page2.url()).pathname) || // A conversation's title could be anything.
    !marked && BOT_CHECK_TITLE.test(snapshot?.title ?? "");
    if (snapshot?.isSignedOut || SIGN_IN_ADDRESS.test(page2.url())) throw signedOut(visit);
    if (snapshot?.hasComposer && !isBotCheck) {
      composerSince ??= Date.now();
      if (marked?.sessionPath && await isGuest(visit, marked.sessionPath)) throw signedOut(visit);
      if (marked || Date.now() - composerSince > Math.min(stepMs, LONGEST_WAIT_FOR_MARK_MS)) return;
      continue;
    }
    if (isBotCheck && !config2.headless && !hasAsked) {
      run2.note(`${site2.title} shows a bot check. Pass it yourself in the browser window.`);
      hasAsked = true;
    }
    if (Date.now() - start < stepMs * (hasAsked ? PATIENCE : 1)) continue;
    if (isBotCheck)
      throw new OracleError(
        "bot-check",
        `${site2.title} shows a bot check. Pass it yourself in: oracle login ${site2.name}`
      );
    if (snapshot) refuseIfCapped(visit, snapshot);
    throw pageChanged(visit, "shows no place to type", "composer");
  }
}
var BOT_CHECK_TITLE, BOT_CHECK_PATH, SIGN_IN_ADDRESS, LONGEST_WAIT_FOR_MARK_MS;
var init_arrive = __esm({
  "src/consult/engines/browser/arrive.ts"() {
    "use strict";
    init_errors();
    init_layouts();
    init_sites();
    init_visit();
    BOT_CHECK_TITLE = /^(just a moment|attention required|请稍候)/i;
    BOT_CHECK_PATH = /^\/sorry(\/|$)/;
    SIGN_IN_ADDRESS = /\/(accounts\.google\.com|auth\.openai\.com)\//;
    LONGEST_WAIT_FOR_MARK_MS = 5e3;
  }
});

// src/consult/engines/browser/picker.ts
function shown({ page: page2, site: site2 }, key) {
  return page2.locator(site2.selectors[key] || ":not(*)").filter({ visible: true });
}
function nameOf(text4, firstPart) {
  const [line = ""] = text4.trim().split("\n");
  const hasBadge = firstPart !== "" && line.startsWith(firstPart) && new RegExp("^\\p{L}", "u").test(line.slice(firstPart.length));
  return toSafeLine(hasBadge && !/\s$/.test(firstPart) ? firstPart : line);
}
async function rowsOf2(visit, key) {
  const rows = await shown(visit, key).evaluateAll(
    (elements) => elements.map((element, index) => ({
      index,
      // biome-ignore lint/performance/useDomNodeTextContent: only the rendered text has lines
      text: element.innerText,
      firstPart: Array.from(element.querySelectorAll("*")).find((part) => !part.firstElementChild && part.textContent)?.textContent,
      isInert: element.closest("[inert]") !== null,
      isChecked: element.matches(
        '[aria-checked="true"], [aria-selected="true"], [aria-current="true"], [aria-pressed="true"], .selected, :has(> .selected)'
      ),
      isDisabled: element.matches('[aria-disabled="true"], [disabled], [data-locked="true"]')
    }))
  );
  return rows.filter(({ isInert }) => !isInert).map(({ index, text: text4, firstPart, isChecked, isDisabled }) => ({
    label: nameOf(text4, firstPart ?? ""),
    isChecked,
    isDisabled,
    press: () => use(visit, key, (all) => all.nth(index).click())
  }));
}
function pickerText(visit) {
  return use(visit, "modelPicker", async (picker) => toSafeLine(await picker.first().innerText()).trim());
}
async function closePicker(visit) {
  await visit.page.keyboard.press("Escape");
  await visit.page.keyboard.press("Escape");
  await look(visit);
}
async function openPicker(visit) {
  const contents = shown(visit, "modelOption").or(shown(visit, "modelMenu")).or(shown(visit, "effort")).first();
  const opensSoon = () => contents.waitFor({ timeout: CLICK_AGAIN_MS }).then(
    () => true,
    () => false
  );
  await use(visit, "modelPicker", async (picker) => {
    for (let clicks = 0; clicks < 3; clicks++) {
      await picker.first().click();
      if (await opensSoon() || await picker.first().getAttribute("aria-expanded") !== "false") return;
    }
  });
  await use(visit, "modelOption", () => contents.waitFor());
}
async function openModels(visit) {
  await openPicker(visit);
  const first = await rowsOf2(visit, "modelOption");
  if (await shown(visit, "modelMenu").count() === 0) return first;
  await use(visit, "modelMenu", (menu) => menu.first().click());
  for (const end = Date.now() + visit.stepMs; Date.now() < end; await look(visit)) {
    const rows = (await rowsOf2(visit, "modelOption")).filter(({ label: label2 }) => !first.some((row) => row.label === label2));
    if (rows.length > 0) return rows;
  }
  return first;
}
var CLICK_AGAIN_MS;
var init_picker = __esm({
  "src/consult/engines/browser/picker.ts"() {
    "use strict";
    init_text();
    init_visit();
    CLICK_AGAIN_MS = 1e3;
  }
});

// src/consult/engines/browser/wish.ts
function plain(name) {
  return name.toLowerCase().replace(/[\s\p{Pd}]+/gu, " ").trim().replace(/^(chatgpt|gpt|gemini) | preview$/g, "");
}
function isSameLabel(label2, wanted) {
  return plain(label2) === plain(wanted);
}
function split(name) {
  const [, model, end = ""] = /^(?:(.*?) )??(instant|medium|extra high|high|pro)$/.exec(plain(name)) ?? [];
  return end ? { model, level: LEVELS.find((level) => isSameLabel(level, end)) } : { model: plain(name) };
}
function wishOf(target, { reasoningEffort = "", reasoningMode }, labels2 = {}) {
  const label2 = Object.hasOwn(labels2, target.model) ? labels2[target.model] : void 0;
  const isNewest = target.engine === "browser" && target.newest;
  const byLabel = label2 ? split(label2) : {};
  const byId2 = isNewest ? {} : split(target.model);
  const byOption = reasoningMode === "pro" ? "Pro" : LEVEL_OF_EFFORT[reasoningEffort];
  const byName = byLabel.level ?? byId2.level;
  const usual = reasoningMode === "standard" ? "Medium" : isNewest ? "Pro" : void 0;
  return {
    whole: label2 ?? target.model,
    model: byLabel.model ?? byId2.model,
    // A model that is named as Pro stays Pro at any effort, as in the API.
    level: byId2.level === "Pro" ? byName : byOption ?? byName ?? usual
  };
}
function newestOf2(labels2) {
  const version2 = (label2) => /\d+(\.\d+)*/.exec(label2)?.[0] ?? "";
  if (!version2(labels2[0] ?? "")) return labels2[0];
  return [...labels2].sort((a, b) => version2(b).localeCompare(version2(a), "en", { numeric: true }))[0];
}
function idFor(label2, prefix) {
  const id = plain(label2).replaceAll(" ", "-");
  return /^o\d/.test(id) ? id : `${prefix}-${id}`;
}
var LEVELS, LEVEL_OF_EFFORT;
var init_wish = __esm({
  "src/consult/engines/browser/wish.ts"() {
    "use strict";
    LEVELS = ["Instant", "Medium", "High", "Extra High", "Pro"];
    LEVEL_OF_EFFORT = {
      none: "Instant",
      minimal: "Instant",
      low: "Instant",
      medium: "Medium",
      high: "High",
      xhigh: "Extra High",
      max: "Extra High"
    };
  }
});

// src/consult/engines/browser/effort.ts
function notOffered({ site: site2 }, level) {
  const other = level === "Pro" ? "high" : "medium";
  return new OracleError(
    "no-model",
    `${site2.title} does not offer ${level} to this account just now, so nothing was sent. Ask with --reasoning-effort ${other}, and without Pro in the model's name or --reasoning-mode.`
  );
}
function isKnownSlider(max) {
  return max >= LEVELS.indexOf("High") && max < LEVELS.length;
}
function thumbOf({ page: page2, site: site2 }) {
  return page2.locator(site2.selectors.effort).first();
}
function readSlider(visit) {
  return use(
    visit,
    "effort",
    () => thumbOf(visit).evaluate((thumb) => ({
      now: Number(thumb.getAttribute("aria-valuenow") ?? Number.NaN),
      max: Number(thumb.getAttribute("aria-valuemax")),
      isProLocked: Boolean(thumb.closest('[role="menuitem"]')?.querySelector('[data-locked="true"]'))
    }))
  );
}
async function setSlider(visit, level) {
  const start = await readSlider(visit);
  const isKnown = isKnownSlider(start.max);
  if (!level) return isKnown ? LEVELS[start.now] : void 0;
  if (!isKnown) throw pageChanged(visit, "has an effort slider with unknown steps", "effort");
  const goal = LEVELS.indexOf(level);
  if (goal > start.max) throw notOffered(visit, level);
  const item = thumbOf(visit).locator('xpath=ancestor::*[@role="menuitem"][1]').or(thumbOf(visit)).first();
  for (let steps = Math.abs(goal - start.now); steps > 0; steps--) {
    await use(visit, "effort", () => item.press(goal > start.now ? "ArrowRight" : "ArrowLeft"));
    await look(visit);
  }
  await closePicker(visit);
  await openPicker(visit);
  if ((await readSlider(visit)).now === goal) return level;
  if (start.isProLocked) throw notOffered(visit, level);
  throw pageChanged(visit, `did not keep the effort at ${level}, so nothing was sent`, "effort");
}
function rowFor(rows, level) {
  const named = rows.find(({ label: label2 }) => isSameLabel(label2, level));
  const isKnownScale = rows.length === LEVELS.length || rows.length === LEVELS.length - 1;
  return named ?? (level !== "Pro" && isKnownScale ? rows[LEVELS.indexOf(level)] : void 0);
}
async function setRow(visit, level) {
  const rows = await rowsOf2(visit, "effort");
  if (!level) return rows.find(({ isChecked }) => isChecked)?.label;
  if (rows.length === 0) throw pageChanged(visit, "shows no efforts", "effort");
  const row = rowFor(rows, level);
  if (!row || row.isDisabled) throw notOffered(visit, level);
  if (row.isChecked) return row.label;
  await row.press();
  await closePicker(visit);
  await openPicker(visit);
  if (rowFor(await rowsOf2(visit, "effort"), level)?.isChecked) return row.label;
  throw pageChanged(visit, `did not keep the effort at ${level}, so nothing was sent`, "effort");
}
var init_effort = __esm({
  "src/consult/engines/browser/effort.ts"() {
    "use strict";
    init_errors();
    init_picker();
    init_visit();
    init_wish();
  }
});

// src/consult/engines/browser/choose.ts
function wishIn({ run: run2, config: config2 }) {
  return wishOf(run2.target, run2.settings, config2.modelLabels);
}
function effortControlOf({ site: site2, layout }) {
  if (!site2.selectors.modelPicker || !site2.selectors.effort) return void 0;
  return LAYOUTS[site2.name].find(({ name }) => name === layout)?.effortControl;
}
async function chooseChat(visit) {
  if (conversationUrl(visit)) return;
  const chatRow = async () => {
    const rows = await rowsOf2(visit, "mode");
    const isSwitch = rows.length === 2 && rows.some(({ isChecked }) => isChecked);
    return rows.find(({ label: label2 }) => isSameLabel(label2, "Chat")) ?? (isSwitch ? rows[0] : void 0);
  };
  const chat = await chatRow();
  if (!chat || chat.isChecked) return;
  await chat.press();
  await look(visit);
  if ((await chatRow())?.isChecked === false) throw pageChanged(visit, "stays on Work, so nothing was sent", "mode");
}
function wantedRow(visit, rows) {
  const { whole: whole2, model } = wishIn(visit);
  const named = (name = "") => rows.find(({ label: label2 }) => isSameLabel(label2, name));
  if (!effortControlOf(visit)) return named(whole2);
  return named(model ?? newestOf2(rows.map(({ label: label2 }) => label2))) ?? (model ? named(whole2) : void 0);
}
function notOffered2({ site: site2, run: run2 }, rows, wanted) {
  const labels2 = rows.filter(({ isDisabled }) => !isDisabled).map(({ label: label2 }) => label2);
  const ids = labels2.map((label2) => idFor(label2, site2.name === "gemini" ? "gemini" : "gpt"));
  const what = wanted ? `${wanted.label} just now` : run2.target.model;
  const remedy = `It offers: ${labels2.join(", ")}. Ask with -m and one of: ${ids.join(", ")}; or give its label in browser.modelLabels.`;
  return new OracleError(
    "no-model",
    `${site2.title} does not offer ${what}, so nothing was sent. ${labels2.length > 0 ? remedy : "Try again later."}`
  );
}
function checkedIn(rows) {
  return rows.filter(({ isChecked }) => isChecked).map(({ label: label2 }) => label2);
}
async function confirmModel(visit, label2) {
  const checked2 = checkedIn(await openModels(visit));
  await closePicker(visit);
  const isKept = checked2.length > 0 ? checked2.includes(label2) : visit.layout !== "gemini" || label2.endsWith(await pickerText(visit));
  if (!isKept) throw pageChanged(visit, `did not keep the model at ${label2}, so nothing was sent`, "modelOption");
  return checked2;
}
async function chooseModel(visit) {
  const { site: site2, run: run2 } = visit;
  visit.chosen = void 0;
  await chooseChat(visit);
  if (!site2.selectors.modelPicker) {
    const model = wishIn(visit).model ? run2.target.model : "its newest";
    run2.note(`${site2.title} has no known model picker, so its current model answers, which may not be ${model}.`);
    run2.admitSiteModel();
    return void 0;
  }
  const rows = await openModels(visit);
  if (rows.length === 0) throw pageChanged(visit, "lists no models", "modelOption");
  const row = wantedRow(visit, rows);
  if (!row || row.isDisabled) throw notOffered2(visit, rows, row);
  if (!row.isChecked) await row.press();
  await closePicker(visit);
  const checked2 = row.isChecked ? checkedIn(rows) : await confirmModel(visit, row.label);
  visit.chosen = { model: site2.name === "gemini" && checked2.length > 1 ? checked2.join(" ") : row.label };
  return row.label;
}
async function chooseEffort(visit) {
  const { run: run2, site: site2, chosen: chosen2 } = visit;
  const control = effortControlOf(visit);
  if (!control) {
    if (run2.settings.reasoningEffort || run2.settings.reasoningMode)
      run2.note(`${site2.title} has no known control for the effort, so the reasoning options have no effect.`);
    return void 0;
  }
  visit.chosen = void 0;
  const { level } = wishIn(visit);
  await openPicker(visit);
  const effort2 = await (control === "slider" ? setSlider : setRow)(visit, level);
  await closePicker(visit);
  if (chosen2 && level) await confirmModel(visit, chosen2.model);
  visit.chosen = chosen2 && { ...chosen2, effort: effort2 };
  return effort2;
}
var init_choose = __esm({
  "src/consult/engines/browser/choose.ts"() {
    "use strict";
    init_errors();
    init_effort();
    init_layouts();
    init_picker();
    init_submit();
    init_visit();
    init_wish();
  }
});

// src/consult/engines/browser/person.ts
var init_person = __esm({
  "src/consult/engines/browser/person.ts"() {
    "use strict";
    init_errors();
    init_write();
    init_choose();
    init_copy();
    init_genuine();
    init_submit();
    init_visit();
    init_wish();
  }
});

// src/consult/engines/browser/turns.ts
var init_turns = __esm({
  "src/consult/engines/browser/turns.ts"() {
    "use strict";
  }
});

// src/consult/engines/browser/conversation.ts
var init_conversation = __esm({
  "src/consult/engines/browser/conversation.ts"() {
    "use strict";
    init_errors();
    init_answer();
    init_arrive();
    init_choose();
    init_copy();
    init_person();
    init_snapshot();
    init_submit();
    init_turns();
    init_visit();
  }
});

// src/consult/engines/browser/cookies.ts
function inSeconds(time) {
  return time > 1e11 ? time / 1e3 : time;
}
function readCookies(path, siteUrl) {
  const text4 = readText(path, 4 * 1024 ** 2)?.text;
  if (text4 === void 0) throw new OracleError("cookies", `${path} does not exist. Name a JSON file of cookies.`);
  const list4 = parseObject(text4)?.cookies ?? parseObject(`{"cookies": ${text4}}`)?.cookies;
  const isCookie = (item) => isObject(item) && typeof item.name === "string" && typeof item.value === "string";
  if (!Array.isArray(list4) || list4.length === 0 || !list4.every(isCookie)) {
    throw new OracleError(
      "cookies",
      `${path} is not a JSON list of cookies, each with a name and a value. Export it again.`
    );
  }
  return list4.map(({ name, value, url, domain, path: scope, expires, expirationDate, httpOnly, secure, sameSite }) => ({
    name,
    value,
    ...domain ? { domain, path: scope ?? "/", secure: Boolean(secure) || /^__(Secure|Host)-/.test(name) } : { url: url ?? new URL(siteUrl).origin },
    expires: inSeconds(Number(expires ?? expirationDate)) || void 0,
    httpOnly: Boolean(httpOnly),
    sameSite: SAME_SITE[String(sameSite).toLowerCase()]
  }));
}
var SAME_SITE;
var init_cookies = __esm({
  "src/consult/engines/browser/cookies.ts"() {
    "use strict";
    init_errors();
    init_json();
    init_read();
    SAME_SITE = {
      strict: "Strict",
      lax: "Lax",
      none: "None",
      no_restriction: "None"
    };
  }
});

// src/consult/engines/browser/orphan.ts
function ownerMark() {
  return MARK + process.pid;
}
function commandLineOf(pid) {
  if (process.platform === "linux") return (0, import_node_fs27.readFileSync)(`/proc/${pid}/cmdline`, "utf8");
  return outputOf("ps", ["-ww", "-o", "args=", "-p", String(pid)]) ?? "";
}
function closeOrphan(profile) {
  try {
    const [, holder] = /-(\d+)$/.exec((0, import_node_fs27.readlinkSync)((0, import_node_path41.join)(profile, "SingletonLock"))) ?? [];
    const pid = Number(holder);
    const command = commandLineOf(pid);
    const [, owner] = new RegExp(`${MARK}(\\d+)`).exec(command) ?? [];
    if (!owner || isAlive(Number(owner)) || !command.includes(`--user-data-dir=${profile}`)) return;
    for (const signal of ["SIGTERM", "SIGKILL"]) {
      if (isAlive(pid)) process.kill(pid, signal);
      for (const end = Date.now() + EXIT_WITHIN_MS; isAlive(pid) && Date.now() < end; ) sleepSync(50);
    }
  } catch {
  }
}
var import_node_fs27, import_node_path41, MARK, EXIT_WITHIN_MS;
var init_orphan = __esm({
  "src/consult/engines/browser/orphan.ts"() {
    "use strict";
    import_node_fs27 = require("node:fs");
    import_node_path41 = require("node:path");
    init_processes();
    init_spawn();
    init_time();
    MARK = "--oracle-worker=";
    EXIT_WITHIN_MS = 3e3;
  }
});

// src/consult/engines/browser/outline-words.ts
function safeName(name) {
  const masked = name.replace(WORD, (word) => WORDS.has(word.toLowerCase()) ? word : "*");
  return masked.replace(/\*([_-]*\*)+/g, "*").slice(0, LONGEST_NAME);
}
function safeAttribute(name, value) {
  if (SLIDER_POSITION.test(name) && /^\d$/.test(value)) return `${name}="${value}"`;
  const names = STRUCTURAL.has(name) ? value.split(/\s+/).filter(Boolean) : [];
  const known = names.filter((part) => !safeName(part).includes("*")).map(safeName);
  if (name === "class") return known.length > 0 ? `class="${known.slice(0, 6).join(" ")}"` : "";
  return names.length === 1 ? `${name}="${safeName(value.trim())}"` : safeName(name);
}
var setOf, WORDS, STRUCTURAL, SLIDER_POSITION, WORD, LONGEST_NAME;
var init_outline_words = __esm({
  "src/consult/engines/browser/outline-words.ts"() {
    "use strict";
    setOf = (words) => new Set(words.trim().split(/\s+/));
    WORDS = setOf(`
  a accept account action actions active add alert alertdialog answer app area aria article aside assistant attach
  attachment author backdrop banner bar bard block body bottom box btn busy button cancel chat chatgpt check checkbox
  checked chip class close closed cm code codex collapsed combobox complete composer container content contenteditable
  control controls conversation copy current data default describedby description details dialog disabled div drop
  dropdown edit editor effort email empty error exclude expanded false field fieldset file files footer for form gem
  gemini grid group haspopup header hidden history href icon id iframe image images index inert inner input intelligence
  item key label labelledby language level li link list listbox listitem live loading local locked log login main
  markdown mat menu menubar menuitem menuitemcheckbox menuitemradio message mirror mixed modal mode model more multiline
  multiple name nav navigation new none off ol on open option orientation outer overlay p panel password picker pill
  placeholder plaintext only plus polite popover popup power pre presentation pressed preview primary profile progress
  progressbar prompt prose ql query radio radiogroup radix readonly reasoning regenerate region remove reset response
  retry rich role root row scroll search secondary section select selected selector send separator share side sidebar
  simple slider slot span src state status stop streaming style submit summary switch switcher tab tabindex table
  tablist tabpanel test testid text textarea textbox thinking thread thumb tick title toast toggle tool toolbar tools
  tooltip top trigger true turn type ul unit upload uploader user value valuemax valuemin valuenow view voice wrapper
`);
    STRUCTURAL = setOf(`
  role type id class contenteditable data-testid data-test-id data-state data-message-author-role data-markdown-copy
  data-markdown-text-style data-model-picker-view aria-haspopup aria-expanded aria-checked aria-selected aria-pressed
  aria-disabled aria-hidden aria-busy aria-modal aria-live
`);
    SLIDER_POSITION = /^aria-value(now|min|max)$/;
    WORD = /[A-Z]?[a-z]+(?![^A-Z_-])|[^_-]+/g;
    LONGEST_NAME = 60;
  }
});

// src/consult/engines/browser/outline.ts
function readParts() {
  const controls = "a button input textarea select form dialog nav main aside iframe pre code".split(" ");
  const marks = /^(role|contenteditable|inert|id)$|^data-/;
  const partsIn = (parent) => Array.from(parent?.children ?? []).flatMap((element) => {
    const tag = element.localName;
    if (/^(script|style|svg|template)$/.test(tag)) return [];
    const attributes = Array.from(element.attributes, ({ name, value }) => [name, value]);
    const parts2 = [...partsIn(element.shadowRoot), ...partsIn(element)];
    if (!controls.includes(tag) && !tag.includes("-") && !attributes.some(([name]) => marks.test(name))) return parts2;
    return [{ tag, attributes, isShown: element.checkVisibility({ visibilityProperty: true }), parts: parts2 }];
  });
  return partsIn(document.body);
}
function linesOf2(parts2) {
  const groups = [];
  for (const { tag, attributes, isShown, parts: inner } of parts2) {
    const shown2 = new Set(attributes.map(([name, value]) => safeAttribute(name, value)).filter(Boolean));
    const head2 = `<${[safeName(tag), ...shown2].join(" ")}>${isShown ? "" : " (not shown)"}`;
    const lines = [head2, ...linesOf2(inner).map((line) => `  ${line}`)];
    const last = groups.at(-1);
    if (last?.lines.join("\n") === lines.join("\n")) last.count++;
    else groups.push({ lines, count: 1 });
  }
  return groups.flatMap(({ lines: [head2, ...rest], count }) => [`${head2}${count > 1 ? ` ×${count}` : ""}`, ...rest]);
}
function shortened(lines) {
  if (lines.length <= MOST_LINES) return lines;
  const gap = `(${lines.length - MOST_LINES} lines left out)`;
  return [...lines.slice(0, MOST_LINES / 3), gap, ...lines.slice(-MOST_LINES * 2 / 3)];
}
async function outlineOf(page2) {
  const lines = shortened(linesOf2(await page2.evaluate(readParts)));
  return `${lines.join("\n") || "(no controls)"}
`;
}
function outlineIfReadable(page2) {
  return Promise.race([outlineOf(page2).catch(() => void 0), (0, import_promises3.setTimeout)(READ_WITHIN_MS, void 0, { ref: false })]);
}
var import_promises3, MOST_LINES, READ_WITHIN_MS;
var init_outline = __esm({
  "src/consult/engines/browser/outline.ts"() {
    "use strict";
    import_promises3 = require("node:timers/promises");
    init_write();
    init_outline_words();
    MOST_LINES = 600;
    READ_WITHIN_MS = 1e4;
  }
});

// src/consult/engines/browser/index.ts
function firstLine(error) {
  return errorMessage(error).split("\n")[0] ?? "";
}
async function launch(profile, config2, env) {
  const { chromium } = await import("playwright-core");
  const executablePath = findChrome(config2, env);
  closeOrphan(profile);
  try {
    return await chromium.launchPersistentContext(profile, {
      executablePath,
      headless: config2.headless ?? false,
      chromiumSandbox: canSandbox(),
      viewport: null,
      args: [ownerMark()]
    });
  } catch (error) {
    const remedy = `Close any window that uses ${profile}. With no desktop, set browser.headless or use --remote-host.`;
    throw new OracleError("no-browser", `${executablePath} did not start (${firstLine(error)}). ${remedy}`);
  }
}
async function addCookies({ page: page2, site: site2 }, file) {
  if (!file) return;
  const browser = page2.context();
  await browser.addCookies(readCookies(file, site2.url)).catch(() => {
    throw new OracleError("cookies", `The browser refused a cookie in ${file}. Export the file again.`);
  });
}
function withVisit(run2, act, onWait) {
  const config2 = run2.context.config.browser;
  const site2 = siteWith(siteNameFor(run2.target.model), config2);
  const profile = profileFolder(run2.context.consultFolder);
  const stepMs = config2.pageTimeoutMs ?? STEP_MS;
  const open2 = async () => {
    const browser = await launch(profile, config2, run2.context.env);
    try {
      browser.setDefaultTimeout(stepMs);
      const page2 = browser.pages()[0] ?? await browser.newPage();
      return await act({ run: run2, page: page2, site: site2, config: config2, stepMs });
    } finally {
      await browser.close().catch(() => {
      });
    }
  };
  return whileLocked(profile, open2, onWait, run2.signal);
}
var STEP_MS;
var init_browser = __esm({
  "src/consult/engines/browser/index.ts"() {
    "use strict";
    init_errors();
    init_lock();
    init_write();
    init_chrome();
    init_conversation();
    init_cookies();
    init_orphan();
    init_outline();
    init_sites();
    STEP_MS = 6e4;
  }
});

// src/consult/engines/browser/rehearsal.ts
function composerOf({ page: page2, site: site2 }) {
  return page2.locator(site2.selectors.composer).filter({ visible: true }).first();
}
function draftOf(visit) {
  return composerOf(visit).evaluate((box) => (box.value ?? box.textContent ?? "").trim());
}
async function reachSend(visit) {
  await use(visit, "send", (button) => button.first().click({ trial: true }));
  const snapshot = await look(visit);
  if (snapshot) refuseIfCapped(visit, snapshot);
}
async function clearDraft(visit) {
  if (await draftOf(visit)) await composerOf(visit).fill("");
  await look(visit);
}
async function attachWithoutUpload(visit) {
  const onWrite = (handle) => visit.page.route("**", (route2) => route2.request().method() === "GET" ? route2.continue() : handle(route2));
  const refuse = (route2) => route2.abort().catch(() => {
  });
  const held = [];
  await onWrite((route2) => held.push(route2));
  try {
    await attach({ ...visit, run: { ...visit.run, attachments: [TEST_FILE] } });
  } finally {
    await onWrite(refuse);
    await Promise.all(held.map(refuse));
  }
}
async function removeTraces(visit) {
  const { page: page2 } = visit;
  const chips = page2.getByText(FILE_STEM).or(page2.getByLabel(FILE_STEM));
  const remove2 = page2.getByRole("button", { name: FILE_STEM });
  if (await remove2.count()) await remove2.last().dispatchEvent("click");
  await clearDraft(visit);
  if (await chips.count()) await page2.reload();
  return !await draftOf(visit) && await chips.count() === 0;
}
var TEST_LINE, FILE_STEM, TEST_FILE;
var init_rehearsal = __esm({
  "src/consult/engines/browser/rehearsal.ts"() {
    "use strict";
    init_submit();
    init_visit();
    TEST_LINE = "A test by oracle doctor, which is not sent.";
    FILE_STEM = "oracle-doctor-test";
    TEST_FILE = { name: `${FILE_STEM}.md`, mediaType: "text/markdown", bytes: Buffer.from(TEST_LINE) };
  }
});

// src/consult/engines/browser/walk.ts
function problemOf(error, { site: site2 }) {
  const code = error instanceof OracleError ? error.code : void 0;
  const cause = errorMessage(error).split("\n")[0] ?? "";
  const login = `oracle login ${site2.name}`;
  const status2 = "problem";
  if (code === "signed-out") return { status: status2, detail: siteText.signedOut(), fix: login };
  if (code === "bot-check") return { status: status2, detail: siteText.botCheck(), fix: login };
  if (code === "usage-cap") return { status: status2, detail: siteText.capped(), fix: siteText.waitForCap() };
  if (code === "no-model") return { status: status2, detail: siteText.notOffered(cause) };
  if (code !== "page-changed") return { status: status2, detail: siteText.failed(cause) };
  const [key = `browser.selectors.${site2.name}`] = /browser\.selectors\.\w+\.\w+/.exec(cause) ?? [];
  return { status: status2, detail: siteText.pageChanged(), fix: siteText.setSelector(key) };
}
async function tryModel(visit) {
  const { run: run2, site: site2 } = visit;
  const isUnnamed = run2.target.engine === "browser" && run2.target.newest;
  if (site2.name !== "gemini" || !isUnnamed || !site2.selectors.modelPicker) return chooseModel(visit);
  const rows = (await openModels(visit)).filter(({ isDisabled }) => !isDisabled);
  await closePicker(visit);
  const model = (rows.find(({ isChecked }) => isChecked) ?? rows[0])?.label ?? run2.target.model;
  return chooseModel({ ...visit, run: { ...run2, target: { engine: "browser", model } } });
}
async function cleanUp(visit) {
  if (await removeTraces(visit).catch(() => false)) return holds(siteText.cleared());
  return { status: "problem", detail: siteText.notCleared(), fix: siteText.clearByHand(visit.site.name) };
}
async function walk(visit) {
  const findings = {};
  let outline;
  async function step2(name, action) {
    const finding = await action().catch((error) => problemOf(error, visit));
    findings[name] = finding;
    if (finding.status !== "problem") return true;
    outline ??= await outlineIfReadable(visit.page);
    await visit.page.keyboard.press("Escape").catch(() => {
    });
    return false;
  }
  async function rehearse() {
    const draft = await draftOf(visit).catch(() => "");
    if (draft && draft !== TEST_LINE) {
      findings.prompt = findings.send = findings.upload = skipped(siteText.ownDraft());
      return;
    }
    if (await step2("prompt", () => typePrompt(visit).then(() => holds(siteText.typed()))))
      await step2("send", () => reachSend(visit).then(() => holds(siteText.canSend())));
    await clearDraft(visit).catch(() => {
    });
    await step2("upload", () => attachWithoutUpload(visit).then(() => holds(siteText.attached())));
    await step2("clean-up", () => cleanUp(visit));
  }
  if (await step2("page", () => arrive(visit).then(() => holds(siteText.arrived(visit.layout))))) {
    if (await step2("model", () => tryModel(visit).then(chosen)))
      await step2("effort", () => chooseEffort(visit).then(chosen));
    await rehearse();
  }
  const checks = STEPS.map((name) => ({ name, ...findings[name] ?? skipped(siteText.notTried()) }));
  return { layout: visit.layout ?? null, checks, outline: outline ?? null };
}
var STEPS, holds, skipped, chosen;
var init_walk = __esm({
  "src/consult/engines/browser/walk.ts"() {
    "use strict";
    init_errors();
    init_arrive();
    init_choose();
    init_messages4();
    init_outline();
    init_picker();
    init_rehearsal();
    init_submit();
    STEPS = ["page", "model", "effort", "prompt", "send", "upload", "clean-up"];
    holds = (detail) => ({ status: "ok", detail });
    skipped = (detail) => ({ status: "off", detail });
    chosen = (label2) => label2 ? holds(label2) : skipped(siteText.noChoice());
  }
});

// src/consult/plan/request.ts
function choicesAt(destination) {
  if (destination.engine !== "api") return /^gemini/i.test(destination.model) ? { reasoningMode: [] } : {};
  const { model, endpoint } = destination;
  const facts = modelFacts(model);
  const api = API_CHOICES[endpoint.protocol];
  const efforts = model.includes("/") ? void 0 : facts?.efforts;
  return { reasoningEffort: efforts ?? api.reasoningEffort, reasoningMode: api.reasoningMode ?? facts?.modes };
}
function checkReasoning(destinations, settings) {
  for (const destination of destinations) {
    for (const name of REASONING) {
      const value = settings[name];
      const taken = choicesAt(destination)[name];
      if (value === void 0 || !taken || taken.includes(value)) continue;
      const cause = `${destination.model} cannot take ${REASONING_FLAGS[name]} ${value}, so nothing was sent.`;
      const without2 = "It has no such setting: ask without the option, or ask another model.";
      throw usageError(`${cause} ${taken.length > 0 ? `It takes: ${taken.join(", ")}.` : without2}`);
    }
  }
}
function withGiven(usual, given = {}) {
  return { ...usual, ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== void 0)) };
}
function usualSettings(engine, { config: config2 }) {
  return { timeoutMs: engine === "browser" && config2.browser.timeoutMs || HOUR_MS, zombieTimeoutMs: HOUR_MS };
}
function checkSearch(destinations, { search }) {
  const unable = destinations.find((target) => target.engine !== "api" || target.endpoint.protocol === "compatible");
  if (search && unable)
    throw usageError(
      `--search needs the API of OpenAI, Gemini or Anthropic, and ${unable.model} is not asked by one of those, so nothing was sent. Ask one of their models with -e api, give --search off, or use --copy and search on the site.`
    );
}
function keptSettings(destinations, earlier, { system, reasoningEffort }, given = {}) {
  const usual = earlier ?? { system, reasoningEffort };
  const [origin, consult2] = earlier ? ["earlier run's", "follow-up"] : ["config's", "consult"];
  const settings = { maxOutput: usual.maxOutput, system: usual.system };
  const warnings = [];
  for (const name of REASONING) {
    const value = usual[name];
    if (!value || given[name]) continue;
    const refuser = destinations.find((destination) => choicesAt(destination)[name]?.includes(value) === false);
    if (refuser)
      warnings.push(`${refuser.model} cannot take the ${origin} "${value}", so the ${consult2} goes without it.`);
    else settings[name] = value;
  }
  return { settings, warnings };
}
var REASONING_FLAGS, REASONING, API_CHOICES;
var init_request = __esm({
  "src/consult/plan/request.ts"() {
    "use strict";
    init_errors();
    init_models();
    init_vocabulary();
    REASONING_FLAGS = { reasoningEffort: "--reasoning-effort", reasoningMode: "--reasoning-mode" };
    REASONING = ["reasoningEffort", "reasoningMode"];
    API_CHOICES = {
      openai: {},
      anthropic: { reasoningEffort: ["low", "medium", "high", "xhigh", "max"], reasoningMode: [] },
      gemini: { reasoningEffort: ["minimal", "low", "medium", "high", "xhigh"], reasoningMode: [] },
      compatible: {}
    };
  }
});

// src/consult/bundle/format.ts
function languageOf(path) {
  const ending = (0, import_node_path42.extname)(path).slice(1).toLowerCase();
  return Object.hasOwn(LANGUAGES, ending) ? LANGUAGES[ending] : /^\w+$/.test(ending) ? ending : "text";
}
function lineLabel(index) {
  labels[index] ??= ["\n", index + 1, " | "].join("");
  return labels[index];
}
function formatFile(path, text4) {
  const fence = text4.includes("```") ? backticksAround(text4, 3) : "```";
  const lines = text4.split(text4.includes("\r") ? text4.includes("\n") ? /\r?\n/ : "\r" : "\n");
  if (lines.at(-1) === "") lines.pop();
  const name = toSafeLine(path) === path ? path : JSON.stringify(path);
  let body = "";
  for (let index = 0; index < lines.length; index++) body += lineLabel(index) + lines[index];
  return [`
### File: ${name}
${fence}${languageOf(path)}`, body, `
${fence}
`].join("");
}
function formatSystem(system) {
  return system ? `${system}

---

` : "";
}
function formatEarlierRun(bundle, answer) {
  return `${bundle.trimEnd()}

## Your answer

${answer.trim()}

## Follow-up

`;
}
var import_node_path42, LANGUAGES, labels;
var init_format = __esm({
  "src/consult/bundle/format.ts"() {
    "use strict";
    import_node_path42 = require("node:path");
    init_text();
    LANGUAGES = {
      cjs: "js",
      mjs: "js",
      cts: "ts",
      mts: "ts",
      py: "python",
      rb: "ruby",
      rs: "rust",
      md: "markdown",
      yml: "yaml",
      txt: "text",
      h: "c"
    };
    labels = [];
  }
});

// src/consult/bundle/secret-shapes.ts
function matchesIn(text4, pattern2) {
  return text4.search(pattern2) < 0 ? [] : [...text4.matchAll(pattern2)];
}
function anyOf(...patterns) {
  return `(?:${patterns.map(({ source }) => source).join("|")})`;
}
function findTokens(text4) {
  return matchesIn(text4, TOKEN).filter(([token]) => !CSS_CLASS.test(token)).map(({ 0: token, index }) => ({
    start: index,
    end: index + token.length,
    kind: "an access token"
  }));
}
function findPrivateKeys(text4) {
  const spans = [];
  for (const { 0: header, index } of matchesIn(text4, KEY_HEADER)) {
    if (index < (spans.at(-1)?.end ?? 0)) continue;
    KEY_ROW.lastIndex = index + header.length;
    for (let rows = 0, short = 0, row = KEY_ROW.exec(text4)?.[1]; row; rows++, row = KEY_ROW.exec(text4)?.[1]) {
      if (row.length < 16 && (rows === 0 || short++ > 0) && !(rows > 0 && row.startsWith("="))) break;
      spans.push({ start: KEY_ROW.lastIndex - row.length, end: KEY_ROW.lastIndex, kind: "a private key" });
    }
  }
  return spans;
}
function findEncodedKeys(text4) {
  return matchesIn(text4, ENCODED).filter(([encoded]) => /PRIVATE KEY|"auth"/.test(Buffer.from(encoded, "base64").toString())).map(({ 0: encoded, index }) => ({ start: index, end: index + encoded.length, kind: "a key in base64" }));
}
var PREFIX, TOKEN_SHAPES, TOKEN, CSS_CLASS, KEY_HEADER, BETWEEN_ROWS, KEY_ROW, ENCODED;
var init_secret_shapes = __esm({
  "src/consult/bundle/secret-shapes.ts"() {
    "use strict";
    PREFIX = anyOf(
      /[sr]k_(?:live|test)|whsec|gsk|hf|r8|shp(?:at|ss|ca|pa)/,
      /dop_v1|lin_api|sb_secret|sbp|npm|ntn|vc[piark]/
    );
    TOKEN_SHAPES = anyOf(
      /sk-[\w-]{20,}/,
      new RegExp(`${PREFIX}_(?=[A-Za-z]*\\d|[A-Za-z]{24})[A-Za-z0-9]{20,}`),
      /[sr]k_live_\w{16,}|gh[pousr]_\w{30,}|github_pat_\w{20,}/,
      /(?:glpat|glrt|gldt|GOCSPX|pypi|pplx|xai|nvapi|tvly)-(?=[\w-]{0,100}[A-Z\d])[\w-]{20,}/,
      /(?:dckr_pat|figd|glsa|lsv2_pt)_(?=[\w-]{0,100}(?:\d|[a-z][A-Z]{2}))[\w-]{27,}/,
      /(?:glc_|ops_eyJ)[A-Za-z0-9+/]{32,}=*/,
      /hv[sbr]\.(?=[\w-]*\d)[\w-]{24,}|dapi[a-f0-9]{32}/,
      /ATATT3[\w=-]{100,}|LTAI[A-Za-z0-9]{20}\b/,
      /x(?:ox[abeoprs]|app)-(?=[a-z-]{0,100}\d)[\w-]{10,}/,
      /A[KS]IA[A-Z0-9]{16}(?![\w+/])|AIza[\w-]{35}(?![\w+/])|ya29\.[\w.-]{30,}/,
      /SG\.[\w-]{22}\.[\w-]{43}|AGE-SECRET-KEY-1[A-Z0-9]{58}/,
      /eyJ[\w-]{10,2000}\.eyJ[\w-]{8,}\.[\w-]*/,
      /hooks\.slack\.com\/services\/T\w+\/B\w+\/\w{20,}/,
      /discord(?:app)?\.com\/api\/webhooks\/\d+\/[\w-]{30,}/
    );
    TOKEN = new RegExp(`\\b${TOKEN_SHAPES}`, "g");
    CSS_CLASS = /^sk-[a-z]+(?:-+[a-z]+\d{0,2})+$/;
    KEY_HEADER = /----[- ]BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?[- ]----|Private-Lines: \d+/g;
    BETWEEN_ROWS = anyOf(
      /\\[rn]|[\s"'`,+#>*]|-(?!---)/,
      /(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]{0,200}(?=[\n\\])/
    );
    KEY_ROW = new RegExp(`${BETWEEN_ROWS}{0,200}(?!Private-MAC)([A-Za-z0-9/=][A-Za-z0-9+/=]*)`, "y");
    ENCODED = /(?:LS0tLS1CRUdJTi|eyJhdXRocyI6)[A-Za-z0-9+/]{20,}=*/g;
  }
});

// src/consult/bundle/secret-colours.ts
function withoutColours(text4) {
  return text4.replace(COLOUR, "");
}
function findThroughColours(text4, find) {
  const codes = matchesIn(text4, ANY_COLOUR);
  if (codes.length === 0) return find(text4);
  let passed = 0;
  let hidden = 0;
  const placeOf2 = (seen) => {
    for (let code = codes[passed]; code && code.index <= seen + hidden; code = codes[++passed])
      hidden += code[0].length;
    return seen + hidden;
  };
  return find(text4.replace(ANY_COLOUR, "")).map((span) => ({
    ...span,
    start: placeOf2(span.start),
    end: placeOf2(span.end - 1) + 1
  }));
}
var ESCAPE, CODE, COLOUR, ANY_COLOUR;
var init_secret_colours = __esm({
  "src/consult/bundle/secret-colours.ts"() {
    "use strict";
    init_secret_shapes();
    ESCAPE = "\x1B";
    CODE = /(?:\[[\d;:]*[mK]|\(B)/.source;
    COLOUR = new RegExp(ESCAPE + CODE, "g");
    ANY_COLOUR = new RegExp(`(?:${ESCAPE}|\\\\u001[bB])${CODE}`, "g");
  }
});

// src/consult/bundle/secret-values.ts
function isPlaceholder(value) {
  return PLACEHOLDER.test(value);
}
function isMostlyWords(value) {
  return value.replace(/[A-Z]?[a-z]{3,}|[A-Z]{3,}|[\W_]/g, "").length <= value.length * 0.35;
}
function isRandom(value) {
  const changes = value.match(/[a-z](?=\d)|\d(?=[a-z])/gi)?.length ?? 0;
  return value.length >= 12 && !/\s|:\/\//.test(value) && (changes >= 3 || value.length >= 16 && !isMostlyWords(value));
}
function isNoise(value) {
  const signs = new Set(value.match(/[^\w\s]/g));
  return value.length >= 48 && signs.size >= 5 && new Set(value).size >= 24 && !/[a-z]{5}.*[a-z]{5}.*[a-z]{5}|\\|\[a-z/.test(value.replace(/^django-insecure-/, ""));
}
function isGenerated(value) {
  return /^[\w+/-]{20,}=*$/.test(value) && /\d/.test(value) && /[a-z]/i.test(value) && !/(^|[_/-])([A-Z]?[a-z]{4,}|[A-Z]{4,})[_/-]/.test(value.slice(0, 24)) && !/Key|Token|Secret/.test(value) && !isMostlyWords(value);
}
function isWording(value) {
  return /^[a-z_.:/-]*$/i.test(value) || TERM.test(value) || /[^ -~]|\s|^[~.]*\/|:\/\/|^--?[a-z]|^[.#][\w-]+$|^\^|\\[dws]/.test(value);
}
function isExpression(value) {
  return /^[\w$.]+[([]|^[a-z_$][\w$]*(\.[a-z_$][\w$]*)+$|^[~.]*\/[a-z./_-]+$/i.test(value) && !isRandom(value);
}
function isTyped(value) {
  return /\d/.test(value) && !/[.,;:(){}[\]]|(int|float)\d/i.test(value);
}
var VARIABLE, MARKED_NAME, TEMPLATE, BLANKED, TO_FILL_IN, KEYWORD, PLACEHOLDER, TERM;
var init_secret_values = __esm({
  "src/consult/bundle/secret-values.ts"() {
    "use strict";
    init_secret_shapes();
    VARIABLE = /^\$(\{|\(|[A-Za-z_]+$|[A-Z_]\w*$|\d$|env:)/;
    MARKED_NAME = /^[<[{(%*!&|>@]+([\w ./:-]*[>\]})%]|[a-z_ ./:-]*)$|^@\w+_\w+$/;
    TEMPLATE = /\$\{|\{\{|#\{|<%|%[s(]/;
    BLANKED = /\.\.\.|…|^(?<same>.)\k<same>*$|x{4}|\*{3}|^\[masked|^redacted$/;
    TO_FILL_IN = /^(your|my)[_ -]|[_ -]here$|^(changeme|string|required|optional)$/;
    KEYWORD = /^(true|false|null|none|nil|undefined|yes|inherit|write|read)$/;
    PLACEHOLDER = new RegExp(anyOf(VARIABLE, MARKED_NAME, TEMPLATE, BLANKED, TO_FILL_IN, KEYWORD), "i");
    TERM = /^((base|sha|md|utf|aes|[hr]s|argon|pbkdf|oauth)-?\d+|\d+-)[a-z-]*$/i;
  }
});

// src/consult/bundle/secret-names.ts
function isSecret({ name, value, isQuoted }, standing) {
  if (standing === "none" || value.length < 4 || /^(\d+(\.\d+)+|0x[\da-f]{1,16})$/i.test(value)) return false;
  if ((isQuoted || standing === "setting") && /(KEY|SALT|SECRET)$/.test(name) && isNoise(value)) return true;
  if (isPlaceholder(value)) return false;
  if (!isQuoted && isExpression(value) || /^(OLD)?PWD$/.test(name)) return false;
  const isPassword2 = PASSWORD_NAME.test(name);
  if (standing === "mention" || !(isPassword2 || TOKEN_NAME.test(name))) return isGenerated(value);
  if (standing === "setting")
    return !/^[A-Z]+(_[A-Z]+)+$/.test(value) && (isPassword2 || value.length >= 8 && !/\s|:\/\//.test(value));
  if (isRandom(value)) return true;
  const isConstant = isQuoted && name === name.toUpperCase() && !/secret|passw|token|key/i.test(value) && /^[a-z-]{8,}$/.test(value);
  return isPassword2 && value.length >= 6 && (!isWording(value) || isConstant);
}
function matchAt(pattern2, text4, index) {
  pattern2.lastIndex = index;
  return pattern2.exec(text4);
}
function nameOf2({ 0: whole2, index }, sign, text4) {
  let start = index;
  while (index - start < 80 && /[\w.-]/.test(text4[start - 1] ?? "")) start--;
  return { name: text4.slice(start, index + whole2.length - sign.length), start };
}
function isTelling(name, isSettings) {
  const fits = (pattern2) => pattern2.test(name);
  const tells = fits(PASSWORD_NAME) || fits(TOKEN_NAME) || HINTING_NAMES.some(fits);
  return (tells || isSettings && /key$/i.test(name)) && !HARMLESS_NAMES.some(fits);
}
function valueAt(text4, index, word) {
  const quoted2 = matchAt(QUOTED, text4, index);
  const value = quoted2?.findLast((group) => group !== void 0) ?? matchAt(word, text4, index)?.[0] ?? "";
  const length = quoted2?.[0].length ?? value.length;
  const rest = text4.slice(index + length, index + length + 80);
  return { value, start: index + (length - value.length) / 2, isQuoted: quoted2 !== null, rest };
}
function standingOf({ lead, name, form, sign, value, isQuoted, rest }, file) {
  const isCapitals = name === name.toUpperCase();
  const isFlag2 = /^-[-D]/.test(name);
  const endsLine = /^[ \t]*(\\?\r?\n|$)|^[ \t]+#/.test(rest) && (isQuoted || !/[,;({[]$/.test(value));
  const isWholeLine = endsLine && LINE_START.test(lead);
  if (form === "element") return rest.startsWith("</") ? lead.endsWith("<") ? "setting" : "mention" : "none";
  if (form === "fallback") return sign.includes(",") && !/\w\( ?["']$/.test(lead) ? "none" : "literal";
  if (form === "entry") return file.isSettings || sign.startsWith("<") ? "setting" : isQuoted ? "literal" : "mention";
  if (form === "blank") {
    if (isFlag2 || isWholeLine && (file.isSettings || isCapitals || isQuoted)) return "literal";
    return file.isText && sign.startsWith(" is") && (isQuoted || isTyped(value)) ? "literal" : file.isText || isQuoted ? "mention" : "none";
  }
  if (isDefault(lead, sign)) return "setting";
  if (isWholeLine && (file.isSettings || isCapitals && (sign === "=" || file.isText))) return "setting";
  if (isQuoted) return "literal";
  if (isCapitals && sign === "=" && /^\s*- ["']$|(-e|--env|ENV|export) $/.test(lead)) return "setting";
  if (sign === ":" && lead.endsWith(":")) return "none";
  if (file.isText && (isWholeLine || isTyped(value))) return sign === "=" || /\d/.test(value) ? "literal" : "mention";
  if (sign !== "=") return "mention";
  return isFlag2 || isCapitals || isWholeLine || /[?&;]$/.test(lead) ? "literal" : "mention";
}
function isDefault(lead, sign) {
  return lead.endsWith("${") && /^:[-=]?$/.test(sign);
}
function assignmentAt(match, text4, file) {
  const form = FORMS.find((_, at2) => match[at2 + 1] !== void 0);
  const sign = match[FORMS.indexOf(form) + 1] ?? "";
  const { name, start } = nameOf2(match, sign, text4);
  if (!isTelling(name, file.isSettings)) return void 0;
  const before = text4.slice(Math.max(0, start - 120), start);
  const lead = before.slice(before.lastIndexOf("\n") + 1);
  if (lead.endsWith("::") || /^(PASS|Pass)$/.test(name) && /^[: ]/.test(sign) && form !== "element") return void 0;
  const ownLine = file.isDotenv ? WORDS2.dotenv : file.isSettings ? WORDS2.setting : WORDS2.code;
  const word = isDefault(lead, sign) ? WORDS2.default : LINE_START.test(lead) ? ownLine : WORDS2.inline;
  return { lead, name, form, sign, ...valueAt(text4, match.index + match[0].length, word) };
}
function findAssignments(text4, path) {
  const matches = matchesIn(text4, NAME);
  if (matches.length === 0) return [];
  const file = {
    isSettings: SETTINGS_FILE.test(path) && !TRANSLATIONS.test(path),
    isDotenv: DOTENV.test(path),
    isText: !/\.\w+$/.test(path)
  };
  return matches.flatMap((match) => {
    const found = assignmentAt(match, text4, file);
    if (!found || !isSecret(found, standingOf(found, file))) return [];
    const { name, start, value } = found;
    return { start, end: start + value.length, kind: `the value of ${name.replace(/^[-.]+/, "")}` };
  });
}
var SETTINGS_NAME, SETTINGS_FILE, TRANSLATIONS, DOTENV, QUOTE, VALUE_FIELD, EQUALS, AS_BYTES, SIGNS, FORMS, STEM, NAME, STAGE, SECRET_WORD, PASSWORD_WORD, PASSWORD_NAME, KEY_USE, TOKEN_NAME, HINTING_NAMES, HARMLESS_NAMES, IN_DOUBLE_QUOTES, QUOTED, WORDS2, LINE_LABEL, SHELL_WORD, LINE_START;
var init_secret_names = __esm({
  "src/consult/bundle/secret-names.ts"() {
    "use strict";
    init_secret_shapes();
    init_secret_values();
    SETTINGS_NAME = anyOf(
      /\.env[\w.-]*|\.?(npmrc|pypirc|netrc|credentials)/,
      /[^/]*\.(env|ya?ml|ini|cfg|cnf|conf|properties|toml|tfvars)/
    );
    SETTINGS_FILE = new RegExp(`(^|/)${SETTINGS_NAME}(\\.(local|bak|dist))?$`, "i");
    TRANSLATIONS = /(^|\/)(locales?|i18n|l10n|lang|translations?)\/|(^|\/)messages[\w.-]*$/i;
    DOTENV = /(^|\/)\.env[\w.-]*$|\.env$/;
    QUOTE = /\\?["'`]/.source;
    VALUE_FIELD = anyOf(
      /,?\s{1,40}["']?[Vv]alue["']? ?[:=] ?/,
      /<\/\w+>\s{0,40}<(?:value|string)>/,
      / \{[^{}]{0,300}?\bdefault {1,20}= /
    );
    EQUALS = anyOf(/:? ?&?(?:[Ss]tring|str) ?=/, /[:?]=|=>|:-|[=:]/);
    AS_BYTES = /(?:\[\]byte\(|Buffer\.from\(|b)(?=["'`])/.source;
    SIGNS = {
      // An entry such as `name: DB_PASSWORD`, with `value: …` beside it.
      entry: `["']?${VALUE_FIELD}`,
      // A second argument, or what stands in for a variable that is not set.
      fallback: `(?:${QUOTE}, {0,20}|(?:${QUOTE}[\\])])? (?:\\|\\||\\?\\?|\\?:|or) )(?=${QUOTE})`,
      equals: `(?:${QUOTE}\\]?)?[ \\t]{0,40}${EQUALS}[ \\t]{0,40}(?!=)(?:${AS_BYTES})?`,
      element: '"?>| encoding="\\w+">',
      blank: /(?: is|[ \t])[ \t]{0,40}(?=["']|\S{0,40}\d)/.source
    };
    FORMS = Object.keys(SIGNS);
    STEM = anyOf(/secret|pass|pwd|token|key|auth|salt|credential/);
    NAME = new RegExp(`${STEM}[\\w.-]{0,30}(?![\\w.-])(?:(${Object.values(SIGNS).join(")|(")}))`, "gi");
    STAGE = "(_?\\d{1,2}|[_.-](prod|production|staging|dev|test|live|old|new))?$";
    SECRET_WORD = /secret|secret[_.-]?(access[_.-]?)?key(_base)?/;
    PASSWORD_WORD = /passw(or)?d|passphrase|([_.-]|db|require|store)pass|^pass|pwd/;
    PASSWORD_NAME = new RegExp(anyOf(SECRET_WORD, PASSWORD_WORD) + STAGE, "i");
    KEY_USE = anyOf(/api|access|private|signing|encryption|master/, /account|auth|app|license|admin|service|role/);
    TOKEN_NAME = new RegExp(`(token|_auth|${KEY_USE}[_.-]?key)${STAGE}`, "i");
    HINTING_NAMES = [
      /secret|passw|(api|access)[_.-]?(key|token)|(^|_)token_/i,
      /(\wkey|^auth|pwd|pass|salt|credentials?)$/i
    ];
    HARMLESS_NAMES = [
      /(page|next|starting|continuation|cancel\w*|sync)[_-]?token$/i,
      /(public\w*|idempotency|request|update|change|lock)[_-]?token$/i,
      /pub(lic|lishable)?[_.-]?(api_?)?key/i,
      /(site|s3|cache|gpg|host|idempotency|object|partition|sort)[_.-]?key$/i,
      /(id|arn|name|hash|sha\d*|address|version)$/i
    ];
    IN_DOUBLE_QUOTES = /"((?:[^"\\\n]|\\.){0,4000})"|\\"([^"\\\n]{0,4000})\\"/;
    QUOTED = new RegExp(anyOf(IN_DOUBLE_QUOTES, /'([^'\n]{0,4000})'/, /`([^`\n]{0,4000})`/), "y");
    WORDS2 = {
      dotenv: /\S{1,4000}(?: +[^\s#]\S{0,100}){0,30}/y,
      setting: /\S{1,4000}/y,
      code: /[^\s"'`<\p{Cc}]{1,4000}/uy,
      inline: /[^\s"'`<;&\p{Cc}\u3000-\u303f\uff00-\uffef]{1,4000}(?<![.,)])/uy,
      default: /[^\s}]{1,4000}/y
    };
    LINE_LABEL = anyOf(/\d+ \|/, /[\w./-]+:(\d+:)?/);
    SHELL_WORD = anyOf(/(export|define|ENV|ARG|setenv|set( -\w+)?|declare -x)[ \t]+/, /\$env:/);
    LINE_START = new RegExp(`^${LINE_LABEL}?[-+ \\t#]*${SHELL_WORD}?(//\\S*:)?$`);
  }
});

// src/consult/bundle/secret-places.ts
function spansOf(text4, pattern2, kind, counts) {
  return matchesIn(text4, pattern2).flatMap(({ indices }) => {
    const [start = 0, end = 0] = indices?.findLast(Boolean) ?? [];
    const value = text4.slice(start, end);
    return counts(value) && !isPlaceholder(value) ? { start, end, kind } : [];
  });
}
function isPassword(value) {
  return !USUAL_EXAMPLE.test(value) && !/^\d+[?#]|^\(?\[|\]$|\{\w*\}/.test(value);
}
function spansWithin(text4, outer, find) {
  return matchesIn(text4, outer).flatMap(({ 0: part, index }) => find(part).map((span) => shifted2(span, index)));
}
function shifted2({ start, end, kind }, by) {
  return { start: start + by, end: end + by, kind };
}
function findCookies(header) {
  return spansOf(header, COOKIE, "a cookie", (value) => /\d/.test(value) || value.length >= 16);
}
function findKubernetesData(text4) {
  if (!text4.includes("kind: Secret")) return [];
  let offset = 0;
  return text4.split(/^(?=---|- apiVersion)/m).flatMap((document2) => {
    const start = offset;
    offset += document2.length;
    if (!/^[- ]*kind: Secret$/m.test(document2)) return [];
    const findValues = (data) => spansOf(data, KUBERNETES_VALUE, "data of a Kubernetes Secret", () => true);
    return spansWithin(document2, KUBERNETES_DATA, findValues).map((span) => shifted2(span, start));
  });
}
function findByPlace(text4, path) {
  const inFile = PASSWORD_FILES.find(([name]) => name.test(path))?.[1];
  return [
    ...spansOf(text4, URL_PASSWORD, "a password in a URL", isPassword),
    ...spansOf(text4, AUTHORIZATION, "an access token", isRandom),
    ...spansOf(text4, COMMAND_PASSWORD, "a password in a command", isPassword),
    ...spansOf(text4, URL_SIGNATURE, "the signature of a URL", isRandom),
    ...spansOf(text4, LIBPQ_PASSWORD, "a password in a connection string", isPassword),
    ...spansWithin(text4, COOKIE_HEADER, findCookies),
    ...inFile ? spansOf(text4, inFile, "a password", isPassword) : [],
    ...KEY_FILE.test(path) ? spansOf(text4, ONLY_WORD, "a key", isGenerated) : [],
    ...findKubernetesData(text4)
  ];
}
var USUAL_EXAMPLE, IN_URL, IN_GO_MYSQL_ADDRESS, URL_PASSWORD, SCHEME, AUTHORIZATION, COMMAND, COMMAND_PASSWORD, URL_SIGNATURE, LIBPQ_SETTING, LIBPQ_VALUE, LIBPQ_PASSWORD, COOKIE_HEADER, COOKIE, PASSWORD_FILES, KEY_FILE, ONLY_WORD, KUBERNETES_DATA, KUBERNETES_VALUE;
var init_secret_places = __esm({
  "src/consult/bundle/secret-places.ts"() {
    "use strict";
    init_secret_shapes();
    init_secret_values();
    USUAL_EXAMPLE = /^(pass(wd|word)?|pwd?|secret|token|bar|[a-z]{1,2}|x-oauth-basic)$/i;
    IN_URL = /:\/\/[^\s/:"'`<>]{0,100}:([^\s/"'`<>]{1,200})@(?=[\w[${])/;
    IN_GO_MYSQL_ADDRESS = /@tcp\((?<=\w:([^\s:"'`]{1,200})@tcp\()/;
    URL_PASSWORD = new RegExp(anyOf(IN_URL, IN_GO_MYSQL_ADDRESS), "dg");
    SCHEME = anyOf(/Bearer|bearer|Basic/, /[Aa]uthorization["']?: ["']?[Tt]oken/);
    AUTHORIZATION = new RegExp(`\\b${SCHEME} ([\\w+/.~|-]{16,}=*)`, "dg");
    COMMAND = anyOf(
      /(?:mysql|mariadb)[\w-]* (?:[^\n|;&]{0,200}? )?-p/,
      /curl (?:[^\n|;&]{0,200}? )?(?:-u ?|--user )["']?[^\s:"']{0,100}:/,
      /(?:sshpass|docker login|mongosh) (?:[^\n|;&]{0,200}? )??-p /,
      /redis-cli (?:[^\n|;&]{0,200}? )?-a /,
      /IDENTIFIED (?:WITH \w+ )?BY (?=["'])/,
      /(?:USER|ROLE) [^\n;]{1,100} PASSWORD (?=')/
    );
    COMMAND_PASSWORD = new RegExp(`\\b${COMMAND}["']?([^\\s"'\`]{4,200})`, "dg");
    URL_SIGNATURE = /(?:[?&;]|\\u0026)sig=([\w%+/-]{20,}=*)/dg;
    LIBPQ_SETTING = /\b(?:host|hostaddr|port|dbname|user|sslmode)=/.source;
    LIBPQ_VALUE = anyOf(/'([^'"\n]{1,200})'/, /([^\s"'`\\]{1,200})(?<!,)(?![^\s"'`\\])/);
    LIBPQ_PASSWORD = new RegExp(
      `\\bpassword=(?:(?<=${LIBPQ_SETTING}\\S{0,200}[^\\s,] password=)${LIBPQ_VALUE}|${LIBPQ_VALUE} ${LIBPQ_SETTING})`,
      "dg"
    );
    COOKIE_HEADER = /(?:\bcookie["']?(?::|, ?(?=["']))|--cookie) ?["']?(?=[\w.-]{1,100}=).*/gi;
    COOKIE = /[\s;:"'](?!(?:domain|path|expires|max-age)=)[\w.-]{1,100}=(?:\\?")?([^\s;,"'`\\]{6,})/dgi;
    PASSWORD_FILES = [
      [/(^|\/)[._]?netrc$/, /\bpassword\s+(\S+)/dg],
      [/(^|\/)\.?pgpass(\.conf)?$/, /^(?:[^:\n\r\u2028\u2029#]*:){4}(.+)/dgm]
    ];
    KEY_FILE = /(secret|passw(or)?d|token|key)[^/]*$/i;
    ONLY_WORD = /^\s*(\S+)\s*$/dg;
    KUBERNETES_DATA = /^( *)(?:data|stringData):\r?\n(?:\1 .*\r?\n?)+/gm;
    KUBERNETES_VALUE = /^ +[\w.-]+: +["']?([^\s"']{4,})["']?$/dgm;
  }
});

// src/consult/bundle/secrets.ts
function findSecrets(text4, path) {
  const merged = [];
  for (const span of FINDERS.flatMap((find) => find(text4, path)).sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else merged.push(span);
  }
  return merged;
}
function maskSecrets(text4, path, markFor = () => "[masked]") {
  const secrets = [];
  let masked = "";
  let position = 0;
  let line = 1;
  let lastLine = -1;
  for (const { start, end, kind } of findThroughColours(text4, (plain3) => findSecrets(plain3, path))) {
    const between = text4.slice(position, start);
    line += between.split("\n").length - 1;
    masked += between + markFor(withoutColours(text4.slice(start, end)));
    const goesOn = kind === secrets.at(-1)?.kind && line - lastLine <= (kind === "a private key" ? 1 : 0);
    if (!goesOn) secrets.push({ line, kind });
    lastLine = line;
    position = end;
  }
  return { text: masked + text4.slice(position), secrets };
}
function secretsWarning(name, secrets, isKept) {
  const places = secrets.slice(0, PLACES_NAMED).map(({ line, kind }) => `${name}:${line} (${kind})`);
  const list4 = places.join(", ") + (secrets.length > PLACES_NAMED ? ` and ${secrets.length - PLACES_NAMED} more` : "");
  return isKept ? `${list4}: not masked, as you asked.` : `${list4}: masked. --keep-secrets turns that off.`;
}
var PLACES_NAMED, FINDERS;
var init_secrets = __esm({
  "src/consult/bundle/secrets.ts"() {
    "use strict";
    init_secret_colours();
    init_secret_names();
    init_secret_places();
    init_secret_shapes();
    PLACES_NAMED = 10;
    FINDERS = [findPrivateKeys, findEncodedKeys, findTokens, findByPlace, findAssignments];
  }
});

// src/platform/encodings.ts
function standardEncoding(label2) {
  try {
    return new TextDecoder(ALIASES[label2.toLowerCase()] ?? label2).encoding;
  } catch {
    return void 0;
  }
}
function isBinary(text4) {
  const sample = text4.slice(0, 8192);
  const controls = sample.match(/[\0-\x06\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  return sample.startsWith("%PDF-") || controls > Math.max(1, sample.length / 100);
}
function lineWhere(text4, test) {
  return splitLines(text4).findIndex(test) + 1 || void 0;
}
function detect(raw) {
  const chardet = require("chardet");
  const lines = splitLines(raw).filter((line) => /[\x80-\xff]/.test(line));
  const sample = Buffer.alloc(SAMPLE_BYTES, `${lines.join("\n")}
`, "latin1");
  return standardEncoding(chardet.detect(sample) ?? "") ?? "utf-8";
}
function isUtf8Line(raw) {
  const bytes = Buffer.from(raw, "latin1");
  return (0, import_node_buffer3.isUtf8)(bytes) && REAL_UTF8.test(bytes.toString());
}
function decodeWith(bytes, encoding) {
  const iconv = require("iconv-lite");
  const codec = encoding.replace("x-mac-", "mac").replace("gbk", "gb18030");
  if (!iconv.encodingExists(codec)) return { text: bytes.toString(), encoding, misfitLine: 1 };
  const text4 = iconv.decode(bytes, codec);
  const utf8Line = encoding.startsWith("utf-") ? void 0 : lineWhere(bytes.toString("latin1"), isUtf8Line);
  return { text: text4, encoding, misfitLine: utf8Line ?? lineWhere(text4, (line) => line.includes("�")) };
}
function decodeAny(bytes, named) {
  if (named?.startsWith("utf-16")) return decodeWith(bytes, named);
  const unicode = tryDecode(bytes);
  if (unicode?.encoding.startsWith("utf-16")) {
    const { text: text4, encoding } = unicode;
    return { text: text4, encoding, misfitLine: lineWhere(text4, (line) => NARROW_NEWLINE.test(line)) };
  }
  const raw = bytes.toString("latin1");
  if (raw.endsWith("\0\n\0") || raw.startsWith("ÿþ") && raw.endsWith("\n")) {
    return { text: raw, encoding: "utf-8", misfitLine: lineWhere(raw, (line) => line.includes("\0")) ?? 1 };
  }
  if (isBinary(raw)) return void 0;
  return unicode ?? decodeWith(bytes, named ?? detect(raw));
}
var import_node_buffer3, SAMPLE_BYTES, ALIASES, REAL_UTF8, NARROW_NEWLINE;
var init_encodings = __esm({
  "src/platform/encodings.ts"() {
    "use strict";
    import_node_buffer3 = require("node:buffer");
    init_text();
    SAMPLE_BYTES = 4096;
    ALIASES = {
      cp932: "shift_jis",
      cp936: "gbk",
      cp950: "big5",
      "latin-1": "latin1",
      utf16: "utf-16le",
      utf16le: "utf-16le",
      utf16be: "utf-16be"
    };
    REAL_UTF8 = /[\u0800-\uffff]|[a-z][^\0-\x7f]|[^\0-\x7f]{7}/i;
    NARROW_NEWLINE = /[\u0a00-\u0aff]/;
  }
});

// src/consult/bundle/read.ts
function isDenied(error) {
  return ["EACCES", "EPERM"].includes(error.code ?? "");
}
function decodeSource(content, path) {
  const bytes = content.length;
  if (!content.includes(0) && (0, import_node_buffer4.isUtf8)(content)) return { text: content.toString().replace(/^\ufeff/, ""), bytes };
  const decoded = decodeAny(content);
  if (!decoded || decoded.text.includes("\0")) return BINARY;
  const { text: text4, encoding, misfitLine } = decoded;
  if (!misfitLine && encoding.startsWith("utf-")) return { text: text4, bytes };
  const remedy = misfitLine ? `Line ${misfitLine} does not fit, so some characters are lost:` : "If that is wrong,";
  return { text: text4, bytes, warning: `${path} was read as ${encoding}. ${remedy} save it as UTF-8.` };
}
function startsAsBinary(start) {
  const isWide = () => [start, start.subarray(0, -2)].some((part) => /^utf-16/.test(tryDecode(part)?.encoding ?? ""));
  return start.subarray(0, 5).toString() === "%PDF-" || start.includes(0) && !isWide();
}
function readContent(content, path, isNamed2, checkSize2) {
  if (!isNamed2 && content.length >= head.length && startsAsBinary(content.subarray(0, head.length))) return BINARY;
  const reading = decodeSource(content, path);
  if (isNamed2 || "text" in reading) checkSize2(content.length);
  return reading;
}
function readSource(path, cwd, isNamed2, checkSize2) {
  const file = path.startsWith("..") || (0, import_node_path43.isAbsolute)(path) ? (0, import_node_path43.resolve)(cwd, path) : cwd + import_node_path43.sep + path;
  if (path.includes("�") && !(0, import_node_fs28.existsSync)(file))
    throw new OracleError("encoding", `The name of ${path} is not UTF-8. Rename it, or exclude it with a ! pattern.`);
  let descriptor;
  try {
    descriptor = (0, import_node_fs28.openSync)(file, "r");
  } catch (error) {
    if (isNamed2 || !isDenied(error)) throw error;
    return { skippedBecause: "you may not read it" };
  }
  try {
    let length = 0;
    for (let count = 1; count > 0 && length < head.length; length += count)
      count = (0, import_node_fs28.readSync)(descriptor, head, length, head.length - length, null);
    if (length < head.length) return readContent(head.subarray(0, length), path, isNamed2, checkSize2);
    if (!isNamed2 && startsAsBinary(head)) return BINARY;
    checkSize2((0, import_node_fs28.fstatSync)(descriptor).size);
    return decodeSource(Buffer.concat([head, (0, import_node_fs28.readFileSync)(descriptor)]), path);
  } finally {
    (0, import_node_fs28.closeSync)(descriptor);
  }
}
var import_node_buffer4, import_node_fs28, import_node_path43, BINARY, head;
var init_read2 = __esm({
  "src/consult/bundle/read.ts"() {
    "use strict";
    import_node_buffer4 = require("node:buffer");
    import_node_fs28 = require("node:fs");
    import_node_path43 = require("node:path");
    init_encodings();
    init_errors();
    init_text();
    BINARY = { skippedBecause: "it is binary" };
    head = Buffer.allocUnsafe(64 * 1024);
  }
});

// src/consult/bundle/texts.ts
function decodeNamed(name, bytes) {
  const parts2 = (0, import_node_buffer5.isUtf8)(bytes) ? [bytes] : bytes.toString("latin1").split(DIFF_START).map((part) => Buffer.from(part, "latin1"));
  const readings = parts2.map((part) => {
    const reading = decodeSource(part, name);
    if ("text" in reading) return reading;
    if (DIFF_START.test(part.toString("latin1", 0, 20)))
      return {
        text: part.toString(),
        warning: `Part of ${name} is not readable as text, so some characters are lost.`
      };
    throw new OracleError(
      "encoding",
      `Nothing was sent, as ${name} is not text. Pipe UTF-8, and name a picture or a PDF with -f FILE.`
    );
  });
  const warnings = new Set(readings.flatMap(({ warning }) => warning ?? []));
  return {
    name,
    text: readings.map(({ text: text4 }) => text4).join(""),
    warning: [...warnings].join(" ") || void 0
  };
}
function decodePiped(name, bytes) {
  const decoded = decodeNamed(name, bytes);
  return { ...decoded, text: withoutColours(decoded.text) };
}
function formatText({ name, text: text4 }) {
  const fence = backticksAround(text4, 3);
  return `
### Input: ${name}
${fence}${DIFF_START.test(text4) ? "diff" : "text"}
${text4.replace(/\n$/, "")}
${fence}
`;
}
function maskPatch(patch, markFor) {
  const path = /^diff --git .* "?(?:\w\/)?(.*?)"?\r?$/m.exec(patch)?.[1]?.slice(-LONGEST_PATH) ?? "";
  const lines = patch.split("\n");
  const marks = lines.map((line) => /^(?:[-+ ]|@@ .*? @@ )?/.exec(line)?.[0] ?? "");
  const { text: text4, secrets } = maskSecrets(
    lines.map((line, at2) => line.slice(marks[at2]?.length)).join("\n"),
    path,
    markFor
  );
  const marked = text4.split("\n").map((line, at2) => (marks[at2] ?? "") + line);
  return { text: marked.join("\n"), secrets };
}
function maskText(whole2, name, markFor) {
  const secrets = [];
  let linesBefore = 0;
  const parts2 = whole2.split(DIFF_START).map((part) => {
    const masked = DIFF_START.test(part) ? maskPatch(part, markFor) : maskSecrets(part, name, markFor);
    for (const secret of masked.secrets) secrets.push({ ...secret, line: secret.line + linesBefore });
    linesBefore += part.split("\n").length - 1;
    return masked.text;
  });
  return { text: parts2.join(""), secrets };
}
var import_node_buffer5, DIFF_START, LONGEST_PATH;
var init_texts = __esm({
  "src/consult/bundle/texts.ts"() {
    "use strict";
    import_node_buffer5 = require("node:buffer");
    init_errors();
    init_text();
    init_read2();
    init_secret_colours();
    init_secrets();
    DIFF_START = /^(?=diff --git )/m;
    LONGEST_PATH = 1e3;
  }
});

// src/consult/bundle/secret-gate.ts
function markOf(number) {
  return `[masked-${number}]`;
}
function noteOn(first, last) {
  const meaning = first === last ? `${markOf(first)} replaces a secret, with the same value wherever it stands.` : `${markOf(first)} to ${markOf(last)} replace secrets. Equal marks are equal values, and different marks are different values.`;
  const others = first > 1 ? " An earlier mark may or may not hide the same value." : "";
  return `${NOTE_START}${meaning}${others} The marks were put in for sending, and say nothing else about the values.
`;
}
function openGate({ keepSecrets, earlier = "", warn: warn2 }) {
  const taken = [...earlier.matchAll(MARK2)].reduce((most, [, number]) => Math.max(most, Number(number ?? 1)), 0);
  const marks = /* @__PURE__ */ new Map();
  const markFor = (value) => {
    if (!marks.has(value)) marks.set(value, markOf(taken + marks.size + 1));
    return marks.get(value);
  };
  const passing = (mask) => (name, whole2) => {
    const { text: text5, secrets } = mask(whole2, name, markFor);
    if (secrets.length > 0) warn2?.(secretsWarning(name, secrets, keepSecrets ?? false));
    return keepSecrets ? whole2 : text5;
  };
  const file = passing(maskSecrets);
  const text4 = passing(maskText);
  function numberedFile(path, body) {
    const labels2 = body.match(LINE_LABEL2) ?? [];
    const lines = file(path, body.replace(LINE_LABEL2, "\n").slice(1)).split("\n");
    return lines.map((line, at2) => labels2[at2] + line).join("");
  }
  function stored(name, bundle) {
    let passed = "";
    let position = 0;
    for (const { 0: block2, 1: heading, 2: path = "", 3: body = "", index } of bundle.matchAll(FILE_BLOCK)) {
      passed += text4(name, bundle.slice(position, index)) + heading + numberedFile(path, body);
      position = index + block2.length;
    }
    return passed + text4(name, bundle.slice(position));
  }
  return {
    file,
    text: text4,
    system: (whole2 = "") => text4("system text", whole2.trim()) || void 0,
    stored,
    note: () => keepSecrets || marks.size === 0 ? "" : noteOn(taken + 1, taken + marks.size)
  };
}
function withoutSecrets(bundle) {
  return openGate({}).stored("prompt", bundle).replace(NOTE, "").replace(MARK2, "[masked]");
}
var MARK2, NOTE_START, NOTE, FILE_BLOCK, LINE_LABEL2;
var init_secret_gate = __esm({
  "src/consult/bundle/secret-gate.ts"() {
    "use strict";
    init_secrets();
    init_texts();
    MARK2 = /\[masked(?:-(\d{1,9}))?\]/g;
    NOTE_START = "\n### Masked secrets\n";
    NOTE = new RegExp(`${NOTE_START}.*
`, "g");
    FILE_BLOCK = /(\n### File: (.{1,1000})\n`{3,}\w*)((?:\n\d+ \| [^\n]*)+)/g;
    LINE_LABEL2 = /\n\d+ \| /g;
  }
});

// src/consult/http/proxy.ts
function variableFor(name, env) {
  const variable = env[name.toLowerCase()] === void 0 ? name : name.toLowerCase();
  return env[variable]?.trim() ? variable : void 0;
}
function isInRange(host, range) {
  const [network = "", bits = ""] = range.split("/");
  const version2 = (0, import_node_net.isIP)(host);
  if (!version2 || version2 !== (0, import_node_net.isIP)(network) || !/^\d+$/.test(bits) || Number(bits) > (version2 === 4 ? 32 : 128))
    return false;
  const family = version2 === 4 ? "ipv4" : "ipv6";
  const list4 = new import_node_net.BlockList();
  list4.addSubnet(network, Number(bits), family);
  return list4.check(host, family);
}
function exempts(entry, { hostname: hostname3, port, protocol }) {
  const unbracketed = (name2) => name2.replace(/^\[|\]$/g, "");
  const host = unbracketed(hostname3);
  if (entry === "*") return true;
  if (entry.includes("/")) return isInRange(host, entry);
  const [, name = entry, onlyPort] = ((0, import_node_net.isIP)(entry) ? void 0 : /^(.+):(\d+)$/.exec(entry)) ?? [];
  if (onlyPort && onlyPort !== (port || (protocol === "https:" ? "443" : "80"))) return false;
  const domain = unbracketed(name).replace(/^\*?\./, "");
  return host === domain || host.endsWith(`.${domain}`);
}
function proxyFor(address, env) {
  const target = new URL(address);
  const names = target.protocol === "https:" ? ["HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY"] : ["HTTP_PROXY"];
  const variable = names.map((name) => variableFor(name, env)).find(Boolean);
  const exemptions = (env.no_proxy ?? env.NO_PROXY ?? "").toLowerCase().match(/[^,\s]+/g) ?? [];
  if (!variable || exemptions.some((entry) => exempts(entry, target))) return void 0;
  const value = env[variable].trim();
  const text4 = value.includes("://") ? value.replace(/^socks5h:/i, "socks5:") : `http://${value}`;
  const url = URL.canParse(text4) ? new URL(text4) : void 0;
  if (url?.hostname && SCHEMES.includes(url.protocol)) return { variable, url };
  throw new OracleError(
    "config",
    `${variable} is not the address of an HTTP, HTTPS or SOCKS5 proxy, so nothing was sent. Write it like http://host:port, or add ${target.hostname} to NO_PROXY.`
  );
}
var import_node_net, SCHEMES;
var init_proxy = __esm({
  "src/consult/http/proxy.ts"() {
    "use strict";
    import_node_net = require("node:net");
    init_errors();
    SCHEMES = ["http:", "https:", "socks:", "socks5:"];
  }
});

// src/consult/providers/price.ts
function ratesAt(target, inputTokens) {
  if (target.engine !== "api" || !providerAt(target.endpoint.baseUrl)) return void 0;
  if (target.model.includes(":")) return void 0;
  return modelFacts(target.model)?.prices?.findLast(({ above }) => above === 0 || inputTokens > above);
}
function unknownCost(target, isListed) {
  const unknown = { usd: null, tableDate: MODEL_TABLE_DATE };
  if (target.engine !== "api") return { ...unknown, reason: "subscription" };
  if (!providerAt(target.endpoint.baseUrl)) return { ...unknown, reason: "own-server" };
  return { ...unknown, reason: isListed ? "no-usage" : "not-listed" };
}
function costOf(target, usage, canSearch) {
  const rates = ratesAt(target, usage?.inputTokens ?? 0);
  if (!rates || !usage?.inputTokens) return unknownCost(target, rates !== void 0);
  const cached = Math.min(usage.cachedInputTokens ?? 0, usage.inputTokens);
  const millionths = (usage.inputTokens - cached) * rates.input + cached * rates.cachedInput + usage.outputTokens * rates.output;
  return {
    usd: Math.round(millionths) / 1e6,
    tableDate: MODEL_TABLE_DATE,
    reason: null,
    ...canSearch && { excludesSearches: true }
  };
}
function describeCost(cost, forWhat = "") {
  if (cost.usd === null) return WHY_UNKNOWN[cost.reason];
  const amount = cost.usd < 0.01 ? "under $0.01" : `about $${cost.usd.toFixed(2)}`;
  const caveat = cost.excludesSearches ? "; web searches are billed on top, and are not in this" : "";
  return `${amount}${forWhat}, at the list prices of ${cost.tableDate}${caveat}`;
}
var WHY_UNKNOWN, RETIRED_COST;
var init_price = __esm({
  "src/consult/providers/price.ts"() {
    "use strict";
    init_models();
    init_records();
    WHY_UNKNOWN = {
      subscription: "part of your subscription, with no price of its own",
      "own-server": "unknown, since the server is your own choice",
      "not-listed": `unknown, since the price table of ${MODEL_TABLE_DATE} has none for this model`,
      retired: "none, since the model is retired",
      "no-usage": "unknown, since the server reported no usage"
    };
    RETIRED_COST = { usd: null, tableDate: MODEL_TABLE_DATE, reason: "retired" };
  }
});

// src/consult/sessions/life.ts
function modified2(...paths) {
  return Math.max(...paths.map((path) => (0, import_node_fs29.statSync)(path, { throwIfNoEntry: false })?.mtimeMs ?? 0));
}
function silenceOf(folder) {
  const signs = ["meta.json", "log.jsonl", "output.log"].map((name) => modified2((0, import_node_path44.join)(folder, name)));
  return Math.min(...signs.map((time) => Math.abs(Date.now() - time)));
}
function isWorkerDead(folder, { worker }) {
  return worker ? isOnThisMachine(worker) && !isAlive(worker.pid) : silenceOf(folder) > START_MS;
}
function staysSilent(folder, limitMs) {
  while (silenceOf(folder) > limitMs) {
    const now = Date.now();
    if (Math.abs(now - watch.lastLook) > LONGEST_BEAT_MS) watch.since = now;
    watch.lastLook = now;
    if (Math.abs(now - watch.since) >= LONGEST_BEAT_MS) return true;
    sleepSync(50);
  }
  return false;
}
function ranOutOfSpace(folder) {
  return (0, import_node_fs29.statSync)(reservePath(folder), { throwIfNoEntry: false })?.size === 0;
}
var import_node_fs29, import_node_path44, HEARTBEAT_MS, LONGEST_BEAT_MS, START_MS, watch, RESERVE_BYTES, reservePath;
var init_life = __esm({
  "src/consult/sessions/life.ts"() {
    "use strict";
    import_node_fs29 = require("node:fs");
    import_node_path44 = require("node:path");
    init_errors();
    init_machine();
    init_processes();
    init_time();
    init_write();
    HEARTBEAT_MS = 500;
    LONGEST_BEAT_MS = 4 * HEARTBEAT_MS;
    START_MS = 6e4;
    watch = { since: 0, lastLook: 0 };
    RESERVE_BYTES = 64 * 1024;
    reservePath = (folder) => (0, import_node_path44.join)(folder, "reserve");
  }
});

// src/consult/sessions/meta.ts
function versionFor({ engine }) {
  return engine === "paste" ? 2 : 1;
}
function isMeta(value) {
  return hasMetaShape(value) && value.version === versionFor(value.target);
}
function awaitsPaste(meta) {
  return meta?.target.engine === "paste" && isOpen(meta.status);
}
function looksOurs(object) {
  const isNewer = typeof object.version === "number" && object.version > 1;
  return !isNewer && ("bundleHash" in object || "target" in object && "settings" in object);
}
function isOpen(status2) {
  return status2 === "pending" || status2 === "running";
}
function statusWord({ status: status2, error }) {
  if (status2 === "failed" && error?.code === "cancelled") return "cancelled";
  return status2 === "zombie" ? "interrupted" : status2;
}
var STATUSES, PROTOCOLS, isApiTarget, isBrowserTarget, isPasteTarget, isTurn, hasMetaShape;
var init_meta = __esm({
  "src/consult/sessions/meta.ts"() {
    "use strict";
    init_json();
    STATUSES = ["pending", "running", "completed", "failed", "zombie"];
    PROTOCOLS = { openai: true, anthropic: true, gemini: true, compatible: true };
    isApiTarget = shape({
      engine: among("api"),
      model: isText,
      endpoint: shape({
        protocol: among(...Object.keys(PROTOCOLS)),
        baseUrl: isText,
        keyName: isText,
        needsKey: isFlag
      })
    });
    isBrowserTarget = shape({
      engine: among("browser"),
      model: isText,
      remoteUrl: optional(isText),
      cookiesFile: optional(isText),
      newest: optional(isFlag)
    });
    isPasteTarget = shape({ engine: among("paste"), model: isText });
    isTurn = shape({ url: isText, index: isAmount, opening: isText });
    hasMetaShape = shape({
      version: among(1, 2),
      id: isText,
      status: among(...STATUSES),
      createdAt: isTime,
      order: optional(isAmount),
      endedAt: optional(isTime),
      promptPreview: isText,
      bundleHash: isText,
      attachments: optional(listOf(shape({ name: isText, mediaType: isText, sha256: isText }))),
      target: (value) => isApiTarget(value) || isBrowserTarget(value) || isPasteTarget(value),
      settings: shape({
        timeoutMs: isAmount,
        zombieTimeoutMs: isAmount,
        reasoningEffort: optional(isText),
        reasoningMode: optional(isText),
        maxOutput: optional(isAmount),
        system: optional(isText),
        search: optional(isFlag),
        writeOutput: optional(isText)
      }),
      parent: optional(isText),
      panel: optional(isText),
      seat: optional(isText),
      keepSecrets: optional(isFlag),
      worker: optional(shape({ pid: isAmount, host: isText, machine: optional(isText) })),
      responseId: optional(isText),
      turn: optional(isTurn),
      continues: optional(shape({ after: isTurn, characters: isAmount, attachments: isAmount })),
      usedSiteModel: optional(isFlag),
      answeredBy: optional(isText),
      usage: optional(
        shape({ inputTokens: isAmount, outputTokens: isAmount, cachedInputTokens: optional(isAmount) })
      ),
      // Any code will do: another release may know others.
      error: optional(shape({ code: isText, message: isText }))
    });
  }
});

// src/consult/sessions/store.ts
function sessionsFolder(consultFolder) {
  return (0, import_node_path45.join)(consultFolder, "sessions");
}
function readMetaObject(folder) {
  try {
    return parseObject(readText((0, import_node_path45.join)(folder, "meta.json"), MAX_META_BYTES)?.text ?? "");
  } catch {
    return void 0;
  }
}
function statusOf(folder, object, silenceLimitMs) {
  const meta = isMeta(object) ? object : void 0;
  if (!meta && (typeof object?.status !== "string" || looksOurs(object))) return "damaged";
  const status2 = STATUSES.find((known) => known === object?.status) ?? FOREIGN_STATUSES[String(object?.status)];
  if (typeof status2 !== "string") return "damaged";
  if (!isOpen(status2) || awaitsPaste(meta)) return status2;
  const limitMs = silenceLimitMs ?? meta?.settings.zombieTimeoutMs ?? HOUR_MS;
  if (!meta) return silenceOf(folder) > limitMs ? "zombie" : status2;
  if (isWorkerDead(folder, meta)) return ranOutOfSpace(folder) ? "failed" : "zombie";
  return staysSilent(folder, limitMs) ? "zombie" : status2;
}
function errorOf(folder, meta, status2) {
  const isUnrecorded = meta && isOpen(meta.status) && status2 === "failed";
  if (isUnrecorded) return { code: "file", message: errorText.cannot("write", folder, errorText.diskFull()) };
  return meta?.error ?? null;
}
function readSession(folder, silenceLimitMs) {
  let object = readMetaObject(folder);
  let status2 = statusOf(folder, object, silenceLimitMs);
  if (status2 !== object?.status) {
    object = readMetaObject(folder);
    status2 = statusOf(folder, object, silenceLimitMs);
  }
  const meta = isMeta(object) ? object : void 0;
  const text4 = (value) => typeof value === "string" ? value : null;
  return {
    id: (0, import_node_path45.basename)(folder),
    status: status2,
    engine: meta?.target.engine ?? null,
    model: text4(meta?.target.model ?? object?.model),
    usedSiteModel: meta?.usedSiteModel ?? false,
    answeredBy: meta?.answeredBy,
    createdAt: new Date(Date.parse(text4(object?.createdAt) ?? "") || modified2(folder)).toISOString(),
    endedAt: meta?.endedAt ?? null,
    promptPreview: text4(object?.promptPreview) ?? "",
    parent: meta?.parent ?? null,
    usage: meta?.usage ?? null,
    cost: meta && (meta.usage || status2 === "completed") && !isOpen(status2) ? costOf(meta.target, meta.usage, meta.settings.search) : null,
    error: errorOf(folder, meta, status2),
    resumable: meta?.responseId !== void 0 && (status2 === "zombie" || status2 === "failed"),
    folder,
    meta
  };
}
function summaryOf({ meta: _, ...summary }) {
  return summary;
}
function orderOf({ meta, createdAt }) {
  return meta?.order ?? Date.parse(createdAt);
}
function listSessions(consultFolder, silenceLimitMs) {
  const top = sessionsFolder(consultFolder);
  const entries = (0, import_node_fs30.existsSync)(top) ? (0, import_node_fs30.readdirSync)(top, { withFileTypes: true }) : [];
  return entries.filter((entry) => entry.isDirectory() && !entry.name.startsWith(".")).map(({ name }) => readSession((0, import_node_path45.join)(top, name), silenceLimitMs)).sort((a, b) => orderOf(b) - orderOf(a));
}
function recentSessions(sessions, hours) {
  return sessions.filter(
    ({ createdAt, status: status2 }) => isOpen(status2) || Date.now() - Date.parse(createdAt) <= hours * HOUR_MS
  );
}
function writeMeta(folder, meta) {
  writeAtomically((0, import_node_path45.join)(folder, "meta.json"), toJsonText(meta), PRIVATE_FILE);
}
function updateMeta(folder, change) {
  if (!(0, import_node_fs30.existsSync)(folder)) throw new OracleError("no-session", `${folder} was deleted. Start a new consult.`);
  withLock((0, import_node_path45.join)(folder, "meta.json"), () => {
    const meta = readMetaObject(folder);
    if (!isMeta(meta)) return;
    const changes = change(meta);
    if (changes) writeMeta(folder, { ...meta, ...changes });
  });
}
function logEvent(folder, event, message2) {
  const line = JSON.stringify({ time: (/* @__PURE__ */ new Date()).toISOString(), event, message: message2 });
  (0, import_node_fs30.appendFileSync)((0, import_node_path45.join)(folder, "log.jsonl"), `${line}
`, { mode: PRIVATE_FILE });
}
function answerPath({ folder }) {
  const foreign = (0, import_node_path45.join)(folder, "output.log");
  return !(0, import_node_fs30.existsSync)((0, import_node_path45.join)(folder, "response.md")) && (0, import_node_fs30.existsSync)(foreign) ? foreign : (0, import_node_path45.join)(folder, "response.md");
}
function readAnswer(session2) {
  return (0, import_node_fs30.existsSync)(answerPath(session2)) ? (0, import_node_fs30.readFileSync)(answerPath(session2), "utf8") : "";
}
function withAnswer(session2) {
  return { ...summaryOf(session2), answer: readAnswer(session2) };
}
function readBundleText({ folder, id }) {
  const path = (0, import_node_path45.join)(folder, "prompt.md");
  if (!(0, import_node_fs30.existsSync)(path)) throw new OracleError("no-bundle", `${id} has no stored prompt.md. Start a new consult.`);
  return (0, import_node_fs30.readFileSync)(path, "utf8");
}
function requireOurs({ meta, id, status: status2, folder }) {
  if (meta) return meta;
  if (status2 === "damaged")
    throw new OracleError("damaged", `${(0, import_node_path45.join)(folder, "meta.json")} is damaged. Start a new consult.`);
  throw new OracleError("foreign", `${id} was made by another tool, so it can only be read. Start a new consult.`);
}
function cancelPath(folder) {
  return (0, import_node_path45.join)(folder, "cancel");
}
var import_node_fs30, import_node_path45, MAX_META_BYTES, FOREIGN_STATUSES;
var init_store = __esm({
  "src/consult/sessions/store.ts"() {
    "use strict";
    import_node_fs30 = require("node:fs");
    import_node_path45 = require("node:path");
    init_errors();
    init_json();
    init_lock();
    init_messages();
    init_read();
    init_write();
    init_price();
    init_vocabulary();
    init_life();
    init_meta();
    MAX_META_BYTES = 16 * 1024 ** 2;
    FOREIGN_STATUSES = { error: "failed", partial: "failed", cancelled: "failed" };
  }
});

// src/consult/sessions/contents.ts
function attachmentPath(folder, index, mediaType) {
  return (0, import_node_path46.join)(folder, "attachments", `${index + 1}.${mediaType.replace(/^.*\W/s, "")}`);
}
function listAttachments(attachments) {
  if (attachments.length === 0) return void 0;
  return attachments.map(({ name, mediaType, bytes }) => ({ name, mediaType, sha256: sha256(bytes) }));
}
function keepAttachments(folder, attachments) {
  if (attachments.length > 0) makeFolder((0, import_node_path46.join)(folder, "attachments"), PRIVATE_FOLDER);
  for (const [index, { mediaType, bytes }] of attachments.entries())
    (0, import_node_fs31.writeFileSync)(attachmentPath(folder, index, mediaType), bytes, { mode: PRIVATE_FILE });
}
function readAttachments({ folder, id, meta }) {
  return (meta?.attachments ?? []).map(({ name, mediaType, sha256: hash }, index) => {
    const bytes = readBytes(attachmentPath(folder, index, mediaType), Infinity);
    if (bytes && sha256(bytes) === hash) return { name, mediaType, bytes };
    throw new OracleError("no-bundle", `The copy of ${name} in ${id} is missing or changed. Start a new consult.`);
  });
}
function questionIn(bundle, isFollowUp) {
  const text4 = bundle.replace(FILE_BLOCK2, "");
  const heading = isFollowUp ? text4.lastIndexOf(FOLLOW_UP) : -1;
  return heading < 0 ? text4 : text4.slice(heading + FOLLOW_UP.length);
}
function questionFiles(prompt, bundle, parent) {
  return questionIn(bundle, parent !== void 0).trim() === prompt.trim() ? {} : { [QUESTION_FILE]: prompt };
}
function readQuestion({ folder, parent, promptPreview }) {
  const question = (0, import_node_path46.join)(folder, QUESTION_FILE);
  const bundle = (0, import_node_path46.join)(folder, "prompt.md");
  if ((0, import_node_fs31.existsSync)(question)) return (0, import_node_fs31.readFileSync)(question, "utf8").trim();
  return (0, import_node_fs31.existsSync)(bundle) ? questionIn((0, import_node_fs31.readFileSync)(bundle, "utf8"), parent !== null).trim() : promptPreview;
}
function folded(text4) {
  return text4.normalize("NFKC").toLowerCase().replace(/\s+/g, " ");
}
function sessionsMentioning(text4, sessions) {
  const wanted = folded(text4);
  const has = (session2, read) => {
    try {
      return folded(read(session2)).includes(wanted);
    } catch {
      return false;
    }
  };
  return sessions.filter((session2) => has(session2, readQuestion) || has(session2, readAnswer));
}
var import_node_fs31, import_node_path46, HEADED_FILE, QUESTION_FILE, FILE_BLOCK2, FOLLOW_UP;
var init_contents = __esm({
  "src/consult/sessions/contents.ts"() {
    "use strict";
    import_node_fs31 = require("node:fs");
    import_node_path46 = require("node:path");
    init_crypto();
    init_errors();
    init_read();
    init_write();
    init_store();
    HEADED_FILE = "paste.md";
    QUESTION_FILE = "question.md";
    FILE_BLOCK2 = /\n### File: [^\n]*\n(`{3,})\w*\n(?:\d+ \| [^\n]*\n)*\1(?:\n|$)/g;
    FOLLOW_UP = "\n## Follow-up\n\n";
  }
});

// src/consult/sessions/start.ts
function requireBrowser({ config: config2, env }) {
  requirePackage("playwright-core");
  findChrome(config2.browser, env);
}
function requireBrowserOrSuggest(context) {
  try {
    requireBrowser(context);
  } catch (error) {
    const { code, message: message2 } = toOracleError(error);
    throw new OracleError(code, `${message2}
${TRY_PASTE}`);
  }
}
function requireReady(target, context) {
  if (target.engine === "paste") return;
  const config2 = context.config.browser;
  if (target.engine === "api") {
    requireKey(target.endpoint, target.model, context.env);
    proxyFor(target.endpoint.baseUrl, context.env);
    return;
  }
  const site2 = siteWith(siteNameFor(target.model), config2);
  if (target.remoteUrl) tokenFor(target.remoteUrl, config2, context.env);
  else requireBrowserOrSuggest(context);
  if (target.cookiesFile) readCookies(target.cookiesFile, site2.url);
}
function slugOf(text4, words) {
  return (text4.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).slice(0, words).join("-").slice(0, 48);
}
function nameFor(preview, slug) {
  return slugOf(slug ?? "", 20) || `${slugOf(preview.replace(/[^ -~]/g, " "), 4) || "consult"}-${(0, import_node_crypto.randomBytes)(2).toString("hex")}`;
}
function outputFor(path, model) {
  if (!path) return path;
  const { dir, name, ext } = (0, import_node_path47.parse)(path);
  return (0, import_node_path47.format)({ dir, name: `${name}.${model.replace(/[^\w.-]/g, "-")}`, ext });
}
function memberIds(name, count) {
  return count === 1 ? [name] : Array.from({ length: count }, (_, index) => `${name}-${index + 1}`);
}
function freeName(wanted, count, taken) {
  for (let attempt3 = 1; ; attempt3++) {
    const name = attempt3 === 1 ? wanted : `${wanted}-${attempt3}`;
    if (![name, ...memberIds(name, count)].some((id) => taken.has(id) || isDeviceName(id))) return name;
  }
}
function spawnWorker({ env, consultFolder }, session2) {
  const child = startProgram(process.execPath, [WORKER_SCRIPT, session2], {
    cwd: session2,
    env: { ...env, ORACLE_HOME_DIR: consultFolder },
    detached: true,
    stdio: "ignore",
    windowsHide: true
  }).on("error", () => {
  });
  if (child.pid === void 0)
    throw new OracleError("worker", "The run could not start in the background. Close some programs and try again.");
  child.unref();
  return recordOf(child.pid);
}
function requireWritable(path) {
  if (isDeviceName((0, import_node_path47.basename)(path))) throw new OracleError("file", errorText.deviceName(path));
  const folder = (0, import_node_path47.dirname)(path);
  const isFit = (0, import_node_fs32.existsSync)(path) ? isWritable(path) && (0, import_node_fs32.statSync)(path).isFile() : isWritable(folder) && (0, import_node_fs32.statSync)(folder).isDirectory();
  if (!isFit)
    throw new OracleError("file", `Cannot write the answer to ${path}. Name a file in a folder that you can write to.`);
}
function differsOnlyInMasking(session2, { text: text4, attachments, keepSecrets }) {
  if (keepSecrets || !text4.includes("[masked") || !(0, import_node_fs32.existsSync)((0, import_node_path47.join)(session2.folder, "prompt.md"))) return false;
  const hasSameAttachments = (0, import_node_util.isDeepStrictEqual)(session2.meta?.attachments, listAttachments(attachments));
  return hasSameAttachments && withoutSecrets(readBundleText(session2)) === withoutSecrets(text4);
}
function refuseDuplicate(stored, bundleHash, job) {
  const { system, search } = job.settings;
  const twin = stored.filter(({ meta }) => meta?.settings.system === system && !meta?.settings.search === !search).filter(({ meta, status: status2, resumable }) => meta && (isOpen(status2) || resumable)).filter(({ engine }) => engine !== "paste").filter(({ model }) => job.destinations.some((target) => target.model === model)).find((session2) => session2.meta?.bundleHash === bundleHash || differsOnlyInMasking(session2, job));
  if (!twin) return;
  const remedy = `Collect it with: oracle session ${twin.id}. To pay for it again, add --force.`;
  throw new OracleError(
    "duplicate",
    `The same prompt was sent to ${twin.model} already, and is not finished. ${remedy}`
  );
}
function createSession(wanted, fill) {
  let folder = wanted;
  for (let count = 2; (0, import_node_fs32.existsSync)(folder); count++) folder = `${wanted}-${count}`;
  try {
    makeFolder((0, import_node_path47.join)(folder, "artifacts"), PRIVATE_FOLDER);
    fill(folder);
  } catch (error) {
    (0, import_node_fs32.rmSync)(folder, { recursive: true, force: true });
    throw fileError("write", folder, error);
  }
  return readSession(folder);
}
function startSessions(context, job, startWorker = spawnWorker) {
  const { text: text4, attachments, prompt, destinations, settings, parent, continues, place, slug, force, keepSecrets } = job;
  const { consultFolder, env } = context;
  for (const destination of destinations) requireReady(destination, context);
  if (settings.writeOutput) requireWritable(settings.writeOutput);
  const listed2 = listAttachments(attachments);
  const bundleHash = sha256(listed2 ? text4 + JSON.stringify(listed2) : text4);
  const promptPreview = toSafeLine(withoutKeys(prompt.slice(0, 1e3), env)).slice(0, 160);
  const files = { "prompt.md": text4, "response.md": "", "log.jsonl": "", ...questionFiles(prompt, text4, parent) };
  const isPanel = destinations.length > 1;
  const top = sessionsFolder(consultFolder);
  makeFolder(top, PRIVATE_FOLDER);
  return withLock((0, import_node_path47.join)(top, ".start"), () => {
    const stored = listSessions(consultFolder, Infinity);
    if (!force) refuseDuplicate(stored, bundleHash, job);
    const taken = new Set(stored.flatMap(({ id, meta }) => [id, meta?.panel ?? id]));
    const name = freeName(nameFor(promptPreview, slug), destinations.length, taken);
    const ids = memberIds(name, destinations.length);
    const order = Math.max(Date.now(), stored[0] ? orderOf(stored[0]) + 1 : 0);
    return destinations.map(
      (target, index) => createSession((0, import_node_path47.join)(top, ids[index]), (folder) => {
        for (const [file, content] of Object.entries(files))
          (0, import_node_fs32.writeFileSync)((0, import_node_path47.join)(folder, file), content, { mode: PRIVATE_FILE });
        if (target.engine === "paste" && settings.system)
          (0, import_node_fs32.writeFileSync)((0, import_node_path47.join)(folder, HEADED_FILE), formatSystem(settings.system) + text4, { mode: PRIVATE_FILE });
        keepAttachments(folder, attachments);
        writeMeta(folder, {
          version: versionFor(target),
          id: (0, import_node_path47.basename)(folder),
          status: "pending",
          createdAt: (/* @__PURE__ */ new Date()).toISOString(),
          order: order + index,
          promptPreview,
          bundleHash,
          attachments: listed2,
          target,
          settings: isPanel ? { ...settings, writeOutput: outputFor(settings.writeOutput, target.model) } : settings,
          parent,
          continues,
          keepSecrets,
          ...isPanel ? { panel: name } : place
        });
        if (target.engine !== "paste") updateMeta(folder, () => ({ worker: startWorker(context, folder) }));
      })
    );
  });
}
var import_node_crypto, import_node_fs32, import_node_path47, import_node_util, WORKER_SCRIPT;
var init_start = __esm({
  "src/consult/sessions/start.ts"() {
    "use strict";
    import_node_crypto = require("node:crypto");
    import_node_fs32 = require("node:fs");
    import_node_path47 = require("node:path");
    import_node_util = require("node:util");
    init_crypto();
    init_errors();
    init_lock();
    init_machine();
    init_messages();
    init_paths();
    init_programs();
    init_spawn();
    init_text();
    init_write();
    init_format();
    init_secret_gate();
    init_chrome();
    init_cookies();
    init_sites();
    init_protocol();
    init_proxy();
    init_keys();
    init_vocabulary();
    init_contents();
    init_meta();
    init_store();
    WORKER_SCRIPT = (0, import_node_path47.join)(__dirname, "worker.cjs");
  }
});

// src/consult/site-checks.ts
function rehearsalRun(target, context, tell2) {
  const ignore = () => {
  };
  return {
    text: TEST_LINE,
    attachments: [],
    target,
    settings: usualSettings("browser", context),
    context,
    artifacts: "",
    signal: new AbortController().signal,
    note: (message2) => message2.includes("bot check") ? tell2(siteText.passBotCheck()) : void 0,
    append: ignore,
    replace: ignore,
    count: ignore,
    cite: ignore,
    admitSiteModel: ignore,
    answeredBy: ignore,
    hold: ignore,
    settle: ignore
  };
}
async function checkSite(name, model, context, tell2) {
  if (model && siteNameFor(model) !== name) throw usageError(siteText.otherSite(model, siteNameFor(model)));
  requireBrowser(context);
  const target = { ...localBrowser(model ?? (name === "chatgpt" ? DEFAULT_MODEL : name), context), newest: !model };
  const rehearse = async (visit) => {
    if (target.engine === "browser") await addCookies(visit, target.cookiesFile);
    return walk(visit);
  };
  return withVisit(rehearsalRun(target, context, tell2), rehearse, () => tell2(siteText.waiting()));
}
var init_site_checks = __esm({
  "src/consult/site-checks.ts"() {
    "use strict";
    init_errors();
    init_browser();
    init_messages4();
    init_rehearsal();
    init_sites();
    init_walk();
    init_destinations();
    init_request();
    init_records();
    init_start();
  }
});

// src/platform/edit.ts
function editText(path, maxBytes, change, { mode, decoder = decode } = {}) {
  withLock(path, () => {
    const before = decoder(readBytes(path, maxBytes) ?? Buffer.alloc(0), path);
    const text4 = change(before.text, before.encoding);
    if (text4 === before.text) return;
    const bytes = encode({ ...before, text: text4 });
    if (bytes.length > maxBytes) {
      throw new OracleError("too-large", errorText.wouldBeTooLarge(path, formatBytes(maxBytes)));
    }
    writeAtomically(path, bytes, mode);
  });
}
var init_edit = __esm({
  "src/platform/edit.ts"() {
    "use strict";
    init_errors();
    init_lock();
    init_messages();
    init_read();
    init_text();
    init_write();
  }
});

// src/fortune/pool-messages.ts
var answersText;
var init_pool_messages = __esm({
  "src/fortune/pool-messages.ts"() {
    "use strict";
    init_language();
    init_text();
    answersText = {
      overLimit: message(
        (total, lang, limit) => `That would make ${total} ${lang === "zh" ? "Chinese" : "English"} lines of your own, over the limit of ${limit}. Nothing was saved. Add fewer, or remove some.`,
        (total, lang, limit) => `这样你自己的${lang === "zh" ? "中文" : "英文"}句子会有 ${total} 句，超过了 ${limit} 句的上限，所以什么都没保存。请少加一些，或先删掉一些。`
      ),
      badPackName: message(
        (name) => `A pack cannot be called "${name}". Use letters or digits, and not the name of a series.`,
        (name) => `句子包不能叫“${name}”。请用文字或数字，并且不要和系列重名。`
      ),
      notALine: message(
        () => "That line is empty or reads as a # comment. Start it with some text.",
        () => "这句话是空的，或者会被当成 # 注释。请以文字开头。"
      ),
      lineTooLong: message(
        (limit) => `That line is over ${limit} characters. Shorten it.`,
        (limit) => `这句话超过了 ${limit} 个字符，请改短一些。`
      ),
      addedLine: message(
        (path) => `Added 1 line to ${path}`,
        (path) => `已添加 1 句到 ${path}`
      ),
      known: message(
        () => "That line was in the deck already.",
        () => "这句话已经在牌堆里了。"
      ),
      repeated: message(
        (count) => `${plural(count, "line was", "lines were")} repeated, or in the deck already.`,
        (count) => `另有 ${count} 句是重复的，或已经在牌堆里。`
      ),
      imported: message(
        (count, pack, isDry) => `${isDry ? "Would add" : "Added"} ${plural(count, "line")} as the pack ${pack}.`,
        (count, pack, isDry) => `${isDry ? "将" : "已"}添加 ${count} 句，句子包名为 ${pack}。`
      ),
      share: message(
        (percent2, lines, of, lang) => `That is ${percent2}% of the ${lang === "zh" ? "Chinese" : "English"} deck (${lines} of ${of} lines).`,
        (percent2, lines, of, lang) => `这个句子包占${lang === "zh" ? "中文" : "英文"}牌堆的 ${percent2}%（${of} 句中的 ${lines} 句）。`
      ),
      notInSeries: message(
        (pack) => `The setting series leaves it out. Draw from it with: oracle --series ${pack}`,
        (pack) => `series 设置里没有选它。想从中抽一句：oracle --series ${pack}`
      ),
      readAs: message(
        (file, encoding) => `${file} was read as ${encoding}. If that is wrong, --encoding overrules it.`,
        (file, encoding) => `${file} 是按 ${encoding} 编码读取的。如果不对，请用 --encoding 指定。`
      ),
      samples: message(
        () => "For example:",
        () => "例如："
      ),
      skipped: message(
        (count, reason) => `Skipped ${count}: ${reason}`,
        (count, reason) => `跳过 ${count} 条：${reason}`
      ),
      undo: message(
        (pack) => `Undo it with: oracle answers remove --pack ${pack}`,
        (pack) => `要撤销：oracle answers remove --pack ${pack}`
      ),
      lineOrPack: message(
        () => "Name either a line or --pack NAME.",
        () => "请给出一句话，或者 --pack 名称，二选一。"
      ),
      lineOrLast: message(
        () => "Name either a line or --last.",
        () => "请给出一句话，或者 --last，二选一。"
      ),
      notOwn: message(
        (line) => `"${line}" is not one of your own lines. See them with oracle answers list; a bundled one can be hidden with oracle answers hide.`,
        (line) => `“${line}”不是你自己的句子。可用 oracle answers list 查看；内置的句子可用 oracle answers hide 隐藏。`
      ),
      removedFrom: message(
        (path) => `Removed it from ${path}`,
        (path) => `已从 ${path} 删除`
      ),
      noPack: message(
        (name) => `There is no pack "${name}". See them with: oracle answers packs`,
        (name) => `没有叫“${name}”的句子包。可用 oracle answers packs 查看。`
      ),
      removedPack: message(
        (name, count) => `Removed the pack ${name}, with ${plural(count, "line")}.`,
        (name, count) => `已删除句子包 ${name}，共 ${count} 句。`
      ),
      noPacks: message(
        () => "You have no packs. Make one with: oracle answers import FILE",
        () => "你还没有句子包。可以这样导入：oracle answers import 文件"
      ),
      packHeading: message(
        () => "Pack",
        () => "句子包"
      ),
      noMatch: message(
        () => "No line matches.",
        () => "没有匹配的句子。"
      ),
      noOwnMatch: message(
        () => "No such lines of your own. --all also lists the bundled ones.",
        () => "你自己的句子里没有匹配的。加上 --all 可以连内置的一起列出。"
      ),
      nothingShown: message(
        () => "No line has been shown yet. Name the one to hide.",
        () => "还没有显示过句子。请给出要隐藏的那一句。"
      ),
      notInDeck: message(
        (line) => `"${line}" is not in the deck. Find its exact words with: oracle answers list --all WORD`,
        (line) => `牌堆里没有“${line}”。可用 oracle answers list --all 关键词 找到原句。`
      ),
      hid: message(
        (line) => `Hidden for good: ${line}
Bring it back with: oracle answers unhide LINE`,
        (line) => `已隐藏，以后不再出现：${line}
要恢复：oracle answers unhide 句子`
      ),
      notHidden: message(
        (line) => `"${line}" is not hidden. See those that are with: oracle answers hidden`,
        (line) => `“${line}”没有被隐藏。可用 oracle answers hidden 查看隐藏了哪些。`
      ),
      unhid: message(
        (line) => `Back in the deck: ${line}`,
        (line) => `已放回牌堆：${line}`
      ),
      noneHidden: message(
        () => "No line is hidden.",
        () => "没有隐藏任何句子。"
      ),
      help: message(
        () => "add, import, list, hide or remove lines",
        () => "添加、导入、列出、隐藏或删除句子"
      ),
      addHelp: message(
        () => "add a line to the deck",
        () => "往牌堆里加一句"
      ),
      removeHelp: message(
        () => "remove one of your lines, or a pack",
        () => "删除你的一句话，或一个句子包"
      ),
      listHelp: message(
        () => "list or search your lines",
        () => "列出或搜索你的句子"
      ),
      importHelp: message(
        () => "add files or folders as a pack (- reads stdin)",
        () => "把文件或文件夹导入为句子包（- 表示标准输入）"
      ),
      packsHelp: message(
        () => "list your packs",
        () => "列出你的句子包"
      ),
      hideHelp: message(
        () => "keep a line away for good",
        () => "让一句话不再出现"
      ),
      unhideHelp: message(
        () => "bring a hidden line back",
        () => "恢复一句隐藏的话"
      ),
      hiddenHelp: message(
        () => "list the hidden lines",
        () => "列出隐藏的句子"
      ),
      bankHelp: message(
        () => "the language to join, instead of going by the characters",
        () => "归入哪种语言（默认按文字判断）"
      ),
      onlyHelp: message(
        () => "only this language",
        () => "仅限这种语言"
      ),
      allHelp: message(
        () => "include the bundled lines",
        () => "包括内置的句子"
      ),
      packHelp: message(
        () => "remove this whole pack",
        () => "删除整个句子包"
      ),
      asHelp: message(
        () => "the pack's name, instead of the file's",
        () => "句子包的名称（默认用文件名）"
      ),
      encodingHelp: message(
        () => "overrule the encoding: gbk, shift_jis, windows-1251…",
        () => "指定编码：gbk、shift_jis、windows-1251…"
      ),
      formatHelp: message(
        () => "overrule the format",
        () => "指定格式"
      ),
      dryRunHelp: message(
        () => "show what would be added and skipped",
        () => "只显示会添加和跳过什么"
      ),
      lastHelp: message(
        () => "the line just shown, anywhere",
        () => "刚才显示的那一句（不论在哪里）"
      ),
      configHelp: message(
        () => "show or change saved settings",
        () => "查看或修改设置"
      ),
      keyHelp: message(
        () => "the setting",
        () => "设置的名称"
      ),
      unsetHelp: message(
        () => "go back to the default",
        () => "恢复默认值"
      ),
      unsetUsage: message(
        () => "--unset takes a key and no value. Write: oracle config lang --unset",
        () => "--unset 只跟名称，不跟值。请写成：oracle config lang --unset"
      ),
      noSetting: message(
        (name, names) => `There is no setting "${name}". Use one of: ${names.join(", ")}. To ask a question, start with oracle draw.`,
        (name, names) => `没有“${name}”这项设置。可用的有：${names.join("、")}。如果想提问，请以 oracle draw 开头。`
      ),
      seriesLacks: message(
        (lang) => `That names no ${lang === "zh" ? "Chinese" : "English"} line, so all of them stay in use.`,
        (lang) => `其中没有${lang === "zh" ? "中文" : "英文"}句子，所以这种语言仍然从全部句子里抽。`
      )
    };
  }
});

// src/fortune/own-lines.ts
function plainPool(places, lang) {
  return loadPool(places, { lang, script: "simplified" });
}
function newLines(pool, lang, lines) {
  const known = new Set(pool.groups.flatMap((group) => group.lines));
  const added = [...new Set(lines)].filter((line) => !known.has(line));
  const total = new Set(groupsNamed(pool, ["own"]).flatMap((group) => group.lines)).size + added.length;
  if (added.length > 0 && total > MAX_OWN_LINES)
    throw new OracleError("too-large", answersText.overLimit(total, lang, MAX_OWN_LINES));
  return added;
}
function addOwnLine(places, lang, line) {
  let added = [];
  editText(answersPath(places.config, lang), MAX_ANSWERS_BYTES, (text4) => {
    added = newLines(plainPool(places, lang), lang, [line]);
    return appendLines(text4, added);
  });
  return added.length > 0;
}
function removeFrom(path, lines) {
  if (!parseAnswers(readAnswersText(path)).some((line) => lines.includes(line))) return false;
  editText(
    path,
    MAX_ANSWERS_BYTES,
    (text4) => linesWithEndings(text4).filter((row) => !lines.includes(toSafeLine(row))).join("")
  );
  return true;
}
function removeOwnLine(places, typed, only) {
  const files = (only ? [only] : LANGS).flatMap(
    (lang) => groupsNamed(plainPool(places, lang), ["own"]).map(({ pack, lines }) => ({
      path: pack ? packPath(places, pack) : answersPath(places.config, lang),
      lines,
      isPack: pack !== void 0
    }))
  );
  const meant = linesMeant(
    typed,
    files.flatMap(({ lines }) => lines)
  );
  const holders = files.filter(({ isPack, lines }) => !isPack || meant.some((line) => lines.includes(line)));
  return [...new Set(holders.map(({ path }) => path))].filter((path) => removeFrom(path, [typed, ...meant]));
}
function findPack(places, name) {
  return packNames(places).find((pack) => pack.toLowerCase() === name.toLowerCase());
}
function removePack(places, name) {
  withLock(packPath(places, name), () => (0, import_node_fs33.rmSync)(packPath(places, name)));
}
function asTyped(line) {
  return line.normalize("NFKC").replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/^(?:>|🔮) | ?✨$/g, "");
}
function linesMeant(typed, lines) {
  if (lines.includes(typed)) return [typed];
  const wanted = asTyped(typed);
  return [...new Set(lines.filter((line) => asTyped(line) === wanted))];
}
function spellingsOf(places, typed) {
  const pairs = chinesePairs(places).map(Object.values);
  const own = LANGS.flatMap((lang) => groupsNamed(plainPool(places, lang), ["own"]).flatMap(({ lines }) => lines));
  const known = ALL_BANKS.flatMap((bank) => loadBank(places, bank)).concat(own);
  const spellings = linesMeant(typed, known).flatMap((line) => pairs.find((pair) => pair.includes(line)) ?? line);
  return [...new Set(spellings)];
}
function hideLines(places, lines) {
  let added = [];
  editText(hiddenPath(places), MAX_ANSWERS_BYTES, (text4) => {
    const hidden = new Set(parseAnswers(text4));
    added = lines.filter((line) => !hidden.has(line));
    return appendLines(text4, added);
  });
  return added.length > 0;
}
function unhideLines(places, lines) {
  return removeFrom(hiddenPath(places), lines);
}
var import_node_fs33;
var init_own_lines = __esm({
  "src/fortune/own-lines.ts"() {
    "use strict";
    import_node_fs33 = require("node:fs");
    init_edit();
    init_errors();
    init_language();
    init_lock();
    init_text();
    init_banks();
    init_pool();
    init_pool_messages();
  }
});

// src/fortune/checks.ts
function unlessBroken(name, problems, detail) {
  if (problems.length === 0) return { name, status: "ok", detail };
  return { name, status: "problem", detail: [...new Set(problems)].join(" "), fix: drawText.editThatFile() };
}
function checkAnswers(decks) {
  const name = "answers";
  const sizes = decks.map(({ lang, lines }) => `${lines.length} ${lang}`).join(", ");
  const problems = decks.flatMap((deck) => deck.problems);
  if (problems.length > 0 || decks.every(({ lines }) => lines.length > 0)) return unlessBroken(name, problems, sizes);
  return { name, status: "problem", detail: `${sizes}. ${drawText.allHidden()}`, fix: "oracle answers unhide LINE" };
}
function checkGreeting(greeting, env, root) {
  const name = "greeting";
  if (env.ORACLE_QUIET && env.ORACLE_QUIET !== "0") {
    return { name, status: "off", detail: drawText.quiet(), fix: "unset ORACLE_QUIET" };
  }
  if (greeting === "off")
    return { name, status: "off", detail: drawText.turnedOff(), fix: "oracle config greeting always" };
  const sign = unattendedSign(root, env);
  if (sign) return { name, status: "off", detail: drawText.unattended(sign), fix: GREET_ANYWAY };
  return { name, status: "ok", detail: greeting };
}
function drawChecks(places, env, root) {
  const { settings, problems } = loadSettings(places.config);
  const decks = LANGS.map((lang) => ({
    lang,
    ...chooseLines(plainPool(places, lang), { savedSeries: settings.series })
  }));
  return [
    unlessBroken("settings", problems, drawText.readable()),
    checkAnswers(decks),
    canWriteUnder(places.cache) ? { name: "deck", status: "ok", detail: drawText.writable() } : { name: "deck", status: "problem", detail: drawText.unwritable(places.cache), fix: drawText.makeWritable() },
    checkGreeting(settings.greeting, env, root)
  ];
}
var init_checks2 = __esm({
  "src/fortune/checks.ts"() {
    "use strict";
    init_language();
    init_unattended();
    init_write();
    init_draw();
    init_messages2();
    init_own_lines();
    init_settings();
  }
});

// src/setup/check-messages.ts
var ok, off, problem, setupCheckText;
var init_check_messages2 = __esm({
  "src/setup/check-messages.ts"() {
    "use strict";
    init_language();
    ok = (detail) => ({ status: "ok", detail });
    off = (detail, fix) => ({ status: "off", detail, fix });
    problem = (detail, fix) => ({ status: "problem", detail, fix });
    setupCheckText = {
      lfsFails: message(
        (hook) => `git lfs install and git lfs update fail while ${hook} holds the oracle block`,
        (hook) => `只要 ${hook} 里有 oracle 配置块，git lfs install 和 git lfs update 就会失败`
      ),
      hookDisabled: message(
        () => "hook.oracle.enabled is false",
        () => "hook.oracle.enabled 被设成了 false"
      ),
      huskyOff: message(
        () => "HUSKY=0 turns husky off",
        () => "HUSKY=0 关闭了 husky"
      ),
      noHusky: message(
        () => "husky is not set up in this work tree",
        () => "这个工作区还没有初始化 husky"
      ),
      notExecutable: message(
        (hook) => `git skips ${hook}, which is not executable`,
        (hook) => `${hook} 没有执行权限，git 会跳过它`
      ),
      configIgnored: message(
        (version2) => `git ${version2} ignores hooks in its config`,
        (version2) => `git ${version2} 不支持写在配置里的钩子`
      ),
      neverRun: message(
        (file) => `nothing runs the oracle line in ${file}`,
        (file) => `${file} 里调用 oracle 的那一行不会被执行`
      ),
      blockLost: message(
        (file) => `${file} has lost the oracle block`,
        (file) => `${file} 里的 oracle 配置块不见了`
      ),
      notInstalled: message(
        () => "not installed",
        () => "未安装"
      ),
      noRepository: message(
        () => "not in a git repository",
        () => "当前不在 git 仓库里"
      ),
      gone: message(
        (folder) => `${folder} is gone`,
        (folder) => `${folder} 不见了`
      ),
      stranded: message(
        (kept) => `your own hook in ${kept} no longer runs`,
        (kept) => `你自己的钩子 ${kept} 已经不再运行`
      ),
      mergeHook: message(
        (hook) => `merge it into ${hook}, and delete it`,
        (hook) => `把它合并到 ${hook}，然后删除它`
      ),
      gitConfig: message(
        () => "git's config",
        () => "git 配置"
      ),
      quietVariable: message(
        () => "ORACLE_QUIET silences it",
        () => "已被 ORACLE_QUIET 静音"
      ),
      unattended: message(
        (variable) => `${variable} marks a coding agent or a build server, so commits made here get no line`,
        (variable) => `${variable} 表明这里是编程助手或构建服务器，所以在这里提交不会出声`
      ),
      quietSetting: message(
        () => "oracle.quiet silences it",
        () => "已被 oracle.quiet 静音"
      ),
      willErase: message(
        (owner, hook) => `${owner} will erase the oracle block in ${hook}`,
        (owner, hook) => `${owner} 会抹掉 ${hook} 里的 oracle 配置块`
      ),
      noBlock: message(
        (file) => `${file} has no oracle block`,
        (file) => `${file} 里没有 oracle 配置块`
      ),
      belowInstantPrompt: message(
        (file) => `the block in ${file} is below powerlevel10k's instant prompt`,
        (file) => `${file} 里的配置块排在了 powerlevel10k 的 instant prompt 之后`
      ),
      oldBlock: message(
        (file) => `the block in ${file} is outdated`,
        (file) => `${file} 里的配置块已过时`
      ),
      loadedByHand: message(
        (file) => `loaded by your own line in ${file}`,
        (file) => `由你自己写在 ${file} 里的命令加载`
      ),
      notCopied: message(
        () => "not copied",
        () => "尚未复制"
      ),
      oldCopy: message(
        (folder) => `the copy in ${folder} is outdated`,
        (folder) => `${folder} 里的副本已过时`
      ),
      notOnPath: message(
        () => "answer-oracle is not on PATH",
        () => "PATH 里没有 answer-oracle"
      ),
      installWithNpm: message(
        () => "install it with npm install -g",
        () => "用 npm install -g 安装"
      ),
      useLongName: message(
        (path) => `${path} (type the long name: oracle is not ours here)`,
        (path) => `${path}（这里的 oracle 不指向本程序，请输入全名）`
      ),
      pluginVersion: message(
        (version2) => `version ${version2}`,
        (version2) => `版本 ${version2}`
      ),
      pluginDiffers: message(
        (installed, version2) => `version ${installed}, beside ${version2} here`,
        (installed, version2) => `插件的版本是 ${installed}，而本程序是 ${version2}`
      ),
      updateOlder: message(
        () => "update the older one (/plugin in Claude Code)",
        () => "更新较旧的那个（插件可在 Claude Code 里用 /plugin 更新）"
      ),
      noPlugin: message(
        () => "not installed in Claude Code",
        () => "未在 Claude Code 里安装"
      ),
      addPlugin: message(
        () => "/plugin marketplace add, then /plugin install oracle@oracle",
        () => "先运行 /plugin marketplace add，再运行 /plugin install oracle@oracle"
      ),
      mendFile: message(
        () => "mend that file, then run oracle doctor again",
        () => "修好该文件，再运行一次 oracle doctor"
      )
    };
  }
});

// src/setup/hook/diagnosis.ts
function isRunnable(file, { platform }) {
  return isFile(file) && (platform === "win32" || ((0, import_node_fs34.statSync)(file).mode & 64) !== 0);
}
function isConfigured(host) {
  return mentionsOurScript(git(host, "config", "hook.oracle.command") ?? "");
}
function liveFiles(host, repository) {
  const { hooks, husky } = repository;
  const hook = (0, import_node_path48.join)(hooks, HOOK);
  if (!isRunnable(hook, host)) return [];
  if (husky && husky !== hooks) return host.env.HUSKY === "0" ? [] : [(0, import_node_path48.join)(husky, HOOK)].filter(calls);
  const owner = ownerOf(hook);
  const legacy = legacyOf(hook);
  const isCalled = (file) => legacy ? file === legacy : peek(hook).includes((0, import_node_path48.basename)((0, import_node_path48.dirname)(file) === hooks ? file : (0, import_node_path48.dirname)(file)));
  const moved = hookFilesIn(hooks).filter((file) => file !== hook && isCalled(file) && isRunnable(file, host));
  const recipe = preCommitConfigs(repository).filter((file) => /verbose *[:=] *true/.test(peek(file)));
  const settings = owner === "lefthook" ? lefthookConfigs(repository) : legacy ? recipe : [];
  return [hook, ...moved, ...settings].filter(calls);
}
function installCommand(host, { hooksAre, husky }) {
  return `oracle install hook${hooksAre === "shared" && (husky || !hasConfigHooks(host)) ? " --shared" : ""}`;
}
function lfsFinding(host, repository) {
  const hook = (0, import_node_path48.join)(repository.hooks, HOOK);
  if (repository.husky || !calls(hook) || !findOnPath("git-lfs", host.env)) return void 0;
  if (!usesLfs(repository) && !(0, import_node_fs34.existsSync)((0, import_node_path48.join)(repository.gitFolder, "lfs"))) return void 0;
  const isBroken = usesLfs(repository) && ![HOOK, "post-merge"].every((name) => /git[ -]lfs/.test(peek((0, import_node_path48.join)(repository.hooks, name))));
  return {
    status: isBroken ? "problem" : "ok",
    detail: setupCheckText.lfsFails(hook),
    // Whatever git-lfs makes of the user's own hook, the line comes back.
    fix: `oracle uninstall hook && git lfs install; ${installCommand(host, repository)}`
  };
}
function scopeOf(host, key) {
  return git(host, "config", "--show-scope", key)?.startsWith("global") ? "--global " : "";
}
function overrideCommand(host, key, value) {
  return `git config ${scopeOf(host, key)}${key} ${value}`;
}
function disabledFinding(host) {
  if (!isConfigured(host) || git(host, "config", "--type=bool", "hook.oracle.enabled") !== "false") return void 0;
  return off(setupCheckText.hookDisabled(), overrideCommand(host, "hook.oracle.enabled", true));
}
function quietFinding(host) {
  if (host.env.ORACLE_QUIET && host.env.ORACLE_QUIET !== "0") {
    return off(setupCheckText.quietVariable(), "unset ORACLE_QUIET");
  }
  if (git(host, "config", "--type=bool", "oracle.quiet") !== "true") return void 0;
  return off(setupCheckText.quietSetting(), overrideCommand(host, "oracle.quiet", false));
}
function whySilent(host, repository, fix) {
  const { hooks, husky, gitFolder } = repository;
  const hook = (0, import_node_path48.join)(hooks, HOOK);
  const disabled = disabledFinding(host);
  if (disabled) return disabled;
  if (husky && calls((0, import_node_path48.join)(husky, HOOK))) {
    if (host.env.HUSKY === "0") return off(setupCheckText.huskyOff(), "unset HUSKY");
    if (!(0, import_node_fs34.existsSync)(hook)) return problem(setupCheckText.noHusky(), "npx husky");
  }
  const subscription = findSubscription(repository);
  if (subscription) return problem(setupCheckText.neverRun(subscription.file), subscription.fix);
  if (calls(hook) && !isRunnable(hook, host))
    return problem(setupCheckText.notExecutable(hook), `chmod +x ${shellWord(hook)}`);
  if (isConfigured(host) && !hasConfigHooks(host)) return problem(setupCheckText.configIgnored(gitVersion(host)), fix);
  const unused = [...allFiles(repository), ...lefthookConfigs(repository), ...preCommitConfigs(repository)].find(calls);
  if (unused) return problem(setupCheckText.neverRun(unused), fix);
  const places = [...["config", "hooks", "info"].map((name) => (0, import_node_path48.join)(gitFolder, name)), husky ?? hooks];
  const erased = readLedger(host).installs.find(
    ({ target, file }) => target === "hook" && places.some((place) => isWithin(file, place))
  );
  return erased ? problem(setupCheckText.blockLost(erased.file), fix) : off(setupCheckText.notInstalled(), fix);
}
function diagnoseOutsideRepository(host) {
  const file = globalConfigs(host).find(calls);
  if (!hasConfigHooks(host)) return off(setupCheckText.noRepository());
  const fix = "oracle install hook --global";
  if (!file) return off(setupCheckText.noRepository(), fix);
  if (!(0, import_node_fs34.existsSync)(scriptsFolder(host))) return problem(setupCheckText.gone(scriptsFolder(host)), fix);
  return disabledFinding(host) ?? quietFinding(host) ?? ok(file);
}
function diagnoseForPerson(host) {
  const repository = findRepository(host);
  if (!repository) return diagnoseOutsideRepository(host);
  const hook = (0, import_node_path48.join)(repository.hooks, HOOK);
  const fix = installCommand(host, repository);
  const kept = strandedHook(repository.hooks);
  if (kept) {
    const isBlocked = planRescue(repository.hooks).length === 0 && isPresent(hook);
    return problem(setupCheckText.stranded(kept), isBlocked ? setupCheckText.mergeHook(hook) : fix);
  }
  const isInConfig = hasConfigHooks(host) && isConfigured(host) && git(host, "hook", "list", HOOK)?.split("\n").includes("oracle");
  const files = liveFiles(host, repository);
  const subscription = findSubscription(repository);
  const subscribed = subscription?.isLive ? [subscription.file] : [];
  const live = [...isInConfig ? [setupCheckText.gitConfig()] : [], ...files, ...subscribed];
  if (live.length === 0) return whySilent(host, repository, fix);
  const bringsScript = subscribed.length > 0 || files.some((file) => isOurScript(file) || callsPackagedHook(repository, file));
  if (!bringsScript && !(0, import_node_fs34.existsSync)(scriptsFolder(host))) {
    const isGlobal = isInConfig && scopeOf(host, "hook.oracle.command") !== "";
    return problem(setupCheckText.gone(scriptsFolder(host)), isGlobal ? "oracle install hook --global" : fix);
  }
  const quiet = quietFinding(host);
  if (quiet) return quiet;
  const owner = live.length === 1 && live[0] === hook ? ownerOf(hook) : void 0;
  if (owner) return problem(setupCheckText.willErase(owner, hook), fix);
  return lfsFinding(host, repository) ?? ok(live.join(", "));
}
function unlessUnattended(host, finding) {
  const sign = finding.status === "ok" && unattendedSign(host.root, host.env);
  return sign ? off(setupCheckText.unattended(sign), GREET_ANYWAY) : finding;
}
function diagnoseHook(host) {
  return unlessUnattended(host, diagnoseForPerson(host));
}
function hookNotes(host, isInstall) {
  const repository = findRepository(host);
  if (!repository) return [];
  const finding = diagnoseForPerson(host);
  const { status: status2 } = finding;
  if (!isInstall) {
    const isGlobal = status2 === "ok" && globalConfigs(host).some(calls);
    return isGlobal ? [setupText.stillGlobal()] : [];
  }
  const owner = ownerOf((0, import_node_path48.join)(repository.hooks, HOOK));
  const notes = owner && status2 === "ok" && !isConfigured(host) ? [setupText.ownerRewrites(owner)] : [];
  const { detail, fix } = unlessUnattended(host, finding);
  const isAbsent = status2 === "off" && fix === installCommand(host, repository);
  return fix && !isAbsent ? [...notes, setupText.whatWorks(detail, fix)] : notes;
}
var import_node_fs34, import_node_path48, isOurScript, calls;
var init_diagnosis = __esm({
  "src/setup/hook/diagnosis.ts"() {
    "use strict";
    import_node_fs34 = require("node:fs");
    import_node_path48 = require("node:path");
    init_paths();
    init_programs();
    init_unattended();
    init_block();
    init_check_messages2();
    init_host();
    init_kept_hook();
    init_ledger();
    init_messages3();
    init_shell();
    init_user_files();
    init_placements();
    init_repository();
    init_team();
    init_tools();
    isOurScript = (file) => peek(file).includes("$git_dir/oracle-cheered");
    calls = (file) => isOurScript(file) || mentionsOurScript(peek(file).replace(/^\s*#.*/gm, ""));
  }
});

// src/setup/checks.ts
function placementProblem(placement, host) {
  const text4 = readUserFile(placement.file) ?? "";
  if (!hasBlock(placement.file)) return mentionsOurScript(text4) ? void 0 : setupCheckText.noBlock(placement.file);
  if (isBelowInstantPrompt(text4)) return setupCheckText.belowInstantPrompt(placement.file);
  if (planInstall(placement).length > 0) return setupCheckText.oldBlock(placement.file);
  return scriptsState(host) === "missing" ? setupCheckText.gone(scriptsFolder(host)) : void 0;
}
function checkPlacements(placements, host, fix) {
  const recorded = readLedger(host).installs.map(({ file }) => file);
  const isInstalled2 = ({ file }) => recorded.some((each) => isSameEntry(each, file)) || mentionsOurScript(readUserFile(file) ?? "");
  if (!placements.some(isInstalled2)) return off(setupCheckText.notInstalled(), fix);
  const fault = placements.map((placement) => placementProblem(placement, host)).find(Boolean);
  return fault ? problem(fault, fix) : ok(placements.map(({ file }) => file).join(", "));
}
function checkShell(shell, host) {
  const fix = `oracle install ${shell}`;
  const files = possibleRcFiles(shell, host).filter(isFile);
  if (files.length === 0) return off(setupCheckText.notInstalled(), fix);
  const tooOld = whyTooOld(shell, host);
  if (tooOld) {
    return files.some(hasBlock) ? problem(tooOld, `oracle uninstall ${shell}`) : off(tooOld);
  }
  const finding = checkPlacements(shellPlacements(shell, host), host, fix);
  const byHand = files.find((file) => LOADED_BY_HAND.test((readUserFile(file) ?? "").replace(/(^|\s)#.*/g, "")));
  return finding.status === "off" && byHand ? ok(setupCheckText.loadedByHand(byHand)) : finding;
}
function checkScripts(host) {
  const state = scriptsState(host);
  if (state === "missing") return off(setupCheckText.notCopied());
  if (state !== "outdated") return ok(scriptsFolder(host));
  const shell = readLedger(host).installs.find(({ target }) => target !== "hook")?.target;
  const fix = `oracle install ${shell ?? "hook"}`;
  return problem(setupCheckText.oldCopy(scriptsFolder(host)), fix);
}
function checkCommand({ env }) {
  const short = findOnPath("oracle", env);
  const long = findOnPath("answer-oracle", env);
  if (!long) return off(setupCheckText.notOnPath(), setupCheckText.installWithNpm());
  const isOurs = short !== void 0 && (0, import_node_path49.dirname)(short) === (0, import_node_path49.dirname)(long);
  return ok(isOurs ? short : setupCheckText.useLongName(long));
}
function checkPlugin({ env, nativeHome }, version2) {
  const folder = env.CLAUDE_CONFIG_DIR || (0, import_node_path49.join)(nativeHome, ".claude");
  const copy2 = (0, import_node_path49.join)(folder, "skills", "oracle");
  let installed;
  try {
    const list4 = readText((0, import_node_path49.join)(folder, "plugins", "installed_plugins.json"), 1024 ** 2)?.text ?? "{}";
    installed = JSON.parse(list4).plugins?.["oracle@oracle"]?.[0]?.version;
  } catch {
  }
  if (installed === version2) return ok(setupCheckText.pluginVersion(version2));
  if (installed) return problem(setupCheckText.pluginDiffers(installed, version2), setupCheckText.updateOlder());
  if ((0, import_node_fs35.existsSync)((0, import_node_path49.join)(copy2, "draw.sh"))) return ok(copy2);
  return off(setupCheckText.noPlugin(), setupCheckText.addPlugin());
}
function setupChecks(host, version2) {
  const checks = [
    ["command", () => checkCommand(host)],
    ...SHELL_NAMES.map((shell) => [shell, () => checkShell(shell, host)]),
    ["hook", () => diagnoseHook(host)],
    ["scripts", () => checkScripts(host)],
    ["plugin", () => checkPlugin(host, version2)]
  ];
  return checks.map(([name, check]) => {
    try {
      return { name, ...check() };
    } catch (error) {
      return { name, ...problem(errorMessage(error), setupCheckText.mendFile()) };
    }
  });
}
var import_node_fs35, import_node_path49, LOADED_BY_HAND;
var init_checks3 = __esm({
  "src/setup/checks.ts"() {
    "use strict";
    import_node_fs35 = require("node:fs");
    import_node_path49 = require("node:path");
    init_errors();
    init_paths();
    init_programs();
    init_read();
    init_block();
    init_changes();
    init_check_messages2();
    init_copied_scripts();
    init_diagnosis();
    init_host();
    init_ledger();
    init_placement();
    init_shells();
    init_user_files();
    LOADED_BY_HAND = /oracle init |shell\/oracle\.|oracle\.plugin\.zsh|answer-oracle\.fish|\bplugins\+?=\((?:[^)]*\s)?oracle[\s)]/;
  }
});

// src/consult/context.ts
function contextFor(env, cwd) {
  const consultFolder = consultFolderIn(env);
  let config2;
  return {
    consultFolder,
    env,
    get cwd() {
      return cwd ?? process.cwd();
    },
    get config() {
      config2 ??= loadConfig(consultFolder);
      return config2;
    }
  };
}
var init_context = __esm({
  "src/consult/context.ts"() {
    "use strict";
    init_config();
  }
});

// src/cli/options.ts
function jsonOption() {
  return new import_commander.Option("--json", drawText.jsonHelp());
}
function langOption(help) {
  return new import_commander.Option("--lang <zh|en>", help).choices(LANGS).argParser((typed) => parseLang(typed) ?? oneOf("--lang", typed, LANGS));
}
var import_commander;
var init_options = __esm({
  "src/cli/options.ts"() {
    "use strict";
    import_commander = require("commander");
    init_messages2();
    init_errors();
    init_language();
  }
});

// src/cli/consult/options.ts
function parsedOption(flags, help, parse4) {
  const option = new import_commander2.Option(flags, help);
  return option.argParser((text4) => parse4(option.long ?? "", text4));
}
function zombieOption() {
  return parsedOption(
    "--zombie-timeout <time>",
    "how long a run may show no sign of life before it counts as interrupted (60m)",
    parseDuration
  );
}
function rawOption() {
  return new import_commander2.Option("--raw", "show the answer as it comes, with no formatting or pager");
}
function remoteTokenOption() {
  return new import_commander2.Option("--remote-token <token>", "the remote host's token (or ORACLE_REMOTE_TOKEN)");
}
function refuseSwallowedOption(command) {
  const flags = command.options.flatMap(({ short, long }) => [short, long].filter(Boolean));
  const swallowed = Object.values(command.opts()).flat().find((value) => flags.includes(value));
  if (swallowed) throw usageError(`The option before ${swallowed} has no value. Give it one; nothing was sent.`);
}
function parseSwitch(name, text4) {
  if (!/^(on|off)$/i.test(text4)) throw usageError(`${name} takes on, off or no value. The question goes after -p.`);
  return text4.toLowerCase() === "on";
}
function addRunOptions(command) {
  return command.hook("preAction", refuseSwallowedOption).option("-s, --slug <name>", "name the session").option("--wait", "wait for the answer (the default)").option("--no-wait", "print the session ID and return").option("--force", "send even if the same prompt is running").option("--write-output <file>", "also write the answer to a file").option("--system <text>", "an instruction, in place of the config's; '' for none").addOption(parsedOption("--search [on|off]", "let the model search the web; costs extra", parseSwitch)).addOption(new import_commander2.Option("--reasoning-effort <level>", "how hard to think").choices(EFFORTS)).addOption(new import_commander2.Option("--reasoning-mode <mode>", "OpenAI's Pro mode, from GPT-5.6").choices(REASONING_MODES)).addOption(parsedOption("--max-output <tokens>", "cap the answer, thinking included", parseAmount)).addOption(parsedOption("--timeout <time>", "give up after this long (60m)", parseDuration)).addOption(rawOption()).addOption(zombieOption()).addOption(remoteTokenOption()).addOption(jsonOption());
}
function runRequest(options) {
  const { slug, force, timeout, zombieTimeout, writeOutput, reasoningEffort, reasoningMode, maxOutput } = options;
  const { system, search } = options;
  const settings = {
    system,
    search,
    reasoningEffort,
    reasoningMode,
    maxOutput,
    timeoutMs: timeout,
    zombieTimeoutMs: zombieTimeout
  };
  return { slug, force, settings: { ...settings, writeOutput: writeOutput && (0, import_node_path50.resolve)(writeOutput) } };
}
function thisContext(remoteToken) {
  return contextFor(remoteToken ? { ...process.env, ORACLE_REMOTE_TOKEN: remoteToken } : process.env);
}
var import_node_path50, import_commander2;
var init_options2 = __esm({
  "src/cli/consult/options.ts"() {
    "use strict";
    import_node_path50 = require("node:path");
    import_commander2 = require("commander");
    init_context();
    init_vocabulary();
    init_errors();
    init_options();
  }
});

// src/cli/doctor-messages.ts
var CHINESE_LABELS, doctorText;
var init_doctor_messages = __esm({
  "src/cli/doctor-messages.ts"() {
    "use strict";
    init_language();
    CHINESE_LABELS = {
      language: "语言",
      config: "配置目录",
      cache: "缓存目录",
      data: "数据目录",
      settings: "设置",
      answers: "句子",
      deck: "牌堆",
      greeting: "问候",
      command: "命令",
      hook: "提交钩子",
      scripts: "脚本",
      plugin: "插件",
      consult: "咨询",
      unused: "未使用",
      engine: "引擎",
      keys: "API 密钥",
      browser: "浏览器",
      driver: "浏览器驱动",
      page: "页面",
      model: "模型",
      effort: "思考强度",
      prompt: "输入",
      upload: "上传",
      send: "发送",
      "clean-up": "清理"
    };
    doctorText = {
      fix: message(
        (fix) => `fix: ${fix}`,
        (fix) => `解决办法：${fix}`
      ),
      withHint: message(
        (line, fix) => `${line} (${fix})`,
        (line, fix) => `${line}（${fix}）`
      ),
      versions: message(
        (version2, node) => `${version2} on Node ${node}`,
        (version2, node) => `${version2}，运行于 Node ${node}`
      ),
      langOfSystem: message(
        (lang) => `${lang}, following your system's language`,
        (lang) => `${lang}，跟随系统语言`
      ),
      langOfVariable: message(
        (lang) => `${lang}, set by ORACLE_LANG`,
        (lang) => `${lang}，由环境变量 ORACLE_LANG 指定`
      ),
      langOfSetting: message(
        (lang) => `${lang}, set with oracle config lang`,
        (lang) => `${lang}，由 oracle config lang 设置`
      ),
      label: message(
        (name) => name,
        (name) => CHINESE_LABELS[name] ?? name
      )
    };
  }
});

// src/cli/help.ts
function padCells(text4, cells) {
  return text4 + " ".repeat(Math.max(0, cells - (0, import_fast_string_width.default)(text4)));
}
function overview(program, help) {
  const row = (term, text4) => `  ${term.padEnd(26)}${text4}`;
  const drawOptions = program.options.filter((option) => option.long !== "--version");
  const describe = (name) => program.commands.find((command) => command.name() === name)?.description() ?? "";
  return [
    `${helpText.heading("Usage:")} ${help.commandUsage(program)}`,
    program.description(),
    ...drawOptions.map((option) => row(option.flags, option.description)),
    "",
    helpText.commands(),
    ...GROUPS.map(([names, summary]) => row(names.join(", "), summary?.() ?? describe(names[0]))),
    ""
  ].join("\n");
}
var import_commander3, import_fast_string_width, GROUPS, COMPACT_HELP;
var init_help = __esm({
  "src/cli/help.ts"() {
    "use strict";
    import_commander3 = require("commander");
    import_fast_string_width = __toESM(require("fast-string-width"));
    init_help_messages();
    GROUPS = [
      [["draw"]],
      [["answers", "config"], helpText.linesRow],
      [["install", "uninstall"], helpText.installRow],
      [["doctor"]],
      [["init", "completion"], helpText.shellRow],
      [["akinator"], helpText.akinatorRow],
      [["consult", "models"], helpText.consultRow],
      [["status", "session", "restart"], helpText.sessionsRow],
      [["tui", "mcp"], helpText.menusRow],
      [["login", "serve", "bridge"], helpText.browserRow]
    ];
    COMPACT_HELP = {
      formatHelp: (command, help) => (
        // A full-width colon brings its own space.
        (command.parent ? import_commander3.Help.prototype.formatHelp.call(help, command, help) : overview(command, help)).replace(
          "： ",
          "："
        )
      ),
      displayWidth: import_fast_string_width.default,
      styleTitle: helpText.heading,
      styleUsage: helpText.placeholders,
      argumentDescription: ({ description, argChoices }) => argChoices ? helpText.argumentChoices(description, argChoices) : description,
      subcommandTerm: (command) => command.name(),
      subcommandDescription: (command) => command.name() === "help" ? helpText.help() : command.summary() || command.description(),
      optionDescription: ({ description, argChoices = [], flags }) => argChoices.every((choice2) => `${flags} ${description}`.includes(choice2)) ? description : helpText.optionChoices(description, argChoices)
    };
  }
});

// src/cli/setup.ts
function reportChanges(changes, { json, dryRun = false }, nothing, next = []) {
  const isDone = changes.every(({ action }) => action !== "manual");
  const lines = changes.map(
    ({ action, path, detail }) => action === "manual" ? `${path} ${detail}` : action === "copy" ? setupText.copy(path, dryRun) : setupText[action](path, detail, dryRun)
  );
  if (!isDone && !dryRun) process.exitCode = 1;
  report(json, { dryRun, changes }, lines.length === 0 ? [nothing] : lines.concat(isDone && !dryRun ? next : []));
}
function requireHookTarget(target, { global, file }) {
  if (target !== "hook" && (global || file)) {
    throw usageError(setupText.forHookOnly(global ? "global" : "file"));
  }
}
function thisHost() {
  const { env, platform } = process;
  return {
    home: homeFolder("posix"),
    nativeHome: homeFolder(),
    data: (0, import_node_path51.resolve)(userFolders().data),
    root: PACKAGE_ROOT,
    env,
    platform
  };
}
var import_node_path51;
var init_setup = __esm({
  "src/cli/setup.ts"() {
    "use strict";
    import_node_path51 = require("node:path");
    init_errors();
    init_folders();
    init_home();
    init_messages3();
    init_output();
    init_places();
  }
});

// src/cli/commands/doctor.ts
var doctor_exports = {};
__export(doctor_exports, {
  addCommand: () => addCommand
});
function checkLines(checks) {
  return checks.flatMap(({ name, status: status2, detail, fix }) => {
    const line = `${MARKS[status2]} ${label(name)} ${detail}`;
    if (!fix) return [line];
    return status2 === "problem" ? [line, `${" ".repeat(13)}${doctorText.fix(fix)}`] : [doctorText.withHint(line, fix)];
  });
}
function languageFact(lang, rung) {
  if (rung !== "forced") return doctorText.langOfSystem(lang);
  return parseLang(process.env.ORACLE_LANG) ? doctorText.langOfVariable(lang) : doctorText.langOfSetting(lang);
}
function providers({ model, models: models2 = model, baseUrl, json }) {
  const named = models2?.split(",").flatMap((name) => name.trim() || []);
  const checks = routeChecks({ models: named, baseUrl }, thisContext());
  const ok2 = checks.every(({ status: status2 }) => status2 !== "problem");
  if (!ok2) process.exitCode = 1;
  report(json, { ok: ok2, checks }, checkLines(checks));
}
async function site(name, { model, json }) {
  const { layout, checks, outline } = await checkSite(name, model, thisContext(), tell);
  const ok2 = checks.every(({ status: status2 }) => status2 !== "problem");
  if (!ok2) process.exitCode = 1;
  const ending = outline ? ["", siteText.outline(), outline.trimEnd()] : [];
  report(json, { ok: ok2, version: VERSION, site: name, layout, checks, outline }, [...checkLines(checks), ...ending]);
}
function doctor(options) {
  const version2 = VERSION;
  const folders = userFolders();
  const { lang, rung } = userLanguage();
  const checks = [
    ...drawChecks(userPlaces(), process.env, PACKAGE_ROOT),
    ...setupChecks(thisHost(), version2),
    ...consultChecks(thisContext())
  ];
  const ok2 = checks.every(({ status: status2 }) => status2 !== "problem");
  if (!ok2) process.exitCode = 1;
  const facts = {
    oracle: doctorText.versions(version2, process.versions.node),
    language: languageFact(lang, rung),
    ...folders
  };
  const head2 = Object.entries(facts).map(([name, value]) => `  ${label(name)} ${value}`);
  report(options.json, { ok: ok2, version: version2, lang, rung, folders, checks }, [...head2, "", ...checkLines(checks)]);
}
function addCommand(program) {
  const command = program.command("doctor").description(helpText.doctor()).addOption(jsonOption());
  command.addOption(
    new import_commander4.Option("--site <name>", siteText.option()).choices(SITE_NAMES).conflicts(["models", "baseUrl"])
  );
  for (const flags of ["--providers", "-m, --model <id>", "--models <a,b>", "--base-url <url>"])
    command.addOption(new import_commander4.Option(flags).implies({ providers: true }).hideHelp());
  command.action((options) => {
    if (options.site) return site(options.site, options);
    return options.providers ? providers(options) : doctor(options);
  });
}
var import_commander4, MARKS, label;
var init_doctor = __esm({
  "src/cli/commands/doctor.ts"() {
    "use strict";
    import_commander4 = require("commander");
    init_checks();
    init_messages4();
    init_site_checks();
    init_vocabulary();
    init_checks2();
    init_folders();
    init_language();
    init_version();
    init_checks3();
    init_options2();
    init_doctor_messages();
    init_help();
    init_help_messages();
    init_language2();
    init_options();
    init_output();
    init_places();
    init_setup();
    MARKS = { ok: "✓", off: "·", problem: "✗" };
    label = (name) => padCells(doctorText.label(name), 10);
  }
});

// src/cli/answers/hiding.ts
function hide(words, options) {
  if (Boolean(options.last) === words.length > 0) throw usageError(answersText.lineOrLast());
  const places = userPlaces();
  const line = options.last ? lastShown(places.cache, options.lang) : toSafeLine(words.join(" "));
  if (line === void 0) throw new OracleError("not-found", answersText.nothingShown());
  const spellings = spellingsOf(places, line);
  if (spellings.length === 0 && !options.last) throw new OracleError("not-found", answersText.notInDeck(line));
  const isNew = hideLines(places, spellings.length > 0 ? spellings : [line]);
  renewDecisions(places);
  report(options.json, { answer: line, hidden: +isNew }, [answersText.hid(line)]);
}
function unhide(words, options) {
  const line = toSafeLine(words.join(" "));
  if (!unhideLines(userPlaces(), [line, ...spellingsOf(userPlaces(), line)]))
    throw new OracleError("not-found", answersText.notHidden(line));
  renewDecisions(userPlaces());
  report(options.json, { answer: line, unhidden: 1 }, [answersText.unhid(line)]);
}
function listHidden(options) {
  const places = userPlaces();
  const hidden = new Set(parseAnswers(readAnswersText(hiddenPath(places))));
  const { script } = userLanguage("zh");
  for (const pair of chinesePairs(places)) {
    const other = script === "simplified" ? pair.traditional : pair.simplified;
    if (other !== pair[script] && hidden.has(pair[script])) hidden.delete(other);
  }
  if (hidden.size === 0 && !options.json) tell(answersText.noneHidden());
  report(options.json, { answers: [...hidden].map((answer) => ({ answer })) }, [...hidden]);
}
var init_hiding = __esm({
  "src/cli/answers/hiding.ts"() {
    "use strict";
    init_banks();
    init_decision();
    init_last_shown();
    init_own_lines();
    init_pool_messages();
    init_errors();
    init_text();
    init_language2();
    init_output();
    init_places();
  }
});

// src/fortune/packs.ts
function toName(text4) {
  const name = text4.normalize("NFKC").toLowerCase().replace(/[^\p{L}\p{M}\p{N}_]+/gu, "-");
  return [...name].slice(0, MAX_NAME_LENGTH).join("").replace(/^-|-$/g, "");
}
function usualName([first = "-", ...others]) {
  const folder = (0, import_node_path52.dirname)(first);
  if (others.length > 0 && folder !== "." && others.every((path) => (0, import_node_path52.dirname)(path) === folder))
    return toName((0, import_node_path52.basename)((0, import_node_path52.resolve)(folder)));
  const stats = first === "-" ? void 0 : (0, import_node_fs36.statSync)(first, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return toName((0, import_node_path52.basename)((0, import_node_path52.resolve)(first)));
  return stats?.isFile() ? toName((0, import_node_path52.basename)(first).replace(/(?<=.)\.[^.]*$/, "")) : "";
}
function heldBy(places, pack) {
  return parsePack(readAnswersText(packPath(places, pack)));
}
function choosePack(places, { paths, as, lines }) {
  const reserved = [...seriesNames([]), "hant"];
  if (as !== void 0) {
    const name = toName(as);
    if (!name || reserved.includes(name)) throw usageError(answersText.badPackName(as));
    return findPack(places, name) ?? name;
  }
  const usual = usualName(paths) || "imported";
  const incoming = new Set(lines);
  for (let number = 1; ; number++) {
    const name = number === 1 ? usual : `${usual}-${number}`;
    const pack = findPack(places, name) ?? name;
    const held = Object.values(heldBy(places, pack)).flat();
    if (!reserved.includes(name) && held.filter((line) => incoming.has(line)).length * 2 >= held.length) return pack;
  }
}
function planImport(places, request2) {
  const pack = choosePack(places, request2);
  const held = heldBy(places, pack);
  const savedSeries = loadSettings(places.config).settings.series;
  const parts2 = LANGS.flatMap((lang) => {
    const lines = [...new Set(request2.lines.filter((line) => (request2.lang ?? langOfText(line)) === lang))];
    if (lines.length === 0) return [];
    const pool = plainPool(places, lang);
    const added = newLines(pool, lang, lines);
    const isHeld = new Set(held[lang]);
    const fresh = lines.filter((line) => !isHeld.has(line));
    const deck = chooseLines(
      { ...pool, groups: [...pool.groups, { series: "own", pack, lines }] },
      { savedSeries }
    ).lines;
    const isOfPack = /* @__PURE__ */ new Set([...held[lang], ...lines]);
    const share = { lang, lines: deck.filter((line) => isOfPack.has(line)).length, of: deck.length };
    return [{ added, rows: fresh.length > 0 ? [LANGUAGE_MARK + lang].concat(fresh) : [], share }];
  });
  return {
    pack,
    added: parts2.flatMap(({ added }) => added),
    rows: parts2.flatMap(({ rows }) => rows),
    shares: parts2.map(({ share }) => share)
  };
}
function importPack(places, request2) {
  return withLock((0, import_node_path52.join)(places.config, "packs"), () => {
    const plan = planImport(places, request2);
    editText(packPath(places, plan.pack), MAX_ANSWERS_BYTES, (text4) => appendLines(text4, plan.rows));
    return plan;
  });
}
var import_node_fs36, import_node_path52, MAX_NAME_LENGTH;
var init_packs = __esm({
  "src/fortune/packs.ts"() {
    "use strict";
    import_node_fs36 = require("node:fs");
    import_node_path52 = require("node:path");
    init_edit();
    init_errors();
    init_language();
    init_lock();
    init_text();
    init_banks();
    init_draw();
    init_own_lines();
    init_pool();
    init_pool_messages();
    init_settings();
    MAX_NAME_LENGTH = 40;
  }
});

// src/cli/settings.ts
function saveSetting(name, value) {
  const file = settingsPath(userPlaces().config);
  editText(file, MAX_SETTINGS_BYTES, (text4, encoding) => withSetting(text4, name, value, encoding), {
    decoder: decodeSettings
  });
}
var init_settings2 = __esm({
  "src/cli/settings.ts"() {
    "use strict";
    init_settings();
    init_settings_syntax();
    init_edit();
    init_places();
  }
});

// src/cli/table.ts
function tableLines(rows) {
  const cells = rows.map((row) => row.map((cell) => toSafeLine(String(cell ?? ""))));
  const widths = (cells[0] ?? []).map(
    (_, column) => cells.reduce((widest, row) => Math.max(widest, (0, import_fast_string_width2.default)(row[column] ?? "")), 0)
  );
  const padded = (cell, column) => cell + " ".repeat((widths[column] ?? 0) - (0, import_fast_string_width2.default)(cell));
  return cells.map((row) => row.map(padded).join("  ").trimEnd());
}
var import_fast_string_width2;
var init_table = __esm({
  "src/cli/table.ts"() {
    "use strict";
    import_fast_string_width2 = __toESM(require("fast-string-width"));
    init_text();
  }
});

// src/fortune/import/messages.ts
var refusalText, importText, skipText;
var init_messages5 = __esm({
  "src/fortune/import/messages.ts"() {
    "use strict";
    init_language();
    refusalText = {
      binary: message(
        (name) => `${name} is not a text file. Save the sayings as plain text or CSV, or unpack it first.`,
        (name) => `${name} 不是文本文件。请把句子另存为纯文本或 CSV；如果是压缩包，请先解压。`
      ),
      foreign: message(
        (name) => `${name} has the ending of another kind of file. Copy the sayings into a .txt file, one a line, or read it as it is with --format list.`,
        (name) => `从扩展名看，${name} 不是句子集。请把句子复制到 .txt 文件里，每行一句；或用 --format list 照原样读取。`
      ),
      json: message(
        (name) => `${name} is JSON with no sayings. Use a list of strings, or of objects with a "text" field.`,
        (name) => `${name} 是 JSON，但里面没有句子。请用字符串数组，或带“text”字段的对象数组。`
      ),
      table: message(
        (name) => `${name} is a table with no clear column of sayings. Put the heading "text" above each such column.`,
        (name) => `${name} 是表格，但看不出哪一列是句子。请把每个句子列的表头写成“句子”。`
      )
    };
    importText = {
      stdin: message(
        () => "Standard input",
        () => "标准输入"
      ),
      misfit: message(
        (name, line, encoding) => `${name} mixes encodings, or is not ${encoding}: line ${line} does not fit. Save each part as UTF-8, or name the right --encoding.`,
        (name, line, encoding) => `${name} 混用了几种编码，或者不是 ${encoding}：第 ${line} 行对不上。请把各部分另存为 UTF-8，或用 --encoding 指定正确的编码。`
      ),
      unknownEncoding: message(
        (name) => `--encoding cannot be "${name}". Use one such as: gb18030, big5, shift_jis, windows-1251.`,
        (name) => `不认识编码“${name}”。--encoding 可以是 gb18030、big5、shift_jis、windows-1251 等。`
      ),
      brokenJson: message(
        (name, line) => `${name} is broken JSON at line ${line}. Mend it, or name another --format.`,
        (name, line) => `${name} 的 JSON 格式有误（第 ${line} 行）。请修正，或用 --format 指定别的格式。`
      ),
      openQuote: message(
        (name, line) => `${name}, line ${line} opens a quote that is never closed. Close or remove it.`,
        (name, line) => `${name} 第 ${line} 行的引号没有闭合。请补上或删掉。`
      ),
      tooLarge: message(
        (name, limit) => `${name} takes the import over the limit of ${limit}. Import less at a time.`,
        (name, limit) => `读到 ${name} 时超过了 ${limit} 的上限。请分几次导入。`
      ),
      tooMany: message(
        (name, rows, lines) => `${name} takes the import over ${rows} lines or records, and a language holds ${lines} sayings. Import less at a time.`,
        (name, rows, lines) => `读到 ${name} 时超过了 ${rows} 行（条），而每种语言最多 ${lines} 句。请少导入一些。`
      ),
      empty: message(
        (names, reasons) => `Found no sayings in ${names.join(", ")}${reasons.length > 0 ? ` (skipped: ${reasons.join("; ")})` : ""}. Put one on each line.`,
        (names, reasons) => `${names.join("、")} 里没有找到句子${reasons.length > 0 ? `（已跳过：${reasons.join("；")}）` : ""}。请每行写一句。`
      )
    };
    skipText = {
      "too-long": message(
        (limit) => `over ${limit} characters`,
        (limit) => `超过 ${limit} 个字符`
      ),
      art: message(
        () => "tables or drawings",
        () => "表格或字符画"
      ),
      comment: message(
        () => 'starting with "# ", which marks a comment',
        () => "以“# ”开头，会被当成注释"
      ),
      heading: message(
        () => "headings",
        () => "标题或表头"
      ),
      column: message(
        (_, names) => `columns ("${names.join('", "')}"), read only under the heading "text" or "author"`,
        (_, names) => `未读取的列（“${names.join("”“")}”），表头写成“句子”或“作者”才会读取`
      ),
      spilled: message(
        () => "rows with more cells than headings; put quotes around their sayings",
        () => "单元格比表头多的行，请给其中的句子加上引号"
      ),
      "no-text": message(
        () => "records with no saying",
        () => "没有句子的记录"
      ),
      "not-sayings": message(
        () => "files that are not lists of sayings",
        () => "不是句子集的文件"
      ),
      offensive: message(
        () => "off/ folders, which are read only when named",
        () => "off/ 文件夹（单独指定才会读取）"
      )
    };
  }
});

// src/fortune/import/entries.ts
function refusal(kind, name) {
  return new OracleError("not-sayings", refusalText[kind](name));
}
function checkRows(count, name) {
  if (count > MAX_ROWS) throw new OracleError("too-large", importText.tooMany(name, MAX_ROWS, MAX_OWN_LINES));
}
function plainName(name) {
  return name.toLowerCase().replace(/[\s_-]/g, "");
}
function sayingFields(names) {
  const plain3 = names.map(plainName);
  const matches = (name, field2) => field2 !== void 0 && [field2, `${field2}s`].includes(name);
  const field = FIELDS.find((candidate) => plain3.some((name) => matches(name, candidate)));
  const found = plain3.flatMap((name, at2) => matches(name, field) || LANGUAGE.test(name) ? at2 : []);
  return field !== void 0 || found.length > 1 ? found : [];
}
function isAuthorField(name) {
  return AUTHOR.test(plainName(name));
}
function withAuthor(saying, author) {
  const name = typeof author === "string" ? author.replace(/^[\s—―–~-]+/, "") : "";
  if (!name || !saying.trim()) return saying;
  return `${saying.trimEnd()} ${new RegExp("^\\p{Script=Han}", "u").test(name) ? "——" : "— "}${name}`;
}
function isPhrase(text4) {
  return new RegExp("\\p{L}[,.;:!?]? +\\p{L}|\\p{Script=Han}{4}|\\p{Script=Han}[，。！？]", "u").test(text4);
}
var MAX_ROWS, FIELDS, LANGUAGE, AUTHOR;
var init_entries = __esm({
  "src/fortune/import/entries.ts"() {
    "use strict";
    init_errors();
    init_banks();
    init_messages5();
    MAX_ROWS = 2e6;
    FIELDS = [
      ..."hitokoto quote quotetext saying fortune proverb aphorism affirmation advice sentence text content".split(" "),
      ..."answer line message body paragraphs citation zitat spruch frase cita texte texto".split(" "),
      ..."句子 名言 名句 格言 语录 語錄 一言 正文 内容 內容 文本 文案 答案".split(" ")
    ];
    LANGUAGE = /^(?:text|quote|saying|content)?(?:en(?:us)?|english|zh(?:cn|tw|han[st])?|cn|chinese|中文|英文|英[语語]|原文|[译譯]文)$/;
    AUTHOR = /^(?:(?:quote)?author(?:name)?|auteur|autor|fromwho|作者)$/;
  }
});

// src/fortune/import/fortune.ts
function parseIndex(bytes) {
  const isWide = bytes.length >= 48 && bytes.readUInt32BE(4) === 0 && bytes[20] === 0 && bytes[40] !== 0;
  if (bytes.length < 24 || ![1, 2].includes(bytes.readUInt32BE(0))) return void 0;
  const flags = bytes.readUInt32BE(isWide ? 32 : 16);
  const delimiter3 = String.fromCharCode(bytes[isWide ? 40 : 20] || 37);
  return { delimiter: delimiter3, isRotated: (flags & 4) !== 0, hasComments: (flags & 8) !== 0 };
}
function rot13(text4) {
  return text4.replace(
    /[a-z]/gi,
    (letter2) => String.fromCharCode(letter2.charCodeAt(0) + (letter2.toLowerCase() < "n" ? 13 : -13))
  );
}
function isDelimiter(line, delimiter3 = "%") {
  return [delimiter3, delimiter3 + delimiter3].includes(line.trim());
}
function fortuneEntries(lines, index) {
  const delimiter3 = index?.delimiter ?? "%";
  const comment = delimiter3 + delimiter3 + (index?.hasComments ? "" : " ");
  const entries = [[]];
  for (const line of lines) {
    if (line.trim().startsWith(comment)) continue;
    if (isDelimiter(line, delimiter3)) entries.push([]);
    else entries.at(-1)?.push(index?.isRotated ? rot13(line) : line);
  }
  return entries.map((entry) => entry.join("\n"));
}
var init_fortune = __esm({
  "src/fortune/import/fortune.ts"() {
    "use strict";
  }
});

// src/fortune/import/json.ts
function startsLikeJson(text4) {
  const start = text4.slice(0, 1e3).trimStart();
  return /^\{\s*(?:["'}]|\w+:|$)/.test(start) || /^\[\s*(?:["'{[\n]|\]?\s*$|-?[\d.]+\s*,)/.test(start);
}
function parseStrictly(text4) {
  try {
    return JSON.parse(text4.trim());
  } catch {
    return void 0;
  }
}
function parse2(text4, name, firstLine2) {
  try {
    return parseStrictly(text4) ?? import_json52.default.parse(text4);
  } catch (error) {
    const { lineNumber = 1 } = error;
    throw new OracleError("not-sayings", importText.brokenJson(name, firstLine2 + lineNumber - 1));
  }
}
function parseDocument(text4, name) {
  const lines = splitLines(text4);
  const [first = "", second] = lines.filter((line) => line.trim());
  const isJsonLines = second !== void 0 && parseStrictly(first) !== void 0;
  if (!isJsonLines) return parse2(lines.join("\n"), name, 1);
  return lines.flatMap((line, at2) => line.trim() ? [parse2(line, name, at2 + 1)] : []);
}
function isStrings(value) {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}
function isListOfNames(value) {
  const strings = Array.isArray(value) ? value.filter((item) => typeof item === "string") : [];
  return strings.filter(isPhrase).length * 2 < strings.length;
}
function authorOf(record) {
  const author = Object.entries(record).find(([key]) => isAuthorField(key))?.[1];
  return isStrings(author) ? author.join(", ") : author?.name ?? author;
}
function listEntries(list4, depth) {
  const found = list4.map((item) => typeof item === "string" ? [item] : entriesIn(item, depth + 1, true));
  if (found.every((entries) => entries.length === 0)) return [];
  return found.flatMap(
    (entries, at2) => entries.length > 0 ? entries : [{ skip: "no-text", example: `#${at2 + 1}` }]
  );
}
function entriesIn(value, depth, isRecord) {
  if (typeof value !== "object" || value === null || depth > MAX_DEPTH) return [];
  if (Array.isArray(value)) return listEntries(value, depth);
  const fields = Object.entries(value).filter(([key]) => !ASIDES.test(key));
  const texts2 = fields.filter(([, field]) => typeof field === "string" || isStrings(field));
  const named = sayingFields(texts2.map(([name]) => name)).map((at2) => texts2[at2]);
  const author = authorOf(value);
  const sayings = named.flatMap(
    ([key, text4]) => isRecord && /^(?:paragraphs|content|lines)$/.test(key) ? [text4].flat().join("\n") : text4
  ).map((saying) => withAuthor(saying, author));
  if (named.some(([, text4]) => isRecord || isStrings(text4))) return sayings;
  const nested = fields.flatMap(([, field]) => isListOfNames(field) ? [] : entriesIn(field, depth + 1, false));
  if (nested.length > 0 || named[0]?.[0] === "message") return nested;
  if (named.length > 0) return sayings;
  const isNumbered = texts2.length > 0 && texts2.every(([name]) => /^\d+$/.test(name));
  if (isNumbered) return texts2.flatMap(([, text4]) => text4);
  return isRecord && "q" in value && typeof value.q === "string" ? [withAuthor(value.q, "a" in value && "h" in value ? value.a : author)] : [];
}
function jsonEntries(text4, name) {
  const document2 = parseDocument(text4, name);
  if (Array.isArray(document2)) checkRows(document2.length, name);
  const entries = entriesIn(document2, 0, false);
  if (!entries.some((entry) => typeof entry === "string" && new RegExp("\\p{L}", "u").test(entry))) throw refusal("json", name);
  return entries;
}
var import_json52, MAX_DEPTH, ASIDES;
var init_json2 = __esm({
  "src/fortune/import/json.ts"() {
    "use strict";
    import_json52 = __toESM(require("json5"));
    init_errors();
    init_text();
    init_entries();
    init_messages5();
    MAX_DEPTH = 8;
    ASIDES = /^(?:tags|keywords|authors?|categories|contributors|errors|meta(?:data)?|scripts)$/i;
  }
});

// src/fortune/import/one-line.ts
function unstyle(text4) {
  const plain3 = text4.replace(ESCAPES, "");
  if (!plain3.includes("\b")) return plain3;
  const kept = [];
  for (const character of plain3) {
    if (character !== "\b") kept.push(character);
    else if (kept.at(-1) !== "\n") kept.pop();
  }
  return kept.join("");
}
function isDrawn(line) {
  const marks = line.match(/[|/\\_=+*#~^<>()[\]`'.:@-]/g)?.length ?? 0;
  return marks >= 3 && marks > line.replace(/\s/g, "").length * 0.6 && !/^[.*\s]+$/.test(line);
}
function isArt(text4) {
  const lines = splitLines(text4).map((line) => line.trim()).filter(Boolean);
  const count = (test) => lines.filter(test).length;
  return /[│┌┐└┘├┤┬┴┼╔╗╚╝┏┓┗┛▀-▟]|\+-{3,}\+/.test(text4) || count((line) => /^\|.*\|$/.test(line)) >= Math.min(2, lines.length) || count(isDrawn) >= Math.min(2, lines.length) || count((line) => /\S(?: {4}|\t)\s*\S/.test(line.replace(/^\S{0,8}[:.]/, ""))) >= Math.max(3, lines.length / 2);
}
function joint(above, below) {
  if (ATTRIBUTION.test(below)) return " ";
  const width = above.length + (above.match(WIDE)?.length ?? 0);
  const isShort = width < WRAP;
  if (LABEL.test(below) || isShort && (ATTRIBUTION.test(above) || /^(?:作者|https?:)/.test(above))) return " / ";
  const endsChinese = above.slice(-2).search(WIDE) >= 0;
  const startsChinese = below.slice(0, 2).search(WIDE) >= 0;
  if (!endsChinese && !startsChinese) {
    return width + below.search(/ |$/) < WRAP && new RegExp(`^["'“‘(]?\\p{Lu}`, "u").test(below) && !/^I\b/.test(below) ? " / " : " ";
  }
  if (/[，、；：]$/.test(above)) return "";
  if (isShort && (width < 40 || /[。！？》」”）)]$/.test(above))) return " / ";
  return endsChinese && startsChinese ? "" : " ";
}
function toOneLine(text4) {
  const lines = splitLines(text4).map(toSafeLine).filter(Boolean);
  return lines.map((line, at2) => at2 === 0 ? line : joint(lines[at2 - 1] ?? "", line) + line).join("");
}
var ESCAPES, WIDE, ATTRIBUTION, LABEL, WRAP;
var init_one_line = __esm({
  "src/fortune/import/one-line.ts"() {
    "use strict";
    init_text();
    ESCAPES = /\x1b(?:\[[0-9;?]*[a-zA-Z]?|\(B)|\^\[\[[0-9;]*m/g;
    WIDE = /[\u2e80-\u9fff\uf900-\ufaff\uff00-\uff60]/g;
    ATTRIBUTION = /^(?:--|—|―)/;
    LABEL = /^(?:[QA]:|(?:作者|题目|題目|出处|出處)[:：]|[*•·-] |\d{1,2}[.)] )/;
    WRAP = 56;
  }
});

// src/fortune/import/list.ts
function withQuotesJoined(rows) {
  const isQuoted = (at2) => QUOTE2.test(rows[at2] ?? "");
  const isOnly = rows.filter((_, at2) => isQuoted(at2) && !isQuoted(at2 - 1)).length === 1;
  const plain3 = rows.map((row) => row.replace(QUOTE2, ""));
  if (isOnly && plain3.every((row, at2) => !isQuoted(at2) || SENTENCE.test(row) || AUTHOR2.test(row))) return plain3;
  const joined2 = [];
  let block2 = [];
  for (const [at2, row] of [...plain3, ""].entries()) {
    if (isQuoted(at2) ? row || !isOnly : block2.length > 0 && new RegExp("^\\p{Ll}", "u").test(row)) block2.push(row);
    else {
      if (block2.length > 0) joined2.push(toOneLine(block2.join("\n").replace(/\n(?=- .*$)/, " ")));
      joined2.push(row);
      block2 = [];
    }
  }
  return joined2;
}
function withoutMarkers(rows) {
  const sayings = rows.filter((row) => !HEADING.test(row) && !AUTHOR2.test(row));
  const isMarked = sayings.filter((row) => MARKER.test(row)).length > Math.max(1, sayings.length / 2);
  return isMarked ? rows.map((row) => row.replace(MARKER, "")) : rows;
}
function withAuthorsJoined(rows) {
  const isPaired = rows.length >= 4 && rows.every((row, at2) => HYPHEN_AUTHOR.test(row) === (at2 % 2 === 1));
  const isAuthor = rows.map((row, at2) => AUTHOR2.test(row) || isPaired && at2 % 2 === 1);
  if (isAuthor.filter(Boolean).length * 2 > rows.length) return rows;
  const joinsAbove = (at2) => isAuthor[at2] === true && isAuthor[at2 - 1] === false && !HEADING.test(rows[at2 - 1] ?? "");
  return rows.flatMap((row, at2) => joinsAbove(at2) ? [] : joinsAbove(at2 + 1) ? `${row} ${rows[at2 + 1]}` : row);
}
function listEntries2(lines) {
  const rows = withQuotesJoined(lines.map(toSafeLine)).filter((row) => isAnswer(row) && !row.startsWith("%% "));
  return withAuthorsJoined(withoutMarkers(rows)).map((row) => {
    if (HEADING.test(row)) return { skip: "heading", example: row };
    return row.length <= 2e3 && SPREADSHEET_CELL.test(row) ? row.slice(1, -1).replaceAll('""', '"') : row;
  });
}
var HEADING, MARKER, AUTHOR2, HYPHEN_AUTHOR, QUOTE2, SENTENCE, SPREADSHEET_CELL;
var init_list = __esm({
  "src/fortune/import/list.ts"() {
    "use strict";
    init_text();
    init_banks();
    init_one_line();
    HEADING = /^#{2,6} /;
    MARKER = /^(?:[-*+•·] |\(?\d{1,5}[.)] |[(（]?\d{1,5}[、．)）.](?=[ “「《\p{Script=Han}])) ?/u;
    AUTHOR2 = /^(?:--|[—―–~]){1,2} ?[\p{L}《][^!?。！？]{0,60}$/u;
    HYPHEN_AUTHOR = new RegExp("^- ?\\p{Lu}.{0,40}[^.!?]$", "u");
    QUOTE2 = /^>(?: |$|(?=[\p{L}“"「]))/u;
    SENTENCE = new RegExp("[.!?。！？…]\\P{L}{0,3}$", "u");
    SPREADSHEET_CELL = /^"(?=.*"".)(?:[^"]|"")*"$/;
  }
});

// src/fortune/import/csv.ts
function closingQuote(text4, from) {
  let at2 = text4.indexOf('"', from);
  while (at2 >= 0 && text4[at2 + 1] === '"') at2 = text4.indexOf('"', at2 + 2);
  return at2;
}
function opensLaterCell(text4, open2, quote, separator) {
  let next = quote + 1;
  while (text4[next] === " ") next++;
  return ![separator, "\n", void 0].includes(text4[next]) && text4.slice(open2, quote).includes("\n");
}
function parseCsv(text4, separator) {
  const rows = [];
  let row = [];
  let openQuote;
  for (let at2 = 0; at2 <= text4.length; at2++) {
    while (text4[at2] === " ") at2++;
    const start = at2;
    const quote = text4[at2] === '"' ? closingQuote(text4, at2 + 1) : void 0;
    const isOpen2 = quote === -1 || quote !== void 0 && opensLaterCell(text4, at2, quote, separator);
    if (isOpen2) openQuote ??= at2;
    const close = isOpen2 ? void 0 : quote;
    at2 = close ?? at2;
    while (at2 < text4.length && text4[at2] !== separator && text4[at2] !== "\n") at2++;
    const cell = text4.slice(start, at2).trim();
    row.push(close === start + cell.length - 1 ? cell.slice(1, -1).replaceAll('""', '"') : cell);
    if (text4[at2] === separator) continue;
    if (row.some(Boolean)) rows.push(row);
    row = [];
  }
  return { rows, openQuote };
}
var init_csv = __esm({
  "src/fortune/import/csv.ts"() {
    "use strict";
  }
});

// src/fortune/import/table.ts
function isOtherHeading(cell = "") {
  return OTHER_HEADINGS.includes(cell.toLowerCase());
}
function usualWidth(rows) {
  const counts = /* @__PURE__ */ new Map();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  const [width = 1, count = 0] = [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [];
  return { width, share: count / Math.max(1, rows.length) };
}
function headerRow(rows) {
  const top = rows.slice(0, TITLE_ROWS);
  const isWide = (row) => row.filter(Boolean).length > 1;
  const named = top.findIndex(
    (row) => isWide(row) && sayingFields(row).length > 0 && row.every(({ length }) => length < 40)
  );
  const first = top.findIndex(isWide);
  if (named >= 0 && !top.slice(0, named).some((row) => /^\d{1,3}$/.test(row[0] ?? ""))) return named;
  if (top[first]?.some((cell) => isOtherHeading(cell))) return first;
  return top.findIndex((row, at2) => (first < 0 || at2 < first) && sayingFields(row).length > 0);
}
function trialsOf(text4) {
  return SEPARATORS.map((separator) => ({ separator, rows: parseCsv(text4.slice(0, 65536), separator).rows }));
}
function declaresTable(lines) {
  const top = lines.slice(0, 200).filter((line) => line.trim());
  if (SEPARATOR_LINE.test(top[0] ?? "")) return true;
  if (top.length > 1 && top.every((line) => line.trim().includes("	"))) return true;
  return trialsOf(top.join("\n")).some(({ rows }) => {
    const { width, share } = usualWidth(rows);
    return rows.length > 1 && width > 1 && share >= 0.5 && rows[headerRow(rows)]?.length === width;
  });
}
function findSeparator(text4) {
  const trials = trialsOf(text4);
  const headed = trials.find(({ rows }) => (rows[headerRow(rows)]?.length ?? 0) > 1);
  const even = trials.find(({ separator, rows }) => {
    const { width, share } = usualWidth(rows);
    const tight = text4.slice(0, 65536).match(new RegExp(`[${separator}]\\S`, "g"))?.length ?? 0;
    return width > 1 && share > 0.5 && tight * 2 > rows.length;
  });
  return (headed ?? even)?.separator ?? "\0";
}
function wordiestColumn(rows, header) {
  const weights = [];
  const seen = /* @__PURE__ */ new Set();
  for (const row of rows.slice(0, 1e3)) {
    for (const [column, cell] of row.entries()) {
      const counts = isPhrase(cell) && !seen.has(cell) && !isOtherHeading(header[column]);
      weights[column] = (weights[column] ?? 0) + (counts ? Buffer.byteLength(cell) * (/[.!?。！？]/.test(cell) ? 2 : 1) : 0);
      seen.add(cell);
    }
  }
  const [best = 0, second = 0] = weights.toSorted((a, b) => b - a);
  return best > second * 1.2 ? weights.indexOf(best) : -1;
}
function opensWithHeading(rows, column) {
  const [first = "", ...below] = rows.slice(0, 1e3).map((row) => row[column] ?? "");
  const sentences = below.filter((cell) => new RegExp("[.!?。！？…]\\P{L}*$", "u").test(cell));
  const isBare = Buffer.byteLength(first) <= 24 && !/[.!?,。！？，…]/.test(first);
  return isBare && sentences.length >= Math.max(3, below.length * 0.8);
}
function unreadColumns(body, header, width, read) {
  const rows = body.slice(0, 1e3).filter((row) => row.length <= width);
  return Array.from({ length: Math.min(width, 100) }).flatMap((_, column) => {
    if (read.includes(column) || isOtherHeading(header[column])) return [];
    const words = rows.find((row) => new RegExp("\\p{L}{2}", "u").test(row[column] ?? ""))?.[column];
    return words ? [{ skip: "column", example: header[column] || words }] : [];
  });
}
function tableEntries(lines, name) {
  const first = lines.findIndex((line) => line.trim());
  const declared = SEPARATOR_LINE.exec(lines[first] ?? "")?.[1];
  const text4 = (declared ? lines.with(first, "") : lines).join("\n");
  const separator = declared ?? findSeparator(text4);
  const { rows, openQuote } = parseCsv(text4, separator);
  if (openQuote !== void 0) {
    throw new OracleError("not-sayings", importText.openQuote(name, splitLines(text4.slice(0, openQuote)).length));
  }
  const headerAt = headerRow(rows);
  const header = rows[headerAt] ?? [];
  const { width } = usualWidth(rows);
  const heading = header.join();
  const body = rows.slice(headerAt + 1).filter((row) => row.join() !== heading);
  const named = sayingFields(header);
  const column = named[0] ?? (width === 1 ? 0 : wordiestColumn(body, header));
  if (column < 0) throw refusal("table", name);
  const others = named.slice(1);
  const author = header.findIndex(isAuthorField);
  const fullWidth = body.some((row) => row.length === header.length) ? header.length : Math.max(header.length, width);
  const hasHeading = headerAt < 0 && opensWithHeading(body, column);
  const entries = body.flatMap((row, at2) => {
    if (hasHeading && at2 === 0) return { skip: "heading", example: row.join(" ") };
    const extra = header.length > 0 ? Math.max(0, row.length - fullWidth) : 0;
    if (others.length > 0 && row.slice(fullWidth).some(Boolean)) return { skip: "spilled", example: row.join(" ") };
    const spill = others.length > 0 ? 0 : extra;
    const cells = row.slice(column, column + 1 + spill).filter(Boolean);
    const sayings = [cells.join(`${separator} `), ...others.map((other) => row[other] ?? "")].filter(Boolean);
    const isTitle = header.length === 0 && row.length < width && row === body[0];
    if (isTitle || sayings.length === 0) return { skip: "no-text", example: row.join(" ") };
    return sayings.map((saying) => withAuthor(saying, row[author > column ? author + spill : author]));
  });
  return entries.concat(unreadColumns(body, header, fullWidth, [column, author, ...others]));
}
var SEPARATORS, TITLE_ROWS, OTHER_HEADINGS, SEPARATOR_LINE;
var init_table2 = __esm({
  "src/fortune/import/table.ts"() {
    "use strict";
    init_errors();
    init_text();
    init_csv();
    init_entries();
    init_messages5();
    SEPARATORS = ["	", ";", ",", "|"];
    TITLE_ROWS = 10;
    OTHER_HEADINGS = [
      ..."# id no no. author auteur autor name source from date year tag tags category type".split(" "),
      ..."序号 序號 编号 編號 作者 出处 出處 来源 來源 分类 分類 日期".split(" ")
    ];
    SEPARATOR_LINE = /^ *"?sep=(.)"?[,;\s]*$/i;
  }
});

// src/fortune/import/formats.ts
function formatOf(text4, lines, name) {
  const ending = (0, import_node_path53.extname)(name).slice(1).toLowerCase();
  if (FOREIGN_ENDINGS.includes(ending)) throw refusal("foreign", name);
  if (["json", "jsonl", "ndjson"].includes(ending)) return "json";
  if (lines.some((line) => isDelimiter(line))) return "fortune";
  if (startsLikeJson(text4)) return "json";
  return ["csv", "tsv"].includes(ending) || declaresTable(lines) ? "csv" : "list";
}
function entriesOf(styled, name, index, format2) {
  const text4 = unstyle(styled).replace(/^\s*```\w*(\s[^`]*)```\s*$/, "$1");
  if (!text4.trim()) return [];
  const lines = text4.split(/\r\n?|\n/, MAX_ROWS + 1);
  checkRows(lines.length, name);
  const readers = {
    list: () => listEntries2(lines),
    fortune: () => fortuneEntries(lines, index),
    json: () => jsonEntries(text4, name),
    csv: () => tableEntries(lines, name)
  };
  return readers[format2 ?? (index ? "fortune" : formatOf(text4, lines, name))]();
}
var import_node_path53, FOREIGN_ENDINGS;
var init_formats = __esm({
  "src/fortune/import/formats.ts"() {
    "use strict";
    import_node_path53 = require("node:path");
    init_entries();
    init_fortune();
    init_json2();
    init_list();
    init_one_line();
    init_table2();
    FOREIGN_ENDINGS = [
      "html htm xhtml xml svg rtf",
      "js cjs mjs jsx ts tsx py rb go rs c h cpp java php sh ps1 css sql",
      "log ini toml conf cfg env yaml yml lock"
    ].flatMap((endings) => endings.split(" "));
  }
});

// src/fortune/import/sources.ts
function statOf(path) {
  try {
    return (0, import_node_fs37.statSync)(path);
  } catch {
    return void 0;
  }
}
function indexAt(path) {
  const stats = statOf(path);
  const bytes = stats?.isFile() && stats.size <= MAX_ANSWERS_BYTES ? readBytes(path, MAX_ANSWERS_BYTES) : void 0;
  return bytes && parseIndex(bytes);
}
function namesOf(folder) {
  try {
    return (0, import_node_fs37.readdirSync)(folder).sort();
  } catch (error) {
    throw fileError("read", folder, error);
  }
}
function findSources(paths) {
  const seen = /* @__PURE__ */ new Set();
  const visit = (path, isNamed2) => {
    const stats = path === "-" ? void 0 : statOf(path);
    if (!stats || !(stats.isFile() || stats.isDirectory())) {
      return [{ path, isNamed: isNamed2, skip: isNamed2 ? void 0 : "not-sayings" }];
    }
    const text4 = path.replace(/\.dat$/, "");
    if (text4 !== path && statOf(text4)?.isFile() && indexAt(path)) return visit(text4, isNamed2);
    if (statOf(`${path}.u8`)?.size && !isNamed2) return visit(`${path}.u8`, false);
    if (!isNamed2 && stats.isDirectory() && (0, import_node_path54.basename)(path) === "off") return [{ path, isNamed: isNamed2, skip: "offensive" }];
    const real = (0, import_node_fs37.realpathSync)(path);
    if (seen.has(real)) return [];
    seen.add(real);
    const index = indexAt(`${path}.dat`) ?? indexAt(`${real}.dat`) ?? indexAt(path.replace(/(?:\.u8)?$/, ".dat"));
    if (!isNamed2 && !index && PAPERWORK.test((0, import_node_path54.basename)(path))) return [{ path, isNamed: isNamed2, skip: "not-sayings" }];
    if (stats.isFile()) return [{ path, isNamed: isNamed2, index }];
    return namesOf(path).flatMap((name) => name.startsWith(".") ? [] : visit((0, import_node_path54.join)(path, name), false));
  };
  return paths.flatMap((path) => visit(path, true));
}
var import_node_fs37, import_node_path54, PAPERWORK;
var init_sources = __esm({
  "src/fortune/import/sources.ts"() {
    "use strict";
    import_node_fs37 = require("node:fs");
    import_node_path54 = require("node:path");
    init_errors();
    init_read();
    init_banks();
    init_fortune();
    PAPERWORK = /^(?:readme|licen[cs]e|copying|changelog|makefile|authors|node_modules)(?:[.-].*)?$/i;
  }
});

// src/fortune/import/index.ts
var import_exports = {};
__export(import_exports, {
  readCollection: () => readCollection
});
function nameOf3(path) {
  return path === "-" ? importText.stdin() : path;
}
function readEntries(source, bytes, options) {
  const name = nameOf3(source.path);
  try {
    const decoded = decodeAny(bytes, options.encoding);
    if (!decoded) throw refusal("binary", name);
    const { text: text4, encoding, misfitLine } = decoded;
    if (misfitLine) throw new OracleError("encoding", importText.misfit(name, misfitLine, encoding));
    return { entries: entriesOf(text4, name, source.index, options.format), encoding };
  } catch (error) {
    if (source.isNamed || !(error instanceof OracleError) || error.code !== "not-sayings") throw error;
    return { entries: [{ skip: "not-sayings", example: source.path }] };
  }
}
function finish(entry) {
  if (typeof entry !== "string") return [entry];
  const text4 = unstyle(entry);
  const line = toOneLine(text4);
  if (line === "") return [];
  if (isArt(text4)) return [{ skip: "art", example: line }];
  if (isTooLong(line)) return [{ skip: "too-long", example: line }];
  return [isAnswer(line) ? line : { skip: "comment", example: line }];
}
function shorten(code, example) {
  const characters = [...toSafeLine(example.slice(0, 1e3))];
  const isPath = code === "not-sayings" || code === "offensive";
  const isWhole = isPath || characters.length <= EXAMPLE_LENGTH;
  return isWhole ? characters.join("") : `${characters.slice(0, EXAMPLE_LENGTH).join("")}…`;
}
function collect(entries) {
  const lines = [];
  const skipped2 = /* @__PURE__ */ new Map();
  for (const entry of entries.flatMap(finish)) {
    if (typeof entry === "string") lines.push(entry);
    else {
      const code = entry.skip;
      const group = skipped2.get(code) ?? { code, reason: "", count: 0, examples: [] };
      if (group.count++ < EXAMPLES) {
        group.examples.push(shorten(code, entry.example));
        group.reason = skipText[code](MAX_LINE_LENGTH, group.examples);
      }
      skipped2.set(code, group);
    }
  }
  return { lines, skipped: [...skipped2.values()] };
}
function readCollection(paths, { encoding: label2, format: format2 }) {
  const named = label2 && standardEncoding(label2);
  if (label2 !== void 0 && !named) throw usageError(importText.unknownEncoding(label2));
  const encodings = [];
  let room = MAX_ANSWERS_BYTES;
  let count = 0;
  const entries = findSources(paths).flatMap((source) => {
    const { path, skip } = source;
    if (skip) return [{ skip, example: path }];
    const bytes = readUpTo(path, nameOf3(path), room);
    room -= bytes.length;
    if (room < 0) throw new OracleError("too-large", importText.tooLarge(nameOf3(path), formatBytes(MAX_ANSWERS_BYTES)));
    const { entries: entries2, encoding } = readEntries(source, bytes, { encoding: named, format: format2 });
    count += entries2.length;
    checkRows(count, nameOf3(path));
    if (encoding && !encoding.startsWith("utf-")) encodings.push({ file: nameOf3(path), encoding });
    return entries2;
  });
  const collection = collect(entries);
  if (collection.lines.length > 0) return { ...collection, encodings };
  const reasons = collection.skipped.map(({ reason }) => reason);
  throw new OracleError("empty", importText.empty(paths.map(nameOf3), reasons));
}
var EXAMPLES, EXAMPLE_LENGTH;
var init_import = __esm({
  "src/fortune/import/index.ts"() {
    "use strict";
    init_encodings();
    init_errors();
    init_read();
    init_text();
    init_banks();
    init_entries();
    init_formats();
    init_messages5();
    init_one_line();
    init_sources();
    EXAMPLES = 3;
    EXAMPLE_LENGTH = 70;
  }
});

// src/cli/answers/packs.ts
function spreadOver(lines) {
  const count = Math.min(SAMPLE_COUNT, lines.length);
  return Array.from({ length: count }, (_, index) => lines[Math.floor(index * lines.length / count)]);
}
function percent(lines, of) {
  return String(Math.min(+(100 * lines / of).toPrecision(2), lines < of ? 99 : 100));
}
function shareLines({ pack, shares }) {
  const described = shares.map(
    ({ lang, lines, of }) => lines === 0 ? answersText.notInSeries(pack) : answersText.share(percent(lines, of), lines, of, lang)
  );
  return [...new Set(described)];
}
async function importFiles(files, options) {
  const { as, lang, json, dryRun = false } = options;
  const { readCollection: readCollection2 } = await Promise.resolve().then(() => (init_import(), import_exports));
  const places = userPlaces();
  const paths = files.flatMap(expandWildcard);
  const { lines, skipped: skipped2, encodings } = readCollection2(paths, options);
  const plan = (dryRun ? planImport : importPack)(places, { lines, paths, as, lang });
  if (!dryRun) renewDecisions(places);
  const { pack, added, shares } = plan;
  const known = lines.length - added.length;
  const samples = spreadOver(added);
  const indented = (rows) => rows.map((row) => `  ${row}`);
  const skips = skipped2.flatMap(({ count, reason, examples }) => [
    answersText.skipped(count, reason),
    ...dryRun ? indented(examples) : []
  ]);
  if (!options.encoding) for (const { file, encoding } of encodings) warn(answersText.readAs(file, encoding));
  if (!dryRun) skips.forEach(warn);
  const result = { added: added.length, known, skipped: skipped2.reduce((sum2, { count }) => sum2 + count, 0) };
  report(json, { ...result, pack, dryRun, shares, samples, skips: skipped2, encodings }, [
    answersText.imported(added.length, pack, dryRun),
    ...known > 0 ? [answersText.repeated(known)] : [],
    ...shareLines(plan),
    ...dryRun ? [...samples.length > 0 ? [answersText.samples()] : [], ...indented(samples), ...skips] : [answersText.undo(pack)]
  ]);
}
function describePack(name) {
  const file = packPath(userPlaces(), name);
  try {
    const { zh, en } = parsePack(readAnswersText(file));
    return { name, lines: zh.length + en.length, zh: zh.length, en: en.length, file };
  } catch (error) {
    warn(errorMessage(error));
    return { name, lines: 0, zh: 0, en: 0, file };
  }
}
function listPacks({ json }) {
  const packs = packNames(userPlaces()).map(describePack);
  if (packs.length === 0 && !json) tell(answersText.noPacks());
  const rows = packs.map(({ name, zh, en }) => [name, zh, en]);
  report(json, { packs }, rows.length > 0 ? tableLines([[answersText.packHeading(), "zh", "en"], ...rows]) : []);
}
function undoImport(typed, { json }) {
  const places = userPlaces();
  const pack = findPack(places, typed) ?? findPack(places, toName(typed));
  if (!pack) throw new OracleError("not-found", answersText.noPack(typed));
  const { lines } = describePack(pack);
  const chosen2 = splitNames(loadSettings(places.config).settings.series);
  const rest = chosen2.filter((name) => name !== pack.toLowerCase());
  if (rest.length < chosen2.length) saveSetting("series", rest.join(", ") || void 0);
  removePack(places, pack);
  renewDecisions(places);
  report(json, { removed: lines, pack }, [answersText.removedPack(pack, lines)]);
}
function matchesIn2(folder, segment) {
  if (!(0, import_node_fs38.existsSync)(folder) || !(0, import_node_fs38.statSync)(folder).isDirectory()) return [];
  if ((0, import_node_fs38.existsSync)((0, import_node_path55.join)(folder, segment))) return [(0, import_node_path55.join)(folder, segment)];
  const matches = (0, import_picomatch.default)(segment, { nonegate: true });
  return (0, import_node_fs38.readdirSync)(folder).filter((name) => matches(name)).sort().map((name) => (0, import_node_path55.join)(folder, name));
}
function expandWildcard(path) {
  if (!/[*?[]/.test(path)) return [path];
  const { root } = (0, import_node_path55.parse)(path);
  const segments = path.slice(root.length).replaceAll(import_node_path55.sep, "/").split("/");
  const found = segments.reduce(
    (folders, segment) => folders.flatMap((folder) => matchesIn2(folder, segment)),
    [root || "."]
  );
  return found.length > 0 ? found : [path];
}
var import_node_fs38, import_node_path55, import_picomatch, SAMPLE_COUNT;
var init_packs2 = __esm({
  "src/cli/answers/packs.ts"() {
    "use strict";
    import_node_fs38 = require("node:fs");
    import_node_path55 = require("node:path");
    import_picomatch = __toESM(require("picomatch"));
    init_banks();
    init_decision();
    init_own_lines();
    init_packs();
    init_pool();
    init_pool_messages();
    init_settings();
    init_errors();
    init_output();
    init_places();
    init_settings2();
    init_table();
    SAMPLE_COUNT = 5;
  }
});

// src/cli/answers/lines.ts
function add(words, options) {
  const places = userPlaces();
  const line = toSafeLine(words.join(" "));
  if (!isAnswer(line)) throw usageError(answersText.notALine());
  if (isTooLong(line)) throw usageError(answersText.lineTooLong(MAX_LINE_LENGTH));
  const lang = options.lang ?? langOfText(line);
  const isNew = addOwnLine(places, lang, line);
  renewDecisions(places);
  const summary = isNew ? answersText.addedLine(answersPath(places.config, lang)) : answersText.known();
  report(options.json, { added: +isNew, known: +!isNew, skipped: 0 }, [summary]);
  if (plainPool(places, lang).hidden.has(line)) tell(answersText.hid(line));
}
function remove(words, options) {
  if (options.pack === void 0 === (words.length === 0)) throw usageError(answersText.lineOrPack());
  if (options.pack !== void 0) {
    undoImport(options.pack, options);
    return;
  }
  const line = toSafeLine(words.join(" "));
  const files = removeOwnLine(userPlaces(), line, options.lang);
  if (files.length === 0) throw new OracleError("not-found", answersText.notOwn(line));
  renewDecisions(userPlaces());
  report(
    options.json,
    { removed: files.length },
    files.map((file) => answersText.removedFrom(file))
  );
}
function list2(words, options) {
  const search = words.join(" ").toLowerCase();
  const answers = (options.lang ? [options.lang] : LANGS).flatMap((lang) => {
    const pool = loadPool(userPlaces(), userLanguage(lang));
    pool.problems.forEach(warn);
    const groups = groupsNamed(pool, [options.all ? "all" : "own"]);
    const found = linesOf(pool, groups).filter((line) => line.toLowerCase().includes(search));
    return cardsFor(found, groups).map((card) => ({ ...card, lang }));
  });
  if (answers.length === 0 && !options.json) tell(options.all ? answersText.noMatch() : answersText.noOwnMatch());
  report(
    options.json,
    { answers },
    answers.map(({ answer }) => answer)
  );
}
var init_lines = __esm({
  "src/cli/answers/lines.ts"() {
    "use strict";
    init_banks();
    init_decision();
    init_own_lines();
    init_pool();
    init_pool_messages();
    init_errors();
    init_language();
    init_text();
    init_language2();
    init_output();
    init_places();
    init_packs2();
  }
});

// src/cli/commands/answers.ts
var answers_exports = {};
__export(answers_exports, {
  addCommand: () => addCommand2
});
function addCommand2(program) {
  const answers = program.command("answers").description(answersText.help());
  const subcommand = (usage, description, langHelp) => {
    const command = answers.command(usage).description(description).addOption(jsonOption());
    return langHelp ? command.addOption(langOption(langHelp)) : command;
  };
  subcommand("add <line...>", answersText.addHelp(), answersText.bankHelp()).action(add);
  subcommand("remove [line...]", answersText.removeHelp(), answersText.onlyHelp()).option("--pack <name>", answersText.packHelp()).action(remove);
  subcommand("list [search...]", answersText.listHelp(), answersText.onlyHelp()).option("--all", answersText.allHelp()).action(list2);
  subcommand("import <file...>", answersText.importHelp(), answersText.bankHelp()).option("--as <name>", answersText.asHelp()).addOption(new import_commander6.Option("--format <name>", answersText.formatHelp()).choices(["list", "fortune", "json", "csv"])).option("--encoding <name>", answersText.encodingHelp()).option("--dry-run", answersText.dryRunHelp()).action(importFiles);
  subcommand("packs", answersText.packsHelp()).action(listPacks);
  subcommand("hide [line...]", answersText.hideHelp(), answersText.onlyHelp()).option("--last", answersText.lastHelp()).action(hide);
  subcommand("unhide <line...>", answersText.unhideHelp()).action(unhide);
  subcommand("hidden", answersText.hiddenHelp()).action(listHidden);
}
var import_commander6;
var init_answers = __esm({
  "src/cli/commands/answers.ts"() {
    "use strict";
    import_commander6 = require("commander");
    init_pool_messages();
    init_hiding();
    init_lines();
    init_packs2();
    init_options();
  }
});

// src/cli/commands/config.ts
var config_exports = {};
__export(config_exports, {
  addCommand: () => addCommand3
});
function parseKey(typed) {
  const key = SETTING_NAMES.find((name) => name === typed.toLowerCase().replace(/^color$/, "colour"));
  if (!key) throw usageError(answersText.noSetting(typed, SETTING_NAMES));
  return key;
}
function checkedSeries(list4) {
  const known = seriesNames(packNames(userPlaces()));
  const typed = splitNames(list4);
  const names = (typed.length > 0 ? typed : [""]).map((name) => oneOf("series", name, known));
  const { lang } = userLanguage();
  if (groupsNamed(plainPool(userPlaces(), lang), names).every(({ lines }) => lines.length === 0))
    warn(answersText.seriesLacks(lang));
  return names.join(", ");
}
function config(key, words, options) {
  const folder = userPlaces().config;
  const file = settingsPath(folder);
  if (options.unset && (!key || words.length > 0)) throw usageError(answersText.unsetUsage());
  const isChange = words.length > 0 || options.unset;
  if (key && isChange) {
    const value = words.join(" ");
    saveSetting(
      key,
      options.unset ? void 0 : key === "series" ? checkedSeries(value) : oneOf(key, value, SETTINGS[key])
    );
    renewDecisions(userPlaces());
  }
  const { settings, problems } = loadSettings(folder);
  problems.forEach(warn);
  const entries = (key ? [key] : SETTING_NAMES).map((name) => `${name} = ${settings[name]}`);
  report(options.json, { file, settings }, !key ? [`# ${file}`, ...entries] : isChange ? entries : [settings[key]]);
}
function addCommand3(program) {
  const values = SETTING_NAMES.map((name) => `${name}: ${SETTINGS[name].join("|")}`).join("\n");
  program.command("config").description(answersText.configHelp()).addArgument(new import_commander7.Argument("[key]", answersText.keyHelp()).choices(SETTING_NAMES).argParser(parseKey)).argument("[value...]", values).option("--unset", answersText.unsetHelp()).addOption(jsonOption()).action(config);
}
var import_commander7;
var init_config2 = __esm({
  "src/cli/commands/config.ts"() {
    "use strict";
    import_commander7 = require("commander");
    init_banks();
    init_decision();
    init_own_lines();
    init_pool();
    init_pool_messages();
    init_settings();
    init_errors();
    init_language2();
    init_options();
    init_output();
    init_places();
    init_settings2();
  }
});

// src/fortune/greeting.ts
function sampleGreeting(places, key, colour) {
  const decision = decide(key, loadSettings(places.config).settings);
  const { lines } = chooseLines(loadPool(places, decision.bank), { savedSeries: decision.series });
  if (lines.length === 0) return "";
  const line = lines[randomBelow(lines.length)];
  rememberShown(places.cache, decision.bank.lang, line);
  return framed(line, colour ? decision.coloured : decision.plain);
}
var init_greeting = __esm({
  "src/fortune/greeting.ts"() {
    "use strict";
    init_crypto();
    init_read();
    init_time();
    init_write();
    init_decision();
    init_draw();
    init_last_shown();
    init_pool();
    init_render();
    init_settings();
  }
});

// src/cli/commands/install.ts
var install_exports = {};
__export(install_exports, {
  addCommand: () => addCommand4
});
function typedShell() {
  if (process.platform === "win32" || !process.stdin.isTTY) return void 0;
  return interactiveShell(outputOf("ps", ["-o", "args=", "-p", String(process.ppid)], { timeout: 5e3 }) ?? "");
}
function userShell() {
  const shell = typedShell() ?? shellAt(process.env.SHELL || (0, import_node_os3.userInfo)().shell || "", process.platform);
  if (!shell) throw usageError(setupText.unknownShell(SHELL_NAMES));
  return shell;
}
function showSample() {
  const places = userPlaces();
  const other = loadSettings(places.config).settings.style === "line" ? "full" : "line";
  print(`
${sampleGreeting(places, greetingKey(process.env), wantsColour())}
`);
  printLines([setupText.changeLook(process.env.npm_command === "exec" ? "npx answer-oracle" : "oracle", other)]);
}
function adviseOnHook(host, { global }) {
  hookNotes(host, true).forEach(warn);
  const { lang, rung } = userLanguage();
  if (lang === "zh" && rung === "system" && !git(host, "config", "oracle.lang")) {
    tell(setupText.englishSubject(global ? "--global " : ""));
  }
}
function runInstall(named, options) {
  requireHookTarget(named, options);
  const target = named ?? userShell();
  const host = thisHost();
  const places = userPlaces();
  const changes = install(host, target, options);
  const willCheer = () => diagnoseHook(host).status === "ok" ? [setupText.nextCommit()] : [];
  const next = target === "hook" ? willCheer() : [setupText.openTerminal()];
  reportChanges(changes, options, setupText.installedAlready(), next);
  if (options.dryRun) return;
  if ((0, import_node_fs39.existsSync)(places.cache)) prepareDecisions(places, host.env, userLanguage().lang);
  if (target === "hook") adviseOnHook(host, options);
  else if (!options.json && !process.exitCode) showSample();
  if (changes.some(({ path }) => instantPromptOffset(peek(path)) !== void 0)) tell(setupText.greetsFirst());
}
function addInstall(program) {
  program.command("install").description(helpText.install()).addArgument(new import_commander8.Argument("[target]", helpText.installTarget()).choices(TARGETS)).addOption(new import_commander8.Option("--global", helpText.installGlobal()).conflicts(["file", "shared"])).option("--file", helpText.file()).option("--shared", helpText.shared()).option("--dry-run", helpText.dryRun()).addOption(jsonOption()).action(runInstall);
}
function runUninstall(target, options) {
  requireHookTarget(target, options);
  reportChanges(uninstall(thisHost(), target, options), options, setupText.nothingInstalled());
  if (target === "hook" && !options.dryRun) hookNotes(thisHost(), false).forEach(warn);
}
function addUninstall(program) {
  program.command("uninstall").description(helpText.uninstall()).addArgument(new import_commander8.Argument("[target]", helpText.uninstallTarget()).choices(TARGETS)).option("--global", helpText.uninstallGlobal()).option("--dry-run", helpText.dryRun()).addOption(jsonOption()).action(runUninstall);
}
function addCommand4(program) {
  addInstall(program);
  addUninstall(program);
}
var import_node_fs39, import_node_os3, import_commander8;
var init_install2 = __esm({
  "src/cli/commands/install.ts"() {
    "use strict";
    import_node_fs39 = require("node:fs");
    import_node_os3 = require("node:os");
    import_commander8 = require("commander");
    init_decision();
    init_greeting();
    init_settings();
    init_errors();
    init_spawn();
    init_block();
    init_diagnosis();
    init_repository();
    init_install();
    init_messages3();
    init_placement();
    init_shells();
    init_user_files();
    init_help_messages();
    init_language2();
    init_options();
    init_output();
    init_places();
    init_setup();
  }
});

// src/cli/commands/shell.ts
var shell_exports = {};
__export(shell_exports, {
  addCommand: () => addCommand5
});
function addInit(program) {
  program.command("init").description("print the line that loads the greeting").addArgument(new import_commander9.Argument("<shell>").choices(SHELL_NAMES)).action((shell) => print(`${sourceLine(shell, PACKAGE_ROOT)}
`));
}
function addCompletion(program) {
  program.command("completion").description("print a completion script").addArgument(new import_commander9.Argument("<shell>").choices(SHELL_NAMES)).action((shell) => {
    const { define, register } = completionFor(program, shell);
    print(define + register);
  });
}
function addCommand5(program) {
  addInit(program);
  addCompletion(program);
}
var import_commander9;
var init_shell2 = __esm({
  "src/cli/commands/shell.ts"() {
    "use strict";
    import_commander9 = require("commander");
    init_shells();
    init_completion();
    init_output();
    init_places();
  }
});

// src/akinator/ranking.ts
function userWon(mode, outcome) {
  return outcome === "guessed" === (MODES[mode] === "user");
}
function isBetter(mode, run2, other) {
  if (run2.outcome !== other.outcome) return userWon(mode, run2.outcome);
  const isRace = MODES[mode] === "user" && run2.outcome === "guessed";
  return isRace ? run2.questions < other.questions : run2.questions > other.questions;
}
function withRun(mode, board, run2) {
  if (!board) return { best: run2, worst: run2 };
  return {
    ...board,
    best: isBetter(mode, run2, board.best) ? run2 : board.best,
    worst: isBetter(mode, board.worst, run2) ? run2 : board.worst
  };
}
var MODES, MODE_NAMES, OUTCOMES;
var init_ranking = __esm({
  "src/akinator/ranking.ts"() {
    "use strict";
    MODES = {
      "claude-guesses": "program",
      "user-guesses": "user",
      "terminal-oracle-guesses": "program",
      "terminal-user-guesses": "user"
    };
    MODE_NAMES = Object.keys(MODES);
    OUTCOMES = ["guessed", "not-guessed"];
  }
});

// src/akinator/state.ts
function gameFolders(skill, env = process.env) {
  return { stateFolder: (0, import_node_path56.resolve)(env.AKINATOR_HOME || (0, import_node_path56.join)(homeFolder(), ".akinator")), skill };
}
function damagedFile(path) {
  return new OracleError("damaged", `${path} is damaged, and was left as it is. Mend it or move it aside.`);
}
var import_node_path56, DOMAINS, LIMITS, PLAY_MODES, MAX_STATE_BYTES, MAX_TEXT_LENGTH;
var init_state = __esm({
  "src/akinator/state.ts"() {
    "use strict";
    import_node_path56 = require("node:path");
    init_errors();
    init_home();
    DOMAINS = ["character", "animal", "object"];
    LIMITS = ["25", "20", "none"];
    PLAY_MODES = ["oracle-guesses", "user-guesses"];
    MAX_STATE_BYTES = 4 * 1024 ** 2;
    MAX_TEXT_LENGTH = 500;
  }
});

// src/akinator/fields.ts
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
  const text4 = exactText("questions", value);
  const most = limit === "none" ? MAX_QUESTIONS : Number(limit);
  if (!/^\d+$/.test(text4) || +text4 < 1 || +text4 > most) {
    throw usageError(
      `questions cannot be "${text4}". Use a whole number from 1 to ${most}; giving up at once counts as 1.`
    );
  }
  return +text4;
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
var MAX_QUESTIONS;
var init_fields = __esm({
  "src/akinator/fields.ts"() {
    "use strict";
    init_errors();
    init_text();
    init_time();
    init_ranking();
    init_state();
    MAX_QUESTIONS = 1e5;
  }
});

// src/akinator/leaderboard.ts
function isRun(run2) {
  return isObject(run2) && Number.isInteger(run2.questions) && OUTCOMES.includes(run2.outcome);
}
function parseLeaderboard(text4, path) {
  const file = parseObject(text4.trim() || '{"version": 1, "boards": {}}');
  if (typeof file?.version === "number" && file.version > 1) {
    throw new OracleError("newer-format", `${path} was written by a newer oracle. Update oracle.`);
  }
  const isBoard = (board) => isObject(board) && isRun(board.best) && isRun(board.worst);
  if (file?.version !== 1 || !isObject(file.boards) || !Object.values(file.boards).every(isBoard))
    throw damagedFile(path);
  return file;
}
function readBoards(stateFolder, mode, limit) {
  const path = (0, import_node_path57.join)(stateFolder, "leaderboard.json");
  const { boards } = parseLeaderboard(readText(path, MAX_STATE_BYTES)?.text ?? "", path);
  const isWanted = (name) => (!mode || name.startsWith(`${mode}/`)) && (!limit || name.endsWith(`/${limit}`));
  return Object.fromEntries(Object.entries(boards).filter(([name]) => isWanted(name)));
}
function recordRun(stateFolder, mode, limit, run2) {
  const path = (0, import_node_path57.join)(stateFolder, "leaderboard.json");
  const name = `${mode}/${limit}`;
  let board = { best: run2, worst: run2 };
  editText(path, MAX_STATE_BYTES, (text4) => {
    const file = parseLeaderboard(text4, path);
    board = withRun(mode, file.boards[name], run2);
    return toJsonText({ ...file, boards: { ...file.boards, [name]: board } });
  });
  return {
    board: name,
    new_best: board.best === run2,
    new_worst: board.worst === run2,
    best: board.best,
    worst: board.worst
  };
}
var import_node_path57;
var init_leaderboard = __esm({
  "src/akinator/leaderboard.ts"() {
    "use strict";
    import_node_path57 = require("node:path");
    init_edit();
    init_errors();
    init_json();
    init_read();
    init_ranking();
    init_state();
  }
});

// src/akinator/game/knowledge.ts
function opposite(trait) {
  return trait.startsWith("!") ? trait.slice(1) : `!${trait}`;
}
function eachLine(text4, path, read) {
  toSafeLines(text4).forEach((line, index) => {
    const fail2 = (fact) => {
      throw new OracleError("knowledge", `${path}, line ${index + 1}: ${fact}. Mend or delete that line.`);
    };
    if (line && !line.startsWith("#")) read(line, fail2);
  });
}
function columns(text4) {
  return text4.split("|").map((column) => column.trim());
}
function listed(text4) {
  return text4.split(/\s*[,，]\s*/).filter(Boolean);
}
function parseQuestions(text4, path) {
  const questions = [];
  eachLine(text4, path, (line, fail2) => {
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
function formatTrait(id, grade) {
  return [`!${id}`, `!${id}~`, `${id}?`, `${id}~`, id][grade];
}
function parseEntries(text4, path, questions, isOwn = false, kinds = /* @__PURE__ */ new Map()) {
  const positions = new Map(questions.map(({ id }, position) => [id, position]));
  const entries = [];
  eachLine(text4, path, (line, fail2) => {
    const [, head2 = "", body = ""] = /^(.+)=([^=]*)$/.exec(line) ?? fail2("it has no = before the traits");
    const traits = body.split(" ").filter((word) => word && !POPULARITY.test(word)).flatMap((word) => {
      if (word.startsWith("@")) return kinds.get(word) ?? fail2(`the kind ${word} is not defined above`);
      const [, not = "", id = "", doubt = ""] = /^(!?)(.*?)([~?]?)$/.exec(word) ?? [];
      const position = positions.get(id);
      const grade = GRADES[not + doubt];
      if (position !== void 0 && grade !== void 0) return [[position, grade]];
      return isOwn && grade !== void 0 ? [] : fail2(`"${word}" is no trait`);
    });
    if (head2.startsWith("@")) {
      kinds.set(head2.trim(), traits);
      return;
    }
    const [en = "", zh, aliases = ""] = columns(head2);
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
function withFacts(table2, files) {
  const questions = [...table2.questions];
  const held = new Map(table2.entries.map(({ name }) => [name.en, []]));
  for (const [text4, path] of files) {
    eachLine(text4, path, (line, fail2) => {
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
  const entries = table2.entries.map((entry) => {
    const cells = new Uint8Array(questions.length);
    cells.set(entry.cells);
    for (const [position, grade] of held.get(entry.name.en) ?? []) cells[position] = grade;
    return { ...entry, cells };
  });
  return { ...table2, questions, entries };
}
function parseImplications(text4, path) {
  const implications = [];
  eachLine(text4, path, (line, fail2) => {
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
function parseCalibrations(text4, path) {
  const calibrations = /* @__PURE__ */ new Map();
  eachLine(text4, path, (line, fail2) => {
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
    const path = (0, import_node_path58.join)(skill, "knowledge", domain, name);
    const text4 = readText(path, MAX_STATE_BYTES)?.text;
    if (!text4) throw new OracleError("knowledge", `${path} is missing or empty. Install oracle again.`);
    return [text4, path];
  };
  const questions = parseQuestions(...read("questions.txt"));
  const kinds = /* @__PURE__ */ new Map();
  parseEntries(...read("kinds.txt"), questions, false, kinds);
  const filesIn = (folder) => namesIn((0, import_node_path58.join)(skill, "knowledge", domain, folder)).filter((name) => name.endsWith(".txt")).sort().map((name) => (0, import_node_path58.join)(folder, name));
  const files = filesIn("entries");
  const entries = (files.length > 0 ? files : [(0, import_node_path58.join)("entries", "*.txt")]).flatMap(
    (name) => parseEntries(...read(name), questions, false, new Map(kinds))
  );
  const calibrations = domain === "character" ? void 0 : parseCalibrations(...read("calibration.txt"));
  const table2 = {
    questions: questions.map((question) => ({ ...question, calibration: calibrations?.get(question.id) })),
    entries,
    implications: parseImplications(...read("implications.txt"))
  };
  return withFacts(table2, filesIn("facts").map(read));
}
var import_node_path58, GRADES, POPULARITY, USUAL_POPULARITY, FACT_RELIABILITY;
var init_knowledge = __esm({
  "src/akinator/game/knowledge.ts"() {
    "use strict";
    import_node_path58 = require("node:path");
    init_errors();
    init_read();
    init_text();
    init_state();
    GRADES = { "": 4, "~": 3, "?": 2, "!~": 1, "!": 0 };
    POPULARITY = /(?:^| )\*([1-7])(?: |$)/;
    USUAL_POPULARITY = 3;
    FACT_RELIABILITY = 3;
  }
});

// src/akinator/game/personal.ts
function addressed(name) {
  return name.replace(MINE, "your").replace(MINE_IN_CHINESE, "你");
}
function withoutPersonal(table2) {
  return { ...table2, entries: table2.entries.filter(({ name }) => !MINE.test(name.en)) };
}
var MINE, MINE_IN_CHINESE;
var init_personal = __esm({
  "src/akinator/game/personal.ts"() {
    "use strict";
    MINE = new RegExp("^(?:my(?= |self$)|My(?= \\p{Ll}|self$))", "u");
    MINE_IN_CHINESE = /^我(?=的|家|自己)/;
  }
});

// src/akinator/lists.ts
function entryKey2(entry) {
  return entry.normalize("NFKC").toLowerCase().replaceAll("’", "'");
}
function parseList(text4) {
  return toSafeLines(text4).filter((line) => line !== "" && !line.startsWith("#"));
}
function newEntries(entries, known) {
  const keys = new Set(known.map(entryKey2));
  return entries.filter((entry) => !keys.has(entryKey2(entry)) && keys.add(entryKey2(entry)));
}
function wellKnownNames(table2) {
  const { entries } = withoutPersonal(table2);
  return entries.filter(({ popularity }) => popularity >= WELL_KNOWN).map(({ name }) => name.en);
}
function bundledEntries({ skill }, domain) {
  return wellKnownNames(loadTable(skill, domain));
}
function ownListPath({ stateFolder }, domain) {
  return (0, import_node_path59.join)(stateFolder, "secrets", `${domain}s.txt`);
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
  editText(ownListPath(folders, domain), MAX_STATE_BYTES, (text4) => {
    added = newEntries(entries, bundledEntries(folders, domain).concat(parseList(text4)));
    return appendLines(text4, added);
  });
  return added;
}
var import_node_path59, WELL_KNOWN;
var init_lists = __esm({
  "src/akinator/lists.ts"() {
    "use strict";
    import_node_path59 = require("node:path");
    init_edit();
    init_errors();
    init_read();
    init_text();
    init_knowledge();
    init_personal();
    init_state();
    WELL_KNOWN = 3;
  }
});

// src/akinator/secrets.ts
function gameFile(stateFolder, hash) {
  return (0, import_node_path60.join)(stateFolder, "games", `${hash}.json`);
}
function readGame(file) {
  const { domain, secret, salt, hash, created } = parseObject(readText(file, MAX_STATE_BYTES)?.text ?? "") ?? {};
  if (!DOMAINS.includes(domain) || typeof secret !== "string" || typeof salt !== "string")
    throw damagedFile(file);
  const proof = prove((0, import_node_path60.basename)(file, ".json"), salt, secret);
  const verified = proof.verified && hash === proof.hash;
  return {
    domain,
    ...proof,
    verified,
    created: Date.parse(String(created)) || (0, import_node_fs40.statSync)(file).mtimeMs
  };
}
function storedGames(stateFolder) {
  const folder = (0, import_node_path60.join)(stateFolder, "games");
  const names = (0, import_node_fs40.existsSync)(folder) ? (0, import_node_fs40.readdirSync)(folder).filter((name) => /^[0-9a-f]{64}\.json$/.test(name)) : [];
  return names.map((name) => {
    const file = (0, import_node_path60.join)(folder, name);
    let game = { verified: false, created: (0, import_node_fs40.statSync)(file, { throwIfNoEntry: false })?.mtimeMs ?? 0 };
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
  for (const game of storedGames(stateFolder)) if (isExpired(game) && game.verified) (0, import_node_fs40.rmSync)(game.file, { force: true });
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
    const recent = new Set(recentSecrets(stateFolder, domain).map(entryKey2));
    fresh = pool.filter((entry) => !recent.has(entryKey2(entry)));
  });
  const candidates = fresh.length > 0 ? fresh : pool;
  const secret = candidates[randomBelow(candidates.length)];
  const salt = (0, import_node_crypto2.randomBytes)(16).toString("hex");
  const hash = hashOf(salt, secret);
  const file = gameFile(stateFolder, hash);
  makeFolder((0, import_node_path60.dirname)(file), PRIVATE_FOLDER);
  deleteAbandonedGames(stateFolder);
  writeAtomically(file, toJsonText({ domain, secret, salt, hash, created: (/* @__PURE__ */ new Date()).toISOString() }), PRIVATE_FILE);
  return { secret, hash, file, warnings };
}
function revealSecret(stateFolder, hash) {
  if (!hash) deleteAbandonedGames(stateFolder);
  const file = hash ? gameFile(stateFolder, hash) : newestOpenGame(stateFolder);
  if (!file || !(0, import_node_fs40.existsSync)(file)) {
    const fact = hash ? `No open game has the hash ${hash}, so it cannot be verified` : "No game is open";
    throw new OracleError("no-game", `${fact}. It may have been revealed or have expired; start a new one.`);
  }
  const { created: _, ...game } = readGame(file);
  if (!game.verified) return { ...game, warnings: [`The secret does not match the announced hash. ${file} is kept.`] };
  const warnings = warningsOf(() => rememberSecret(stateFolder, game.domain, game.secret));
  (0, import_node_fs40.rmSync)(file, { force: true });
  return { ...game, warnings };
}
function parseRecent(text4, path, domain) {
  const all = parseObject(text4.trim() || "{}");
  const secrets = all?.[domain] ?? [];
  if (!all || !Array.isArray(secrets) || secrets.some((secret) => typeof secret !== "string")) throw damagedFile(path);
  return { all, secrets };
}
function recentSecrets(stateFolder, domain) {
  const path = (0, import_node_path60.join)(stateFolder, "recent.json");
  return parseRecent(readText(path, MAX_STATE_BYTES)?.text ?? "", path, domain).secrets;
}
function rememberSecret(stateFolder, domain, secret) {
  const path = (0, import_node_path60.join)(stateFolder, "recent.json");
  const remember = (text4) => {
    const { all, secrets } = parseRecent(text4, path, domain);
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
var import_node_crypto2, import_node_fs40, import_node_path60, EXPIRES_AFTER_MS, REMEMBERED;
var init_secrets2 = __esm({
  "src/akinator/secrets.ts"() {
    "use strict";
    import_node_crypto2 = require("node:crypto");
    import_node_fs40 = require("node:fs");
    import_node_path60 = require("node:path");
    init_crypto();
    init_edit();
    init_errors();
    init_json();
    init_read();
    init_write();
    init_lists();
    init_state();
    EXPIRES_AFTER_MS = 7 * 24 * 36e5;
    REMEMBERED = 10;
  }
});

// src/akinator/operations.ts
function operation(help, fields, run2) {
  return { help, fields, run: run2 };
}
function fieldsFromStdin(known) {
  const text4 = readInput("-", MAX_STATE_BYTES).trim();
  const fields = parseObject(text4.startsWith('"') ? `{${text4}}` : text4);
  if (!fields) throw usageError("Standard input is not a JSON object. Send one, with quotes and backslashes escaped.");
  if (Object.keys(fields).some((key) => !known.includes(key))) {
    throw usageError(`The JSON has a key that this command does not take. Use: ${known.join(", ")}.`);
  }
  return fields;
}
function perform(name, options, folders) {
  const { fields, run: run2 } = OPERATIONS[name];
  return run2({ ...options.stdin ? fieldsFromStdin(fields) : {}, ...options }, folders);
}
function failedCheck(result) {
  return "verified" in result && !result.verified;
}
var FIELDS2, OPERATIONS;
var init_operations = __esm({
  "src/akinator/operations.ts"() {
    "use strict";
    init_errors();
    init_json();
    init_read();
    init_fields();
    init_leaderboard();
    init_lists();
    init_ranking();
    init_secrets2();
    init_state();
    FIELDS2 = {
      domain: { help: "the kind of secret", choices: DOMAINS },
      mode: { help: "who guessed", choices: MODE_NAMES },
      limit: { help: "the question limit", choices: LIMITS },
      outcome: { help: "whether the secret was guessed", choices: OUTCOMES },
      hash: { help: "the hash that was announced" },
      salt: { help: "the salt that was revealed" },
      secret: { help: "the secret" },
      questions: { help: "questions and guesses used" },
      note: { help: "a remark to keep with the run" },
      date: { help: "YYYY-MM-DD; today if left out" }
    };
    OPERATIONS = {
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
        const skipped2 = entries.filter((entry) => !added.includes(entry));
        return {
          domain,
          added,
          skipped: skipped2,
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
  }
});

// src/cli/akinator/words.ts
function keywordOf(text4) {
  const typed = text4.toLowerCase().replace(/[.!?。！？]+$/, "").trim();
  return Object.keys(SPELLINGS).find((keyword) => SPELLINGS[keyword].test(typed));
}
var withArticle, ENGLISH, WORDS3, SPELLINGS;
var init_words = __esm({
  "src/cli/akinator/words.ts"() {
    "use strict";
    init_personal();
    init_text();
    withArticle = (name) => new RegExp("^(?!the |your |yourself$)\\p{Ll}", "u").test(name) ? `the ${name}` : name;
    ENGLISH = {
      title: "🔮 Twenty questions",
      askMode: "Who guesses?",
      modes: { "oracle-guesses": "You think, I guess", "user-guesses": "I think, you guess" },
      askDomain: "What kind of secret?",
      domains: { character: "Character (real or fictional)", animal: "Animal", object: "Object" },
      askLimit: "How many turns?",
      limits: { "25": "25 (recommended)", "20": "20 (classic)", none: "No limit" },
      /** By grade. */
      answers: ["No", "Probably not", "It depends", "Probably", "Yes"],
      unsure: "Don't know",
      back: "Back",
      quit: "Quit",
      neither: "None of these",
      confirm: (meaning) => `Do you mean this? ${meaning}`,
      yesOrNo: { yes: "Yes", no: "No" },
      offer: { yes: "Yes, please", no: "No, thanks" },
      again: "Another round?",
      bye: "The crystal ball dims. Come back soon.",
      pickOne: (choices) => `Answer with one of: ${choices}.`,
      lean: "Which way do you lean: probably, or probably not?",
      notRecorded: "Nothing is recorded.",
      thinkOf: (domain) => `Think of ${/^[aeiou]/.test(domain) ? "an" : "a"} ${domain}, and keep it to yourself.`,
      guess: (count, name) => `Guess ${count}/3: Is it ${withArticle(addressed(name))}?`,
      misses: ["Hm. The mist was playing tricks.", "Twice wrong! Let me polish this thing."],
      warm: "Ah, a shape is forming in the glass…",
      /** `named` are those of the questions with a yes that there is room for. */
      recap: (yeses, named) => yeses === 0 ? "So far: none of the last five fits." : `So far: yes to ${named.map((question) => `“${question}”`).join(", ")}${named.length < yeses ? ` and ${yeses - named.length} more` : ""}`,
      nothingToUndo: "There is nothing to undo yet.",
      forFun: "One guess, just for fun?",
      funGuess: (name) => `I would have said: ${addressed(name)}.`,
      gotIt: (turns) => `✨ Got it, in ${plural(turns, "turn")}!`,
      whatWasIt: "You win! What was it?",
      nameIt: "Type its name, or quit to record nothing.",
      didYouMean: "Did you mean one of these?",
      sawOtherwise: "We saw these differently, which happens:",
      misfit: (question, theirs, ours) => `${question} You: ${theirs}. Me: ${ours}.`,
      allFit: "Every answer fits. I just did not get there.",
      newToMe: "That one is new to me.",
      misfitNote: (count) => `${plural(count, "answer")} did not fit`,
      learned: (file) => `I have learned it for next time, in ${file}`,
      committed: (domain, size, limit) => `I have picked one of ${plural(size, domain)}. You have ${limit === "none" ? "any number of" : limit} turns and three guesses.`,
      sealed: "This hash proves that I cannot change it:",
      howToAsk: "Ask a question, or type: guess NAME, ideas, hint, back, give up, quit.",
      yourTurn: "Your question or guess",
      lastTurn: "The last turn: name your guess",
      whichOne: "Which do you mean?",
      ideas: "These would tell you a lot:",
      guessOption: (name) => `Guess: ${name}`,
      notUnderstood: "I know no such question or name, so that was free.",
      nearest: "I can answer these. Type a number, or ask something else:",
      unknownName: "That name is not among my secrets, so the guess was free.",
      askedAlready: "You asked that already, so it is free:",
      guessedAlready: "You guessed that already, so it is free.",
      otherWayRound: (answer) => `You asked it the other way round, so for you: ${answer}`,
      takenBack: (left) => `That question is taken back, and cost nothing. You can take back ${left || "no"} more.`,
      noMoreBacks: "You have taken back three questions, so this one stands.",
      guessStands: "A guess cannot be taken back.",
      undoneNote: (count) => `${plural(count, "question")} taken back`,
      hint: (count) => `A free hint (${count}/3):`,
      noMoreHints: "You have had all three hints. For good questions, type: ideas.",
      noHint: "I have told you all that I know.",
      hintNote: (count) => plural(count, "hint"),
      wrong: (left) => `No. ${plural(left, "guess", "guesses")} left.`,
      youGotIt: (turns) => `✨ Yes! You got it in ${plural(turns, "turn")}.`,
      itWas: (name) => `It was: ${name}.`
    };
    WORDS3 = {
      en: ENGLISH,
      zh: {
        title: "🔮 二十问",
        askMode: "谁来猜？",
        modes: { "oracle-guesses": "你想，我猜", "user-guesses": "我想，你猜" },
        askDomain: "猜哪一类？",
        domains: { character: "人物（真实或虚构）", animal: "动物", object: "物品" },
        askLimit: "最多几轮？",
        limits: { "25": "25（推荐）", "20": "20（经典）", none: "不限" },
        answers: ["不是", "大概不是", "不一定", "大概是", "是"],
        unsure: "不知道",
        back: "上一题",
        quit: "退出",
        neither: "都不是",
        confirm: (meaning) => `你是这个意思吗？${meaning}`,
        yesOrNo: { yes: "是", no: "不是" },
        offer: { yes: "好", no: "不了" },
        again: "再来一局？",
        bye: "水晶球先歇着了，下回再玩。",
        pickOne: (choices) => `请从这些里选一个：${choices}。`,
        lean: "你更偏向哪边：大概是，还是大概不是？",
        notRecorded: "这局不记成绩。",
        thinkOf: (domain) => `在心里想好一个${domain}，先别告诉我。`,
        guess: (count, name) => `第 ${count} 次猜（共 3 次）：是${addressed(name)}吗？`,
        misses: ["咦，刚才雾太大了。", "又没中！等我擦擦水晶球。"],
        warm: "哦，球里有个影子了……",
        recap: (yeses, named) => yeses === 0 ? "小结：刚才五题都对不上。" : `小结：对上了${named.map((question) => `“${question}”`).join("")}${named.length < yeses ? `等 ${yeses} 题` : ""}`,
        nothingToUndo: "还没有可以撤回的。",
        forFun: "让我随便猜一个？",
        funGuess: (name) => `我本来想猜：${addressed(name)}。`,
        gotIt: (turns) => `✨ 猜中啦，用了 ${turns} 轮！`,
        whatWasIt: "你赢了！谜底是什么？",
        nameIt: "请输入它的名字；输入“退出”则不记成绩。",
        didYouMean: "你说的是这个吗？",
        sawOtherwise: "这几题我们想的不一样，很正常：",
        misfit: (question, theirs, ours) => `${question}你：${theirs}；我：${ours}。`,
        allFit: "你的回答都对得上，是我没想到。",
        newToMe: "这个我还不认识。",
        misfitNote: (count) => `${count} 个回答对不上`,
        learned: (file) => `下次就认得了。已存入 ${file}`,
        committed: (domain, size, limit) => `我从 ${size} 个${domain}里想好了一个。${limit === "none" ? "轮数不限" : `你有 ${limit} 轮`}，最多猜三次。`,
        sealed: "这个哈希能证明我不会中途改答案：",
        howToAsk: "直接提问，或输入“猜”加名字。也可以输入：思路、提示、撤回、放弃、退出。",
        yourTurn: "提问，或者猜一个",
        lastTurn: "最后一轮：只能猜名字",
        whichOne: "你想问哪一个？",
        ideas: "问这些最有用：",
        guessOption: (name) => `猜：${name}`,
        notUnderstood: "我不认识这个问题或名字，这轮不算。",
        nearest: "这些我答得上来。输入序号，或者接着问别的：",
        unknownName: "我的谜底里没有这个名字，这次不算。",
        askedAlready: "这题问过了，不算一轮：",
        guessedAlready: "这个猜过了，不算一轮。",
        otherWayRound: (answer) => `你是反过来问的，所以答案是：${answer}`,
        takenBack: (left) => `这题撤回了，不算一轮。${left > 0 ? `还能撤回 ${left} 次。` : "之后不能再撤回了。"}`,
        noMoreBacks: "已经撤回三次了，这题不能撤回。",
        guessStands: "猜过的名字不能撤回。",
        undoneNote: (count) => `撤回了 ${count} 题`,
        hint: (count) => `送你一条提示（${count}/3）：`,
        noMoreHints: "三条提示都用完了。想不出问什么，可以输入：思路。",
        noHint: "我知道的都告诉你了。",
        hintNote: (count) => `用了 ${count} 条提示`,
        wrong: (left) => `不对。还能猜 ${left} 次。`,
        youGotIt: (turns) => `✨ 对啦！你用了 ${turns} 轮。`,
        itWas: (name) => `谜底是：${name}。`
      }
    };
    SPELLINGS = {
      yes: /^(y|yes|yeah|yep|是|是的|对|对的|好|会|有|能)$/,
      probably: /^(p|probably|大概是?|可能是|应该是)$/,
      "probably not": /^(pn|probably not|(大概|可能|应该)不是?)$/,
      no: /^(n|no|nope|不|不了|否|不是|不对|不会|没有|不能)$/,
      unsure: /^((i )?don'?t know|idk|not sure|maybe|不知道|不确定|不清楚)$/,
      back: /^(b|back|undo|上一题|返回|撤回)$/,
      quit: /^(q|quit|exit|退出)$/,
      "give up": /^((i )?give up|我?(放弃|认输))$/,
      hint: /^(hint|提示)$/,
      ideas: /^(|ideas?|help|思路|帮助)$/
    };
  }
});

// src/cli/akinator/views.ts
function outcomeWords(mode, outcome, lang) {
  const labels2 = LABELS[lang];
  if (mode === "claude-guesses" || mode === "user-guesses") return labels2.withClaude[mode][outcome];
  return labels2[userWon(mode, outcome) ? "won" : "lost"];
}
function boardLines(boards, lang) {
  const labels2 = LABELS[lang];
  const lines = Object.entries(boards).flatMap(([name, board]) => {
    const mode = MODE_NAMES.find((candidate) => name.startsWith(`${candidate}/`));
    const row = (rank, { secret, domain, questions, outcome, date, note }) => {
      const result = mode ? outcomeWords(mode, outcome, lang) : outcome;
      return [rank, secret, labels2.domains[domain] ?? domain, questions, result, date, note];
    };
    const asks = WORDS3[lang].modes[mode?.endsWith("user-guesses") ? "user-guesses" : "oracle-guesses"];
    const title = mode ? labels2.board(asks, name.slice(mode.length + 1), mode.startsWith("terminal")) : name;
    const worst = (0, import_node_util2.isDeepStrictEqual)(board.best, board.worst) ? [] : [row(labels2.worst, board.worst)];
    return ["", title, ...tableLines([labels2.columns, row(labels2.best, board.best), ...worst])];
  });
  return lines.length > 0 ? lines.slice(1) : [labels2.empty];
}
function recordedLines(recorded, lang) {
  const { board, new_best: isBest, new_worst: isWorst } = recorded;
  const labels2 = LABELS[lang];
  if (!isBest && !isWorst) return [labels2.neither];
  const news = isBest && isWorst ? labels2.first : isBest ? labels2.newBest : labels2.newWorst;
  return [news, ...boardLines({ [board]: recorded }, lang)];
}
function proofLines({ secret, salt, hash, verified, check_command: command }, lang) {
  const labels2 = LABELS[lang];
  const facts = tableLines([
    [labels2.secret, secret],
    [labels2.salt, salt],
    [labels2.hash, hash]
  ]);
  return [...facts, verified ? labels2.verified : labels2.failed, command];
}
var import_node_util2, ENGLISH2, LABELS;
var init_views = __esm({
  "src/cli/akinator/views.ts"() {
    "use strict";
    import_node_util2 = require("node:util");
    init_ranking();
    init_table();
    init_words();
    ENGLISH2 = {
      columns: ["Run", "Secret", "Domain", "Questions", "Outcome", "Date", "Note"],
      board: (mode, limit, isTerminal2) => `${mode} · ${limit === "none" ? "no limit" : `${limit} turns`} · ${isTerminal2 ? "in the terminal" : "with Claude"}`,
      best: "best",
      worst: "worst",
      won: "you won",
      lost: "you lost",
      withClaude: {
        "claude-guesses": { guessed: "Claude guessed", "not-guessed": "stumped Claude" },
        "user-guesses": { guessed: "you guessed", "not-guessed": "you lost" }
      },
      domains: { character: "character", animal: "animal", object: "object" },
      empty: "No games are recorded yet.",
      first: "Your first run on this board.",
      newBest: "A new best!",
      newWorst: "A new worst. It happens.",
      neither: "Neither your best nor your worst.",
      secret: "Secret",
      salt: "Salt",
      hash: "Hash",
      verified: "✓ The secret matches the announced hash. Check it yourself:",
      failed: "✗ VERIFICATION FAILED: the secret does not match the announced hash. See for yourself:"
    };
    LABELS = {
      en: ENGLISH2,
      zh: {
        columns: ["纪录", "谜底", "类别", "题数", "结果", "日期", "备注"],
        board: (mode, limit, isTerminal2) => `${mode} · ${limit === "none" ? "不限轮数" : `${limit} 轮`} · ${isTerminal2 ? "终端" : "Claude"}`,
        best: "最佳",
        worst: "最差",
        won: "你赢了",
        lost: "你输了",
        withClaude: {
          "claude-guesses": { guessed: "Claude 猜中了", "not-guessed": "难倒了 Claude" },
          "user-guesses": { guessed: "你猜中了", "not-guessed": "你输了" }
        },
        domains: { character: "人物", animal: "动物", object: "物品" },
        empty: "还没有对局记录。",
        first: "这是你在这张榜上的第一局。",
        newBest: "新的最佳纪录！",
        newWorst: "新的最差纪录，难免的。",
        neither: "这局不是最佳，也不是最差。",
        secret: "谜底",
        salt: "盐值",
        hash: "哈希",
        verified: "✓ 谜底与开局公布的哈希一致。你可以自己验证：",
        failed: "✗ 验证失败：谜底与开局公布的哈希不一致。你可以自己验证："
      }
    };
  }
});

// src/akinator/game/beliefs.ts
function usualCalibration(reliability) {
  return USUAL2.map((row, grade) => {
    const plain3 = grade === 0 || grade === 4 ? PLAINLY_RIGHT[reliability - 1] : 0;
    return row.map((percent2, answer) => percent2 * (1 - plain3 / 100) + (answer === grade ? plain3 : 0));
  });
}
function likelihoods({ calibration, reliability }) {
  return (calibration ?? usualCalibration(reliability)).map((row) => {
    const scale = (1 - sum(SLIPS)) / sum(row);
    return row.map((percent2, answer) => percent2 * scale + SLIPS[answer]);
  });
}
function contradicts(a, b) {
  return (a - 2) * (b - 2) < 0;
}
function misfits(entry, answers) {
  return answers.filter(({ question, answer }) => contradicts(answer, entry.cells[question]));
}
function beliefsAfter({ entries, questions }, turns) {
  let weights = entries.map(({ popularity }) => POPULARITY_STEP ** popularity);
  for (const turn of turns) {
    if (turn.kind === "guess") weights[turn.entry] = 0;
    else {
      const chances = likelihoods(questions[turn.question]).map((row) => row[turn.answer]);
      weights = entries.map(
        ({ cells }, index) => weights[index] * chances[cells[turn.question]]
      );
    }
  }
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}
function beliefByGrade({ entries }, beliefs, question) {
  const masses = [0, 0, 0, 0, 0];
  for (let index = 0; index < entries.length; index++)
    masses[entries[index].cells[question]] += beliefs[index];
  return masses;
}
function entropy(chances) {
  return chances.reduce((bits, chance) => chance > 0 ? bits - chance * Math.log2(chance) : bits, 0);
}
function informationGain(table2, beliefs, question) {
  const masses = beliefByGrade(table2, beliefs, question);
  const rows = likelihoods(table2.questions[question]);
  const weighted = (value) => sum(rows.map((row, grade) => masses[grade] * value(row)));
  return entropy(SLIPS.map((_, answer) => weighted((row) => row[answer]))) - weighted(entropy);
}
var USUAL2, PLAINLY_RIGHT, SLIPS, POPULARITY_STEP, sum;
var init_beliefs = __esm({
  "src/akinator/game/beliefs.ts"() {
    "use strict";
    USUAL2 = [
      [55, 16, 21, 5, 3],
      [13, 19, 45, 14, 9],
      [8, 9, 41, 24, 18],
      [4, 5, 29, 33, 29],
      [1, 1, 8, 16, 74]
    ];
    PLAINLY_RIGHT = [0, 15, 40];
    SLIPS = [0.021, 6e-3, 6e-3, 6e-3, 0.021];
    POPULARITY_STEP = 1.5;
    sum = (values) => values.reduce((total, value) => total + value, 0);
  }
});

// src/akinator/game/learning.ts
function learnedPath(stateFolder, domain) {
  return (0, import_node_path61.join)(stateFolder, "learned", `${domain}s.txt`);
}
function learn(stateFolder, domain, { questions }, name, answers) {
  const traits = answers.map(({ question, answer }) => formatTrait(questions[question]?.id ?? "", answer));
  const line = `${name.replaceAll("|", " ").replace(/^[#@]/, (mark2) => mark2 === "#" ? "＃" : "＠")} = ${traits.join(" ")}`;
  editText(learnedPath(stateFolder, domain), MAX_STATE_BYTES, (text4) => appendLines(text4, [line]));
}
function completed(table2, entry) {
  const answers = [...entry.cells].flatMap(
    (grade, question) => grade === 2 ? [] : [{ kind: "question", question, answer: grade }]
  );
  const beliefs = beliefsAfter(table2, answers);
  const borrowed = (question) => {
    if (table2.questions[question]?.isFact) return 2;
    const mean = beliefByGrade(table2, beliefs, question).reduce((sum2, mass, grade) => sum2 + mass * grade, 0);
    return mean < 0.5 ? 1 : mean > 3.5 ? 3 : 2;
  };
  return { ...entry, cells: entry.cells.map((grade, question) => grade === 2 ? borrowed(question) : grade) };
}
function withLearned(table2, stateFolder, domain) {
  const path = learnedPath(stateFolder, domain);
  const lessons = parseEntries(readText(path, MAX_STATE_BYTES)?.text ?? "", path, table2.questions, true);
  const entries = new Map(table2.entries.map((entry) => [entry.name.en.toLowerCase(), entry]));
  for (const lesson of lessons) {
    const key = lesson.name.en.toLowerCase();
    const known = entries.get(key);
    const corrected = (grade, question) => {
      const taught = lesson.cells[question];
      return contradicts(grade, taught) ? taught > 2 ? 3 : 1 : Math.abs(taught - 2) > Math.abs(grade - 2) ? taught : grade;
    };
    const entry = known ? { ...known, cells: known.cells.map(corrected) } : completed(table2, lesson);
    entries.set(key, { ...entry, popularity: Math.max(entry.popularity, LEARNED_POPULARITY) });
  }
  return { ...table2, entries: [...entries.values()] };
}
var import_node_path61, LEARNED_POPULARITY;
var init_learning = __esm({
  "src/akinator/game/learning.ts"() {
    "use strict";
    import_node_path61 = require("node:path");
    init_edit();
    init_read();
    init_text();
    init_state();
    init_beliefs();
    init_knowledge();
    LEARNED_POPULARITY = 5;
  }
});

// src/akinator/game/rules.ts
function newGame(limit) {
  return { limit: limit === "none" ? Infinity : Number(limit), turns: [] };
}
function answersOf({ turns }) {
  return turns.filter((turn) => turn.kind === "question");
}
function guessesLeft(game) {
  return MAX_GUESSES - (game.turns.length - answersOf(game).length);
}
function turnsLeft({ limit, turns }) {
  return limit - turns.length;
}
function mustGuess(game) {
  return turnsLeft(game) === 1;
}
function turnLabel({ limit, turns }) {
  return `Q${turns.length + 1}${Number.isFinite(limit) ? `/${limit}` : ""}`;
}
function turnsUsed({ turns }) {
  return Math.max(1, turns.length);
}
function recapDue(game) {
  const answers = answersOf(game);
  return game.turns.at(-1)?.kind === "question" && answers.length % RECAP_EVERY === 0 ? answers.slice(-RECAP_EVERY) : [];
}
function advance(game, action) {
  if (game.ending) return game;
  switch (action.kind) {
    case "quit":
      return { ...game, ending: "quit" };
    case "give-up":
      return { ...game, ending: "not-guessed" };
    case "back":
      return { ...game, turns: game.turns.slice(0, -1) };
    case "question": {
      const isRepeat = answersOf(game).some(({ question }) => question === action.question);
      return isRepeat || mustGuess(game) ? game : { ...game, turns: [...game.turns, action] };
    }
    case "guess": {
      const next = { ...game, turns: [...game.turns, action] };
      if (action.isRight) return { ...next, ending: "guessed" };
      return guessesLeft(next) === 0 || turnsLeft(next) === 0 ? { ...next, ending: "not-guessed" } : next;
    }
  }
}
var MAX_GUESSES, RECAP_EVERY;
var init_rules = __esm({
  "src/akinator/game/rules.ts"() {
    "use strict";
    MAX_GUESSES = 3;
    RECAP_EVERY = 5;
  }
});

// src/akinator/game/guesser.ts
function likeliestFirst(beliefs, above = 0) {
  return [...beliefs.keys()].filter((entry) => beliefs[entry] > above).sort((a, b) => beliefs[b] - beliefs[a]);
}
function suitsLanguage({ questions, lang = "en" }, question) {
  return (questions[question]?.onlyIn ?? lang) === lang;
}
function rankQuestions(table2, game, beliefs = beliefsAfter(table2, game.turns)) {
  const settled = settledBy(table2, answersOf(game));
  const order = likeliestFirst(beliefs, NEGLIGIBLE);
  const candidates = { ...table2, entries: order.map((entry) => table2.entries[entry]) };
  const shares = order.map((entry) => beliefs[entry]);
  const isEndgame = shares.slice(0, LEADERS).reduce((sum2, share) => sum2 + share, 0) > 0.5;
  const leaders = isEndgame ? candidates.entries.slice(0, LEADERS) : [];
  const partsLeaders = (question) => leaders.some(({ cells }) => cells[question] === 4) && leaders.slice(0, FAVOURITES).every(({ cells }) => cells[question] !== 2);
  return table2.questions.flatMap(({ id, isFact }, question) => settled.has(id) || isFact && !partsLeaders(question) ? [] : question).filter((question) => suitsLanguage(table2, question)).map((question) => ({ question, gain: informationGain(candidates, shares, question) })).sort((a, b) => b.gain - a.gain);
}
function favourite({ entries }, game, beliefs) {
  const answers = answersOf(game);
  const order = likeliestFirst(beliefs);
  const [leader = 0] = order;
  const { cells } = entries[leader];
  if (!answers.some(({ question, answer }) => Math.abs(answer - cells[question]) === 4)) return leader;
  return order.find((entry) => misfits(entries[entry], answers).length === 0) ?? leader;
}
function levelled(beliefs, entry) {
  const raised = beliefs.with(
    entry,
    beliefs.reduce((most, belief) => Math.max(most, belief))
  );
  const total = raised.reduce((sum2, belief) => sum2 + belief, 0);
  return raised.map((belief) => belief / total);
}
function chooseMove(table2, game, random) {
  const personal = table2.questions.findIndex(({ id }) => id === "personal");
  if (game.turns.length === 0 && personal !== -1) return { kind: "question", question: personal };
  const beliefs = beliefsAfter(table2, game.turns);
  const guess = { kind: "guess", entry: favourite(table2, game, beliefs) };
  const guesses = guessesLeft(game);
  const turns = Math.min(turnsLeft(game), OWN_LIMIT - game.turns.length);
  if (turns <= guesses || beliefs[guess.entry] >= SURE_ENOUGH[guesses - 1]) return guess;
  const ranked = rankQuestions(table2, game, levelled(beliefs, guess.entry));
  const [best] = ranked;
  if (!best) return guess;
  const choices = game.turns.length < VARIED_OPENINGS ? ranked.filter(({ gain }, rank) => rank < 3 || gain > best.gain * 0.9) : [best];
  return { kind: "question", question: choices[random(choices.length)]?.question };
}
function settledBy({ questions, implications = [] }, answers) {
  const known = new Set(answers.map(({ question, answer }) => formatTrait(questions[question]?.id ?? "", answer)));
  for (const trait of known) {
    const denied = opposite(trait);
    for (const traits of implications.filter((each) => each.includes(denied))) {
      const [last, ...others] = traits.filter((each) => each !== denied && !known.has(opposite(each)));
      if (last && others.length === 0) known.add(last);
    }
  }
  return new Set([...known].map((trait) => trait.replace(/^!|[~?]$/g, "")));
}
var SURE_ENOUGH, VARIED_OPENINGS, OWN_LIMIT, LEADERS, FAVOURITES, NEGLIGIBLE;
var init_guesser = __esm({
  "src/akinator/game/guesser.ts"() {
    "use strict";
    init_beliefs();
    init_knowledge();
    init_rules();
    SURE_ENOUGH = [0.97, 0.85, 0.8];
    VARIED_OPENINGS = 2;
    OWN_LIMIT = 40;
    LEADERS = 8;
    FAVOURITES = 3;
    NEGLIGIBLE = 1e-5;
  }
});

// src/akinator/game/matching.ts
function pattern(text4, ...parts2) {
  return new RegExp(String.raw(text4, ...parts2));
}
function anyOf2(choices, flags) {
  return new RegExp(choices.map(({ source }) => source).join("|"), flags);
}
function plain2(text4) {
  return text4.normalize("NFKD").toLowerCase().replace(/[\p{M}'’]/gu, "").replace(/[^\p{L}\p{N}]+/gu, " ").trim();
}
function nameKey2(text4) {
  return plain2(text4).replace(/^(an?|the|my( pet)?|our) |^我(家的?|的)/, "").replaceAll(" ", "");
}
function isMisspelling(typed, word) {
  const length = Math.max(typed.length, word.length);
  const allowed = /[^ -~]/.test(word) ? Number(Math.min(typed.length, word.length) >= 3) : length >= 8 ? 2 : length >= 5 ? 1 : 0;
  if (Math.abs(typed.length - word.length) > allowed) return false;
  let lacking = 0;
  for (const letter2 of typed) if (!word.includes(letter2) && ++lacking > allowed) return false;
  return editDistance(typed, word) <= allowed;
}
function keysOf(entry) {
  const keys = knownKeys.get(entry) ?? [entry.name.en, entry.name.zh, ...entry.aliases].flatMap((each) => /[(（]/.test(each) ? [each, each.replace(/\s*[(（].*[)）]/, "")] : each).map(nameKey2);
  knownKeys.set(entry, keys);
  return keys;
}
function surnameOf({ name }) {
  const surname = new RegExp("^\\p{Lu}.* (\\p{Lu}\\S{3,})$", "u").exec(name.en)?.[1];
  return surname ? nameKey2(surname) : "";
}
function indexNames({ entries }) {
  entries.forEach(keysOf);
}
function isNamed(entry, text4) {
  return keysOf(entry).includes(nameKey2(text4));
}
function findEntries({ entries }, text4) {
  const bare = text4.replace(AROUND_A_NAME, "");
  const typed = nameKey2(bare);
  const where = (fits) => typed ? entries.flatMap((entry, position) => fits(entry) ? position : []) : [];
  const whole2 = nameKey2(text4);
  const exact = where((entry) => keysOf(entry).some((key) => key === whole2 || key === typed));
  if (exact.length > 0) return { positions: exact, isExact: true };
  const isSlip = (key) => (key[0] === typed[0] || key > "~") && isMisspelling(typed, key);
  const isNear = (key) => key !== "" && (typed.startsWith(key) ? /^e?s?$/.test(typed.slice(key.length)) : isSlip(key));
  return {
    positions: where((entry) => keysOf(entry).some(isNear) || isNear(surnameOf(entry))).slice(0, MOST_CHOICES),
    isExact: false
  };
}
var MOST_CHOICES, knownKeys, IS_IT, ARE_YOU, ENGLISH_OPENING, CHINESE_OPENING, AROUND_A_NAME;
var init_matching = __esm({
  "src/akinator/game/matching.ts"() {
    "use strict";
    init_text();
    MOST_CHOICES = 6;
    knownKeys = /* @__PURE__ */ new WeakMap();
    IS_IT = "is (it|he|she|this|(your|the) (animal|object|character|person))";
    ARE_YOU = "are (they|you( thinking of)?)|am i";
    ENGLISH_OPENING = pattern`^\s*(i think )?(${IS_IT}|${ARE_YOU}|(could|would) it be|it is|it['’]?s)\s+`;
    CHINESE_OPENING = /^(它|他|她|你|ta)?(是不是|是)(一[只个种条头把]|个)?/;
    AROUND_A_NAME = anyOf2([ENGLISH_OPENING, CHINESE_OPENING, /[吗吧]?[?？]*\s*$/], "gi");
  }
});

// src/cli/akinator/round.ts
function nameOf4({ table: table2, lang }, entry) {
  return table2.entries[entry]?.name[lang] ?? "";
}
function questionOf({ table: table2, lang }, question) {
  return table2.questions[question]?.text[lang] ?? "";
}
function answerOf({ words }, grade) {
  return words.answers[grade] ?? "";
}
function exchangeOf(round, { question, answer }) {
  return `${questionOf(round, question)} ${answerOf(round, answer)}`;
}
async function accepts({ screen, words }, offer2) {
  return await screen.choose(offer2, Object.entries(words.offer), true) === "yes";
}
var init_round = __esm({
  "src/cli/akinator/round.ts"() {
    "use strict";
  }
});

// src/cli/akinator/oracle-guesses.ts
async function put(round, game, move) {
  const { screen, words } = round;
  const graded = Object.entries(GRADES2).map(
    ([reply3, grade]) => [reply3, reply3 === "unsure" ? words.unsure : answerOf(round, grade)]
  );
  const isGuess = move.kind === "guess";
  const text4 = isGuess ? words.guess(MAX_GUESSES + 1 - guessesLeft(game), nameOf4(round, move.entry)) : questionOf(round, move.question);
  const choices = isGuess ? graded.filter(([reply3]) => reply3 === "yes" || reply3 === "no") : graded;
  const reply2 = await screen.choose(
    `${turnLabel(game)} ${text4}`,
    [...choices, ["back", words.back], ["quit", words.quit]],
    true
  );
  if (reply2 === void 0 || reply2 === "back" || reply2 === "quit") return reply2 && { kind: reply2 };
  return move.kind === "question" ? { ...move, answer: GRADES2[reply2] } : { ...move, isRight: reply2 === "yes" };
}
function recapLine(round, answers) {
  const yeses = answers.filter(({ answer }) => answer > 2).map(({ question }) => questionOf(round, question)).sort((a, b) => a.length - b.length);
  const [first = ""] = yeses;
  const starts = [...first.matchAll(/ |(?<=[^ -~])/g)].map(({ index }) => [`${first.slice(0, index)}…`]);
  const lines = [[], ...starts, ...yeses.map((_, at2) => yeses.slice(0, at2 + 1))].map(
    (named) => round.words.recap(yeses.length, named)
  );
  return lines.findLast((line) => (0, import_fast_string_width3.default)(line) <= RECAP_WIDTH) ?? "";
}
function remark(round, game) {
  const { screen, words, table: table2 } = round;
  const recap = recapDue(game);
  if (recap.length > 0) screen.say(recapLine(round, recap));
  const isWarmAfter = (count) => beliefsAfter(table2, game.turns.slice(0, count)).some((belief) => belief > WARM_BELIEF);
  const turnsUntilWarm = game.turns.findIndex((_, index) => isWarmAfter(index + 1)) + 1;
  if (game.turns.at(-1)?.kind === "guess") screen.say(words.misses[MAX_GUESSES - 1 - guessesLeft(game)] ?? "");
  else if (turnsUntilWarm === game.turns.length) screen.say(words.warm);
}
async function identify(round, name) {
  const { positions, isExact } = findEntries(round.table, name);
  if (positions.length === 0 || isExact && positions.length === 1) return positions[0];
  const names = positions.map((entry) => nameOf4(round, entry));
  return positions[await round.screen.pick(round.words.didYouMean, names) ?? -1];
}
async function askName({ screen, words }) {
  for (let message2 = words.whatWasIt; ; message2 = words.nameIt) {
    const name = await screen.ask(message2);
    if (name === void 0 || keywordOf(name) === "quit") return void 0;
    if (!keywordOf(name)) return name.slice(0, MAX_TEXT_LENGTH);
  }
}
async function concede(round, game) {
  const { screen, words, table: table2, stateFolder, domain } = round;
  const name = await askName(round);
  if (!name) return void 0;
  const position = await identify(round, name);
  const entry = position === void 0 ? void 0 : table2.entries[position];
  const odd = entry ? misfits(entry, answersOf(game)) : [];
  const differences = odd.map(
    ({ question, answer }) => words.misfit(
      questionOf(round, question),
      answerOf(round, answer),
      answerOf(round, entry?.cells[question])
    )
  );
  screen.say(!entry ? words.newToMe : odd.length > 0 ? words.sawOtherwise : words.allFit, ...differences);
  try {
    learn(stateFolder, domain, table2, entry?.name.en ?? name, answersOf(game));
    screen.say(words.learned(learnedPath(stateFolder, domain)));
  } catch (error) {
    warn(errorMessage(error));
  }
  return {
    secret: entry?.name[round.lang] ?? name,
    questions: turnsUsed(game),
    outcome: "not-guessed",
    note: odd.length > 0 ? words.misfitNote(odd.length) : void 0
  };
}
async function oracleGuesses(round) {
  const { screen, words, table: table2 } = round;
  screen.say(words.thinkOf(LABELS[round.lang].domains[round.domain]));
  let game = newGame(round.limit);
  let move = chooseMove(table2, game, randomBelow);
  while (!game.ending) {
    const before = game;
    const action = await put(round, game, move);
    if (!action) return void 0;
    game = advance(game, action);
    if (action.kind === "back") {
      if (before.turns.length === 0) screen.say(words.nothingToUndo);
      move = before.turns.at(-1) ?? move;
    } else if (!game.ending) {
      remark(round, game);
      move = chooseMove(table2, game, randomBelow);
    }
  }
  if (game.ending === "not-guessed") return concede(round, game);
  const beliefs = beliefsAfter(table2, game.turns);
  if (game.ending === "quit") {
    if (await accepts(round, words.forFun))
      screen.say(words.funGuess(nameOf4(round, beliefs.indexOf(Math.max(...beliefs)))));
    return void 0;
  }
  screen.say(words.gotIt(turnsUsed(game)));
  return {
    secret: move.kind === "guess" ? nameOf4(round, move.entry) : "",
    questions: turnsUsed(game),
    outcome: "guessed"
  };
}
var import_fast_string_width3, GRADES2, WARM_BELIEF, RECAP_WIDTH;
var init_oracle_guesses = __esm({
  "src/cli/akinator/oracle-guesses.ts"() {
    "use strict";
    import_fast_string_width3 = __toESM(require("fast-string-width"));
    init_beliefs();
    init_guesser();
    init_learning();
    init_matching();
    init_rules();
    init_state();
    init_crypto();
    init_errors();
    init_output();
    init_round();
    init_views();
    init_words();
    GRADES2 = { yes: 4, probably: 3, "probably not": 1, no: 0, unsure: 2 };
    WARM_BELIEF = 0.5;
    RECAP_WIDTH = 76;
  }
});

// src/cli/akinator/screen.ts
function numbered(labels2) {
  return labels2.map((label2, index) => `  ${index + 1}. ${label2}`);
}
function terminalScreen(words) {
  const unlessCancelled = (value) => {
    if (!(0, import_prompts.isCancel)(value)) return value;
    process.exitCode = 130;
    return void 0;
  };
  return {
    say: (...lines) => import_prompts.log.message(lines.flatMap((line) => filled(toSafeText(line).split(" "), " ", textWidth()))),
    show: (lines) => printLines(["", ...lines]),
    ask: async (message2) => unlessCancelled(await (0, import_prompts.text)({ message: message2 }).then((typed) => (0, import_prompts.isCancel)(typed) ? typed : toSafeLine(typed ?? ""))),
    async choose(message2, choices, isUnlisted) {
      if (isUnlisted) {
        const chosen2 = await askByKey(message2, choices);
        if (chosen2 === void 0) process.exitCode = 130;
        return chosen2;
      }
      return unlessCancelled(
        await (0, import_prompts.select)({ message: message2, options: choices.map(([value, label2]) => ({ value, label: label2 })) })
      );
    },
    async pick(message2, labels2) {
      const [only] = labels2.length === 1 ? labels2 : [];
      const options = (only ? Object.values(words.yesOrNo) : [...labels2, words.neither]).map((label2, at2) => ({
        value: at2 < labels2.length ? at2 : -1,
        label: label2
      }));
      return unlessCancelled(await (0, import_prompts.select)({ message: only ? words.confirm(only) : message2, options }));
    },
    close: () => {
    }
  };
}
function plainScreen(words) {
  const reader2 = (0, import_node_readline.createInterface)({ input: process.stdin });
  const input = reader2[Symbol.asyncIterator]();
  process.once("SIGINT", () => {
    process.exitCode = 130;
    reader2.close();
  });
  const unread = [];
  async function ask(message2) {
    if (unread.length > 0) return unread.pop();
    printLines([message2]);
    const { value, done } = await input.next();
    return done ? void 0 : toSafeLine(value);
  }
  return {
    say: (...lines) => printLines(lines),
    show: printLines,
    ask,
    async choose(message2, offered, isUnlisted) {
      const choices = offered.filter(([value]) => value !== "unsure");
      const listing = isUnlisted ? [] : numbered(choices.map(([, label2]) => label2));
      for (; ; ) {
        const typed = (await ask([message2, ...listing].join("\n")))?.toLowerCase();
        if (typed === void 0) return void 0;
        const keyword = keywordOf(typed);
        const chosen2 = choices.find(
          ([value, label2], index) => value === keyword || [value, label2.toLowerCase(), String(index + 1)].includes(typed)
        );
        if (chosen2) return chosen2[0];
        if (keyword === "quit") return void 0;
        const canLean = keyword === "unsure" && choices.some(([value]) => value === "probably");
        printLines([
          canLean ? words.lean : words.pickOne(
            choices.map(([, label2], index) => isUnlisted ? label2.toLowerCase() : index + 1).join(", ")
          )
        ]);
      }
    },
    async pick(message2, labels2, canTypeOn) {
      const [only] = labels2.length === 1 ? labels2 : [];
      const all = [...labels2, words.neither];
      const replies = only ? Object.values(words.yesOrNo) : all.map((_, index) => index + 1);
      const prompt = only ? [`${words.confirm(only)} (${replies.join("/")})`] : [message2, ...numbered(all)];
      for (; ; ) {
        const typed = await ask(prompt.join("\n"));
        const keyword = keywordOf(typed ?? "quit");
        if (typed === void 0 || keyword === "quit") return void 0;
        if (keyword === "no") return -1;
        if (keyword === "yes" && only) return 0;
        const at2 = all.findIndex((label2, index) => [label2.toLowerCase(), `${index + 1}`].includes(typed.toLowerCase()));
        if (at2 !== -1) return at2 < labels2.length ? at2 : -1;
        if (canTypeOn && keyword !== "yes" && !/^\d*$/.test(typed)) {
          unread.push(typed);
          return -1;
        }
        printLines([words.pickOne(replies.join(", "))]);
      }
    },
    close: () => reader2.close()
  };
}
function askByKey(message2, choices) {
  const { stdin } = process;
  const legend = choices.map(([value, label2]) => `[${KEYS[value]?.[0]}] ${label2}`);
  const rows = filled(legend, "  ", textWidth());
  (0, import_node_readline.emitKeypressEvents)(stdin);
  stdin.setRawMode(true).resume();
  import_prompts.log.message(filled(toSafeText(message2).split(" "), " ", textWidth()), { symbol: "◆" });
  print(rows.map((row) => `│  ${row}
`).join(""));
  return new Promise((resolve23) => {
    const onKey = (typed, { ctrl, name }) => {
      const chosen2 = choices.find(([value]) => KEYS[value]?.includes(typed?.toLowerCase() ?? ""));
      if (!chosen2 && name !== "escape" && !(ctrl && (name === "c" || name === "d"))) return;
      stdin.off("keypress", onKey).setRawMode(false).pause();
      print(`\x1B[${rows.length}A\x1B[J${chosen2 ? `│  ${chosen2[1]}
` : ""}`);
      resolve23(chosen2?.[0]);
    };
    stdin.on("keypress", onKey);
  });
}
function textWidth() {
  return (process.stdout.columns || 80) - 4;
}
function filled(pieces, gap, width) {
  const rows = [];
  for (const piece of pieces) {
    const fits = rows.length > 0 && (0, import_fast_string_width4.default)(`${rows.at(-1)}${gap}${piece}`) <= width;
    rows.push(fits ? `${rows.pop()}${gap}${piece}` : piece);
  }
  return rows;
}
var import_node_readline, import_prompts, import_fast_string_width4, KEYS;
var init_screen = __esm({
  "src/cli/akinator/screen.ts"() {
    "use strict";
    import_node_readline = require("node:readline");
    import_prompts = require("@clack/prompts");
    import_fast_string_width4 = __toESM(require("fast-string-width"));
    init_text();
    init_output();
    init_words();
    KEYS = {
      yes: ["y", "1"],
      probably: ["p", "2"],
      "probably not": ["m", "3"],
      no: ["n", "4"],
      unsure: ["?", "？", "5"],
      back: ["b"],
      quit: ["q"]
    };
  }
});

// src/akinator/game/typed/chinese.ts
var chinese_exports = {};
__export(chinese_exports, {
  FRAMES: () => FRAMES,
  REWRITES: () => REWRITES
});
var SECRET, PRONOUN, LOOKS, TIME_OR_FIELD, FILLER, FRAMES, REWRITES;
var init_chinese = __esm({
  "src/akinator/game/typed/chinese.ts"() {
    "use strict";
    init_matching();
    SECRET = "人物|东西|动物|角色|物品|物体|玩意儿?|人";
    PRONOUN = "[它他她你我]|ta(?![a-z ])";
    LOOKS = /(长得|[看摸吃闻]起来|颜色|体型|个头)(?=.)/;
    TIME_OR_FIELD = /(?<=[^平过小])(的?时候?|之一|方面|领域|系列)/;
    FILLER = [
      /通常|一般|主要|经常|平时|常常|大多|比较|非常|特别|已经|现在|目前|总是|老是|一定|专门|为了|本身/,
      /一种|一类|一个|一位|一名|一只|一件/,
      /可以|能够|需要|用来|用于|东西|身上|生活(?=在)|住(?=在)|颜色是/,
      /我们|人们|(?<=是)个|大家|平常|基本上?|应该|可能|有点儿?|[这那]种|真的(?=.)/,
      /[它他她你是的得会能很挺蛮了着都就也要]|过(?![时期])/
    ];
    FRAMES = [
      // Punctuation, as around a title, has become a space.
      [/(?<=[^ -~]) (?=[^ -~])/g, ""],
      [/^(请问|那么|那(?![个种位])|所以|嗯|额|呃|难道)+ ?|[吗嘛么呢吧啊呀哈啦咯]+$/g, ""],
      // A closing "or not" asks; it denies nothing.
      [/(?<=.) ?(对不对|是不是|不是|对|没有|没|不|与?否)$/, ""],
      [/(.)[不没]\1/g, "$1"],
      [pattern`^(你想的|你说的)?(这|那|该|此)[个种位]?(${SECRET})?|^你想的(东西|人|动物)?|^(${PRONOUN})们?`, ""],
      [/是否是?|算是|属于/, "是"]
    ];
    REWRITES = [
      // Who eats whom.
      [/(人类?)?(能|可以|能够|用来)吃它?的?(东西)?$|^是吃的(东西)?$/, "食用"],
      [/吃人/, " maneater "],
      [/能(见|看|找)到它?$|(?<=[里上中内])(就?有它?|常见|用的?|使用的?)$/, ""],
      [/用到它?/, "用"],
      [/^使?用它?的?时候?(?=..)|(?<=.)[出起]来(?=的?$)/g, ""],
      [/(获得|[获得拿])过/, "获"],
      [/^(里面|外面|表面)(?=没?有.)/, ""],
      [/单手/, "一只手"],
      [/[放装塞](得进|进|得下|到)|[放装](?=在)/, "在"],
      [anyOf2([LOOKS, /(喜欢|爱)(?=[吃穿戴])/, TIME_OR_FIELD, /^是?[搞干](?=..)/], "g"), ""],
      [/人类?(做|制作|制造)的$/, "人造"],
      [/(做|制成|制作|做成|制造|制)的$/, " madeof "],
      [/(长着|长有|带有|具有|拥有)/, "有"],
      [/^[跟和与](.+)(有关系?|相关)的?$/, "$1"],
      [/出自|来自/, "在"],
      [/出现在/, "在"],
      [anyOf2(FILLER, "g"), " "],
      [/(?<=[^ -~])[里上中][面边头]?(?= |$)|在/g, " in "],
      [/没有/g, "不有"],
      [/有/g, " have "]
    ];
  }
});

// src/akinator/game/typed/english.ts
var english_exports = {};
__export(english_exports, {
  FILLER: () => FILLER2,
  FRAMES: () => FRAMES2,
  LINKS: () => LINKS,
  REWRITES: () => REWRITES2,
  stem: () => stem
});
function stem(typed) {
  const word = SAME.get(typed) ?? typed;
  if (WHOLE.has(word)) return word;
  const single = word.replace(/(?<=..)ie[sd]$/, "y").replace(/(?<=..[^su])s$/, "");
  const [, root = single, ending] = /^(.*[aeiouy].*?)(ing|(?<!e)ed|e)$/.exec(single) ?? [];
  const isShort = /^[^aeiou]+[aeiou][^aeiouwxy]$/.test(root);
  return ending && isShort ? `${root}e` : root.replace(/(?<=..)(.)\1$/, "$1");
}
var FILLER2, LINKS, SAME, WHOLE, COLOURS, PLACE, HESITATION, NEGATIVE_OPENING, TAG_QUESTION, WOULD_YOU_SAY, SECRET2, DO, ANYONE, PAST, THING, DOER, MODAL, DONE_TO, GET_OR_USE, LIVE_OR_KEEP, FRAMES2, WORK, TO_WORK, RUNS_ON, USES, KNOWN_FOR, LINKED_TO, RELATES, INVOLVES, HELPS, IN_LOOKS, SIZED_FOR, ON_ITS_BODY, REWRITES2;
var init_english = __esm({
  "src/akinator/game/typed/english.ts"() {
    "use strict";
    init_matching();
    FILLER2 = new Set(
      `a an the is it its itself are was were am do does did can could would will should might may must he she they them their
  theyre his her him hes shes this that these those of to by and be been being you your youre yours i me my we our us ta
  usually largely commonly mostly mainly often typically generally normally primarily sometimes ever regularly
  frequently naturally predominantly traditionally actually really rly very quite fairly relatively partly partially pretty
  completely entirely totally especially extremely exactly possibly probably perhaps maybe basically technically
  originally widely rather somewhat kind kinds type types sort form piece some any something someone somebody anything
  object objects thing things item items stuff considered known use used uses using find found seen located kept belong
  belongs typical average standard normal ordinary particular specific certain so ok okay then well hmm um please also just
  still currently today there if when which who as able get gets got go goes come comes most meant designed intended supposed
  likely easily question classified member area areas environment environments setting region regions habitat all while
  purpose purposes reason reasons famously instead`.split(/\s+/)
    );
    LINKS = new Map(
      Object.entries({
        in: "in at into within around during",
        on: "on onto",
        for: "for",
        from: "from",
        with: "with",
        have: "have has had having contain contains",
        of: "madeof",
        need: "need needs require requires",
        or: "or"
      }).flatMap(([link, words]) => words.split(" ").map((word) => [word, link]))
    );
    SAME = new Map(
      `big large|small little|home house household homes houses|people human humans person persons|kid kids child children
  |one 1|two 2|three 3|four 4|six 6|eight 8|grey gray|movie movies film films|tv television|foot feet|tooth teeth|man men
  |woman women|wear worn wore|hold held|fly flies flying|ocean sea oceans seas|outside outdoors outdoor|eat eaten consume consumed
  |inside indoors indoor|electric electricity electrical|wood wooden|sit sat|write written wrote|buy bought purchase purchased
  |drive driven|ride ridden|sing sang|throw thrown|america usa|color colour colours colored coloured|colorful colourful
  |car automobile|make made|win won|die died|fight fought|sell sold|store shop shops|many multiple several numerous
  |sound noise noises|fast quick quickly|leaf leaves|hoof hooves|beak bill|fur coat|trash garbage rubbish|near close nearby`.split("|").flatMap((group) => {
        const words = group.trim().split(" ");
        return words.map((word) => [word, words[0]]);
      })
    );
    WHOLE = new Set(
      "americas baked boxing building clothes clothing cooked dried fishing glasses news painting arts shorts goods spines flooring".split(
        " "
      )
    );
    COLOURS = "black|white|gr[ae]y|brown|tan|red|pink|orange|yellow|gold|golden|green|blue|purple|silver";
    PLACE = "(\\w+ly )?(in|on|at|near|by|around|under\\w*|outside|inside|outdoors|indoors)\\b(?! it$)";
    HESITATION = "ok|okay|so|well|hmm+|um|and|then|next|hey";
    NEGATIVE_OPENING = /^(is|was|does|did|can|has|do|are|would)n?t\b/;
    TAG_QUESTION = / (is|does|are)nt (it|he|she|they)$| (or not|or no|right|at all)$/;
    WOULD_YOU_SAY = /^would (you|i|people) (say it is|say its|consider it|call it)\b/;
    SECRET2 = "person|character|animals?|creature|individual|guy|product|answer|word|object|thing|item";
    DO = "do|does|can|could|would|did|will";
    ANYONE = "people|person|humans?|one";
    PAST = "ever\\b|(been|won|written|done|made)\\b|\\w{3,}ed\\b";
    THING = "something|thing|item|object|animal";
    DOER = "you|we|i|(?:most )?people|one|a person";
    MODAL = "can|could|would|might|\\w+ly|often|have to|need to";
    DONE_TO = "\\w{2,}ed|worn|held|eaten|thrown|driven|ridden|cut|read";
    GET_OR_USE = "buy|own|have|use|find|see|ride|wear|eat|hold|keep|need";
    LIVE_OR_KEEP = "liv(e|es|ing|ed)|reside|dwell|exist|stay|(keep|put|see|store) (it|this|them)|stored";
    FRAMES2 = [
      [pattern`^((${HESITATION}|question \d*|q?\d+(?= (is|does|can|do|are) )) )+`, ""],
      [/\bu\b(?! [sk]\b)/g, "you"],
      [/\bur\b/g, "your"],
      [/^(dose|doe s|deos) ?(?=it\b)/, "does "],
      [/(?<=\b(more|less|\w+er) )then\b/, "than"],
      [/^(is|does|can) ?i[ts]\b|^it it\b/, "$1 it"],
      // "Isn't it a bird?" hopes for the same yes as "Is it a bird?".
      [anyOf2([NEGATIVE_OPENING, TAG_QUESTION], "g"), "$1"],
      [/\b(is|was|does|did|has|do|are|would)nt\b|\b(cannot|cant)\b/g, "not"],
      [/\b((that|which) )?(i am|im|you are|youre) thinking (of|about)\b/g, ""],
      [anyOf2([/^are you thinking (of|about)\b/, WOULD_YOU_SAY]), "is it"],
      [pattern`^(\w+ )(this|these|the|your|that|said) (${SECRET2})\b`, "$1it"],
      [pattern`^(${DO}) (most |many |a |an |the )?(average |normal )?(${ANYONE})\b`, "do you"],
      [pattern`^(has|have|had) (it|he|she|they|you) (?=${PAST})`, "did it "],
      // What is done to it keeps an "it" behind the verb: "can you cut it" is not "can it cut".
      [pattern`^(?:\w+ ){0,3}(?:${THING}) (?:that |which )?(?:${DOER}) (?:(?:${MODAL}) )*(\w+)`, "do you $1 it"],
      [pattern`^(can|could) (it|they) be (\w+ly )?(${DONE_TO})\b`, "do you $4 it"],
      [/ by (people|humans|a person|someone)$/, " by you"]
    ];
    WORK = "work|operate|function|run|use it";
    TO_WORK = pattern`(?<=\b(need|require|use)s? .*)\b(in order )?to (${WORK})$`;
    RUNS_ON = /\b(runs?|powered|operates?) (on|by|off)\b/;
    USES = /(?<=^|\b(it|they|he|she) (\w+ly )?)uses?\b(?! (it|this|them)\b)/;
    KNOWN_FOR = /\b(known|famous) (for|as)\b/;
    LINKED_TO = /\b(associated|linked|connected) (with|to)\b/;
    RELATES = /\b(relates?|related)( to)?\b/;
    INVOLVES = /\binvolve[sd]?( with)?\b/;
    HELPS = /\bhelps? (you|us|people) (to )?(?=\w)/;
    IN_LOOKS = /\bin (colou?r|size|shape|texture|taste)$/;
    SIZED_FOR = /\b(small|light|big|large) enough (to|for)\b/;
    ON_ITS_BODY = /(?<=\b(have|has|there) .*)\b(in|on) (it|them|its? (body|back))$/;
    REWRITES2 = [
      [/\b(an? )?(animal|person|creature|character|device) (that|who|which)\b/g, ""],
      [/\bmade by you\b|\bman ?made\b/, "manmade"],
      [anyOf2([/\b(eaten|worn|held|thrown|driven|ridden)\b(?! it)/, /(?<=(?<!used) to |^to )(eat|drink|wear)$/]), "$& it"],
      [/(?<=\b(live|sleep|stay)) there$|(?<=you (go|get|walk)) inside$/, " in it"],
      [/\b(go|get|walk|fit) (in|into|inside)( of)?(?= it$)/, "enter"],
      // To be clean is not to clean.
      [/(?<=^is it )(clean|dry|open|cut)$/, "already$1"],
      [/\b(the us|the u s( a)?|united states( of america)?|the states)\b/, "america"],
      [/\bhuman beings?\b/, "human"],
      [/\btyping\b|(?<=\b(you|to) )type\b/, "typewrite"],
      [/\bsome(where|place)\b/, "in"],
      [/\b(would|could|can|might|do) (i|you) (find|see) one\b/, "do you find it"],
      [new RegExp(`\\b(bright|dark|light|pale|deep) (?=(${COLOURS})\\b)`), ""],
      [/\bus(?= president| citizen| money| bank| state)/, "american"],
      [/(?<!\b(by|do|can)) (you|me|us|someone)$/, " people"],
      [pattern`(?<=\b(${GET_OR_USE})) one(?=$| (in|at|on|as|for|to)\b)`, " it"],
      [new RegExp(`\\b(${LIVE_OR_KEEP}) (?=${PLACE})`, "g"), ""],
      [/\bsee (?=(in|at|on) .* it$)/, ""],
      [/(?<=(\bit|\bthey|found) +)by\b(?! you)|\b(next|close) to\b/, "near"],
      [/\bnative to\b|\boriginates? (in|from)\b/, "from"],
      [/\binside (of )?(?=an? |the |your |my )/, "in "],
      [anyOf2([/\b(made|built|constructed|composed) (\w+ly )?(out of|of|from|with|up of)\b/, /\bconsists? of\b/]), "madeof"],
      [/\bused (\w+ly )?by\b(?! hand)/, "for"],
      [anyOf2([/\b(ha(ve|s)|needs?) to\b/, TO_WORK], "g"), ""],
      [anyOf2([RUNS_ON, USES], "g"), "need"],
      [anyOf2([KNOWN_FOR, /\b(have (\w+thing )?)?to do with\b/, LINKED_TO], "g"), ""],
      [anyOf2([RELATES, INVOLVES, HELPS, /\blikes? to\b/], "g"), ""],
      [new RegExp(`(?<=\\b(${COLOURS}))(ish)?( colou?r(ed)?)?\\b|\\bcolou?r (is )?(?=${COLOURS})`, "g"), ""],
      [anyOf2([IN_LOOKS, /\bshaped\b/, /(?<=\w{4}) shape$/, /\bto (the )?touch$/], "g"), ""],
      [anyOf2([SIZED_FOR, /\b(famous|well known) (?=\w)(?!person|figure)/]), ""],
      [/(?<=^do you )have it$/, "own it"],
      [/\bthis room\b/, "here"],
      [/\b(a lot of|lots of)\b/, "many"],
      [/\bpretty$/, "beautiful"],
      [/\bever (?=(been )?(alive|living))/, "once "],
      [/\b(every ?day|on a daily basis|each day)\b/, "daily"],
      [/\bfor building\b/, "build"],
      [anyOf2([/\bfor (?!clothing)(?=\w{3,}ing\b)/, ON_ITS_BODY], "g"), ""],
      [/^is there\b/, "have"]
    ];
  }
});

// src/akinator/game/typed/terms.ts
function rewritten(text4, part) {
  const rules = (/[^ -~]/.test(text4) ? chinese_exports : english_exports)[part];
  return rules.reduce((rest, [pattern2, by]) => rest.replace(pattern2, by), text4).trim();
}
function framed2(text4) {
  return rewritten(plain2(text4), "FRAMES");
}
function termsOf(text4) {
  const tokens = rewritten(framed2(text4), "REWRITES").match(/[a-z0-9]+|[^ -~]/g) ?? [];
  const isWord = (token) => !FILLER2.has(token) && !LINKS.has(token) && !NEGATION.test(token);
  const objects = tokens.filter((token) => !PARTICLE.test(token)).flatMap((token, at2, all) => at2 > 0 && isWord(all[at2 - 1]) && OBJECTS.get(token) || []);
  const set = (items) => [...new Set(items)].sort();
  return {
    words: set(tokens.filter(isWord).map(stem)),
    links: set([...tokens.flatMap((token) => LINKS.get(token) ?? []), ...objects]),
    isNegated: tokens.filter((token) => NEGATION.test(token)).length % 2 === 1
  };
}
var NEGATION, PARTICLE, OBJECTS;
var init_terms = __esm({
  "src/akinator/game/typed/terms.ts"() {
    "use strict";
    init_matching();
    init_chinese();
    init_english();
    NEGATION = /^(not|no|non|never|without|不|没)$/;
    PARTICLE = /^(up|on|in|into|inside|from|through|at|out|of|off|to)$/;
    OBJECTS = new Map(
      Object.entries({ it: "it", them: "it", this: "it", things: "things", something: "things", stuff: "things" })
    );
  }
});

// src/akinator/game/typed/sizes.ts
function thingKey(name) {
  const named = name.replace(ASIDES2, "").trim().replace(/\b(human|persons|mans) (?=hand|head|fist|foot|finger|baby)/, "").replace(/^(me|you|i am|i|us)$/, "person").replace(/^(an?|the|[我你])?$/, "人").replace(/^一[辆头张台本条栋座颗枚部]/, "");
  return termsOf(named).words.join(" ");
}
function measureOf(text4) {
  const [, count = "", rest = ""] = /^(\d+|[a-z]+\b|[一两二三四五六七八九十]) ?(.*)/.exec(text4) ?? [];
  const number = Number(count) || Math.max(
    NUMBERS.indexOf(count),
    "零一二三四五六七八九十".indexOf(count.replace("两", "二")),
    Number(count === "a")
  );
  const unit = UNITS.find(([name]) => name.test(rest) && !rest.startsWith("football"));
  return unit && number > 0 ? { amount: number * unit[1], isWeight: unit[2] } : void 0;
}
function sizeOfWeight(kilograms) {
  return 24 * kilograms ** 0.42;
}
function readComparison({ marks, things }, typed) {
  const text4 = framed2(typed);
  const compared = FORMS2.map((form) => form.exec(text4)).find(Boolean);
  const found = compared ?? ALIKE.exec(text4);
  const thing = found?.slice(1).find(Boolean);
  if (!found || !thing || marks.length === 0) return void 0;
  if (termsOf(text4.replace(found[0], "").replace(ASIDES2, "")).words.length > 0) return void 0;
  const isMore = LESS.test(text4) === termsOf(text4.replace("不到", "")).isNegated;
  const nearest = (amount, isWeight) => {
    const ratio = (mark2) => Math.max(mark2.amount / amount, amount / mark2.amount);
    const sorted = marks.filter((mark2) => mark2.isWeight === isWeight).sort((a, b) => ratio(a) - ratio(b));
    const isClose = !!compared && !!sorted[0] && ratio(sorted[0]) <= CLOSE_RATIO;
    return { marks: sorted.slice(0, 2), isMore, isClose };
  };
  const measure = measureOf(thing);
  if (measure?.isWeight) {
    const byWeight = nearest(measure.amount, true);
    const bySize = nearest(sizeOfWeight(measure.amount), false);
    return byWeight.isClose ? byWeight : { ...bySize, marks: bySize.isClose ? bySize.marks : [...byWeight.marks, ...bySize.marks] };
  }
  const size = measure?.amount ?? things.get(thingKey(thing));
  return size ? nearest(size, false) : { marks: marks.filter((mark2) => mark2.isMore && !mark2.isWeight), isMore, isClose: false };
}
var CLOSE_RATIO, CHINESE_LESS, ENGLISH_ASIDE, COMPARATIVE, UNIT, LESS, ASIDES2, FORMS2, ALIKE, NUMBERS, UNITS;
var init_sizes = __esm({
  "src/akinator/game/typed/sizes.ts"() {
    "use strict";
    init_matching();
    init_terms();
    CLOSE_RATIO = 1.5;
    CHINESE_LESS = /(小|轻|矮|短)(一?点|一些)?$|小于|[放装塞]得?进|不到/;
    ENGLISH_ASIDE = "adult|full grown|grown|fully|regular|common|sized?|weigh[st]?|tall|long|high|put";
    COMPARATIVE = "bigg?er|larger|taller|longer|wider|heavier|greater|smaller|lighter|shorter|tinier";
    UNIT = "pounds?|lbs?|kg|kilo\\w*|tons?|f[eo]+t|ft|inch\\w*|met[er]+s?|cm";
    LESS = anyOf2([/\b(smaller|lighter|shorter|tinier|less|under|fits?)\b/, CHINESE_LESS]);
    ASIDES2 = anyOf2([pattern`\b(${ENGLISH_ASIDE})\b`, /体[型积重]|个头|重量|尺寸|长度|高度|普通|成年/], "g");
    FORMS2 = [
      pattern`\b(?:${COMPARATIVE}|weighs? (?:more|less))(?: in size)? (?:th[ae]n|that) (.+)`,
      /\bfits? (?:it |this )?(?:in|into|inside|within)(?: of)? (?!it$)(.+)/,
      pattern`\b(?:over|under|more than|less than) (\w+ ?(?:${UNIT})\b.*)`,
      /比(.+?)[还更要]*[大小重轻高矮长短](?:一?点|一些)?$/,
      /(?:大于|小于|[放装塞]得?进|超过|不到)(.+?)里?$/
    ];
    ALIKE = anyOf2([
      /\b(?:size of|as (?:big|large|small|tall|heavy) as|same size as) (.+)/,
      /[和跟有](.+?)(?:一样|差不多|那么)大/
    ]);
    NUMBERS = "zero one two three four five six seven eight nine ten".split(" ");
    UNITS = [
      [/^(pound|lb)/, 0.45, true],
      [/^(kg|kilo|公斤|千克)/, 1, true],
      [/^斤/, 0.5, true],
      [/^(ton|吨)/, 1e3, true],
      [/^(foot|feet|ft)/, 30, false],
      [/^inch/, 2.5, false],
      [/^(cm|centim|厘米)/, 1, false],
      [/^(met|米)/, 100, false]
    ];
  }
});

// src/akinator/game/typed/phrasebook.ts
function spelledOut(item) {
  const choice2 = /[^ !?]+\/[^ ]+/.exec(item)?.[0];
  if (!choice2) return [item.replace(/(?<=[^ -~]) /g, "")];
  return choice2.split("/").flatMap((word) => spelledOut(item.replace(choice2, word)));
}
function rowsOf3(text4) {
  const rows = [];
  eachLine(text4, "", (line) => {
    const [key = "", ...rest] = columns(line);
    rows.push([key, rest.flatMap(listed)]);
  });
  return rows;
}
function parsePhrasebook(domain, questions, paraphrases, sizes) {
  const rows = rowsOf3(paraphrases);
  const marks = [];
  const phrases = questions.flatMap(({ id, text: text4, keywords, isFact }, question) => {
    const wordings2 = [text4.en, text4.zh].flatMap((wording) => [wording, wording.replace(ASIDE, "")]);
    const wordingLinks = [];
    const phraseOf = (item, source) => (
      // Spreading the terms is several times slower, and there are tens of thousands.
      Object.assign(termsOf(item), {
        question,
        source: item.startsWith("?") ? "near" : source,
        isOpposite: item.startsWith("!"),
        wordingLinks,
        namesKind: /^Is it an? /.test(item)
      })
    );
    const own = [...new Set(wordings2)].map((wording) => phraseOf(wording, "wording"));
    wordingLinks.push(...own.flatMap(({ links }) => links));
    for (const item of isFact ? keywords : rows.flatMap(([key, items]) => key === id ? items : [])) {
      const [, sign, amount, unit] = /^([<>])([\d.]+)(cm|kg)$/.exec(item) ?? [];
      if (sign) marks.push({ question, amount: Number(amount), isWeight: unit === "kg", isMore: sign === ">" });
      else own.push(...spelledOut(item).map((each) => phraseOf(each, "paraphrase")));
    }
    return isFact ? own : own.concat(keywords.map((keyword) => phraseOf(keyword, "keyword")));
  });
  const things = rowsOf3(sizes).flatMap(
    ([size, names]) => names.map((name) => [thingKey(name), Number(size)])
  );
  const byWord = /* @__PURE__ */ new Map();
  for (const phrase of phrases)
    for (const word of phrase.words) byWord.get(word)?.push(phrase) ?? byWord.set(word, [phrase]);
  const wordings = new Map(questions.flatMap(({ text: text4 }, at2) => Object.values(text4).map((it) => [plain2(it), at2])));
  return { phrases: byWord, wordings, subject: SUBJECTS[domain], marks, things: new Map(things) };
}
function loadPhrasebook(skill, domain, table2) {
  indexNames(table2);
  const read = (...path) => readText((0, import_node_path62.join)(skill, "knowledge", ...path), MAX_STATE_BYTES)?.text ?? "";
  return parsePhrasebook(domain, table2.questions, read(domain, "paraphrases.txt"), read("sizes.txt"));
}
var import_node_path62, ASIDE, SUBJECTS;
var init_phrasebook = __esm({
  "src/akinator/game/typed/phrasebook.ts"() {
    "use strict";
    import_node_path62 = require("node:path");
    init_read();
    init_state();
    init_knowledge();
    init_matching();
    init_sizes();
    init_terms();
    ASIDE = /[(（].*?[)）]|, (like|such as) .*/g;
    SUBJECTS = {
      animal: / (animal|creature|species|beast)$|(动物|生物)$/,
      object: / (product|device|material|substance|equipment)$|(物品|物体|用品|产品|材质|材料)$/,
      character: / (person|character|figure|individual)$|(人物|角色|人)$/
    };
  }
});

// src/akinator/game/typed/links.ts
function formOf(text4) {
  const question = framed2(text4);
  if (ASKS_TOPIC.test(question)) return "other";
  if (/\bused (to|for)\b/.test(question)) return "action";
  if (/^((is|was|are|am) (it|this|he|she|they|you|i)|it is|its) (an?|the) |^是/.test(question)) return "kind";
  if (/^((is|was|are) (it|this|he|she|they)|it is|its) /.test(question)) return "quality";
  return /^(does|do|did|can|could|will) (it|this|he|she|they) /.test(question) ? "action" : "other";
}
function fitOf(form, typed, { links: phrase, wordingLinks, namesKind }) {
  if (form === "action" && namesKind && typed.length === 0) return "doubtful";
  const known = [...phrase, ...wordingLinks];
  const added = (link) => {
    if (link === "things" || known.includes(link) || isPlace(link) && known.some(isPlace)) return "good";
    if (link === "have") return known.some(isPart) ? "doubtful" : "wrong";
    return link === "of" || link === "need" || link === "with" && known.length > 0 ? "doubtful" : "wrong";
  };
  const leftOut = (link) => {
    if (link === "it") return form === "action" ? "wrong" : "good";
    if (link === "or" || link === "things" || isPlace(link) && typed.some(isPlace)) return "good";
    if (link === "have" || link === "of") return form === "kind" ? "doubtful" : "good";
    return form === "other" && typed.length === 0 ? "good" : "doubtful";
  };
  const fits = [
    ...typed.filter((link) => !phrase.includes(link)).map(added),
    ...phrase.filter((link) => !typed.includes(link)).map(leftOut)
  ];
  return FITS.findLast((fit) => fits.includes(fit)) ?? "exact";
}
var FITS, ASKS_TOPIC, isPlace, isPart;
var init_links = __esm({
  "src/akinator/game/typed/links.ts"() {
    "use strict";
    init_matching();
    init_terms();
    FITS = ["exact", "good", "doubtful", "wrong"];
    ASKS_TOPIC = anyOf2([
      /\b(item|object|thing|related)$/,
      /\b(famous|known) for\b/,
      /\b(related to|associated with)\b/,
      /(东西|的)$/
    ]);
    isPlace = (link) => ["in", "on", "for", "from"].includes(link);
    isPart = (link) => ["have", "of", "need", "with"].includes(link);
  }
});

// src/akinator/game/typed/questions.ts
function offer(matches, certainty) {
  const distinct = matches.filter(({ question }, at2) => matches.findIndex((each) => each.question === question) === at2);
  return distinct.length > 0 ? { matches: distinct.slice(0, MOST_CHOICES2), certainty } : void 0;
}
function respelled({ phrases }, word) {
  if (phrases.has(word) || word.length < 5) return word;
  const couldBe = (known) => known.length === word.length ? word.length > 6 || letters(known) === letters(word) : Math.abs(known.length - word.length) === 1 && Math.max(known.length, word.length) > 6;
  const near = [...phrases.keys()].filter(
    (known) => known[0] === word[0] && couldBe(known) && editDistance(word, known) === 1
  );
  return near.length === 1 ? near[0] : word;
}
function typedTerms(book, text4) {
  const terms = termsOf(text4);
  return { ...terms, words: [...new Set(terms.words.map((word) => respelled(book, word)))] };
}
function matchOf(typed, { question, isOpposite, isNegated }) {
  return { question, isOpposite: isOpposite !== (typed.isNegated !== isNegated) };
}
function whole(book, text4, form = formOf(text4)) {
  const typed = typedTerms(book, text4);
  const found = (book.phrases.get(typed.words[0] ?? "") ?? []).filter(({ words }) => words.length === typed.words.length && holds2(words, typed.words)).flatMap((phrase) => {
    const fit = fitOf(form, typed.links, phrase);
    const isSure = fit !== "doubtful" && isFirm(phrase);
    const rank = (phrase.source === "keyword" ? 100 : 0) + FITS.indexOf(fit) * 10 + SOURCES.indexOf(phrase.source) + (phrase.isNegated === typed.isNegated ? 0 : 0.5);
    return fit === "wrong" ? [] : { ...matchOf(typed, phrase), rank, isSure, isLoose: rank >= 20 };
  }).sort((a, b) => a.rank - b.rank);
  const [best] = found;
  if (!best) return void 0;
  const isTied = found.some(({ question, rank }) => question !== best.question && rank === best.rank);
  if (best.isSure && !isTied) return { matches: [best], certainty: "sure" };
  return best.isLoose ? offer(found, "loose") : offer(
    found.filter(({ isLoose }) => !isLoose),
    "near"
  );
}
function withoutSubject(book, text4) {
  const question = framed2(text4);
  const rest = question.replace(book.subject, "");
  const asksKind = formOf(text4) === "kind" || /[^ -~]/.test(text4);
  return rest !== question && asksKind ? whole(book, rest, "other") : void 0;
}
function joined(book, text4) {
  const typed = typedTerms(book, text4);
  const byWord = typed.words.map((word) => (book.phrases.get(word) ?? []).filter((it) => isFirm(it) && !it.isOpposite));
  const found = byWord.flat().filter(({ words }) => words.length < typed.words.length && holds2(typed.words, words)).filter(({ question }) => byWord.every((phrases) => phrases.some((each) => each.question === question))).filter((phrase) => ["exact", "good"].includes(fitOf(formOf(text4), typed.links, phrase)));
  const matches = found.map((phrase) => matchOf(typed, phrase));
  return offer(matches, new Set(matches.map(keyOf)).size === 1 ? "sure" : "near");
}
function comparison(book, text4) {
  const found = readComparison(book, text4);
  if (!found) return void 0;
  const matches = found.marks.map(({ question, isMore }) => ({ question, isOpposite: isMore !== found.isMore }));
  return found.isClose ? offer(matches.slice(0, 1), "sure") : offer(matches, "near");
}
function parts(book, text4) {
  const pieces = framed2(text4).split(/ (?:and|or|but) |还是|或者?|而且|并且/);
  if (pieces.length === 1) return void 0;
  const sure = (part) => {
    const found2 = whole(book, part, "other") ?? comparison(book, part);
    return found2?.certainty === "sure" ? found2.matches : [];
  };
  const opening = pieces[0]?.replace(/\S+$/, "");
  const each = pieces.slice(0, MOST_CHOICES2).map((part, at2) => {
    const shared = at2 > 0 ? sure(`${opening}${part}`) : [];
    return shared.length > 0 ? shared : sure(part);
  });
  const found = offer(each.flat(), "near");
  const isOne = each.flat().length === pieces.length && new Set(each.flat().map(keyOf)).size === 1;
  return found && isOne ? { ...found, certainty: "sure" } : found;
}
function nearestQuestions(book, text4, preferred) {
  const phrasesWith = (word) => book.phrases.get(word) ?? [];
  const weightOf = (words) => words.reduce((sum2, word) => sum2 + 1 / Math.log(phrasesWith(word).length + 4), 0);
  const typed = typedTerms(book, text4.slice(0, MOST_CHARACTERS)).words;
  const ranks = new Map(preferred.map((question, rank) => [question, rank]));
  const near = typed.flatMap(phrasesWith).map(({ question, words }) => ({
    question,
    overlap: weightOf(words.filter((word) => typed.includes(word))) / weightOf([.../* @__PURE__ */ new Set([...words, ...typed])]),
    rank: ranks.get(question) ?? preferred.length
  })).filter(({ overlap }) => overlap >= LEAST_OVERLAP).sort((a, b) => b.overlap - a.overlap || a.rank - b.rank);
  return [...new Set(near.map(({ question }) => question))];
}
function findQuestions(book, text4) {
  const none = { matches: [], certainty: "loose" };
  if (text4.length > MOST_CHARACTERS || NOT_YES_OR_NO.test(framed2(text4))) return none;
  const readings = [whole(book, text4), comparison(book, text4), withoutSubject(book, text4)];
  const sure = readings.find((found) => found?.certainty === "sure");
  return sure ?? readings.find(Boolean) ?? joined(book, text4) ?? parts(book, text4) ?? none;
}
var MOST_CHOICES2, LEAST_OVERLAP, MOST_CHARACTERS, SOURCES, NOT_YES_OR_NO, holds2, isFirm, letters, keyOf;
var init_questions = __esm({
  "src/akinator/game/typed/questions.ts"() {
    "use strict";
    init_text();
    init_links();
    init_sizes();
    init_terms();
    MOST_CHOICES2 = 5;
    LEAST_OVERLAP = 0.25;
    MOST_CHARACTERS = 120;
    SOURCES = ["wording", "paraphrase", "near", "keyword"];
    NOT_YES_OR_NO = /^(what|whats|which|who|whos|where|when|why|how)\b|什么|哪|谁|(?<![好十])几|多少|多[大高重长]$|怎/;
    holds2 = (all, some) => some.every((word) => all.includes(word));
    isFirm = ({ source }) => source === "wording" || source === "paraphrase";
    letters = (word) => [...word].sort().join("");
    keyOf = ({ question, isOpposite }) => `${question} ${isOpposite}`;
  }
});

// src/akinator/game/typed/reading.ts
function readTyped(table2, book, typed, mustGuess2 = false, asked = []) {
  const [, announced] = /^(?:(?:i |my )?guess(?: is)?:?\s+|我?猜[:：]?)(.+)/i.exec(typed) ?? [];
  const names = findEntries(table2, announced ?? (mustGuess2 ? typed : typed.replace(KIND_OF, "")));
  const guesses = names.positions.map((entry2) => ({ kind: "guess", entry: entry2 }));
  if (announced !== void 0 || mustGuess2) {
    const isClearName = names.isExact || /[a-z]{7}/i.test(announced ?? typed);
    return { meanings: guesses, isClear: guesses.length === 1 && isClearName, isGuess: true };
  }
  const clearly = (match) => ({ meanings: [asking(match)], isClear: true, isGuess: false });
  const question = book.wordings.get(plain2(typed));
  if (question !== void 0) return clearly({ question, isOpposite: false });
  const { matches, certainty } = findQuestions(book, typed);
  const [best] = matches;
  const entry = table2.entries[names.positions[0] ?? -1];
  const isBareName = entry !== void 0 && isNamed(entry, typed) && !/[?？]/.test(typed);
  const isProperName = new RegExp("^\\p{Lu}", "u").test(entry?.name.en ?? "");
  if (best && certainty === "sure") {
    const { text: text4, isFact } = table2.questions[best.question];
    const asksKind = KIND_OF.test(typed) || /^Is it an? /.test(text4.en) && text4.en.includes(entry?.name.en ?? "");
    const namesThing = isBareName || isProperName || (isFact || formOf(typed) === "kind") && !asksKind;
    if (!names.isExact || !(namesThing || asked.includes(best.question))) return clearly(best);
  }
  const isOnlyName = isBareName || names.isExact && !isProperName;
  const questions = matches.filter(({ question: question2 }) => !(isOnlyName && table2.questions[question2]?.isFact)).map(({ question: question2 }) => asking({ question: question2, isOpposite: false }));
  const isKnown = questions.length > 0 || termsOf(typed).words.every((word) => book.phrases.has(word));
  const isSlip = !isKnown && (isProperName || formOf(typed) !== "quality");
  const meanings = [
    ...names.isExact || isSlip ? guesses : [],
    ...names.isExact && certainty === "loose" ? [] : questions
  ];
  const isGuess = isBareName && meanings.length === 1;
  return { meanings, isClear: isGuess, isGuess };
}
var KIND_OF, asking;
var init_reading = __esm({
  "src/akinator/game/typed/reading.ts"() {
    "use strict";
    init_matching();
    init_links();
    init_questions();
    init_terms();
    KIND_OF = /\b(an?|some) (kind|type|sort) of /i;
    asking = ({ question, isOpposite }) => ({ kind: "question", question, isOpposite });
  }
});

// src/cli/akinator/user-guesses.ts
function truth({ table: table2 }, { entry }, question) {
  const grade = table2.entries[entry]?.cells[question];
  return { kind: "question", question, answer: grade === 0 && table2.questions[question]?.isFact ? 1 : grade };
}
function bestQuestions(round, game, hints) {
  return rankQuestions(round.table, { ...game, turns: [...game.turns, ...hints] }).map(({ question }) => question);
}
async function pick(round, message2, moves) {
  const label2 = (move) => move.kind === "question" ? questionOf(round, move.question) : round.words.guessOption(nameOf4(round, move.entry));
  const chosen2 = await round.screen.pick(message2, moves.map(label2), true);
  return chosen2 === void 0 ? "left" : moves[chosen2];
}
function alternatives(round, book, game, hints, typed) {
  const known = [...answersOf(game), ...hints].map(({ question }) => question);
  const telling = bestQuestions(round, game, hints);
  const nearest = nearestQuestions(book, typed, telling).filter(
    (question) => !known.includes(question) && suitsLanguage(round.table, question)
  );
  return [.../* @__PURE__ */ new Set([...nearest.slice(0, NEAREST), ...telling])].slice(0, IDEAS);
}
async function interpret(round, book, game, hidden, typed) {
  const asked = answersOf(game).map(({ question }) => question);
  const { meanings, isClear, isGuess } = readTyped(round.table, book, typed, mustGuess(game), asked);
  const { screen, words } = round;
  if (meanings.length > 0) return isClear ? meanings[0] : pick(round, words.whichOne, meanings);
  screen.say(isGuess ? words.unknownName : words.notUnderstood);
  hidden.offered = isGuess ? [] : alternatives(round, book, game, hidden.hints, typed);
  const listing = numbered(hidden.offered.map((question) => questionOf(round, question)));
  if (listing.length > 0) screen.say(words.nearest, ...listing);
  return void 0;
}
function takeBack({ screen, words }, game, hidden) {
  const last = game.turns.at(-1);
  if (last?.kind !== "question") {
    screen.say(last ? words.guessStands : words.nothingToUndo);
    return game;
  }
  if (hidden.undone === MAX_UNDONE) {
    screen.say(words.noMoreBacks);
    return game;
  }
  hidden.undone += 1;
  screen.say(words.takenBack(MAX_UNDONE - hidden.undone));
  return advance(game, { kind: "back" });
}
function play(round, game, hidden, move) {
  const { screen, words } = round;
  if (move.kind === "question") {
    const answered = truth(round, hidden, move.question);
    const next2 = advance(game, answered);
    screen.say(`${next2 === game ? words.askedAlready : turnLabel(game)} ${exchangeOf(round, answered)}`);
    if (move.isOpposite) screen.say(words.otherWayRound(answerOf(round, 4 - answered.answer)));
    return next2;
  }
  if (game.turns.some((turn) => turn.kind === "guess" && turn.entry === move.entry)) {
    screen.say(words.guessedAlready);
    return game;
  }
  const next = advance(game, { ...move, isRight: move.entry === hidden.entry });
  const verdict = next.ending === "guessed" ? words.youGotIt(turnsUsed(next)) : words.wrong(next.ending ? 0 : guessesLeft(next));
  screen.say(
    `${turnLabel(game)} ${words.guess(MAX_GUESSES - guessesLeft(next), nameOf4(round, move.entry))} ${verdict}`
  );
  return next;
}
function giveHint(round, game, hidden) {
  if (hidden.hints.length === MAX_HINTS) {
    round.screen.say(round.words.noMoreHints);
    return;
  }
  const hint = bestQuestions(round, game, hidden.hints).map((question) => truth(round, hidden, question)).find(({ answer }) => answer === 4);
  if (hint) hidden.hints.push(hint);
  round.screen.say(hint ? `${round.words.hint(hidden.hints.length)} ${exchangeOf(round, hint)}` : round.words.noHint);
}
async function takeTurn(round, book, game, hidden) {
  const { screen, words } = round;
  const typed = await screen.ask(`${turnLabel(game)} ${mustGuess(game) ? words.lastTurn : words.yourTurn}`);
  const keyword = typed === void 0 ? "quit" : keywordOf(typed);
  const number = keyword === "yes" ? "1" : typed?.normalize("NFKC");
  const picked = hidden.offered.splice(0).find((_, index) => number === String(index + 1));
  if (picked !== void 0) return play(round, game, hidden, asking2(picked));
  if (keyword === "quit" || keyword === "give up")
    return advance(game, { kind: keyword === "quit" ? "quit" : "give-up" });
  if (keyword === "back") return takeBack(round, game, hidden);
  if (keyword === "hint") giveHint(round, game, hidden);
  if (keyword === "hint" || keyword === "ideas" && mustGuess(game)) return game;
  const move = keyword === "ideas" ? await pick(round, words.ideas, bestQuestions(round, game, hidden.hints).slice(0, IDEAS).map(asking2)) : await interpret(round, book, game, hidden, (typed ?? "").slice(0, MAX_TEXT_LENGTH));
  if (move === "left") return advance(game, { kind: "quit" });
  return move ? play(round, game, hidden, move) : game;
}
async function userGuesses(round, skill) {
  const { screen, words, table: table2, stateFolder, domain, lang } = round;
  const book = loadPhrasebook(skill, domain, table2);
  const names = wellKnownNames(table2);
  const { secret, hash, warnings } = commitSecret(stateFolder, domain, names);
  warnings.forEach(warn);
  screen.say(
    words.committed(LABELS[lang].domains[domain], names.length, round.limit),
    words.sealed,
    hash,
    words.howToAsk
  );
  const hidden = {
    entry: table2.entries.findIndex(({ name }) => name.en === secret),
    hints: [],
    undone: 0,
    offered: []
  };
  let game = newGame(round.limit);
  while (!game.ending) game = await takeTurn(round, book, game, hidden);
  if (game.ending !== "guessed") screen.say(words.itWas(nameOf4(round, hidden.entry)));
  const revealed = revealSecret(stateFolder, hash);
  screen.show(proofLines(revealed, lang));
  revealed.warnings.forEach(warn);
  if (!revealed.verified) process.exitCode = 1;
  if (game.ending === "quit" || !revealed.verified) return void 0;
  const helps = [
    hidden.hints.length > 0 && words.hintNote(hidden.hints.length),
    hidden.undone > 0 && words.undoneNote(hidden.undone)
  ];
  const note = helps.filter(Boolean).join(", ") || void 0;
  return { secret: nameOf4(round, hidden.entry), questions: turnsUsed(game), outcome: game.ending, note };
}
var IDEAS, NEAREST, MAX_HINTS, MAX_UNDONE, asking2;
var init_user_guesses = __esm({
  "src/cli/akinator/user-guesses.ts"() {
    "use strict";
    init_guesser();
    init_rules();
    init_phrasebook();
    init_questions();
    init_reading();
    init_lists();
    init_secrets2();
    init_state();
    init_output();
    init_round();
    init_screen();
    init_views();
    init_words();
    IDEAS = 5;
    NEAREST = 3;
    MAX_HINTS = 3;
    MAX_UNDONE = 3;
    asking2 = (question) => ({ kind: "question", question, isOpposite: false });
  }
});

// src/cli/akinator/play.ts
var play_exports = {};
__export(play_exports, {
  play: () => play2
});
function tableFor(mode, domain, { skill, stateFolder }) {
  const table2 = loadTable(skill, domain);
  try {
    return mode === "oracle-guesses" ? withLearned(table2, stateFolder, domain) : withoutPersonal(table2);
  } catch (error) {
    warn(errorMessage(error));
    return table2;
  }
}
async function playRound(screen, lang, options, folders) {
  const words = WORDS3[lang];
  const choose2 = (message2, values, labels2) => screen.choose(
    message2,
    values.map((value) => [value, labels2[value]])
  );
  const mode = options.mode === "claude-guesses" ? "oracle-guesses" : options.mode ?? await choose2(words.askMode, PLAY_MODES, words.modes);
  const domain = mode && (options.domain ?? await choose2(words.askDomain, DOMAINS, words.domains));
  const limit = domain && (options.limit ?? await choose2(words.askLimit, LIMITS, words.limits));
  if (!mode || !domain || !limit) return false;
  const round = {
    screen,
    words,
    lang,
    domain,
    limit,
    stateFolder: folders.stateFolder,
    table: { ...tableFor(mode, domain, folders), lang }
  };
  const result = await (mode === "oracle-guesses" ? oracleGuesses(round) : userGuesses(round, folders.skill));
  if (result)
    screen.show(
      recordedLines(
        recordRun(folders.stateFolder, `terminal-${mode}`, limit, { ...result, domain, date: localDate() }),
        lang
      )
    );
  else screen.say(words.notRecorded);
  return result !== void 0;
}
async function play2(options, folders) {
  const { lang } = userLanguage(options.lang);
  const words = WORDS3[lang];
  const screen = isInteractive() ? terminalScreen(words) : plainScreen(words);
  try {
    if (!isInteractive()) return void await playRound(screen, lang, options, folders);
    (0, import_prompts2.intro)(words.title);
    while (await playRound(screen, lang, options, folders) && await accepts({ screen, words }, words.again)) ;
    (0, import_prompts2.outro)(words.bye);
  } finally {
    screen.close();
  }
}
var import_prompts2;
var init_play = __esm({
  "src/cli/akinator/play.ts"() {
    "use strict";
    import_prompts2 = require("@clack/prompts");
    init_knowledge();
    init_learning();
    init_personal();
    init_leaderboard();
    init_state();
    init_errors();
    init_time();
    init_language2();
    init_output();
    init_oracle_guesses();
    init_round();
    init_screen();
    init_user_guesses();
    init_views();
    init_words();
  }
});

// src/cli/commands/akinator.ts
var akinator_exports = {};
__export(akinator_exports, {
  addCommand: () => addCommand6
});
function userGameFolders() {
  return gameFolders((0, import_node_path63.join)(PACKAGE_ROOT, "skills", "akinator"));
}
function run(name, command) {
  const options = command.opts();
  const result = perform(
    name,
    command.args.length > 0 ? { ...options, entries: command.args } : options,
    userGameFolders()
  );
  if (failedCheck(result)) process.exitCode = 1;
  if ("warnings" in result) result.warnings.forEach(warn);
  report(options.json, result, VIEWS[name](result, userLanguage().lang));
}
function fieldOption(name) {
  const field = FIELDS2[name];
  const option = new import_commander10.Option(`--${name} <${name}>`, field.help);
  return "choices" in field ? option.choices(field.choices) : option;
}
function addCommand6(program) {
  const akinator = program.command("akinator").description("twenty questions, provably fair");
  akinator.command("play", { isDefault: true }).description("play here, with no model and no network").addOption(new import_commander10.Option("--mode <mode>", "who guesses").choices([...PLAY_MODES, "claude-guesses"])).addOption(fieldOption("domain")).addOption(fieldOption("limit")).addOption(langOption("the language to play in")).action(async (options) => (await Promise.resolve().then(() => (init_play(), play_exports))).play(options, userGameFolders()));
  const groups = {
    secret: akinator.command("secret").description("commit to a secret, reveal or verify it, or add your own"),
    leaderboard: akinator.command("leaderboard").description("record a game, or show your best and worst")
  };
  for (const name of Object.keys(OPERATIONS)) {
    const [group = "", verb = ""] = name.split(" ");
    const command = groups[group].command(verb).description(OPERATIONS[name].help);
    for (const field of OPERATIONS[name].fields) {
      if (field === "entries") command.argument("[entries...]");
      else command.addOption(fieldOption(field));
    }
    command.option("--stdin", "read the same fields as one JSON object").addOption(jsonOption());
    command.action(() => run(name, command));
  }
}
var import_node_path63, import_commander10, VIEWS;
var init_akinator = __esm({
  "src/cli/commands/akinator.ts"() {
    "use strict";
    import_node_path63 = require("node:path");
    import_commander10 = require("commander");
    init_operations();
    init_state();
    init_text();
    init_views();
    init_language2();
    init_options();
    init_output();
    init_places();
    VIEWS = {
      "secret commit": ({ domain, hash, pool_size: size, secret_file: file }) => [
        `Picked one of ${plural(size, domain)}. Its hash is ${hash}`,
        `The secret is in ${file}`
      ],
      "secret reveal": proofLines,
      "secret verify": proofLines,
      "secret add": ({ added, skipped: skipped2, file }) => [
        `Added ${plural(added.length, "entry", "entries")} to ${file}`,
        ...skipped2.map((entry) => `Known already: ${entry}`)
      ],
      "leaderboard record": recordedLines,
      "leaderboard show": ({ boards }, lang) => boardLines(boards, lang)
    };
  }
});

// src/consult/bundle/token-kinds.ts
function kindsByCode() {
  const kinds = new Uint8Array(65536);
  for (const [kind, first, last] of RANGES) kinds.fill(KINDS2.indexOf(kind), first, last + 1);
  for (const [kind, characters] of CHARACTERS) {
    for (const character of characters) kinds[character.charCodeAt(0)] = KINDS2.indexOf(kind);
  }
  return kinds;
}
var KINDS2, RANGES, COMMON_HAN, CHARACTERS;
var init_token_kinds = __esm({
  "src/consult/bundle/token-kinds.ts"() {
    "use strict";
    KINDS2 = [
      "rareScript",
      "vowel",
      "consonant",
      "rareLetter",
      "capital",
      "digit",
      "space",
      "tab",
      "newline",
      "mark",
      "joiner",
      "quote",
      "ruler",
      "control",
      "accented",
      "alphabet",
      "symbol",
      "boxLine",
      "wideMark",
      "kana",
      "hangul",
      "han",
      "commonHan",
      "surrogate"
    ];
    RANGES = [
      ["control", 0, 127],
      ["mark", 33, 126],
      ["digit", 48, 57],
      ["capital", 65, 90],
      ["consonant", 97, 122],
      ["accented", 128, 879],
      ["alphabet", 880, 1791],
      // Greek to Arabic
      ["alphabet", 2304, 3711],
      // Devanagari to Thai
      ["alphabet", 4096, 4351],
      // Burmese, Georgian
      ["accented", 7680, 7935],
      ["symbol", 8192, 11263],
      ["wideMark", 8208, 8231],
      ["boxLine", 9472, 9473],
      ["wideMark", 12288, 12351],
      ["kana", 12352, 12543],
      ["han", 19968, 40959],
      ["hangul", 44032, 55215],
      ["surrogate", 55296, 57343],
      ["wideMark", 65280, 65375]
    ];
    COMMON_HAN = [
      "一丁万三上下不与专世业东个中丰为主举久么义之乐九买了争事二于五亚些交产享京人亿什今介他付代以们件价任",
      "份企伊众优会传位体何作你使例供保信修值假做停偷元充先免兑党入全公六共关其具内册冠准几凤凰出击函分划列",
      "则创删利别到制前力办功加务动助势包化北区医十午华卓单南博卡历原去县参友双发取变口另只可台史号司合同名",
      "后吗否告员和品哪售商啪器四回因团围国图在地场址坛型城基堂增处备复外多夜大天央失奇奖女好如妇妻始姐委娱",
      "婷子字存学安完官定宝实客家容富对导小少就尼局展属山州工巧已市布师常幕平年幸广庆序库应度建开式强当录彩",
      "影律得微心必快态怎思性总息情意戏成我战户所手打执技投护报拍招持指据排接推描提搜播操支收改放政效教数整",
      "文料新方施无日时明易星是显時更最月有服期未本术机权来极构析果查标样格案检棋模次欢欧款止正此比毛民水永",
      "求江没河治法注洲活流测海消深添清港游源漫澳激点热然熟爱片版牌物特状狠率玩环现球理生用申电男画界登百的",
      "皇盟目直相看真知码研破确碰示社神票福科称程稳空立站竞章符第等签简算管米类精系索级线组经结络统续综编网",
      "置美老考者联肖股育胆能脑腾自至航色节苏苹范草荐获营蕉虎行表装西要观规视解计认议讯记论设证评试话询详误",
      "说请读调谱财责败账购费资赌赚赛赢走起超足路載车软载辑输达过运近返还这进连追退送选通速道邀那部都里重量",
      "金钟钱银链销锋错键长間门问间闻阅阳际陆限院除集電需霸青非靠面韩音页项须预领频题首香马验骗高鱼黄黑默龙"
    ].join("");
    CHARACTERS = [
      ["vowel", "aeiouy"],
      ["rareLetter", "jkqvwxz"],
      ["space", " "],
      ["tab", "	"],
      ["newline", "\r\n"],
      ["joiner", "._"],
      ["quote", `"'`],
      ["ruler", "-=*#"],
      ["commonHan", COMMON_HAN]
    ];
  }
});

// src/consult/bundle/tokens.ts
function wordStart({ last, length }, kind) {
  if (last === "space") return kind === "capital" ? "capitalAfterSpace" : "wordAfterSpace";
  if (isSmall(last)) return "hump";
  if (!isMark(last) || length > 1) return "word";
  return last === "joiner" ? "wordAfterJoiner" : "wordAfterMark";
}
function letter(place, kind) {
  const { last, length } = place;
  const continues = last === "capital" || isSmall(last) && isSmall(kind);
  const consonant = isSmall(kind) && kind !== "vowel";
  const consonants = consonant ? Math.min(continues ? place.consonants + 1 : 1, 3) : 0;
  if (place.jumbled || last === "digit") return [continues ? "jumbledLetter" : "jumbledStart", at(kind, 1, true)];
  if (!continues) return [wordStart(place, kind), at(kind, 1, false, consonants)];
  const next = at(kind, Math.min(length + 1, LONG_WORD), false, consonants);
  if (kind === "capital") return ["capital", next];
  if (last === "capital" && length > 1) return ["smallAfterCapitals", next];
  if (consonants === 3) return ["thirdConsonant", next];
  if (kind === "rareLetter") return ["rareLetter", next];
  return [length === LONG_WORD ? "lateLetter" : length > 3 ? "middleLetter" : "earlyLetter", next];
}
function digit({ last, length, jumbled }) {
  if (last === "digit" && length < 3) return ["free", at("digit", length + 1, jumbled)];
  return [last === "space" ? "twoPieces" : "piece", at("digit", 1, jumbled || isLetter(last))];
}
function mark({ last, length }, kind) {
  if (!isMark(last)) return ["piece", at(kind, last === "space" ? 2 : 1)];
  const next = at(kind, Math.min(length + 1, 4));
  if (kind === "ruler" && last === "ruler") return ["ruler", next];
  if (kind === "quote" || last === "quote") return ["markByQuote", next];
  return [length === 1 ? "secondMark" : length < 4 ? "thirdMark" : "lateMark", next];
}
function step(place, kind) {
  const { last, length } = place;
  if (isLetter(kind)) return letter(place, kind);
  if (isMark(kind)) return mark(place, kind);
  switch (kind) {
    case "digit":
      return digit(place);
    case "space":
      if (last !== "space") return ["free", at(kind)];
      return [length === 1 ? "piece" : "lateSpace", at(kind, 2)];
    case "tab":
      return [last === "tab" ? "lateSpace" : "tab", at(kind)];
    case "newline":
      if (last === "newline" || last === "space" && length > 1) return ["lateSpace", at(kind)];
      return [isMark(last) || last === "wideMark" ? "newlineAfterMark" : "piece", at(kind)];
    case "commonHan":
      return [last === kind ? "commonHan" : last === "han" ? "commonAfterHan" : "firstCommonHan", at(kind)];
    default:
      return [kind, at(kind)];
  }
}
function tabulate() {
  const places = [at("newline")];
  const rows = /* @__PURE__ */ new Map();
  const entries = [];
  for (const place of places) {
    for (const kind of KINDS2) {
      const [cost, next] = step(place, kind);
      const key = `${next.last} ${next.length} ${next.consonants} ${next.jumbled}`;
      const row = rows.get(key) ?? places.push(next) - 1;
      rows.set(key, row);
      entries.push(COSTS[cost] << 16 | row * KINDS2.length);
    }
  }
  return Int32Array.from(entries);
}
function estimateTokens(text4) {
  tables ??= { kinds: kindsByCode(), steps: tabulate() };
  const { kinds, steps } = tables;
  let hundredths = 0;
  let row = 0;
  for (let index = 0; index < text4.length; index++) {
    const entry = steps[row + kinds[text4.charCodeAt(index)]];
    hundredths += entry >> 16;
    row = entry & 65535;
  }
  return Math.ceil(hundredths / 100);
}
var COSTS, LONG_WORD, isSmall, isLetter, isMark, at, tables;
var init_tokens = __esm({
  "src/consult/bundle/tokens.ts"() {
    "use strict";
    init_token_kinds();
    COSTS = {
      free: 0,
      piece: 100,
      twoPieces: 200,
      word: 33,
      wordAfterSpace: 107,
      capitalAfterSpace: 84,
      wordAfterJoiner: 27,
      wordAfterMark: 48,
      hump: 73,
      earlyLetter: 0,
      middleLetter: 0,
      lateLetter: 20,
      rareLetter: 41,
      thirdConsonant: 31,
      capital: 12,
      smallAfterCapitals: 71,
      jumbledStart: 128,
      jumbledLetter: 43,
      secondMark: 44,
      thirdMark: 8,
      lateMark: 44,
      markByQuote: 55,
      ruler: 4,
      lateSpace: 2,
      tab: 139,
      newlineAfterMark: 23,
      control: 100,
      accented: 144,
      alphabet: 31,
      symbol: 181,
      boxLine: 6,
      wideMark: 61,
      kana: 63,
      hangul: 102,
      han: 182,
      firstCommonHan: 99,
      commonAfterHan: 17,
      commonHan: 74,
      surrogate: 110,
      rareScript: 200
    };
    LONG_WORD = 9;
    isSmall = (kind) => kind === "vowel" || kind === "consonant" || kind === "rareLetter";
    isLetter = (kind) => isSmall(kind) || kind === "capital";
    isMark = (kind) => ["mark", "joiner", "quote", "ruler"].includes(kind);
    at = (last, length = 1, jumbled = false, consonants = 0) => ({ last, length, consonants, jumbled });
  }
});

// src/consult/bundle/bundle.ts
function wholeParts({ system, parts: parts2 }) {
  return [formatSystem(system), ...parts2];
}
function checkTotal(bytes) {
  if (bytes > MAX_BUNDLE_BYTES) {
    throw new OracleError(
      "too-large",
      `The bundle is over the limit of ${formatBytes(MAX_BUNDLE_BYTES)}. Send fewer files.`
    );
  }
}
function checkSize(path, size, maxFileBytes) {
  if (size > maxFileBytes) {
    const remedy = `Exclude it with --file '!${path}', or raise ORACLE_MAX_FILE_SIZE_BYTES (maxFileSizeBytes in the config).`;
    throw new OracleError(
      "too-large",
      `${path} has ${size} bytes, over the limit of ${formatBytes(maxFileBytes)}. ${remedy}`
    );
  }
  checkTotal(size);
}
function buildBundle({
  system: instruction,
  history,
  prompt,
  texts: texts2 = [],
  paths,
  stored,
  selection,
  maxFileBytes,
  keepSecrets = false,
  hasAttachments
}, cwd) {
  const warnings = [...selection.warnings];
  const earlier = [instruction, history, prompt, ...texts2.map(({ text: text4 }) => text4)].join("");
  const gate = openGate({ keepSecrets, earlier, warn: (warning) => warnings.push(warning) });
  const system = gate.system(instruction);
  const earlierTurns = gate.stored("earlier turns", history);
  const question = gate.text("prompt", prompt);
  const bundle = {
    prompt: question,
    system,
    parts: [],
    historyLength: earlierTurns.length,
    files: [],
    textCount: texts2.length,
    attachments: [],
    attached: [],
    skipped: [...selection.skipped],
    bytes: Buffer.byteLength(formatSystem(system)),
    estimatedTokens: estimateTokens(formatSystem(system)),
    warnings
  };
  const add2 = (part) => {
    const tokens = estimateTokens(part);
    bundle.parts.push(part);
    bundle.bytes += Buffer.byteLength(part);
    bundle.estimatedTokens += tokens;
    checkTotal(bundle.bytes);
    return tokens;
  };
  add2(`${earlierTurns}${question.trimEnd()}
`);
  for (const { name, text: text4, warning } of texts2) {
    if (warning) warnings.push(warning);
    const estimatedTokens = add2(formatText({ name, text: gate.text(name, text4) }));
    bundle.files.push({ path: `(${name})`, bytes: Buffer.byteLength(text4), estimatedTokens, isInput: true });
  }
  if (paths.length > MANY_FILES) (0, import_node_v8.setFlagsFromString)("--semi-space-growth-factor=1");
  let skipCount = 0;
  for (const path of paths) {
    const content = stored?.get(path);
    const isNamed2 = selection.named.has(path);
    const check = (size) => checkSize(path, size, maxFileBytes);
    const reading = content ? readContent(content, path, isNamed2, check) : readSource(path, cwd, isNamed2, check);
    if ("skippedBecause" in reading) {
      bundle.skipped.push(path);
      if (isNamed2 || ++skipCount <= SKIPS_NAMED) warnings.push(`${path} is skipped: ${reading.skippedBecause}.`);
    } else {
      const { text: text4, bytes, warning } = reading;
      if (warning) warnings.push(warning);
      bundle.files.push({ path, bytes, estimatedTokens: add2(formatFile(path, gate.file(path, text4))) });
    }
  }
  if (skipCount > SKIPS_NAMED)
    warnings.push(
      `And ${skipCount - SKIPS_NAMED} more, as unreadable or not text. --dry-run --json lists every skipped file.`
    );
  if (paths.length > 0 && bundle.files.length === 0 && !hasAttachments) {
    throw new OracleError(
      "no-match",
      `Every file was skipped as unreadable or not text: ${paths.slice(0, 5).join(", ")}. Save text as UTF-8.`
    );
  }
  if (gate.note()) add2(gate.note());
  return bundle;
}
var import_node_v8, DEFAULT_MAX_FILE_BYTES, MANY_FILES, SKIPS_NAMED, MAX_BUNDLE_BYTES;
var init_bundle = __esm({
  "src/consult/bundle/bundle.ts"() {
    "use strict";
    import_node_v8 = require("node:v8");
    init_errors();
    init_text();
    init_format();
    init_read2();
    init_secret_gate();
    init_texts();
    init_tokens();
    DEFAULT_MAX_FILE_BYTES = 1024 ** 2;
    MANY_FILES = 5e3;
    SKIPS_NAMED = 10;
    MAX_BUNDLE_BYTES = 128 * 1024 ** 2;
  }
});

// src/consult/plan/describe.ts
function largestFirst(items) {
  return items.toSorted((a, b) => b.estimatedTokens - a.estimatedTokens);
}
function totalOf(path, files) {
  const sum2 = (name) => files.reduce((total, file) => total + file[name], 0);
  return { path, fileCount: files.length, bytes: sum2("bytes"), estimatedTokens: sum2("estimatedTokens") };
}
function groupsBelow(folder, files, most) {
  const byPath = /* @__PURE__ */ new Map();
  for (const file of files) {
    const slash = file.path.indexOf("/", folder.length);
    const home = slash < 0 ? `${folder || "./"}*` : file.path.slice(0, slash + 1);
    const path = file.isInput ? file.path : home;
    const members = byPath.get(path) ?? [];
    members.push(file);
    byPath.set(path, members);
  }
  return [...byPath].flatMap(([path, members]) => {
    const group = { ...totalOf(path, members), files: members };
    const opens = path.endsWith("/") && (group.estimatedTokens > most || /^(\.\.\/)+$/.test(path));
    return opens ? groupsBelow(path, members, most) : group;
  });
}
function groupsOf(files) {
  return largestFirst(groupsBelow("", files, totalOf("", files).estimatedTokens * DOMINANT_SHARE));
}
function folderTotals(files) {
  return groupsOf(files).map(({ files: _, ...total }) => total);
}
function foldersOf({ bundle: { files, textCount } }) {
  const texts2 = files.slice(0, textCount).map((text4) => ({ ...text4, fileCount: 1 }));
  return [...texts2, ...folderTotals(files.slice(textCount))];
}
function describePlan(plan) {
  const { engine, recipients, earlierTurns, bundle, warnings, overLimit } = plan;
  const { files, attachments, skipped: skipped2, bytes, estimatedTokens } = bundle;
  const {
    reasoningEffort = null,
    reasoningMode = null,
    maxOutput = null,
    system = null,
    search = false
  } = plan.settings;
  return {
    engine,
    models: recipients.map(({ model }) => model),
    recipients,
    settings: { reasoningEffort, reasoningMode, maxOutput, system, search: search || null },
    earlierTurns,
    files,
    attachments,
    folders: foldersOf(plan),
    savings: plan.savings(),
    skipped: skipped2,
    bytes,
    estimatedTokens,
    warnings: warnings.concat(overLimit ?? [])
  };
}
var DOMINANT_SHARE;
var init_describe = __esm({
  "src/consult/plan/describe.ts"() {
    "use strict";
    DOMINANT_SHARE = 0.6;
  }
});

// src/consult/attachments/limits.ts
function tooLarge2(cause, remedy) {
  return new OracleError("too-large", `${cause}, so nothing was sent. ${remedy}`);
}
function checkPicture(picture, model, limits) {
  const { name, mediaType, bytes } = picture;
  const { pictureTypes, pictureBytes = Infinity, longestSide = Infinity } = limits;
  if (!pictureTypes.includes(mediaType))
    throw usageError(`${model} cannot take ${name} (${mediaType}), so nothing was sent. Save it as PNG or JPEG.`);
  if (bytes.length > pictureBytes) {
    const cause = `${name} has ${bytes.length} bytes, and ${model} takes ${formatBytes(pictureBytes)} a picture`;
    throw tooLarge2(cause, "Scale it down, or save it as JPEG.");
  }
  const sides = sidesOf(picture) ?? [];
  if (sides.some((side) => side > longestSide))
    throw tooLarge2(`${name} is ${sides.join("×")} pixels, and ${model} takes ${longestSide} a side`, "Scale it down.");
}
function checkTotals(pictures, pdfs, textBytes, model, most) {
  const sizeOf = (some) => some.reduce((sum2, { bytes }) => sum2 + bytes.length, 0);
  if (most.pictures && pictures.length > most.pictures)
    throw tooLarge2(`There are ${pictures.length} pictures, and ${model} takes ${most.pictures}`, "Send fewer.");
  const sizes = [
    ["PDFs", sizeOf(pdfs), most.pdfBytes],
    ["text and attachments, once encoded", textBytes + sizeOf([...pictures, ...pdfs]) * 4 / 3, most.requestBytes]
  ];
  for (const [what, size, limit = Infinity] of sizes) {
    if (size <= limit) continue;
    const cause = `${model} takes ${formatBytes(limit)} of ${what}, and this is ${formatBytes(size)}`;
    throw tooLarge2(cause, "Send fewer or smaller files.");
  }
}
function checkAttachments(destinations, attachments, textBytes) {
  const [first] = attachments;
  if (!first) return;
  const pdfs = attachments.filter(({ mediaType }) => mediaType === PDF);
  const pictures = attachments.filter(({ mediaType }) => mediaType !== PDF);
  for (const destination of destinations) {
    if (destination.engine !== "api") continue;
    const { model, endpoint } = destination;
    const facts = modelFacts(model);
    const refused2 = facts?.pictures === false && pictures[0] || facts?.pdfs === false && pdfs[0];
    if (refused2) {
      const kind = refused2.mediaType === PDF ? "PDFs" : "pictures";
      throw usageError(
        `${model} takes no ${kind}, so nothing was sent. Ask another model, or without ${refused2.name}.`
      );
    }
    const limits = model.startsWith("grok-") ? XAI_LIMITS : API_LIMITS[endpoint.protocol];
    for (const picture of pictures) checkPicture(picture, model, limits);
    checkTotals(pictures, pdfs, textBytes, model, limits);
  }
}
function notInTextWarnings(attachments) {
  return attachments.map(({ name }) => `${name} is not in the text. Attach it yourself where you paste this.`);
}
var MB, USUAL_TYPES, API_LIMITS, XAI_LIMITS;
var init_limits = __esm({
  "src/consult/attachments/limits.ts"() {
    "use strict";
    init_errors();
    init_text();
    init_models();
    init_media();
    MB = 1024 ** 2;
    USUAL_TYPES = ["image/png", "image/jpeg", "image/webp", "image/gif"];
    API_LIMITS = {
      openai: { pictureTypes: USUAL_TYPES, pictures: 1500, pdfBytes: 50 * MB },
      anthropic: {
        pictureTypes: USUAL_TYPES,
        pictures: 600,
        // 10 MB in base64.
        pictureBytes: 7.5 * MB,
        longestSide: 8e3,
        requestBytes: 128 * MB
      },
      gemini: {
        pictureTypes: ["image/png", "image/jpeg", "image/webp", "image/heic"],
        pictures: 3600,
        pdfBytes: 50 * MB,
        requestBytes: 100 * MB
      },
      compatible: { pictureTypes: USUAL_TYPES }
    };
    XAI_LIMITS = { pictureTypes: ["image/png", "image/jpeg"], pictureBytes: 20 * MB };
  }
});

// src/consult/attachments/named.ts
function startOf(path) {
  const start = Buffer.alloc(SIGNATURE_BYTES);
  try {
    const descriptor = (0, import_node_fs41.openSync)(path, "r");
    try {
      return start.subarray(0, (0, import_node_fs41.readSync)(descriptor, start));
    } finally {
      (0, import_node_fs41.closeSync)(descriptor);
    }
  } catch (error) {
    throw fileError("read", path, error);
  }
}
function namedAttachments(paths, named, cwd, stored) {
  let total = 0;
  return paths.flatMap((name) => {
    const path = (0, import_node_path64.resolve)(cwd, name);
    if (!named.has(name)) return [];
    const content = stored?.get(name);
    if (!content && !(0, import_node_fs41.statSync)(path, { throwIfNoEntry: false })?.isFile()) return [];
    const mediaType = mediaTypeOf(content?.subarray(0, SIGNATURE_BYTES) ?? startOf(path));
    if (!mediaType) return [];
    total += content?.length ?? (0, import_node_fs41.statSync)(path).size;
    if (total > MAX_BUNDLE_BYTES) {
      const limit = formatBytes(MAX_BUNDLE_BYTES);
      throw new OracleError("too-large", `${name} takes the attachments over ${limit}. Send fewer or smaller files.`);
    }
    return { name, mediaType, bytes: content ?? (0, import_node_fs41.readFileSync)(path) };
  });
}
function withAttachments(bundle, given) {
  const attached = given.filter(
    (one, index) => given.findIndex(({ name, bytes }) => name === one.name && bytes.equals(one.bytes)) === index
  );
  const attachments = attached.map((one) => ({
    path: one.name,
    mediaType: one.mediaType,
    bytes: one.bytes.length,
    estimatedTokens: attachmentTokens(one)
  }));
  const estimatedTokens = attachments.reduce((sum2, one) => sum2 + one.estimatedTokens, bundle.estimatedTokens);
  return { ...bundle, attached, attachments, estimatedTokens };
}
var import_node_fs41, import_node_path64;
var init_named = __esm({
  "src/consult/attachments/named.ts"() {
    "use strict";
    import_node_fs41 = require("node:fs");
    import_node_path64 = require("node:path");
    init_errors();
    init_text();
    init_bundle();
    init_media();
  }
});

// src/consult/bundle/git.ts
function runGit(args, options) {
  const env = { ...options.env, GIT_ALLOW_PROTOCOL: "" };
  const flags = SETTINGS2.flatMap((setting) => ["-c", setting]);
  return runProgram("git", [...flags, ...args], { ...options, env, maxBuffer: MAX_OUTPUT_BYTES });
}
function namesFrom(output) {
  return output.split("\0").filter(Boolean);
}
function withScratch(use2) {
  const folder = (0, import_node_fs42.mkdtempSync)((0, import_node_path65.join)((0, import_node_os4.tmpdir)(), "oracle-git-"));
  try {
    (0, import_node_fs42.mkdirSync)((0, import_node_path65.join)(folder, "objects"));
    return use2(folder);
  } finally {
    (0, import_node_fs42.rmSync)(folder, { recursive: true, force: true });
  }
}
var import_node_fs42, import_node_os4, import_node_path65, SETTINGS2, MAX_OUTPUT_BYTES;
var init_git = __esm({
  "src/consult/bundle/git.ts"() {
    "use strict";
    import_node_fs42 = require("node:fs");
    import_node_os4 = require("node:os");
    import_node_path65 = require("node:path");
    init_spawn();
    SETTINGS2 = ["core.fsmonitor=false", `core.hooksPath=${import_node_os4.devNull}`, "core.splitIndex=false", "core.quotePath=false"];
    MAX_OUTPUT_BYTES = 128 * 1024 ** 2;
  }
});

// src/consult/bundle/comparison.ts
function lastCommit(git2) {
  return (git2(["rev-parse", "-q", "--verify", "HEAD"]) || git2(["hash-object", "-t", "tree", "--stdin"], "")).trim();
}
function markNewFiles(git2) {
  const untracked = namesFrom(git2(["ls-files", "-z", "--others", "--exclude-standard", "--exclude=node_modules/"]));
  const files = untracked.filter((name) => !name.endsWith("/")).map((name) => `:(literal)${name}`);
  if (files.length > 0)
    git2(["add", "--intent-to-add", "--pathspec-from-file=-", "--pathspec-file-nul"], files.join("\0"));
}
function plainFileSize(path) {
  const stats = (0, import_node_fs43.existsSync)(path) && (0, import_node_fs43.realpathSync)(path) === path ? (0, import_node_fs43.lstatSync)(path) : void 0;
  return stats?.isFile() ? stats.size : void 0;
}
function filesOnDisk({ git: git2, root }, revisions) {
  const files = namesFrom(git2([...DIFF, "--name-only", "--no-renames", "-z", ...revisions, "--"]));
  return files.map((file) => ({ file, size: plainFileSize((0, import_node_path66.join)(root, file)) }));
}
function filesInGit(git2, revisions) {
  const raw = git2([...DIFF, "--raw", "--no-abbrev", "--no-renames", "-z", ...revisions, "--"]);
  const records = [...raw.matchAll(/:+(?:\d{6} )+?(\d{6}) (?:\w{40,} )*(\w{40,}) \w+\0([^\0]*)\0/g)];
  const entries = records.map(([, mode = "", id, file = ""]) => ({
    file,
    blob: mode.startsWith("100") ? id : void 0
  }));
  const blobs = entries.flatMap(({ blob }) => blob ?? []);
  const sizes = git2(["cat-file", "--batch-check=%(objectsize)"], asLines(blobs)).split("\n");
  const sizeOf = new Map(blobs.map((blob, at2) => [blob, Number(sizes[at2])]));
  return entries.map((entry) => ({ ...entry, size: sizeOf.get(entry.blob ?? "") }));
}
function storedContents(git2, changes) {
  const stored = changes.filter(({ blob }) => blob);
  if (stored.length === 0) return /* @__PURE__ */ new Map();
  const ids = asLines(stored.map(({ blob = "" }) => blob));
  const output = Buffer.from(git2(["cat-file", "--batch"], ids, "latin1"), "latin1");
  const contents = /* @__PURE__ */ new Map();
  let next = 0;
  for (const { file, size = 0 } of stored) {
    const start = output.indexOf("\n", next) + 1;
    contents.set(file, output.subarray(start, start + size));
    next = start + size + 1;
  }
  return contents;
}
function filterAttributes(git2, entries, ...flags) {
  const names = entries.map(({ file }) => `${file}\0`).join("");
  const fields = git2(["check-attr", ...flags, "-z", "--stdin", "filter"], names).split("\0");
  return fields.filter((_, at2) => at2 % 3 === 2);
}
function filterAttributesIn(revision, git2, entries) {
  if (git2(["cat-file", "-t", revision]).trim() === "blob") return [];
  git2(["read-tree", "--no-recurse-submodules", revision]);
  return filterAttributes(git2, entries, "--cached");
}
function withFilters(entries, ...attributes) {
  const isFilter = (value) => !["unspecified", "unset"].includes(value);
  return entries.map((entry, at2) => ({
    ...entry,
    filters: attributes.flatMap((values) => values[at2] ?? []).filter(isFilter)
  }));
}
function commitMessages(git2, right, excluded) {
  return git2(["rev-list", "--reverse", "--encoding=UTF-8", "--format=%B", right, ...excluded, "--"]);
}
function compare(ref, staged, repository) {
  const { git: git2, spareGit } = repository;
  const head2 = lastCommit(git2);
  const revisions = [ref === true || ref === "HEAD" ? head2 : ref];
  const ends = git2(["rev-parse", ...revisions, "--"]).match(/^\^?\w{40,}$/gm) ?? [];
  const [first = head2] = ends;
  const countBehind = (left2, right) => Number(git2(["rev-list", "--count", left2, `^${right}`, "--"]));
  const behindHere = () => first === head2 ? 0 : countBehind(first, head2);
  if (staged) {
    if (ends.length > 1)
      throw usageError(`--staged compares the index with one commit, and ${ref} is a range. Leave one out.`);
    const cached = ["--cached", ...revisions];
    const entries2 = filesInGit(git2, cached);
    const changes2 = withFilters(entries2, filterAttributes(git2, entries2), filterAttributes(git2, entries2, "--cached"));
    return { revisions: cached, changes: changes2, endsHere: true, behind: behindHere() };
  }
  if (ends.length < 2) {
    markNewFiles(git2);
    const entries2 = filesOnDisk(repository, revisions);
    const changes2 = withFilters(entries2, filterAttributes(git2, entries2));
    return { revisions, changes: changes2, endsHere: true, behind: behindHere() };
  }
  const entries = filesInGit(git2, revisions);
  const changes = withFilters(entries, filterAttributes(git2, entries), filterAttributesIn(first, spareGit, entries));
  const excluded = ends.filter((end) => end.startsWith("^"));
  const left = excluded[0]?.slice(1);
  const messages = commitMessages(git2, first, excluded);
  return { revisions, changes, endsHere: first === head2, behind: left ? countBehind(left, first) : 0, messages };
}
var import_node_fs43, import_node_path66, DIFF, asLines;
var init_comparison = __esm({
  "src/consult/bundle/comparison.ts"() {
    "use strict";
    import_node_fs43 = require("node:fs");
    import_node_path66 = require("node:path");
    init_errors();
    init_git();
    DIFF = [
      "diff",
      "--no-ext-diff",
      "--no-textconv",
      "--no-color",
      "--ignore-submodules=dirty",
      "--submodule=short"
    ];
    asLines = (items) => items.map((item) => `${item}
`).join("");
  }
});

// src/consult/bundle/generated.ts
var LOCKFILE, MINIFIED, isGenerated2;
var init_generated = __esm({
  "src/consult/bundle/generated.ts"() {
    "use strict";
    LOCKFILE = /(?:\.lock|\.lockfile|[.-]lock\.(?:json|ya?ml|hcl)|(?:^|\/)(?:npm-shrinkwrap\.json|go(?:\.work)?\.sum|Package\.resolved))$/;
    MINIFIED = /(?:[.-]min\.(?:[cm]?js|css)|\.(?:[cm]?js|css)\.map)$/;
    isGenerated2 = (path) => LOCKFILE.test(path) || MINIFIED.test(path);
  }
});

// src/consult/bundle/repository.ts
function gitIn(cwd, env, flags = []) {
  return (args, input, encoding = "utf8") => {
    const result = runGit([...flags, ...args], { cwd, env, input });
    if (!result) throw new OracleError("no-repository", "--diff needs git, which is not on the PATH. Install it.");
    const { status: status2, stdout, stderr, error } = result;
    if (errorCode(error) === "ENOBUFS")
      throw new OracleError("too-large", "The diff is over the limit of a bundle. Exclude files with a ! pattern.");
    if (status2 === 0 || status2 === 1 && stderr.length === 0) return stdout.toString(encoding);
    const reason = toSafeLine(stderr?.toString() || error?.message || "no reason");
    if (args.includes("--show-toplevel"))
      throw new OracleError("no-repository", `--diff found no working tree (${reason}). Run it inside a repository.`);
    throw new OracleError("failed", `git could not make the diff (${reason}). Check what follows --diff.`);
  };
}
function withoutOwnFilters(git2) {
  const fields = git2(["config", "-z", "--show-scope", "--name-only", "--get-regexp", "^filter\\."]).split("\0");
  const keys = fields.filter((_, at2) => at2 % 2 === 1 && !["global", "system"].includes(fields[at2 - 1] ?? ""));
  const odd = keys.find((key) => /[=\ufffd]/.test(key));
  if (odd)
    throw new OracleError("config", `git's setting ${toSafeLine(odd)} cannot be turned off. Rename that filter.`);
  return keys.flatMap((key) => ["-c", `${key}=`]);
}
function withRepository(cwd, env, use2) {
  const here = gitIn(cwd, env);
  const place = (...args) => (0, import_node_path67.resolve)(cwd, here(["rev-parse", ...args]).replace(/\n$/, ""));
  const root = place("--show-toplevel");
  const index = place("--git-path", "index");
  return withScratch((scratch) => {
    const places = {
      GIT_DIR: place("--absolute-git-dir"),
      GIT_WORK_TREE: root,
      GIT_INDEX_FILE: (0, import_node_path67.join)(scratch, "index"),
      GIT_OBJECT_DIRECTORY: (0, import_node_path67.join)(scratch, "objects"),
      GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(place("--git-path", "objects"))
    };
    const stats = (0, import_node_fs44.statSync)(index, { throwIfNoEntry: false });
    if (stats) {
      (0, import_node_fs44.copyFileSync)(index, places.GIT_INDEX_FILE);
      (0, import_node_fs44.utimesSync)(places.GIT_INDEX_FILE, stats.atime, Math.floor(stats.mtimeMs / 1e3));
    }
    const flags = withoutOwnFilters(here);
    return use2({
      root: import_node_fs44.realpathSync.native(root),
      git: gitIn(root, { ...env, ...places }, flags),
      spareGit: gitIn(root, { ...env, ...places, GIT_INDEX_FILE: (0, import_node_path67.join)(scratch, "spare-index") }, flags)
    });
  });
}
var import_node_fs44, import_node_path67;
var init_repository2 = __esm({
  "src/consult/bundle/repository.ts"() {
    "use strict";
    import_node_fs44 = require("node:fs");
    import_node_path67 = require("node:path");
    init_errors();
    init_text();
    init_git();
  }
});

// src/consult/bundle/places.ts
function isOutside(path) {
  return path === ".." || path.startsWith("../") || (0, import_node_path68.isAbsolute)(path);
}
function locator(cwd) {
  const folders = /* @__PURE__ */ new Map();
  return (path) => {
    const folder = isOutside(path) ? (0, import_node_path68.dirname)(path) : "";
    const real = folders.get(folder) ?? realPath((0, import_node_path68.resolve)(cwd, folder));
    folders.set(folder, real);
    return (0, import_node_path68.join)(real, folder ? (0, import_node_path68.basename)(path) : path);
  };
}
function identity(file) {
  const stats = (0, import_node_fs45.lstatSync)(file, { bigint: true, throwIfNoEntry: false });
  return stats ? `${stats.dev} ${stats.ino}` : file;
}
function firstSpelling(cwd) {
  const locate = locator(cwd);
  const known = /* @__PURE__ */ new Map();
  return (path) => {
    const key = nameKey(isOutside(path) ? locate(path) : path);
    const alike = known.get(key) ?? [];
    const first = alike.find((other) => other === path || identity(locate(other)) === identity(locate(path)));
    if (!first) known.set(key, [...alike, path]);
    return first ?? path;
  };
}
var import_node_fs45, import_node_path68;
var init_places2 = __esm({
  "src/consult/bundle/places.ts"() {
    "use strict";
    import_node_fs45 = require("node:fs");
    import_node_path68 = require("node:path");
    init_paths();
  }
});

// src/consult/bundle/patterns.ts
function statsOf(path) {
  try {
    return (0, import_node_fs46.lstatSync)(path);
  } catch {
    return void 0;
  }
}
function unquoted(text4, cwd, platform = process.platform) {
  return platform === "win32" && /^'.*'$/.test(text4) && !statsOf((0, import_node_path69.resolve)(cwd, text4)) ? text4.slice(1, -1) : text4;
}
function parsePattern(text4, cwd) {
  const segments = withSlashes(expandHome(text4)).split("/");
  for (let length = segments.length; length > 0; length--) {
    const base = (0, import_node_path69.resolve)(cwd, segments.slice(0, length).join("/") + (length < segments.length ? "/" : ""));
    if (statsOf(base)) return { base, glob: segments.slice(length).filter(Boolean).join("/") };
  }
  return { base: cwd, glob: segments.filter(Boolean).join("/") };
}
function globMatcher(globs, dot, fold = nameKey) {
  const options = { dot, nonegate: true, windows: false };
  const folded2 = globs.map((glob) => fold(glob));
  const matchesExactly = (0, import_picomatch2.default)(globs, options);
  const matchesFolded = (0, import_picomatch2.default)(folded2, options);
  const isPlain = folded2.every((glob, at2) => glob === globs[at2]);
  return (path) => {
    if (matchesExactly(path)) return true;
    const key = fold(path);
    return !(isPlain && key === path) && matchesFolded(key);
  };
}
function splitList(text4, cwd) {
  if (!text4.includes(",") || !parsePattern(text4, cwd).glob) return [text4];
  const items = [""];
  let depth = 0;
  for (const character of text4) {
    if ("{[(".includes(character)) depth++;
    else if ("}])".includes(character)) depth--;
    if (character === "," && depth <= 0) items.push("");
    else items[items.length - 1] += character;
  }
  return items.map((item) => item.trim()).filter((item) => item !== "" && item !== "!");
}
function doubtfulNames(glob) {
  return [...glob.split("/"), ...glob.split(/[/{,}]/)].filter((part) => /[[({]/.test(part) && !part.includes("*"));
}
function withLiterals(glob, names) {
  const literal = (part) => names.has(part) ? part.replace(/[[\](){}!+@?|]/g, "\\$&") : part;
  return glob.replace(/[^/]+/g, (segment) => names.has(segment) ? literal(segment) : segment.replace(/[^{,}]+/g, literal)).replace(/(?<![\\@?!+*])\(([^()|\\/]*)\)/g, "\\($1\\)");
}
function excluder(text4, cwd, paths) {
  const { base, glob } = parsePattern(text4, cwd);
  const bare = withSlashes(text4).replace(/\/$/, "");
  const exists = (name) => statsOf((0, import_node_path69.resolve)(cwd, name)) !== void 0 || paths.some((path) => looseKey(`/${path}/`).includes(looseKey(`/${name}/`)));
  const names = new Set(doubtfulNames(bare).filter(exists));
  const matcher = (each) => globMatcher([withLiterals(each, names), `${withLiterals(each, names)}/**`], true, looseKey);
  const isAnywhere = !bare.includes("/") || bare.startsWith("**/");
  const matchesAnywhere = isAnywhere ? matcher(bare.includes("/") ? bare : `**/${bare}`) : void 0;
  const matchesBelow = glob ? matcher(glob) : () => true;
  const inner = pathBelow(cwd, base);
  const realBase = inner === void 0 ? realPath(base) : (0, import_node_path69.join)(realPath(cwd), inner);
  const start = looseKey(inner ?? "");
  const locate = locator(cwd);
  const isUnder = (folder, file) => {
    const below = pathBelow(folder.normalize(), file.normalize());
    return below !== void 0 && matchesBelow(below);
  };
  return (path) => {
    if (matchesAnywhere?.(path.replace(/^(\.\.\/|\/)+/, ""))) return true;
    if (isOutside(path)) return isUnder(base, (0, import_node_path69.resolve)(cwd, path)) || isUnder(realBase, locate(path));
    if (inner === "") return matchesBelow(path);
    return looseKey(path).startsWith(start) && isUnder(realBase, locate(path));
  };
}
var import_node_fs46, import_node_path69, import_picomatch2, looseKey;
var init_patterns = __esm({
  "src/consult/bundle/patterns.ts"() {
    "use strict";
    import_node_fs46 = require("node:fs");
    import_node_path69 = require("node:path");
    import_picomatch2 = __toESM(require("picomatch"));
    init_paths();
    init_config();
    init_places2();
    looseKey = (text4) => nameKey(text4).normalize();
  }
});

// src/consult/bundle/unread-rules.ts
function holdsUtf16(file) {
  if (!(0, import_node_fs47.existsSync)(file) || !statsOf(file)?.isFile()) return false;
  try {
    const bytes = (0, import_node_fs47.readFileSync)(file);
    return bytes.includes(0) || ["fffe", "feff"].includes(bytes.toString("hex", 0, 2));
  } catch (error) {
    if (isDenied(error)) return false;
    throw error;
  }
}
function unreadRulesWarnings(paths, cwd) {
  const folders = /* @__PURE__ */ new Set();
  for (const parent of new Set(paths.map((path) => path.slice(0, path.lastIndexOf("/") + 1)))) {
    for (let folder = (0, import_node_path70.resolve)(cwd, parent); !folders.has(folder); folder = (0, import_node_path70.dirname)(folder)) folders.add(folder);
  }
  return [...folders].map((folder) => (0, import_node_path70.join)(folder, ".gitignore")).filter(holdsUtf16).map(
    (file) => `${slashed(cwd, file)} holds UTF-16, which git cannot read, so files that it lists may be sent. Save it as UTF-8.`
  );
}
var import_node_fs47, import_node_path70;
var init_unread_rules = __esm({
  "src/consult/bundle/unread-rules.ts"() {
    "use strict";
    import_node_fs47 = require("node:fs");
    import_node_path70 = require("node:path");
    init_paths();
    init_patterns();
    init_read2();
  }
});

// src/consult/bundle/ignored.ts
function listFiles(root, inner, flags, env, gitDir) {
  const own = { ...env, GIT_DIR: gitDir, GIT_WORK_TREE: root, GIT_INDEX_FILE: void 0, GIT_COMMON_DIR: void 0 };
  const args = ["--literal-pathspecs", "ls-files", "-z", ...flags, "--", inner || "."];
  const result = runGit(args, { cwd: root, env: { ...own, GIT_CEILING_DIRECTORIES: (0, import_node_path71.dirname)(root) } });
  if (result?.status !== 0) return void 0;
  const start = nameKey(inner).length;
  return namesFrom(nameKey(result.stdout.toString())).map((path) => path.slice(start));
}
function listWithScratch(root, inner, flags, env) {
  const exclude = (0, import_node_path71.join)(root, ".git/info/exclude");
  const sources = [isRepository(root) ? "--exclude-standard" : "--exclude-per-directory=.gitignore"];
  if (isFile(exclude)) sources.push(`--exclude-from=${exclude}`);
  return withScratch((gitDir) => {
    (0, import_node_fs48.mkdirSync)((0, import_node_path71.join)(gitDir, "refs"));
    (0, import_node_fs48.writeFileSync)((0, import_node_path71.join)(gitDir, "HEAD"), "ref: refs/heads/main\n");
    (0, import_node_fs48.writeFileSync)((0, import_node_path71.join)(gitDir, "config"), `[core]
ignoreCase = ${ignoresCase()}
precomposeUnicode = true
`);
    return listFiles(root, inner, [...flags, ...sources], env, gitDir);
  });
}
function ignoredWithoutGit(root, env) {
  const ignore = require("ignore");
  const empty = () => ignore({ ignoreCase: ignoresCase(), allowRelativePaths: true });
  const read = (file) => isFile(file) ? [empty().add((0, import_node_fs48.readFileSync)(file, "utf8"))] : [];
  const personal = (0, import_node_path71.join)(env.XDG_CONFIG_HOME || (0, import_node_path71.join)(homeFolder("posix", env), ".config"), "git/ignore");
  const general = isRepository(root) ? [(0, import_node_path71.join)(root, ".git/info/exclude"), personal].flatMap(read) : [];
  const known = /* @__PURE__ */ new Map();
  function layersIn(folder) {
    const entered = ({ start, rules }) => {
      const way = folder.slice(start).replace(/[^/]+/g, "*");
      return { start, rules: empty().add(rules).add(`!/${way}`) };
    };
    const layers = known.get(folder) ?? [
      ...read((0, import_node_path71.join)(root, folder, ".gitignore")).map((rules) => ({ start: folder.length, rules })),
      ...folder ? layersIn(parentOf(folder)).map(entered) : general.map((rules) => ({ start: 0, rules }))
    ];
    known.set(folder, layers);
    return layers;
  }
  return (path) => {
    const verdicts = layersIn(parentOf(path)).map(({ start, rules }) => rules.test(path.slice(start)));
    return verdicts.find(({ ignored: ignored2, unignored }) => ignored2 || unignored)?.ignored ?? false;
  };
}
function rootOfRules(folder, cwd) {
  const above = upFrom(import_node_fs48.realpathSync.native(folder));
  const top = import_node_fs48.realpathSync.native(cwd);
  const inside = above.filter((each) => pathBelow(top, each) !== void 0);
  return above.find(isRepository) ?? inside.findLast((each) => (0, import_node_fs48.existsSync)((0, import_node_path71.join)(each, ".gitignore")));
}
function rulesIn(folder, cwd, extra, env) {
  const real = import_node_fs48.realpathSync.native(folder);
  const root = rootOfRules(folder, cwd) ?? real;
  const inner = root === real ? "" : `${slashed(root, real)}/`;
  const way = [...inner.matchAll(/\//g)].map(({ index }) => entering(`/${inner.slice(0, index)}`));
  const flags = [...LIST_IGNORED, ...[...extra, ...way].map((rule) => `--exclude=${rule}`)];
  const own = isRepository(root) ? listFiles(root, inner, [...flags, "--exclude-standard"], env) : void 0;
  const listed2 = own ?? listWithScratch(root, inner, flags, env);
  const ignored2 = new Set(listed2);
  const standIn = listed2 ? void 0 : ignoredWithoutGit(root, env);
  let tracked;
  return {
    isIgnored: (path) => standIn ? standIn(inner + path) : ignored2.has(nameKey(path)),
    isTracked(path) {
      tracked ??= withFolders((own && listFiles(root, inner, ["--cached"], env)) ?? []);
      return tracked.has(nameKey(path).replace(/\/$/, ""));
    }
  };
}
function withFolders(files) {
  const paths = /* @__PURE__ */ new Set();
  for (let path of files) for (; path && !paths.has(path); path = parentOf(path).slice(0, -1)) paths.add(path);
  return paths;
}
var import_node_fs48, import_node_path71, entering, parentOf, isRepository, upFrom, LIST_IGNORED;
var init_ignored = __esm({
  "src/consult/bundle/ignored.ts"() {
    "use strict";
    import_node_fs48 = require("node:fs");
    import_node_path71 = require("node:path");
    init_home();
    init_paths();
    init_programs();
    init_git();
    entering = (folder) => `!${folder.replace(/[\\*?[]/g, "\\$&")}/`;
    parentOf = (path) => path.replace(/[^/]+\/?$/, "");
    isRepository = (folder) => (0, import_node_fs48.existsSync)((0, import_node_path71.join)(folder, ".git"));
    upFrom = (folder) => [folder, ...(0, import_node_path71.dirname)(folder) === folder ? [] : upFrom((0, import_node_path71.dirname)(folder))];
    LIST_IGNORED = ["--others", "--ignored", "--directory", "--deduplicate"];
  }
});

// src/consult/bundle/walk.ts
function walk2({ base, glob }, cwd, env, literals = /* @__PURE__ */ new Set()) {
  const matches = glob ? globMatcher([withLiterals(glob, literals)], false) : () => true;
  const words = glob.split("/").slice(0, -1).flatMap((segment) => /^\{(.*)\}$/.exec(segment)?.[1]?.split(",") ?? segment);
  const wordKeys = words.map((word) => nameKey(word));
  const opensDots = /(^|[/{,])\./.test(glob);
  const maxDepth = !glob || glob.includes("**") ? Infinity : glob.split("/").length;
  const doubtful = doubtfulNames(glob);
  const names = new Set(literals);
  const found = { files: [], passedOver: [], unreadable: [] };
  const unsearched = ["node_modules/", ...opensDots ? [] : [".*/"], ...maxDepth === 1 ? ["*/"] : []];
  const extra = [...unsearched, ...words.map(entering)];
  const scopeAt = (folder, start) => ({ ...rulesIn(folder, cwd, extra, env), start });
  let outermost = rootOfRules(base, cwd) ? scopeAt(base, 0) : void 0;
  function visit(folder, prefix, depth, inherited, list4) {
    const entries = (0, import_node_fs49.readdirSync)(folder, { withFileTypes: true });
    const holds3 = (name) => entries.some((entry) => entry.name === name);
    let scope = prefix && holds3(".git") ? scopeAt(folder, prefix.length) : inherited;
    if (!scope && holds3(".gitignore")) scope = outermost ??= scopeAt(base, 0);
    const isWanted = (path, onlyTracked) => onlyTracked ? !!scope?.isTracked(path.slice(scope.start)) : !scope?.isIgnored(path.slice(scope.start));
    const isPassedOver = list4 === found.passedOver;
    for (const entry of entries) {
      const { name } = entry;
      if (name.startsWith(".") && !opensDots) continue;
      if (doubtful.includes(name)) names.add(name);
      const path = prefix + name;
      if (entry.isFile()) {
        if (matches(path) && isWanted(path, isPassedOver)) list4.push(path);
      } else if (entry.isDirectory() && depth < maxDepth) {
        const isNamed2 = words.includes(name);
        const key = nameKey(name);
        const isSkipped = isPassedOver || SKIPPED_FOLDERS.has(key) && !wordKeys.includes(key);
        if ((isSkipped || !isNamed2) && !isWanted(`${path}/`, isSkipped)) continue;
        try {
          visit((0, import_node_path72.join)(folder, name), `${path}/`, depth + 1, scope, isSkipped ? found.passedOver : list4);
        } catch (error) {
          if (!isDenied(error)) throw error;
          found.unreadable.push(path);
        }
      }
    }
    if (found.files.length > MAX_FILES)
      throw new OracleError("too-large", `Over ${MAX_FILES} files match under ${base}. Narrow the pattern.`);
  }
  visit(base, "", 1, outermost, found.files);
  if (names.size > literals.size) return walk2({ base, glob }, cwd, env, names);
  return { files: found.files.sort(), passedOver: found.passedOver.sort(), unreadable: found.unreadable.sort() };
}
var import_node_fs49, import_node_path72, SKIPPED_FOLDERS, MAX_FILES;
var init_walk2 = __esm({
  "src/consult/bundle/walk.ts"() {
    "use strict";
    import_node_fs49 = require("node:fs");
    import_node_path72 = require("node:path");
    init_errors();
    init_paths();
    init_ignored();
    init_patterns();
    init_read2();
    SKIPPED_FOLDERS = /* @__PURE__ */ new Set(["node_modules", "dist", "coverage", ".git", ".turbo", ".next", "build", "tmp"]);
    MAX_FILES = 2e5;
  }
});

// src/consult/bundle/select.ts
function linkInside(path, cwd) {
  const parent = (0, import_node_path73.dirname)(path);
  if (path === cwd || parent === path) return void 0;
  return isLink(path) && isWithin(parent, cwd) ? path : linkInside(parent, cwd);
}
function linkOnTheWay({ base, glob }, cwd) {
  if (!glob && isLink(base) && pathBelow(realPath(cwd), realPath(base)) !== "") return base;
  return (0, import_node_path73.dirname)(cwd) === cwd ? void 0 : linkInside(base, cwd);
}
function expand(text4, cwd, env) {
  const pattern2 = parsePattern(text4, cwd);
  const link = linkOnTheWay(pattern2, cwd);
  if (link)
    throw new OracleError(
      "no-match",
      `${text4} leads through the link ${link}, and links are not followed. Name its target.`
    );
  const realCwd = realPath(cwd);
  const realBase = realPath(pattern2.base);
  const stats = statsOf(realBase);
  const inner = pathBelow(realCwd, realBase);
  const fromCwd = (path) => {
    if (inner !== void 0) return inner && path ? `${inner}/${path}` : inner || path;
    return pathBelow(realCwd, (0, import_node_path73.join)(realBase, path)) ?? slashed(cwd, (0, import_node_path73.join)(pattern2.base, path));
  };
  const nothing = { files: [], passedOver: [], unreadable: [] };
  if (stats?.isFile() && !pattern2.glob) return { ...nothing, files: [fromCwd("")], isNamed: true };
  if (!stats?.isDirectory()) return nothing;
  const { files, passedOver, unreadable } = walk2(pattern2, cwd, env);
  return { files: files.map(fromCwd), passedOver: passedOver.map(fromCwd), unreadable: unreadable.map(fromCwd) };
}
function skipWarnings({ passedOver, unreadable }) {
  const warnings = unreadable.map((path) => `${path} is skipped: you may not read that folder.`);
  if (passedOver.length === 0) return warnings;
  const more = passedOver.length > PATHS_NAMED ? ` and ${passedOver.length - PATHS_NAMED} more` : "";
  const subject = `${passedOver.slice(0, PATHS_NAMED).join(", ")}${more} ${passedOver.length > 1 ? "are" : "is"}`;
  return [...warnings, `${subject} skipped: folders such as build and dist are sent only if you name them.`];
}
function spelledAlike(expansions, changed, cwd) {
  if (expansions.length + changed.length < 2) return expansions;
  const spell = firstSpelling(cwd);
  changed.forEach(spell);
  return expansions.map((found) => ({ ...found, files: found.files.map(spell) }));
}
function selectFiles(given, cwd, env, changed = []) {
  const patterns = given.map((text4) => unquoted(text4, cwd));
  if (patterns.some((text4) => text4 === "" || text4 === "!"))
    throw usageError("A file pattern is empty. Name a file, folder or glob.");
  const exclusions = [];
  const expansions = [];
  function include(text4) {
    if (text4.startsWith("!") && !statsOf((0, import_node_path73.resolve)(cwd, text4))) {
      exclusions.push(text4.slice(1));
      return;
    }
    const inDiff = changed.length > 0 ? slashed(cwd, (0, import_node_path73.resolve)(cwd, text4)) : void 0;
    if (inDiff && changed.includes(inDiff) && !statsOf((0, import_node_path73.resolve)(cwd, text4))) {
      expansions.push({ files: [inDiff], passedOver: [], unreadable: [], isNamed: true });
      return;
    }
    const found = expand(text4, cwd, env);
    const items = found.files.length > 0 ? [] : splitList(text4, cwd);
    if (found.files.length > 0) expansions.push(found);
    else if (items.length > 0 && items[0] !== text4) items.forEach(include);
    else {
      const hasStrayQuote = process.platform === "win32" && /^'|'$/.test(text4);
      const remedy = hasStrayQuote ? "cmd.exe does not know single quotes: use double ones." : "Check it; ignored files and dotfiles must be named outright.";
      const unread = unreadRulesWarnings([`${slashed(cwd, parsePattern(text4, cwd).base) || "."}/`], cwd);
      throw new OracleError(
        "no-match",
        [`${text4} matches no file.`, remedy, ...unread, ...skipWarnings(found)].join(" ")
      );
    }
  }
  patterns.forEach(include);
  const results = [
    { files: changed, passedOver: [], unreadable: [] },
    ...spelledAlike(expansions, changed, cwd)
  ];
  const all = (kind) => [...new Set(results.flatMap((found) => found[kind]))];
  const met = exclusions.length > 0 ? [...all("files"), ...all("passedOver"), ...all("unreadable")] : [];
  const idle = [];
  function matchersFor(text4) {
    const excludes = excluder(text4, cwd, met);
    if (met.some((path) => excludes(path))) return [excludes];
    const items = splitList(text4, cwd);
    if (items.length > 0 && items[0] !== text4) return items.flatMap((item) => matchersFor(item.replace(/^!/, "")));
    idle.push(`!${text4} excludes nothing: none of the chosen files matches it.`);
    return [];
  }
  const matchers = exclusions.flatMap(matchersFor);
  const kept = (kind) => all(kind).filter((path) => !matchers.some((each) => each(path)));
  const paths = kept("files");
  if (patterns.length > 0 && paths.length === 0) {
    throw new OracleError("no-match", `No file is left after ${patterns.join(" ")}. Exclude less.`);
  }
  const sent = new Set(all("passedOver").length > 0 ? paths : []);
  const passedOver = kept("passedOver").filter((path) => !sent.has(path));
  const unreadable = kept("unreadable");
  const named = new Set(results.flatMap(({ files, isNamed: isNamed2 }) => isNamed2 ? files : []));
  const unnamed = paths.filter((path) => !named.has(path));
  return {
    paths,
    named,
    matched: new Set(results.slice(1).flatMap(({ files }) => files)),
    skipped: [...unreadable, ...passedOver],
    warnings: [...unreadRulesWarnings(unnamed, cwd), ...idle, ...skipWarnings({ passedOver, unreadable })]
  };
}
var import_node_path73, PATHS_NAMED, isLink;
var init_select = __esm({
  "src/consult/bundle/select.ts"() {
    "use strict";
    import_node_path73 = require("node:path");
    init_errors();
    init_paths();
    init_patterns();
    init_places2();
    init_unread_rules();
    init_walk2();
    PATHS_NAMED = 5;
    isLink = (path) => statsOf(path)?.isSymbolicLink() ?? false;
  }
});

// src/consult/bundle/trim.ts
function withoutPictures(text4) {
  const emptied = (value) => value.replace(STRING, '""').replace('""', `"${PICTURE_MARK}"`);
  return text4.replace(PICTURE, (_, key, value) => key + emptied(value)).replace(INLINE_PICTURE, `$1${PICTURE_MARK}`);
}
function trimFilePatch(patch, file) {
  if (isNotebook(file)) return withoutPictures(patch);
  if (!isGenerated2(file) || patch.length <= LONGEST_GENERATED_PATCH) return patch;
  return patch.replace(/\n@@ .*/s, "\n[the long diff of this generated file is left out]\n");
}
function trimPatch(patch, files) {
  const trimmed = /* @__PURE__ */ new Set();
  const parts2 = patch.split(/(?<=\n)(?=diff --git )/).map((part) => {
    const header = part.slice(0, part.indexOf("\n"));
    const file = files.find((name) => header.endsWith(` b/${name}`) || header.endsWith(JSON.stringify(`b/${name}`)));
    if (file === void 0) return part;
    const shorter = trimFilePatch(part, file);
    if (shorter !== part) trimmed.add(file);
    return shorter;
  });
  return { text: parts2.join(""), trimmed };
}
var LONGEST_GENERATED_PATCH, PICTURE_MARK, STRING, PICTURE, INLINE_PICTURE, isNotebook;
var init_trim = __esm({
  "src/consult/bundle/trim.ts"() {
    "use strict";
    init_generated();
    LONGEST_GENERATED_PATCH = 8e3;
    PICTURE_MARK = "[picture left out]";
    STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"/g;
    PICTURE = new RegExp(`("image/[\\w.+-]+": *)((?:\\[(?:[-+,\\s]*${STRING.source})+)|${STRING.source})`, "g");
    INLINE_PICTURE = /(data:image\/[\w.+-]{1,40};base64,)[\w+/=]+/g;
    isNotebook = (path) => path.endsWith(".ipynb");
  }
});

// src/consult/bundle/diff.ts
function pathspecs(kept, excluded) {
  const without2 = ({ file }) => `:(exclude,literal)${file}`;
  if (kept.length >= excluded.length) return excluded.map(without2);
  const below = excluded.filter(({ file }) => kept.some((above) => file.startsWith(`${above.file}/`)));
  return [...kept.map(({ file }) => `:(literal)${file}`), ...below.map(without2)];
}
function warningOf(paths, say) {
  const more = paths.length > PATHS_NAMED2 ? ` and ${paths.length - PATHS_NAMED2} more` : "";
  return paths.length > 0 ? [say(paths.slice(0, PATHS_NAMED2).join(", ") + more)] : [];
}
function behindWarnings(ref, behind) {
  if (ref === true || behind === 0) return [];
  const commits = behind === 1 ? "1 commit" : `${behind} commits`;
  const sinceParting = ref.includes("..") ? ref.replace(/\.{2,3}/, "...") : `${ref}...`;
  return [
    `--diff ${ref} also shows, reversed, the work of ${commits} that the branch lacks. For the branch's own commits, use --diff ${sinceParting}`
  ];
}
function strippedNotebooks(notebooks, { git: git2, root }) {
  const stored = storedContents(git2, notebooks);
  const stripped = /* @__PURE__ */ new Map();
  for (const { file } of notebooks) {
    const text4 = (stored.get(file) ?? (0, import_node_fs50.readFileSync)((0, import_node_path74.join)(root, file))).toString("latin1");
    const shorter = withoutPictures(text4);
    if (shorter !== text4) stripped.set(file, Buffer.from(shorter, "latin1"));
  }
  return stripped;
}
function changesIn({ ref, staged = false, diffOnly, patterns, maxFileBytes }, cwd, env) {
  if (ref !== true && /^(-|$)/.test(ref))
    throw usageError(`--diff takes a commit or a range, such as main or main...HEAD, and not "${ref}".`);
  const name = ["git diff", ...staged ? ["--staged"] : [], ...ref === true ? [] : [ref]].join(" ");
  return withRepository(cwd, env, (repository) => {
    const { git: git2, root } = repository;
    const here = import_node_fs50.realpathSync.native(cwd);
    const fromHere = (file) => slashed(here, (0, import_node_path74.join)(root, file));
    const { revisions, endsHere, behind, messages, ...comparison2 } = compare(ref, staged, repository);
    const changes = comparison2.changes.map((change) => ({ ...change, path: fromHere(change.file) }));
    const remedy = staged ? "Stage a change with git add." : "Name an earlier commit, as in --diff HEAD~1.";
    const empty = new OracleError("empty", `${name} is empty, so nothing was sent. ${remedy}`);
    if (changes.length === 0) throw empty;
    const selection = selectFiles(patterns, cwd, env, pathsOf(changes));
    const chosen2 = new Set(selection.paths);
    const isNamed2 = ({ path }) => selection.named.has(path);
    const isWithheld = (change) => mayBeEncrypted(change) && !isNamed2(change);
    const isKept = (change) => chosen2.has(change.path) && !isWithheld(change);
    const withheld = pathsOf(changes.filter((change) => chosen2.has(change.path) && isWithheld(change)));
    const withheldWarnings = warningOf(
      withheld,
      (list4) => `Left out, also of the diff, as a git filter may encrypt them: ${list4}. To send one, name it with -f.`
    );
    const kept = changes.filter(isKept);
    if (kept.length === 0)
      throw new OracleError(
        "empty",
        [`Every change in ${name} is excluded.`, withheldWarnings[0] ?? "Exclude less."].join(" ")
      );
    const excluded = changes.filter((change) => !isKept(change));
    const patch = git2([...DIFF, ...PATCH, ...revisions, "--", ...pathspecs(kept, excluded)], void 0, "latin1");
    if (!patch) throw empty;
    const generated = kept.filter((change) => isGenerated2(change.file) && !isNamed2(change));
    const notebooks = kept.filter((change) => isNotebook(change.file) && !isNamed2(change));
    const diff = decodeNamed(name, Buffer.from(patch, "latin1"));
    const { text: text4, trimmed } = trimPatch(
      diff.text,
      [...generated, ...notebooks].map(({ file }) => file)
    );
    const isAsked = (change) => hasContent(change) && (!diffOnly || selection.matched.has(change.path));
    const wanted = kept.filter((change) => isAsked(change) && !generated.includes(change));
    const stripped = strippedNotebooks(notebooks.filter(isAsked), repository);
    const isLarge = (change) => (stripped.get(change.file)?.length ?? change.size ?? 0) > maxFileBytes && !isNamed2(change);
    const whole2 = wanted.filter((change) => !isLarge(change));
    const contents = [...storedContents(git2, whole2), ...stripped];
    const inDiff = new Set(pathsOf(changes));
    const added = selection.paths.filter((path) => !inDiff.has(path));
    const warnings = [
      ...behindWarnings(ref, behind),
      ...selection.warnings,
      ...withheldWarnings,
      ...warningOf(
        pathsOf(generated.filter(({ file }) => trimmed.has(file))),
        (list4) => `Generated, so left out, with their long diffs: ${list4}. To send one, name it with -f.`
      ),
      ...warningOf(
        pathsOf(generated.filter((change) => isAsked(change) && !trimmed.has(change.file))),
        (list4) => `Generated, so only their diffs are sent: ${list4}. To send one whole, name it with -f.`
      ),
      ...warningOf(
        pathsOf(notebooks.filter(({ file }) => trimmed.has(file) || stripped.has(file))),
        (list4) => `Sent without their pictures: ${list4}. To send one as it is, name it with -f.`
      ),
      ...wanted.filter(isLarge).map(({ path }) => `${path} is over ${formatBytes(maxFileBytes)}, so only its diff is sent.`),
      ...warningOf(
        pathsOf(whole2.filter((change) => change.blob && isNamed2(change))),
        (list4) => `Sent as ${staged ? "staged" : `on the right side of ${ref}`}, not as in your working tree: ${list4}.`
      ),
      ...warningOf(
        pathsOf(kept.filter((change) => isNamed2(change) && !hasContent(change))),
        (list4) => `Only the diff is sent, as the right side of ${name} does not hold the file itself: ${list4}.`
      ),
      ...warningOf(
        endsHere ? [] : added,
        (list4) => `Sent from your working tree, as ${ref} does not change them: ${list4}.`
      )
    ];
    const skipped2 = [...selection.skipped, ...withheld];
    return {
      changed: pathsOf(kept),
      texts: [{ ...diff, text: text4 }, ...messages ? [{ name: `commit messages of ${ref}`, text: messages }] : []],
      selection: { ...selection, paths: [.../* @__PURE__ */ new Set([...pathsOf(whole2), ...added])], skipped: skipped2, warnings },
      stored: new Map(contents.map(([file, content]) => [fromHere(file), content]))
    };
  });
}
var import_node_fs50, import_node_path74, PATCH, PATHS_NAMED2, mayBeEncrypted, hasContent, pathsOf;
var init_diff = __esm({
  "src/consult/bundle/diff.ts"() {
    "use strict";
    import_node_fs50 = require("node:fs");
    import_node_path74 = require("node:path");
    init_errors();
    init_paths();
    init_text();
    init_comparison();
    init_generated();
    init_repository2();
    init_select();
    init_texts();
    init_trim();
    PATCH = ["--find-renames", "--src-prefix=a/", "--dst-prefix=b/"];
    PATHS_NAMED2 = 10;
    mayBeEncrypted = ({ filters }) => filters.some((filter) => filter !== "lfs");
    hasContent = ({ size, blob, filters }) => size !== void 0 && !(blob && filters.includes("lfs"));
    pathsOf = (changes) => changes.map(({ path }) => path);
  }
});

// src/consult/sessions/lookup.ts
function inOrderAsked(members) {
  return members.toSorted(
    (a, b) => a.createdAt.localeCompare(b.createdAt) || a.id.localeCompare(b.id, "en", { numeric: true })
  );
}
function placeOf(session2) {
  const panel = session2.meta?.panel;
  return panel ? { panel, seat: seatOf(session2) } : void 0;
}
function membersOf(panel, all) {
  const oldestFirst = all.filter(({ meta }) => meta?.panel === panel).sort((a, b) => orderOf(a) - orderOf(b));
  const seated = new Map(oldestFirst.map((member) => [seatOf(member), member]));
  return [...seated.values()].sort((a, b) => seatOf(a).localeCompare(seatOf(b), "en", { numeric: true }));
}
function panelOf(sessions) {
  const name = sessions[0]?.meta?.panel;
  return sessions.length > 1 && sessions.every(({ meta }) => meta?.panel === name) ? name : void 0;
}
function unrecordedPanel(session2, all) {
  const members = all.filter(
    ({ meta, createdAt, parent }) => meta && !meta.panel && // Only later releases record an order.
    meta.order === void 0 && meta.bundleHash === session2.meta?.bundleHash && parent === session2.parent && Math.abs(Date.parse(createdAt) - Date.parse(session2.createdAt)) <= TOGETHER_MS
  );
  const isPanel = members.length > 1 && new Set(members.map(({ model }) => model)).size === members.length;
  return isPanel && members.includes(session2) ? inOrderAsked(members) : [session2];
}
function askedWith(session2, all) {
  if (session2.meta?.seat) return [session2];
  return session2.meta?.panel ? membersOf(session2.meta.panel, all) : unrecordedPanel(session2, all);
}
function foundAs(members) {
  const sessions = members;
  return { name: panelOf(sessions) ?? sessions[0].id, sessions, readable: sessions };
}
function byId(session2, all) {
  const group = session2.meta?.panel ? [] : askedWith(session2, all);
  return { ...foundAs([session2]), ...group[0]?.id === session2.id && { readable: group } };
}
function byPrefix(prefix, all) {
  const matches = prefix ? all.filter(({ id }) => id.startsWith(prefix)) : [];
  const [first] = matches;
  if (!first) return void 0;
  if (matches.length === 1) return byId(first, all);
  const panel = first.meta?.panel;
  if (panel?.startsWith(prefix) && matches.every(({ meta }) => meta?.panel === panel))
    return foundAs(membersOf(panel, all));
  const group = askedWith(first, all);
  if (group.length === matches.length && matches.every((match) => group.includes(match))) return foundAs(group);
  const names = [...new Set(matches.map(({ id, meta }) => meta?.panel?.startsWith(prefix) ? meta.panel : id))];
  const more = names.length > CANDIDATES_SHOWN ? ` and ${names.length - CANDIDATES_SHOWN} more` : "";
  throw new OracleError(
    "no-session",
    `"${prefix}" could be ${names.slice(0, CANDIDATES_SHOWN).join(", ")}${more}. Type more of the ID, or ask it as a question with oracle draw.`
  );
}
function findSessions(consultFolder, name, silenceLimitMs) {
  const all = listSessions(consultFolder, silenceLimitMs);
  const exact = all.find(({ id }) => id === name);
  if (exact) return byId(exact, all);
  const members = membersOf(name, all);
  if (members.length > 0) return foundAs(members);
  if (name === "last" && all[0]) return foundAs(askedWith(all[0], all));
  const found = byPrefix(name, all);
  if (found) return { ...found, isPrefix: true };
  const folder = (0, import_node_path75.join)(sessionsFolder(consultFolder), name);
  if (/^[^./\\\0][^/\\\0]*$/.test(name) && (0, import_node_fs51.existsSync)(folder)) return foundAs([readSession(folder, silenceLimitMs)]);
  const remedy = "List them with oracle status --all, or ask it as a question with oracle draw.";
  throw new OracleError("no-session", `There is no session "${name}". ${remedy}`);
}
var import_node_fs51, import_node_path75, TOGETHER_MS, seatOf, CANDIDATES_SHOWN;
var init_lookup = __esm({
  "src/consult/sessions/lookup.ts"() {
    "use strict";
    import_node_fs51 = require("node:fs");
    import_node_path75 = require("node:path");
    init_errors();
    init_store();
    TOGETHER_MS = 2e3;
    seatOf = ({ id, meta }) => meta?.seat ?? id;
    CANDIDATES_SHOWN = 10;
  }
});

// src/consult/plan/fit.ts
function savingsIn({ files, changed }, cwd) {
  const tokens = new Map(files.filter(({ isInput }) => !isInput).map((file) => [file.path, file.estimatedTokens]));
  const left = /* @__PURE__ */ new Set([...tokens.keys(), ...changed ?? []]);
  const paths = [...left];
  const globsByKind = {
    "generated files": new Set(paths.filter(isGenerated2).map(generatedGlob)),
    tests: [...TEST_FOLDERS, ...TEST_FILES],
    docs: DOCS
  };
  const savings = [];
  for (const [kind, globs] of Object.entries(globsByKind)) {
    for (const glob of globs) {
      const word = new RegExp(/\w+/.exec(glob)?.[0] ?? "", "i");
      const taken = new Set([...left].filter((path) => word.test(path)).filter(excluder(glob, cwd, paths)));
      const leavesOne = (changed ?? paths).some((path) => left.has(path) && !taken.has(path));
      if (taken.size === 0 || !leavesOne) continue;
      for (const path of taken) left.delete(path);
      const estimatedTokens = [...taken].reduce((sum2, path) => sum2 + (tokens.get(path) ?? 0), 0);
      savings.push({ pattern: `!${glob}`, kind, fileCount: taken.size, estimatedTokens });
    }
  }
  return savings;
}
function fittingSavings(savings, fits) {
  const steps = savings.flatMap(({ kind }, at2) => savings[at2 + 1]?.kind === kind ? [] : [savings.slice(0, at2 + 1)]);
  try {
    return steps.find((step2) => fits(step2.map(({ pattern: pattern2 }) => pattern2)));
  } catch (error) {
    if (error instanceof OracleError) return void 0;
    throw error;
  }
}
function describeFit(fit, spell = asList) {
  if (!fit) {
    return 'Leaving out generated files, tests and docs is not enough. Send fewer files (--files-report shows the largest), or only their outline:\n  repomix --compress --stdout | oracle -p "…" -f -';
  }
  const kinds = new Intl.ListFormat("en-GB").format(new Set(fit.map(({ kind }) => kind)));
  return `It fits without ${kinds}. ${spell(fit.map(({ pattern: pattern2 }) => pattern2))}`;
}
function asList(patterns) {
  return `Add to the files: ${patterns.join(" ")}`;
}
var import_node_path76, TEST_FOLDERS, TEST_FILES, DOCS, generatedGlob;
var init_fit = __esm({
  "src/consult/plan/fit.ts"() {
    "use strict";
    import_node_path76 = require("node:path");
    init_errors();
    init_generated();
    init_patterns();
    TEST_FOLDERS = ["test", "tests", "__tests__", "spec", "e2e", "testdata", "fixtures", "__snapshots__"];
    TEST_FILES = ["*.test.*", "*.spec.*", "*_test.*", "test_*.py"];
    DOCS = ["docs", "doc", "*.md", "*.mdx", "*.rst", "*.adoc"];
    generatedGlob = (path) => import_node_path76.posix.basename(path).replace(/^.+?(?=[.-]min\.\w+$|\.\w+\.map$)/, "*");
  }
});

// src/consult/plan/follow-up.ts
function memberFor(model, name, members) {
  const member = members.find((session2) => session2.model === model);
  if (member) return member;
  const models2 = members.map((session2) => session2.model).join(", ");
  throw usageError(`${name} did not ask ${model}. Name one of: ${models2}.`);
}
function historyOf(answered, isPanel) {
  const bundle = readBundleText(answered[0]);
  if (!isPanel) return formatEarlierRun(bundle, readAnswer(answered[0]));
  const answers = answered.map((member) => {
    const caveat = member.status === "completed" ? "" : " (cut short)";
    return `## Answer from ${member.model}${caveat}

${readAnswer(member).trim()}

`;
  });
  return `${bundle.trimEnd()}

${answers.join("")}## Follow-up

`;
}
function turnOf([{ id, meta, status: status2 }, ...others]) {
  if (others.length > 0) return "no one conversation holds all of a panel's answers";
  if (!meta?.turn) return `${id} has no stored conversation`;
  return status2 === "completed" ? meta.turn : `${id} did not finish`;
}
function earlierExchange({ followup, followupModel }, consultFolder) {
  if (followup === void 0) {
    if (followupModel !== void 0) throw usageError("--followup-model picks one model of a panel. Add --followup.");
    return void 0;
  }
  const found = findSessions(consultFolder, followup);
  const chosen2 = followupModel === void 0 ? void 0 : memberFor(followupModel, found.name, found.readable);
  const id = chosen2?.id ?? found.name;
  const members = chosen2 ? [chosen2] : found.readable;
  const asked = chosen2 ? [chosen2] : found.sessions;
  for (const session2 of asked) if (session2.status === "damaged") requireOurs(session2);
  const answered = members.filter((member) => !isOpen(member.status) && readAnswer(member));
  const askedAgain = asked.filter((member) => answered.includes(member));
  const open2 = asked.find(({ status: status2 }) => isOpen(status2));
  if (open2 || askedAgain.length === 0) {
    const late = open2?.id ?? id;
    throw new OracleError("no-answer", `${late} has no finished answer to follow up. See: oracle session ${late}`);
  }
  return {
    id,
    history: historyOf(answered, members.length > 1),
    attachments: readAttachments(answered[0]),
    targets: askedAgain.flatMap(({ meta }) => meta?.target ?? []),
    turn: turnOf(members),
    settings: askedAgain[0]?.meta?.settings,
    warnings: members.filter((member) => !answered.includes(member)).map((member) => `${member.model} has no answer in ${member.id}, so the follow-up leaves it out.`)
  };
}
function turnToContinue({ turn, targets: [before] }, [target, ...others]) {
  if (typeof turn === "string") return turn;
  if (others.length > 0) return "several models cannot share one conversation";
  if (target?.engine !== "browser" || target.remoteUrl) return "the conversation is in this machine's browser";
  const isSameSite = before && !whyUnserved(target.model) && siteNameFor(before.model) === siteNameFor(target.model);
  return isSameSite ? turn : "the conversation is on another site";
}
function continuationOf(earlier, destinations, { historyLength: characters, system }) {
  if (!earlier || !destinations.some(({ engine }) => engine === "browser")) return { warnings: [] };
  const after = system === earlier.settings?.system ? turnToContinue(earlier, destinations) : "the system text has changed";
  if (typeof after === "string") return { warnings: [`The whole exchange goes to a new conversation, as ${after}.`] };
  return { continues: { after, characters, attachments: earlier.attachments.length }, warnings: [] };
}
var init_follow_up = __esm({
  "src/consult/plan/follow-up.ts"() {
    "use strict";
    init_errors();
    init_format();
    init_sites();
    init_contents();
    init_lookup();
    init_meta();
    init_store();
  }
});

// src/consult/plan/other-model.ts
function tokensIn({ text: text4, attachments, settings }) {
  return attachments.reduce(
    (sum2, one) => sum2 + attachmentTokens(one),
    estimateTokens(formatSystem(settings.system) + text4)
  );
}
function checkLength({ model }, job) {
  const tokens = tokensFor(model, tokensIn(job));
  const limit = inputLimit(model) ?? Infinity;
  if (tokens <= limit) return;
  throw new OracleError(
    "too-large",
    `The stored bundle is an estimated ${tokens} tokens, over the limit of ${model} (${limit}), so nothing was sent. Ask another model, or start a new consult with fewer files.`
  );
}
function toOtherModel(job, { model, baseUrl, settings: given }, context) {
  if (!model.trim()) throw usageError("The model is empty. Name one with -m, or leave the option out.");
  const destinations = chooseDestinations({ prompt: job.prompt, models: [model], baseUrl }, job.destinations, context);
  const kept = keptSettings(destinations, job.settings, context.config, given);
  const unreasoned = { ...job.settings, reasoningEffort: void 0, reasoningMode: void 0 };
  const settings = { ...withGiven({ ...unreasoned, ...kept.settings }, given), system: job.settings.system };
  checkReasoning(destinations, settings);
  checkSearch(destinations, settings);
  checkAttachments(destinations, job.attachments, Buffer.byteLength(job.text));
  for (const destination of destinations) checkLength(destination, job);
  return {
    ...job,
    destinations,
    settings,
    // Another model's answer must not hide this member's from its panel.
    place: destinations[0]?.model === job.destinations[0]?.model ? job.place : void 0,
    warnings: [
      ...modelWarnings(destinations),
      ...routingWarnings(destinations, job.destinations, context),
      ...kept.warnings,
      ...job.warnings
    ]
  };
}
var init_other_model = __esm({
  "src/consult/plan/other-model.ts"() {
    "use strict";
    init_errors();
    init_limits();
    init_media();
    init_format();
    init_tokens();
    init_models();
    init_destinations();
    init_request();
    init_warnings();
  }
});

// src/consult/plan/recipients.ts
function serverOf(target) {
  if (target.engine === "paste") return void 0;
  return target.engine === "api" ? target.endpoint.baseUrl : target.remoteUrl;
}
function quoteFor(target, estimate, { reasoningMode, search }) {
  const estimatedTokens = tokensFor(target.model, estimate);
  const isGone = target.engine === "api" && providerAt(target.endpoint.baseUrl) && isRetired(target.model);
  const inputCost = isGone ? RETIRED_COST : costOf(target, { inputTokens: estimatedTokens, outputTokens: 0 });
  const output = isGone ? void 0 : ratesAt(target, estimatedTokens)?.output;
  const sentences = [`${describeCost(inputCost, " for the input")}.`];
  if (output !== void 0) {
    sentences.push(`The answer and its thinking add $${output} a million tokens, and may cost more than the input.`);
    if (reasoningMode === "pro") sentences.push("Pro mode does more work, and may cost several times as much.");
  }
  if (search) sentences.push("Web search costs extra: a fee for the searches, and often tokens for the pages read.");
  return { estimatedTokens, inputCost, outputUsdPerMillion: output ?? null, priceNote: sentences.join(" ") };
}
function keyUseAt({ keyName, needsKey }, env) {
  const variable = currentKeyName(keyName, env);
  return { variable, state: keyFrom(env, variable) ? "set" : needsKey ? "missing" : "unset" };
}
function choiceOnPage(target, settings, { config: config2 }) {
  if (target.engine !== "browser" || /^gemini/i.test(target.model)) return void 0;
  const { model, level } = wishOf(target, settings, config2.browser.modelLabels);
  return level && `${model ? `the model ${model}` : "the site's newest model"}, at ${level}`;
}
function recipientAt(target, estimate, settings, context) {
  const key = target.engine === "api" ? keyUseAt(target.endpoint, context.env) : null;
  return {
    model: target.model,
    onPage: choiceOnPage(target, settings, context),
    ...target.engine === "browser" && { newest: target.newest },
    server: serverOf(target) ?? null,
    key,
    ...quoteFor(target, estimate, settings)
  };
}
var init_recipients = __esm({
  "src/consult/plan/recipients.ts"() {
    "use strict";
    init_wish();
    init_keys();
    init_models();
    init_price();
    init_records();
  }
});

// src/consult/plan/plan.ts
function describeExcess(estimate, destinations, maxInput) {
  for (const { model } of destinations) {
    const tokens = tokensFor(model, estimate);
    const limit = maxInput ?? inputLimit(model);
    if (limit === void 0 || tokens <= limit) continue;
    const name = maxInput ? "--max-input" : `the limit of ${model}`;
    const counted = tokens === estimate ? "" : ` as ${model} counts them`;
    return `The bundle is an estimated ${tokens} tokens${counted}, over ${name} (${limit}).`;
  }
  return void 0;
}
function bundleFor({ prompt, files = [], texts: texts2 = [], diff = false, staged, diffOnly, keepSecrets }, earlier, system, { cwd, env, config: config2 }) {
  const override = env.ORACLE_MAX_FILE_SIZE_BYTES;
  const maxFileBytes = override ? parseAmount("ORACLE_MAX_FILE_SIZE_BYTES", override) : config2.maxFileSizeBytes;
  const history = earlier?.history ?? "";
  const limit = maxFileBytes ?? DEFAULT_MAX_FILE_BYTES;
  const ref = diff === false ? staged || diffOnly || void 0 : diff;
  const changes = ref === void 0 ? void 0 : changesIn({ ref, staged, diffOnly, patterns: files, maxFileBytes: limit }, cwd, env);
  const { paths: selected, ...selection } = changes?.selection ?? selectFiles(files, cwd, env);
  const named = namedAttachments(selected, selection.named, cwd, changes?.stored);
  const paths = selected.filter((path) => !named.some(({ name }) => name === path));
  const bundle = buildBundle(
    {
      system,
      history,
      prompt,
      texts: texts2.concat(changes?.texts ?? []),
      paths,
      stored: changes?.stored,
      selection,
      maxFileBytes: limit,
      keepSecrets,
      hasAttachments: named.length > 0
    },
    cwd
  );
  return withAttachments({ ...bundle, changed: changes?.changed }, [...earlier?.attachments ?? [], ...named]);
}
function refusalOf(bundle, destinations, request2, earlier, context) {
  const { files = [], maxInput, retype } = request2;
  const excessOf = ({ estimatedTokens }) => describeExcess(estimatedTokens, destinations, maxInput);
  const excess = excessOf(bundle);
  if (!excess) return void 0;
  const fits = (patterns) => !excessOf(bundleFor({ ...request2, files: [...files, ...patterns] }, earlier, bundle.system, context));
  const fit = fittingSavings(savingsIn(bundle, context.cwd), fits);
  const isMasked = bundle.prompt !== request2.prompt;
  return `${excess} ${describeFit(fit, retype && ((patterns) => retype(patterns, isMasked)))}`;
}
function planConsult(request2, context) {
  const { prompt, slug, force } = request2;
  if (!prompt.trim()) throw usageError("The prompt is empty. Give one with -p, or pipe it to -p -.");
  const earlier = earlierExchange(request2, context.consultFolder);
  const destinations = chooseDestinations(request2, earlier?.targets ?? [], context);
  const { engine } = destinations[0];
  const kept = keptSettings(destinations, earlier && { ...earlier.settings }, context.config, request2.settings);
  const settings = withGiven({ ...usualSettings(engine, context), ...kept.settings }, request2.settings);
  checkReasoning(destinations, settings);
  checkSearch(destinations, settings);
  const bundle = bundleFor(request2, earlier, settings.system, context);
  if (!request2.textOnly) checkAttachments(destinations, bundle.attached, bundle.bytes);
  const isRemote = destinations.some((target) => target.engine === "browser" && target.remoteUrl);
  if (isRemote && !request2.textOnly && bundle.attached.length > 0) requireRoom(bundle.bytes, bundle.attached);
  const continuation = continuationOf(earlier, destinations, bundle);
  return {
    engine,
    destinations,
    recipients: destinations.map((target) => recipientAt(target, bundle.estimatedTokens, settings, context)),
    earlierTurns: earlier ? { id: earlier.id, estimatedTokens: estimateTokens(earlier.history) } : null,
    settings: { ...settings, system: bundle.system },
    bundle,
    warnings: [
      ...modelWarnings(destinations),
      ...routingWarnings(destinations, earlier?.targets ?? [], context),
      ...earlier?.warnings ?? [],
      ...request2.textOnly ? [] : continuation.warnings,
      ...kept.warnings,
      ...bundle.warnings,
      ...request2.textOnly ? notInTextWarnings(bundle.attached) : []
    ],
    overLimit: refusalOf(bundle, destinations, request2, earlier, context),
    savings: () => savingsIn(bundle, context.cwd),
    prompt: bundle.prompt,
    keepSecrets: request2.keepSecrets,
    parent: earlier?.id,
    continues: continuation.continues,
    slug,
    force
  };
}
function jobOf(plan) {
  if (plan.overLimit) throw new OracleError("too-large", plan.overLimit);
  return { ...plan, text: plan.bundle.parts.join(""), attachments: plan.bundle.attached };
}
function restartJob(context, typed, request2) {
  const { settings: given, slug, force, keepSecrets: isAsked, model, baseUrl } = request2;
  if (baseUrl !== void 0 && model === void 0)
    throw usageError("--base-url needs the model to ask there. Add -m.");
  const { name, sessions, isPrefix } = findSessions(context.consultFolder, typed);
  if (isPrefix && !typed.includes("-")) {
    throw new OracleError(
      "no-session",
      `"${typed}" is only the start of an ID, so nothing was sent. Run oracle restart ${name}, or ask it as a question with oracle draw.`
    );
  }
  const [first] = sessions;
  const destinations = sessions.map((session2) => requireOurs(session2).target);
  const settings = withGiven({ ...requireOurs(first).settings, writeOutput: void 0 }, given);
  if (model === void 0) checkReasoning(destinations, settings);
  if (model === void 0) checkSearch(destinations, settings);
  const keepSecrets = isAsked ?? requireOurs(first).keepSecrets;
  const earlier = readBundleText(first);
  const warnings = [];
  const gate = openGate({
    keepSecrets,
    earlier: earlier + (settings.system ?? ""),
    warn: (warning) => warnings.push(warning)
  });
  const system = gate.system(settings.system);
  const text4 = gate.stored("prompt", earlier) + gate.note();
  const job = {
    destinations,
    text: text4,
    keepSecrets,
    warnings: [...warnings],
    attachments: readAttachments(first),
    prompt: gate.text("prompt", readQuestion(first)),
    settings: { ...settings, system },
    parent: name,
    place: sessions.length === 1 ? placeOf(first) : void 0,
    slug,
    force
  };
  return model === void 0 ? job : toOtherModel(job, { ...request2, model }, context);
}
var init_plan = __esm({
  "src/consult/plan/plan.ts"() {
    "use strict";
    init_errors();
    init_limits();
    init_named();
    init_bundle();
    init_diff();
    init_secret_gate();
    init_select();
    init_tokens();
    init_protocol();
    init_models();
    init_contents();
    init_lookup();
    init_store();
    init_vocabulary();
    init_destinations();
    init_fit();
    init_follow_up();
    init_other_model();
    init_recipients();
    init_request();
    init_warnings();
  }
});

// src/platform/clipboard.ts
async function copyToClipboard(text4) {
  const { writeText } = await import("tinyclip");
  const { env, platform } = process;
  const nodeFolder = (0, import_node_path77.dirname)(process.execPath);
  const before = { PATH: env.PATH, LC_ALL: env.LC_ALL };
  const workingFolder = platform === "win32" ? process.cwd() : void 0;
  try {
    env.PATH = pathFolders(env).join(import_node_path77.delimiter) || nodeFolder;
    if (platform === "darwin") env.LC_ALL = "en_US.UTF-8";
    if (workingFolder) process.chdir(nodeFolder);
    await writeText(text4);
  } catch {
    throw new OracleError("no-clipboard", errorText.noClipboard(env.WSL_DISTRO_NAME ? "win32" : platform));
  } finally {
    if (workingFolder && workingFolder !== process.cwd()) process.chdir(workingFolder);
    for (const [name, value] of Object.entries(before)) {
      if (value === void 0) delete env[name];
      else env[name] = value;
    }
  }
}
function reader({ env, platform }) {
  if (platform === "darwin") return ["pbpaste", []];
  if (platform === "android") return ["termux-clipboard-get", []];
  if (platform === "win32" || env.WSL_DISTRO_NAME)
    return [platform === "win32" ? "powershell" : "powershell.exe", ["-NoProfile", "-Command", POWERSHELL_READ]];
  if (env.WAYLAND_DISPLAY) return ["wl-paste", ["--no-newline", "--type", "text"]];
  return findProgram("xsel") ? ["xsel", ["--clipboard", "--output"]] : ["xclip", ["-selection", "clipboard", "-o"]];
}
function readClipboard(maxBytes) {
  const [name, args] = reader(process);
  const env = process.platform === "darwin" ? { ...process.env, LC_ALL: "en_US.UTF-8" } : process.env;
  const text4 = outputOf(name, args, { env, maxBuffer: maxBytes, timeout: 15e3 });
  if (text4 !== void 0) return text4;
  throw new OracleError("no-clipboard", `${name} read no text from the clipboard. Copy some, or use a file instead.`);
}
var import_node_path77, POWERSHELL_READ;
var init_clipboard = __esm({
  "src/platform/clipboard.ts"() {
    "use strict";
    import_node_path77 = require("node:path");
    init_errors();
    init_messages();
    init_programs();
    init_spawn();
    POWERSHELL_READ = "[Console]::OutputEncoding = [Text.UTF8Encoding]::new($false); [Console]::Out.Write([string](Get-Clipboard -Raw))";
  }
});

// src/consult/sessions/follow.ts
function tail(path) {
  const decoder = new import_node_string_decoder.StringDecoder("utf8");
  let position = 0;
  return () => {
    if (!(0, import_node_fs52.existsSync)(path)) return "";
    const descriptor = (0, import_node_fs52.openSync)(path, "r");
    try {
      const buffer = Buffer.allocUnsafe(Math.max(0, (0, import_node_fs52.fstatSync)(descriptor).size - position));
      const length = (0, import_node_fs52.readSync)(descriptor, buffer, 0, buffer.length, position);
      position += length;
      return decoder.write(buffer.subarray(0, length));
    } finally {
      (0, import_node_fs52.closeSync)(descriptor);
    }
  };
}
async function followSession(start, watcher = {}) {
  const newText = tail(answerPath(start));
  const newLog = tail((0, import_node_path78.join)(start.folder, "log.jsonl"));
  for (; ; ) {
    const session2 = readSession(start.folder, watcher.silenceLimitMs);
    const isOver = !isOpen(session2.status);
    const entries = newLog().split("\n").map((line) => parseObject(line));
    for (const entry of entries.slice(entries.findLastIndex((each) => each?.event === PICKED_UP) + 1)) {
      if (entry?.event === "note" && isOpen(start.status)) watcher.onNote?.(String(entry.message));
    }
    const text4 = watcher.onText && (isOver || session2.engine === "api") ? newText() : "";
    if (text4) watcher.onText?.(text4);
    if (isOver || awaitsPaste(session2.meta) || watcher.signal?.aborted) return session2;
    watcher.onTick?.(session2);
    await (0, import_promises4.setTimeout)(POLL_MS);
  }
}
function failureOf({ id, status: status2, error, resumable, folder, meta }) {
  if (status2 === "completed" || isOpen(status2)) return void 0;
  if (status2 === "damaged")
    return { code: "damaged", message: `${(0, import_node_path78.join)(folder, "meta.json")} cannot be read. Look at the files beside it.` };
  if (status2 === "zombie" && !resumable && meta?.worker && !isWorkerDead(folder, meta)) {
    const fact = `It shows no sign of life, but may still be running on ${toSafeLine(meta.worker.host)}.`;
    const next2 = `Look again with: oracle session ${id}
To give it up: oracle session ${id} --cancel`;
    return { code: "zombie", message: `${id}: ${fact}
${next2}` };
  }
  const { code, message: message2 } = error ?? (status2 === "zombie" ? INTERRUPTED : UNFINISHED);
  const wasCutOff = code === "timeout" || status2 === "zombie" && meta?.status === "running";
  const billing = wasCutOff && !resumable && meta?.target.engine === "api" ? " It may have been billed." : "";
  const otherWay = meta?.target.engine === "browser" && !resumable && code !== "cancelled" ? `
${TRY_PASTE}` : "";
  const next = resumable ? `Pick it up, at no new cost, with: oracle session ${id}` : `To send it again: oracle restart ${id}`;
  return { code, message: `${id}: ${message2}${billing}
${next}${otherWay}` };
}
function personAt(folder) {
  return {
    isThere: () => Date.now() - modified2(markPath(folder)) < GONE_AFTER_MS,
    ask: (request2) => request2 ? writeAtomically(requestPath(folder), request2, PRIVATE_FILE) : (0, import_node_fs52.rmSync)(requestPath(folder), { force: true })
  };
}
function callAt(folder) {
  try {
    (0, import_node_fs52.writeFileSync)(markPath(folder), String(process.pid), { mode: PRIVATE_FILE });
    return (0, import_node_fs52.readFileSync)(requestPath(folder), "utf8");
  } catch {
    return "";
  }
}
function relayRequests(sessions, show2) {
  const folders = sessions.filter(({ engine, status: status2 }) => engine === "browser" && isOpen(status2)).map(({ folder }) => folder);
  const shown2 = /* @__PURE__ */ new Map();
  const call = () => {
    for (const folder of folders) {
      const request2 = callAt(folder);
      if (request2 && request2 !== shown2.get(folder)) show2(request2);
      shown2.set(folder, request2);
    }
  };
  call();
  const timer = setInterval(call, CALL_EVERY_MS).unref();
  return () => {
    clearInterval(timer);
    for (const folder of folders) (0, import_node_fs52.rmSync)(markPath(folder), { force: true });
  };
}
var import_node_fs52, import_node_path78, import_node_string_decoder, import_promises4, POLL_MS, PICKED_UP, INTERRUPTED, UNFINISHED, CALL_EVERY_MS, GONE_AFTER_MS, markPath, requestPath;
var init_follow = __esm({
  "src/consult/sessions/follow.ts"() {
    "use strict";
    import_node_fs52 = require("node:fs");
    import_node_path78 = require("node:path");
    import_node_string_decoder = require("node:string_decoder");
    import_promises4 = require("node:timers/promises");
    init_json();
    init_text();
    init_write();
    init_vocabulary();
    init_life();
    init_meta();
    init_store();
    POLL_MS = 100;
    PICKED_UP = "picked-up";
    INTERRUPTED = { code: "zombie", message: "It was interrupted before the answer was complete." };
    UNFINISHED = { code: "failed", message: "It did not finish." };
    CALL_EVERY_MS = 250;
    GONE_AFTER_MS = 4e3;
    markPath = (folder) => (0, import_node_path78.join)(folder, "attended");
    requestPath = (folder) => (0, import_node_path78.join)(folder, "request.txt");
  }
});

// src/consult/sessions/paste.ts
function attachmentLines({ folder, meta }) {
  return (meta?.attachments ?? []).map(
    ({ name, mediaType }, index) => `Attach ${name} yourself: ${attachmentPath(folder, index, mediaType)}`
  );
}
function howToAnswer(session2) {
  const { id } = session2;
  return [
    `${id} waits for a chat's answer to ${bundlePath(session2)}`,
    `Copy the answer, then run in a terminal: oracle session ${id}`,
    `Or, from a file (- is standard input): oracle session ${id} --answer FILE`
  ].join("\n");
}
function isBundle(text4, consultFolder) {
  const bare = withoutSpace(text4);
  return listSessions(consultFolder, Infinity).filter((session2) => session2.engine === "paste" && (0, import_node_fs53.existsSync)(bundlePath(session2))).some((session2) => withoutSpace(readHandedText(session2)) === bare);
}
function requireAwaiting({ id, meta }) {
  if (!awaitsPaste(meta))
    throw new OracleError("ended", `${id} does not wait for a pasted answer. Read it with: oracle session ${id}`);
}
function takeAnswer(consultFolder, { folder }, text4, source) {
  if (!text4.trim()) throw new OracleError("empty", `${source} holds no text. Copy the chat's answer first.`);
  if (isBundle(text4, consultFolder))
    throw new OracleError("no-answer", `${source} holds a bundle, not an answer. Copy the chat's answer first.`);
  updateMeta(folder, () => {
    requireAwaiting(readSession(folder));
    writeAtomically((0, import_node_path79.join)(folder, "response.md"), text4, PRIVATE_FILE);
    logEvent(folder, "completed", "");
    return { status: "completed", endedAt: (/* @__PURE__ */ new Date()).toISOString() };
  });
  return readSession(folder);
}
var import_node_fs53, import_node_path79, bundlePath, readHandedText, withoutSpace;
var init_paste = __esm({
  "src/consult/sessions/paste.ts"() {
    "use strict";
    import_node_fs53 = require("node:fs");
    import_node_path79 = require("node:path");
    init_errors();
    init_write();
    init_contents();
    init_meta();
    init_store();
    bundlePath = ({ folder, meta }) => (0, import_node_path79.join)(folder, meta?.settings.system ? HEADED_FILE : "prompt.md");
    readHandedText = (session2) => (0, import_node_fs53.readFileSync)(bundlePath(session2), "utf8");
    withoutSpace = (text4) => text4.replace(/\s+/g, "");
  }
});

// src/cli/consult/lineage.ts
function attempt2(look2) {
  try {
    return look2();
  } catch {
    return void 0;
  }
}
function procField(file, name) {
  return attempt2(() => new RegExp(`^${name}:\\s*(\\d+)`, "m").exec((0, import_node_fs54.readFileSync)(`/proc/${file}`, "utf8"))?.[1]);
}
function descriptorsOf(pid, stdin) {
  return (0, import_node_fs54.readdirSync)(`/proc/${pid}/fd`).map((number) => {
    const link = `/proc/${pid}/fd/${number}`;
    const stats = attempt2(() => (0, import_node_fs54.statSync)(link));
    const isOurStdin = stats?.dev === stdin.dev && stats.ino === stdin.ino;
    const flags = Number.parseInt(procField(`${pid}/fdinfo/${number}`, "flags") ?? "0", 8);
    const target = attempt2(() => (0, import_node_fs54.readlinkSync)(link)) ?? "";
    return {
      number: Number(number),
      target,
      isOurStdin,
      writes: (flags & ACCESS_MODE) !== 0,
      isOwn: (flags & CLOSE_ON_EXEC) !== 0
    };
  });
}
function ancestorsOf(child, stdin) {
  const pid = procField(`${child}/status`, "PPid");
  if (!pid || pid === "0") return [];
  const name = (0, import_node_path80.basename)(attempt2(() => (0, import_node_fs54.readlinkSync)(`/proc/${pid}/exe`)) ?? "").replace(/ \(deleted\)$/, "");
  const words = (attempt2(() => (0, import_node_fs54.readFileSync)(`/proc/${pid}/cmdline`, "utf8")) ?? "").replace(/\0+$/, "").split("\0");
  return [{ pid, name, words, descriptors: attempt2(() => descriptorsOf(pid, stdin)) }, ...ancestorsOf(pid, stdin)];
}
function lineageFromProc(stdin) {
  return { ancestors: ancestorsOf("self", stdin), offset: Number(procField("self/fdinfo/0", "pos") ?? 0) };
}
var import_node_fs54, import_node_path80, ACCESS_MODE, CLOSE_ON_EXEC;
var init_lineage = __esm({
  "src/cli/consult/lineage.ts"() {
    "use strict";
    import_node_fs54 = require("node:fs");
    import_node_path80 = require("node:path");
    ACCESS_MODE = 3;
    CLOSE_ON_EXEC = 524288;
  }
});

// src/cli/consult/lineage-mac.ts
function wordsOf(shown2, args) {
  const line = shown2.replaceAll("\\012", "\n").replaceAll("\\011", "	");
  if (line.startsWith("npm exec")) return [line];
  const [program = "", ...rest] = line.split(" ");
  if (rest[0] === "-c") return [program, "-c", rest.slice(1).join(" ")];
  const others = rest.join(" ");
  const ours = ` ${args.join(" ")}`;
  return others.endsWith(ours) ? [program, others.slice(0, -ours.length), ...args] : [program, others];
}
function commandsAbove(child, table2, args) {
  const rowOf3 = (pid2) => new RegExp(`^ *${pid2} +(\\d+) +(.*)`, "m").exec(table2) ?? [];
  const [, pid = "0"] = rowOf3(child);
  if (pid === "0") return [];
  const words = wordsOf(rowOf3(pid)[2] ?? "", args);
  const name = (0, import_node_path81.basename)(words[0] ?? "").replace(/^-/, "");
  return [{ pid, name, words }, ...commandsAbove(pid, table2, args)];
}
function openFilesIn(listing) {
  const fieldsOf = (text4) => Object.fromEntries(text4.split("\n").map((line) => [line.charAt(0), line.slice(1)]));
  return listing.split(/^(?=p)/m).flatMap((section) => {
    const [owner, ...files] = section.split(/^(?=f)/m).map(fieldsOf);
    return files.map((file) => ({ ...owner, ...file }));
  });
}
function descriptorOf(file, stdin) {
  const isOtherEnd = file.n?.split(",")[0] === `->${stdin.d}`;
  return {
    number: Number(file.f),
    target: file.n ?? "",
    isOurStdin: isOtherEnd || file.d === stdin.d && file.D === stdin.D && file.i === stdin.i,
    writes: isOtherEnd || file.a === "w" || file.a === "u",
    isOwn: false
  };
}
function lineageIn(self, commands, listing) {
  const files = openFilesIn(listing);
  const stdin = files.find(({ p, f }) => p === self && f === "0");
  if (!stdin) return { ancestors: [], offset: 0 };
  const ancestors = commands.map((command) => {
    const descriptors = files.filter(({ p }) => p === command.pid).map((file) => descriptorOf(file, stdin));
    return descriptors.length > 0 ? { ...command, descriptors } : command;
  });
  return { ancestors, offset: Number((stdin.o ?? "0").replace(/^0t/, "")) };
}
function listingOf(name, args) {
  const result = runProgram(name, args, { timeout: 1e4, maxBuffer: 1 << 26 });
  return !result || result.error ? "" : result.stdout.toString();
}
function lineageFromLsof(args) {
  const self = String(process.pid);
  const commands = commandsAbove(self, listingOf("ps", ["-Aww", "-o", "pid=", "-o", "ppid=", "-o", "args="]), args);
  const pids = [self, ...commands.map(({ pid }) => pid)].join(",");
  return lineageIn(self, commands, listingOf("lsof", ["-nPw", "-o", "-a", "-d", "0-1023", "-p", pids, "-FpfadDion"]));
}
var import_node_path81;
var init_lineage_mac = __esm({
  "src/cli/consult/lineage-mac.ts"() {
    "use strict";
    import_node_path81 = require("node:path");
    init_spawn();
  }
});

// src/cli/consult/stdin-origin.ts
function sharesStdin({ name, descriptors = [] }) {
  return descriptors.some(
    ({ number, isOurStdin, writes }) => isOurStdin && !writes && (number === 0 || name === "fish")
  );
}
function onlyPassesOn(script) {
  const commands = script.replace(/^\s*#.*/gm, "").split(/[;\n]|&&|\|\|/);
  const passesOn = (command) => /\$(@|\{@|\*|argv)/.test(command);
  const after = commands.slice(Math.max(0, commands.findIndex(passesOn)));
  return !commands.some((command) => /\b(read|while|until)\b/.test(command)) && after.every((command) => passesOn(command) || /^\s*(exit\b.*|else|fi|esac|end|\})?\s*$/.test(command));
}
function isWrapper({ name, words }, args) {
  if (/^npm exec\b/.test(words[0] ?? "")) return true;
  const endsWithOurs = words.length > args.length && words.slice(-args.length).every((word, at2) => word === args[at2]);
  if (!SHELL.test(name)) return endsWithOurs;
  if (words[1] === "-c") return !/[;&|\n`(]/.test((words[2] ?? "").replace(/\\.|'[^']*'|"[^"`$]*"/gs, ""));
  const script = endsWithOurs ? attempt2(() => (0, import_node_fs55.readFileSync)(words.at(-args.length - 1) ?? "", "utf8")) : void 0;
  return script !== void 0 && onlyPassesOn(script);
}
function redirectsOneCommand(script) {
  return script.includes("<") && !/(^|[;&|\n])\s*(done|fi|esac|exec|\})(?![\w-])[^;\n]*</.test(script);
}
function hasRedirectedItself({ name, words, descriptors = [] }) {
  if (!SELF_REDIRECTING.test(name)) return false;
  const kept = descriptors.filter(({ number, isOwn }) => isOwn && number >= FIRST_SAVED_DESCRIPTOR);
  const file = kept.find(({ target }) => words.some((word) => (0, import_node_path82.basename)(word) === (0, import_node_path82.basename)(target)));
  const script = file ? attempt2(() => (0, import_node_fs55.readFileSync)(file.target, "utf8")) ?? "" : words.find((_, at2) => /^-\w*c$/.test(words[at2 - 1] ?? ""));
  return kept.some((each) => each !== file) && (script === void 0 || redirectsOneCommand(script));
}
function originAmong([parent, ...above], isFile2, args) {
  if (!parent?.descriptors) return "unclear";
  if (sharesStdin(parent)) {
    if (isFile2 && hasRedirectedItself(parent)) return "ours";
    return isWrapper(parent, args) ? originAmong(above, isFile2, args) : "unclear";
  }
  const isHeldOpen = [parent, ...above].some(
    ({ name, descriptors = [] }) => name !== "fish" && descriptors.some((each) => each.isOurStdin && each.writes)
  );
  return isHeldOpen && !isFile2 ? "unclear" : "ours";
}
function stdinOrigin(args) {
  const stdin = attempt2(() => (0, import_node_fs55.fstatSync)(0));
  if (!stdin || stdin.isCharacterDevice() || stdin.isDirectory()) return "none";
  if (process.platform === "win32") {
    if (process.env.MSYSTEM || process.env.SHLVL) return "unclear";
    return stdin.isFile() ? "ours" : "unproven";
  }
  if (stdin.isSocket()) return "unclear";
  const { ancestors, offset } = process.platform === "darwin" ? lineageFromLsof(args) : lineageFromProc(stdin);
  const callers = ancestors.filter(({ pid, name }) => pid !== "1" || SHELL.test(name));
  return stdin.isFile() && offset > 0 ? "unclear" : originAmong(callers, stdin.isFile(), args);
}
var import_node_fs55, import_node_path82, SHELL, SELF_REDIRECTING, FIRST_SAVED_DESCRIPTOR;
var init_stdin_origin = __esm({
  "src/cli/consult/stdin-origin.ts"() {
    "use strict";
    import_node_fs55 = require("node:fs");
    import_node_path82 = require("node:path");
    init_lineage();
    init_lineage_mac();
    SHELL = /^(r?bash|zsh|fish|dash|ash|sh|m?ksh|t?csh|nu|pwsh|busybox)(-?[\d.]+)?$/;
    SELF_REDIRECTING = /^(dash|ash|busybox)$/;
    FIRST_SAVED_DESCRIPTOR = 10;
  }
});

// src/cli/consult/paste.ts
async function handOver(session2) {
  const text4 = readHandedText(session2);
  try {
    await copyToClipboard(text4);
    tell(`The bundle of ${session2.id} is on the clipboard. Paste it into a new chat.`);
  } catch {
    warn(`The clipboard could not be set. Give this file to a new chat: ${bundlePath(session2)}`);
  }
  for (const line of attachmentLines(session2)) tell(line);
  tell(`The bundle has about ${estimateTokens(text4)} tokens. A chat may cut off or refuse a long one.`);
}
function keep(session2, text4, source) {
  const answered = takeAnswer((0, import_node_path83.dirname)((0, import_node_path83.dirname)(session2.folder)), session2, text4, source);
  const output = answered.meta?.settings.writeOutput;
  try {
    if (output) writeAtomically(output, text4);
  } catch (error) {
    warn(`${errorMessage(error)} The answer is safe in the session.`);
  }
  return answered;
}
function withGivenAnswer(session2, file) {
  const isPiped = awaitsPaste(session2.meta) && stdinOrigin(process.argv.slice(2)) === "ours";
  const path = file ?? (isPiped ? "-" : void 0);
  if (path === void 0) return session2;
  requireAwaiting(session2);
  const text4 = readInput(path, MAX_BUNDLE_BYTES);
  if (file === void 0 && text4 === "") return session2;
  return keep(session2, text4, path === "-" ? "Standard input" : path);
}
async function askForAnswer(session2) {
  if (!awaitsPaste(session2.meta) || !process.stdin.isTTY || !process.stderr.isTTY) return session2;
  const terminal = (0, import_node_readline2.createInterface)({ input: process.stdin, output: process.stderr, prompt: "" });
  let timer;
  terminal.on("line", (line) => {
    clearTimeout(timer);
    timer = setTimeout(() => terminal.emit("entered", line), QUIET_MS);
  });
  const invite = () => tell("Copy the chat's answer, then press Enter. (c, Enter: copy the bundle again. Ctrl-C: later.)");
  invite();
  for await (const [line] of (0, import_node_events.on)(terminal, "entered", { close: ["close"] })) {
    try {
      if (line.trim() === "c") await handOver(session2);
      else keep(session2, readClipboard(MAX_BUNDLE_BYTES), "The clipboard");
    } catch (error) {
      warn(errorMessage(error));
    }
    if (!awaitsPaste(readSession(session2.folder).meta)) break;
    invite();
  }
  clearTimeout(timer);
  terminal.close();
  return readSession(session2.folder);
}
var import_node_events, import_node_path83, import_node_readline2, QUIET_MS;
var init_paste2 = __esm({
  "src/cli/consult/paste.ts"() {
    "use strict";
    import_node_events = require("node:events");
    import_node_path83 = require("node:path");
    import_node_readline2 = require("node:readline");
    init_bundle();
    init_tokens();
    init_meta();
    init_paste();
    init_store();
    init_clipboard();
    init_errors();
    init_read();
    init_write();
    init_output();
    init_stdin_origin();
    QUIET_MS = 200;
  }
});

// src/cli/consult/preview.ts
function describeDestination(target) {
  const isNewest = target.engine === "browser" && target.newest;
  return atServer(isNewest ? "ChatGPT's newest model" : target.model, serverOf(target));
}
function modelOf({ model, answeredBy, meta }) {
  return meta?.target.engine === "browser" && meta.target.newest ? answeredBy ?? describeDestination(meta.target) : model;
}
function recipientRows(recipient, usualCount) {
  const { model, onPage, newest, server, key, priceNote, estimatedTokens } = recipient;
  const signIn2 = server ? "the remote host's own" : "your own, from oracle login or --cookies";
  return [
    ["Model", atServer(newest && onPage || model, server)],
    ...onPage && !newest ? [["On the page", onPage]] : [],
    key ? ["Key", `${key.variable} ${KEY_STATES[key.state]}`] : ["Sign-in", signIn2],
    ...estimatedTokens === usualCount ? [] : [["Tokens", `an estimated ${estimatedTokens}, as this model counts`]],
    ...priceNote.split(/(?<=\.) /).map((sentence, index) => [index === 0 ? "Price" : "", sentence])
  ];
}
function factLines({ engine, recipients, settings, earlierTurns, bundle }) {
  const chosen2 = {
    System: settings.system && toSafeLine(settings.system).replace(/^(.{80}).+/u, "$1…"),
    Search: settings.search && "on",
    Effort: settings.reasoningEffort,
    Mode: settings.reasoningMode,
    "Max output": settings.maxOutput
  };
  const { files, attachments, bytes, estimatedTokens } = bundle;
  return tableLines([
    ["Engine", engine],
    ...engine === "paste" ? [["Model", "the chat that you paste it into"]] : recipients.flatMap((recipient) => recipientRows(recipient, estimatedTokens)),
    ...Object.entries(chosen2).flatMap(([name, value]) => value ? [[name, String(value)]] : []),
    ...earlierTurns ? [["Earlier", `the questions, files and answers of ${earlierTurns.id}, ~${earlierTurns.estimatedTokens} tokens`]] : [],
    ...attachments.map((file) => [
      "Attached",
      `${file.path} (${file.mediaType}, ${formatBytes(file.bytes)}, ~${file.estimatedTokens} tokens)`
    ]),
    [
      "Bundle",
      `${plural(files.length, earlierTurns ? "new file" : "file")}, ${formatBytes(bytes)}, an estimated ${plural(estimatedTokens, "token")} in all`
    ]
  ]);
}
function fileLines(files) {
  const rows = files.map(({ path, bytes, estimatedTokens }) => [`~${estimatedTokens}`, formatBytes(bytes), path]);
  return rows.length > 0 ? ["", ...tableLines([["Tokens", "Size", "File"], ...rows])] : [];
}
function folderLines(plan) {
  const totals = foldersOf(plan);
  const rest = totals.splice(MOST_FOLDERS);
  const sum2 = (name) => rest.reduce((all, total) => all + total[name], 0);
  const rows = totals.map((total) => [
    `~${total.estimatedTokens}`,
    formatBytes(total.bytes),
    total.fileCount,
    total.path
  ]);
  if (rest.length > 0)
    rows.push([`~${sum2("estimatedTokens")}`, formatBytes(sum2("bytes")), sum2("fileCount"), `and ${rest.length} more`]);
  return ["", ...tableLines([["Tokens", "Size", "Files", "Folder"], ...rows]), "--files-report lists every file."];
}
function previewLines(plan, everyFile) {
  const { files } = plan.bundle;
  const isSummed = !everyFile && files.length > MOST_FILES;
  const contents = isSummed ? folderLines(plan) : fileLines(everyFile ? largestFirst(files) : files);
  return [...factLines(plan), ...contents];
}
var MOST_FILES, MOST_FOLDERS, KEY_STATES, atServer;
var init_preview = __esm({
  "src/cli/consult/preview.ts"() {
    "use strict";
    init_describe();
    init_recipients();
    init_text();
    init_table();
    MOST_FILES = 20;
    MOST_FOLDERS = 12;
    KEY_STATES = {
      set: "is set",
      missing: "is missing. Set it, or pick another model or engine.",
      unset: "is not set, so no key is sent"
    };
    atServer = (model, server) => server ? `${model} at ${server}` : model;
  }
});

// src/cli/consult/spans.ts
function paint2(spans, hasColour) {
  return spans.map(({ text: text4, style }) => {
    const safe = toSafeText(text4);
    return hasColour && style.length > 0 ? safe.replace(/[^\n]+/g, `\x1B[${style.join(";")}m$&\x1B[0m`) : safe;
  }).join("");
}
function widthOf(spans) {
  return (0, import_fast_string_width5.default)(paint2(spans, false));
}
function unbreakableRuns(spans) {
  const runs = [];
  let previous = "\n";
  for (const { text: text4, style } of spans) {
    for (const word of text4.match(WORD2) ?? []) {
      const mayBreak = previous === "\n" || word === "\n" || MAY_END_LINE.test(previous) || MAY_BEGIN_LINE.test(word);
      if (mayBreak) runs.push([]);
      runs.at(-1)?.push({ text: word, style });
      previous = word;
    }
  }
  return runs;
}
function append(line, span) {
  const last = line.at(-1);
  if (last?.style === span.style) last.text += span.text;
  else line.push(span);
}
function wrap(spans, columns2) {
  let line = [];
  const lines = [line];
  let used = 0;
  for (const run2 of unbreakableRuns(spans)) {
    const isBreak = run2[0]?.text === "\n";
    const width = widthOf(run2);
    if (isBreak || used > 0 && used + width > columns2) {
      line = [];
      lines.push(line);
      used = 0;
    }
    if (isBreak) continue;
    for (const span of run2) append(line, span);
    used += width;
  }
  return lines;
}
var import_fast_string_width5, WIDE2, OPENING2, CLOSING2, WORD2, MAY_BEGIN_LINE, MAY_END_LINE;
var init_spans = __esm({
  "src/cli/consult/spans.ts"() {
    "use strict";
    import_fast_string_width5 = __toESM(require("fast-string-width"));
    init_text();
    WIDE2 = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}";
    OPENING2 = "（「『《【";
    CLOSING2 = "，。、；：！？）」』》】";
    WORD2 = new RegExp(`\\n| +|[${OPENING2}]?[${WIDE2}][${CLOSING2}]*|[^ \\n${WIDE2}][^ \\n${WIDE2}${OPENING2}]*`, "gu");
    MAY_BEGIN_LINE = new RegExp(`^[${OPENING2}${WIDE2}]`, "u");
    MAY_END_LINE = new RegExp(`[ ${CLOSING2}]$`, "u");
  }
});

// src/cli/consult/markdown.ts
function decodeEntities(text4) {
  return text4.replace(/&(?:(amp|lt|gt|quot|apos|nbsp)|#(\d+|x[\da-fA-F]+));/g, (whole2, name, number) => {
    if (name) return ENTITIES[name] ?? whole2;
    const code = Number(`0${number}`);
    return code <= LAST_CODE_POINT ? String.fromCodePoint(code) : whole2;
  });
}
function inline(tokens, look2, style = []) {
  const span = (text4, ...more) => ({ text: text4, style: [...style, ...more] });
  const marked = (mark2, inner, code) => look2.hasColour ? inline(inner, look2, [...style, code]) : [span(mark2), ...inline(inner, look2), span(mark2)];
  return tokens.flatMap((token) => {
    switch (token.type) {
      case "text":
        return decodeEntities(token.raw).split(CHINESE_BOLD).flatMap((raw, at2) => at2 % 2 ? marked("**", [{ type: "plain", raw }], STYLE.bold) : span(raw));
      case "escape":
        return [span(token.text)];
      case "br":
        return [span("\n")];
      case "strong":
        return /^__\w+__$/.test(token.raw) ? [span(token.raw)] : marked("**", token.tokens, STYLE.bold);
      case "em":
        return marked(token.raw.charAt(0), token.tokens, STYLE.italic);
      case "del":
        return [token.raw.startsWith("~~") ? span(token.raw, STYLE.struck) : span(token.raw)];
      case "codespan":
        return [span(look2.hasColour ? token.text : token.raw, STYLE.cyan)];
      case "link":
      case "image": {
        const label2 = inline(token.tokens, look2, [...style, STYLE.underline]);
        if (!/^!?\[/.test(token.raw) || token.text === token.href) return label2;
        return [...label2, span(` (${token.href}${token.title ? ` "${token.title}"` : ""})`, STYLE.dim)];
      }
      default:
        return [span(token.raw)];
    }
  });
}
function wrapped(spans, { columns: columns2, hasColour }) {
  return wrap(spans, columns2).map((line) => paint2(line, hasColour).trimEnd());
}
function verbatim(text4, { hasColour }, ...style) {
  return paint2([{ text: text4, style }], hasColour).split("\n");
}
function list3({ items, ordered, start, loose }, look2) {
  return items.flatMap((item, index) => {
    const box = item.task ? `[${item.checked ? "x" : " "}] ` : "";
    const marker = `${ordered ? `${Number(start) + index}.` : "•"} ${box}`;
    const [first = "", ...rest] = blocks(item.tokens, narrowed(look2, marker.length), loose);
    const lines = [marker + first, ...rest.map((line) => line && " ".repeat(marker.length) + line)];
    return loose && index > 0 ? ["", ...lines] : lines;
  });
}
function hasSpareCells({ raw, header }) {
  const cellsOf = (row) => row.replace(/\\./g, "_").trim().replace(/^\||\|$/g, "").split("|");
  return raw.split("\n").some((row) => cellsOf(row).length > header.length);
}
function table(token, look2) {
  if (hasSpareCells(token)) return verbatim(token.raw.trimEnd(), look2);
  const header = token.header.map(({ tokens }) => inline(tokens, look2, [STYLE.bold]));
  const rows = token.rows.map((row) => row.map(({ tokens }) => inline(tokens, look2)));
  const widths = header.map(
    (title, at2) => rows.reduce((widest, row) => Math.max(widest, widthOf(row[at2] ?? [])), widthOf(title))
  );
  const rule = widths.map((width) => "─".repeat(width)).join("─┼─");
  if (rule.length > look2.columns && rows.length > 0) {
    const named = (cell, at2) => wrapped([...header[at2] ?? [], { text: ": ", style: [] }, ...cell], look2);
    return rows.flatMap((row) => ["", ...row.flatMap(named)]).slice(1);
  }
  const padded = (cell, at2) => {
    const spare = (widths[at2] ?? 0) - widthOf(cell);
    const before = { left: 0, center: Math.floor(spare / 2), right: spare }[token.align[at2] ?? "left"];
    return " ".repeat(before) + paint2(cell, look2.hasColour) + " ".repeat(spare - before);
  };
  const line = (row) => row.map(padded).join(COLUMN_GAP).trimEnd();
  return [line(header), rule, ...rows.map(line)];
}
function block(token, look2) {
  switch (token.type) {
    case "space":
    case "checkbox":
      return [];
    case "heading": {
      const style = [STYLE.bold, STYLE.magenta, ...token.depth <= 2 ? [STYLE.underline] : []];
      const marks = look2.hasColour ? [] : [{ text: `${"#".repeat(token.depth)} `, style }];
      return wrapped([...marks, ...inline(token.tokens, look2, style)], look2);
    }
    case "paragraph":
    case "text": {
      const words = (token.tokens ?? [token]).filter(({ type }) => type !== "checkbox");
      return wrapped(inline(words, look2), look2);
    }
    case "code": {
      const fence = backticksAround(token.text, 3);
      const styleOf = (line) => token.lang === "diff" && DIFF_STYLES[line.charAt(0)] || STYLE.cyan;
      return [
        ...verbatim(fence + (token.lang ?? ""), look2, STYLE.dim),
        ...token.text.split("\n").flatMap((line) => verbatim(line, look2, styleOf(line))),
        ...verbatim(fence, look2, STYLE.dim)
      ];
    }
    case "blockquote":
      return blocks(token.tokens, narrowed(look2, 2)).map((line) => `│ ${line}`.trimEnd());
    case "list":
      return list3(token, look2);
    case "table":
      return table(token, look2);
    case "hr":
      return ["─".repeat(Math.max(3, look2.columns))];
    default:
      return verbatim(token.raw.trimEnd(), look2);
  }
}
function blocks(tokens, look2, isSpaced = true) {
  return tokens.map((token) => block(token, look2)).filter((lines) => lines.length > 0).flatMap((lines, index) => isSpaced && index > 0 ? ["", ...lines] : lines);
}
async function renderMarkdown(markdown, look2) {
  const text4 = toSafeText(markdown);
  try {
    const { lexer } = await import("marked");
    return blocks(lexer(text4), look2);
  } catch {
    return text4.split("\n");
  }
}
var STYLE, ENTITIES, LAST_CODE_POINT, CHINESE_BOLD, DIFF_STYLES, COLUMN_GAP, narrowed;
var init_markdown2 = __esm({
  "src/cli/consult/markdown.ts"() {
    "use strict";
    init_text();
    init_spans();
    STYLE = { bold: 1, dim: 2, italic: 3, underline: 4, struck: 9, red: 31, green: 32, magenta: 35, cyan: 36 };
    ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " };
    LAST_CODE_POINT = 1114111;
    CHINESE_BOLD = /\*\*([^*\n]+[：。，！？；）」”》])\*\*/;
    DIFF_STYLES = { "-": STYLE.red, "+": STYLE.green };
    COLUMN_GAP = " │ ";
    narrowed = (look2, by) => ({ ...look2, columns: look2.columns - by });
  }
});

// src/cli/consult/reader.ts
function hasScreen() {
  return isTerminal(1) && process.stdout.isTTY === true;
}
function pagerCommand({ PAGER, TERM: TERM2 }) {
  if (TERM2 === "dumb" || PAGER?.trim() === "") return [];
  if (PAGER === void 0) return ["less"];
  if (process.platform !== "win32") return ["/bin/sh", "-c", PAGER];
  return (PAGER.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replaceAll('"', ""));
}
async function page(text4) {
  const [name, ...args] = pagerCommand(process.env);
  const path = name && findProgram(name);
  if (!path) return false;
  const env = { LESSCHARSET: "utf-8", ...process.env, LESS: `-R ${process.env.LESS ?? "-FX"}` };
  const stay = () => {
  };
  process.on("SIGINT", stay);
  try {
    const pager = startProgram(path, args, { env, stdio: ["pipe", "inherit", "inherit"] });
    pager.stdin?.on("error", () => {
    }).end(text4);
    const [status2, signal] = await (0, import_node_events2.once)(pager, "exit");
    return status2 === 0 || signal === "SIGINT";
  } catch {
    return false;
  } finally {
    process.off("SIGINT", stay);
  }
}
async function render(parts2) {
  let text4 = "";
  for (const part of parts2) {
    const lines = await renderMarkdown(part, { columns: Math.min(screenColumns(), WIDEST), hasColour: wantsColour() });
    if (lines.length > 0) text4 += `
${lines.join("\n")}
`;
  }
  return text4;
}
function fitsScreen(text4) {
  const rows = text4.split("\n").reduce((sum2, line) => sum2 + (Math.ceil((0, import_fast_string_width6.default)(line) / screenColumns()) || 1), 0);
  return rows <= (process.stdout.rows || USUAL_SCREEN.rows);
}
async function showRendered(parts2) {
  if (parts2.length > 0) print(await render(parts2));
}
async function pageRendered(parts2) {
  if (parts2.length === 0) return;
  const text4 = await render(parts2);
  const wantsPager = !fitsScreen(text4) && !unattendedSign(PACKAGE_ROOT, process.env);
  const wasPaged = wantsPager && await page(text4);
  if (!wasPaged) print(text4);
}
var import_node_events2, import_fast_string_width6, USUAL_SCREEN, WIDEST, screenColumns;
var init_reader = __esm({
  "src/cli/consult/reader.ts"() {
    "use strict";
    import_node_events2 = require("node:events");
    import_fast_string_width6 = __toESM(require("fast-string-width"));
    init_spawn();
    init_unattended();
    init_output();
    init_places();
    init_markdown2();
    USUAL_SCREEN = { columns: 80, rows: 24 };
    WIDEST = 120;
    screenColumns = () => process.stdout.columns || USUAL_SCREEN.columns;
  }
});

// src/cli/consult/collect.ts
function printText(text4) {
  print(isTerminal(1) ? toSafeText(text4) : text4);
}
function isPersonWatching() {
  return process.stderr.isTTY === true && (isTerminal(1) || (0, import_node_fs56.fstatSync)(1).isFile());
}
function elapsed({ createdAt, endedAt }) {
  return formatDuration((endedAt ? Date.parse(endedAt) : Date.now()) - Date.parse(createdAt));
}
function ringIfLong(started) {
  const wasLong = ({ status: status2, createdAt }) => isOpen(status2) && Date.now() - Date.parse(createdAt) >= LONG_RUN_MS;
  if (process.stderr.isTTY && process.env.TERM !== "dumb" && started.some(wasLong)) process.stderr.write("\x07");
}
async function watch2(start, watcher, showsText, onLull) {
  let lastWord = Math.min(Date.now(), Date.parse(start.createdAt));
  let lastText = "\n";
  const onText = (text4) => {
    lastWord = Date.now();
    lastText = text4;
    printText(text4);
  };
  const onTick = (session3) => {
    if (Date.now() - lastWord < PROGRESS_EVERY_MS || !lastText.endsWith("\n")) return;
    lastWord = Date.now();
    onLull();
    const written = showsText ? 0 : readAnswer(session3).length;
    const soFar = written > 0 ? `, with ${plural(written, "character")} written` : "";
    tell(`${modelOf(session3)} is still working: ${elapsed(session3)}${soFar}`);
  };
  const session2 = await followSession(start, {
    ...watcher,
    onNote: tell,
    onTick,
    onText: showsText ? onText : void 0
  });
  if (!lastText.endsWith("\n")) print("\n");
  if (session2.status === "completed" && session2.endedAt) {
    const usage = session2.usage ? `, with ${session2.usage.inputTokens} tokens in and ${session2.usage.outputTokens} out` : "";
    tell(
      `${session2.usedSiteModel ? "The site's current model" : session2.answeredBy ?? modelOf(session2)} answered in ${elapsed(session2)}${usage}.`
    );
  }
  if (session2.cost) tell(`Price: ${describeCost(session2.cost)}.`);
  return session2;
}
async function collect2(started, options) {
  if (!options.json && options.wait !== false) await Promise.all(started.map(askForAnswer));
  const interrupt = new AbortController();
  const stopWaiting = () => interrupt.abort();
  process.once("SIGINT", stopWaiting);
  const signal = options.wait === false ? AbortSignal.abort() : interrupt.signal;
  const sessions = [];
  const { question } = options;
  const isRendered = !options.json && !options.raw && hasScreen();
  const isStreamed = !options.json && !isRendered;
  const unread = [];
  const showUnread = () => void showRendered(unread.splice(0));
  if (question !== void 0 && isRendered) unread.push(`## Question

${question}`);
  if (question !== void 0 && isStreamed) printText(`## Question

${question}

`);
  const hasHeadings = (started.length > 1 || question !== void 0) && !options.json;
  const leave = !signal.aborted && isPersonWatching() ? relayRequests(started, tell) : void 0;
  for (const start of started) {
    const heading = hasHeadings ? `## ${modelOf(start) ?? "Answer"}

` : "";
    if (heading && isStreamed) printText(`${sessions.length > 0 ? "\n" : ""}${heading}`);
    const session2 = await watch2(start, { signal, silenceLimitMs: options.zombieTimeout }, isStreamed, showUnread);
    if (isRendered) unread.push(heading + readAnswer(session2));
    sessions.push(session2);
  }
  leave?.();
  process.off("SIGINT", stopWaiting);
  if (!signal.aborted) ringIfLong(started);
  await (signal.aborted ? showRendered(unread) : pageRendered(unread));
  if (isRendered && sessions.some(({ status: status2 }) => status2 === "completed"))
    tell(`
As plain text: oracle session ${panelOf(sessions) ?? sessions[0]?.id} --raw`);
  const failures = sessions.flatMap((session2) => failureOf(session2) ?? []);
  for (const session2 of sessions.filter(({ status: status2 }) => isOpen(status2)))
    tell(
      awaitsPaste(session2.meta) ? howToAnswer(session2) : `${session2.id} goes on. Collect it with: oracle session ${session2.id}`
    );
  const isEnough = options.allowPartial && sessions.some(({ status: status2 }) => status2 === "completed");
  if (options.json) printSessions(sessions, { question, error: isEnough ? void 0 : failures[0] });
  else for (const { message: message2 } of failures) warn(message2);
  process.exitCode = interrupt.signal.aborted ? 130 : failures.length > 0 && !isEnough ? 1 : 0;
}
function printSessions(sessions, more) {
  printJson({ ...more, panel: panelOf(sessions), sessions: sessions.map(withAnswer) });
}
async function collectNew(sessions, options, estimatedTokens) {
  for (const { id, meta } of sessions) {
    if (!meta || awaitsPaste(meta)) continue;
    tell(`Asking ${describeDestination(meta.target)}, in session ${id}`);
    const quote = quoteFor(meta.target, estimatedTokens, meta.settings);
    tell(`An estimated ${plural(quote.estimatedTokens, "token")}. Price: ${quote.priceNote}`);
  }
  for (const session2 of sessions) if (awaitsPaste(session2.meta)) await handOver(session2);
  const panel = panelOf(sessions);
  if (panel) tell(`Read them together with: oracle session ${panel}`);
  if (options.wait !== false) return collect2(sessions, options);
  if (options.json) printSessions(sessions);
  else printLines(sessions.map(({ id }) => id));
}
var import_node_fs56, PROGRESS_EVERY_MS, LONG_RUN_MS;
var init_collect = __esm({
  "src/cli/consult/collect.ts"() {
    "use strict";
    import_node_fs56 = require("node:fs");
    init_recipients();
    init_price();
    init_follow();
    init_lookup();
    init_meta();
    init_paste();
    init_store();
    init_vocabulary();
    init_text();
    init_output();
    init_paste2();
    init_preview();
    init_reader();
    PROGRESS_EVERY_MS = 15e3;
    LONG_RUN_MS = 3e4;
  }
});

// src/cli/consult/silent-pipe.ts
function readUntilSilent(pipe, patienceMs, maxBytes) {
  return new Promise((resolve23, reject) => {
    const chunks = [];
    let total = 0;
    const timer = setTimeout(() => finish2(true), patienceMs);
    function finish2(fellSilent) {
      clearTimeout(timer);
      pipe.destroy();
      resolve23({ bytes: Buffer.concat(chunks), fellSilent });
    }
    pipe.on("data", (chunk) => {
      chunks.push(chunk);
      total += chunk.length;
      if (total > maxBytes) finish2(false);
      else timer.refresh();
    });
    pipe.on("end", () => finish2(false));
    pipe.on("error", (error) => {
      clearTimeout(timer);
      reject(fileError("read", "standard input", error));
    });
  });
}
var init_silent_pipe = __esm({
  "src/cli/consult/silent-pipe.ts"() {
    "use strict";
    init_errors();
  }
});

// src/cli/consult/piped.ts
function readStream(path) {
  const name = path === "-" ? STDIN : path;
  const bytes = readUpTo(path, name, MAX_BUNDLE_BYTES);
  checkTotal(bytes.length);
  return decodePiped(name, bytes);
}
function readNamed(path) {
  const input = readStream(path);
  if (input.text.trim()) return input;
  throw new OracleError("empty", `-f ${path} is empty, so nothing was sent. Check the command that feeds it.`);
}
async function readUnproven() {
  const seconds2 = isTerminal(2) ? PATIENCE_SECONDS.person : PATIENCE_SECONDS.program;
  const { bytes, fellSilent } = await readUntilSilent(process.stdin, seconds2 * 1e3, MAX_BUNDLE_BYTES);
  checkTotal(bytes.length);
  if (!fellSilent) return decodePiped(STDIN, bytes);
  if (bytes.length === 0) return void 0;
  throw new OracleError(
    "timeout",
    `The piped input stopped for ${seconds2} seconds without ending, so nothing was sent. To wait for its end, add -f -.`
  );
}
async function readUnnamed() {
  const origin = stdinOrigin(process.argv.slice(2));
  if (origin === "none") return [];
  let input;
  if (origin === "ours") input = readStream("-");
  if (origin === "unproven") input = await readUnproven();
  if (input?.text.trim()) return [input];
  if (input) warn("The piped input is empty.");
  else tell("Standard input is not read. To send it, add -f -.");
  return [];
}
async function withPipedTexts(request2, promptTookStdin) {
  const named = (request2.files ?? []).map((path) => NAMES_STDIN.test(path) ? "-" : path);
  const streams = new Set(named.filter((path) => path === "-" || NAMES_DESCRIPTOR.test(path)));
  if (promptTookStdin && streams.has("-"))
    throw usageError("-p - and -f - both read standard input. Give the prompt as text.");
  const files = named.filter((path) => !streams.has(path));
  const unnamed = promptTookStdin || streams.has("-") ? [] : await readUnnamed();
  return { ...request2, files, texts: [...unnamed, ...[...streams].map(readNamed)] };
}
var STDIN, NAMES_STDIN, NAMES_DESCRIPTOR, PATIENCE_SECONDS;
var init_piped = __esm({
  "src/cli/consult/piped.ts"() {
    "use strict";
    init_bundle();
    init_texts();
    init_errors();
    init_read();
    init_output();
    init_silent_pipe();
    init_stdin_origin();
    STDIN = "standard input";
    NAMES_STDIN = /^(-|\/dev\/stdin|\/(dev|proc\/self)\/fd\/0)$/;
    NAMES_DESCRIPTOR = /^\/(dev|proc\/self)\/fd\/\d+$/;
    PATIENCE_SECONDS = { person: 600, program: 5 };
  }
});

// src/cli/consult/retype.ts
function quoted(word, platform) {
  if (BARE.test(word)) return word;
  if (toSafeText(word) !== word) return void 0;
  if ((platform === "win32" ? PLAIN_EXCLUSION : SAFE_IN_SINGLE_QUOTES).test(word)) return `'${word}'`;
  return SAFE_IN_DOUBLE_QUOTES.test(word) ? `"${word}"` : void 0;
}
function commandLine(words, platform = process.platform) {
  const spelled = words.map((word) => quoted(word, platform));
  const line = spelled.join(" ");
  return spelled.includes(void 0) || line.length > LONGEST_COMMAND ? void 0 : line;
}
function retypedWith(patterns, isRepeatable) {
  const program = process.env.npm_command === "exec" ? ["npx", "answer-oracle"] : ["oracle"];
  const whole2 = isRepeatable && commandLine([...program, ...process.argv.slice(2), "-f", ...patterns]);
  if (whole2) return `Run:
  ${whole2}`;
  const addition = commandLine(["-f", ...patterns]);
  return addition ? `Add to your command:
  ${addition}` : `Give -f these, quoted: ${patterns.join(" ")}`;
}
var LONGEST_COMMAND, BARE, SAFE_IN_SINGLE_QUOTES, SAFE_IN_DOUBLE_QUOTES, PLAIN_EXCLUSION;
var init_retype = __esm({
  "src/cli/consult/retype.ts"() {
    "use strict";
    init_text();
    LONGEST_COMMAND = 2e3;
    BARE = /^(--?[a-z][a-z-]*|[a-z][\w/-]*(\.\w+)*|\d+)$/i;
    SAFE_IN_SINGLE_QUOTES = /^(?!.*(\\\\|\\$))[^'‘-‛]+$/s;
    SAFE_IN_DOUBLE_QUOTES = /^[^"“-„$`\\!%\n]+$/;
    PLAIN_EXCLUSION = /^![\w*./-]+$/;
  }
});

// src/cli/commands/consult.ts
var consult_exports = {};
__export(consult_exports, {
  addCommand: () => addCommand7
});
function requestFrom(options) {
  if (options.mode || options.browser) warn(`--${options.mode ? "mode" : "browser"} is an old spelling. Use --engine.`);
  return {
    ...options,
    ...runRequest(options),
    prompt: options.prompt === "-" ? readInput("-", MAX_BUNDLE_BYTES) : options.prompt,
    files: options.file,
    textOnly: options.render || options.copy,
    cookiesFile: options.cookies && (0, import_node_path84.resolve)(options.cookies),
    models: options.models ?? (options.model ? [options.model] : []),
    engine: options.engine ?? options.mode ?? (options.browser ? "browser" : void 0)
  };
}
function render2(plan, options) {
  const parts2 = wholeParts(plan.bundle);
  if (plan.overLimit) warn(plan.overLimit);
  if (options.json) printJson({ ...describePlan(plan), ...options.render && { bundle: parts2.join("") } });
  else if (options.render) {
    for (let start = 0; start < parts2.length; start += PARTS_PER_WRITE)
      printText(parts2.slice(start, start + PARTS_PER_WRITE).join(""));
  }
}
async function copy({ bundle }) {
  await copyToClipboard(wholeParts(bundle).join(""));
  tell("The bundle is on the clipboard. Nothing was sent.");
}
function browserRefusal(target) {
  if (target.engine !== "browser") return void 0;
  return whyUnserved(target.model) ?? (target.remoteUrl ? void 0 : whyMissing("playwright-core"));
}
async function consult(options) {
  if (process.stderr.isTTY) tell("Preparing the bundle…");
  const context = thisContext(options.remoteToken);
  const request2 = await withPipedTexts(requestFrom(options), options.prompt === "-");
  const isRepeatable = options.prompt !== "-" && !request2.texts?.length && !options.remoteToken;
  const retype = (patterns, isMasked) => retypedWith(patterns, isRepeatable && !isMasked);
  const plan = planConsult({ ...request2, retype }, context);
  plan.warnings.forEach(warn);
  if (options.copy) await copy(plan);
  if (options.render || options.copy) {
    if (options.filesReport || options.dryRun) tell(previewLines(plan, options.filesReport ?? false).join("\n"));
    render2(plan, options);
  } else if (options.dryRun || options.filesReport) {
    const error = plan.overLimit && new OracleError("too-large", plan.overLimit);
    report(
      options.json,
      { ...describePlan(plan), ...error && { error: { code: error.code, message: error.message } } },
      previewLines(plan, options.filesReport ?? false)
    );
    for (const refusal2 of new Set(plan.destinations.map(browserRefusal))) if (refusal2) warn(refusal2);
    if (error) process.exitCode = 1;
    if (error) warn(error.message);
    else tell("Nothing was sent.");
  } else {
    await collectNew(startSessions(context, jobOf(plan)), options, plan.bundle.estimatedTokens);
  }
}
function parseModels(name, text4) {
  const models2 = text4.split(",").map((model) => model.trim());
  if (models2.includes("")) throw usageError(`${name} has an empty entry. Write it like a,b.`);
  return models2;
}
function addCommand7(program) {
  const command = program.command("consult").description("send a prompt and files once to a Pro model (or: oracle -p)").requiredOption("-p, --prompt <text>", "the question; - reads standard input").option("-f, --file <glob...>", "files, folders or globs; a leading ! excludes; - reads standard input").option("--diff [ref]", "add git's diff and the changed files (default: all that is uncommitted)").option("--staged", "the same for what is staged").option("--diff-only", "with --diff or --staged: leave out the whole files").option("-m, --model <id>", "an ID, or opus, sonnet or gemini for the newest (see oracle models)").addOption(parsedOption("--models <a,b>", "ask several models at once", parseModels).conflicts("model")).addOption(
    new import_commander11.Option("-e, --engine <engine>", "how to reach the model; with paste, you carry it to a chat").choices(
      ENGINES
    )
  ).addOption(new import_commander11.Option("--mode <engine>").choices(ENGINES).hideHelp()).addOption(new import_commander11.Option("--browser").hideHelp()).option("--base-url <url>", "another server for the API").option("--remote-host <host:port>", "use another machine's browser (oracle serve)").option("--cookies <file>", "sign the browser in with cookies from a JSON file").option("--followup <session>", "continue from a stored run").addOption(new import_commander11.Option("--allow-partial").hideHelp()).addOption(new import_commander11.Option("--followup-model <id>").hideHelp()).option("--keep-secrets", "do not mask keys and passwords").option("--render", "print the bundle; send nothing").option("--copy", "copy the bundle to the clipboard; send nothing").option("--dry-run", "show server, key, files and price; send nothing").option("--files-report", "the same, with every file, the largest first").addOption(
    parsedOption("--max-input <tokens>", "refuse a longer bundle, in place of the model's limit", parseAmount)
  );
  addRunOptions(command).action(consult);
}
var import_node_path84, import_commander11, PARTS_PER_WRITE;
var init_consult = __esm({
  "src/cli/commands/consult.ts"() {
    "use strict";
    import_node_path84 = require("node:path");
    import_commander11 = require("commander");
    init_bundle();
    init_sites();
    init_describe();
    init_plan();
    init_start();
    init_vocabulary();
    init_clipboard();
    init_errors();
    init_programs();
    init_read();
    init_collect();
    init_options2();
    init_piped();
    init_preview();
    init_retype();
    init_output();
    PARTS_PER_WRITE = 200;
  }
});

// src/consult/providers/listing.ts
function listModels(env) {
  const aliases = new Map([...FAMILIES.keys()].map((alias) => [newestOf(alias), alias]));
  return [...MODELS].map(([model, { maxInputTokens = null, maxOutputTokens = null, prices = [] }]) => {
    const provider = providerOfModel(model) ?? PROVIDERS.openai;
    const variable = keyNameIn(env, provider);
    return {
      model,
      alias: aliases.get(model) ?? null,
      maxInputTokens,
      maxOutputTokens,
      prices: isRetired(model) ? [] : prices,
      key: { variable: variable ?? provider.keyName, state: variable ? "set" : "missing" },
      retirement: retirementOf(model) ?? null,
      isRetired: isRetired(model)
    };
  });
}
var init_listing = __esm({
  "src/consult/providers/listing.ts"() {
    "use strict";
    init_keys();
    init_models();
    init_records();
  }
});

// src/cli/commands/models.ts
var models_exports = {};
__export(models_exports, {
  addCommand: () => addCommand8
});
function notesOn({ alias, retirement, isRetired: isRetired2 }) {
  if (retirement) return `${isRetired2 ? "retired" : "retires"} ${retirement.date}; use ${retirement.successor}`;
  return alias ? `-m ${alias}` : "";
}
function rowOf2(listing) {
  const { model, maxInputTokens, maxOutputTokens, prices, key } = listing;
  const [usual, ...higher] = prices;
  const price = usual ? `${usual.input} / ${usual.output}${higher.length > 0 ? " +" : ""}` : "-";
  return [model, maxInputTokens ?? "-", maxOutputTokens ?? "-", price, key.state, notesOn(listing)];
}
function models({ json }) {
  const listings = listModels(process.env);
  const keys = new Set(listings.map(({ key }) => `${key.variable} is ${key.state}`));
  report(json, { tableDate: MODEL_TABLE_DATE, models: listings }, [
    ...tableLines([["Model", "Input", "Output", "$ in / out", "Key", "Note"], ...listings.map(rowOf2)]),
    "",
    `Limits are tokens. Prices are US dollars a million, as of ${MODEL_TABLE_DATE}; + costs more for a long input.`,
    `${[...keys].join(", ")}.`,
    "Any other ID is sent as typed, and vendor/model goes to OpenRouter."
  ]);
}
function addCommand8(program) {
  program.command("models").description("list models, with their limits and prices, and whether a key is set").addOption(jsonOption()).action(models);
}
var init_models2 = __esm({
  "src/cli/commands/models.ts"() {
    "use strict";
    init_listing();
    init_models();
    init_options();
    init_output();
    init_table();
  }
});

// src/consult/sessions/control.ts
function resumeSession(context, session2) {
  if (!session2.resumable || !session2.meta) return session2;
  const { folder, meta: seen } = session2;
  requireReady(seen.target, context);
  updateMeta(folder, (meta) => {
    if (meta.worker?.pid !== seen.worker?.pid || !meta.responseId) return void 0;
    personAt(folder).ask("");
    logEvent(folder, PICKED_UP, "");
    return { status: "pending", error: void 0, endedAt: void 0, worker: spawnWorker(context, folder) };
  });
  return readSession(folder);
}
function cancelSession(context, session2) {
  const { target } = requireOurs(session2);
  const { folder, status: status2, resumable, id } = session2;
  if (!isOpen(status2) && status2 !== "zombie" && !resumable) {
    throw new OracleError("ended", `${id} has ended already (${status2}). Read it with: oracle session ${id}`);
  }
  const isOnSite2 = target.engine === "browser" && !target.remoteUrl;
  if (resumable && !isOnSite2) requireReady(target, context);
  (0, import_node_fs57.writeFileSync)(cancelPath(folder), "", { mode: PRIVATE_FILE });
  if (isOnSite2 && status2 === "zombie") closeOrphan(profileFolder(context.consultFolder));
  if (resumable ? isOnSite2 : status2 === "zombie" || awaitsPaste(session2.meta)) {
    updateMeta(folder, () => ({
      // A worker that only seemed dead may have stored an ID just now.
      ...isOnSite2 && { responseId: void 0 },
      status: "failed",
      endedAt: (/* @__PURE__ */ new Date()).toISOString(),
      error: { code: "cancelled", message: "The run was cancelled." }
    }));
  }
  return resumeSession(context, readSession(folder));
}
function resumeAll(context, sessions) {
  return sessions.map((session2) => {
    try {
      return resumeSession(context, session2);
    } catch (error) {
      if (sessions.length === 1) throw error;
      return session2;
    }
  });
}
async function stop(context, session2, signal) {
  const ended = await followSession(cancelSession(context, session2), { signal });
  if (ended.status === "completed" || ended.error?.code === "cancelled") return ended;
  throw new OracleError(
    "not-cancelled",
    failureOf(ended)?.message ?? `${session2.id} has not stopped yet. See: oracle status`
  );
}
async function cancelAll(context, { name, sessions }, signal) {
  const outcomes = await Promise.all(sessions.map((session2) => stop(context, session2, signal).catch(toOracleError)));
  const errors = outcomes.filter((outcome) => outcome instanceof OracleError);
  const troubles = errors.filter(({ code }) => code !== "ended" || sessions.length === 1);
  if (troubles[0]) throw new OracleError(troubles[0].code, troubles.map(({ message: message2 }) => message2).join("\n"));
  if (errors.length === sessions.length)
    throw new OracleError("ended", `All of ${name} has ended already. Read it with: oracle session ${name}`);
  return outcomes.map((outcome, index) => outcome instanceof OracleError ? sessions[index] : outcome);
}
function neverStarted(folder) {
  const names = namesIn(folder);
  return names.includes("artifacts") && names.every((name) => FIRST_FILES.includes(name) || /^\.meta\.json\..*\.tmp$/.test(name)) && namesIn((0, import_node_path85.join)(folder, "artifacts")).length === 0 && !(0, import_node_fs57.statSync)((0, import_node_path85.join)(folder, "response.md"), { throwIfNoEntry: false })?.size && Date.now() - modified2(folder) > START_MS;
}
function isFinished({ meta, status: status2, resumable, folder }) {
  return meta ? !isOpen(status2) && !resumable : neverStarted(folder);
}
function clearSessions(consultFolder, time) {
  const old = listSessions(consultFolder, Infinity).filter(
    (session2) => isFinished(session2) && Date.parse(session2.createdAt) <= time
  );
  for (const { folder } of old) (0, import_node_fs57.rmSync)(folder, { recursive: true, force: true });
  return old.map(({ id }) => id);
}
function requireDeletable(session2, force) {
  const { id, status: status2, resumable, folder } = session2;
  if (isFinished(session2)) return;
  const why = (cause, remedy2) => `${id} ${cause}, so nothing was deleted. ${remedy2}`;
  const byHand = `If you are sure, delete ${folder} yourself.`;
  if (status2 === "damaged") throw new OracleError("damaged", why("cannot be read and may be another tool's", byHand));
  if (!session2.meta) throw new OracleError("foreign", why("was made by another tool", byHand));
  if (!resumable)
    throw new OracleError("unfinished", why("is still running", `Stop it first: oracle session ${id} --cancel`));
  if (force) return;
  const remedy = `Collect it with oracle session ${id}, or stop it with --cancel. To give it up, add --force.`;
  throw new OracleError("unfinished", why("may still be picked up without paying again", remedy));
}
function deleteSessions(consultFolder, typed, force) {
  const { name, sessions, isPrefix } = findSessions(consultFolder, typed, Infinity);
  if (isPrefix) {
    throw new OracleError(
      "no-session",
      `"${typed}" is only the start of an ID, so nothing was deleted. If you mean ${name}, run: oracle session ${name} --delete`
    );
  }
  const members = listSessions(consultFolder, Infinity).filter(({ meta }) => [typed, name].includes(meta?.panel ?? ""));
  const doomed = members.length > 0 ? members.toReversed() : sessions;
  for (const session2 of doomed) requireDeletable(session2, force);
  for (const { folder } of doomed) (0, import_node_fs57.rmSync)(folder, { recursive: true, force: true, maxRetries: 5 });
  return doomed.map(({ id }) => id);
}
var import_node_fs57, import_node_path85, FIRST_FILES;
var init_control = __esm({
  "src/consult/sessions/control.ts"() {
    "use strict";
    import_node_fs57 = require("node:fs");
    import_node_path85 = require("node:path");
    init_errors();
    init_read();
    init_write();
    init_chrome();
    init_orphan();
    init_follow();
    init_life();
    init_lookup();
    init_meta();
    init_start();
    init_store();
    FIRST_FILES = ["artifacts", "attachments", "prompt.md", "question.md", "response.md", "log.jsonl"];
  }
});

// src/cli/commands/status.ts
var status_exports = {};
__export(status_exports, {
  addCommand: () => addCommand9
});
function costCell({ cost }) {
  if (!cost || cost.usd === null) return "";
  return cost.usd < 0.01 ? "<$0.01" : `$${cost.usd.toFixed(2)}`;
}
function sessionLines(sessions) {
  const rows = sessions.map((session2) => [
    session2.id,
    statusWord(session2),
    modelOf(session2),
    costCell(session2),
    localTime(new Date(session2.createdAt)),
    session2.promptPreview.slice(0, 40)
  ]);
  return rows.length > 0 ? tableLines([["Session", "Status", "Model", "Cost", "Started", "Prompt"], ...rows]) : [];
}
function parseSearch(name, text4) {
  if (!text4.trim()) throw usageError(`${name} is empty. Give the words to look for.`);
  return text4;
}
function nothingFound(hours, grep) {
  const none = grep ? `No question or answer has "${grep}"` : "No sessions";
  if (hours === Infinity) return grep ? `${none}.` : "There are no sessions.";
  return `${none} in the last ${plural(hours, "hour")}. --all lists older ones.`;
}
function status({ grep, hours = grep ? Infinity : 24, limit, all, clear, json, zombieTimeout }) {
  const { consultFolder } = thisContext();
  if (clear) {
    const cleared = clearSessions(consultFolder, all ? Infinity : Date.now() - hours * HOUR_MS);
    report(json, { cleared }, [
      `Deleted ${plural(cleared.length, "finished session")}${all ? "" : ` older than ${plural(hours, "hour")}`}.`
    ]);
    return;
  }
  const reach = all ? Infinity : hours;
  const recent = recentSessions(listSessions(consultFolder, zombieTimeout), reach);
  const sessions = (grep ? sessionsMentioning(grep, recent) : recent).slice(0, limit);
  if (sessions.length === 0 && !json) tell(nothingFound(reach, grep));
  report(json, { sessions: sessions.map(summaryOf) }, sessionLines(sessions));
}
function addCommand9(program) {
  program.command("status").description("list consults").addOption(parsedOption("--hours <count>", "how far back to look (24)", parseAmount)).addOption(parsedOption("--limit <count>", "list at most this many", parseAmount).conflicts("clear")).addOption(
    parsedOption("--grep <text>", "search questions and answers, of any age", parseSearch).conflicts("clear")
  ).option("--all", "of any age").option("--clear", "delete finished sessions older than --hours, or --all").addOption(zombieOption()).addOption(jsonOption()).action(status);
}
var init_status = __esm({
  "src/cli/commands/status.ts"() {
    "use strict";
    init_contents();
    init_control();
    init_meta();
    init_store();
    init_vocabulary();
    init_errors();
    init_text();
    init_time();
    init_options2();
    init_preview();
    init_options();
    init_output();
    init_table();
  }
});

// src/cli/commands/session.ts
var session_exports = {};
__export(session_exports, {
  addCommand: () => addCommand10
});
function afterCancel({ id, status: status2, error }) {
  if (error?.code === "cancelled") return `Cancelled ${id}.`;
  return `${id} ${status2 === "completed" ? "finished" : "ended"} first. Read it with: oracle session ${id}`;
}
async function session(id, options) {
  const context = thisContext(options.remoteToken);
  if (options.delete) {
    const cleared = deleteSessions(context.consultFolder, id, options.force ?? false);
    return report(options.json, { cleared }, [`Deleted ${cleared.join(", ")}.`]);
  }
  if (options.force) throw usageError("--force is only for --delete. Leave it out.");
  const found = findSessions(context.consultFolder, id, options.zombieTimeout);
  if (options.cancel) {
    const ended = await cancelAll(context, found, AbortSignal.timeout(CANCEL_WAIT_MS));
    return options.json ? printSessions(ended) : printLines(ended.map(afterCancel));
  }
  const sessions = options.json ? found.sessions : found.readable;
  for (const member of sessions) if (member.resumable) tell(`Picking ${member.id} up again. Nothing is sent twice.`);
  const answered = sessions.map((member) => withGivenAnswer(member, options.answer));
  await collect2(resumeAll(context, answered), {
    ...options,
    question: options.render ? readQuestion(sessions[0]) : void 0
  });
}
function addSession(program) {
  program.command("session <id>").description("replay, follow, cancel or delete a consult: its ID, the start of one, or last").option("--cancel", "stop the run").addOption(new import_commander12.Option("--render", "show the question too").conflicts("cancel")).addOption(new import_commander12.Option("--delete", "delete it for good; takes a whole ID").conflicts(["cancel", "render"])).option("--force", "with --delete: even if the run could still be picked up").addOption(
    new import_commander12.Option("--answer <file>", "the answer to an -e paste run; - reads standard input").conflicts([
      "cancel",
      "delete"
    ])
  ).option("--no-wait", "show what there is so far and return").addOption(rawOption()).addOption(zombieOption()).addOption(remoteTokenOption()).addOption(jsonOption()).action(session);
}
async function restart(id, options) {
  const context = thisContext(options.remoteToken);
  const job = restartJob(context, id, { ...options, ...runRequest(options) });
  job.warnings.forEach(warn);
  await collectNew(startSessions(context, job), options, tokensIn(job));
}
function addRestart(program) {
  addRunOptions(program.command("restart <id>").description("send a stored consult again")).option("-m, --model <id>", "ask this model instead").option("--base-url <url>", "with -m: another server for the API").option("--keep-secrets", "do not mask keys and passwords").action(restart);
}
function addCommand10(program) {
  addSession(program);
  addRestart(program);
}
var import_commander12, CANCEL_WAIT_MS;
var init_session = __esm({
  "src/cli/commands/session.ts"() {
    "use strict";
    import_commander12 = require("commander");
    init_other_model();
    init_plan();
    init_contents();
    init_control();
    init_lookup();
    init_start();
    init_errors();
    init_collect();
    init_options2();
    init_paste2();
    init_options();
    init_output();
    CANCEL_WAIT_MS = 15e4;
  }
});

// src/cli/consult/menus.ts
var menus_exports = {};
__export(menus_exports, {
  rowFor: () => rowFor2,
  runMenus: () => runMenus,
  splitPatterns: () => splitPatterns
});
function splitPatterns(line) {
  return [...line.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(([word, double, single]) => double ?? single ?? word);
}
async function startNew(context) {
  const prompt = await (0, import_prompts3.text)({
    message: "What do you want to ask?",
    validate: (value) => value?.trim() ? void 0 : "Type a question."
  });
  if ((0, import_prompts3.isCancel)(prompt)) return;
  const problemWith = (line = "") => {
    try {
      return void planConsult({ prompt, files: splitPatterns(line) }, context);
    } catch (error) {
      return toSafeLine(errorMessage(error));
    }
  };
  const files = await (0, import_prompts3.text)({
    message: "Which files? (Enter for none)",
    placeholder: "src !*.test.ts",
    validate: problemWith
  });
  if ((0, import_prompts3.isCancel)(files)) return;
  const usual = planConsult({ prompt }, context).destinations[0];
  const model = await (0, import_prompts3.text)({ message: "Which model?", placeholder: usual && describeDestination(usual) });
  if ((0, import_prompts3.isCancel)(model)) return;
  const request2 = { prompt, files: splitPatterns(files), models: model?.trim() ? [model.trim()] : [] };
  const plan = planConsult(request2, context);
  import_prompts3.log.message(previewLines(plan, false));
  for (const warning of plan.warnings) import_prompts3.log.warn(toSafeText(warning));
  if (plan.overLimit) return import_prompts3.log.error(plan.overLimit);
  const isAgreed = await (0, import_prompts3.confirm)({ message: "Send it? This may cost money.", initialValue: false });
  if (isAgreed !== true) return import_prompts3.log.info("Nothing was sent.");
  print("\n");
  await collectNew(startSessions(context, jobOf(plan)), {}, plan.bundle.estimatedTokens);
}
async function show(context, id) {
  print("\n");
  await collect2(resumeAll(context, findSessions(context.consultFolder, id).readable), {});
}
function rowFor2(session2, all) {
  const { id, meta, createdAt, promptPreview } = session2;
  const members = meta?.panel ? membersOf(meta.panel, all) : [session2];
  const statuses = [...new Set(members.map(statusWord))].join(", ");
  return {
    value: meta?.panel ?? id,
    label: toSafeLine(promptPreview.slice(0, 40) || id).concat(` · ${statuses}`),
    hint: toSafeLine([...members.map((member) => modelOf(member) ?? id), localTime(new Date(createdAt))].join(", "))
  };
}
function choose(context) {
  const all = listSessions(context.consultFolder);
  const sessions = new Map(all.map((session2) => rowFor2(session2, all)).map((row) => [row.value, row])).values();
  const options = [{ value: NEW, label: "New consult" }, ...sessions, { value: QUIT, label: "Quit" }];
  return (0, import_prompts3.select)({ message: "Start a consult, or open one", options, maxItems: 12 });
}
async function runMenus() {
  if (!isInteractive()) {
    throw usageError(
      "oracle tui needs a terminal. Use oracle status, oracle session ID and oracle consult -p PROMPT instead."
    );
  }
  const context = thisContext();
  (0, import_prompts3.intro)("🔮 oracle · Esc goes back, and Ctrl-C stops waiting for an answer");
  for (let choice2 = await choose(context); typeof choice2 === "string" && choice2 !== QUIT; choice2 = await choose(context)) {
    try {
      await (choice2 === NEW ? startNew(thisContext()) : show(thisContext(), choice2));
    } catch (error) {
      import_prompts3.log.error(toSafeText(errorMessage(error)));
    }
  }
  process.exitCode = 0;
  (0, import_prompts3.outro)("Open consults go on. Find them with: oracle status");
}
var import_prompts3, NEW, QUIT;
var init_menus = __esm({
  "src/cli/consult/menus.ts"() {
    "use strict";
    import_prompts3 = require("@clack/prompts");
    init_plan();
    init_control();
    init_lookup();
    init_meta();
    init_start();
    init_store();
    init_errors();
    init_text();
    init_time();
    init_output();
    init_collect();
    init_options2();
    init_preview();
    NEW = ".new";
    QUIT = ".quit";
  }
});

// src/consult/mcp/calls.ts
function schema(properties, required = []) {
  const standard = (0, import_server.fromJsonSchema)({ type: "object", properties, required, additionalProperties: false })["~standard"];
  const known = Object.keys(properties);
  const validate = (input) => {
    const unknown = Object.keys(isObject(input) ? input : {}).filter((key) => !known.includes(key));
    if (unknown.length === 0) return standard.validate(input);
    return { issues: [{ message: `There is no key "${unknown.join('" or "')}". Use: ${known.join(", ")}.` }] };
  };
  return { "~standard": { ...standard, validate } };
}
async function asResult(work) {
  let result;
  try {
    result = await work();
  } catch (error) {
    const { code, message: message2 } = toOracleError(error);
    result = { error: { code, message: message2 } };
  }
  const structuredContent = { schema: 1, ...result };
  return {
    content: [{ type: "text", text: JSON.stringify(structuredContent) }],
    structuredContent,
    isError: "error" in result
  };
}
function withPage(session2, offset) {
  const { answer, ...summary } = withAnswer(session2);
  if (awaitsPaste(session2.meta))
    return {
      ...summary,
      answerLength: 0,
      answer,
      tellUser: [howToAnswer(session2), ...attachmentLines(session2)].join("\n")
    };
  const characters = [...answer];
  const answerLength = characters.length;
  if (offset === void 0) return { ...summary, answerLength, answer };
  const end = offset + PAGE_CHARACTERS;
  const nextOffset = end < answerLength ? end : null;
  return { ...summary, answerLength, nextOffset, answer: characters.slice(offset, end).join("") };
}
function withAnswers(sessions, offset) {
  const panel = panelOf(sessions);
  return { ...panel && { panel }, sessions: sessions.map((session2) => withPage(session2, offset)) };
}
function within(duration, hungUp) {
  const limit = duration > 0 ? AbortSignal.timeout(Math.ceil(duration * 1e3)) : AbortSignal.abort();
  return AbortSignal.any([limit, hungUp]);
}
function progressTo({ mcpReq }) {
  const progressToken = mcpReq._meta?.progressToken;
  let progress = 0;
  let dueAt = 0;
  return (session2) => {
    if (progressToken === void 0 || performance.now() < dueAt) return;
    dueAt = performance.now() + PROGRESS_EVERY_MS2;
    progress++;
    const params = { progressToken, progress, message: `${session2.id} is ${statusWord(session2)}.` };
    mcpReq.notify({ method: "notifications/progress", params }).catch(() => {
    });
  };
}
async function waitFor(started, duration, call, offset) {
  const watcher = { signal: within(duration, call.mcpReq.signal), onTick: progressTo(call) };
  const sessions = await Promise.all(started.map((session2) => followSession(session2, watcher)));
  const [error] = sessions.flatMap((session2) => failureOf(session2) ?? []);
  return { ...withAnswers(sessions, offset), ...error && { error } };
}
function smallPreview(plan) {
  const { files, skipped: skipped2 } = plan.bundle;
  return {
    ...describePlan(plan),
    files: largestFirst(files).slice(0, MOST_LISTED),
    fileCount: files.length,
    folders: foldersOf(plan).slice(0, MOST_LISTED),
    skipped: skipped2.slice(0, MOST_LISTED),
    skippedCount: skipped2.length
  };
}
var import_server, text3, texts, flag, seconds, MOST_LISTED, LONG_RESULTS, PAGE_CHARACTERS, PROGRESS_EVERY_MS2;
var init_calls = __esm({
  "src/consult/mcp/calls.ts"() {
    "use strict";
    import_server = require("@modelcontextprotocol/server");
    init_errors();
    init_json();
    init_describe();
    init_follow();
    init_lookup();
    init_meta();
    init_paste();
    init_store();
    text3 = (description) => ({ type: "string", description });
    texts = (description) => ({ type: "array", items: { type: "string" }, description });
    flag = (description) => ({ type: "boolean", description });
    seconds = (description) => ({ type: "number", minimum: 0, maximum: 3600, description });
    MOST_LISTED = 10;
    LONG_RESULTS = { "anthropic/maxResultSizeChars": 5e5 };
    PAGE_CHARACTERS = 8e3;
    PROGRESS_EVERY_MS2 = 5e3;
  }
});

// src/consult/mcp/server.ts
var server_exports = {};
__export(server_exports, {
  serveMcp: () => serveMcp
});
function addConsultTool(server, newContext) {
  server.registerTool(
    "consult",
    {
      description: "Send a prompt and files once to a Pro model. It can take an hour and cost real money: preview with dryRun and get the user’s consent first. Returns a session ID at once, and for several models a panel name; collect the answers with wait.",
      inputSchema: schema(
        {
          prompt: text3("The whole question. The model sees only this and the files."),
          files: texts("Files, folders or globs; a leading ! excludes."),
          diff: {
            anyOf: [{ type: "boolean" }, { type: "string" }],
            description: "Add git’s diff and the changed files: true for all that is uncommitted, or a commit or range."
          },
          staged: flag("Add the diff and the files of what is staged."),
          diffOnly: flag("Add the diff without the whole files."),
          cwd: text3("The folder that files are relative to. Default: where the server was started."),
          model: text3("A model ID, sent as typed."),
          models: {
            ...texts("Several models to ask at once. Each is paid for."),
            items: { type: "string", minLength: 1 }
          },
          engine: { type: "string", enum: ENGINES },
          reasoningEffort: { ...text3("How hard to think."), enum: EFFORTS },
          reasoningMode: { ...text3("OpenAI’s Pro mode."), enum: REASONING_MODES },
          system: {
            type: "string",
            description: "An instruction, in place of the user’s standing one. Empty for none."
          },
          search: flag("Let OpenAI, Gemini or Anthropic search the web, and list the sources. It costs extra."),
          followup: text3(
            "A session or panel to continue from. All of a panel is asked again, unless you name a model."
          ),
          slug: text3("A name for the session."),
          force: flag("Send even if the same prompt is running."),
          dryRun: flag("Only show servers, keys, price, totals, the largest files and warnings."),
          waitSeconds: seconds("How long to wait for the answer before returning. Default: 0.")
        },
        ["prompt"]
      ),
      // What is sent and paid for cannot be taken back, so a client should ask first.
      annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true },
      _meta: LONG_RESULTS
    },
    ({
      model,
      models: models2 = [],
      reasoningEffort,
      reasoningMode,
      system,
      search,
      cwd = "",
      dryRun,
      waitSeconds = 0,
      ...rest
    }, call) => asResult(async () => {
      if (model && models2.length > 0) throw usageError("Both model and models were given. Leave one out.");
      const request2 = {
        ...rest,
        models: model ? [model] : models2,
        settings: { reasoningEffort, reasoningMode, system, search }
      };
      const context = newContext((0, import_node_path86.resolve)(cwd));
      const plan = planConsult(request2, context);
      if (dryRun) return smallPreview(plan);
      const started = startSessions(context, jobOf(plan));
      return {
        ...await waitFor(started, waitSeconds, call),
        recipients: plan.recipients,
        warnings: plan.warnings
      };
    })
  );
}
function addSessionTools(server, newContext) {
  server.registerTool(
    "sessions",
    {
      description: "List consults, newest first, without their answers. With id, read that one and its answer so far.",
      inputSchema: schema({
        id: ID,
        offset: OFFSET,
        hours: { type: "number", exclusiveMinimum: 0, description: "How far back to look. Default: 24." },
        limit: { type: "integer", minimum: 1 },
        all: flag("Of any age."),
        includeAll: flag("The same as all.")
      }),
      annotations: { readOnlyHint: true, openWorldHint: false },
      _meta: LONG_RESULTS
    },
    ({ id, offset, hours = 24, limit, all, includeAll }) => asResult(() => {
      const { consultFolder } = newContext();
      if (id !== void 0) return withAnswers(findSessions(consultFolder, id).sessions, offset);
      if (offset !== void 0) throw usageError("offset is a place in an answer. Add id.");
      const recent = recentSessions(listSessions(consultFolder), all || includeAll ? Infinity : hours);
      return { sessions: recent.slice(0, limit).map(summaryOf) };
    })
  );
  server.registerTool(
    "wait",
    {
      description: "Wait for a consult and return its answer. While a status is pending or running, call it again: a timeout never cancels the run, and waiting costs nothing.",
      inputSchema: schema(
        { id: ID, offset: OFFSET, timeoutSeconds: seconds(`Default: ${USUAL_WAIT_SECONDS}.`) },
        ["id"]
      ),
      annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: true, openWorldHint: true },
      _meta: LONG_RESULTS
    },
    ({ id, offset, timeoutSeconds = USUAL_WAIT_SECONDS }, call) => asResult(() => {
      const context = newContext();
      const { sessions } = findSessions(context.consultFolder, id);
      return waitFor(resumeAll(context, sessions), timeoutSeconds, call, offset);
    })
  );
  server.registerTool(
    "cancel",
    {
      description: "Stop a consult, or all of a panel. What has been answered so far is kept.",
      inputSchema: schema({ id: ID }, ["id"]),
      annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: true, openWorldHint: true },
      _meta: LONG_RESULTS
    },
    ({ id }, call) => asResult(async () => {
      const context = newContext();
      const found = findSessions(context.consultFolder, id);
      return withAnswers(await cancelAll(context, found, within(USUAL_WAIT_SECONDS, call.mcpReq.signal)));
    })
  );
}
function serveMcp(newContext, version2) {
  (0, import_stdio.serveStdio)(() => {
    const server = new import_server2.McpServer({ name: "oracle", version: version2 });
    addConsultTool(server, newContext);
    addSessionTools(server, newContext);
    return server;
  });
}
var import_node_path86, import_server2, import_stdio, USUAL_WAIT_SECONDS, ID, OFFSET;
var init_server = __esm({
  "src/consult/mcp/server.ts"() {
    "use strict";
    import_node_path86 = require("node:path");
    import_server2 = require("@modelcontextprotocol/server");
    import_stdio = require("@modelcontextprotocol/server/stdio");
    init_errors();
    init_plan();
    init_control();
    init_lookup();
    init_start();
    init_store();
    init_vocabulary();
    init_calls();
    USUAL_WAIT_SECONDS = 45;
    ID = text3('A session ID, a panel name, a unique prefix of one, or "last".');
    OFFSET = {
      type: "integer",
      minimum: 0,
      description: `If a result is cut short: gives ${PAGE_CHARACTERS} characters of the answer from here. Start at 0 and go on with nextOffset.`
    };
  }
});

// src/cli/commands/front-ends.ts
var front_ends_exports = {};
__export(front_ends_exports, {
  addCommand: () => addCommand11
});
function addTui(program) {
  program.command("tui").description("browse and start consults in menus").action(async () => (await Promise.resolve().then(() => (init_menus(), menus_exports))).runMenus());
}
async function mcp() {
  requirePackage("@modelcontextprotocol/server");
  const { serveMcp: serveMcp2 } = await Promise.resolve().then(() => (init_server(), server_exports));
  serveMcp2((cwd) => contextFor(process.env, cwd), VERSION);
}
function addMcp(program) {
  program.command("mcp").description("serve consult to agents, over stdio").action(mcp);
}
function addCommand11(program) {
  addTui(program);
  addMcp(program);
}
var init_front_ends = __esm({
  "src/cli/commands/front-ends.ts"() {
    "use strict";
    init_context();
    init_programs();
    init_version();
  }
});

// src/consult/engines/browser/login.ts
async function signIn(context, name, note) {
  const { consultFolder, env } = context;
  const config2 = context.config.browser;
  const chrome = findChrome(config2, env);
  const site2 = siteWith(name, config2);
  const profile = profileFolder(consultFolder);
  const keyStore = ["--password-store=basic", "--use-mock-keychain"];
  const args = [
    `--user-data-dir=${profile}`,
    "--no-first-run",
    ...keyStore,
    ...canSandbox() ? [] : ["--no-sandbox"],
    site2.url
  ];
  const open2 = async () => {
    closeOrphan(profile);
    note(`Sign in to ${site2.title} in the window that opens, then quit that browser.`);
    const [status2] = await (0, import_node_events3.once)(startProgram((0, import_node_path87.resolve)(chrome), args, { env, stdio: "ignore" }), "exit");
    if (status2 !== 0) {
      throw new OracleError(
        "no-browser",
        `${chrome} ended with an error. It needs a desktop; without one, use --cookies FILE.`
      );
    }
  };
  await whileLocked(profile, open2, () => note("Waiting for a consult to finish with the browser."));
}
var import_node_events3, import_node_path87;
var init_login = __esm({
  "src/consult/engines/browser/login.ts"() {
    "use strict";
    import_node_events3 = require("node:events");
    import_node_path87 = require("node:path");
    init_errors();
    init_lock();
    init_spawn();
    init_chrome();
    init_orphan();
    init_sites();
  }
});

// src/consult/serve/server.ts
function newToken() {
  return (0, import_node_crypto3.randomBytes)(24).toString("hex");
}
function reply(response, status2, body) {
  response.writeHead(status2, {
    "content-type": "application/json",
    ...status2 === 401 && { "www-authenticate": "Bearer" }
  });
  response.end(JSON.stringify({ schema: 1, ...body }));
}
function requireToken(request2, token) {
  const given = Buffer.from(sha256(request2.headers.authorization ?? ""));
  const wanted = Buffer.from(sha256(`Bearer ${token}`));
  if (!(0, import_node_crypto3.timingSafeEqual)(given, wanted)) throw new OracleError("unauthorized", "The bearer token is missing or wrong.");
}
async function readOrder(request2) {
  const tooLarge3 = new OracleError(
    "too-large",
    `The request is over ${formatBytes(MAX_BODY_BYTES)}. Send fewer files.`
  );
  if (Number(request2.headers["content-length"]) > MAX_BODY_BYTES) throw tooLarge3;
  const chunks = [];
  let size = 0;
  for await (const chunk of request2.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) throw tooLarge3;
    chunks.push(chunk);
  }
  return checkedOrder(parseObject(Buffer.concat(chunks).toString()));
}
async function stream(start, response) {
  const left = new AbortController();
  response.on("close", () => left.abort()).writeHead(200, { "content-type": "text/event-stream" });
  let sentText = "";
  let sentAt = 0;
  const emit = (event) => {
    sentAt = Date.now();
    response.write(`data: ${JSON.stringify(event)}

`);
  };
  const catchUp = (session3) => {
    const text4 = readAnswer(session3);
    if (text4 !== sentText) emit({ type: "text", text: text4 });
    else if (Date.now() - sentAt > PING_EVERY_MS) emit({ type: "ping" });
    sentText = text4;
  };
  emit({ type: "accepted", id: start.id });
  const onTick = (session3) => response.writableNeedDrain ? void 0 : catchUp(session3);
  const session2 = await followSession(start, {
    signal: left.signal,
    onTick,
    onNote: (message2) => emit({ type: "note", message: message2 })
  });
  if (left.signal.aborted) return;
  catchUp(session2);
  const error = session2.status === "completed" ? null : session2.error ?? { code: "zombie", message: "The run was interrupted on the remote host." };
  emit({ type: "end", error, usedSiteModel: session2.usedSiteModel, answeredBy: session2.answeredBy });
  response.end();
}
function startForClient(context, order) {
  const { prompt, model, newest, reasoningEffort, reasoningMode } = order;
  const destinations = [{ ...localBrowser(model, context), newest }];
  const settings = { ...usualSettings("browser", context), reasoningEffort, reasoningMode };
  checkReasoning(destinations, settings);
  const job = { text: prompt, prompt, attachments: attachmentsOf(order), destinations, settings, force: true };
  return startSessions(context, job)[0];
}
async function startServer(newContext, { host, port, token, version: version2, log: log3 }) {
  const folders = /* @__PURE__ */ new Map();
  let latest;
  const isBusy = () => latest !== void 0 && isOpen(readSession(latest).status);
  async function handle(request2, response) {
    requireToken(request2, token);
    const route2 = `${request2.method} ${request2.url}`;
    if (route2 === "GET /health") return reply(response, 200, { ok: true, version: version2, busy: isBusy(), takes: EXTRAS });
    if (route2 === "POST /runs") {
      const order = await readOrder(request2);
      if (isBusy()) throw new OracleError("busy", "Another run is under way. Try again when it has ended.");
      const session3 = startForClient(newContext(), order);
      latest = session3.folder;
      folders.set(session3.id, latest);
      log3(`Asking ${order.model} for ${request2.socket.remoteAddress} in session ${session3.id}`);
      return stream(session3, response);
    }
    const [, followed, cancelled] = /^GET \/runs\/([\w-]+)$|^POST \/runs\/([\w-]+)\/cancel$/.exec(route2) ?? [];
    const folder = folders.get(followed ?? cancelled ?? "");
    if (!folder)
      throw new OracleError(
        "not-found",
        "There is no such route or run. A run is known only until the server restarts."
      );
    const session2 = readSession(folder);
    if (followed) return stream(session2, response);
    if (isOpen(session2.status)) cancelSession(newContext(), session2);
    reply(response, 200, { ok: true });
  }
  const server = (0, import_node_http.createServer)((request2, response) => {
    handle(request2, response).catch((error) => {
      const { code, message: message2 } = toOracleError(error);
      if (response.headersSent) response.destroy();
      else reply(response, HTTP_STATUS[code] ?? 500, { error: { code, message: message2 } });
      request2.resume();
    });
  });
  try {
    await (0, import_node_events4.once)(server.listen(port, host), "listening");
  } catch (error) {
    throw new OracleError(
      "listen",
      `Cannot listen on ${host}:${port} (${errorMessage(error)}). Pick another --port or --host.`
    );
  }
  return server;
}
var import_node_crypto3, import_node_events4, import_node_http, HTTP_STATUS;
var init_server2 = __esm({
  "src/consult/serve/server.ts"() {
    "use strict";
    import_node_crypto3 = require("node:crypto");
    import_node_events4 = require("node:events");
    import_node_http = require("node:http");
    init_crypto();
    init_errors();
    init_json();
    init_text();
    init_protocol();
    init_destinations();
    init_request();
    init_control();
    init_follow();
    init_meta();
    init_start();
    init_store();
    HTTP_STATUS = {
      usage: 400,
      unauthorized: 401,
      "not-found": 404,
      busy: 409,
      "too-large": 413
    };
  }
});

// src/cli/commands/serve.ts
var serve_exports = {};
__export(serve_exports, {
  addCommand: () => addCommand12,
  addServerOptions: () => addServerOptions,
  givenToken: () => givenToken,
  listen: () => listen
});
async function serve(options) {
  const given = givenToken(options);
  const token = given ?? newToken();
  const { outside } = await listen(options, token);
  report(options.json, { remoteHost: outside, remoteToken: given ? null : token }, [
    `Listening on ${outside}`,
    ...given ? [] : [`Token: ${token}`]
  ]);
}
function addServe(program) {
  addServerOptions(program.command("serve").description("lend this machine's signed-in browser to another")).action(
    serve
  );
}
function portOption() {
  return parsedOption("--port <port>", `the port (${DEFAULT_PORT}); 0 picks a free one`, (name, text4) => {
    if (!/^\d+$/.test(text4) || Number(text4) > 65535)
      throw usageError(`${name} cannot be "${text4}". Use a number from 0 to 65535.`);
    return Number(text4);
  });
}
function addServerOptions(command) {
  return command.option("--host <address>", "the address to listen on", "127.0.0.1").addOption(portOption()).option("--token <token>", "the bearer token; made up if left out").addOption(jsonOption());
}
function givenToken(options) {
  return options.token ?? (process.env.ORACLE_REMOTE_TOKEN || void 0);
}
async function listen({ host, port: wanted = DEFAULT_PORT }, token) {
  const server = await startServer(thisContext, {
    host: host || "127.0.0.1",
    port: wanted,
    token: checkedToken(token),
    version: VERSION,
    log: tell
  });
  const { address, port } = server.address();
  if (!/^(127\.|::1$)/.test(address))
    warn("This is plain HTTP: others on the network can read the token and the prompts. Prefer an ssh tunnel.");
  try {
    requireBrowser(thisContext());
  } catch (error) {
    warn(`Runs will fail for now. ${errorMessage(error)}`);
  }
  const isEverywhere = address === "0.0.0.0" || address === "::";
  const own = address.includes(":") ? `[${address}]` : address;
  return {
    server,
    port,
    local: `${isEverywhere ? "127.0.0.1" : own}:${port}`,
    outside: `${isEverywhere ? (0, import_node_os5.hostname)() : own}:${port}`
  };
}
function addLogin(program) {
  program.command("login").description("sign in once for the browser engine").addArgument(new import_commander13.Argument("[site]").choices(SITE_NAMES).default("chatgpt")).action((site2) => signIn(thisContext(), site2, tell));
}
function addCommand12(program) {
  addLogin(program);
  addServe(program);
}
var import_node_os5, import_commander13;
var init_serve = __esm({
  "src/cli/commands/serve.ts"() {
    "use strict";
    import_node_os5 = require("node:os");
    import_commander13 = require("commander");
    init_login();
    init_protocol();
    init_server2();
    init_start();
    init_vocabulary();
    init_errors();
    init_version();
    init_options2();
    init_options();
    init_output();
  }
});

// src/consult/serve/bridge.ts
function readConnection(path) {
  const { version: version2, remoteHost, remoteToken } = parseObject(readInput(path, 64 * 1024)) ?? {};
  if (version2 !== 1 || typeof remoteHost !== "string" || typeof remoteToken !== "string") {
    throw new OracleError(
      "connection-file",
      `${path} is not a connection file. Name the one that oracle bridge host writes.`
    );
  }
  return { remoteHost, remoteToken };
}
function writeConnection(path, connection) {
  if ((0, import_node_fs58.existsSync)(path)) (0, import_node_fs58.chmodSync)(path, PRIVATE_FILE);
  writeAtomically(path, toJsonText({ version: 1, ...connection }), PRIVATE_FILE);
}
function openTunnel(destination, address, port, env) {
  const ssh = findProgram("ssh", env);
  if (!ssh) throw new OracleError("no-ssh", "ssh is not on PATH. Install OpenSSH, or leave out --ssh.");
  if (/^-|\s/.test(destination)) throw usageError(`--ssh cannot be "${destination}". Write it as user@host.`);
  const options = ["-o", "ExitOnForwardFailure=yes", "-o", "ServerAliveInterval=30"];
  return startProgram(ssh, ["-N", ...options, "-R", `127.0.0.1:${port}:${address}`, destination], {
    env,
    stdio: ["ignore", "ignore", "inherit"]
  });
}
var import_node_fs58;
var init_bridge = __esm({
  "src/consult/serve/bridge.ts"() {
    "use strict";
    import_node_fs58 = require("node:fs");
    init_errors();
    init_json();
    init_read();
    init_spawn();
    init_write();
  }
});

// src/consult/http/request.ts
function reasonIn(error) {
  if (typeof error === "string") return reasonIn(parseObject(error)) ?? (error || void 0);
  if (!isObject(error)) return void 0;
  const own = reasonIn(error.error) ?? reasonIn(error.message) ?? reasonIn(error.detail);
  const raw = isObject(error.metadata) ? error.metadata.raw : void 0;
  const cause = raw ? reasonIn(raw) ?? JSON.stringify(raw) : void 0;
  return own && cause ? `${own.replace(/\.$/, "")}: ${cause}` : own ?? cause;
}
function patientRoute(url) {
  const proxy = proxyFor(url, process.env)?.url.href;
  const dispatcher = agents.get(proxy) ?? (proxy ? new import_undici.ProxyAgent(proxy) : new import_undici.Agent());
  agents.set(proxy, dispatcher);
  return { dispatcher, headersTimeout: 0, bodyTimeout: 0 };
}
function isMissingRoute(status2, body) {
  return [404, 405].includes(status2) && !/model/i.test(body);
}
function lacksVersion(url) {
  return !providerAt(url) && !/\/v\d/.test(new URL(url).pathname);
}
function remedyFor(status2, body, url) {
  if (status2 === 401 || status2 === 403) return " Check the key.";
  if (status2 === 429 && NO_QUOTA.test(body))
    return " This key has no quota for this model. Turn on billing for it, or pick another model.";
  const baseUrl = url.replace(/\/(chat\/completions|responses)$/, "");
  if (baseUrl !== url && isMissingRoute(status2, body) && lacksVersion(url))
    return ` The address may lack its /v1. Try: --base-url ${baseUrl}/v1`;
  return "";
}
function delayAsked(header, body) {
  const seconds2 = /^[\d.]+$/.exec(header)?.[0] ?? /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1];
  const wait = seconds2 ? Number(seconds2) * 1e3 : Date.parse(header) - Date.now();
  return Number.isNaN(wait) ? void 0 : Math.min(Math.max(0, wait), 2 ** 31 - 1);
}
async function httpError({ statusCode: status2, headers, body }, url) {
  const text4 = await body.text().catch(() => "");
  const said = withoutKeys(reasonIn(text4) ?? "", process.env);
  const hint = remedyFor(status2, text4, url);
  const message2 = `${new URL(url).host} answered ${status2}: ${toSafeLine(said).slice(0, 400).replace(/\.$/, "")}.${hint}`;
  const isFinal = headers["x-should-retry"] === "false" || LOST_MIDWAY.test(text4);
  return new HttpError(status2, text4, delayAsked(String(headers["retry-after"]), text4), message2, isFinal);
}
async function send2(url, headers, body, signal, dispatcher) {
  const reply2 = await (0, import_undici.request)(url, {
    method: body ? "POST" : "GET",
    headers: body ? { ...headers, "content-type": "application/json" } : headers,
    body: body && JSON.stringify(body),
    ...dispatcher ? { dispatcher } : patientRoute(url),
    signal
  });
  if (reply2.statusCode >= 300) throw await httpError(reply2, url);
  return reply2;
}
async function* readEvents({ body }, signal, done) {
  const ready = [];
  const parser = (0, import_eventsource_parser.createParser)({
    onEvent({ data }) {
      const event = data.trim() === "[DONE]" ? done : parseObject(data);
      if (event) ready.push(event);
    }
  });
  const decoder = new TextDecoder();
  try {
    for await (const chunk of body) {
      parser.feed(decoder.decode(chunk, { stream: true }));
      yield* ready.splice(0);
    }
    parser.feed("\n\n");
    yield* ready;
  } catch {
    signal.throwIfAborted();
  }
}
var import_node_diagnostics_channel, import_eventsource_parser, import_undici, NO_QUOTA, LOST_MIDWAY, agents, postsWritten, HttpError;
var init_request2 = __esm({
  "src/consult/http/request.ts"() {
    "use strict";
    import_node_diagnostics_channel = require("node:diagnostics_channel");
    import_eventsource_parser = require("eventsource-parser");
    import_undici = require("undici");
    init_errors();
    init_json();
    init_text();
    init_keys();
    init_records();
    init_vocabulary();
    init_proxy();
    NO_QUOTA = /\blimit: 0(?!\.?\d)|"quotaValue":\s*"0"/;
    LOST_MIDWAY = /reset reason: (connection termination|remote reset|local reset|protocol error)/;
    agents = /* @__PURE__ */ new Map();
    postsWritten = 0;
    (0, import_node_diagnostics_channel.subscribe)("undici:client:sendHeaders", (message2) => {
      if (message2.request.method === "POST") postsWritten++;
    });
    HttpError = class extends OracleError {
      constructor(status2, body, retryAfterMs, message2, isFinal = false) {
        super(status2 === 401 || status2 === 403 ? "unauthorized" : "provider", message2);
        this.status = status2;
        this.body = body;
        this.retryAfterMs = retryAfterMs;
        this.isFinal = isFinal;
      }
      status;
      body;
      retryAfterMs;
      isFinal;
    };
  }
});

// src/consult/engines/remote/client.ts
var client_exports = {};
__export(client_exports, {
  askRemote: () => askRemote,
  checkHealth: () => checkHealth
});
function sendDirect(url, token, body, signal) {
  const headers = { authorization: `Bearer ${token}` };
  return send2(url, headers, body, signal ?? AbortSignal.timeout(REQUEST_TIMEOUT_MS), direct);
}
function linkError(error, url) {
  if (error instanceof HttpError && error.status === 401) {
    return new OracleError(
      "unauthorized",
      `${url} refused the token. Check --remote-token, or pair again with oracle bridge client.`
    );
  }
  if (error instanceof OracleError) return error;
  return new OracleError(
    "network",
    `${url} cannot be reached (${errorMessage(error) || errorCode(error)}). Check that oracle serve runs there, and any tunnel.`
  );
}
async function checkHealth(url, token) {
  try {
    const health = await (await sendDirect(`${url}/health`, token)).body.json();
    if (isObject(health) && health.ok === true) {
      const takes = Array.isArray(health.takes) ? health.takes : [];
      return { version: String(health.version), busy: health.busy === true, takes };
    }
    throw new Error("another program answers there");
  } catch (error) {
    throw linkError(error, url);
  }
}
async function orderWithin(run2, url, token) {
  const order = orderFor(run2);
  const wishes = WISHES.filter(([key]) => order[key]);
  if (wishes.length === 0 && !order.newest) return order;
  const { version: version2, takes } = await checkHealth(url, token);
  const refused2 = wishes.filter(([key]) => !takes.includes(key)).map(([, name]) => name);
  if (refused2.length > 0) {
    const cause = `The oracle at ${url} (${version2}) cannot take ${refused2.join(" or ")}, so nothing was sent.`;
    throw usageError(`${cause} Update oracle there, or ask without.`);
  }
  if (!order.newest || takes.includes("newest")) return order;
  run2.note(`The oracle at ${url} (${version2}) cannot choose the site's newest model, so it asks ${order.model}.`);
  return { ...order, newest: void 0 };
}
async function open(run2, url, token, link) {
  const path = run2.responseId ? `/runs/${encodeURIComponent(run2.responseId)}` : "/runs";
  const order = run2.responseId ? void 0 : await orderWithin(run2, url, token);
  for (let attempt3 = 0; ; attempt3++) {
    run2.signal.throwIfAborted();
    try {
      return await sendDirect(url + path, token, order, link);
    } catch (error) {
      run2.signal.throwIfAborted();
      const status2 = error instanceof HttpError ? error.status : 0;
      if (status2 === 404 && run2.responseId) {
        const remedy = `If oracle serve was restarted, read it on that machine with: oracle session ${run2.responseId}`;
        throw new OracleError("provider", `${url} does not know this run. Check where the address leads. ${remedy}`);
      }
      if (status2 !== 409) throw linkError(error, url);
      if (attempt3 === 0) run2.note(`${url} is busy with another run. Waiting for a turn.`);
      await (0, import_promises5.setTimeout)(BUSY_RETRY_MS, void 0, { signal: run2.signal });
    }
  }
}
async function askRemote(run2, url, token) {
  let id = run2.responseId;
  const link = new AbortController();
  const hangUp = () => link.abort();
  run2.signal.addEventListener("abort", () => id ? hangUp() : setTimeout(hangUp, REQUEST_TIMEOUT_MS).unref());
  try {
    for await (const event of readEvents(await open(run2, url, token, link.signal), run2.signal)) {
      if (event.type === "accepted") {
        id = event.id;
        run2.hold(id);
        run2.signal.throwIfAborted();
      } else if (event.type === "note") run2.note(event.message);
      else if (event.type === "text") run2.replace(event.text);
      else if (event.type === "end") {
        if (event.usedSiteModel) run2.admitSiteModel();
        if (typeof event.answeredBy === "string") run2.answeredBy(event.answeredBy);
        run2.settle();
        if (event.error) throw new OracleError(event.error.code, `On ${url}: ${event.error.message}`);
        return;
      }
    }
    throw new OracleError("network", `The connection to ${url} dropped. The partial answer is kept.`);
  } catch (error) {
    if (id && run2.signal.reason?.code === "cancelled") {
      await sendDirect(`${url}/runs/${encodeURIComponent(id)}/cancel`, token, {}).catch((cause) => {
        throw linkError(cause, url);
      });
      run2.settle();
    }
    throw error;
  }
}
var import_promises5, import_undici2, BUSY_RETRY_MS, REQUEST_TIMEOUT_MS, direct, WISHES;
var init_client = __esm({
  "src/consult/engines/remote/client.ts"() {
    "use strict";
    import_promises5 = require("node:timers/promises");
    import_undici2 = require("undici");
    init_errors();
    init_json();
    init_request2();
    init_protocol();
    BUSY_RETRY_MS = 2e3;
    REQUEST_TIMEOUT_MS = 1e4;
    direct = new import_undici2.Agent({ bodyTimeout: 6 * PING_EVERY_MS });
    WISHES = [
      ["reasoningEffort", "--reasoning-effort"],
      ["reasoningMode", "--reasoning-mode"],
      ["attachments", "pictures or PDFs"]
    ];
  }
});

// src/cli/commands/bridge.ts
var bridge_exports = {};
__export(bridge_exports, {
  addCommand: () => addCommand13
});
async function bridgeHost(options) {
  const { consultFolder, env } = thisContext();
  makeFolder(consultFolder, PRIVATE_FOLDER);
  const file = (0, import_node_path88.resolve)(options.connectionFile ?? (0, import_node_path88.join)(consultFolder, "bridge.json"));
  const earlier = (0, import_node_fs59.existsSync)(file) ? readConnection(file).remoteToken : void 0;
  const remoteToken = givenToken(options) ?? earlier ?? newToken();
  const { server, port, local, outside } = await listen(options, remoteToken);
  try {
    const remoteHost = options.ssh ? `127.0.0.1:${port}` : outside;
    writeConnection(file, { remoteHost, remoteToken });
    const tunnel = options.ssh ? openTunnel(options.ssh, local, port, env) : void 0;
    report(options.json, { remoteHost, file }, [
      `Listening on ${outside}`,
      `Copy ${file} to the other machine, and there run: oracle bridge client FILE`
    ]);
    if (!tunnel) return;
    process.on("exit", () => tunnel.kill());
    for (const [signal, status2] of Object.entries({ SIGHUP: 129, SIGINT: 130, SIGTERM: 143 }))
      process.on(signal, () => process.exit(status2));
    await (0, import_node_events5.once)(tunnel, "exit");
    throw new OracleError(
      "tunnel",
      `The ssh tunnel to ${options.ssh} has ended. Check that ssh reaches it and that port ${port} is free there.`
    );
  } catch (error) {
    server.close();
    server.closeAllConnections();
    throw error;
  }
}
function saveConnection(consultFolder, connection) {
  const path = configPath(consultFolder);
  const change = (text4) => {
    const config2 = parseConfigText(text4, path);
    if (text4.trim() && text4 !== toJsonText(config2)) {
      const backup = `${path}.${Date.now()}.bak`;
      (0, import_node_fs59.copyFileSync)(path, backup);
      warn(`The config is rewritten as plain JSON. Your comments and layout are kept in ${backup}`);
    }
    return toJsonText({ ...config2, browser: { ...config2.browser, ...connection } });
  };
  editText(path, MAX_CONFIG_BYTES, change, { mode: PRIVATE_FILE });
  (0, import_node_fs59.chmodSync)(path, PRIVATE_FILE);
  return path;
}
function bridgeClient(file, options) {
  const { consultFolder } = thisContext();
  const connection = readConnection(file);
  const remoteHost = options.remoteHost ?? connection.remoteHost;
  const url = remoteUrl(remoteHost);
  makeFolder(consultFolder, PRIVATE_FOLDER);
  const config2 = saveConnection(consultFolder, { remoteHost, remoteToken: checkedToken(connection.remoteToken) });
  report(options.json, { remoteHost, file: config2 }, [
    `Saved to ${config2}: the browser engine now uses ${url}`,
    "Test it with: oracle bridge doctor"
  ]);
}
async function bridgeDoctor({ json }) {
  const { checkHealth: checkHealth2 } = await Promise.resolve().then(() => (init_client(), client_exports));
  const context = thisContext();
  const config2 = context.config.browser;
  if (!config2.remoteHost)
    throw new OracleError("not-paired", "No remote host is saved. Pair with: oracle bridge client FILE");
  const url = remoteUrl(config2.remoteHost);
  const { version: version2, busy } = await checkHealth2(url, tokenFor(url, config2, context.env));
  report(json, { ok: true, remoteHost: config2.remoteHost, version: version2, busy }, [
    `✓ ${url} takes the token. It runs oracle ${version2} and is ${busy ? "busy" : "idle"}.`
  ]);
}
function addCommand13(program) {
  const bridge = program.command("bridge").description("pair two machines for serve");
  addServerOptions(bridge.command("host").description("serve, and write a private connection file")).option("--ssh <user@host>", "open a reverse tunnel to the client").option("--connection-file <file>", "where to write it (~/.oracle/bridge.json)").action(bridgeHost);
  bridge.command("client <file>").description("save a host's connection file to the config (- reads stdin)").option("--remote-host <host:port>", "reach the host at another address").addOption(jsonOption()).action(bridgeClient);
  bridge.command("doctor").description("test the saved link").addOption(jsonOption()).action(bridgeDoctor);
}
var import_node_events5, import_node_fs59, import_node_path88;
var init_bridge2 = __esm({
  "src/cli/commands/bridge.ts"() {
    "use strict";
    import_node_events5 = require("node:events");
    import_node_fs59 = require("node:fs");
    import_node_path88 = require("node:path");
    init_config();
    init_protocol();
    init_bridge();
    init_server2();
    init_edit();
    init_errors();
    init_json();
    init_write();
    init_options2();
    init_options();
    init_output();
    init_serve();
  }
});

// src/cli/main.ts
var main_exports = {};
__export(main_exports, {
  derivedFiles: () => derivedFiles,
  refreshScripts: () => refreshScripts,
  runProgram: () => runProgram2
});
module.exports = __toCommonJS(main_exports);
var import_commander15 = require("commander");
init_decision();
init_errors();
init_install();
init_shells();
init_completion();
init_help_messages();
init_language2();

// src/cli/legacy-flags.ts
var import_commander5 = require("commander");
init_vocabulary();
init_errors();
init_output();
function means(...args) {
  return (_value, _flag, command) => {
    const [unknown] = command.parseOptions(args).unknown;
    if (unknown) command.error(`unknown option '${unknown}'`);
  };
}
function renamed(flag2, convert = String) {
  return (value, _flag, command) => void command.parseOptions([`${flag2}=${convert(value)}`]);
}
function ignored(reason) {
  return (_value, flag2) => warn(`${flag2} is ignored: ${reason}.`);
}
function refused(remedy) {
  return (_value, flag2) => {
    throw usageError(`${flag2} is not supported as given, so nothing was done. ${remedy}`);
  };
}
function byValue(effects, other) {
  const known = new Map(Object.entries(effects));
  const otherwise = other ?? refused(`Use one of: ${[...known.keys()].join(", ")}.`);
  return (value, ...rest) => (known.get(value.toLowerCase().replace(/[_ ]/g, "-")) ?? otherwise)(value, ...rest);
}
var unsupported = (flags, remedy) => [flags, "[value]", refused(remedy)];
var effort = (level, ...names) => Object.fromEntries([level, ...names].map((name) => [name, means("--reasoning-effort", level)]));
var USUAL = means();
var SIGN_IN = "Sign in once with oracle login, or give --cookies FILE.";
var ON_THE_SITE = "Use --copy, and paste the bundle on the site.";
var OWN_SERVER = "Name the server with --base-url, or unset its variable for the usual one.";
var AS_TEXT = ignored("files go in the message, as text");
var NO_AZURE = ignored("Azure is never used");
var OWN_PROFILE = ignored("the browser always keeps its own profile, and copies no cookies");
var VERBOSE = ["-v --verbose --verbose-render --render-plain", "", ignored("there is one level of detail")];
var PREVIEW = byValue(
  { "": USUAL, summary: USUAL, full: means("--render"), json: means("--json") },
  () => warn("The preview's style is ignored. Use summary, full or json.")
);
var THINKING_TIME = byValue({
  ...effort("low", "light", "instant"),
  ...effort("medium", "standard"),
  ...effort("high", "extended"),
  ...effort("xhigh", "extra-high", "heavy"),
  pro: refused("Name a Pro model with -m.")
});
var CONNECT = unsupported("--connect", "Use oracle bridge client FILE.");
var PROVIDER = [
  ["--provider", "<value>", byValue({ auto: USUAL, openai: NO_AZURE }, refused(OWN_SERVER))],
  ["--no-azure", "", NO_AZURE],
  unsupported("--azure-endpoint --azure-deployment --azure-api-version", OWN_SERVER)
];
var CONSULT = [
  VERBOSE,
  ...PROVIDER,
  ["--message", "<value>", renamed("--prompt")],
  ["--include --files --path --paths", "<value...>", renamed("--file")],
  ["--render-markdown", "", means("--render")],
  ["--copy-markdown", "", means("--copy")],
  ["--preview", "[value]", renamed("--dry-run")],
  ["--route --preflight", "", (_value, _flag, command) => checkRouteInstead(command)],
  ["--partial", "<value>", byValue({ ok: means("--allow-partial"), fail: USUAL })],
  // There, a bare number meant milliseconds.
  ["--browser-timeout", "<value>", renamed("--timeout", (time) => time.replace(/^\d+$/, "$&ms"))],
  // It takes effect in `chooseBrowser`.
  ["--browser-thinking-time", "<value>", USUAL],
  ["--browser-inline-cookies-file", "<value>", renamed("--cookies")],
  ["--browser-model-strategy", "<value>", byValue({ select: USUAL }, refused("Name the model with -m."))],
  ["--browser-research", "<value>", byValue({ off: USUAL }, refused(ON_THE_SITE))],
  ["--browser-archive", "<value>", byValue({ never: USUAL }, refused("Archive the conversation on the site."))],
  ["--no-gemini-fallback", "", ignored("no other model is tried")],
  ["--notify --no-notify --notify-sound --no-notify-sound", "", ignored("there are no desktop notifications")],
  ["--background", "", ignored("every run goes on in the background; --no-wait returns at once")],
  ["--zombie-last-activity", "", ignored("--zombie-timeout counts from the last sign of life")],
  ["--heartbeat", "<value>", ignored("progress is shown at a fixed pace")],
  ["--browser-manual-login --browser-no-cookie-sync --browser-allow-cookie-errors", "", OWN_PROFILE],
  ["--browser-keep-browser --browser-hide-window", "", ignored("oracle opens and closes its own window")],
  ["--browser-inline-files --browser-bundle-files", "", AS_TEXT],
  ["--browser-attachments --browser-bundle-format", "<value>", AS_TEXT],
  [
    `--browser-auto-reattach-delay --browser-auto-reattach-interval --browser-auto-reattach-timeout
     --browser-recheck-delay --browser-recheck-timeout --http-timeout --browser-input-timeout
     --browser-attachment-timeout --browser-approval-wait --browser-cookie-wait --browser-reuse-wait
     --browser-profile-lock-timeout`,
    "<value>",
    ignored("--timeout is the only time limit, and oracle session ID returns to a run")
  ],
  ["--browser-max-concurrent-tabs --browser-port --browser-debug-port", "<value>", ignored("oracle runs the browser")],
  unsupported("--no-background", "Leave it out: oracle chooses how to wait for each API."),
  unsupported("--max-file-size-bytes", "Set ORACLE_MAX_FILE_SIZE_BYTES."),
  unsupported("--retain-hours", "Use oracle status --clear --hours N."),
  unsupported("--chatgpt-url --browser-url", "Set browser.chatgptUrl in ~/.oracle/config.json."),
  unsupported("--browser-headless", "Set browser.headless in ~/.oracle/config.json."),
  unsupported("--browser-chrome-path", "Set CHROME_PATH."),
  unsupported("--browser-cookie-sync --browser-cookie-path --browser-cookie-names --browser-inline-cookies", SIGN_IN),
  unsupported("--browser-chrome-profile --browser-manual-login-profile-dir --copy-profile", SIGN_IN),
  unsupported("--browser-attach-running", SIGN_IN),
  unsupported("--remote-chrome", "Run oracle serve on that machine, and use --remote-host."),
  unsupported("--browser-tab --browser-follow-up", "Continue a finished run with --followup ID."),
  unsupported("--generate-image --edit-image --aspect --youtube", ON_THE_SITE),
  unsupported(
    "--output --write-artifacts --browser-capture-provider-native --gemini-show-thoughts",
    "Only the answer is kept: --write-output FILE saves it."
  ),
  // After its opposite, or commander would make that one true by default.
  ["--no-browser-capture-provider-native", "", USUAL],
  unsupported("--perf-trace --perf-trace-path", "Time the command with your shell's time."),
  unsupported("--debug-help", "See oracle consult --help."),
  unsupported("--status", "Use oracle status."),
  unsupported("--session --exec-session", "Use oracle session ID.")
];
var STORED = [
  VERBOSE,
  ["--render-markdown", "", means("--render")],
  ["--hide-prompt", "", ignored("the question is shown only with --render")],
  unsupported("--clean", "Use oracle status --clear."),
  unsupported("--model", "Each model has its own session: oracle status lists them."),
  unsupported("--harvest --live --no-recover --browser-tab --browser-tabs", "oracle session ID picks a run up again."),
  unsupported("--path", "Sessions are folders in ~/.oracle/sessions."),
  unsupported("--write-output", "Use oracle session ID > FILE.")
];
var LEGACY_FLAGS = {
  consult: CONSULT,
  status: STORED,
  session: [...STORED, unsupported("--hours --limit --all --clear", "Give it to oracle status.")],
  doctor: PROVIDER,
  serve: [
    ["--manual-login", "", OWN_PROFILE],
    unsupported("--manual-login-profile-dir --browser-cookie-sync", "Sign in once with oracle login."),
    unsupported("--max-concurrent-runs --max-queued-runs", "Leave it out: the limits are fixed.")
  ],
  host: [
    ["--write-connection", "<value>", renamed("--connection-file")],
    CONNECT,
    unsupported("--bind", "Use --host and --port.")
  ],
  client: [CONNECT]
};
var LEGACY_COMMANDS = {
  "project-sources": 'Send files with each consult: oracle -p "…" -f FILES.',
  "oracle-mcp": "Use oracle mcp.",
  "docs check": "See oracle --help.",
  "bridge codex-config": "Have the agent run oracle mcp.",
  "bridge claude-config": "Have the agent run oracle mcp."
};
function legacyConsultFlags() {
  return CONSULT.flatMap(([flags]) => flags.split(/\s+/)).filter((flag2) => flag2 !== "-v");
}
function refuseLegacyCommand([name, next = ""]) {
  for (const [legacy, remedy] of Object.entries(LEGACY_COMMANDS))
    if (legacy === name || legacy === `${name} ${next}`)
      throw usageError(`oracle ${legacy} is not supported. ${remedy}`);
  if (name === "status" && /^\w/.test(next)) throw usageError("oracle status takes no ID. Use oracle session ID.");
}
var optionOf = (command, flag2) => command.options.find(({ long }) => long === flag2);
function chooseBrowser(command) {
  const options = command.opts();
  const isGiven2 = (option) => ![void 0, false].includes(options[option.attributeName()]);
  const flag2 = command.options.find((option) => option.long?.startsWith("--browser-") && isGiven2(option))?.long;
  if (!flag2) return;
  const { browserThinkingTime: time } = options;
  if (time !== void 0) THINKING_TIME(time, "--browser-thinking-time", command);
  const engine = options.engine ?? options.mode ?? (options.browser && "browser");
  if (engine === "browser") return;
  if (engine || options.baseUrl || options.followup)
    throw usageError(`${flag2} is for the browser, so nothing was sent. Leave it out, or use --engine browser.`);
  warn(`${flag2} chooses the browser. Add --engine browser to say so.`);
  command.setOptionValue("engine", "browser");
}
function checkRouteInstead(command) {
  optionOf(command, "--prompt").makeOptionMandatory(false);
  command.allowExcessArguments();
  command.action(async ({ engine, mode, browser, followup, followupModel, remoteHost, cookies, ...options }) => {
    if ([engine, mode].includes("browser") || browser || followup || followupModel || remoteHost || cookies)
      throw usageError("--route and --preflight check only a new API run. Use --dry-run for this one.");
    const models2 = options.models ?? options.model;
    const args = [
      models2 && `--models=${models2}`,
      options.baseUrl && `--base-url=${options.baseUrl}`,
      options.json && "--json"
    ];
    const program = command.parent;
    (await Promise.resolve().then(() => (init_doctor(), doctor_exports))).addCommand(program);
    await program.parseAsync(["doctor", "--providers", ...args.filter(Boolean)], { from: "user" });
  });
}
function addLegacyValues(command) {
  const listen2 = (name, act) => command.on(`option:${name}`, (value) => act(value ?? ""));
  const unsetIfAuto = (name) => listen2(name, (value) => value === "auto" && command.setOptionValue(name, void 0));
  if (command.name() === "host") unsetIfAuto("token");
  if (command.name() === "serve") {
    listen2("host", (address) => {
      const [, host, port] = /^([^:]+):(\d+)$/.exec(address) ?? [];
      if (host) command.parseOptions([`--host=${host}`, `--port=${port}`]);
    });
  }
  if (command.name() !== "consult") return;
  optionOf(command, "--timeout").argParser((time) => time === "auto" || parseDuration("--timeout", time));
  unsetIfAuto("timeout");
  optionOf(command, "--dry-run").argParser(() => true).optional = true;
  listen2("dry-run", (style) => PREVIEW(style, "--dry-run", command));
  const refuseResponse = refused("Give a session's ID from oracle status, not a response's.");
  listen2("followup", (id) => /^resp_[a-z\d]{10,}$/i.test(id) && refuseResponse(id, "--followup", command));
  optionOf(command, "--browser-thinking-time").conflicts("reasoningEffort");
  command.hook("preAction", chooseBrowser);
}
function addLegacyFlag(command, flag2, [, placeholder, effect]) {
  const option = new import_commander5.Option(`${flag2} ${placeholder}`.trim()).hideHelp();
  command.addOption(option).on(`option:${option.name()}`, (value) => {
    if (option.required && /^--?[a-z][\w=-]*$/.test(value ?? ""))
      throw usageError(`The option before ${value} has no value. Give it one; nothing was sent.`);
    effect(value ?? "", flag2, command);
  });
}
function addLegacyFlags(program) {
  const bridged = program.commands.find((command) => command.name() === "bridge")?.commands ?? [];
  for (const command of [...program.commands, ...bridged]) {
    for (const row of LEGACY_FLAGS[command.name()] ?? [])
      for (const flag2 of row[0].split(/\s+/)) addLegacyFlag(command, flag2, row);
    addLegacyValues(command);
  }
}

// src/cli/main.ts
init_output();
init_places();

// src/cli/program.ts
var import_commander14 = require("commander");
init_version();

// src/cli/draw-arguments.ts
init_banks();
init_messages2();
init_errors();
init_language();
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

// src/cli/program.ts
init_help();
init_help_messages();
init_output();
var COMMAND_FILES = [
  [["answers"], () => Promise.resolve().then(() => (init_answers(), answers_exports))],
  [["config"], () => Promise.resolve().then(() => (init_config2(), config_exports))],
  [["install", "uninstall"], () => Promise.resolve().then(() => (init_install2(), install_exports))],
  [["doctor"], () => Promise.resolve().then(() => (init_doctor(), doctor_exports))],
  [["init"], () => Promise.resolve().then(() => (init_shell2(), shell_exports))],
  [["akinator"], () => Promise.resolve().then(() => (init_akinator(), akinator_exports))],
  [["consult"], () => Promise.resolve().then(() => (init_consult(), consult_exports))],
  [["models"], () => Promise.resolve().then(() => (init_models2(), models_exports))],
  [["status"], () => Promise.resolve().then(() => (init_status(), status_exports))],
  [["session", "restart"], () => Promise.resolve().then(() => (init_session(), session_exports))],
  [["tui", "mcp"], () => Promise.resolve().then(() => (init_front_ends(), front_ends_exports))],
  [["login", "serve"], () => Promise.resolve().then(() => (init_serve(), serve_exports))],
  [["bridge"], () => Promise.resolve().then(() => (init_bridge2(), bridge_exports))]
];
function addDrawOptions(command) {
  for (const { name, value, choices, help } of DRAW_OPTIONS) {
    const option = new import_commander14.Option(value ? `${name} <${value}>` : name, help());
    command.addOption(choices ? option.choices(choices) : option);
  }
  return command;
}
async function createProgram(name = "") {
  const program = new import_commander14.Command("oracle").usage(helpText.usage()).description(helpText.oracle()).enablePositionalOptions().helpCommand(false).helpOption("-h, --help", helpText.help()).configureHelp(COMPACT_HELP).exitOverride().configureOutput({ writeOut: print, writeErr: () => {
  } });
  addDrawOptions(program).version(VERSION);
  addDrawOptions(program.command("draw").description(helpText.draw()).argument("[question...]"));
  const needed = COMMAND_FILES.filter(([names]) => names.includes(name));
  for (const [, load] of needed.length > 0 ? needed : COMMAND_FILES) (await load()).addCommand(program);
  return program;
}

// src/cli/route.ts
function isOptionIn(words, argument) {
  return argument.startsWith("-") && words.includes(argument.startsWith("--") ? argument.replace(/=.*/s, "") : argument);
}
function route(args, commands) {
  const wordsOf2 = (command = "") => Object.hasOwn(commands, command) ? commands[command] : void 0;
  const [first, ...rest] = args;
  if (first === "draw") return { to: "draw", args: rest };
  if (first === "help" && (rest.length === 0 || rest.length === 1 && wordsOf2(rest[0]))) {
    return { to: "program", args: [...rest, "--help"] };
  }
  if (first && first !== "--json" && isOptionIn(wordsOf2("consult") ?? [], first))
    return { to: "program", args: ["consult", ...args] };
  if (first === "-v" && rest[0] !== "--json" && isOptionIn(wordsOf2("consult") ?? [], rest[0] ?? ""))
    return { to: "program", args: ["consult", ...args] };
  if (first === "project-sources" || first === "oracle-mcp" || first === "docs" && rest[0] === "check" && (rest[1] ?? "-")[0] === "-")
    return { to: "program", args };
  const words = wordsOf2(first);
  if (!words) return { to: "draw", args };
  const isQuestion = /[?？]\s*$/.test(rest.findLast((argument) => !argument.startsWith("--")) ?? "");
  const isMeant = words.includes(rest[0] ?? "") || rest.some((argument) => isOptionIn(words, argument));
  return { to: isQuestion && !isMeant ? "draw" : "program", args };
}

// src/cli/main.ts
init_setup();
function describeMisuse(error, program, args) {
  const path = [program];
  for (const word of args) {
    const next = path.at(-1)?.commands.find((candidate) => candidate.name() === word);
    if (!next) break;
    path.push(next);
  }
  const subcommands = path.at(-1)?.commands.map((subcommand) => subcommand.name()) ?? [];
  const sentence = error.message.replace(/^error: /, "").replace(/^(unknown option '[^=]*)=.*'/s, "$1'").replace(/\n/g, " ").replace(/\.$/, "");
  const fact = error.code === "commander.help" ? helpText.noSubcommand(subcommands) : helpText.misuse(sentence);
  return helpText.seeHelp(fact, path.map((command) => command.name()).join(" "));
}
async function runProgram2(args) {
  chooseMessages(route(process.argv.slice(2), commandWords()));
  const program = await createProgram(args[0]);
  try {
    refuseLegacyCommand(args);
    addLegacyFlags(program);
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof import_commander15.CommanderError)) fail(error, args);
    else if (error.exitCode !== 0) fail(usageError(describeMisuse(error, program, args)), args);
  }
}
function refreshScripts() {
  try {
    refreshRuntime(thisHost());
    renewDecisions(userPlaces());
  } catch {
  }
}
async function derivedFiles() {
  const program = await createProgram();
  const words = program.commands.filter((command) => command.name() !== "draw").map((command) => [
    command.name(),
    [
      ...command.commands.map((below) => below.name()),
      ...command.options.flatMap(({ short, long }) => [short, long].filter(Boolean)),
      ...command.name() === "consult" ? legacyConsultFlags() : []
    ]
  ]);
  return [
    [COMMAND_WORDS_FILE, JSON.stringify(Object.fromEntries(words))],
    // What a snippet loads on the first Tab binds no name, as another program may hold one.
    ...SHELL_NAMES.map((name) => [
      `completions/oracle.${SHELLS[name].extension}`,
      completionFor(program, name).define
    ])
  ];
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  derivedFiles,
  refreshScripts,
  runProgram
});
