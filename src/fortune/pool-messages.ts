import { type Lang, message } from '../platform/language';
import { plural } from '../platform/text';

export const answersText = {
  overLimit: message(
    (total: number, lang: Lang, limit: number) =>
      `That would make ${total} ${lang === 'zh' ? 'Chinese' : 'English'} lines of your own, over the limit of ${limit}. Nothing was saved. Add fewer, or remove some.`,
    (total, lang, limit) =>
      `这样你自己的${lang === 'zh' ? '中文' : '英文'}句子会有 ${total} 句，超过了 ${limit} 句的上限，所以什么都没保存。请少加一些，或先删掉一些。`,
  ),
  badPackName: message(
    (name: string) => `A pack cannot be called "${name}". Use letters or digits, and not the name of a series.`,
    (name) => `句子包不能叫“${name}”。请用文字或数字，并且不要和系列重名。`,
  ),
  notALine: message(
    () => 'That line is empty or reads as a # comment. Start it with some text.',
    () => '这句话是空的，或者会被当成 # 注释。请以文字开头。',
  ),
  lineTooLong: message(
    (limit: number) => `That line is over ${limit} characters. Shorten it.`,
    (limit) => `这句话超过了 ${limit} 个字符，请改短一些。`,
  ),
  addedLine: message(
    (path: string) => `Added 1 line to ${path}`,
    (path) => `已添加 1 句到 ${path}`,
  ),
  known: message(
    () => 'That line was in the deck already.',
    () => '这句话已经在牌堆里了。',
  ),
  repeated: message(
    (count: number) => `${plural(count, 'line was', 'lines were')} repeated, or in the deck already.`,
    (count) => `另有 ${count} 句是重复的，或已经在牌堆里。`,
  ),
  imported: message(
    (count: number, pack: string, isDry: boolean) =>
      `${isDry ? 'Would add' : 'Added'} ${plural(count, 'line')} as the pack ${pack}.`,
    (count, pack, isDry) => `${isDry ? '将' : '已'}添加 ${count} 句，句子包名为 ${pack}。`,
  ),
  share: message(
    (percent: string, lines: number, of: number, lang: Lang) =>
      `That is ${percent}% of the ${lang === 'zh' ? 'Chinese' : 'English'} deck (${lines} of ${of} lines).`,
    (percent, lines, of, lang) =>
      `这个句子包占${lang === 'zh' ? '中文' : '英文'}牌堆的 ${percent}%（${of} 句中的 ${lines} 句）。`,
  ),
  notInSeries: message(
    (pack: string) => `The setting series leaves it out. Draw from it with: oracle --series ${pack}`,
    (pack) => `series 设置里没有选它。想从中抽一句：oracle --series ${pack}`,
  ),
  readAs: message(
    (file: string, encoding: string) => `${file} was read as ${encoding}. If that is wrong, --encoding overrules it.`,
    (file, encoding) => `${file} 是按 ${encoding} 编码读取的。如果不对，请用 --encoding 指定。`,
  ),
  samples: message(
    () => 'For example:',
    () => '例如：',
  ),
  skipped: message(
    (count: number, reason: string) => `Skipped ${count}: ${reason}`,
    (count, reason) => `跳过 ${count} 条：${reason}`,
  ),
  undo: message(
    (pack: string) => `Undo it with: oracle answers remove --pack ${pack}`,
    (pack) => `要撤销：oracle answers remove --pack ${pack}`,
  ),
  lineOrPack: message(
    () => 'Name either a line or --pack NAME.',
    () => '请给出一句话，或者 --pack 名称，二选一。',
  ),
  lineOrLast: message(
    () => 'Name either a line or --last.',
    () => '请给出一句话，或者 --last，二选一。',
  ),
  notOwn: message(
    (line: string) =>
      `"${line}" is not one of your own lines. See them with oracle answers list; a bundled one can be hidden with oracle answers hide.`,
    (line) => `“${line}”不是你自己的句子。可用 oracle answers list 查看；内置的句子可用 oracle answers hide 隐藏。`,
  ),
  removedFrom: message(
    (path: string) => `Removed it from ${path}`,
    (path) => `已从 ${path} 删除`,
  ),
  noPack: message(
    (name: string) => `There is no pack "${name}". See them with: oracle answers packs`,
    (name) => `没有叫“${name}”的句子包。可用 oracle answers packs 查看。`,
  ),
  removedPack: message(
    (name: string, count: number) => `Removed the pack ${name}, with ${plural(count, 'line')}.`,
    (name, count) => `已删除句子包 ${name}，共 ${count} 句。`,
  ),
  noPacks: message(
    () => 'You have no packs. Make one with: oracle answers import FILE',
    () => '你还没有句子包。可以这样导入：oracle answers import 文件',
  ),
  packHeading: message(
    () => 'Pack',
    () => '句子包',
  ),
  noMatch: message(
    () => 'No line matches.',
    () => '没有匹配的句子。',
  ),
  noOwnMatch: message(
    () => 'No such lines of your own. --all also lists the bundled ones.',
    () => '你自己的句子里没有匹配的。加上 --all 可以连内置的一起列出。',
  ),
  nothingShown: message(
    () => 'No line has been shown yet. Name the one to hide.',
    () => '还没有显示过句子。请给出要隐藏的那一句。',
  ),
  notInDeck: message(
    (line: string) => `"${line}" is not in the deck. Find its exact words with: oracle answers list --all WORD`,
    (line) => `牌堆里没有“${line}”。可用 oracle answers list --all 关键词 找到原句。`,
  ),
  hid: message(
    (line: string) => `Hidden for good: ${line}\nBring it back with: oracle answers unhide LINE`,
    (line) => `已隐藏，以后不再出现：${line}\n要恢复：oracle answers unhide 句子`,
  ),
  notHidden: message(
    (line: string) => `"${line}" is not hidden. See those that are with: oracle answers hidden`,
    (line) => `“${line}”没有被隐藏。可用 oracle answers hidden 查看隐藏了哪些。`,
  ),
  unhid: message(
    (line: string) => `Back in the deck: ${line}`,
    (line) => `已放回牌堆：${line}`,
  ),
  noneHidden: message(
    () => 'No line is hidden.',
    () => '没有隐藏任何句子。',
  ),
  help: message(
    () => 'add, import, list, hide or remove lines',
    () => '添加、导入、列出、隐藏或删除句子',
  ),
  addHelp: message(
    () => 'add a line to the deck',
    () => '往牌堆里加一句',
  ),
  removeHelp: message(
    () => 'remove one of your lines, or a pack',
    () => '删除你的一句话，或一个句子包',
  ),
  listHelp: message(
    () => 'list or search your lines',
    () => '列出或搜索你的句子',
  ),
  importHelp: message(
    () => 'add files or folders as a pack (- reads stdin)',
    () => '把文件或文件夹导入为句子包（- 表示标准输入）',
  ),
  packsHelp: message(
    () => 'list your packs',
    () => '列出你的句子包',
  ),
  hideHelp: message(
    () => 'keep a line away for good',
    () => '让一句话不再出现',
  ),
  unhideHelp: message(
    () => 'bring a hidden line back',
    () => '恢复一句隐藏的话',
  ),
  hiddenHelp: message(
    () => 'list the hidden lines',
    () => '列出隐藏的句子',
  ),
  bankHelp: message(
    () => 'the language to join, instead of going by the characters',
    () => '归入哪种语言（默认按文字判断）',
  ),
  onlyHelp: message(
    () => 'only this language',
    () => '仅限这种语言',
  ),
  allHelp: message(
    () => 'include the bundled lines',
    () => '包括内置的句子',
  ),
  packHelp: message(
    () => 'remove this whole pack',
    () => '删除整个句子包',
  ),
  asHelp: message(
    () => "the pack's name, instead of the file's",
    () => '句子包的名称（默认用文件名）',
  ),
  encodingHelp: message(
    () => 'overrule the encoding: gbk, shift_jis, windows-1251…',
    () => '指定编码：gbk、shift_jis、windows-1251…',
  ),
  formatHelp: message(
    () => 'overrule the format',
    () => '指定格式',
  ),
  dryRunHelp: message(
    () => 'show what would be added and skipped',
    () => '只显示会添加和跳过什么',
  ),
  lastHelp: message(
    () => 'the line just shown, anywhere',
    () => '刚才显示的那一句（不论在哪里）',
  ),
  configHelp: message(
    () => 'show or change saved settings',
    () => '查看或修改设置',
  ),
  keyHelp: message(
    () => 'the setting',
    () => '设置的名称',
  ),
  unsetHelp: message(
    () => 'go back to the default',
    () => '恢复默认值',
  ),
  unsetUsage: message(
    () => '--unset takes a key and no value. Write: oracle config lang --unset',
    () => '--unset 只跟名称，不跟值。请写成：oracle config lang --unset',
  ),
  noSetting: message(
    (name: string, names: string[]) =>
      `There is no setting "${name}". Use one of: ${names.join(', ')}. To ask a question, start with oracle draw.`,
    (name, names) => `没有“${name}”这项设置。可用的有：${names.join('、')}。如果想提问，请以 oracle draw 开头。`,
  ),
  seriesLacks: message(
    (lang: Lang) => `That names no ${lang === 'zh' ? 'Chinese' : 'English'} line, so all of them stay in use.`,
    (lang) => `其中没有${lang === 'zh' ? '中文' : '英文'}句子，所以这种语言仍然从全部句子里抽。`,
  ),
};
