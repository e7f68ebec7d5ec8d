import { appendEntries } from "#server/log";

// What really happened is kept by day number, and counted with none of the portal's code. Day 0 is a Wednesday.
const START = Date.UTC(2022, 5, 1);
export const DAYS = 1826;
const BUILT = 800;
const CLOSED = 1500;
export const dateOf = (day) => new Date(START + day * 86_400_000).toISOString().slice(0, 10);
export const isSunday = (day) => day % 7 === 4;
export const quarterOf = (day) =>
  `${dateOf(day).slice(0, 4)} ${Math.ceil(Number(dateOf(day).slice(5, 7)) / 3)}`;
const IN_USE = { old: [0, DAYS], small: [0, CLOSED], new: [BUILT, DAYS] };
export const WEEKLY = { diversions: [0, DAYS], ...IN_USE };

/** Keeps a farm's log from June 1, 2022, for five years. @returns what really happened. */
export function liveTheTerm(portal, owner, farm, seed) {
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const upTo = (most) => 1 + Math.floor(random() * most);
  const truth = new Map();
  const add = (entry) => appendEntries(portal, owner, farm.id, [entry]);
  let ids = 0;

  /** Enters what happened: usually rightly, and sometimes on the wrong day, with a wrong figure or twice. */
  function enter(day, facts, figure = undefined) {
    const id = `entry-${ids++}`;
    const right = { ...facts, date: dateOf(day) };
    const slip = random();
    truth.set(id, { ...facts, day });
    const wrong =
      figure && slip < 0.1 ? { [figure]: 7 } : slip < 0.02 && day > 40 && { date: dateOf(day - upTo(40)) };
    add({ ...right, id, ...wrong });
    if (wrong) add({ ...right, rootId: id, reason: "A slip." });
    if (slip > 0.95) add({ ...right, id });
    return id;
  }
  const structure = (id, day) => ({
    kind: "structure",
    date: dateOf(day),
    structureId: id,
    name: id,
    operatingLevel: 12,
  });
  const inspection = (name) =>
    name in IN_USE
      ? { kind: "inspection", duty: "storage", structureId: name, level: upTo(100) - 6 }
      : { kind: "inspection", duty: name };

  for (let day = 0; day < DAYS; day++) {
    portal.clock.setDate(dateOf(day));
    if (day === 0) for (const id of ["old", "small"]) add({ ...structure(id, 0), id });
    if (day === BUILT) add(structure("new", BUILT));
    if (day === CLOSED)
      add({ ...structure("small", 0), rootId: "small", until: dateOf(day), reason: "Closed." });
    if (day === 0 || random() < 0.93) enter(day, inspection("water-lines"));
    else if (random() < 0.3) {
      // Tapped by mistake and struck out, so the day stays missed.
      const tapped = { ...inspection("water-lines"), date: dateOf(day) };
      add({ ...tapped, id: `mistake-${day}` });
      add({ ...tapped, rootId: `mistake-${day}`, struck: true, reason: "Not made." });
    }
    for (const [name, [first, last]] of Object.entries(WEEKLY))
      if (day >= first && day <= last && random() < 0.16)
        enter(day, inspection(name), name in IN_USE && "level");
    if (random() < 0.012) enter(day, inspection("production-area"));
    const waste = random() < 0.7 ? "liquid" : "solid";
    if (random() < 0.1)
      enter(
        day,
        { kind: "spreading", field: `F${upTo(9)}`, acres: upTo(80), waste, amount: upTo(9e5) / 10 },
        "amount",
      );
    if (random() < 0.03)
      enter(day, { kind: "transfer", recipient: "A", address: "B", waste, amount: upTo(9e4) }, "amount");
    if (random() < 0.005)
      enter(day, { kind: "overflow", place: "Pit", time: "06:00", gallons: upTo(5000) }, "gallons");
  }
  return [...truth.values()];
}
