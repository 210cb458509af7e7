import { cpSync, rmSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LADDER_CASES } from '../support/ladder-cases';
import { ODD_SETTINGS } from '../support/odd-settings';
import { bank, lines, POSIX_TOOLS, sandbox } from '../support/sandbox';
import { SAVED_FORMS } from '../support/saved-forms';
import { describeWith, ROOT, which } from '../support/tools';

const SHELLS = ['dash', 'bash', 'zsh', 'busybox'];
const AWKS = ['mawk', 'gawk', 'original-awk', 'busybox'];
const UNTIDY_BANK = '\ufeffa\\n\r\n\r\nb\r\n b\nc';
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
        expect(bank(stdout.includes('搖了搖') ? 'zh-hant' : lang), row).toContain(lines(stdout).at(-1).slice(2));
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

  describeWith([shell, 'shuf', 'iconv'], `draw.sh under ${shell} without Node`, () => {
    it.each(ODD_SETTINGS)('reads settings with %s as the CLI does', (_, bytes, lang) => {
      const { box, draw } = machine(shell, 'shuf');
      box.write(`${box.config}/config`, bytes);
      expect(bank(lang)).toContain(box.oracle(['--plain']).stdout.trim());
      expect(bank(lang)).toContain(draw(['--plain']).stdout.trim());
    });

    it('is uniform with shuf, which is given each line once', () => {
      const { box, PATH, draw } = machine(shell);
      box.write('my skill/answers-en.txt', UNTIDY_BANK);
      box.write(`${PATH}/shuf`, '#!/bin/sh\ncat >pool\necho "picked with $*"\n', 0o755);
      const { stdout } = draw(['--plain']);
      expect([stdout, box.read('pool')]).toEqual(['picked with -n 1\n', 'a\\n\nb\nc\n']);
    });
  });

  for (const awk of AWKS) {
    describeWith([shell, awk], `draw.sh under ${shell} with ${awk}`, () => {
      it('is uniform', () => {
        const { box, PATH, draw } = machine(shell, ['awk', awk]);
        box.write('my skill/answers-en.txt', UNTIDY_BANK);
        rmSync(`${PATH}/od`);
        box.write(`${PATH}/od`, '#!/bin/sh\n[ "$*" = "-An -N4 -tu4 /dev/urandom" ] && echo " $NUMBER"\n', 0o755);
        const numbers = [0, 1, 2, 3, 4, 5, 2 ** 31, 2 ** 32 - 2, 2 ** 32 - 1];
        expect(numbers.map((number) => draw(['--plain'], { env: { NUMBER: `${number}` } }).stdout)).toEqual(
          numbers.map((number) => ['a\\n\n', 'b\n', 'c\n'][number % 3]),
        );
      });
    });
  }
}

describeWith(['dash', 'awk', 'iconv', 'script'], 'a greeting from draw.sh', () => {
  it.each([
    ['', '--welcome', 'greeting,,,,', 2],
    ['style = line\ncolor = cyan', '--welcome', 'greeting,,,,zh_CN.UTF-8', 2],
    ['style = plain\ncolour = none', '--welcome', 'greeting,,C,,en_GB', 2],
    ['style = plain\nlang = en', '--greet', 'greeting,zh,,,', 2],
    ['greeting = daily', '--welcome', 'greeting,,,,', 1],
    ['greeting = daily', '--greet', 'greeting,,,,', 2],
    ['greeting = off', '--welcome', 'greeting,,,,', 0],
    ['greeting = off', '--greet', 'greeting,,,,', 2],
    ['greeting = off\ncolour = red', '--greet', 'commit,,,,,,zh', 2],
    ['style = plain', '--greet', 'commit,,,,,en,zh', 2],
  ])('is the same without Node for %j, %s %s', (settings, occasion, key, times) => {
    const [withNode, without] = ['node', 'awk'].map((program) => {
      const { box, PATH } = machine('dash', program, 'date', 'mkdir', 'rm');
      const kind = key.startsWith('commit') ? 'cheers' : 'answers';
      box.write(`my skill/${kind}-en.txt`, 'Card 100%\\n ✨\n');
      box.write(`my skill/${kind}-zh.txt`, 'Card 好✨\n');
      box.write(`${box.config}/config`, settings);
      return [1, 2].map(() => box.onTerminal(['sh', 'my skill/draw.sh', occasion, key], { env: { PATH } }));
    });
    expect(withNode.filter((output) => output.includes('Card'))).toHaveLength(times);
    expect(without).toEqual(withNode);
  });
});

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

  it.each(SAVED_FORMS)("reads own lines saved as %s with an od that pads as Apple's does", (_, save) => {
    const { box, PATH, draw } = machine('dash', 'shuf');
    rmSync(`${PATH}/od`);
    // Wider columns, a row filled with blanks, and an empty row for the last address.
    const padded = `printf '%-73s\\n\\n' "         $('${which('od')}' "$@" | sed 's/ /  /g')"`;
    box.write(`${PATH}/od`, `#!/bin/sh\n${padded}\n`, 0o755);
    box.write('my skill/answers-zh.txt', '');
    box.write(`${box.config}/answers-zh.txt`, save('# note\n我的\n'));
    expect(draw(['zh', '--plain'])).toEqual({ status: 0, stdout: '我的\n', stderr: '' });
  });

  it('asks Git Bash to convert its paths for Node, and not the question', () => {
    const { box, draw, PATH } = machine('dash', 'awk');
    const report = 'for last; do :; done; printf "out:%s\\n" "$MSYS_NO_PATHCONV|$MSYS2_ARG_CONV_EXCL|$last"; echo end';
    box.write('fake/node', `#!/bin/sh\n${report}\n`, 0o755);
    const env = { PATH: `${box.path('fake')}:${PATH}`, MSYS_NO_PATHCONV: '1', MSYS2_ARG_CONV_EXCL: '*' };
    expect(draw(['--stdin'], { env, input: '/tmp is full?' }).stdout).toBe('| | /tmp is full?\n');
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
