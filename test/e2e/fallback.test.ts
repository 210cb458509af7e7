import { cpSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LADDER_CASES } from '../support/ladder-cases';
import { bank, lines, POSIX_TOOLS, sandbox } from '../support/sandbox';
import { SAVED_FORMS } from '../support/saved-forms';
import { describeWith, ROOT } from '../support/tools';

const SHELLS = ['dash', 'bash', 'zsh', 'busybox'];
const PICKERS = [['shuf', 'shuf'], ...['mawk', 'gawk', 'original-awk', 'busybox'].map((awk) => ['awk', awk])];
const withoutLine = (output) => output.replace(/^> .*$/m, '>');

/** A lone copy of the skill, under a path with spaces, on a machine with no Node. */
function machine(shell, ...programs) {
  const box = sandbox();
  cpSync(`${ROOT}/skills/oracle`, box.path('my skill'), { recursive: true });
  const tools = POSIX_TOOLS.map((tool) => (shell === 'busybox' && tool !== 'iconv' ? [tool, 'busybox'] : tool));
  const PATH = box.pathWith([...tools, ...programs]);
  const script = [...(shell === 'busybox' ? ['sh'] : []), box.path('my skill/draw.sh')];
  return {
    box,
    PATH,
    draw: (args, { env, input } = {}) => box.run(shell, [...script, ...args], { env: { PATH, ...env }, input }),
  };
}

for (const shell of SHELLS) {
  describeWith([shell, 'shuf', 'iconv'], `draw.sh under ${shell}`, () => {
    it('walks the ladder and prints what the CLI prints', () => {
      const { box, draw } = machine(shell, 'shuf');
      for (const { row, args, env, lang } of LADDER_CASES) {
        const { stdout, stderr } = draw(args, { env });
        expect(withoutLine(stdout), row).toBe(withoutLine(box.oracle(args, { env }).stdout));
        expect(bank(lang), row).toContain(lines(stdout).at(-1).slice(2));
        // bash itself warns about a locale that is not installed.
        expect(stderr.replace(/.*setlocale.*\n/g, ''), row).toBe('');
      }
    });

    it('agrees with the CLI on odd questions and at the edges of each Chinese range', () => {
      const { box, draw } = machine(shell, 'shuf');
      const edges = [0x3007, 0x3400, 0x4dbf, 0x4e00, 0x9fff, 0xf900, 0xfaff, 0x20000, 0x32fff];
      const examples = edges.flatMap((edge) => [-1, 0, 1].map((step) => [String.fromCodePoint(edge + step)]));
      const pieces = [...'\\*"\'`$%&  \t\n\r\x1b\x9b\u202e\u3000\u00a0\ufeffé好', '-n', '$(id)', '\\c', 'zh', '%s'];
      fc.assert(
        fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 6 }), (question) => {
          const env = { LANG: 'C.UTF-8' };
          expect(withoutLine(draw(['--', question], { env }).stdout)).toBe(
            withoutLine(box.oracle(['--', question]).stdout),
          );
        }),
        { examples, numRuns: 55 },
      );
    });
  });

  for (const picker of PICKERS) {
    describeWith([shell, picker[1]], `draw.sh under ${shell} with ${picker.join(': ')}`, () => {
      it('is uniform', () => {
        const { box, draw } = machine(shell, picker);
        box.write('my skill/answers-en.txt', '\ufeffa\\n\r\n\r\nb\r\nc');
        const drawn = Array.from({ length: 90 }, () => draw(['--plain']).stdout);
        expect([...new Set(drawn)].sort()).toEqual(['a\\n\n', 'b\n', 'c\n']);
        const chiSquare = [...new Set(drawn)].reduce(
          (sum, line) => sum + (drawn.filter((other) => other === line).length - 30) ** 2 / 30,
          0,
        );
        expect(chiSquare).toBeLessThan(30);
      });
    });
  }
}

describeWith(['dash', 'awk', 'iconv', 'script'], 'draw.sh', () => {
  it('shares the deck with the CLI when Node works, and passes on its warnings', () => {
    const { box, draw } = machine('dash', 'node');
    box.write(`${box.config}/config`, 'oops\n');
    const shown = lines(box.oracle(['-n', '497', '--plain']).stdout);
    const results = [1, 2, 3].map(() => draw(['--plain', '--stdin'], { input: 'well?' }));
    expect([...shown, ...results.map(({ stdout }) => stdout.trim())].sort()).toEqual(bank('en').sort());
    expect(results[0].stderr).toContain('config, line 1');
  });

  it.each(['echo no version is set; exit 126', 'exit 0', 'echo oops >&2; exit 1'])(
    'gets past a Node that does: %s',
    (body) => {
      const { box, PATH, draw } = machine('dash', 'awk');
      box.write(`${PATH}/node`, `#!/bin/sh\n${body}\n`, 0o755);
      const { stdout, ...rest } = draw(['zh', '--plain']);
      expect(rest).toEqual({ status: 0, stderr: '' });
      expect(bank('zh')).toContain(stdout.trim());
    },
  );

  it.each(['node', 'awk'])('prints the cards with %s', (program) => {
    const { draw } = machine('dash', program);
    expect(draw(['--cards']).stdout).toMatch(/^forced: none\nsystem: en\nen: .+\nzh: .+\n$/);
    expect(draw(['--cards'], { env: { ORACLE_LANG: 'en', LANG: 'zh_CN' } }).stdout).toMatch(
      /^forced: en\nsystem: zh\n/,
    );
  });

  it.each(SAVED_FORMS)('reads settings and own lines saved as %s', (_, save) => {
    const { box, draw } = machine('dash', 'awk');
    box.write('my skill/answers-zh.txt', '');
    box.write(`${box.config}/config`, save('lang = en\nlang = "zh" # mine\n'));
    box.write(`${box.config}/answers-zh.txt`, save('# note\n我的\n'));
    expect(draw(['--plain'])).toEqual({ status: 0, stdout: '我的\n', stderr: '' });
  });

  it('finds the folders of macOS', () => {
    const { box, draw } = machine('dash', 'awk');
    box.write('Library/Preferences/answer-oracle/config', 'lang = zh');
    expect(draw([], { env: { OSTYPE: 'darwin24' } }).stdout).toContain('水晶球…');
  });

  it('colours like the CLI on a terminal', () => {
    const { box, PATH } = machine('dash', 'awk');
    expect(box.onTerminal(['sh', 'my skill/draw.sh'], { env: { PATH } })).toContain('…\n\n\x1b[1;35m> ');
  });

  it('says so when the bank is empty or an option is wrong', () => {
    const { box, draw } = machine('dash', 'awk', 'shuf');
    box.write('my skill/answers-en.txt', '\n');
    expect(draw([])).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('answers-en.txt is missing or empty'),
    });
    expect(draw(['--lang', 'fr']).status).toBe(2);
  });
});
