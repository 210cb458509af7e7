import { message } from '../../platform/language';

/** What a file is instead of a list of sayings. */
export const refusalText = {
  binary: message(
    (name: string) => `${name} is not a text file. Save the sayings as plain text or CSV, or unpack it first.`,
    (name) => `${name} 不是文本文件。请把句子另存为纯文本或 CSV；如果是压缩包，请先解压。`,
  ),
  foreign: message(
    (name: string) =>
      `${name} has the ending of another kind of file. Copy the sayings into a .txt file, one a line, or read it as it is with --format list.`,
    (name) => `从扩展名看，${name} 不是句子集。请把句子复制到 .txt 文件里，每行一句；或用 --format list 照原样读取。`,
  ),
  json: message(
    (name: string) => `${name} is JSON with no sayings. Use a list of strings, or of objects with a "text" field.`,
    (name) => `${name} 是 JSON，但里面没有句子。请用字符串数组，或带“text”字段的对象数组。`,
  ),
  table: message(
    (name: string) =>
      `${name} is a table with no clear column of sayings. Put the heading "text" above each such column.`,
    (name) => `${name} 是表格，但看不出哪一列是句子。请把每个句子列的表头写成“句子”。`,
  ),
};

export const importText = {
  stdin: message(
    () => 'Standard input',
    () => '标准输入',
  ),
  misfit: message(
    (name: string, line: number, encoding: string) =>
      `${name} mixes encodings, or is not ${encoding}: line ${line} does not fit. Save each part as UTF-8, or name the right --encoding.`,
    (name, line, encoding) =>
      `${name} 混用了几种编码，或者不是 ${encoding}：第 ${line} 行对不上。请把各部分另存为 UTF-8，或用 --encoding 指定正确的编码。`,
  ),
  unknownEncoding: message(
    (name: string) => `--encoding cannot be "${name}". Use one such as: gb18030, big5, shift_jis, windows-1251.`,
    (name) => `不认识编码“${name}”。--encoding 可以是 gb18030、big5、shift_jis、windows-1251 等。`,
  ),
  brokenJson: message(
    (name: string, line: number) => `${name} is broken JSON at line ${line}. Mend it, or name another --format.`,
    (name, line) => `${name} 的 JSON 格式有误（第 ${line} 行）。请修正，或用 --format 指定别的格式。`,
  ),
  openQuote: message(
    (name: string, line: number) => `${name}, line ${line} opens a quote that is never closed. Close or remove it.`,
    (name, line) => `${name} 第 ${line} 行的引号没有闭合。请补上或删掉。`,
  ),
  tooLarge: message(
    (name: string, limit: string) => `${name} takes the import over the limit of ${limit}. Import less at a time.`,
    (name, limit) => `读到 ${name} 时超过了 ${limit} 的上限。请分几次导入。`,
  ),
  tooMany: message(
    (name: string, rows: number, lines: number) =>
      `${name} takes the import over ${rows} lines or records, and a language holds ${lines} sayings. Import less at a time.`,
    (name, rows, lines) => `读到 ${name} 时超过了 ${rows} 行（条），而每种语言最多 ${lines} 句。请少导入一些。`,
  ),
  empty: message(
    (names: string[], reasons: string[]) =>
      `Found no sayings in ${names.join(', ')}${reasons.length > 0 ? ` (skipped: ${reasons.join('; ')})` : ''}. Put one on each line.`,
    (names, reasons) =>
      `${names.join('、')} 里没有找到句子${reasons.length > 0 ? `（已跳过：${reasons.join('；')}）` : ''}。请每行写一句。`,
  ),
};

/** Why something was left out, by the code that programs see. */
export const skipText = {
  'too-long': message(
    (limit: number) => `over ${limit} characters`,
    (limit) => `超过 ${limit} 个字符`,
  ),
  art: message(
    () => 'tables or drawings',
    () => '表格或字符画',
  ),
  comment: message(
    () => 'starting with "# ", which marks a comment',
    () => '以“# ”开头，会被当成注释',
  ),
  heading: message(
    () => 'headings',
    () => '标题或表头',
  ),
  column: message(
    (_: number, names: string[]) => `columns ("${names.join('", "')}"), read only under the heading "text" or "author"`,
    (_, names) => `未读取的列（“${names.join('”“')}”），表头写成“句子”或“作者”才会读取`,
  ),
  spilled: message(
    () => 'rows with more cells than headings; put quotes around their sayings',
    () => '单元格比表头多的行，请给其中的句子加上引号',
  ),
  'no-text': message(
    () => 'records with no saying',
    () => '没有句子的记录',
  ),
  'not-sayings': message(
    () => 'files that are not lists of sayings',
    () => '不是句子集的文件',
  ),
  offensive: message(
    () => 'off/ folders, which are read only when named',
    () => 'off/ 文件夹（单独指定才会读取）',
  ),
};
