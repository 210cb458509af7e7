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
var import_node_fs5 = require("node:fs");
var import_node_path5 = require("node:path");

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

// src/platform/write.ts
var fs = __toESM(require("node:fs"));
var import_node_path = require("node:path");
var PRIVATE_FILE = 384;
function uniqueName() {
  return `${process.pid}-${Math.random().toString(36).slice(2, 10)}`;
}
function followLinks(path) {
  let target = path;
  for (let hops = 0; hops < 40 && fs.lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink(); hops++) {
    target = (0, import_node_path.resolve)(fs.realpathSync((0, import_node_path.dirname)(target)), fs.readlinkSync(target));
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
    if (original && !(original.isFile() && isWritable(target))) throw Object.assign(new Error(), { code: "EACCES" });
    if (original && original.nlink > 1) {
      overwrite(target, Buffer.from(data), original.size);
      return;
    }
    fs.mkdirSync((0, import_node_path.dirname)(target), { recursive: true });
    staging = (0, import_node_path.join)((0, import_node_path.dirname)(target), `.${(0, import_node_path.basename)(target)}.${uniqueName()}.tmp`);
    stage(staging, data, mode, original);
    fs.renameSync(staging, target);
  } catch (error) {
    if (staging) fs.rmSync(staging, { force: true });
    throw fileError("write", path, error);
  }
}

// src/consult/providers.ts
var PROVIDERS = {
  openai: { prefix: "OPENAI", url: "https://api.openai.com/v1", model: "gpt-5.5-pro" },
  gemini: { prefix: "GEMINI", url: "https://generativelanguage.googleapis.com", model: "gemini-3.1-pro-preview" },
  anthropic: { prefix: "ANTHROPIC", url: "https://api.anthropic.com", model: "claude-opus-5-6" },
  compatible: { prefix: "OPENROUTER", url: "https://openrouter.ai/api/v1", model: "openai/gpt-5.5-pro" }
};
var DEFAULT_MODEL = PROVIDERS.openai.model;
var KEY_NAMES = Object.values(PROVIDERS).map(({ prefix }) => `${prefix}_API_KEY`);
function keyFrom(env, name) {
  return env[name]?.trim() || void 0;
}
function withoutKeys(text, env) {
  const keys = KEY_NAMES.flatMap((name) => keyFrom(env, name) ?? []).filter((key) => key.length >= 6);
  return keys.reduce((clean, key) => clean.replaceAll(key, "[key]"), text);
}

// src/consult/engines/engine.ts
function stoppedEarly(reason) {
  if (!reason)
    return new OracleError("incomplete", "The stream ended before the answer did. The partial text is kept.");
  const hint = /length|max_(output_)?tokens/i.test(reason) ? " A higher --max-output may help." : "";
  return new OracleError("incomplete", `The model stopped early (${reason}). The partial text is kept.${hint}`);
}
function providerError(error) {
  const message = (typeof error === "string" ? error : error?.message) ?? "no reason given";
  return new OracleError("provider", `The provider reported an error: ${message.replace(/\.$/, "")}.`);
}

// src/consult/engines/http.ts
var import_promises = require("node:timers/promises");
var import_eventsource_parser = require("eventsource-parser");
var import_undici = require("undici");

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
var UNSAFE = /[\0-\t\v\f\x0e-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff]/g;
function toSafeLine(text) {
  return text.replace(UNSAFE, " ").replace(/[ \r\n]+/g, " ").trim();
}
function plural(count, noun, nouns = `${noun}s`) {
  return `${count} ${count === 1 ? noun : nouns}`;
}
function formatBytes(bytes) {
  if (bytes < 1024) return plural(bytes, "byte");
  return bytes < 1024 ** 2 ? `${+(bytes / 1024).toFixed(1)} KB` : `${+(bytes / 1024 ** 2).toFixed(1)} MB`;
}

// src/consult/vocabulary.ts
var HOUR_MS = 36e5;
function formatDuration(milliseconds) {
  const seconds = Math.round(milliseconds / 1e3);
  return seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m ${seconds % 60}s`;
}

// src/consult/engines/http.ts
var ATTEMPTS = 4;
var NEVER_CONNECTED = ["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "UND_ERR_CONNECT_TIMEOUT"];
var OUT_OF_CREDIT = /insufficient_quota|spend_limit|spend limit|billing_hard_limit|credit balance/i;
var dispatcher = new import_undici.EnvHttpProxyAgent({ headersTimeout: 0, bodyTimeout: 0 });
var HttpError = class extends OracleError {
  constructor(status, body, retryAfterMs, message) {
    super(status === 401 || status === 403 ? "unauthorized" : "provider", message);
    this.status = status;
    this.body = body;
    this.retryAfterMs = retryAfterMs;
  }
  status;
  body;
  retryAfterMs;
};
async function httpError({ statusCode: status, headers, body }, url) {
  const text = await body.text().catch(() => "");
  const { error } = parseObject(text) ?? {};
  const said = withoutKeys(String((isObject(error) ? error.message : error) ?? text), process.env);
  const header = String(headers["retry-after"]);
  const wait = /^[\d.]+$/.test(header) ? Number(header) * 1e3 : Date.parse(header) - Date.now();
  const hint = status === 401 || status === 403 ? " Check the key." : "";
  const message = `${new URL(url).host} answered ${status}: ${toSafeLine(said).slice(0, 400).replace(/\.$/, "")}.${hint}`;
  return new HttpError(
    status,
    text,
    Number.isNaN(wait) ? void 0 : Math.min(Math.max(0, wait), 2 ** 31 - 1),
    message
  );
}
async function send(url, headers, body, signal) {
  const reply = await (0, import_undici.request)(url, {
    method: body ? "POST" : "GET",
    headers: body ? { ...headers, "content-type": "application/json" } : headers,
    body: body && JSON.stringify(body),
    dispatcher,
    signal
  });
  if (reply.statusCode >= 300) throw await httpError(reply, url);
  return reply;
}
function provablyDidNotRun(error) {
  if (error instanceof HttpError) return [429, 503, 529].includes(error.status) && !OUT_OF_CREDIT.test(error.body);
  return NEVER_CONNECTED.includes(errorCode(error) ?? "") || error.syscall === "connect";
}
async function post(run, url, headers, body, signal = run.signal) {
  for (let attempt = 1; ; attempt++) {
    run.signal.throwIfAborted();
    try {
      return await send(url, headers, body, signal);
    } catch (error) {
      if (signal.aborted) throw run.signal.reason;
      const reason = errorMessage(error) || errorCode(error);
      if (!provablyDidNotRun(error) || attempt === ATTEMPTS) {
        if (error instanceof HttpError) throw error;
        const advice = provablyDidNotRun(error) ? "Check the address and any proxy." : "It is not repeated, as it may have been billed.";
        throw new OracleError("network", `The request to ${new URL(url).host} failed (${reason}). ${advice}`);
      }
      const wait = (error instanceof HttpError ? error.retryAfterMs : void 0) ?? 500 * 2 ** attempt;
      run.note(`Trying again in ${formatDuration(wait)}: ${reason}`);
      await (0, import_promises.setTimeout)(wait, void 0, { signal: run.signal });
    }
  }
}
async function* readEvents({ body }, signal) {
  const ready = [];
  const parser = (0, import_eventsource_parser.createParser)({
    onEvent({ data }) {
      const event = parseObject(data);
      if (event) ready.push(event);
    }
  });
  const decoder = new TextDecoder();
  try {
    for await (const chunk of body) {
      parser.feed(decoder.decode(chunk, { stream: true }));
      yield* ready.splice(0);
    }
  } catch {
    signal.throwIfAborted();
  }
}
function bearer(key) {
  return { authorization: key && `Bearer ${key}` };
}

// src/consult/engines/anthropic.ts
var DEFAULT_MAX_TOKENS = 64e3;
var API_VERSION = "2023-06-01";
async function askAnthropic(run, baseUrl, key) {
  const { maxOutput = DEFAULT_MAX_TOKENS, reasoningEffort: effort } = run.settings;
  const body = {
    model: run.target.model,
    max_tokens: maxOutput,
    messages: [{ role: "user", content: run.text }],
    stream: true,
    ...effort && { thinking: { type: "adaptive" }, output_config: { effort } }
  };
  const reply = await post(
    run,
    `${baseUrl.replace(/\/v1$/, "")}/v1/messages`,
    { "x-api-key": key, "anthropic-version": API_VERSION },
    body
  );
  let inputTokens = 0;
  let reason;
  for await (const event of readEvents(reply, run.signal)) {
    if (event.type === "error") throw providerError(event.error);
    if (event.delta?.type === "text_delta") run.append(event.delta.text ?? "");
    inputTokens = event.message?.usage?.input_tokens ?? inputTokens;
    reason = event.delta?.stop_reason ?? reason;
    if (event.usage) run.count({ inputTokens, outputTokens: event.usage.output_tokens ?? 0 });
    if (event.type !== "message_stop") continue;
    if (reason === "end_turn" || reason === "stop_sequence") return;
    throw stoppedEarly(reason);
  }
  throw stoppedEarly(void 0);
}

// src/consult/engines/compatible.ts
async function askCompatible(run, baseUrl, key) {
  const reply = await post(run, `${baseUrl}/chat/completions`, bearer(key), {
    model: run.target.model,
    messages: [{ role: "user", content: run.text }],
    stream: true,
    stream_options: { include_usage: true },
    max_tokens: run.settings.maxOutput,
    reasoning_effort: run.settings.reasoningEffort
  });
  const isWhole = String(reply.headers["content-type"]).startsWith("application/json");
  let reason;
  let usage;
  for await (const chunk of isWhole ? [await reply.body.json()] : readEvents(reply, run.signal)) {
    if (chunk.error) throw providerError(chunk.error);
    const [choice] = chunk.choices ?? [];
    const text = (choice?.delta ?? choice?.message)?.content;
    if (text) run.append(text);
    reason = choice?.finish_reason ?? reason;
    usage = chunk.usage ?? usage;
  }
  if (usage) run.count({ inputTokens: usage.prompt_tokens ?? 0, outputTokens: usage.completion_tokens ?? 0 });
  if (reason !== "stop") throw stoppedEarly(reason);
}

// src/consult/engines/gemini.ts
async function askGemini(run, baseUrl, key) {
  const { maxOutput, reasoningEffort: effort } = run.settings;
  const body = {
    contents: [{ role: "user", parts: [{ text: run.text }] }],
    generationConfig: { maxOutputTokens: maxOutput, thinkingConfig: effort && { thinkingLevel: effort.toUpperCase() } }
  };
  const url = `${baseUrl.replace(/\/v1beta$/, "")}/v1beta/models/${encodeURIComponent(run.target.model)}:streamGenerateContent?alt=sse`;
  let reason;
  let usage;
  for await (const chunk of readEvents(await post(run, url, { "x-goog-api-key": key }, body), run.signal)) {
    if (chunk.error) throw providerError(chunk.error);
    if (chunk.promptFeedback?.blockReason)
      throw providerError(`the prompt was blocked (${chunk.promptFeedback.blockReason})`);
    const [candidate] = chunk.candidates ?? [];
    for (const { text, thought } of candidate?.content?.parts ?? []) if (text && !thought) run.append(text);
    reason = candidate?.finishReason ?? reason;
    usage = chunk.usageMetadata ?? usage;
  }
  if (usage) {
    const { promptTokenCount = 0, candidatesTokenCount = 0, thoughtsTokenCount = 0 } = usage;
    run.count({ inputTokens: promptTokenCount, outputTokens: candidatesTokenCount + thoughtsTokenCount });
  }
  if (reason !== "STOP") throw stoppedEarly(reason);
}

// src/consult/engines/openai.ts
var import_promises2 = require("node:timers/promises");
var REQUEST_TIMEOUT_MS = 6e4;
var SLOWEST_POLL_MS = 5e3;
var ID_GRACE_MS = 1e4;
function isUnderWay({ status }) {
  return status === "queued" || status === "in_progress";
}
async function create(run, baseUrl, headers) {
  const { maxOutput, reasoningEffort: effort } = run.settings;
  const body = {
    model: run.target.model,
    input: run.text,
    background: true,
    store: true,
    max_output_tokens: maxOutput,
    reasoning: effort && { effort }
  };
  const patient = new AbortController();
  run.signal.addEventListener("abort", () => setTimeout(() => patient.abort(), ID_GRACE_MS));
  const response = await (await post(run, `${baseUrl}/responses`, headers, body, patient.signal)).body.json();
  if (typeof response.id !== "string") throw providerError(response.error ?? "the reply has no response ID");
  run.hold(response.id);
  return response;
}
async function poll(run, url, headers) {
  let troubles = 0;
  for (let wait = 200; ; wait = Math.min(wait * 1.5, SLOWEST_POLL_MS)) {
    await (0, import_promises2.setTimeout)(wait, void 0, { signal: run.signal });
    try {
      const reply = await send(
        url,
        headers,
        void 0,
        AbortSignal.any([run.signal, AbortSignal.timeout(REQUEST_TIMEOUT_MS)])
      );
      const response = await reply.body.json();
      if (typeof response.status === "string" && !isUnderWay(response)) return response;
      troubles = 0;
    } catch (error) {
      run.signal.throwIfAborted();
      const { status = 0, retryAfterMs = 0 } = error instanceof HttpError ? error : {};
      const isGone = status === 404 && troubles >= 3;
      if (isGone) run.settle();
      if (isGone || [400, 401, 403].includes(status)) throw error;
      if (troubles++ === 0) run.note(`Still waiting, in spite of this: ${errorMessage(error)}`);
      await (0, import_promises2.setTimeout)(retryAfterMs, void 0, { signal: run.signal });
    }
  }
}
async function cancel(url, headers) {
  const fetchJson = async (path, body) => (await send(url + path, headers, body, AbortSignal.timeout(REQUEST_TIMEOUT_MS))).body.json();
  try {
    return await fetchJson("/cancel", {});
  } catch (error) {
    const response = await fetchJson("").catch(() => void 0);
    if (response && !isUnderWay(response)) return response;
    throw new OracleError(
      "not-cancelled",
      `The provider did not confirm the cancel, and may go on: ${errorMessage(error)}`
    );
  }
}
function keep(run, { status, output = [], usage, error, incomplete_details: details }) {
  const parts = output.filter(({ type }) => type === "message").flatMap(({ content = [] }) => content);
  run.replace(parts.map(({ text, refusal }) => text ?? refusal ?? "").join(""));
  if (usage) run.count({ inputTokens: usage.input_tokens ?? 0, outputTokens: usage.output_tokens ?? 0 });
  run.settle();
  if (status === "failed") throw providerError(error);
  if (status === "incomplete") throw stoppedEarly(details?.reason ?? status);
  if (status !== "completed") throw new OracleError("cancelled", "The run was cancelled.");
  if (parts.some(({ type }) => type === "refusal")) throw stoppedEarly("refusal");
}
async function askOpenAi(run, baseUrl, key) {
  const headers = bearer(key);
  let response;
  try {
    response = run.responseId ? { id: run.responseId, status: "queued" } : await create(run, baseUrl, headers);
  } catch (error) {
    const lacksRoute = error instanceof HttpError && [404, 405].includes(error.status) && !/model/i.test(error.body);
    if (!lacksRoute) throw error;
    run.note("The server has no Responses API, so Chat Completions is used.");
    return askCompatible(run, baseUrl, key);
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

// src/consult/engines/index.ts
var APIS = {
  openai: askOpenAi,
  anthropic: askAnthropic,
  gemini: askGemini,
  compatible: askCompatible
};
async function ask(run) {
  const { target, env } = run;
  if (target.engine === "api") {
    const { protocol, baseUrl, keyName } = target.endpoint;
    await APIS[protocol](run, baseUrl, keyFrom(env, keyName));
  }
}

// src/consult/sessions/launch.ts
var import_node_path4 = require("node:path");

// src/platform/lock.ts
var import_node_fs2 = require("node:fs");
var import_node_path2 = require("node:path");

// src/platform/processes.ts
var import_node_fs = require("node:fs");
function isAlive(pid) {
  if (!Number.isInteger(pid) || pid <= 0) return false;
  try {
    process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
  try {
    return !/\) Z [^)]*$/.test((0, import_node_fs.readFileSync)(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return true;
  }
}

// src/platform/time.ts
function sleepSync(milliseconds) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

// src/platform/lock.ts
var ABANDONED_AFTER_MS = 2e4;
var GIVE_UP_AFTER_MS = 3e4;
function release(lock, owner) {
  try {
    (0, import_node_fs2.rmSync)((0, import_node_path2.join)(lock, owner), { force: true });
    (0, import_node_fs2.rmdirSync)(lock);
  } catch {
  }
}
function breakIfAbandoned(lock) {
  try {
    const owners = (0, import_node_fs2.readdirSync)(lock);
    if (owners.length === 0) (0, import_node_fs2.rmdirSync)(lock);
    for (const owner of owners) {
      const age = Math.abs(Date.now() - (0, import_node_fs2.statSync)((0, import_node_path2.join)(lock, owner)).mtimeMs);
      if (!isAlive(Number.parseInt(owner, 10)) || age > ABANDONED_AFTER_MS) release(lock, owner);
    }
  } catch {
  }
}
function acquire(lock, owner) {
  const claim = `${lock}.${owner}`;
  const deadline = Date.now() + GIVE_UP_AFTER_MS;
  (0, import_node_fs2.mkdirSync)(claim, { recursive: true });
  try {
    (0, import_node_fs2.writeFileSync)((0, import_node_path2.join)(claim, owner), "");
    while (Date.now() < deadline) {
      try {
        (0, import_node_fs2.utimesSync)((0, import_node_path2.join)(claim, owner), /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date());
        (0, import_node_fs2.renameSync)(claim, lock);
        return;
      } catch {
        breakIfAbandoned(lock);
        sleepSync(5 + Math.random() * 20);
      }
    }
    throw new OracleError("locked", `${lock} stays locked. If no other oracle is running, delete it.`);
  } finally {
    (0, import_node_fs2.rmSync)(claim, { recursive: true, force: true });
  }
}
function withLock(path, work2) {
  const lock = `${path}.lock`;
  const owner = uniqueName();
  try {
    acquire(lock, owner);
  } catch (error) {
    throw fileError("write", path, error);
  }
  try {
    return work2();
  } finally {
    release(lock, owner);
  }
}

// src/consult/sessions/meta.ts
var import_node_os = require("node:os");
var STATUSES = ["pending", "running", "completed", "failed", "zombie"];
function isOpen(status) {
  return status === "pending" || status === "running";
}
function isWorkerDead({ worker }) {
  return worker !== void 0 && worker.host === (0, import_node_os.hostname)() && !isAlive(worker.pid);
}

// src/consult/sessions/store.ts
var import_node_fs4 = require("node:fs");
var import_node_path3 = require("node:path");

// src/platform/read.ts
var import_node_fs3 = require("node:fs");
function tooLarge(name, maxBytes) {
  return new OracleError("too-large", `${name} is over the limit of ${formatBytes(maxBytes)}. Shorten it.`);
}
function readBytes(path, maxBytes) {
  try {
    const stats = (0, import_node_fs3.statSync)(path, { throwIfNoEntry: false });
    if (!stats) return void 0;
    if (!stats.isFile()) throw new OracleError("file", `${path} is not a regular file. Move it aside.`);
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

// src/consult/sessions/store.ts
var MAX_META_BYTES = 16 * 1024 ** 2;
function readMetaObject(folder) {
  try {
    return parseObject(readText((0, import_node_path3.join)(folder, "meta.json"), MAX_META_BYTES)?.text ?? "");
  } catch {
    return void 0;
  }
}
function asMeta(object) {
  const isOurs = object?.version === 1 && isObject(object.target) && isObject(object.settings);
  return isOurs && STATUSES.includes(object.status) ? object : void 0;
}
function modified(...paths) {
  return Math.max(...paths.map((path) => (0, import_node_fs4.statSync)(path, { throwIfNoEntry: false })?.mtimeMs ?? 0));
}
var FOREIGN_STATUSES = { error: "failed", partial: "failed", cancelled: "failed" };
function statusOf(folder, object, zombieTimeoutMs) {
  const meta = asMeta(object);
  const status = STATUSES.find((known) => known === object?.status) ?? FOREIGN_STATUSES[String(object?.status)];
  if (typeof status !== "string") return "damaged";
  if (!isOpen(status)) return status;
  const silence = Date.now() - modified(...["meta.json", "log.jsonl", "output.log"].map((name) => (0, import_node_path3.join)(folder, name)));
  const isSilent = silence > (zombieTimeoutMs ?? meta?.settings.zombieTimeoutMs ?? HOUR_MS);
  return isSilent || meta && isWorkerDead(meta) ? "zombie" : status;
}
function readSession(folder, zombieTimeoutMs) {
  let object = readMetaObject(folder);
  let status = statusOf(folder, object, zombieTimeoutMs);
  if (status === "zombie") {
    object = readMetaObject(folder);
    status = statusOf(folder, object, zombieTimeoutMs);
  }
  const meta = asMeta(object);
  const text = (value) => typeof value === "string" ? value : null;
  return {
    id: (0, import_node_path3.basename)(folder),
    status,
    engine: meta?.target.engine ?? null,
    model: text(meta?.target.model ?? object?.model),
    createdAt: new Date(Date.parse(text(object?.createdAt) ?? "") || modified(folder)).toISOString(),
    endedAt: meta?.endedAt ?? null,
    promptPreview: text(object?.promptPreview) ?? "",
    parent: meta?.parent ?? null,
    usage: meta?.usage ?? null,
    error: meta?.error ?? null,
    resumable: meta?.responseId !== void 0 && (status === "zombie" || status === "failed"),
    folder,
    meta
  };
}
function writeMeta(folder, meta) {
  writeAtomically((0, import_node_path3.join)(folder, "meta.json"), toJsonText(meta), PRIVATE_FILE);
}
function updateMeta(folder, change) {
  if (!(0, import_node_fs4.existsSync)(folder)) throw new OracleError("no-session", `${folder} was deleted. Start a new consult.`);
  withLock((0, import_node_path3.join)(folder, "meta.json"), () => {
    const meta = asMeta(readMetaObject(folder));
    const changes = meta && change(meta);
    if (meta && changes) writeMeta(folder, { ...meta, ...changes });
  });
}
function logEvent(folder, event, message) {
  const line = JSON.stringify({ time: (/* @__PURE__ */ new Date()).toISOString(), event, message });
  (0, import_node_fs4.appendFileSync)((0, import_node_path3.join)(folder, "log.jsonl"), `${line}
`, { mode: PRIVATE_FILE });
}
function answerPath({ folder }) {
  const foreign = (0, import_node_path3.join)(folder, "output.log");
  return !(0, import_node_fs4.existsSync)((0, import_node_path3.join)(folder, "response.md")) && (0, import_node_fs4.existsSync)(foreign) ? foreign : (0, import_node_path3.join)(folder, "response.md");
}
function readAnswer(session) {
  return (0, import_node_fs4.existsSync)(answerPath(session)) ? (0, import_node_fs4.readFileSync)(answerPath(session), "utf8") : "";
}
function readBundleText({ folder, id }) {
  const path = (0, import_node_path3.join)(folder, "prompt.md");
  if (!(0, import_node_fs4.existsSync)(path)) throw new OracleError("no-bundle", `${id} has no stored prompt.md. Start a new consult.`);
  return (0, import_node_fs4.readFileSync)(path, "utf8");
}

// src/consult/sessions/launch.ts
function cancelPath(folder) {
  return (0, import_node_path4.join)(folder, "cancel");
}

// src/consult/sessions/worker.ts
var HEARTBEAT_MS = 500;
function watchOver(folder, timeoutMs) {
  const controller = new AbortController();
  const beat = () => {
    if ((0, import_node_fs5.existsSync)(cancelPath(folder))) controller.abort(new OracleError("cancelled", "The run was cancelled."));
    try {
      (0, import_node_fs5.utimesSync)((0, import_node_path5.join)(folder, "log.jsonl"), /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date());
    } catch {
      controller.abort(new OracleError("cancelled", "The session was deleted."));
    }
  };
  beat();
  setInterval(beat, HEARTBEAT_MS).unref();
  const late = new OracleError(
    "timeout",
    `There was no complete answer within ${formatDuration(timeoutMs)} (--timeout).`
  );
  setTimeout(() => controller.abort(late), timeoutMs).unref();
  return controller.signal;
}
async function work(folder, env) {
  const update = (changes) => updateMeta(folder, (meta) => meta.worker?.pid === process.pid ? changes : void 0);
  update({ status: "running" });
  const session = readSession(folder);
  if (session.meta?.worker?.pid !== process.pid) return;
  const { target, settings, responseId } = session.meta;
  const answer = (0, import_node_path5.join)(folder, "response.md");
  let isSettled = false;
  const run = {
    target,
    settings,
    responseId,
    env,
    text: readBundleText(session),
    artifacts: (0, import_node_path5.join)(folder, "artifacts"),
    signal: watchOver(folder, settings.timeoutMs),
    append: (text) => (0, import_node_fs5.appendFileSync)(answer, text),
    replace: (text) => writeAtomically(answer, text, PRIVATE_FILE),
    note: (message) => logEvent(folder, "note", withoutKeys(message, env)),
    hold: (id) => {
      update({ responseId: id });
      logEvent(folder, "accepted", id);
    },
    settle: () => {
      isSettled = true;
    },
    count: (usage) => update({ usage })
  };
  let ending = { status: "completed" };
  try {
    logEvent(folder, responseId ? "resumed" : "started", target.model);
    await ask(run);
    if (!readAnswer(session).trim()) throw new OracleError("empty", "The model finished without an answer.");
    writeOutput(run, readAnswer(session));
  } catch (error) {
    const { code, message } = toOracleError(
      run.signal.aborted && !(error instanceof OracleError) ? run.signal.reason : error
    );
    ending = { status: "failed", error: { code, message: withoutKeys(message, env) } };
  }
  (0, import_node_fs5.rmSync)(cancelPath(folder), { force: true });
  logEvent(folder, ending.status, ending.error?.message ?? "");
  update({ ...ending, ...isSettled ? { responseId: void 0 } : {}, endedAt: (/* @__PURE__ */ new Date()).toISOString() });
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
