"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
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

// src/consult/sessions/worker.ts
var import_node_fs14 = require("node:fs");
var import_node_path20 = require("node:path");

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
  for (let at2 = 0; at2 < text.length; ) {
    const [from, to] = swaps.find(([phrase]) => text.startsWith(phrase, at2)) ?? [text.charAt(at2)];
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

// src/platform/machine.ts
var import_node_fs = require("node:fs");
var import_node_os = require("node:os");
function machineMark() {
  try {
    if (process.platform === "linux") {
      return `${(0, import_node_fs.readFileSync)("/proc/sys/kernel/random/boot_id", "utf8").trim()} ${(0, import_node_fs.readlinkSync)("/proc/self/ns/pid")}`;
    }
    if (process.platform === "win32") return void 0;
    const { ino, birthtimeNs } = (0, import_node_fs.statSync)("/tmp", { bigint: true });
    return `${ino} ${birthtimeNs}`;
  } catch {
    return void 0;
  }
}
function machineTag() {
  const hash = [...machineMark() ?? (0, import_node_os.hostname)()].reduce((sum, char) => (sum * 131 + char.charCodeAt(0)) % 36 ** 6, 0);
  return hash.toString(36).padStart(6, "0");
}
function isOnThisMachine({ host, machine }) {
  return host === (0, import_node_os.hostname)() || machine !== void 0 && machine === machineMark();
}

// src/platform/write.ts
var import_node_fs5 = require("node:fs");
var import_node_path4 = require("node:path");

// src/platform/held-locks.ts
var import_node_fs2 = require("node:fs");
var import_node_path = require("node:path");
var heldLocks = /* @__PURE__ */ new Set();
function refuseIfLockLost() {
  const lost = [...heldLocks].find((owner) => !(0, import_node_fs2.existsSync)(owner));
  if (lost) throw new OracleError("locked", errorText.lockLost((0, import_node_path.dirname)(lost)));
}

// src/platform/paths.ts
var import_node_path2 = require("node:path");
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
  const whole = platform === "win32" ? import_node_path2.win32.toNamespacedPath(path) : import_node_path2.posix.resolve(path);
  return withSlashes(whole, platform).split("/").filter(Boolean);
}
function pathBelow(folder, path, platform = process.platform) {
  const above = segmentsOf(folder, platform);
  const segments = segmentsOf(path, platform);
  const start2 = segments.slice(0, above.length);
  const isBelow = nameKey(start2.join("/"), platform) === nameKey(above.join("/"), platform);
  return isBelow ? segments.slice(above.length).join("/") : void 0;
}

// src/platform/processes.ts
var import_node_fs4 = require("node:fs");
var import_node_path3 = require("node:path");

// src/platform/read.ts
var import_node_fs3 = require("node:fs");

// src/platform/text.ts
var import_node_buffer = require("node:buffer");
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
  const isText2 = bom ? !text.includes("\0") : !/[\0-\x07]/.test(text) && /[\n\r ]/.test(text);
  return isText2 ? decoded : void 0;
}
function decode(bytes, name) {
  const decoded = tryDecode(bytes);
  if (!decoded) throw new OracleError("encoding", errorText.notText(name));
  return decoded;
}
var UNSAFE = /[\0-\t\v\f\x0e-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff]/g;
function toSafeLine(text) {
  return text.replace(UNSAFE, " ").replace(/[ \r\n]+/g, " ").trim();
}
function backticksAround(text, atLeast) {
  return "`".repeat((text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length + 1), atLeast));
}
function plural(count2, noun, nouns = `${noun}s`) {
  return `${count2} ${count2 === 1 ? noun : nouns}`;
}
function formatBytes(bytes) {
  if (bytes < 1024) return plural(bytes, "byte");
  return bytes < 1024 ** 2 ? `${+(bytes / 1024).toFixed(1)} KB` : `${+(bytes / 1024 ** 2).toFixed(1)} MB`;
}

// src/platform/time.ts
function sleepSync(milliseconds) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

// src/platform/read.ts
function tooLarge(name, maxBytes) {
  return new OracleError("too-large", errorText.tooLarge(name, formatBytes(maxBytes)));
}
function namesIn(folder) {
  try {
    return (0, import_node_fs3.readdirSync)(folder);
  } catch {
    return [];
  }
}
function readBytes(path, maxBytes) {
  try {
    const stats = (0, import_node_fs3.statSync)(path, { throwIfNoEntry: false });
    if (!stats) return void 0;
    if (!stats.isFile()) throw new OracleError("file", errorText.notAFile(path));
    if (stats.size > maxBytes) throw tooLarge(path, maxBytes);
    return (0, import_node_fs3.readFileSync)(path);
  } catch (error) {
    if (errorCode(error) === "ENOTDIR") return void 0;
    throw fileError("read", path, error);
  }
}
function readText(path, maxBytes) {
  const bytes = readBytes(path, maxBytes);
  return bytes && decode(bytes, path);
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
  }).map((name) => (0, import_node_path3.join)(folder, name));
}

// src/platform/write.ts
var PRIVATE_FILE = 384;
var PRIVATE_FOLDER = 448;
var STAGING_ENDING = ".oracle.tmp";
function followLinks(path) {
  let target = path;
  for (let hops = 0; hops < 40 && (0, import_node_fs5.lstatSync)(target, { throwIfNoEntry: false })?.isSymbolicLink(); hops++) {
    target = (0, import_node_path4.resolve)((0, import_node_fs5.realpathSync)((0, import_node_path4.dirname)(target)), (0, import_node_fs5.readlinkSync)(target));
  }
  return target;
}
function stage(path, data, mode, original) {
  const descriptor = (0, import_node_fs5.openSync)(path, "wx", original ? 384 : mode);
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
      for (let at2 = oldSize; at2 < data.length; ) at2 += (0, import_node_fs5.writeSync)(descriptor, data, at2, data.length - at2, at2);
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
  const isStaging = (before, after) => after === STAGING_ENDING || before === `.${(0, import_node_path4.basename)(target)}` && after === ".tmp";
  for (const path of leftoversIn((0, import_node_path4.dirname)(target), isStaging)) (0, import_node_fs5.rmSync)(path, { force: true });
}
function replace(target, data, mode, original) {
  makeFolder((0, import_node_path4.dirname)(target));
  clearStaging(target);
  const staging = (0, import_node_path4.join)((0, import_node_path4.dirname)(target), `.${(0, import_node_path4.basename)(target)}.${uniqueName()}${STAGING_ENDING}`);
  try {
    stage(staging, data, mode, original);
    refuseIfLockLost();
    retryWhileBusy(() => (0, import_node_fs5.renameSync)(staging, target));
  } finally {
    (0, import_node_fs5.rmSync)(staging, { force: true });
  }
}
function writeAtomically(path, data, mode = 438) {
  if (isDeviceName((0, import_node_path4.basename)(path))) throw new OracleError("file", errorText.deviceName(path));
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
  return ((0, import_node_fs5.statSync)(home, { throwIfNoEntry: false })?.uid ?? 0) !== 0;
}
function refuseForeignHome(path) {
  if (!isInForeignHome(path)) return;
  throw new OracleError("foreign-home", errorText.foreignHome(path));
}
function makeFolder(path, mode) {
  refuseForeignHome(path);
  try {
    (0, import_node_fs5.mkdirSync)(path, { recursive: true, mode });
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
  return (0, import_node_fs5.existsSync)(path) || (0, import_node_path4.dirname)(path) === path ? path : nearestExisting((0, import_node_path4.dirname)(path));
}

// src/consult/config.ts
var import_node_path6 = require("node:path");
var import_json5 = __toESM(require("json5"));

// src/platform/home.ts
var import_node_fs6 = require("node:fs");
var import_node_os2 = require("node:os");
var import_node_path5 = require("node:path");
function homeFolder(kind = "native", env = process.env) {
  if (kind === "native") return (0, import_node_path5.resolve)((0, import_node_os2.homedir)());
  if (process.platform !== "win32") return (0, import_node_path5.resolve)(env.HOME || (0, import_node_os2.homedir)());
  const share = env.HOMEDRIVE && env.HOMEPATH ? env.HOMEDRIVE + env.HOMEPATH : "";
  const isUsable = (folder) => (0, import_node_fs6.existsSync)(folder) && !/[\\/]system32[\\/]?$/i.test(folder);
  return (0, import_node_path5.resolve)(env.HOME || (isUsable(share) ? share : (0, import_node_os2.homedir)()));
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
var isText = (value) => typeof value === "string";
var isFlag = (value) => typeof value === "boolean";
var isAmount = (value) => typeof value === "number" && value >= 0;
var isTime = (value) => typeof value === "string" && !Number.isNaN(Date.parse(value));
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

// src/consult/vocabulary.ts
var ENGINES = ["api", "browser", "paste"];
var SITE_NAMES = ["chatgpt", "gemini"];
var EFFORTS = ["none", "minimal", "low", "medium", "high", "xhigh", "max"];
var REASONING_MODES = ["standard", "pro"];
var HOUR_MS = 36e5;
function formatDuration(milliseconds) {
  const seconds = Math.round(milliseconds / 1e3);
  return seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m ${seconds % 60}s`;
}

// src/consult/config.ts
var MAX_CONFIG_BYTES = 1024 ** 2;
function consultFolderIn(env) {
  return (0, import_node_path6.resolve)(env.ORACLE_HOME_DIR || (0, import_node_path6.join)(homeFolder(), ".oracle"));
}
function configPath(consultFolder) {
  return (0, import_node_path6.join)(consultFolder, "config.json");
}
var TEXT = ["text", (value) => typeof value === "string" && value.trim() !== ""];
var COUNT = ["a whole number above 0", (value) => Number.isSafeInteger(value) && value > 0];
var RULES = {
  engine: [ENGINES.join(" or "), (value) => ENGINES.includes(value)],
  model: TEXT,
  maxFileSizeBytes: COUNT,
  apiBaseUrl: TEXT,
  system: ["text", (value) => typeof value === "string"],
  reasoningEffort: [`one of ${EFFORTS.join(", ")}`, (value) => EFFORTS.some((effort) => effort === value)],
  browser: ["an object", isObject]
};
var isTextTable = (value) => isObject(value) && Object.values(value).every((text) => typeof text === "string");
var PAGE = ["an http(s) address", (value) => /^https?:/.test(String(value)) && URL.canParse(String(value))];
var TIME = [
  "a number of milliseconds, up to a week",
  (value) => COUNT[1](value) && value <= 6048e5
];
var BROWSER_RULES = {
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
    (value) => isObject(value) && Object.entries(value).every(([site, table2]) => SITE_NAMES.includes(site) && isTextTable(table2))
  ]
};
function checked(object, rules, path) {
  const entries = Object.entries(rules).filter(([key]) => object[key] !== void 0 && object[key] !== null);
  for (const [key, [wanted, holds]] of entries) {
    if (!holds(object[key])) throw new OracleError("config", `${path}: ${key} has a wrong value. Make it ${wanted}.`);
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
function parseConfigText(text, path) {
  let value;
  try {
    value = import_json5.default.parse(text.trim() ? text : "{}");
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
  const config = checked(file, RULES, path);
  const browser = withUrlAlias({ ...config.browser });
  return {
    ...config,
    browser: checked(browser, BROWSER_RULES, `${path}, under browser`),
    ignoredKeys: [...unknownKeys(file, RULES), ...unknownKeys(browser, BROWSER_RULES).map((key) => `browser.${key}`)]
  };
}

// src/consult/context.ts
function contextFor(env, cwd) {
  const consultFolder = consultFolderIn(env);
  let config;
  return {
    consultFolder,
    env,
    get cwd() {
      return cwd ?? process.cwd();
    },
    get config() {
      config ??= loadConfig(consultFolder);
      return config;
    }
  };
}

// src/consult/bundle/format.ts
function formatSystem(system) {
  return system ? `${system}

---

` : "";
}

// src/consult/providers/records.ts
var PROVIDERS = {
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
var ALL_PROVIDERS = Object.values(PROVIDERS);
function providerAt(address) {
  const host = `.${new URL(address).hostname.replace(/\.$/, "")}`;
  return ALL_PROVIDERS.find(({ url }) => host.endsWith(`.${new URL(url).hostname}`));
}
var DEFAULT_MODEL = PROVIDERS.openai.model;

// src/consult/providers/keys.ts
function keyNamesOf({ keyName, keyOrder }) {
  return keyOrder ?? [keyName];
}
var KEY_NAMES = ALL_PROVIDERS.flatMap(keyNamesOf);
var LEADING = [PROVIDERS.openai, PROVIDERS.gemini, PROVIDERS.anthropic, PROVIDERS.openrouter];
function keyFrom(env, name) {
  return env[name]?.trim() || void 0;
}
function keyNameIn(env, provider) {
  return keyNamesOf(provider).find((name) => keyFrom(env, name));
}
function providerOfKey(keyName) {
  return ALL_PROVIDERS.find((provider) => keyNamesOf(provider).includes(keyName));
}
function currentKeyName(keyName, env) {
  const provider = keyFrom(env, keyName) ? void 0 : providerOfKey(keyName);
  return (provider && keyNameIn(env, provider)) ?? keyName;
}
function customHeaders(provider, env) {
  const lines = env[provider?.headersName ?? ""]?.split("\n") ?? [];
  return lines.flatMap((line) => {
    const [, name, value = ""] = /^([^:]+):(.*)$/.exec(line.trim()) ?? [];
    return name ? [[name.trim().toLowerCase(), value.trim()]] : [];
  });
}
function withoutKeys(text, env) {
  const inHeaders = ALL_PROVIDERS.flatMap((provider) => customHeaders(provider, env)).filter(([name]) => /auth|key|token|secret|cookie/.test(name)).map(([, value]) => value.replace(/^(Bearer|Basic) +/i, ""));
  const keys = [...KEY_NAMES.flatMap((name) => keyFrom(env, name) ?? []), ...inHeaders].filter(
    (key) => key.length >= 6
  );
  return keys.sort((a, b) => b.length - a.length).reduce((clean, key) => clean.replaceAll(key, "[key]"), text);
}
function keyHeader(protocol, key, isToken) {
  if (protocol === "anthropic" && !isToken) return { "x-api-key": key };
  if (protocol === "gemini" && !isToken) return { "x-goog-api-key": key };
  return { authorization: key && `Bearer ${key}` };
}
function authHeaders(endpoint, env) {
  const keyName = currentKeyName(endpoint.keyName, env);
  const provider = providerOfKey(keyName);
  const key = keyHeader(endpoint.protocol, keyFrom(env, keyName), keyName === provider?.tokenName);
  if ((providerAt(endpoint.baseUrl) ?? provider) !== provider) return key;
  const billing = Object.entries(provider?.billing ?? {}).map(([header, name]) => [header, keyFrom(env, name)]);
  return { ...key, ...Object.fromEntries([...billing, ...customHeaders(provider, env)]) };
}

// src/consult/http/request.ts
var import_node_diagnostics_channel = require("node:diagnostics_channel");
var import_promises = require("node:timers/promises");
var import_eventsource_parser = require("eventsource-parser");
var import_undici = require("undici");

// src/consult/http/proxy.ts
var import_node_net = require("node:net");
var SCHEMES = ["http:", "https:", "socks:", "socks5:"];
function variableFor(name, env) {
  const variable = env[name.toLowerCase()] === void 0 ? name : name.toLowerCase();
  return env[variable]?.trim() ? variable : void 0;
}
function isInRange(host, range) {
  const [network = "", bits = ""] = range.split("/");
  const version = (0, import_node_net.isIP)(host);
  if (!version || version !== (0, import_node_net.isIP)(network) || !/^\d+$/.test(bits) || Number(bits) > (version === 4 ? 32 : 128))
    return false;
  const family = version === 4 ? "ipv4" : "ipv6";
  const list2 = new import_node_net.BlockList();
  list2.addSubnet(network, Number(bits), family);
  return list2.check(host, family);
}
function exempts(entry, { hostname: hostname2, port, protocol }) {
  const unbracketed = (name2) => name2.replace(/^\[|\]$/g, "");
  const host = unbracketed(hostname2);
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
  const text = value.includes("://") ? value.replace(/^socks5h:/i, "socks5:") : `http://${value}`;
  const url = URL.canParse(text) ? new URL(text) : void 0;
  if (url?.hostname && SCHEMES.includes(url.protocol)) return { variable, url };
  throw new OracleError(
    "config",
    `${variable} is not the address of an HTTP, HTTPS or SOCKS5 proxy, so nothing was sent. Write it like http://host:port, or add ${target.hostname} to NO_PROXY.`
  );
}

// src/consult/http/request.ts
function reasonIn(error) {
  if (typeof error === "string") return reasonIn(parseObject(error)) ?? (error || void 0);
  if (!isObject(error)) return void 0;
  const own = reasonIn(error.error) ?? reasonIn(error.message) ?? reasonIn(error.detail);
  const raw = isObject(error.metadata) ? error.metadata.raw : void 0;
  const cause = raw ? reasonIn(raw) ?? JSON.stringify(raw) : void 0;
  return own && cause ? `${own.replace(/\.$/, "")}: ${cause}` : own ?? cause;
}
var ATTEMPTS = 4;
var NEVER_CONNECTED = ["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "UND_ERR_CONNECT_TIMEOUT"];
var OUT_OF_CREDIT = /insufficient_quota|spend_limit|spend limit|billing_hard_limit|credit balance/i;
var NO_QUOTA = /\blimit: 0(?!\.?\d)|"quotaValue":\s*"0"/;
var LOST_MIDWAY = /reset reason: (connection termination|remote reset|local reset|protocol error)/;
var UNKNOWN_AUTHORITY = /SELF_SIGNED_CERT|UNABLE_TO_GET_ISSUER_CERT|UNABLE_TO_VERIFY_LEAF_SIGNATURE|CERT_UNTRUSTED/;
var agents = /* @__PURE__ */ new Map();
function patientRoute(url) {
  const proxy = proxyFor(url, process.env)?.url.href;
  const dispatcher = agents.get(proxy) ?? (proxy ? new import_undici.ProxyAgent(proxy) : new import_undici.Agent());
  agents.set(proxy, dispatcher);
  return { dispatcher, headersTimeout: 0, bodyTimeout: 0 };
}
var postsWritten = 0;
(0, import_node_diagnostics_channel.subscribe)("undici:client:sendHeaders", (message2) => {
  if (message2.request.method === "POST") postsWritten++;
});
function networkError(url, error, wasWritten) {
  const proxy = proxyFor(url, process.env);
  const way = proxy ? ` through the proxy ${proxy.url.host} (${proxy.variable})` : "";
  const reason = errorMessage(error) || errorCode(error);
  const remedy = UNKNOWN_AUTHORITY.test(errorCode(error) ?? "") ? "If your company has its own certificate authority, set NODE_EXTRA_CA_CERTS to the path of its PEM file." : `Check the address and ${proxy ? "the" : "any"} proxy.`;
  const advice = wasWritten ? "It is not repeated, as it may have been billed." : `Nothing was sent. ${remedy}`;
  return new OracleError("network", `The request to ${new URL(url).host}${way} failed (${reason}). ${advice}`);
}
var HttpError = class extends OracleError {
  constructor(status, body, retryAfterMs, message2, isFinal = false) {
    super(status === 401 || status === 403 ? "unauthorized" : "provider", message2);
    this.status = status;
    this.body = body;
    this.retryAfterMs = retryAfterMs;
    this.isFinal = isFinal;
  }
  status;
  body;
  retryAfterMs;
  isFinal;
};
function isMissingRoute(status, body) {
  return [404, 405].includes(status) && !/model/i.test(body);
}
function lacksVersion(url) {
  return !providerAt(url) && !/\/v\d/.test(new URL(url).pathname);
}
function remedyFor(status, body, url) {
  if (status === 401 || status === 403) return " Check the key.";
  if (status === 429 && NO_QUOTA.test(body))
    return " This key has no quota for this model. Turn on billing for it, or pick another model.";
  const baseUrl = url.replace(/\/(chat\/completions|responses)$/, "");
  if (baseUrl !== url && isMissingRoute(status, body) && lacksVersion(url))
    return ` The address may lack its /v1. Try: --base-url ${baseUrl}/v1`;
  return "";
}
function delayAsked(header, body) {
  const seconds = /^[\d.]+$/.exec(header)?.[0] ?? /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1];
  const wait = seconds ? Number(seconds) * 1e3 : Date.parse(header) - Date.now();
  return Number.isNaN(wait) ? void 0 : Math.min(Math.max(0, wait), 2 ** 31 - 1);
}
async function httpError({ statusCode: status, headers, body }, url) {
  const text = await body.text().catch(() => "");
  const said = withoutKeys(reasonIn(text) ?? "", process.env);
  const hint = remedyFor(status, text, url);
  const message2 = `${new URL(url).host} answered ${status}: ${toSafeLine(said).slice(0, 400).replace(/\.$/, "")}.${hint}`;
  const isFinal = headers["x-should-retry"] === "false" || LOST_MIDWAY.test(text);
  return new HttpError(status, text, delayAsked(String(headers["retry-after"]), text), message2, isFinal);
}
async function send(url, headers, body, signal, dispatcher) {
  const reply = await (0, import_undici.request)(url, {
    method: body ? "POST" : "GET",
    headers: body ? { ...headers, "content-type": "application/json" } : headers,
    body: body && JSON.stringify(body),
    ...dispatcher ? { dispatcher } : patientRoute(url),
    signal
  });
  if (reply.statusCode >= 300) throw await httpError(reply, url);
  return reply;
}
function isWorthRepeating(error) {
  if (error instanceof HttpError && error.isFinal) return false;
  if (error instanceof HttpError)
    return [429, 503, 529].includes(error.status) && !OUT_OF_CREDIT.test(error.body) && !NO_QUOTA.test(error.body);
  return NEVER_CONNECTED.includes(errorCode(error) ?? "") || error.syscall === "connect";
}
function post(run, url, headers, body, signal = run.signal) {
  return withRetries(run, url, () => send(url, headers, body, signal), signal);
}
async function withRetries(run, url, exchange, signal = run.signal) {
  for (let attempt3 = 1; ; attempt3++) {
    run.signal.throwIfAborted();
    const writtenBefore = postsWritten;
    try {
      return await exchange();
    } catch (error) {
      if (signal.aborted) throw run.signal.reason;
      const reason = errorMessage(error) || errorCode(error);
      if (!isWorthRepeating(error) || attempt3 === ATTEMPTS) {
        if (error instanceof OracleError) throw error;
        throw networkError(url, error, postsWritten > writtenBefore);
      }
      const wait = (error instanceof HttpError ? error.retryAfterMs : void 0) ?? 500 * 2 ** attempt3;
      run.note(`Trying again in ${formatDuration(wait)}: ${reason}`);
      await (0, import_promises.setTimeout)(wait, void 0, { signal: run.signal });
    }
  }
}
async function readWhole({ body }) {
  const object = parseObject(await body.text().catch(() => ""));
  if (object) return object;
  throw new OracleError(
    "network",
    "The reply was cut off or is not JSON, and the request may have been billed. Check the base URL."
  );
}
function isWhole({ headers }) {
  return String(headers["content-type"]).startsWith("application/json");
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

// src/consult/providers/model-table.json
var model_table_default = { source: "@earendil-works/pi-ai@1.11.0", date: "2026-12-21", models: {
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

// src/consult/providers/models.ts
var MODEL_TABLE_DATE = model_table_default.date;
var MODELS = new Map(Object.entries(model_table_default.models));
var RETIREMENTS = new Map(Object.entries(model_table_default.retirements));
var SNAPSHOT = /-(\d{4}-\d\d-\d\d|\d{8}|\d{4})$/;
var rowOf = (id) => MODELS.get(id) ?? MODELS.get(id.replace(SNAPSHOT, ""));
function proModeBase(id) {
  const base = id.replace(/-pro$/, "");
  return base !== id && MODELS.get(base)?.modes?.includes("pro") ? base : void 0;
}
function modelFacts(model) {
  if (!model.includes("/")) return rowOf(model);
  const name = model.replace(/^.*\/|:.*$/g, "");
  return rowOf(name.startsWith("claude") ? name.replaceAll(".", "-") : proModeBase(name) ?? name);
}
function chargesForCaching(model) {
  const [, major = 0, minor = 0] = /^(?:openai\/)?gpt-(\d)(?:\.(\d+))?(?!\d)/.exec(model) ?? [];
  return Number(major) * 100 + Number(minor) >= 506;
}
var OLDER_CLAUDE = 1.2;
var NEWER_CLAUDE = OLDER_CLAUDE * 1.3;
var HAS_OLDER_TOKENIZER = /claude-(?:[a-z]+-)?v?(?:[1-3]|4(?![-.](?:[7-9]|\d\d)(?!\d)))(?!\d)/i;
function tokensFor(model, estimate) {
  if (!/claude/i.test(model)) return estimate;
  return Math.round(estimate * (HAS_OLDER_TOKENIZER.test(model) ? OLDER_CLAUDE : NEWER_CLAUDE));
}

// src/consult/engines/anthropic-blocks.ts
function withDelta(block2, delta) {
  const grown = { ...block2 };
  for (const name of ["text", "thinking", "signature", "partial_json"])
    if (delta[name]) grown[name] = (block2[name] ?? "") + delta[name];
  if (delta.citation) grown.citations = [...block2.citations ?? [], delta.citation];
  return grown;
}
function asSentBack({ partial_json: input, ...block2 }) {
  return input ? { ...block2, input: JSON.parse(input) } : block2;
}

// src/consult/engines/dialects.ts
var import_node_path7 = require("node:path");

// src/consult/attachments/media.ts
var PDF = "application/pdf";
var MAX_INFLATED_BYTES = 16 * 1024 ** 2;

// src/consult/engines/dialects.ts
var base64 = ({ bytes }) => bytes.toString("base64");
var dataUrl = (attachment) => `data:${attachment.mediaType};base64,${base64(attachment)}`;
function fileOf(pdf) {
  return { filename: `${import_node_path7.posix.basename(pdf.name).replace(/\.pdf$/i, "")}.pdf`, file_data: dataUrl(pdf) };
}
function partsOf({ text, attachments }, form) {
  const attached = attachments.flatMap((attachment, index) => {
    const isReplaced = attachments.findLastIndex(({ name }) => name === attachment.name) > index;
    return [
      form.text(`### Attachment: ${attachment.name}${isReplaced ? " (earlier version)" : ""}`),
      attachment.mediaType === PDF ? form.pdf(attachment) : form.picture(attachment)
    ];
  });
  return [...attached, form.text(text)];
}
function contentOf(message2, form) {
  return message2.attachments.length > 0 ? partsOf(message2, form) : message2.text;
}
function responsesInput(message2) {
  const content = contentOf(message2, {
    text: (text) => ({ type: "input_text", text }),
    picture: (picture) => ({ type: "input_image", image_url: dataUrl(picture), detail: "auto" }),
    pdf: (pdf) => ({ type: "input_file", ...fileOf(pdf) })
  });
  return typeof content === "string" ? content : [{ role: "user", content }];
}
function chatContent(message2) {
  return contentOf(message2, {
    text: (text) => ({ type: "text", text }),
    picture: (picture) => ({ type: "image_url", image_url: { url: dataUrl(picture) } }),
    pdf: (pdf) => ({ type: "file", file: fileOf(pdf) })
  });
}
function anthropicContent(message2) {
  const sourceOf = (one) => ({ type: "base64", media_type: one.mediaType, data: base64(one) });
  return contentOf(message2, {
    text: (text) => ({ type: "text", text }),
    picture: (picture) => ({ type: "image", source: sourceOf(picture) }),
    pdf: (pdf) => ({ type: "document", source: sourceOf(pdf) })
  });
}
function geminiParts(message2) {
  const inline2 = (one) => ({ inlineData: { mimeType: one.mediaType, data: base64(one) } });
  return partsOf(message2, { text: (text) => ({ text }), picture: inline2, pdf: inline2 });
}
function inWholeCharacters(append) {
  let half = "";
  return (piece) => {
    const text = half + piece;
    half = /[\ud800-\udbff]$/.exec(text)?.[0] ?? "";
    append(half ? text.slice(0, -1) : text);
  };
}
function stoppedEarly(reason, detail) {
  if (!reason)
    return new OracleError("incomplete", "The stream ended before the answer did. The partial text is kept.");
  const hint = /length|max_(output_)?tokens/i.test(reason) ? " A higher --max-output may help." : "";
  const why = toSafeLine(detail ? `${reason}: ${detail}` : reason);
  return new OracleError("incomplete", `The model stopped early (${why}). The partial text is kept.${hint}`);
}
function providerError(error) {
  const message2 = toSafeLine(reasonIn(error) ?? "no reason given");
  return new OracleError("provider", `The provider reported an error: ${message2.replace(/\.$/, "")}.`);
}
function requireStandardMode({ settings: { reasoningMode: mode }, note }, api) {
  if (mode === "standard") note(`There are no reasoning modes in ${api}, so the model runs as it always does.`);
  else if (mode)
    throw new OracleError(
      "provider",
      `--reasoning-mode ${mode} needs the Responses API, and this server offers ${api}, so the model was not asked. Leave the option out, or use another server.`
    );
}

// src/consult/engines/anthropic.ts
var DEFAULT_MAX_TOKENS = 64e3;
var API_VERSION = "2023-06-01";
var OVERLOADED = 529;
var SEARCH_TOOL = { type: "web_search_20250305", name: "web_search" };
var MOST_PAUSES = 5;
function asEvents({ content = [], stop_reason, stop_details, usage }) {
  const blocks2 = content.map((block2) => ({ type: "content_block_start", content_block: block2 }));
  return [...blocks2, { type: "message_stop", message: { usage }, delta: { stop_reason, stop_details }, usage }];
}
function usageOf(start2, end) {
  const latest = (name) => end[name] ?? start2?.[name] ?? void 0;
  const cachedInputTokens = latest("cache_read_input_tokens");
  const uncached = (latest("input_tokens") ?? 0) + (latest("cache_creation_input_tokens") ?? 0);
  return { inputTokens: uncached + (cachedInputTokens ?? 0), outputTokens: end.output_tokens ?? 0, cachedInputTokens };
}
function plus(earlier, usage) {
  if (!earlier) return usage;
  const sum = (name) => (earlier[name] ?? 0) + (usage[name] ?? 0);
  return {
    inputTokens: sum("inputTokens"),
    outputTokens: sum("outputTokens"),
    cachedInputTokens: sum("cachedInputTokens")
  };
}
async function askAnthropic(run, baseUrl, headers) {
  requireStandardMode(run, "the Messages API");
  const { maxOutput, reasoningEffort: effort, system, search } = run.settings;
  const url = `${baseUrl.replace(/\/v1$/, "")}/v1/messages`;
  const versioned = { ...headers, "anthropic-version": API_VERSION };
  const messages = [{ role: "user", content: anthropicContent(run) }];
  let spent;
  for (let pauses = 0; ; pauses++) {
    const left = maxOutput && maxOutput - (spent?.outputTokens ?? 0);
    if (left !== void 0 && left <= 0) throw stoppedEarly("max_tokens");
    const body = {
      model: run.target.model,
      max_tokens: left ?? modelFacts(run.target.model)?.maxOutputTokens ?? DEFAULT_MAX_TOKENS,
      system,
      messages,
      stream: true,
      ...search && { tools: [SEARCH_TOOL] },
      ...effort && { thinking: { type: "adaptive" }, output_config: { effort } }
    };
    const part = await withRetries(
      run,
      url,
      async () => readPart(run, await send(url, versioned, body, run.signal), spent)
    );
    const { stop_reason: reason, stop_details: details, blocks: blocks2 } = part;
    run.cite(blocks2.flatMap(({ citations }) => citations ?? []));
    if (reason === "end_turn" || reason === "stop_sequence") return;
    if (reason !== "pause_turn" || !search || pauses === MOST_PAUSES)
      throw stoppedEarly(reason, [details?.category, details?.explanation].filter(Boolean).join(", "));
    spent = part.usage;
    messages.push({ role: "assistant", content: blocks2.map(asSentBack) });
    run.note("The search paused, so Claude is asked to go on. The prompt is paid for again.");
  }
}
async function readPart(run, reply, spent) {
  const part = { blocks: [], usage: spent };
  const { blocks: blocks2 } = part;
  let hasBegun = false;
  let start2;
  for await (const event of isWhole(reply) ? asEvents(await readWhole(reply)) : readEvents(reply, run.signal)) {
    const { content_block: block2, delta } = event;
    hasBegun ||= /^content_block/.test(event.type);
    if (event.error?.type === "overloaded_error" && !hasBegun)
      throw new HttpError(OVERLOADED, "", void 0, providerError(event.error).message);
    if (event.type === "error") throw providerError(event.error);
    if (block2?.type === "server_tool_use" && blocks2.at(-1)?.text) run.append("\n\n");
    if (block2) blocks2.push(block2);
    if (block2?.text) run.append(block2.text);
    if (delta?.type === "text_delta") run.append(delta.text ?? "");
    if (delta && event.type === "content_block_delta") blocks2.push(withDelta(blocks2.pop() ?? {}, delta));
    if (delta?.stop_reason) Object.assign(part, { stop_reason: delta.stop_reason, stop_details: delta.stop_details });
    start2 = event.message?.usage ?? start2;
    if (event.usage) {
      part.usage = plus(spent, usageOf(start2, event.usage));
      run.count(part.usage);
    }
    if (event.type === "message_stop") return part;
  }
  throw stoppedEarly(void 0);
}

// src/consult/engines/browser/index.ts
var import_node_path14 = require("node:path");

// src/platform/lock.ts
var import_node_fs7 = require("node:fs");
var import_node_path8 = require("node:path");
var import_promises2 = require("node:timers/promises");
var ABANDONED_AFTER_MS = 2e4;
var GIVE_UP_AFTER_MS = 3e4;
function release(lock, owner) {
  try {
    retryWhileBusy(() => (0, import_node_fs7.rmSync)((0, import_node_path8.join)(lock, owner), { force: true }));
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
      const state = `${owner} ${(0, import_node_fs7.statSync)((0, import_node_path8.join)(lock, owner)).mtimeMs}`;
      const since = sightings.get(state) ?? elapsedMs();
      sightings.set(state, since);
      if (hasEnded(owner) || elapsedMs() - since > ABANDONED_AFTER_MS) release(lock, owner);
    }
  } catch {
  }
}
function clearDeadLocks(folder) {
  for (const claim of leftoversIn(folder, (before, after) => before.endsWith(".lock") && after === "")) {
    release(claim, (0, import_node_path8.basename)(claim).replace(/.*\./s, ""));
  }
  for (const name of namesIn(folder).filter((candidate) => candidate.endsWith(".lock"))) {
    const [owner = "", ...others] = namesIn((0, import_node_path8.join)(folder, name));
    if (isFromDeadProcess(owner) && others.length === 0) release((0, import_node_path8.join)(folder, name), owner);
  }
}
function tryAcquire(lock, owner, sightings) {
  const claim = `${lock}.${owner}`;
  refuseForeignHome(lock.replace(/\.lock$/, ""));
  try {
    makeFolder(claim);
    (0, import_node_fs7.writeFileSync)((0, import_node_path8.join)(claim, owner), "");
  } catch (error) {
    release(claim, owner);
    throw fileError("write", lock.replace(/\.lock$/, ""), error);
  }
  try {
    (0, import_node_fs7.renameSync)(claim, lock);
    clearDeadLocks((0, import_node_path8.dirname)(lock));
    return true;
  } catch (error) {
    release(claim, owner);
    if (isDiskFull(error)) throw fileError("write", lock.replace(/\.lock$/, ""), error);
    breakIfAbandoned(lock, sightings);
    return false;
  }
}
async function whileLocked(path, work2, onWait, signal) {
  const lock = `${path}.lock`;
  const owner = uniqueName();
  const sightings = /* @__PURE__ */ new Map();
  for (let attempt3 = 0; !tryAcquire(lock, owner, sightings); attempt3++) {
    if (attempt3 === 1) onWait();
    await (0, import_promises2.setTimeout)(250, void 0, { signal });
  }
  const renewal = setInterval(
    () => (0, import_node_fs7.utimes)((0, import_node_path8.join)(lock, owner), /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date(), () => {
    }),
    ABANDONED_AFTER_MS / 10
  );
  try {
    return await work2();
  } finally {
    clearInterval(renewal);
    release(lock, owner);
  }
}
function withLock(path, work2) {
  const lock = `${path}.lock`;
  const owner = uniqueName();
  const sightings = /* @__PURE__ */ new Map();
  const deadline = elapsedMs() + GIVE_UP_AFTER_MS;
  while (!tryAcquire(lock, owner, sightings)) {
    if (elapsedMs() > deadline) throw new OracleError("locked", errorText.locked(lock));
    sleepSync(5 + Math.random() * 20);
  }
  heldLocks.add((0, import_node_path8.join)(lock, owner));
  try {
    return work2();
  } finally {
    heldLocks.delete((0, import_node_path8.join)(lock, owner));
    release(lock, owner);
  }
}

// src/consult/engines/browser/chrome.ts
var import_node_path10 = require("node:path");

// src/platform/programs.ts
var import_node_fs8 = require("node:fs");
var import_node_path9 = require("node:path");
function isFile(path) {
  try {
    return (0, import_node_fs8.statSync)(path).isFile();
  } catch {
    return false;
  }
}
function pathFolders(env) {
  if (process.platform !== "win32") return (env.PATH ?? "").split(import_node_path9.delimiter).filter((folder) => (0, import_node_path9.isAbsolute)(folder));
  const path = env.PATH ?? Object.entries(env).find(([name]) => name.toUpperCase() === "PATH")?.[1] ?? "";
  const entries = path.match(/("[^"]*"|[^;])+/g) ?? [];
  return entries.map((entry) => entry.replaceAll('"', "")).filter((folder) => (0, import_node_path9.isAbsolute)(folder));
}
function isProgram(path) {
  try {
    if (process.platform === "win32") return !(0, import_node_fs8.lstatSync)(path).isDirectory();
    (0, import_node_fs8.accessSync)(path, import_node_fs8.constants.X_OK);
    return isFile(path);
  } catch {
    return false;
  }
}
function findOnPath(name, env, windowsEndings = [".exe", ".cmd"]) {
  const endings = process.platform === "win32" ? windowsEndings : [""];
  return pathFolders(env).flatMap((folder) => endings.map((ending) => (0, import_node_path9.join)(folder, name + ending))).find(isProgram);
}

// src/consult/engines/browser/chrome.ts
var PROGRAMS = ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "chrome"];
function usualPlaces(platform, env) {
  if (platform === "darwin") {
    const folders2 = ["/Applications", import_node_path10.posix.join(env.HOME ?? homeFolder(), "Applications")];
    return ["Google Chrome", "Chromium"].flatMap(
      (app) => folders2.map((folder) => `${folder}/${app}.app/Contents/MacOS/${app}`)
    );
  }
  if (platform !== "win32") return ["/opt/google/chrome/chrome"];
  const folders = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].flatMap((folder) => folder ?? []);
  return ["Google\\Chrome", "Chromium"].flatMap(
    (app) => folders.map((folder) => import_node_path10.win32.join(folder, app, "Application", "chrome.exe"))
  );
}
function findChrome(config, env) {
  const named = env.CHROME_PATH || config.chromePath;
  const candidates = named ? [named] : [...usualPlaces(process.platform, env), ...PROGRAMS.flatMap((name) => findOnPath(name, env) ?? [])];
  const found = candidates.find(isFile);
  if (found) return found;
  const fact = named ? `There is no browser at ${named}.` : "Neither Chrome nor Chromium was found.";
  throw new OracleError("no-browser", `${fact} Install one, or name it in CHROME_PATH or browser.chromePath.`);
}
function profileFolder(consultFolder) {
  const folder = (0, import_node_path10.join)(consultFolder, "browser-profile");
  makeFolder(folder, PRIVATE_FOLDER);
  return folder;
}
function canSandbox() {
  return process.getuid?.() !== 0;
}

// src/consult/engines/browser/nodes.ts
var DROPPED = /* @__PURE__ */ new Set(["button", "svg", "script", "style"]);
var BLOCKS = /^(p|div|section|article|h[1-6]|pre|ul|ol|table|blockquote|hr)$/;
function isElement(node) {
  return typeof node !== "string";
}
function hasClass({ attributes }, name) {
  return (attributes.class ?? "").split(/\s+/).includes(name);
}
function isDropped({ tag, attributes }) {
  return DROPPED.has(tag) || "hidden" in attributes || attributes["data-markdown-copy"] === "exclude";
}
function isWritingBlock({ attributes }) {
  return attributes["data-markdown-copy"] === "rich-block";
}
function without(nodes, part) {
  return nodes.filter((node) => node !== part).map((node) => isElement(node) ? { ...node, children: without(node.children, part) } : node);
}
function findAll(nodes, matches) {
  return nodes.filter(isElement).flatMap((node) => {
    if (matches(node)) return [node];
    return isDropped(node) ? [] : findAll(node.children, matches);
  });
}
function rawText(node) {
  if (!isElement(node)) return node;
  if (isDropped(node)) return "";
  const text = node.tag === "br" ? "\n" : node.children.map(rawText).join("");
  return BLOCKS.test(node.tag) && !text.endsWith("\n") ? `${text}
` : text;
}

// src/consult/engines/browser/code.ts
var isEditor = (node) => hasClass(node, "cm-content");
var isLine = (node) => hasClass(node, "cm-line");
var isHeader = (node) => node.attributes["data-markdown-copy"] === "exclude";
var isWrapper = (node) => node.attributes["data-markdown-copy"] === "code-block" || node.attributes["data-d-component"] === "code_block";
function isCodeBlock(node) {
  if (node.tag === "code" || node.tag === "samp") return rawText(node).includes("\n");
  return node.tag === "pre" || node.tag === "code-block" || isWrapper(node) || hasClass(node, "cm-editor") || isEditor(node);
}
function standsForText(node) {
  const isSpacer = /\b(width|height)\s*:/.test(node.attributes.style ?? "") && !isLine(node) && !rawText(node).trim();
  return isSpacer || ["cm-gap", "cm-foldPlaceholder", "cm-specialChar"].some((name) => hasClass(node, name));
}
function languageOf(block2, body) {
  const [header] = findAll([block2], isHeader);
  const [label = header] = findAll(header?.children ?? [], (node) => hasClass(node, "truncate"));
  const title = (label ? label.children : without([block2], body)).map(rawText).join("");
  const name = /\blanguage-(\S+)/.exec(body.attributes.class ?? "")?.[1] || body.attributes["data-language"] || title.trim().toLowerCase();
  return /^[\w+#.-]+$/.test(name) ? name : "";
}
function readCode(block2) {
  const [editor] = findAll([block2], isEditor);
  const codes = findAll([block2], ({ tag }) => tag === "code" || tag === "samp");
  const [pre] = findAll([block2], ({ tag }) => tag === "pre");
  const body = editor ?? codes[0] ?? pre ?? block2;
  const lines = findAll([body], isLine);
  const withoutLastBreak = (node) => rawText(node).replace(/\n$/, "");
  const keepsLastBreak = !pre && findAll(body.children, ({ tag }) => tag === "div").length === 0 && body.tag === "code";
  const wholeText = keepsLastBreak ? rawText(body) : withoutLastBreak(body);
  return {
    language: languageOf(block2, body),
    text: lines.length > 0 ? lines.map(withoutLastBreak).join("\n") : wholeText,
    isExact: editor ? findAll(editor.children, standsForText).length === 0 : codes.length === 1 || body === pre
  };
}
function codeIn(answers) {
  return findAll(answers, isCodeBlock).map(readCode);
}

// src/consult/engines/browser/copy.ts
var WRITE_WITHIN_MS = 3e3;
var watched = /* @__PURE__ */ new WeakMap();
function catchCopies() {
  const hooks = window;
  if (hooks.oraclePressCopy) return;
  let isPressing = false;
  let didWeActLast = false;
  let deliver;
  for (const type of ["click", "keydown"]) addEventListener(type, () => didWeActLast = isPressing, true);
  const isOurs = () => didWeActLast || deliver !== void 0 && !(window.event instanceof UIEvent);
  const tell = (text) => void (text && hooks.oracleHeardCopy(text).catch(() => {
  }));
  const textOf2 = async (items) => {
    for (const type of ["text/markdown", "text/plain"]) {
      const item = items.find(({ types }) => types.includes(type));
      if (item) return (await item.getType(type)).text();
    }
    return "";
  };
  const divert = async (text, write) => {
    if (isOurs()) return text.then(deliver).then(() => {
    });
    await write().finally(() => text.then(tell, () => {
    }));
  };
  if (navigator.clipboard) {
    const { write, writeText } = Clipboard.prototype;
    Clipboard.prototype.writeText = function(text) {
      return divert(Promise.resolve(String(text)), () => writeText.call(this, text));
    };
    Clipboard.prototype.write = function(items) {
      return divert(textOf2(items), () => write.call(this, items));
    };
  }
  const selected = () => {
    const field = document.activeElement;
    const isField = field instanceof HTMLTextAreaElement || field instanceof HTMLInputElement;
    return isField && field.value.slice(field.selectionStart ?? 0, field.selectionEnd ?? 0) || String(getSelection());
  };
  const { execCommand } = Document.prototype;
  Document.prototype.execCommand = function(...parameters) {
    if (!/^copy$/i.test(parameters[0])) return execCommand.apply(this, parameters);
    let text = selected();
    const read = ({ clipboardData }) => {
      text = clipboardData?.getData("text/plain") || text;
    };
    if (isOurs()) {
      const event = new ClipboardEvent("copy", { clipboardData: new DataTransfer(), bubbles: true, cancelable: true });
      (this.activeElement ?? this).dispatchEvent(event);
      read(event);
      deliver?.(text);
      return true;
    }
    addEventListener("copy", read);
    const isDone = execCommand.apply(this, parameters);
    removeEventListener("copy", read);
    tell(text);
    return isDone;
  };
  hooks.oraclePressCopy = (button, waitMs) => new Promise((resolve5) => {
    deliver = resolve5;
    setTimeout(resolve5, waitMs);
    isPressing = didWeActLast = true;
    button.click();
    isPressing = false;
  }).finally(() => deliver = void 0);
}
async function install(page) {
  const heard = [];
  const waiting = [];
  await page.exposeFunction("oracleHeardCopy", (text) => {
    if (typeof text !== "string") return;
    heard.push(text);
    for (const resolve5 of waiting.splice(0)) resolve5(text);
  });
  await page.addInitScript(catchCopies);
  return { take: () => heard.splice(0), next: () => new Promise((resolve5) => waiting.push(resolve5)) };
}
function watchCopies(page) {
  const copies = watched.get(page) ?? install(page);
  watched.set(page, copies);
  return copies;
}
function pressCopy(page, selectors, index = -1) {
  return page.evaluate(
    ({ answer, copy, at: at2, waitMs }) => {
      const own = Array.from(document.querySelectorAll(answer)).filter((each) => !each.parentElement?.closest(answer)).at(at2);
      const button = Array.from(copy ? document.querySelectorAll(copy) : []).find(
        (each) => own && own.compareDocumentPosition(each) & Node.DOCUMENT_POSITION_FOLLOWING && !each.closest(answer)
      );
      return button && window.oraclePressCopy?.(button, waitMs);
    },
    { answer: selectors.answer, copy: selectors.copy, at: index, waitMs: WRITE_WITHIN_MS }
  );
}

// src/consult/engines/browser/markdown.ts
var MARKS = { strong: "**", b: "**", em: "*", i: "*", del: "~~", s: "~~" };
function find(node, ...tags) {
  return findAll(node.children, ({ tag }) => tags.includes(tag));
}
function literal(text) {
  return text.replace(/`|<(?=[a-z/])|\*(?! )|(?<! )\*|\b_+|_+\b|^#(?=#* )/gi, (marks) => marks.replace(/./g, "\\$&"));
}
function holdsBlock(node) {
  return isElement(node) && !isDropped(node) && (BLOCKS.test(node.tag) || isCodeBlock(node) || node.children.some(holdsBlock));
}
function inline(node) {
  if (!isElement(node)) return literal(node.replace(/[ \t\r\n]+/g, " "));
  const { tag, attributes, children } = node;
  if (isDropped(node)) return "";
  if (tag === "br") return "\n";
  if (tag === "img") return `![${attributes.alt ?? ""}](${attributes.src ?? ""})`;
  if (tag === "input") return attributes.type === "checkbox" ? "checked" in attributes ? "[x]" : "[ ]" : "";
  if (tag === "code" || attributes["data-markdown-copy"] === "inline-code") {
    const code = rawText(node);
    const ticks = backticksAround(code, 1);
    return ticks.length > 1 || /^ .*\S.* $/.test(code) ? `${ticks} ${code} ${ticks}` : ticks + code + ticks;
  }
  const [source] = attributes.class?.startsWith("katex") ? find(node, "annotation") : [];
  const formula = attributes["data-math"] ?? (source && rawText(source));
  if (formula) return `$${formula}$`;
  const text = children.map(inline).join("");
  if (tag === "a" && attributes.href) return `[${text}](${attributes.href})`;
  if (tag === "sup" || tag === "sub") return text && `<${tag}>${text}</${tag}>`;
  return Object.hasOwn(MARKS, tag) ? text.replace(/\S(.*\S)?/s, (core) => MARKS[tag] + core + MARKS[tag]) : text;
}
function codeBlock(node) {
  const { language, text } = readCode(node);
  return `${backticksAround(text, 3)}${language}
${text}
${backticksAround(text, 3)}`;
}
function quote(text) {
  return text.split("\n").map((line) => line ? `> ${line}` : ">").join("\n");
}
function list({ tag, attributes, children }) {
  const items = children.filter(isElement).map((item, index) => {
    const marker = tag === "ol" ? `${Number(attributes.start ?? 1) + index}. ` : "- ";
    const text = blocks(item.children).reduce(
      (joined, next) => joined ? joined + (/^(-|1\.) /.test(next) ? "\n" : "\n\n") + next : next,
      ""
    );
    return marker + text.replace(/\n(?=[^\n])/g, `
${" ".repeat(marker.length)}`);
  });
  return items.join("\n");
}
function table(node) {
  const cellText = (cell) => blocks(cell.children).join("\n").replaceAll("|", "\\|").replaceAll("\n", "<br>");
  const [head = [], ...rows] = find(node, "tr").map((row) => find(row, "th", "td").map(cellText));
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
function writing({ children }) {
  const marked = findAll(children, ({ attributes }) => "data-markdown-copy-content" in attributes);
  return marked.length > 0 ? marked : findAll(children, ({ tag }) => tag === "header").reduce(without, children);
}
function block(node) {
  const { tag, children } = node;
  if (isDropped(node)) return [];
  if (node.attributes["data-math"]) return [inline(node)];
  if (isWritingBlock(node)) return blocks(writing(node));
  if (isCodeBlock(node)) return [codeBlock(node)];
  if (tag === "ul" || tag === "ol") return [list(node)];
  if (tag === "table") return [table(node)];
  if (tag === "hr") return ["---"];
  if (tag === "blockquote") return [quote(blocks(children).join("\n\n"))];
  return /^h[1-6]$/.test(tag) ? [`${"#".repeat(Number(tag[1]))} ${inline(node).trim()}`] : blocks(children);
}
function blocks(nodes) {
  const result = [];
  let line = "";
  for (const node of nodes) {
    if (isElement(node) && holdsBlock(node)) {
      result.push(line.trim(), ...block(node));
      line = "";
    } else {
      line += inline(node);
    }
  }
  return [...result, line.trim()].filter(Boolean);
}
function toMarkdown(answers) {
  return answers.flatMap((answer) => blocks([answer])).join("\n\n");
}

// src/consult/engines/browser/genuine.ts
var NOTE_AT_MOST = 400;
var DEEP_THINK = /deep[\s-]?think/i;
var WORKING_CARD = /^\s*https?:\/\/googleusercontent\.com\/agentic_processing_chip\/\d+\s*$/m;
var LATER = `check back, come back, take some time, take a while, später, plus tard, más tarde, mais tarde, più tardi,
  позже, później, daha sonra, nanti, 稍后, 稍後, 後で, 後ほど, しばらく, 나중에, 잠시 후, बाद में, لاحق`.split(/,\s+/);
var THINKING_LABEL = /pro thinking|pro 思考中|answer now|立即回答|(?:thinking|正在思考)(?=…|\.{3})/;
var ONLY_THINKING_LABELS = new RegExp(`^(?:(?:${THINKING_LABEL.source})[\\s.…•·]*)+$`, "i");
var PAGE_ERROR = /^(thinking failed|error in message stream|message delivery timed out|(hmm\W+)?something (seems to have gone|went) wrong( while generating the response)?|there was an error generating a response|思考失败|无法思考|消息流中的错误)[.!。]?\s*(please try again( later)?\.?|if this issue persists.{0,90}|\(\d+\))?$/i;
function isCheckBackNote(text, asked) {
  if (text.length > NOTE_AT_MOST || text.includes("```")) return false;
  if (WORKING_CARD.test(text.replaceAll("\\", ""))) return true;
  const speaksOfLater = LATER.some((phrase) => text.toLowerCase().includes(phrase));
  if (DEEP_THINK.test(text)) return speaksOfLater || !DEEP_THINK.test(asked.prompt);
  return DEEP_THINK.test(asked.model) && /check back (later|in a bit)/i.test(text);
}
function isThinkingLabel(text) {
  return ONLY_THINKING_LABELS.test(text);
}
function isPageError(text, hasFailed = false) {
  return PAGE_ERROR.test(text.trim()) || hasFailed && text.length <= NOTE_AT_MOST;
}
function lacksWriting(answers) {
  return findAll(answers, isWritingBlock).some((block2) => !toMarkdown([block2]));
}
function wordsOf(markdown) {
  const prose = markdown.replace(/```.*|~~~.*|^\[[^\]\n]+\]: .*|\]\([^)\n]*\)|<\/?(br|su[bp])>|^\s*\d+\. /gm, " ");
  return prose.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{N}]+/gu) ?? [];
}
function isCopyOf(copy, answers) {
  const code = codeIn(answers);
  if (code.length > 0 && !/```|~~~/.test(copy)) return false;
  const exactLines = code.flatMap(({ text, isExact }) => isExact ? text.split("\n") : []);
  let position = 0;
  for (const line of exactLines) {
    position = copy.indexOf(line, position);
    if (position < 0) return false;
  }
  const page = toMarkdown(answers);
  const copied = wordsOf(copy);
  const shown2 = wordsOf(page);
  if (shown2.length === 0) return copy.trim() === page;
  if (code.every(({ isExact }) => isExact) && copied.length > shown2.length * 1.5 + 1) return false;
  const unused = /* @__PURE__ */ new Map();
  for (const word of copied) unused.set(word, (unused.get(word) ?? 0) + 1);
  const isMissing = (word) => {
    const count2 = unused.get(word) ?? 0;
    unused.set(word, count2 - 1);
    return count2 <= 0;
  };
  const paragraphs = page.split("\n\n").map(wordsOf);
  const missing = paragraphs.map((words) => words.filter(isMissing).length);
  return paragraphs.every((words, index) => (missing[index] ?? 0) <= words.length / 2) && missing.reduce((sum, count2) => sum + count2, 0) <= shown2.length / 10;
}

// src/consult/engines/browser/visit.ts
var import_promises3 = require("node:timers/promises");

// src/consult/engines/browser/snapshot.ts
function takeSnapshot(selectors) {
  const all = (selector) => selector ? Array.from(document.querySelectorAll(selector)) : [];
  const shown2 = (selector) => all(selector).filter((element) => element.checkVisibility({ visibilityProperty: true }));
  const copy = (node) => {
    if (!(node instanceof Element)) return node.nodeType === Node.TEXT_NODE ? node.textContent ?? "" : "";
    const attributes = Object.fromEntries(Array.from(node.attributes, ({ name, value }) => [name, value]));
    return { tag: node.localName, attributes, children: Array.from(node.childNodes, copy) };
  };
  const outermost = (selector) => all(selector).filter((element) => !element.parentElement?.closest(selector));
  const answers = outermost(selectors.answer);
  const questions = outermost('[data-message-author-role="user"], [data-chatgpt-search-unit-key$=":user"], user-query');
  const notices = shown2(selectors.notice).filter(({ offsetWidth }) => offsetWidth !== 1);
  const comesAfter = (one, other) => Boolean(other.compareDocumentPosition(one) & Node.DOCUMENT_POSITION_FOLLOWING);
  const textOf2 = (node) => node.textContent?.trim() ?? "";
  const questionOf = (part) => questions.findLast((question) => part.contains(question) || comesAfter(part, question));
  const isOnlyPart = (mark2) => [...questions, ...answers].some((message2) => message2.contains(mark2) && textOf2(message2) !== textOf2(mark2));
  const isOvercome = (mark2) => answers.some(
    (answer) => textOf2(answer) && comesAfter(answer, mark2) && !mark2.contains(answer) && questionOf(answer) === questionOf(mark2)
  );
  const failed = shown2(selectors.failed).filter((mark2) => !isOnlyPart(mark2) && !isOvercome(mark2)).map(questionOf);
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
    answers: answers.map(copy)
  };
}

// src/consult/engines/browser/visit.ts
var LOOK_EVERY_MS = 250;
var PATIENCE = 5;
var USAGE_CAPS = [
  /usage cap|(hit|reached|exceeded).{0,40}limit|limit (reached|resets)/i,
  /too many (messages|requests)|上限|请求过多|过于频繁/i
];
var OTHER_CAP = /image|upload|voice|video/i;
function pageChanged({ site }, fact, key) {
  return new OracleError(
    "page-changed",
    `${site.title} ${fact}. If its page has changed, set browser.selectors.${site.name}.${key} in the config.`
  );
}
function refuseIfCapped({ site }, { notices }) {
  const notice = notices.find((text) => USAGE_CAPS.some((cap) => cap.test(text)) && !OTHER_CAP.test(text));
  if (notice)
    throw new OracleError(
      "usage-cap",
      `${site.title} says: "${toSafeLine(notice).slice(0, 200)}" Wait for the cap to reset, or use another model or the API.`
    );
}
async function look(visit) {
  await (0, import_promises3.setTimeout)(LOOK_EVERY_MS, void 0, { signal: visit.run.signal });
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

// src/consult/engines/browser/submit.ts
var LONGEST_TYPED_PROMPT = 6e4;
var CONVERSATION_PATH = /\/(c|app|gem\/[^/]+)\/[\w-]+\/?$/;
var GEMINI_CHIP = "uploader-file-preview";
function messageOf({ text, attachments }) {
  const files = attachments.map(({ name, mediaType, bytes }) => ({
    name: name.replace(/.*[\\/]/, ""),
    mimeType: mediaType,
    buffer: bytes
  }));
  if (text.length <= LONGEST_TYPED_PROMPT) return { typed: text, files };
  return {
    typed: "My request and its files are in the attached prompt.md. Read all of it, and answer it.",
    files: [{ name: "prompt.md", mimeType: "text/markdown", buffer: Buffer.from(text) }, ...files]
  };
}
function chipPattern(name) {
  const escaped = name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  return new RegExp(escaped.replace(/(\\\.[^.]*)?$/, " ?(\\(\\d+\\))?$1"));
}
async function attach(visit) {
  const { page, site } = visit;
  for (const file of messageOf(visit.run).files) {
    const pattern = chipPattern(file.name);
    const chips = page.getByText(pattern).or(page.getByLabel(pattern)).or(page.locator(GEMINI_CHIP));
    const earlier = await chips.count();
    if (site.selectors.uploadMenu) await use(visit, "uploadMenu", (menu) => menu.first().click());
    await use(visit, "fileInput", (input) => input.first().setInputFiles(file));
    if (site.selectors.uploadMenu) await page.keyboard.press("Escape");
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
async function send2(visit) {
  const before = await look(visit);
  const timeout = visit.stepMs * (messageOf(visit.run).files.length > 0 ? PATIENCE : 1);
  const spinner = visit.page.locator(`${GEMINI_CHIP} [role="progressbar"]`).filter({ visible: true }).first();
  await use(visit, "fileInput", () => spinner.waitFor({ state: "hidden", timeout }));
  await use(visit, "send", async (button) => {
    await button.first().waitFor();
    await button.first().click({ timeout, trial: true });
    await button.first().click();
  });
  const { chosen } = visit;
  const record = () => chosen && visit.run.answeredBy(chosen.effort ? `${chosen.model} (${chosen.effort})` : chosen.model);
  for (const end = Date.now() + visit.stepMs; Date.now() < end; ) {
    const snapshot = await look(visit);
    if (!snapshot) continue;
    if (snapshot.answers.length > (before?.answers.length ?? 0)) return record();
    if (!(await use(visit, "composer", draftIn).catch(() => "")).trim()) return record();
    refuseIfCapped(visit, { ...snapshot, notices: snapshot.notices.filter((text) => !before?.notices.includes(text)) });
  }
  if (before) refuseIfCapped(visit, before);
  record();
}
function conversationUrl({ page }) {
  const { origin, pathname } = new URL(page.url());
  return CONVERSATION_PATH.test(pathname) ? origin + pathname : void 0;
}

// src/consult/engines/browser/answer.ts
var STABLE_FOR_MS = 1500;
var SITE_ERROR = /went wrong|network error|error occurred|出错|错误/i;
function refuseIfBrokenOff(visit, snapshot, before) {
  const notices = snapshot.notices.filter((text) => !before.notices.includes(text));
  refuseIfCapped(visit, { ...snapshot, notices });
  const notice = notices.find((text) => SITE_ERROR.test(text));
  if (notice)
    throw new OracleError(
      "incomplete",
      `${visit.site.title} says: "${toSafeLine(notice).slice(0, 200)}" The text is kept, but may be cut short.`
    );
}
function turnFailed(visit, words) {
  const quote2 = words && ` It shows: "${toSafeLine(words).slice(0, 200)}"`;
  return new OracleError(
    "site-error",
    `${visit.site.title} failed to answer, or was stopped.${quote2} Retry at ${visit.page.url()} and then collect the answer with oracle session, or ask again.`
  );
}
function isStopgap({ site, run }, text) {
  if (site.name !== "gemini") return isThinkingLabel(text);
  return isCheckBackNote(text, { prompt: run.text, model: run.target.model });
}
async function copiedMarkdown(visit, answers, last) {
  const copy = await pressCopy(visit.page, visit.site.selectors, last).catch(() => void 0);
  if (!copy?.trim()) return void 0;
  const text = copy.replace(/^\n+|\n+$/g, "");
  const first = answers.findIndex((_, index) => isCopyOf(text, answers.slice(index)));
  if (first < 0) return void 0;
  const earlier = answers.slice(0, first);
  if (codeIn(earlier).some(({ isExact }) => !isExact)) return void 0;
  return [toMarkdown(earlier), text].filter(Boolean).join("\n\n");
}
async function keepExactText(visit, answers, last) {
  const copy = await copiedMarkdown(visit, answers, last);
  if (copy) return visit.run.replace(`${copy}
`);
  if (codeIn(answers).every(({ isExact }) => isExact)) return;
  throw new OracleError(
    "incomplete",
    `${visit.site.title} may show only part of a code block, and its Copy button did not give the answer. The text is kept, but its code may lack lines. Copy it from ${visit.page.url()}`
  );
}
function neverFinished(visit, answers) {
  const url = visit.page.url();
  if (lacksWriting(answers))
    return new OracleError(
      "incomplete",
      `${visit.site.title} left a writing block empty. The rest of the text is kept. Look for the block at ${url}`
    );
  return toMarkdown(answers) ? pageChanged(visit, `shows no sign that the answer is whole at ${url}`, "done") : pageChanged(visit, `shows no answer at ${url}`, "answer");
}
function watchForStraying(visit) {
  const idOf = (url) => url?.split("/").findLast(Boolean);
  let wasAway = false;
  return () => {
    visit.address ??= conversationUrl(visit);
    const own = visit.address;
    const isAway = idOf(conversationUrl(visit)) !== idOf(own);
    if (isAway && !wasAway) visit.run.note(`The window has left the conversation. Go back to ${own} for the answer.`);
    wasAway = isAway;
    return isAway;
  };
}
async function awaitAnswer(visit, before, find2) {
  let text = "";
  let lastActivity = Date.now();
  let hasToldOfWait = false;
  const isAway = watchForStraying(visit);
  for (; ; ) {
    const seen = await look(visit);
    if (!seen || isAway()) {
      lastActivity = Date.now();
      continue;
    }
    const { from, to, hasFailed } = find2(seen) ?? { from: seen.answers.length };
    const snapshot = to === void 0 ? seen : { ...seen, isBusy: false, isThinking: false, isDone: true };
    const fresh = snapshot.answers.slice(from, to);
    const said = fresh.filter((part) => !isStopgap(visit, toMarkdown([part])));
    const errors = said.filter((part) => isPageError(toMarkdown([part]), hasFailed));
    const answers = said.filter((part) => !errors.includes(part));
    const isFailure = hasFailed || errors.some((part) => part === said.at(-1));
    const isPutOff = to === void 0 && !isFailure && fresh.at(-1) !== said.at(-1);
    if (isPutOff && snapshot.isDone && !hasToldOfWait) {
      visit.run.note(`${visit.site.title} seems to be still working. Waiting for its answer.`);
      hasToldOfWait = true;
    }
    const current = snapshot.isThinking && !isFailure ? text : toMarkdown(answers);
    if (current !== text && (current || isPutOff || isFailure)) visit.run.replace(current && `${current}
`);
    if (current !== text || snapshot.isBusy || snapshot.isThinking || isPutOff) lastActivity = Date.now();
    text = current;
    const quiet = Date.now() - lastActivity;
    if (quiet < STABLE_FOR_MS) continue;
    if (isFailure) {
      if (!visit.address && quiet < visit.stepMs) continue;
      await look(visit);
      refuseIfCapped(visit, {
        ...snapshot,
        notices: snapshot.notices.filter((each) => !before.notices.includes(each))
      });
      throw turnFailed(visit, toMarkdown(errors));
    }
    if (text && snapshot.isDone && !lacksWriting(answers)) {
      await keepExactText(visit, answers, from + fresh.length - 1);
      return refuseIfBrokenOff(visit, snapshot, before);
    }
    if (!text && to !== void 0)
      throw new OracleError("incomplete", `${visit.page.url()} went on with no answer to this question.`);
    if (quiet > visit.stepMs / PATIENCE) refuseIfCapped(visit, snapshot);
    if (quiet > visit.stepMs * PATIENCE) throw neverFinished(visit, answers);
  }
}

// src/consult/engines/browser/layouts.ts
function labelled(scope, match, labels) {
  return `${scope} button:is(${labels.map((label) => `[aria-label${match}"${label}" i]`).join(", ")})`;
}
var STOP = ["Stop", "停止"];
var STOP_ICON = 'path[d^="M4.5 5.75C4.5 5.05964"]';
var COPY = "copy copi kopi kopí kopy kopē másol опир опію 复制 複製 コピー 복사 salin chép คัดลอก कॉपी نسخ העתק".split(
  " "
);
var COMPOSER_FORM = "form[data-chatgpt-composer]";
var ONLY_SEND = ':not([data-composer-voice-start="true"], [data-composer-stop])';
var COMMON = {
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
var CHATGPT_CLASSIC = {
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
var CHATGPT_MAY = {
  ...CHATGPT_CLASSIC,
  modelPicker: 'button.__composer-pill[aria-haspopup="menu"]',
  modelMenu: '[role="menu"] [role="menuitem"][aria-haspopup="menu"]',
  modelOption: '[role="menuitemradio"]',
  effort: '[role="menuitemradio"]',
  mode: '[role="radiogroup"] [role="radio"]'
};
var CHATGPT_OCTOBER = {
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
var CHATGPT_NOVEMBER = {
  ...CHATGPT_OCTOBER,
  composer: '[contenteditable="true"][data-composer-markdown]:not([data-turn-key] *)',
  send: `[data-composer-trailing-controls="true"] button.bg-composer-primary${ONLY_SEND}, ${CHATGPT_OCTOBER.send}`,
  busy: `[data-composer-stop], ${CHATGPT_OCTOBER.busy}`,
  answer: `${CHATGPT_OCTOBER.answer}, [data-dil-response]:not([data-markdown-text-tone="tertiary"] *, [data-chatgpt-search-unit-key$=":user"] *)`,
  effort: `[data-model-reasoning-effort-slider] [role="slider"], ${CHATGPT_OCTOBER.effort}`
};
var GEMINI_CLASSIC = {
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
var GEMINI = {
  ...GEMINI_CLASSIC,
  send: "gem-icon-button.send-button:not(.stop) button",
  busy: 'gem-icon-button.send-button.stop, model-response [role="progressbar"]',
  modelPicker: '[data-test-id="bard-mode-menu-button"]',
  // Deep Think may be a switch below the models.
  modelOption: '[data-test-id^="bard-mode-option-"], [role="menu"] [role^="menuitem"]:has-text("Deep Think")',
  uploadMenu: `:is(simplified-input-menu, uploader) button[aria-haspopup="menu"], ${labelled("body", "=", ["Upload & tools", "上传和工具"])}`,
  fileInput: COMMON.fileInput
};
var sessionPath = "/api/auth/session";
var LAYOUTS = {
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

// src/consult/engines/browser/sites.ts
var SITES = {
  chatgpt: { title: "ChatGPT", url: "https://chatgpt.com/" },
  gemini: { title: "Gemini", url: "https://gemini.google.com/app" }
};
function whyUnserved(model) {
  if (/^(gemini|gpt|o\d|chatgpt)/i.test(model)) return void 0;
  return `The browser engine serves only GPT and Gemini models, not ${model}. Use --engine api with its key.`;
}
function siteNameFor(model) {
  const refusal = whyUnserved(model);
  if (refusal) throw usageError(refusal);
  return /^gemini/i.test(model) ? "gemini" : "chatgpt";
}
function siteWith(name, config, { selectors } = LAYOUTS[name][0]) {
  const { title, url } = SITES[name];
  const overrides = config.selectors?.[name] ?? {};
  const unknown = Object.keys(overrides).find((key) => !Object.hasOwn(selectors, key));
  if (unknown) {
    throw new OracleError(
      "config",
      `browser.selectors.${name}.${unknown} is no selector. Use: ${Object.keys(selectors).join(", ")}.`
    );
  }
  return { name, title, url: config[`${name}Url`] ?? url, selectors: { ...selectors, ...overrides } };
}

// src/consult/engines/browser/arrive.ts
var BOT_CHECK_TITLE = /^(just a moment|attention required|请稍候)/i;
var BOT_CHECK_PATH = /^\/sorry(\/|$)/;
var SIGN_IN_ADDRESS = /\/(accounts\.google\.com|auth\.openai\.com)\//;
var LONGEST_WAIT_FOR_MARK_MS = 5e3;
function signedOut({ site }) {
  const remedy = `Sign in once with: oracle login ${site.name}`;
  return new OracleError("signed-out", `You are signed out of ${site.title}. ${remedy}`);
}
async function firstWith({ page, site }, part) {
  const layouts = LAYOUTS[site.name];
  const index = await page.evaluate((parts) => parts.findIndex((selector) => document.querySelector(selector)), layouts.map(part)).catch(() => -1);
  return layouts[index];
}
function isGuest({ page, stepMs }, path) {
  return page.evaluate(
    async ([address, ms]) => {
      const response = await fetch(address, { signal: AbortSignal.timeout(ms) });
      return response.ok && !(await response.json())?.user;
    },
    [path, stepMs]
  ).catch(() => false);
}
async function arrive(visit, url = visit.site.url) {
  const { site, run, config, stepMs, page } = visit;
  await page.goto(url, { waitUntil: "domcontentloaded" });
  const start2 = Date.now();
  let composerSince;
  let hasAsked = false;
  for (; ; ) {
    const marked = await firstWith(visit, ({ mark: mark2 }) => mark2);
    visit.site = siteWith(site.name, config, marked ?? LAYOUTS[site.name].at(-1));
    visit.layout = marked?.name;
    const snapshot = await look(visit);
    const isBotCheck = BOT_CHECK_PATH.test(new URL(page.url()).pathname) || // A conversation's title could be anything.
    !marked && BOT_CHECK_TITLE.test(snapshot?.title ?? "");
    if (snapshot?.isSignedOut || SIGN_IN_ADDRESS.test(page.url())) throw signedOut(visit);
    if (snapshot?.hasComposer && !isBotCheck) {
      composerSince ??= Date.now();
      if (marked?.sessionPath && await isGuest(visit, marked.sessionPath)) throw signedOut(visit);
      if (marked || Date.now() - composerSince > Math.min(stepMs, LONGEST_WAIT_FOR_MARK_MS)) return;
      continue;
    }
    if (isBotCheck && !config.headless && !hasAsked) {
      run.note(`${site.title} shows a bot check. Pass it yourself in the browser window.`);
      hasAsked = true;
    }
    if (Date.now() - start2 < stepMs * (hasAsked ? PATIENCE : 1)) continue;
    if (isBotCheck)
      throw new OracleError(
        "bot-check",
        `${site.title} shows a bot check. Pass it yourself in: oracle login ${site.name}`
      );
    if (snapshot) refuseIfCapped(visit, snapshot);
    throw pageChanged(visit, "shows no place to type", "composer");
  }
}

// src/consult/engines/browser/picker.ts
var CLICK_AGAIN_MS = 1e3;
function shown({ page, site }, key) {
  return page.locator(site.selectors[key] || ":not(*)").filter({ visible: true });
}
function nameOf(text, firstPart) {
  const [line = ""] = text.trim().split("\n");
  const hasBadge = firstPart !== "" && line.startsWith(firstPart) && new RegExp("^\\p{L}", "u").test(line.slice(firstPart.length));
  return toSafeLine(hasBadge && !/\s$/.test(firstPart) ? firstPart : line);
}
async function rowsOf(visit, key) {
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
  return rows.filter(({ isInert }) => !isInert).map(({ index, text, firstPart, isChecked, isDisabled }) => ({
    label: nameOf(text, firstPart ?? ""),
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
  const first = await rowsOf(visit, "modelOption");
  if (await shown(visit, "modelMenu").count() === 0) return first;
  await use(visit, "modelMenu", (menu) => menu.first().click());
  for (const end = Date.now() + visit.stepMs; Date.now() < end; await look(visit)) {
    const rows = (await rowsOf(visit, "modelOption")).filter(({ label }) => !first.some((row) => row.label === label));
    if (rows.length > 0) return rows;
  }
  return first;
}

// src/consult/engines/browser/wish.ts
var LEVELS = ["Instant", "Medium", "High", "Extra High", "Pro"];
var LEVEL_OF_EFFORT = {
  none: "Instant",
  minimal: "Instant",
  low: "Instant",
  medium: "Medium",
  high: "High",
  xhigh: "Extra High",
  max: "Extra High"
};
function plain(name) {
  return name.toLowerCase().replace(/[\s\p{Pd}]+/gu, " ").trim().replace(/^(chatgpt|gpt|gemini) | preview$/g, "");
}
function isSameLabel(label, wanted) {
  return plain(label) === plain(wanted);
}
function split(name) {
  const [, model, end = ""] = /^(?:(.*?) )??(instant|medium|extra high|high|pro)$/.exec(plain(name)) ?? [];
  return end ? { model, level: LEVELS.find((level) => isSameLabel(level, end)) } : { model: plain(name) };
}
function wishOf(target, { reasoningEffort = "", reasoningMode }, labels = {}) {
  const label = Object.hasOwn(labels, target.model) ? labels[target.model] : void 0;
  const isNewest = target.engine === "browser" && target.newest;
  const byLabel = label ? split(label) : {};
  const byId = isNewest ? {} : split(target.model);
  const byOption = reasoningMode === "pro" ? "Pro" : LEVEL_OF_EFFORT[reasoningEffort];
  const byName = byLabel.level ?? byId.level;
  const usual = reasoningMode === "standard" ? "Medium" : isNewest ? "Pro" : void 0;
  return {
    whole: label ?? target.model,
    model: byLabel.model ?? byId.model,
    // A model that is named as Pro stays Pro at any effort, as in the API.
    level: byId.level === "Pro" ? byName : byOption ?? byName ?? usual
  };
}
function newestOf(labels) {
  const version = (label) => /\d+(\.\d+)*/.exec(label)?.[0] ?? "";
  if (!version(labels[0] ?? "")) return labels[0];
  return [...labels].sort((a, b) => version(b).localeCompare(version(a), "en", { numeric: true }))[0];
}
function idFor(label, prefix) {
  const id = plain(label).replaceAll(" ", "-");
  return /^o\d/.test(id) ? id : `${prefix}-${id}`;
}

// src/consult/engines/browser/effort.ts
function notOffered({ site }, level) {
  const other = level === "Pro" ? "high" : "medium";
  return new OracleError(
    "no-model",
    `${site.title} does not offer ${level} to this account just now, so nothing was sent. Ask with --reasoning-effort ${other}, and without Pro in the model's name or --reasoning-mode.`
  );
}
function isKnownSlider(max) {
  return max >= LEVELS.indexOf("High") && max < LEVELS.length;
}
function thumbOf({ page, site }) {
  return page.locator(site.selectors.effort).first();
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
  const start2 = await readSlider(visit);
  const isKnown = isKnownSlider(start2.max);
  if (!level) return isKnown ? LEVELS[start2.now] : void 0;
  if (!isKnown) throw pageChanged(visit, "has an effort slider with unknown steps", "effort");
  const goal = LEVELS.indexOf(level);
  if (goal > start2.max) throw notOffered(visit, level);
  const item = thumbOf(visit).locator('xpath=ancestor::*[@role="menuitem"][1]').or(thumbOf(visit)).first();
  for (let steps = Math.abs(goal - start2.now); steps > 0; steps--) {
    await use(visit, "effort", () => item.press(goal > start2.now ? "ArrowRight" : "ArrowLeft"));
    await look(visit);
  }
  await closePicker(visit);
  await openPicker(visit);
  if ((await readSlider(visit)).now === goal) return level;
  if (start2.isProLocked) throw notOffered(visit, level);
  throw pageChanged(visit, `did not keep the effort at ${level}, so nothing was sent`, "effort");
}
function rowFor(rows, level) {
  const named = rows.find(({ label }) => isSameLabel(label, level));
  const isKnownScale = rows.length === LEVELS.length || rows.length === LEVELS.length - 1;
  return named ?? (level !== "Pro" && isKnownScale ? rows[LEVELS.indexOf(level)] : void 0);
}
async function setRow(visit, level) {
  const rows = await rowsOf(visit, "effort");
  if (!level) return rows.find(({ isChecked }) => isChecked)?.label;
  if (rows.length === 0) throw pageChanged(visit, "shows no efforts", "effort");
  const row = rowFor(rows, level);
  if (!row || row.isDisabled) throw notOffered(visit, level);
  if (row.isChecked) return row.label;
  await row.press();
  await closePicker(visit);
  await openPicker(visit);
  if (rowFor(await rowsOf(visit, "effort"), level)?.isChecked) return row.label;
  throw pageChanged(visit, `did not keep the effort at ${level}, so nothing was sent`, "effort");
}

// src/consult/engines/browser/choose.ts
function wishIn({ run, config }) {
  return wishOf(run.target, run.settings, config.modelLabels);
}
function effortControlOf({ site, layout }) {
  if (!site.selectors.modelPicker || !site.selectors.effort) return void 0;
  return LAYOUTS[site.name].find(({ name }) => name === layout)?.effortControl;
}
async function chooseChat(visit) {
  if (conversationUrl(visit)) return;
  const chatRow = async () => {
    const rows = await rowsOf(visit, "mode");
    const isSwitch = rows.length === 2 && rows.some(({ isChecked }) => isChecked);
    return rows.find(({ label }) => isSameLabel(label, "Chat")) ?? (isSwitch ? rows[0] : void 0);
  };
  const chat = await chatRow();
  if (!chat || chat.isChecked) return;
  await chat.press();
  await look(visit);
  if ((await chatRow())?.isChecked === false) throw pageChanged(visit, "stays on Work, so nothing was sent", "mode");
}
function wantedRow(visit, rows) {
  const { whole, model } = wishIn(visit);
  const named = (name = "") => rows.find(({ label }) => isSameLabel(label, name));
  if (!effortControlOf(visit)) return named(whole);
  return named(model ?? newestOf(rows.map(({ label }) => label))) ?? (model ? named(whole) : void 0);
}
function notOffered2({ site, run }, rows, wanted) {
  const labels = rows.filter(({ isDisabled }) => !isDisabled).map(({ label }) => label);
  const ids = labels.map((label) => idFor(label, site.name === "gemini" ? "gemini" : "gpt"));
  const what = wanted ? `${wanted.label} just now` : run.target.model;
  const remedy = `It offers: ${labels.join(", ")}. Ask with -m and one of: ${ids.join(", ")}; or give its label in browser.modelLabels.`;
  return new OracleError(
    "no-model",
    `${site.title} does not offer ${what}, so nothing was sent. ${labels.length > 0 ? remedy : "Try again later."}`
  );
}
function checkedIn(rows) {
  return rows.filter(({ isChecked }) => isChecked).map(({ label }) => label);
}
async function confirmModel(visit, label) {
  const checked2 = checkedIn(await openModels(visit));
  await closePicker(visit);
  const isKept = checked2.length > 0 ? checked2.includes(label) : visit.layout !== "gemini" || label.endsWith(await pickerText(visit));
  if (!isKept) throw pageChanged(visit, `did not keep the model at ${label}, so nothing was sent`, "modelOption");
  return checked2;
}
async function chooseModel(visit) {
  const { site, run } = visit;
  visit.chosen = void 0;
  await chooseChat(visit);
  if (!site.selectors.modelPicker) {
    const model = wishIn(visit).model ? run.target.model : "its newest";
    run.note(`${site.title} has no known model picker, so its current model answers, which may not be ${model}.`);
    run.admitSiteModel();
    return void 0;
  }
  const rows = await openModels(visit);
  if (rows.length === 0) throw pageChanged(visit, "lists no models", "modelOption");
  const row = wantedRow(visit, rows);
  if (!row || row.isDisabled) throw notOffered2(visit, rows, row);
  if (!row.isChecked) await row.press();
  await closePicker(visit);
  const checked2 = row.isChecked ? checkedIn(rows) : await confirmModel(visit, row.label);
  visit.chosen = { model: site.name === "gemini" && checked2.length > 1 ? checked2.join(" ") : row.label };
  return row.label;
}
async function chooseEffort(visit) {
  const { run, site, chosen } = visit;
  const control = effortControlOf(visit);
  if (!control) {
    if (run.settings.reasoningEffort || run.settings.reasoningMode)
      run.note(`${site.title} has no known control for the effort, so the reasoning options have no effect.`);
    return void 0;
  }
  visit.chosen = void 0;
  const { level } = wishIn(visit);
  await openPicker(visit);
  const effort = await (control === "slider" ? setSlider : setRow)(visit, level);
  await closePicker(visit);
  if (chosen && level) await confirmModel(visit, chosen.model);
  visit.chosen = chosen && { ...chosen, effort };
  return effort;
}

// src/consult/engines/browser/person.ts
var import_node_path11 = require("node:path");
var PRESS_COPY = "When the answer is done, press the Copy button under it.";
async function attempt({ run, config }, step2) {
  try {
    await step2();
    return void 0;
  } catch (error) {
    const isDefeat = error instanceof OracleError && error.code === "page-changed";
    if (isDefeat && !config.headless && run.person?.isThere()) return error;
    throw error;
  }
}
function choosingTask(visit) {
  const { run, site } = visit;
  const { model, level } = wishIn(visit);
  if (site.name === "gemini") return `Choose the model: ${run.target.model}.`;
  return `Choose the model: ${model ? idFor(model, "gpt") : "the newest"}${level ? `, at ${level}` : ""}.`;
}
function saved({ run }, name, content) {
  const path = (0, import_node_path11.join)(run.artifacts, name);
  writeAtomically(path, content, PRIVATE_FILE);
  return path;
}
function attachingTasks(visit) {
  const { files } = messageOf(visit.run);
  return files.map(({ name, buffer }, index) => {
    const isRepeat = files.findIndex((file) => file.name === name) < index;
    return `Attach this, unless it is there: ${saved(visit, isRepeat ? `${index + 1}-${name}` : name, buffer)}`;
  });
}
async function putOnClipboard({ page }, text) {
  const tab = await page.context().newPage();
  try {
    return await tab.evaluate((copied) => {
      addEventListener("copy", (event) => {
        event.clipboardData?.setData("text/plain", copied);
        event.preventDefault();
      });
      return document.execCommand("copy");
    }, text);
  } finally {
    await tab.close();
    await page.bringToFront();
  }
}
async function pastingTask(visit) {
  const { typed } = messageOf(visit.run);
  const path = saved(visit, "to-paste.md", typed);
  const isCopied = await putOnClipboard(visit, typed).catch(() => false);
  return `Paste the prompt into the empty message box. It is ${isCopied ? "on your clipboard, and " : ""}in ${path}`;
}
function isSame(one, other) {
  return one.replace(/\s/g, "") === other.replace(/\s/g, "");
}
async function isOneCodeBlock({ page }, text) {
  const blocks2 = await page.locator("pre, code, samp, .cm-content").allTextContents();
  return blocks2.some((block2) => isSame(block2, text));
}
async function askPerson(visit, { cause, tasks, exchange, until }) {
  const { run, site, page, stepMs } = visit;
  const copies = await watchCopies(page);
  const [fact] = cause.message.split(/(?<=\.) If its page/);
  const list2 = tasks.map((task, index) => `  ${index + 1}. ${task}`);
  copies.take();
  run.person?.ask([`${fact} Please go on by hand in the ${site.title} window, and leave it open:`, ...list2].join("\n"));
  let doubted;
  try {
    for (let lastSeen = Date.now(); Date.now() - lastSeen < stepMs * PATIENCE; await look(visit)) {
      if (run.person?.isThere()) lastSeen = Date.now();
      if (await until?.()) return void 0;
      const text = copies.take().at(-1)?.trimEnd();
      if (!text) continue;
      if (isSame(text, messageOf(run).typed)) run.note(`That was the question. ${PRESS_COPY}`);
      else if (isPageError(text)) run.note(`That was the page's error. Retry there. ${PRESS_COPY}`);
      else if (text !== doubted && await isOneCodeBlock(visit, text))
        run.note(`That was one code block. ${PRESS_COPY}`);
      else if (text === doubted || !exchange.includes(`## Your answer

${text.trim()}

## Follow-up`)) return text;
      else run.note("That was an earlier answer. Press Copy under the new one, even if it reads the same.");
      doubted = text;
    }
    throw cause;
  } finally {
    run.person?.ask("");
  }
}

// src/consult/engines/browser/turns.ts
var OPENING_LETTERS = 40;
var FEWEST_DRAWN = 4;
function lettersOf(text) {
  return text.replace(new RegExp("\\P{L}+", "gu"), "");
}
function openingOf(typed) {
  const [line = ""] = typed.trim().split(/\n|```|\]\(/);
  return [...lettersOf(line)].slice(0, OPENING_LETTERS).join("");
}
function hasOpening(text, opening) {
  return text !== void 0 && lettersOf(text).includes(opening);
}
function isOnSite(url, siteUrl) {
  return URL.canParse(url) && /^https?:/.test(url) && new URL(url).origin === new URL(siteUrl).origin;
}
function spanOf(questions, own) {
  return own && {
    from: own.answersBefore,
    to: questions[questions.indexOf(own) + 1]?.answersBefore,
    hasFailed: own.hasFailed
  };
}
function newTurn({ questions }, before, opening) {
  const isNew = ({ key }, index) => key ? !before.questions.some((earlier) => earlier.key === key) : index >= before.questions.length;
  const own = questions.findLast((question, index) => isNew(question, index) && hasOpening(question.text, opening));
  return spanOf(questions, own);
}
function storedTurn({ questions, answers }, { index, opening }) {
  if (questions.length === 0) return index === 0 && answers.length === 1 ? { from: 0 } : void 0;
  if (hasOpening(questions[index]?.text, opening)) return spanOf(questions, questions[index]);
  const [own, ...others] = questions.filter(({ text }) => hasOpening(text, opening));
  return questions.length >= FEWEST_DRAWN && others.length === 0 ? spanOf(questions, own) : void 0;
}

// src/consult/engines/browser/conversation.ts
async function holdAddress(visit, turn, isSent) {
  for (; ; await look(visit)) {
    const url = conversationUrl(visit);
    if (!url || !isOnSite(url, visit.site.url) || !await isSent()) continue;
    visit.address = url;
    return visit.run.holdTurn?.({ url, ...turn });
  }
}
async function showsQuestion(visit, before, { index, opening }) {
  const snapshot = await look(visit);
  if (!snapshot) return false;
  const count2 = snapshot.questions.length;
  if (count2 > 0) return count2 <= index + 1 && newTurn(snapshot, before, opening) !== void 0;
  if (index > 0 || !conversationUrl(visit)) return false;
  return hasOpening(await visit.page.innerText("body").catch(() => void 0), opening);
}
async function takeByCopy(visit, cause, exchange, task = PRESS_COPY) {
  visit.run.replace(`${await askPerson(visit, { cause, tasks: [task], exchange })}
`);
}
async function takeAnswer(visit, before, opening, exchange) {
  const find2 = (snapshot) => newTurn(snapshot, before, opening) ?? {
    from: before.answers.length,
    hasFailed: snapshot.questions[before.questions.length]?.hasFailed
  };
  const cause = await attempt(visit, () => awaitAnswer(visit, before, find2));
  if (cause) await takeByCopy(visit, cause, exchange);
}
async function prepare(visit, lost) {
  const choosing = lost ?? await attempt(visit, () => chooseModel(visit).then(() => chooseEffort(visit)));
  if (choosing) {
    visit.run.admitSiteModel();
    await visit.page.keyboard.press("Escape");
  }
  const attaching = lost ?? await attempt(visit, () => attach(visit));
  const typing = lost ?? await attempt(visit, () => typePrompt(visit));
  const tasks = [
    ...choosing ? [choosingTask(visit)] : [],
    ...attaching ? attachingTasks(visit) : [],
    ...typing ? [await pastingTask(visit)] : []
  ];
  return { cause: choosing ?? attaching ?? typing, tasks };
}
async function ask(visit, exchange, index, lost) {
  const { run, page } = visit;
  const turn = { index, opening: openingOf(messageOf(run).typed) };
  const before = await page.evaluate(takeSnapshot, visit.site.selectors);
  const prepared = await prepare(visit, lost);
  let isOursToSend = !prepared.cause;
  const isSent = async () => isOursToSend && index === 0 || await showsQuestion(visit, before, turn);
  holdAddress(visit, turn, isSent).catch(() => {
  });
  const cause = prepared.cause ?? await attempt(visit, () => send2(visit));
  if (cause) {
    isOursToSend = false;
    const tasks = [
      ...prepared.tasks,
      "Send it.",
      lost ? PRESS_COPY : `If this terminal does not then say "Sent": ${PRESS_COPY}`
    ];
    const copied = await askPerson(visit, { cause, tasks, exchange, until: lost ? void 0 : isSent });
    if (copied) return run.replace(`${copied}
`);
  }
  run.note(`Sent to ${visit.site.title}.`);
  await takeAnswer(visit, before, turn.opening, exchange);
}
async function findTurn(visit, turn) {
  for (const end = Date.now() + visit.stepMs; Date.now() < end; ) {
    const snapshot = await look(visit);
    const span = snapshot && storedTurn(snapshot, turn);
    if (span) return { ...span, snapshot };
  }
  return void 0;
}
async function whyNotContinue(visit, { after }) {
  if (!isOnSite(after.url, visit.site.url)) return "is on another site";
  try {
    await arrive(visit, after.url);
  } catch (error) {
    if (error instanceof OracleError && error.code === "page-changed") return "cannot be read";
    throw error;
  }
  const found = await findTurn(visit, after);
  if (!found) return "was deleted or changed";
  if (found.to !== void 0) return "has gone on since";
  return found.snapshot.questions.length > 0 ? void 0 : "cannot be read";
}
async function start(visit) {
  const { run } = visit;
  const { continues, text, attachments } = run;
  if (continues) {
    const reason = await whyNotContinue(visit, continues);
    if (!reason) {
      run.note("Continuing the earlier conversation, with only the new turn.");
      visit.run = {
        ...run,
        text: text.slice(continues.characters),
        attachments: attachments.slice(continues.attachments)
      };
      return ask(visit, text, continues.after.index + 1);
    }
    run.note(`The earlier conversation ${reason}, so the whole exchange goes to a new one.`);
  }
  const lost = await attempt(visit, () => arrive(visit));
  await ask(visit, text, (await look(visit))?.questions.length ?? 0, lost);
}
async function collectTurn(visit, turn) {
  const { site } = visit;
  await arrive(visit, turn.url);
  const found = await findTurn(visit, turn);
  if (!found)
    throw new OracleError(
      "page-changed",
      `${site.title} does not show this question at ${turn.url}. If it was deleted, give the run up with --cancel.`
    );
  const isCountable = found.snapshot.questions.length > 0;
  await awaitAnswer(visit, found.snapshot, (snapshot) => isCountable ? storedTurn(snapshot, turn) : found);
}
async function pickUp(visit, turn) {
  const { run, site } = visit;
  if (!isOnSite(turn.url, site.url)) {
    const remedy = `Set browser.${site.name}Url as it was, or give the run up with --cancel.`;
    throw new OracleError(
      "config",
      `The stored conversation is not at ${new URL(site.url).origin}, so it was not opened. ${remedy}`
    );
  }
  visit.run = { ...run, text: run.text.slice(turn.index > 0 ? run.continues?.characters ?? 0 : 0) };
  const cause = await attempt(visit, () => collectTurn(visit, turn));
  if (cause)
    await takeByCopy(
      visit,
      cause,
      run.text,
      `Send nothing. When the answer to question ${turn.index + 1} is done, press the Copy button under it.`
    );
}
async function converse(visit) {
  const { run } = visit;
  await watchCopies(visit.page);
  await (run.turn ? pickUp(visit, run.turn) : start(visit));
  run.settle();
}

// src/consult/engines/browser/cookies.ts
var SAME_SITE = {
  strict: "Strict",
  lax: "Lax",
  none: "None",
  no_restriction: "None"
};
function inSeconds(time) {
  return time > 1e11 ? time / 1e3 : time;
}
function readCookies(path, siteUrl) {
  const text = readText(path, 4 * 1024 ** 2)?.text;
  if (text === void 0) throw new OracleError("cookies", `${path} does not exist. Name a JSON file of cookies.`);
  const list2 = parseObject(text)?.cookies ?? parseObject(`{"cookies": ${text}}`)?.cookies;
  const isCookie = (item) => isObject(item) && typeof item.name === "string" && typeof item.value === "string";
  if (!Array.isArray(list2) || list2.length === 0 || !list2.every(isCookie)) {
    throw new OracleError(
      "cookies",
      `${path} is not a JSON list of cookies, each with a name and a value. Export it again.`
    );
  }
  return list2.map(({ name, value, url, domain, path: scope, expires, expirationDate, httpOnly, secure, sameSite }) => ({
    name,
    value,
    ...domain ? { domain, path: scope ?? "/", secure: Boolean(secure) || /^__(Secure|Host)-/.test(name) } : { url: url ?? new URL(siteUrl).origin },
    expires: inSeconds(Number(expires ?? expirationDate)) || void 0,
    httpOnly: Boolean(httpOnly),
    sameSite: SAME_SITE[String(sameSite).toLowerCase()]
  }));
}

// src/consult/engines/browser/orphan.ts
var import_node_fs9 = require("node:fs");
var import_node_path13 = require("node:path");

// src/platform/spawn.ts
var import_node_child_process = require("node:child_process");
var import_node_path12 = require("node:path");
var workingGits = /* @__PURE__ */ new Set();
function isAppleStub(git, env) {
  const selector = (0, import_node_path12.join)((0, import_node_path12.dirname)(git), "xcode-select");
  if (process.platform !== "darwin" || workingGits.has(git) || !isFile(selector)) return false;
  const tools = (0, import_node_child_process.spawnSync)(selector, ["-p"], { env, encoding: "utf8" }).stdout?.trim();
  if (!tools || !isFile((0, import_node_path12.join)(tools, "usr/bin/git"))) return true;
  workingGits.add(git);
  return false;
}
function findProgram(name, env = process.env) {
  if ((0, import_node_path12.isAbsolute)(name)) return name;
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

// src/consult/engines/browser/orphan.ts
var MARK = "--oracle-worker=";
var EXIT_WITHIN_MS = 3e3;
function ownerMark() {
  return MARK + process.pid;
}
function commandLineOf(pid) {
  if (process.platform === "linux") return (0, import_node_fs9.readFileSync)(`/proc/${pid}/cmdline`, "utf8");
  return outputOf("ps", ["-ww", "-o", "args=", "-p", String(pid)]) ?? "";
}
function closeOrphan(profile) {
  try {
    const [, holder] = /-(\d+)$/.exec((0, import_node_fs9.readlinkSync)((0, import_node_path13.join)(profile, "SingletonLock"))) ?? [];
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

// src/consult/engines/browser/outline.ts
var import_promises4 = require("node:timers/promises");

// src/consult/engines/browser/outline-words.ts
var setOf = (words) => new Set(words.trim().split(/\s+/));
var WORDS = setOf(`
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
var STRUCTURAL = setOf(`
  role type id class contenteditable data-testid data-test-id data-state data-message-author-role data-markdown-copy
  data-markdown-text-style data-model-picker-view aria-haspopup aria-expanded aria-checked aria-selected aria-pressed
  aria-disabled aria-hidden aria-busy aria-modal aria-live
`);
var SLIDER_POSITION = /^aria-value(now|min|max)$/;
var WORD = /[A-Z]?[a-z]+(?![^A-Z_-])|[^_-]+/g;
var LONGEST_NAME = 60;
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

// src/consult/engines/browser/outline.ts
var MOST_LINES = 600;
var READ_WITHIN_MS = 1e4;
function readParts() {
  const controls = "a button input textarea select form dialog nav main aside iframe pre code".split(" ");
  const marks = /^(role|contenteditable|inert|id)$|^data-/;
  const partsIn = (parent) => Array.from(parent?.children ?? []).flatMap((element) => {
    const tag = element.localName;
    if (/^(script|style|svg|template)$/.test(tag)) return [];
    const attributes = Array.from(element.attributes, ({ name, value }) => [name, value]);
    const parts = [...partsIn(element.shadowRoot), ...partsIn(element)];
    if (!controls.includes(tag) && !tag.includes("-") && !attributes.some(([name]) => marks.test(name))) return parts;
    return [{ tag, attributes, isShown: element.checkVisibility({ visibilityProperty: true }), parts }];
  });
  return partsIn(document.body);
}
function linesOf(parts) {
  const groups = [];
  for (const { tag, attributes, isShown, parts: inner } of parts) {
    const shown2 = new Set(attributes.map(([name, value]) => safeAttribute(name, value)).filter(Boolean));
    const head = `<${[safeName(tag), ...shown2].join(" ")}>${isShown ? "" : " (not shown)"}`;
    const lines = [head, ...linesOf(inner).map((line) => `  ${line}`)];
    const last = groups.at(-1);
    if (last?.lines.join("\n") === lines.join("\n")) last.count++;
    else groups.push({ lines, count: 1 });
  }
  return groups.flatMap(({ lines: [head, ...rest], count: count2 }) => [`${head}${count2 > 1 ? ` ×${count2}` : ""}`, ...rest]);
}
function shortened(lines) {
  if (lines.length <= MOST_LINES) return lines;
  const gap = `(${lines.length - MOST_LINES} lines left out)`;
  return [...lines.slice(0, MOST_LINES / 3), gap, ...lines.slice(-MOST_LINES * 2 / 3)];
}
async function outlineOf(page) {
  const lines = shortened(linesOf(await page.evaluate(readParts)));
  return `${lines.join("\n") || "(no controls)"}
`;
}
function outlineIfReadable(page) {
  return Promise.race([outlineOf(page).catch(() => void 0), (0, import_promises4.setTimeout)(READ_WITHIN_MS, void 0, { ref: false })]);
}
async function leaveOutline(page, path) {
  const outline = await outlineIfReadable(page);
  if (!outline) return "";
  try {
    writeAtomically(path, outline, PRIVATE_FILE);
    return `
Outline of the page, with none of its text, for a bug report: ${path}`;
  } catch {
    return "";
  }
}

// src/consult/engines/browser/index.ts
var STEP_MS = 6e4;
function firstLine(error) {
  return errorMessage(error).split("\n")[0] ?? "";
}
async function launch(profile, config, env) {
  const { chromium } = await import("playwright-core");
  const executablePath = findChrome(config, env);
  closeOrphan(profile);
  try {
    return await chromium.launchPersistentContext(profile, {
      executablePath,
      headless: config.headless ?? false,
      chromiumSandbox: canSandbox(),
      viewport: null,
      args: [ownerMark()]
    });
  } catch (error) {
    const remedy = `Close any window that uses ${profile}. With no desktop, set browser.headless or use --remote-host.`;
    throw new OracleError("no-browser", `${executablePath} did not start (${firstLine(error)}). ${remedy}`);
  }
}
async function withScreenshot(error, page, run) {
  const cause = run.signal.aborted ? run.signal.reason : error;
  const { code, message: message2 } = cause instanceof OracleError ? cause : {
    code: "browser",
    message: page.isClosed() ? "The browser was closed before the answer came. Leave its window open." : `The browser failed (${firstLine(cause)}). Check the network, and leave its window open.`
  };
  const outline = await leaveOutline(page, (0, import_node_path14.join)(run.artifacts, "outline.txt"));
  const path = (0, import_node_path14.join)(run.artifacts, "screenshot.png");
  try {
    writeAtomically(path, await page.screenshot({ timeout: 1e4 }), PRIVATE_FILE);
    return new OracleError(code, `${message2}${outline}
Screenshot: ${path}`);
  } catch {
    return new OracleError(code, message2 + outline);
  }
}
async function addCookies({ page, site }, file) {
  if (!file) return;
  const browser = page.context();
  await browser.addCookies(readCookies(file, site.url)).catch(() => {
    throw new OracleError("cookies", `The browser refused a cookie in ${file}. Export the file again.`);
  });
}
function withVisit(run, act, onWait) {
  const config = run.context.config.browser;
  const site = siteWith(siteNameFor(run.target.model), config);
  const profile = profileFolder(run.context.consultFolder);
  const stepMs = config.pageTimeoutMs ?? STEP_MS;
  const open2 = async () => {
    const browser = await launch(profile, config, run.context.env);
    try {
      browser.setDefaultTimeout(stepMs);
      const page = browser.pages()[0] ?? await browser.newPage();
      return await act({ run, page, site, config, stepMs });
    } finally {
      await browser.close().catch(() => {
      });
    }
  };
  return whileLocked(profile, open2, onWait, run.signal);
}
async function askBrowser(run, cookiesFile) {
  const ask3 = async (visit) => {
    const stopped = new Promise((_, reject) => run.signal.addEventListener("abort", reject));
    stopped.catch(() => {
    });
    try {
      run.signal.throwIfAborted();
      await addCookies(visit, cookiesFile);
      await Promise.race([converse(visit), stopped]);
    } catch (error) {
      throw await withScreenshot(error, visit.page, run);
    }
  };
  const onWait = () => run.note("Waiting for the browser, which another consult or a sign-in is using.");
  await withVisit(run, ask3, onWait).finally(() => {
    if (run.signal.reason?.code === "cancelled") run.settle();
  });
}

// src/consult/bundle/token-kinds.ts
var KINDS = [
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
var RANGES = [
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
var COMMON_HAN = [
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
var CHARACTERS = [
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
function kindsByCode() {
  const kinds = new Uint8Array(65536);
  for (const [kind, first, last] of RANGES) kinds.fill(KINDS.indexOf(kind), first, last + 1);
  for (const [kind, characters] of CHARACTERS) {
    for (const character of characters) kinds[character.charCodeAt(0)] = KINDS.indexOf(kind);
  }
  return kinds;
}

// src/consult/bundle/tokens.ts
var COSTS = {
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
var LONG_WORD = 9;
var isSmall = (kind) => kind === "vowel" || kind === "consonant" || kind === "rareLetter";
var isLetter = (kind) => isSmall(kind) || kind === "capital";
var isMark = (kind) => ["mark", "joiner", "quote", "ruler"].includes(kind);
var at = (last, length = 1, jumbled = false, consonants = 0) => ({ last, length, consonants, jumbled });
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
    for (const kind of KINDS) {
      const [cost, next] = step(place, kind);
      const key = `${next.last} ${next.length} ${next.consonants} ${next.jumbled}`;
      const row = rows.get(key) ?? places.push(next) - 1;
      rows.set(key, row);
      entries.push(COSTS[cost] << 16 | row * KINDS.length);
    }
  }
  return Int32Array.from(entries);
}
var tables;
function estimateTokens(text) {
  tables ??= { kinds: kindsByCode(), steps: tabulate() };
  const { kinds, steps } = tables;
  let hundredths = 0;
  let row = 0;
  for (let index = 0; index < text.length; index++) {
    const entry = steps[row + kinds[text.charCodeAt(index)]];
    hundredths += entry >> 16;
    row = entry & 65535;
  }
  return Math.ceil(hundredths / 100);
}

// src/consult/engines/openai-style.ts
function withoutCaching({ target }) {
  return chargesForCaching(target.model) ? { prompt_cache_options: { mode: "explicit" } } : {};
}
function reworded(body, error) {
  if (!(error instanceof HttpError) || ![400, 422].includes(error.status)) return void 0;
  if (body.stream_options && /stream_options|include_usage/.test(error.body))
    return { ...body, stream_options: void 0 };
  if (body.prompt_cache_options && /prompt_cache_options/.test(error.body))
    return { ...body, prompt_cache_options: void 0 };
  const wantsNewName = /max_completion_tokens/.test(error.body) && /support|instead|deprecated|\buse\b/i.test(error.body);
  if (body.max_tokens && wantsNewName)
    return { ...body, max_tokens: void 0, max_completion_tokens: body.max_tokens };
  return void 0;
}
async function postInDialect(run, url, headers, body, signal) {
  try {
    return await post(run, url, headers, body, signal);
  } catch (error) {
    const next = reworded(body, error);
    if (!next) throw error;
    return postInDialect(run, url, headers, next, signal);
  }
}

// src/consult/engines/thinking.ts
var import_node_fs10 = require("node:fs");
var import_node_path15 = require("node:path");
var OPEN = "<think>";
var CLOSE = "</think>";
function splitThinking(think, answer) {
  let place = "start";
  let held = "";
  const take = (length) => {
    const taken = held.slice(0, Math.max(0, length));
    held = held.slice(taken.length);
    return taken;
  };
  return {
    write(piece) {
      held += piece;
      if (place === "start" && held.trimStart().startsWith(OPEN)) {
        take(held.indexOf(OPEN) + OPEN.length);
        place = "thinking";
      }
      if (place === "start" && !OPEN.startsWith(held.trimStart())) place = "answer";
      if (place === "thinking") {
        const close = held.indexOf(CLOSE);
        think(take(close < 0 ? held.length - CLOSE.length : close));
        if (close < 0) return;
        take(CLOSE.length);
        place = "gap";
      }
      if (place === "gap" && held.trim()) {
        held = held.replace(/^\s*\n/, "");
        place = "answer";
      }
      if (place === "answer") answer(take(held.length));
    },
    end() {
      if (held && place !== "gap") (place === "thinking" ? think : answer)(take(held.length));
    }
  };
}
function thinkingApart(run) {
  let path;
  const keep2 = (text) => {
    if (!path) {
      path = (0, import_node_path15.join)(run.artifacts, "thinking.md");
      run.note(`The model's thinking is kept apart, in ${path}`);
    }
    try {
      (0, import_node_fs10.appendFileSync)(path, text, { mode: PRIVATE_FILE });
    } catch (error) {
      throw fileError("write", path, error);
    }
  };
  return splitThinking(inWholeCharacters(keep2), run.append);
}

// src/consult/engines/compatible.ts
var FINISHED = "stop stopped stop_sequence eos eos_token end end_turn complete completed finish finished normal";
var CUT_SHORT = [
  /length|max_|limit|exceed|insufficient|incomplete|repetition/i,
  /filter|safety|sensitive|recitation|block|prohibit|guardrail|refus/i,
  /error|fail|abort|cancel|interrupt|time_?out|tool|function/i
];
var SUSPICIOUS_SHARE = 0.5;
var SMALLEST_CONTEXT = 2048;
var DONE = {};
function textOf(content) {
  if (!Array.isArray(content)) return content ?? "";
  return content.map(({ type = "text", text = "" }) => /^(output_)?text$/.test(type) ? text : "").join("");
}
function count(run, usage) {
  const { prompt_tokens: read, completion_tokens: written, total_tokens: total } = usage;
  const outputTokens = Math.max(written ?? 0, read && total ? total - read : 0);
  const cachedInputTokens = usage.prompt_tokens_details?.cached_tokens ?? usage.prompt_cache_hit_tokens;
  run.count({ inputTokens: read ?? 0, outputTokens, cachedInputTokens });
  const estimate = tokensFor(run.target.model, estimateTokens(run.text));
  if (read && estimate > SMALLEST_CONTEXT && read < estimate * SUSPICIOUS_SHARE)
    run.note(
      `The server read ${read} tokens of an estimated ${estimate}, so it may have cut the prompt. Raise its context size (in Ollama, OLLAMA_CONTEXT_LENGTH), or send less.`
    );
}
async function askCompatible(run, baseUrl, headers) {
  requireStandardMode(run, "Chat Completions");
  const { maxOutput, reasoningEffort, system, search } = run.settings;
  if (search)
    throw new OracleError(
      "provider",
      "--search needs the Responses API, and this server offers only Chat Completions, so the model was not asked. Leave the option out, or use another server."
    );
  const reply = await postInDialect(run, `${baseUrl}/chat/completions`, headers, {
    model: run.target.model,
    messages: [...system ? [{ role: "system", content: system }] : [], { role: "user", content: chatContent(run) }],
    stream: true,
    stream_options: { include_usage: true },
    max_tokens: maxOutput,
    reasoning_effort: reasoningEffort,
    ...withoutCaching(run)
  });
  const chunks = isWhole(reply) ? [await readWhole(reply), DONE] : readEvents(reply, run.signal, DONE);
  let reason;
  let usage;
  let refusal = "";
  const writer = thinkingApart(run);
  try {
    for await (const chunk of chunks) {
      if (chunk === DONE) {
        reason ??= (usage?.completion_tokens ?? 0) >= (maxOutput ?? Infinity) ? "length" : "stop";
        break;
      }
      const [choice] = chunk.choices ?? [];
      if (chunk.error || choice?.error) throw providerError(chunk.error || choice?.error);
      const message2 = choice?.delta ?? choice?.message;
      const text = textOf(message2?.content);
      if (text) writer.write(text);
      refusal += message2?.refusal ?? "";
      reason = choice?.finish_reason || reason;
      usage = chunk.usage ?? usage;
    }
  } finally {
    writer.end();
  }
  if (usage) count(run, usage);
  if (refusal) throw stoppedEarly("refusal", refusal);
  if (!reason || CUT_SHORT.some((words) => words.test(reason))) throw stoppedEarly(reason);
  if (!FINISHED.split(" ").includes(reason.toLowerCase()))
    run.note(`The server ended the answer with ${JSON.stringify(reason)}. Check that it is whole.`);
}

// src/consult/engines/gemini.ts
async function readPart2(run, reply, tail) {
  const part = {};
  for await (const chunk of readEvents(reply, run.signal)) {
    if (chunk.error) return { ...part, error: chunk.error };
    if (chunk.promptFeedback?.blockReason)
      throw providerError(`the prompt was blocked (${chunk.promptFeedback.blockReason})`);
    const [{ content, groundingMetadata, ...ending } = {}] = chunk.candidates ?? [];
    run.cite((groundingMetadata?.groundingChunks ?? []).map(({ web }) => ({ url: web?.uri, title: web?.title })));
    const text = (content?.parts ?? []).map((piece) => piece.thought ? "" : piece.text ?? "").join("");
    if (part.continuationToken) {
      tail.text += text;
      if (ending.continuationToken || ending.finishReason) flush(run, tail);
    } else if (text || ending.continuationToken) {
      tail.text = text;
      flush(run, tail);
    }
    Object.assign(part, ending, { counts: chunk.usageMetadata ?? part.counts });
  }
  return part;
}
function flush(run, tail) {
  const { text } = tail;
  tail.text = "";
  if (text) run.append(text);
}
function plus2(usage, counts) {
  const { inputTokens = 0, outputTokens = 0, cachedInputTokens: cached } = usage ?? {};
  const { promptTokenCount = 0, candidatesTokenCount = 0, thoughtsTokenCount = 0, cachedContentTokenCount } = counts;
  return {
    inputTokens: inputTokens + promptTokenCount,
    outputTokens: outputTokens + candidatesTokenCount + thoughtsTokenCount,
    cachedInputTokens: cachedContentTokenCount === void 0 ? cached : (cached ?? 0) + cachedContentTokenCount
  };
}
async function askGemini(run, baseUrl, headers) {
  requireStandardMode(run, "the Gemini API");
  const { maxOutput, reasoningEffort: effort, system, search } = run.settings;
  const body = {
    contents: [{ role: "user", parts: geminiParts(run) }],
    ...system && { systemInstruction: { role: "user", parts: [{ text: system }] } },
    ...search && { tools: [{ googleSearch: {} }] },
    generationConfig: { maxOutputTokens: maxOutput, thinkingConfig: effort && { thinkingLevel: effort.toUpperCase() } }
  };
  const url = `${baseUrl.replace(/\/v1beta$/, "")}/v1beta/models/${encodeURIComponent(run.target.model)}:streamGenerateContent?alt=sse`;
  const usedTokens = /* @__PURE__ */ new Set();
  let continuationToken;
  let usage;
  const tail = { text: "" };
  try {
    for (; ; ) {
      const part = await readPart2(run, await post(run, url, headers, { ...body, continuationToken }), tail);
      if (part.counts) {
        usage = plus2(usage, part.counts);
        run.count(usage);
      }
      if (part.finishReason === "STOP" && !part.error) return;
      continuationToken = part.continuationToken;
      const isResumable = !part.finishReason || part.finishReason === "CONTINUATION";
      if (!isResumable || !continuationToken || usedTokens.has(continuationToken))
        throw part.error ? providerError(part.error) : stoppedEarly(part.finishReason, part.finishMessage);
      if (usage && maxOutput && usage.outputTokens >= maxOutput) throw stoppedEarly("MAX_TOKENS");
      usedTokens.add(continuationToken);
      const cause = part.finishReason ? "The answer is longer than one reply" : "The stream broke after a checkpoint";
      run.note(`${cause}, so Gemini is asked for the rest.`);
    }
  } finally {
    flush(run, tail);
  }
}

// src/consult/engines/openai.ts
var import_promises5 = require("node:timers/promises");
var REQUEST_TIMEOUT_MS = 6e4;
var SLOWEST_POLL_MS = 5e3;
var MOST_MISSES = 8;
var FINAL_STATUSES = ["completed", "failed", "incomplete", "cancelled"];
var ID_GRACE_MS = 1e4;
function isUnderWay({ status }) {
  return status === "queued" || status === "in_progress";
}
function lacksRoute(error) {
  return error instanceof HttpError && isMissingRoute(error.status, error.body);
}
function requestFor(run) {
  const { target, settings } = run;
  const { maxOutput, reasoningEffort: effort, reasoningMode: mode, system, search } = settings;
  return {
    model: target.model,
    instructions: system,
    input: responsesInput(run),
    ...search && { tools: [{ type: "web_search" }] },
    max_output_tokens: maxOutput,
    reasoning: (effort || mode) && { effort, mode },
    ...withoutCaching(run)
  };
}
async function create(run, baseUrl, headers) {
  const body = { ...requestFor(run), background: true, store: true };
  const patient = new AbortController();
  run.signal.addEventListener("abort", () => setTimeout(() => patient.abort(), ID_GRACE_MS));
  const reply = await postInDialect(run, `${baseUrl}/responses`, headers, body, patient.signal).catch((error) => {
    if (!patient.signal.aborted || error.code !== "cancelled") throw error;
    throw new OracleError(
      "not-cancelled",
      "The provider had not named the run, so it could not be cancelled, and may go on. Look for it in your account there."
    );
  });
  const response = await readWhole(reply);
  if (typeof response.id !== "string") throw providerError(response.error ?? "the reply has no response ID");
  run.hold(response.id);
  return response;
}
async function fetchResponse(url, headers, body, ...stops) {
  const reply = await send(url, headers, body, AbortSignal.any([...stops, AbortSignal.timeout(REQUEST_TIMEOUT_MS)]));
  return await reply.body.json();
}
function notFound({ target }, error) {
  const key = target.engine === "api" ? target.endpoint.keyName : "the key";
  const remedy = `Check that ${key} is of the account and project that started it. If so, it has expired: restart it with --force.`;
  return new OracleError("provider", `${errorMessage(error)} The run's ID is kept. ${remedy}`);
}
async function poll(run, url, headers) {
  let troubles = 0;
  let misses = 0;
  for (let wait = 200; ; wait = Math.min(wait * 1.5, SLOWEST_POLL_MS)) {
    await (0, import_promises5.setTimeout)(wait, void 0, { signal: run.signal });
    try {
      const response = await fetchResponse(url, headers, void 0, run.signal);
      if (typeof response.status === "string" && !isUnderWay(response)) return response;
      troubles = 0;
      misses = 0;
    } catch (error) {
      run.signal.throwIfAborted();
      const { status = 0, retryAfterMs = 0 } = error instanceof HttpError ? error : {};
      misses = status === 404 ? misses + 1 : 0;
      if (misses === MOST_MISSES) throw notFound(run, error);
      if ([400, 401, 403].includes(status)) throw error;
      if (troubles++ === 0) run.note(`Still waiting, in spite of this: ${errorMessage(error)}`);
      await (0, import_promises5.setTimeout)(retryAfterMs, void 0, { signal: run.signal });
    }
  }
}
async function cancel(url, headers) {
  try {
    return await fetchResponse(`${url}/cancel`, headers, {});
  } catch (error) {
    const response = await fetchResponse(url, headers).catch(() => void 0);
    if (response && !isUnderWay(response)) return response;
    throw new OracleError(
      "not-cancelled",
      `The provider did not confirm the cancel, and may go on: ${errorMessage(error)}`
    );
  }
}
function keep(run, { status, output = [], usage, error, incomplete_details: details, reasoning }) {
  if (!FINAL_STATUSES.includes(status)) throw providerError(error ?? `the run's status is "${status}"`);
  const messages = output.filter(({ type }) => type === "message");
  const answers = messages.filter(({ phase }) => phase !== "commentary");
  const kept = (answers.length > 0 ? answers : messages).map(({ content = [] }) => content);
  const texts = kept.map((parts) => parts.map(({ text, refusal }) => text ?? refusal ?? "").join(""));
  run.replace(texts.join(answers.length > 0 ? "" : "\n\n"));
  run.cite(kept.flat().flatMap(({ annotations }) => annotations ?? []));
  if (usage)
    run.count({
      inputTokens: usage.input_tokens ?? 0,
      outputTokens: usage.output_tokens ?? 0,
      cachedInputTokens: usage.input_tokens_details?.cached_tokens
    });
  run.settle();
  if (status === "failed") throw providerError(error);
  if (status === "incomplete") throw stoppedEarly(details?.reason ?? status);
  if (status !== "completed") throw new OracleError("cancelled", "The run was cancelled.");
  const refused = kept.flat().find(({ type }) => type === "refusal");
  if (refused) throw stoppedEarly("refusal", refused.refusal);
  if (messages.length > 0 && answers.length === 0) throw stoppedEarly("commentary, but no final answer");
  const asked = run.settings.reasoningMode;
  if (asked && asked !== (reasoning?.mode ?? "standard"))
    run.note(
      reasoning?.mode ? `The server ran in ${reasoning.mode} mode, not ${asked}.` : `The server did not confirm ${asked} mode.`
    );
}
async function askWithMode(run, baseUrl, headers) {
  const reply = await postInDialect(run, `${baseUrl}/responses`, headers, { ...requestFor(run), store: false }).catch(
    (error) => {
      if (lacksRoute(error) && !lacksVersion(baseUrl)) requireStandardMode(run, "only Chat Completions");
      throw error;
    }
  );
  const response = await readWhole(reply).finally(() => run.signal.throwIfAborted());
  if (!response.status) throw providerError(response.error ?? "the reply has no status");
  keep(run, response);
}
async function askOpenAi(run, baseUrl, headers) {
  let response;
  try {
    response = run.responseId ? { id: run.responseId, status: "queued" } : await create(run, baseUrl, headers);
  } catch (error) {
    if (!lacksRoute(error)) throw error;
    if (run.settings.reasoningMode === "pro" && lacksVersion(baseUrl)) throw error;
    if (run.settings.reasoningMode === "pro") requireStandardMode(run, "only Chat Completions");
    run.note("The server has no Responses API, so Chat Completions is used.");
    return askCompatible(run, baseUrl, headers);
  }
  const url = `${baseUrl}/responses/${encodeURIComponent(response.id)}`;
  try {
    if (isUnderWay(response)) response = await poll(run, url, headers);
  } catch (error) {
    if (run.signal.reason?.code !== "cancelled") throw error;
    response = await cancel(url, headers);
  }
  keep(run, response);
}

// src/consult/engines/remote/client.ts
var import_promises6 = require("node:timers/promises");
var import_undici2 = require("undici");

// src/consult/engines/remote/protocol.ts
var DEFAULT_PORT = 9473;
var MAX_BODY_BYTES = 16 * 1024 ** 2;
var PING_EVERY_MS = 1e4;
function remoteUrl(address) {
  const hasScheme = /^https?:\/\//.test(address);
  const text = hasScheme ? address : `http://${address}${/:\d+$/.test(address) ? "" : `:${DEFAULT_PORT}`}`;
  const url = URL.canParse(text) ? new URL(text) : void 0;
  if (!url || url.href !== `${url.origin}/`)
    throw usageError("The remote host is not an address. Write it as host:port.");
  return url.origin;
}
function checkedToken(token) {
  if (!/^[!-~]+$/.test(token))
    throw usageError("The token is empty, or has a blank or non-ASCII character. Use letters and digits.");
  return token;
}
var isOrder = shape({
  prompt: (value) => typeof value === "string" && value.trim() !== "",
  model: (value) => typeof value === "string" && /^[\w. -]{1,100}$/.test(value),
  newest: optional(isFlag),
  reasoningEffort: optional(among(...EFFORTS)),
  reasoningMode: optional(among(...REASONING_MODES)),
  attachments: optional(listOf(shape({ name: isText, base64: isText })))
});
function requireRoom(textBytes, attachments) {
  const size = attachments.reduce((sum, { bytes }) => sum + bytes.length * 4 / 3, textBytes);
  if (size <= MAX_BODY_BYTES) return;
  const cause = `A remote host takes ${formatBytes(MAX_BODY_BYTES)} of text and attachments, once encoded, and this is ${formatBytes(size)}`;
  throw new OracleError("too-large", `${cause}, so nothing was sent. Send fewer or smaller files.`);
}
function orderFor({ text, target, settings, attachments }) {
  requireRoom(Buffer.byteLength(text), attachments);
  const encoded = attachments.map(({ name, bytes }) => ({ name, base64: bytes.toString("base64") }));
  return {
    prompt: text,
    model: target.model,
    newest: target.engine === "browser" && target.newest || void 0,
    reasoningEffort: settings.reasoningEffort,
    reasoningMode: settings.reasoningMode,
    attachments: encoded.length > 0 ? encoded : void 0
  };
}
function tokenFor(url, config, env) {
  const isSaved = config.remoteHost === void 0 || remoteUrl(config.remoteHost) === url;
  const token = env.ORACLE_REMOTE_TOKEN || (isSaved ? config.remoteToken : void 0);
  if (!token)
    throw new OracleError(
      "no-token",
      `${url} needs a token. Give --remote-token, or pair with: oracle bridge client FILE`
    );
  return checkedToken(token);
}

// src/consult/engines/remote/client.ts
var BUSY_RETRY_MS = 2e3;
var REQUEST_TIMEOUT_MS2 = 1e4;
var direct = new import_undici2.Agent({ bodyTimeout: 6 * PING_EVERY_MS });
function sendDirect(url, token, body, signal) {
  const headers = { authorization: `Bearer ${token}` };
  return send(url, headers, body, signal ?? AbortSignal.timeout(REQUEST_TIMEOUT_MS2), direct);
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
var WISHES = [
  ["reasoningEffort", "--reasoning-effort"],
  ["reasoningMode", "--reasoning-mode"],
  ["attachments", "pictures or PDFs"]
];
async function orderWithin(run, url, token) {
  const order = orderFor(run);
  const wishes = WISHES.filter(([key]) => order[key]);
  if (wishes.length === 0 && !order.newest) return order;
  const { version, takes } = await checkHealth(url, token);
  const refused = wishes.filter(([key]) => !takes.includes(key)).map(([, name]) => name);
  if (refused.length > 0) {
    const cause = `The oracle at ${url} (${version}) cannot take ${refused.join(" or ")}, so nothing was sent.`;
    throw usageError(`${cause} Update oracle there, or ask without.`);
  }
  if (!order.newest || takes.includes("newest")) return order;
  run.note(`The oracle at ${url} (${version}) cannot choose the site's newest model, so it asks ${order.model}.`);
  return { ...order, newest: void 0 };
}
async function open(run, url, token, link) {
  const path = run.responseId ? `/runs/${encodeURIComponent(run.responseId)}` : "/runs";
  const order = run.responseId ? void 0 : await orderWithin(run, url, token);
  for (let attempt3 = 0; ; attempt3++) {
    run.signal.throwIfAborted();
    try {
      return await sendDirect(url + path, token, order, link);
    } catch (error) {
      run.signal.throwIfAborted();
      const status = error instanceof HttpError ? error.status : 0;
      if (status === 404 && run.responseId) {
        const remedy = `If oracle serve was restarted, read it on that machine with: oracle session ${run.responseId}`;
        throw new OracleError("provider", `${url} does not know this run. Check where the address leads. ${remedy}`);
      }
      if (status !== 409) throw linkError(error, url);
      if (attempt3 === 0) run.note(`${url} is busy with another run. Waiting for a turn.`);
      await (0, import_promises6.setTimeout)(BUSY_RETRY_MS, void 0, { signal: run.signal });
    }
  }
}
async function askRemote(run, url, token) {
  let id = run.responseId;
  const link = new AbortController();
  const hangUp = () => link.abort();
  run.signal.addEventListener("abort", () => id ? hangUp() : setTimeout(hangUp, REQUEST_TIMEOUT_MS2).unref());
  try {
    for await (const event of readEvents(await open(run, url, token, link.signal), run.signal)) {
      if (event.type === "accepted") {
        id = event.id;
        run.hold(id);
        run.signal.throwIfAborted();
      } else if (event.type === "note") run.note(event.message);
      else if (event.type === "text") run.replace(event.text);
      else if (event.type === "end") {
        if (event.usedSiteModel) run.admitSiteModel();
        if (typeof event.answeredBy === "string") run.answeredBy(event.answeredBy);
        run.settle();
        if (event.error) throw new OracleError(event.error.code, `On ${url}: ${event.error.message}`);
        return;
      }
    }
    throw new OracleError("network", `The connection to ${url} dropped. The partial answer is kept.`);
  } catch (error) {
    if (id && run.signal.reason?.code === "cancelled") {
      await sendDirect(`${url}/runs/${encodeURIComponent(id)}/cancel`, token, {}).catch((cause) => {
        throw linkError(cause, url);
      });
      run.settle();
    }
    throw error;
  }
}

// src/consult/engines/index.ts
var APIS = {
  openai: askOpenAi,
  anthropic: askAnthropic,
  gemini: askGemini,
  compatible: (run, ...server) => (run.settings.reasoningMode === "pro" ? askWithMode : askCompatible)(run, ...server)
};
function withSystemInText(run) {
  const { text, settings, continues } = run;
  const head = formatSystem(settings.system);
  return {
    ...run,
    text: head + text,
    continues: continues && { ...continues, characters: head.length + continues.characters }
  };
}
async function ask2(run) {
  const { target, context } = run;
  const { env } = context;
  if (target.engine === "paste") throw new Error("A pasted session has no worker.");
  if (target.engine === "api") {
    const { protocol, baseUrl } = target.endpoint;
    await APIS[protocol]({ ...run, append: inWholeCharacters(run.append) }, baseUrl, authHeaders(target.endpoint, env));
  } else if (target.remoteUrl) {
    await askRemote(withSystemInText(run), target.remoteUrl, tokenFor(target.remoteUrl, context.config.browser, env));
  } else {
    await askBrowser(withSystemInText(run), target.cookiesFile);
  }
}

// src/consult/engines/sources.ts
function linkTo(url, title) {
  const words = toSafeLine(title ?? "").trim() || url.host;
  const address = url.href.replace(/[()\\]/g, "\\$&");
  return `- [${words.replace(/[\\[\]<>`*_]/g, "\\$&")}](${address})
`;
}
function sourceList(answer, sources) {
  const links = /* @__PURE__ */ new Map();
  for (const { url = "", title } of sources) {
    if (!/^https?:/i.test(url) || !URL.canParse(url)) continue;
    const page = new URL(url);
    if (!links.has(page.href)) links.set(page.href, linkTo(page, title));
  }
  if (links.size === 0) return "";
  return `${answer.endsWith("\n") ? "" : "\n"}
## Sources

${[...links.values()].join("")}`;
}

// src/consult/sessions/contents.ts
var import_node_path18 = require("node:path");

// src/platform/crypto.ts
function sha256(text) {
  return process.getBuiltinModule("node:crypto").createHash("sha256").update(text).digest("hex");
}

// src/consult/sessions/store.ts
var import_node_fs12 = require("node:fs");
var import_node_path17 = require("node:path");

// src/consult/providers/price.ts
var WHY_UNKNOWN = {
  subscription: "part of your subscription, with no price of its own",
  "own-server": "unknown, since the server is your own choice",
  "not-listed": `unknown, since the price table of ${MODEL_TABLE_DATE} has none for this model`,
  retired: "none, since the model is retired",
  "no-usage": "unknown, since the server reported no usage"
};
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

// src/consult/sessions/life.ts
var import_node_crypto = require("node:crypto");
var import_node_fs11 = require("node:fs");
var import_node_path16 = require("node:path");
var HEARTBEAT_MS = 500;
var LONGEST_BEAT_MS = 4 * HEARTBEAT_MS;
var START_MS = 6e4;
function modified(...paths) {
  return Math.max(...paths.map((path) => (0, import_node_fs11.statSync)(path, { throwIfNoEntry: false })?.mtimeMs ?? 0));
}
function silenceOf(folder) {
  const signs = ["meta.json", "log.jsonl", "output.log"].map((name) => modified((0, import_node_path16.join)(folder, name)));
  return Math.min(...signs.map((time) => Math.abs(Date.now() - time)));
}
function isWorkerDead(folder, { worker }) {
  return worker ? isOnThisMachine(worker) && !isAlive(worker.pid) : silenceOf(folder) > START_MS;
}
var watch = { since: 0, lastLook: 0 };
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
var RESERVE_BYTES = 64 * 1024;
var reservePath = (folder) => (0, import_node_path16.join)(folder, "reserve");
function makeReserve(folder) {
  (0, import_node_fs11.writeFileSync)(reservePath(folder), (0, import_node_crypto.randomBytes)(RESERVE_BYTES), { mode: PRIVATE_FILE });
}
function withReserve(folder, write) {
  try {
    write();
  } catch (error) {
    if (!isDiskFull(error)) throw error;
    (0, import_node_fs11.truncateSync)(reservePath(folder));
    write();
  }
}
function ranOutOfSpace(folder) {
  return (0, import_node_fs11.statSync)(reservePath(folder), { throwIfNoEntry: false })?.size === 0;
}
function dropReserve(folder) {
  (0, import_node_fs11.rmSync)(reservePath(folder), { force: true });
}

// src/consult/sessions/meta.ts
var STATUSES = ["pending", "running", "completed", "failed", "zombie"];
var PROTOCOLS = { openai: true, anthropic: true, gemini: true, compatible: true };
var isApiTarget = shape({
  engine: among("api"),
  model: isText,
  endpoint: shape({
    protocol: among(...Object.keys(PROTOCOLS)),
    baseUrl: isText,
    keyName: isText,
    needsKey: isFlag
  })
});
var isBrowserTarget = shape({
  engine: among("browser"),
  model: isText,
  remoteUrl: optional(isText),
  cookiesFile: optional(isText),
  newest: optional(isFlag)
});
var isPasteTarget = shape({ engine: among("paste"), model: isText });
var isTurn = shape({ url: isText, index: isAmount, opening: isText });
var hasMetaShape = shape({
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
function isOpen(status) {
  return status === "pending" || status === "running";
}

// src/consult/sessions/store.ts
var MAX_META_BYTES = 16 * 1024 ** 2;
function readMetaObject(folder) {
  try {
    return parseObject(readText((0, import_node_path17.join)(folder, "meta.json"), MAX_META_BYTES)?.text ?? "");
  } catch {
    return void 0;
  }
}
var FOREIGN_STATUSES = { error: "failed", partial: "failed", cancelled: "failed" };
function statusOf(folder, object, silenceLimitMs) {
  const meta = isMeta(object) ? object : void 0;
  if (!meta && (typeof object?.status !== "string" || looksOurs(object))) return "damaged";
  const status = STATUSES.find((known) => known === object?.status) ?? FOREIGN_STATUSES[String(object?.status)];
  if (typeof status !== "string") return "damaged";
  if (!isOpen(status) || awaitsPaste(meta)) return status;
  const limitMs = silenceLimitMs ?? meta?.settings.zombieTimeoutMs ?? HOUR_MS;
  if (!meta) return silenceOf(folder) > limitMs ? "zombie" : status;
  if (isWorkerDead(folder, meta)) return ranOutOfSpace(folder) ? "failed" : "zombie";
  return staysSilent(folder, limitMs) ? "zombie" : status;
}
function errorOf(folder, meta, status) {
  const isUnrecorded = meta && isOpen(meta.status) && status === "failed";
  if (isUnrecorded) return { code: "file", message: errorText.cannot("write", folder, errorText.diskFull()) };
  return meta?.error ?? null;
}
function readSession(folder, silenceLimitMs) {
  let object = readMetaObject(folder);
  let status = statusOf(folder, object, silenceLimitMs);
  if (status !== object?.status) {
    object = readMetaObject(folder);
    status = statusOf(folder, object, silenceLimitMs);
  }
  const meta = isMeta(object) ? object : void 0;
  const text = (value) => typeof value === "string" ? value : null;
  return {
    id: (0, import_node_path17.basename)(folder),
    status,
    engine: meta?.target.engine ?? null,
    model: text(meta?.target.model ?? object?.model),
    usedSiteModel: meta?.usedSiteModel ?? false,
    answeredBy: meta?.answeredBy,
    createdAt: new Date(Date.parse(text(object?.createdAt) ?? "") || modified(folder)).toISOString(),
    endedAt: meta?.endedAt ?? null,
    promptPreview: text(object?.promptPreview) ?? "",
    parent: meta?.parent ?? null,
    usage: meta?.usage ?? null,
    cost: meta && (meta.usage || status === "completed") && !isOpen(status) ? costOf(meta.target, meta.usage, meta.settings.search) : null,
    error: errorOf(folder, meta, status),
    resumable: meta?.responseId !== void 0 && (status === "zombie" || status === "failed"),
    folder,
    meta
  };
}
function writeMeta(folder, meta) {
  writeAtomically((0, import_node_path17.join)(folder, "meta.json"), toJsonText(meta), PRIVATE_FILE);
}
function updateMeta(folder, change) {
  if (!(0, import_node_fs12.existsSync)(folder)) throw new OracleError("no-session", `${folder} was deleted. Start a new consult.`);
  withLock((0, import_node_path17.join)(folder, "meta.json"), () => {
    const meta = readMetaObject(folder);
    if (!isMeta(meta)) return;
    const changes = change(meta);
    if (changes) writeMeta(folder, { ...meta, ...changes });
  });
}
function logEvent(folder, event, message2) {
  const line = JSON.stringify({ time: (/* @__PURE__ */ new Date()).toISOString(), event, message: message2 });
  (0, import_node_fs12.appendFileSync)((0, import_node_path17.join)(folder, "log.jsonl"), `${line}
`, { mode: PRIVATE_FILE });
}
function answerPath({ folder }) {
  const foreign = (0, import_node_path17.join)(folder, "output.log");
  return !(0, import_node_fs12.existsSync)((0, import_node_path17.join)(folder, "response.md")) && (0, import_node_fs12.existsSync)(foreign) ? foreign : (0, import_node_path17.join)(folder, "response.md");
}
function readAnswer(session) {
  return (0, import_node_fs12.existsSync)(answerPath(session)) ? (0, import_node_fs12.readFileSync)(answerPath(session), "utf8") : "";
}
function readBundleText({ folder, id }) {
  const path = (0, import_node_path17.join)(folder, "prompt.md");
  if (!(0, import_node_fs12.existsSync)(path)) throw new OracleError("no-bundle", `${id} has no stored prompt.md. Start a new consult.`);
  return (0, import_node_fs12.readFileSync)(path, "utf8");
}
function cancelPath(folder) {
  return (0, import_node_path17.join)(folder, "cancel");
}

// src/consult/sessions/contents.ts
function attachmentPath(folder, index, mediaType) {
  return (0, import_node_path18.join)(folder, "attachments", `${index + 1}.${mediaType.replace(/^.*\W/s, "")}`);
}
function readAttachments({ folder, id, meta }) {
  return (meta?.attachments ?? []).map(({ name, mediaType, sha256: hash }, index) => {
    const bytes = readBytes(attachmentPath(folder, index, mediaType), Infinity);
    if (bytes && sha256(bytes) === hash) return { name, mediaType, bytes };
    throw new OracleError("no-bundle", `The copy of ${name} in ${id} is missing or changed. Start a new consult.`);
  });
}

// src/consult/sessions/follow.ts
var import_node_fs13 = require("node:fs");
var import_node_path19 = require("node:path");
var GONE_AFTER_MS = 4e3;
var markPath = (folder) => (0, import_node_path19.join)(folder, "attended");
var requestPath = (folder) => (0, import_node_path19.join)(folder, "request.txt");
function personAt(folder) {
  return {
    isThere: () => Date.now() - modified(markPath(folder)) < GONE_AFTER_MS,
    ask: (request2) => request2 ? writeAtomically(requestPath(folder), request2, PRIVATE_FILE) : (0, import_node_fs13.rmSync)(requestPath(folder), { force: true })
  };
}

// src/consult/sessions/worker.ts
function watchOver(folder, timeoutMs) {
  const controller = new AbortController();
  const late = `There was no complete answer within ${formatDuration(timeoutMs)} (--timeout).`;
  let awakeMs = 0;
  let lastBeat = performance.now();
  const beat = () => {
    awakeMs += Math.min(performance.now() - lastBeat, LONGEST_BEAT_MS);
    lastBeat = performance.now();
    if ((0, import_node_fs14.existsSync)(cancelPath(folder))) controller.abort(new OracleError("cancelled", "The run was cancelled."));
    if (awakeMs >= timeoutMs) controller.abort(new OracleError("timeout", late));
    try {
      (0, import_node_fs14.utimesSync)((0, import_node_path20.join)(folder, "log.jsonl"), /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date());
    } catch (error) {
      if (errorCode(error) === "ENOENT") controller.abort(new OracleError("cancelled", "The session was deleted."));
    }
  };
  beat();
  setInterval(beat, HEARTBEAT_MS).unref();
  return controller.signal;
}
function isMine({ worker }) {
  return worker?.pid === process.pid && isOnThisMachine(worker);
}
function attempt2(write) {
  try {
    write();
  } catch {
  }
}
function metaWriter(folder) {
  const all = {};
  return (changes) => {
    Object.assign(all, changes);
    withReserve(folder, () => updateMeta(folder, (meta) => isMine(meta) ? all : void 0));
  };
}
function soundUsage(usage) {
  const given = Object.entries(usage).filter(([, count2]) => count2 !== void 0);
  const counts = given.map(([key, count2]) => [key, Number.isFinite(Number(count2)) ? Math.max(0, Number(count2)) : 0]);
  return { ...usage, ...Object.fromEntries(counts) };
}
async function work(folder, env) {
  const save = metaWriter(folder);
  const update = (changes) => attempt2(() => save(changes));
  const log = (event, message2) => attempt2(() => logEvent(folder, event, message2));
  let writeFailure;
  const store = (write) => {
    try {
      write();
    } catch (error) {
      writeFailure = fileError("write", folder, error);
      throw writeFailure;
    }
  };
  attempt2(() => store(() => makeReserve(folder)));
  save({ status: "running" });
  const session = readSession(folder, Infinity);
  if (!session.meta || !isMine(session.meta)) return;
  const { target, settings, responseId, turn, continues } = session.meta;
  const answer = (0, import_node_path20.join)(folder, "response.md");
  let isSettled = false;
  const sources = [];
  const run = {
    target,
    settings,
    responseId,
    turn,
    continues,
    person: personAt(folder),
    context: contextFor(env),
    text: readBundleText(session),
    attachments: [],
    artifacts: (0, import_node_path20.join)(folder, "artifacts"),
    signal: watchOver(folder, settings.timeoutMs),
    append: (text) => store(() => (0, import_node_fs14.appendFileSync)(answer, text)),
    replace: (text) => store(() => writeAtomically(answer, text, PRIVATE_FILE)),
    note: (message2) => log("note", withoutKeys(message2, env)),
    hold: (id) => {
      update({ responseId: id });
      log("accepted", id);
    },
    holdTurn: (sent) => {
      update({ turn: sent, responseId: sent.url });
      log("accepted", sent.url);
    },
    settle: () => {
      isSettled = true;
    },
    admitSiteModel: () => update({ usedSiteModel: true }),
    answeredBy: (answeredBy) => update({ answeredBy }),
    cite: (cited) => sources.push(...cited),
    count: (usage) => update({ usage: soundUsage(usage) })
  };
  let ending = { status: "completed" };
  try {
    if (writeFailure && !responseId) throw writeFailure;
    writeFailure = void 0;
    log(responseId ? "resumed" : "started", target.model);
    if (!responseId) run.attachments = readAttachments(session);
    await ask2(run);
    const text = readAnswer(session);
    if (!text.trim()) throw new OracleError("empty", "The model finished without an answer.");
    const list2 = sourceList(text, sources);
    if (list2) run.append(list2);
    else if (settings.search) run.note("The model was free to search the web, but cited no page.");
    writeOutput(run, text + list2);
  } catch (error) {
    const { code, message: message2 } = toOracleError(
      writeFailure ?? (run.signal.aborted && !(error instanceof OracleError) ? run.signal.reason : error)
    );
    ending = { status: "failed", error: { code, message: withoutKeys(message2, env) } };
  }
  (0, import_node_fs14.rmSync)(cancelPath(folder), { force: true });
  log(ending.status, ending.error?.message ?? "");
  save({ ...ending, ...isSettled ? { responseId: void 0 } : {}, endedAt: (/* @__PURE__ */ new Date()).toISOString() });
  dropReserve(folder);
}
function writeOutput({ settings, note }, answer) {
  try {
    if (settings.writeOutput) writeAtomically(settings.writeOutput, answer);
  } catch (error) {
    note(`${errorMessage(error)} The answer is safe in the session.`);
  }
}

// src/cli/worker.ts
work(process.argv[2] ?? "", process.env).then(
  () => process.exit(0),
  () => process.exit(1)
);
