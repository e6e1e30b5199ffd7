// Uses the page as a person would. Every step waits for what it expects, and none for a length of time.
const assert = require('node:assert/strict');
const {pathToFileURL} = require('node:url');
const [playwright, executablePath, url, file] = process.argv.slice(2);

const patience = 180_000;
const title = '<img src=x onerror="window.ran=1"></script><b>Review';
const draft = '</script><script>window.ran=1</script><!-- <a href=javascript:ran=1>';

const sees = (within, text) => within.getByText(text, {exact: true}).first().waitFor();
const link = (page, name) => page.getByRole('link', {name});
const button = (page, name) => page.getByRole('button', {name, exact: true});

async function readsTheRun(page) {
  const panel = page.getByRole('complementary');
  await sees(page.getByRole('heading', {level: 1}), title);
  await link(page, '<b>Draft</b> (draft): succeeded').press('Enter');
  for (const text of ['<i>Write</i> something.', draft, '<marquee>12 of 12</marquee>', '$0.25']) await sees(panel, text);
  await panel.locator('summary').getByText('Attempt 1').last().click();
  await panel.getByText('<h1>Done</h1>').waitFor();
  assert.equal(await page.locator('#app :is(img, b, i, u, script, marquee, pre *, [href^="javascript"])').count(), 0);

  await link(page, 'Check one (each.check): 1 failed, 29 succeeded').click();
  await button(panel, 'Next').click();
  await sees(panel, '13–24 of 30');
  await button(panel, '1 failed').click();
  await link(panel, 'each[17].check').click();
  await panel.getByText('permission_denied:').first().waitFor();

  await button(page, 'Timeline').click();
  await page.locator('.timeline [data-path="keep"]').click();
  await sees(panel, '[redacted]');
  await page.keyboard.press('Escape');
  await sees(panel, 'Is <u>this</u> right?');
  assert.equal(await page.evaluate('window.ran'), undefined);
}

async function answersIt(page, otherTab) {
  await link(page, 'Inbox').click();
  const form = page.getByRole('article').filter({has: link(page, /^r \/ sign_off/)});
  await button(form, 'Approve').click();
  await sees(form, 'it needs a value');
  await form.getByLabel('colour').selectOption('blue');
  assert.equal(await form.getByLabel(/^text/).inputValue(), draft);
  await form.getByLabel(/^text/).fill('Mended.');
  await form.getByLabel('Answer as').selectOption('editor');
  await form.getByLabel('copies').fill('3');

  // The inbox changes while the form is half filled in.
  await otherTab.goto(new URL('#/runs/spare', url).href);
  await button(otherTab, 'Cancel run…').click();
  await button(otherTab, 'Cancel it, and run its compensations').click();
  await sees(otherTab.locator('#run-status'), 'cancelled');
  await otherTab.close();
  await link(page, 'spare / sign_off').waitFor({state: 'detached'});
  assert.equal(await page.evaluate('document.activeElement.value'), '3');

  await link(page, 'r / sign_off').click();
  await page.locator('#run-status').waitFor();
  await button(page, 'Approve with edits').click();
  await sees(page.locator('#run-status'), 'succeeded');
  await button(page, 'Graph').click();
  await link(page, 'Send it (send): succeeded').waitFor();
}

async function visit(browser) {
  const context = await browser.newContext({reducedMotion: 'reduce'}), complaints = [];
  context.setDefaultTimeout(patience);
  context.on('weberror', error => complaints.push(error.error()));
  context.on('console', message => /Content.Security.Policy|Trusted/i.test(message.text()) && complaints.push(message.text()));
  const page = await context.newPage();
  try {
    await page.goto(new URL('/', url).href);
    await page.getByRole('alert').getByText('the token is missing').waitFor();
    await page.goto(url);
    await link(page, /^r$/).click();
    assert.doesNotMatch(page.url(), /token/);
    await readsTheRun(page);
    await answersIt(page, await context.newPage());

    await page.goto(pathToFileURL(file).href);
    page.on('request', request => /^(http|file)/.test(request.url()) && complaints.push(`the file asked for ${request.url()}`));
    await readsTheRun(page);
    assert.equal(await button(page, 'Approve').count(), 0);
  } finally {
    complaints.forEach(complaint => console.error(complaint));
  }
  assert.equal(complaints.length, 0);
}

(async () => {
  const browser = await require(playwright).chromium.launch({
    executablePath, timeout: patience, chromiumSandbox: process.getuid?.() !== 0,
    args: ['--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking', '--disable-component-update', '--disable-sync'],
  });
  await visit(browser).finally(() => browser.close());
})();
