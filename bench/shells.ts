import { spawnSync } from 'node:child_process';
import { CLI, type Home, median, scratchHome, verdict } from './measure';

const SHELLS = {
  bash: { rc: '.bashrc', share: 1 / 3 },
  zsh: { rc: '.zshrc', share: 1 / 3 },
  fish: { rc: '.config/fish/config.fish', share: 1 / 2 },
};
const ROUNDS = 400;

// Runs on a terminal made by `script`, and times each shell from its start until it leaves at its first prompt.
const TIMER = `
const { spawnSync } = require('node:child_process');
const [shell, rounds, ...homes] = process.argv.slice(2);
const times = homes.map(() => []);
for (let round = 0; round < rounds; round++) {
  for (let turn = 0; turn < homes.length; turn++) {
    const index = (round + turn) % homes.length;
    const start = performance.now();
    spawnSync(shell, [], { stdio: 'inherit', env: { ...process.env, HOME: homes[index] } });
    times[index].push(performance.now() - start);
  }
}
require('node:fs').writeFileSync('times.json', JSON.stringify(times));
`;
const LEAVE = {
  bash: 'PROMPT_COMMAND=exit',
  zsh: 'leave() { exit }; precmd_functions+=(leave)',
  fish: 'function leave --on-event fish_prompt; commandline -f exit; end',
};

function homeWith(shell: keyof typeof SHELLS, line: string, ownLines?: number): Home {
  const home = scratchHome(ownLines);
  // Without this folder, fish starts indexing manual pages in the background.
  home.write('.local/share/fish/generated_completions/none', '');
  home.write(SHELLS[shell].rc, `${line}\n`);
  if (ownLines !== undefined) {
    home.run(process.execPath, CLI, 'install', shell);
    if (ownLines > 0) home.write('.config/answer-oracle/config', 'lang = en\ngreeting = always\n');
    // The middle of a large deck, where its tally has grown.
    home.run(process.execPath, CLI, '-n', String(ownLines / 2 + 1));
  }
  home.run('sh', '-c', 'printf "%s\\n" "$1" >>"$2"', 'sh', LEAVE[shell], SHELLS[shell].rc);
  return home;
}

export function benchGreeting(): void {
  for (const shell of ['bash', 'zsh', 'fish'] as const) {
    const homes = [homeWith(shell, ''), homeWith(shell, 'fortune'), homeWith(shell, '', 0), homeWith(shell, '', 5000)];
    const driver = scratchHome();
    driver.run('fortune');
    driver.write('timer.cjs', TIMER);
    const command = `node timer.cjs ${shell} ${ROUNDS} ${homes.map(({ path }) => path).join(' ')}`;
    const { stdout } = spawnSync('script', ['-qec', command, '/dev/null'], {
      cwd: driver.path,
      env: driver.env,
      encoding: 'utf8',
      maxBuffer: 1 << 28,
    });
    if (stdout.split('🔮').length - 1 !== 2 * ROUNDS) throw new Error(`${shell} did not greet every time.`);
    const [empty = [], ...others] = JSON.parse(driver.run('cat', 'times.json')) as number[][];
    const [fortune = 0, ...greetings] = others.map((times) =>
      median(times.map((time, round) => time - (empty[round] ?? 0))),
    );
    greetings.forEach((added, index) => {
      const figure = `${(added / fortune).toFixed(2)}× fortune (${added.toFixed(2)} / ${fortune.toFixed(2)} ms)`;
      const { share } = SHELLS[shell];
      verdict(
        `${shell} greeting${index ? ', settings, 5,000 own lines' : ''}`,
        figure,
        `${share.toFixed(2)}×`,
        added / fortune <= share,
      );
    });
  }
}
