/** @typedef {{ id: string, owner: string, balance: number }} Account */
/** @typedef {{ text: string, change: number, balance: number }} Line */

const REFRESH_MS = 500;
const OFFLINE = 'The bank does not answer. Is it still running?';

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {string | undefined} */
let chosen;
let drawnAccounts = '';
let drawnLines = '';

/**
 * @param {string} tag
 * @param {(Node | string)[]} children
 */
function element(tag, ...children) {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
}

/** @param {unknown} news an error is shown as a refusal */
function say(news) {
  byId('message').textContent = news instanceof Error ? news.message : String(news);
  byId('message').classList.toggle('refused', news instanceof Error);
}

/**
 * @param {string} path
 * @param {object} [body]
 */
async function call(path, body) {
  const post = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(`api/${path}`, body ? post : {}).catch(() => {
    throw new Error(OFFLINE);
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail ?? `The bank answered ${response.status}.`);
  return answer;
}

/** @param {Account[]} accounts */
function drawAccounts(accounts) {
  const focused = document.activeElement?.getAttribute('data-account');
  byId('no-accounts').hidden = accounts.length > 0;
  byId('accounts').replaceChildren();
  for (const { id, owner, balance } of accounts) {
    const button = element('button', element('span', owner), element('strong', balance.toLocaleString()));
    button.dataset.account = id;
    button.ariaPressed = String(id === chosen);
    button.onclick = () => {
      chosen = id;
      refresh();
    };
    byId('accounts').append(element('li', button));
    if (id === focused) button.focus();
  }
  for (const select of document.querySelectorAll('select')) {
    const before = select.value;
    select.replaceChildren(new Option('Choose…', ''), ...accounts.map(({ id, owner }) => new Option(owner, id)));
    select.value = accounts.some(({ id }) => id === before) ? before : '';
  }
}

/**
 * @param {Account | undefined} account
 * @param {Line[]} lines
 */
function drawStatement(account, lines) {
  byId('statement-title').textContent = account ? `Statement for ${account.owner}` : 'Statement';
  byId('no-statement').hidden = Boolean(account);
  byId('statement').hidden = !account;
  const rows = lines.map(({ text, change, balance }) => {
    const cells = [text, change.toLocaleString(undefined, { signDisplay: 'exceptZero' }), balance.toLocaleString()];
    return element('tr', ...cells.map((cell) => element('td', cell)));
  });
  document.querySelector('#statement tbody')?.replaceChildren(...rows);
}

// Balances trail the events, and scenarios change them too, so the page keeps asking.
async function refresh() {
  try {
    /** @type {Account[]} */
    const accounts = await call('accounts');
    const account = accounts.find(({ id }) => id === chosen);
    const lines = account ? await call(`accounts/${account.id}/statement`) : [];
    const accountsNow = JSON.stringify([chosen, accounts]);
    const linesNow = JSON.stringify([account, lines]);
    if (accountsNow !== drawnAccounts) drawAccounts(accounts);
    if (linesNow !== drawnLines) drawStatement(account, lines);
    [drawnAccounts, drawnLines] = [accountsNow, linesNow];
    if (byId('message').textContent === OFFLINE) say('');
  } catch (error) {
    say(error);
  }
}

/**
 * @param {string} id
 * @param {(fields: Record<string, FormDataEntryValue>, form: HTMLFormElement) => Promise<string>} send
 */
function onSubmit(id, send) {
  const form = /** @type {HTMLFormElement} */ (byId(id));
  form.onsubmit = (event) => {
    event.preventDefault();
    send(Object.fromEntries(new FormData(form)), form).then(say, say);
  };
}

onSubmit('open', async ({ owner, deposit }, form) => {
  chosen = (await call('accounts', { owner, deposit: Number(deposit) })).id;
  form.reset();
  return `Opened an account for ${owner}.`;
});

onSubmit('deposit', async ({ account, amount }) => {
  const { owner } = await call(`accounts/${account}/deposits`, { amount: Number(amount) });
  chosen = String(account);
  return `Deposited ${amount} for ${owner}.`;
});

onSubmit('transfer', async ({ from, to, amount }) => {
  const reference = crypto.getRandomValues(new Uint32Array(2)).join('-');
  const { fee, status } = await call('transfers', { from, to, amount: Number(amount), reference });
  chosen = String(from);
  return `Sent ${amount} with a fee of ${fee}.${status === 'FLAGGED' ? ' It is flagged for review.' : ''}`;
});

refresh();
// Also when hidden, since a browser scenario may be driving it from a background tab.
setInterval(refresh, REFRESH_MS);
