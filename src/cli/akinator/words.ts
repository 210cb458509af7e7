import { addressed } from '../../akinator/game/personal';
import type { Lang } from '../../platform/language';
import { plural } from '../../platform/text';

const withArticle = (name: string): string => (/^(?!the |your |yourself$)\p{Ll}/u.test(name) ? `the ${name}` : name);

const ENGLISH = {
  title: '🔮 Twenty questions',
  askMode: 'Who guesses?',
  modes: { 'oracle-guesses': 'You think, I guess', 'user-guesses': 'I think, you guess' },
  askDomain: 'What kind of secret?',
  domains: { character: 'Character (real or fictional)', animal: 'Animal', object: 'Object' },
  askLimit: 'How many turns?',
  limits: { '25': '25 (recommended)', '20': '20 (classic)', none: 'No limit' },
  /** By grade. */
  answers: ['No', 'Probably not', 'It depends', 'Probably', 'Yes'],
  unsure: "Don't know",
  back: 'Back',
  quit: 'Quit',
  neither: 'None of these',
  confirm: (meaning: string): string => `Do you mean this? ${meaning}`,
  yesOrNo: { yes: 'Yes', no: 'No' },
  offer: { yes: 'Yes, please', no: 'No, thanks' },
  again: 'Another round?',
  bye: 'The crystal ball dims. Come back soon.',
  pickOne: (choices: string): string => `Answer with one of: ${choices}.`,
  lean: 'Which way do you lean: probably, or probably not?',
  notRecorded: 'Nothing is recorded.',

  thinkOf: (domain: string): string =>
    `Think of ${/^[aeiou]/.test(domain) ? 'an' : 'a'} ${domain}, and keep it to yourself.`,
  guess: (count: number, name: string): string => `Guess ${count}/3: Is it ${withArticle(addressed(name))}?`,
  misses: ['Hm. The mist was playing tricks.', 'Twice wrong! Let me polish this thing.'],
  warm: 'Ah, a shape is forming in the glass…',
  /** `named` are those of the questions with a yes that there is room for. */
  recap: (yeses: number, named: string[]): string =>
    yeses === 0
      ? 'So far: none of the last five fits.'
      : `So far: yes to ${named.map((question) => `“${question}”`).join(', ')}${named.length < yeses ? ` and ${yeses - named.length} more` : ''}`,
  nothingToUndo: 'There is nothing to undo yet.',
  forFun: 'One guess, just for fun?',
  funGuess: (name: string): string => `I would have said: ${addressed(name)}.`,
  gotIt: (turns: number): string => `✨ Got it, in ${plural(turns, 'turn')}!`,
  whatWasIt: 'You win! What was it?',
  nameIt: 'Type its name, or quit to record nothing.',
  didYouMean: 'Did you mean one of these?',
  sawOtherwise: 'We saw these differently, which happens:',
  misfit: (question: string, theirs: string, ours: string): string => `${question} You: ${theirs}. Me: ${ours}.`,
  allFit: 'Every answer fits. I just did not get there.',
  newToMe: 'That one is new to me.',
  misfitNote: (count: number): string => `${plural(count, 'answer')} did not fit`,
  learned: (file: string): string => `I have learned it for next time, in ${file}`,

  committed: (domain: string, size: number, limit: string): string =>
    `I have picked one of ${plural(size, domain)}. You have ${limit === 'none' ? 'any number of' : limit} turns and three guesses.`,
  sealed: 'This hash proves that I cannot change it:',
  howToAsk: 'Ask a question, or type: guess NAME, ideas, hint, back, give up, quit.',
  yourTurn: 'Your question or guess',
  lastTurn: 'The last turn: name your guess',
  whichOne: 'Which do you mean?',
  ideas: 'These would tell you a lot:',
  guessOption: (name: string): string => `Guess: ${name}`,
  notUnderstood: 'I know no such question or name, so that was free.',
  nearest: 'I can answer these. Type a number, or ask something else:',
  unknownName: 'That name is not among my secrets, so the guess was free.',
  askedAlready: 'You asked that already, so it is free:',
  guessedAlready: 'You guessed that already, so it is free.',
  otherWayRound: (answer: string): string => `You asked it the other way round, so for you: ${answer}`,
  takenBack: (left: number): string =>
    `That question is taken back, and cost nothing. You can take back ${left || 'no'} more.`,
  noMoreBacks: 'You have taken back three questions, so this one stands.',
  guessStands: 'A guess cannot be taken back.',
  undoneNote: (count: number): string => `${plural(count, 'question')} taken back`,
  hint: (count: number): string => `A free hint (${count}/3):`,
  noMoreHints: 'You have had all three hints. For good questions, type: ideas.',
  noHint: 'I have told you all that I know.',
  hintNote: (count: number): string => plural(count, 'hint'),
  wrong: (left: number): string => `No. ${plural(left, 'guess', 'guesses')} left.`,
  youGotIt: (turns: number): string => `✨ Yes! You got it in ${plural(turns, 'turn')}.`,
  itWas: (name: string): string => `It was: ${name}.`,
};

export type Words = typeof ENGLISH;

export const WORDS: Record<Lang, Words> = {
  en: ENGLISH,
  zh: {
    title: '🔮 二十问',
    askMode: '谁来猜？',
    modes: { 'oracle-guesses': '你想，我猜', 'user-guesses': '我想，你猜' },
    askDomain: '猜哪一类？',
    domains: { character: '人物（真实或虚构）', animal: '动物', object: '物品' },
    askLimit: '最多几轮？',
    limits: { '25': '25（推荐）', '20': '20（经典）', none: '不限' },
    answers: ['不是', '大概不是', '不一定', '大概是', '是'],
    unsure: '不知道',
    back: '上一题',
    quit: '退出',
    neither: '都不是',
    confirm: (meaning) => `你是这个意思吗？${meaning}`,
    yesOrNo: { yes: '是', no: '不是' },
    offer: { yes: '好', no: '不了' },
    again: '再来一局？',
    bye: '水晶球先歇着了，下回再玩。',
    pickOne: (choices) => `请从这些里选一个：${choices}。`,
    lean: '你更偏向哪边：大概是，还是大概不是？',
    notRecorded: '这局不记成绩。',

    thinkOf: (domain) => `在心里想好一个${domain}，先别告诉我。`,
    guess: (count, name) => `第 ${count} 次猜（共 3 次）：是${addressed(name)}吗？`,
    misses: ['咦，刚才雾太大了。', '又没中！等我擦擦水晶球。'],
    warm: '哦，球里有个影子了……',
    recap: (yeses, named) =>
      yeses === 0
        ? '小结：刚才五题都对不上。'
        : `小结：对上了${named.map((question) => `“${question}”`).join('')}${named.length < yeses ? `等 ${yeses} 题` : ''}`,
    nothingToUndo: '还没有可以撤回的。',
    forFun: '让我随便猜一个？',
    funGuess: (name) => `我本来想猜：${addressed(name)}。`,
    gotIt: (turns) => `✨ 猜中啦，用了 ${turns} 轮！`,
    whatWasIt: '你赢了！谜底是什么？',
    nameIt: '请输入它的名字；输入“退出”则不记成绩。',
    didYouMean: '你说的是这个吗？',
    sawOtherwise: '这几题我们想的不一样，很正常：',
    misfit: (question, theirs, ours) => `${question}你：${theirs}；我：${ours}。`,
    allFit: '你的回答都对得上，是我没想到。',
    newToMe: '这个我还不认识。',
    misfitNote: (count) => `${count} 个回答对不上`,
    learned: (file) => `下次就认得了。已存入 ${file}`,

    committed: (domain, size, limit) =>
      `我从 ${size} 个${domain}里想好了一个。${limit === 'none' ? '轮数不限' : `你有 ${limit} 轮`}，最多猜三次。`,
    sealed: '这个哈希能证明我不会中途改答案：',
    howToAsk: '直接提问，或输入“猜”加名字。也可以输入：思路、提示、撤回、放弃、退出。',
    yourTurn: '提问，或者猜一个',
    lastTurn: '最后一轮：只能猜名字',
    whichOne: '你想问哪一个？',
    ideas: '问这些最有用：',
    guessOption: (name) => `猜：${name}`,
    notUnderstood: '我不认识这个问题或名字，这轮不算。',
    nearest: '这些我答得上来。输入序号，或者接着问别的：',
    unknownName: '我的谜底里没有这个名字，这次不算。',
    askedAlready: '这题问过了，不算一轮：',
    guessedAlready: '这个猜过了，不算一轮。',
    otherWayRound: (answer) => `你是反过来问的，所以答案是：${answer}`,
    takenBack: (left) => `这题撤回了，不算一轮。${left > 0 ? `还能撤回 ${left} 次。` : '之后不能再撤回了。'}`,
    noMoreBacks: '已经撤回三次了，这题不能撤回。',
    guessStands: '猜过的名字不能撤回。',
    undoneNote: (count) => `撤回了 ${count} 题`,
    hint: (count) => `送你一条提示（${count}/3）：`,
    noMoreHints: '三条提示都用完了。想不出问什么，可以输入：思路。',
    noHint: '我知道的都告诉你了。',
    hintNote: (count) => `用了 ${count} 条提示`,
    wrong: (left) => `不对。还能猜 ${left} 次。`,
    youGotIt: (turns) => `✨ 对啦！你用了 ${turns} 轮。`,
    itWas: (name) => `谜底是：${name}。`,
  },
};

/** What may be typed, in either language, whatever the game's. */
const SPELLINGS = {
  yes: /^(y|yes|yeah|yep|是|是的|对|对的|好|会|有|能)$/,
  probably: /^(p|probably|大概是?|可能是|应该是)$/,
  'probably not': /^(pn|probably not|(大概|可能|应该)不是?)$/,
  no: /^(n|no|nope|不|不了|否|不是|不对|不会|没有|不能)$/,
  unsure: /^((i )?don'?t know|idk|not sure|maybe|不知道|不确定|不清楚)$/,
  back: /^(b|back|undo|上一题|返回|撤回)$/,
  quit: /^(q|quit|exit|退出)$/,
  'give up': /^((i )?give up|我?(放弃|认输))$/,
  hint: /^(hint|提示)$/,
  ideas: /^(|ideas?|help|思路|帮助)$/,
};

export type Keyword = keyof typeof SPELLINGS;

export function keywordOf(text: string): Keyword | undefined {
  const typed = text
    .toLowerCase()
    .replace(/[.!?。！？]+$/, '')
    .trim();
  return (Object.keys(SPELLINGS) as Keyword[]).find((keyword) => SPELLINGS[keyword].test(typed));
}
