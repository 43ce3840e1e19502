// node probability-table.mjs: how often two dice make each total, exactly and over 36,000 seeded rolls.
import { chanceOf, PairOfDice, seededSource, totalDistribution, totalOf } from '@boxcars/dice';

const dice = new PairOfDice(seededSource('table'));
const rolled = Array.from({ length: 36_000 }, () => totalOf(dice.roll()));
const totals = totalDistribution(2);

console.log('Total   Ways  At least  Rolled');
for (const { value, weight } of totals.outcomes) {
  const atLeast = `${(100 * chanceOf(totals, (total) => total >= value)).toFixed(1)}%`;
  const seen = rolled.filter((total) => total === value).length;
  console.log(
    `${value}`.padStart(5),
    `${weight}/${totals.totalWeight}`.padStart(6),
    atLeast.padStart(9),
    `${seen}`.padStart(7),
  );
}
