// Prints the traditional banks, or saves them with --write: the simplified ones, row for row, through OpenCC and then these corrections.
import { readFileSync, writeFileSync } from 'node:fs';
import { Converter } from 'opencc-js';

const CORRECTIONS = {
  // OpenCC chose the wrong one of several characters.
  你這簽: '你這籤',
  準你軟弱: '准你軟弱',
  電影后頭: '電影後頭',
  迴音: '回音',
  托我: '託我',
  慢慢劃: '慢慢划',
  劃了一槳: '划了一槳',
  云朵: '雲朵',
  折成紙船: '摺成紙船',
  你折的: '你摺的',
  衝不走: '沖不走',
  你係好: '你繫好',
  鞦韆蕩: '鞦韆盪',
  繞場一週: '繞場一周',
  粘得: '黏得',
  才會遊: '才會游',
  只是只: '只是隻',
  我來籤: '我來簽',
  一齣門: '一出門',
  // Forms that are at home in both Taiwan and Hong Kong.
  臺: '台',
  揹著: '背著',
  溼: '濕',
  眯: '瞇',
  宣佈: '宣布',
  熒光: '螢光',
  拉鏈: '拉鍊',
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
