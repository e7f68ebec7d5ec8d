// Who should get what, worked out from docs/deadlines.md with none of the portal's code.
import { dateOf, dayOf, FIRST_DAY, STAFF } from "./world.ts";

export const mailKey = (day: number, to: string, farm: string, title: string, due: number) =>
  [dateOf(day), to, farm, title, dateOf(due)].join(" | ");

/** Every deadline open on a day, with all the days so far on which a reminder of it fell. */
function openDeadlines({ term, recordedOn, filed, people }, day) {
  const open = [];
  if (!filed) {
    const due = Math.min(term.expires - 180, term.printedDue ?? Infinity);
    const overdue = [];
    for (let week = due + 7; week <= day; week += 7) overdue.push(week);
    const ahead = [365, 180, 90, 30, 7, 1, 0].map((days) => due - days);
    const deadline = { title: "Application for reissuance", due };
    open.push(...people.map((to) => ({ ...deadline, to, days: [...ahead, ...overdue] })), {
      ...deadline,
      to: STAFF,
      days: overdue,
    });
  }
  const planDue = term.effective + 30;
  if (planDue >= recordedOn && day <= planDue + 30) {
    const days = [planDue - 14, planDue - 7, planDue];
    open.push(...people.map((to) => ({ title: "Emergency response plan", due: planDue, to, days })));
  }
  const year = Number(dateOf(day).slice(0, 4));
  for (const [title, monthDay] of [
    ["Annual report", "01-31"],
    ["Nutrient plan update", "03-31"],
  ]) {
    const due = dayOf(`${year}-${monthDay}`);
    if (due >= recordedOn && day <= due + 30)
      open.push(...people.map((to) => ({ title, due, to, days: [due - 30, due - 7, due] })));
  }
  return open;
}

function mailsOf(farm, world) {
  const state = { term: farm.first, recordedOn: FIRST_DAY, filed: false, people: farm.people };
  const mails = [];
  let told = new Map();
  for (let day = FIRST_DAY; day <= world.lastDay; day++) {
    const event = farm.events.find((each) => each.day === day);
    if (event?.term) state.term = event.term;

    if (event?.type === "sold")
      state.people = [event.buyer, ...(farm.hasAccounts ? ["consultant@example.com"] : [])];
    if (event?.type === "filed") state.filed = true;
    if (["issued", "rejected", "withdrawn"].includes(event?.type)) state.filed = false;
    if (world.outages.has(day)) continue;

    // Only the latest reminder that has fallen counts, and it goes on the first day that mail gets through.
    const stillOpen = new Map();
    for (const { title, due, to, days } of openDeadlines(state, day)) {
      const key = [title, due, to].join();
      const latest = Math.max(...days.filter((each) => each <= day));
      const goes = latest > (told.get(key) ?? -Infinity) && !world.mailOutages.has(day);
      if (goes) mails.push(mailKey(day, to, farm.name, title, due));
      stillOpen.set(key, goes ? latest : told.get(key));
    }
    told = stillOpen;
  }
  return mails;
}

export const expectedMails = (world): string[] => world.farms.flatMap((farm) => mailsOf(farm, world));
