// `oracle doctor --site`: the steps of a consult, short of sending, each reported by itself.
import { type Check, errorMessage, type Finding, OracleError } from '../../../platform/errors';
import { arrive } from './arrive';
import { chooseEffort, chooseModel } from './choose';
import { siteText } from './messages';
import { outlineIfReadable } from './outline';
import { closePicker, openModels } from './picker';
import { attachWithoutUpload, clearDraft, draftOf, reachSend, removeTraces, TEST_LINE } from './rehearsal';
import { typePrompt } from './submit';
import type { Visit } from './visit';

const STEPS = ['page', 'model', 'effort', 'prompt', 'send', 'upload', 'clean-up'] as const;
type Step = (typeof STEPS)[number];

export interface Walk {
  layout: string | null;
  checks: Check[];
  /** The page as it was at the first problem. */
  outline: string | null;
}

const holds = (detail: string): Finding => ({ status: 'ok', detail });
const skipped = (detail: string): Finding => ({ status: 'off', detail });
const chosen = (label: string | undefined): Finding => (label ? holds(label) : skipped(siteText.noChoice()));

/** The engine's own messages are in English, and some quote the page. */
function problemOf(error: unknown, { site }: Visit): Finding {
  const code = error instanceof OracleError ? error.code : undefined;
  const cause = errorMessage(error).split('\n')[0] ?? '';
  const login = `oracle login ${site.name}`;
  const status = 'problem';
  if (code === 'signed-out') return { status, detail: siteText.signedOut(), fix: login };
  if (code === 'bot-check') return { status, detail: siteText.botCheck(), fix: login };
  if (code === 'usage-cap') return { status, detail: siteText.capped(), fix: siteText.waitForCap() };
  if (code === 'no-model') return { status, detail: siteText.notOffered(cause) };
  if (code !== 'page-changed') return { status, detail: siteText.failed(cause) };
  const [key = `browser.selectors.${site.name}`] = /browser\.selectors\.\w+\.\w+/.exec(cause) ?? [];
  return { status, detail: siteText.pageChanged(), fix: siteText.setSelector(key) };
}

/** A consult always names its Gemini model. With none named here, the one that the page is on serves. */
async function tryModel(visit: Visit): Promise<string | undefined> {
  const { run, site } = visit;
  const isUnnamed = run.target.engine === 'browser' && run.target.newest;
  if (site.name !== 'gemini' || !isUnnamed || !site.selectors.modelPicker) return chooseModel(visit);
  const rows = (await openModels(visit)).filter(({ isDisabled }) => !isDisabled);
  await closePicker(visit);
  const model = (rows.find(({ isChecked }) => isChecked) ?? rows[0])?.label ?? run.target.model;
  return chooseModel({ ...visit, run: { ...run, target: { engine: 'browser', model } } });
}

async function cleanUp(visit: Visit): Promise<Finding> {
  if (await removeTraces(visit).catch(() => false)) return holds(siteText.cleared());
  return { status: 'problem', detail: siteText.notCleared(), fix: siteText.clearByHand(visit.site.name) };
}

export async function walk(visit: Visit): Promise<Walk> {
  const findings: Partial<Record<Step, Finding>> = {};
  let outline: string | undefined;

  async function step(name: Step, action: () => Promise<Finding>): Promise<boolean> {
    const finding = await action().catch((error: unknown) => problemOf(error, visit));
    findings[name] = finding;
    if (finding.status !== 'problem') return true;
    outline ??= await outlineIfReadable(visit.page);
    // A menu that the step left open would fail the next one too.
    await visit.page.keyboard.press('Escape').catch(() => {});
    return false;
  }

  async function rehearse(): Promise<void> {
    const draft = await draftOf(visit).catch(() => '');
    // An interrupted check may have left its own line.
    if (draft && draft !== TEST_LINE) {
      findings.prompt = findings.send = findings.upload = skipped(siteText.ownDraft());
      return;
    }
    if (await step('prompt', () => typePrompt(visit).then(() => holds(siteText.typed()))))
      await step('send', () => reachSend(visit).then(() => holds(siteText.canSend())));
    // The clean-up tries again, and reports.
    await clearDraft(visit).catch(() => {});
    await step('upload', () => attachWithoutUpload(visit).then(() => holds(siteText.attached())));
    await step('clean-up', () => cleanUp(visit));
  }

  if (await step('page', () => arrive(visit).then(() => holds(siteText.arrived(visit.layout))))) {
    if (await step('model', () => tryModel(visit).then(chosen)))
      await step('effort', () => chooseEffort(visit).then(chosen));
    await rehearse();
  }
  const checks = STEPS.map((name) => ({ name, ...(findings[name] ?? skipped(siteText.notTried())) }));
  return { layout: visit.layout ?? null, checks, outline: outline ?? null };
}
