/** @typedef {{ id: string, name: string, borrower?: string }} Tool */

const member = /** @type {HTMLInputElement} */ (document.querySelector('#member'));
const problem = /** @type {HTMLElement} */ (document.querySelector('#problem'));

/** @param {Tool} tool */
async function changeLoan(tool) {
  const request = tool.borrower
    ? { method: 'DELETE' }
    : {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body: JSON.stringify({ member: member.value }),
      };
  const response = await fetch(`api/tools/${tool.id}/loan`, request);
  problem.textContent = response.ok ? '' : (await response.json()).reason;
  await show();
}

/** @param {Tool} tool */
function row(tool) {
  const item = document.createElement('li');
  const state = document.createElement('span');
  const button = document.createElement('button');
  state.textContent = tool.borrower ? `with ${tool.borrower}` : 'on the shelf';
  button.textContent = tool.borrower ? 'Return' : 'Borrow';
  button.addEventListener('click', () => changeLoan(tool));
  item.append(tool.name, state, button);
  return item;
}

async function show() {
  const tools = await (await fetch('api/tools')).json();
  document.querySelector('#tools')?.replaceChildren(...tools.map(row));
}

await show();
