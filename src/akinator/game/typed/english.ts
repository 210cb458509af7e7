// What varies between two English ways of asking the same thing. All of it works on `plain` text.
import { anyOf, pattern } from '../matching';

/** Words that never change what is asked. Any other word must be accounted for. */
export const FILLER = new Set(
  `a an the is it its itself are was were am do does did can could would will should might may must he she they them their
  theyre his her him hes shes this that these those of to by and be been being you your youre yours i me my we our us ta
  usually largely commonly mostly mainly often typically generally normally primarily sometimes ever regularly
  frequently naturally predominantly traditionally actually really rly very quite fairly relatively partly partially pretty
  completely entirely totally especially extremely exactly possibly probably perhaps maybe basically technically
  originally widely rather somewhat kind kinds type types sort form piece some any something someone somebody anything
  object objects thing things item items stuff considered known use used uses using find found seen located kept belong
  belongs typical average standard normal ordinary particular specific certain so ok okay then well hmm um please also just
  still currently today there if when which who as able get gets got go goes come comes most meant designed intended supposed
  likely easily question classified member area areas environment environments setting region regions habitat all while
  purpose purposes reason reasons famously instead`.split(/\s+/),
);

/** `of` is "made of", and `need` is what it uses or runs on. */
export const LINKS = new Map(
  Object.entries({
    in: 'in at into within around during',
    on: 'on onto',
    for: 'for',
    from: 'from',
    with: 'with',
    have: 'have has had having contain contains',
    of: 'madeof',
    need: 'need needs require requires',
    or: 'or',
  }).flatMap(([link, words]) => words.split(' ').map((word) => [word, link])),
);

/** Each group's first word stands for the rest. */
const SAME = new Map(
  `big large|small little|home house household homes houses|people human humans person persons|kid kids child children
  |one 1|two 2|three 3|four 4|six 6|eight 8|grey gray|movie movies film films|tv television|foot feet|tooth teeth|man men
  |woman women|wear worn wore|hold held|fly flies flying|ocean sea oceans seas|outside outdoors outdoor|eat eaten consume consumed
  |inside indoors indoor|electric electricity electrical|wood wooden|sit sat|write written wrote|buy bought purchase purchased
  |drive driven|ride ridden|sing sang|throw thrown|america usa|color colour colours colored coloured|colorful colourful
  |car automobile|make made|win won|die died|fight fought|sell sold|store shop shops|many multiple several numerous
  |sound noise noises|fast quick quickly|leaf leaves|hoof hooves|beak bill|fur coat|trash garbage rubbish|near close nearby`
    .split('|')
    .flatMap((group) => {
      const words = group.trim().split(' ');
      return words.map((word): [string, string] => [word, words[0] as string]);
    }),
);

/** Without its ending, each would be another word. */
const WHOLE = new Set(
  'americas baked boxing building clothes clothing cooked dried fishing glasses news painting arts shorts goods spines flooring'.split(
    ' ',
  ),
);

const COLOURS = 'black|white|gr[ae]y|brown|tan|red|pink|orange|yellow|gold|golden|green|blue|purple|silver';
const PLACE = '(\\w+ly )?(in|on|at|near|by|around|under\\w*|outside|inside|outdoors|indoors)\\b(?! it$)';
const HESITATION = 'ok|okay|so|well|hmm+|um|and|then|next|hey';
const NEGATIVE_OPENING = /^(is|was|does|did|can|has|do|are|would)n?t\b/;
const TAG_QUESTION = / (is|does|are)nt (it|he|she|they)$| (or not|or no|right|at all)$/;
const WOULD_YOU_SAY = /^would (you|i|people) (say it is|say its|consider it|call it)\b/;
const SECRET = 'person|character|animals?|creature|individual|guy|product|answer|word|object|thing|item';
const DO = 'do|does|can|could|would|did|will';
const ANYONE = 'people|person|humans?|one';
const PAST = 'ever\\b|(been|won|written|done|made)\\b|\\w{3,}ed\\b';
const THING = 'something|thing|item|object|animal';
const DOER = 'you|we|i|(?:most )?people|one|a person';
const MODAL = 'can|could|would|might|\\w+ly|often|have to|need to';
const DONE_TO = '\\w{2,}ed|worn|held|eaten|thrown|driven|ridden|cut|read';
const GET_OR_USE = 'buy|own|have|use|find|see|ride|wear|eat|hold|keep|need';
const LIVE_OR_KEEP = 'liv(e|es|ing|ed)|reside|dwell|exist|stay|(keep|put|see|store) (it|this|them)|stored';

/** The start and end of the sentence, as people really type them. */
export const FRAMES: [RegExp, string][] = [
  [pattern`^((${HESITATION}|question \d*|q?\d+(?= (is|does|can|do|are) )) )+`, ''],
  [/\bu\b(?! [sk]\b)/g, 'you'],
  [/\bur\b/g, 'your'],
  [/^(dose|doe s|deos) ?(?=it\b)/, 'does '],
  [/(?<=\b(more|less|\w+er) )then\b/, 'than'],
  [/^(is|does|can) ?i[ts]\b|^it it\b/, '$1 it'],
  // "Isn't it a bird?" hopes for the same yes as "Is it a bird?".
  [anyOf([NEGATIVE_OPENING, TAG_QUESTION], 'g'), '$1'],
  [/\b(is|was|does|did|has|do|are|would)nt\b|\b(cannot|cant)\b/g, 'not'],
  [/\b((that|which) )?(i am|im|you are|youre) thinking (of|about)\b/g, ''],
  [anyOf([/^are you thinking (of|about)\b/, WOULD_YOU_SAY]), 'is it'],
  [pattern`^(\w+ )(this|these|the|your|that|said) (${SECRET})\b`, '$1it'],
  [pattern`^(${DO}) (most |many |a |an |the )?(average |normal )?(${ANYONE})\b`, 'do you'],
  [pattern`^(has|have|had) (it|he|she|they|you) (?=${PAST})`, 'did it '],
  // What is done to it keeps an "it" behind the verb: "can you cut it" is not "can it cut".
  [pattern`^(?:\w+ ){0,3}(?:${THING}) (?:that |which )?(?:${DOER}) (?:(?:${MODAL}) )*(\w+)`, 'do you $1 it'],
  [pattern`^(can|could) (it|they) be (\w+ly )?(${DONE_TO})\b`, 'do you $4 it'],
  [/ by (people|humans|a person|someone)$/, ' by you'],
];

const WORK = 'work|operate|function|run|use it';
const TO_WORK = pattern`(?<=\b(need|require|use)s? .*)\b(in order )?to (${WORK})$`;
const RUNS_ON = /\b(runs?|powered|operates?) (on|by|off)\b/;
const USES = /(?<=^|\b(it|they|he|she) (\w+ly )?)uses?\b(?! (it|this|them)\b)/;
const KNOWN_FOR = /\b(known|famous) (for|as)\b/;
const LINKED_TO = /\b(associated|linked|connected) (with|to)\b/;
const RELATES = /\b(relates?|related)( to)?\b/;
const INVOLVES = /\binvolve[sd]?( with)?\b/;
const HELPS = /\bhelps? (you|us|people) (to )?(?=\w)/;
const IN_LOOKS = /\bin (colou?r|size|shape|texture|taste)$/;
const SIZED_FOR = /\b(small|light|big|large) enough (to|for)\b/;
const ON_ITS_BODY = /(?<=\b(have|has|there) .*)\b(in|on) (it|them|its? (body|back))$/;

export const REWRITES: [RegExp, string][] = [
  [/\b(an? )?(animal|person|creature|character|device) (that|who|which)\b/g, ''],
  [/\bmade by you\b|\bman ?made\b/, 'manmade'],
  [anyOf([/\b(eaten|worn|held|thrown|driven|ridden)\b(?! it)/, /(?<=(?<!used) to |^to )(eat|drink|wear)$/]), '$& it'],
  [/(?<=\b(live|sleep|stay)) there$|(?<=you (go|get|walk)) inside$/, ' in it'],
  [/\b(go|get|walk|fit) (in|into|inside)( of)?(?= it$)/, 'enter'],
  // To be clean is not to clean.
  [/(?<=^is it )(clean|dry|open|cut)$/, 'already$1'],
  [/\b(the us|the u s( a)?|united states( of america)?|the states)\b/, 'america'],
  [/\bhuman beings?\b/, 'human'],
  [/\btyping\b|(?<=\b(you|to) )type\b/, 'typewrite'],
  [/\bsome(where|place)\b/, 'in'],
  [/\b(would|could|can|might|do) (i|you) (find|see) one\b/, 'do you find it'],
  [new RegExp(`\\b(bright|dark|light|pale|deep) (?=(${COLOURS})\\b)`), ''],
  [/\bus(?= president| citizen| money| bank| state)/, 'american'],
  [/(?<!\b(by|do|can)) (you|me|us|someone)$/, ' people'],
  [pattern`(?<=\b(${GET_OR_USE})) one(?=$| (in|at|on|as|for|to)\b)`, ' it'],
  [new RegExp(`\\b(${LIVE_OR_KEEP}) (?=${PLACE})`, 'g'), ''],
  [/\bsee (?=(in|at|on) .* it$)/, ''],
  [/(?<=(\bit|\bthey|found) +)by\b(?! you)|\b(next|close) to\b/, 'near'],
  [/\bnative to\b|\boriginates? (in|from)\b/, 'from'],
  [/\binside (of )?(?=an? |the |your |my )/, 'in '],
  [anyOf([/\b(made|built|constructed|composed) (\w+ly )?(out of|of|from|with|up of)\b/, /\bconsists? of\b/]), 'madeof'],
  [/\bused (\w+ly )?by\b(?! hand)/, 'for'],
  [anyOf([/\b(ha(ve|s)|needs?) to\b/, TO_WORK], 'g'), ''],
  [anyOf([RUNS_ON, USES], 'g'), 'need'],
  [anyOf([KNOWN_FOR, /\b(have (\w+thing )?)?to do with\b/, LINKED_TO], 'g'), ''],
  [anyOf([RELATES, INVOLVES, HELPS, /\blikes? to\b/], 'g'), ''],
  [new RegExp(`(?<=\\b(${COLOURS}))(ish)?( colou?r(ed)?)?\\b|\\bcolou?r (is )?(?=${COLOURS})`, 'g'), ''],
  [anyOf([IN_LOOKS, /\bshaped\b/, /(?<=\w{4}) shape$/, /\bto (the )?touch$/], 'g'), ''],
  [anyOf([SIZED_FOR, /\b(famous|well known) (?=\w)(?!person|figure)/]), ''],
  [/(?<=^do you )have it$/, 'own it'],
  [/\bthis room\b/, 'here'],
  [/\b(a lot of|lots of)\b/, 'many'],
  [/\bpretty$/, 'beautiful'],
  [/\bever (?=(been )?(alive|living))/, 'once '],
  [/\b(every ?day|on a daily basis|each day)\b/, 'daily'],
  [/\bfor building\b/, 'build'],
  [anyOf([/\bfor (?!clothing)(?=\w{3,}ing\b)/, ON_ITS_BODY], 'g'), ''],
  [/^is there\b/, 'have'],
];

/** "Cute" keeps its e and "cutting" gets none, so that only the second is "cut". */
export function stem(typed: string): string {
  const word = SAME.get(typed) ?? typed;
  if (WHOLE.has(word)) return word;
  const single = word.replace(/(?<=..)ie[sd]$/, 'y').replace(/(?<=..[^su])s$/, '');
  const [, root = single, ending] = /^(.*[aeiouy].*?)(ing|(?<!e)ed|e)$/.exec(single) ?? [];
  const isShort = /^[^aeiou]+[aeiou][^aeiouwxy]$/.test(root);
  return ending && isShort ? `${root}e` : root.replace(/(?<=..)(.)\1$/, '$1');
}
