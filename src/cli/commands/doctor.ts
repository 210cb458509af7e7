import { type Command, Option } from 'commander';
import { consultChecks, routeChecks } from '../../consult/checks';
import { siteText } from '../../consult/engines/browser/messages';
import { checkSite } from '../../consult/site-checks';
import { SITE_NAMES, type SiteName } from '../../consult/vocabulary';
import { drawChecks } from '../../fortune/checks';
import type { Rung } from '../../fortune/ladder';
import type { Check } from '../../platform/errors';
import { userFolders } from '../../platform/folders';
import { type Lang, parseLang } from '../../platform/language';
import { VERSION } from '../../platform/version';
import { setupChecks } from '../../setup/checks';
import { thisContext } from '../consult/options';
import { doctorText } from '../doctor-messages';
import { padCells } from '../help';
import { helpText } from '../help-messages';
import { userLanguage } from '../language';
import { type JsonOptions, jsonOption } from '../options';
import { report, tell } from '../output';
import { PACKAGE_ROOT, userPlaces } from '../places';
import { thisHost } from '../setup';

const MARKS: Record<Check['status'], string> = { ok: '✓', off: '·', problem: '✗' };

const label = (name: string): string => padCells(doctorText.label(name), 10);

function checkLines(checks: Check[]): string[] {
  return checks.flatMap(({ name, status, detail, fix }) => {
    const line = `${MARKS[status]} ${label(name)} ${detail}`;
    if (!fix) return [line];
    return status === 'problem' ? [line, `${' '.repeat(13)}${doctorText.fix(fix)}`] : [doctorText.withHint(line, fix)];
  });
}

function languageFact(lang: Lang, rung: Rung): string {
  if (rung !== 'forced') return doctorText.langOfSystem(lang);
  return parseLang(process.env.ORACLE_LANG) ? doctorText.langOfVariable(lang) : doctorText.langOfSetting(lang);
}

interface DoctorOptions extends JsonOptions {
  site?: SiteName;
  providers?: boolean;
  model?: string;
  models?: string;
  baseUrl?: string;
}

function providers({ model, models = model, baseUrl, json }: DoctorOptions): void {
  const named = models?.split(',').flatMap((name) => name.trim() || []);
  const checks = routeChecks({ models: named, baseUrl }, thisContext());
  const ok = checks.every(({ status }) => status !== 'problem');
  if (!ok) process.exitCode = 1;
  report(json, { ok, checks }, checkLines(checks));
}

async function site(name: SiteName, { model, json }: DoctorOptions): Promise<void> {
  const { layout, checks, outline } = await checkSite(name, model, thisContext(), tell);
  const ok = checks.every(({ status }) => status !== 'problem');
  if (!ok) process.exitCode = 1;
  const ending = outline ? ['', siteText.outline(), outline.trimEnd()] : [];
  report(json, { ok, version: VERSION, site: name, layout, checks, outline }, [...checkLines(checks), ...ending]);
}

function doctor(options: JsonOptions): void {
  const version = VERSION;
  const folders = userFolders();
  const { lang, rung } = userLanguage();
  const checks = [
    ...drawChecks(userPlaces(), process.env, PACKAGE_ROOT),
    ...setupChecks(thisHost(), version),
    ...consultChecks(thisContext()),
  ];
  const ok = checks.every(({ status }) => status !== 'problem');
  if (!ok) process.exitCode = 1;
  const facts = {
    oracle: doctorText.versions(version, process.versions.node),
    language: languageFact(lang, rung),
    ...folders,
  };
  const head = Object.entries(facts).map(([name, value]) => `  ${label(name)} ${value}`);
  report(options.json, { ok, version, lang, rung, folders, checks }, [...head, '', ...checkLines(checks)]);
}

export function addCommand(program: Command): void {
  const command = program.command('doctor').description(helpText.doctor()).addOption(jsonOption());
  command.addOption(
    new Option('--site <name>', siteText.option()).choices(SITE_NAMES).conflicts(['models', 'baseUrl']),
  );
  for (const flags of ['--providers', '-m, --model <id>', '--models <a,b>', '--base-url <url>'])
    command.addOption(new Option(flags).implies({ providers: true }).hideHelp());
  command.action((options: DoctorOptions) => {
    if (options.site) return site(options.site, options);
    return options.providers ? providers(options) : doctor(options);
  });
}
