// What each site's page has looked like, newest first. Accounts get a new layout at different times.
import type { SiteName } from '../../vocabulary';

/** All that we know of a site's page. The config can replace any entry, and an empty one is not used. */
export interface Selectors {
  composer: string;
  send: string;
  /** Shown while the model works. */
  busy: string;
  answer: string;
  /** The action buttons that follow a finished answer. */
  done: string;
  /** Copies a whole turn. The user's turn may have one too, before the answer. */
  copy: string;
  /** Stands in for an answer that is still to come. */
  placeholder: string;
  /** Marks a turn that the site gave up on: the turn itself, the error's box, or its Retry button. */
  failed: string;
  modelPicker: string;
  /** Pressed in the open picker, where the models are one level down. */
  modelMenu: string;
  modelOption: string;
  /** The effort's slider, or its rows. */
  effort: string;
  /** The buttons that switch between Chat and Work. */
  mode: string;
  /** Clicked first, where the file input only appears then. */
  uploadMenu: string;
  fileInput: string;
  /** Shown when signed out. */
  signIn: string;
  /** Banners and dialogs, whose text is searched for a usage cap. */
  notice: string;
}

export interface Layout {
  name: string;
  /** Only this layout, or a newer one, has it. */
  mark: string;
  /** Without an effort control, the effort is part of a model's name. */
  effortControl?: 'slider' | 'rows';
  /** Names a user only when one is signed in. Guests get a composer too. */
  sessionPath?: string;
  selectors: Selectors;
}

/** For the few buttons that only a label tells apart, which follows the account's language. */
function labelled(scope: string, match: '=' | '^=' | '*=', labels: string[]): string {
  return `${scope} button:is(${labels.map((label) => `[aria-label${match}"${label}" i]`).join(', ')})`;
}

const STOP = ['Stop', '停止'];
const STOP_ICON = 'path[d^="M4.5 5.75C4.5 5.05964"]';
/** Stems of the word. Pressing by position instead could share or rate the answer. */
const COPY = 'copy copi kopi kopí kopy kopē másol опир опію 复制 複製 コピー 복사 salin chép คัดลอก कॉपी نسخ העתק'.split(
  ' ',
);
const COMPOSER_FORM = 'form[data-chatgpt-composer]';
/** Send's place is also that of the buttons that start a voice chat and stop an answer. */
const ONLY_SEND = ':not([data-composer-voice-start="true"], [data-composer-stop])';

const COMMON = {
  copy: '',
  placeholder: '',
  failed: '',
  modelPicker: '',
  modelMenu: '',
  modelOption: '[role="menuitem"], [role="menuitemradio"], [role="option"]',
  effort: '',
  mode: '',
  uploadMenu: '',
  fileInput: 'input[type="file"]:not([accept^="image"])',
  notice:
    '[role="alert"], [role="dialog"], [role="alertdialog"], [role="status"], [data-testid*="toast"], .toast-root, [data-sonner-toast]',
};

const CHATGPT_CLASSIC: Selectors = {
  ...COMMON,
  composer: '#prompt-textarea',
  send: 'button[data-testid="send-button"]',
  busy: '[data-testid="stop-button"]',
  answer: '[data-message-author-role="assistant"] .markdown',
  done: 'button[data-testid="copy-turn-action-button"]',
  copy: 'button[data-testid="copy-turn-action-button"]',
  placeholder: '[data-message-author-role="assistant"] .loading-shimmer',
  failed:
    '[data-testid="regenerate-thread-error-button"], :is([data-message-author-role="assistant"], [data-turn-key]) .text-token-text-error',
  modelPicker: '[data-testid="model-switcher-dropdown-button"]',
  signIn: '[data-testid="login-button"], input[type="password"], input[type="email"]',
};

const CHATGPT_MAY: Selectors = {
  ...CHATGPT_CLASSIC,
  modelPicker: 'button.__composer-pill[aria-haspopup="menu"]',
  modelMenu: '[role="menu"] [role="menuitem"][aria-haspopup="menu"]',
  modelOption: '[role="menuitemradio"]',
  effort: '[role="menuitemradio"]',
  mode: '[role="radiogroup"] [role="radio"]',
};

const CHATGPT_OCTOBER: Selectors = {
  ...CHATGPT_MAY,
  composer: `${COMPOSER_FORM} .ProseMirror[contenteditable="true"]`,
  send: `${COMPOSER_FORM} button[type="submit"]${ONLY_SEND}`,
  busy: `[data-talvt-turn-state="in_progress"], ${COMPOSER_FORM} button:has(${STOP_ICON}), ${labelled(COMPOSER_FORM, '^=', STOP)}`,
  // A line such as "Searched 5 websites" differs from the answer only in its tone.
  answer:
    '[data-chatgpt-search-unit-key$=":assistant"] [data-markdown-text-style="assistant-message"]:not([data-markdown-text-tone="tertiary"])',
  done: '.turn-action-controls',
  copy: labelled('.turn-action-controls', '*=', COPY),
  placeholder: '',
  failed: `${CHATGPT_MAY.failed}, [data-talvt-turn-state="cancelled"], [data-talvt-turn-state="failed"], [data-talvt-turn-state="error"]`,
  mode: `${CHATGPT_MAY.mode}, [role="group"] button[aria-pressed]`,
  modelPicker: 'button[aria-haspopup="menu"][data-codex-intelligence-trigger]',
  modelMenu: '[data-model-picker-view="simple"] [data-model-picker-view-toggle="true"]',
  effort: '[data-model-picker-power-slider] [role="slider"]',
};

/** Its parts reach an account one by one, so October's still count. */
const CHATGPT_NOVEMBER: Selectors = {
  ...CHATGPT_OCTOBER,
  composer: '[contenteditable="true"][data-composer-markdown]:not([data-turn-key] *)',
  send: `[data-composer-trailing-controls="true"] button.bg-composer-primary${ONLY_SEND}, ${CHATGPT_OCTOBER.send}`,
  busy: `[data-composer-stop], ${CHATGPT_OCTOBER.busy}`,
  answer: `${CHATGPT_OCTOBER.answer}, [data-dil-response]:not([data-markdown-text-tone="tertiary"] *, [data-chatgpt-search-unit-key$=":user"] *)`,
  effort: `[data-model-reasoning-effort-slider] [role="slider"], ${CHATGPT_OCTOBER.effort}`,
};

const GEMINI_CLASSIC: Selectors = {
  ...COMMON,
  composer: 'rich-textarea .ql-editor',
  send: 'button.send-button',
  busy: '[role="progressbar"]',
  answer: 'model-response message-content',
  done: '.response-footer.complete',
  copy: 'model-response :is(button[data-test-id="copy-button"], copy-button button)',
  fileInput: 'input[type="file"]',
  signIn: 'a[href*="ServiceLogin"], input[type="password"], input[type="email"]',
};

const GEMINI: Selectors = {
  ...GEMINI_CLASSIC,
  send: 'gem-icon-button.send-button:not(.stop) button',
  busy: 'gem-icon-button.send-button.stop, model-response [role="progressbar"]',
  modelPicker: '[data-test-id="bard-mode-menu-button"]',
  // Deep Think may be a switch below the models.
  modelOption: '[data-test-id^="bard-mode-option-"], [role="menu"] [role^="menuitem"]:has-text("Deep Think")',
  uploadMenu: `:is(simplified-input-menu, uploader) button[aria-haspopup="menu"], ${labelled('body', '=', ['Upload & tools', '上传和工具'])}`,
  fileInput: COMMON.fileInput,
};

const sessionPath = '/api/auth/session';

export const LAYOUTS: Record<SiteName, [Layout, ...Layout[]]> = {
  chatgpt: [
    {
      name: 'chatgpt-november',
      mark: CHATGPT_NOVEMBER.composer,
      effortControl: 'slider',
      sessionPath,
      selectors: CHATGPT_NOVEMBER,
    },
    { name: 'chatgpt-october', mark: COMPOSER_FORM, effortControl: 'slider', sessionPath, selectors: CHATGPT_OCTOBER },
    { name: 'chatgpt-may', mark: CHATGPT_MAY.modelPicker, effortControl: 'rows', sessionPath, selectors: CHATGPT_MAY },
    { name: 'chatgpt-classic', mark: CHATGPT_CLASSIC.modelPicker, selectors: CHATGPT_CLASSIC },
  ],
  gemini: [
    { name: 'gemini', mark: `gem-icon-button.send-button, ${GEMINI.modelPicker}`, selectors: GEMINI },
    { name: 'gemini-classic', mark: GEMINI_CLASSIC.send, selectors: GEMINI_CLASSIC },
  ],
};
