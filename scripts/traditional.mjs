// Prints the traditional banks, or saves them with --write: the simplified ones, row for row, through OpenCC and then these corrections.
import { readFileSync, writeFileSync } from 'node:fs';
import { Converter } from 'opencc-js';

const CORRECTIONS = {
  // OpenCC chose the wrong one of several characters.
  油漆沒幹: '油漆沒乾',
  我的簽: '我的籤',
  你這簽: '你這籤',
  簽上這麼寫: '籤上這麼寫',
  '準了，': '准了，',
  // The correction above is too wide for this one.
  對准: '對準',
  準你軟弱: '准你軟弱',
  衝個熱水澡: '沖個熱水澡',
  瞪著鍾: '瞪著鐘',
  電影后頭: '電影後頭',
  會有迴音: '會有回音',
  托我帶話: '託我帶話',
  脖子都酸: '脖子都痠',
  高一擋: '高一檔',
  粘得: '黏得',
  黴運: '霉運',
  // Forms that are at home in both Taiwan and Hong Kong.
  臺: '台',
  溼: '濕',
  眯: '瞇',
  衚衕: '胡同',
  宣佈: '宣布',
  熒光: '螢光',
  釦子: '扣子',
  拉鏈: '拉鍊',
  // As a verb, 幹 is a swear word in Taiwan.
  一干就是: '一做就是',
  今天干啥: '今天做啥',
  幹: '做',
  這麼能做: '這麼能幹',
};

const KINDS = ['answers', 'cheers'];
const bank = (name) => new URL(`../skills/oracle/${name}.txt`, import.meta.url);

// `tw` changes characters only; `twp` would swap words too.
const convert = Converter({ from: 'cn', to: 'tw' });
let texts = KINDS.map((kind) => convert(readFileSync(bank(`${kind}-zh`), 'utf8')));
for (const [wrong, right] of Object.entries(CORRECTIONS)) {
  if (!texts.join('').includes(wrong)) throw new Error(`No line needs the correction of ${wrong}. Remove it.`);
  texts = texts.map((text) => text.replaceAll(wrong, right));
}
for (const [index, text] of texts.entries()) {
  if (process.argv.includes('--write')) writeFileSync(bank(`${KINDS[index]}-zh-hant`), text);
  else process.stdout.write(text);
}
