// What the user chose holds wherever a line appears.
import { expect, it } from 'vitest';
import { bank, lines, POSIX_TOOLS, sandbox } from '../support/sandbox';
import { shellUser } from '../support/shells';
import { drawnIn, expectOneLine } from '../support/terminal';
import { describeWith, ROOT } from '../support/tools';

const SCRIPT_CASES = [
  [[], { LANG: 'zh_TW.UTF-8' }, '', 'zh-hant'],
  [[], { LANG: 'zh_HK' }, '', 'zh-hant'],
  [[], { LANG: 'zh-Hant' }, '', 'zh-hant'],
  [[], { LANG: 'zh-Hans-HK' }, '', 'zh'],
  [['好吗'], { LANG: 'zh_TW' }, '', 'zh-hant'],
  [[], { LANG: 'zh_TW' }, 'script = simplified', 'zh'],
  [['zh'], {}, 'script = traditional', 'zh-hant'],
  [['en'], {}, 'script = traditional', 'en'],
  [['--lang', 'zh-CN'], { LANG: 'zh_TW' }, 'script = traditional', 'zh'],
  [['--lang', 'ZH_tw'], {}, '', 'zh-hant'],
  [['--lang', 'en_US.UTF-8'], { LANG: 'zh_TW' }, '', 'en'],
  [[], { ORACLE_LANG: 'zh-HK' }, '', 'zh-hant'],
];
const OPENERS = { en: 'crystal ball', zh: '摇了摇', 'zh-hant': '搖了搖' };

function withoutNode(box, args, env) {
  const PATH = box.pathWith([...POSIX_TOOLS, 'awk']);
  return box.run('sh', [`${ROOT}/skills/oracle/draw.sh`, ...args], { env: { PATH, ...env } });
}

describeWith(['awk', 'iconv'], 'the CLI and the fallback', () => {
  it.each(SCRIPT_CASES)('pick the script for %j, %j and %j', (args, env, settings, name) => {
    const box = sandbox();
    box.write(`${box.config}/config`, settings);
    for (const { stdout } of [box.oracle(args, { env }), withoutNode(box, args, env)]) {
      expect(stdout).toContain(OPENERS[name]);
      expect(bank(name)).toContain(lines(stdout).at(-1).slice(2));
    }
    expect(box.json(args, { env }).lang).toBe(name.slice(0, 2));
  });

  it('draw from the chosen packs, without the hidden lines', () => {
    const box = sandbox();
    const hidden = 'Why [not] $1.* \\ /x?';
    box.oracle(['answers', 'import', '--as', '唐诗', box.write('a', `One\n${hidden}\n一句\n`)]);
    box.oracle(['answers', 'import', '--lang', 'en', box.write('b', '算英文\n')]);
    box.oracle(['answers', 'hide', hidden]);
    const drawn = (lang) =>
      [box.oracle, (args) => withoutNode(box, args)].map((run) =>
        [...new Set(lines(run([lang, '--plain', '-n', '12']).stdout))].sort(),
      );
    box.write(`${box.config}/config`, 'series = 唐诗');
    expect([drawn('en'), drawn('zh')]).toEqual([
      [['One'], ['One']],
      [['一句'], ['一句']],
    ]);
    box.write(`${box.config}/config`, 'series = b、唐诗');
    expect(drawn('en')).toEqual([
      ['One', '算英文'],
      ['One', '算英文'],
    ]);
    box.write(`${box.config}/config`, 'series = timing');
    expect(bank('en').slice(300, 400)).toEqual(expect.arrayContaining(drawn('en').flat()));
  });

  it('leave out thousands of hidden lines', () => {
    const box = sandbox();
    const many = Array.from(
      { length: 4000 },
      (_, index) => `One of the very many lines that are hidden, ${index}\n`,
    ).join('');
    box.write(`${box.config}/answers-en.txt`, `${many}Kept\n`);
    box.write(`${box.config}/hidden.txt`, `${many}In no deck\n`);
    box.write(`${box.config}/config`, 'series = own');
    expect(withoutNode(box, ['en', '--plain', '-n', '3']).stdout).toBe('Kept\nKept\nKept\n');
  });

  it('say that every line is hidden, and do not advise installing again', () => {
    const box = sandbox();
    box.write(`${box.config}/hidden.txt`, bank('en').join('\n'));
    for (const { stderr } of [box.oracle(['en']), withoutNode(box, ['en'])])
      expect(stderr).toMatch(/^oracle: Every .*hidden(?!.*Install)/);
  });
});

describeWith(['bash', 'script'], 'the greeting and the hook', () => {
  it('are traditional for zh_TW', () => {
    const { box, open } = shellUser('bash');
    const env = { LANG: 'zh_TW.UTF-8' };
    for (const _time of [1, 2]) expectOneLine(open('', { env }), 'zh-hant');
    box.git(['init', '-q']);
    box.oracle(['install', 'hook']);
    const { stderr } = box.run(
      'git',
      ['-c', 'user.name=T', '-c', 'user.email=t@example.com', 'commit', '-qm', '好', '--allow-empty'],
      { env },
    );
    expect(bank('zh-hant', 'cheers')).toContain(/🔮 (.*)/.exec(stderr)[1]);
  });

  it('follow series and hide --last at once', () => {
    const { box, open } = shellUser('bash');
    open();
    box.oracle(['answers', 'import', box.write('two', 'One\nTwo\n')]);
    box.oracle(['config', 'series', 'two']);
    const [first] = drawnIn(open());
    box.oracle(['answers', 'hide', '--last']);
    expect([first, ...new Set(drawnIn(open('oracle_greet; oracle_greet')))].sort()).toEqual(['One', 'Two']);
  });
});
