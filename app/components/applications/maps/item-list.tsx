import type { ReactNode } from "react";
import { Button } from "#ui";
import type { Item } from "./drawing.ts";
import { describeItem, ItemSwatch } from "./legend.tsx";

interface Props {
  title: string;
  items: Item[];
  /** The verb on each item's button. */
  verb?: string;
  onChoose?: (item: Item) => void;
  tag?: (item: Item) => ReactNode;
}

/** All that the map shows is listed too, for those who cannot see it or have no script. */
export function ItemList({ title, items, verb, onChoose, tag }: Props): ReactNode {
  if (items.length === 0) return null;
  return (
    <section>
      <h2>{title}</h2>
      <ul className="map-items">
        {items.map((item) => (
          <li key={item.key}>
            <ItemSwatch {...item} />
            <div>
              <strong>{item.name}</strong> {tag?.(item)}
              <div className="small muted">{describeItem(item)}</div>
            </div>
            {onChoose && (
              <Button
                type="button"
                look="link"
                className="with-script"
                aria-label={`${verb} ${item.name}`}
                onClick={() => onChoose(item)}
              >
                {verb}
              </Button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
