import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { dirname, join } from 'node:path/posix';
import { expect, it } from 'vitest';
import { ERROR_CODES } from '../src/platform/error-codes';
import { sandbox } from './support/sandbox';
import { CLI, ROOT } from './support/tools';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const manifest = JSON.parse(read('package.json'));
const filesIn = (folder, ending) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name.replaceAll(sep, '/')));
const importsOf = (path) =>
  [...read(path).matchAll(/(?:from |import\(|require\()['"]([^'"]+)['"]/g)].map((match) => match[1]);

it('imports one way: entries, cli, a feature, platform', () => {
  const layerOf = (path) => path.split('/')[1];
  const rankOf = (layer) => ({ 'main.ts': 3, skill: 3, cli: 2, platform: 0 })[layer] ?? 1;
  const wrong = filesIn('src', '.ts').flatMap((path) =>
    importsOf(path)
      .filter((target) => target.startsWith('.') && !target.endsWith('package.json'))
      .map((target) => layerOf(join(dirname(path), target)))
      .filter((layer) => layer !== layerOf(path) && rankOf(layer) >= rankOf(layerOf(path)))
      .map((layer) => `${path} imports ${layer}`),
  );
  expect(wrong).toEqual([]);
});

it('has no import circle, between files or between the folders of one folder', () => {
  const fileOf = (path) => [`${path}.ts`, `${path}/index.ts`].find((file) => existsSync(join(ROOT, file)));
  const edges = new Map();
  for (const path of filesIn('src', '.ts')) {
    for (const target of importsOf(path).flatMap(
      (name) => (name.startsWith('.') && fileOf(join(dirname(path), name))) || [],
    )) {
      // Each import joins the two entries of the deepest folder that holds both its ends.
      const [from, to] = [path, target].map((file) => file.split('/'));
      const depth = from.findIndex((part, index) => part !== to[index]) + 1;
      const [source, sink] = [from, to].map((parts) => parts.slice(0, depth).join('/'));
      edges.set(source, new Set(edges.get(source)).add(sink));
    }
  }
  const reachable = (start) => {
    const seen = new Set(edges.get(start));
    for (const node of seen) for (const next of edges.get(node) ?? []) seen.add(next);
    return seen;
  };
  expect([...edges.keys()].filter((node) => reachable(node).has(node))).toEqual([]);
});

it.each([
  ['starts programs', /child_process/, 'spawn'],
  ['uses the clipboard', /'tinyclip'/, 'clipboard'],
  ['finds the home', /\bhomedir\b/, 'home'],
])('%s in one place', (_, sign, file) => {
  expect(filesIn('src', '.ts').filter((path) => sign.test(read(path)))).toEqual([`src/platform/${file}.ts`]);
});

it('loads neither commander nor another feature for a draw', () => {
  const box = sandbox();
  const spy = box.write('spy.cjs', "process.on('exit', () => console.error(Object.keys(require.cache).join('\\n')))");
  const loaded = box.run(process.execPath, ['-r', spy, CLI, 'config my life?']).stderr.trim().split('\n');
  expect(loaded).toEqual([spy, CLI, expect.stringMatching(/env-paths.index\.js$/)]);
  const bundled = [...read('dist/oracle.cjs').matchAll(/^\/\/ src\/(\w+)\//gm)].map((match) => match[1]);
  expect([...new Set(bundled)].sort()).toEqual(['cli', 'fortune', 'platform']);
});

it("builds only this project's code, and skill scripts that need only Node", () => {
  const scripts = filesIn('skills', '.cjs');
  expect([...scripts, ...filesIn('dist', '.cjs')].filter((path) => /^\/\/ .*node_modules\//m.test(read(path)))).toEqual(
    [],
  );
  expect(scripts.flatMap(importsOf).filter((name) => !name.startsWith('node:'))).toEqual([]);
});

it('has one version', () => {
  const versions = [
    JSON.parse(read('.claude-plugin/plugin.json')),
    ...JSON.parse(read('.claude-plugin/marketplace.json')).plugins,
  ];
  expect(versions.map(({ version }) => version)).toEqual([manifest.version, manifest.version]);
});

it('has nothing that breaks an install from git, and no registry address', () => {
  expect(
    Object.keys(manifest.scripts).filter((name) => /^(build|prepare|prepack|(pre|post)?install)$/.test(name)),
  ).toEqual([]);
  expect(manifest.workspaces).toBeUndefined();
  expect(read('package-lock.json')).not.toContain('"resolved"');
});

it('keeps /答案 a pure alias', () => {
  const body = (path) => read(`skills/${path}`).split('---\n')[2];
  const alias = body('commands/oracle-zh.md').replaceAll('PLUGIN_ROOT}/oracle', 'SKILL_DIR}');
  expect(alias.replace('in `../oracle`', 'beside this file')).toBe(body('oracle/SKILL.md'));
});

it.each(filesIn('skills', 'SKILL.md'))("%s follows the Agent Skills rules, but for Claude Code's hint", (path) => {
  const rows = /^---\n(.*?)\n---\n/s.exec(read(path))[1].split('\n');
  const fields = Object.fromEntries(rows.map((row) => row.split(/: (.*)/, 2)));
  expect(Object.keys(fields)).toEqual(['name', 'description', 'argument-hint', 'allowed-tools']);
  expect(path).toBe(`skills/${fields.name}/SKILL.md`);
  // Installers drop every other character from a name.
  expect(fields.name).toMatch(/^(?=.{1,64}$)[a-z\d]+(-[a-z\d]+)*$/);
  expect(fields.description).toMatch(/^(?!.*(: | #)).{1,1024}$/);
});

it('has docs whose links lead to a page and a heading', () => {
  const anchorsOf = (page) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...readdirSync(ROOT).filter((name) => name.endsWith('.md')), ...filesIn('docs', '.md')].flatMap(
    (page) =>
      [...read(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)]
        .map(([, file, anchor]) => [file ? join(dirname(page), file) : page, anchor])
        .filter(([target, anchor]) => !read(target) || (anchor && !anchorsOf(target).includes(anchor))),
  );
  expect(broken).toEqual([]);
});

it('explains each error code once in docs/scripting.md, and no other', () => {
  const explained = [
    ...read('docs/scripting.md')
      .split('## Error codes')[1]
      .matchAll(/`([a-z-]+)`:/g),
  ].map(([, code]) => code);
  expect(explained.sort()).toEqual([...ERROR_CODES].sort());
});

it('has no error code that nothing uses', () => {
  const source = filesIn('src', '.ts')
    .filter((path) => !path.endsWith('error-codes.ts'))
    .map(read)
    .join('\n');
  const isUsed = (code) => new RegExp(`(Error\\(|super\\(|code: )\\s*(.*[?:] \\(?)?'${code}'`).test(source);
  expect(ERROR_CODES.filter((code) => !isUsed(code))).toEqual([]);
});
