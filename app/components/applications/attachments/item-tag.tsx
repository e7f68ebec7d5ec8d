import type { ReactNode } from "react";
import { Tag } from "#ui";
import type { ChecklistItem } from "#lib/completeness";

export function ItemTag({ item, files }: { item: ChecklistItem; files: number }): ReactNode {
  if (item.status === "met") return <Tag tone="success">Provided</Tag>;
  if (item.status === "deferred") return <Tag>Deferred</Tag>;
  if (item.status === "missing" && files > 0) return <Tag tone="warning">Not finished</Tag>;
  if (!item.takesFiles && item.status === "not-applicable") return <Tag>Does not apply</Tag>;
  return item.required ? <Tag tone="warning">Missing</Tag> : <Tag>Optional</Tag>;
}
