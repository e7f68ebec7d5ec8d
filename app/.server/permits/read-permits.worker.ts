import { serveWorker } from "#uploads/worker";
import { readPermits } from "./permits-list.ts";

serveWorker(readPermits);
