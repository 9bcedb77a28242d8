// The pages of collections, records and the backup, which load together and only when one is asked for.
import { BackupPage } from "./backup/page.tsx";
import { RecordsPage } from "./records/page.tsx";
import { BACKUP, collectionsRoute, RECORDS } from "./route.ts";
import { collectionPage } from "./shelves/collection.tsx";
import { CollectionsPage } from "./shelves/list.tsx";
import "./styles/keeping.css";
import "./styles/shelves.css";
import "./styles/records.css";

/** The page at one of their addresses, or the address to go to instead. */
export async function keepingPage(address: string) {
  if (address === RECORDS) return { page: <RecordsPage /> };
  if (address === BACKUP) return { page: <BackupPage /> };
  return address === collectionsRoute() ? { page: <CollectionsPage /> } : collectionPage(address);
}
