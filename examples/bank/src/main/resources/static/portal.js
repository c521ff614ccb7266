const REFRESH_MS = 500;
const OFFLINE = "The bank does not answer. Is it still running?";
const byId = (id) => document.getElementById(id);

let chosen = null;
let drawnAccounts = "";
let drawnLines = "";

function element(tag, ...children) {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
}

function say(text, refused = false) {
  byId("message").textContent = text;
  byId("message").classList.toggle("refused", refused);
}

async function call(path, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`api/${path}`, body ? post : {}).catch(() => {
    throw new Error(OFFLINE);
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail ?? `The bank answered ${response.status}.`);
  return answer;
}

function drawAccounts(accounts) {
  const focused = document.activeElement.dataset.account;
  byId("no-accounts").hidden = accounts.length > 0;
  byId("accounts").replaceChildren();
  for (const { id, owner, balance } of accounts) {
    const button = element("button", element("span", owner), element("strong", balance.toLocaleString()));
    button.dataset.account = id;
    button.ariaPressed = id === chosen;
    button.onclick = () => {
      chosen = id;
      refresh();
    };
    byId("accounts").append(element("li", button));
    if (id === focused) button.focus();
  }
  for (const select of document.querySelectorAll("select")) {
    const before = select.value;
    select.replaceChildren(new Option("Choose…", ""), ...accounts.map(({ id, owner }) => new Option(owner, id)));
    select.value = accounts.some(({ id }) => id === before) ? before : "";
  }
}

function drawStatement(account, lines) {
  byId("statement-title").textContent = account ? `Statement for ${account.owner}` : "Statement";
  byId("no-statement").hidden = Boolean(account);
  byId("statement").hidden = !account;
  const rows = lines.map(({ text, change, balance }) => {
    const cells = [text, change.toLocaleString(undefined, { signDisplay: "exceptZero" }), balance.toLocaleString()];
    return element("tr", ...cells.map((cell) => element("td", cell)));
  });
  byId("statement").tBodies[0].replaceChildren(...rows);
}

// Balances trail the events, and scenarios change them too, so the page keeps asking.
async function refresh() {
  try {
    const accounts = await call("accounts");
    const account = accounts.find(({ id }) => id === chosen);
    const lines = account ? await call(`accounts/${account.id}/statement`) : [];
    const accountsNow = JSON.stringify([chosen, accounts]);
    const linesNow = JSON.stringify([account, lines]);
    if (accountsNow !== drawnAccounts) drawAccounts(accounts);
    if (linesNow !== drawnLines) drawStatement(account, lines);
    [drawnAccounts, drawnLines] = [accountsNow, linesNow];
    if (byId("message").textContent === OFFLINE) say("");
  } catch (error) {
    say(error.message, true);
  }
}

function onSubmit(id, send) {
  byId(id).onsubmit = async (event) => {
    event.preventDefault();
    try {
      say(await send(Object.fromEntries(new FormData(event.target))));
    } catch (error) {
      say(error.message, true);
    }
  };
}

onSubmit("open", async ({ owner, deposit }) => {
  chosen = (await call("accounts", { owner, deposit: Number(deposit) })).id;
  byId("open").reset();
  return `Opened an account for ${owner}.`;
});

onSubmit("deposit", async ({ account, amount }) => {
  const { owner } = await call(`accounts/${account}/deposits`, { amount: Number(amount) });
  chosen = account;
  return `Deposited ${amount} for ${owner}.`;
});

onSubmit("transfer", async ({ from, to, amount }) => {
  const reference = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const { fee, status } = await call("transfers", { from, to, amount: Number(amount), reference });
  chosen = from;
  return `Sent ${amount} with a fee of ${fee}.${status === "FLAGGED" ? " It is flagged for review." : ""}`;
});

refresh();
setInterval(() => document.hidden || refresh(), REFRESH_MS);
