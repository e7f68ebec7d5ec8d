import { useEffect, type ReactNode } from "react";
import type { Previewed } from "#server/platform";
import { ActionForm, TextArea, TextField } from "#ui";

interface UploadProps {
  label: string;
  hint: string;
  accept?: string;
  className?: string;
  /** Where the form goes, from a page that is not the import's own. */
  action?: string | undefined;
  /** For a file whose rows can be pasted instead. */
  paste?: { label: string; hint?: string };
  children: ReactNode;
}

/** The first step of every import: choosing the file. */
export function UploadForm({ paste, className, action, children, ...file }: UploadProps): ReactNode {
  return (
    <ActionForm className={className} action={action} encType="multipart/form-data">
      <TextField type="file" name="file" {...file} />
      {paste && <TextArea name="pasted" rows={6} spellCheck={false} {...paste} />}
      {children}
    </ActionForm>
  );
}

/** The second step: it sends the file again, with what the person has said about it. */
export function PreviewForm({
  file,
  problems,
  children,
}: Previewed<unknown> & { children: ReactNode }): ReactNode {
  // The address stays the same, so nothing else would start a screen reader on the new preview.
  useEffect(() => {
    if (problems.length === 0) document.getElementById("main")?.focus({ preventScroll: true });
  }, [file, problems]);
  return (
    <ActionForm encType="multipart/form-data">
      <input type="hidden" name="source" value={file.source} />
      <input type="hidden" name="fileName" value={file.fileName} />
      {children}
    </ActionForm>
  );
}
