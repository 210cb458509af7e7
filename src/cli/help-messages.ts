import { message } from '../platform/language';

const CHINESE_HEADINGS: Record<string, string> = {
  'Usage:': '用法：',
  'Arguments:': '参数：',
  'Options:': '选项：',
  'Commands:': '命令：',
};

/** commander has no catalogue, and gives the facts of a usage error only inside its English sentence. */
const CHINESE_MISUSES: [english: RegExp, chinese: string][] = [
  [/^unknown option '(.*)' \(Did you mean (?:one of )?(.*)\?\)$/, '没有 $1 这个选项（是不是想用 $2？）'],
  [/^unknown option '(.*)'$/, '没有 $1 这个选项'],
  [/^unknown command '(.*)' \(Did you mean (?:one of )?(.*)\?\)$/, '没有 $1 这个子命令（是不是想用 $2？）'],
  [/^unknown command '(.*)'$/, '没有 $1 这个子命令'],
  [/^missing required argument '(.*)'$/, '缺少参数 <$1>'],
  [/^option '(.*)' argument missing$/, '选项 $1 后面缺一个值'],
  [/^option '(.*)' cannot be used with option '(.*)'$/, '$1 和 $2 不能同时使用'],
  [/^too many arguments.* Expected 0 arguments but got (\d+)$/, '这个命令不接受参数，却收到了 $1 个'],
  [/^too many arguments.* Expected (\d+) arguments? but got (\d+)$/, '参数太多：最多 $1 个，却收到了 $2 个'],
  [
    /^command-argument value '(.*)' is invalid for argument '(.*)'\. Allowed choices are (.*)$/,
    '参数 <$2> 不能是“$1”。可选：$3',
  ],
  [/^option '(.*)' argument '(.*)' is invalid\. Allowed choices are (.*)$/, '选项 $1 的值不能是“$2”。可选：$3'],
];

function misuseInChinese(sentence: string): string {
  const found = CHINESE_MISUSES.find(([english]) => english.test(sentence));
  return found ? sentence.replace(...found) : '命令的写法不对';
}

export const helpText = {
  install: message(
    () => 'greet new terminals, or cheer commits (install hook)',
    () => '在新终端里问候你，或在提交时为你打气（install hook）',
  ),
  installTarget: message(
    () => 'your own shell if left out',
    () => '默认是你正在用的 shell',
  ),
  installGlobal: message(
    () => 'the hook for all repositories (git 2.54 or later)',
    () => '为所有仓库安装钩子（需要 git 2.54 或更高版本）',
  ),
  file: message(
    () => 'a hook file instead of git config, for clients with an older git',
    () => '写入钩子文件而非 git 配置，适合自带旧版 git 的客户端',
  ),
  shared: message(
    () => 'allow a hooks folder that other repositories use',
    () => '允许使用与其他仓库共用的钩子目录',
  ),
  uninstall: message(
    () => 'give your files back as they were',
    () => '把你的文件恢复原样',
  ),
  uninstallTarget: message(
    () => 'everything if left out',
    () => '默认全部卸载',
  ),
  uninstallGlobal: message(
    () => 'the hook for all repositories',
    () => '卸载对所有仓库生效的钩子',
  ),
  dryRun: message(
    () => 'show the changes without making them',
    () => '只显示会有哪些改动，不实际执行',
  ),
  doctor: message(
    () => 'check the set-up and say how to fix it',
    () => '检查安装和设置，并给出解决办法',
  ),
  usage: message(
    () => '[zh | en | "question"] [options]',
    () => '[zh | en | "问题"] [选项]',
  ),
  oracle: message(
    () => '🔮 Draw an encouraging line, in Chinese or English.',
    () => '🔮 抽一句鼓励的话，中文英文都可以。',
  ),
  draw: message(
    () => 'draw, whatever the question starts with',
    () => '抽一句，问题以什么词开头都行',
  ),
  help: message(
    () => 'display help for command',
    () => '显示帮助',
  ),
  linesRow: message(
    () => 'your own lines; saved settings',
    () => '管理自己的句子；查看或修改设置',
  ),
  installRow: message(
    () => 'greet new terminals; `install hook` cheers commits',
    () => '新终端的问候；`install hook` 在提交时为你打气',
  ),
  shellRow: message(
    () => 'print shell code to load yourself',
    () => '输出 shell 代码，供你自行加载',
  ),
  akinatorRow: message(
    () => 'twenty questions, provably fair',
    () => '二十问猜谜游戏，公平可验证',
  ),
  consultRow: message(
    () => 'ask a Pro model, with files: oracle -p "why?" -f src',
    () => '带文件咨询 Pro 模型：oracle -p "为什么？" -f src',
  ),
  sessionsRow: message(
    () => 'list, collect or resend consults',
    () => '列出咨询、取回结果或重新发送',
  ),
  menusRow: message(
    () => 'consult in menus, or from an agent',
    () => '通过菜单或智能体发起咨询',
  ),
  browserRow: message(
    () => 'consult through a browser, here or elsewhere',
    () => '通过本机或远程的浏览器咨询',
  ),
  commands: message(
    () => 'Commands (each has --help; oracle also has --version):',
    () => '命令（都支持 --help；oracle 还支持 --version）：',
  ),
  heading: message(
    (title: string) => title,
    (title) => CHINESE_HEADINGS[title] ?? title,
  ),
  placeholders: message(
    (usage: string) => usage,
    (usage) => usage.replace('[options]', '[选项]').replace('[command]', '[命令]'),
  ),
  optionChoices: message(
    (description: string, choices: string[]) => `${description}: ${choices.join(', ')}`,
    (description, choices) => `${description}：${choices.join(', ')}`,
  ),
  argumentChoices: message(
    (description: string, choices: string[]) =>
      `${description} (choices: ${choices.map((choice) => `"${choice}"`).join(', ')})`.trimStart(),
    (description, choices) => `${description}（可选：${choices.join(', ')}）`,
  ),
  noSubcommand: message(
    (names: string[]) => `a subcommand is missing (${names.join(', ')})`,
    (names) => `缺少子命令（${names.join('、')}）`,
  ),
  misuse: message(
    (sentence: string) => sentence,
    (sentence) => misuseInChinese(sentence),
  ),
  seeHelp: message(
    (fact: string, command: string) => `${fact}. See ${command} --help, or ask it as a question with oracle draw.`,
    (fact, command) => `${fact}。用法见 ${command} --help；如果想提问，请以 oracle draw 开头。`,
  ),
};
