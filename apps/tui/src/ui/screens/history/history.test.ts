import { expect, it } from 'vitest';
import { matchFrom } from '../../../../test/support/play-out.js';
import { newServices, showApp } from '../../../../test/support/show-app.js';
import { range } from '../../../core/lists.js';
import { summarise } from '../../../core/records/summary.js';
import { eyesHaveIt } from '../../../games/eyes/game.js';

it("never sets a race's first round alone above its totals, which it does not add up to", async () => {
  const services = newServices();
  const moves = '[5 6], hold, [2 2], [4 5], hold, [2 2]';
  services.archive.save(summarise(matchFrom(eyesHaveIt, moves, { people: ['Ada', 'Bo'], rules: { target: 20 } })));
  const app = await showApp(services, { screen: 'history' });
  await app.until('too few');
  for (const rows of range(16, 26)) {
    app.resize(80, rows);
    await app.until('Ada');
    expect(app.text.includes('+11'), `${rows} rows`).toBe(app.text.includes('+9'));
  }
});
