import { data } from "react-router";
import { requirePerson } from "#server/people";
import { portalOf } from "#server/platform";
import type { ApplicationArgs } from "../drafts/open-application.ts";
import { UNSORTED } from "./exhibits.ts";
import { receiveUploads, type UploadOutcome } from "./receive-uploads.ts";

type UploadArgs = ApplicationArgs & { params: { itemId?: string; documentId?: string | undefined } };

/** The action behind every upload form. */
export function takeUploads(args: UploadArgs): Promise<UploadOutcome> {
  const { id: applicationId, itemId = UNSORTED, documentId } = args.params;
  const target = { applicationId, itemId, documentId };
  return receiveUploads(portalOf(args.context), requirePerson(args), args.request, target);
}

/** Without script, an upload form posts to its own page. This streams its files, and passes other forms on. */
export function withUploads<Args extends UploadArgs>(
  action: (args: Args) => Promise<unknown>,
): (args: Args) => Promise<unknown> {
  return async (args) => {
    if (!args.request.headers.get("content-type")?.startsWith("multipart/form-data")) return action(args);
    const upload = await takeUploads(args);
    return data({ upload }, upload.status);
  };
}
