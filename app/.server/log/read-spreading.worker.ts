import { readSpreadingFile } from "#lib/spreading-file";
import { serveWorker } from "#uploads/worker";

serveWorker(readSpreadingFile);
