import { mkdir, readdir, rename, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { InputError } from "#lib/core";
import {
  closePortal,
  databaseFile,
  deliverMail,
  openPortal,
  setMailHold,
  type Portal,
  type Settings,
} from "#server/platform";
import { addSamplePermits } from "./sample-permits.ts";
import { sendReminders } from "#server/deadlines";
import { addFarm } from "./add-farm.ts";
import { addPeople } from "./add-people.ts";
import { FARMS } from "./farms.ts";
import { lendSampleMaps } from "./map-stand-in/index.ts";
import { pastPortal } from "./past-portal.ts";

const STAGING = "unfinished-demo";

async function addSamples(portal: Portal): Promise<void> {
  setMailHold(portal.db, "demo");
  const people = await addPeople(pastPortal(portal, 200));
  addSamplePermits(portal);
  // Sent now, because otherwise the server would print them all as it starts and hide its own address.
  await sendReminders(portal, {});
  const stopMaps = await lendSampleMaps(portal);
  try {
    for (const farm of FARMS) await addFarm(portal, people, farm);
  } finally {
    stopMaps();
  }
  await sendReminders(portal, {});
  await deliverMail(portal);
}

/** Fills an empty data folder. It is made aside and moved in, so that a run cut short leaves no half of a demo. */
export async function fillDemo(settings: Settings, now?: () => Date): Promise<void> {
  const { dataDir } = settings;
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  if ((await readdir(dataDir)).some((name) => name !== STAGING && name !== "lost+found")) {
    throw new InputError(
      `${dataDir} is not empty. Anyone can sign in to a demo, so give it a folder of its own.`,
      { field: "DATA_DIR" },
    );
  }
  const staging = join(dataDir, STAGING);
  await rm(staging, { recursive: true, force: true });

  const storage =
    settings.storage.kind === "disk"
      ? { ...settings.storage, directory: join(staging, basename(settings.storage.directory)) }
      : settings.storage;
  const portal = await openPortal({ ...settings, dataDir: staging, storage, logLevel: "silent" }, { now });
  try {
    await addSamples(portal);
  } finally {
    closePortal(portal);
  }

  const database = basename(databaseFile(staging));
  const others = (await readdir(staging)).filter((name) => name !== database);
  for (const name of [...others, database]) await rename(join(staging, name), join(dataDir, name));
  await rm(staging, { recursive: true });
}
