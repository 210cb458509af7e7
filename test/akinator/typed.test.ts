import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadTable, parseEntries, parseQuestions } from '../../src/akinator/game/knowledge';
import { loadPhrasebook, parsePhrasebook, spelledOut } from '../../src/akinator/game/typed/phrasebook';
import { findQuestions, nearestQuestions } from '../../src/akinator/game/typed/questions';
import { reading, SKILL } from '../support/akinator';

describe('with a small table', () => {
  const questions = parseQuestions(
    `vehicle | 3 | Is it a vehicle? | 它是交通工具吗？ | transport
     orange | 2 | Is it usually orange? | 它是橙色的吗？
     ball | 3 | Is it a ball? | 它是球吗？
     farm | 2 | Would you find it on a farm? | 它在农场里吗？ | farm
     ears | 2 | Does it have long ears? | 它有长耳朵吗？
     costly | 2 | Does it cost over 100 dollars? | 它超过一百美元吗？
     box | 2 | Is it bigger than a shoebox? | 它比鞋盒大吗？
     coin | 2 | Is it smaller than a coin? | 它比硬币小吗？
     heavy | 2 | Does it weigh over 5 kg? | 它超过五公斤吗？`,
    '',
  );
  const small = {
    table: { questions, entries: parseEntries('orange =\nball =\neagle | 鹰 =\nelephant =', '', questions) },
    book: parsePhrasebook(
      'object',
      questions,
      'costly | pricey, !cheap, ?rare | 贵\nbox | >30cm\ncoin | <2.5cm\nheavy | >5kg\ndropped | gone',
      '2 | pea\n30 | toaster | 西瓜\n400 | car',
    ),
  };

  it.each([
    ['transport?', 'list: vehicle'],
    ['is it a vehical', 'vehicle'],
    ['Is this thing pricey', 'costly'],
    ['贵不贵', 'costly'],
    ['is it cheap', '!costly'],
    ["isn't it cheap", '!costly'],
    ['is it not a vehicle', '!vehicle'],
    ['它不是交通工具吧', '!vehicle'],
    ['is it rare', 'list: costly'],
    ['is it in a vehicle', 'nothing'],
    ['它在交通工具里吗', 'nothing'],
    ['does it have a ball', 'nothing'],
    ['is it a farm', 'list: farm'],
    ['is it long dead', 'nothing'],
    ['constructor', 'nothing'],
    ['larger than a toaster?', 'box'],
    ['lighter than a toaster?', '!box'],
    ['no bigger than a toaster', '!box'],
    ['would it fit inside a toaster', '!box'],
    ['比西瓜小吗', '!box'],
    ['bigger than a pea', '!coin'],
    ['does it weigh less than ten pounds', '!heavy'],
    ['bigger than a car', 'list: box, coin'],
    ['is it orange?', 'orange'],
    ['is it an orange?', 'list: guess orange, orange'],
    ['is it a ball', 'ball'],
    ['eagle', 'guess eagle'],
    ['eagle?', 'list: guess eagle'],
    ['guess orange', 'guess orange'],
    ['猜鹰', 'guess eagle'],
    ['guess beagle', 'nothing'],
    ['guess eagel', 'list: guess eagle'],
    ['guess elefant', 'guess elephant'],
  ])('reads "%s" as %s', (typed, expected) => {
    expect(reading(small, typed)).toBe(expected);
  });

  it.each([
    ['does it have ears', ['ears']],
    ['is it a farm vehicle part', ['vehicle', 'farm']],
    ['它的耳朵尖吗', ['ears']],
    ['is it a vehicle (like a van)', ['vehicle']],
    ['xyzzy', []],
  ])('finds the questions nearest to "%s"', (typed, expected) => {
    expect(nearestQuestions(small.book, typed, []).map((at) => questions[at].id)).toEqual(expected);
  });

  it('takes a name for a guess on the last turn', () => {
    expect(reading(small, 'is it orange?', true)).toBe('guess orange');
  });

  it('offers the guess once the question of the same name is answered', () => {
    expect(reading(small, 'ball', false, [2])).toBe('list: guess ball, ball');
  });
});

const SAMPLES = {
  animal: {
    'is it a meat eater': 'meat',
    'do people eat them': 'eaten',
    'does it eat': 'nothing',
    'does it eat frogs': 'nothing',
    'what does it eat': 'nothing',
    'does it have one horn': 'fact-does-it-have-a-single-horn',
    'does it have blue feet': 'fact-does-it-have-blue-feet',
    'does it have blue knees': 'nothing',
    'does it have a spine': 'spine',
    'does it have spines on its back': 'spikes',
    'does it have no legs': '!legs',
    "isn't it a bird": 'bird',
    'dose it live in the desert': 'desert',
    'is it a mountain animal': 'mountain',
    'is it black and white': 'bw',
    'is it black or white': 'list: black, white',
    'is it a green bird': 'nothing',
    'is it a dog': 'list: guess dog, canine',
    'is it a type of dog': 'canine',
    'are its ears bigger than a hand': 'nothing',
    'does it have more then 4 legs': 'many',
    'does it live somewhere cold': 'cold',
    'would u keep it as a pet': 'pet',
    'is it dark brown': 'brown',
    'is it imaginary': 'myth',
    它吃肉吗: 'meat',
    有脚没: 'legs',
    有脚没有啊: 'legs',
    没有脚吗: '!legs',
    喜欢吃肉不: 'meat',
    比兔子小吗: '!cat',
    有几条腿: 'nothing',
    动物园里能看到吗: 'zoo',
    是狗吗: 'list: guess dog, canine',
  },
  object: {
    'is it in a vehicle?': 'incar',
    'is it glass?': 'glass',
    'is it orange?': 'orange',
    'is it a building?': 'building',
    'is it used for building': 'diy',
    'do you eat with it': 'dine',
    'can it cut': 'cut',
    'can you cut it': 'nothing',
    'is it cute': 'nothing',
    'is it clean': 'nothing',
    'can it be washed': 'nothing',
    'can you hold it': 'hand',
    'does it hold things': 'hold',
    'does it open': 'open',
    'does it open things': 'opener',
    'is it inside': 'indoor',
    'can you go inside it': 'enter',
    'was it ever alive': 'nothing',
    'is it scary': 'nothing',
    'is it something you would keep in the bathroom': 'bath',
    'is it bigger than a toy truck': 'list: phone, loaf, micro, person, car',
    里面有核吗: 'pit',
    要用电吗: 'elec',
    有轮子没有: 'wheel',
    跟运动有关吗: 'sport',
    是水果还是蔬菜: 'list: fruit, veg',
    是头盔吗: 'list: guess helmet',
  },
  character: {
    'Is this person American?': 'usa',
    'is she still living': 'alive',
    'is he white': 'nothing',
    'is he a lawyer': 'fact-were-they-trained-as-a-lawyer',
    'was he a US president': 'uspres',
    'was he born before 1950': '!post1950',
    'is he a spy': 'spy',
    'is he from the US': 'usa',
    'is he obama': 'list: guess Barack Obama',
    "is it Chang'e": "list: guess Chang'e, change",
    是男的吗: 'male',
    中国人吗: 'china',
    退役了没: 'retired',
    他是皇帝吗: 'fact-did-they-hold-the-title-of-emperor',
    是宋朝人吗: 'song',
    是女歌手吗: 'fact-are-they-a-female-singer',
    '是《哈利·波特》里的吗': 'potter',
  },
};

describe.each(Object.entries(SAMPLES))('with the %s table', (domain, samples) => {
  const table = loadTable(SKILL, domain);
  const real = { table, book: loadPhrasebook(SKILL, domain, table) };
  const ids = table.questions.map(({ id }) => id);

  it.each(Object.entries(samples))('reads "%s" as %s', (typed, expected) => {
    expect(reading(real, typed)).toBe(expected);
  });

  it.each(['en', 'zh'])('reads every twentieth question as itself in %s', (lang) => {
    const sample = table.questions.filter((_, position) => position % 20 === 0);
    expect(sample.map(({ text }) => reading(real, text[lang]))).toEqual(sample.map(({ id }) => id));
  });

  const rows = readFileSync(`${SKILL}/knowledge/${domain}/paraphrases.txt`, 'utf8')
    .match(/^\w.*/gm)
    .map((row) => row.split(/\s*[|,]\s*/).filter(Boolean));

  it('has paraphrases only for questions that exist', () => {
    expect(rows.map(([id]) => id).filter((id) => !ids.includes(id))).toEqual([]);
  });

  it('answers each paraphrase as its own question, so that no two clash', () => {
    const strays = rows.flatMap(([id, ...items]) =>
      items
        .filter((item) => !/^[<>?]/.test(item))
        .flatMap(spelledOut)
        .filter((phrase) => {
          const { matches, certainty } = findQuestions(real.book, phrase.replace('!', ''));
          const [best] = matches;
          return certainty !== 'sure' || ids[best.question] !== id || best.isOpposite !== phrase.startsWith('!');
        }),
    );
    expect(strays).toEqual([]);
  });
});
