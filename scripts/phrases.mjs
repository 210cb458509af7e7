// For the build: each Chinese phrase of the messages, in traditional characters and Taiwan's computing words.
import { readdirSync, readFileSync } from 'node:fs';
import { Converter } from 'opencc-js/cn2t';

const CORRECTIONS = {
  '“': '「',
  '”': '」',
  // Characters.
  牌堆里: '牌堆裡',
  是隻讀: '是唯讀',
  一箇: '一個',
  包占: '包佔',
  臺: '台',
  賬號: '帳號',
  // Words.
  許可權: '權限',
  引數: '參數',
  文本: '文字',
  配置檔案: '設定檔',
  配置塊: '設定區塊',
  配置: '設定',
  倉庫: '儲存庫',
  當前: '目前',
  發送: '傳送',
  運行: '執行',
  通過: '透過',
  智慧體: '代理程式',
  窗口: '視窗',
  終端: '終端機',
  主目錄: '家目錄',
  註釋: '註解',
  訪問: '存取',
  壓縮包: '壓縮檔',
  客戶端: '用戶端',
  佈局: '版面',
  顯示幫助: '顯示說明',
  一列: '一欄',
  自帶: '內附',
  構建: '建置',
  關鍵詞: '關鍵字',
  匹配: '相符',
  所有者: '擁有者',
  字元畫: '字元圖',
  撤銷: '復原',
  迴圈: '循環',
  頁面版面: '版面配置',
  文字檔案: '文字檔',
  普通檔案: '一般檔案',
  身份: '身分',
  鉤子: '掛鉤',
};

const SOURCE = new URL('../src/', import.meta.url);
// Whole clauses, as the right word often depends on its neighbours.
const PHRASE = /\p{Script=Han}+|[“”]/gu;

export function traditionalPhrases() {
  const convert = Converter({ from: 'cn', to: 'twp' });
  const correct = (text) => Object.entries(CORRECTIONS).reduce((now, pair) => now.replaceAll(...pair), text);
  const phrases = readdirSync(SOURCE, { recursive: true })
    .filter((file) => file.endsWith('messages.ts'))
    .flatMap((file) => readFileSync(new URL(file, SOURCE), 'utf8').match(PHRASE) ?? []);
  return Object.fromEntries([...new Set(phrases)].sort().map((phrase) => [phrase, correct(convert(phrase))]));
}
