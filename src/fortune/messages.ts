import type { Lang } from '../platform/language';
import { message } from '../platform/language';

export const drawText = {
  noBank: message(
    (path: string) => `${path} is missing or empty. Install oracle again.`,
    (path) => `${path} 不见了，或者是空的。请重新安装 oracle。`,
  ),
  tooManyLines: message(
    (path: string, limit: number) => `${path} has over ${limit} lines. Shorten it.`,
    (path, limit) => `${path} 超过了 ${limit} 行，请删掉一些。`,
  ),
  longLines: message(
    (path: string, limit: number) => `${path} has lines over ${limit} characters, which are left out. Shorten them.`,
    (path, limit) => `${path} 里有超过 ${limit} 个字符的句子，已跳过。请把它们改短。`,
  ),
  noSeries: message(
    (name: string, known: string[]) => `--series cannot be "${name}". Use one of: ${known.join(', ')}.`,
    (name, known) => `没有叫“${name}”的系列或句子包。--series 可以是：${known.join('、')}。`,
  ),
  noSavedSeries: message(
    (name: string) =>
      `The setting series names "${name}", which is no series or pack. Change it with: oracle config series`,
    (name) => `设置 series 里的“${name}”不是系列，也不是句子包。请用 oracle config series 修改。`,
  ),
  allHidden: message(
    () => 'Every such line is hidden. See them with: oracle answers hidden',
    () => '这些句子全被隐藏了。可用 oracle answers hidden 查看。',
  ),
  noOwnLines: message(
    (lang: Lang) =>
      `You have no ${lang === 'zh' ? 'Chinese' : 'English'} lines of your own. Add one with: oracle answers add "…"`,
    (lang) => `你还没有自己的${lang === 'zh' ? '中文' : '英文'}句子。可以这样添加：oracle answers add "…"`,
  ),
  emptyPack: message(
    (name: string, lang: Lang) =>
      `${name} has no ${lang === 'zh' ? 'Chinese' : 'English'} lines. Try: oracle ${lang === 'zh' ? 'en' : 'zh'} --series ${name}`,
    (name, lang) =>
      `${name} 里没有${lang === 'zh' ? '中文' : '英文'}句子。试试：oracle ${lang === 'zh' ? 'en' : 'zh'} --series ${name}`,
  ),
  lineOf: message(
    (path: string, line: number) => `${path}, line ${line}`,
    (path, line) => `${path} 第 ${line} 行`,
  ),
  notASetting: message(
    (place: string) => `${place} is not a setting. Write it as key = value.`,
    (place) => `${place}不是一项设置。请写成“名称 = 值”。`,
  ),
  noSetting: message(
    (place: string, name: string, names: string[]) =>
      `${place}: there is no setting "${name}". Use one of: ${names.join(', ')}.`,
    (place, name, names) => `${place}：没有“${name}”这项设置。可用的有：${names.join('、')}。`,
  ),
  badSetting: message(
    (place: string, name: string, value: string, choices: readonly string[]) =>
      `${place}: ${name} cannot be "${value}". Use one of: ${choices.join(', ')}.`,
    (place, name, value, choices) => `${place}：${name} 不能是“${value}”。可选：${choices.join('、')}。`,
  ),
  badCount: message(
    (value: string, limit: number) => `-n cannot be "${value}". Use a whole number from 1 to ${limit}.`,
    (value, limit) => `-n 不能是“${value}”。请用 1 到 ${limit} 之间的整数。`,
  ),
  todayIsOne: message(
    () => '--today has one answer. Leave out -n.',
    () => '--today 每天只有一句，请去掉 -n。',
  ),
  twoFormats: message(
    () => '--plain and --json are two formats. Pick one.',
    () => '--plain 和 --json 是两种格式，只能选一种。',
  ),
  stdinAndWords: message(
    () => '--stdin reads the question. Leave out the words, or use --lang.',
    () => '--stdin 会读入问题，请去掉命令里的文字；要指定语言请用 --lang。',
  ),
  noOption: message(
    (option: string) => `There is no option ${option}. See oracle --help, or put -- before a question.`,
    (option) => `没有 ${option} 这个选项。请看 oracle --help；如果它是问题的一部分，请在问题前加 --。`,
  ),
  consultNeedsPrompt: message(
    () =>
      'That looks like a consult, so nothing was drawn or sent. Begin with -p: oracle -p "question" -f FILES. For a fortune, put -- before the question.',
    () =>
      '这看起来是一次咨询，所以没有抽签，也没有发送。请以 -p 开头：oracle -p "问题" -f 文件。如果想抽签，请在问题前加 --。',
  ),
  perhapsConsult: message(
    () => 'That was a fortune. To ask a model about files: oracle -p "question" -f FILES',
    () => '这只是一支签。要让模型看文件，请用：oracle -p "问题" -f 文件',
  ),
  needsValue: message(
    (name: string, value: string) => `${name} needs a value. Write ${name} <${value}>.`,
    (name, value) => `${name} 后面缺一个值。请写成 ${name} <${value}>。`,
  ),
  howToUpdate: message(
    () => 'That was taken as a question. To update oracle, install its package again, as you did at first.',
    () => '刚才这句被当成了问题。要更新 oracle，请按当初的方法再安装一次。',
  ),
  didYouMean: message(
    (command: string) => `That was taken as a question. Did you mean: ${command}`,
    (command) => `刚才这句被当成了问题。你是不是想运行：${command}`,
  ),
  langHelp: message(
    () => 'answer in this language',
    () => '用这种语言回答',
  ),
  conversationHelp: message(
    () => 'the language to use when there is no question',
    () => '不提问时用哪种语言',
  ),
  todayHelp: message(
    () => 'your one answer for today',
    () => '今天属于你的那一句',
  ),
  seriesHelp: message(
    (names: readonly string[]) => `${names.join(', ')}, a pack`,
    (names) => `${names.join(', ')}, 句子包`,
  ),
  countHelp: message(
    () => 'draw several lines',
    () => '一次抽多句',
  ),
  plainHelp: message(
    () => 'print the bare line',
    () => '只输出句子本身',
  ),
  jsonHelp: message(
    () => 'print one JSON object',
    () => '输出一个 JSON 对象',
  ),
  stdinHelp: message(
    () => 'read the question from standard input',
    () => '从标准输入读取问题',
  ),
  editThatFile: message(
    () => 'edit that file',
    () => '修改该文件',
  ),
  quiet: message(
    () => 'ORACLE_QUIET silences it and the hook',
    () => 'ORACLE_QUIET 让问候和提交钩子都不出声',
  ),
  unattended: message(
    (variable: string) => `${variable} marks a coding agent or a build server, so it and the hook are silent here`,
    (variable) => `${variable} 表明这里是编程助手或构建服务器，所以问候和提交钩子都不出声`,
  ),
  turnedOff: message(
    () => 'turned off',
    () => '已关闭',
  ),
  readable: message(
    () => 'readable',
    () => '可以读取',
  ),
  writable: message(
    () => 'writable',
    () => '可以写入',
  ),
  unwritable: message(
    (path: string) => `${path} cannot be written, so lines may repeat and the greeting is slow`,
    (path) => `${path} 无法写入，句子可能重复，问候也会变慢`,
  ),
  makeWritable: message(
    () => 'make it writable, or set ORACLE_CACHE_DIR',
    () => '让它可写，或设置 ORACLE_CACHE_DIR',
  ),
};
